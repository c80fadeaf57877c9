# shellcheck shell=bash
# fix: Install the kube-proxy add-on
inject() {
  k delete daemonset kube-proxy
  reboot_proxy
  await_cni_crash
}
