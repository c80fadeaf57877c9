# shellcheck shell=bash
# fix: Restore the release's RBAC
# set: CNI_RELEASE_MANIFEST=$LAB/calico.yaml
inject() {
  k delete clusterrole calico-node
  await_cni_crash
}
