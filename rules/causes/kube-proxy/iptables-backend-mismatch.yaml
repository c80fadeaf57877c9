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
  - 'iptables v1.8.4 (nf_tables): table `nat'' is incompatible, use ''nft'' tool.'
fixes:
  - kind: cure
    title: Use one back end
    platforms: [any]
    text: >-
      Make the CNI, the firewall and any scripts use the back end whose `mangle` table holds the kubelet's chain
      `KUBE-KUBELET-CANARY`. Then drain and reboot the node to clear the other's rules.
    risk: The reboot interrupts the node's pods, and saved firewall rules must load under that back end.
  - kind: cure
    title: Make Felix follow the host
    platforms: [any]
    if: cni=calico|canal
    unless: distro=talos
    text: >-
      Set this node's Felix to the kubelet's back end: `NFT` if `iptables --version` there says `nf_tables`, otherwise
      `Legacy`. Then drain and reboot the node. `FELIX_IPTABLESBACKEND` on the DaemonSet outranks this.
    run_on: kubectl
    command: |-
      kubectl create -f - <<EOF
      apiVersion: crd.projectcalico.org/v1
      kind: FelixConfiguration
      metadata: {name: "node.{{node}}", labels: {cni-doctor: iptables}}
      spec: {iptablesBackend: "{{felix_backend}}"}
      EOF
    undo:
      text: Delete it, if this command made it, and reboot the node.
      command: |-
        kubectl delete felixconfigurations.crd.projectcalico.org -l cni-doctor=iptables --field-selector metadata.name=node.{{node}}
    risk: >-
      Felix restarts on this node, and the wrong value breaks its pods' traffic. If the node has its own
      FelixConfiguration, the command stops; edit that.
  - kind: cure
    title: Make Weave follow the host
    platforms: [any]
    if: cni=weave
    text: >-
      Set `IPTABLES_BACKEND` on both of Weave's containers to the kubelet's back end, `nft` or `legacy`. Then drain
      and reboot the node.
    risk: Weave restarts on every node, so they must all use that back end.
  - kind: cure
    title: Set the CNI to nft
    platforms: [talos]
    text: Talos uses nft and cannot be switched. Set the CNI to the nft back end and reboot the node.
    risk: The reboot interrupts the node's pods.
verify:
  run_on: node
  command: |-
    if iptables-legacy-save | grep -q '^-A' && iptables-nft-save | grep -q '^-A'; then echo 'Both hold rules.'; exit 1; fi
    curl -ksS -m 5 --noproxy '*' https://{{cluster_ip_port}}/livez
  expect: At most one back end holds rules, and the ClusterIP gives any HTTP answer.
variables:
  - {name: felix_backend, means: "the failing node's back end, NFT for nf_tables and otherwise Legacy", find: "iptables --version"}
references:
  - https://github.com/kubernetes-sigs/iptables-wrappers
  - https://kubernetes.io/docs/reference/networking/virtual-ips/
common: 2.5
reported: 4
wording: >-
  alternatives auto backend bundled buster centos chain detect docker drop duplicate empty felix forward host incompatible k3s
  mixed mode nftables prefer present raspbian rules save switch tool ubuntu unreachable update upgrade version warning weave
  wrapper
errors: {timeout: 1, no-route: 0.7, refused: 0.3, pods-unreachable: 0.2}
mentions: [nf_tables, iptables-nft, iptables-legacy, legacy, rocky, rhel 9, alma, oracle linux, debian 11, bullseye]
ruled_out:
  - if: iptables.mixed=no
  - if: target=address|name|loopback
confirmed:
  - if: [iptables.mixed, error=timeout|no-route|refused, {any: [endpoint.from-node=ok, cluster-ip.from-node=ok]}]
likely:
  - if: [iptables.mixed, error=timeout|no-route|refused|broken|dns-fails|not-ready]
    times: 25
  - {if: says-iptables-back-ends-clash, times: 40}
hints:
  - {if: [iptables.mixed, pod.forward-dropped], times: 4}
  - {if: iptables-legacy-has-no-table, times: 15}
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
node_facts:
  iptables.legacy-rules:
    - yes: The legacy iptables back end holds rules.
    - no: The legacy iptables back end holds no rules.
  iptables.nft-rules:
    - yes: The nft back end of iptables holds rules.
    - no: The nft back end of iptables holds no rules.
  iptables.new-default:
    - yes: The system is one whose iptables defaults to nft while older components write legacy rules.
