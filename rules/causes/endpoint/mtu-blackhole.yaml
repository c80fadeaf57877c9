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
  - "net/http: TLS handshake timeout"
fixes:
  - kind: cure
    unless: distro=talos
    text: >-
      Find the largest packet that passes, then set that MTU in the node's permanent network configuration, or
      allow ICMP `fragmentation needed` and `packet too big` along the path. Lower `-s` until the ping is
      answered; over IPv4 the MTU is that size plus 28. The CNI's MTU must be lower still, by its tunnel's
      overhead.
    run_on: node
    command: |-
      ping -c 2 -M do -s 1472 {{endpoint_ip}}
    risk: >-
      Changing the MTU can briefly drop the link, and pods keep their old MTU until they are recreated.
  - kind: cure
    if: distro=talos
    text: >-
      Set the interface's `mtu` under `machine.network.interfaces` to what the path carries, and lower the
      CNI's MTU to match.
    risk: >-
      Pods keep their old MTU until they are recreated.
  - kind: cure
    if: [cni=calico, calico.install=operator]
    text: >-
      Set the pod MTU to the path's MTU less 50 for VXLAN, 20 for IP-in-IP or 60 for WireGuard, over IPv4.
    run_on: kubectl
    command: |-
      kubectl patch installation default --type merge -p '{"spec":{"calicoNetwork":{"mtu":<pod-mtu>}}}'
    risk: >-
      Calico restarts on every node, and pods keep their old MTU until they are recreated.
  - kind: cure
    if: cni=calico|canal
    unless: calico.install=operator
    text: >-
      Set `veth_mtu` in `calico-config` or `canal-config` to the path's MTU less the tunnel's overhead, then
      restart the CNI.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} rollout restart daemonset/{{cni_daemonset}}
    risk: >-
      Pods keep their old MTU until they are recreated.
  - kind: cure
    if: cni=cilium
    text: >-
      Set the Helm value `MTU` to the path's MTU and restart Cilium, which subtracts its own overhead.
    run_on: kubectl
    command: |-
      helm upgrade cilium cilium/cilium -n {{cni_namespace}} --version <installed-version> --reuse-values --set MTU=<path-mtu>
      kubectl -n {{cni_namespace}} rollout restart daemonset/{{cni_daemonset}}
    risk: >-
      Pods keep their old MTU until they are recreated.
  - kind: cure
    if: cni=flannel
    text: >-
      Flannel takes its MTU from the node's interface. After correcting that, restart Flannel.
    risk: >-
      Pods keep their old MTU until they are recreated.
  - kind: cure
    if: cni=aws-vpc-cni|antrea|weave
    text: >-
      Lower the pod MTU and restart the CNI. The setting is `AWS_VPC_ENI_MTU` for the VPC CNI, `defaultMTU`
      for Antrea and `WEAVE_MTU` for Weave Net.
    risk: >-
      Pods keep their old MTU until they are recreated.
  - kind: workaround
    unless: distro=talos
    text: >-
      Lower the interface's MTU on the running system.
    run_on: node
    command: |-
      ip link set dev {{node_interface}} mtu <path-mtu>
    risk: >-
      It is lost at the next reboot, and pods with a larger MTU may still stall.
verify:
  run_on: node
  command: |-
    curl -k -m 5 --noproxy '*' 'https://{{cluster_ip_port}}/livez'
  expect: >-
    An HTTP answer, even 401 or 403, shows that the handshake completes. If only pods failed, repeat it from a
    new pod.
references:
  - https://docs.tigera.io/calico/latest/networking/configuring/mtu
  - https://www.rfc-editor.org/rfc/rfc2923
common: 1.5
errors: {handshake-timeout: 10, timeout: 0.2, reset: 0.3}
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
