format: 1
id: join-discovery-refused
layer: join
title: The joining node may not read `cluster-info`
explanation: >-
  `kubeadm join` first reads the ConfigMap `cluster-info` in `kube-public` with no credentials, to learn the cluster's CA.
  `Unauthorized` means that anonymous requests are off. `forbidden` or `not found` means that the Role or the ConfigMap is
  missing, often because `kubeadm init` did not finish. The token has not been tried yet.
messages:
  - 'error execution phase preflight: couldn''t validate the identity of the API Server: failed to request the cluster-info ConfigMap: Unauthorized'
  - 'configmaps "cluster-info" is forbidden: User "system:anonymous" cannot get resource "configmaps" in API group "" in the namespace "kube-public"'
fixes:
  - kind: cure
    title: Let anyone read cluster-info
    platforms: [kubeadm, kubespray]
    if: join-discovery-forbidden
    text: Grant what kubeadm normally grants. If `kubeadm init` ended with an error, mend that first, since more will be missing.
    run_on: kubectl
    command: |-
      kubectl -n kube-public get configmap cluster-info
      kubectl -n kube-public create role cluster-info-reader --verb=get --resource=configmaps --resource-name=cluster-info --dry-run=client -o yaml | kubectl apply -f -
      kubectl -n kube-public create rolebinding cluster-info-reader --role=cluster-info-reader --user=system:anonymous --dry-run=client -o yaml | kubectl apply -f -
    undo:
      text: Remove the grant.
      command: kubectl -n kube-public delete rolebinding,role cluster-info-reader
    risk: Whoever reaches the API server can read its address, its CA certificate and the ids of its join tokens.
  - kind: cure
    title: Join with a discovery file
    platforms: [any]
    text: >-
      Copy to the node a kubeconfig with the server's address, its CA and a bootstrap token, and give it to
      `kubeadm join --discovery-file`. This needs no anonymous access.
    risk: The file lets its holder join a node. Do not use `admin.conf` for it.
  - kind: cure
    title: Restore token discovery
    platforms: [kubeadm, kubespray]
    text: >-
      For `Unauthorized`, remove `--anonymous-auth=false` from the API server, one control plane at a time. Otherwise run
      `kubeadm init phase bootstrap-token` with the cluster's `--config`, which makes the ConfigMap and its Role.
    risk: A changed flag restarts the API server, and anonymous access may be against your policy.
verify:
  run_on: kubectl
  command: |-
    kubectl get node {{node}} -o jsonpath='{.status.conditions[?(@.type=="Ready")].status}' | grep -Ex 'True|False'
  expect: After a new attempt, the kubelet reports `True`, or `False` until its CNI runs.
references:
  - https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-join/
  - https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/phases/bootstraptoken/clusterinfo/clusterinfo.go
common: 1.5
wording: >-
  benchmark bootstrap cis configmaps disabled discovery false forbidden found hardening identity incomplete join namespace phase
  preflight public request retry rolebinding signer unauthorized validate
errors: {not-registered: 0.6, unauthorized: 0.05, forbidden: 0.05}
mentions: [cluster-info, anonymous-auth, anonymous auth]
ruled_out:
  - if: join.stops=elsewhere
confirmed:
  - if: join.stops=discovery
hints:
  - {if: join-anonymous-auth-off, times: 8}
  - {if: client=cni-agent|cni-plugin|pod|kube-proxy, times: 0.01}
  - {if: distro=k3s|rke2|rke1|k0s|microk8s|talos|eks|gke|aks|openshift|kops, times: 0.05}
signals:
  - id: join-discovery-denied
    from: [any]
    keys:
      - 'configmaps "cluster-info" is forbidden'
      - 'configmaps "cluster-info" not found'
      - validate the identity of the API Server
      - failed to request the cluster-info ConfigMap
      - Failed to request cluster-info
      - Failed to request cluster info
    pattern: '"cluster-info" is forbidden: User "system:anonymous"|(API Server|ConfigMap|cluster info|try again|due to error): \[?(Unauthorized|the server has asked for the client to provide credentials|configmaps "cluster-info" not found)'
    settles: true
    sets: [join.stops=discovery]
    symptom: not-registered
    matches:
      - 'error execution phase preflight: couldn''t validate the identity of the API Server: configmaps "cluster-info" is forbidden: User "system:anonymous" cannot get resource "configmaps" in API group "" in the namespace "kube-public"'
      - '[discovery] Failed to request cluster info: [Unauthorized]'
      - '[discovery] Failed to request cluster info, will try again: [Unauthorized]'
      - '[discovery] Failed to request cluster-info, will try again: configmaps "cluster-info" not found'
    ignores:
      - 'error execution phase preflight: couldn''t validate the identity of the API Server: Get "https://10.0.4.10:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": dial tcp 10.0.4.10:6443: i/o timeout'
      - 'Error from server (NotFound): configmaps "cluster-info" not found'
  - id: join-discovery-forbidden
    from: [any]
    keys: ['"cluster-info" is forbidden: User "system:anonymous"']
    says: Anonymous requests are on, and no Role lets them read `cluster-info`.
    matches: ['configmaps "cluster-info" is forbidden: User "system:anonymous" cannot get resource "configmaps" in API group "" in the namespace "kube-public"']
    ignores: ['configmaps "cluster-info" not found']
  - id: join-anonymous-auth-off
    from: [any]
    keys: [anonymous-auth]
    in: context
    pattern: 'anonymous-auth\W{1,4}false'
    unless: 'kubelet'
    says: Anonymous requests are turned off.
    matches: ['- --anonymous-auth=false']
    ignores: ['- --anonymous-auth=true']
examples:
  - expect: confirmed
    input: |
      We hardened the control plane, and now no worker joins.
      error execution phase preflight: couldn't validate the identity of the API Server: failed to request the cluster-info ConfigMap: Unauthorized
  - expect: absent
    input: |
      [discovery] Failed to request cluster-info, will try again: Get "https://10.0.4.10:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": dial tcp 10.0.4.10:6443: connect: connection refused
interviews:
  # A hardening guide turned anonymous requests off.
  - symptom: The node does not join the cluster.
    answers: {symptom: not-registered, error: unauthorized, rejected: kubelet, scope: new, changed: upgrade, distribution: kubeadm, join-output: discovery}
