# shellcheck shell=bash
# fix: Unset `KUBECONFIG` in calico-node
inject() {
  set_cni_variable KUBECONFIG=/host/etc/cni/net.d/calico-kubeconfig
  expire_token
}
