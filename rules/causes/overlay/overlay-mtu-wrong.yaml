format: 1
id: overlay-mtu-wrong
layer: overlay
title: The pods' MTU leaves no room for the tunnel's header
explanation: >-
  The tunnel adds a header to each packet, so the pods' MTU must be that much lower than what the path between nodes
  carries. If it is not, full-size packets are lost. Ping and small requests work, while TLS handshakes and large answers
  hang. A VPN or a cloud network below the nodes is the usual reason.
messages:
  - 'failed to start node network manager: MTU (1400) of network interface br-ex is too small for specified overlay MTU (1500)'
  - 'kernel: openvswitch: ovn-k8s-mp0: dropped over-mtu packet: 1472 > 1400'
variables:
  - {name: overlay_mtu, means: "the pods' MTU: what the path between nodes carries, less the tunnel's header", find: "tracepath -n {{node_ip}}"}
fixes:
  - kind: cure
    title: Set Calico's MTU
    platforms: [kubeadm, k3s]
    installs: [operator]
    if: [cni=calico, calico.install=operator]
    text: Subtract 50 for VXLAN, 20 for IP-in-IP or 60 for WireGuard, and 20 more over IPv6. Then recreate the pods.
    run_on: kubectl
    command: |-
      kubectl get installation default -o jsonpath='{.spec.calicoNetwork.mtu}' > {{backup}}/mtu
      kubectl patch installation default --type merge -p '{"spec":{"calicoNetwork":{"mtu":{{overlay_mtu}} } } }'
    undo:
      text: Put the old value back.
      command: |-
        old=$(cat {{backup}}/mtu)
        kubectl patch installation default --type merge -p "{\"spec\":{\"calicoNetwork\":{\"mtu\":${old:-null} } } }"
    risk: Calico restarts on every node.
  - kind: cure
    title: Lower the pods' MTU
    platforms: [any]
    text: >-
      Set the CNI's MTU, restart it and recreate the pods. Calico's `veth_mtu`, Antrea's `defaultMTU` and `WEAVE_MTU` take
      the path's MTU less the header (50 for VXLAN). Cilium's `MTU` and Flannel's `Backend.MTU` take the path's own.
    risk: Pods keep their old MTU until they are recreated.
verify:
  run_on: node
  command: |-
    m={{overlay_mtu}}; ping -c 3 -W 2 -Mdo -s $((m - 28)) {{peer_pod_ip}} && ! ping -c 1 -W 2 -Mdo -s $((m - 27)) {{peer_pod_ip}} 2>&1 | grep -q ' 0 received, 100%'
  expect: A full-size packet is answered, and a larger one is not lost in silence.
verify_instead:
  - if: distro=talos
    run_on: kubectl
    command: |-
      kubectl run net-check --rm -i --restart=Never --image=busybox --overrides='{"spec":{"nodeName":"{{node}}"}}' -- sh -c 'ping -c 3 -W 2 -s $(($(cat /sys/class/net/eth0/mtu) - 28)) "$1"' sh {{peer_pod_ip}}
    expect: A packet as large as a new pod's MTU is answered.
references:
  - https://docs.tigera.io/calico/latest/networking/configuring/mtu
  - https://github.com/flannel-io/flannel/blob/master/Documentation/backends.md
common: 2
reported: 1
wording: >-
  1400 1440 1450 1460 1480 1500 apt bytes clamp clone curl download frag git handshake hang hangs hetzner https ipip lower mss
  needed overhead payload ping size slow small stalls throughput tls upload veth vxlan
errors: {pods-unreachable: 0.6, dns-fails: 0.03, not-ready: 0.01, broken: 0.1}
mentions: [mtu, large packet, large response, fragment, jumbo, openstack, wireguard, vpn, client hello, large file, 大包]
ruled_out:
  - if: overlay.mtu=fits
confirmed:
  - if: overlay.mtu=too-large
likely:
  - if: [overlay.reach=small-only, error=pods-unreachable|dns-fails|broken]
    times: 30
  - if: [ping.large=lost, ping.small=answered, error=pods-unreachable]
  - if: [{any: [overlay-mtu-packet-dropped, overlay-mtu-said-helps]}, error=pods-unreachable|dns-fails|broken]
    times: 30
