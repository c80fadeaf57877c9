format: 1
id: rbac-version-skew
layer: rbac
title: Calico's RBAC and its images are of different versions
explanation: >-
  Calico's role allows token requests only for the accounts in `resourceNames`. Up to v3.25 the code asks for
  `calico-node`, and from v3.26 for `calico-cni-plugin`. With RBAC from one side of that change and images
  from the other, the rule exists but names the wrong account. A restart is no cure: `install-cni` makes the
  same request and then crash-loops. No grant is offered, because it would hide the mismatch while the
  release's other accounts and rules stay wrong.
messages:
  - 'serviceaccounts "calico-cni-plugin" is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot create resource "serviceaccounts/token" in API group "" in the namespace "kube-system"'
  - 'serviceaccounts "calico-node" is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot create resource "serviceaccounts/token" in API group "" in the namespace "kube-system"'
  - 'Unable to create token for CNI kubeconfig error=serviceaccounts "calico-cni-plugin" is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot create resource "serviceaccounts/token" in API group "" in the namespace "kube-system"'
fixes:
  - kind: cure
    title: Install one release throughout
    platforms: [any]
    text: >-
      Calico asks for a token for {{requested_account}}, which its role does not allow. Take RBAC, CRDs and images
      from one release, and read `kubectl diff` before applying it. Do not drop `resourceNames`: that would let
      Calico act as any ServiceAccount.
    risk: Calico restarts on every node. Settings such as the pool's range must be carried into the new manifest.
  - kind: cure
    title: Leave the version to the operator
    platforms: [any]
    if: calico.install=operator
    text: >-
      Remove image overrides (`kubectl get installation,imageset -o yaml`) and any old manifest that rewrites the
      role.
    risk: The operator restarts Calico on every node.
  - kind: cure
    title: Name Canal's account
    platforms: [any]
    if: cni=canal
    text: >-
      Set `CALICO_CNI_SERVICE_ACCOUNT` on both `install-cni` and `calico-node`, as the stock manifest does.
      v3.23.2 ignores it, and must be upgraded.
    risk: Canal restarts on every node.
  - kind: cure
    title: Leave the version to the platform
    platforms: [rke1, rke2, microk8s, k0s, kubespray, kops, gke, aks]
    text: >-
      The platform may put its own RBAC back. Remove any image override or second copy of Calico, and upgrade
      through the platform.
    risk: Calico restarts on every node.
shared_fixes: [{id: restore-cni-rbac, kind: cure}]
verify:
  run_on: kubectl
  command: kubectl wait pod -A --field-selector 'spec.nodeName={{node}},status.phase!=Succeeded,status.phase!=Failed' --for=condition=Ready --timeout=90s
  expect: Every pod on the node is ready.
verify_instead:
  - {needs: [can_i], run_on: kubectl, command: "kubectl auth can-i {{can_i}}", expect: "It prints `yes`."}
references:
  - https://github.com/projectcalico/calico/issues/7220
  - https://github.com/projectcalico/calico/issues/7106
  - https://github.com/projectcalico/calico/blob/v3.26.5/node/pkg/cni/token_watch.go
common: 3
wording: >-
  account canal clusterrole cni crashloopbackoff create downgrade forbidden init install kubeconfig kubespray latest manifest
  master mirror mismatch mixed name newer older operator pinned plugin private registry resourcenames reverted rollback
  serviceaccounts tag tigera token unable upgrade
errors: {forbidden: 1, unauthorized: 0.1, not-ready: 0.2, broken: 0.2}
ruled_out:
  - if: denied.request=services|node-own|basic|other
  - if: rbac.gap=role|binding|rule
confirmed:
  - if: rbac.gap=calico-name
  - if: calico.role=other-version
hints:
  - if: denied.calico-account
    times: 4
  - if: changed=upgrade
    times: 3
  - if: rbac.gap=granted
    times: 0.05
  - if: denied.identity=node|anonymous|other-component
    times: 0.03
  - if: {not: cni=calico|canal}
    times: 0.03
explains: [token-expired]
cluster_facts:
  denied.calico-account:
    - yes: The token is requested for an account whose name changed in Calico v3.26.
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs calico-node-f2x8l -c install-cni
      Unable to create token for CNI kubeconfig error=serviceaccounts "calico-cni-plugin" is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot create resource "serviceaccounts/token" in API group "" in the namespace "kube-system"
      $ kubectl describe clusterrole calico-node
      Name:         calico-node
      PolicyRule:
        Resources              Non-Resource URLs  Resource Names       Verbs
        ---------              -----------------  --------------       -----
        serviceaccounts/token  []                 [calico-node]        [create]
  - expect: absent
    input: |
      $ kubectl -n kube-system logs calico-node-f2x8l -c install-cni
      Unable to create token for CNI kubeconfig error=serviceaccounts "calico-cni-plugin" is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot create resource "serviceaccounts/token" in API group "" in the namespace "kube-system"
      $ kubectl describe clusterrole calico-node
      Name:         calico-node
      PolicyRule:
        Resources              Non-Resource URLs  Resource Names       Verbs
        ---------              -----------------  --------------       -----
        serviceaccounts/token  []                 [calico-cni-plugin]  [create]
interviews:
  # Calico v3.26 images run with the role of v3.25. It allows a token for calico-node and the code asks for calico-cni-
  # plugin.
  - symptom: 'serviceaccounts "calico-cni-plugin" is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot create resource "serviceaccounts/token" in API group "" in the namespace "kube-system"'
    answers: {error: forbidden, caller: cni, rejected: cni, scope: all, changed: upgrade, denied-user: token, rights: other-name}
