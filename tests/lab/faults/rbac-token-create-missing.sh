# shellcheck shell=bash
# fix: Allow that one token
inject() {
  k patch clusterrole calico-node --type json -p '[{"op": "remove", "path": "/rules/0"}]'
  await_cni_crash
}
