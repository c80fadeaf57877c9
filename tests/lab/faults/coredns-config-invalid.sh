# shellcheck shell=bash
# fix: Replace `proxy` with `forward`
inject() {
  edit configmap coredns 's/forward \./proxy ./'
  k delete pods -l k8s-app=kube-dns
  await_crash kube-dns cp-1
}
