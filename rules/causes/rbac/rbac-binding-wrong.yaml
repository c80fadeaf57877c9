format: 1
id: rbac-binding-wrong
layer: rbac
title: No binding gives the account its role
explanation: >-
  A role grants nothing until a binding names the account, by both name and namespace. The binding is absent
  or names another subject, often because the CNI was installed in a different namespace than its manifest
  expects. A RoleBinding in place of a ClusterRoleBinding also grants nothing at cluster scope. Until
  the binding is right, adding rules to the role changes nothing.
messages:
  - 'pods "kube-flannel-ds-n3y7e" is forbidden: User "system:serviceaccount:kube-flannel:flannel" cannot get resource "pods" in API group "" in the namespace "kube-flannel"'
  - 'nodes is forbidden: User "system:serviceaccount:kube-flannel:flannel" cannot list resource "nodes" in API group "" at the cluster scope'
fixes:
  - kind: cure
    title: Let the bootstrap user ask for a certificate
    platforms: [any]
    if: bootstrap-user-unbound
    text: Bind the ClusterRole `system:node-bootstrapper` to {{user}}. The request must then be approved.
    risk: Whoever has that token can ask for a node's certificate.
  - kind: cure
    title: Give the kubelet a node's identity
    platforms: [any]
    if: kubelet-user-unbound
    text: >-
      Give it a certificate for `system:node:NAME` in the group `system:nodes`, and run the API server with
      `--authorization-mode=Node,RBAC`. Or bind the ClusterRole `system:node` to {{user}}.
    risk: That binding lets the user read every Secret.
  - kind: cure
    title: Bind the role to the account
    platforms: [any]
    needs: [grant]
    text: Add a binding of {{role}} for the account that the pod runs as.
    run_on: kubectl
    command: |-
      kubectl describe clusterrole {{role}}
      kubectl get clusterrolebinding {{role}}-{{namespace}}-{{service_account}} || kubectl create clusterrolebinding {{role}}-{{namespace}}-{{service_account}} --clusterrole={{role}} --serviceaccount={{namespace}}:{{service_account}}
    undo:
      text: Delete the new binding.
      command: |-
        kubectl delete clusterrolebinding {{role}}-{{namespace}}-{{service_account}}
    risk: The account gets all of that role's rights in every namespace. The command prints them.
    tried: true
  - kind: cure
    title: Correct the binding at its source
    platforms: [any]
    text: >-
      In the component's manifest or chart, the binding must name the account and the namespace that its pod runs
      in. Remove a binding that names a wrong account.
    risk: Whoever a binding names gets the role's rights. Never bind `cluster-admin` or a `default` account.
shared_fixes: [{id: restart-calico-operator, kind: cure}]
verify:
  run_on: kubectl
  command: kubectl wait pod -A --field-selector 'spec.nodeName={{node}},status.phase!=Succeeded,status.phase!=Failed' --for=condition=Ready --timeout=90s
  expect: Every pod on the node is ready.
verify_instead:
  - {if: bootstrap-user-unbound, run_on: kubectl, command: "kubectl auth can-i create certificatesigningrequests -A --as {{user}}", expect: "It prints `yes`."}
  - {if: kubelet-user-unbound, run_on: kubectl, command: "kubectl wait --for=condition=Ready node/{{node}} --timeout=90s", expect: The node is Ready.}
  - {needs: [can_i], run_on: kubectl, command: "kubectl auth can-i {{can_i}}", expect: "It prints `yes`."}
references:
  - https://kubernetes.io/docs/reference/access-authn-authz/rbac/
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/registry/rbac/validation/rule.go
common: 3
reported: 12
wording: >-
  403 auth bound changed clusterrolebinding custom different exists flannel forbidden group hardcoded helm installed kustomize
  list missing moved multus name namespace override rbac release resource retrieving roleref scope serviceaccount spec subjects
  subnetmanager system typo user
errors: {forbidden: 1, not-ready: 0.2, broken: 0.2}
mentions: [rolebinding, role binding]
ruled_out:
  - if: rbac.gap=role|calico-name|rule
confirmed:
  - if: [rbac.gap=binding, error=forbidden]
    unless: denied.identity=node|anonymous|other-component|default-account
likely:
  - if: rbac.gap=granted|binding
    times: 30
  - if: {any: [bootstrap-user-unbound, kubelet-user-unbound, kube-proxy-user-unbound]}
    times: 1000
hints:
  - if: denied.request=basic
    times: 2.5
  - if: denied.identity=default-account
    times: 2
  - if: denied.identity=node|anonymous|other-component
    unless: {any: [bootstrap-user-unbound, kubelet-user-unbound]}
    times: 0.1
  - if: refused-for-access
    times: 30
