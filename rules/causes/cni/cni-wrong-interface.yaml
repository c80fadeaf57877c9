format: 1
id: cni-wrong-interface
layer: cni
title: The CNI picks the wrong interface for the node, or finds none
explanation: >-
  The CNI guesses which address other nodes reach this one at. Calico takes the first that it finds, and Flannel
  that of the default route. With a second network card, a Docker bridge or a VPN the guess can be wrong, and
  tunnels and BGP sessions lead nowhere. With no match at all, the CNI exits.
messages:
  - "Calico node 'node-a' is already using the IPv4 address 10.0.2.15."
  - 'Failed to find any valid interface to use: failed to get default interface: unable to find default route'
  - 'unable to determine direct routing device. Use --direct-routing-device to specify it'
fixes:
  - kind: cure
    title: Give Calico the nodes' network
    platforms: [any]
    installs: [manifest]
    if: cni=calico
    text: Calico then takes each node's address in that network. Change your manifest too.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} get daemonset {{cni_daemonset}} -o yaml > {{backup}}/daemonset.yaml
      kubectl -n {{cni_namespace}} set env daemonset/{{cni_daemonset}} -c calico-node IP=autodetect IP_AUTODETECTION_METHOD=cidr={{cni_node_network}}
    undo:
      text: If it changed the DaemonSet, go back one revision.
      command: kubectl -n {{cni_namespace}} rollout undo daemonset/{{cni_daemonset}}
    risk: Calico restarts on every node, and fails on one that has no address in that network.
  - kind: cure
    title: Give the operator the network
    platforms: [any]
    installs: [operator]
    if: cni=calico
    text: Calico then takes each node's address in that network.
    run_on: kubectl
    command: |-
      kubectl get installation default -o yaml > {{backup}}/installation.yaml
      kubectl patch installation default --type json -p '[{"op":"add","path":"/spec/calicoNetwork/nodeAddressAutodetectionV4","value":{"cidrs":["{{cni_node_network}}"]}}]'
    undo: {text: "Set `nodeAddressAutodetectionV4` as it is in `installation.yaml` in the backup."}
    risk: Calico restarts on every node, and fails on one that has no address in that network.
  - kind: cure
    title: Give Flannel the interface
    platforms: [kubeadm]
    if: cni=flannel
    text: Name the interface that the nodes share. If the container has an `--iface` argument, correct that instead.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} get daemonset {{cni_daemonset}} -o yaml > {{backup}}/daemonset.yaml
      kubectl -n {{cni_namespace}} set env daemonset/{{cni_daemonset}} -c kube-flannel FLANNELD_IFACE={{cni_node_link}}
    undo:
      text: If it changed the DaemonSet, go back one revision.
      command: kubectl -n {{cni_namespace}} rollout undo daemonset/{{cni_daemonset}}
    risk: Flannel restarts on every node, and fails on one where the interface has another name.
  - kind: cure
    title: Name the right interface
    platforms: [any]
    text: >-
      Set it where the CNI is configured: `--flannel-iface` in k3s, `flannel.iface` in RKE2's Canal chart, `devices`
      for Cilium, `transportInterface` for Antrea. Set the kubelet's `--node-ip` to the same interface's address.
    risk: Traffic between nodes stops until both ends have their new addresses.
verify:
  run_on: kubectl
  command: |-
    kubectl -n {{cni_namespace}} wait pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} --for=condition=Ready --timeout=0s
    chosen=$(kubectl get node {{node}} -o jsonpath='{.metadata.annotations.projectcalico\.org/IPv4Address}{.metadata.annotations.flannel\.alpha\.coreos\.com/public-ip}')
    test -z "$chosen" || test "${chosen%%/*}" = {{cni_node_address}}
  expect: The CNI's pod is ready, and Calico or Flannel has recorded the address that you meant.
