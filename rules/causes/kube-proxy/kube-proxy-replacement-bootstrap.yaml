format: 1
id: kube-proxy-replacement-bootstrap
layer: kube-proxy
title: The CNI replaces kube-proxy but still dials the ClusterIP
explanation: >-
  Without kube-proxy, the CNI itself makes ClusterIPs work, and it must first read the Services from the API
  server. By default it dials the API server's ClusterIP, which cannot work until the CNI is up. It therefore
  needs the API server's real address. Leftover kube-proxy rules can hide this until a node reboots or a new
  one joins, so the node gets the blame.
messages:
  - 'level=error msg="Unable to contact k8s api-server" error="Get \"https://10.96.0.1:443/api/v1/namespaces/kube-system\": dial tcp 10.96.0.1:443: i/o timeout" subsys=k8s-client'
  - 'level=info msg="Establishing connection to apiserver" host="https://10.96.0.1:443" subsys=k8s-client'
  - 'Error running agent: error initializing agent: K8s API did not become available: Get "https://10.96.0.1:443/api/v1/nodes": dial tcp 10.96.0.1:443: i/o timeout'
  - 'Hit error connecting to datastore - retry error=Get "https://10.96.0.1:443/api/v1/nodes/foo": dial tcp 10.96.0.1:443: i/o timeout'
fixes:
  - kind: cure
    title: Keep the CNI off the ClusterIP
    platforms: [any]
    text: >-
      Give the CNI the API server's real address wherever it is installed from: `k8sServiceHost` and `k8sServicePort`
      for Cilium, or the like. Prefer a load balancer's address.
    risk: The CNI restarts on every node. One control plane's address ends failover.
shared_fixes:
  - {id: api-address, kind: cure}
verify:
  run_on: kubectl
  command: |-
    ready() { kubectl -n {{cni_namespace}} wait --for=condition=Ready pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} --timeout="$1"; }
    ready 120s
    sleep 45
    ready 5s
  expect: The CNI's pod is ready, and still is 45 seconds later.
references:
  - https://docs.cilium.io/en/stable/network/kubernetes/kubeproxy-free/
  - https://docs.tigera.io/calico/latest/operations/ebpf/enabling-ebpf
common: 3
wording: >-
  443 antrea apiserver bpf chicken cilium config connection contact dataplane disabled ebpf egg endpoint establishing free helm
  hive init k3s k8sservicehost kubeproxyreplacement new operator phases proxyall reboot removed router skip strict talos timeout
  unable values
errors: {timeout: 1, refused: 0.3, no-route: 0.5, unreachable: 0.2}
ruled_out:
  - if: proxy.log=clean|rules-failed|fatal|unavailable|no-kubeconfig|api-version-gone
  - if: proxy.replaced=no
  - if: proxy.pod=running|crashing|not-started
  - if: cluster-ip.from-node=ok
  - if: target=address|name|loopback
confirmed:
  - if: [proxy.replaced, proxy.pod=absent, error=timeout|refused|no-route]
    unless: {any: [client=pod, override=set|ignored|name]}
likely:
  - if: [proxy.replaced, target=cluster-ip]
    times: 25
  - if: [proxy.replaced, proxy.disabled, error=not-ready|broken]
  - if: [cni=cilium, {any: [proxy.disabled, proxy.pod=absent]}, error=timeout|refused|no-route|not-ready]
    times: 20
hints:
  - if: cni=cilium
    times: 4
  - if: proxy.replaced
    times: 3
  - if: cni=flannel|weave|aws-vpc-cni|canal
    times: 0.04
  - if: client=pod
    times: 0.1
  - if: override=set|name
    times: 0.3
  - if: changed=install
    times: 2
explains: [kube-proxy-missing]
signals:
  - id: says-kube-proxy-replaced
    keys: [ebpf, replac, proxyall, bpf mode]
    in: words
    pattern: 'ebpf|bpf mode|kube-?proxy[ -]replacement( is)? (on|enabled|strict|true)|with kube-?proxy[ -]replacement|replac\w+ kube-proxy|proxyall (is )?(enabled|on)'
    sets: [proxy.replaced]
    matches:
      - 'We run Cilium with kube-proxy replacement.'
    ignores:
      - 'We replaced the disk of the worker.'
  - id: kube-proxy-replaced
    from: [any]
    keys: [kubeProxyReplacement, kube-proxy-replacement, linuxDataplane, bpfEnabled, proxyAll, run-service-proxy]
    in: context
    pattern: '(kube-?proxy-?replacement|linuxDataplane|bpfEnabled|proxyAll|run-service-proxy)\W{1,4}(true|strict|BPF)'
    sets: [proxy.replaced]
    matches:
      - 'kube-proxy-replacement: "true"'
      - 'level=info msg="  --kube-proxy-replacement=''strict''" subsys=daemon'
      - 'linuxDataplane: BPF'
    ignores:
      - 'linuxDataplane: Iptables'
questions:
  - id: proxy-replacement
    text: Is the CNI set to replace kube-proxy?
    why: A CNI that replaces kube-proxy cannot use the ClusterIP until it has started itself.
    effort: 1
    if: {any: [proxy.pod=absent, proxy.disabled, proxy.replaced, distro=k3s|microk8s|rke1]}
    options:
      - {id: "yes", text: "Yes: Cilium's kube-proxy replacement, Calico's eBPF mode or Antrea's `proxyAll`", sets: [proxy.replaced], usual: 0.1}
      - {id: "no", text: "No", sets: [proxy.replaced=no]}
    when_healthy: 'no'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs cilium-m3q8w -c config
      level=error msg="Unable to contact k8s api-server" error="Get \"https://10.96.0.1:443/api/v1/namespaces/kube-system\": dial tcp 10.96.0.1:443: i/o timeout" subsys=k8s-client
      $ helm -n kube-system get values cilium
      USER-SUPPLIED VALUES:
      kubeProxyReplacement: true
      $ kubectl -n kube-system get ds kube-proxy
      Error from server (NotFound): daemonsets.apps "kube-proxy" not found
  - expect: absent
    input: |
      $ kubectl -n kube-system logs cilium-m3q8w -c config
      level=error msg="Unable to contact k8s api-server" error="Get \"https://10.12.0.10:6443/api/v1/namespaces/kube-system\": dial tcp 10.12.0.10:6443: i/o timeout" subsys=k8s-client
      $ helm -n kube-system get values cilium
      USER-SUPPLIED VALUES:
      k8sServiceHost: 10.12.0.10
      k8sServicePort: 6443
      kubeProxyReplacement: true
interviews:
  # Cilium replaces kube-proxy but k8sServiceHost was not set. The agent dials the ClusterIP that it has yet to
  # implement.
  - symptom: 'dial tcp 10.96.0.1:443: i/o timeout'
    answers: {error: timeout, caller: cni, rejected: cni, scope: all, changed: install, cluster-ip-reach: fails, proxy-rules: absent, proxy-pod: replaced, proxy-replacement: 'yes', proxy-log: unknown, proxy-cluster-cidr: unknown}
