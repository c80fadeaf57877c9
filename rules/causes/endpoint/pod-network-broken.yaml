format: 1
id: pod-network-broken
layer: endpoint
title: The node reaches the API server but its pods do not
explanation: >-
  A pod's traffic is forwarded through the node, so it meets checks that the node's own traffic skips. It is
  lost if forwarding is off, if bridged traffic bypasses iptables, if the host firewall drops it, or if a
  network policy denies it. CNI agents use the host's network and look healthy. CoreDNS is usually the first
  to fail, so this is often taken for a DNS fault.
messages:
  - 'dial tcp 10.96.0.1:443: i/o timeout'
  - 'dial tcp 10.96.0.1:443: connect: no route to host'
  - '[INFO] plugin/ready: Still waiting on: "kubernetes"'
fixes:
  - kind: cure
    title: Turn forwarding on
    platforms: [any]
    if: pod.forwarding=off
    text: This holds now and for later boots. If a hardening profile turned it off, change that too.
    run_on: node
    command: |-
      sysctl net.ipv4.ip_forward > {{backup}}/before.conf
      echo 'net.ipv4.ip_forward = 1' > /etc/sysctl.d/zz-pod-forwarding.conf
      sysctl -p /etc/sysctl.d/zz-pod-forwarding.conf
    undo:
      text: Remove the new file and set the old value.
      command: |-
        rm -f /etc/sysctl.d/zz-pod-forwarding.conf
        sysctl -p {{backup}}/before.conf
    risk: The node then routes between its interfaces, as every Kubernetes node must.
    tried: true
  - kind: cure
    title: Turn bridge filtering on
    platforms: [any]
    if: pod.bridge-filter=off
    text: >-
      This holds now and for later boots. CNIs that use a Linux bridge need it, such as Flannel, kube-router and
      Weave Net.
    run_on: node
    command: |-
      was=$(sysctl -n net.bridge.bridge-nf-call-iptables 2>/dev/null || echo 0)
      echo "net.bridge.bridge-nf-call-iptables = $was" > {{backup}}/before.conf
      modprobe br_netfilter
      echo br_netfilter > /etc/modules-load.d/zz-pod-bridge.conf
      echo 'net.bridge.bridge-nf-call-iptables = 1' > /etc/sysctl.d/zz-pod-bridge.conf
      sysctl -p /etc/sysctl.d/zz-pod-bridge.conf
    undo:
      text: Remove the new files and set the old value.
      command: |-
        rm -f /etc/sysctl.d/zz-pod-bridge.conf /etc/modules-load.d/zz-pod-bridge.conf
        sysctl -p {{backup}}/before.conf
    risk: The firewall then filters every bridge on the node, including those of virtual machines.
  - kind: cure
    title: Let the node forward pod traffic
    platforms: [any]
    text: >-
      `net.ipv4.ip_forward` must be 1, and with a bridge CNI so must `net.bridge.bridge-nf-call-iptables`. A host
      firewall must forward and masquerade {{pod_cidr}}, and on control planes admit it to TCP {{endpoint_port}}.
    risk: Pods can then reach whatever the node can route to, unless network policies limit them.
  - kind: cure
    title: Allow it in the network policy
    platforms: [any]
    unless: cni=cilium
    text: >-
      If a policy limits the pod's egress, allow every API server's own address on TCP {{endpoint_port}}. A rule for
      the ClusterIP does not match under most CNIs.
    risk: A new egress policy on a pod that had none blocks all of its other egress.
  - kind: cure
    title: Allow the kube-apiserver entity
    platforms: [any]
    if: cni=cilium
    text: >-
      If a policy limits the pod's egress, allow `toEntities: [kube-apiserver]` in a CiliumNetworkPolicy. By default
      an `ipBlock` does not match node addresses.
    risk: A new egress policy on a pod that had none blocks all of its other egress.
  - kind: cure
    title: Turn on natOutgoing
    platforms: [any]
    if: cni=calico
    text: >-
      If the API server's network has no route back to pods, turn on `natOutgoing` for the IP pool. With the
      operator, set it in the Installation.
    risk: Hosts outside the pool then see the node's address in place of the pod's.
  - kind: cure
    title: Admit the pods' security groups
    platforms: [any]
    if: cni=aws-vpc-cni
    text: If pods use their own subnets or security groups, let those reach the cluster security group on TCP 443.
    risk: Every pod in those groups can reach the API server.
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
  - https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
  - https://kubernetes.io/docs/setup/production-environment/container-runtimes/
  - https://kubernetes.io/docs/concepts/services-networking/network-policies/
