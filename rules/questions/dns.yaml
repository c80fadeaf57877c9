# What the causes of failing DNS share.
format: 1
cluster_facts:
  coredns.state:
    - loop: CoreDNS has found a forwarding loop.
    - bad-config: CoreDNS rejects its Corefile.
    - stopped: The DNS Service has no ready pod.
    - no-upstream: CoreDNS gets no answer from its upstream resolvers.
    - waiting: CoreDNS waits for its node, its network or the API server.
    - clean: CoreDNS is ready, and logs no error.
  coredns.pod:
    - crashing: A pod of the cluster's DNS keeps crashing.
    - unready: A pod of the cluster's DNS is not ready.
    - ready: A pod of the cluster's DNS is ready.
  dns.names:
    - none: The cluster's own names do not resolve.
    - only-inside: The cluster's own names resolve.
signals:
  - id: coredns-row-crashing
    from: [any]
    keys: [coredns-, kube-dns-, dns-default-]
    in: context
    pattern: '(coredns|kube-dns|dns-default)-\S+ \d/\d (CrashLoopBackOff|Error|OOMKilled|RunContainerError)\b'
    unless: autoscaler
    sets: [coredns.pod=crashing]
    matches:
      - 'kube-system   coredns-7c65d6cfc9-8hx4t   0/1   CrashLoopBackOff   7 (1m ago)   12m'
    ignores:
      - 'kube-system   coredns-7c65d6cfc9-8hx4t   1/1   Running   0   12m'
  - id: coredns-row-unready
    from: [any]
    keys: [coredns-, kube-dns-, dns-default-]
    in: context
    pattern: '(coredns|kube-dns|dns-default)-\S+ 0/\d (Running|Pending)\b'
    unless: autoscaler
    sets: [coredns.pod=unready]
    matches:
      - 'coredns-7c65d6cfc9-8hx4t   0/1   Running   0   12m'
    ignores:
      - 'coredns-7c65d6cfc9-8hx4t   1/1   Running   0   12m'
  - id: coredns-row-ready
    from: [any]
    keys: [coredns-, kube-dns-, dns-default-]
    in: context
    pattern: '(coredns|kube-dns|dns-default)-\S+ (1/1|2/2|3/3|4/4) Running\b'
    unless: autoscaler
    sets: [coredns.pod=ready]
    matches:
      - 'coredns-7c65d6cfc9-8hx4t   1/1   Running   0   12m'
    ignores:
      - 'coredns-7c65d6cfc9-8hx4t   0/1   Running   0   12m'
  - id: says-coredns-crashes
    keys: [coredns, core-dns, core dns]
    in: words
    pattern: 'core.?dns\b[^.]{0,40}(crash|keeps? restarting|(一直|不断|反复)重启)'
    unless: '(not|n''t|no longer|never) crash'
    sets: [coredns.pod=crashing]
    matches:
      - 'The coredns pods are in CrashLoopBackOff.'
    ignores:
      - 'The coredns pods do not crash.'
  - id: dns-cluster-name-fails
    from: [any]
    keys: ["resolve 'kubernetes", "find kubernetes.default", "resolve host: kubernetes", "bad address 'kubernetes"]
    unless: 'kubernetes\.(io|docker)|No answer|NXDOMAIN'
    sets: [dns.names=none]
    matches:
      - "nslookup: can't resolve 'kubernetes.default'"
      - 'curl: (6) Could not resolve host: kubernetes.default.svc'
    ignores:
      - 'curl: (6) Could not resolve host: kubernetes.io'
  # A failed lookup of the API server's own name is an error of that call.
  - id: dns-service-silent
    from: [any]
    keys: ['.0.10:53: ', '10.233.0.3:53: ', '10.152.183.10:53: ', '.25.10:53: ', '.20.10:53: ']
    pattern: 'lookup \S+ on (10\.(96|43|100|32)\.0\.10|169\.254\.2[05]\.10|172\.(20|30)\.0\.10|10\.233\.0\.3|10\.152\.183\.10):53: (read|write|dial) '
    unless: '/apis?\b|/version|:6443|lookup (api|kubernetes)'
    sets: [dns.names=none]
    symptom: dns-fails
    settles: true
    matches:
      - 'dial tcp: lookup db.shop.svc.cluster.local on 10.96.0.10:53: read udp 10.244.1.5:41822->10.96.0.10:53: i/o timeout'
    ignores:
      - 'dial tcp: lookup db.shop.svc.cluster.local on 10.96.0.10:53: no such host'
  - id: says-dns-fails-in-chinese
    keys: [解析]
    in: words
    pattern: '(pod|容器|集群内|coredns).{0,30}((无法|不能)解析|解析(失败|不了|超时))'
    symptom: dns-fails
    matches: ['pod 内无法解析域名']
    ignores: ['pod 内域名解析正常']
  - id: dns-cluster-name-resolves
    from: [any]
    keys: ['Name: kubernetes.default', cluster.local has address]
    pattern: '^Name:\s*kubernetes\.default\.svc\.|kubernetes\.default\.svc\.\S+ has address'
    sets: [dns.names=only-inside]
    matches:
      - 'Name:   kubernetes.default.svc.cluster.local'
    ignores:
      - "** server can't find kubernetes.default.svc.cluster.local: SERVFAIL"
  - id: says-only-outside-names-fail
    keys: [external, outside, internet, public, 外网, 外部]
    in: words
    pattern: '(can.?t|cannot|can not|unable to|not able to|fails? to|not) resolve (\w+ ){0,2}(external|outside|internet|public)|(external|outside|internet|public) (dns|names?|domains?|hosts?|hostnames?) (\w+ ){0,2}(fail|not work|n.t work|not resolv|n.t resolv)|resolve (\w+ ){1,3}but not (external|outside|internet|public)|(无法|不能)解析(外网|外部)'
    unless: 'neither|\bnor\b|\bboth\b|(internal|cluster|service)\w* (and|or) |(and|or) (internal|cluster|service)'
    sets: [dns.names=only-inside]
    symptom: dns-fails
    matches:
      - 'Pods cannot resolve external names.'
      - 'Pods resolve our services but not external names.'
      - 'pod 无法解析外网域名'
    ignores:
      - 'Pods cannot resolve external or internal names.'
