# shellcheck shell=bash
# fix: Point containerd at /opt/cni/bin
inject() {
  worker 'sed -i s#/opt/cni/bin#/usr/lib/cni# /etc/containerd/config.toml; systemctl restart containerd'
  await_stuck_pod
}
