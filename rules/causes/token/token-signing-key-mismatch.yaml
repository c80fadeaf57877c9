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
  - '"Unable to authenticate the request" err="[invalid bearer token, invalid signature, no keys found]"'
  - '"Unable to authenticate the request" err="[invalid bearer token, square/go-jose: error in cryptographic primitive]"'
  - 'Failed to create SubnetManager: error retrieving pod spec for ''kube-flannel/kube-flannel-ds-n3y7e'': Unauthorized'
fixes:
  - kind: cure
    title: Use one signing key everywhere
    platforms: [any]
    text: >-
      All control planes need the same key. Outside kubeadm, finish the platform's own rotation, or join the odd
      one again. Then restart the affected pods, and recreate any token Secrets that they use.
    risk: Tokens signed with a dropped key stop working.
  - kind: cure
    title: Copy the key between control planes
    platforms: [kubeadm, kubespray]
    text: >-
      Compare `sha256sum /etc/kubernetes/pki/sa.pub` on all of them. On the odd one, keep a copy of `sa.key` and
      `sa.pub`, replace both from a good one, and restart its API server and controller manager.
    risk: >-
      Tokens signed with the replaced key stop working. `sa.key` can sign for any account, so copy it securely.
  - kind: workaround
    title: Accept the former key too
    platforms: [kubeadm, kubespray]
    text: >-
      After a planned rotation, add the old public key as a further `--service-account-key-file` until all tokens
      are replaced.
    risk: Never do this if the old key leaked, since its holder can then sign tokens again.
  - kind: workaround
    title: Upgrade Calico
    platforms: [any]
    if: cni=calico|canal
    unless: os=windows
    text: >-
      On Linux, v3.31.6 and v3.32.1 renew the CNI's token whenever the pod's own rotates, which shortens such an
      outage.
    risk: Calico restarts on every node.
shared_fixes: [{id: new-token, kind: cure}]
verify:
  run_on: kubectl
  command: kubectl wait pod -A --field-selector 'spec.nodeName={{node}},status.phase!=Succeeded,status.phase!=Failed' --for=condition=Ready --timeout=90s
  expect: Every pod on the node is ready. If none was waiting, start one there first. With several API servers, try several pods.
references:
  - https://github.com/projectcalico/calico/issues/12595
  - https://kubernetes.io/docs/reference/access-authn-authz/service-accounts-admin/
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/serviceaccount/jwt.go
common: 3
reported: 5
wording: >-
  401 account authenticate backup bearer control credentials cryptographic different etcd file intermittent invalid jose kid
  manager masters mismatch pki primitive private pub random rebuilt regenerated restore rotated rsa secrets service signature
  signing square unauthorized verification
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
node_facts:
  token.passes-signature:
    - yes: The token's signature verifies.
cluster_facts:
  token.key-changed:
    - yes: The signing key was changed, or differs between control planes.
signals:
  - id: says-signing-key-changed
    keys: [sa.key, sa.pub, signing key, service-account-key, service account key]
    in: words
    pattern: 'rotat|regenerat|differ|chang|replac|new '
    sets: [token.key-changed]
    matches:
      - 'We rotated the signing key on Monday.'
    ignores:
      - 'The sa.key file is the same on all of the masters.'
  - id: token-signature-bad-at-server
    from: [api-server]
    keys: [error in cryptographic primitive, 'invalid signature, no keys found']
    sets: [token.server-says=signature]
    symptom: unauthorized
    matches:
      - 'E0302 09:44:19.102733       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, invalid signature, no keys found]"'
      - 'E1005 11:09:27.902511       1 authentication.go:104] Unable to authenticate the request due to an error: [invalid bearer token, square/go-jose: error in cryptographic primitive]'
    ignores:
      - 'E0302 09:44:19.102733       1 authentication.go:73] "Unable to authenticate the request" err="invalid bearer token"'
  - id: token-rsa-signature-bad-at-server
    from: [api-server]
    keys: ['crypto/rsa: verification error']
    pattern: 'bearer token|Unable to authenticate the request'
    unless: x509
    sets: [token.server-says=signature]
    symptom: unauthorized
    matches:
      - 'E1005 11:09:27.902511       1 authentication.go:64] Unable to authenticate the request due to an error: [invalid bearer token, [crypto/rsa: verification error, invalid bearer token]]'
    ignores:
      - 'Unable to connect to the server: x509: certificate signed by unknown authority (possibly because of "crypto/rsa: verification error" while trying to verify candidate authority certificate "kubernetes")'
examples:
  - expect: confirmed
    input: |
      Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "97c5b6a4": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
      $ kubectl -n kube-system logs kube-apiserver-cp-a
      "Unable to authenticate the request" err="[invalid bearer token, square/go-jose: error in cryptographic primitive]"
  - expect: absent
    input: |
      Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "97c5b6a4": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
      $ kubectl -n kube-system logs kube-apiserver-cp-a
      "Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"
interviews:
  # A control plane was added with a service account key of its own. Each API server rejects the tokens that the others
  # signed.
  - symptom: 'error getting ClusterInformation: connection is unauthorized: Unauthorized'
    answers: {error: unauthorized, caller: cni, rejected: cni-plugin, scope: all, changed: control-plane, token-reason: signature}
