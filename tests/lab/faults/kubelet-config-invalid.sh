# shellcheck shell=bash
# fix: Remove the unknown flag
inject() {
  kubelet_flag --network-plugin=cni
  await_not_ready
}
