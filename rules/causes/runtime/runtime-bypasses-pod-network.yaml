format: 1
id: runtime-bypasses-pod-network
layer: runtime
title: Pods get their addresses from the runtime's own bridge, not from the CNI
explanation: >-
  Docker puts pods on `docker0` (172.17.0.0/16) unless it is told to use CNI. containerd, Podman (10.88.0.0/16) and CRI-O (10.85.0.0/16) may
  come with a bridge configuration, which serves pods that start before the CNI, or all pods if its file sorts first. Every node hands out
  the same addresses, and no other node has a route to them.
messages:
  - 'Pods get addresses from docker0 instead of the Flannel range.'
fixes:
  - kind: cure
    title: Hand pods to the CNI
    platforms: [any]
    text: >-
      Move the runtime's file, such as `10-containerd-net.conflist`, `*-crio-bridge.conf*` or `87-podman-bridge.conflist`, out of `/etc/cni/net.d`,
      and keep the CNI's. With Docker, give `--network-plugin=cni` to cri-dockerd, or to a kubelet before 1.24; where flanneld runs without CNI, give
      dockerd the `--bip` and `--mtu` of `/run/flannel/subnet.env`. Restart what you changed, then delete the pods that have such an address.
    risk: Those pods restart, and one without a controller is lost. No pod starts until the CNI has written its own file.
verify:
  run_on: kubectl
  command: |-
    addresses=$(kubectl get pods -A -o jsonpath='{range .items[*]}{.status.podIP} {.spec.hostNetwork}{"\n"}{end}')
    test "$(echo "$addresses" | grep -v true | grep -cE '^(172\.17|10\.8[58])\.0\.')" = 0
  expect: It succeeds, unless your own pod range covers these addresses.
references:
  - https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
common: 1.5
reported: 2
wording: >-
  100 172 across assigned bip calico cidr cni0 communicate conflist coredns default different expected flag flannel getting host
  ignored instead ips kubelet minikube network outside plugin pool range recreate respected route subnet unreachable weave wrong
errors: {pods-unreachable: 0.3, dns-fails: 0.1, broken: 0.1, timeout: 0.04, no-route: 0.04}
mentions: [docker0, '10.88.0.', '10.85.0.', crio-bridge, podman, containerd-net, same ip, duplicate ip]
ruled_out:
  - if: pod.addresses=cni
confirmed:
  - if: [pod.addresses=runtime, error=pods-unreachable|dns-fails|broken|timeout|no-route]
# A single node, such as minikube's, works well on that bridge.
likely:
  - if: [runtime-bridge-address-listed, cni=calico|canal|cilium|flannel|weave|antrea|kube-router, error=pods-unreachable|dns-fails|broken]
hints:
  - {if: runtime-bridge-address-listed, times: 15}
  - {if: client=kubelet|kube-proxy|cni-agent|cni-plugin, unless: pod.addresses=runtime, times: 0.04}
  - {if: distro=k3s|rke2|k0s|microk8s|talos|eks|gke|aks|openshift, times: 0.1}
cluster_facts:
  pod.addresses:
    - runtime: Pods have addresses of the runtime's bridge, outside the CNI's range.
    - cni: Pods have addresses of the CNI's range.
signals:
  - id: runtime-bridge-address-listed
    from: [any]
    keys: [' 10.88.0.', ' 10.85.0.', ' 172.17.0.']
    # A pod on the host's network may have a node address in Docker's range.
    pattern: '(\d/\d \w+ .*|^IP:) 10\.8[58]\.0\.\d|(coredns|kube-dns)-\S+ \d/\d .* 172\.17\.0\.\d'
    unless: 'calico-node|kube-(proxy|api|sch|con|fla|rou)|etcd|cilium|exporter'
    says: A pod has an address in the default range of a runtime's bridge.
    matches: ['kube-system coredns-5d78c9869d-x7k2p 1/1 Running 0 9m 10.88.0.3 cp-1']
    ignores:
      - 'kube-system kube-proxy-x7k2p 1/1 Running 0 9m 172.17.0.3 cp-1'
      - 'kube-system calico-node-x7k2p 1/1 Running 0 5d 10.88.0.11 node-b'
  - id: runtime-bridge-said-used
    keys: [docker, '172.17.', '10.88.', '10.85.']
    in: sentences
    pattern: '(pod|container|coredns)s?\b.{0,60}\b(get|got|ha[sv]|us[ei]|assign|tied|attach|receiv|tak)\w*[^,;]{0,40}(docker0|docker(''s)? (default )?(bridge|network|interface|subnet)|\b172\.17\.|\b10\.8[58]\.).{0,60}(instead of|rather than|not (from |in )?(the )?(flannel|calico|weave|cilium|cni|pod))|(pod|容器).{0,40}(是|使用|用的).{0,9}(docker0|172\.17\.|10\.88\.).{0,40}不是'
    unless: '(not|n.t) (get|use) docker'
    sets: [pod.addresses=runtime]
    symptom: broken
    matches: ['Pods get addresses from docker0 instead of the Flannel range.', 'pod 的 IP 是 docker0 网段的，而不是 flannel 的']
    ignores:
      - 'Pods get addresses from Flannel instead of docker0.'
      - 'Pods have addresses from Flannel, the docker0 bridge is down and not in use.'
      - 'The pods do not get docker0 addresses instead of flannel ones.'
questions:
  - id: pod-addresses
    text: Do pods have addresses in 172.17, 10.88 or 10.85, outside your pod range?
    why: Those are the ranges of the runtimes' own bridges.
    effort: 2
    if: {any: [error=pods-unreachable|dns-fails|broken, runtime-bridge-address-listed]}
    options:
      - {id: runtime, text: "Yes, `kubectl get pods -A -o wide` shows some that are not a node's", sets: [pod.addresses=runtime], usual: 0.01}
      - {id: cni, text: "No", sets: [pod.addresses=cni]}
    when_healthy: cni
examples:
  - expect: likely
    input: |
      We use Flannel. Pods cannot reach pods on other nodes.
      NAME                       READY   STATUS    RESTARTS   AGE   IP          NODE
      coredns-5d78c9869d-x7k2p   1/1     Running   0          9m    10.88.0.3   cp-1
  - expect: absent
    input: |
      kube-system coredns-5d78c9869d-x7k2p 1/1 Running 0 9m 172.17.0.3 minikube
interviews:
  # containerd's sample configuration sorts before Flannel's.
  - symptom: Pods cannot reach pods on other nodes.
    answers: {symptom: pods-unreachable, scope: all, changed: install, distribution: kubeadm, overlay-reach: nothing, pod-addresses: runtime}