common: 5
reported: 14
wording: >-
  443 503 call centos cni0 container coredns curl dashboard deny dial docker drop egress flush host hostnetwork ingress inside
  iptables list masquerade metrics oracle prohibited reach readiness reflector reject route sysctl timeout trusted waiting zone
errors: {timeout: 1, no-route: 1.5, refused: 0.1, unreachable: 0.2, broken: 0.3, not-ready: 0.05, pods-unreachable: 1, dns-fails: 0.5}
mentions: [转发, default policy, ip_forward, ip forward, bridge-nf, br_netfilter, forward chain, network polic, networkpolic, firewalld, ufw]
ruled_out:
  - if: cluster-ip.from-node=fails
  - if: [pod.forwarding=on, pod.bridge-filter=on, pod.forward-dropped=no]
confirmed:
  - if: [client=pod, {any: [pod.forwarding=off, pod.bridge-filter=off, pod.forward-dropped]}, error=timeout|no-route|broken|dns-fails]
likely:
  - if: [client=pod, cluster-ip.from-node=ok]
  - if: [{any: [pod.forwarding=off, pod.bridge-filter=off]}, error=timeout|no-route|broken|dns-fails]
  - if: [client=pod, endpoint.from-node=ok]
    unless: {any: [proxy.rules=absent, proxy.pod=absent|crashing|not-started]}
    times: 4
  - if: [client=pod, firewall.active, error=timeout|no-route]
    times: 8
  - if: pod.forwarding=off
  - if: pod.forward-policy-bites
    unless: client=kubelet|kube-proxy|cni-agent|cni-plugin
hints:
  - {if: says-pods-cannot-get-out, times: 4}
  - if: client=pod
    times: 3
  - if: [client=pod, cni.pods=ready]
    times: 2
  - if: client=kubelet|kube-proxy|cni-agent|cni-plugin
    times: 0.04
  - if: endpoint.from-node=timeout|refused|no-route
    times: 0.05
node_facts:
  pod.forwarding:
    - off: The node does not forward packets.
    - on: The node forwards packets.
  pod.bridge-filter:
    - off: Bridged packets do not pass through iptables, so the ClusterIP is not translated for pods.
    - on: Bridged packets pass through iptables.
  pod.forward-dropped:
    - yes: The node's firewall or a policy drops what pods send.
    - no: Nothing on the node drops what pods send.
  cni.pods:
    - failing: The CNI's pod is not ready.
    - ready: The CNI's pod is ready.
