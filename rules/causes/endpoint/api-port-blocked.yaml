format: 1
id: api-port-blocked
layer: endpoint
title: A firewall or cloud network rule blocks the API server's port
explanation: >-
  A host firewall, security group, network ACL or route table stops traffic between the node and the API
  server. A dropped packet gives a timeout; a rejected one gives `no route to host` or `connection refused`.
  The node rewrites the ClusterIP before sending, so the rule must allow the endpoint's address and port, not
  the ones in the error. Tokens, IAM roles and RBAC are not checked until a connection exists.
messages:
  - "i/o timeout"
  - "connect: no route to host"
  - "request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)"
fixes:
  - kind: cure
    text: >-
      Allow TCP from the nodes' network to {{endpoint}} in every firewall on the way, including the control
      plane's own and the node's outgoing rules. Stateless ACLs must also allow the replies. Allow the pod CIDR too if pods keep their own
      source address.
    risk: >-
      Every address in the allowed range can reach the API server, so keep the range narrow.
  - kind: cure
    unless: distro=eks|gke|aks|talos|kamaji|openshift|kops
    text: >-
      If the control plane runs firewalld, open the port for the nodes only. Repeat the command without
      `--permanent` to apply it now, since a reload can remove the CNI's rules.
    run_on: control-plane
    command: |-
      firewall-cmd --permanent --add-rich-rule='rule family="ipv4" source address="<node-cidr>" port port="{{endpoint_port}}" protocol="tcp" accept'
    risk: >-
      Every address in that range can reach the API server.
  - kind: cure
    unless: distro=eks|gke|aks|talos|kamaji|openshift|kops
    text: >-
      If the control plane runs ufw, open the port for the nodes only. RKE2 nodes also need port 9345 to join.
    run_on: control-plane
    command: |-
      ufw allow proto tcp from <node-cidr> to any port {{endpoint_port}}
    risk: >-
      Every address in that range can reach the API server.
  - kind: workaround
    unless: distro=eks|gke|aks|kamaji|talos
    text: >-
      If the control plane's own iptables rules stop it, let this node and the pods through. Pods keep their
      own source address on the way to the ClusterIP.
    run_on: control-plane
    command: |-
      iptables -I INPUT -p tcp -s {{node_ip}},{{pod_cidr}} --dport {{endpoint_port}} -j ACCEPT
    risk: >-
      The rule is lost at the next reboot or firewall reload, and helps no other node.
    tried: true
  - kind: cure
    if: distro=eks
    text: >-
      Let the nodes' security group reach the cluster security group on TCP 443. Self-managed and Karpenter
      nodes do not get the cluster's group automatically. With only a public endpoint, the nodes need a route
      out, and their egress addresses must be in `publicAccessCidrs`.
    run_on: cloud
    command: |-
      aws ec2 authorize-security-group-ingress --group-id <cluster-security-group> --protocol tcp --port 443 --source-group <node-security-group>
    risk: >-
      Everything in the nodes' group can reach the API server.
  - kind: cure
    if: distro=gke
    text: >-
      Allow egress from the nodes to the control plane, with a priority ahead of the rule that denies it.
    run_on: cloud
    command: |-
      gcloud compute firewall-rules create allow-nodes-to-api --network <network> --direction EGRESS --action ALLOW \
        --rules tcp:{{endpoint_port}} --destination-ranges {{endpoint_ip}}/32 --target-tags <node-tag> --priority <priority>
    risk: >-
      The rule applies to every instance with that tag.
  - kind: cure
    if: distro=aks
    text: >-
      Allow TCP 443 to the API server in the subnet's network security group and in any firewall that its
      route table leads to. If authorised IP ranges are on, add the cluster's egress address.
    risk: >-
      Updating the authorised ranges replaces the list, so include the existing entries.
  - kind: cure
    if: distro=talos
    text: >-
      If the ingress firewall is on, add a `NetworkRuleConfig` on the control planes that admits the nodes'
      network on TCP {{endpoint_port}}. Use `talosctl` with `--mode try` first.
    risk: >-
      A wrong rule can lock you out of the Talos API.
verify:
  run_on: node
  command: |-
    curl -k -m 5 --noproxy '*' 'https://{{endpoint}}/livez'
  expect: >-
    Any HTTP answer, even 401 or 403, shows that the node reaches the API server.
references:
  - https://kubernetes.io/docs/reference/networking/ports-and-protocols/
  - https://docs.aws.amazon.com/eks/latest/userguide/sec-group-reqs.html
  - https://docs.aws.amazon.com/eks/latest/userguide/cluster-endpoint.html
common: 7
errors: {timeout: 1, no-route: 2, refused: 0.3, not-registered: 0.7, reset: 0.3, unreachable: 0.2, handshake-timeout: 0.1}
ruled_out:
  - if: endpoint.from-node=ok
  - if: cluster-ip.from-node=ok
  - if: firewall.api-port=open
  - if: api.listening=no
  - if: endpoint.listed=no
confirmed:
  - if: [firewall.api-port=closed, endpoint.from-node=timeout|no-route|refused]
likely:
  - if: [firewall.api-port=closed, error=timeout|no-route|refused|not-ready|not-registered|broken]
  - if: [endpoint.from-node=timeout|no-route|refused, endpoint.from-control-plane=ok]
    unless: {any: [api.other-address, endpoint.nat-guest]}
    times: 6
  - if: [endpoint.from-node=timeout|no-route, ping.small=answered]
    times: 6
  - if: [endpoint.from-node=timeout|no-route, endpoint.owner=control-plane]
    times: 6
  - if: [firewall.active, error=no-route]
    unless: client=pod
    times: 6
hints:
  - if: endpoint.from-node=timeout|no-route|refused
    times: 20
  - if: firewall.active
    times: 2
  - if: [distro=eks, client=kubelet]
    times: 2
  - if: changed=network
    times: 5
  - if: scope=new
    times: 2
  - if: endpoint.owner=hidden|nobody|this-node
    times: 0.2
  - if: target=loopback
    unless: {any: [firewall.api-port=closed, endpoint.from-node=timeout|no-route]}
    times: 0.02
  - if: client=pod
    times: 0.7
  - if: {any: [overlap.pod, overlap.service]}
    times: 0.1
  - if: firewall.active=no
    times: 0.7
