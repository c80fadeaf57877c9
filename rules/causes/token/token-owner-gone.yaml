format: 1
id: token-owner-gone
layer: token
title: The account, pod or Secret behind the token no longer exists
explanation: >-
  A token names its ServiceAccount by UID, and often also a pod or Secret that it is bound to. Deleting any of
  them invalidates the token, and a new object of the same name has a different UID. This happens when a CNI
  is deleted and applied again, or when a copy of a pod's token on the host outlives the pod. The token's
  expiry is still in the future, so it looks valid.
messages:
  - "service account token has been invalidated"
  - "does not match claim"
  - "does not match service account pod ref claim"
  - "error getting ClusterInformation: connection is unauthorized: Unauthorized"
fixes:
  - kind: cure
    text: >-
      Check that the ServiceAccount exists, and apply the CNI's manifest again if it does not. Then restart
      the CNI pod so that it writes a token for the current objects.
    run_on: kubectl
    command: |-
      kubectl -n {{namespace}} get serviceaccount {{service_account}} &&
      kubectl -n {{cni_namespace}} delete pod -l {{cni_selector}} --field-selector spec.nodeName={{node}}
    risk: >-
      New pods cannot start on the node until the CNI pod is back.
    tried: true
  - kind: cure
    text: >-
      If the CNI was removed on purpose, move its configuration file and {{cni_kubeconfig}} off the node
      instead.
    risk: >-
      Without another CNI's configuration, the node becomes `NotReady`.
  - kind: cure
    if: cni=calico|canal
    text: >-
      Calico before v3.23.2 copies its pod's token to the host, where it dies with the pod. Upgrade to a
      version that requests a separate token.
    risk: >-
      An upgrade restarts Calico on every node.
  - kind: cure
    if: cni=multus
    text: >-
      Thin Multus copies its pod's token to the host, where it dies with the pod. The thick plugin needs no
      copy.
    risk: >-
      Multus restarts on every node, and new pods wait meanwhile.
verify:
  run_on: kubectl
  command: |-
    kubectl run cni-check --image=registry.k8s.io/pause:3.10 --overrides='{"apiVersion":"v1","spec":{"nodeName":"{{node}}"}}'
    kubectl wait --for=condition=Ready pod/cni-check --timeout=90s
    kubectl delete pod cni-check
  expect: >-
    `condition met` shows that a new pod gets its network on this node.
references:
  - https://kubernetes.io/docs/reference/access-authn-authz/service-accounts-admin/
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/serviceaccount/claims.go
  - https://github.com/projectcalico/calico/issues/4857
common: 3.5
errors: {unauthorized: 1, sandbox-stuck: 0.3, not-ready: 0.2, broken: 0.2}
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
