# shellcheck shell=bash
# fix: Remove the rule that is shown
inject() {
  worker 'iptables -I OUTPUT -p tcp --dport 6443 -j DROP; systemctl restart kubelet'
  await_not_ready
}
