# Faults of another kind, and where to look.
format: 1
signals:
  - keys: [BIRD is not ready, BGP not established, /bird.ctl, Error querying BIRD]
    out_of_scope: Calico's BGP sessions are down. Check TCP port 179 between the nodes and `IP_AUTODETECTION_METHOD`, and run `calicoctl node status`.
  - keys: [no IP addresses available in range, failed to assign an IP address to container, No more free affine blocks, 'range is full', no available IP, InsufficientFreeAddressesInSubnet, InsufficientCidrBlocks, 'No IPs available in pools', 'all pools exhausted', 'no IPs currently available', 'IPAM block', 'failed to request IPv4 addresses']
    pattern: 'no IP|failed to|no more|full|no available|insufficient|exhausted'
    out_of_scope: The CNI has run out of pod addresses (IPAM). Look at the pool's or subnet's free addresses, and at leases that were never released.
  - keys: [pod cidr not assigned, Spec.PodCIDR is empty, specified in the flannel net config doesn't contain, required IPv4 PodCIDR not available, CIDRNotAvailable]
    out_of_scope: The node has no fitting pod range (IPAM). Check `--allocate-node-cidrs` and `--cluster-cidr` on the controller manager against the CNI's own setting.
  - keys: [already has an IP address different from]
    out_of_scope: The node's bridge still has an address from another pod range. Compare `ip addr show cni0` with the node's `podCIDR`.
  - keys: [Failed to check br_netfilter]
    out_of_scope: Flannel needs the kernel module `br_netfilter`. Load it with `modprobe`, and add it to `/etc/modules-load.d`.
  - keys: [UnauthorizedOperation, 'is not authorized to perform', NoCredentialProviders, WebIdentityErr, AuthorizationFailed, InvalidIdentityToken, 'AccessDenied', 'no EC2 IMDS role found', 'AuthFailure']
    out_of_scope: The cloud's own API refuses the request (cloud IAM). Check the policies of the node's or the pod's cloud role.
  - keys: [Failed to pull image, Back-off pulling image, ErrImagePull, failed to get sandbox image, pull access denied]
    unless: 'kube-proxy'
    out_of_scope: An image cannot be pulled. Check its name, the pull secret, and the node's way to the registry.
  - keys: [failed calling webhook, failed calling admission webhook]
    out_of_scope: The API server was reached and cannot call an admission webhook. Look at that webhook's Service and pods.
  - keys: [server localhost:8080 was refused, 'Get "http://localhost:8080/api?']
    out_of_scope: kubectl has no kubeconfig here, so it dials `localhost:8080`. Set `KUBECONFIG`, or run it where the admin's kubeconfig is.
  - keys: [Unable to auto-detect an IPv4 address, is already using the IPv4 address, Failed to find any valid interface to use, Unable to find default route]
    out_of_scope: The CNI cannot pick the node's own address. Name the interface for it (`IP_AUTODETECTION_METHOD`, or Flannel's `--iface`).
  - keys: [running with swap on is not supported, cgroup driver, no space left on device, PLEG is not healthy]
    pattern: 'swap|different|no space|PLEG'
    out_of_scope: The kubelet or its runtime has a local fault. Read the start of `journalctl -u kubelet`, and check swap, disk space and the cgroup driver.
  - keys: [error dialing backend, No agent available, ':10250/containerLogs', ':10250/exec']
    out_of_scope: The API server cannot reach the kubelet, which is the other direction. Check port 10250, or the konnectivity agent.
