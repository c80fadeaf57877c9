format: 1
id: token-signing-key-mismatch
layer: token
title: The API server does not have the key that signed the token
explanation: >-
  An API server checks each token's signature against its `--service-account-key-file` keys. If the signing
  key was replaced, or the cluster rebuilt, all earlier tokens fail although they have not expired. If control
  planes hold different keys, a token works on one and fails on the next, so the 401s look random. This key is
  separate from the TLS certificates, and renewing those does not help.
messages:
  - "invalid signature, no keys found"
  - "error in cryptographic primitive"
  - "Unauthorized"
fixes:
  - kind: cure
    text: >-
      Restart the CNI so that it gets a token signed with the current key. If control planes hold different
      keys, make them equal first, as below. Restart other affected pods too, and recreate any token Secrets that they use.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} delete pod -l {{cni_selector}} --field-selector spec.nodeName={{node}}
    risk: >-
      New pods cannot start on the node until the CNI pod is back.
    tried: true
  - kind: cure
    unless: distro=k3s|rke1|rke2|microk8s|k0s|talos|kops|kamaji|eks|gke|aks|openshift
    text: >-
      Compare the key on every control plane. Where it differs, copy `sa.key` and `sa.pub` from a good one,
      and restart the API server and controller manager.
    run_on: control-plane
    command: |-
      sha256sum /etc/kubernetes/pki/sa.pub
    risk: >-
      Tokens signed with the replaced key stop working, and `sa.key` can sign for any account, so copy it
      securely.
  - kind: cure
    if: distro=k3s|rke1|rke2|microk8s|k0s|talos|kops|kamaji
    text: >-
      Make every control plane use the same service account key, by finishing the rotation or joining the odd
      one again. Use the distribution's own procedure, because it overwrites key files that are copied by
      hand.
    risk: >-
      Tokens signed with a dropped key stop working.
  - kind: cure
    if: cni=calico|canal
    unless: os=windows
    text: >-
      Calico v3.31.6, v3.32.1 and later releases of those lines also renew the CNI token on Linux whenever the
      pod's token rotates. Upgrading shortens the outage after a key rotation.
    risk: >-
      An upgrade restarts Calico on every node.
  - kind: workaround
    unless: distro=eks|gke|aks
    text: >-
      After a planned rotation, add the old public key as a further `--service-account-key-file` until all
      tokens are replaced.
    risk: >-
      Never do this if the old key was leaked, because whoever holds it can sign tokens again.
verify:
  run_on: kubectl
  command: |-
    kubectl run cni-check --image=registry.k8s.io/pause:3.10 --overrides='{"apiVersion":"v1","spec":{"nodeName":"{{node}}"}}'
    kubectl wait --for=condition=Ready pod/cni-check --timeout=90s
    kubectl delete pod cni-check
  expect: >-
    `condition met` shows that a new pod gets its network on this node. With several API servers, repeat it a
    few times.
references:
  - https://github.com/projectcalico/calico/issues/12595
  - https://kubernetes.io/docs/reference/access-authn-authz/service-accounts-admin/
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/serviceaccount/jwt.go
common: 3
errors: {unauthorized: 1, not-ready: 0.2, broken: 0.2}
ruled_out:
  - if: token.passes-signature
  - if: token.server-says=audience|expired|not-yet-valid|owner|nothing
    unless: {any: [token.several-reasons, token.fails=signature]}
confirmed:
  - if: token.fails=signature
    unless: changed=reinstall
  - if: token.server-says=signature
    unless: {any: [token.several-reasons, changed=reinstall]}
likely:
  - if: {any: [token.fails=signature, token.server-says=signature]}
    times: 40
  - if: [token.key-changed, error=unauthorized|not-ready|broken|sandbox-stuck]
    times: 30
hints:
  - if: changed=control-plane
    times: 6
  - if: changed=reinstall
    times: 2
  - if: client=kubelet|kube-proxy
    times: 0.03
  - if: intermittent
    times: 3
  - if: refused-for-access
    times: 30
