# shellcheck shell=bash
# fix: Mount the token
inject() {
  k patch daemonset calico-node -p '{"spec": {"template": {"spec": {"automountServiceAccountToken": false}}}}'
  await_crash calico-node
}
