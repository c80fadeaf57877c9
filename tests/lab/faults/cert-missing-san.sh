# shellcheck shell=bash
# fix: Reissue the serving certificate
inject() {
  worker 'echo 192.168.10.10 k8s.lab.test >>/etc/hosts'
  kubelet_server k8s.lab.test:6443
  await_not_ready
}