variables:
  - {name: cni_node_network, means: "the network over which the nodes reach each other, as a CIDR", find: "ip -br addr"}
  - {name: cni_node_link, means: "the interface over which the nodes reach each other", find: "ip -br addr"}
  - {name: cni_node_address, means: "the address at which other nodes reach this one", find: "ip -br addr"}
references:
  - https://github.com/projectcalico/calico/blob/master/node/pkg/lifecycle/startup/autodetection/autodetection_methods.go
  - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
common: 4
reported: 8
explains: [bgp-peer-blocked]
wording: >-
  adapter address already annotation bgp bird bridge calico chooses determine devices docker enp0s3 ens192 established eth0 eth1
  flannel found hetzner ipv4 method nat pattern ping private regex route routing second tailscale valid vpn vtep wireguard
errors: {not-ready: 0.3, pods-unreachable: 1, dns-fails: 0.2, sandbox-stuck: 0.05, broken: 0.1}
mentions: [2 nics, two nics, 网卡, 多网卡, 双网卡, can-reach, public-ip, iface, autodetect, auto-detect, wrong interface, wrong nic, enp0s8, vagrant, virtualbox, two interfaces,
  multiple interfaces, multiple nic, default interface]
ruled_out:
  - if: cni.address=right
    unless: cni.stops-on=interface
  - if: cni.installed=no
confirmed:
  - if: {any: [cni.stops-on=interface, cni.address=wrong, [cni-interface-local-bridge, cni-interface-peer-down]]}
    unless: error=timeout|refused|no-route|unreachable|reset|dns|proxy|handshake-timeout|missing-name|unknown-authority|cert-expired|cert-not-yet-valid|unauthorized|forbidden|account-missing|no-token
likely:
  - if: cni.stops-on=interface
  - if: cni-interface-peer-is-bridge
    times: 30
  - if: [{any: [cni-interface-local-bridge, cni-interface-nat-address]}, error=pods-unreachable|dns-fails]
    times: 30
hints:
  - {if: kubelet-silent, unless: {any: [client=cni-agent, cni-runtime-has-no-network]}, times: 0.15}
  - {if: node.several-interfaces, times: 3}
  - {if: cni-interface-peer-down, times: 4}
  - {if: cni-interface-address-taken, times: 20}
  - {if: {any: [cni-interface-local-bridge, cni-interface-nat-address]}, times: 4}
  - {if: cni.stops-on=none, unless: cni.address=wrong, times: 0.5}
  - {if: cni=aws-vpc-cni, times: 0.1}
  - {if: cni-runtime-has-no-network, unless: cni.stops-on=interface, times: 0.4}
node_facts:
  cni.address:
    - wrong: The CNI uses an address at which other nodes do not reach this one.
    - right: The CNI uses the address at which other nodes reach this one.
