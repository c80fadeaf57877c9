format: 1
id: local-api-proxy-down
layer: endpoint
title: The node's own balancer for the API server is down
explanation: >-
  Kubespray, RKE1, Talos and k0s can send a node's API traffic to a balancer on its loopback address: nginx or
  HAProxy, KubePrism, or Envoy. When that does not run, the kubelet and the CNI are refused at `localhost`
  although the API server is fine. If it is a static pod, a fault of the runtime, its image or its sandbox
  is enough to cut the node off. sealos does the same with lvscare, at a virtual address.
messages:
  - '"Unable to register node with API server" err="Post \"https://localhost:6443/api/v1/nodes\": dial tcp 127.0.0.1:6443: connect: connection refused"'
  - 'Get "https://localhost:7445/api/v1/namespaces/kube-system": dial tcp 127.0.0.1:7445: connect: connection refused'
fixes:
  - kind: cure
    title: Restart RKE's nginx-proxy
    platforms: [rke1]
    text: Restart the container. If it stops again, read `docker logs nginx-proxy`.
    run_on: node
    command: docker restart nginx-proxy
    risk: This node's open API connections are dropped.
  - kind: cure
    title: Repair Kubespray's proxy pod
    platforms: [kubespray]
    text: >-
      Correct what `journalctl -u kubelet | grep -E 'nginx-proxy|haproxy'` reports. If `nginx-proxy.yml` (or
      `haproxy.yml`) in `/etc/kubernetes/manifests` is gone, or `/etc/nginx/nginx.conf` was replaced, run
      `facts.yml`, and then `cluster.yml` with `--limit` for this node.
    risk: The playbook can restart the node's kubelet and runtime.
  - kind: cure
    title: Turn KubePrism on
    platforms: [talos]
    text: >-
      Enable `machine.features.kubePrism` (or add a `KubePrismConfig` document) on every node, with the port that
      the client dials. `talosctl get kubeprismstatuses` shows its state.
    risk: The kubelet restarts to use it.
  - kind: cure
    title: Repair k0s's balancer pod
    platforms: [k0s]
    text: >-
      Check that `spec.network.nodeLocalLoadBalancing` is enabled, and correct what
      `journalctl -u k0sworker | grep nllb` reports. Workers must restart after that setting changes.
    risk: Restart one worker at a time.
  - kind: cure
    title: Start the node's balancer
    platforms: [any]
    text: >-
      Read why the balancer does not start, in the kubelet's journal or its own log, and correct that. If the node
      should have none, give the client the API server's real address.
    risk: A node that dials one control plane directly goes down with it.
verify:
  run_on: node
  command: curl -ksS -m 5 --noproxy '*' -o /dev/null "https://{{target}}/livez"
  expect: It prints no error.
verify_instead:
  - if: distro=talos
    run_on: kubectl
    command: kubectl wait --for=condition=Ready node/{{node}} --timeout=90s
    expect: The node is Ready.
references:
  - https://github.com/kubernetes-sigs/kubespray/blob/master/docs/operations/ha-mode.md
  - https://github.com/k0sproject/k0s/blob/main/docs/nllb.md
  - https://github.com/siderolabs/talos/blob/main/internal/app/machined/pkg/controllers/k8s/kubeprism.go
common: 1.5
reported: 3
wording: >-
  103 6444 7443 7445 ansible apiserver container envoy eof exited fine haproxy ipvs k0s kubespray lease listening loadbalancer
  loopback manifest masters nllb notready pause rancher reboot refused rke scale sealos static talos upgrade upstream worker
errors: {refused: 1.5, reset: 0.2, not-registered: 0.2, not-ready: 0.1}
mentions: [nginx-proxy, kubeprism, 'localhost:6443', '127.0.0.1:6443', local load balancer, localhost load balancer, lvscare]
ruled_out:
  - if: local-proxy=sound|none
  - if: target=cluster-ip
    unless: {any: [local-proxy=down, local-proxy-pod-fails]}
  - if: api.listening=no
    unless: {any: [local-proxy=down, local-proxy-pod-fails]}
confirmed:
  - if: local-proxy=down
  - if: [local-proxy-pod-fails, target=loopback, error=refused]
