format: 1
id: coredns-not-running
layer: dns
title: The DNS Service has no ready pod
explanation: >-
  Pods send every lookup to the DNS Service, so with no ready pod behind it no name resolves, while addresses
  still work. CoreDNS is not installed, is scaled to zero, fits on no node, cannot pull its image, runs out of
  memory or may not open port 53. If the nodes are NotReady or CoreDNS waits for the API server, it is only a victim.
messages:
  - 'Listen: listen tcp :53: bind: permission denied'
  - 'Failed to pull image "registry.example.com/coredns/coredns:v1.11.1": rpc error: code = NotFound desc = not found'
  - 'exec /coredns: operation not permitted'
fixes:
  - kind: cure
    title: Scale CoreDNS up
    platforms: [kubeadm, k3s, eks, microk8s, talos]
    if: coredns-scaled-to-zero
    text: Start two pods. The command stops unless the Deployment is at zero.
    run_on: kubectl
    command: kubectl -n kube-system scale deployment/coredns --current-replicas=0 --replicas=2
    undo:
      text: Scale it to zero again only if another DNS server serves the cluster.
    risk: Whatever scaled it down may do so again.
    tried: true
  - kind: cure
    title: Let CoreDNS open port 53
    platforms: [any]
    if: coredns-not-permitted
    text: >-
      From 1.11 CoreDNS does not run as root. Give its container the capability `NET_BIND_SERVICE`. If it has that,
      upgrade the container runtime, or set the pod's sysctl `net.ipv4.ip_unprivileged_port_start` to 53.
    risk: All of CoreDNS's pods restart. Kernels before 4.11 lack that sysctl.
  - kind: cure
    title: Remove what stops its pods
    platforms: [any]
    text: >-
      `kubectl -n kube-system describe pods -l k8s-app=kube-dns` gives the reason. Correct the image's name or
      registry, add a node that it tolerates, or raise its memory limit. If there is no Deployment, install your
      platform's DNS add-on.
    risk: Installing the add-on again may replace the Corefile, so save that first.
  - kind: cure
    title: Enable the DNS add-on
    platforms: [microk8s]
    text: If `microk8s status` lists `dns` as disabled, run `microk8s enable dns`, and recreate the pods that need it.
    risk: The kubelets may restart.
verify:
  run_on: kubectl
  command: kubectl -n kube-system wait pod -l k8s-app=kube-dns --for=condition=Ready --timeout=90s
  expect: Every pod of CoreDNS is ready.
verify_instead:
  - {if: distro=openshift, run_on: kubectl, command: "kubectl -n openshift-dns rollout status daemonset/dns-default --timeout=90s", expect: The rollout finishes.}
references:
  - https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/
  - https://github.com/kubernetes/minikube/issues/18999
common: 2
reported: 2
wording: >-
  addon bind degraded denied deployment enable imagepullbackoff insufficient kubedns listen nslookup oomkilled permission reached
  refused replicas resolution resolve scaled taint temporary unschedulable zero
errors: {dns-fails: 1, broken: 0.1}
mentions: [fargate, installing coredns, install coredns, coredns pending, coredns is pending, coredns pods are pending, coredns stuck, coredns is stuck, no endpoints,
  coredns image, fargate]
ruled_out:
  - if: coredns.state=clean
confirmed:
  - if: coredns.state=stopped
  - if: coredns-not-permitted
likely:
  - if: [{any: [coredns-image-unpullable, coredns-out-of-memory]}, error=dns-fails|broken]
    unless: {any: [coredns.pod=ready, proxy.pod=not-started, network-images-unpullable]}
  - if: coredns-row-unpullable
    unless:
      any:
        - coredns.pod=ready
        - proxy.pod=not-started|crashing
        - network-images-unpullable
        - passed=nothing|connect|tls|token
        - error=dns|proxy|unreachable|timeout|refused|no-route|not-ready|not-registered|sandbox-stuck|kubelet-down
    times: 3
  - if: [coredns-no-endpoints, error=dns-fails]
    unless: {any: [waits-for-api, coredns.pod=crashing|unready|ready, coredns.state=waiting]}
