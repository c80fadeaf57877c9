format: 1
id: join-leftover-state
layer: join
title: Files, ports or a Node from an earlier attempt are in the way
explanation: >-
  kubeadm does not overwrite a machine that it has already set up, even in part, nor take the name of a Ready node. If an
  earlier attempt failed, this error hides that one's, which will come back after the clean-up. A port alone may be held by
  MicroK8s, k3s or another kubelet.
messages:
  - '[ERROR FileAvailable--etc-kubernetes-kubelet.conf]: /etc/kubernetes/kubelet.conf already exists'
  - '[ERROR Port-10250]: Port 10250 is in use'
  - 'a Node with name "node-b" and status "Ready" already exists in the cluster. You must delete the existing Node or change the name of this new joining Node'
fixes:
  - kind: cure
    title: Reset the worker
    platforms: [kubeadm, kubespray]
    if: join.stops=leftover
    unless: {any: [join-name-taken, join-leftover-control-plane, node.role=control-plane]}
    text: If this machine is not a working node already, reset it and join again. The command stops on a control plane, or if kubectl there finds the node Ready, and kubeadm asks first.
    run_on: node
    command: |-
      if [ -e /var/lib/etcd/member ] || [ -e /etc/kubernetes/manifests/kube-apiserver.yaml ]; then echo 'This is a control plane.' >&2; exit 1; fi
      name=$(openssl x509 -in /var/lib/kubelet/pki/kubelet-client-current.pem -noout -subject 2>/dev/null | sed 's/.*system:node://')
      ready=$(kubectl --kubeconfig /etc/kubernetes/kubelet.conf --request-timeout=10s get node "$name" -o jsonpath='{.status.conditions[?(@.type=="Ready")].status}' 2>/dev/null) || ready=
      if [ "$ready" = True ]; then echo "This is the Ready node $name. Drain and delete it first." >&2; exit 1; fi
      cp -a /etc/kubernetes {{backup}}/
      [ ! -d /var/lib/kubelet/pki ] || cp -a /var/lib/kubelet/pki {{backup}}/kubelet-pki
      kubeadm reset
    undo: {text: "A reset cannot be undone: join the node again. Its old configuration and keys are in {{backup}}."}
    risk: Every pod on the machine is removed, with its `emptyDir` data. Drain a node that is in use first.
  - kind: cure
    title: Use a free node name
    platforms: [kubeadm, kubespray]
    if: join-name-taken
    text: >-
      Another machine is probably using the name, as cloned ones do. Change this one's host name, or join with `--node-name`.
      Delete the old Node only if its machine is gone.
    risk: Deleting a live Node removes its pods.
  - kind: cure
    title: Clear the earlier attempt
    platforms: [any]
    text: >-
      See what holds the port with `ss -ltnp`, and stop any other Kubernetes on the machine. If a failed attempt left the files,
      run `kubeadm reset` and try again. Do not hide these errors with `--ignore-preflight-errors`.
    risk: On a control plane, a reset deletes the CA keys and etcd's data. On the only one, that is the whole cluster.
verify:
  run_on: node
  command: |-
    test ! -e /etc/kubernetes/kubelet.conf
    test ! -e /etc/kubernetes/pki/ca.crt
    test ! -e /etc/kubernetes/manifests/kube-apiserver.yaml
    test ! -e /var/lib/etcd/member
    held=$(ss -Hltn '( sport = :10250 or sport = :10257 or sport = :10259 or sport = :2379 )')
    test -z "$held"
  expect: Before the new attempt, it succeeds and prints nothing.
verify_instead:
  - {if: join-name-taken, run_on: node, command: test -s /etc/kubernetes/kubelet.conf, expect: "After a new attempt, the kubelet has its credentials."}
references:
  - https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-reset/
  - https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/preflight/checks.go
common: 3
reported: 5
wording: >-
  10250 10257 10259 2379 2380 6443 ansible checks crt delete diravailable empty errors etcd existing fatal fileavailable ignore
  joining k3s manifests microk8s minikube name occupied pki port preflight ready rerun retry second status twice yaml
errors: {not-registered: 0.7, kubelet-down: 0.2}
mentions: [重新加入, 重装, rejoin, re-join, already exists, in use, kubeadm reset, reinstall, re-install, previous install, leftover,
  bootstrap-kubelet.conf,
  重新加入, previously joined]
ruled_out:
  - if: join.stops=elsewhere
# Beside a more telling error, these lines are only the second attempt's.
confirmed:
  - if: [join.stops=leftover, error=not-registered]
likely:
  - {if: join-kubelet-port-taken}
  - if: [join-port-in-use, error=not-registered]
