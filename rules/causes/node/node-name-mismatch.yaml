format: 1
id: node-name-mismatch
layer: node
title: The kubelet signs in under one node name and registers under another
explanation: >-
  A kubelet's credentials name it `system:node:<name>`, and it may only write the Node and Lease of that name.
  The name that it registers comes from the host name, `--hostname-override` or the cloud provider. When the
  two differ, often after a rename or between a short and a full name, the API server refuses it. This looks
  like missing RBAC, but the limit is deliberate and keeps one node from changing another.
messages:
  - 'nodes "w1.example.com" is forbidden: node "w1" is not allowed to modify node "w1.example.com"'
  - 'leases.coordination.k8s.io "w1.example.com" is forbidden: User "system:node:w1" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "kube-node-lease": can only access node lease with the same name as the requesting node'
fixes:
  - kind: cure
    title: Use the name in the credentials
    platforms: [kubeadm]
    text: >-
      This sets `--hostname-override` to the name in the kubelet's certificate. It stops if a Node of that name is
      `Ready`, as on a cloned machine, which must join anew.
    run_on: node
    command: |-
      name=$(openssl x509 -in /var/lib/kubelet/pki/kubelet-client-current.pem -noout -subject | sed -n 's/.*system:node:\([a-z0-9.-]*\).*/\1/p')
      ready=$(kubectl --kubeconfig /etc/kubernetes/kubelet.conf get node "${name:?}" --ignore-not-found \
        -o jsonpath='{.status.conditions[?(@.type=="Ready")].status}')
      test "$ready" != True || { echo "$name is in use."; exit 1; }
      cp -a /var/lib/kubelet/kubeadm-flags.env {{backup}}/
      sed -i -E -e 's/--hostname-override=[^ "]* ?//' -e 's/^KUBELET_KUBEADM_ARGS="/&--hostname-override='"$name /" /var/lib/kubelet/kubeadm-flags.env
      systemctl restart kubelet
    undo:
      text: Put the file back.
      command: |-
        cp -a {{backup}}/kubeadm-flags.env /var/lib/kubelet/
        systemctl restart kubelet
    risk: >-
      The kubelet restarts. A Node under the other name stays until you delete it, and local volumes remain tied to
      it.
    tried: true
  - kind: cure
    title: Use the private DNS name
    platforms: [eks]
    text: >-
      The node's name must be the one that this prints. Remove any custom `--hostname-override`, and use the
      `EC2PrivateDNSName` template in the role's `username`. If the name is empty, give the VPC's DHCP options a
      domain name and `AmazonProvidedDNS`, then replace the node.
    run_on: cloud
    command: |-
      aws ec2 describe-instances --instance-ids {{instance_id}} --query 'Reservations[].Instances[].PrivateDnsName'
    risk: DHCP options apply to every instance in the VPC.
  - kind: cure
    title: Set node-name
    platforms: [k3s, rke2]
    text: >-
      Set `node-name` in `config.yaml`, under `/etc/rancher/k3s` or `/etc/rancher/rke2`, to the name that the node
      joined with. Then restart {{node_unit}}.
    risk: Any other name creates a second Node.
  - kind: cure
    title: Restore the name, or join again
    platforms: [any]
    text: >-
      Restore the name that the node joined with: the host name, `hostname_override` in RKE1, or
      `machine.network.hostname` or `HostnameConfig` in Talos.
      To keep the new name, drain and delete the old Node and join again.
    risk: Joining again evicts the node's pods, and local volumes remain tied to the old name.
verify:
  run_on: kubectl
  command: |-
    kubectl wait --for=condition=Ready node/{{joined_name}} --timeout=180s
  expect: It prints `condition met`.
variables:
  - {name: joined_name, means: "the name after `system:node:` in the kubelet's credentials", find: "openssl x509 -in /var/lib/kubelet/pki/kubelet-client-current.pem -noout -subject"}
references:
  - https://kubernetes.io/docs/reference/access-authn-authz/node/
  - https://kubernetes.io/docs/concepts/architecture/nodes/
common: 2
reported: 2
wording: >-
  access allowed authorizer aws certificate changed cloud compute coordination csinodes dns ec2 forbidden found internal itself
  lease leases mirror mismatch modify nodename noderestriction object override private provider reboot relationship requesting
  same short suffix system user
errors: {forbidden: 0.5, not-registered: 1.5, not-ready: 0.05}
mentions: [主机名, hostname, host name, fqdn, dhcp option, domain name, uppercase,
  capital letter, renamed, 主机名]
ruled_out:
  - if: node.name=same
confirmed:
  - if: node.name=differs
likely:
  - if: [node.name=suspect, client=kubelet]
  - if: [denied.identity=node, denied.request=node-own]
    unless: bootstrap-user-denied
hints:
  - {if: [node.name=suspect, error=not-ready], times: 5}
  - {if: node.name=suspect, times: 6}
  - {if: bootstrap-user-denied, unless: node.name=differs, times: 0.05}
  - if: [denied.identity=node, client=kubelet]
    times: 10
  - if: denied.identity=own|default-account|other-component
    times: 0.01
  - if: scope=new
    times: 3
