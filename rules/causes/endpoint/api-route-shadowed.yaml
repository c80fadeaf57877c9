format: 1
id: api-route-shadowed
layer: endpoint
title: A local route captures the API server's address
explanation: >-
  A Docker network, a VPN or another virtual interface on the node has a range that contains the API server's
  address. That route beats the default one, so the packets never take the way to the control plane. It looks
  like a firewall, but strikes only nodes with that interface, often after a `docker compose up`.
messages:
  - 'dial tcp 172.17.4.10:6443: connect: no route to host'
  - 'dial tcp 10.96.0.1:443: connect: no route to host'
fixes:
  - kind: workaround
    title: Add a host route
    platforms: [any]
    text: Send this one address to the default gateway. Use it only if the control plane lies that way.
    run_on: node
    command: |-
      gateway=$(ip -4 route show default | awk '$2 == "via" {print $3; exit}')
      test -n "$gateway"
      ip route add {{endpoint_ip}}/32 via "$gateway"
    undo:
      text: Delete the route.
      command: ip route del {{endpoint_ip}}/32
    risk: >-
      It is lost at the next reboot and covers one IPv4 control plane. A local container with that address is cut off.
    tried: true
  - kind: cure
    title: Move the local network
    platforms: [any]
    text: >-
      Give the network on {{shadowing_interface}} a range that the cluster does not use. For `docker0`, set `bip`
      in `/etc/docker/daemon.json`; for a `br-` bridge, set `default-address-pools` there and recreate the network.
      For a VPN, take the range out of its routes.
    risk: Restarting Docker stops its containers, and changing a VPN can end your session.
verify:
  run_on: node
  command: curl -ksS -m 5 --noproxy '*' -o /dev/null "https://{{endpoint}}/livez"
  expect: It prints no error.
variables:
  - {name: shadowing_route, means: "the range that contains the API server's address", find: "ip route show to match {{endpoint_ip}}"}
  - {name: shadowing_interface, means: "the interface that captures the address", find: "ip route get {{endpoint_ip}}"}
references:
  - https://docs.mirantis.com/mke/current/install/plan-deployment/mcr-considerations/default-address-pools.html
common: 1
wording: >-
  anyconnect bip collides conflict host libvirt linkdown openvpn overlap pools prune range runner same subnet suddenly table
  tailscale tun0 unreachable virbr0 vpc vpn
errors: {no-route: 1.5, timeout: 0.3, refused: 0.1, not-registered: 0.1, not-ready: 0.1}
mentions: [docker0, docker network, docker bridge, docker-compose, docker compose, '172.17.']
explains: [api-port-blocked]
ruled_out:
  - if: route.endpoint=sound
  - if: endpoint.from-node=ok
  - if: cluster-ip.from-node=ok
  - if: endpoint.listed=no
confirmed:
  # Where the control plane advertises its own bridge's address, the fault is there.
  - if: [route.endpoint=shadowed, error=no-route|timeout|refused|unreachable]
    unless: {any: [endpoint.owner=this-node|hidden|one-of-several|nobody, api.other-address, api.listening=no, client=pod]}
likely:
  - if: [route.endpoint=shadowed, error=no-route|timeout|refused|unreachable|not-ready|not-registered|broken]
    unless: {any: [endpoint.owner=this-node|hidden, api.listening=no]}
    times: 100
hints:
  - if: endpoint.from-node=no-route|timeout|refused
    times: 20
  - if: route-target-in-docker-range
    times: 5
  - if: route-local-network-added
    times: 5
  - if: scope=one
    times: 3
  - if: [scope=one, changed=network]
    times: 6
  - if: {any: [target=loopback, client=pod]}
    times: 0.1
node_facts:
  route.endpoint:
    - shadowed: The node routes the API server's address into {{shadowing_interface}}.
    - sound: No local network captures the API server's address.
