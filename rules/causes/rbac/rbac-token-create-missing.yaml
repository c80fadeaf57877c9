format: 1
id: rbac-token-create-missing
layer: rbac
title: The CNI's role may not create service account tokens
explanation: >-
  From v3.23.2, Calico requests a separate token for its CNI binary, which needs `create` on
  `serviceaccounts/token`. A rule for `serviceaccounts` does not cover that subresource. The rule is usually
  missing because the images were upgraded without their RBAC. `install-cni` exits at once, while a
  `calico-node` that is already running keeps retrying until the old token expires. The 403 shows that the
  network and the pod's own token work.
messages:
  - 'serviceaccounts "calico-node" is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot create resource "serviceaccounts/token" in API group "" in the namespace "kube-system"'
  - 'Unable to create token for CNI kubeconfig error=serviceaccounts "calico-node" is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot create resource "serviceaccounts/token" in API group "" in the namespace "kube-system"'
  - 'Failed to update CNI token, retrying... error=serviceaccounts "calico-node" is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot create resource "serviceaccounts/token" in API group "" in the namespace "kube-system"'
fixes:
  - kind: cure
    title: Allow that one token
    platforms: [any]
    needs: [grant, revoke]
    text: Let {{user}} create tokens for {{requested_account}} alone.
    run_on: kubectl
    command: |-
      {{grant}}
    undo:
      text: Delete the new role and binding.
      command: |-
        {{revoke}}
    risk: The holder can act as that ServiceAccount. Other rules of the release may still be missing.
    tried: true
  - kind: cure
    title: Match the role to the release
    platforms: [any]
    text: Install the RBAC of the exact Calico version that runs, from its manifest, chart or platform.
    risk: Keep `resourceNames` in the rule. Without it, Calico can act as any ServiceAccount.
shared_fixes: [{id: restore-cni-rbac, kind: cure}, {id: restart-calico-operator, kind: cure}]
verify:
  run_on: kubectl
  command: kubectl wait pod -A --field-selector 'spec.nodeName={{node}},status.phase!=Succeeded,status.phase!=Failed' --for=condition=Ready --timeout=90s
  expect: Every pod on the node is ready.
verify_instead:
  - {needs: [can_i], run_on: kubectl, command: "kubectl auth can-i {{can_i}}", expect: "It prints `yes`."}
references:
  - https://github.com/projectcalico/calico/issues/7220
  - https://github.com/projectcalico/calico/blob/v3.26.5/node/pkg/cni/token_watch.go
  - https://kubernetes.io/docs/reference/access-authn-authz/rbac/
common: 3
wording: >-
  403 bumped calico canal clusterrole crashloopbackoff fatal forbidden group helm init install kops kubeconfig kubespray manifest
  missing namespace old patch permission rbac resource retrying rule subresource tag token tokenrequest unable update upgrade user
  verbs watch
errors: {forbidden: 1, unauthorized: 0.1, not-ready: 0.2, broken: 0.2}
ruled_out:
  - if: denied.request=services|node-own|basic|other
  - if: rbac.gap=role|binding|calico-name
confirmed:
  - if: [rbac.gap=rule, denied.request=token]
    unless: denied.identity=node|anonymous|other-component
  - if: calico.role=no-token-rule
hints:
  - if: denied.request=token
    times: 3
  - if: rbac.gap=granted
    times: 0.05
  - if: denied.identity=node|anonymous|other-component
    times: 0.03
  - if: {not: cni=calico|canal}
    times: 0.03
explains: [token-expired]
examples:
  - expect: confirmed
    input: |
      Unable to create token for CNI kubeconfig error=serviceaccounts "calico-node" is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot create resource "serviceaccounts/token" in API group "" in the namespace "kube-system"
      $ kubectl describe clusterrole calico-node
      Name:         calico-node
      PolicyRule:
        Resources              Non-Resource URLs  Resource Names       Verbs
        ---------              -----------------  --------------       -----
        pods                   []                 []                   [get list watch]
        serviceaccounts        []                 []                   [list watch]
  - expect: absent
    input: |
      Unable to create token for CNI kubeconfig error=serviceaccounts "calico-node" is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot create resource "serviceaccounts/token" in API group "" in the namespace "kube-system"
      $ kubectl describe clusterrole calico-node
      Name:         calico-node
      PolicyRule:
        Resources              Non-Resource URLs  Resource Names       Verbs
        ---------              -----------------  --------------       -----
        serviceaccounts/token  []                 [calico-node]        [create]
interviews:
  # Calico's images were upgraded under a role from v3.22. That role has no rule for serviceaccounts/token.
  - symptom: 'serviceaccounts "calico-cni-plugin" is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot create resource "serviceaccounts/token" in API group "" in the namespace "kube-system"'
    answers: {error: forbidden, caller: cni, rejected: cni, scope: all, changed: upgrade, denied-user: token, rights: lacks-rule}