healthy: [pod.forwarding=on, pod.bridge-filter=on, pod.forward-dropped=no, cni.pods=ready]
signals:
  - id: cni-plugin-finds-no-agent
    from: [cni-plugin, cni-agent, cni-helper]
    keys:
      - /var/lib/calico/nodename
      - /run/flannel/subnet.env
      - 'dial tcp 127.0.0.1:6784'
      - 'dial tcp 127.0.0.1:50051'
      - /var/run/cilium/cilium.sock
    pattern: 'no such file|connection refused'
    sets: [cni.pods=failing]
    symptom: sandbox-stuck
    matches:
      - 'Warning  FailedCreatePodSandBox  6s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3c9b197b855b": plugin type="calico" failed (add): stat /var/lib/calico/nodename: no such file or directory: check that the calico/node container is running and has mounted /var/lib/calico/'
      - 'Warning  FailedCreatePodSandBox  6s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3c9b197b855b": plugin type="flannel" failed (add): loadFlannelSubnetEnv failed: open /run/flannel/subnet.env: no such file or directory'
      - 'Warning  FailedCreatePodSandBox  6s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3c9b197b855b": plugin type="cilium-cni" failed (add): unable to connect to Cilium daemon: failed to create cilium agent client after 30.000000 seconds timeout: Get "http://localhost/v1/config": dial unix /var/run/cilium/cilium.sock: connect: no such file or directory'
    ignores:
      - 'I0302 08:00:09.412873       1 main.go:412] Wrote subnet file to /run/flannel/subnet.env'
  - id: cni-plugin-not-found
    from: [kubelet, runtime, cni-plugin]
    keys: [failed to find plugin]
    pattern: 'plugin "(calico|cilium|weave|multus|flannel|antrea|istio|aws)'
    sets: [cni.pods=failing]
    symptom: sandbox-stuck
    matches:
      - 'Warning  FailedCreatePodSandBox  6s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3c9b197b855b": plugin type="calico" failed (add): failed to find plugin "calico" in path [/opt/cni/bin]'
    ignores:
      - 'Warning  FailedCreatePodSandBox  6s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3c9b197b855b": plugin type="loopback" failed (add): failed to find plugin "loopback" in path [/opt/cni/bin]'
  - id: firewall-drops-pod-traffic-to-api
    from: [system]
    keys: ['DPT=6443 ', 'DPT=16443 ']
    pattern: '(BLOCK|REJECT|DROP|DENY).*IN=(cni|cali|flannel|lxc|cilium|weave|kube-bridge|antrea)'
    sets: [pod.forward-dropped]
    symptom: broken
    matches:
      - 'Mar 02 08:00:09 cp-1 kernel: [UFW BLOCK] IN=cni0 OUT= PHYSIN=veth5c21e0a7 SRC=10.42.0.4 DST=10.0.0.10 LEN=60 TOS=0x00 PREC=0x00 TTL=64 ID=40212 DF PROTO=TCP SPT=51638 DPT=6443 WINDOW=64860 RES=0x00 SYN URGP=0'
    ignores:
      - 'Mar 02 08:00:09 cp-1 kernel: [UFW BLOCK] IN=eth0 OUT= SRC=10.0.0.21 DST=10.0.0.10 LEN=60 TOS=0x00 PREC=0x00 TTL=64 ID=40212 DF PROTO=TCP SPT=51638 DPT=6443 WINDOW=64860 RES=0x00 SYN URGP=0'
  - id: firewall-drops-forwarded-pod-traffic
    from: [system]
    keys: [' OUT=cni0 ', ' IN=cni0 OUT', 'IN=flannel', ' IN=kube-bridge', 'kernel: filter_FWD']
    pattern: '(BLOCK|REJECT|DROP|DENY).*(IN=(cni|cali|flannel|kube-bridge)\S* OUT=\w|OUT=(cni|cali|flannel|kube-bridge))'
    sets: [pod.forward-dropped, pod.forward-policy-bites]
    symptom: broken
    matches: ['Mar 02 08:00:09 node-b kernel: filter_FWD_public_REJECT: IN=flannel.1 OUT=cni0 SRC=10.244.1.0 DST=10.244.0.2 LEN=69']
    ignores: ['Mar 02 08:00:09 node-b kernel: [UFW BLOCK] IN=cni0 OUT= SRC=10.244.1.4 DST=10.0.4.11 PROTO=TCP DPT=9100 ']
  - id: says-pods-cannot-get-out
    keys: [pod, container, 容器]
    in: words
    pattern: '(pods?|containers?)\b[^.]{0,50}(can.?t|cannot|not|unable|no)\b[^.]{0,30}(internet|external world|outside world|outside the cluster)|(pod|容器).{0,12}(无法|不能)(访问|连接|ping ?通?)外网'
    unless: 'resol|dns'
    says: Pods are said to reach nothing outside the cluster.
    symptom: broken
    matches: ['Our pods cannot reach the internet.']
    ignores: ['Our pods cannot resolve internet names.']
  - id: ip-forwarding-off
    from: [any]
    keys: [net.ipv4.ip_forward, conf.all.forwarding]
    pattern: '(ip_forward|ipv4.conf.all.forwarding) ?= ?0'
    sets: [pod.forwarding=off]
    matches:
      - 'net.ipv4.ip_forward = 0'
      - 'net.ipv4.conf.all.forwarding = 0'
    ignores:
      - 'net.ipv6.conf.all.forwarding = 0'
      - 'net.ipv4.ip_forward_use_pmtu = 0'
  - id: ip-forwarding-on
    from: [any]
    keys: [net.ipv4.ip_forward]
    pattern: 'ip_forward ?= ?1'
    sets: [pod.forwarding=on]
    matches:
      - 'net.ipv4.ip_forward = 1'
    ignores:
      - 'net.ipv4.ip_forward_update_priority = 1'
  - id: bridge-netfilter-off
    from: [any]
    keys: [bridge-nf-call-iptables]
    pattern: 'iptables ?= ?0|cannot stat|does not exist'
    unless: 'br_netfilter: '
    sets: [pod.bridge-filter=off]
    matches:
      - 'net.bridge.bridge-nf-call-iptables = 0'
      - 'sysctl: cannot stat /proc/sys/net/bridge/bridge-nf-call-iptables: No such file or directory'
      - '[ERROR FileContent--proc-sys-net-bridge-bridge-nf-call-iptables]: /proc/sys/net/bridge/bridge-nf-call-iptables does not exist'
    ignores:
      - 'net.bridge.bridge-nf-call-iptables = 1'
      - 'E0302 08:00:09.412873       1 main.go:278] Failed to check br_netfilter: stat /proc/sys/net/bridge/bridge-nf-call-iptables: no such file or directory'
  - id: bridge-netfilter-on
    from: [any]
    keys: [bridge-nf-call-iptables]
    pattern: 'iptables ?= ?1'
    sets: [pod.bridge-filter=on]
    matches:
      - 'net.bridge.bridge-nf-call-iptables = 1'
    ignores:
      - 'net.bridge.bridge-nf-call-iptables = 0'
  - id: preflight-finds-forwarding-off
    from: [any]
    keys: [ip_forward contents are not set]
    unless: 'WARNING'
    suggests: true
    sets: [pod.forwarding=off]
    symptom: broken
    matches:
      - '[ERROR FileContent--proc-sys-net-ipv4-ip_forward]: /proc/sys/net/ipv4/ip_forward contents are not set to 1'
    ignores:
      - '[WARNING FileContent--proc-sys-net-ipv4-ip_forward]: /proc/sys/net/ipv4/ip_forward contents are not set to 1'
  - id: preflight-finds-bridge-filter-off
    from: [any]
    keys: [call-iptables contents are not set]
    unless: 'WARNING'
    suggests: true
    sets: [pod.bridge-filter=off]
    symptom: broken
    matches:
      - '[ERROR FileContent--proc-sys-net-bridge-bridge-nf-call-iptables]: /proc/sys/net/bridge/bridge-nf-call-iptables contents are not set to 1'
    ignores:
      - '[WARNING FileContent--proc-sys-net-bridge-bridge-nf-call-iptables]: /proc/sys/net/bridge/bridge-nf-call-iptables contents are not set to 1'
