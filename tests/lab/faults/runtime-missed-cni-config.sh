# shellcheck shell=bash
# fix: Restart the runtime
# This release of containerd does not notice a file that is moved into place.
inject() {
  worker 'mv /etc/cni/net.d/10-calico.conflist /etc/cni/; systemctl restart containerd'
  await_not_ready
  worker 'mv /etc/cni/10-calico.conflist /etc/cni/net.d/'
}
