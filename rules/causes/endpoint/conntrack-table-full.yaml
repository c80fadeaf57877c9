format: 1
id: conntrack-table-full
layer: endpoint
title: The node's connection tracking table is full
explanation: >-
  The kernel keeps an entry for each connection, and drops the first packet of new ones once the table is
  full. Open connections go on working, so calls to the API server, DNS lookups and probes time out at random,
  mostly under load. One busy or leaking pod can fill the table for the whole node.
messages:
  - 'kernel: nf_conntrack: table full, dropping packet'
  - 'Conntrack table usage over 90%: 129870 out of 131072'
fixes:
  - kind: workaround
    title: Double the table
    platforms: [any]
    text: Raise the limit on this node now.
    run_on: node
    command: |-
      max=$(sysctl -n net.netfilter.nf_conntrack_max)
      echo "net.netfilter.nf_conntrack_max=$max" > {{backup}}/conntrack.conf
      sysctl -w net.netfilter.nf_conntrack_max=$((max * 2))
    undo:
      text: Put the old limit back.
      command: sysctl -p {{backup}}/conntrack.conf
    risk: Each entry takes about 300 bytes of memory. A reboot or a restart of kube-proxy can reset the limit.
  - kind: cure
    title: Raise the limit for good
    platforms: [any]
    text: >-
      Raise `conntrack.min` in kube-proxy's configuration (`--conntrack-min`), since kube-proxy sets the limit as it
      starts. Without kube-proxy, set `net.netfilter.nf_conntrack_max` in the node's sysctls. `conntrack -L` shows who
      holds the entries.
    risk: kube-proxy must restart on each node. A pod that leaks connections fills any table.
verify:
  run_on: node
  command: test "$((100 * $(sysctl -n net.netfilter.nf_conntrack_count) / $(sysctl -n net.netfilter.nf_conntrack_max)))" -lt 90
  expect: It succeeds, under load too.
verify_instead:
  - if: distro=talos
    run_on: kubectl
    command: |-
      count=$(talosctl -n {{node_ip}} read /proc/sys/net/netfilter/nf_conntrack_count)
      max=$(talosctl -n {{node_ip}} read /proc/sys/net/netfilter/nf_conntrack_max)
      test "$((100 * count / max))" -lt 90
    expect: It succeeds, under load too.
references:
  - https://github.com/kubernetes/kube-proxy/blob/master/config/v1alpha1/types.go
  - https://github.com/kubernetes/node-problem-detector/blob/master/config/plugin/network_problem.sh
common: 1
wording: >-
  buckets count dmesg dropping drops entries hashsize high insert latency limit max maxpercore netfilter packet peak probes random
  spike sporadic stress sysctl traffic
errors: {timeout: 0.3, dns: 0.1, broken: 0.3, not-ready: 0.1, dns-fails: 0.2, pods-unreachable: 0.2}
mentions: [conntrack]
ruled_out:
  # The table may have drained since the kernel complained.
  - if: conntrack.usage=low
    unless: conntrack-drops
  - if: os=windows
confirmed:
  - if: [conntrack-drops, error=timeout|dns|broken|not-ready|dns-fails|pods-unreachable]
    unless: conntrack.usage=low
  - if: [conntrack.usage=full, error=timeout|dns|broken|not-ready|dns-fails|pods-unreachable]
likely:
  - if: {any: [conntrack-drops, conntrack.usage=full]}
    unless: error=unauthorized|forbidden|account-missing|no-token|missing-name|unknown-authority|cert-expired|cert-not-yet-valid
hints:
  - if: intermittent
    times: 6
  - if: changed=time
    times: 5
  - if: scope=one
    times: 3
  - if: [scope=one, changed=time]
    times: 6
  - if: changed=install|reinstall
    times: 0.1
  - if: endpoint.from-node=timeout
    times: 10
node_facts:
  conntrack.usage:
    - full: The connection tracking table is full, or nearly.
    - low: The connection tracking table has room.
