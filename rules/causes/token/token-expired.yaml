format: 1
id: token-expired
layer: token
title: The CNI's token has expired
explanation: >-
  A CNI binary runs on the host and reads a token from a kubeconfig that its pod wrote there. That token has a
  fixed life, 24 hours for Calico, and was not replaced in time. Existing pods keep their network, but new
  ones fail with `Unauthorized`. A restart writes a new token and hides the fault until that one expires too.
  Decoding the pod's own token misleads, because it is a different one.
messages:
  - 'error getting ClusterInformation: connection is unauthorized: Unauthorized'
  - '"Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"'
  - '"Unable to authenticate the request" err="[invalid bearer token, Token has expired.]"'
fixes:
  - kind: cure
    title: Find why renewal stopped
    platforms: [any]
    text: >-
      Search the CNI pod's log for `token`. Errors point to RBAC or the network. Silence points to renewal being
      off, or to a jump of the clock.
    risk: New pods keep failing on this node until a new token is written.
  - kind: cure
    title: Run a Calico that renews
    platforms: [any]
    if: cni=calico|canal
    text: >-
      Calico renews its token from v3.23.2 (Canal v3.23.3, Windows v3.27.3). If yours is older, upgrade RBAC and
      images together.
    risk: Calico restarts on every node.
  - kind: cure
    title: Use a Multus that renews
    platforms: [any]
    if: cni=multus
    text: >-
      Move to the thick plugin, or run thin v4 with `--cleanup-config-on-exit=true` and `--multus-conf-file=auto`,
      and without `--skip-config-watch`.
    risk: Multus restarts on every node. Pods that start meanwhile may miss their extra networks.
  - kind: cure
    title: Upgrade Istio's CNI
    platforms: [any]
    if: cni=istio-cni
    text: From 1.15.0 it copies the token again whenever it rotates.
    risk: Keep within the version skew that your Istio control plane supports.
shared_fixes: [{id: new-token, kind: workaround}]
verify:
  run_on: kubectl
  command: kubectl wait pod -A --field-selector 'spec.nodeName={{node}},status.phase!=Succeeded,status.phase!=Failed' --for=condition=Ready --timeout=90s
  expect: Every pod on the node is ready. If none was waiting, start one there first. After a mere restart, repeat it when the token's life is over (a day for Calico).
references:
  - https://github.com/projectcalico/calico/issues/7220
  - https://github.com/projectcalico/calico/blob/v3.26.5/node/pkg/cni/token_watch.go
  - https://kubernetes.io/docs/reference/access-authn-authz/service-accounts-admin/
common: 7
reported: 2
wording: >-
  401 bearer bound calico canal clusterinformation connection containercreating days destroy existing exp fine fixes getting hours
  jwt killpodsandbox kubeconfig multus new overnight periodically recurring refresh restart resumed rollout sandbox suspend
  temporarily terminating unauthorized weekend year
errors: {unauthorized: 1, sandbox-stuck: 0.2, not-ready: 0.2, broken: 0.2}
ruled_out:
  - if: token.passes-times
  - if: token.server-says=signature|audience|not-yet-valid|owner|nothing
    unless: {any: [token.several-reasons, token.fails=expired]}
confirmed:
  - if: token.fails=expired
  - if: [token.server-says=expired, error=unauthorized]
    unless: {any: [token.several-reasons, token.request-denied]}
likely:
  - if: token.server-says=expired
hints:
  - if: changed=time
    times: 4
  - if: restart-helps
    times: 2
  - if: client=cni-plugin
    times: 2
  - if: client=kubelet|kube-proxy
    times: 0.03
  - if: token.fails=issuer|signature|audience|not-yet-valid|owner
    times: 0.05
  - if: changed=install
    times: 0.2
  - if: refused-for-access
    times: 30
  - {if: says-cni-token-expires, times: 10}
cluster_facts:
  restart-helps:
    - yes: Restarting the CNI's pod clears it for a time.
  token.request-denied:
    - yes: A request for a new token is denied.
signals:
  - id: says-restart-helps
    keys: [restart, delet]
    in: words
    pattern: 'restart\w* [^.]*\b(fine|works?|ok|good) (again )?(until|for)\b|(restart|delet)\w*[^.]{0,60}(clears|fix|help|resolv|solv|work|fine)'
    unless: '\bnot\b|n''t'
    sets: [restart-helps]
    matches:
      - 'A restart of the calico pod fixes it for a day.'
    ignores:
      - 'A restart of the calico pod does not fix it.'
  - id: token-expired-at-server
    from: [api-server]
    keys: [service account token has expired, Token has expired, 'token is expired (exp)']
    pattern: 'bearer token|service account token|authenticate the request'
    unless: 'security token|ExpiredToken|oidc'
    sets: [token.server-says=expired]
    symptom: unauthorized
    matches:
      - 'E0302 09:44:19.102733       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"'
      - 'E1005 11:09:27.902511       1 authentication.go:104] Unable to authenticate the request due to an error: [invalid bearer token, Token has expired.]'
      - 'E1005 11:09:27.902511       1 authentication.go:104] Unable to authenticate the request due to an error: [invalid bearer token, square/go-jose/jwt: validation failed, token is expired (exp)]'
    ignores:
      - 'Error when retrieving token from sso: Token has expired and refresh failed'
  - id: token-request-denied
    from: [any]
    keys: ['create resource "serviceaccounts/token']
    sets: [token.request-denied]
    matches:
      - '2025-03-08 05:41:13.552 [ERROR][71] cni-config-monitor/token_watch.go 106: Unable to create token for CNI kubeconfig error=serviceaccounts "calico-cni-plugin" is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot create resource "serviceaccounts/token" in API group "" in the namespace "kube-system"'
      - 'error: failed to create token: serviceaccounts "calico-cni-plugin" is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot create resource "serviceaccounts/token" in API group "" in the namespace "kube-system"'
    ignores:
      - '2025-03-08 05:41:13.552 [ERROR][71] cni-config-monitor/token_watch.go 106: Unable to create token for CNI kubeconfig error=serviceaccounts "calico-cni-plugin" not found'
  - id: says-cni-token-expires
    keys: [token]
    in: words
    pattern: '(calico|multus|cni)\S* (\w+ ){0,2}tokens? ((has|is|was|gets) )?(expire|(not|never) (\w+ )?(refresh|renew))'
    unless: '\b(if|whether|unless)\b'
    says: The CNI's token is said to expire.
    symptom: unauthorized
    matches:
      - 'The Multus kubeconfig token is not refreshed.'
      - 'The Calico CNI token expires after a day.'
    ignores:
      - 'The join token has expired.'
examples:
  - expect: confirmed
    input: |
      Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "97c5b6a4": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
      $ kubectl -n kube-system logs kube-apiserver-cp-a
      "Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"
  - expect: absent
    input: |
      Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "97c5b6a4": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
      $ kubectl -n kube-system logs kube-apiserver-cp-a
      "Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"
interviews:
  # worker-3 is a VM that was suspended for two days, and its clock has since been corrected. The CNI token lapsed while
  # calico-node's refresh timer slept.
  - symptom: 'error getting ClusterInformation: connection is unauthorized: Unauthorized'
    answers: {error: unauthorized, caller: cni, rejected: cni-plugin, scope: one, changed: time, token-reason: expired}
