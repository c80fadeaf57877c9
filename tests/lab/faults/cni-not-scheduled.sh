# shellcheck shell=bash
# fix: Tolerate every taint
inject() {
  k patch daemonset calico-node -p '{"spec": {"template": {"spec": {"tolerations": [{"key": "node-role.kubernetes.io/control-plane"}]}}}}'
  await 60 all_pods_run
  worker 'rm /etc/cni/net.d/*'
  await_not_ready
  restart calico-node
  await 30 shows '^calico-node +1 +1 +1 ' k get daemonsets
}