healthy: [conntrack.usage=low]
signals:
  - id: conntrack-drops
    from: [any]
    keys: ['conntrack: table full', ConntrackExceededKernel]
    pattern: 'table full|(Warning|reason"?:) "?ConntrackExceededKernel'
    unless: 'grep |regexp|pattern'
    says: The kernel drops packets because its connection tracking table is full.
    symptom: broken
    matches:
      - 'Mar 04 10:15:02 node-b kernel: nf_conntrack: table full, dropping packet'
      - '[81234.118204] nf_conntrack: nf_conntrack: table full, dropping packet'
    ignores:
      - 'I0304 10:15:02.118204     812 conntrack.go:60] "Setting nf_conntrack_max" nfConntrackMax=131072'
      - '"pattern": "nf_conntrack: table full.*"'
  - id: conntrack-detector-warns
    from: [any]
    keys: ['Conntrack table usage over 90%']
    pattern: '\d out of \d'
    suggests: true
    sets: [conntrack.usage=full]
    symptom: broken
    matches: ['Warning  ConntrackFull  2m  network-custom-plugin-monitor  Conntrack table usage over 90%: 129870 out of 131072']
    ignores: ['Conntrack table usage: 812 out of 131072']
  - id: conntrack-used-up
    from: [any]
    keys: [conntrack-used=]
    pattern: 'conntrack-used=(9[5-9]|\d{3})%'
    sets: [conntrack.usage=full]
    matches: ['conntrack-used=100%']
    ignores: ['conntrack-used=9%']
  - id: conntrack-has-room
    from: [any]
    keys: [conntrack-used=]
    pattern: 'conntrack-used=([1-8]?\d|9[0-4])%'
    sets: [conntrack.usage=low]
    matches: ['conntrack-used=3%']
    ignores: ['conntrack-used=100%']
  - id: conntrack-said-full
    keys: [conntrack]
    in: sentences
    pattern: 'conntrack (table |entries |count |limit )?((is|was|gets?|got|are|were|keeps|being) )?(full|fill(s|ed|ing) up|exhaust|overflow|maxed)|conntrack ?表(已|被打|爆)?满'
    unless: '\b(not|no|never|if|whether)\b'
    sets: [conntrack.usage=full]
    symptom: broken
    matches: ['The conntrack table fills up on the ingress nodes.']
    ignores: ['The conntrack table is not full.']
questions:
  - id: conntrack-usage
    text: How full is the node's connection tracking table while it fails?
    why: A full table drops new connections and spares open ones.
    effort: 3
    if: error=timeout|dns|broken|dns-fails|pods-unreachable
    commands:
      - run_on: node
        command: echo "conntrack-used=$((100 * $(sysctl -n net.netfilter.nf_conntrack_count) / $(sysctl -n net.netfilter.nf_conntrack_max)))%"
    options:
      - id: full
        text: 95 % or more
        sets: [conntrack.usage=full]
        usual: 0.02
        samples: [{given: 'dial tcp 10.96.0.1:443: i/o timeout', output: conntrack-used=100%}]
      - id: low
        text: Less
        sets: [conntrack.usage=low]
        samples: [{given: 'dial tcp 10.96.0.1:443: i/o timeout', output: conntrack-used=3%}]
    when_healthy: low
examples:
  - expect: confirmed
    input: |
      root@w1:~# dmesg | tail -n 1
      [81234.118204] nf_conntrack: nf_conntrack: table full, dropping packet
  - expect: absent
    input: |
      root@w1:~# crictl logs 3f2a9c1e
      Failed to create SubnetManager: error retrieving pod spec for 'kube-flannel/kube-flannel-ds-n3y7e': Get "https://10.96.0.1:443/api/v1/namespaces/kube-flannel/pods/kube-flannel-ds-n3y7e": dial tcp 10.96.0.1:443: i/o timeout
      root@w1:~# sh check.sh
      conntrack-used=2%
interviews:
  # A pod on one worker leaks connections until the table is full.
  - symptom: The node is NotReady.
    answers: {symptom: not-ready, error: timeout, caller: kubelet, rejected: kubelet, scope: one, changed: time, distribution: kubeadm, cluster-ip-reach: fails, endpoint-reach: timeout, conntrack-usage: full}
