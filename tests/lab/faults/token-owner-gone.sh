# shellcheck shell=bash
# fix: Restart the CNI's pod
inject() {
  k delete serviceaccount calico-cni-plugin
  k create serviceaccount calico-cni-plugin
  await 30 shows Unauthorized worker 'kubectl --kubeconfig /etc/cni/net.d/calico-kubeconfig get --raw /api 2>&1 || true'
  await_stuck_pod
}
