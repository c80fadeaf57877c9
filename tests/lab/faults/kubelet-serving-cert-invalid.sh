# shellcheck shell=bash
# fix: Approve the serving certificate
inject() {
  kubelet_setting serverTLSBootstrap true
  await 60 shows 'kubelet-serving.*Pending' k get csr
}