healthy: [cni.address=right]
signals:
  - id: cni-interface-none
    from: [cni-agent, cni-helper, kubelet]
    keys:
      - Couldn't autodetect an IPv4 address
      - Failed to find any valid interface to use
      - Failed to find interface to use that matches
      - 'failed to get default interface: '
      - your PublicIP differs from interface IP
      - unable to determine direct routing device
      - failed to get local IPNet device with
      - failed to find interface with specified node ip
      - 'error looking up interface '
    unless: 'default v6|IPv6 address for interface'
    sets: [cni.stops-on=interface]
    symptom: not-ready
    matches:
      - 'E0304 10:15:02.118204     812 main.go:262] Failed to find any valid interface to use: failed to get default interface: unable to find default route'
      - 'level=fatal msg="failed to start: daemon creation failed: failed to detect devices: unable to determine direct routing device. Use --direct-routing-device to specify it" subsys=daemon'
    ignores:
      - 'E0304 10:15:02.118204     812 main.go:262] Failed to find any valid interface to use: failed to get default v6 interface: unable to find default v6 route'
  # Calico goes on if it has an address from before.
  - id: cni-interface-not-detected
    from: [cni-agent]
    keys: [Unable to auto-detect an IPv4 address, Unable to auto-detect IPv4 address]
    sets: [cni.stops-on=interface]
    suggests: true
    symptom: not-ready
    matches: ['2025-03-04 10:15:02.118 [WARNING][9] startup/autodetection_methods.go 113: Unable to auto-detect an IPv4 address using interface regexes [eth0]: no valid host interfaces found']
    ignores: ['2025-03-04 10:15:02.118 [INFO][9] startup/autodetection_methods.go 103: Using autodetected IPv4 address on interface eth0: 10.0.4.11/24']
  # The other Node may also be one that is gone, whose address was given out again.
  - id: cni-interface-address-taken
    from: [cni-agent]
    keys: [is already using the IPv4 address, is already using the IPv6 address]
    says: Calico has picked an address that another Node has.
    symptom: not-ready
    matches: ['2025-03-04 10:15:02.118 [WARNING][9] startup/startup.go 1074: Calico node ''node-a'' is already using the IPv4 address 10.0.4.11.']
    ignores: ['2025-03-04 10:15:02.118 [INFO][9] startup/startup.go 701: Node IPv4 changed, will check for conflicts']
  - id: cni-interface-address-shared
    from: [cni-agent]
    keys: [is already using the IPv4 address]
    pattern: 'address (10\.0\.2\.15|172\.(1[7-9]|2\d|3[01])\.0\.1|192\.168\.122\.1|10\.4\.0\.1|10\.88\.0\.1)\b'
    sets: [cni.address=wrong]
    matches: ['2025-03-04 10:15:02.118 [WARNING][9] startup/startup.go 1074: Calico node ''node-a'' is already using the IPv4 address 10.0.2.15.']
    ignores: ['2025-03-04 10:15:02.118 [WARNING][9] startup/startup.go 1074: Calico node ''node-a'' is already using the IPv4 address 172.18.0.12.']
  - id: cni-interface-local-bridge
    from: [cni-agent]
    keys: [Using autodetected IPv4 address, Using interface with name]
    pattern: '(interface|name) (br-[0-9a-f]{12}|docker|virbr|lx[cd]br|nerdctl|podman|cni0|kube-ipvs|nodelocaldns)'
    says: The CNI has picked an interface that exists only inside the node.
    matches: ['2025-03-04 10:15:02.118 [INFO][9] startup/autodetection_methods.go 103: Using autodetected IPv4 address on interface br-5d1c0e7a9b42: 172.18.0.1/16']
    ignores: ['2025-03-04 10:15:02.118 [INFO][9] startup/autodetection_methods.go 103: Using autodetected IPv4 address on interface br-ex: 10.0.4.11/24']
  - id: cni-interface-nat-address
    from: [any]
    keys: [Using autodetected IPv4 address, Using interface with name, coreos.com/public-ip, projectcalico.org/IPv4Address, 'local 10.0.2.15 dev']
    pattern: '\b10\.0\.2\.15\b'
    says: The CNI has picked 10.0.2.15, which VirtualBox and QEMU give to every guest.
    matches: ['I0304 10:15:02.118204       1 match.go:269] Using interface with name enp0s3 and address 10.0.2.15']
    ignores: ['I0304 10:15:02.118204       1 match.go:269] Using interface with name enp0s8 and address 192.168.56.11']
  - id: cni-interface-peer-down
    from: [any]
    keys: [BGP not established with]
    says: Calico has no BGP session with a peer's address.
    matches: ['calico/node is not ready: BIRD is not ready: BGP not established with 10.0.4.12']
    ignores: ['Number of node(s) with BGP peering established = 2']
  - id: cni-interface-peer-is-bridge
    from: [any]
    keys: [BGP not established with]
    pattern: '[ ,](172\.(1[7-9]|2\d)\.0\.1|192\.168\.122\.1|10\.4\.0\.1|10\.88\.0\.1)\b'
    says: A peer's address is one that Docker, nerdctl, Podman or libvirt gives to a local bridge.
    symptom: not-ready
    matches: ['calico/node is not ready: BIRD is not ready: BGP not established with 10.0.4.12,172.18.0.1']
    ignores: ['calico/node is not ready: BIRD is not ready: BGP not established with 172.18.0.12']
  - id: cni-interface-listed-nat
    from: [any]
    keys: ['10.0.2.15']
    in: context
    pattern: '^\S+ (192\.168|172)\.[\d.]+ (<none> 10\.0\.2\.15|10\.0\.2\.15/24 <none>)$'
    sets: [cni.address=wrong]
    matches: ['worker-3   192.168.56.23   <none>   10.0.2.15']
    ignores: ['worker-3   10.0.2.15   <none>   10.0.2.15']
  - id: cni-interface-said-wrong
    keys: [wrong, incorrect, 网卡]
    in: sentences
    pattern: '\b(calico|flannel|canal|cilium|antrea|cni)\S* (\w+ ){0,2}(pick|us|cho|select|detect|bind|bound)\w* (\w+ ){0,2}(wrong|incorrect) (network )?(interface|nic|device|(node|host) ip)|(calico|flannel).{0,60}((选|识别|绑定?|用)错了?网卡|错误的网卡|网卡(选择|识别)?(错误|不对))'
    sets: [cni.address=wrong]
    matches: ['Flannel picks the wrong interface on the workers.']
    ignores: ['We gave Flannel the wrong pod range.']
  - id: cni-interface-kube-ovn
    from: [cni-agent]
    keys: ['failed to find iface ', 'has no valid IP address', 'failed to find interface by address']
    pattern: 'iface \S+|by address'
    sets: [cni.stops-on=interface]
    suggests: true
    symptom: not-ready
    matches:
      - 'E0115 09:12:04.552817    2210 config.go:215] failed to find iface eth1, network unreachable'
    ignores:
      - 'the Service has no valid IP address'
