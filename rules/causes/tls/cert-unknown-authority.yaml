format: 1
id: cert-unknown-authority
layer: tls
title: The client trusts a different CA than the API server's
explanation: >-
  The client checks the serving certificate against the CA in its kubeconfig or mounted `ca.crt`, and that CA
  did not sign it. Usually the cluster was rebuilt or its CA replaced while the client kept the old file. A
  proxy or load balancer that ends TLS with its own certificate gives the same error. The token is not sent
  before this check passes, so it is not the cause.
messages:
  - "x509: certificate signed by unknown authority"
  - "crypto/rsa: verification error"
fixes:
  - kind: cure
    text: >-
      If the CNI is the client, restart its pod so that it gets the current CA and rewrites its kubeconfig.
      Remove files that an earlier cluster left in the CNI's configuration directory.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} delete pod -l {{cni_selector}} --field-selector spec.nodeName={{node}}
    risk: >-
      New pods cannot start on the node until the CNI pod is back.
    tried: true
  - kind: cure
    text: >-
      If the kubelet is the client, the node belongs to an earlier cluster or was given the wrong CA. Reset or
      replace it and join it again with this cluster's details. If `kubectl` is the client, fetch a new
      kubeconfig.
    risk: >-
      A reset removes the node's pods, and on a control plane its etcd member.
  - kind: cure
    text: >-
      If the certificate's issuer is a proxy or load balancer, make it pass TCP through unchanged, or exempt
      the API server from inspection.
    run_on: node
    command: |-
      openssl s_client -connect '{{target}}' </dev/null 2>/dev/null | openssl x509 -noout -issuer -subject
    risk: >-
      That device can no longer inspect API traffic.
  - kind: cure
    if: distro=k3s|rke2
    text: >-
      If the servers were reinstalled, give the agent the new join token. Stop it, move the `agent` directory
      under `/var/lib/rancher/k3s` or `/var/lib/rancher/rke2` aside, and start it again.
    risk: >-
      That directory also holds the node's images, so drain the node first.
  - kind: cure
    if: distro=eks
    text: >-
      Put this cluster's endpoint and CA in the nodes' user data, and replace the nodes.
    run_on: cloud
    command: |-
      aws eks describe-cluster --name <cluster-name> --query 'cluster.[endpoint,certificateAuthority.data]'
    risk: >-
      Replacing nodes evicts their pods.
verify:
  run_on: kubectl
  command: |-
    kubectl run cni-check --image=registry.k8s.io/pause:3.10 --overrides='{"apiVersion":"v1","spec":{"nodeName":"{{node}}"}}'
    kubectl wait --for=condition=Ready pod/cni-check --timeout=90s
    kubectl delete pod cni-check
  expect: >-
    `condition met` shows that a new pod gets its network on this node. The client's log shows no more `x509`
    errors.
references:
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
  - https://kubernetes.io/docs/tasks/tls/manual-rotation-of-ca-certificates/
common: 4
errors: {unknown-authority: 3, not-ready: 0.2, broken: 0.2}
ruled_out:
  - if: cert.ca-differs=no
confirmed:
  - if: [error=unknown-authority, cert.ca-differs]
    unless: {any: [client=cni-plugin|person, cni.leftover]}
  - if: [error=unknown-authority, cert.ca-differs, cni.leftover=no]
likely:
  - if: error=unknown-authority
    times: 8
hints:
  - if: cert.rejected-by-client
    times: 40