hints:
  - {if: mtu.suspect, times: 3}
  - {if: overlay-mtu-frag-needed, times: 5}
  - {if: overlay.reach=ping-only, times: 2}
  - {if: overlay.reach=nothing|all, times: 0.1}
cluster_facts:
  overlay.mtu:
    - too-large: The pods' MTU plus the tunnel's header is more than the path carries.
    - fits: The pods' MTU leaves room for the tunnel's header.
signals:
  - id: overlay-mtu-refused
    from: [any]
    keys: [is too small for specified overlay MTU]
    sets: [overlay.mtu=too-large]
    symptom: not-ready
    matches:
      - 'F0304 10:15:02.118204    4121 ovnkube.go:133] failed to start node network manager: MTU (1400) of network interface br-ex is too small for specified overlay MTU (1500)'
    ignores:
      - '2025-03-04 10:15:02.118 [INFO][66] felix/int_dataplane.go 1054: Determined pod MTU mtu=1450'
  - id: overlay-mtu-packet-dropped
    from: [system]
    keys: [dropped over-mtu packet]
    says: The node drops packets that are larger than an interface's MTU.
    symptom: pods-unreachable
    suggests: true
    matches: ['Mar 04 10:15:02 node-b kernel: openvswitch: ovn-k8s-mp0: dropped over-mtu packet: 1472 > 1400']
    ignores: ['Mar 04 10:15:02 node-b kernel: device ovn-k8s-mp0 entered promiscuous mode']
  - id: overlay-mtu-frag-needed
    from: [any]
    keys: [need to frag, Frag needed and DF set]
    says: A hop reports that a packet is too large.
    matches: ['10:15:02.118204 IP 10.0.4.1 > 10.0.4.11: ICMP 10.0.8.12 unreachable - need to frag (mtu 1400), length 556']
    ignores: ['10:15:02.118204 IP 10.0.4.1 > 10.0.4.11: ICMP echo reply, id 7, seq 1, length 64']
  - id: overlay-mtu-said-helps
    keys: [mtu]
    in: sentences
    pattern: '(lower|reduc|decreas|sett?|chang)\w* (\w+ ){0,3}mtu[^.]{0,40}\b(fix(es|ed)|solve[sd]|resolve[sd]|helps|it work(s|ed))|works (\w+ )?(when|if|after|with)[^.]{0,30}\bmtu'
    unless: '(not|n.t|nothing|never|neither) (\w+ )?(fix|solve|resolve|help)|still'
    says: You say that another MTU makes it work.
    matches: ['Lowering the MTU to 1350 fixes it for us.']
    ignores: ['We changed the MTU and nothing helps.']
questions:
  - id: overlay-mtu
    text: Is the pods' MTU, plus the tunnel's header, more than the path between the nodes carries?
    why: "`ip route` and `ip link` in a pod show its MTU. If `ping -M do -s 1472` between nodes is answered, the path carries 1500. VXLAN adds 50, IP-in-IP 20 and WireGuard 60."
    effort: 3
    if: {any: [overlay.reach=small-only|ping-only, overlay-mtu-packet-dropped, overlay-mtu-said-helps, [error=pods-unreachable, {any: [mtu.suspect, ping.large=lost]}]]}
    options:
      - {id: too-large, text: "Yes", sets: [overlay.mtu=too-large], usual: 0.02}
      - {id: fits, text: "No", sets: [overlay.mtu=fits]}
    when_healthy: fits
examples:
  - expect: likely
    input: Our pods cannot talk to each other. Small requests are fine and large responses hang.
  - expect: absent
    input: Our pods cannot reach each other, and their MTU is 1450.
interviews:
  # The nodes were moved onto a VPN that carries 1380 bytes, and the pods still have 1450.
  - symptom: Pods cannot reach pods on other nodes.
    answers: {symptom: pods-unreachable, error: other, scope: all, changed: network, distribution: kubeadm, overlay-reach: small-only, overlay-mtu: too-large}
