format: 1
id: rbac-permission-missing
layer: rbac
title: The account's role lacks a permission that it needs
explanation: >-
  The API server knows who is calling, but no single rule covers the request's verb, API group, resource and
  name. Usually a newer image needs something that the older role does not grant. Subresources such as
  `pods/status` need their own entry. Calico words this as `connection is unauthorized`, but with `is
  forbidden` in the text the token is fine.
messages:
  - 'clusterinformations.crd.projectcalico.org "default" is forbidden: User "system:serviceaccount:kube-system:calico-cni-plugin" cannot get resource "clusterinformations" in API group "crd.projectcalico.org" at the cluster scope'
  - 'nodes is forbidden: User "system:serviceaccount:kube-flannel:flannel" cannot list resource "nodes" in API group "" at the cluster scope'
  - 'pods "kube-flannel-ds-n3y7e" is forbidden: User "system:serviceaccount:kube-flannel:flannel" cannot get resource "pods" in API group "" in the namespace "kube-flannel"'
fixes:
  - kind: cure
    title: Grant the denied request
    platforms: [any]
    needs: [grant, revoke]
    text: The upstream role of {{user}} allows this request. Grant that alone.
    run_on: kubectl
    command: |-
      {{grant}}
    undo:
      text: Delete the new role and binding.
      command: |-
        {{revoke}}
    risk: Every pod with this account gains that right. If the whole role is out of date, another denial follows.
    tried: true
  - kind: cure
    title: Match the role to the release
    platforms: [any]
    text: >-
      For a CNI or a cluster add-on, install the RBAC of the exact version that runs. For an application, the
      denial is RBAC at work, and its owner decides what it may have.
    risk: Never bind `cluster-admin`, or grant Secrets or RBAC writes, to silence an error.
  - kind: cure
    title: Upgrade Cilium through its chart
    platforms: [any]
    if: cni=cilium
    text: >-
      Do not change image tags alone, because the role's rules depend on the chart's version and values. On RKE2,
      remove image overrides from the HelmChartConfig `rke2-cilium`.
    risk: Cilium may restart on every node.
  - kind: cure
    title: Update the whole VPC CNI
    platforms: [any]
    if: cni=aws-vpc-cni
    text: >-
      Use its add-on or full manifest, so that the role `aws-node` matches the image. An IAM policy does not help.
    risk: >-
      `aws-node` restarts on every node.
shared_fixes: [{id: restore-cni-rbac, kind: cure}, {id: restart-calico-operator, kind: cure}]
verify:
  run_on: kubectl
  command: kubectl wait pod -A --field-selector 'spec.nodeName={{node}},status.phase!=Succeeded,status.phase!=Failed' --for=condition=Ready --timeout=90s
  expect: Every pod on the node is ready.
verify_instead:
  - {needs: [can_i], run_on: kubectl, command: "kubectl auth can-i {{can_i}}", expect: "It prints `yes`."}
references:
  - https://kubernetes.io/docs/reference/access-authn-authz/rbac/
  - https://kubernetes.io/docs/reference/access-authn-authz/authorization/
common: 5
reported: 7
wording: >-
  403 added adminnetworkpolicies bgpfilters blockaffinities chart cilium connection crd forbidden group helm image ipamblocks
  ipreservations leases list manifest newer outdated patch projectcalico reflector resource rule scope serviceaccount status tiers
  unauthorized update upgrade user verb watch
errors: {forbidden: 1, not-ready: 0.2, broken: 0.2}
mentions: [missing permission, endpointslice,
  rbac, clusterrole]
ruled_out:
  - if: denied.request=token
  - if: rbac.gap=role|binding|calico-name
confirmed:
  - if: [rbac.gap=rule, denied.request=services|basic|other|node-own]
    unless: denied.identity=node|anonymous|other-component|default-account
likely:
  - if: [denied.request=other, denied.identity=own]
    unless: rbac.gap=granted|binding|role
    times: 4
hints:
  - if: rbac.gap=granted
    times: 0.05
  - if: denied.identity=node|anonymous|other-component
    times: 0.1
  # With no binding, a client is denied nodes, pods or Services as well.
  - {if: {any: [denied.request=other, denied-newer-resource]}, times: 2}
  - if: changed=upgrade
    times: 2
  - if: refused-for-access
    times: 30
signals:
  - id: denied-newer-resource
    from: [any]
    keys: ['endpointslices.discovery.k8s.io is forbidden', '.crd.projectcalico.org ']
    pattern: 'is forbidden'
    unless: clusterinformations
    says: The denied resource is newer than many roles.
    matches: ['endpointslices.discovery.k8s.io is forbidden: User "system:serviceaccount:kube-system:coredns" cannot list resource "endpointslices" in API group "discovery.k8s.io" at the cluster scope']
    ignores: ['endpoints is forbidden: User "system:serviceaccount:kube-system:coredns" cannot list resource "endpoints" in API group "" at the cluster scope']
  - id: denied-in-old-words
    from: [any]
    keys: [at the cluster scope.]
    pattern: 'User "system:serviceaccount:[\w-]+:(?P<workload>[\w.-]+)" cannot'
    unless: 'forbidden'
    symptom: forbidden
    matches:
      - 'E0304 10:15:02.118204     912 reflector.go:201] Failed to list *v1.Pod: User "system:serviceaccount:kube-system:kube-router" cannot list pods at the cluster scope. (get pods)'
    ignores:
      - 'E0304 10:15:02.118204     912 reflector.go:201] Failed to list *v1.Pod: pods is forbidden: User "system:serviceaccount:kube-system:kube-router" cannot list pods at the cluster scope. (get pods)'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-n3y7e
      failed to list *v1.Node: nodes is forbidden: User "system:serviceaccount:kube-flannel:flannel" cannot list resource "nodes" in API group "" at the cluster scope
      $ kubectl describe clusterrole flannel
      Name:         flannel
      PolicyRule:
        Resources  Non-Resource URLs  Resource Names  Verbs
        ---------  -----------------  --------------  -----
        nodes      []                 []              [get]
  - expect: absent
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-n3y7e
      failed to list *v1.Node: nodes is forbidden: User "system:serviceaccount:kube-flannel:flannel" cannot list resource "nodes" in API group "" at the cluster scope
      $ kubectl describe clusterrole flannel
      Name:         flannel
      PolicyRule:
        Resources  Non-Resource URLs  Resource Names  Verbs
        ---------  -----------------  --------------  -----
        nodes      []                 []              [get list watch]
interviews:
  # A trimmed role for calico-cni-plugin omits ipreservations. The upgraded plugin is refused whenever it assigns an
  # address.
  - symptom: 'connection is unauthorized: ipreservations.crd.projectcalico.org is forbidden: User "system:serviceaccount:kube-system:calico-cni-plugin" cannot list resource "ipreservations" in API group "crd.projectcalico.org" at the cluster scope'
    answers: {error: forbidden, caller: cni, rejected: cni-plugin, scope: all, changed: upgrade, denied-user: other, rights: lacks-rule}
