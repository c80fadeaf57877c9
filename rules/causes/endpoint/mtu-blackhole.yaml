format: 1
id: mtu-blackhole
layer: endpoint
title: Large packets are lost on the way to the API server
explanation: >-
  A link on the path, often a VPN or an overlay, carries smaller packets than the two ends assume, and the
  ICMP message that would tell them is lost. Small packets pass, so `ping` works and the TCP connection opens.
  The server's certificate needs full-size packets, so the handshake stalls. The message mentions TLS, but the
  certificates are fine.
messages:
  - 'Get "https://10.96.0.1:443/api/v1/nodes": net/http: TLS handshake timeout'
fixes:
  - kind: cure
    title: Lower the Installation's MTU
    platforms: [any]
    installs: [operator]
    if: [cni=calico, client=pod]
    unless: distro=rke2
    text: Use the path's MTU less 50 for VXLAN, 20 for IP-in-IP or 60 for WireGuard, over IPv4.
    run_on: kubectl
    command: |-
      kubectl get installation default -o jsonpath='{.spec.calicoNetwork.mtu}' > {{backup}}/mtu
      kubectl patch installation default --type merge -p '{"spec":{"calicoNetwork":{"mtu":{{pod_mtu}}}}}'
    undo:
      text: Set the old value.
      command: |-
        old=$(cat {{backup}}/mtu)
        kubectl patch installation default --type merge -p '{"spec":{"calicoNetwork":{"mtu":'"${old:-null}"'}}}'
    risk: The CNI restarts on every node. Pods keep their old MTU until they are recreated.
  - kind: cure
    title: Lower Calico's veth_mtu
    platforms: [any]
    installs: [manifest]
    if: [cni=calico, client=pod]
    unless: distro=rke2
    text: Use the path's MTU less 50 for VXLAN, 20 for IP-in-IP or 60 for WireGuard, over IPv4.
    run_on: kubectl
    command: |-
      kubectl -n kube-system get configmap calico-config -o jsonpath='{.data.veth_mtu}' > {{backup}}/mtu
      kubectl -n kube-system patch configmap calico-config --type merge -p '{"data":{"veth_mtu":"{{pod_mtu}}"}}'
      kubectl -n kube-system rollout restart daemonset/calico-node
    undo:
      text: Set the old value.
      command: |-
        old=$(cat {{backup}}/mtu)
        kubectl -n kube-system patch configmap calico-config --type merge -p '{"data":{"veth_mtu":"'"${old:-0}"'"}}'
        kubectl -n kube-system rollout restart daemonset/calico-node
    risk: The CNI restarts on every node. Pods keep their old MTU until they are recreated.
  - kind: cure
    title: Lower Cilium's MTU
    platforms: [any]
    installs: [helm]
    if: [cni=cilium, client=pod]
    unless: distro=rke2
    text: Give Cilium the path's MTU; it subtracts its own overhead.
    run_on: kubectl
    command: |-
      helm -n {{cni_namespace}} get values cilium -o yaml > {{backup}}/values.yaml
      helm -n {{cni_namespace}} upgrade cilium cilium --repo https://helm.cilium.io --version {{cilium_chart_version}} --reuse-values --set MTU={{path_mtu}}
      kubectl -n {{cni_namespace}} rollout restart daemonset/{{cni_daemonset}}
    undo:
      text: Roll the release back, if nothing has upgraded it since.
      command: |-
        helm -n {{cni_namespace}} rollback cilium
        kubectl -n {{cni_namespace}} rollout restart daemonset/{{cni_daemonset}}
    risk: The CNI restarts on every node. Pods keep their old MTU until they are recreated.
  - kind: cure
    title: Match the path's MTU
    platforms: [any]
    text: >-
      Lower `-s` in `ping -M do -s 1472 {{endpoint_ip}}` until it is answered; over IPv4 the path's MTU is that plus
      28. Set it in the node's permanent network configuration, and the CNI's lower by its tunnel's overhead. Or
      allow ICMP `fragmentation needed` and `packet too big` along the path.
    risk: Changing the MTU can briefly drop the link. Pods keep their old MTU until they are recreated.
  - kind: cure
    title: Set the interface's mtu
    platforms: [talos]
    text: Set `mtu` under `machine.network.interfaces` to what the path carries. Apply it with `--mode try` first.
    risk: Pods keep their old MTU until they are recreated.
  - kind: cure
    title: Lower the pod MTU
    platforms: [any]
    if: cni=canal|flannel|aws-vpc-cni|antrea|weave
    text: >-
      Set it where the CNI is installed from, and restart the CNI: `veth_mtu` for Canal (`calico.vethuMTU` on RKE2),
      `AWS_VPC_ENI_MTU` for the VPC CNI, `defaultMTU` for Antrea, `WEAVE_MTU` for Weave Net. Flannel follows the
      node's interface.
    risk: The CNI restarts on every node. Pods keep their old MTU until they are recreated.
  - kind: workaround
    title: Lower the interface's MTU now
    platforms: [any]
    unless: {any: [distro=talos, os=windows]}
    text: This changes only the running system. It refuses a value below 1280, which would turn IPv6 off.
    run_on: node
    command: |-
      cat /sys/class/net/{{node_interface}}/mtu > {{backup}}/mtu
      test {{path_mtu}} -ge 1280
      ip link set dev {{node_interface}} mtu {{path_mtu}}
    undo:
      text: Set the old MTU.
      command: |-
        ip link set dev {{node_interface}} mtu "$(cat {{backup}}/mtu)"
    risk: The link can drop briefly. It is lost at the next reboot, and pods with a larger MTU may still stall.
