# shellcheck shell=bash
# fix: Use the node's own file
inject() {
  kubelet_setting resolvConf /run/systemd/resolve/absent/resolv.conf
  await_stuck_pod
}
