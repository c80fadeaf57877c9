# shellcheck shell=bash
# fix: Correct the kubelet's server
inject() {
  kubelet_server 192.168.10.50:6443
  await_not_ready
}
