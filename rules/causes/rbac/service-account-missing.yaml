format: 1
id: service-account-missing
layer: rbac
title: The CNI requests a token for a ServiceAccount that does not exist
explanation: >-
  The token request passed RBAC, but the ServiceAccount that it names is not in the pod's namespace. From
  v3.26, Calico asks for `calico-cni-plugin`, which older manifests do not create. A wrong
  `CALICO_CNI_SERVICE_ACCOUNT` or a partly applied manifest has the same effect. More permissions do not help,
  and an account created without its binding only turns the error into a 403.
messages:
  - 'Failed to update CNI token, retrying... error=serviceaccounts "calico-cni-plugin" not found'
  - 'Unable to create token for CNI kubeconfig error=serviceaccounts "calico-cni-plugin" not found'
fixes:
  - kind: cure
    title: Create the account
    platforms: [any]
    needs: [requested_account]
    unless: {any: [calico.install=operator, [os=windows, cni=calico]]}
    text: If its role and binding are in place, create {{requested_account}} and restart the CNI's pod.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} get serviceaccount {{requested_account}} || kubectl -n {{cni_namespace}} create serviceaccount {{requested_account}}
      kubectl -n {{cni_namespace}} delete pod -l {{cni_selector}} --field-selector spec.nodeName={{node}}
    undo:
      text: Delete the ServiceAccount, if this made it.
    risk: >-
      It gets the rights of any binding that names it. Tokens of a deleted account stay invalid, so other nodes
      may need the restart too.
    tried: true
  - kind: cure
    title: Create the pod's account
    platforms: [any]
    needs: [namespace, service_account]
    if: account.missing
    unless: {any: [calico.install=operator, denied.request=token]}
    text: >-
      No pod is made while its ServiceAccount is missing. The controller tries again by itself, within some
      minutes.
    run_on: kubectl
    command: |-
      kubectl -n {{namespace}} get serviceaccount {{service_account}} || kubectl -n {{namespace}} create serviceaccount {{service_account}}
    undo:
      text: Delete the ServiceAccount, if this made it.
    risk: It gets the rights of any binding that names it, and no others.
  - kind: cure
    title: Install the whole release
    platforms: [any]
    text: >-
      The manifest or chart of the version that runs creates the account with its role and binding. If the name is
      a mistake, correct it; Calico reads `CALICO_CNI_SERVICE_ACCOUNT` on both `install-cni` and `calico-node`.
    risk: Carry your own settings into the manifest, and read `kubectl diff` first.
shared_fixes: [{id: restore-cni-rbac, kind: cure}, {id: restart-calico-operator, kind: cure}]
verify:
  run_on: kubectl
  command: kubectl -n {{namespace}} get serviceaccount {{service_account}}
  expect: The account is listed.
verify_instead:
  - {needs: [requested_account], run_on: kubectl, command: "kubectl -n {{cni_namespace}} get serviceaccount {{requested_account}}", expect: The account is listed.}
references:
  - https://github.com/projectcalico/calico/blob/v3.26.5/node/pkg/cni/token_watch.go
  - https://github.com/projectcalico/calico/issues/7106
  - https://kubernetes.io/docs/reference/access-authn-authz/service-accounts-admin/
common: 1
wording: >-
  404 account applied bumped canal chart create env found helm image install kubeconfig looking manifest namespace notfound
  partial plugin renamed unable upgrade variable
errors: {account-missing: 10, forbidden: 0.1, not-ready: 0.2, broken: 0.2}
confirmed:
  - if: error=account-missing
likely:
  - if: [account.missing, denied.request=token]
    times: 8
explains: [token-owner-gone]
cluster_facts:
  account.missing:
    - yes: The ServiceAccount does not exist.
signals:
  - id: service-account-missing
    from: [any]
    keys: [error looking up service account]
    pattern: 'service account (?P<namespace>[\w-]+)/(?P<service_account>(?P<workload>[\w.-]+)).*not found'
    sets: [account.missing]
    symptom: account-missing
    matches:
      - 'Warning  FailedCreate  50s  daemonset-controller  Error creating: pods "calico-node-" is forbidden: error looking up service account kube-system/calico-node: serviceaccount "calico-node" not found'
    ignores:
      - 'Warning  FailedCreate  50s  daemonset-controller  Error creating: pods "calico-node-" is forbidden: error looking up service account kube-system/calico-node: etcdserver: request timed out'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs calico-node-f2x8l -c install-cni
      Unable to create token for CNI kubeconfig error=serviceaccounts "calico-cni-plugin" not found
  - expect: absent
    input: |
      $ kubectl -n kube-system logs calico-node-f2x8l -c install-cni
      Unable to create token for CNI kubeconfig error=serviceaccounts "calico-cni-plugin" is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot create resource "serviceaccounts/token" in API group "" in the namespace "kube-system"
      $ kubectl -n kube-system get sa
      NAME                SECRETS   AGE
      calico-cni-plugin   0         2h
      calico-node         0         301d
interviews:
  # An upgrade to Calico v3.26 applied the roles and the DaemonSet but not the new ServiceAccount. install-cni may
  # request its token and finds no account.
  - symptom: 'serviceaccounts "calico-cni-plugin" not found'
    answers: {error: account-missing, caller: cni, rejected: cni, scope: all, changed: upgrade}
