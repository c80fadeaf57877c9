format: 1
id: nslookup-ignores-search
layer: dns
title: BusyBox's nslookup fails on short names, and DNS is sound
explanation: >-
  From 1.29, the `nslookup` of BusyBox, and so of Alpine, does not use the search list for a name with a dot, such as
  `kubernetes.default`. For a name without one, it prints an error for each search domain that misses; its first releases
  tried none. Other programs in the pod resolve these names.
messages:
  - "** server can't find kubernetes.default: NXDOMAIN"
variables:
  - {name: short_name, means: "the name that `nslookup` does not find"}
fixes:
  - kind: cure
    title: Test with another nslookup
    platforms: [any]
    text: Use the image `busybox:1.28` or one with BIND's tools. Or give the full name, such as `kubernetes.default.svc.cluster.local`.
    risk: BusyBox 1.28 is old, so use it only for tests.
verify:
  run_on: kubectl
  command: kubectl -n {{failing_namespace}} exec {{failing_pod}} -- nslookup {{short_name}}
  expect: With the other image, it prints the address.
references:
  - https://github.com/mirror/busybox/blob/master/networking/nslookup.c
  - https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/
common: 2
reported: 2
wording: >-
  address answer code curl debugging default dig dnsutils documentation domain example exit find full hard headless image latest
  local musl ndots nxdomain ping qualified resolve search server statefulset suffix svc terminated test tutorial version wget
errors: {dns-fails: 0.2}
mentions: [busybox, alpine, short name, fqdn]
ruled_out:
  - if: nslookup.others=fail
confirmed:
  - if: [nslookup.others=resolve, error=dns-fails]
likely:
  - if: [nslookup-misses-short-name, nslookup-of-busybox, error=dns-fails]
    unless: {any: [nslookup-misses-full-name, dns.names=none, waits-for-api, coredns.pod=crashing|unready, cluster-dns.address=unset|differs, coredns-upstream-fails, overlay.cross-node]}
    times: 60
hints:
  - {if: nslookup-misses-short-name, times: 10}
  - {if: {any: [nslookup-misses-full-name, dns.names=none, waits-for-api, coredns.pod=crashing|unready]}, times: 0.1}
cluster_facts:
  nslookup.others:
    - resolve: Another program in the pod resolves the name that `nslookup` does not find.
    - fail: Other programs in the pod do not resolve the name either.
signals:
  - id: nslookup-misses-short-name
    from: [any]
    keys: ["server can't find"]
    pattern: 'find (?P<short_name>kubernetes|[\w-]+\.[\w-]+(\.svc)?): NXDOMAIN|find [\w-]+(\.svc)?\.cluster\.local: NXDOMAIN'
    unless: 'find (\S+\.\S+\.svc\.cluster|[\w-]+\.(\w\w|com|org|net|dev|edu|gov|lan|lab|home|corp|local|internal):|\S*(master|api|node|worker))'
    says: A server answers that a short name does not exist.
    symptom: dns-fails
    matches:
      - "** server can't find kubernetes.default: NXDOMAIN"
      - "** server can't find web-0.web: NXDOMAIN"
      - "** server can't find web.svc.cluster.local: NXDOMAIN"
    ignores:
      - '** server can''t find example.com: NXDOMAIN'
      - '** server can''t find myhost: NXDOMAIN'
      - '** server can''t find kubernetes.default.svc.cluster.local: NXDOMAIN'
      - '** server can''t find kubernetes.default: SERVFAIL'
      - '** server can''t find example.dev: NXDOMAIN'
  - id: nslookup-misses-full-name
    from: [any]
    keys: ["server can't find"]
    pattern: 'find [\w-]+\.[\w.-]+\.svc\.cluster\.local\.?: |SERVFAIL|REFUSED'
    says: A full name does not resolve either.
    matches: ["** server can't find web.shop.svc.cluster.local: NXDOMAIN"]
    ignores: ["** server can't find web.svc.cluster.local: NXDOMAIN"]
  # BIND's puts `#` before the port, and an older BusyBox prints none. Other addresses may be the node's resolver.
  - id: nslookup-of-busybox
    from: [any]
    keys: ['.10:53', '.0.3:53', '.0.2:53']
    in: context
    pattern: '^Address:\s*([\d.]+\.10|10\.(233\.0\.3|254\.0\.2|68\.0\.2)):53$'
    says: The `nslookup` is that of BusyBox 1.29 or later.
    matches: ['Address: 10.96.0.10:53']
    ignores: ['Address: 10.96.0.10#53', 'Address: 10.0.0.2:53']
  - id: nslookup-said-to-fail
    keys: [nslookup]
    in: words
    pattern: '(busybox.{0,30}nslookup|nslookup.{0,30}busybox).{0,40}((can.?t|cannot|n.t|not|unable to) (resolve|find|work)|fail|失败|无法)'
    symptom: dns-fails
    matches: ["The nslookup in our busybox pod does not resolve the service."]
    ignores: ["On the node nslookup does not find the API's name."]
  - id: nslookup-check-resolves
    from: [any]
    keys: [search-check exit 0]
    sets: [nslookup.others=resolve]
    matches: [search-check exit 0]
    ignores: [search-check exit 1]
questions:
  - id: nslookup-others
    text: In the same pod, does `ping` find an address for the name that BusyBox's `nslookup` does not find?
    why: It resolves names as applications do, and needs no reply.
    effort: 1.5
    if: {any: [nslookup-misses-short-name, [error=dns-fails, coredns.state=clean, overlay.reach=all]]}
    commands:
      - run_on: kubectl
        command: kubectl -n {{failing_namespace}} exec {{failing_pod}} -- ping -c 1 -W 1 {{short_name}} | grep ^PING; echo "search-check exit $?"
    options:
      - id: resolve
        text: "Yes: `exit 0`"
        sets: [nslookup.others=resolve]
        usual: 0.02
        samples:
          - given: "** server can't find kubernetes.default: NXDOMAIN"
            output: |
              PING kubernetes.default (10.96.0.1): 56 data bytes
              search-check exit 0
      - {id: fail, text: "No: `bad address`", sets: [nslookup.others=fail]}
    when_healthy: fail
examples:
  - expect: likely
    input: |
      $ kubectl exec -it busybox -- nslookup kubernetes.default
      Server:    10.96.0.10
      Address:   10.96.0.10:53

      ** server can't find kubernetes.default: NXDOMAIN
  # The pod asks a public resolver.
  - expect: absent
    input: |
      $ kubectl exec -it busybox -- nslookup kubernetes.default
      Server:    8.8.8.8
      Address:   8.8.8.8:53

      ** server can't find kubernetes.default: NXDOMAIN
  # The Service does not exist.
  - expect: absent
    input: |
      $ kubectl exec -it busybox -- nslookup web
      Server:    10.96.0.10
      Address:   10.96.0.10:53

      ** server can't find web.shop.svc.cluster.local: NXDOMAIN
      ** server can't find web.svc.cluster.local: NXDOMAIN
interviews:
  # The test pod runs busybox:latest.
  - symptom: DNS does not work in pods.
    answers: {symptom: dns-fails, error: other, scope: all, changed: install, distribution: kubeadm, coredns: clean, nslookup-others: resolve}
