# shellcheck shell=bash
# fix: Pin the name on the node
inject() {
  kubelet_server api.example.test:6443
  await_not_ready
}
