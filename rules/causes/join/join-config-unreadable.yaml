format: 1
id: join-config-unreadable
layer: join
title: The joining node cannot read kubeadm's configuration in the cluster
explanation: >-
  The token works, and `kubeadm join` goes on to download its settings from `kube-system`. A kubeadm of another minor version
  may ask for a name or a format that the cluster lacks, and a skipped or failed phase of `kubeadm init` leaves a ConfigMap or
  its Role out. A new control plane also needs the Secret `kubeadm-certs`, which lasts two hours.
messages:
  - 'error execution phase kubelet-start: configmaps "kubelet-config-1.18" is forbidden: User "system:bootstrap:h3v8qa" cannot get resource "configmaps" in API group "" in the namespace "kube-system"'
  - 'error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to get config map: configmaps "kubeadm-config" not found'
  - 'error downloading certs: error downloading the secret: Secret "kubeadm-certs" was not found in the "kube-system" Namespace. This Secret might have expired.'
fixes:
  - kind: cure
    title: Upload the certificates again
    platforms: [kubeadm, kubespray]
    if: join-certs-unavailable
    text: Join within two hours, with the key that this prints as `--certificate-key`.
    run_on: control-plane
    command: |-
      export KUBECONFIG=/etc/kubernetes/admin.conf
      kubectl -n kube-system get secret kubeadm-certs --ignore-not-found -o yaml > {{backup}}/kubeadm-certs.yaml
      kubectl -n kube-system get configmap kubeadm-config -o jsonpath='{.data.ClusterConfiguration}' > {{backup}}/cluster.yaml
      kubeadm init phase upload-certs --upload-certs --config {{backup}}/cluster.yaml
    undo:
      text: Delete the uploaded copy.
      command: kubectl --kubeconfig /etc/kubernetes/admin.conf -n kube-system delete secret kubeadm-certs
    risk: The key unlocks the cluster's CA keys, and any earlier key stops working.
  - kind: cure
    title: Match kubeadm's version
    platforms: [any]
    text: >-
      Give the node the minor version of kubeadm that made or last upgraded the cluster, and join again. Use a token from
      `kubeadm token create`, whose group may read the settings.
    risk: None for the cluster. The node may need `kubeadm reset` first.
  - kind: cure
    title: Run the missing phase
    platforms: [kubeadm, kubespray]
    unless: join-certs-unavailable
    text: >-
      If the versions match, save `kubeadm-config` and `kubelet-config` where they exist, then run
      `kubeadm init phase upload-config all` on a control plane, with the cluster's own `--config`. An old kubeadm also needs
      the `kube-proxy` ConfigMap and its Role.
    risk: Without the right `--config`, kubeadm uploads its defaults, and the next join or upgrade applies them.
verify:
  run_on: kubectl
  command: |-
    kubectl get node {{node}} -o jsonpath='{.status.conditions[?(@.type=="Ready")].status}' | grep -Ex 'True|False'
  expect: After a new attempt, the kubelet reports `True`, or `False` until its CNI runs.
references:
  - https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-init-phase/
  - https://github.com/kubernetes/kubeadm/issues/1349
common: 2
reported: 3
wording: >-
  apiversion authentication bootstrap certificate cipher component control decode decrypt deprecated download expired fetch
  forbidden found hours join key kind minor namespace old older phase plane preflight reading registered secret skipped spec
  system unable upload v1beta2
errors: {not-registered: 0.6, forbidden: 0.05}
mentions: [kubeadm-config, kubelet-config, version mismatch, version skew, different version, newer version, kubeadm-certs]
ruled_out:
  - if: join.stops=elsewhere
confirmed:
  - if: join.stops=config
hints:
  - {if: join.stops=config, times: 20}
  - {if: scope=new, times: 2}
  - {if: client=cni-agent|cni-plugin|pod|kube-proxy, times: 0.01}
  - {if: distro=k3s|rke2|rke1|k0s|microk8s|talos|eks|gke|aks|openshift|kops, times: 0.05}
signals:
  - id: join-config-denied
    from: [any]
    keys: ['User "system:bootstrap:']
    pattern: 'cannot get (resource ")?(configmaps|secrets)'
    # A current kubeadm warns about kube-proxy's ConfigMap and goes on.
    unless: 'Warning: No kube|Continuing without|could not download the config|^W\d{4} '
    settles: true
    sets: [join.stops=config]
    symptom: not-registered
    matches:
      - 'error execution phase kubelet-start: configmaps "kubelet-config-1.18" is forbidden: User "system:bootstrap:h3v8qa" cannot get resource "configmaps" in API group "" in the namespace "kube-system"'
    ignores:
      - 'nodes "node-b" is forbidden: User "system:bootstrap:h3v8qa" cannot get resource "nodes" in API group "" at the cluster scope'
      - 'W0304 10:15:02.118204     812 configset.go:78] Warning: No kubeproxy.config.k8s.io/v1alpha1 config is loaded. Continuing without it: configmaps "kube-proxy" is forbidden: User "system:bootstrap:h3v8qa" cannot get resource "configmaps" in API group "" in the namespace "kube-system"'
  - id: join-config-absent
    from: [any]
    keys: [unable to fetch the kubeadm-config ConfigMap, error execution phase kubelet-start]
    pattern: 'configmaps "kube[\w.-]+" not found|key value pair missing|no kind "|old API spec|only supports deploying clusters|failed to decode cluster configuration'
    unless: '\[(reset|upgrade)'
    sets: [join.stops=config]
    symptom: not-registered
    matches:
      - 'error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to get config map: configmaps "kubeadm-config" not found'
      - 'error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: this version of kubeadm only supports deploying clusters with the control plane version >= 1.30.0. Current version: v1.28.4'
    ignores:
      - 'error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to get config map: Get "https://10.0.4.10:6443/api/v1/namespaces/kube-system/configmaps/kubeadm-config?timeout=10s": dial tcp 10.0.4.10:6443: connect: connection refused'
      - 'W0304 10:15:02.118204     812 reset.go:120] [reset] Unable to fetch the kubeadm-config ConfigMap from cluster: failed to get config map: configmaps "kubeadm-config" not found'
  - id: join-certs-unavailable
    from: [any]
    keys: ['"kubeadm-certs" was not found', '"kubeadm-certs" is forbidden', error decoding secret data with provided key]
    says: The Secret `kubeadm-certs` is gone, or the certificate key does not open it.
    sets: [join.stops=config]
    symptom: not-registered
    matches:
      - 'error execution phase control-plane-prepare/download-certs: error downloading certs: error decoding secret data with provided key: cipher: message authentication failed'
    ignores:
      - '[upload-certs] Storing the certificates in Secret "kubeadm-certs" in the "kube-system" Namespace'
examples:
  - expect: confirmed
    input: |
      The new worker has a later kubeadm than the control plane.
      error execution phase kubelet-start: configmaps "kubelet-config-1.18" is forbidden: User "system:bootstrap:p4w7zc" cannot get resource "configmaps" in API group "" in the namespace "kube-system"
  - expect: absent
    input: |
      error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to get config map: Get "https://10.0.4.10:6443/api/v1/namespaces/kube-system/configmaps/kubeadm-config?timeout=10s": dial tcp 10.0.4.10:6443: connect: connection refused
interviews:
  # The worker's kubeadm is three minor versions ahead of the cluster.
  - symptom: The node does not join the cluster.
    answers: {symptom: not-registered, error: other, scope: new, changed: install, distribution: kubeadm, join-output: config}
