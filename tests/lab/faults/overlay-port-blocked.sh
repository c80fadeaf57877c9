# shellcheck shell=bash
# fix: Remove the rule that is shown
inject() {
  worker 'iptables -I INPUT -p udp --dport 4789 -j DROP'
  pod_works || true
}
