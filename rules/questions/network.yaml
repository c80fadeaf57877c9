format: 1
questions:
  - id: endpoint-reach
    text: Does the node reach the API server's own address, {{endpoint}}?
    why: The error names the ClusterIP even when the address behind it is what fails. `kubectl get endpointslice kubernetes -n default` shows that address.
    effort: 2
    unless: {any: [endpoint.listed=no, target=loopback]}
    commands:
      - if: os=windows
        run_on: node
        shell: powershell
        command: Test-NetConnection {{endpoint_ip}} -Port {{endpoint_port}}
      - run_on: node
        command: curl -vk -m 5 'https://{{endpoint}}/livez'
    kubectl: kubectl debug node/{{node}} -it --image=curlimages/curl -- curl -vk -m 5 'https://{{endpoint}}/livez'
    options:
      - {id: ok, text: "Yes: `ok`, or any HTTP answer, even 401 or 403", sets: [endpoint.from-node=ok]}
      - {id: timeout, text: "No, it times out", sets: [endpoint.from-node=timeout], usual: 0.03}
      - {id: refused, text: "No: `Connection refused`", sets: [endpoint.from-node=refused], usual: 0.01}
      - {id: no-route, text: "No: `No route to host`", sets: [endpoint.from-node=no-route], usual: 0.01}
  - id: endpoint-owner
    text: Whose address does the `kubernetes` Service lead to?
    why: Pods reach the API server only at this address, whatever the kubelet uses.
    effort: 2
    commands:
      - run_on: kubectl
        command: kubectl get endpointslices,nodes -n default -o wide
    options:
      - {id: control-plane, text: "A running control plane's, on a network that the nodes can use", sets: [endpoint.owner=control-plane, endpoint.listed]}
      - {id: hidden, text: "A NAT, private or cluster-internal address that the nodes are not on", sets: [endpoint.owner=hidden, endpoint.listed], usual: 0.02}
      - {id: nobody, text: "A machine's that was removed or has another address now", sets: [endpoint.owner=nobody, endpoint.listed], usual: 0.02}
      - {id: none, text: "It lists no address", sets: [endpoint.listed=no], usual: 0.01}
  - id: exposure
    text: Is the API server exposed to the nodes only through an Ingress or Gateway, by host name?
    why: A kubelet can join by name, but the ClusterIP always leads to an IP address.
    effort: 1.5
    options:
      - {id: ingress, text: "Yes, only by host name", sets: [api.ingress], usual: 0.03}
      - {id: ip, text: "No, it has an IP address or a layer-4 load balancer", sets: [api.ingress=no]}
  - id: api-listening
    text: Is the API server running on the control plane?
    why: A server that is down and a port that is blocked can look the same from a node.
    effort: 3
    unless: {any: [distro=eks|gke|aks, hosted-control-plane]}
    commands:
      - run_on: control-plane
        command: curl -vk -m 5 https://127.0.0.1:{{endpoint_port}}/livez
    options:
      - {id: "yes", text: "Yes, it answers there", sets: [api.listening]}
      - {id: "no", text: "No, it refuses the connection there too", sets: [api.listening=no], usual: 0.03}
  - id: firewall
    text: Does every firewall between the node and the control plane let TCP port {{endpoint_port}} through?
    why: Host firewalls, security groups, network ACLs and route tables each have to allow it.
    effort: 3
    commands:
      - if: distro=eks
        run_on: cloud
        command: aws eks describe-cluster --name <cluster> --query cluster.resourcesVpcConfig
      - run_on: control-plane
        command: iptables -S INPUT
    options:
      - {id: closed, text: "No, a rule or a missing rule stops it", sets: [firewall.api-port=closed], usual: 0.03}
      - {id: open, text: "Yes, all of them allow it", sets: [firewall.api-port=open]}
  - id: cluster-ip-reach
    text: Does the node itself reach the ClusterIP?
    why: If it does, kube-proxy and the API server work, and the fault lies between the pod and its node.
    effort: 2.5
    if: client=pod
    commands:
      - run_on: node
        command: curl -vk -m 5 'https://{{cluster_ip_port}}/livez'
    kubectl: kubectl debug node/{{node}} -it --image=curlimages/curl -- curl -vk -m 5 'https://{{cluster_ip_port}}/livez'
    options:
      - {id: ok, text: "Yes: `ok`, or any HTTP answer", sets: [cluster-ip.from-node=ok], usual: 0.3}
      - {id: fails, text: "No", sets: [cluster-ip.from-node=fails]}
  - id: route
    text: Which way does the node route the ClusterIP?
    why: The kernel picks a route and a source address before kube-proxy rewrites the destination.
    effort: 3
    unless: target=address|name|loopback
    commands:
      - run_on: node
        command: ip route
    options:
      - {id: none, text: "There is no default route, and none that covers {{cluster_ip}}", sets: [route.cluster-ip=none], usual: 0.02}
      - {id: other-interface, text: "By another interface than the one that leads to the control plane", sets: [route.cluster-ip=other-interface], usual: 0.03}
      - {id: same, text: "By the same interface as the control plane", sets: [route.cluster-ip=present]}
  - id: ranges
    text: How do the service range, the pod range and the nodes' own addresses relate?
    why: An address that lies in two ranges is routed to the wrong one. `kubectl get nodes -o wide` shows the nodes' addresses.
    effort: 2.5
    commands:
      - run_on: kubectl
        command: kubectl cluster-info dump | grep -E 'service-cluster-ip-range|cluster-cidr'
    options:
      - {id: service-overlaps, text: "The service range overlaps the pod range or a node's network", sets: [overlap.service], usual: 0.02}
      - {id: pod-overlaps, text: "The pod range contains a node's or a control plane's address", sets: [overlap.pod], usual: 0.02}
      - {id: service-differs, text: "The ClusterIP is outside the service range, or two service ranges are set", sets: [service-cidr.differs], usual: 0.02}
      - {id: apart, text: "They are all apart, and the ClusterIP is in the service range", sets: [overlap.service=no, overlap.pod=no, service-cidr.differs=no]}
  - id: large-packets
    text: Do large packets get from the node to the control plane?
    why: The handshake is the first exchange that needs full-size packets.
    effort: 3
    commands:
      - run_on: node
        command: ping -c 3 -M do -s 1472 {{endpoint_ip}}
    options:
      - {id: lost, text: "No, although a plain `ping` is answered", sets: [ping.large=lost, ping.small=answered], usual: 0.02}
      - {id: answered, text: "Yes", sets: [ping.large=answered]}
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
      - {id: bridge-filter-off, text: "No, `bridge-nf-call-iptables` is 0 or missing", sets: [pod.bridge-filter=off], usual: 0.02}
      - {id: dropped, text: "Both are 1, but a host firewall or a network policy drops them", sets: [pod.forward-dropped], usual: 0.02}
      - {id: "yes", text: "Both are 1, and nothing drops them", sets: [pod.forwarding=on, pod.bridge-filter=on, pod.forward-dropped=no]}
  - id: http-proxy
    text: Is an HTTP proxy set for the container runtime, the kubelet or the CNI's pod?
    why: Go clients send even the ClusterIP to `HTTPS_PROXY` unless `NO_PROXY` covers it.
    effort: 3
    commands:
      - run_on: node
        command: systemctl show containerd kubelet k3s k3s-agent rke2-agent rke2-server -p Environment
    options:
      - {id: intercepts, text: "Yes, and `NO_PROXY` lacks the service range or the API server's address", sets: [http-proxy=intercepts], usual: 0.02}
      - {id: exempt, text: "Yes, but `NO_PROXY` covers both", sets: [http-proxy=exempt], usual: 0.1}
      - {id: unset, text: "No", sets: [http-proxy=unset]}
  - id: override
    text: Was the CNI given an address for the API server?
    why: "`KUBERNETES_SERVICE_HOST` or `k8sServiceHost` replaces the ClusterIP, and a mistake in it stops only the CNI."
    effort: 2
    unless: client=kubelet|kube-proxy|pod
    commands:
      - run_on: kubectl
        command: kubectl get configmap,daemonset -A -o yaml | grep -A1 KUBERNETES_SERVICE_HOST
    options:
      - {id: wrong, text: "Yes, and it is a placeholder, or not the API server's", sets: [override=not-the-api], usual: 0.02}
      - {id: wrong-namespace, text: "Yes, but in a namespace other than the installer's", sets: [override=wrong-namespace], usual: 0.01}
      - {id: right, text: "Yes, the API server's real address or name", sets: [override=set], usual: 0.1}
      - {id: "no", text: "No", sets: [override=unset]}
  - id: name-lookup
    text: Is the name in the error the API server's, and does it resolve on the node?
    why: A wrong name and a resolver that does not know the right one give the same error.
    effort: 2
    if: {any: [error=dns, override=name]}
    commands:
      - run_on: node
        command: nslookup {{target_host}}
    options:
      - {id: unresolved, text: "It is the right name, and it does not resolve", sets: [dns.resolves=no], usual: 0.05}
      - {id: only-on-node, text: "It resolves on the node, but not for pods", sets: [dns.resolves=only-on-node], usual: 0.02}
      - {id: wrong-name, text: "It is not the API server's name", sets: [override=not-the-api], usual: 0.02}
      - {id: resolves, text: "It is the right name, and it resolves", sets: [dns.resolves]}
