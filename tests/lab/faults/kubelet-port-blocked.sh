# shellcheck shell=bash
# fix: Remove the rule that is shown
inject() {
  worker 'iptables -I INPUT -i eth0 -p tcp --dport 10250 -j REJECT --reject-with icmp-host-prohibited; systemctl restart kubelet'
  await 30 worker 'curl -sf 127.0.0.1:10248/healthz'
}
