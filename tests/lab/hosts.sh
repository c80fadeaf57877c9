# shellcheck shell=bash
# cp-1 192.168.10.10 -- gw -- 192.168.20.11 worker-1
NAME=$(basename "$LAB_STATE")

on() {
  local enter=(--net="/run/netns/$NAME-$1")
  if [ "$1" != gw ]; then enter+=(--target "$(cat "$LAB_STATE/$1/pid")" --mount --uts --ipc --pid --cgroup); fi
  # Nothing is inherited, so no proxy variable is.
  nsenter "${enter[@]}" --wdns="$LAB_STATE" env -i PATH="$LAB_STATE/bin":/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin HOME="$LAB_STATE" \
    KUBECONFIG=/etc/kubernetes/admin.conf LAB="$LAB" "${@:2}"
}

await() { # SECONDS COMMAND...
  local end=$((SECONDS + $1)) said
  until said=$("${@:2}" 2>&1); do
    if ((SECONDS > end)); then printf 'Gave up waiting for: %s\n%s\n' "${*:2}" "$said" >&2 && return 1; fi
    sleep 0.4
  done
}

make_network() {
  local host
  for host in gw cp-1 worker-1; do
    ip netns add "$NAME-$host"
    ip -n "$NAME-$host" link set lo up
  done
  link_to_gateway cp-1 lan0 192.168.10 10
  link_to_gateway worker-1 lan1 192.168.20 11
  # It drops what it has no route for, as an upstream router would.
  on gw sh -ec 'ip route add blackhole default; sysctl -qw net.ipv4.ip_forward=1'
  printf '. {\nhosts {\n192.168.10.10 api.lab.test\nfallthrough\n}\ntemplate ANY ANY {\nrcode NXDOMAIN\n}\n}\n' >"$LAB_STATE/Corefile"
  ip netns exec "$NAME-gw" "$LAB_BIN/coredns" -conf "$LAB_STATE/Corefile" >/dev/null 2>&1 </dev/null &
  echo $! >"$LAB_STATE/resolver.pid"
}

link_to_gateway() { # HOST PORT NETWORK NUMBER
  ip -n "$NAME-$1" link add eth0 type veth peer name "$2" netns "$NAME-gw"
  on gw sh -ec "ip addr add $3.1/24 dev $2; ip link set $2 up"
  ip netns exec "$NAME-$1" sh -ec "ip addr add $3.$4/24 dev eth0; ip link set eth0 up; ip route add default via $3.1
    sysctl -qw net.ipv4.ip_forward=1"
}

# The node gets a child of each of this process's control groups, and sees nothing above it.
start_node() {
  local home=$LAB_STATE/$1 name path
  [ -d /sys/fs/cgroup/unified ] || { echo 'The lab needs cgroup v1, in the hybrid layout.' >&2 && return 1; }
  mkdir "$home"
  while IFS=: read -r _ name path; do
    name=${name:-unified}
    echo "/sys/fs/cgroup/${name#name=}${path%/}/$NAME-$1"
  done </proc/self/cgroup >"$home/cgroups"
  (
    while read -r path; do
      mkdir "$path"
      if [ -f "$path/cpuset.cpus" ]; then for name in cpus mems; do cat "$path/../cpuset.$name" >"$path/cpuset.$name"; done; fi
      echo 0 >"$path/cgroup.procs"
    done <"$home/cgroups"
    exec nsenter --net="/run/netns/$NAME-$1" unshare --mount --uts --ipc --cgroup --pid --fork --kill-child --mount-proc \
      "$LAB/node/boot.sh" "$1" "$home"
  ) >"$home/boot.log" 2>&1 </dev/null &
  await 10 test -f "$home/booted"
  pgrep -P $! >"$home/pid"
  await 30 on "$1" ctr version
}

remove_hosts() {
  local host path
  if [ -f "$LAB_STATE/resolver.pid" ]; then kill "$(cat "$LAB_STATE/resolver.pid")" || true; fi
  for host in gw cp-1 worker-1; do
    # Its whole process namespace ends with it.
    if [ -s "$LAB_STATE/$host/pid" ]; then kill -KILL "$(cat "$LAB_STATE/$host/pid")" || true; fi
    if [ -f "$LAB_STATE/$host/cgroups" ]; then
      while read -r path; do await 20 find "$path" -depth -type d -delete || true; done <"$LAB_STATE/$host/cgroups"
    fi
    ip netns del "$NAME-$host" || true
  done
}
