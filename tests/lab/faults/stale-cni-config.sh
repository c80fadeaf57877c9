# shellcheck shell=bash
# fix: Move the old file away
inject() {
  worker 'echo "{\"cniVersion\": \"0.3.1\", \"name\": \"cilium\", \"plugins\": [{\"type\": \"cilium-cni\"}]}" >/etc/cni/net.d/05-cilium.conflist'
  await_stuck_pod
}