signals:
  - id: bootstrap-user-unbound
    from: [kubelet]
    keys: ['cannot create certificatesigningrequests', 'cannot create resource "certificatesigningrequests']
    pattern: 'User "[^"]*(bootstrap|kubelet)'
    unless: 'User "system:(node|serviceaccount):'
    says: The kubelet's bootstrap user may not ask for a certificate.
    matches:
      - 'error: failed to run Kubelet: cannot create certificate signing request: certificatesigningrequests.certificates.k8s.io is forbidden: User "kubelet-bootstrap" cannot create certificatesigningrequests.certificates.k8s.io at the cluster scope'
      - 'error: failed to run Kubelet: cannot create certificate signing request: certificatesigningrequests.certificates.k8s.io is forbidden: User "system:bootstrap:k3x9qa" cannot create certificatesigningrequests.certificates.k8s.io at the cluster scope'
    ignores:
      - 'error: failed to run Kubelet: cannot create certificate signing request: certificatesigningrequests.certificates.k8s.io is forbidden: User "system:anonymous" cannot create certificatesigningrequests.certificates.k8s.io at the cluster scope'
      - 'error: failed to run Kubelet: cannot create certificate signing request: certificatesigningrequests.certificates.k8s.io is forbidden: User "system:node:node-b" cannot create certificatesigningrequests.certificates.k8s.io at the cluster scope'
  - id: kubelet-user-unbound
    from: [kubelet]
    keys: ['User "kubelet']
    pattern: 'User "kubelet(-bootstrap)?" cannot \w+ (resource ")?(nodes|pods|services)\b'
    says: The kubelet's user is no `system:node:` name, so only a binding can give it rights.
    matches:
      - 'E0304 10:15:02.118204     912 kubelet_node_status.go:92] Unable to register node "node-b" with API server: nodes is forbidden: User "kubelet" cannot create resource "nodes" in API group "" at the cluster scope'
    ignores:
      - 'E0304 10:15:02.118204     912 kubelet_node_status.go:92] Unable to register node "node-b" with API server: nodes is forbidden: User "system:node:node-b" cannot create resource "nodes" in API group "" at the cluster scope'
      - 'error: failed to run Kubelet: cannot create certificate signing request: certificatesigningrequests.certificates.k8s.io is forbidden: User "kubelet-bootstrap" cannot create certificatesigningrequests.certificates.k8s.io at the cluster scope'
      - 'E1225 11:00:01.000000 812 reflector.go:123] pkg/kubelet/kubelet.go:450: Failed to list *v1.Service: services is forbidden: User "kubelet-exporter" cannot list resource "services" in API group "" at the cluster scope'
  - id: kube-proxy-user-unbound
    from: [kube-proxy]
    keys: ['kube-proxy" cannot list']
    pattern: 'cannot list (resource ")?services'
    says: kube-proxy's own user may not list Services, which `system:node-proxier` allows.
    matches:
      - 'E0304 10:15:02.118204     912 reflector.go:138] Failed to watch *v1.Service: failed to list *v1.Service: services is forbidden: User "system:kube-proxy" cannot list resource "services" in API group "" at the cluster scope'
    ignores:
      - 'E0304 10:15:02.118204     912 reflector.go:138] Failed to watch *v1.Service: failed to list *v1.Service: services is forbidden: User "system:node:node-b" cannot list resource "services" in API group "" at the cluster scope'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-n3y7e
      failed to list *v1.Node: nodes is forbidden: User "system:serviceaccount:kube-flannel:flannel" cannot list resource "nodes" in API group "" at the cluster scope
      $ kubectl get clusterrolebinding flannel -o wide
      NAME      ROLE                  AGE   USERS   GROUPS   SERVICEACCOUNTS
      flannel   ClusterRole/flannel   90d                    kube-system/flannel
  - expect: absent
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-n3y7e
      failed to list *v1.Node: nodes is forbidden: User "system:serviceaccount:kube-flannel:flannel" cannot list resource "nodes" in API group "" at the cluster scope
      $ kubectl get clusterrolebinding flannel -o wide
      NAME      ROLE                  AGE   USERS   GROUPS   SERVICEACCOUNTS
      flannel   ClusterRole/flannel   90d                    kube-flannel/flannel
  - expect: likely
    input: |
      error: failed to run Kubelet: cannot create certificate signing request: certificatesigningrequests.certificates.k8s.io is forbidden: User "kubelet-bootstrap" cannot create certificatesigningrequests.certificates.k8s.io at the cluster scope
  - expect: likely
    input: |
      E0304 10:15:02.118204     912 kubelet_node_status.go:92] Unable to register node "node-b" with API server: nodes is forbidden: User "kubelet" cannot create resource "nodes" in API group "" at the cluster scope
  - expect: likely
    input: |
      E0304 10:15:02.118204     912 reflector.go:138] Failed to watch *v1.Service: failed to list *v1.Service: services is forbidden: User "kube-proxy" cannot list resource "services" in API group "" at the cluster scope
interviews:
  # The ClusterRoleBinding names calico-node in calico-system while the pods run in kube-system. The account has no
  # rights of its own.
  - symptom: 'serviceaccounts "calico-cni-plugin" is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot create resource "serviceaccounts/token" in API group "" in the namespace "kube-system"'
    answers: {error: forbidden, caller: cni, rejected: cni, scope: all, changed: install, denied-user: token, rights: nothing}