signals:
  - id: says-hostname-changed
    keys: [hostname, host name, '主机名']
    in: words
    pattern: 'hostname-override|(chang|renam)\w+ (\w+ ){0,2}host ?name|custom (host ?name|domain)|host ?name (\w+ ){0,2}(changed|upper.?case|capital)|(upper.?case|capital) (\w+ ){0,3}host ?name|改了?主机名'
    sets: [node.name=suspect]
    matches:
      - 'We changed the hostname of the worker after it joined.'
    ignores:
      - 'The hostname of the worker is the same as before.'
  - id: node-name-empty
    from: [kubelet]
    keys: ['node "" not found']
    sets: [node.name=suspect]
    matches:
      - 'Mar 02 08:00:02 worker-1 kubelet[900]: E0302 08:00:02.418230     900 kubelet.go:2451] "Error getting node" err="node \"\" not found"'
    ignores:
      - 'Mar 02 08:00:02 worker-1 kubelet[900]: E0302 08:00:02.418230     900 kubelet.go:2451] "Error getting node" err="node \"worker-1\" not found"'
  - id: node-name-differs-from-credentials
    from: [kubelet, api-server]
    keys:
      - is not allowed to modify node
      - cannot modify node
      - can only access node lease with the sa
      - can only access CSINode with the same name
      - can only create pods with spec.nodeName set to itself
      - only its own Node object
    sets: [node.name=differs]
    symptom: not-registered
    matches:
      - 'Mar 02 08:00:02 worker-1 kubelet[900]: E0302 08:00:02.418230     900 kubelet_node_status.go:96] "Unable to register node with API server" err="nodes \"worker-1.corp\" is forbidden: node \"worker-1\" is not allowed to modify node \"worker-1.corp\"" node="worker-1.corp"'
      - 'Mar 02 08:00:02 worker-1 kubelet[900]: E0302 08:00:02.418230     900 kubelet_node_status.go:106] Unable to register node "worker-1.corp" with API server: nodes "worker-1.corp" is forbidden: node "worker-1" cannot modify node "worker-1.corp"'
      - 'Mar 02 08:00:02 worker-1 kubelet[900]: E0302 08:00:02.418230     900 reflector.go:200] "Failed to watch" err="failed to list *v1.Node: nodes \"worker-1.corp\" is forbidden: User \"system:node:worker-1\" cannot list resource \"nodes\" in API group \"\" at the cluster scope: node ''worker-1'' cannot read ''worker-1.corp'', only its own Node object" logger="UnhandledError"'
    ignores:
      - 'Mar 02 08:00:02 worker-1 kubelet[900]: E0302 08:00:02.418230     900 reflector.go:200] "Failed to watch" err="failed to list *v1.ConfigMap: configmaps \"coredns\" is forbidden: User \"system:node:worker-1\" cannot list resource \"configmaps\" in API group \"\" in the namespace \"kube-system\": no relationship found between node ''worker-1'' and this object" logger="UnhandledError"'
  - id: bootstrap-user-denied
    from: [any]
    keys: ['User "kubelet-bootstrap"', 'User "system:bootstrap:']
    pattern: '" cannot '
    says: The denied user is a bootstrap user, which carries no node name.
    matches:
      - 'certificatesigningrequests.certificates.k8s.io is forbidden: User "kubelet-bootstrap" cannot create certificatesigningrequests.certificates.k8s.io at the cluster scope'
    ignores:
      - 'nodes "w1" is forbidden: User "system:node:w2" cannot get resource "nodes"'
questions:
  - id: node-name
    text: Does the kubelet's log name two different nodes?
    why: A kubelet may only change the node that its credentials name.
    effort: 3
    unless: client=cni-agent|cni-plugin|pod|kube-proxy
    commands:
      - run_on: node
        command: journalctl -u kubelet --no-pager | grep -E 'register|forbidden' | tail -n 10
    options:
      - id: differs
        text: "Yes: `node \"A\" is not allowed to modify node \"B\"`"
        sets: [node.name=differs]
        usual: 0.02
        samples:
          - given: 'dial tcp 10.96.0.1:443: i/o timeout'
            output: |
              Jan 15 09:12:04 worker-3 kubelet[1043]: I0115 09:12:04.552817    1043 kubelet_node_status.go:75] "Attempting to register node" node="worker-3.example.com"
              Jan 15 09:12:04 worker-3 kubelet[1043]: E0115 09:12:04.552817    1043 kubelet_node_status.go:107] "Unable to register node with API server" err="nodes \"worker-3.example.com\" is forbidden: node \"worker-3\" is not allowed to modify node \"worker-3.example.com\"" node="worker-3.example.com"
              Jan 15 09:12:11 worker-3 kubelet[1043]: I0115 09:12:11.552817    1043 kubelet_node_status.go:75] "Attempting to register node" node="worker-3.example.com"
              Jan 15 09:12:11 worker-3 kubelet[1043]: E0115 09:12:11.552817    1043 kubelet_node_status.go:107] "Unable to register node with API server" err="nodes \"worker-3.example.com\" is forbidden: node \"worker-3\" is not allowed to modify node \"worker-3.example.com\"" node="worker-3.example.com"
      - {id: same, text: "No", sets: [node.name=same]}
    when_healthy: same
examples:
  - expect: confirmed
    input: |
      root@w1:~# journalctl -u kubelet -o cat
      "Unable to register node with API server" err="nodes \"w1.example.com\" is forbidden: node \"w1\" is not allowed to modify node \"w1.example.com\"" node="w1.example.com"
  - expect: absent
    input: |
      root@w1:~# journalctl -u kubelet -o cat
      "Error getting node" err="node \"w1\" not found"
      "Unable to register node with API server" err="Post \"https://10.12.0.10:6443/api/v1/nodes\": dial tcp 10.12.0.10:6443: connect: connection refused" node="w1"
interviews:
  # The host name of worker-3 gained a domain at a reboot. Its kubelet still authenticates under the short name and may
  # not register the long one.
  - symptom: 'nodes "worker-3.example.com" is forbidden: node "worker-3" is not allowed to modify node "worker-3.example.com"'
    answers: {error: forbidden, caller: kubelet, rejected: kubelet, scope: one, changed: reboot, cluster-ip-reach: fails, proxy-rules: absent, node-name: differs, denied-user: kubelet, proxy-log: unknown}
