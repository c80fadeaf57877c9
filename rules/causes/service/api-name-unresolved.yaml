format: 1
id: api-name-unresolved
layer: service
title: The API server's host name does not resolve
explanation: >-
  The client was given a host name for the API server, and its resolver returns no address, so no connection
  is tried. The record may be missing, private to another network, or present only in another machine's
  `/etc/hosts`. A CNI that asks cluster DNS cannot get an answer either, because CoreDNS needs the CNI to
  start. In that case CoreDNS is a victim, not the cause.
messages:
  - "no such host"
  - "Temporary failure in name resolution"
  - "server misbehaving"
fixes:
  - kind: cure
    text: >-
      Make {{target_host}} resolve through the node's own DNS servers. Correct the name, add the record, or
      point the node at a resolver that serves the zone.
    risk: >-
      A change of resolver affects every lookup on the node.
  - kind: cure
    unless: calico.install=operator
    text: >-
      If the node resolves the name and the CNI pod does not, make the pod use the node's resolver.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} patch daemonset {{cni_daemonset}} -p '{"spec":{"template":{"spec":{"dnsPolicy":"Default"}}}}'
    risk: >-
      The CNI restarts on every node and can no longer resolve Service names.
  - kind: cure
    if: distro=eks
    text: >-
      A private endpoint needs both DNS attributes on the VPC, and `AmazonProvidedDNS` in its DHCP options.
      Also check that the node does not use the endpoint name of a deleted cluster.
    run_on: cloud
    command: |-
      aws ec2 modify-vpc-attribute --vpc-id <vpc-id> --enable-dns-support '{"Value":true}'
      aws ec2 modify-vpc-attribute --vpc-id <vpc-id> --enable-dns-hostnames '{"Value":true}'
    risk: >-
      These settings apply to the whole VPC.
  - kind: cure
    if: distro=aks
    text: >-
      For a private cluster, link its private DNS zone to the virtual network that holds your DNS servers.
      Those servers must forward the zone to Azure DNS.
    run_on: cloud
    command: |-
      az network private-dns link vnet create -g <zone-resource-group> -z <private-zone> -n <link-name> -v <vnet-id> -e false
    risk: >-
      Everything in that network can then resolve the zone.
  - kind: workaround
    unless: distro=talos
    text: >-
      Pin the name in the node's `/etc/hosts`, then recreate the pod that failed. Only pods on the host
      network get the entry.
    run_on: node
    command: |-
      echo '<reachable-ip> {{target_host}}' >> /etc/hosts
    risk: >-
      The entry goes stale when the API server's address changes.
  - kind: workaround
    if: distro=talos
    text: >-
      Pin the name with `machine.network.extraHostEntries` in the node's machine configuration.
    risk: >-
      The entry goes stale when the API server's address changes.
verify:
  run_on: node
  command: |-
    getent hosts {{target_host}}
  expect: >-
    It prints the API server's address. If only a pod failed, its log no longer shows a lookup error.
references:
  - https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/
  - https://docs.aws.amazon.com/eks/latest/userguide/cluster-endpoint.html
common: 3
errors: {dns: 10, not-ready: 0.3, not-registered: 0.5}
ruled_out:
  - if: dns.resolves=yes
confirmed:
  - if: [error=dns, dns.resolves=no|only-on-node]
    unless: override=placeholder|not-the-api
likely:
  - if: error=dns
explains: [kube-proxy-cannot-reach-api]
hints:
  - if: override=name
    times: 8
  - if: dns.resolves=only-on-node
    times: 5
  - if: error=timeout|refused|no-route|unreachable|reset|handshake-timeout
    times: 0.05
