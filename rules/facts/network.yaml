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
  http-proxy.of-component:
    - yes: The proxy is set for the runtime, the kubelet or the CNI, not just in a shell.
  ping.small:
    - lost: A ping is not answered.
    - answered: Small packets get through.
  pod.forward-policy-bites:
    - yes: The FORWARD chain's policy is DROP, no rule accepts the pods' packets, and it has dropped some.
  firewall.shuts:
    - api: A rule of the node's own firewall refuses its calls to the API server's port.
    - kubelet: A rule of the node's firewall refuses the kubelet's port.
    - tunnel: A rule of the node's firewall refuses the port of the CNI's tunnel.
    - bgp: A rule of the node's firewall refuses BGP's port.
    - typha: A rule of the node's firewall refuses Typha's port.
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
  api.ingress:
    - yes: The API server is exposed through an Ingress, which routes by host name.
    - no: The API server is exposed at an IP address.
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
healthy: [cluster-ip.from-node=ok, endpoint.from-node=ok, route.cluster-ip=present, http-proxy=exempt|unset, ping.small=answered, endpoint.listed, endpoint.owner=control-plane, api.listening, firewall.api-port=open, firewall.active=no,
  override=set|unset, overlap.service=no, overlap.pod=no]
lasting: [node.several-interfaces, api.ingress]
