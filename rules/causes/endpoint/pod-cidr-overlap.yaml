format: 1
id: pod-cidr-overlap
layer: endpoint
title: The pod CIDR contains node or control-plane addresses
explanation: >-
  A CNI treats every address in its pool as a pod. When the pool also covers the nodes' network, traffic to
  the API server is not masqueraded or is routed into the pod network, and replies are lost. Calico's default
  pool, `192.168.0.0/16`, contains most home and lab networks. The node itself often still reaches the API
  server, so a firewall gets the blame.
messages:
  - 'dial tcp 10.96.0.1:443: i/o timeout'
  - 'Failed to initialize Calico datastore error=Get "https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": dial tcp 10.96.0.1:443: i/o timeout'
fixes:
  - kind: cure
    title: Rebuild with a free range
    platforms: [k3s, rke2]
    text: Rebuild the cluster with a free range in `cluster-cidr`, the same on every server.
    risk: Workloads and data must be moved to the new cluster.
  - kind: cure
    title: Move to a new IP pool
    platforms: [any]
    if: cni=calico
    text: >-
      Create an IPPool with a free range, disable the old one, recreate the pods, and then delete the old pool. With
      the operator, change `ipPools` in the Installation. `CALICO_IPV4POOL_CIDR` does nothing once a pool exists.
    risk: Every pod changes address, and kube-proxy's `clusterCIDR` must be changed to match.
  - kind: cure
    title: Change Flannel's network
    platforms: [any]
    if: cni=flannel|canal
    unless: distro=k3s|rke2
    text: >-
      Set `Network` in `net-conf.json` and the controller manager's `--cluster-cidr` to the same free range. Then
      drain, delete and rejoin each node so that it gets a new `podCIDR`.
    risk: Pods in the old and new ranges cannot reach each other during the move.
  - kind: cure
    title: Change Cilium's pool
    platforms: [any]
    if: cni=cilium
    text: >-
      The default pool is `10.0.0.0/8`. Reinstall Cilium with a free range in
      `ipam.operator.clusterPoolIPv4PodCIDRList`, delete the old CiliumNode objects, and recreate the pods.
    risk: The pod network is down during the change.
  - kind: cure
    title: Change Weave Net's range
    platforms: [any]
    if: cni=weave
    text: Set `IPALLOC_RANGE` to a free range, move `/var/lib/weave` aside on every node, and reboot them.
    risk: The pod network is down during the change.
  - kind: cure
    title: Move pods to a free range
    platforms: [any]
    text: >-
      Choose a range that no node, Service or routed network uses. Set it in the CNI, the controller manager and
      kube-proxy, then recreate all pods. A new cluster is simpler to rebuild.
    risk: Every pod changes address, and a node's `podCIDR` changes only when it joins again.
verify:
  run_on: kubectl
  command: |-
    kubectl run api-check --rm -i --restart=Never --image=curlimages/curl \
      --overrides='{"apiVersion":"v1","spec":{"nodeName":"{{node}}"}}' \
      --command -- curl -ksS -m 5 'https://{{cluster_ip_port}}/livez'
  expect: >-
    A test pod, removed afterwards, gets an HTTP answer, even 401 or 403. Add `-n` to test a namespace that has
    network policies.
references:
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/
  - https://docs.tigera.io/calico/latest/networking/ipam/migrate-pools
common: 3
reported: 10
wording: >-
  168 192 443 applying bird blackhole calico collide coredns default existing home host init ippool ipv4pool kubeadm lab lan lost
  masquerade natoutgoing network physical pool proxmox route router ssh timeout tunl0 unreachable virtualbox vpc weave
errors: {timeout: 1, no-route: 0.7, broken: 0.15, not-ready: 0.15, pods-unreachable: 0.7, dns-fails: 0.3}
mentions: [clash, 冲突, 网段, overlap, same subnet, same range, same cidr, conflict]
ruled_out:
  - if: overlap.pod=no
    unless: endpoint.in-pod-cidr
confirmed:
  - if: [overlap.pod, error=timeout|no-route, {any: [cluster-ip.from-node=ok, [client=pod, endpoint.from-node=ok]]}]
