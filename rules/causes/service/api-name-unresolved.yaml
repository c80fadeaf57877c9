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
  - 'Get "https://api.example.com:6443/api/v1/nodes": dial tcp: lookup api.example.com on 10.12.0.2:53: no such host'
  - 'Get "https://api.example.com:6443/api/v1/nodes": dial tcp: lookup api.example.com: Temporary failure in name resolution'
  - 'Get "https://api.example.com:6443/api/v1/nodes": dial tcp: lookup api.example.com on 127.0.0.53:53: server misbehaving'
fixes:
  - kind: cure
    title: Use the node's resolver
    platforms: [any]
    installs: [manifest, helm]
    if: client=cni-agent
    unless: {any: [dns.resolves=no, calico.install=operator]}
    text: If the node resolves the name and the CNI pod does not, stop the pod from asking cluster DNS.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} get daemonset {{cni_daemonset}} -o yaml > {{backup}}/daemonset.yaml
      grep 'dnsPolicy: ClusterFirstWithHostNet' {{backup}}/daemonset.yaml || { echo 'It does not ask cluster DNS.'; exit 1; }
      kubectl -n {{cni_namespace}} patch daemonset {{cni_daemonset}} -p '{"spec":{"template":{"spec":{"dnsPolicy":"Default"}}}}'
    undo:
      text: Put the DaemonSet back.
      command: |-
        grep -v '^  resourceVersion:' {{backup}}/daemonset.yaml | kubectl replace -f -
    risk: The CNI restarts on every node and can no longer resolve Service names.
  - kind: cure
    title: Make the name resolve
    platforms: [any]
    text: >-
      Make {{target_host}} resolve through the node's own DNS servers. Correct the name, add the record, or point the
      node at a resolver that serves the zone.
    risk: A change of resolver affects every lookup on the node.
  - kind: cure
    title: Turn on the VPC's DNS
    platforms: [eks]
    text: >-
      First check that the name is not a deleted cluster's. A private endpoint needs `enableDnsSupport` and
      `enableDnsHostnames` on the VPC, and `AmazonProvidedDNS` in its DHCP options.
    risk: These settings apply to the whole VPC.
  - kind: cure
    title: Link the private DNS zone
    platforms: [aks]
    text: >-
      For a private cluster, link its private DNS zone to the virtual network that holds your DNS servers. They must
      forward the zone to Azure DNS.
    risk: Everything in that network can then resolve the zone.
  - kind: workaround
    title: Pin the name on the node
    platforms: [any]
    unless: {any: [distro=talos|eks, client=pod|person, dns.resolves=only-on-node]}
    text: >-
      Add the name to the node's hosts file, then restart what failed. Only pods on the host's network get the entry.
    run_on: node
    command: |-
      cp -p /etc/hosts {{backup}}/hosts
      grep -qxF "{{api_ip}} {{target_host}}" /etc/hosts || printf '\n%s\n' "{{api_ip}} {{target_host}}" >> /etc/hosts
    undo:
      text: Put the file back.
      command: |-
        cp {{backup}}/hosts /etc/hosts
    risk: The entry goes stale when the API server's address changes, and one control plane's address ends failover.
    tried: true
  - kind: workaround
    title: Pin the name in Talos
    platforms: [talos]
    text: Add it under `machine.network.extraHostEntries` in the node's machine configuration.
    risk: The entry goes stale when the API server's address changes, and one control plane's address ends failover.
verify:
  run_on: node
  command: |-
    getent hosts {{target_host}}
  expect: It prints the API server's address.
verify_instead:
  - if: client=cni-agent
    run_on: kubectl
    command: |-
      ready() { kubectl -n {{cni_namespace}} wait --for=condition=Ready pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} --timeout="$1"; }
      ready 120s
      sleep 45
      ready 5s
    expect: The CNI's pod is ready, and still is 45 seconds later.
  - if: client=pod
    run_on: kubectl
    command: |-
      kubectl -n {{failing_namespace}} rollout status {{failing_workload}} --timeout=120s
    expect: The workload that failed is ready.
  - if: os=windows
    run_on: node
    shell: powershell
    command: |-
      [Net.Dns]::GetHostAddresses("{{target_host}}")
    expect: It prints the API server's address.
