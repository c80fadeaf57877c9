format: 1
id: cni-not-scheduled
layer: cni
title: The CNI's DaemonSet has no pod on the node
explanation: >-
  A CNI is installed, but a taint, a node selector, admission or a quota keeps its pod off this node. Nothing
  writes the CNI's configuration there, and there is no failing pod to look at. The DaemonSet's events give the reason.
messages:
  - 'Error creating: pods "kube-flannel-ds-x7k2p" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)'
  - 'Error creating: pods "calico-node-" is forbidden: unable to validate against any pod security policy: []'
fixes:
  - kind: cure
    title: Allow privileged pods there
    platforms: [any]
    if: cni-pod-security-refuses
    text: A CNI needs the host's network and paths, so its namespace must be at the level `privileged`.
    run_on: kubectl
    command: |-
      kubectl get namespace {{cni_namespace}} -o yaml > {{backup}}/namespace.yaml
      kubectl label --overwrite namespace {{cni_namespace}} pod-security.kubernetes.io/enforce=privileged
    undo: {text: "Set the label as it is in `namespace.yaml` in the backup, or remove it if it is not there."}
    risk: Whoever may create pods in that namespace can then take over a node.
  - kind: cure
    title: Tolerate every taint
    platforms: [any]
    installs: [manifest]
    unless: cni-pod-refused
    text: If a taint keeps the pod away, let the DaemonSet tolerate all of them. Change your manifest too.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} get daemonset {{cni_daemonset}} -o yaml > {{backup}}/daemonset.yaml
      kubectl -n {{cni_namespace}} patch daemonset {{cni_daemonset}} --type merge -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}'
    undo:
      text: If it changed the DaemonSet, go back one revision.
      command: kubectl -n {{cni_namespace}} rollout undo daemonset/{{cni_daemonset}}
    risk: The CNI restarts on every node, and also starts on nodes that a taint kept it from on purpose.
    tried: true
  - kind: cure
    title: Remove what keeps it away
    platforms: [any]
    text: >-
      Read the events of `kubectl describe daemonset` for the CNI, and compare its selector, affinity and
      tolerations with the node's labels and taints. Correct the one that does not fit, or the quota or policy that refuses the pod.
    risk: A change to the DaemonSet restarts the CNI on every node.
verify:
  run_on: kubectl
  command: kubectl -n {{cni_namespace}} wait pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} --for=condition=Ready --timeout=0s
  expect: It prints `condition met` once the CNI's pod has restarted, and again some minutes later.
references:
  - https://kubernetes.io/docs/concepts/workloads/controllers/daemonset/
  - https://github.com/flannel-io/flannel/blob/master/README.md
common: 2
reported: 5
wording: >-
  against aws baseline cilium created creating critical dedicated deployed desired failedcreate flannel forbidden gatekeeper gpu
  hostnetwork insufficient kyverno label missing noexecute noschedule notready pending permitted podsecurity privileged psp quota
  scopes uninitialized untolerated violates webhook zero
errors: {not-ready: 0.6, sandbox-stuck: 0.15}
mentions: [mutating webhook, admission webhook, 污点, admission, taint, toleration, nodeselector, node selector, affinity, daemonset, not scheduled, priorityclass, scc]
ruled_out:
  - if: cni.pod-state=running|crashing
  - if: cni.installed=no
    unless: cni-pod-refused
confirmed:
  - if: cni.pod-state=absent
  - if: cni-pod-refused
likely:
  - {if: [webhook-stops-new-pods, cni-runtime-has-no-network], unless: cni.pods=ready|failing}
  - if: [cni-pod-unschedulable, error=not-ready|sandbox-stuck]
hints:
  - {if: kubelet-silent, unless: {any: [client=cni-agent, cni-runtime-has-no-network]}, times: 0.15}
  - {if: cni-said-taint, times: 4}
  - {if: cni-daemonset-has-no-pods, times: 8}
  - {if: cni-runtime-has-no-network, times: 1.5}
  - {if: {any: [client=cni-agent, cni.pods=ready]}, unless: {any: [cni.pod-state=absent, cni-pod-refused, cni-pod-unschedulable]}, times: 0.15}
