format: 1
id: bgp-peer-blocked
layer: overlay
title: A BGP session does not come up
explanation: >-
  Nodes learn the routes to each other's pods by BGP, on TCP port 179. A firewall stops it, the peer is down, or the two
  sides disagree on an AS number or password. calico-node then runs but is not ready. The same message appears when a node
  picks the wrong interface, so check the addresses in it first.
messages:
  - 'Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 10.0.4.12,10.0.4.13'
  - 'level=warning msg="sent notification" Code=2 Data="as number mismatch expected 64512, received 64600" Key=10.0.4.1 State=BGP_FSM_OPENSENT Subcode=2 Topic=Peer'
variables:
  - {name: bgp_peer, means: "the address of the BGP peer", find: "calicoctl node status"}
fixes:
  - kind: cure
    title: Open BGP in firewalld
    platforms: [any]
    unless: bgp-peer-objects
    text: Where firewalld runs, admit TCP 179 from the nodes' network, on each node.
    run_on: node
    command: |-
      rule='rule family=ipv4 source address={{node_cidr}} port port=179 protocol=tcp accept'
      firewall-cmd --add-rich-rule="$rule"
      firewall-cmd --permanent --add-rich-rule="$rule"
    undo:
      text: Remove the rule.
      command: |-
        rule='rule family=ipv4 source address={{node_cidr}} port port=179 protocol=tcp accept'
        firewall-cmd --remove-rich-rule="$rule"
        firewall-cmd --permanent --remove-rich-rule="$rule"
    risk: Any machine in that network can reach the BGP port.
  - kind: cure
    title: Open BGP in ufw
    platforms: [any]
    unless: bgp-peer-objects
    text: Where ufw is active, admit TCP 179 from the nodes' network, on each node.
    run_on: node
    command: ufw allow proto tcp from {{node_cidr}} to any port 179
    undo: {text: Remove the rule., command: "ufw delete allow proto tcp from {{node_cidr}} to any port 179"}
    risk: Any machine in that network can reach the BGP port.
  - kind: cure
    title: Let the peers connect and agree
    platforms: [any]
    text: >-
      Allow TCP 179 both ways in each firewall and security group between the peers. Give each side the other's real address,
      AS number and password. Delete the Node object of a peer that is gone for good.
    risk: A changed setting resets the session, and its routes are withdrawn meanwhile.
shared_fixes: [{id: remove-rule, kind: cure}]
verify:
  run_on: node
  command: ss -Htn state established '( sport = :179 or dport = :179 )' | grep -Fw {{bgp_peer}}
  expect: It prints a connection with the peer, which stays up.
verify_instead:
  - if: distro=talos
    run_on: kubectl
    command: talosctl -n {{node_ip}} netstat --tcp | grep ':179 .*ESTABLISHED' | grep -Fw {{bgp_peer}}
    expect: It prints a connection with the peer, which stays up.
references:
  - https://github.com/projectcalico/calico/blob/master/node/pkg/health/health.go
  - https://github.com/cloudnativelabs/kube-router/blob/master/docs/user-guide.md
common: 3
reported: 4
wording: >-
  active asn bgppeer calico connect established expired firewall frr gobgp group hold idle md5 mesh metallb neighbor number
  opensent passive password peer peering probe readiness ready reset router security socket status tcp timer tor unhealthy
errors: {pods-unreachable: 0.5, not-ready: 0.15, dns-fails: 0.15, broken: 0.1}
mentions: [bgp, bird, port 179, 179 端口, route reflector, blackhole]
ruled_out:
  - if: overlay.peers=fine|other-address
confirmed:
  - if: overlay.peers=bgp
likely:
  - if: [firewall.shuts=bgp, cni=calico|kube-router, error=not-ready|pods-unreachable|dns-fails|broken]
  - if: [bgp-not-established, error=not-ready|pods-unreachable|dns-fails|broken]
    unless: {any: [bgp-address-suspect, node.several-interfaces]}
    times: 30
  - if: [{any: [bgp-session-fails, bgp-peer-objects, bgp-said-down]}, error=not-ready|pods-unreachable|dns-fails|broken]
    unless: bgp-address-suspect
    times: 30
