# shellcheck shell=bash
# fix: Add the route for now
inject() {
  kubelet_flag --node-ip=192.168.20.11
  worker 'ip link add eth1 type veth peer name eth2; ip addr add 172.30.0.11/24 dev eth1; ip link set eth1 up; ip link set eth2 up
    ip route add 192.168.10.0/24 via 192.168.20.1; ip route replace default via 172.30.0.1'
  # Without this, kube-proxy would give the packets the right source address.
  worker 'iptables -t nat -I KUBE-POSTROUTING -j RETURN'
  await_cni_crash
}