hints:
  - {if: join-kubelet-has-no-kubeconfig, times: 10}
  - {if: changed=reinstall, times: 4}
  - {if: distro=k3s|rke2|rke1|k0s|talos|eks|gke|aks|openshift|kops, unless: {any: [join.stops=leftover, join-port-in-use, join-kubelet-port-taken]}, times: 0.05}
signals:
  - id: join-kubelet-has-no-kubeconfig
    from: [kubelet]
    keys: [unable to load bootstrap kubeconfig]
    pattern: 'no such file'
    says: The kubelet has neither a usable kubeconfig nor one to bootstrap from.
    symptom: kubelet-down
    matches: ['failed to run Kubelet: unable to load bootstrap kubeconfig: stat /etc/kubernetes/bootstrap-kubelet.conf: no such file or directory']
    ignores: ['Using bootstrap kubeconfig to generate TLS client cert, key and kubeconfig file']
  - id: join-leftover-files
    from: [any]
    keys:
      - ERROR FileAvailable-
      - ERROR DirAvailable-
      - kubelet.conf already exists
      - /etc/kubernetes/pki/ca.crt already exists
      - /etc/kubernetes/manifests is not empty
      - /var/lib/kubelet is not empty
      - /var/lib/etcd is not empty
    unless: 'WARNING'
    sets: [join.stops=leftover]
    symptom: not-registered
    matches:
      - '[ERROR FileAvailable--etc-kubernetes-kubelet.conf]: /etc/kubernetes/kubelet.conf already exists'
      - '/var/lib/kubelet is not empty'
    ignores:
      - '[WARNING DirAvailable--etc-kubernetes-manifests]: /etc/kubernetes/manifests is not empty'
  - id: join-port-in-use
    from: [any]
    keys: [ERROR Port-, Port 1025, Port 6443 is in use, Port 2379 is in use, Port 2380 is in use]
    pattern: 'ERROR Port-|Port \d+ is in use'
    unless: 'WARNING'
    says: A port that kubeadm needs is in use.
    symptom: not-registered
    matches: ['[ERROR Port-10250]: Port 10250 is in use', 'Port 10259 is in use']
    ignores: ['[WARNING Port-10250]: Port 10250 is in use']
  - id: join-leftover-control-plane
    from: [any]
    keys: [ERROR FileAvailable--etc-kubernetes-manifests-, ERROR DirAvailable--var-lib-etcd, ERROR Port-6443]
    says: The machine holds parts of a control plane.
    matches: ['[ERROR DirAvailable--var-lib-etcd]: /var/lib/etcd is not empty']
    ignores: ['[ERROR Port-10250]: Port 10250 is in use']
  - id: join-name-taken
    from: [any]
    keys: ['and status "Ready" already exists', You must delete the existing Node]
    says: A Ready node already has this name.
    sets: [join.stops=leftover]
    symptom: not-registered
    matches:
      - 'error execution phase kubelet-start: a Node with name "node-b" and status "Ready" already exists in the cluster. You must delete the existing Node or change the name of this new joining Node'
    ignores:
      - 'I0304 10:15:02.118204     812 kubelet_node_status.go:112] "Node was previously registered" node="node-b"'
  - id: join-kubelet-port-taken
    from: [kubelet]
    keys: ['10250: bind: address already', '10248: bind: address already', '10255: bind: address already']
    unless: 'create listener'
    says: Another program, often a second kubelet, holds the kubelet's port.
    symptom: kubelet-down
    matches:
      - 'E0304 10:15:02.118204 812 server.go:166] "Failed to listen and serve" err="listen tcp 0.0.0.0:10250: bind: address already in use"'
    ignores:
      - 'listen tcp :8080: bind: address already in use'
      - 'panic: failed to create listener: failed to listen on 0.0.0.0:10250: listen tcp 0.0.0.0:10250: bind: address already in use'
examples:
  - expect: confirmed
    input: |
      This machine was in our old cluster.
      error execution phase preflight: [preflight] Some fatal errors occurred:
      [ERROR FileAvailable--etc-kubernetes-kubelet.conf]: /etc/kubernetes/kubelet.conf already exists
      [ERROR Port-10250]: Port 10250 is in use
  - expect: absent
    input: |
      [WARNING Port-10250]: Port 10250 is in use
      error execution phase preflight: couldn't validate the identity of the API Server: Get "https://10.0.4.10:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": dial tcp 10.0.4.10:6443: i/o timeout
interviews:
  # The control plane was rebuilt, and the worker was never reset.
  - symptom: The node does not join the cluster.
    answers: {symptom: not-registered, error: other, scope: all, changed: reinstall, distribution: kubeadm, join-output: leftover}
