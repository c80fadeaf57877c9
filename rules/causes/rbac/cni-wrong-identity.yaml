format: 1
id: cni-wrong-identity
layer: rbac
title: The CNI calls the API server with someone else's credentials
explanation: >-
  The 403 names a user that is not the CNI's own account, such as `system:node:<name>`, the `default`
  ServiceAccount or another component. The CNI is reading the wrong kubeconfig, or its pod runs under the
  wrong account. A grant is the wrong cure, because it gives the CNI's rights to everything else that uses
  that identity. A grant to `system:nodes` would widen the access of every kubelet.
messages:
  - 'clusterinformations.crd.projectcalico.org "default" is forbidden: User "system:node:w1" cannot get resource "clusterinformations" in API group "crd.projectcalico.org" at the cluster scope'
  - 'clusterinformations.crd.projectcalico.org "default" is forbidden: User "system:serviceaccount:kube-system:default" cannot get resource "clusterinformations" in API group "crd.projectcalico.org" at the cluster scope'
fixes:
  - kind: cure
    title: Give the CNI its own account
    platforms: [any]
    text: >-
      Do not grant {{user}} more. Restore `serviceAccountName` from the stock manifest, remove any `KUBECONFIG` or
      `--kubeconfig` that names another component's file, and check `kubeconfig` in the CNI's configuration on the
      node. Then restart the CNI's pod.
    risk: The CNI's own account and binding must exist first, or the new pod fails too.
  - kind: cure
    title: Point Calico at its own kubeconfig
    platforms: [any]
    if: cni=calico|canal
    unless: calico.install=operator
    text: >-
      In Calico's ConfigMap, set `kubernetes.kubeconfig` back to `__KUBECONFIG_FILEPATH__`. If
      `CALICO_CNI_SERVICE_ACCOUNT` is set, it must name the CNI's account on both `install-cni` and `calico-node`.
    risk: Calico rewrites the node's file at each start, so an edit there does not last.
  - kind: cure
    title: Point Multus at its own kubeconfig
    platforms: [any]
    if: cni=multus
    text: >-
      Set `kubeconfig` in its configuration to `/etc/cni/net.d/multus.d/multus.kubeconfig`, and let each delegate
      keep its own file.
    risk: An invalid Multus configuration stops all new pods on the node.
  - kind: cure
    title: Let kube-router use its token
    platforms: [any]
    if: cni=kube-router
    text: Give it a kubeconfig that uses its pod's token, not the kubelet's or kube-proxy's certificate.
    risk: kube-router restarts on every node.
verify:
  run_on: kubectl
  command: kubectl wait pod -A --field-selector 'spec.nodeName={{node}},status.phase!=Succeeded,status.phase!=Failed' --for=condition=Ready --timeout=90s
  expect: Every pod on the node is ready. If none was waiting, start one there first.
references:
  - https://kubernetes.io/docs/reference/access-authn-authz/node/
  - https://kubernetes.io/docs/reference/access-authn-authz/rbac/
common: 1.5
wording: >-
  403 account anonymous clusterinformations default env expected forbidden identity instead kubeconfig kubelet list mounted multus
  nodes resource system unauthorized user variable whereabouts wrong
errors: {forbidden: 1, not-ready: 0.2, broken: 0.2}
ruled_out:
  - if: denied.identity=own
confirmed:
  - if: [denied.identity=node|other-component, denied.cni]
    unless: {any: [client=kubelet|kube-proxy, node.name=differs]}
likely:
  - if: [denied.identity=default-account|anonymous, denied.cni]
    times: 12
  - if: [denied.identity=node, denied.request=basic|other|services]
    unless: client=kubelet|kube-proxy
    times: 8
  - if: [cni.borrowed-kubeconfig, error=forbidden|sandbox-stuck|broken]
    times: 40
hints:
  - if: client=kubelet|kube-proxy
    times: 0.03
node_facts:
  cni.borrowed-kubeconfig:
    - yes: The CNI's configuration names the kubeconfig of another component.
cluster_facts:
  denied.cni:
    - yes: The denied request is the CNI's.
signals:
  - id: cni-borrows-kubeconfig
    from: [any]
    keys: ['"kubeconfig":']
    pattern: '"kubeconfig": ?"[^"]*(kubelet|kube-proxy|bootstrap)'
    sets: [cni.borrowed-kubeconfig]
    matches:
      - '"kubeconfig": "/etc/kubernetes/kubelet.conf"'
    ignores:
      - '"kubeconfig": "/etc/cni/net.d/calico-kubeconfig"'
examples:
  - expect: confirmed
    input: |
      Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "97c5b6a4": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: clusterinformations.crd.projectcalico.org "default" is forbidden: User "system:node:w1" cannot get resource "clusterinformations" in API group "crd.projectcalico.org" at the cluster scope
      root@w1:~# grep kubeconfig /etc/cni/net.d/10-calico.conflist
                "kubeconfig": "/etc/kubernetes/kubelet.conf"
  - expect: absent
    input: |
      Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "97c5b6a4": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: clusterinformations.crd.projectcalico.org "default" is forbidden: User "system:serviceaccount:kube-system:calico-cni-plugin" cannot get resource "clusterinformations" in API group "crd.projectcalico.org" at the cluster scope
      root@w1:~# grep kubeconfig /etc/cni/net.d/10-calico.conflist
                "kubeconfig": "/etc/cni/net.d/calico-kubeconfig"
interviews:
  # The CNI configuration names the kubelet's kubeconfig. The plugin calls the API as the node, which may not read
  # Calico's resources.
  - symptom: 'connection is unauthorized: clusterinformations.crd.projectcalico.org "default" is forbidden: User "system:node:worker-3" cannot get resource "clusterinformations" in API group "crd.projectcalico.org" at the cluster scope'
    answers: {error: forbidden, caller: cni, rejected: cni-plugin, scope: all, changed: install, denied-user: cni-as-node, rights: lacks-rule}
