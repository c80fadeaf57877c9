# shellcheck shell=bash
# fix: Remove the taint by hand
# set: NODE=worker-1
inject() {
  k taint node worker-1 node.cloudprovider.kubernetes.io/uninitialized=true:NoSchedule
  k patch deployment coredns -p '{"spec": {"template": {"spec": {"nodeSelector": {"kubernetes.io/hostname": "worker-1"}}}}}'
  await 60 shows FailedScheduling k get events
}
