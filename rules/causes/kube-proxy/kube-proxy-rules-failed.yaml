format: 1
id: kube-proxy-rules-failed
layer: kube-proxy
title: kube-proxy's rules could not be written or were removed
explanation: >-
  kube-proxy knows the Services, but the kernel does not hold its rules. A kernel module is missing, the
  iptables tools do not suit the kernel, or another program flushed the tables. One rejected rule fails a
  whole batch, so all Services can be affected. The pod often stays `Running`, and only its log shows the
  fault.
messages:
  - '"Failed to execute iptables-restore" err="exit status 2: iptables-restore v1.8.9 (legacy): Couldn''t load match `comment'':No such file or directory"'
  - 'can''t use the IPVS proxier: no such file or directory'
  - '"Error running ProxyServer" err="iptables is not available on this host"'
  - 'I0115 06:00:44.120840       1 proxier.go:810] "Sync failed" retryingTime="30s"'
fixes:
  - kind: cure
    title: Load the missing module
    platforms: [any]
    unless: {any: [distro=talos, os=windows, proxy.log=clean]}
    text: >-
      If kube-proxy's log names a kernel module, load it now and at boot, then restart kube-proxy. IPVS mode needs
      `ip_vs`, a scheduler such as `ip_vs_rr`, and `nf_conntrack`.
    run_on: node
    command: |-
      modprobe {{kernel_module}}
      echo {{kernel_module}} > /etc/modules-load.d/cni-doctor-{{kernel_module}}.conf
    undo:
      text: Stop loading it at boot.
      command: |-
        rm /etc/modules-load.d/cni-doctor-{{kernel_module}}.conf
    risk: If it is not found, the node needs the kernel's extra modules, or a reboot into the installed kernel.
  - kind: cure
    title: Remove what breaks the rules
    platforms: [any]
    text: >-
      If the log shows an unknown option or an incompatible table, update the kernel and kube-proxy to current patch
      releases. If a firewall service or script flushes all tables, limit it to its own chains.
    risk: A kernel update needs a reboot, and a firewall change can lock you out.
  - kind: cure
    title: Add the module in Talos
    platforms: [talos]
    text: Add it under `machine.kernel.modules`, or set `mode` in `cluster.proxy` or `KubeProxyConfig` to one that the kernel supports.
    risk: A change of mode affects every node, and needs a reboot to clear the old rules.
  - kind: cure
    title: Use k3s's own iptables
    platforms: [k3s]
    text: >-
      If the host's iptables is at fault, set `prefer-bundled-bin: true` in `/etc/rancher/k3s/config.yaml` and restart
      k3s.
    risk: k3s then prefers all of its bundled tools to the host's.
  - kind: workaround
    title: Restart kube-proxy
    platforms: [kubeadm, kubespray, eks, k0s, talos, kamaji]
    text: If the rules were flushed, restart kube-proxy so that it writes them all again.
    run_on: kubectl
    command: |-
      kubectl -n kube-system delete pod -l k8s-app=kube-proxy --field-selector spec.nodeName={{node}}
    risk: They last only until the next flush.
    tried: true
  - kind: workaround
    title: Restart what runs kube-proxy
    platforms: [k3s, microk8s]
    text: If the rules were flushed, a restart writes them all again.
    run_on: node
    command: |-
      systemctl is-active {{node_unit}}
      systemctl restart {{node_unit}}
    risk: They last only until the next flush. The node's kubelet and any control plane on it restart too.
  - kind: workaround
    title: Restart kube-proxy's container
    platforms: [rke1, rke2, gke, aks, kops]
    text: >-
      If the rules were flushed, restart the container `kube-proxy` on the node: `docker restart` on RKE1, elsewhere
      `crictl stop`, after which the kubelet starts it.
    risk: They last only until the next flush.
verify:
  run_on: node
  command: |-
    curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10256/healthz
    curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10249/metrics | grep '^kubeproxy_sync_proxy_rules_last_timestamp_seconds.* [1-9]'
    curl -ksS -m 5 --noproxy '*' https://{{cluster_ip_port}}/livez
  expect: kube-proxy is healthy on its default ports and has synced, and the ClusterIP gives any HTTP answer.
