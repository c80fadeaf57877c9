# shellcheck shell=bash
# fix: Have the file written again
inject() {
  worker 'head -c 70 /etc/cni/net.d/10-calico.conflist >/etc/cni/net.d/05-calico.conflist; systemctl restart containerd'
  await_not_ready
}
