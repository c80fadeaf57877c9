# Faults of another kind, and where to look. One that only `suggests` would not stop a CNI, so it explains no failing pod.
format: 1
signals:
  - keys: [BIRD is not ready, BGP not established, /bird.ctl, Error querying BIRD]
    out_of_scope: Calico's BGP sessions are down. Check TCP port 179 between the nodes and `IP_AUTODETECTION_METHOD`, and run `calicoctl node status`.
  - keys: [Topic=Peer, BGP_FSM_OPEN, ':179: i/o timeout', ':179: connect: ', Failed to peer with, 'BGP session']
    pattern: 'notification|fail|down|:179: '
    out_of_scope: A BGP session does not come up. Check TCP port 179, the AS numbers and the password on both peers.
  - keys: [No available addresses, IpNotEnough, AllocIPFailed, not enough IP, IP pool is exhausted, 'failed to allocate IP', Failed to allocate address, failed to allocate for range, ip address exhausted, Unable to allocate IP, postIpamFailure, 'no more IPs', IP allocation was seeded by different, PrivateIpAddressLimitExceeded, SubnetIsFull, IP_SPACE_EXHAUSTED, 'Could not allocate IP in range', no configured Calico pools, 'requested IP address is already', 'is already allocated']
    unless: 'dial tcp|nauthorized|forbidden|x509'
    out_of_scope: The CNI cannot give the pod an address (IPAM). Look at the pool's or subnet's free addresses, and at leases that were never released.
  - keys: [no IP addresses available in range, failed to assign an IP address to container, No more free affine blocks, 'range is full', no available IP, InsufficientFreeAddressesInSubnet, InsufficientCidrBlocks, 'No IPs available in pools', 'all pools exhausted', 'no IPs currently available', 'IPAM block', 'failed to request IPv4 addresses']
    pattern: 'no IP|failed to|no more|full|no available|insufficient|exhausted'
    out_of_scope: The CNI has run out of pod addresses (IPAM). Look at the pool's or subnet's free addresses, and at leases that were never released.
  - keys: [pod cidr not assigned, Spec.PodCIDR is empty, specified in the flannel net config doesn't contain, required IPv4 PodCIDR not available, CIDRNotAvailable]
    out_of_scope: The node has no fitting pod range (IPAM). Check `--allocate-node-cidrs` and `--cluster-cidr` on the controller manager against the CNI's own setting.
  - keys: [already has an IP address different from]
    out_of_scope: The node's bridge still has an address from another pod range. Compare `ip addr show cni0` with the node's `podCIDR`.
  - keys: [Failed to connect to Typha, ':5473: i/o timeout', ':5473: connect: ']
    out_of_scope: Calico cannot reach Typha, which is not the API server. Check TCP port 5473 between the nodes.
  - keys: [':6783: connect: ', ':6783: i/o timeout', ':6783: getsockopt', ':4240/hello', bad udp cksum, timed out waiting for UDP heartbeat]
    out_of_scope: Traffic between nodes does not get through the overlay. Check the CNI's own ports in every firewall (VXLAN 8472 or 4789, Geneve 6081, Weave 6783 and 6784), and checksum offload on the overlay's interface.
  - keys: ['plugin/loop: ']
    out_of_scope: CoreDNS forwards to itself. Point the kubelet's `resolvConf` at a file that names no resolver on loopback.
  - keys: ['plugin/errors: ', 'plugin/forward: ']
    suggests: true
    out_of_scope: CoreDNS cannot use its upstream resolvers. Check the node's `resolv.conf`, and that pods may reach those servers on port 53.
  - keys: [Failed to load the OVS kernel module, Module openvswitch not found, failed to setup vxlan, creating vxlan device, failed to create vxlan, Error registering network, BPF system config check, Failed to compile bpf, kernel version is too old, 'minimal supported kernel version', 'is not a shared mount', failed to mount /sys/fs/bpf]
    unless: 'cidr|dial tcp|nauthorized|forbidden|x509|deadline'
    out_of_scope: The CNI cannot set up its data path on this node. Check the kernel's version and modules, and the CNI's own settings, against its requirements.
  - keys: [cannot find a network-attachment-definition, timed out waiting for OVS port binding, incompatible CNI versions, unsupported CNI result version, 'failed to add route', 'failed to create veth', 'already exists in the netns', 'failed to find master', 'Link not found', 'failed to Statfs']
    pattern: 'sandbox|plugin type|multus|cni'
    unless: 'dial tcp|nauthorized|forbidden|x509'
    out_of_scope: The CNI plugin fails on its own configuration or on the node, with no error from the API server. The end of the message names what it could not do.
  - keys: [putEndpointIdTooManyRequests]
    out_of_scope: Cilium's agent limits how fast it creates endpoints, and too many pods start at once. See its `api-rate-limit` setting.
  - keys: [exec format error, OOMKilled, operating system does not match]
    unless: 'kube-proxy|kube-apiserver'
    out_of_scope: A container cannot run on this node. Check its image's architecture and system, and its memory limit.
  - keys: [Failed to check br_netfilter]
    out_of_scope: Flannel needs the kernel module `br_netfilter`. Load it with `modprobe`, and add it to `/etc/modules-load.d`.
  - keys: [UnauthorizedOperation, 'is not authorized to perform', NoCredentialProviders, WebIdentityErr, AuthorizationFailed, InvalidIdentityToken, 'AccessDenied', 'no EC2 IMDS role found', 'AuthFailure']
    out_of_scope: The cloud's own API refuses the request (cloud IAM). Check the policies of the node's or the pod's cloud role.
  - keys: [Failed to pull image, Back-off pulling image, ErrImagePull, failed to get sandbox image, pull access denied]
    unless: 'kube-proxy'
    out_of_scope: An image cannot be pulled. Check its name, the pull secret, and the node's way to the registry.
  - keys: [failed calling webhook, failed calling admission webhook]
    out_of_scope: The API server was reached and cannot call an admission webhook. Look at that webhook's Service and pods.
  - keys: [server localhost:8080 was refused, 'Get "http://localhost:8080/api?', 'unreachable: Get "http://localhost:8080']
    suggests: true
    out_of_scope: kubectl has no kubeconfig here, so it dials `localhost:8080`. Set `KUBECONFIG`, or run it where the admin's kubeconfig is.
  - keys: [Unable to auto-detect an IPv4 address, is already using the IPv4 address, Failed to find any valid interface to use, Unable to find default route]
    out_of_scope: The CNI cannot pick the node's own address. Name the interface for it (`IP_AUTODETECTION_METHOD`, or Flannel's `--iface`).
  - keys: [running with swap on is not supported, cgroup driver, no space left on device, PLEG is not healthy]
    pattern: 'swap|different|no space|PLEG'
    out_of_scope: The kubelet or its runtime has a local fault. Read the start of `journalctl -u kubelet`, and check swap, disk space and the cgroup driver.
  - keys: [error dialing backend, No agent available, ':10250/containerLogs', ':10250/exec', ':10250/metrics', ':10250/stats']
    suggests: true
    out_of_scope: The API server or metrics-server cannot use the kubelet, which is the other direction. Check port 10250, the kubelet's serving certificate, or the konnectivity agent.