variables:
  - {name: kernel_module, means: "the module that kube-proxy's log lacks, such as xt_comment for the match comment"}
references:
  - https://kubernetes.io/docs/reference/networking/virtual-ips/
  - https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
common: 3.5
reported: 4
wording: >-
  argument canary chain comment couldn ensure execute exit extension firewalld flushed invalid ipset ipvs kernel line load lock
  mark match module nat nftables option proxier recent reload revision statistic status supported sync table target unknown
errors: {timeout: 1, refused: 0.3, no-route: 0.5}
mentions: [iptables-restore, xtables, iptables rules]
ruled_out:
  - if: proxy.pod=absent|not-started
  - if: proxy.rules=present
    unless: proxy.log=rules-failed
  - if: cluster-ip.from-node=ok
  - if: target=address|name|loopback
confirmed:
  - if: proxy.log=rules-failed
    unless: iptables.mixed
  - if: [proxy.rules=absent, proxy.log=clean, iptables.mixed=no, error=timeout|refused|no-route]
likely:
  - if: proxy.log=rules-failed
  - if: [proxy.rules=absent, proxy.log=clean, error=timeout|refused|no-route|not-ready]
  - if: [iptables.flushed, error=timeout|refused|no-route|not-ready]
    unless: proxy.rules=present
hints:
  - {if: says-services-unreachable, times: 3}
  - if: proxy.rules=absent
    times: 4
  - if: proxy.log=clean
    unless: proxy.rules=absent
    times: 0.3
  - if: scope=one|new
    times: 1.5
node_facts:
  iptables.flushed:
    - yes: The node's rules were flushed.