verify:
  run_on: node
  command: |-
    curl -ksS -m 5 --noproxy '*' 'https://{{target}}/livez'
  expect: Any HTTP answer, even 401 or 403.
verify_instead:
  - if: client=pod
    run_on: kubectl
    command: |-
      kubectl run api-check --rm -i --restart=Never --image=curlimages/curl \
        --overrides='{"apiVersion":"v1","spec":{"nodeName":"{{node}}"}}' \
        --command -- curl -ksS -m 5 'https://{{cluster_ip_port}}/livez'
    expect: >-
      A test pod, removed afterwards, gets an HTTP answer, even 401 or 403. Add `-n` to test a namespace that has
      network policies.
variables:
  - {name: path_mtu, means: "the largest packet that reaches the API server", find: "tracepath -n {{endpoint_ip}}"}
  - {name: pod_mtu, means: "the path's MTU less the tunnel's overhead", find: "tracepath -n {{endpoint_ip}}"}
  - {name: cilium_chart_version, means: "the installed version of Cilium's chart", find: "helm list -A --filter cilium"}
references:
  - https://docs.tigera.io/calico/latest/networking/configuring/mtu
  - https://www.rfc-editor.org/rfc/rfc2923
common: 1.5
wording: >-
  1400 1450 1500 9000 client curl handshake hangs hello icmp ipsec mss openstack ping pmtu pppoe retransmission site stalls tls
  vpn vswitch wireguard
errors: {handshake-timeout: 10, timeout: 0.2, reset: 0.3}
mentions: [mtu, fragment, jumbo]
ruled_out:
  - if: ping.large=answered
  - if: cluster-ip.from-node=ok
    unless: client=pod
confirmed:
  - if: [ping.large=lost, ping.small=answered, error=handshake-timeout|timeout]
likely:
  - if: [ping.large=lost, error=handshake-timeout|timeout|not-ready|broken]
    unless: ping.small=lost
  - if: [error=handshake-timeout, mtu.suspect]
hints:
  - if: endpoint.from-node=handshake-timeout
    times: 3
  - if: mtu.suspect
    times: 3
node_facts:
  ping.large:
    - lost: Large packets are lost.
    - answered: Large packets get through.
  mtu.suspect:
    - yes: The path has a tunnel or an unusual MTU.
healthy: [ping.large=answered]
signals:
  - id: says-tunnel-or-mtu
    keys: [mtu, wireguard, vpn, ipsec, tailscale, pppoe, jumbo]
    in: words
    unless: 'qdisc|<[A-Z]'
    sets: [mtu.suspect]
    matches:
      - 'The remote workers are on a WireGuard link.'
    ignores:
      - 'The first interface shows mtu 1500 qdisc fq_codel state UP.'
questions:
  - id: large-packets
    text: Do large packets get from the node to the control plane?
    why: The handshake is the first exchange that needs full-size packets.
    effort: 3
    commands:
      - run_on: node
        command: ping -c 3 -M do -s 1472 {{endpoint_ip}}
    options:
      - id: lost
        text: "No, although a plain `ping` is answered"
        sets: [ping.large=lost, ping.small=answered]
        usual: 0.02
        samples:
          - given: |
              kubernetes 192.168.40.10:6443 1d
              worker-3 NotReady <none> 1d v1.30.0
              dial tcp 10.96.0.1:443: i/o timeout
            output: |
              PING 192.168.40.10 (192.168.40.10) 1472(1500) bytes of data.

              --- 192.168.40.10 ping statistics ---
              3 packets transmitted, 0 received, 100% packet loss, time 2051ms
      - {id: answered, text: "Yes", sets: [ping.large=answered]}
    when_healthy: answered
examples:
  - expect: confirmed
    input: |
      root@w1:~# crictl logs 3f2a9c1e
      Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": net/http: TLS handshake timeout
      root@w1:~# ping -c 3 -M do -s 1472 10.12.0.10 | grep transmitted
      3 packets transmitted, 0 received, 100% packet loss, time 2041ms
      root@w1:~# ping -c 3 -M do -s 1300 10.12.0.10 | grep transmitted
      3 packets transmitted, 3 received, 0% packet loss, time 2003ms
  - expect: absent
    input: |
      $ kubectl -n kube-system logs calico-node-f2x8l -c install-cni
      Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.96.0.1:443: i/o timeout
      root@w1:~# ping -c 3 -M do -s 1472 10.12.0.10 | grep transmitted
      3 packets transmitted, 3 received, 0% packet loss, time 2003ms
interviews:
  # New workers reach the control plane through a tunnel that silently drops large packets. TCP connects and the TLS
  # handshake stalls, so curl times out.
  - symptom: 'net/http: TLS handshake timeout'
    answers: {error: handshake-timeout, caller: kubelet, rejected: kubelet, scope: new, changed: network, cluster-ip-reach: fails, proxy-rules: absent, proxy-pod: absent, proxy-log: unknown, endpoint-reach: timeout, large-packets: lost}
