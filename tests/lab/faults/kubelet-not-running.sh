# shellcheck shell=bash
# fix: Start and enable the kubelet
inject() {
  worker 'systemctl stop kubelet'
  await_not_ready
}
