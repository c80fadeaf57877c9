# shellcheck shell=bash
# fix: Advertise a reachable IP
inject() {
  cp1 'ip link add eth1 type veth peer name eth2; ip addr add 172.31.5.15/24 dev eth1; ip link set eth1 up
    sed -i "s/--advertise-address=.*/--advertise-address=172.31.5.15/" /etc/kubernetes/manifests/kube-apiserver.yaml'
  await 120 shows ' 172.31.5.15 ' k get endpointslice -n default kubernetes
  await 60 k wait --for=condition=Ready node/worker-1 --timeout=1s
  await_cni_crash
}
