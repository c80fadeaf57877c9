# shellcheck shell=bash
# fix: Apply one CNI's manifest
# set: CNI_MANIFEST=$LAB/calico.yaml
inject() {
  k delete -f "$LAB/calico.yaml"
  worker 'rm /etc/cni/net.d/*'
  await_not_ready
}