lasting: [iptables.new-default]
signals:
  - id: iptables-legacy-has-no-table
    from: [any]
    keys: [initialize iptables table]
    pattern: '\(legacy\).*Table does not exist'
    says: A program runs legacy iptables, for which the kernel has no table.
    symptom: broken
    matches: ["iptables v1.8.4 (legacy): can't initialize iptables table `nat': Table does not exist (do you need to insmod?)"]
    ignores: ["iptables v1.8.4 (legacy): can't initialize iptables table `nat': Permission denied (you must be root)"]
  - id: says-os-with-nftables-default
    from: [any]
    keys: [raspbian, buster, debian 10, centos 8, rhel 8, centos8, rhel8]
    in: context
    unless: '"(centos|rhel)8":|^(centos|rhel)8:$'
    sets: [iptables.new-default]
    matches:
      - 'PRETTY_NAME="Debian GNU/Linux 10 (buster)"'
    ignores:
      - '"centos8": {'
  - id: says-iptables-mixed
    keys: [legacy]
    in: words
    pattern: 'legacy[^.]{0,60}nft|nft[^.]{0,60}legacy'
    sets: [iptables.mixed]
    matches:
      - 'The host has rules in both the legacy and the nft tables.'
    ignores:
      - 'We still have a legacy application on this node.'
  - id: iptables-legacy-tables-present
    from: [any]
    keys: [iptables-legacy tables present]
    sets: [iptables.mixed]
    matches:
      - '# Warning: iptables-legacy tables present, use iptables-legacy-save to see them'
    ignores:
      - '# Generated by iptables-save v1.8.9 (nf_tables) on Sun Mar  2 08:00:09 2025'
  - id: iptables-table-incompatible
    from: [any]
    keys: [is incompatible]
    in: context
    pattern: 'use ''nft'' tool|table .* is incompatible'
    sets: [iptables.mixed]
    symptom: broken
    matches:
      - 'iptables v1.8.4 (nf_tables): table `nat'' is incompatible, use ''nft'' tool.'
      - '# Table `filter'' is incompatible, use ''nft'' tool.'
    ignores:
      - 'Mar 02 08:00:02 worker-1 kubelet[900]: E0302 08:00:02.418230     900 kubelet.go:1511] "Failed to start ContainerManager" err="Topolgy manager single-numa-node policy is incompatible with CPUManager align-by-socket policy option"'
  - id: says-iptables-back-ends-clash
    keys: [legacy]
    in: words
    pattern: '\bmix\w* [^.]{0,30}((tables|nft).{0,9}legacy|legacy.{0,9}(tables|nft))|(legacy|nft\w*)\W+(while|but|whereas) [^.]{0,30}us\w+ \S*(nft|legacy)'
    unless: '\b(if|whether|unless)\b'
    says: Programs on the node are said to use different iptables back ends.
    symptom: broken
    matches:
      - 'The agent mixes iptables-legacy and iptables-nft rules.'
      - 'Flannel uses iptables-legacy while the host uses nftables.'
    ignores:
      - 'I tried both iptables-legacy and iptables-nft.'
      - 'We run a mix of legacy and new applications on the cluster.'
questions:
  - id: iptables-backends
    text: Do both back ends of iptables hold rules on the node?
    why: Rules in one back end do not see those in the other. Compare with `iptables-nft-save`.
    effort: 3
    unless: {any: [target=address|name|loopback, os=windows]}
    commands:
      - run_on: node
        command: iptables-legacy-save | grep -c '^-A'
    options:
      - id: mixed
        text: "Yes, both legacy and nft"
        sets: [iptables.mixed]
        usual: 0.02
        samples:
          - given: |
              dial tcp 10.96.0.1:443: i/o timeout
              root@failing-node:~# iptables-nft-save | grep -c '^-A'
              112
            output: |
              47
      - {id: one, text: "No, only one", sets: [iptables.mixed=no]}
    when_healthy: one
examples:
  - expect: confirmed
    input: |
      root@w1:~# crictl logs 3f2a9c1e
      Failed to initialize Calico datastore error=Get "https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": dial tcp 10.96.0.1:443: i/o timeout
      root@w1:~# iptables -t nat -S KUBE-SERVICES
      # Warning: iptables-legacy tables present, use iptables-legacy to see them
      iptables: No chain/target/match by that name.
      root@w1:~# curl -k -m 5 https://10.96.0.1:443/livez
      ok
  - expect: absent
    input: |
      $ kubectl -n kube-system logs calico-node-f2x8l -c install-cni
      Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.96.0.1:443: i/o timeout
      root@w1:~# iptables-legacy-save
      root@w1:~# iptables-nft -t nat -S KUBE-SERVICES | grep default/kubernetes
      -A KUBE-SERVICES -d 10.96.0.1/32 -p tcp -m comment --comment "default/kubernetes:https cluster IP" -m tcp --dport 443 -j KUBE-SVC-NPX46M4PTMTKRN6Y
interviews:
  # After an OS upgrade the host tools write nft rules while kube-proxy writes legacy ones. The two rule sets conflict,
  # and the host's iptables-save shows no service rule.
  - symptom: 'dial tcp 10.96.0.1:443: i/o timeout'
    answers: {error: timeout, caller: cni, rejected: cni, scope: one, changed: upgrade, cluster-ip-reach: fails, proxy-rules: absent, iptables-backends: mixed}
