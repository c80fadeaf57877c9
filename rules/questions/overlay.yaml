# What the causes of this layer share. They seldom log anything, so most of it is the user's own account.
format: 1
variables:
  - {name: peer_pod_ip, means: "the address of a pod on another node that no network policy shields", find: "kubectl get pods -A -o wide"}
cluster_facts:
  overlay.reach:
    - small-only: Small packets get through, and large ones do not.
    - ping-only: A ping gets through, and TCP does not.
    - nothing: Not even a ping reaches a pod on another node.
    - all: Pings of any size and TCP reach a pod on another node.
  overlay.capture:
    - tunnel-lost: Tunnel packets leave one node and are not let in at the other.
    - plain-lost: Packets with pod addresses leave one node and do not reach the other.
    - spoilt: Tunnel packets arrive with a bad checksum.
    - unsent: The node sends nothing towards the other node.
    - arrives: The packets arrive, and the node lets them in.
  overlay.cross-node:
    - yes: It fails only between nodes.
  overlay.peers:
    - typha: calico-node cannot connect to Typha.
    - bgp: A BGP session between the right addresses does not come up.
    - other-address: A BGP peer is sought at an address that is not on the nodes' network.
    - fine: Neither BGP nor Typha reports a fault.
  overlay.vmware:
    - yes: The nodes run on VMware.
  overlay.cloud:
    - yes: The nodes run on a cloud, whose network checks each packet's addresses.
  overlay.tunnel:
    - none: Pod traffic travels without a tunnel, at least within a subnet.
    - vxlan: Pod traffic travels in VXLAN or Geneve.
    - ipip: Pod traffic travels in IP-in-IP.
