# shellcheck shell=sh
PATH=$PATH:/usr/sbin:/sbin:/var/lib/rancher/rke2/bin; export LC_ALL=C
node=${NODE:-$(uname -n)}
has() { command -v "$1" >/dev/null; }
from() { echo "source/1: {\"node\":\"$node\",\"at\":\"$(date -u +%FT%TZ)\",$2\"content\":{$1}}"; }
ran() { from "\"output\":\"$1\""; }
gap() { echo "source/1: {}"; echo "gap/1: $*"; }
run() { if has timeout; then timeout 5 "$@"; else "$@"; fi; }
show() { # COMMAND [PATTERN]
  # shellcheck disable=SC2086
  out=$(run $1 2>&1) || { gap "$1 failed: $(echo "${out:-no answer}" | head -n 1)"; return; }
  if [ "$2" ]; then from "\"filtered\":{\"command\":\"$1\",\"holding\":[\"$2\"]}"; else ran "$1"; fi
  printf '%s\n' "$out" | grep -E "${2:-.}" | grep -vE '^fe80|-j KUBE-'
}
file() { [ ! -f "$1" ] || { from "\"file\":\"$1\""; grep -E "$2" "$1"; }; }
errors() { # The last of each kind
  grep -E '(^| )[EF][0-9]{4} |level=(error|fatal)|[Ee]rror:|ERROR|FATAL|: Failed|Unable to|unknown flag|Corefile' | grep -vE 'code = NotFound|no relationship found|level=(info|warning)' |
    awk '{k = $0; gsub(/[0-9a-f]*[0-9][0-9a-f]*/, "", k); key[NR] = substr(k, 1, 240); last[key[NR]] = NR; line[NR] = $0}
      END {for (i = 1; i <= NR; i++) if (last[key[i]] == i) print line[i]}' | tail -n "$1" | cut -c 1-900
}
log() { lines=$(cat); [ ! "$lines" ] || { from "\"log\":{\"program\":\"$1\",\"is_previous\":false}" "$2"; printf '%s\n' "$lines"; }; }
rules() {
  { iptables-save; ip6tables-save; nft list ruleset; [ ! -e /proc/net/ip_tables_names ] || iptables-legacy-save; } | grep 'default/kubernetes[:/]'
  [ ! -e /proc/net/ip_vs ] || ipvsadm -Ln | awk '/^[TU]/ {on = /^TCP .*[.:]1\]?:443 /} on'
}
state() {
  [ "$(id -u)" = 0 ] || gap 'Most checks need root.'
  show 'ip route'; show 'ip -6 route'; show 'ip -br addr show scope global'
  if has iptables-save; then show iptables-save '^:FORWARD|^-A (INPUT|OUTPUT|FORWARD) '; fi
  if iptables-save >/dev/null || nft list tables >/dev/null; then from '"service-rules":null'; rules
  else gap 'Neither iptables-save nor nft could be run.'; fi
  show 'sysctl net.ipv4.ip_forward'
  [ ! -d /sys/class/net/cni0/bridge ] || [ ! -d /proc/sys/net/bridge ] || show 'sysctl net.bridge.bridge-nf-call-iptables'
  c=/proc/sys/net/netfilter/nf_conntrack
  [ ! -f "$c"_max ] || { from "\"file\":\"$c""_count\""; echo "conntrack-used=$((100 * $(cat "$c"_count) / $(cat "$c"_max)))%"; }
  if has pgrep; then from '"processes":"kube-proxy"'; pgrep -lx kube-proxy; else gap 'pgrep is not installed.'; fi
  for p in kubelet containerd crio; do
    pid=$(pgrep -ox $p) && ran "grep -azi _proxy= /proc/\$(pidof $p)/environ" && tr '\0' '\n' <"/proc/$pid/environ" | grep -iE '^(https|no)_proxy='
  done
  for d in /var/lib/rancher/rke2 /var/lib/rancher/k3s /var/snap/microk8s /var/lib/k0s; do [ ! -d $d ] || show "ls -d $d"; done
  for d in /etc/cni/net.d /var/lib/rancher/k3s/agent/etc/cni/net.d /var/snap/microk8s/current/args/cni-network; do
    [ ! -d $d ] || { from "\"folder\":\"$d\""; ls $d; }
  done
  file /var/lib/kubelet/kubeadm-flags.env KUBELET_KUBEADM_ARGS
  file /var/lib/kubelet/config.yaml '^(clusterDNS|cgroupDriver):|^- [0-9a-f.:]+$'
  file /etc/containerd/config.toml '^ *(SystemdCgroup|disabled_plugins|bin_dir)'
  file /etc/resolv.conf '^nameserver'
  c=/var/lib/kubelet/pki/kubelet-client-current.pem
  [ ! -f $c ] || ! has openssl || show "openssl x509 -in $c -noout -subject -dates"
  if [ -d /var/lib/cni/networks ] && live=$(run crictl pods -q || run ctr -n k8s.io containers ls -q) && [ "$live" ]; then
    from '"folder":"/var/lib/cni/networks"'
    echo "leases-without-sandbox=$(grep -rhEo '^[0-9a-f]{64}' /var/lib/cni/networks | grep -cvxF "$live")"
  fi
  [ -d /run/systemd/system ] || gap 'No systemd runs here, so no journal was read.'
  for u in kubelet containerd crio k3s k3s-agent rke2-server rke2-agent k0sworker snap.microk8s.daemon-kubelite; do
    [ "$(systemctl show -p LoadState --value $u)" = loaded ] || continue
    id=$(systemctl show -p InvocationID --value $u)
    [ "$(systemctl is-active $u)" != active ] || [ $u != kubelet ] || sleep 1
    ran "systemctl is-active $u"; is=$(systemctl is-active $u); echo "$u: $is"
    # What a unit said before its last start is over, once it stays up.
    set -- -u $u; [ "$is $id" != "active $(systemctl show -p InvocationID --value $u)" ] || set -- "_SYSTEMD_INVOCATION_ID=$id"
    run journalctl -q "$@" --since -10min -n 2000 --utc -o short-iso | errors 8 | log $u
  done
  run journalctl -qk --since -10min --utc -o short-iso | grep -E 'table full|Out of memory|DPT=(6443|10250|8472|4789|179) ' | tail -n 5 | log kernel
  find -L /var/log/containers -type f -mmin -10 | grep -E '/(kube-proxy|coredns|calico|canal|cilium|kube-flannel|aws-node|antrea|kube-router|weave|kube-multus)[^_]*_(kube-|calico-)' |
    while IFS=_ read -r pod space rest; do
      tail -n 100 "${pod}_${space}_$rest" | errors 3 | log "${rest%-*}" "\"pod\":\"${pod##*/}\",\"namespace\":\"$space\","
    done
}
