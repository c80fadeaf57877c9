format: 1
id: underlay-drops-pod-traffic
layer: overlay
title: The network drops packets that have pod addresses
explanation: >-
  The CNI sends pod traffic without a tunnel, so the network sees addresses that it did not give out. A cloud drops those,
  and a router between two subnets has no route for them. Calico's `CrossSubnet` modes and kube-router use no tunnel
  within a subnet, so there it is the nearest nodes that fail.
messages:
  - 'level=warning msg="Unable to install direct node route" error="route to destination 10.0.8.12 contains gateway 10.0.4.1, must be directly reachable" subsys=linux-datapath'
  - 'E0304 10:15:02.118204     812 route_network.go:158] Error adding route to 10.244.2.0/24 via 10.0.8.12 dev index 2: network is unreachable'
fixes:
  - kind: cure
    title: Turn off EC2's address check
    platforms: [any]
    if: underlay-on-aws
    unless: {any: [cni=aws-vpc-cni, underlay-no-direct-route]}
    text: Do this for each node, and allow the pod range in the nodes' security group.
    run_on: cloud
    command: aws ec2 modify-instance-attribute --instance-id {{instance_id}} --no-source-dest-check
    undo: {text: Turn the check on again., command: "aws ec2 modify-instance-attribute --instance-id {{instance_id}} --source-dest-check"}
    risk: The instance can then send packets from any address.
  - kind: cure
    title: Let the network carry pod addresses
    platforms: [any]
    text: >-
      Allow the pod range on each node's port: by source/destination check on AWS, IP forwarding on Azure and Google Cloud,
      or allowed address pairs on OpenStack. Allow it in security groups, and give routers a route to each node's range.
    risk: Nodes can then send packets from addresses that are not theirs.
  - kind: cure
    title: Use a tunnel between all nodes
    platforms: [any]
    unless: cni=aws-vpc-cni
    text: >-
      Set Calico's pool to `VXLAN` or `IPIP` in place of `CrossSubnet` or `None`, Flannel's backend to `vxlan`, Cilium's
      `routingMode` to `tunnel`, or kube-router's `--overlay-type` to `full`.
    risk: Traffic between nodes stops during the change. The tunnel's port must be open, and pods must be recreated for the lower MTU.
verify:
  run_on: node
  command: ping -c 3 -W 2 {{peer_pod_ip}}
  expect: The pod on the other node answers.
verify_instead:
  - if: distro=talos
    run_on: kubectl
    command: |-
      kubectl run net-check --rm -i --restart=Never --image=busybox --overrides='{"spec":{"nodeName":"{{node}}"}}' -- ping -c 3 -W 2 {{peer_pod_ip}}
    expect: The pod on the other node answers.
references:
  - https://docs.tigera.io/calico/latest/reference/public-cloud/aws
  - https://docs.tigera.io/calico/latest/reference/public-cloud/azure
common: 2
reported: 6
wording: >-
  across allowed always arrives autodirectnoderoutes aws bgp canipforward check destination direct dropped ec2 encapsulation
  forged forwarding gce hetzner ipipmode layer leaves neutron never pairs ping promiscuous route router same spoofing table
  tcpdump udr vxlanmode zone
errors: {pods-unreachable: 1, dns-fails: 0.4, broken: 0.15}
mentions: [云主机, 跨网段, 阿里云, 腾讯云, ipip, ip-in-ip, source/dest, src/dst, source-dest, spoof, port security, host-gw, crosssubnet, cross-subnet, azure,
  openstack, address pair, different subnet, security group, native routing, 跨网段]
ruled_out:
  - if: overlay.reach=all
  - if: overlay.capture=arrives|tunnel-lost|spoilt
confirmed:
  - if: overlay.capture=plain-lost
likely:
  - if: [underlay-no-direct-route, error=pods-unreachable|dns-fails|not-ready|broken]
    unless: bgp-address-suspect
  - if: [overlay.cloud, {any: [overlay.tunnel=none, cni=kube-router]}, error=pods-unreachable]
    unless: {any: [overlay.reach=ping-only|small-only, overlay.capture=unsent, underlay-said-check-off, cni=aws-vpc-cni, distro=eks|gke|aks]}
    times: 4
hints:
  - {if: {any: [overlay.tunnel=none, cni=kube-router|kindnet|aws-vpc-cni]}, times: 4}
  - {if: overlay.cloud, times: 2}
  - {if: underlay-said-subnets, times: 2}
  - {if: underlay-said-check-off, times: 0.4}
  - {if: overlay.tunnel=vxlan|ipip, times: 0.3}
  - {if: cni=flannel|canal|weave|cilium|antrea, unless: {any: [overlay.tunnel=none, underlay-no-direct-route]}, times: 0.4}
  - {if: overlay.reach=nothing, times: 3}
  - {if: overlay.reach=ping-only|small-only, times: 0.2}
  - {if: overlay.capture=unsent, times: 0.3}
signals:
  - id: underlay-no-direct-route
    from: [cni-agent, cni-helper, kubelet]
    keys: [must be directly reachable, Error adding route to, 'Netlink: Network is unreachable']
    pattern: 'directly reachable|(adding route to.*|^\W*(\S+ )?bird: Netlink: )network is unreachable'
    says: The CNI routes without a tunnel, and another node is not on this node's segment.
    symptom: pods-unreachable
    settles: true
    matches:
      - 'level=warning msg="Unable to install direct node route" error="route to destination 10.0.8.12 contains gateway 10.0.4.1, must be directly reachable" subsys=linux-datapath'
      - 'bird: Netlink: Network is unreachable'
    ignores:
      - 'E0304 10:15:02.118204     812 route_network.go:158] Error adding route to 10.244.2.0/24 via 10.0.4.12 dev index 2: file exists'
  - id: underlay-on-aws
    from: [any]
    keys: [aws, ec2, compute.internal]
    in: context
    pattern: '\b(aws|ec2|compute\.internal)\b'
    says: The nodes run on AWS.
    matches: ['providerID: aws:///eu-west-1a/i-0a1b2c3d']
    ignores: ['containerID: containerd://9bec2f6c3']
  - id: underlay-said-subnets
    keys: [subnet, vlan, zone, vpc]
    in: sentences
    pattern: '(different|another|other|separate|across|two|same) (availability )?(subnet|vlan|zone|vpc)'
    says: You speak of the subnets that the nodes are in.
    matches: ['The two workers are in different subnets.']
    ignores: ['The pod subnet is the default one.']
  - id: underlay-said-check-off
    keys: [dest, dst, port security, address pair]
    in: sentences
    pattern: '(disabled|turned off) (the )?((source|src)\W(dest|dst)|port security)|((source|src)\W(dest\w*|dst)\Wchecks?|port security) (is |are |was )?(disabled|off)|added[^.]{0,30}address pair'
    says: You say that the cloud's address check is off.
    matches: ['We disabled the source/destination check on all nodes.']
    ignores: ['The source/destination check is on.']
examples:
  - expect: likely
    input: We run flannel with host-gw on OpenStack. Our pods cannot reach each other.
  - expect: absent
    input: We run flannel with vxlan on OpenStack. Our pods cannot reach each other.
interviews:
  # Calico in CrossSubnet mode, on EC2 instances whose source/destination check is on.
  - symptom: Pods cannot reach pods on other nodes.
    answers: {symptom: pods-unreachable, error: other, scope: all, changed: install, distribution: kubeadm, overlay-reach: nothing, overlay-capture: plain-lost}
