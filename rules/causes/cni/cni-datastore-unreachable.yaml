format: 1
id: cni-datastore-unreachable
layer: cni
title: The CNI cannot use the etcd that holds its state
explanation: >-
  Calico and Flannel keep their state in the Kubernetes API or directly in etcd. This one is set up for etcd, and has
  no or wrong endpoints, lacks its certificates, or finds no network there. Flannel uses etcd unless it has
  `--kube-subnet-mgr`, and Calico's plugin unless `datastore_type` is `kubernetes`.
messages:
  - "E0115 09:12:04.552817    2210 main.go:349] Couldn't fetch network config: client: etcd cluster is unavailable or misconfigured"
  - 'plugin type="calico" failed (add): no etcd endpoints specified'
fixes:
  - kind: cure
    title: Correct the CNI's datastore
    platforms: [any]
    text: >-
      Use the datastore that the working nodes use (`calico_datastore` in Kubespray). For Calico on etcd, set `etcd_endpoints`,
      `etcd_ca`, `etcd_cert` and `etcd_key` in `calico-config`, fill `calico-etcd-secrets`, and let the node reach etcd's
      port. Then restart the CNI's pod.
    risk: Another datastore starts empty, so addresses in use are given out again. A certificate for the cluster's etcd can read every Secret.
  - kind: cure
    title: Correct Flannel's datastore
    platforms: [any]
    if: cni=flannel
    text: >-
      Check `--etcd-endpoints`, the certificates and the key `config` under `--etcd-prefix`. Old releases read
      etcd's v2 API and new ones v3, and neither sees the other's keys. If the other nodes have `--kube-subnet-mgr`, add it.
    risk: Another datastore or prefix gives the node a new range, and its pods must be made again.
verify:
  run_on: kubectl
  command: |-
    kubectl run net-check --rm -i --restart=Never --image=busybox --overrides='{"spec":{"nodeName":"{{node}}"}}' -- ping -c 3 -W 2 {{peer_pod_ip}}
  expect: The pod on the other node answers.
references:
  - https://github.com/flannel-io/flannel/blob/master/Documentation/configuration.md
  - https://github.com/projectcalico/calico/blob/master/manifests/calico-etcd.yaml
common: 2
reported: 2
wording: >-
  100 136 232 2379 4001 6666 backend cafile certfile certificate client config deadline etcdctl etcdv2 exceeded external fetch
  flanneld found initialize key keyfile kvstore malformed mgr misconfigured refused retrieve secrets specified subnet systemd tls
  unavailable
errors: {not-ready: 0.08, sandbox-stuck: 0.06, broken: 0.03}
mentions: [etcd_endpoints, etcd-endpoints, etcd-prefix, calico-etcd, etcdv3, datastore_type, calico_datastore, coreos.com/network, atomic.io]
ruled_out:
  - if: cni.etcd=sound
    unless: cni=canal
confirmed:
  - if: cni.etcd=failing
    unless: etcd.health=failing
likely:
  - if: cni.etcd=failing
    times: 100
hints:
  - {if: cni.stops-on=none, unless: cni.etcd=failing, times: 0.2}
  - {if: [cni-etcd-in-use, cni=calico|canal|flannel], times: 30}
  - {if: cni=cilium|antrea|kube-router|weave|aws-vpc-cni|kindnet|kube-ovn|ovn-kubernetes|openshift-sdn, unless: cni.etcd=failing, times: 0.05}
  - {if: distro=k3s|rke2|k0s|talos|eks|gke|aks, unless: cni.etcd=failing, times: 0.1}
node_facts:
  cni.etcd:
    - failing: The CNI cannot use etcd.
    - sound: The CNI's log does not end with an error of etcd.