likely:
  - if: local-proxy-pod-fails
    unless: target=cluster-ip
  - if: local-proxy-port-refused
    unless: {any: [override=placeholder|not-the-api, distro=kubeadm|k3s|rke2|eks|gke|aks]}
    times: 40
  - if: [distro=kubespray|rke1, {any: [local-proxy-worker-dials-itself, local-proxy-only-loopback-fails, [target=loopback, node.role=worker], [target=loopback, kubelet.server=wrong]]}]
    times: 20
  - if: [distro=kubespray, local-proxy-dials-localhost]
    times: 20
  - if: [local-proxy-named, {any: [local-proxy-worker-dials-itself, local-proxy-dials-localhost]}]
    times: 20
  - {if: local-proxy-vip-fails, times: 60}
hints:
  - {if: [distro=kubespray|rke1, error=not-ready, changed=reboot], times: 15}
  - if: target=loopback
    times: 5
  - if: {any: [local-proxy-worker-dials-itself, local-proxy-only-loopback-fails, [target=loopback, node.role=worker]]}
    times: 6
  - if: local-proxy-dials-localhost
    times: 3
  - if: [target=loopback, distro=kubespray|rke1|talos|k0s]
    times: 3
  - if: [client=kubelet, error=refused, scope=one|new]
    times: 4
  - if: target=address|name
    unless: local-proxy-vip-fails
    times: 0.2
  - if: node.role=control-plane
    unless: local-proxy-port-refused
    times: 0.1
  - if: distro=eks|gke|aks|k3s|microk8s|kops|openshift
    times: 0.1
node_facts:
  local-proxy:
    - down: The node's own balancer for the API server does not answer.
    - none: The node has no balancer of its own for the API server.
    - sound: No balancer on the node stands in the kubelet's way.
healthy: [local-proxy=sound]
signals:
  - id: local-proxy-port-refused
    from: [any]
    keys:
      - '127.0.0.1:7445: connect: connection refused'
      - '[::1]:7445: connect: connection refused'
      - '127.0.0.1:7443: connect: connection refused'
      - '[::1]:7443: connect: connection refused'
    pattern: '/apis?\b|/version'
    says: Nothing listens on the port of KubePrism (7445) or of k0s's balancer (7443).
    symptom: refused
    matches:
      - 'E0304 10:15:02.118204     812 kubelet_node_status.go:96] "Unable to register node with API server" err="Post \"https://127.0.0.1:7445/api/v1/nodes\": dial tcp 127.0.0.1:7445: connect: connection refused" node="node-b"'
    ignores:
      - 'Get "https://localhost:7443/healthz": dial tcp 127.0.0.1:7443: connect: connection refused'
  - id: local-proxy-pod-fails
    from: [kubelet, runtime]
    keys: [nginx-proxy-, kube-system/haproxy-, kube-system/nllb-]
    pattern: '(CreatePodSandbox|StartContainer).*(nginx-proxy|haproxy|nllb)-[^ "]*_kube-system|(CreatePodSandbox|StartContainer).*kube-system/(nginx-proxy|haproxy|nllb)-|(nginx-proxy|haproxy|nllb)-[^ "]*_kube-system.*failed to "?(CreatePodSandbox|StartContainer)'
    unless: 'haproxy-(kubernetes-)?ingress|plugin type=|networkPlugin cni|setup network'
    says: The pod of the node's own balancer for the API server does not start.
    symptom: broken
    matches:
      - 'E0304 10:15:02.118204     812 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"nginx-proxy\" with CrashLoopBackOff: \"back-off 5m0s restarting failed container=nginx-proxy pod=nginx-proxy-node-b_kube-system(5d1c0e7a)\"" pod="kube-system/nginx-proxy-node-b"'
    ignores:
      - 'E0304 10:15:02.118204     812 kubelet.go:1929] "Failed creating a mirror pod for" err="pods \"nginx-proxy-node-b\" already exists" pod="kube-system/nginx-proxy-node-b"'
      - 'E0304 10:15:02.118204     812 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"controller\" with CrashLoopBackOff" pod="kube-system/haproxy-ingress-x7k2p"'
  # Kubespray writes `localhost` for workers, and 127.0.0.1 for control planes.
  - id: local-proxy-dials-localhost
    from: [kubelet]
    keys: ['//localhost:6443/api']
    pattern: 'dial tcp (127\.0\.0\.1|\[::1\]):6443'
    unless: 'kubeadm-config|timeout$'
    client: kubelet
    says: The kubelet fails at `localhost:6443`, where Kubespray's workers have a balancer.
    matches:
      - 'E0304 10:15:02.118204     812 kubelet_node_status.go:96] "Unable to register node with API server" err="Post \"https://localhost:6443/api/v1/nodes\": dial tcp 127.0.0.1:6443: connect: connection refused" node="node-b"'
    ignores:
      - 'E0304 10:15:02.118204     812 kubelet_node_status.go:96] "Unable to register node with API server" err="Post \"https://127.0.0.1:6443/api/v1/nodes\": dial tcp 127.0.0.1:6443: connect: connection refused" node="cp-a"'
  - id: local-proxy-worker-dials-itself
    from: [kubelet]
    keys: ['tcp 127.0.0.1:6443', 'tcp [::1]:6443']
    pattern: '(node[ =]"|/nodes/|/leases/|/csinodes/)[\w.-]*worker'
    client: kubelet
    says: A node that is named as a worker looks for the API server on itself.
    matches:
      - 'E0304 10:15:02.118204     812 kubelet_node_status.go:96] "Unable to register node with API server" err="Post \"https://127.0.0.1:6443/api/v1/nodes\": dial tcp 127.0.0.1:6443: connect: connection refused" node="worker-2"'
    ignores:
      - 'E0304 10:15:02.118204     812 kubelet_node_status.go:96] "Unable to register node with API server" err="Post \"https://127.0.0.1:6443/api/v1/nodes\": dial tcp 127.0.0.1:6443: connect: connection refused" node="cp-a"'
  - id: local-proxy-only-loopback-fails
    from: [any]
    keys: [kubelet-server=]
    pattern: 'kubelet-server=https://(localhost|127\.0\.0\.1|\[::1\])\S* 000 endpoint=[1-5]\d\d'
    says: The kubelet's loopback address gives no answer, and the API server's own does.
    matches: ['kubelet-server=https://localhost:6443/livez 000 endpoint=200']
    ignores: ['kubelet-server=https://localhost:6443/livez 000 endpoint=000']
  - id: local-proxy-named
    keys: [nginx, haproxy, kubeprism, nllb, local]
    in: words
    pattern: '(nginx|haproxy)[- ](proxy|pod|container|static)|kubeprism|\bnllb\b|local (api )?(proxy|load.?balanc)'
    unless: ingress
    says: The report mentions a balancer on the node.
    matches: ['The nginx-proxy container is not running on that worker.']
    ignores: ['The ingress nginx pod is pending.']
  - id: local-proxy-vip-fails
    from: [any]
    keys: ['10.103.97.2:6443']
    pattern: 'no destination|dial tcp'
    says: The default address of sealos's balancer on the node, lvscare, leads to no API server.
    symptom: broken
    matches:
      - 'Mar 04 10:15:02 node-b kernel: IPVS: rr: TCP 10.103.97.2:6443 - no destination available'
      - 'E0304 10:15:02.118204     912 kubelet_node_status.go:92] Unable to register node "node-b" with API server: Post "https://apiserver.cluster.local:6443/api/v1/nodes": dial tcp 10.103.97.2:6443: connect: connection refused'
    ignores:
      - 'TCP  10.103.97.2:6443 rr'