healthy: [route.endpoint=sound]
signals:
  - id: route-to-api-by-bridge
    from: [any]
    keys: [route-to-api=]
    pattern: 'route-to-api=[\da-f.:]+ (from :: )?dev (?P<shadowing_interface>docker\d|docker_gwbridge|br-[\da-f]{12}|(cni-)?podman\d|nerdctl\d)\b'
    sets: [route.endpoint=shadowed]
    matches: ['route-to-api=172.18.0.10 dev br-5d1c0e7a9b42 src 172.18.0.1 uid 0']
    ignores: ['route-to-api=10.0.4.10 dev br-ex src 10.0.4.21 uid 0']
  - id: route-to-api-by-card
    from: [any]
    keys: [route-to-api=]
    pattern: 'route-to-api=[\da-f.:]+ (from :: )?(via \S+ )?dev (eth|en|bond)'
    sets: [route.endpoint=sound]
    matches: ['route-to-api=10.0.4.10 via 10.0.5.1 dev ens192 src 10.0.5.21 uid 0']
    ignores: ['route-to-api=10.0.4.10 dev wg0 src 10.8.0.2 uid 0']
  - id: route-target-in-docker-range
    from: [any]
    keys: ['dial tcp 172.17.', 'dial tcp 172.18.', 'dial tcp 172.19.']
    pattern: ':6?443: (connect|getsockopt): no route to host'
    says: The address lies in a range that Docker takes by default.
    matches: ['dial tcp 172.17.4.10:6443: connect: no route to host']
    ignores: ['dial tcp 172.17.0.4:8080: connect: connection refused']
  - id: route-local-network-added
    keys: [compose, docker network, vpn]
    in: sentences
    pattern: '(after|since|when|once)\b[^.]{0,40}(docker.compose|docker network|(connect|start|install|enabl)\w*[^.]{0,20}vpn)'
    says: It began when a Docker network or a VPN came up.
    matches: ['It broke after I ran docker compose up on that worker.']
    ignores: ['The workers are behind a VPN.']
  - id: route-said-shadowed
    keys: [docker, vpn]
    in: sentences
    pattern: '(docker0|docker(''s)? (default )?(bridge|network|subnet)|vpn(''s)? (route|subnet|range))(?:[^.]|\.\d){0,50}(overlap|conflict|collid|clash|same (subnet|range))(?:[^.]|\.\d){0,50}(master|control.plane|api.?server|vpc)'
    unless: '\b(not|no|never)\b|n''t'
    sets: [route.endpoint=shadowed]
    matches: ['The docker0 range 172.17.0.0/16 overlaps the subnet of the control plane.']
    ignores: ['The docker0 range does not overlap the subnet of the control plane.']
questions:
  - id: endpoint-route
    text: By which interface does the node send to the API server's address?
    why: A Docker network or a VPN with the same range takes the packets before any firewall sees them.
    effort: 3
    if: error=no-route|timeout|refused
    unless: {any: [target=loopback, os=windows]}
    commands:
      - run_on: node
        command: echo "route-to-api=$(ip route get {{endpoint_ip}})"
    options:
      - id: shadowed
        text: "By `docker0`, a `br-` bridge, or a VPN that does not lead to the control plane"
        sets: [route.endpoint=shadowed]
        usual: 0.02
        samples:
          - given: 'dial tcp 10.96.0.1:443: connect: no route to host'
            output: |
              route-to-api=192.168.40.10 dev br-5d1c0e7a9b42 src 192.168.32.1 uid 0
                  cache
      - id: sound
        text: By the interface that leads to the control plane
        sets: [route.endpoint=sound]
        samples:
          - given: 'dial tcp 10.96.0.1:443: connect: no route to host'
            output: |
              route-to-api=192.168.40.10 via 192.168.50.1 dev ens192 src 192.168.50.23 uid 0
                  cache
    when_healthy: sound
examples:
  - expect: confirmed
    input: |
      root@w1:~# journalctl -u kubelet -o cat
      "Unable to register node with API server" err="Post \"https://172.18.0.10:6443/api/v1/nodes\": dial tcp 172.18.0.10:6443: connect: no route to host" node="w1"
      root@w1:~# echo "route-to-api=$(ip route get 172.18.0.10)"
      route-to-api=172.18.0.10 dev br-5d1c0e7a9b42 src 172.18.0.1 uid 0
  - expect: absent
    input: |
      root@w1:~# journalctl -u kubelet -o cat
      "Unable to register node with API server" err="Post \"https://172.18.0.10:6443/api/v1/nodes\": dial tcp 172.18.0.10:6443: connect: no route to host" node="w1"
      root@w1:~# echo "route-to-api=$(ip route get 172.18.0.10)"
      route-to-api=172.18.0.10 via 10.12.0.1 dev eth0 src 10.12.0.21 uid 0
interviews:
  # Somebody started a Compose project on a worker, and its bridge took the control plane's range.
  - symptom: The node is NotReady.
    answers: {symptom: not-ready, error: no-route, caller: kubelet, rejected: kubelet, scope: one, changed: network, distribution: kubeadm, cluster-ip-reach: fails, endpoint-reach: no-route, large-packets: unknown, endpoint-route: shadowed}
