format: 1
id: token-audience-mismatch
layer: token
title: The token is meant for an audience other than the API server
explanation: >-
  A token lists its intended recipients in `aud`, and the API server accepts it only if one of them is in
  `--api-audiences`. That flag defaults to the issuer, so changing the issuer can change it too. A token
  requested for another service, such as a cloud's identity service or Vault, is refused as well. The client
  sees only `Unauthorized`; the reason is in the API server's log.
messages:
  - '"Unable to authenticate the request" err="[invalid bearer token, token audiences [\"https://kubernetes.default.svc\"] is invalid for the target audiences [\"https://api.example.com\"]]"'
  - 'Failed to create SubnetManager: error retrieving pod spec for ''kube-flannel/kube-flannel-ds-n3y7e'': Unauthorized'
fixes:
  - kind: cure
    title: Ask for the API server's audience
    platforms: [any]
    text: >-
      Remove `audience` from the client's projected volume or token request. If the server's audiences changed
      instead, a restart gets a matching token.
    risk: A service that needs the other audience must get a token of its own.
  - kind: cure
    title: Accept the former audience too
    platforms: [kubeadm, kubespray]
    text: >-
      If the token's audience used to name this API server, list it beside the new one in `--api-audiences`, in
      `/etc/kubernetes/manifests/kube-apiserver.yaml` on every control plane. Never add another service's
      audience.
    risk: >-
      Each API server restarts. With one control plane, the API is down until it is back. Every token with that
      audience becomes usable.
  - kind: cure
    title: Accept the former audience too
    platforms: [k3s, rke2, rke1, microk8s, k0s, talos, kops, kamaji]
    text: >-
      If the token's audience used to name this API server, keep it in `api-audiences` on every control plane. Use
      `kube-apiserver-arg` in k3s and RKE2, `args/kube-apiserver` in MicroK8s, `spec.kubeAPIServer` in kOps, or
      the API server's extra arguments.
    risk: >-
      Each API server restarts. With one control plane, the API is down until it is back. Every token with that
      audience becomes usable.
shared_fixes: [{id: new-token, kind: cure}]
verify:
  run_on: kubectl
  command: kubectl wait pod -A --field-selector 'spec.nodeName={{node}},status.phase!=Succeeded,status.phase!=Failed' --for=condition=Ready --timeout=90s
  expect: Every pod on the node is ready. If none was waiting, start one there first.
references:
  - https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/serviceaccount/jwt.go
common: 1.5
wording: >-
  amazonaws aud authenticate bearer claim expected federation identity invalid irsa issuer istio jwt match oidc projected sts svc
  target tokenreview unauthorized vault workload
errors: {unauthorized: 1, not-ready: 0.2, broken: 0.2}
ruled_out:
  - if: token.passes-audience
  - if: token.server-says=signature|expired|not-yet-valid|owner|nothing
    unless: {any: [token.several-reasons, token.fails=audience]}
confirmed:
  - if: token.fails=audience
  - if: token.server-says=audience
    unless: token.several-reasons
likely:
  - if: token.server-says=audience
hints:
  - if: changed=upgrade
    times: 3
  - if: token.issuer-changed
    times: 5
  - if: client=kubelet|kube-proxy
    times: 0.03
node_facts:
  token.passes-audience:
    - yes: The token's audience is accepted.
signals:
  - id: token-audience-wrong-at-server
    from: [api-server]
    keys: [is invalid for the target audiences]
    sets: [token.server-says=audience]
    symptom: unauthorized
    matches:
      - 'E0302 09:44:19.102733       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, token audiences [\"api\"] is invalid for the target audiences [\"https://kubernetes.default.svc.cluster.local\"]]"'
    ignores:
      - 'E0302 09:44:19.102733       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-n3y7e
      Failed to create SubnetManager: error retrieving pod spec for 'kube-flannel/kube-flannel-ds-n3y7e': Unauthorized
      $ kubectl -n kube-system logs kube-apiserver-cp-a
      "Unable to authenticate the request" err="[invalid bearer token, token audiences [\"https://kubernetes.default.svc\"] is invalid for the target audiences [\"https://api.example.com\"]]"
  - expect: absent
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-n3y7e
      Failed to create SubnetManager: error retrieving pod spec for 'kube-flannel/kube-flannel-ds-n3y7e': Unauthorized
      $ kubectl -n kube-system logs kube-apiserver-cp-a
      "Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"
interviews:
  # --api-audiences was changed and omits the former value. The CNI tokens on the nodes still carry it.
  - symptom: 'error getting ClusterInformation: connection is unauthorized: Unauthorized'
    answers: {error: unauthorized, caller: cni, rejected: cni-plugin, scope: all, changed: upgrade, token-reason: audience}
