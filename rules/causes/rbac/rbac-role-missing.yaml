format: 1
id: rbac-role-missing
layer: rbac
title: The binding refers to a role that does not exist
explanation: >-
  Kubernetes accepts a binding whose role does not exist, and that binding grants nothing. The role was
  deleted, renamed, or left out of a partly applied manifest. Removing an old copy of a CNI can delete a
  ClusterRole that the new copy shares. The end of the 403 message names the missing role.
messages:
  - 'nodes is forbidden: User "system:serviceaccount:kube-flannel:flannel" cannot list resource "nodes" in API group "" at the cluster scope: RBAC: clusterrole.rbac.authorization.k8s.io "flannel" not found'
  - 'pods "kube-flannel-ds-n3y7e" is forbidden: User "system:serviceaccount:kube-flannel:flannel" cannot get resource "pods" in API group "" in the namespace "kube-flannel": RBAC: role.rbac.authorization.k8s.io "flannel" not found'
fixes:
  - kind: cure
    title: Restore the roles from Helm
    platforms: [any]
    if: cni=cilium
    installs: [helm]
    unless: client=pod|kube-proxy|kubelet|control-plane
    text: Add the ClusterRoles and their bindings from the installed release. Nothing is removed.
    run_on: kubectl
    command: |-
      kubectl get clusterroles,clusterrolebindings -o yaml > {{backup}}/rbac.yaml
      helm -n {{cni_namespace}} get manifest {{cni_release}} | awk '/^---/ {if (keep) print doc; doc = ""; keep = 0} {doc = doc $0 "\n"} /^kind: ClusterRole/ {keep = 1} END {if (keep) print doc}' | kubectl auth reconcile -f -
    undo:
      text: Delete the roles that it reports as created. The saved file has the others as they were.
    risk: Whoever is bound to these roles gets their rights.
  - kind: cure
    title: Restore the role
    platforms: [any]
    text: >-
      Restore {{role}} from the manifest, chart or add-on of the version that runs. If the binding has the name
      wrong, recreate the binding, because `roleRef` cannot be changed.
    risk: Whoever is bound to this name gets the role's rights.
shared_fixes: [{id: restore-cni-rbac, kind: cure}, {id: restart-calico-operator, kind: cure}]
verify:
  run_on: kubectl
  command: kubectl wait pod -A --field-selector 'spec.nodeName={{node}},status.phase!=Succeeded,status.phase!=Failed' --for=condition=Ready --timeout=90s
  expect: Every pod on the node is ready.
verify_instead:
  - {needs: [can_i], run_on: kubectl, command: "kubectl auth can-i {{can_i}}", expect: "It prints `yes`."}
references:
  - https://kubernetes.io/docs/reference/access-authn-authz/rbac/
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/registry/rbac/validation/rule.go
common: 1
wording: >-
  accidentally applied argocd authorization cleanup clusterrole dangling deleted forbidden found helm list manifest missing
  partial pruned rbac removed renamed roleref shared uninstall user
errors: {forbidden: 1, not-ready: 0.2, broken: 0.2}
ruled_out:
  - if: rbac.gap=binding|calico-name|rule|granted
confirmed:
  - if: rbac.gap=role
hints:
  - if: denied.identity=node|anonymous|other-component
    times: 0.1
  - if: refused-for-access
    times: 30
signals:
  - id: bound-role-missing
    from: [any]
    keys: ['role.rbac.authorization.k8s.io "']
    pattern: '(forbidden|RBAC:).*?role.rbac.authorization.k8s.io "(?P<role>[^"]+)" not found'
    unless: '"system:(basic-user|discovery|public-info)'
    sets: [rbac.gap=role]
    symptom: forbidden
    matches:
      - 'no - RBAC: clusterrole.rbac.authorization.k8s.io "calico-node" not found'
      - 'Error from server (Forbidden): nodes is forbidden: User "system:serviceaccount:kube-flannel:flannel" cannot list resource "nodes" in API group "" at the cluster scope: RBAC: clusterrole.rbac.authorization.k8s.io "flannel" not found'
    ignores:
      - 'Error from server (Forbidden): nodes is forbidden: User "system:serviceaccount:kube-flannel:flannel" cannot list resource "nodes" in API group "" at the cluster scope: RBAC: clusterrole.rbac.authorization.k8s.io "system:basic-user" not found'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-n3y7e
      failed to list *v1.Node: nodes is forbidden: User "system:serviceaccount:kube-flannel:flannel" cannot list resource "nodes" in API group "" at the cluster scope: RBAC: clusterrole.rbac.authorization.k8s.io "flannel" not found
  - expect: absent
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-n3y7e
      failed to list *v1.Node: nodes is forbidden: User "system:serviceaccount:kube-flannel:flannel" cannot list resource "nodes" in API group "" at the cluster scope
      $ kubectl get clusterrole flannel
      NAME      CREATED AT
      flannel   2025-01-30T12:08:44Z
interviews:
  # Removing an old release deleted the ClusterRole calico-node. Its binding remains and grants nothing.
  - symptom: 'serviceaccounts "calico-cni-plugin" is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot create resource "serviceaccounts/token" in API group "" in the namespace "kube-system": RBAC: clusterrole.rbac.authorization.k8s.io "calico-node" not found'
    answers: {error: forbidden, caller: cni, rejected: cni, scope: all, changed: reinstall, denied-user: token, rights: role-missing}
