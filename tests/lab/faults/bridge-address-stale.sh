# shellcheck shell=bash
# fix: Delete the old bridge
# shellcheck disable=SC2016 # for the node's shell
inject() {
  k scale deployment/calico-kube-controllers --replicas=0
  await 30 worker 'test -z "$(ls /sys/class/net/cni0/brif)"'
  worker 'ip addr flush dev cni0; ip addr add 10.244.7.1/24 dev cni0'
  k scale deployment/calico-kube-controllers --replicas=1
  await_stuck_pod
}
