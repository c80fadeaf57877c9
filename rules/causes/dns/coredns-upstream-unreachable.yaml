format: 1
id: coredns-upstream-unreachable
layer: dns
title: CoreDNS cannot use its upstream resolvers
explanation: >-
  CoreDNS answers for the cluster's names itself, and forwards the rest to the node's resolvers. Those are
  missing, out of date or blocked, or packets from pods leave the node without masquerading. Service names
  resolve while outside names time out. CoreDNS keeps the resolvers that its pod was started with.
messages:
  - '[ERROR] plugin/errors: 2 example.com. A: read udp 10.244.1.6:41822->10.0.4.2:53: i/o timeout'
  - '[ERROR] plugin/errors: 2 example.com. AAAA: dial udp [2001:db8::53]:53: connect: network is unreachable'
  - 'plugin/forward: no nameservers found'
fixes:
  - kind: cure
    title: Open the way to the resolvers
    platforms: [any]
    text: >-
      Query the resolver in the error from CoreDNS's node. If that fails, correct the node's resolvers and delete
      CoreDNS's pods. If it works, let pods out on UDP and TCP 53: check the host's firewall and forwarding, the
      CNI's masquerading, network policies and the cloud's rules.
    risk: Open port 53 to those resolvers alone. Delete the pods one at a time, so that Service names keep resolving.
  - kind: cure
    title: Set `resolv-conf`
    platforms: [k3s, rke2]
    text: >-
      With no usable resolver on the node, 8.8.8.8 is used. If that is blocked, point `resolv-conf` in `config.yaml`
      at a file with your own. Restart the service, then delete CoreDNS's pods.
    risk: On a sole server, the API is down during the restart.
  - kind: cure
    title: Stop forwarding to the host
    platforms: [talos]
    text: If the error names 169.254.116.108, set `hostDNS.forwardKubeDNSToHost` (in `machine.features` or `ResolverConfig`) to false, and delete CoreDNS's pods.
    risk: Pods then ask the node's upstream resolvers directly, without its cache.
shared_fixes: [{id: coredns-forward, kind: workaround}]
verify:
  run_on: kubectl
  command: |-
    kubectl -n kube-system wait pod -l k8s-app=kube-dns --for=condition=Ready --timeout=90s
    log=$(kubectl -n kube-system logs -l k8s-app=kube-dns --all-containers --since=2m --tail=-1)
    if echo "$log" | grep plugin/errors; then exit 1; fi
  expect: Just after a pod has looked up an outside name, CoreDNS is ready and lists no error.
verify_instead:
  - if: distro=openshift
    run_on: kubectl
    command: |-
      log=$(kubectl -n openshift-dns logs -l dns.operator.openshift.io/daemonset-dns=default -c dns --since=2m --tail=-1)
      if echo "$log" | grep plugin/errors; then exit 1; fi
    expect: Just after a pod has looked up an outside name, no error is listed.
references:
  - https://github.com/coredns/coredns/blob/master/plugin/forward/README.md
  - https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/
common: 2.5
reported: 7
wording: >-
  aaaa apt backend blocked changed corporate dig egress errors firewall forward github healthy hinfo internet lookup masquerade
  misbehaving nameserver nat nslookup outside plugin proxies public read resolution router temporary timeout udp unhealthy
  unreachable vpn wifi
errors: {dns-fails: 1, broken: 0.02}
mentions: [upstream, external dns, external domain, external name, google.com, '8.8.8.8', servfail, resolv.conf]
ruled_out:
  - if: coredns.state=clean
confirmed:
  - if: coredns.state=no-upstream
  - if: [coredns-upstream-fails, dns.names=only-inside, error=dns-fails]
    unless: {any: [waits-for-api, coredns-forwards-to-loopback]}
likely:
  # Where CoreDNS cannot reach the API server either, the fault is in the pod's network.
  - if: [{any: [coredns-upstream-fails, coredns-upstream-probe-fails]}, error=dns-fails]
    unless: {any: [waits-for-api, dns.names=none, coredns.pod=unready|crashing, coredns.state=waiting]}
  - if: [coredns-no-nameservers, error=dns-fails]
hints:
  - {if: [coredns-upstream-probe-fails, error=broken], times: 60}
  - if: {any: [coredns-upstream-fails, coredns-upstream-probe-fails]}
    times: 10
  - if: dns.names=only-inside
    times: 8
  - {if: coredns-fails-outside-name, times: 6}
  - if: dns.names=none
    times: 0.2
  - if: {any: [waits-for-api, coredns.state=waiting]}
    times: 0.1
