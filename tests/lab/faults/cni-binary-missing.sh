# shellcheck shell=bash
# fix: Restart the CNI's pod
inject() {
  worker 'rm /opt/cni/bin/calico'
  await_stuck_pod
}
