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
  - "i/o timeout"
  - "connect: no route to host"
  - "Still waiting on: \"kubernetes\""
fixes:
  - kind: cure
    if: pod.forwarding=off
    unless: distro=talos
    text: >-
      Turn forwarding on, now and for later boots. If a hardening profile turned it off, change that too.
    run_on: node
    command: |-
      echo 'net.ipv4.ip_forward = 1' > /etc/sysctl.d/99-pod-forwarding.conf
      sysctl -p /etc/sysctl.d/99-pod-forwarding.conf
    risk: >-
      The node then routes between its interfaces, as every Kubernetes node must.
    tried: true
  - kind: cure
    unless: distro=talos
    text: >-
      Turn on forwarding and bridge filtering, now and at boot. Bridge filtering matters for CNIs that use a
      Linux bridge, such as Flannel, kube-router and Weave Net.
    run_on: node
    command: |-
      modprobe br_netfilter
      echo br_netfilter > /etc/modules-load.d/pod-network.conf
      printf 'net.ipv4.ip_forward = 1\nnet.bridge.bridge-nf-call-iptables = 1\n' > /etc/sysctl.d/99-pod-network.conf
      sysctl -p /etc/sysctl.d/99-pod-network.conf
    risk: >-
      The node then forwards between all of its interfaces unless its firewall says otherwise.
  - kind: cure
    text: >-
      If a host firewall runs, let it forward and masquerade traffic from {{pod_cidr}}. On control planes,
      also admit that range to TCP {{endpoint_port}}.
    risk: >-
      Pods can then reach whatever the node can route to, unless network policies limit them.
  - kind: cure
    text: >-
      If a network policy limits the pod's egress, allow {{endpoint_ip}} on TCP {{endpoint_port}}, and
      likewise every other API server. Most CNIs check the policy after the ClusterIP is rewritten, so a rule
      for the ClusterIP does not match.
    risk: >-
      A new egress policy on a pod that had none blocks all of its other egress.
  - kind: cure
    if: cni=cilium
    text: >-
      Under Cilium, allow the pod's egress with `toEntities: [kube-apiserver]` in a CiliumNetworkPolicy. By
      default an `ipBlock` does not match node addresses.
    risk: >-
      A new egress policy on a pod that had none blocks all of its other egress.
  - kind: cure
    if: cni=calico
    text: >-
      If the API server's network has no route back to pod addresses, turn on `natOutgoing` for the IP pool.
      With the operator, set it in the Installation.
    risk: >-
      Hosts outside the pool then see the node's address in place of the pod's.
  - kind: cure
    if: cni=aws-vpc-cni
    text: >-
      If pods use their own subnets or security groups, allow those to reach the cluster security group on TCP
      443.
    risk: >-
      Every pod in those groups can reach the API server.
verify:
  run_on: kubectl
  command: |-
    kubectl run api-check --rm -i --restart=Never --image=curlimages/curl \
      --overrides='{"apiVersion":"v1","spec":{"nodeName":"{{node}}"}}' \
      --command -- curl -k -m 5 'https://{{cluster_ip_port}}/livez'
  expect: >-
    Any HTTP answer, even 401 or 403, shows that pods on this node reach the API server. Add `-n` to test a
    namespace that has network policies.
references:
  - https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
  - https://kubernetes.io/docs/setup/production-environment/container-runtimes/
  - https://kubernetes.io/docs/concepts/services-networking/network-policies/
common: 5
errors: {timeout: 1, no-route: 1.5, refused: 0.1, unreachable: 0.2, broken: 1}
ruled_out:
  - if: cluster-ip.from-node=fails
  - if: [pod.forwarding=on, pod.bridge-filter=on, pod.forward-dropped=no]
confirmed:
  - if: [client=pod, {any: [pod.forwarding=off, pod.bridge-filter=off, pod.forward-dropped]}, error=timeout|no-route|broken]
likely:
  - if: [client=pod, cluster-ip.from-node=ok]
  - if: [{any: [pod.forwarding=off, pod.bridge-filter=off]}, error=timeout|no-route|broken]
  - if: [client=pod, endpoint.from-node=ok]
    unless: {any: [proxy.rules=absent, proxy.pod=absent|crashing|not-started]}
    times: 4
  - if: [client=pod, firewall.active, error=timeout|no-route]
    times: 8
hints:
  - if: client=pod
    times: 3
  - if: [client=pod, cni.pods=ready]
    times: 2
  - if: client=kubelet|kube-proxy|cni-agent|cni-plugin
    times: 0.04
  - if: endpoint.from-node=timeout|refused|no-route
    times: 0.05
