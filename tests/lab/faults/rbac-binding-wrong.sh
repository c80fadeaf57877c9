# shellcheck shell=bash
# fix: Bind the role to the account
inject() {
  k delete clusterrolebinding calico-node
  await_cni_crash
}