questions:
  - id: forwarding
    text: Does the node pass on its pods' packets?
    why: Pods need forwarding, bridge filtering and a FORWARD chain that accepts them; the node itself needs none of these.
    effort: 3
    unless: client=cni-agent|cni-plugin|kubelet|kube-proxy
    commands:
      - run_on: node
        command: sysctl net.ipv4.ip_forward net.bridge.bridge-nf-call-iptables
    options:
      - {id: forwarding-off, text: "No, `ip_forward` is 0", sets: [pod.forwarding=off], usual: 0.02}
      - id: bridge-filter-off
        text: "No, `bridge-nf-call-iptables` is 0 or missing"
        sets: [pod.bridge-filter=off]
        usual: 0.02
        samples:
          - given: 'dial tcp 10.96.0.1:443: i/o timeout'
            output: |
              net.ipv4.ip_forward = 1
              sysctl: cannot stat /proc/sys/net/bridge/bridge-nf-call-iptables: No such file or directory
      - {id: dropped, text: "Both are 1, but a host firewall or a network policy drops them", sets: [pod.forward-dropped], usual: 0.02}
      - {id: "yes", text: "Both are 1, and nothing drops them", sets: [pod.forwarding=on, pod.bridge-filter=on, pod.forward-dropped=no]}
    when_healthy: 'yes'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs calico-kube-controllers-6879d4fcdc-k5z8p
      Failed to initialize Calico datastore error=Get "https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": dial tcp 10.96.0.1:443: i/o timeout
      root@failing-node:~# curl -k -m 5 https://10.96.0.1:443/livez
      ok
      root@failing-node:~# sysctl net.ipv4.ip_forward
      net.ipv4.ip_forward = 0
  - expect: absent
    input: |
      $ kubectl -n kube-system logs calico-kube-controllers-6879d4fcdc-k5z8p
      Failed to initialize Calico datastore error=Get "https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": dial tcp 10.96.0.1:443: i/o timeout
      root@failing-node:~# curl -k -m 5 https://10.96.0.1:443/livez
      curl: (28) Connection timed out after 5001 milliseconds
      root@failing-node:~# sysctl net.ipv4.ip_forward
      net.ipv4.ip_forward = 1
interviews:
  # A hardening profile set net.ipv4.ip_forward to 0 on worker-3. The host reaches the API and its ordinary pods do not.
  - symptom: 'dial tcp 10.96.0.1:443: i/o timeout'
    answers: {error: timeout, caller: pod, scope: one, changed: upgrade, forwarding: forwarding-off}
