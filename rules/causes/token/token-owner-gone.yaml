format: 1
id: token-owner-gone
layer: token
title: The account, pod or Secret behind the token is gone or revoked
explanation: >-
  A token names its ServiceAccount by UID, and often also a pod or Secret that it is bound to. Deleting any of
  them invalidates the token, and a new object of the same name has a different UID. This happens when a CNI
  is deleted and applied again, or when a copy of a pod's token on the host outlives the pod. The token's
  expiry is still in the future, so it looks valid.
messages:
  - '"Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"'
  - '"Unable to authenticate the request" err="[invalid bearer token, service account UID (22af645d-1859-4b5c-a6da-0c484f1f37ea) does not match claim (149603e6-c035-4636-aa8d-a23f624db945)]"'
  - '"Unable to authenticate the request" err="[invalid bearer token, pod UID (22af645d-1859-4b5c-a6da-0c484f1f37ea) does not match service account pod ref claim (149603e6-c035-4636-aa8d-a23f624db945)]"'
  - 'error getting ClusterInformation: connection is unauthorized: Unauthorized'
fixes:
  - kind: cure
    title: Allow the legacy token again
    platforms: [any]
    if: token.marked-invalid
    text: >-
      The token was marked invalid because it went long unused. Remove the label from its Secret, then move the
      client to a token that expires.
    run_on: kubectl
    command: |-
      kubectl -n {{namespace}} get secret {{token_secret}} -o jsonpath='{.metadata.labels.kubernetes\.io/legacy-token-invalid-since}' > {{backup}}/since
      kubectl -n {{namespace}} label secret {{token_secret}} kubernetes.io/legacy-token-invalid-since-
    undo:
      text: Put the label back.
      command: |-
        kubectl -n {{namespace}} label secret {{token_secret}} "kubernetes.io/legacy-token-invalid-since=$(cat {{backup}}/since)"
    risk: Whoever holds a copy of this token can use it again.
  - kind: cure
    title: Restart the CNI's pod
    platforms: [any]
    unless: {any: [token.marked-invalid, client=pod|kube-proxy, [os=windows, cni=calico], [distro=k3s, cni=flannel]]}
    text: The new pod gets a token for the current objects. The command stops if the ServiceAccount is missing.
    run_on: kubectl
    command: |-
      kubectl -n {{namespace}} get serviceaccount {{service_account}}
      kubectl -n {{cni_namespace}} delete pod -l {{cni_selector}} --field-selector spec.nodeName={{node}}
    risk: No pod starts on the node until the CNI is back.
    tried: true
  - kind: cure
    title: Restart Calico on Windows
    platforms: [any]
    if: [os=windows, cni=calico]
    unless: token.marked-invalid
    text: The new pod gets a token for the current objects. The command stops if the ServiceAccount is missing.
    run_on: kubectl
    command: |-
      kubectl -n {{namespace}} get serviceaccount {{service_account}}
      kubectl -n {{cni_namespace}} delete pod -l k8s-app=calico-node-windows --field-selector spec.nodeName={{node}}
    risk: No pod starts on the node until the CNI is back.
  - kind: cure
    title: Replace the dead token
    platforms: [any]
    text: >-
      Restore a missing ServiceAccount from the client's manifest, then restart the client's pod. If the CNI was
      removed on purpose, move its files out of `/etc/cni/net.d` instead.
    risk: Without any CNI's configuration, the node becomes `NotReady`.
  - kind: cure
    title: Upgrade an old Calico
    platforms: [any]
    if: cni=calico|canal
    unless: token.marked-invalid
    text: Before v3.23.2 it copies its pod's token to the host, where it dies with the pod.
    risk: Calico restarts on every node.
  - kind: cure
    title: Use thick Multus
    platforms: [any]
    if: cni=multus
    text: Thin Multus copies its pod's token to the host, where it dies with the pod.
    risk: Multus restarts on every node, and new pods wait meanwhile.
verify:
  run_on: kubectl
  command: kubectl wait pod -A --field-selector 'spec.nodeName={{node}},status.phase!=Succeeded,status.phase!=Failed' --for=condition=Ready --timeout=90s
  expect: Every pod on the node is ready. If none was waiting, start one there first.
verify_instead:
  - if: token.marked-invalid
    run_on: kubectl
    command: kubectl -n {{namespace}} get secret -l '!kubernetes.io/legacy-token-invalid-since' -o name | grep -Fx secret/{{token_secret}}
    expect: It prints the Secret's name, so the label is gone.
variables:
  - {name: token_secret, means: "the token's Secret", find: "kubectl get secrets -A -l kubernetes.io/legacy-token-invalid-since"}
references:
  - https://kubernetes.io/docs/reference/access-authn-authz/service-accounts-admin/
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/serviceaccount/claims.go
  - https://github.com/projectcalico/calico/issues/4857
common: 3.5
reported: 1
wording: >-
  401 argocd authenticate bearer bound claim cleanup clusterinformation deleted destroy exist found helm invalidated istio
  kubeconfig match multus namespace old prune reapplied recreated redeploy reinstall removed replaced restore sandbox
  serviceaccount terminating uid unauthorized uninstall velero
