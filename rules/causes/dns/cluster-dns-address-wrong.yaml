format: 1
id: cluster-dns-address-wrong
layer: dns
title: The kubelet gives pods the wrong DNS address
explanation: >-
  The kubelet writes its `clusterDNS` setting into each new pod's `resolv.conf`, and nothing checks it against the DNS
  Service. It is unset, is left over from another service range, or names a node-local cache that does not run. CoreDNS is
  healthy and sees no queries. Pods keep the wrong address until they are recreated.
messages:
  - 'kubelet does not have ClusterDNS IP configured and cannot create Pod using "ClusterFirst" policy. Falling back to "Default" policy.'
  - 'kubelet does not have ClusterDNS IP configured and cannot create Pod using "ClusterFirst" policy. Falling back to DNSDefault policy.'
fixes:
  - kind: cure
    title: Set the kubelet's `clusterDNS`
    platforms: [kubeadm]
    text: >-
      Set it to the DNS Service's address, then recreate the node's pods. The command stops if the kubelet has a
      `--cluster-dns` flag, which you must then correct instead.
    run_on: node
    command: |-
      if ps -C kubelet -o args= | grep -e --cluster-dns; then exit 1; fi
      cp -a /var/lib/kubelet/config.yaml {{backup}}/
      grep -q '^kind: KubeletConfiguration' {{backup}}/config.yaml
      awk -v ip="{{dns_service_ip}}" '/^[^ #-]/ {old = /^clusterDNS:/} !old; END {print "clusterDNS:\n- " ip}' {{backup}}/config.yaml > {{backup}}/new.yaml
      cp {{backup}}/new.yaml /var/lib/kubelet/config.yaml
      systemctl restart kubelet
    undo:
      text: Put the file back.
      command: |-
        cp -a {{backup}}/config.yaml /var/lib/kubelet/config.yaml
        systemctl restart kubelet
    risk: New pods bypass any node-local cache. An upgrade rewrites the file from the ConfigMap `kubelet-config`, so correct that too.
    tried: true
  - kind: cure
    title: Give the kubelet the Service's address
    platforms: [any]
    text: >-
      Set `clusterDNS` to the DNS Service's ClusterIP wherever your platform configures the kubelet, or start the
      node-local cache that it names. Then recreate the node's pods.
    risk: Recreating pods interrupts them.
  - kind: cure
    title: Correct the node's bootstrap
    platforms: [eks]
    text: Give the cluster's real service range in `NodeConfig`, or the right `--dns-cluster-ip` to `bootstrap.sh`, and replace the nodes.
    risk: Replacing nodes evicts their pods.
  - kind: cure
    title: Correct `cluster-dns`
    platforms: [k3s, rke2]
    text: Set the same `cluster-dns`, inside `service-cidr`, on every server, and remove any `kubelet-arg` that overrides it. Restart the service, and recreate the pods.
    risk: On a sole server, the API is down during the restart.
  - kind: cure
    title: Enable the DNS add-on
    platforms: [microk8s]
    text: Run `microk8s enable dns`, which also gives the kubelet the address. Then recreate the pods.
    risk: The kubelets may restart.
verify:
  run_on: kubectl
  command: kubectl get --raw /api/v1/nodes/{{node}}/proxy/configz | grep -o '"clusterDNS":[^]]*' | grep -F '"{{dns_service_ip}}"'
  expect: It prints the address that new pods get. With a node-local cache, give that cache's address instead.
variables:
  - {name: dns_service_ip, means: "the DNS Service's ClusterIP", find: "kubectl get services -A | grep dns"}
references:
  - https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/
common: 1.5
reported: 5
wording: >-
  100 172 bootstrap bottlerocket cache changed conf configured coredns custom default different dig directly dnsclusterip eks
  falling flag instead karpenter kubespray lookup mismatch missingclusterdns nameserver nslookup points policy queries range
  reached resolv servers temporary timed
errors: {dns-fails: 1, broken: 0.06}
mentions: [clusterdns, cluster-dns, cluster_dns, nodelocal, node-local, dns ip, dns-cluster-ip, service cidr, service-cidr, '169.254.25.10', '169.254.20.10']
ruled_out:
  - if: cluster-dns.address=right
confirmed:
  - if: cluster-dns.address=differs
  - if: [cluster-dns.address=unset, coredns.state=clean]
likely:
  # MicroK8s warns of this for every pod while its DNS add-on is off, whatever else is wrong.
  - if: [cluster-dns.address=unset, error=dns-fails]
    unless: distro=microk8s
  - if: [says-cluster-dns-differs, error=dns-fails|broken]
hints:
  - {if: [cluster-dns-range-changed, error=dns-fails], times: 16}
  - if: {any: [cluster-dns.address=unset, cluster-dns-unusual, dns.names=none]}
    times: 8
  - if: {any: [coredns.pod=ready, coredns.state=clean]}
    times: 2
  - if: scope=one|new
    times: 3
  - if: dns.names=only-inside
    times: 0.1
  - if: {any: [waits-for-api, coredns.pod=crashing|unready]}
    times: 0.2
