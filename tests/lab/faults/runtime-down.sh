# shellcheck shell=bash
# fix: Restart the runtime
inject() {
  worker 'systemctl stop containerd'
  await_not_ready
}
