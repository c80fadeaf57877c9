# shellcheck shell=bash
# fix: Set the kubelet to systemd
inject() {
  kubelet_setting cgroupDriver cgroupfs
  await_stuck_pod
}
