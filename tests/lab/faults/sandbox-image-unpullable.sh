# shellcheck shell=bash
# fix: Use a reachable pause image
# set: REACHABLE_PAUSE_IMAGE=registry.k8s.io/pause:3.10.1
inject() {
  worker 'sed -i s/pause:3.10.1/pause:3.6/ /etc/containerd/config.toml; systemctl restart containerd'
  await_stuck_pod
}
