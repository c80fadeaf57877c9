# The kubelet, the node's settings, and CNIs that are not ready.
format: 1
signals:
  - keys: [cni plugin not initialized, cni config uninitialized, NetworkPluginNotReady, no networks found in, No CNI configuration file, no network config found in, network is not ready, Kubelet stopped posting node status]
    symptom: not-ready
  - keys: ['" not found']
    in: context
    pattern: 'nodes? "[^"]*" not found'
    symptom: not-registered
  - keys: [Failed to request cluster info, Failed to request cluster-info, The kubelet is not running, Error getting node, Unable to register node, couldn't validate the identity of the API Server, failed to join the kubernetes cluster, error uploading crisocket, Node not registered with cluster]
    symptom: not-registered
  - {keys: ['node "" not found'], sets: [node.name=suspect]}
  - {keys: [Successfully registered node, as it just became ready, 'status is now: NodeReady'], success: kubelet}
  - keys: [is not allowed to modify node, cannot modify node, can only access node lease with the sa, can only access CSINode with the same name, can only create pods with spec.nodeName set to itself, can only read its own Node object]
    unless: 'no relationship found'
    sets: [node.name=differs]
    symptom: not-registered
  - {keys: [identity is not mapped, ARN is not mapped], sets: [aws-auth.role=absent, distro=eks], symptom: unauthorized}
  - {keys: ['system:bootstrappers'], in: context, sets: [aws-auth.node-groups]}
  - {keys: ['eks:kube-proxy-windows', EC2_WINDOWS], pattern: '^[-" ]*(groups"?: .*)?(eks:kube-proxy-windows|type"?: "?EC2_WINDOWS)|^arn:.*eks:kube-proxy-windows', sets: [aws-auth.windows-group=present]}
  - keys: [Failed to create pod sandbox, Failed create pod sandbox, failed to setup network for sandbox, failed to set up sandbox container, failed to destroy network for sandbox, FailedCreatePodSandBox, failed to set up pod]
    symptom: sandbox-stuck
  - keys: [/var/lib/calico/nodename, /run/flannel/subnet.env, 'dial tcp 127.0.0.1:6784', 'dial tcp 127.0.0.1:50051', /var/run/cilium/cilium.sock]
    pattern: 'no such file|connection refused'
    sets: [cni.pods=failing]
    symptom: sandbox-stuck
  - {keys: [failed to find plugin], pattern: 'plugin "(calico|cilium|weave|multus|flannel|antrea|istio|aws)', sets: [cni.pods=failing], symptom: sandbox-stuck}
  - keys: [Checking for IPAM connectivity, Retrying waiting for IPAM-D, Timed out waiting for IPAM daemon, failed to connect service, Unable to reach API Server, Failed to get peers, failed to synchronize cache, Waiting for K8s API to become available, Hit error connecting to datastore, Unable to contact k8s api-server, Failed to create SubnetManager, 'is waiting to start: PodInitializing', Failed to initialize Calico datastore, Unable to create client for generating CNI token]
    unless: 'connectivity \.* ?ok'
    symptom: not-ready
  - {keys: [Back-off restarting failed container, is not ready], in: context, pattern: '(calico|install-cni|cilium|flannel|weave|aws-node|antrea|canal|kube-router).*(is not ready)|Back-off.*(calico|install-cni|cilium|flannel|weave|aws-node|antrea|canal|kube-router)', unless: 'BIRD|felix', symptom: not-ready}
  - {keys: ['Still waiting on: "kubernetes"', waiting for Kubernetes API before starting, starting server with unsynced Kubernetes API], sets: [waits-for-api], symptom: broken}
  - {keys: [Connected to apiserver, Successful communication with the Cluster, Datastore connection verified, Node controller sync successful, Foregrounding IPAM daemon, Successfully copied CNI plugin binary, Added myself to peer list, 'Handling node with IPs'], success: cni-agent}
  - {keys: [Establishing connection to apiserver], pattern: '(?P<target>https://[^" ]+)|$', symptom: not-ready}
  - {keys: ['mismatched: ServiceIPRange', is not within the service CIDR, ClusterIPOutOfRange, is not within any configured Service CIDR], sets: [service-cidr.differs], symptom: broken}
  - {keys: [' CONNECT '], pattern: 'TCP_\w+/[45]\d\d \d+ CONNECT (?P<target>(\d+\.){3}(1:443|\d+:6443))', symptom: proxy}
  - {keys: [': Service Unavailable', ': Forbidden', ': Bad Gateway', ': Gateway Timeout'], in: context, pattern: '/api\S* (Service Unavailable|Forbidden|Bad Gateway|Gateway Timeout)', sets: [http-proxy.status-only]}
  - {keys: ['"kubeconfig":'], pattern: '"kubeconfig": ?"[^"]*(kubelet|kube-proxy|bootstrap)', sets: [cni.borrowed-kubeconfig]}
  - {keys: ['RTNETLINK answers: Network is unreachable']}
  - {keys: [overlaps with existing route], suggests: true, sets: [overlap.pod], symptom: not-ready}
  - {keys: ['terminated with exit status=51'], sets: [distro=aks], symptom: timeout}
  - {keys: ['terminated with exit status=52'], sets: [distro=aks], symptom: dns}
  - {keys: [ssl-passthrough], sets: [ingress.passthrough]}
  - {keys: [WARNING HTTPProxy], suggests: true, sets: [http-proxy=intercepts]}
  - {keys: ['DPT=6443 ', 'DPT=16443 '], pattern: 'BLOCK|REJECT|DROP|DENY', unless: 'IN=(cni|cali|flannel|lxc|cilium|weave|kube-bridge|antrea)', sets: [firewall.api-port=closed], symptom: broken}
  - {keys: ['DPT=6443 ', 'DPT=16443 '], pattern: '(BLOCK|REJECT|DROP|DENY).*IN=(cni|cali|flannel|lxc|cilium|weave|kube-bridge|antrea)', sets: [pod.forward-dropped], symptom: broken}
  - {keys: [host must be a URL or a host], sets: [override=not-the-api], symptom: not-ready}
  - {keys: [public_access_cidrs, publicAccessCidrs], pattern: '\d+/\d+', unless: '0\.0\.0\.0/0', suggests: true, sets: [firewall.api-port=closed, distro=eks]}
  - {keys: [net.ipv4.ip_forward, conf.all.forwarding], pattern: '(ip_forward|ipv4.conf.all.forwarding) ?= ?0', sets: [pod.forwarding=off]}
  - {keys: [net.ipv4.ip_forward], pattern: 'ip_forward ?= ?1', sets: [pod.forwarding=on]}
  - {keys: [bridge-nf-call-iptables], pattern: 'iptables ?= ?0|cannot stat|does not exist', unless: 'br_netfilter: ', sets: [pod.bridge-filter=off]}
  - {keys: [bridge-nf-call-iptables], pattern: 'iptables ?= ?1', sets: [pod.bridge-filter=on]}
  - {keys: ['clock synchronized: no', 'NTP synchronized: no'], sets: [clock=unsynchronised]}
  - {keys: ['clock synchronized: yes', 'NTP synchronized: yes'], sets: [clock=right]}
  - {keys: [System clock was stepped, System clock wrong by, Time has been changed, Time jumped backwards], sets: [clock=unsynchronised]}
  - {keys: [apiserver], in: context, pattern: '^(\d+\.){3}\d+ .*apiserver', sets: [dns.resolves=only-on-node]}
  - {keys: [kube-apiserver], in: context, pattern: 'CrashLoopBackOff.*kube-apiserver|kube-apiserver\.service: (failed|main process exited)', sets: [api.listening=no], symptom: broken}