lasting: [overlay.vmware, overlay.cloud]
signals:
  - id: overlay-said-fails-across-nodes
    keys: [node, host, worker, machine, master]
    in: words
    pattern: '(can.?t|cannot|can not|unable to|not able to|fail\w* to|could ?n.t|n.t|not) (be )?(reach|ping|talk|communicat|connect|access|curl|see|resolv)[^.]{0,50}\b(on|in|from|across|between) (an?|the|two|any)? ?(other|different|another|separate|remote) (\w+ )?(node|host|worker|machine)|(pods?|containers?|services?)\b[^.]{0,30}\b(on|in|across|between) (an?|the|two)? ?(other|different|another|separate) (\w+ )?(node|host|worker|machine)[^.]{0,30}(can.?t|cannot|can not|unable|unreachable|not (able|reach|access|work)|n.t (work|reach)|times? ?out|timing out)|(traffic|communicat\w+|connect\w+|networking|ping)[^.]{0,25}(across|between) (\w+ )?(nodes|hosts|workers)[^.]{0,20}(fail|broken|not work|n.t work|times? ?out|drop)|(can.?t|cannot|unable to|not) (communicate|talk|ping)\w* across (\w+ )?(nodes|hosts)|across (nodes|hosts),? only|(cross|inter).?(node|host) (\w+ ){0,3}(fail|broken|not work|\w+n.t work|times? out)|no (\w+ )?(connectivity|communication) (across|between pods on \w+) (nodes|hosts)'
    unless: 'api.?server|6443|10250|\betcd|\bssh\b|node.?port|registry'
    sets: [overlay.cross-node]
    symptom: pods-unreachable
    matches:
      - 'I cannot curl the service when its pod is on a different node.'
      - 'Our pods on different nodes are unable to see each other.'
      - 'All traffic between nodes is dropped.'
    ignores:
      - 'We cannot reach the API server from the other node.'
      - 'The pods on the other node are fine.'
  - id: overlay-said-works-on-same-node
    keys: [same node, same host, same worker, same machine, node where, node that, node which]
    in: words
    pattern: '\bonly\b[^.]{0,20}(work|reach|access|resolv|ping|talk|communicat|connect|respond)[^.]{0,50}(same (node|host|worker)|node (where|that|which))|(work|reach|access|resolv|ping|talk|communicat|connect)\w*[^.]{0,30}\bonly\b[^.]{0,40}(same (node|host|worker)|node (where|that|which))|((work|reach|resolv|ping|talk|communicat)\w*[^.]{0,40}same (node|host|worker|machine)|same (node|host|worker|machine)[^.]{0,40}\b(work|fine|ok\b|can ))\w*.{0,60}\b(but|however|not|fails?|cannot|across)\b.{0,50}(other|different|across|nodes)'
    unless: '(even|also|nor|neither)[^.]{0,30}same (node|host)|(n.t|not|cannot) (work|reach|ping|talk|communicat)[^.,]{0,30}same (node|host)'
    sets: [overlay.cross-node]
    symptom: pods-unreachable
    matches:
      - 'DNS only works for pods on the same node as CoreDNS.'
      - 'It works when both are on the same node, but not on different ones.'
    ignores:
      - 'It does not work even on the same node, and not on the others.'
      - 'We see the error on the same node each time.'
  - id: overlay-said-cross-node-briefly
    keys: [节点, 主机, 跨, only]
    in: words
    pattern: '(跨|不同)的? ?(节点|主机|宿主机|node).{0,30}(不通|无法|不能|失败|超时)|(无法|不能|不通).{0,12}(跨|其他|其它|别的) ?(节点|主机|node).{0,6}(pod|容器|通信|访问)|only (one|the) node\b[^.]{0,30}(dns|pod)\b[^.]{0,20}(runs|running)[^.]{0,20}(resolv|reach|work|answer|respond)'
    unless: 'api.?server|6443|10250|etcd'
    sets: [overlay.cross-node]
    symptom: pods-unreachable
    matches: ['跨节点的 pod 无法通信', 'Only the node on which CoreDNS is running can resolve names.']
    ignores: ['跨节点的 pod 通信正常', 'Only one node is running the old kernel.']
  - id: overlay-said-ping-only
    keys: [ping, icmp]
    in: words
    pattern: '(\b(ping|icmp)\w*[^.]{0,40}\b(works?|working|fine|ok|succe\w+)|\b(can|able to) ping)\b.{0,60}\b(but|however|while|yet|and)\b[^.]{0,30}(\b(tcp|udp|curl|http|telnet|nc|wget)\b[^.]{0,30}(not|n.t|fail|time|hang)|(not|n.t|cannot|no|unable to) (\w+ ){0,2}(tcp|udp|curl|http|telnet|nc|wget)\b)|\bonly (ping|icmp) (works|gets|passes)|(however|but|though)\W+(ping|icmp)\w* (still )?works? (fine )?between (the )?(pods|containers)|(能|可以) ?ping ?通.{0,20}(curl|telnet|tcp|端口).{0,10}(不通|超时|失败)'
    unless: '(n.t|not|unable to|not able to) ping|(ping|icmp)\w* (does ?n.t|does not|is not) work|api.?server|6443|10250'
    sets: [overlay.reach=ping-only]
    matches: ['Ping between the pods works, but curl times out.', 'We can ping the pod but cannot curl it.', 'Connections time out, but ping works between the pods.', 'pod 之间可以 ping 通，但是 curl 超时']
    ignores: ['We cannot ping the pod and curl times out too.', 'The pods time out, but ping works between the nodes.']
  - id: overlay-said-large-fails
    keys: [large, big, small, bytes, 大包]
    in: words
    pattern: '\b(larger?|big|bigger) (\w+ )?(packets?|payloads?|responses?|requests?|files?|transfers?|downloads?|uploads?|pings?|replies|ones)\b[^.]{0,40}(hang|stall|drop|lost|fail|time|stuck|never|not|n.t)|(packets?|payloads?|responses?|requests?|pings?|anything) (\w+ )?(larger than|bigger than|over|above) \W?1[.,]?[2-5]\d* ?(k|b|\W)|\bonly small (packets|requests|responses)|(fail|hang|stall|times? out)\w* (only )?(for|with|on) (larger?|big) (packets|payloads|responses|requests)|大包.{0,6}(不通|丢|失败)'
    unless: 'memory|oom|\b413\b|\betcd'
    sets: [overlay.reach=small-only]
    matches: ['Small requests are fine and large responses hang.', 'We lose all packets larger than 1400 bytes.']
    ignores: ['We have a large cluster with small nodes.']
  - id: overlay-pod-address-times-out
    from: [any]
    keys: ['dial tcp 10.244.', 'dial tcp 10.42.', 'dial tcp 10.233.']
    pattern: 'dial tcp 10\.(244|42|233\.(6[4-9]|[7-9]\d|1\d\d))\.[\d.]+:\d+: (i/o timeout|connect: connection timed out)'
    unless: ':(6?443|9345|1025\d|2379|2380|5473|179|6783|4240):|probe|webhook'
    suggests: true
    symptom: pods-unreachable
    matches: ['Error: error trying to reach service: dial tcp 10.244.2.14:8080: i/o timeout']
    ignores: ['Readiness probe failed: Get "http://10.244.2.14:8080/": dial tcp 10.244.2.14:8080: i/o timeout']
  - id: overlay-names-vmware
    from: [any]
    keys: [vmware, vsphere, esxi, vmxnet, vcenter, nsx, ens192, ens160]
    in: context
    pattern: 'vmware|vsphere|esxi|vmxnet|vcenter|\bnsx\b|\bens1(92|60)\b'
    unless: 'vmware-tanzu|vmware\.com'
    sets: [overlay.vmware]
    matches: ['driver: vmxnet3']
    ignores: ['image: projects.registry.vmware.com/antrea/antrea-ubuntu:v1.9.0']
  - id: overlay-names-cloud
    from: [any]
    keys: [aws, ec2, openstack, azure, gce, gcp, google cloud, oracle cloud, hetzner, compute.internal]
    in: context
    pattern: '\b(aws|ec2|openstack|azure|gce|gcp|google cloud|oracle cloud|hetzner|compute\.internal)\b'
    sets: [overlay.cloud]
    matches: ['providerID: openstack:///5d1c0e7a']
    ignores: ['containerID: containerd://9bec2f6c3']
  - id: overlay-names-no-tunnel
    from: [any]
    keys: [host-gw, crosssubnet, cross-subnet, native, direct, encap, 'tunnel']
    in: context
    pattern: 'host-gw|cross-?subnet|native.routing\b[^-]|routing.?mode\W+native|direct.?routing\W+true|direct.?node.?routes\W+true|encapsulation\W+none|\btunnel\W+disabled|(without|no) ?encap'
    unless: '^\W*#|description|one of|valid|^\W*- '
    sets: [overlay.tunnel=none]
    matches: ['encapsulation: VXLANCrossSubnet', 'routingMode: native']
    ignores: ['encapsulation: VXLAN']
  - id: overlay-names-vxlan
    from: [any]
    keys: [vxlan, flannel.1, geneve]
    in: context
    unless: 'never|false|disabled|cross-?subnet|^\W*#'
    sets: [overlay.tunnel=vxlan]
    matches: ['vxlanMode: Always']
    ignores: ['vxlanMode: Never']
  - id: overlay-names-ipip
    from: [any]
    keys: [ipip, ip-in-ip, dev tunl0]
    in: context
    unless: 'never|false|disabled|cross-?subnet|link/ipip|^\W*#'
    sets: [overlay.tunnel=ipip]
    matches: ['ipipMode: Always']
    ignores: ['ipipMode: Never']
  - id: overlay-check-nothing
    from: [any]
    keys: [overlay-check small=1]
    pattern: 'tcp=28'
    sets: [overlay.reach=nothing]
    matches: [overlay-check small=1 large=1 tcp=28]
    ignores: [overlay-check small=1 large=1 tcp=7]
  - id: overlay-check-ping-only
    from: [any]
    keys: [overlay-check small=0]
    pattern: 'tcp=28'
    sets: [overlay.reach=ping-only]
    matches: [overlay-check small=0 large=0 tcp=28]
    ignores: [overlay-check small=0 large=0 tcp=7]
  - id: overlay-check-small-only
    from: [any]
    keys: [overlay-check small=0 large=1 tcp=7]
    sets: [overlay.reach=small-only]
    matches: [overlay-check small=0 large=1 tcp=7]
    ignores: [overlay-check small=0 large=0 tcp=7]
