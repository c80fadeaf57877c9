format: 1
id: kube-proxy-startup-race
layer: kube-proxy
title: The CNI starts before kube-proxy has written its rules
explanation: >-
  On a new or rebooted node, the CNI and kube-proxy start at the same time. If the CNI dials the ClusterIP
  first, the connection is not translated and hangs until it times out, even if the rules arrive a moment
  later. Calico's `install-cni` does not retry and exits. The next start normally works, so a few restarts
  after boot are harmless. An error that persists has another cause.
messages:
  - 'dial tcp 10.96.0.1:443: i/o timeout'
  - 'Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.96.0.1:443: i/o timeout'
  - 'Unable to reach API Server, Get "https://172.20.0.1:443/version?timeout=5s": dial tcp 172.20.0.1:443: i/o timeout'
fixes:
  - kind: cure
    title: Stop depending on kube-proxy
    platforms: [any]
    text: >-
      A few restarts at boot can be left alone. To end them, give the CNI the API server's real address, or put
      kube-proxy's image in the node image so that it starts sooner.
    risk: One control plane's address ends failover for the CNI.
  - kind: workaround
    title: Restart the CNI's pod
    platforms: [any]
    unless: {any: [os=windows, [distro=k3s, cni=flannel]]}
    text: Once kube-proxy is up, this skips the back-off delay.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} delete pod -l {{cni_selector}} --field-selector spec.nodeName={{node}}
    risk: The race can happen again at each boot.
shared_fixes:
  - {id: api-address, kind: cure}
verify:
  run_on: kubectl
  command: |-
    kubectl -n {{cni_namespace}} wait --for=condition=Ready pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} --timeout=120s
    kubectl -n {{cni_namespace}} get pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} -o jsonpath='{..restartCount}' | grep -Ex '[0 ]+'
  expect: The pod is ready and has never restarted. Only a newly added node proves the cure.
references:
  - https://kubernetes.io/docs/reference/networking/virtual-ips/
  - https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.23.0/README.md
common: 1.5
wording: >-
  attempt autoscaling boot delay eventually flaky itself karpenter minutes new occasionally ordering race ready recovers restarts
  retry scale seconds slow startup succeeds transient
errors: {timeout: 1, refused: 0.5, no-route: 0.3}
ruled_out:
  - if: recovered=no
  - if: proxy.pod=absent
  - if: target=address|name|loopback
confirmed:
  - if: [proxy.late, recovered, error=timeout|refused|no-route]
likely:
  - if: [recovered, client=cni-agent, {any: [target=cluster-ip, scope=new]}]
    unless: {any: [changed=time, recovered=no, token.renewal=failing]}
    times: 12
  - if: [proxy.late, error=timeout|refused|no-route|not-ready]
hints:
  - if: recovered
    times: 10
  - if: [recovered, changed=reboot]
    times: 3
  - if: cni=aws-vpc-cni
    times: 4
  - if: scope=new
    times: 5
  - if: scope=one|all
    times: 0.4
  - if: endpoint.from-node=timeout|refused|no-route
    times: 0.03
  - if: cluster-ip.from-node=ok
    unless: client=pod
    times: 5
  - if: client=pod
    times: 0.3
  - if: recurs
    times: 6
node_facts:
  proxy.late:
    - yes: kube-proxy became ready only after the CNI had started.
signals:
  - id: says-kube-proxy-starts-late
    keys: [kube-proxy]
    in: words
    pattern: 'before kube-proxy|kube-proxy (\w+ ){0,3}(later|late|after)\b'
    sets: [proxy.late]
    matches:
      - 'On a new node the calico pod starts before kube-proxy.'
    ignores:
      - 'On a new node kube-proxy is the first pod to start.'
  - id: recurs
    keys: [every, each, always, sometimes, once in, now and, occasional]
    in: words
    pattern: '(every|each) (new |fresh )?(node|worker|(re)?boot|restart|time)\b[^.]*(re)?(boot|start|join|ready|added)|(on|after|at) (every|each) (\w+ )?(re)?(boot|start)|(always|sometimes|once in a while|now and then|occasionally)[^.]*(reboot|new node|start-?up)|(reboot|new node|start-?up)[^.]*(sometimes|now and then|occasionally)'
    says: It comes back when a node starts.
    matches:
      - 'We get this on every reboot of a worker.'
    ignores:
      - 'It has failed ever since the reboot, on every node.'
questions:
  - id: recovers
    text: Does the CNI fail only while a node starts, and then come up by itself?
    why: A CNI that starts before kube-proxy has written its rules fails once and then works.
    effort: 1
    if: target=cluster-ip
    options:
      - {id: "yes", text: "Yes, and kube-proxy starts after the CNI", sets: [proxy.late, recovered], usual: 0.02}
      - {id: "no", text: "No, it keeps failing", sets: [recovered=no]}
    when_healthy: 'no'
examples:
  - expect: likely
    input: |
      On every new node the calico pod starts before kube-proxy, fails once and then works.
      $ kubectl -n kube-system logs calico-node-f2x8l -c install-cni --previous
      Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.96.0.1:443: i/o timeout
  - expect: absent
    input: |
      $ kubectl -n kube-system get po --field-selector spec.nodeName=w1
      NAME                READY   STATUS                  RESTARTS      AGE
      calico-node-f2x8l   0/1     Init:CrashLoopBackOff   26 (1m ago)   2h
      kube-proxy-s6d4n    1/1     Running                 0             2h
      $ kubectl -n kube-system logs calico-node-f2x8l -c install-cni
      2026-01-15 11:04:12.693 [FATAL][1] cni-installer/<nil> <nil>: Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.96.0.1:443: i/o timeout
      $ kubectl -n kube-system logs kube-proxy-s6d4n
      I0115 09:00:41.786092       1 shared_informer.go:320] Caches are synced for service config
interviews:
  # On each new node calico-node starts while the kube-proxy image is still being pulled. It fails once or twice and
  # then comes up.
  - symptom: 'dial tcp 10.96.0.1:443: i/o timeout'
    answers: {error: timeout, caller: cni, rejected: cni, scope: new, changed: install, recovers: 'yes'}
