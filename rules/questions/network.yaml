format: 1
questions:
  - id: endpoint-reach
    text: Does the node reach {{endpoint}} directly?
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
      - id: timeout
        text: "No, it times out"
        sets: [endpoint.from-node=timeout]
        usual: 0.03
        samples:
          - given: |
              kubernetes 192.168.40.10:6443 1d
              worker-3 NotReady <none> 1d v1.30.0
              dial tcp 10.96.0.1:443: i/o timeout
            output: |
              *   Trying 192.168.40.10:6443...
              * Connection timed out after 5001 milliseconds
              * Closing connection 0
              curl: (28) Connection timed out after 5001 milliseconds
      - {id: refused, text: "No: `Connection refused`", sets: [endpoint.from-node=refused], usual: 0.01}
      - {id: no-route, text: "No: `No route to host`", sets: [endpoint.from-node=no-route], usual: 0.01}
    when_healthy: ok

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
      - id: nobody
        text: "A machine's that was removed or has another address now"
        sets: [endpoint.owner=nobody, endpoint.listed]
        usual: 0.02
        samples:
          - given: 'dial tcp 10.96.0.1:443: i/o timeout'
            output: |
              NAME                                        ADDRESSTYPE   PORTS   ENDPOINTS       AGE
              endpointslice.discovery.k8s.io/kubernetes   IPv4          6443    192.168.40.10   212d

              NAME            STATUS     ROLES           AGE    VERSION   INTERNAL-IP     EXTERNAL-IP   OS-IMAGE             KERNEL-VERSION     CONTAINER-RUNTIME
              node/cp-1       Ready      control-plane   212d   v1.34.3   192.168.40.11   <none>        Ubuntu 24.04.3 LTS   6.8.0-90-generic   containerd://1.7.28
              node/worker-1   Ready      <none>          212d   v1.34.3   192.168.40.21   <none>        Ubuntu 24.04.3 LTS   6.8.0-90-generic   containerd://1.7.28
              node/worker-2   Ready      <none>          212d   v1.34.3   192.168.40.22   <none>        Ubuntu 24.04.3 LTS   6.8.0-90-generic   containerd://1.7.28
              node/worker-3   NotReady   <none>          212d   v1.34.3   192.168.40.23   <none>        Ubuntu 24.04.3 LTS   6.8.0-90-generic   containerd://1.7.28
      - {id: none, text: "It lists no address", sets: [endpoint.listed=no], usual: 0.01}
    when_healthy: control-plane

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
      - id: fails
        text: "No"
        sets: [cluster-ip.from-node=fails]
        samples:
          - given: 'dial tcp 10.96.0.1:443: i/o timeout'
            output: |
              *   Trying 10.96.0.1:443...
              * Connection timed out after 5001 milliseconds
              * Closing connection 0
              curl: (28) Connection timed out after 5001 milliseconds
    when_healthy: ok

  - id: route
    text: Which way does the node route the ClusterIP?
    why: The kernel picks a route and a source address before kube-proxy rewrites the destination.
    effort: 3
    unless: target=address|name|loopback
    commands:
      - run_on: node
        command: ip route
    options:
      - id: none
        text: "There is no default route, and none that covers {{cluster_ip}}"
        sets: [route.cluster-ip=none]
        usual: 0.02
        samples:
          - given: 'dial tcp 10.96.0.1:443: i/o timeout'
            output: |
              172.17.0.0/16 dev docker0 proto kernel scope link src 172.17.0.1 linkdown
              192.168.40.0/24 dev ens192 proto kernel scope link src 192.168.40.23
      - {id: other-interface, text: "By another interface than the one that leads to the control plane", sets: [route.cluster-ip=other-interface], usual: 0.03}
      - {id: same, text: "By the same interface as the control plane", sets: [route.cluster-ip=present]}
    when_healthy: same

  - id: ranges
    text: How do the service range, the pod range and the nodes' own addresses relate?
    why: An address that lies in two ranges is routed to the wrong one. `kubectl get nodes -o wide` shows the nodes' addresses.
    effort: 3
    commands:
      - run_on: kubectl
        command: kubectl cluster-info dump | grep -E 'service-cluster-ip-range|cluster-cidr'
    options:
      - id: service-overlaps
        text: "The service range overlaps the pod range or a node's network"
        sets: [overlap.service]
        usual: 0.02
        samples:
          - given: 'dial tcp 10.96.0.1:443: i/o timeout'
            output: |2
                                          "--service-cluster-ip-range=10.96.0.0/12",
                                          "--cluster-cidr=10.100.0.0/16",
                                          "--service-cluster-ip-range=10.96.0.0/12",
      - {id: pod-overlaps, text: "The pod range contains a node's or a control plane's address", sets: [overlap.pod], usual: 0.02}
      - {id: service-differs, text: "The ClusterIP is outside the service range, or two service ranges are set", sets: [service-cidr.differs], usual: 0.02}
      - {id: apart, text: "They are all apart, and the ClusterIP is in the service range", sets: [overlap.service=no, overlap.pod=no, service-cidr.differs=no]}
    when_healthy: apart

  - id: http-proxy
    text: Is an HTTP proxy set for the container runtime, the kubelet or the CNI's pod?
    why: Go clients send even the ClusterIP to `HTTPS_PROXY` unless `NO_PROXY` covers it.
    effort: 2
    commands:
      - run_on: node
        command: systemctl show containerd kubelet k3s k3s-agent rke2-agent rke2-server -p Environment
    options:
      - id: intercepts
        text: "Yes, and `NO_PROXY` lacks the service range or the API server's address"
        sets: [http-proxy=intercepts]
        usual: 0.02
        samples:
          - given: 'dial tcp 10.96.0.1:443: i/o timeout'
            output: |
              Environment=HTTP_PROXY=http://proxy.example.com:3128 HTTPS_PROXY=http://proxy.example.com:3128 NO_PROXY=localhost,127.0.0.1

              Environment="KUBELET_KUBECONFIG_ARGS=--bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf --kubeconfig=/etc/kubernetes/kubelet.conf" KUBELET_CONFIG_ARGS=--config=/var/lib/kubelet/config.yaml

              Environment=

              Environment=

              Environment=

              Environment=
      - {id: exempt, text: "Yes, but `NO_PROXY` covers both", sets: [http-proxy=exempt], usual: 0.1}
      - {id: unset, text: "No", sets: [http-proxy=unset]}
    when_healthy: unset

  - id: override
    text: Was the CNI given an address for the API server?
    why: "`KUBERNETES_SERVICE_HOST` or `k8sServiceHost` replaces the ClusterIP, and a mistake in it stops only the CNI."
    effort: 2
    unless: client=kubelet|kube-proxy|pod
    commands:
      - run_on: kubectl
        command: kubectl get configmap,daemonset -A -o yaml | grep -A1 KUBERNETES_SERVICE_HOST
    options:
      - id: wrong
        text: "Yes, and it is a placeholder, or not the API server's"
        sets: [override=not-the-api]
        usual: 0.02
        samples:
          - given: 'Get "https://127.0.0.1:6443/api/v1/namespaces/kube-system": dial tcp 127.0.0.1:6443: connect: connection refused'
            output: |2
                  KUBERNETES_SERVICE_HOST: 127.0.0.1
                  KUBERNETES_SERVICE_PORT: "6443"
      - {id: wrong-namespace, text: "Yes, but in a namespace other than the installer's", sets: [override=wrong-namespace], usual: 0.01}
      - {id: right, text: "Yes, the API server's real address or name", sets: [override=set], usual: 0.1}
      - {id: "no", text: "No", sets: [override=unset]}
    when_healthy: 'no'

  - id: name-lookup
    text: Is the name in the error the API server's, and does it resolve on the node?
    why: A wrong name and a resolver that does not know the right one give the same error.
    effort: 2
    if: {any: [error=dns, override=name]}
    commands:
      - run_on: node
        command: nslookup {{target_host}}
    options:
      - id: unresolved
        text: "It is the right name, and it does not resolve"
        sets: [dns.resolves=no]
        usual: 0.05
        samples:
          - given: 'Get "https://api.k8s.example.com:6443/api": dial tcp: lookup api.k8s.example.com: no such host'
            output: |
              Server:		127.0.0.53
              Address:	127.0.0.53#53

              ** server can't find api.k8s.example.com: NXDOMAIN
      - {id: only-on-node, text: "It resolves on the node, but not for pods", sets: [dns.resolves=only-on-node], usual: 0.02}
      - {id: wrong-name, text: "It is not the API server's name", sets: [override=not-the-api], usual: 0.02}
      - {id: resolves, text: "It is the right name, and it resolves", sets: [dns.resolves]}
    when_healthy: resolves
