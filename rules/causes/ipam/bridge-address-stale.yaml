format: 1
id: bridge-address-stale
layer: ipam
title: The node's bridge keeps an address from another pod range
explanation: >-
  The bridge is the pods' gateway, and has the first address of the node's range. `kubeadm reset` leaves it in place, so a
  node that joins again with a new range still has the old address, which the plugin will not replace. CRI-O's or
  Podman's default network may also have made the bridge first.
messages:
  - 'plugin type="flannel" failed (add): failed to delegate add: failed to set bridge addr: "cni0" already has an IP address different from 10.244.2.1/24'
  - 'NetworkPlugin cni failed to set up pod "cart-0_shop" network: "cni0" already has an IP address different from 10.244.1.1/24'
variables:
  - {name: pod_bridge, means: "the pods' bridge", find: "ip -br addr show type bridge"}
fixes:
  - kind: cure
    title: Delete the old bridge
    platforms: [any]
    text: The plugin makes it anew for the next pod. The command stops if anything is still attached to it.
    run_on: node
    command: |-
      ip addr show dev {{pod_bridge}} > {{backup}}/bridge.txt
      ports=$(ls /sys/class/net/{{pod_bridge}}/brif)
      if test -n "$ports"; then echo 'The bridge is in use: drain the node and restart it.' >&2; exit 1; fi
      ip link delete {{pod_bridge}} type bridge
    undo: {text: None is needed. The old address is in `bridge.txt` in the backup folder.}
    risk: None for running pods, since none is attached.
    tried: true
  - kind: cure
    title: Drain and restart the node
    platforms: [any]
    text: >-
      The bridge does not outlast a restart. If the wrong address returns, move the other network's file, such as
      `10-crio-bridge.conflist`, out of `/etc/cni/net.d`.
    risk: The node's pods are evicted.
verify:
  run_on: kubectl
  command: |-
    ips=$(kubectl get pods -A --field-selector spec.nodeName={{node}},status.phase=Pending -o jsonpath='{range .items[*]}ip={.status.podIP}{"\n"}{end}') && ! echo "$ips" | grep -qx ip=
  expect: It exits with 0 when no pod on the node waits for an address.
references:
  - https://github.com/containernetworking/plugins/blob/main/plugins/main/bridge/bridge.go
common: 2
reported: 1
wording: >-
  244 addr brctl cbr0 delegate different down flannel ifconfig interface leftover link mynet podcidr podman previous readded
  reinstall rejoin reset sandbox set subnet
errors: {sandbox-stuck: 0.5, pods-unreachable: 0.03, broken: 0.05}
mentions: [cni0, already has an ip]
ruled_out:
  - if: ipam.event=other
confirmed:
  - if: ipam.event=bridge
likely:
  - {if: [bridge-said-other-range, error=sandbox-stuck|pods-unreachable|broken], times: 60}
hints:
  - {if: changed=reinstall, times: 4}
  - {if: cni=flannel|kube-router, times: 2}
  - {if: cni=calico|canal|cilium|aws-vpc-cni|antrea|kube-ovn|ovn-kubernetes|openshift-sdn, times: 0.1}
  - {if: cni.pods=failing, unless: ipam.event=bridge, times: 0.2}
  - {if: changed=reboot|time, times: 0.3}
signals:
  - id: bridge-has-other-address
    from: [any]
    keys: [already has an IP address different from]
    pattern: '(?P<pod_bridge>\w[\w.-]*)\W{1,4}already has an IP|^\W*already has an IP'
    sets: [ipam.event=bridge]
    symptom: sandbox-stuck
    matches:
      - 'plugin type="flannel" failed (add): failed to delegate add: failed to set bridge addr: "cni0" already has an IP address different from 10.244.2.1/24'
    ignores:
      - 'Mar 04 10:15:02 node-b kernel: cni0: port 1(veth5d1c0e7a) entered forwarding state'
  - id: bridge-said-other-range
    keys: ['cni0']
    in: sentences
    pattern: '(cni0.{1,12}flannel\.1|flannel\.1.{1,12}cni0).{0,20}(different (subnet|range|network)|not (in|on) the same|不在同?一个?网段|网段不)'
    says: You say that `cni0` and `flannel.1` are in different ranges.
    matches:
      - 'cni0 and flannel.1 are in different subnets.'
      - 'cni0 和 flannel.1 不在同一网段'
    ignores:
      - 'cni0 and flannel.1 are in the same subnet.'
examples:
  - expect: confirmed
    input: |
      We reset the worker and joined it again.
      Warning  FailedCreatePodSandBox  41s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "9b42f6c3": plugin type="flannel" failed (add): failed to delegate add: failed to set bridge addr: "cni0" already has an IP address different from 10.244.2.1/24
  - expect: absent
    input: |
      Warning  FailedCreatePodSandBox  41s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "9b42f6c3": plugin type="bridge" failed (add): failed to set bridge addr: could not add IP address to "cni0": permission denied
interviews:
  # The worker was reset and joined again, and got another range.
  - symptom: Pods are stuck in ContainerCreating.
    answers: {symptom: sandbox-stuck, error: other, scope: one, changed: reinstall, distribution: kubeadm, ipam-event: bridge}
