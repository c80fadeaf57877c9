# shellcheck shell=bash
# fix: Restart kube-proxy
inject() {
  worker 'iptables -t nat -S | grep -F default/kubernetes | sed s/^-A/-D/ | xargs -rL1 iptables -t nat'
  await_cni_crash
}