explains: [cni-not-installed]
signals:
  - id: webhook-stops-new-pods
    from: [any]
    keys: ['Error creating: Internal error occurred: failed calling', 'Error creating: admission webhook']
    unless: '(replica|stateful)set|job-con'
    says: A webhook stops a controller from creating its pods.
    matches: ['Warning  FailedCreate  9s  daemonset-controller  Error creating: Internal error occurred: failed calling webhook "inject.example.com": context deadline exceeded']
    ignores:
      - 'Error from server (InternalError): Internal error occurred: failed calling webhook "inject.example.com": context deadline exceeded'
      - 'Warning FailedCreate replicaset/shop-7d9 Error creating: Internal error occurred: failed calling webhook "sidecar-injector.istio.io": no endpoints available for service "istiod"'
  - id: cni-pod-refused
    from: [any]
    keys: [violates PodSecurity, insufficient quota to match these scopes, exceeded quota, 'failed quota: ', unable to validate against any, no PriorityClass with name, priorityClass is not permitted in]
    pattern: 'pods "[a-z0-9-]*(calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn|istio-cni|tigera)[^"]*" is forbidden'
    unless: '-test|envoy|hubble|kube-controllers|apiserver-'
    says: Admission or a quota refuses the CNI's pods.
    symptom: not-ready
    settles: true
    matches:
      - 'Warning  FailedCreate  40s  daemonset-controller  Error creating: pods "kube-flannel-ds-x7k2p" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)'
    ignores:
      - 'Warning  FailedCreate  40s  replicaset-controller  Error creating: pods "web-6c7f9d8b5-x7k2p" is forbidden: exceeded quota: compute, requested: cpu=1, used: cpu=4, limited: cpu=4'
  - id: cni-pod-security-refuses
    from: [any]
    keys: [violates PodSecurity]
    pattern: 'pods "[a-z0-9-]*(calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn|istio-cni|tigera)'
    says: Pod Security admission refuses them.
    matches: ['Error creating: pods "cilium-x7k2p" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)']
    ignores: ['Warning: would violate PodSecurity "restricted:latest": host namespaces (hostNetwork=true)']
  - id: cni-pod-unschedulable
    from: [any]
    keys: [FailedScheduling]
    pattern: '(calico-node|cilium|flannel-ds|canal|weave-net|antrea-agent|aws-node|kube-router)-[a-z0-9]{5}\b.*(Insufficient|Too many pods|free ports)'
    says: The scheduler finds no room for the CNI's pod.
    symptom: not-ready
    matches: ['kube-system   40s   Warning   FailedScheduling   pod/aws-node-x7k2p   0/3 nodes are available: 1 Insufficient cpu.']
    ignores: ['kube-system   40s   Warning   FailedScheduling   pod/cilium-operator-6c7f9d8b5-x7k2p   0/1 nodes are available: 1 node(s) didn''t have free ports for the requested pod ports.']
  # A DaemonSet for Windows or for another processor has none on a healthy cluster.
  - id: cni-daemonset-has-no-pods
    from: [any]
    keys: [calico-node, cilium, flannel-ds, canal, weave-net, antrea-agent, aws-node, kube-router]
    in: context
    pattern: '(calico-node|cilium|flannel-ds|canal|weave-net|antrea-agent|aws-node|kube-router) \d+ 0 0 0 0 '
    says: The CNI's DaemonSet has no pods.
    matches: ['kube-system   weave-net   0   0   0   0   0   <none>   9m']
    ignores: ['kube-system   kube-flannel-ds-s390x   0   0   0   0   0   <none>   9m']
  - id: cni-said-taint
    keys: [taint, tolerat, nodeselector, node selector]
    in: sentences
    says: A taint or a selector is in play.
    matches: ['The new pool has a taint for GPU jobs.']
    ignores: ['The new pool is for GPU jobs.']
  - id: cni-said-no-pod
    keys: [scheduled, created, no calico, no cilium, no flannel, no weave, no aws-node]
    in: sentences
    pattern: '\b(calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn)(-node|-net|-ds|-agent)? (daemonset )?pods? (is|are|was|were|gets?) ?(not|n''t|never) (being |getting )?(scheduled|created)|\bno (calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn)(-node|-net|-ds|-agent)? pods? (is |was |gets )?(on|scheduled|created)'
    sets: [cni.pod-state=absent]
    matches: ['There is no calico-node pod on the new worker.']
    ignores: ['The calico-node pod is scheduled on the new worker.']
  - id: cni-said-daemonset-empty
    keys: ['daemonset']
    in: words
    pattern: '(calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn)\S* daemonset (\w+ )?((creates|has|starts) no|(does ?n.t|not) (creat|schedul)\w* (any |a )?)\s?pod'
    sets: [cni.pod-state=absent]
    matches:
      - 'The flannel daemonset creates no pods.'
      - 'The calico-node DaemonSet doesn''t create any pods.'
    ignores:
      - 'The flannel daemonset creates pods on all nodes.'
  - id: cni-critical-quota-absent
    from: [any]
    keys: ['insufficient quota to match these scopes']
    pattern: 'calico-node|cilium|flannel|istio-cni|multus'
    unless: 'envoy|operator'
    sets: [cni.pod-state=absent]
    suggests: true
    symptom: not-ready
    matches:
      - 'Warning  FailedCreate  12s  daemonset/cilium  Error creating: insufficient quota to match these scopes: [{PriorityClass In [system-node-critical system-cluster-critical]}]'
    ignores:
      - 'Warning  FailedCreate  12s  daemonset/fluent-bit  Error creating: insufficient quota to match these scopes: [{PriorityClass In [system-node-critical]}]'
examples:
  - expect: confirmed
    input: |
      Warning  FailedCreate  40s  daemonset-controller  Error creating: pods "kube-flannel-ds-x7k2p" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)
  - expect: absent
    input: |
      Warning  FailedCreate  40s  replicaset-controller  Error creating: pods "web-6c7f9d8b5-x7k2p" is forbidden: exceeded quota: compute, requested: cpu=1, used: cpu=4, limited: cpu=4
interviews:
  # The new pool has a taint that the CNI does not tolerate.
  - symptom: The node is NotReady.
    answers: {symptom: not-ready, error: other, scope: new, changed: install, distribution: kubeadm, cni-pod-state: absent}