hints:
  - if: coredns.pod=crashing
    times: 8
  - if: {any: [coredns.pod=unready, coredns-no-endpoints, dns.names=none]}
    times: 3
  - {if: [coredns.pod=crashing, error=broken], times: 2}
  - {if: {any: [coredns-port-refused, [coredns.pod=crashing, coredns-exec-denied]]}, times: 5}
  - if: coredns.pod=ready
    times: 0.05
  - if: {any: [waits-for-api, coredns.state=waiting]}
    times: 0.1
signals:
  # Any fault of the CNI leaves the Service empty too, so this is no symptom.
  - id: coredns-no-endpoints
    from: [any]
    keys: ['dns:dns has no endpoints', 'dns:dns-tcp has no endpoints', 'coredns:udp-53 has no endpoints']
    says: kube-proxy has no pod to send DNS queries to.
    matches:
      - '-A KUBE-SERVICES -d 10.96.0.10/32 -p udp -m comment --comment "kube-system/kube-dns:dns has no endpoints" -m udp --dport 53 -j REJECT --reject-with icmp-port-unreachable'
    ignores:
      - '-A KUBE-SERVICES -d 10.96.0.10/32 -p udp -m comment --comment "kube-system/kube-dns:dns cluster IP" -m udp --dport 53 -j KUBE-SVC-TCOU7JCQXEZGVUNU'
  - id: coredns-endpoints-empty
    from: [any]
    keys: [kube-dns <none>]
    pattern: '^(kube-system )?(endpoints/)?kube-dns <none> \d+[smhdy]\w*$'
    sets: [coredns-no-endpoints]
    matches:
      - 'kube-dns   <none>   3h'
    ignores:
      - 'kube-dns   10.244.0.3:53,10.244.0.4:53   3h'
  - id: coredns-said-no-endpoints
    keys: [endpoint]
    in: words
    pattern: '(kube-dns|coredns) (service |svc )?(has no endpoints?|endpoints? (is|are) empty)'
    sets: [coredns-no-endpoints]
    symptom: dns-fails
    matches: ['The kube-dns service has no endpoints.']
    ignores: ['The kube-dns service has two endpoints.']
  - id: coredns-port-refused
    from: [any]
    keys: ['.10:53: read: connection refused']
    pattern: '>(10\.(96|43|100)|172\.20)\.0\.10:53'
    says: The DNS Service refuses queries, as it does with no ready pod.
    matches: ['lookup db on 10.96.0.10:53: read udp 10.244.1.5:41822->10.96.0.10:53: read: connection refused']
    ignores: ['lookup db on 10.0.4.10:53: read udp 10.0.4.12:41822->10.0.4.10:53: read: connection refused']
  - id: coredns-exec-denied
    from: [any]
    keys: [exec user process caused]
    pattern: operation not permitted
    says: The runtime may not start a container's program.
    matches: ['standard_init_linux.go:178: exec user process caused "operation not permitted"']
    ignores: ['standard_init_linux.go:178: exec user process caused "exec format error"']
  - id: coredns-scaled-to-zero
    from: [any]
    keys: [coredns 0/0]
    pattern: '(^|[ /-])coredns 0/0 0 0 '
    says: CoreDNS is scaled to zero.
    matches:
      - 'deployment.apps/coredns   0/0   0   0   41d'
    ignores:
      - 'deployment.apps/coredns   2/2   2   2   41d'
  - id: coredns-has-no-replicas
    from: [any]
    keys: [coredns 0/0]
    pattern: '(^|[ /-])coredns 0/0 0 0 '
    sets: [coredns.state=stopped]
    symptom: dns-fails
    matches:
      - 'kube-system   coredns   0/0   0   0   41d'
    ignores:
      - 'kube-system   coredns   0/2   2   0   41d'
  - id: coredns-image-unpullable
    from: [any]
    keys: [Failed to pull image, Back-off pulling image, ErrImagePull, ImagePullBackOff]
    pattern: 'image:? \W*\S*coredns'
    unless: 'ERROR ImagePull|WARNING ImagePull|sandbox image|autoscaler|no match for platform|no matching manifest|no space left'
    says: CoreDNS's image cannot be pulled.
    symptom: dns-fails
    settles: true
    matches:
      - 'Warning  Failed  30s  kubelet  Failed to pull image "registry.example.com/coredns/coredns:v1.11.1": rpc error: code = NotFound desc = not found'
    ignores:
      - '[ERROR ImagePull]: failed to pull image registry.k8s.io/coredns/coredns:v1.11.1: output: not found'
  - id: coredns-row-unpullable
    from: [any]
    keys: [ErrImagePull, ImagePullBackOff, InvalidImageName]
    pattern: 'coredns-\S+ 0/1 (ErrImagePull|ImagePullBackOff|InvalidImageName)'
    unless: autoscaler
    says: A pod of CoreDNS cannot pull its image.
    matches:
      - 'kube-system   coredns-7c65d6cfc9-8hx4t   0/1   ImagePullBackOff   0   12m'
    ignores:
      - 'shop   web-7c65d6cfc9-8hx4t   0/1   ImagePullBackOff   0   12m'
  - id: network-images-unpullable
    from: [any]
    keys: [ErrImagePull, ImagePullBackOff]
    pattern: '(calico-node|canal|cilium|flannel|weave-net|aws-node|antrea|kube-router|kube-proxy)-\S+ \d/\d \S*Image'
    says: A pod of the CNI or of kube-proxy cannot pull its image.
    matches:
      - 'kube-system   calico-node-x7k2p   0/1   Init:ImagePullBackOff   0   12m'
    ignores:
      - 'shop   web-7c65d6cfc9-8hx4t   0/1   ImagePullBackOff   0   12m'
  - id: coredns-out-of-memory
    from: [any]
    keys: [OOMKilled, Killed process]
    pattern: 'coredns-\S+ 0/1 OOMKilled|Killed process \d+ \(coredns\)'
    says: CoreDNS is killed for lack of memory.
    matches:
      - 'kube-system   coredns-7c65d6cfc9-8hx4t   0/1   OOMKilled   4   12m'
    ignores:
      - 'shop   web-7c65d6cfc9-8hx4t   0/1   OOMKilled   4   12m'
  - id: coredns-not-permitted
    from: [any]
    keys: [':53: bind: permission denied', 'exec /coredns: operation not permitted']
    pattern: 'Listen: listen (tcp|udp) |exec /coredns'
    says: CoreDNS lacks the right to open port 53.
    symptom: dns-fails
    matches:
      - 'Listen: listen tcp :53: bind: permission denied'
      - 'exec /coredns: operation not permitted'
    ignores:
      - 'proxy: listen udp 0.0.0.0:53: bind: permission denied'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs coredns-7c65d6cfc9-8hx4t
      Listen: listen tcp :53: bind: permission denied
  - expect: likely
    input: |
      $ kubectl -n kube-system get pods
      NAME                       READY   STATUS             RESTARTS   AGE
      calico-node-x7k2p          1/1     Running            0          14m
      coredns-7c65d6cfc9-8hx4t   0/1     ImagePullBackOff   0          15m
      kube-proxy-4nq7v           1/1     Running            0          15m
  - expect: absent
    input: |
      coredns-7c65d6cfc9-8hx4t   0/1   Pending   0   15m
      Ready   False   KubeletNotReady   container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized
interviews:
  # A script that saves costs scaled every Deployment to zero.
  - symptom: DNS does not work in pods.
    answers: {symptom: dns-fails, error: other, scope: all, changed: upgrade, distribution: kubeadm, coredns: stopped}
