format: 1
id: node-password-rejected
layer: join
title: k3s or RKE2 knows this node's name under another password
explanation: >-
  A node makes a random password when it first joins, and keeps it in `/etc/rancher/node/password`. The server stores its
  hash under the node's name. A reinstalled machine has a new password, and so has a second machine with the same host
  name, so the server refuses both, although the token is right.
messages:
  - 'Node password rejected, duplicate hostname or contents of ''/etc/rancher/node/password'' may not match server node-passwd entry, try enabling a unique node name with the --with-node-id flag'
  - 'unable to verify password for node node-b: hash does not match'
variables:
  - {name: rejected_node, means: "the name that the node joins under", find: "kubectl -n kube-system get secrets | grep node-password"}
fixes:
  - kind: cure
    title: Forget the old password
    platforms: [k3s]
    text: For a reinstalled machine, delete the stored password; the node's next try sets a new one. The command stops if a Ready node has the name.
    run_on: kubectl
    command: |-
      ready=$(kubectl get node {{rejected_node}} --ignore-not-found -o jsonpath='{.status.conditions[?(@.type=="Ready")].status}')
      if [ "$ready" = True ]; then echo 'A Ready node has this name.' >&2; exit 1; fi
      kubectl -n kube-system get secret {{rejected_node}}.node-password.k3s -o yaml > {{backup}}/node-password.yaml
      kubectl -n kube-system delete secret {{rejected_node}}.node-password.k3s
    undo:
      text: Put the old password back.
      command: kubectl replace --force -f {{backup}}/node-password.yaml
    risk: The next machine that joins under this name takes it over.
  - kind: cure
    title: Forget the old password
    platforms: [rke2]
    text: For a reinstalled machine, delete the stored password; the node's next try sets a new one. The command stops if a Ready node has the name.
    run_on: kubectl
    command: |-
      ready=$(kubectl get node {{rejected_node}} --ignore-not-found -o jsonpath='{.status.conditions[?(@.type=="Ready")].status}')
      if [ "$ready" = True ]; then echo 'A Ready node has this name.' >&2; exit 1; fi
      kubectl -n kube-system get secret {{rejected_node}}.node-password.rke2 -o yaml > {{backup}}/node-password.yaml
      kubectl -n kube-system delete secret {{rejected_node}}.node-password.rke2
    undo:
      text: Put the old password back.
      command: kubectl replace --force -f {{backup}}/node-password.yaml
    risk: The next machine that joins under this name takes it over.
  - kind: cure
    title: Use a unique node name
    platforms: [any]
    text: >-
      If two machines share a host name, rename the new one, or set `node-name` or `with-node-id: true` in its `config.yaml`, and
      restart it. If you still have a reinstalled machine's `/etc/rancher/node/password`, put that back instead.
    risk: A new name makes a new Node, and local volumes stay tied to the old one.
verify:
  run_on: node
  command: |-
    systemctl is-active {{node_unit}}
    test "$(journalctl -u {{node_unit}} --since=-1min | grep -ciE 'password rejected|hash does not match')" = 0
  expect: A minute after the fix it prints `active` and succeeds.
references:
  - https://docs.k3s.io/architecture
  - https://docs.rke2.io/advanced
common: 2.5
reported: 3
wording: >-
  403 agent contents cred crt deleted enabling entry etc flag hash k3os kubelet match nodepasswordvalidationfailed rancher
  raspberry rebuilt recreated reflashed reimaged reinstall rejected rejoin replaced retrieve secret server serving stored
  uninstall unique validation verify waiting
errors: {not-registered: 0.5, not-ready: 0.02}
mentions: [node password, node-password, node-passwd, same name, same hostname, duplicate hostname, cloned]
ruled_out:
  - if: join.stops=elsewhere
confirmed:
  - if: join.stops=password
likely:
  - if: [node-password-forbidden, error=not-registered|forbidden]
hints:
  - {if: distro=k3s|rke2, times: 4}
  - {if: changed=reinstall, times: 3}
  - {if: {not: distro=k3s|rke2}, unless: {any: [join.stops=password, node-password-forbidden]}, times: 0.02}
signals:
  - id: node-password-differs
    from: [any]
    keys:
      - Node password rejected
      - Node password validation failed
      - unable to verify password for node
      - unable to verify hash for node
      - NodePasswordValidationFailed
    pattern: 'password rejected|(for node ''?|validation failed for [\[''])(?P<rejected_node>[a-z0-9][a-z0-9.-]*)|hash does not match'
    unless: 'dial tcp|not found|deadline exceeded|webhook|not ready: (https|runtime)|etcdserver|database'
    settles: true
    sets: [join.stops=password]
    symptom: not-registered
    matches:
      - 'Mar 04 10:15:02 node-b k3s[912]: time="2025-03-04T10:15:02Z" level=error msg="Node password rejected, duplicate hostname or contents of ''/etc/rancher/node/password'' may not match server node-passwd entry, try enabling a unique node name with the --with-node-id flag"'
      - 'Mar 04 10:15:02 cp-1 rke2[912]: time="2025-03-04T10:15:02Z" level=error msg="unable to verify hash for node ''node-b'': hash does not match"'
    ignores:
      - 'Mar 04 10:15:02 cp-1 k3s[912]: time="2025-03-04T10:15:02Z" level=error msg="unable to verify password for node node-b: context deadline exceeded"'
  - id: node-password-forbidden
    from: [any]
    keys: ['serving-kubelet.crt: 403', 'client-kubelet.crt: 403', '/node.crt: 403']
    settles: true
    says: The server refuses to give the node its certificate.
    symptom: not-registered
    matches: ['level=error msg="https://10.0.4.10:6443/v1-k3s/serving-kubelet.crt: 403 Forbidden"']
    ignores: ['level=info msg="https://127.0.0.1:6444/v1-k3s/serving-kubelet.crt: 503 Service Unavailable"']
examples:
  - expect: confirmed
    input: |
      We flashed the card of edge-2 again.
      Mar 04 10:15:02 cp-1 k3s[912]: time="2025-03-04T10:15:02Z" level=error msg="unable to verify password for node edge-2: hash does not match"
  - expect: absent
    input: |
      Mar 04 10:15:02 edge-2 k3s[912]: time="2025-03-04T10:15:02Z" level=error msg="failed to get CA certs: Get \"https://10.0.4.10:6443/cacerts\": dial tcp 10.0.4.10:6443: connect: no route to host"
interviews:
  # An agent was reinstalled under its old host name.
  - symptom: The node does not join the cluster.
    answers: {symptom: not-registered, error: other, scope: one, changed: reinstall, distribution: k3s, join-output: password}
