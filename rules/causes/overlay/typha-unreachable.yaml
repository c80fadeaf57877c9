format: 1
id: typha-unreachable
layer: overlay
title: Calico's nodes cannot reach or trust Typha
explanation: >-
  calico-node gets its view of the cluster from Typha, which listens on TCP port 5473 of a few nodes. Without it the pod
  never becomes ready and sets up no routes. Often only the nodes that run a Typha pod work. The address in the error is a
  node's, not the API server's.
messages:
  - '[ERROR][66] felix/daemon.go 511: Failed to connect to Typha. Retrying... error=dial tcp 10.0.4.12:5473: i/o timeout'
  - '[ERROR][66] felix/discovery.go 174: Didn''t find any ready Typha instances.'
fixes:
  - kind: cure
    title: Open Typha's port in firewalld
    platforms: [any]
    unless: {any: [typha-none-ready, typha-not-trusted]}
    text: Where firewalld runs, admit TCP 5473 from the nodes' network, on each node that may run Typha.
    run_on: node
    command: |-
      rule='rule family=ipv4 source address={{node_cidr}} port port=5473 protocol=tcp accept'
      firewall-cmd --add-rich-rule="$rule"
      firewall-cmd --permanent --add-rich-rule="$rule"
    undo:
      text: Remove the rule.
      command: |-
        rule='rule family=ipv4 source address={{node_cidr}} port port=5473 protocol=tcp accept'
        firewall-cmd --remove-rich-rule="$rule"
        firewall-cmd --permanent --remove-rich-rule="$rule"
    risk: If Typha runs without TLS, any machine in that network can read the cluster's policies from it.
  - kind: cure
    title: Renew Typha's certificates
    platforms: [any]
    if: typha-not-trusted
    text: >-
      The Secrets `typha-certs` and `node-certs` must be valid and come from one CA. Check the nodes' clocks and that
      `tigera-operator` runs, then restart Typha and after it calico-node.
    risk: Policies and routes are not updated during the restart.
  - kind: cure
    title: Make Typha reachable
    platforms: [any]
    text: >-
      Allow TCP 5473 between all nodes, in each firewall and security group. If no `calico-typha` pod is ready, its events
      and log say why; each needs a node of its own.
    risk: Admit only the nodes.
shared_fixes: [{id: remove-rule, kind: cure}]
verify:
  run_on: kubectl
  command: kubectl wait -A --for=condition=Ready pod -l 'k8s-app in (calico-node,canal)' --timeout=120s
  expect: Calico's pod is ready on each node.
references:
  - https://github.com/projectcalico/calico/blob/master/typha/pkg/discovery/discovery.go
  - https://docs.rke2.io/install/requirements
common: 2
reported: 1
wording: >-
  503 authority bird certificate certs client common confd connect ctl dial didn discovery endpoints felix find firewall group
  handshake instances live operator port readiness ready replicas reporting retrying security socket sync syncer tigera timeout
  tls
errors: {not-ready: 0.15, pods-unreachable: 0.2, sandbox-stuck: 0.02, dns-fails: 0.05, broken: 0.05}
mentions: [typha, '5473']
explains: [bgp-peer-blocked]
ruled_out:
  - if: overlay.peers=fine
confirmed:
  - if: overlay.peers=typha
  - if: [typha-not-trusted, error=not-ready|pods-unreachable|sandbox-stuck|dns-fails|broken]
likely:
  - if: [firewall.shuts=typha, cni=calico|canal, error=not-ready|pods-unreachable|dns-fails|broken]
  - if: [{any: [typha-dial-fails, typha-none-ready]}, error=not-ready|pods-unreachable|dns-fails|broken]
    times: 60
hints:
  - {if: calico.install=operator, times: 3}
  - {if: calico.install=manifest, times: 0.3}
  - {if: cni=flannel|cilium|weave|aws-vpc-cni|antrea|kube-router|kindnet|kube-ovn|ovn-kubernetes|openshift-sdn, unless: {any: [overlay.peers=typha, typha-dial-fails]}, times: 0.05}
  - {if: bgp-bird-not-ready, times: 4}
  - {if: typha-felix-not-ready, times: 4}
  - {if: overlay.reach=ping-only|small-only|all, times: 0.1}
