format: 1
id: kubelet-address-wrong
layer: kubelet-access
title: The Node's address or name does not lead to the node
explanation: >-
  The API server and metrics-server dial the address or name that the Node lists. Left alone, the kubelet takes the address
  of its host name or its default route, which may be behind NAT or on a network that the control plane is not on. If nodes share
  an address, as Vagrant's do with 10.0.2.15, the wrong kubelet answers that the pod does not exist.
messages:
  - 'Error from server: Get "https://node-b:10250/containerLogs/shop/web/web": dial tcp: lookup node-b on 10.0.4.2:53: no such host'
  - 'error: unable to upgrade connection: pod does not exist'
  - 'Error from server: no preferred addresses found; known addresses: []'
variables:
  - {name: reachable_ip, means: "the node's address that the control plane can reach", find: "ip -br addr"}
fixes:
  - kind: cure
    title: Set the kubelet's address
    platforms: [kubeadm]
    unless: kubelet.call=name
    text: Give the kubelet `--node-ip`. One in `/etc/default/kubelet` or `/etc/sysconfig/kubelet` would override it.
    run_on: node
    command: |-
      ip -o addr | grep -F ' {{reachable_ip}}/'
      cp -a /var/lib/kubelet/kubeadm-flags.env {{backup}}/
      sed -i -E -e 's/--node-ip=[^ "]* ?//g' -e 's/^KUBELET_KUBEADM_ARGS="/&--node-ip={{reachable_ip}} /' /var/lib/kubelet/kubeadm-flags.env
      systemctl restart kubelet
    undo:
      text: Put the file back.
      command: |-
        cp -a {{backup}}/kubeadm-flags.env /var/lib/kubelet/
        systemctl restart kubelet
    risk: The CNI's pod on the node may need a restart to follow. A dual-stack node loses its second address unless you add it.
    tried: true
  - kind: cure
    title: Dial nodes by address
    platforms: [any]
    if: kubelet.call=name
    text: >-
      Put `InternalIP` first in `--kubelet-preferred-address-types`, on the API server or metrics-server, whichever fails.
      Or make the nodes' names resolve for it.
    risk: That program restarts. If it checks the kubelets' certificates, they must list the address.
  - kind: cure
    title: Publish a reachable address
    platforms: [any]
    text: >-
      Set the node's address to one that the control plane reaches: `node-ip` in k3s and RKE2, `ip` in Kubespray's inventory,
      `nodeIP.validSubnets` in Talos (under `machine.kubelet` or in `KubeNodeConfig`),
      else the kubelet's `--node-ip`. Check `/etc/hosts` for a stale line.
      A node behind NAT needs a VPN or Konnectivity.
    risk: Pod traffic to the node may pause. On a k3s or RKE2 server, etcd uses this address too.
verify: {run_on: kubectl, command: "kubectl get --raw /api/v1/nodes/{{kubelet_node}}/proxy/healthz --request-timeout=15s", expect: It prints `ok`.}
verify_instead:
  - {if: kubelet-metrics-missing, run_on: kubectl, command: "kubectl top node {{kubelet_node}}", expect: "After a minute or two, it shows the node's usage."}
references:
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
  - https://github.com/kubernetes-sigs/metrics-server/blob/master/KNOWN_ISSUES.md
common: 2.5
reported: 14
wording: >-
  10250 args backend connection dialing eth1 exec exist externalip extra find forward host interface known kubelet log logs lookup
  metrics notfound private public requested resource same scrape server types unable upgrade vpn wide wireguard wrong
errors: {exec-fails: 1, not-registered: 0.05}
mentions: [last tick, node-ip, internal-ip, internal ip, internalip, preferred-address, etc/hosts, should resolve, resolve the hostname,
  hostname resol, vagrant, virtualbox, nat]
ruled_out:
  - if: kubelet.address=right
    unless: kubelet.call=name
confirmed:
  - if: kubelet-name-refused-at-join
  - if: [kubelet.address=wrong, error=exec-fails]
  - if: [kubelet.call=name, error=exec-fails]
likely:
  - if: [kubelet-address-not-local, error=exec-fails|not-ready|broken]
  - if: [kubelet.call=unanswered, kubelet-nodes-apart, error=exec-fails]
hints:
  # Clouds do not number their networks so by default; eksctl does.
  - if: [kubelet-dialled-home-range, kubelet-cloud-named, error=exec-fails]
    unless: {any: [distro=eks, kubelet.firewall=ufw|other]}
    times: 5
  - {if: kubelet.call=unanswered, times: 3}
  - {if: kubelet.call=tunnel|certificate|denied, times: 0.2}
  - {if: kubelet-nodes-apart, times: 3}
  - {if: node.several-interfaces, times: 2}
  - {if: distro=eks|gke|aks, times: 0.3}
