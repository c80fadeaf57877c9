format: 1
id: service-cidr-overlap
layer: service
title: The service CIDR overlaps the pod CIDR or a node network
explanation: >-
  ClusterIPs are virtual, and each node rewrites traffic to them before routing it. When the same range also
  holds real hosts or pods, traffic for a host can be captured by a Service, and traffic for a Service can
  take the wrong route. The kubeadm default, `10.96.0.0/12`, reaches up to `10.111.255.255`, which is easy to
  overlook. An overlap can be harmless while no addresses collide, so it matters only together with a failure.
messages:
  - 'dial tcp 10.96.0.1:443: i/o timeout'
  - 'dial tcp 10.96.0.1:443: connect: no route to host'
fixes:
  - kind: cure
    title: Separate the ranges
    platforms: [any]
    text: >-
      Give Services, pods and nodes ranges that do not overlap. Move whichever is easiest: the node network, the pod
      pool, or {{service_cidr}}. A new service range usually means a new cluster.
    risk: Changing it in place gives every Service a new address and needs a new serving certificate.
  - kind: cure
    title: Rebuild with a free range
    platforms: [k3s, rke2]
    text: Use the same `service-cidr` on every server, with `cluster-dns` inside it.
    risk: Workloads and data must be moved to the new cluster.
  - kind: cure
    title: Recreate with a free range
    platforms: [eks, gke, aks]
    text: >-
      The range is chosen when the cluster is created. Keep it clear of the cloud network and of every peered or VPN
      network.
    risk: Workloads and data must be moved to the new cluster.
shared_fixes:
  - {id: api-address, kind: workaround, unless: {any: [os=windows, client=pod|kubelet|kube-proxy]}}
verify:
  run_on: node
  command: |-
    curl -ksS -m 5 --noproxy '*' https://{{cluster_ip_port}}/livez
    curl -ksS -m 5 --noproxy '*' https://{{endpoint}}/livez
  expect: Both the ClusterIP and the API server's own address give an HTTP answer, even 401 or 403.
verify_instead:
  - if: client=pod
    run_on: node
    command: |-
      pod=$(ip netns list | grep -oE '^(cni-)?[0-9a-f-]{36}' | head -n 1)
      ip netns exec "${pod:?no pod network found}" curl -ksS -m 5 --noproxy '*' https://{{cluster_ip_port}}/livez
      curl -ksS -m 5 --noproxy '*' https://{{cluster_ip_port}}/livez
    expect: >-
      Any HTTP answer, first from a pod's network and then from the node. A NetworkPolicy on that pod can also block
      it.
references:
  - https://kubernetes.io/docs/concepts/cluster-administration/networking/
  - https://kubernetes.io/docs/concepts/services-networking/cluster-ip-allocation/
common: 2
reported: 1
wording: >-
  100 111 address arp assigned captured clusterip collide conflict corporate database default dummy duplicate external host
  includes inside ipvs ipvs0 lan lost office peered premises range route same specific ssh subnet unreachable vpc vpn within
errors: {timeout: 1, no-route: 1.5, refused: 1, missing-name: 0.5, unknown-authority: 0.3, sandbox-stuck: 0.5, reset: 0.5}
ruled_out:
  - if: overlap.service=no
  - if: target=address|name|loopback
    unless: overlap.service
confirmed:
  - if: [overlap.service, error=timeout|no-route|refused, proxy.rules=present, endpoint.from-node=ok]
  - if: [overlap.service, error=timeout|no-route|refused, proxy.log=clean, endpoint.from-node=ok]
likely:
  - if: [overlap.service, error=timeout|no-route|refused|missing-name|unknown-authority|reset|not-ready|broken|dns-fails|sandbox-stuck]
    times: 25
explains: [cert-missing-san]
hints:
  - if: scope=one|new
    times: 0.4
  - if: changed=install
    times: 2
  - if: node.in-default-service-range
    times: 15
cluster_facts:
  node.in-default-service-range:
    - yes: The nodes are in 10.96.0.0/12, which is kubeadm's default service range.
signals:
  - id: says-service-cidr-overlaps
    keys: [overlap, conflict, collid, clash, 冲突, 重叠]
    in: words
    pattern: 'service[^.]{0,50}overlap|overlap[^.]{0,50}service|service.(network|cidr|subnet|range)\S* (\S+ )?(conflict|collide|clashe)s? with|(service|svc) ?网段.{0,30}(冲突|重叠)'
    unless: 'no overlap|not overlap|n''t overlap|(not|n''t) (conflict|collide|clash)|(不|没有?)(冲突|重叠)|避免'
    sets: [overlap.service]
    matches:
      - 'The service range overlaps with our office network.'
    ignores:
      - 'The service range does not overlap with our office network.'
      - '为了避免service网段和宿主机冲突，我改成了10.96.0.0/16'
examples:
  - expect: confirmed
    input: |
      Jan 15 11:42:19 w1 kubelet[1493]: E0115 11:42:19.186135    1493 remote_runtime.go:193] "RunPodSandbox from runtime service failed" err="rpc error: code = Unknown desc = failed to setup network for sandbox \"97c5b6a4\": plugin type=\"calico\" failed (add): error getting ClusterInformation: Get \"https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default\": dial tcp 10.96.0.1:443: connect: no route to host"
      $ kubectl get ep kubernetes --no-headers
      kubernetes   10.96.0.41:6443   35m
      root@w1:~# ip -br -4 addr show ens18; iptables -t nat -S KUBE-SERVICES | grep default/kubernetes
      ens18            UP             10.96.0.42/24
      -A KUBE-SERVICES -d 10.96.0.1/32 -p tcp -m comment --comment "default/kubernetes:https cluster IP" -m tcp --dport 443 -j KUBE-SVC-NPX46M4PTMTKRN6Y
      root@w1:~# curl -k -m 5 https://10.96.0.41:6443/livez
      ok
  - expect: absent
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-n3y7e
      Failed to create SubnetManager: error retrieving pod spec for 'kube-flannel/kube-flannel-ds-n3y7e': Get "https://10.96.0.1:443/api/v1/namespaces/kube-flannel/pods/kube-flannel-ds-n3y7e": dial tcp 10.96.0.1:443: i/o timeout
      root@w1:~# ip route
      default via 10.112.0.1 dev ens18 proto static
      10.112.0.0/24 dev ens18 proto kernel scope link src 10.112.0.43
      $ kubectl -n kube-system get cm kubeadm-config -o yaml | grep serviceSubnet
            serviceSubnet: 10.96.0.0/12
  - expect: likely
    input: |
      The service CIDR conflicts with our VPC range, and coredns is failing.
interviews:
  # The nodes have a second interface on 10.96.0.0/24, inside the service range. Requests to the ClusterIP take a source
  # address there that the control plane cannot answer.
  - symptom: 'dial tcp 10.96.0.1:443: i/o timeout'
    answers: {error: timeout, caller: cni, rejected: cni, scope: all, changed: install, cluster-ip-reach: fails, ranges: service-overlaps, route: other-interface}