signals:
  - id: says-iptables-flushed
    keys: [flush, iptables -F, firewalld, nftables]
    in: words
    pattern: 'flush|iptables (-t nat )?-F|(reload|restart)\w* (of )?(firewalld|nftables)|firewall-cmd --reload'
    unless: 'flush\w* (the |our |my )?(dns|arp|cache)|\btried\b[^.]*(flush|iptables)'
    sets: [iptables.flushed]
    matches:
      - 'We flushed the iptables rules on this node.'
    ignores:
      - 'We use firewalld on all of the nodes.'
      - 'We flushed the DNS cache on this node.'
  - id: kube-proxy-rules-not-written
    from: [kube-proxy, kubelet, cni-agent, cni-helper]
    keys:
      - Failed to execute iptables-restore
      - Failed to ensure chain
      - nftables sync failed
      - Failed to sync endpoint for service
      - Failed to add IPVS service
      - Failed to create ipset
      - Failed to make sure ip set
      - Error creating ipset
      - can't use the IPVS proxier
      - iptables is not available on this host
      - Failed to ensure that filter chain
      - Failed to ensure that nat chain
    sets: [proxy.log=rules-failed]
    symptom: broken
    matches:
      - 'E0302 08:00:09.412873       1 proxier.go:1564] "Failed to execute iptables-restore" err="exit status 1"'
      - 'E0302 08:00:09.412873       1 proxier.go:874] Failed to ensure that filter chain KUBE-SERVICES exists: error creating chain "KUBE-SERVICES": exit status 4: Another app is currently holding the xtables lock.'
      - 'E0302 08:00:09.412873       1 server.go:135] "Error running ProxyServer" err="can''t use the IPVS proxier: error getting ipset version, error: executable file not found in $PATH"'
    ignores:
      - 'I0302 08:00:09.412873       1 proxier.go:1494] "Reloading service iptables data" numServices=4 numEndpoints=7 numFilterChains=6 numFilterRules=4 numNATChains=8 numNATRules=21'
  - id: kube-proxy-sync-failed
    from: [kube-proxy]
    keys: [Sync failed]
    in: context
    client: kube-proxy
    sets: [proxy.log=rules-failed]
    symptom: broken
    matches:
      - 'I0302 08:00:09.412873       1 proxier.go:858] "Sync failed" retryingTime="30s"'
    ignores:
      - 'I0302 08:00:09.412873       1 proxier.go:822] "SyncProxyRules complete" elapsed="41.2ms"'
  - id: kube-proxy-backend-unusable
    from: [kube-proxy]
    keys: [unable to create proxier]
    pattern: 'iptables|ipvs|nft|ipset|module'
    sets: [proxy.log=rules-failed]
    symptom: broken
    matches:
      - 'E0302 08:00:09.412873       1 server.go:558] "Error running ProxyServer" err="unable to create proxier: unable to create ipv4 proxier: could not find nftables binary: exec: \"nft\": executable file not found in $PATH"'
    ignores:
      - 'E0302 08:00:09.412873       1 server.go:558] "Error running ProxyServer" err="unable to create proxier: unable to create ipv4 proxier: can''t set sysctl net/ipv4/conf/all/route_localnet to 1: open /proc/sys/net/ipv4/conf/all/route_localnet: read-only file system"'
  - id: iptables-kernel-support-missing
    from: [kube-proxy, kubelet, system]
    keys:
      - can't initialize iptables table
      - Couldn't load match
      - Couldn't load target
      - RULE_APPEND failed
      - revision 0 not supported
    unless: 'AWS-|cali-|CILIUM|FLANNEL|WEAVE|CNI-|KUBE-ROUTER|felix/|networkutils/'
    sets: [proxy.log=rules-failed]
    symptom: broken
    matches:
      - 'iptables v1.8.4 (legacy): Couldn''t load match `comment'':No such file or directory'
      - 'Warning: Extension REJECT revision 0 not supported, missing kernel module?'
      - 'iptables v1.8.8 (nf_tables):  RULE_APPEND failed (No such file or directory): rule in chain KUBE-SERVICES'
    ignores:
      - 'iptables: No chain/target/match by that name.'
  - id: firewall-rules-flushed
    from: [system]
    keys: [Flushing firewall rules]
    suggests: true
    sets: [iptables.flushed]
    matches:
      - 'Mar 10 14:30:07 worker-1 iptables.init[4410]: iptables: Flushing firewall rules: [  OK  ]'
    ignores:
      - 'Mar 10 14:30:08 worker-1 iptables.init[4432]: iptables: Applying firewall rules: [  OK  ]'
  - id: says-no-service-rules
    keys: [kube-proxy, ipvsadm]
    in: words
    pattern: 'kube-proxy (\w+ )?(not|\w+n.t|fail\w* to) (creat|writ|add|sync|updat|generat)\w* (\w+ ){0,3}(rules|iptables|ipvs)|ipvsadm[ \w-]{0,9} (is empty|shows nothing)'
    unless: '\b(if|whether|unless)\b'
    sets: [proxy.rules=absent]
    symptom: broken
    matches:
      - 'kube-proxy does not create any iptables rules.'
      - 'ipvsadm -Ln is empty.'
    ignores:
      - 'kube-proxy creates the iptables rules.'
  - id: says-only-service-address-fails
    keys: [cluster, service, svc]
    in: words
    pattern: '(cluster|service|svc) ?ips? ((is|are|does|do) ?(not|n.t) (reachable|accessible|work)|(is |are )?unreachable|不通|无法访问)|无法访问 ?(service|svc|cluster ?ip)'
    unless: 'ping'
    sets: [says-services-unreachable]
    symptom: broken
    matches:
      - 'The ClusterIP is not reachable, but the pod IP works.'
      - 'service ip 不通，pod ip 可以访问'
    ignores:
      - 'The ClusterIP is reachable.'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs kube-proxy-s6d4n
      "Failed to execute iptables-restore" err="exit status 2: iptables-restore v1.8.9 (legacy): Couldn't load match `comment':No such file or directory"
      I0115 06:00:44.120840       1 proxier.go:810] "Sync failed" retryingTime="30s"
  - expect: absent
    input: |
      $ kubectl -n kube-system logs kube-proxy-s6d4n
      I0115 06:00:02.946796       1 server_linux.go:122] "No iptables support for family" ipFamily="IPv6"
      I0115 06:00:19.244524       1 shared_informer.go:320] Caches are synced for service config
interviews:
  # worker-3 booted a kernel that lacks a netfilter module. kube-proxy stays Running and every iptables-restore fails.
  - symptom: 'dial tcp 10.96.0.1:443: i/o timeout'
    answers: {error: timeout, caller: cni, rejected: cni, scope: one, changed: reboot, cluster-ip-reach: fails, proxy-rules: absent, proxy-log: rules-failed}