signals:
  - id: typha-port-silent
    from: [any]
    keys: [':5473: i/o timeout', ':5473: connect: no route', ':5473: connect: connection timed out']
    unless: 'try another'
    sets: [overlay.peers=typha]
    symptom: not-ready
    settles: true
    matches:
      - '2025-03-04 10:15:02.118 [ERROR][66] felix/daemon.go 511: Failed to connect to Typha. Retrying... error=dial tcp 10.0.4.12:5473: i/o timeout'
    ignores:
      - '2025-03-04 10:15:02.118 [WARNING][66] felix/sync_client.go 158: Failed to connect to typha endpoint 10.0.4.12:5473. Will try another if available... error=dial tcp 10.0.4.12:5473: i/o timeout'
  - id: typha-dial-fails
    from: [any]
    keys: [Failed to connect to Typha, ':5473: connect: ']
    unless: '/api/v1/|/apis/|nauthorized|forbidden'
    says: A connection to Typha fails.
    symptom: not-ready
    settles: true
    matches:
      - '2025-03-04 10:15:02.118 [ERROR][66] felix/daemon.go 511: Failed to connect to Typha. Retrying... error=dial tcp 10.0.4.12:5473: connect: connection refused'
    ignores:
      - '2025-03-04 10:15:02.118 [INFO][66] felix/sync_client.go 214: Connecting to Typha. address="10.0.4.12:5473"'
  - id: typha-not-trusted
    from: [any]
    keys: [Failed to connect to Typha]
    pattern: 'x509|bad certificate'
    unless: '/api/v1/|/apis/'
    says: calico-node and Typha do not accept each other's certificates.
    matches:
      - '2025-03-04 10:15:02.118 [ERROR][66] felix/daemon.go 511: Failed to connect to Typha. Retrying... error=x509: certificate signed by unknown authority'
    ignores:
      - '2025-03-04 10:15:02.118 [ERROR][66] felix/daemon.go 511: Failed to connect to Typha. Retrying... error=dial tcp 10.0.4.12:5473: i/o timeout'
  - id: typha-none-ready
    from: [any]
    keys: [find any ready Typha instances, Typha discovery enabled but discovery failed]
    unless: '/api/v1/|/apis/|dial tcp|nauthorized|forbidden'
    says: calico-node finds no ready Typha.
    symptom: not-ready
    matches:
      - '2025-03-04 10:15:02.118 [ERROR][66] felix/discovery.go 174: Didn''t find any ready Typha instances.'
    ignores:
      - '2025-03-04 10:15:02.118 [ERROR][66] felix/daemon.go 336: Typha discovery enabled but discovery failed. error=Get "https://10.96.0.1:443/api/v1/namespaces/calico-system/endpoints/calico-typha": dial tcp 10.96.0.1:443: i/o timeout'
  - id: typha-felix-not-ready
    from: [any]
    keys: [felix is not ready]
    pattern: 'reporting 503'
    says: Felix runs and is not ready.
    matches: ['Readiness probe failed: calico/node is not ready: felix is not ready: readiness probe reporting 503']
    ignores: ['calico/node is not ready: felix is not ready: Get "http://localhost:9099/readiness": dial tcp 127.0.0.1:9099: connect: connection refused']
examples:
  - expect: confirmed
    input: |
      $ kubectl -n calico-system logs calico-node-h6t2w
      2026-01-15 11:58:02.118 [ERROR][66] felix/daemon.go 511: Failed to connect to Typha. Retrying... error=dial tcp 10.0.4.12:5473: i/o timeout
  - expect: absent
    input: |
      $ kubectl -n calico-system logs calico-node-h6t2w
      2026-01-15 11:58:02.118 [ERROR][66] felix/daemon.go 336: Typha discovery enabled but discovery failed. error=Get "https://10.96.0.1:443/api/v1/namespaces/calico-system/endpoints/calico-typha": dial tcp 10.96.0.1:443: i/o timeout
interviews:
  # The new workers' security group lacks TCP 5473.
  - symptom: Pods cannot reach pods on other nodes.
    answers: {symptom: pods-unreachable, error: other, scope: new, changed: install, distribution: kubeadm, overlay-reach: nothing, overlay-capture: unsent, overlay-peers: typha}
