# shellcheck shell=bash
# fix: Turn forwarding on
inject() {
  worker 'sysctl -w net.ipv4.ip_forward=0'
  await_crash calico-kube-controllers
}
