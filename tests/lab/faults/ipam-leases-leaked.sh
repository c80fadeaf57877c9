# shellcheck shell=bash
# fix: Remove the dead leases
# set: LEASE_NETWORK=k8s-pod-network
# shellcheck disable=SC2016 # for the node's shell
inject() {
  k scale deployment/calico-kube-controllers --replicas=0
  await 30 worker 'test -z "$(ls /sys/class/net/cni0/brif)"'
  worker 'cd /var/lib/cni/networks/k8s-pod-network; for last in $(seq 2 254); do printf "%064x\r\neth0" $last >10.244.1.$last; done; touch -d -1hour 10.*'
  k scale deployment/calico-kube-controllers --replicas=1
  await_stuck_pod
}
