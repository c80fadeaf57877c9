# The groups of causes, in the order that a request travels. A step `works` only on what is seen.
format: 1
layers:
  - id: node
    title: The node joins and has a CNI
    step:
      label:
        - {if: client=kubelet, text: Kubelet}
        - {if: client=kube-proxy, text: kube-proxy}
        - {if: client=pod, text: Pod}
        - {if: client=person, text: Node}
        - {text: CNI}
      value: [{text: "{{node}}"}]
      works: passed=nothing|connect|tls|token|permission
  - id: service
    title: The client picks an address and a route
    step:
      label: [{text: ClusterIP}]
      value: [{text: "{{cluster_ip_port}}"}]
      bypassed: {any: [target=address|name|loopback, client=kubelet|kube-proxy]}
      works: {any: [[target=cluster-ip, passed=connect|tls|token|permission], cluster-ip.from-node=ok, route.cluster-ip=present]}
  - id: kube-proxy
    title: kube-proxy translates the ClusterIP
    step:
      label: [{text: kube-proxy}]
      bypassed: {any: [target=address|name|loopback, client=kubelet|kube-proxy]}
      works: {any: [[target=cluster-ip, passed=connect|tls|token|permission], cluster-ip.from-node=ok, proxy.rules=present]}
      fails: proxy.rules=absent
  - id: endpoint
    title: The packet reaches the API server
    step:
      label: [{text: Endpoint}]
      value:
        - {text: "{{endpoint}}"}
        - {if: target=address|name|loopback, text: "{{target}}"}
      works: {any: [passed=connect|tls|token|permission, cluster-ip.from-node=ok, endpoint.from-node=ok]}
      fails: endpoint.from-node=unreachable|handshake-timeout|no-route|timeout|refused
  - id: tls
    title: The TLS handshake
    step:
      label: [{text: TLS}]
      works: passed=tls|token|permission
      fails: error=missing-name|unknown-authority|cert-not-yet-valid|cert-expired
  - id: token
    title: Authentication (401)
    step:
      label: [{text: Token}]
      value: [{text: "{{service_account}}"}]
      works: [passed=token|permission, {any: [passed=permission, error=account-missing, denied.identity=node|other-component|default-account|own]}]
      fails: {any: [error=unauthorized|no-token, denied.identity=anonymous]}
      # A wrong clock is filed here, and may stop the handshake before any token is sent.
      unreached: error=missing-name|unknown-authority|cert-not-yet-valid|cert-expired
  - id: rbac
    title: Authorisation (403)
    step:
      label: [{text: RBAC}]
      value: [{text: "{{role}}"}]
      works: passed=permission
      fails: error=forbidden|account-missing
  - id: join
    title: The node gets its credentials
    step: {beside: true, label: [{text: Joining}], works: kubelet.heartbeat=fresh}
  - id: runtime
    title: The kubelet and the container runtime run
    step: {beside: true, label: [{text: Runtime}], works: [kubelet.healthy, runtime.unit=active], fails: error=kubelet-down}
  - id: cni
    title: The plugin and its agent work on the node
    step: {beside: true, label: [{text: CNI pod}], works: {any: [cni.pods=ready, cni.pod-state=running]}}
  - id: ipam
    title: The pod gets an address
    step: {beside: true, label: [{text: Pod addresses}], works: {any: [ipam.leases=live, ipam.event=other]}}
  - id: overlay
    title: Pods reach pods on other nodes
    step: {beside: true, label: [{text: Overlay}], works: overlay.reach=all}
  - id: dns
    title: Pods resolve names
    step: {beside: true, label: [{text: DNS}], works: dns.names=only-inside}
  - id: kubelet-access
    title: The API server reaches the kubelet
    step: {beside: true, label: [{text: Logs and exec}], works: kubelet.address=right}
