# shellcheck shell=bash
# fix: Use the name in the credentials
inject() {
  kubelet_flag --hostname-override=worker-one
  await_not_ready
}
