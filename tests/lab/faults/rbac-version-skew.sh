# shellcheck shell=bash
# fix: Restore the release's RBAC
# set: CNI_RELEASE_MANIFEST=$LAB/calico.yaml
inject() {
  edit clusterrole calico-node 's/- calico-cni-plugin/- calico-node/'
  await_cni_crash
}