questions:
  - id: coredns
    text: What do CoreDNS's pods and their log show?
    why: CoreDNS names most of its own faults. If it is well, the queries do not reach it.
    effort: 1.5
    if: {any: [error=dns-fails, [error=broken, {any: [coredns.pod=crashing|unready, dns.names=none]}]]}
    commands:
      - if: distro=openshift
        run_on: kubectl
        command: |-
          kubectl -n openshift-dns get pods -o wide
          kubectl -n openshift-dns logs -l dns.operator.openshift.io/daemonset-dns=default -c dns --tail=20
      - run_on: kubectl
        command: |-
          kubectl -n kube-system get deployments,pods -l k8s-app=kube-dns
          kubectl -n kube-system logs -l k8s-app=kube-dns --all-containers --ignore-errors --tail=20
    options:
      - id: loop
        text: "`plugin/loop`, and a loop that it detected"
        sets: [coredns.state=loop]
        usual: 0.02
        samples:
          - given: DNS does not work in pods.
            output: |
              [FATAL] plugin/loop: Loop (127.0.0.1:41822 -> :53) detected for zone ".", see https://coredns.io/plugins/loop#troubleshooting. Query: "HINFO 4547991504243258144.3688648895315093531."
      - id: bad-config
        text: "An error about the Corefile, such as `Unknown directive`"
        sets: [coredns.state=bad-config]
        usual: 0.02
        samples:
          - given: DNS does not work in pods.
            output: |
              /etc/coredns/Corefile:11 - Error during parsing: Unknown directive 'proxy'
      - {id: no-upstream, text: "The pods are ready, and `plugin/errors` keeps reporting outside names", sets: [coredns.state=no-upstream], usual: 0.02}
      - {id: api, text: "`waiting on: \"kubernetes\"`, or errors of calls to the API server", sets: [coredns.state=waiting, waits-for-api, client=pod], usual: 0.2}
      - {id: no-node, text: "The pods are Pending, and the nodes are NotReady", sets: [coredns.state=waiting, error=not-ready], usual: 0.1}
      - {id: no-network, text: The pods are stuck in ContainerCreating, sets: [coredns.state=waiting, error=sandbox-stuck], usual: 0.1}
      - id: stopped
        text: No pod is ready, for another reason, or there is none
        sets: [coredns.state=stopped]
        usual: 0.02
        samples:
          - given: DNS does not work in pods.
            output: |
              NAME                      READY   UP-TO-DATE   AVAILABLE   AGE
              deployment.apps/coredns   0/0     0            0           41d
      - {id: clean, text: "The pods are ready, and log no error", sets: [coredns.state=clean]}
    when_healthy: clean
variables:
  - {name: upstream_dns, means: "the IP address of a resolver that pods can reach", find: "grep nameserver /run/systemd/resolve/resolv.conf /etc/resolv.conf"}
fix_sets:
  - id: coredns-forward
    fixes:
      - kind: workaround
        title: Name the upstream resolver
        platforms: [kubeadm]
        text: Make CoreDNS forward to a resolver of your choice. The command stops unless the Corefile forwards to `/etc/resolv.conf`.
        run_on: kubectl
        command: |-
          kubectl -n kube-system get configmap coredns -o yaml > {{backup}}/coredns.yaml
          grep -q '^ *forward \. /etc/resolv.conf' {{backup}}/coredns.yaml
          sed 's#^\( *forward \.\) /etc/resolv.conf#\1 {{upstream_dns}}#' {{backup}}/coredns.yaml | kubectl replace -f -
          kubectl -n kube-system rollout restart deployment/coredns
        undo:
          text: Put the Corefile back.
          command: |-
            sed '/^  resourceVersion:/d' {{backup}}/coredns.yaml | kubectl replace -f -
            kubectl -n kube-system rollout restart deployment/coredns
        risk: All pods' outside lookups go to that resolver. A public one does not know your private names.