questions:
  - id: overlay-reach
    text: What gets from this node to a pod on another node?
    why: A firewall stops everything, a wrong MTU only large packets, and bad checksums all but ping.
    effort: 1
    if: error=pods-unreachable|dns-fails
    commands:
      - run_on: node
        command: |-
          p={{peer_pod_ip}}; ping -c 2 -W 2 "$p" >/dev/null; s=$?; ping -c 2 -W 2 -s 2000 "$p" >/dev/null; l=$?; curl -s -m 5 --noproxy '*' "$p:9"; echo "overlay-check small=$s large=$l tcp=$?"
    options:
      - id: nothing
        text: "Nothing, not even a ping (`small=1`)"
        sets: [overlay.reach=nothing]
        usual: 0.5
        samples: [{given: Pods cannot reach pods on other nodes., output: overlay-check small=1 large=1 tcp=28}]
      - id: ping-only
        text: "A ping, but no TCP connection (`small=0`, `tcp=28`)"
        sets: [overlay.reach=ping-only]
        usual: 0.1
        samples: [{given: Pods cannot reach pods on other nodes., output: overlay-check small=0 large=0 tcp=28}]
      - id: small-only
        text: "Small packets, but no large ones (`small=0 large=1`)"
        sets: [overlay.reach=small-only]
        usual: 0.05
        samples: [{given: Pods cannot reach pods on other nodes., output: overlay-check small=0 large=1 tcp=7}]
      - {id: all, text: "Everything (`small=0 large=0 tcp=7`)", sets: [overlay.reach=all]}
    when_healthy: all

  - id: overlay-capture
    text: While one pod pings and then calls another, what does a capture on each of their nodes show?
    why: It shows whether the packets travel in a tunnel, and where they are lost. `tcpdump` sees a packet before the node's firewall drops it.
    effort: 4
    if: {any: [error=pods-unreachable, overlay.reach=nothing, overlay-port-suspect]}
    unless: overlay.reach=ping-only|small-only|all
    commands:
      - run_on: node
        command: timeout 20 tcpdump -vvni {{node_interface}} -c 20 'udp port (8472 or 4789 or 6081 or 6784 or 51820 or 51871) or ip proto 4 or host {{peer_pod_ip}}'
    options:
      - {id: tunnel-lost, text: "Tunnel packets go to the other node's right address, and even the ping's are lost or dropped by its firewall", sets: [overlay.capture=tunnel-lost], usual: 0.02}
      - {id: plain-lost, text: "Packets leave with the pods' own addresses, and none arrives", sets: [overlay.capture=plain-lost], usual: 0.02}
      - id: spoilt
        text: "The receiving node shows `bad udp cksum` on the packets that come in"
        sets: [offload-bad-checksum, overlay.capture=spoilt]
        usual: 0.02
        samples:
          - given: Pods cannot reach pods on other nodes.
            output: '10.0.4.11.41822 > 10.0.4.12.8472: [bad udp cksum 0xffff -> 0x3b7d!] OTV, flags [I] (0x08), overlay 0, instance 1'
      - {id: unsent, text: "Nothing leaves, or it goes to a wrong address", sets: [overlay.capture=unsent], usual: 0.1}
      - {id: arrives, text: "They arrive, and the firewall lets them in", sets: [overlay.capture=arrives]}
    when_healthy: arrives

  - id: overlay-peers
    text: Does the CNI's pod report a fault of BGP or Typha?
    why: Calico gets its settings from Typha and its routes by BGP. `kubectl get nodes -o wide` shows the addresses that the peers should have.
    effort: 2
    if: error=not-ready|pods-unreachable|dns-fails|broken
    unless: cni=flannel|weave|aws-vpc-cni|antrea|kindnet|ovn-kubernetes|openshift-sdn
    commands:
      - run_on: kubectl
        command: |-
          { kubectl get events -A --field-selector reason=Unhealthy; kubectl -n {{cni_namespace}} logs -l {{cni_selector}} --tail=200; } | grep -iE 'bgp|typha' | tail -n 20
    options:
      - id: typha
        text: "`Failed to connect to Typha`, again and again"
        sets: [overlay.peers=typha]
        usual: 0.02
        samples:
          - given: The calico pod is in CrashLoopBackOff.
            output: '2026-01-15 11:58:02.118 [ERROR][66] felix/daemon.go 511: Failed to connect to Typha. Retrying... error=dial tcp 10.0.4.12:5473: i/o timeout'
      - {id: bgp, text: "`BGP not established`, with the right addresses of running nodes or routers", sets: [overlay.peers=bgp], usual: 0.02}
      - {id: other-address, text: "`BGP not established`, with addresses of other interfaces", sets: [overlay.peers=other-address], usual: 0.02}
      - {id: fine, text: "Neither", sets: [overlay.peers=fine]}
    when_healthy: fine
