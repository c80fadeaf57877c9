format: 1
id: token-issuer-mismatch
layer: token
title: The API server does not accept the token's issuer
explanation: >-
  The API server considers a service account token only if its `iss` is one of the `--service-account-issuer`
  values. Tokens stop working when that flag is changed, when control planes differ, or when the token comes
  from another cluster. There is no specific message: the server logs only `invalid bearer token`. The token
  has not expired and looks normal when decoded.
messages:
  - '"Unable to authenticate the request" err="invalid bearer token"'
  - 'Failed to create SubnetManager: error retrieving pod spec for ''kube-flannel/kube-flannel-ds-n3y7e'': Unauthorized'
fixes:
  - kind: cure
    title: Use one issuer everywhere
    platforms: [any]
    text: >-
      Give all API servers the same issuer, then restart the pods that hold older tokens. If the token is another
      cluster's, remove it from the node's image.
    risk: The restarted pods are interrupted.
  - kind: workaround
    title: Accept the former issuer too
    platforms: [kubeadm, kubespray]
    text: >-
      If {{issuer}} was this cluster's issuer, give `--service-account-issuer` twice on every API server, the new
      value first, and keep the old one in `--api-audiences`. Remove both once all tokens are replaced.
    risk: Each API server restarts. With one control plane, the API is down until it is back.
  - kind: workaround
    title: Accept the former issuer too
    platforms: [k3s, rke2, rke1, microk8s, k0s, talos, kops, kamaji]
    text: >-
      If {{issuer}} was this cluster's issuer, keep it as a second `service-account-issuer` until all tokens are
      replaced. Use `kube-apiserver-arg` in k3s and RKE2, `args/kube-apiserver` in MicroK8s, `spec.kubeAPIServer`
      in kOps, or the API server's extra arguments.
    risk: >-
      Each API server restarts. With one control plane, the API is down until it is back. Some platforms take only
      one value.
shared_fixes: [{id: new-token, kind: cure}]
verify:
  run_on: kubectl
  command: kubectl wait pod -A --field-selector 'spec.nodeName={{node}},status.phase!=Succeeded,status.phase!=Failed' --for=condition=Ready --timeout=90s
  expect: Every pod on the node is ready. If none was waiting, start one there first. With several API servers, try several pods.
references:
  - https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/serviceaccount/jwt.go
common: 2
wording: >-
  account another authenticate bearer bucket changed claim discovery enabling federation flag identity invalid irsa iss jwks jwt
  kops multiple oidc svc url workload
errors: {unauthorized: 1, not-ready: 0.2, broken: 0.2}
ruled_out:
  - if: token.passes-issuer
  - if: token.server-says=signature|audience|expired|not-yet-valid|owner
    unless: {any: [token.several-reasons, token.fails=issuer]}
confirmed:
  - if: token.fails=issuer
likely:
  - if: token.server-says=nothing
  - if: [token.issuer-changed, error=unauthorized|not-ready|broken|sandbox-stuck]
    times: 60
hints:
  - if: changed=upgrade|control-plane
    times: 3
  - if: client=kubelet|kube-proxy
    times: 0.03
node_facts:
  token.passes-issuer:
    - yes: The token's issuer is accepted.