examples:
  - expect: confirmed
    input: |
      root@w4:~# journalctl -u kubelet -o cat
      E0304 10:15:02.118204     812 kubelet_node_status.go:96] "Unable to register node with API server" err="Post \"https://localhost:6443/api/v1/nodes\": dial tcp 127.0.0.1:6443: connect: connection refused" node="w4"
      E0304 10:15:03.118204     812 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"nginx-proxy\" with CrashLoopBackOff: \"back-off 5m0s restarting failed container=nginx-proxy pod=nginx-proxy-w4_kube-system(5d1c0e7a)\"" pod="kube-system/nginx-proxy-w4"
  - expect: likely
    input: |
      One node of our Kubespray cluster is NotReady.

      "Unable to register node with API server" err="Post \"https://localhost:6443/api/v1/nodes\": dial tcp 127.0.0.1:6443: connect: connection refused" node="w4"
  - expect: absent
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-n3y7e
      Failed to create SubnetManager: error retrieving pod spec for 'kube-flannel/kube-flannel-ds-n3y7e': Get "https://10.96.0.1:443/api/v1/namespaces/kube-flannel/pods/kube-flannel-ds-n3y7e": dial tcp 10.96.0.1:443: connect: connection refused
interviews:
  # A Kubespray worker lost the nginx image, so its proxy pod did not come back after a reboot.
  - symptom: The node is NotReady.
    answers: {symptom: not-ready, error: refused, caller: kubelet, rejected: kubelet, scope: one, changed: reboot, distribution: kubeadm, kubelet-server: local-proxy}