hints:
  - {if: bgp-said-unready, unless: bgp-not-established, times: 5}
  - {if: cni=calico|kube-router, times: 2}
  - {if: cni=flannel|canal|weave|aws-vpc-cni|antrea|kindnet|ovn-kubernetes|openshift-sdn, times: 0.05}
  - {if: cni=cilium, unless: {any: [bgp-session-fails, bgp-peer-objects, bgp-said-down]}, times: 0.1}
  - {if: overlay.tunnel=vxlan, unless: {any: [bgp-not-established, bgp-session-fails, bgp-peer-objects, bgp-said-down]}, times: 0.3}
  - {if: [bgp-not-established, bgp-address-suspect], times: 15}
  - {if: bgp-bird-not-ready, times: 3}
  - {if: [bgp-not-established, firewall.active], times: 3}
  - {if: overlay.reach=nothing, times: 2}
  - {if: overlay.reach=ping-only|small-only|all, times: 0.1}
  - {if: overlay.capture=unsent, times: 3}
signals:
  - id: bgp-said-unready
    keys: [calico-node]
    in: words
    pattern: 'calico-node\S* ?(\w+ ){0,3}((not|n.t|never) (becom\w+ |get\w* )?|不能|无法|未)(ready|就绪)'
    unless: 'crash|init:'
    says: calico-node is said not to get ready.
    matches: ['The calico-node pods never become ready.']
    ignores: ['The calico-node pods are ready.']
  - id: bgp-not-established
    from: [any]
    keys: [BGP not established]
    pattern: 'established with (?P<bgp_peer>[\d.]{7,}\d)|$'
    says: calico-node has no BGP session with a peer.
    symptom: not-ready
    matches:
      - 'Warning  Unhealthy  12s (x31 over 5m)  kubelet  Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 10.0.4.12,10.0.4.13'
    ignores:
      - 'calico/node is not ready: BIRD is not ready: Failed to stat() nodename file: stat /var/lib/calico/nodename: no such file or directory'
  # A healthy calico-node shows this once or twice as it starts.
  - id: bgp-bird-not-ready
    from: [any]
    keys: [Error querying BIRD, unable to connect to BIRDv4 socket]
    says: calico-node's BGP daemon does not answer.
    symptom: not-ready
    suggests: true
    settles: true
    matches:
      - 'Readiness probe failed: calico/node is not ready: BIRD is not ready: Error querying BIRD: unable to connect to BIRDv4 socket: dial unix /var/run/calico/bird.ctl: connect: connection refused'
    ignores: ['birdcl -s /var/run/calico/bird.ctl show protocols']
  - id: bgp-address-suspect
    from: [any]
    keys: [BGP not established with, autodetected IPv4 address on interface]
    pattern: 'established with.*\b(172\.(1[7-9]|2\d)\.0\.1|192\.168\.122\.1|10\.0\.2\.15)\b|on interface (br-|docker|virbr|lxd|lxc|tun|tap|tailscale|zt|nerdctl|podman|nodelocaldns|kube-ipvs)'
    says: A node's BGP address belongs to a local bridge, a VPN or a NAT interface.
    matches: ['calico/node is not ready: BIRD is not ready: BGP not established with 172.18.0.1']
    ignores: ['calico/node is not ready: BIRD is not ready: BGP not established with 172.18.0.12']
  - id: bgp-session-fails
    from: [any]
    keys: [':179: i/o timeout', ':179: connect: ', Failed to peer with, node-to-node mesh, 'Socket: Connection', 'Socket: No route', 'Socket: Host is']
    pattern: ':179: |Failed to peer|mesh \| start \||\b(Active|Connect|Idle) Socket: '
    unless: '/api/v1/|/apis/|Established'
    says: A connection to a BGP peer fails.
    symptom: pods-unreachable
    settles: true
    matches:
      - 'time="2025-03-04T10:15:02Z" level=debug msg="failed to connect" Error="dial tcp 10.0.4.11:0->10.0.4.1:179: i/o timeout" Key=10.0.4.1 Topic=Peer'
      - '| 10.0.4.12 | node-to-node mesh | start | 10:15:02 | Connect |'
      - 'Mesh_10_0_4_12 BGP      master   start  10:15:02    Active        Socket: No route to host'
    ignores:
      - '| 10.0.4.12 | node-to-node mesh | up | 10:15:02 | Established |'
  - id: bgp-peer-objects
    from: [any]
    keys: [sent notification, received notification, Bad peer AS, as number mismatch]
    pattern: 'Code\W{1,3}2\b.*Topic\W{1,3}Peer|Bad peer AS|as number mismatch'
    says: A BGP peer rejects the session's settings, such as the AS number.
    symptom: pods-unreachable
    matches:
      - 'time="2025-03-04T10:15:02Z" level=warning msg="received notification" Code=2 Key=10.0.4.1 Subcode=2 Topic=Peer'
      - 'bird: Global_10_0_4_1: Received: Bad peer AS: 64512'
    ignores:
      - 'time="2025-03-04T10:15:02Z" level=warning msg="received notification" Code=6 Key=10.0.4.1 Subcode=3 Topic=Peer'
  - id: bgp-port-dropped
    from: [system]
    keys: [DPT=179 WINDOW]
    pattern: '(BLOCK|REJECT|DROP|DENY).*SRC=(10|192\.168|172\.(1[6-9]|2\d|3[01]))\..* SYN '
    sets: [overlay.peers=bgp]
    symptom: pods-unreachable
    matches:
      - 'Mar 04 10:15:02 node-b kernel: [UFW BLOCK] IN=eth0 OUT= SRC=10.0.4.12 DST=10.0.4.11 LEN=60 TTL=64 PROTO=TCP SPT=41822 DPT=179 WINDOW=64240 RES=0x00 SYN URGP=0'
    ignores:
      - 'Mar 04 10:15:02 node-b kernel: [UFW BLOCK] IN=eth0 OUT= SRC=203.0.113.9 DST=10.0.4.11 LEN=60 PROTO=TCP SPT=41822 DPT=179 WINDOW=1024 RES=0x00 SYN URGP=0'
  - id: bgp-said-down
    keys: [bgp, '179']
    in: sentences
    pattern: 'bgp (session|peer|connection)\w* (\w+ ){0,4}((not|\w+n.t|never|fails? to) (be |get |being )?(establish|come up|connect)|down\b|stuck|idle\b)|port 179 (is |was )?(blocked|closed|not open)|bgp (peers|sessions?) (stay|remain|are)\w* (in )?\W?(active|connect|idle)\W* state|bgp.{0,10}(建立失败|无法建立|未建立)|179 ?端口不通'
    unless: 'metallb'
    says: You say that a BGP session is down.
    symptom: pods-unreachable
    matches: ['The BGP session with our router does not come up.']
    ignores:
      - 'The BGP sessions are all established.'
      - 'MetalLB bgp sessions stay in Active state with my router, so the LoadBalancer IP is not announced.'
examples:
  - expect: likely
    input: |
      Warning  Unhealthy  12s (x31 over 5m)  kubelet  Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 10.0.4.12,10.0.4.13
  - expect: absent
    input: |
      Warning  Unhealthy  12s (x31 over 5m)  kubelet  Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 172.18.0.1
interviews:
  # firewalld on the nodes does not admit TCP 179.
  - symptom: Pods cannot reach pods on other nodes.
    answers: {symptom: pods-unreachable, error: other, scope: all, changed: install, distribution: kubeadm, overlay-reach: nothing, overlay-capture: unsent, overlay-peers: bgp}
