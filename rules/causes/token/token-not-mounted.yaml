format: 1
id: token-not-mounted
layer: token
title: The client cannot find its service account token
explanation: >-
  An in-cluster client reads its token from `/var/run/secrets/kubernetes.io/serviceaccount/token`. The file is
  absent when `automountServiceAccountToken` is `false` on the pod or its ServiceAccount, or when another
  mount hides the directory. The client fails before it sends any request, so the network and RBAC have not
  been tested. Hardening policies often turn the mount off for a whole namespace.
messages:
  - "open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory"
  - "invalid configuration: no configuration has been provided"
fixes:
  - kind: cure
    text: >-
      Turn the mount on for this workload only; the pod's setting overrides the ServiceAccount's. Remove any
      volume that covers `/var/run/secrets`, and exempt the workload from any policy that turns the mount off.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} patch daemonset {{cni_daemonset}} -p '{"spec":{"template":{"spec":{"automountServiceAccountToken":true}}}}'
    risk: >-
      The CNI restarts on every node, and a chart or operator may undo the change unless it is made there too.
  - kind: cure
    unless: distro=eks|gke|aks
    text: >-
      If no pod in the cluster gets a token, take `ServiceAccount` out of the API server's
      `--disable-admission-plugins` and recreate the pods. A static pod never gets a token and needs a
      kubeconfig.
    risk: >-
      Each API server restarts, so with a single control plane the API is briefly down.
  - kind: cure
    if: os=windows
    text: >-
      With containerd 1.6, a HostProcess container finds its token under `$env:CONTAINER_SANDBOX_MOUNT_POINT`,
      not at the usual path. Move to containerd 1.7 or later, or use an image made for 1.6.
    risk: >-
      Upgrading containerd restarts the node's containers, so drain it first.
verify:
  run_on: kubectl
  command: |-
    kubectl -n {{cni_namespace}} get pod -l {{cni_selector}} --field-selector spec.nodeName={{node}}
  expect: >-
    The pod is `Running` with all containers ready, and its restart count stops rising.
references:
  - https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/
  - https://kubernetes.io/docs/tasks/run-application/access-api-from-pod/
common: 1.5
errors: {no-token: 10, not-ready: 0.2, broken: 0.2}
confirmed:
  - if: token.file=missing
likely:
  - if: [token.automount-off, error=not-ready|broken]
    times: 40
