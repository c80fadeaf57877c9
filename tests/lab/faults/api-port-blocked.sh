# shellcheck shell=bash
# fix: Admit this node in iptables
inject() {
  cp1 'iptables -A INPUT -i eth0 -p tcp --dport 6443 -j REJECT --reject-with icmp-host-prohibited'
  worker 'systemctl restart kubelet'
  await_not_ready
}
