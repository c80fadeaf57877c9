format: 1
id: overlay-port-blocked
layer: overlay
title: A firewall stops the tunnel between nodes
explanation: >-
  Pod traffic crosses between nodes inside a tunnel, which uses UDP or a protocol of its own. Rules that allow only TCP, or
  only Kubernetes' own ports, drop it and nothing logs an error. Nodes stay Ready and pods on one node reach each other.
  DNS often works only on the node where CoreDNS runs.
messages:
  - 'kernel: [UFW BLOCK] IN=eth0 OUT= SRC=10.0.4.12 DST=10.0.4.11 LEN=110 TTL=64 PROTO=UDP SPT=41822 DPT=8472 LEN=90'
  - '->[10.0.4.12:6783] error during connection attempt: dial tcp :0->10.0.4.12:6783: connect: no route to host'
variables:
  - {name: overlay_port, means: "the tunnel's UDP port", find: "ip -d link | grep -o 'dstport [0-9]*'"}
fixes:
  - kind: cure
    title: Open the tunnel in firewalld
    platforms: [any]
    unless: {any: [cni=weave|kube-router, overlay.tunnel=ipip]}
    text: Where firewalld runs, admit the tunnel from the nodes' network, on each node.
    run_on: node
    command: |-
      rule='rule family=ipv4 source address={{node_cidr}} port port={{overlay_port}} protocol=udp accept'
      firewall-cmd --add-rich-rule="$rule"
      firewall-cmd --permanent --add-rich-rule="$rule"
    undo:
      text: Remove the rule.
      command: |-
        rule='rule family=ipv4 source address={{node_cidr}} port port={{overlay_port}} protocol=udp accept'
        firewall-cmd --remove-rich-rule="$rule"
        firewall-cmd --permanent --remove-rich-rule="$rule"
    risk: Any machine in that network can send packets into the pod network.
  - kind: cure
    title: Open the tunnel in ufw
    platforms: [any]
    unless: {any: [cni=weave|kube-router, overlay.tunnel=ipip]}
    text: Where ufw is active, admit the tunnel from the nodes' network, on each node.
    run_on: node
    command: ufw allow proto udp from {{node_cidr}} to any port {{overlay_port}}
    undo: {text: Remove the rule., command: "ufw delete allow proto udp from {{node_cidr}} to any port {{overlay_port}}"}
    risk: Any machine in that network can send packets into the pod network.
  - kind: cure
    title: Allow the tunnel everywhere between
    platforms: [any]
    text: >-
      In each firewall and security group between nodes, allow what the CNI uses: UDP 8472 (Flannel, Canal, Cilium), 4789
      (Calico's VXLAN, Windows), 6081 (Geneve), 51820 or 51871 (WireGuard), IP protocol 4 (IP-in-IP), or TCP 6783 and UDP
      6783-6784 (Weave). Azure never passes IP-in-IP, so use VXLAN there.
    risk: Most tunnels have no authentication, so admit only the nodes.
shared_fixes: [{id: remove-rule, kind: cure}]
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
  - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
  - https://docs.rke2.io/install/requirements
  - https://docs.tigera.io/calico/latest/reference/public-cloud/azure
common: 5
reported: 10
wording: >-
  4240 504 51820 6784 across allow arrive aws azure blocked communicate coredns cross different dns flannel gateway health ingress
  inter ipip located master nodeport nsx open overlay ping ports protocol same tcpdump timeout unreachable worker
errors: {pods-unreachable: 1, dns-fails: 0.6, broken: 0.15, not-ready: 0.01}
mentions: [防火墙, 安全组, '8472', '4789', '8285', '6783', udp, firewall, security group, ufw, vxlan, geneve, '6081', prohibited, 防火墙, 安全组]
ruled_out:
  - if: overlay.reach=all
  - if: overlay.capture=arrives|plain-lost|spoilt|unsent
confirmed:
  - if: overlay.capture=tunnel-lost
likely:
  - if: firewall.shuts=tunnel
  - if: [overlay-port-suspect, error=pods-unreachable|dns-fails|not-ready|broken]
  - if: [{any: [overlay-port-dropped, overlay-said-port-closed, overlay-said-firewall-off-helps]}, error=pods-unreachable|dns-fails]
hints:
  - {if: overlay.reach=nothing, times: 3}
  - {if: overlay.reach=ping-only, times: 0.4}
  - {if: overlay.reach=small-only, times: 0.1}
  - {if: overlay.cross-node, times: 1.5}
  - {if: firewall.active, times: 3}
  - {if: firewall.active=no, unless: overlay.cloud, times: 0.5}
  - {if: overlay.cloud, times: 1.5}
  - {if: overlay-said-port-open, unless: overlay-said-port-closed, times: 0.3}
  - {if: overlay.tunnel=none, times: 0.4}
  - {if: cni=aws-vpc-cni|kindnet, times: 0.1}
  - {if: changed=network|install, times: 1.5}
signals:
  - id: overlay-tunnel-dropped-from-lan
    from: [system]
    keys: ['DPT=8472 ', 'DPT=4789 ', 'DPT=6081 ', 'DPT=6783 ', 'DPT=6784 ', 'DPT=51871 ', DF PROTO=4]
    pattern: '(BLOCK|REJECT|DROP|DENY).*SRC=(10|192\.168|172\.(1[6-9]|2\d|3[01]))\..*PROTO=(4\b|UDP.*DPT=(?P<overlay_port>\d+)|TCP.*DPT=6783)'
    sets: [overlay.capture=tunnel-lost]
    symptom: pods-unreachable
    matches:
      - 'Mar 04 10:15:02 node-b kernel: [UFW BLOCK] IN=eth0 OUT= SRC=10.0.4.12 DST=10.0.4.11 LEN=110 TTL=64 PROTO=UDP SPT=41822 DPT=8472 LEN=90'
      - 'Mar 04 10:15:02 node-b kernel: FINAL_REJECT: IN=eth0 OUT= SRC=10.0.4.12 DST=10.0.4.11 LEN=104 TTL=63 ID=4121 DF PROTO=4'
    ignores:
      - 'Mar 04 10:15:02 node-b kernel: [UFW BLOCK] IN=eth0 OUT= SRC=203.0.113.9 DST=10.0.4.11 LEN=60 PROTO=UDP SPT=41822 DPT=4789 LEN=40'
  # From a public address it may be a scanner.
  - id: overlay-port-dropped
    from: [system]
    keys: ['DPT=8472 ', 'DPT=4789 ', 'DPT=6081 ', 'DPT=6784 ', 'DPT=51820 ', 'DPT=51871 ']
    pattern: '(BLOCK|REJECT|DROP|DENY).*PROTO=UDP'
    says: The node's firewall drops packets to a tunnel's port.
    matches:
      - 'Mar 04 10:15:02 node-b kernel: [UFW BLOCK] IN=eth0 OUT= SRC=203.0.113.9 DST=203.0.113.8 LEN=110 PROTO=UDP SPT=41822 DPT=8472 LEN=90'
    ignores:
      - 'Mar 04 10:15:02 node-b kernel: [UFW ALLOW] IN=eth0 OUT= SRC=10.0.4.12 DST=10.0.4.11 LEN=110 PROTO=UDP SPT=41822 DPT=8472 LEN=90'
  - id: overlay-port-suspect
    from: [any]
    keys: [':6783: connect: ', ':6783: i/o timeout', ':6783: getsockopt', timed out waiting for UDP heartbeat, no working forwarders to]
    unless: '127\.0\.0\.1:|refused'
    says: Weave does not get through to a peer.
    symptom: pods-unreachable
    settles: true
    matches:
      - 'INFO: 2025/03/04 10:15:02.118204 ->[10.0.4.12:6783] error during connection attempt: dial tcp :0->10.0.4.12:6783: connect: no route to host'
    ignores:
      - 'INFO: 2025/03/04 10:15:02.118204 ->[10.0.4.12:6783] error during connection attempt: dial tcp :0->10.0.4.12:6783: connect: connection refused'
  - id: overlay-cilium-health-fails
    from: [any]
    keys: [':4240/hello']
    pattern: 'deadline|timeout|timed out|no route|unreachable'
    sets: [overlay.cross-node]
    symptom: pods-unreachable
    settles: true
    matches:
      - 'HTTP to agent:   Get "http://10.244.2.91:4240/hello": context deadline exceeded (Client.Timeout exceeded while awaiting headers)'
    ignores:
      - 'level=debug msg="Greeting host" host="http://10.0.4.12:4240/hello" subsys=health-server'
  - id: overlay-said-port-closed
    keys: ['8472', '4789', '6081', '6783', '6784', '51820', '51871', vxlan, ipip, ip-in-ip, udp, tcp]
    in: sentences
    pattern: '\b(8472|4789|6081|678[34]|51820|51871|vxlan|ipip|ip-in-ip|udp)\b\S* (\w+ ){0,3}(blocked|closed|not (open|allowed))|(blocks|blocking|(not|n.t|never) (open|allow)\w*) (\w+ ){0,2}(8472|4789|6081|678[34]|vxlan|ipip|ip-in-ip|udp)\b|(allows?|opens?|permits?) only tcp|only (allows?|opens?|permits?) tcp'
    unless: '(not|n.t|nothing( is)?) (being )?(blocked|closed)|\b53\b'
    says: You say that the tunnel's traffic is not allowed.
    matches: ['UDP 8472 is blocked between the two sites.', 'Our security group only allows TCP.']
    ignores: ['Port 8472 is not blocked on the nodes.']
  - id: overlay-said-port-open
    keys: ['8472', '4789', '6081', all traffic, all ports, all protocols]
    in: sentences
    pattern: '(open|allow)\w*[^.]{0,40}\b(8472|4789|6081|all (traffic|ports|protocols))\b|\b(8472|4789|6081|all (traffic|ports|protocols))\b[^.]{0,30}(is|are) (open|allowed)'
    unless: '(8472|4789|6081)/tcp|tcp (port )?(8472|4789|6081)'
    says: You say that the tunnel's port is open.
    matches: ['We opened port 8472 on all of the nodes.']
    ignores: ['We opened 8472/tcp on all of the nodes.']
  - id: overlay-said-firewall-off-helps
    keys: [firewall, ufw]
    in: sentences
    pattern: '(stop|disabl|turn\w* off)\w* (the )?(firewalld?|ufw)\W{1,3}(\w+ ){0,3}(works|fix|solve|resolve)|works (\w+ )?(when|if|after|once|with) (\w+ )?((stop|disabl)\w* (the )?(firewalld?|ufw)|(the )?(firewalld?|ufw) (is )?(off|stopped|disabled))'
    unless: '(not|n.t|nothing|never) (\w+ )?(work|fix|solve|resolve|help)\w*\W*$|still'
    says: You say that it works with the firewall off.
    matches: ['When we stop firewalld, it works.']
    ignores: ['We disabled firewalld and it still fails.']
examples:
  - expect: confirmed
    input: |
      root@node-b:~# journalctl -k | tail -n 1
      Jan 15 11:58:02 node-b kernel: [UFW BLOCK] IN=eth0 OUT= SRC=10.0.4.12 DST=10.0.4.11 LEN=110 TTL=64 PROTO=UDP SPT=41822 DPT=8472 LEN=90
  - expect: likely
    input: Our pods cannot reach pods on other nodes. When we stop firewalld, it works.
  - expect: absent
    input: Our pods cannot reach pods on other nodes. We opened port 8472 on all of them.
interviews:
  # The security group allows only TCP between the nodes.
  - symptom: Pods cannot reach pods on other nodes.
    answers: {symptom: pods-unreachable, error: other, scope: all, changed: install, distribution: kubeadm, overlay-reach: nothing, overlay-capture: tunnel-lost}