references:
  - https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/
  - https://docs.aws.amazon.com/eks/latest/userguide/cluster-endpoint.html
common: 3
wording: >-
  6443 aks amazonaws azmk8s balancer controlplaneendpoint dhcp dial dnspolicy domain eks elb endpoint entry forwarder fqdn
  hostname int internal join k8sservicehost known kops lookup misbehaving nameserver nxdomain openshift record resolution
  temporary udp vnet vpn worker
errors: {dns: 10, reset: 0.2, not-ready: 0.3, not-registered: 0.5}
mentions: [etc/hosts, dns name, private dns, hosted zone, route53, no such host]
ruled_out:
  - if: dns.resolves=yes
confirmed:
  - if: [error=dns, dns.resolves=no|only-on-node]
    unless: override=placeholder|not-the-api
likely:
  - if: error=dns
  - if: [server-name-is-mdns, error=reset|refused|timeout|not-registered]
    times: 200
explains: [kube-proxy-cannot-reach-api]
hints:
  - if: override=name
    times: 8
  - if: dns.resolves=only-on-node
    times: 5
  - if: error=timeout|refused|no-route|unreachable|reset|handshake-timeout
    unless: target=loopback
    times: 0.05
node_facts:
  dns.resolves:
    - no: The API server's name does not resolve on the node.
    - only-on-node: The name is known only to the node itself, not to its pods.
    - yes: The API server's name resolves.
healthy: [dns.resolves]
signals:
  - id: api-name-in-hosts-file
    from: [any]
    keys: [apiserver]
    in: context
    pattern: '^(\d+\.){3}\d+ [\w.# -]*apiserver'
    sets: [dns.resolves=only-on-node]
    matches:
      - '192.168.72.32 apiserver.cluster.local'
    ignores:
      - '10.0.0.21 - - [02/Mar/2025:08:00:09 +0000] "GET /apis/flowcontrol.apiserver.k8s.io/v1 HTTP/1.1" 200 512'
  - id: aks-node-cannot-resolve-api
    from: [any]
    keys: [exit status=52, K8SAPIServerDNSLookupFail]
    pattern: 'K8SAPIServerDNSLookupFail|(VMExtension|CSE|command terminated).*exit status=52\b'
    sets: [distro=aks]
    symptom: dns
    matches:
      - 'Code: VMExtensionProvisioningError Message: "Enable failed: failed to execute command: command terminated with exit status=52"'
    ignores:
      - 'Code: VMExtensionProvisioningError Message: "Enable failed: failed to execute command: command terminated with exit status=50"'
  - id: server-name-is-mdns
    from: [kubelet]
    keys: [load balancer]
    pattern: 'load balancer.*[\[ ][\w-]+\.local:\d+'
    says: The server's name ends in `.local`, and the agent's resolver does not use mDNS.
    matches:
      - 'level=info msg="Running load balancer 127.0.0.1:6444 -> [server-1.local:6443]"'
    ignores:
      - 'level=info msg="Running load balancer 127.0.0.1:6444 -> [10.0.4.10:6443]"'
examples:
  - expect: confirmed
    input: |
      root@w1:~# journalctl -u kubelet -o cat
      "Unable to register node with API server" err="Post \"https://api.example.com:6443/api/v1/nodes\": dial tcp: lookup api.example.com on 127.0.0.53:53: no such host" node="w1"
      root@w1:~# nslookup api.example.com
      ** server can't find api.example.com: NXDOMAIN
  - expect: absent
    input: |
      root@w1:~# journalctl -u kubelet -o cat
      "Unable to register node with API server" err="Post \"https://api.example.com:6443/api/v1/nodes\": dial tcp 10.18.0.5:6443: i/o timeout" node="w1"
      root@w1:~# getent hosts api.example.com
      10.18.0.5       api.example.com
interviews:
  # The control plane name exists only in /etc/hosts of the older machines. A new worker made from an image cannot
  # resolve it.
  - symptom: 'dial tcp: lookup api.k8s.example.com on 127.0.0.53:53: no such host'
    answers: {error: dns, caller: kubelet, rejected: kubelet, scope: new, changed: install, cluster-ip-reach: fails, proxy-rules: absent, proxy-pod: absent, proxy-log: unknown, name-lookup: unresolved}