signals:
  # A node's own cache logs the same when it cannot reach CoreDNS, whose usual addresses are passed over.
  - id: coredns-upstream-fails
    from: [any]
    keys: ['plugin/errors: ', unreachable backend]
    pattern: '(read|write|dial) (udp|tcp) .*(timeout|refused|no route|unreachable|not permitted)|no healthy (proxies|upstream)|no upstream host'
    unless: 'HINFO|\. NS: |cluster\.local\. |[> ](127\.[\d.]+|\[::1\]|10\.(96|43|100)\.0\.10|172\.20\.0\.10|10\.233\.0\.3):53\b'
    says: CoreDNS logs failed queries to an upstream resolver.
    symptom: dns-fails
    settles: true
    matches:
      - '[ERROR] plugin/errors: 2 example.com. A: read udp 10.244.1.6:41822->10.0.4.2:53: i/o timeout'
      - '[ERROR] plugin/errors: 2 example.com. AAAA: dial udp [2001:db8::53]:53: connect: network is unreachable'
      - '2018/11/02 10:15:02 [ERROR] 2 example.com. A: unreachable backend: read udp 10.244.1.6:41822->10.0.4.2:53: i/o timeout'
    ignores:
      - '[ERROR] plugin/errors: 2 db.shop.svc.cluster.local. A: dial tcp 10.96.0.10:53: i/o timeout'
  # CoreDNS sends this query as it starts, when a healthy node's network may not be up yet.
  - id: coredns-upstream-probe-fails
    from: [any]
    keys: ['. HINFO: ', '2 . NS: read', '2 . NS: dial']
    pattern: '(read|write|dial) (udp|tcp) '
    unless: '[> ](127\.[\d.]+|\[::1\]|10\.(96|43|100)\.0\.10|172\.20\.0\.10|10\.233\.0\.3):53\b'
    says: CoreDNS's test query to an upstream resolver failed.
    settles: true
    matches:
      - '[ERROR] plugin/errors: 2 812734650918273.1928374650192837. HINFO: read udp 10.244.1.6:41822->10.0.4.2:53: i/o timeout'
    ignores:
      - '[INFO] 127.0.0.1:41822 - 3127 "HINFO IN 812734650918273.1928374650192837. udp 57 false 512" NXDOMAIN qr,rd,ra 132 0.012s'
  - id: coredns-fails-outside-name
    from: [any]
    keys: [':53: server misbehaving']
    pattern: 'lookup \S+\.(com|org|net|io|cn)\.? on (10\.(96|43|100)\.0\.10|172\.(20|30)\.0\.10|10\.233\.0\.3|10\.152\.183\.10|169\.254\.2[05]\.10):53: server'
    unless: '/api/v1|/apis/|/version|:6443'
    says: The cluster's DNS answers a query for an outside name with an error.
    symptom: dns-fails
    settles: true
    matches: ['dial tcp: lookup example.com on 10.96.0.10:53: server misbehaving']
    ignores: ['dial tcp: lookup example.com on 127.0.0.53:53: server misbehaving']
  - id: coredns-no-nameservers
    from: [any]
    keys: [no nameservers found, no valid upstream addresses found]
    pattern: 'plugin/(forward|proxy)'
    says: The file that CoreDNS takes its resolvers from lists none.
    symptom: dns-fails
    matches:
      - 'plugin/forward: no nameservers found'
    ignores:
      - 'dnsmasq: no nameservers found in /etc/resolv.conf'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs coredns-7c65d6cfc9-8hx4t
      [ERROR] plugin/errors: 2 example.com. A: read udp 10.244.1.6:41822->10.0.4.2:53: i/o timeout
      $ kubectl exec dnsutils -- nslookup kubernetes.default
      Name:   kubernetes.default.svc.cluster.local
      Address: 10.96.0.1
  - expect: absent
    input: |
      $ kubectl -n kube-system logs coredns-7c65d6cfc9-8hx4t
      [ERROR] plugin/errors: 2 812734650918273.1928374650192837. HINFO: read udp 10.244.1.6:41822->10.0.4.2:53: i/o timeout
      [ERROR] plugin/kubernetes: failed to list *v1.Service: Get "https://10.96.0.1:443/api/v1/services?limit=500": dial tcp 10.96.0.1:443: i/o timeout
interviews:
  # A new firewall rule drops queries to the resolver that the nodes list.
  - symptom: DNS does not work in pods.
    answers: {symptom: dns-fails, error: other, scope: all, changed: network, distribution: kubeadm, coredns: no-upstream}
