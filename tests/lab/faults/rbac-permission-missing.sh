# shellcheck shell=bash
# fix: Grant the denied request
inject() {
  edit clusterrole calico-cni-plugin '/- pods/d'
  await_stuck_pod
}
