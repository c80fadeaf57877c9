# The kubelet, the node's settings, and CNIs that are not ready.
format: 1
signals:
  - id: node-network-not-ready
    from: [kubelet, runtime, control-plane]
    keys:
      - cni plugin not initialized
      - cni config uninitialized
      - NetworkPluginNotReady
      - no networks found in
      - no valid networks found in
      - No CNI configuration file
      - no network config found in
      - network is not ready
      - Kubelet stopped posting node status
      - 'Kubelet never posted node status'
      - 'Missing CNI default network'
    symptom: not-ready
    matches:
      - 'Mar 02 08:00:02 worker-1 kubelet[900]: E0302 08:00:02.418230     900 kubelet.go:2900] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"'
      - 'Mar 02 08:00:02 worker-1 kubelet[900]: I0302 08:00:02.418230     900 cni.go:239] "Unable to update cni config" err="no networks found in /etc/cni/net.d"'
      - 'Ready   Unknown   Sun, 02 Mar 2025 08:00:02 +0000   Sun, 02 Mar 2025 08:00:52 +0000   NodeStatusUnknown   Kubelet stopped posting node status.'
    ignores:
      - 'Ready   True   Sun, 02 Mar 2025 08:00:02 +0000   Sun, 02 Mar 2025 07:10:52 +0000   KubeletReady   kubelet is posting ready status'

  - id: node-object-not-found
    from: [any]
    keys: ['" not found']
    in: context
    pattern: 'nodes? "[^"]*" not found'
    symptom: not-registered
    matches:
      - 'Mar 02 08:00:02 worker-1 kubelet[900]: E0302 08:00:02.418230     900 kubelet.go:2451] "Error getting node" err="node \"worker-1\" not found"'
      - 'Error from server (NotFound): nodes "worker-1" not found'
    ignores:
      - 'Error from server (NotFound): pods "calico-node-x7k2p" not found'

  - id: node-cannot-join
    from: [any]
    keys:
      - Failed to request cluster info
      - Failed to request cluster-info
      - The kubelet is not running
      - Error getting node
      - Unable to register node
      - couldn't validate the identity of the API Server
      - failed to join the kubernetes cluster
      - error uploading crisocket
      - error writing CRISocket for this node
      - Node not registered with cluster
      - 'error execution phase kubelet-start'
      - 'Refusing join'
      - 'Unable to construct v1.Node'
    symptom: not-registered
    matches:
      - 'Mar 02 08:00:02 worker-1 kubelet[900]: E0302 08:00:02.418230     900 kubelet_node_status.go:96] "Unable to register node with API server" err="Unauthorized" node="worker-1"'
      - 'error execution phase preflight: couldn''t validate the identity of the API Server: failed to request the cluster-info ConfigMap: client rate limiter Wait returned an error: context deadline exceeded'
      - 'error execution phase kubelet-wait-bootstrap: error writing CRISocket for this node: nodes "worker-1" not found'
      - 'NodeCreationFailure: Instances failed to join the kubernetes cluster'
    ignores:
      - 'Mar 02 08:00:02 worker-1 kubelet[900]: I0302 08:00:02.418230     900 kubelet_node_status.go:72] "Attempting to register node" node="worker-1"'

  - id: node-registered-or-ready
    from: [kubelet]
    keys: [Successfully registered node, as it just became ready, 'status is now: NodeReady']
    success: kubelet
    matches:
      - 'Mar 02 08:00:02 worker-1 kubelet[900]: I0302 08:00:02.418230     900 kubelet_node_status.go:74] "Successfully registered node" node="worker-1"'
      - 'Mar 02 08:00:02 worker-1 kubelet[900]: I0302 08:00:02.418230     900 kubelet_node_status.go:488] "Fast updating node status as it just became ready"'
      - 'Normal  NodeReady  2m  kubelet  Node worker-1 status is now: NodeReady'
    ignores:
      - 'Normal  NodeNotReady  2m  kubelet  Node worker-1 status is now: NodeNotReady'

  - id: aws-auth-has-node-groups
    from: [any]
    keys: ['system:bootstrappers']
    in: context
    sets: [aws-auth.node-groups]
    matches:
      - '- system:bootstrappers'
    ignores:
      - '- system:masters'

  - id: pod-sandbox-failed
    from: [kubelet, runtime]
    keys:
      - Failed to create pod sandbox
      - Failed create pod sandbox
      - failed to setup network for sandbox
      - failed to set up sandbox container
      - failed to destroy network for sandbox
      - FailedCreatePodSandBox
      - failed to set up pod
      - 'RunPodSandbox from runtime service failed'
      - 'CreatePodSandboxError'
    symptom: sandbox-stuck
    matches:
      - 'Warning  FailedCreatePodSandBox  6s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3c9b197b855b": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized'
      - 'Mar 02 08:00:09 worker-1 containerd[1187]: time="2025-03-02T08:00:09.574308761Z" level=error msg="Failed to destroy network for sandbox \"3c9b197b855b\"" error="plugin type=\"calico\" failed (delete): error getting ClusterInformation: connection is unauthorized: Unauthorized"'
    ignores:
      - 'Normal  SandboxChanged  6s  kubelet  Pod sandbox changed, it will be killed and re-created.'

  - id: cni-agent-not-started
    from: [any]
    keys:
      - Checking for IPAM connectivity
      - Retrying waiting for IPAM-D
      - Timed out waiting for IPAM daemon
      - failed to connect service
      - Unable to reach API Server
      - Failed to get peers
      - failed to synchronize cache
      - Waiting for K8s API to become available
      - Hit error connecting to datastore
      - Unable to contact k8s api-server
      - Failed to create SubnetManager
      - 'is waiting to start: PodInitializing'
      - Failed to initialize Calico datastore
      - Unable to create client for generating CNI token
    unless: 'connectivity \.* ?ok'
    symptom: not-ready
    matches:
      - '{"level":"info","ts":"2023-06-01T10:14:54.131Z","caller":"entrypoint.sh","msg":"Retrying waiting for IPAM-D"}'
      - 'E0302 08:00:09.412873       1 main.go:228] Failed to create SubnetManager: error retrieving pod spec for ''kube-flannel/kube-flannel-ds-p4c9z'': Get "https://10.96.0.1:443/api/v1/namespaces/kube-flannel/pods/kube-flannel-ds-p4c9z": dial tcp 10.96.0.1:443: i/o timeout'
      - 'Error from server (BadRequest): container "cilium-agent" in pod "cilium-q8z4n" is waiting to start: PodInitializing'
    ignores:
      - 'checking for IPAM connectivity ... ok.'

  - id: cni-cannot-use-api
    from: [cni-agent, cni-helper]
    keys:
      - Unable to reach API Server
      - Unable to contact k8s api-server
      - Hit error connecting to datastore
      - error retrieving pod spec for
      - Waiting for K8s API to become available
    says: The CNI says that it cannot use the API server.
    matches: ['level=error msg="Unable to contact k8s api-server" subsys=k8s']
    ignores: ['level=info msg="Connected to apiserver" subsys=k8s']
  - id: cni-pod-not-ready
    from: [any]
    keys: [Back-off restarting failed container, is not ready]
    in: context
    pattern: '(calico|install-cni|cilium|flannel|weave|aws-node|antrea|canal|kube-router).*(is not ready)|Back-off.*(calico|install-cni|cilium|flannel|weave|aws-node|antrea|canal|kube-router)'
    unless: 'BIRD|felix'
    symptom: not-ready
    matches:
      - 'Warning  BackOff  9s (x14 over 3m)  kubelet  Back-off restarting failed container install-cni in pod calico-node-c8d2m_kube-system(5fea5e95-0000-4000-8000-000000000001)'
      - 'Pod  kube-system/calico-node-c8d2m  system-node-critical pod "calico-node-c8d2m" is not ready (calico-node)'
    ignores:
      - 'Warning  Unhealthy  9s  kubelet  Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 10.0.0.12'

  - id: coredns-waits-for-api
    from: [add-on]
    keys:
      - 'Still waiting on: "kubernetes"'
      - 'Plugins not ready: "kubernetes"'
      - waiting for Kubernetes API before starting
      - starting server with unsynced Kubernetes API
    sets: [waits-for-api]
    symptom: broken
    matches:
      - '[INFO] plugin/ready: Still waiting on: "kubernetes"'
      - '[INFO] plugin/ready: Plugins not ready: "kubernetes"'
      - '[WARNING] plugin/kubernetes: starting server with unsynced Kubernetes API'
    ignores:
      - '[INFO] plugin/health: Going into lameduck mode for 5s'

  - id: cni-agent-reached-api
    from: [cni-agent, cni-helper]
    keys:
      - Connected to apiserver
      - Successful communication with the Cluster
      - Datastore connection verified
      - Node controller sync successful
      - Foregrounding IPAM daemon
      - Successfully copied CNI plugin binary
      - Added myself to peer list
      - Handling node with IPs
    success: cni-agent
    matches:
      - 'level=info msg="Connected to apiserver" subsys=k8s'
      - '2025-03-08 05:41:13.552 [INFO][9] startup/startup.go 479: Datastore connection verified'
      - 'time="2025-03-02T08:00:09Z" level=info msg="Successfully copied CNI plugin binary and config file."'
    ignores:
      - '2025-03-08 05:41:13.552 [INFO][9] startup/startup.go 455: Checking datastore connection'

  - id: cilium-connecting-to-api
    from: [cni-agent, cni-helper]
    keys: [Establishing connection to apiserver]
    pattern: '(?P<target>https://[^" ]+)|$'
    symptom: not-ready
    matches:
      - 'level=info msg="Establishing connection to apiserver" host="https://10.43.0.1:443" subsys=k8s'
      - 'time=2025-03-02T08:00:00Z level=info msg="Establishing connection to apiserver" module=k8s-client ipAddr=https://10.96.0.1:443'
    ignores:
      - 'level=info msg="Connected to apiserver" subsys=k8s'

  - id: squid-refused-api-tunnel
    from: [any]
    keys: [' CONNECT ']
    pattern: 'TCP_\w+/[45]\d\d \d+ CONNECT (?P<target>(\d+\.){3}(1:443|\d+:6443))'
    symptom: proxy
    matches:
      - '1676903112.418      0 10.61.8.23 TCP_DENIED/403 3894 CONNECT 10.96.0.1:443 - HIER_NONE/- text/html'
    ignores:
      - '1676903112.418    212 10.61.8.23 TCP_TUNNEL/200 5120 CONNECT 10.61.8.10:6443 - HIER_DIRECT/10.61.8.10 -'

  - id: ip-route-finds-no-route
    from: [any]
    keys: ['RTNETLINK answers: Network is unreachable']
    matches:
      - 'RTNETLINK answers: Network is unreachable'
    ignores:
      - 'RTNETLINK answers: File exists'

  - id: clock-not-synchronised
    from: [any]
    keys: ['clock synchronized: no', 'NTP synchronized: no']
    sets: [clock=unsynchronised]
    matches:
      - 'System clock synchronized: no'
      - 'NTP synchronized: no'
    ignores:
      - 'System clock synchronized: yes'

  - id: clock-synchronised
    from: [any]
    keys: ['clock synchronized: yes', 'NTP synchronized: yes']
    sets: [clock=right]
    matches:
      - 'System clock synchronized: yes'
      - 'NTP synchronized: yes'
    ignores:
      - 'System clock synchronized: no'

  - id: clock-stepped
    from: [system]
    keys: [System clock was stepped, System clock wrong by, Time has been changed, Time jumped backwards]
    unless: 'by -?0\.\d+ seconds'
    sets: [clock=unsynchronised]
    matches:
      - 'Mar 02 08:00:09 worker-1 chronyd[754]: System clock was stepped by 86416.044301 seconds'
      - 'Mar 02 08:00:09 worker-1 systemd[1]: Time has been changed'
      - 'Mar 02 08:00:09 worker-1 systemd-journald[470]: Time jumped backwards, rotating.'
    ignores:
      - '2025-03-02T08:00:09Z System clock wrong by -0.002320 seconds (ignored)'

  - id: aws-node-dials-api
    from: [cni-agent]
    keys: [Testing communication with server]
    sets: [cni=aws-vpc-cni, waits-for-api]
    symptom: timeout
    suggests: true
    matches:
      - '{"level":"info","ts":"2025-03-04T10:15:02.118Z","caller":"aws-k8s-agent/main.go:42","msg":"Testing communication with server"}'
    ignores:
      - '{"level":"info","ts":"2025-03-04T10:15:02.131Z","caller":"aws-k8s-agent/main.go:42","msg":"Successful communication with the Cluster! Cluster Version is: v1.31"}'

  - id: agent-balancer-names-server
    from: [kubelet]
    keys: [Running load balancer]
    pattern: '-> \[(?P<balanced_host>[\w.-]+):\d+'
    matches:
      - 'level=info msg="Running load balancer k3s-agent-load-balancer 127.0.0.1:6444 -> [cp-1.example.com:6443] [default: cp-1.example.com:6443]"'
    ignores:
      - 'level=info msg="Running load balancer k3s-agent-load-balancer 127.0.0.1:6444 -> [] [default: ]"'
  - id: kubelet-is-healthy
    from: [any]
    keys: [kubelet-healthz=ok]
    sets: [kubelet.healthy]
    matches: [kubelet-healthz=ok]
    ignores: [kubelet-healthz=]
  - id: node-said-not-ready-in-chinese
    keys: [ready]
    in: words
    pattern: '(节点|状态).{0,20}not ?ready|not ?ready ?状态|(节点|node|状态).{0,9}(不是?|无法|不能) ?ready'
    symptom: not-ready
    matches:
      - '修改主机名后节点NotReady'
    ignores:
      - '节点的状态都是Ready'
  - id: node-said-not-joining-in-chinese
    keys: ['加入', '注册', '节点']
    in: words
    pattern: '(无法|不能|没有)(加入|注册)|(加入|添加|注册).{0,12}(失败|不了|报错|卡住)'
    symptom: not-registered
    matches:
      - '新的节点无法加入集群'
    ignores:
      - '新的节点已经加入集群'
  - id: agent-said-not-starting
    keys: ['k3s-agent', 'rke2-agent', 'k3s agent', 'rke2 agent']
    in: words
    pattern: '(stuck|hangs?|hanging) (on|at) .{0,25}starting (k3s|rke2).agent|(k3s|rke2).agent(\.service| service)? (hangs|(is )?stuck|fails to start|(does|will|wo) ?n.t start)'
    symptom: not-registered
    matches:
      - 'The install is stuck on Starting k3s-agent.'
    ignores:
      - 'We restarted the k3s-agent on the worker.'
