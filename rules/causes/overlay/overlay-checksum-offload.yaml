format: 1
id: overlay-checksum-offload
layer: overlay
title: Checksum offload spoils tunnelled packets
explanation: >-
  The kernel leaves checksums to the network card, and some kernels and drivers get them wrong for tunnelled packets,
  notably VMware's vmxnet3. Those packets are dropped. Ping is not offloaded, so it works while TCP and DNS between nodes
  time out, or connect only after about a minute.
messages:
  - '10.0.4.11.41822 > 10.0.4.12.8472: [bad udp cksum 0xffff -> 0x3b7d!] OTV, flags [I] (0x08), overlay 0, instance 1'
  - '10.0.4.11.41822 > 10.0.4.12.4789: [bad udp cksum 0xffff -> 0x3b7d!] VXLAN, flags [I] (0x08), vni 4096'
variables:
  - {name: tunnel_device, means: "the tunnel's interface, such as flannel.1", find: "ip -br link show type vxlan"}
  - {name: peer_service_ip, means: "the ClusterIP of a Service whose pods are all on other nodes, off the host's network", find: "kubectl get services -A"}
  - {name: peer_service_port, means: "a TCP port of that Service", find: "kubectl get services -A"}
fixes:
  - kind: workaround
    title: Turn the offload off now
    platforms: [any]
    text: Do this on each node. It lasts until the interface is made anew.
    run_on: node
    command: ethtool -K {{tunnel_device}} tx-checksum-ip-generic off
    undo: {text: Turn it on again., command: "ethtool -K {{tunnel_device}} tx-checksum-ip-generic on"}
    risk: Traffic between nodes takes more CPU, and its peak rate falls.
  - kind: cure
    title: Keep the offload off
    platforms: [kubeadm, kubespray, k3s, rke2, rke1, k0s, microk8s]
    text: On each node, add a udev rule that turns it off whenever the interface appears.
    run_on: node
    command: |-
      f=/etc/udev/rules.d/90-cni-doctor-offload-{{tunnel_device}}.rules
      tool=$(command -v ethtool)
      if test -e "$f"; then cp -a "$f" {{backup}}/; fi
      "$tool" -K {{tunnel_device}} tx-checksum-ip-generic off
      printf 'SUBSYSTEM=="net", ACTION=="add|change|move", ENV{INTERFACE}=="%s", RUN+="%s -K %s tx-checksum-ip-generic off"\n' {{tunnel_device}} "$tool" {{tunnel_device}} > "$f"
      udevadm control --reload
    undo:
      text: Remove the rule and turn the offload on.
      command: |-
        rm -f /etc/udev/rules.d/90-cni-doctor-offload-{{tunnel_device}}.rules
        ethtool -K {{tunnel_device}} tx-checksum-ip-generic on
    risk: Traffic between nodes takes more CPU, and its peak rate falls.
  - kind: cure
    title: Update, or tell the CNI
    platforms: [any]
    text: >-
      Update the kernel and the hypervisor, or have the CNI turn the offload off: `featureDetectOverride:
      ChecksumOffloadBroken=true` in Calico's FelixConfiguration, or Antrea's `disableTXChecksumOffload`.
    risk: An update restarts the nodes. Without offload the peak rate falls.
verify:
  run_on: node
  command: nc -z -w 5 {{peer_service_ip}} {{peer_service_port}}
  expect: The connection opens at once. A pod's own address can answer in spite of this fault.
verify_instead:
  - if: distro=talos
    run_on: kubectl
    command: |-
      kubectl run net-check --rm -i --restart=Never --image=busybox --overrides='{"spec":{"nodeName":"{{node}}"}}' -- nc -z -w 5 {{peer_service_ip}} {{peer_service_port}}
    expect: The connection opens at once. A pod's own address can answer in spite of this fault.
references:
  - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
  - https://docs.rke2.io/known_issues
common: 2.5
reported: 5
wording: >-
  8472 bad calico canal centos clusterip cross csum delay dns driver featuredetectoverride flannel generic geneve gso hardware
  incorrect kernel minute nic nodeport nsx off ping retransmit rhel segmentation slow tcp tcpdump timeout tnl tso vxlan
errors: {pods-unreachable: 0.8, dns-fails: 0.4, broken: 0.05}
mentions: [checksum, offload, ethtool, vmware, vsphere, vmxnet, esxi, '63 second', cksum, udp traffic, udp packets, 63 秒, 63秒, 校验和]
ruled_out:
  - if: overlay.offload=no-change
confirmed:
  - if: overlay.offload=cures
  - if: overlay.capture=spoilt
likely:
  # A sender with a sound offload shows bad checksums too.
  - if: [offload-bad-checksum, error=pods-unreachable|dns-fails|broken]
    unless: overlay.reach=nothing
  - if: [overlay.reach=ping-only, overlay.vmware, error=pods-unreachable|dns-fails|broken]
  - if: [offload-said-63-seconds, error=pods-unreachable|dns-fails|broken]
hints:
  - {if: overlay.reach=ping-only, times: 6}
  - {if: overlay.reach=nothing|small-only|all, times: 0.15}
  - {if: overlay.vmware, times: 4}
  - {if: [overlay.reach=ping-only, overlay.cross-node], times: 2}
  - {if: overlay.tunnel=vxlan, times: 1.3}
  - {if: firewall.active, times: 0.6}
  - {if: {any: [overlay.tunnel=none|ipip, cni=aws-vpc-cni|kindnet|kube-router]}, unless: offload-bad-checksum, times: 0.3}
  - {if: changed=upgrade, times: 2}