signals:
  - id: kubelet-address-absent
    from: [any]
    keys: [no preferred addresses found, no address matched types]
    sets: [kubelet.address=wrong]
    symptom: exec-fails
    matches: ['Error from server: no preferred addresses found; known addresses: []']
    ignores: ['error: unable to upgrade connection: container not found ("web")']
  # A pod that has just gone gives the first two as well.
  - id: kubelet-address-leads-elsewhere
    from: [any]
    keys: ['unable to upgrade connection: pod does not exist', 'the requested resource ( pods/log', '10.0.2.15:10250']
    unless: 'x509|tls: '
    suggests: true
    sets: [kubelet.address=wrong]
    symptom: exec-fails
    matches:
      - 'error: unable to upgrade connection: pod does not exist'
      - 'Error from server (NotFound): the server could not find the requested resource ( pods/log web)'
    ignores: ['Error from server (NotFound): pods "web" not found']
  - id: kubelet-address-not-local
    from: [kubelet]
    keys: [not found in the host's network interfaces, can't get ip address of node]
    says: The kubelet does not find the node's address on the machine.
    symptom: broken
    matches:
      - 'E0304 10:15:02.118204     812 kubelet_node_status.go:701] "Failed to set some node status fields" err="failed to validate nodeIP: node IP: \"10.0.4.99\" not found in the host''s network interfaces" node="node-b"'
    ignores:
      - 'I0304 10:15:02.118204     812 setters.go:73] "Using node IP" IP="10.0.4.12"'
  - id: kubelet-name-unresolved
    from: [any]
    keys: [error dialing backend, falling back to logs, ':10255/stats', ':10250/containerLogs', ':10250/exec', ':10250/metrics', ':10250/stats', ':10250/portForward', ':10250/attach']
    pattern: 'tcp: lookup '
    unless: 'read udp|konnectivity|proxy error from|webhook|proxyconnect'
    settles: true
    sets: [kubelet.call=name]
    symptom: exec-fails
    matches:
      - 'Error from server: Get "https://node-b:10250/containerLogs/shop/web/web": dial tcp: lookup node-b on 10.0.4.2:53: no such host'
    ignores:
      - 'E0304 10:15:02.118204       1 scraper.go:149] "Failed to scrape node" err="Get \"https://node-b:10250/metrics/resource\": dial tcp: lookup node-b on 10.96.0.10:53: read udp 10.244.1.5:41822->10.96.0.10:53: i/o timeout"'
  - id: kubelet-name-refused-at-join
    from: [any]
    keys: [Refusing join, of the joining node resolves to, does not resolve to the IP]
    pattern: 'resolve'
    says: MicroK8s refuses a node whose name the control plane does not resolve to the node's address.
    symptom: not-registered
    matches: ['Connection failed. Hostname node-b should resolve to 10.0.4.12, but it did not. Refusing join. (400).']
    ignores: ['Connection failed. The joining node has the same IP (10.0.4.10) as the node we contact. Refusing join (400).']
  - id: kubelet-dialled-home-range
    from: [any]
    keys: [':10250: i/o timeout', ':10250: getsockopt: connection timed out', ':10250: connect: connection timed out']
    pattern: '\b192\.168\.\d+\.\d+:10250: '
    says: The address that times out is in 192.168.0.0/16.
    matches: ['Error from server: error dialing backend: dial tcp 192.168.1.12:10250: i/o timeout']
    ignores: ['Error from server: error dialing backend: dial tcp 10.0.4.12:10250: i/o timeout']
  - id: kubelet-cloud-named
    from: [any]
    keys: [aws, ec2, gcp, gce, azure, hetzner, digitalocean]
    in: context
    pattern: '(master|control.plane|controller)\W+((is|runs|running|hosted|on|in|at|an?)\W+){0,4}(aws|ec2|gcp|gce|azure|hetzner|digitalocean)\b'
    says: The control plane is at a public cloud.
    matches: ['The control plane runs on AWS and the worker is in our office.']
    ignores: ['aws-node-x7k2p   2/2   Running   0   3d']
  - id: kubelet-nodes-apart
    keys: [nat, different, another, separate, vagrant, virtualbox, private ip, internal ip, internal-ip, internalip]
    in: sentences
    pattern: '(node|worker|agent)s?\b[^.]{0,40}(behind (a )?nat\b|(different|another|separate) (cloud|provider|network|data ?cent|site|location))|\b(vagrant|virtualbox)\b|(private|internal).?ip[^.]{0,40}(instead of|not reachable|unreachable|wrong)|wrong (private|internal).?ip'
    says: The nodes are behind NAT, or on another network than the control plane.
    matches: ['The worker is behind NAT in our office.']
    ignores: ['We tried a different version on the worker.']
examples:
  - expect: confirmed
    input: |
      $ kubectl logs web
      Error from server: Get "https://node-b:10250/containerLogs/shop/web/web": dial tcp: lookup node-b on 10.0.4.2:53: no such host
  - expect: likely
    input: |
      $ kubectl exec -it web -- sh
      error: unable to upgrade connection: pod does not exist
  - expect: absent
    input: |
      Unable to connect to the server: dial tcp: lookup api.example.com on 10.0.4.2:53: no such host
interviews:
  # The workers publish the address of an interface that the control plane is not on.
  - symptom: kubectl logs and exec time out.
    answers: {symptom: exec-fails, error: other, scope: all, changed: install, distribution: kubeadm, kubelet-call: unanswered, kubelet-address: wrong, kubelet-port: blocked}
