format: 1
id: service-cidr-unrouted
layer: service
title: The node has no route to the ClusterIP
explanation: >-
  The kernel looks up a route for a new connection before kube-proxy's rules can rewrite its destination.
  Normally the default route satisfies that lookup. On a node with no default route and none for the service
  CIDR, the connection fails at once, although the rules are correct. This is common on isolated networks, and
  kube-proxy usually gets the blame.
messages:
  - 'dial tcp 10.96.0.1:443: connect: network is unreachable'
fixes:
  - kind: cure
    title: Save the route in NetworkManager
    platforms: [any]
    unless: {any: [distro=talos, os=windows]}
    text: Where NetworkManager runs, add the route to the interface's profile.
    run_on: node
    command: |-
      profile=$(nmcli -g GENERAL.CONNECTION device show {{node_interface}})
      nmcli connection modify "${profile:?}" +ipv4.routes {{service_cidr}}
      nmcli device reapply {{node_interface}}
    undo:
      text: Take the route out again.
      command: |-
        nmcli connection modify "$(nmcli -g GENERAL.CONNECTION device show {{node_interface}})" -ipv4.routes {{service_cidr}}
        nmcli device reapply {{node_interface}}
    risk: Reapplying the profile drops routes that were added by hand.
  - kind: cure
    title: Add the route on Windows
    platforms: [any]
    if: os=windows
    text: Add a persistent route on the node's main adapter.
    run_on: node
    shell: powershell
    command: |-
      New-NetRoute -DestinationPrefix "{{service_cidr}}" -InterfaceAlias "{{windows_adapter}}"
    undo:
      text: Remove the route.
      command: |-
        Remove-NetRoute -DestinationPrefix "{{service_cidr}}" -InterfaceAlias "{{windows_adapter}}"
    risk: It may need to be added again if HNS recreates the adapter.
  - kind: cure
    title: Add a permanent route
    platforms: [any]
    text: >-
      Add a route for {{service_cidr}}, or a default route, to the node's network configuration. It only has to exist,
      because the destination is rewritten before the packet leaves.
    risk: Applying network configuration can briefly drop the node's connections.
  - kind: cure
    title: Add the route in Talos
    platforms: [talos]
    text: Put it under `machine.network.interfaces`, and apply it with `--mode try` first.
    risk: A wrong network setting can cut the node off.
  - kind: workaround
    title: Add the route for now
    platforms: [any]
    unless: {any: [distro=talos, os=windows]}
    text: Add the route to the running system.
    run_on: node
    command: |-
      ip route add {{service_cidr}} dev {{node_interface}}
    undo:
      text: Delete the route.
      command: |-
        ip route del {{service_cidr}} dev {{node_interface}}
    risk: The route is lost at the next reboot or network restart.
    tried: true
verify:
  run_on: node
  command: |-
    ip route get {{cluster_ip}}
    curl -ksS -m 5 --noproxy '*' https://{{cluster_ip_port}}/livez
  expect: A route is shown, and the ClusterIP gives any HTTP answer.
verify_instead:
  - if: os=windows
    run_on: node
    shell: powershell
    command: |-
      Find-NetRoute -RemoteIPAddress "{{cluster_ip}}" -ErrorAction Stop
    expect: A route is shown.
variables:
  - {name: windows_adapter, means: "the node's main adapter", find: "Get-NetIPConfiguration"}
references:
  - https://kubernetes.io/docs/reference/networking/virtual-ips/
  - https://docs.k3s.io/installation/airgap
common: 2
reported: 2
wording: >-
  443 add bare calico cidr connect correct dial disconnected dummy edge enetunreach flannel found hetzner immediately interface
  internet ipv6 isolated k3s lab metal missing network none private proc removed routes static table unplugged unreachable wifi
errors: {unreachable: 15, no-route: 1.5, timeout: 0.1, kubelet-down: 0.1}
mentions: [默认路由, 网关, default route, default gateway, no gateway, offline, air-gap, airgap]
ruled_out:
  - if: route.cluster-ip=present|one-of-several|other-interface
  - if: cluster-ip.from-node=ok
  - if: target=address|name|loopback
confirmed:
  - if: [route.cluster-ip=none, error=unreachable|no-route]
likely:
  - if: [error=unreachable, target=cluster-ip]
  - if: [route.cluster-ip=none, error=timeout|not-ready|broken|dns-fails]
hints:
  - {if: [route.cluster-ip=none, error=kubelet-down], times: 20}
  - if: changed=install
    times: 2
signals:
  - id: no-default-route-to-choose-by
    from: [any]
    keys: [no default routes found, unable to select an IP from default routes, Unable to find default route]
    sets: [route.cluster-ip=none]
    symptom: broken
    matches: ['no default routes found in "/proc/net/route" or "/proc/net/ipv6_route"']
    ignores: ['Default route transits interface "eth0"']
  - id: says-no-default-route
    keys: [default route, gateway, air-gap, airgap, air gap]
    in: words
    pattern: '(no|without( a)?|n''t have a|not have a) (default (route|gateway)|gateway (set|configured))'
    sets: [route.cluster-ip=none]
    matches:
      - 'The nodes have no default route.'
    ignores:
      - 'The nodes have a default route on the first interface.'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs calico-node-f2x8l -c install-cni
      Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.96.0.1:443: connect: network is unreachable
      root@w1:~# ip route get 10.96.0.1
      RTNETLINK answers: Network is unreachable
  - expect: absent
    input: |
      $ kubectl -n kube-system logs calico-node-f2x8l -c install-cni
      Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.96.0.1:443: connect: no route to host
      root@w1:~# ip route get 10.96.0.1
      10.96.0.1 via 10.12.0.1 dev eth0 src 10.12.0.32 uid 0
interviews:
  # Air-gapped nodes have a route to their own subnet only. The kernel refuses the ClusterIP before kube-proxy's rule
  # can translate it.
  - symptom: 'dial tcp 10.96.0.1:443: connect: network is unreachable'
    answers: {error: unreachable, caller: cni, rejected: cni, scope: all, changed: install, cluster-ip-reach: fails, route: none}
