format: 1
id: iptables-backend-mismatch
layer: kube-proxy
title: The node mixes the legacy and nft back ends of iptables
explanation: >-
  iptables has two back ends, legacy and nft, and the kernel applies the rules of both. Each tool sees only
  its own, so a drop or NAT rule in one can defeat kube-proxy's rules in the other. This happens when the
  host, kube-proxy and the CNI choose differently, often after an operating system upgrade. `iptables-save`
  shows only one half, so the rules look correct or look absent.
messages:
  - "Warning: iptables-legacy tables present, use iptables-legacy to see them"
  - "is incompatible, use 'nft' tool"
fixes:
  - kind: cure
    unless: distro=talos
    text: >-
      Use one back end for the host, kube-proxy and the CNI, normally nft on a current system. Drain the node,
      switch the host's tools (shown for Debian and Ubuntu), and reboot to clear the other back end's rules.
    run_on: node
    command: |-
      update-alternatives --set iptables /usr/sbin/iptables-nft
      update-alternatives --set ip6tables /usr/sbin/ip6tables-nft
    risk: >-
      The reboot interrupts the node's pods, and saved firewall rules must load under the chosen back end.
  - kind: cure
    if: distro=talos
    text: >-
      Talos uses nft, and the host cannot be switched. Set the CNI to the nft back end and reboot the node.
    risk: >-
      The reboot interrupts the node's pods.
  - kind: cure
    if: cni=calico|canal
    text: >-
      Tell Felix to use the host's back end, `NFT` or `Legacy`, then reboot the node. A
      `FELIX_IPTABLESBACKEND` variable on the DaemonSet overrides this setting.
    run_on: kubectl
    command: |-
      kubectl patch felixconfiguration default --type merge -p '{"spec":{"iptablesBackend":"NFT"}}'
    risk: >-
      This applies to every node, so they must all use that back end.
  - kind: cure
    if: cni=weave
    text: >-
      On a host that uses nft, set `IPTABLES_BACKEND` for Weave Net and reboot the node.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} set env daemonset/{{cni_daemonset}} -c weave IPTABLES_BACKEND=nft
    risk: >-
      The CNI restarts on every node in turn, and a wrong value breaks the nodes that work now.
verify:
  run_on: node
  command: |-
    iptables-legacy-save | grep -c KUBE-
    iptables-nft-save | grep -c KUBE-
    curl -k -m 5 --noproxy '*' 'https://{{cluster_ip_port}}/livez'
  expect: >-
    Only one count is above 0, and `curl` gets an HTTP answer.
references:
  - https://github.com/kubernetes-sigs/iptables-wrappers
  - https://kubernetes.io/docs/reference/networking/virtual-ips/
common: 1.5
errors: {timeout: 1, no-route: 0.7, refused: 0.3}
ruled_out:
  - if: iptables.mixed=no
  - if: target=address|name|loopback
confirmed:
  - if: [iptables.mixed, error=timeout|no-route|refused, {any: [endpoint.from-node=ok, cluster-ip.from-node=ok]}]
likely:
  - if: [iptables.mixed, error=timeout|no-route|refused|broken|not-ready]
    times: 25
  - if: [iptables.legacy-rules, iptables.nft-rules, error=timeout|no-route|refused|broken|not-ready]
    times: 25
hints:
  - if: scope=one
    times: 2
  - if: changed=install
    times: 0.6
  - if: iptables.new-default
    times: 8
  - if: [iptables.legacy-rules, iptables.nft-rules=no]
    times: 3
  - if: [iptables.legacy-rules=no, iptables.nft-rules]
    times: 0.2
  - if: client=pod
    times: 2
  - if: endpoint.from-node=timeout|refused|no-route
    times: 0.05
  - if: changed=upgrade
    times: 4
explains: [kube-proxy-rules-failed, pod-network-broken]