errors: {unauthorized: 1, sandbox-stuck: 0.3, not-ready: 0.2, broken: 0.2}
mentions: [legacy token]
ruled_out:
  - if: token.passes-owner
  - if: token.server-says=signature|audience|expired|not-yet-valid|nothing
    unless: {any: [token.several-reasons, token.fails=owner]}
confirmed:
  - if: token.fails=owner
  - if: token.server-says=owner
    unless: token.several-reasons
likely:
  - if: token.server-says=owner|invalidated
    times: 30
  - if: [token.owner-recreated, error=unauthorized]
hints:
  - if: changed=reinstall|upgrade
    times: 3
  - if: client=cni-plugin
    times: 1.5
  - if: client=kubelet|kube-proxy
    times: 0.03
  - if: refused-for-access
    times: 30
node_facts:
  token.passes-owner:
    - yes: What the token belongs to still exists.
cluster_facts:
  token.marked-invalid:
    - yes: The token's Secret is labelled `kubernetes.io/legacy-token-invalid-since`.
  token.owner-recreated:
    - yes: The ServiceAccount or its Secret was deleted.
signals:
  - id: token-marked-invalid-at-server
    from: [api-server]
    keys: [has been marked invalid]
    pattern: 'in secret (?P<namespace>[\w.-]+)/(?P<token_secret>[\w.-]+)|$'
    sets: [token.marked-invalid]
    matches: ['err="[invalid bearer token, the token in secret ops/deploy-token for service account ops/deploy has been marked invalid]"']
    ignores: ['err="[invalid bearer token, service account token has been invalidated]"']
  - id: says-service-account-recreated
    keys: [serviceaccount, service account, ' sa ']
    in: words
    pattern: '(delet|recreat|re-creat|prun)\w* (\S+ ){0,3}(sa|service ?accounts?)\b|(sa|service ?accounts?) (\S+ ){0,3}(deleted|re-?created|pruned)'
    sets: [token.owner-recreated]
    matches:
      - 'We deleted the calico service account and applied it again.'
    ignores:
      - 'The service account is the one from the manifest.'
  - id: token-owner-changed-at-server
    from: [api-server]
    keys:
      - does not match claim
      - does not match service account
      - Token does not match server's copy
      - has been marked invalid
    sets: [token.server-says=owner]
    symptom: unauthorized
    matches:
      - 'E0302 09:44:19.102733       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account UID (5fea5e95-0000-4000-8000-000000000001) does not match claim (518ad3ed-0000-4000-8000-000000000002)]"'
      - 'E0302 09:44:19.102733       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, pod UID (5fea5e95-0000-4000-8000-000000000001) does not match service account pod ref claim (518ad3ed-0000-4000-8000-000000000002)]"'
      - 'E1005 11:09:27.902511       1 authentication.go:104] Unable to authenticate the request due to an error: [invalid bearer token, Token does not match server''s copy]'
    ignores:
      - 'E0302 09:44:19.102733       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"'
  - id: token-account-gone-at-server
    from: [api-server]
    keys: [invalid bearer token]
    pattern: 'serviceaccounts? "[^"]+" not found|has been deleted'
    sets: [token.server-says=owner]
    symptom: unauthorized
    matches:
      - 'E0302 09:44:19.102733       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, serviceaccounts \"calico-cni-plugin\" not found]"'
      - 'E0302 09:44:19.102733       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account kube-system/calico-cni-plugin has been deleted]"'
    ignores:
      - 'E0302 09:44:19.102733       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, invalid signature, no keys found]"'
  - id: token-invalidated-at-server
    from: [api-server]
    keys: [token has been invalidated]
    sets: [token.server-says=invalidated]
    symptom: unauthorized
    matches:
      - 'E0302 09:44:19.102733       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"'
      - 'E1005 11:09:27.902511       1 authentication.go:104] Unable to authenticate the request due to an error: [invalid bearer token, Token has been invalidated]'
    ignores:
      - 'E0302 09:44:19.102733       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"'
examples:
  - expect: confirmed
    input: |
      Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "97c5b6a4": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
      $ kubectl -n kube-system logs kube-apiserver-cp-a
      "Unable to authenticate the request" err="[invalid bearer token, service account UID (22af645d-1859-4b5c-a6da-0c484f1f37ea) does not match claim (149603e6-c035-4636-aa8d-a23f624db945)]"
  - expect: absent
    input: |
      Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "97c5b6a4": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
      $ kubectl -n kube-system logs kube-apiserver-cp-a
      "Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"
interviews:
  # Calico's ServiceAccounts were deleted and applied again while its pods kept running. The tokens on the nodes name
  # the old UID.
  - symptom: 'error getting ClusterInformation: connection is unauthorized: Unauthorized'
    answers: {error: unauthorized, caller: cni, rejected: cni-plugin, scope: all, changed: reinstall, token-reason: owner}
