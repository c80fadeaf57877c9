# shellcheck shell=bash
# fix: Correct the DaemonSet's own variables
inject() {
  k set env daemonset/calico-node KUBERNETES_SERVICE_HOST=192.168.10.99 KUBERNETES_SERVICE_PORT=6443
  await_crash calico-node
}
