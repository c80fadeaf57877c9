# Faults that belong to no group.
format: 1
signals:
  - id: webhook-unreachable
    from: [any]
    keys: [failed calling webhook, failed calling admission webhook]
    unless: 'No (agent|backend) available|find Session for client|konnectivity-server|No SSH tunnels|proxy error from'
    suggests: true
    out_of_scope: The API server was reached and cannot call an admission webhook. Look at that webhook's Service and pods.
    matches:
      - 'Error from server (InternalError): Internal error occurred: failed calling webhook "validate.example.com": failed to call webhook: Post "https://guard.policy.svc:443/validate?timeout=10s": context deadline exceeded'
    ignores:
      - 'Error from server (InternalError): Internal error occurred: failed calling webhook "validate.example.com": failed to call webhook: Post "https://guard.policy.svc:443/validate?timeout=10s": No agent available'
  - id: kubeconfig-is-a-folder
    from: [any]
    keys: [': is a directory']
    pattern: 'loading config file .*: is a directory'
    unless: kubelet
    out_of_scope: The kubeconfig's path is a folder, as when a pod mounts a file that the node lacks. Put the file there.
    matches: ['error loading config file "/etc/agent/kubeconfig": read /etc/agent/kubeconfig: is a directory']
    ignores: ['read /etc/cni/net.d/old: is a directory']
  - id: webhook-denied
    from: [any]
    keys: ['" denied the request']
    suggests: true
    out_of_scope: The API server was reached, and an admission webhook refused the object. The end of the message gives the webhook's reason.
    matches:
      - 'Error from server (Forbidden): error when creating "web.yaml": admission webhook "validate.example.com" denied the request: every pod needs an owner label'
    ignores:
      - 'validatingwebhookconfiguration.admissionregistration.k8s.io/guard created'
  - id: kubectl-no-kubeconfig
    from: [any]
    keys:
      - 'server localhost:8080 was refused'
      - 'Get "http://localhost:8080/api?'
      - 'unreachable: Get "http://localhost:8080'
      - 'Get "http://localhost:8080/openapi/'
    suggests: true
    out_of_scope: kubectl has no kubeconfig here, so it dials `localhost:8080`. Set `KUBECONFIG`, or run it where the admin's kubeconfig is.
    matches:
      - 'The connection to the server localhost:8080 was refused - did you specify the right host or port?'
      - 'E0304 10:15:02.118204     812 memcache.go:265] couldn''t get current server API group list: Get "http://localhost:8080/api?timeout=32s": dial tcp 127.0.0.1:8080: connect: connection refused'
    ignores:
      - 'The connection to the server 10.0.4.10:6443 was refused - did you specify the right host or port?'
  - id: kubectl-login-lapsed
    from: [any]
    keys:
      - 'getting credentials: exec'
      - 'exec plugin: invalid apiVersion'
      - The SSO session associated with this profile has expired
      - Error when retrieving token from sso
      - Error loading SSO Token
      - An error occurred (ExpiredToken
      - problem refreshing your current auth tokens
      - AADSTS70043
      - AADSTS700082
    suggests: true
    out_of_scope: The kubeconfig's credential plugin gives no token, because it is missing or its cloud login has lapsed. Run the `exec` command from `kubectl config view --minify` by hand to see why.
    matches:
      - 'Unable to connect to the server: getting credentials: exec: executable aws failed with exit code 255'
      - 'Error when retrieving token from sso: Token has expired and refresh failed'
    ignores:
      - 'error: You must be logged in to the server (Unauthorized)'
  - id: image-unpullable
    from: [any]
    keys: [Failed to pull image, Back-off pulling image, ErrImagePull, pull access denied]
    unless: 'kube-proxy|coredns|calico|cilium|flannel|canal-|weave-(net|kube|npc)|antrea|multus|aws-node-[a-z0-9]{5}\b|amazon-k8s-cni|kube-router|ovnkube|kube-ovn|tigera|openshift-sdn|sandbox image|[/"-]pause(-\w+)?[:@]|no match for platform|no matching manifest|no image found in|no space left|description"?: '
    suggests: true
    out_of_scope: An image cannot be pulled. Check its name, the pull secret, and the node's way to the registry.
    matches:
      - 'Warning  Failed  30s  kubelet  Failed to pull image "registry.example.com/shop/web:4.3": failed to authorize: 401 Unauthorized'
      - 'Warning  Failed  30s  kubelet  Error: ErrImagePull'
    ignores:
      - 'Warning  Failed  30s  kubelet  Failed to pull image "registry.k8s.io/kube-proxy:v1.31.4": not found'
  - id: container-oom
    from: [any]
    keys: [OOMKilled]
    pattern: '\d/\d+ (Init:)?OOMKilled'
    unless: 'kube-proxy|kube-apiserver|(calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn|tigera)'
    suggests: true
    out_of_scope: A container was killed for memory. Compare its limit in `kubectl describe pod` with its use in `kubectl top pod`.
    matches:
      - 'shop   web-6c7f9d8b5-x7k2p   0/1   OOMKilled   3   6m'
    ignores:
      - 'kube-system   kube-proxy-x7k2p   0/1   OOMKilled   3   6m'
  - id: volume-unavailable
    from: [any]
    keys:
      - AttachVolume.Attach failed
      - Multi-Attach error for volume
      - MountVolume.MountDevice failed
      - MountVolume.WaitForAttach failed
      - MountVolume.SetUp failed
      - unbound immediate PersistentVolumeClaims
      - failed to provision volume with StorageClass
      - volume node affinity conflict
      - match PersistentVolume's node affinity
    pattern: 'Attach|MountDevice|unbound|provision|affinity|mount failed|rpc error|hostPath type check'
    unless: 'kube-api-access|failed to fetch token|/api/v1/|/apis/|is forbidden|kube-proxy|(calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn|tigera)|not authorized to perform|UnauthorizedOperation|no space left|read-only file system'
    suggests: true
    out_of_scope: A pod's volume cannot be provisioned, attached or mounted. Read the events of the pod and its PersistentVolumeClaim, then the storage driver's log.
    matches:
      - 'Warning  FailedAttachVolume  2m  attachdetach-controller  Multi-Attach error for volume "pvc-5d1c0e7a" Volume is already exclusively attached to one node and can''t be attached to another'
      - 'Warning  FailedMount  2m  kubelet  MountVolume.SetUp failed for volume "data" : mount failed: exit status 32'
    ignores:
      - 'Warning  FailedMount  2m  kubelet  MountVolume.SetUp failed for volume "kube-api-access-x7k2p" : failed to sync configmap cache: timed out waiting for the condition'
  - id: network-attachment-missing
    from: [cni-plugin, cni-agent, cni-helper, kubelet]
    keys: [cannot find a network-attachment-definition]
    unless: 'dial tcp|nauthorized|forbidden|x509'
    out_of_scope: The pod asks Multus for a network that is not defined. Look at `kubectl get network-attachment-definitions -A`.
    matches:
      - 'Warning  NoNetworkFound  6s  multus  cannot find a network-attachment-definition (storage) in namespace (shop): network-attachment-definitions.k8s.cni.cncf.io "storage" not found'
    ignores:
      - 'Warning  NoNetworkFound  6s  multus  cannot find a network-attachment-definition (storage) in namespace (shop): Unauthorized'
  - id: cni-plugin-failed
    from: [cni-plugin, cni-agent, cni-helper]
    keys:
      - timed out waiting for OVS port binding
      - failed to add route
      - failed to create veth
      - 'validateIfName: interface name'
      - failed to lookup master
      - Link not found
      - failed to Statfs
      - container veth name
    pattern: 'sandbox|plugin type|multus|cni'
    unless: 'dial tcp|nauthorized|forbidden|x509|(operation|protocol) not supported|unknown device type|set type not supported'
    out_of_scope: The CNI plugin fails on its own configuration or on the node, with no error from the API server. The end of the message names what it could not do.
    matches:
      - 'Warning  FailedCreatePodSandBox  41s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "9b42f6c3": plugin type="macvlan" failed (add): failed to lookup master "eth1": Link not found'
    ignores:
      - '2025-03-04 10:15:02.118 [INFO][66] felix/route_table.go 918: Failed to get interface; it''s down/gone. error=Link not found ifaceName="cali5d1c0e7a"'
  - id: cni-datapath-failed
    from: [cni-agent, cni-helper, kubelet, system]
    keys: [Error registering network, failed to setup vxlan, creating vxlan device, failed to create vxlan]
    unless: 'cidr|dial tcp|nauthorized|forbidden|x509|deadline|(operation|protocol) not supported|unknown device type|set type not supported|not permitted|permission denied|PublicIP differs'
    out_of_scope: The CNI cannot set up its data path on this node. The end of the message names the reason; compare it with the CNI's settings and `ip -d link`.
    matches:
      - 'E0304 10:15:02.118204     812 main.go:359] Error registering network: failed to configure interface flannel.1: failed to set interface flannel.1 to UP state: address already in use'
    ignores:
      - 'E0304 10:15:02.118204     812 main.go:359] Error registering network: failed to acquire lease: Unauthorized'
  - id: cilium-rate-limited
    from: [cni-plugin, cni-agent, cni-helper]
    keys: [putEndpointIdTooManyRequests]
    out_of_scope: Cilium's agent limits how fast it creates endpoints, and too many pods start at once. See its `api-rate-limit` setting.
    matches:
      - 'Warning  FailedCreatePodSandBox  41s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "9b42f6c3": plugin type="cilium-cni" failed (add): unable to create endpoint: [PUT /endpoint/{id}][429] putEndpointIdTooManyRequests'
    ignores:
      - 'level=info msg="Processing API request with rate limiter" name=endpoint-create subsys=rate'
  - id: weave-ipam-split
    from: [cni-agent, cni-helper]
    keys: [IP allocation was seeded by different, 'Inconsistent entries for ']
    pattern: 'seeded|owned by'
    out_of_scope: Weave's peers disagree on who owns which addresses, so they refuse to connect. Compare `weave --local status ipam` in the Weave pods of two nodes.
    matches:
      - 'INFO: 2025/03/04 10:15:02.118204 ->[10.0.4.12:6783|5d:1c:0e:7a:9b:42(node-b)]: connection shutting down due to error: IP allocation was seeded by different peers (received: [5d:1c:0e:7a:9b:42(node-b)], ours: [9b:42:f6:c3:5d:1c(node-a)])'
    ignores:
      - 'warning: inconsistent entries for host node-b in /etc/hosts'
