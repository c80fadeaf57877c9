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
  - 'open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory'
  - 'Failed to create SubnetManager: fail to create kubernetes config: invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER environment variable'
fixes:
  - kind: cure
    title: Mount the token
    platforms: [any]
    unless: {any: [os=windows, client=kubelet|control-plane, [client=cni-agent|cni-plugin, cni.install=operator|bundled]]}
    text: Turn the mount on for the workload that fails. The pod's setting overrides the ServiceAccount's.
    run_on: kubectl
    command: |-
      kubectl -n {{failing_namespace}} get {{failing_workload}} -o jsonpath='{.spec.template}' > {{backup}}/template.json
      kubectl -n {{failing_namespace}} patch {{failing_workload}} -p '{"spec":{"template":{"spec":{"automountServiceAccountToken":true}}}}'
    undo:
      text: Put the pod template back, which restarts the pods again.
      command: |-
        kubectl -n {{failing_namespace}} patch {{failing_workload}} --type=json -p '[{"op":"replace","path":"/spec/template","value":'"$(cat {{backup}}/template.json)"'}]'
    risk: >-
      All pods of that workload restart. A chart or an operator may undo the change unless it is made there too.
    tried: true
  - kind: cure
    title: Remove what hides the token
    platforms: [any]
    text: >-
      Set `automountServiceAccountToken` to true where the workload is defined, exempt it from any policy that
      turns that off, and remove any volume that covers `/var/run/secrets`. A static pod never gets a token, and
      needs a kubeconfig.
    risk: The workload's pods restart.
  - kind: cure
    title: Turn the admission plugin on
    platforms: [kubeadm, kubespray, k3s, rke2, rke1, microk8s, k0s, talos, kops, kamaji]
    text: >-
      If no pod gets a token, take `ServiceAccount` out of the API server's `--disable-admission-plugins`, and
      recreate the pods.
    risk: Each API server restarts. With one control plane, the API is down until it is back.
  - kind: cure
    title: Upgrade containerd on Windows
    platforms: [any]
    if: os=windows
    text: >-
      With containerd 1.6, a HostProcess container's token is under `$env:CONTAINER_SANDBOX_MOUNT_POINT`. Move to
      1.7 or later, or use an image made for 1.6.
    risk: The node's containers restart, so drain it first.
verify:
  run_on: kubectl
  command: kubectl -n {{failing_namespace}} rollout status {{failing_workload}} --timeout=3m
  expect: The rollout finishes, with all pods ready.
references:
  - https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/
  - https://kubernetes.io/docs/tasks/run-application/access-api-from-pod/
common: 1.5
reported: 1
wording: >-
  admission cis crt directory false file hardening hostprocess incluster kyverno load mounted namespace neither open policy
  projected provided run secrets terraform var volume
errors: {no-token: 10, not-ready: 0.2, broken: 0.2}
mentions: [automount]
confirmed:
  - if: token.file=missing
likely:
  - if: [token.automount-off, error=not-ready|broken]
    times: 40
node_facts:
  token.file:
    - missing: The token file is not mounted in the pod.
    - present: The token file is mounted.
cluster_facts:
  token.automount-off:
    - yes: "`automountServiceAccountToken` is false."
healthy: [token.file=present]
signals:
  - id: token-file-unreadable
    from: [any]
    keys: [serviceaccount/token, serviceaccount/ca.crt, serviceaccount/namespace, 'serviceaccount\token']
    pattern: '(token|crt|namespace) not found|no such file|cannot find the|permission denied'
    sets: [token.file=missing]
    symptom: no-token
    matches:
      - 'failed to create multus kubeconfig: file /var/run/secrets/kubernetes.io/serviceaccount/ca.crt not found'
      - 'W0302 08:00:09.412873       1 client_config.go:623] error creating inClusterConfig, falling back to default config: open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory'
      - 'F0302 08:00:09.412873       1 main.go:88] open C:\hpc\var\run\secrets\kubernetes.io\serviceaccount\token: The system cannot find the path specified.'
    ignores:
      - 'tokenFile: /var/run/secrets/kubernetes.io/serviceaccount/token'
  - id: token-directory-missing
    from: [any]
    keys: [kubernetes.io/serviceaccount]
    in: context
    pattern: 'cannot access.*no such file'
    sets: [token.file=missing]
    symptom: no-token
    matches:
      - 'ls: cannot access ''/var/run/secrets/kubernetes.io/serviceaccount'': No such file or directory'
    ignores:
      - '/var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-x7k2p (ro)'
  - id: token-automount-off
    from: [any]
    keys: [automountServiceAccountToken]
    pattern: 'token(: |=| is )false'
    sets: [token.automount-off]
    matches:
      - 'automountServiceAccountToken: false'
    ignores:
      - 'automountServiceAccountToken: true'
  - id: says-token-not-mounted
    keys: [mounted]
    in: words
    pattern: 'service ?account (token|secret)s? (is |are |was )?(not|never) (\w+ )?mounted'
    unless: '\b(if|whether|unless|app)\b'
    sets: [token.file=missing]
    symptom: no-token
    matches:
      - 'The service account token is not mounted in the flannel pod.'
    ignores:
      - 'The service account token is mounted.'
      - 'For security the service account token is not mounted in our app pods.'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-n3y7e
      error creating inClusterConfig, falling back to default config: open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory
      Failed to create SubnetManager: fail to create kubernetes config: invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER environment variable
  - expect: absent
    input: |
      $ kubectl -n kube-system logs calico-node-f2x8l -c install-cni
      Neither --kubeconfig nor --master was specified.  Using the inClusterConfig.  This might not work.
      Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.96.0.1:443: i/o timeout
interviews:
  # A hardening policy set automountServiceAccountToken to false on calico-node. The restarted pods have no token file.
  - symptom: 'open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory'
    answers: {error: no-token, caller: cni, rejected: cni, scope: all, changed: upgrade, token-issuer: unknown}
