format: 1
id: token-refresh-stale-client
layer: token
title: calico-node renews the CNI token using the token that expires
explanation: >-
  `calico-node` should request each new CNI token with its pod's token, which the kubelet keeps fresh. When
  `KUBECONFIG` points at `calico-kubeconfig`, it loads that file once and keeps using the token that was in
  it. After that token expires, every renewal is refused with `Unauthorized`. The stock manifests do not set
  this variable, and RBAC is not the reason for a 401.
messages:
  - 'Unable to create token for CNI kubeconfig error=Unauthorized'
  - 'Failed to update CNI token, retrying... error=Unauthorized'
fixes:
  - kind: cure
    title: Unset `KUBECONFIG` in calico-node
    platforms: [any]
    installs: [manifest, helm]
    unless: {any: [calico.install=operator, os=windows]}
    text: >-
      It then renews with its pod's own token. If the variable was there to give the API server's address, first
      put that in the ConfigMap `kubernetes-services-endpoint`.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} get daemonset/{{cni_daemonset}} -o jsonpath='{.spec.template}' > {{backup}}/template.json
      kubectl -n {{cni_namespace}} set env daemonset/{{cni_daemonset}} -c calico-node KUBECONFIG-
    undo:
      text: Put the pod template back, which restarts the pods again.
      command: |-
        kubectl -n {{cni_namespace}} patch daemonset/{{cni_daemonset}} --type=json -p '[{"op":"replace","path":"/spec/template","value":'"$(cat {{backup}}/template.json)"'}]'
    risk: Calico restarts on every node, and dials the ClusterIP unless it has another address.
    tried: true
  - kind: cure
    title: Remove it at its source
    platforms: [any]
    text: Take `KUBECONFIG` out of the manifest, ConfigMap or chart value that gives it to `calico-node`.
    risk: Calico restarts on every node.
shared_fixes: [{id: restart-cni-pod, kind: workaround}]
verify:
  run_on: kubectl
  command: |-
    pod=$(kubectl -n {{cni_namespace}} get pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} -o name)
    kubectl -n {{cni_namespace}} exec "$pod" -c calico-node -- sh -c 'test "${KUBECONFIG##*/}" != calico-kubeconfig'
  expect: It ends with no error, so `calico-node` does not use the file that it renews.
references:
  - https://github.com/projectcalico/calico/blob/v3.26.5/node/pkg/cni/token_watch.go
  - https://github.com/projectcalico/calico/issues/7220
common: 0.7
wording: >-
  401 cached client create custom day env felix hours kubeconfig loaded monitor net refresh renewal retrying set stale unable
  unauthorized update variable watch
errors: {unauthorized: 1, sandbox-stuck: 0.3, not-ready: 0.1, broken: 0.1}
ruled_out:
  - if: token.refresher=on|off
  - if: token.passes-times
confirmed:
  - if: [token.refresher=own-file, {any: [token.fails=expired, token.server-says=expired, token.renewal-rejected]}]
likely:
  - if: [token.refresher=own-file, error=unauthorized|sandbox-stuck|broken]
    times: 300
hints:
  - if: token.server-says=signature|audience|not-yet-valid|owner|nothing
    unless: token.several-reasons
    times: 0.03
  - if: token.fails=issuer|signature|audience|not-yet-valid|owner
    times: 0.03
  - if: {any: [token.fails=expired, token.server-says=expired]}
    times: 30
  - if: token.renewal-rejected
    times: 10
  - if: {not: cni=calico|canal}
    times: 0.01
  - if: changed=time
    times: 4
  - if: client=kubelet|kube-proxy|pod
    times: 0.03
explains: [token-expired]
node_facts:
  token.renewal-rejected:
    - yes: calico-node's own request for a new token is rejected as unauthorized.
signals:
  - id: calico-node-uses-cni-kubeconfig
    from: [any]
    keys: [calico-kubeconfig]
    in: context
    pattern: '(^|[ "])(?-i:KUBECONFIG)\W+\S*host/etc/cni/net.d/calico-kubeconfig|^(?-i:KUBECONFIG)[=:] ?\S*calico-kubeconfig$'
    sets: [token.refresher=own-file]
    matches:
      - 'KUBECONFIG=/host/etc/cni/net.d/calico-kubeconfig'
      - |-
        - name: KUBECONFIG
          value: /host/etc/cni/net.d/calico-kubeconfig
    ignores:
      - '"kubeconfig": "/etc/cni/net.d/calico-kubeconfig"'
  - id: calico-token-renewal-rejected
    from: [cni-agent, cni-helper]
    keys: [Failed to update CNI token, cni-config-monitor]
    pattern: 'error="?Unauthorized'
    sets: [token.renewal-rejected]
    matches:
      - '2025-03-08 05:41:13.552 [ERROR][71] cni-config-monitor/token_watch.go 130: Failed to update CNI token, retrying... error=Unauthorized'
      - '2025-03-08 05:41:13.552 [ERROR][71] cni-config-monitor/token_watch.go 106: Unable to create token for CNI kubeconfig error=Unauthorized'
    ignores:
      - '2025-03-08 05:41:13.552 [ERROR][71] cni-config-monitor/token_watch.go 130: Failed to update CNI token, retrying... error=serviceaccounts "calico-cni-plugin" is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot create resource "serviceaccounts/token" in API group "" in the namespace "kube-system"'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs calico-node-f2x8l -c calico-node
      Failed to update CNI token, retrying... error=Unauthorized
      $ kubectl -n kube-system get ds calico-node -o yaml | grep -A1 'name: KUBECONFIG'
              - name: KUBECONFIG
                value: /host/etc/cni/net.d/calico-kubeconfig
  - expect: absent
    input: |
      $ export KUBECONFIG=/home/admin/.kube/prod
      $ kubectl -n kube-system logs calico-node-f2x8l -c calico-node
      Failed to update CNI token, retrying... error=Unauthorized
      $ kubectl -n kube-system logs kube-apiserver-cp-a
      "Unable to authenticate the request" err="[invalid bearer token, square/go-jose: error in cryptographic primitive]"
interviews:
  # calico-node has KUBECONFIG set to calico-kubeconfig and loads it once. After a day its own requests for a new token
  # are rejected.
  - symptom: 'error getting ClusterInformation: connection is unauthorized: Unauthorized'
    answers: {error: unauthorized, caller: cni, rejected: cni-plugin, scope: all, changed: time, token-reason: expired, token-refresher: own-file}