cluster_facts:
  overlay.offload:
    - cures: With checksum offload off, it works.
    - no-change: With checksum offload off, it still fails.
signals:
  - id: offload-kernel-drops
    from: [system]
    keys: ['UDP: bad checksum. From']
    pattern: 'From (10|192\.168|172\.(1[6-9]|2\d|3[01]))\..*:(8472|4789|6081) ulen'
    sets: [offload-bad-checksum]
    symptom: pods-unreachable
    matches: ['[ 812.118204] UDP: bad checksum. From 10.0.4.11:41822 to 10.0.4.12:8472 ulen 75']
    ignores: ['[ 812.118204] UDP: bad checksum. From 10.0.4.11:41822 to 10.0.4.12:53 ulen 75']
  - id: offload-bad-checksum
    from: [any]
    keys: [bad udp cksum]
    pattern: '\.(8472|4789|6081|otv|vxlan|geneve):|\b(OTV|VXLAN|Geneve)\b'
    says: Tunnel packets have a bad checksum, which is a fault if the receiving node sees it too.
    symptom: pods-unreachable
    matches:
      - '10.0.4.11.41822 > 10.0.4.12.8472: [bad udp cksum 0xffff -> 0x3b7d!] OTV, flags [I] (0x08), overlay 0, instance 1'
    ignores:
      - '10.0.4.11.41822 > 10.0.4.2.53: [bad udp cksum 0x1c52 -> 0x3b7d!] 4121+ A? example.com. (29)'
  - id: offload-said-cures
    keys: [offload, checksum, ethtool]
    in: sentences
    pattern: '(offload|tx-checksum|ethtool -K).{0,70}\b(fix(es|ed)|solve[sd]|resolve[sd]|helps|(it|everything) work(s|ed)|works? again)|(works|workaround|fixed|solved)\b[^.]{0,40}(tx-checksum|ethtool -K|(checksum|tx) offload)'
    unless: '(not|n.t|nothing|never|neither) (\w+ )?(fix|solve|resolve|help)|still|no (luck|effect|change)|hop(e|ing)'
    sets: [overlay.offload=cures]
    symptom: pods-unreachable
    matches: ['Turning off checksum offload on the tunnel fixes it.']
    ignores:
      - 'We turned off checksum offload and nothing helps.'
      - 'I turned offload off with ethtool -K and rebooted, hoping it works again.'
  - id: offload-said-no-change
    keys: [offload, checksum, ethtool]
    in: sentences
    pattern: '(offload|tx-checksum|ethtool -K)[^.]{0,60}((not|n.t|nothing) (fix|solve|help|change)|still (fail|time|does)|no (luck|effect|change|difference))'
    sets: [overlay.offload=no-change]
    matches: ['We turned off checksum offload and it did not help.']
    ignores: ['Turning off checksum offload on the tunnel fixes it.']
  # The sixth retry of a SYN goes out without the mark that spoils the checksum.
  - id: offload-said-63-seconds
    keys: ['63', '1m3']
    in: sentences
    pattern: '(delay|takes?|wait\w*|after|hangs?)\b[^.]{0,25}\b(63 ?s(ec\w*)?|1m3s?)\b|\b63.?s(ec\w*)? (delay|latency)|(需要|延迟|等待?|耗时) ?63 ?(秒|s)'
    says: You say that a connection takes 63 seconds.
    symptom: pods-unreachable
    matches: ['A request to the service takes 63 seconds from the node.']
    ignores: ['We have 63 services in the cluster.']
questions:
  - id: overlay-offload
    text: Does it work with the tunnel's checksum offload turned off on both nodes?
    why: "A capture cannot settle it, because a sender always shows bad checksums. `ethtool -K flannel.1 tx-checksum-ip-generic off` turns it off (Calico's interface is `vxlan.calico`), and `on` undoes that."
    effort: 3
    if: {any: [overlay.reach=ping-only, offload-bad-checksum, offload-said-63-seconds, overlay.offload=cures, [error=pods-unreachable|dns-fails, overlay.vmware]]}
    options:
      - {id: cures, text: "Yes", sets: [overlay.offload=cures], usual: 0.02}
      - {id: no-change, text: "No", sets: [overlay.offload=no-change]}
    when_healthy: no-change
examples:
  - expect: likely
    input: The nodes are VMs on vSphere. Pods cannot connect to pods on other nodes. Ping between them works, but curl times out.
  - expect: absent
    input: |
      Pods cannot connect to pods on other nodes.
      10.0.4.11.41822 > 10.0.4.2.53: [bad udp cksum 0x1c52 -> 0x3b7d!] 4121+ A? example.com. (29)
interviews:
  # After an upgrade of the VMs, vmxnet3 spoils Flannel's VXLAN packets.
  - symptom: Pods cannot reach pods on other nodes.
    answers: {symptom: pods-unreachable, error: other, scope: all, changed: upgrade, distribution: kubeadm, overlay-reach: ping-only, overlay-capture: spoilt, overlay-offload: cures}