node_facts:
  cluster-dns.address:
    - differs: The kubelet does not give pods the DNS Service's address.
    - unset: The kubelet has no address for the cluster's DNS.
    - right: The kubelet gives pods the DNS Service's address.
healthy: [cluster-dns.address=right]
signals:
  - id: cluster-dns-range-changed
    keys: [service-cidr, service-cluster-ip-range, service cidr, serviceIPv4CIDR]
    in: words
    pattern: '--service-(cidr|cluster-ip-range)[= ]\d|serviceIPv4CIDR\W+\d|(custom|non.default|changed( the)?) service.cidr'
    unless: '10\.(96|43)\.0\.0/'
    says: The service range is not the default one.
    matches: ['We ran kubeadm init --service-cidr=10.50.0.0/16 on it.']
    ignores: ['We ran kubeadm init --service-cidr=10.96.0.0/12 on it.']
  - id: cluster-dns-unset
    from: [any]
    keys: [does not have ClusterDNS IP configured]
    sets: [cluster-dns.address=unset]
    symptom: dns-fails
    matches:
      - 'Warning  MissingClusterDNS  26s (x44 over 50m)  kubelet  kubelet does not have ClusterDNS IP configured and cannot create Pod using "ClusterFirst" policy. Falling back to "Default" policy.'
    ignores:
      - 'I0304 10:15:02.118204     812 flags.go:64] FLAG: --cluster-dns="[10.96.0.10]"'
  # Kubespray's own addresses draw this warning on healthy clusters.
  - id: cluster-dns-unusual
    from: [any]
    keys: ['recommended value for "clusterDNS"']
    unless: 'provided value is: \[(169\.254\.|10\.233\.0\.3\])'
    says: kubeadm warns that `clusterDNS` is not the usual address for the service range.
    matches:
      - 'W0304 10:15:02.118204     812 utils.go:69] The recommended value for "clusterDNS" in "KubeletConfiguration" is: [10.100.0.10]; the provided value is: [10.96.0.10]'
    ignores:
      - 'W0304 10:15:02.118204     812 utils.go:69] The recommended value for "clusterDNS" in "KubeletConfiguration" is: [10.233.0.10]; the provided value is: [169.254.25.10]'
  - id: says-cluster-dns-differs
    keys: [nameserver, dns, resolv.conf]
    in: words
    pattern: '(wrong|incorrect) (nameserver|cluster-?dns|dns (ip |address |server )?(in|for) (\w+ )?(pod|container))|(nameserver|cluster-?dns)\b.{0,50}(is (set )?(wrong|incorrect)|(differs|different) from|not match|n.t match).{0,30}(dns|service|$)'
    unless: '\b(host|node)''?s?\b.{0,12}resolv|upstream'
    says: The pods' DNS address is said to be wrong.
    symptom: dns-fails
    matches:
      - 'The nameserver in the pod does not match the address of the DNS service.'
    ignores:
      - 'The nameserver in the pod is the address of the DNS service.'
questions:
  - id: cluster-dns
    text: Is the kubelet's `clusterDNS` the address of the DNS Service?
    why: Pods ask that address, whatever the Service has. Only a running node-local cache may stand in for it.
    effort: 2
    if: {any: [error=dns-fails, [error=broken, dns.names=none]]}
    commands:
      - run_on: kubectl
        command: |-
          kubectl get services -A | grep dns
          kubectl get events -A --field-selector reason=MissingClusterDNS
          kubectl get --raw /api/v1/nodes/{{node}}/proxy/configz | grep -o '"clusterDNS":[^]]*]'
    options:
      - {id: differs, text: "No, it is another address", sets: [cluster-dns.address=differs], usual: 0.02}
      - id: unset
        text: It is not set
        sets: [cluster-dns.address=unset]
        usual: 0.01
        samples:
          - given: DNS does not work in pods.
            output: |
              shop   26s   Warning   MissingClusterDNS   pod/web-0   kubelet does not have ClusterDNS IP configured and cannot create Pod using "ClusterFirst" policy. Falling back to "Default" policy.
      - {id: right, text: "Yes, or that of a node-local cache that runs", sets: [cluster-dns.address=right]}
    when_healthy: right
examples:
  - expect: likely
    input: |
      Pods cannot resolve the names of services.
      Warning  MissingClusterDNS  26s (x44 over 50m)  kubelet  kubelet does not have ClusterDNS IP configured and cannot create Pod using "ClusterFirst" policy. Falling back to "Default" policy.
  - expect: absent
    input: |
      [WARNING] The recommended value for "clusterDNS" in "KubeletConfiguration" is: [10.233.0.10]; the provided value is: [169.254.25.10]
      Unable to create token for CNI kubeconfig error=Post "https://10.233.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.233.0.1:443: i/o timeout
interviews:
  # New nodes have the default 10.96.0.10, in a cluster with another service range.
  - symptom: DNS does not work in pods.
    answers: {symptom: dns-fails, error: other, scope: new, changed: install, distribution: kubeadm, coredns: clean, cluster-dns: differs}
