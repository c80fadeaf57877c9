format: 1
id: cni-agent-oom
layer: cni
title: The CNI's pod is killed for memory
explanation: >-
  The kernel kills a container of the CNI, as a rule because it has reached its memory limit. Its log just
  stops, with no error. A CNI needs more memory as nodes, pods and policies are added, and most as it starts.
messages:
  - 'kube-system   cilium-x7k2p   0/1   OOMKilled   7   21m'
  - 'Memory cgroup out of memory: Killed process 4121 (flanneld) total-vm:1258204kB, anon-rss:49812kB'
fixes:
  - kind: cure
    title: Raise the memory limit
    platforms: [any]
    installs: [manifest]
    text: Start with twice the present limit, and change your manifest too.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} get daemonset {{cni_daemonset}} -o yaml > {{backup}}/daemonset.yaml
      kubectl -n {{cni_namespace}} set resources daemonset/{{cni_daemonset}} -c {{cni_killed_container}} --limits=memory={{cni_memory_limit}}
    undo:
      text: If it changed the DaemonSet, go back one revision.
      command: kubectl -n {{cni_namespace}} rollout undo daemonset/{{cni_daemonset}}
    risk: The CNI restarts on every node.
    tried: true
  - kind: cure
    title: Raise it where it is set
    platforms: [any]
    text: >-
      Raise the limit in the chart's values, the add-on's settings, or `calicoNodeDaemonSet` in Calico's Installation.
      With no limit, the node itself is short of memory. If use grows without end, look for a leak in the release notes.
    risk: The CNI restarts on every node, and may take memory from other pods.
verify:
  run_on: kubectl
  command: |-
    kubectl -n {{cni_namespace}} wait pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} --for=condition=Ready --timeout=0s
    ends=$(kubectl -n {{cni_namespace}} get pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} -o jsonpath='{..terminated.reason}')
    if echo "$ends" | grep OOMKilled; then exit 1; fi
  expect: The CNI's new pod is ready and has not been killed for memory. Repeat it after as long as the old one used to last.
variables:
  - {name: cni_killed_container, means: "the container that was killed", find: "kubectl -n {{cni_namespace}} describe pod -l {{cni_selector}}"}
  - {name: cni_memory_limit, means: "the new limit, such as 512Mi"}
references:
  - https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
common: 2
reported: 3
wording: >-
  100mi 200mi 50mi anon cgroup cilium constraint consumption crashloopbackoff dmesg flanneld gradually grows hundreds increase
  invoked killer large memcg multus npc oomkilled policies raising resources restarts rss sacrifice scale sigkill spike startup
  terminated thousands weave
errors: {not-ready: 0.4, sandbox-stuck: 0.15, broken: 0.2}
mentions: [内存, evicted, oom, out of memory, memory limit, memory usage, exit code 137, memory leak]
ruled_out:
  - if: cni.pod-state=running
  - if: cni.installed=no
confirmed:
  - if: cni.pod-state=oom
    unless: error=timeout|refused|no-route|unreachable|reset|dns|proxy|handshake-timeout|missing-name|unknown-authority|cert-expired|cert-not-yet-valid|unauthorized|forbidden|account-missing|no-token
likely:
  - if: cni.pod-state=oom
  - if: [cni-oom-last-state, cni=canal|cilium|calico|antrea|kube-router|weave|flannel|aws-vpc-cni|kindnet|kube-ovn|ovn-kubernetes|openshift-sdn|multus|istio-cni]
hints:
  - {if: cni-oom-multus-gone, times: 20}
  # Between two kills the pod shows as CrashLoopBackOff.
  - {if: cni.pod-state=crashing, times: 0.3}
  - {if: cni-oom-exit-code, times: 3}
  - {if: changed=time, times: 2}
  - {if: cni.pods=ready, unless: cni.pod-state=oom, times: 0.2}
signals:
  - id: cni-oom-named
    from: [any]
    keys: [OOMKilled, container init was OOM-killed, out of memory]
    pattern: '(calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn)\S* .*OOMKilled|init was OOM-killed.*(calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn)|cgroup out of memory: Kill(ed)? process \d+ \([a-z-]*(calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn|aws-k8s-agent)'
    unless: 'kube-proxy|kube-apiserver|hubble|envoy|kube-controllers|termination-handler|description"?: '
    sets: [cni.pod-state=oom]
    symptom: not-ready
    matches:
      - 'kube-system   cilium-x7k2p   0/1   OOMKilled   7   21m'
      - 'Mar 04 10:15:02 node-b kernel: Memory cgroup out of memory: Killed process 4121 (cilium-agent) total-vm:1258204kB, anon-rss:498112kB'
    ignores:
      - 'Mar 04 10:15:02 node-b kernel: Memory cgroup out of memory: Killed process 4121 (java) total-vm:1258204kB, anon-rss:498112kB'
  - id: cni-oom-described
    from: [any]
    client: cni-agent
    keys: [OOMKilled]
    pattern: 'reason"?: ?"?OOMKilled'
    sets: [cni.pod-state=oom]
    symptom: not-ready
    matches: ['Reason:       OOMKilled']
    ignores: ['Reason:       Completed']
  - id: cni-oom-last-state
    from: [cni-agent, cni-helper]
    keys: [OOMKilled]
    pattern: 'reason"?: ?"?OOMKilled'
    says: A container was killed for memory.
    matches: ['Reason:       OOMKilled']
    ignores: ['description: Restart the agent when it has been OOMKilled more than this many times.']
  - id: cni-oom-exit-code
    from: [cni-agent, cni-helper]
    keys: ['Exit Code: 137']
    says: A container was killed, for memory or by its liveness probe.
    matches: ['Exit Code:    137']
    ignores: ['Exit Code:    1']
  - id: cni-oom-said
    keys: [oom, out of memory]
    in: words
    pattern: '\b(calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn|cni)\S* (\w+ ){0,4}(oom|out of memory)'
    sets: [cni.pod-state=oom]
    symptom: not-ready
    matches: ['The Multus pods keep getting OOM killed.']
    ignores: ['The Cilium pods have room to spare.']
  - id: cni-oom-multus-gone
    from: [any]
    keys: ['/run/multus/multus.sock']
    pattern: 'dial unix'
    says: Multus's daemon, whose default memory limit is low, does not answer.
    matches:
      - 'CmdAdd (shim): failed to send CNI request: Post "http://dummy/cni": dial unix /run/multus/multus.sock: connect: connection refused'
    ignores:
      - 'listening on /run/multus/multus.sock'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system get pods
      NAME           READY   STATUS      RESTARTS   AGE
      cilium-x7k2p   0/1     OOMKilled   7          21m
  - expect: absent
    input: |
      $ kubectl get pods -A
      NAMESPACE     NAME                  READY   STATUS      RESTARTS   AGE
      kube-system   cilium-x7k2p          1/1     Running     0          21m
      shop          web-6c7f9d8b5-x7k2p   0/1     OOMKilled   3          6m
interviews:
  # The cluster has outgrown the agent's limit.
  - symptom: The CNI pod is in CrashLoopBackOff.
    answers: {symptom: cni-crashes, error: other, scope: all, changed: time, distribution: kubeadm, cni-pod-state: oom}
