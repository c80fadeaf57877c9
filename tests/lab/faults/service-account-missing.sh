# shellcheck shell=bash
# fix: Create the account
inject() {
  k delete serviceaccount calico-cni-plugin
  await_cni_crash
}