likely:
  - if: [overlap.pod, error=timeout|no-route|broken|dns-fails|not-ready|sandbox-stuck]
    times: 25
  - if: [endpoint.in-pod-cidr, error=timeout|no-route|broken|dns-fails|not-ready]
    unless: hosted-control-plane
    times: 20
hints:
  - if: scope=one|new
    times: 0.4
  - if: endpoint.in-pod-cidr
    times: 3
  - if: [node.in-calico-default-pool, cni=calico]
    times: 5
  - if: client=pod
    times: 2.5
  - if: client=kubelet|kube-proxy
    times: 0.1
  - if: endpoint.from-node=timeout|no-route
    times: 4
  - if: distro=eks|gke|aks
    times: 0.1
  - if: changed=install
    times: 2
  - {if: says-cni-cuts-off-host, times: 8}
cluster_facts:
  endpoint.in-pod-cidr:
    - yes: The endpoint lies in the pod range.
  node.in-calico-default-pool:
    - yes: The nodes are in 192.168.0.0/16, which is Calico's default pool.
signals:
  - id: says-pod-cidr-overlaps
    keys: [overlap, conflict, collid, clash, 冲突, 重叠]
    in: words
    pattern: '(pod|pool)[^.]{0,50}overlap|pod.(network|cidr|subnet|range)\S* (\S+ )?(conflict|collide|clashe)s? with|pod ?网段.{0,30}(冲突|重叠)'
    unless: 'service|no overlap|not overlap|n''t overlap|(not|n''t) (conflict|collide|clash)|(不|没有?)(冲突|重叠)|避免'
    sets: [overlap.pod]
    matches:
      - 'The pod network overlaps with our LAN.'
    ignores:
      - 'The pod network does not overlap with our LAN.'
      - '为了避免pod网段和宿主机冲突，我改成了10.244.0.0/16'
  - id: weave-range-overlaps-route
    from: [cni-agent, cni-helper]
    keys: [overlaps with existing route]
    suggests: true
    sets: [overlap.pod]
    symptom: not-ready
    matches:
      - 'Network 10.32.0.0/12 overlaps with existing route 10.44.8.0/24 on host'
    ignores:
      - 'INFO: 2021/10/26 05:52:17.904413 adding entry 10.32.0.0/12 to weaver-no-masq-local of 0'
  - id: says-cni-cuts-off-host
    keys: [host, ssh]
    in: words
    pattern: '(break|broke|kill|los[et])\w* (the )?(host.s? network|host network|ssh)|ssh[^.]{0,20}(node|host|master)[^.]{0,10} (lost|drops|dies)'
    says: The host is said to lose its own network.
    symptom: broken
    matches:
      - 'Cilium breaks host networking.'
      - 'SSH to the node is lost as soon as I install flannel.'
    ignores:
      - 'I can ssh to the host.'
examples:
  - expect: confirmed
    input: |
      root@w1:~# crictl logs 3f2a9c1e
      Failed to initialize Calico datastore error=Get "https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": dial tcp 10.96.0.1:443: i/o timeout
      $ kubectl -n kube-system get cm kubeadm-config -o yaml | grep podSubnet
            podSubnet: 192.168.0.0/16
      root@w1:~# ip -br -4 addr show eth0
      eth0             UP             192.168.1.51/24
      root@w1:~# curl -k -m 5 https://10.96.0.1:443/livez
      ok
  - expect: absent
    input: |
      Failed to initialize Calico datastore error=Get "https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": dial tcp 10.96.0.1:443: i/o timeout
      $ kubectl -n kube-system get cm kubeadm-config -o yaml | grep podSubnet
            podSubnet: 192.168.128.0/17
      $ kubectl get ep kubernetes
      NAME         ENDPOINTS           AGE
      kubernetes   192.168.1.50:6443   2h
      root@w1:~# curl -k -m 5 https://10.96.0.1:443/livez
      ok
  - expect: likely
    input: |
      The pod CIDR conflicts with my LAN, and Calico crashes.
interviews:
  # Calico's pool 192.168.0.0/16 contains the nodes' LAN. Pod traffic to the control plane is not masqueraded and the
  # replies are lost.
  - symptom: 'dial tcp 10.96.0.1:443: i/o timeout'
    answers: {error: timeout, caller: pod, scope: all, changed: install, ranges: pod-overlaps}
