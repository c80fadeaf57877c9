# shellcheck shell=bash
# fix: Set the kubelet's address
# set: REACHABLE_IP=192.168.20.11
inject() {
  worker 'ip link add eth1 type veth peer name eth2; ip addr add 10.0.2.15/24 dev eth1; ip link set eth1 up'
  kubelet_flag --node-ip=10.0.2.15
  await 60 shows 10.0.2.15 k get node worker-1 -o wide
}
