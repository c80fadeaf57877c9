# shellcheck shell=bash
# fix: Extend the node's NO_PROXY
inject() {
  worker 'mkdir -p /etc/systemd/system/kubelet.service.d
    printf "[Service]\nEnvironment=HTTPS_PROXY=http://ops:hunter2pass@192.168.20.1:3128\n" >/etc/systemd/system/kubelet.service.d/proxy.conf
    systemctl daemon-reload; systemctl restart kubelet'
  await_not_ready
}
