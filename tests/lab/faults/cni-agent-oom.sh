# shellcheck shell=bash
# fix: Raise the memory limit
# set: CNI_MEMORY_LIMIT=200Mi CNI_KILLED_CONTAINER=calico-node
inject() {
  k set resources daemonset/calico-node -c calico-node --limits=memory=20Mi
  await 60 shows OOMKilled k get pods -l k8s-app=calico-node --field-selector spec.nodeName=worker-1 -o yaml
}
