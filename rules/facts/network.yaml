format: 1
node_facts:
  cluster-ip.from-node:
    - fails: The node itself cannot reach the ClusterIP.
    - ok: The node itself reaches the ClusterIP.
  endpoint.from-node:
    - unreachable: The node has no route to the API server's own address.
    - handshake-timeout: The handshake also stalls with the API server's own address.
    - no-route: From the node, the API server's own address gives `no route to host`.
    - timeout: From the node, the API server's own address times out.
    - refused: From the node, the API server's own address refuses the connection.
    - ok: The node reaches the API server's own address.
  api.other-address:
    - yes: The node reaches the API server at another address.
  api.by-name:
    - yes: The node reaches the API server by its host name.
  route.cluster-ip:
    - none: No route of the node covers the ClusterIP.
    - other-interface: The routes to the ClusterIP and to the endpoint leave by different interfaces.
    - one-of-several: The node has a route to the ClusterIP, on one of its several interfaces.
    - present: The node has a route to the ClusterIP.
  node.several-interfaces:
    - yes: The node has more than one network interface.
  http-proxy:
    - intercepts: "`HTTPS_PROXY` is set, and `NO_PROXY` does not cover the API server."
    - set: An HTTP proxy is configured.
    - exempt: "`NO_PROXY` covers the API server."
    - unset: No HTTP proxy is configured.
  http-proxy.status-only:
    - yes: The error is a bare HTTP status, which is how Go reports a proxy's refusal.
  dns.resolves:
    - no: The API server's name does not resolve on the node.
    - only-on-node: The name is known only to the node itself, not to its pods.
    - yes: The API server's name resolves.
  ping.large:
    - lost: Large packets are lost.
    - answered: Large packets get through.
  ping.small:
    - lost: A ping is not answered.
    - answered: Small packets get through.
  mtu.suspect:
    - yes: The path has a tunnel or an unusual MTU.
  pod.forwarding:
    - off: The node does not forward packets.
    - on: The node forwards packets.
  pod.bridge-filter:
    - off: Bridged packets do not pass through iptables, so the ClusterIP is not translated for pods.
    - on: Bridged packets pass through iptables.
  pod.forward-dropped:
    - yes: The node's firewall or a policy drops what pods send.
    - no: Nothing on the node drops what pods send.
cluster_facts:
  endpoint.listed:
    - no: The `kubernetes` Service has no endpoint.
    - yes: The `kubernetes` Service has an endpoint.
  endpoint.owner:
    - this-node: The failing node has the advertised address itself, so its packets never leave it.
    - hidden: The advertised address belongs to a network that the nodes are not on.
    - one-of-several: The advertised address is on one of the control plane's several interfaces.
    - nobody: No current control plane has the advertised address.
    - control-plane: The advertised address is the control plane's, on the network that the nodes use.
  endpoint.nat-guest:
    - yes: The address is 10.0.2.15, which VirtualBox and QEMU give to every guest's NAT interface.
  endpoint.in-pod-cidr:
    - yes: The endpoint lies in the pod range.
  endpoint.from-control-plane:
    - ok: The advertised address answers on the control plane itself.
  api.ingress:
    - yes: The API server is exposed through an Ingress, which routes by host name.
    - no: The API server is exposed at an IP address.
  ingress.passthrough:
    - yes: An Ingress passes TLS through, as one for an API server must.
  api.listening:
    - no: The API server is not running or not listening.
    - yes: The API server is listening.
  firewall.api-port:
    - closed: A firewall rule does not let the API server's port through.
    - open: The firewall lets the API server's port through.
  firewall.active:
    - yes: A firewall is on.
    - no: The host's firewall is off.
  override:
    - placeholder: The CNI was given a placeholder for the API server's address.
    - wrong-namespace: The ConfigMap `kubernetes-services-endpoint` is in a namespace where nothing reads it.
    - not-the-api: The CNI was given an address that is not the API server's.
    - cluster-ip: The CNI was given the ClusterIP as the API server's own address.
    - ignored: The CNI was given the API server's address and still dials the ClusterIP.
    - dialled: The CNI dials the address that it was given.
    - name: The CNI was given a host name for the API server.
    - set: The CNI was given the API server's real address.
    - unset: The CNI was given no address for the API server.
  overlap.service:
    - yes: The service range overlaps the pod range or a node network.
    - no: The service range overlaps nothing that was shown.
  overlap.pod:
    - yes: The pod range contains the addresses of nodes.
    - no: The pod range contains no node's address.
  node.in-calico-default-pool:
    - yes: The nodes are in 192.168.0.0/16, which is Calico's default pool.
  node.in-default-service-range:
    - yes: The nodes are in 10.96.0.0/12, which is kubeadm's default service range.
  service-cidr.differs:
    - yes: Components disagree on the service range.
    - no: The ClusterIP belongs to the configured service range.