questions:
  - id: cni-node-address
    text: Has the CNI recorded, for each node, the address at which the other nodes reach it?
    why: Tunnels and BGP sessions go to these addresses. Where a column is empty, the CNI uses the node's own.
    effort: 2
    if: error=pods-unreachable|dns-fails|not-ready|broken
    unless: {any: [cni=aws-vpc-cni, cni.installed=no]}
    commands:
      - run_on: kubectl
        command: |-
          kubectl get nodes -o 'custom-columns=NAME:.metadata.name,NODE:.status.addresses[0].address,CALICO:.metadata.annotations.projectcalico\.org/IPv4Address,FLANNEL:.metadata.annotations.flannel\.alpha\.coreos\.com/public-ip'
    options:
      - id: wrong
        text: "No: one is of a bridge, a VPN or another network, or two nodes have the same"
        sets: [cni.address=wrong]
        usual: 0.02
        samples:
          - given: Pods cannot reach pods on other nodes.
            output: |
              NAME       NODE            CALICO   FLANNEL
              cp-1       192.168.56.10   <none>   10.0.2.15
              worker-3   192.168.56.23   <none>   10.0.2.15
      - {id: right, text: "Yes", sets: [cni.address=right]}
    when_healthy: right
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs calico-node-x7k2p
      2025-03-04 10:15:02.118 [WARNING][9] startup/startup.go 1074: Calico node 'node-a' is already using the IPv4 address 10.0.2.15.
  - expect: absent
    input: |
      2025-03-04 10:15:02.118 [INFO][9] startup/autodetection_methods.go 103: Using autodetected IPv4 address on interface eth0: 10.0.4.11/24
      calico/node is not ready: BIRD is not ready: BGP not established with 10.0.4.12
interviews:
  # Flannel took the NAT interface of each Vagrant machine.
  - symptom: Pods cannot reach pods on other nodes.
    answers: {symptom: pods-unreachable, error: other, scope: all, changed: install, distribution: kubeadm, cni-node-address: wrong}
