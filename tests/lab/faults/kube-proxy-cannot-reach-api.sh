# shellcheck shell=bash
# fix: Correct kube-proxy's server
inject() {
  edit configmap kube-proxy 's#server: .*#server: https://127.0.0.1:6443#'
  reboot_proxy
  await_cni_crash
}