signals:
  - id: says-issuer-changed
    keys: [issuer, irsa, oidc]
    in: words
    pattern: '(chang|switch|updat|enabl)\w+[^.]{0,40}(issuer|irsa|oidc)|issuer[^.]{0,30}(chang|differ)'
    unless: 'signing.?key|rotat'
    sets: [token.issuer-changed]
    matches:
      - 'We changed the service account issuer last week.'
    ignores:
      - 'The issuer is the same on all of the API servers.'
  - id: says-issuer-in-diff
    from: [any]
    keys: [serviceAccountIssuer, service-account-issuer]
    in: context
    pattern: '^[+<] .*service-?account-?issuer'
    suggests: true
    sets: [token.issuer-changed]
    symptom: broken
    matches:
      - '+    - --service-account-issuer=https://oidc.example.com/prod'
    ignores:
      - '- --service-account-issuer=https://kubernetes.default.svc.cluster.local'
  - id: token-rejected-without-reason
    from: [api-server]
    keys: [invalid bearer token]
    pattern: 'invalid bearer token\]?("|$)'
    sets: [token.server-says=nothing]
    symptom: unauthorized
    matches:
      - 'E0302 09:44:19.102733       1 authentication.go:73] "Unable to authenticate the request" err="invalid bearer token"'
      - 'E1005 11:09:27.902511       1 authentication.go:104] Unable to authenticate the request due to an error: invalid bearer token'
    ignores:
      - 'E0302 09:44:19.102733       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"'
questions:
  - id: token-issuer
    text: Is the token's `iss` the API server's issuer?
    why: A token from another issuer is rejected with no reason given. Paste the token and this output to have them compared.
    effort: 2.5
    if: {any: [token.server-says=nothing, token.issuer-changed, token.fails=issuer]}
    commands:
      - run_on: kubectl
        command: kubectl get --raw /.well-known/openid-configuration
    options:
      - id: differs
        text: "No, they differ"
        sets: [token.fails=issuer]
        usual: 0.05
        samples:
          - given: |
              plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
              token: eyJhbGciOiJSUzI1NiJ9.eyJpc3MiOiJodHRwczovL2t1YmVybmV0ZXMuZGVmYXVsdC5zdmMiLCJzdWIiOiJzeXN0ZW06c2VydmljZWFjY291bnQ6a3ViZS1zeXN0ZW06Y2FsaWNvLW5vZGUiLCJhdWQiOlsiYXBpIl0sImlhdCI6MTc2ODQ3MDAwMCwiZXhwIjoxNzY4NTU2NDAwfQ.bWFkZS11cCBzaWduYXR1cmU
            output: |
              {"issuer":"https://oidc.example.com/prod","jwks_uri":"https://192.168.40.10:6443/openid/v1/jwks","response_types_supported":["id_token"],"subject_types_supported":["public"],"id_token_signing_alg_values_supported":["RS256"]}
      - {id: same, text: "Yes", sets: [token.passes-issuer]}
    when_healthy: same
examples:
  - expect: confirmed
    input: |
      Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "97c5b6a4": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
      root@failing-node:~# awk '/token:/ {print $2}' /etc/cni/net.d/calico-kubeconfig | cut -d. -f2 | base64 -d
      {"aud":["https://kubernetes.default.svc"],"exp":1768550400,"iat":1768464000,"iss":"https://kubernetes.default.svc","sub":"system:serviceaccount:kube-system:calico-cni-plugin"}
      root@cp-a:~# grep service-account-issuer /etc/kubernetes/manifests/kube-apiserver.yaml
          - --service-account-issuer=https://oidc.example.com/prod
  - expect: absent
    input: |
      Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "97c5b6a4": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
      root@failing-node:~# awk '/token:/ {print $2}' /etc/cni/net.d/calico-kubeconfig | cut -d. -f2 | base64 -d
      {"aud":["https://kubernetes.default.svc"],"exp":1768550400,"iat":1768464000,"iss":"https://kubernetes.default.svc","sub":"system:serviceaccount:kube-system:calico-cni-plugin"}
      root@cp-a:~# grep service-account-issuer /etc/kubernetes/manifests/kube-apiserver.yaml
          - --service-account-issuer=https://oidc.example.com/prod
          - --service-account-issuer=https://kubernetes.default.svc
interviews:
  # --service-account-issuer was replaced for workload identity without keeping the old one. Every token issued before
  # is rejected.
  - symptom: 'error getting ClusterInformation: connection is unauthorized: Unauthorized'
    answers: {error: unauthorized, caller: cni, rejected: cni-plugin, scope: all, changed: upgrade, token-reason: nothing, token-issuer: differs}