healthy: [cni.etcd=sound]
signals:
  - id: cni-etcd-flannel-fails
    from: [any]
    keys: [t fetch network config, failed to retrieve network config]
    pattern: 'etcd|Key not found|:(2379|4001)\b|malformed HTTP|invalid json'
    unless: '/api/v1'
    sets: [cni.etcd=failing, cni=flannel]
    symptom: not-ready
    settles: true
    matches:
      - 'E0115 09:12:04.552817    2210 network.go:102] failed to retrieve network config: 100: Key not found (/coreos.com) [7]'
      - "Couldn't fetch network config: flannel config not found in etcd store. Did you create your config using etcdv3 API?"
    ignores:
      - 'Couldn''t fetch network config: context canceled'
      - 'E1225 11:00:01.000000 1 main.go:382] Couldn''t fetch network config: Get "https://10.96.0.1:443/api/v1/nodes/etcd-1": dial tcp 10.96.0.1:443: i/o timeout'
  # A tool on the user's own machine, or one of several endpoints, fails in the same words.
  - id: cni-etcd-call-fails
    from: [any]
    keys: &keys [no etcd endpoints specified, could not initialize etcdv3 client, etcd cluster is unavailable or misconfigured, ':2379: connect', ':2379: getsockopt', ':2379: i/o timeout', ':6666: connect', ':6666: getsockopt', ':6666: i/o timeout']
    pattern: 'calico|flannel|felix|startup\.go|plugin cni|cni\.go|datastore'
    unless: 'Calico API client|calicoctl|probe failed|apiserver|etcd\['
    sets: [cni.etcd=failing]
    suggests: true
    symptom: not-ready
    settles: true
    matches:
      - 'plugin type="calico" failed (add): no etcd endpoints specified'
      - 'NetworkPlugin cni failed to set up pod "cart-0_shop" network: dial tcp 192.168.40.11:2379: i/o timeout'
    ignores:
      - 'Failed to create Calico API client: no etcd endpoints specified'
      - 'Unable to create storage backend: dial tcp 127.0.0.1:2379: connect: connection refused'
      - 'Dec 25 11:00:01 calico-master etcd[900]: health check for peer 8e9e could not connect: dial tcp 10.0.0.5:2379: connect: connection refused'
  - id: cni-etcd-fails-in-cni-log
    from: [cni-agent]
    client: cni-agent
    keys: *keys
    unless: 'calicoctl|clustermesh|subsys='
    sets: [cni.etcd=failing]
    suggests: true
    symptom: not-ready
    settles: true
    matches: ['client: etcd cluster is unavailable or misconfigured; error #0: EOF']
    ignores: ['level=warning msg="Unable to reach remote cluster" error="dial tcp 192.168.50.9:2379: i/o timeout" subsys=clustermesh']
  - id: cni-etcd-said-failing
    keys: [etcd]
    in: words
    pattern: '(calico|flannel)(d|.node)? (\w+ )?(can.?not|can.t|could ?n.?t|unable to|fail\w* to) (connect|reach|access|talk)\w* (to |with )?(the )?etcd|(calico|flannel)\S* ?((无法|不能)(连接|访问)|连不上|连接 ?etcd ?(失败|超时))'
    unless: 'calicoctl|\b(if|whether)\b|api.?server'
    sets: [cni.etcd=failing]
    symptom: not-ready
    matches: ['calico-node cannot connect to etcd.', 'flannel 连接 etcd 失败']
    ignores: ['calicoctl cannot connect to etcd.']
  - id: cni-etcd-in-use
    keys: [etcd]
    in: sentences
    pattern: '(calico|flannel)d? (with|and|us\w+) (\w+ )?etcd|etcd (as (the )?)?(datastore|backend)'
    says: The CNI seems to keep its state in etcd.
    matches: ['We run Calico with the etcd datastore.']
    ignores: ['We run three etcd members.']
  # Flannel waits for its network to be put into etcd, and then goes on.
  - id: cni-etcd-flannel-served
    from: [cni-agent]
    keys: ['Wrote subnet file to']
    sets: [cni.etcd=sound]
    matches:
      - 'I0115 09:12:09.552817    2210 main.go:412] Wrote subnet file to /run/flannel/subnet.env'
    ignores:
      - 'Failed to write subnet file: permission denied'
examples:
  - expect: confirmed
    input: |
      Jan 15 09:12:04 worker-3 flanneld[2210]: E0115 09:12:04.552817    2210 main.go:349] Couldn't fetch network config: client: etcd cluster is unavailable or misconfigured; error #0: dial tcp 127.0.0.1:2379: connect: connection refused
  - expect: likely
    input: |
      Warning  FailedCreatePodSandBox  41s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "9b42f6c3": plugin type="calico" failed (add): no etcd endpoints specified
  - expect: absent
    input: |
      $ calicoctl get nodes
      Failed to create Calico API client: no etcd endpoints specified
  - expect: absent
    input: |
      Jan 15 09:12:04 worker-3 flanneld[2210]: E0115 09:12:04.552817    2210 main.go:349] Couldn't fetch network config: 100: Key not found (/coreos.com) [3]
      Jan 15 09:12:09 worker-3 flanneld[2210]: I0115 09:12:09.552817    2210 main.go:412] Wrote subnet file to /run/flannel/subnet.env
interviews:
  # The manifest for etcd was applied with its placeholder for the endpoints.
  - symptom: The calico-node pod is in CrashLoopBackOff.
    answers: {symptom: cni-crashes, error: other, scope: all, changed: install, distribution: kubeadm, cni-pod-state: crashing, cni-last-words: etcd}
