# shellcheck shell=bash
# fix: Enable the CRI plugin
inject() {
  worker 'sed -i "s/^disabled_plugins.*/disabled_plugins = [\"io.containerd.grpc.v1.cri\"]/" /etc/containerd/config.toml; systemctl restart containerd kubelet'
  await_not_ready
}
