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
  - "invalid bearer token"
  - "Unauthorized"
fixes:
  - kind: cure
    text: >-
      Make sure that all API servers use the same issuer, then restart the CNI so that it gets a new token.
      Other pods with old tokens need a restart too.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} delete pod -l {{cni_selector}} --field-selector spec.nodeName={{node}}
    risk: >-
      New pods cannot start on the node until the CNI pod is back.
    tried: true
  - kind: cure
    unless: distro=k3s|rke1|rke2|microk8s|k0s|talos|kops|kamaji|eks|gke|aks|openshift
    text: >-
      If {{issuer}} is this cluster's former issuer, give `--service-account-issuer` twice on every API
      server, the new value first. Keep the old audience in `--api-audiences` too, and remove both once all
      tokens are replaced.
    risk: >-
      Each API server restarts, so with a single control plane the API is briefly down.
  - kind: cure
    if: distro=k3s|rke1|rke2|microk8s|k0s|talos|kops|kamaji
    text: >-
      If {{issuer}} is this cluster's former issuer, keep it as a second `service-account-issuer` until all
      tokens are replaced. Set it through `kube-apiserver-arg` in k3s and RKE2, `args/kube-apiserver` in
      MicroK8s, the API server's extra arguments in RKE1, k0s, Talos and Kamaji, or `spec.kubeAPIServer` in
      kOps.
    risk: >-
      The API servers restart, and where only one value can be set, all pods need a restart instead.
  - kind: cure
    if: distro=eks|gke|aks|openshift
    text: >-
      The platform manages the issuer. If it was changed, for example by turning on an OIDC issuer, restart
      the pods that started before the change. Otherwise the token is from another cluster, so remove it from
      the node image.
    risk: >-
      Restarting pods interrupts them.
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
  - https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/serviceaccount/jwt.go
common: 2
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
