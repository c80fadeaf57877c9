format: 1
id: ipam-exhausted
layer: ipam
title: No address is free for the pod
explanation: >-
  Each pod takes an address from the node's range, the CNI's pool or the cloud's subnet, and that is used up. On a cloud,
  an instance also holds only so many addresses, and keeps spare ones that other nodes cannot use. Running pods are not
  affected.
messages:
  - 'plugin type="aws-cni" name="aws-cni" failed (add): add cmd: failed to assign an IP address to container'
  - 'plugin type="calico" failed (add): failed to request IPv4 addresses: Assigned 0 out of 1 requested IPv4 addresses; No IPs available in pools: [10.48.0.0/24]'
  - 'unable to allocate IP via local cilium agent: [POST /ipam][502] postIpamFailure range is full'
fixes:
  - kind: cure
    title: Give the VPC CNI room
    platforms: [any]
    if: cni=aws-vpc-cni
    text: >-
      If the subnet is full, add nodes in a larger one, or hold fewer spares with `WARM_IP_TARGET`. If the instance is
      full, lower the kubelet's `maxPods` to what it holds, or use `ENABLE_PREFIX_DELEGATION` on new nodes.
    risk: Fewer spares slow the start of pods. Prefixes need free /28 blocks, which a crowded subnet lacks.
  - kind: cure
    title: Add a Calico pool
    platforms: [any]
    if: cni=calico
    text: >-
      `calicoctl ipam show --show-blocks` shows what is used. Add an IPPool within the cluster's pod range; with the
      operator, add it to the Installation.
    risk: The pool must overlap no other pool, node or Service.
  - kind: cure
    title: Add addresses, or run fewer pods
    platforms: [any]
    text: >-
      Add a range or subnet for pods, or add nodes. Keep the kubelet's `maxPods` below the number of addresses that a node
      has, so that no pod is placed where it cannot start.
    risk: A node's own range grows only when the node is deleted and joins again.
  - kind: workaround
    title: Place new pods elsewhere
    platforms: [any]
    unless: {any: [scope=all, ipam-pool-empty]}
    text: If other nodes have room, cordon this one, then recreate the stuck pods.
    run_on: kubectl
    command: kubectl cordon {{node}}
    undo: {text: Let the node take pods again., command: "kubectl uncordon {{node}}"}
    risk: The node takes no new pods.
verify:
  run_on: kubectl
  command: |-
    ips=$(kubectl get pods -A --field-selector spec.nodeName={{node}},status.phase=Pending -o jsonpath='{range .items[*]}ip={.status.podIP}{"\n"}{end}') && ! echo "$ips" | grep -qx ip=
  expect: It exits with 0 when no pod on the node waits for an address.
references:
  - https://github.com/aws/amazon-vpc-cni-k8s/blob/master/pkg/ipamd/ipamd.go
  - https://github.com/projectcalico/calico/blob/master/libcalico-go/lib/ipam/ipam.go
common: 3
reported: 1
wording: >-
  addnetwork aks allocate attachmentlimitexceeded aws azure block blocks capacity cidr cilium container datastore eks enough
  fragmentation gke instance insufficientfreeaddressesinsubnet ipam ipamd ippool ips many range running sandbox scale secondary
  small space target type vpc whereabouts
errors: {sandbox-stuck: 0.7, broken: 0.05}
mentions: [无法分配, subnet is full, eni limit, out of ip, no ip address, no available ip, exhaust, max pods, max-pods, maxpods, free ip, assign an ip, warm_ip,
  warm pool, prefix delegation]
ruled_out:
  - if: ipam.event=other
confirmed:
  - if: [ipam.event=full, ipam.leases=live]
  - if: [ipam-subnet-full, error=sandbox-stuck|not-ready|broken]
likely:
  - if: [ipam.event=full, error=sandbox-stuck|not-ready|broken]
  - if: ipam-subnet-full
  - if: [ipam-said-out-of-addresses, error=sandbox-stuck|broken]
hints:
  - {if: {any: [cni=aws-vpc-cni, distro=eks|aks|gke]}, times: 3}
  - {if: ipam-said-many-pods, times: 3}
  - {if: cni.pods=failing, unless: ipam.event=full, times: 0.2}
  - {if: changed=time, times: 2}
  - {if: changed=install|reinstall, times: 0.4}
signals:
  - id: ipam-no-free-address
    from: [any]
    keys:
      - no IP addresses available in
      - No available addresses
      - not enough IPs available
      - IP pool is exhausted
      - ip address exhausted
      - No more IPs available
      - Could not allocate IP in range
      - failed to assign an IP address to container
      - No more free affine blocks
      - range is full
      - no available IP
      - NoAvailableAddress
      - No IPs available in pools
      - all IPPools exhausted
      - CIDR ranges are exhausted
      - no IPs currently available
      - Assigned 0 out of 1 requested IPv
      - IPAM allocated only 0
      - due to per host block limit
      - Need to allocate an IPAM block but could not
    unless: 'dial tcp|nauthorized|forbidden|x509|not authorized|serviceIP|cluster ?IP|nodePort|Load.?Balancer|metallb|AllocationFailed|Internal error occurred|description"?: '
    sets: [ipam.event=full]
    symptom: sandbox-stuck
    matches:
      - 'plugin type="flannel" failed (add): failed to allocate for range 0: no IP addresses available in range set: 10.244.3.1-10.244.3.254'
      - 'plugin type="azure-vnet" failed (add): IPAM Invoker Add failed with error: Failed to allocate address: No available addresses'
      - '{"level":"error","ts":"2025-03-04T10:15:02.118Z","caller":"datastore/data_store.go:607","msg":"DataStore has no available IP/Prefix addresses"}'
    ignores:
      - 'Error from server (InternalError): Internal error occurred: failed to allocate a serviceIP: range is full'
      - 'plugin type="calico" failed (add): failed to request IPv4 addresses: connection is unauthorized: Unauthorized'
  - id: ipam-pool-empty
    from: [any]
    keys: [No IPs available in pools, all IPPools exhausted, Could not allocate IP in range]
    says: The pool that is used up serves other nodes too.
    matches: ['plugin type="calico" failed (add): No IPs available in pools: [10.48.0.0/24]']
    ignores: ['postIpamFailure range is full']
  - id: ipam-subnet-full
    from: [any]
    keys: [InsufficientFreeAddressesInSubnet, InsufficientCidrBlocks, VSwitchId.IpNotEnough, SubnetIsFull, IP_SPACE_EXHAUSTED]
    says: The cloud says that the subnet has no room.
    symptom: sandbox-stuck
    matches:
      - '{"level":"error","ts":"2025-03-04T10:15:02.118Z","caller":"ipamd/ipamd.go:902","msg":"Failed to allocate a private IP/Prefix addresses on ENI eni-0a1b2c3d: InsufficientFreeAddressesInSubnet: The specified subnet does not have enough free addresses to satisfy the request."}'
    ignores:
      - '{"level":"debug","ts":"2025-03-04T10:15:02.118Z","caller":"ipamd/ipamd.go:902","msg":"No freeable IPs"}'
  - id: ipam-said-out-of-addresses
    keys: [out of, exhaust, no free, no more, 耗尽, 用完, 不足, 不够]
    in: sentences
    pattern: '(r[au]n\w*|are|is) out of (\w+ )?(ips?|addresses)\b|\b(ips?|address(es)?|subnets?|pool) (is |are |gets? )?exhaust|no (free|more) (ips?|addresses)\b|\bip ?(地址|池|资源)*已?(耗尽|用完|不足|不够)'
    unless: 'metallb|load.?balancer|service|不是|排除'
    says: You say that the addresses have run out.
    symptom: sandbox-stuck
    matches: ['We ran out of IP addresses in the subnet.']
    ignores:
      - 'We ran out of disk on the worker.'
      - 'pod 一直 ContainerCreating，不是ip不足的问题'
  - id: ipam-said-many-pods
    keys: [pods]
    in: sentences
    pattern: '\b\d{3,} pods|max.?pods|(many|lots? of|hundreds of|thousands of|large number of) pods'
    says: You speak of many pods, or of their limit.
    matches: ['It began when we scaled to 400 pods.']
    ignores: ['We have 3 pods on the worker.']
examples:
  - expect: likely
    input: |
      Warning  FailedCreatePodSandBox  41s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "9b42f6c3": plugin type="aws-cni" name="aws-cni" failed (add): add cmd: failed to assign an IP address to container
  - expect: confirmed
    input: |
      {"level":"error","ts":"2026-01-15T11:58:02.118Z","caller":"ipamd/ipamd.go:902","msg":"Failed to allocate a private IP/Prefix addresses on ENI eni-0a1b2c3d: InsufficientFreeAddressesInSubnet: The specified subnet does not have enough free addresses to satisfy the request."}
  - expect: absent
    input: |
      Error from server (InternalError): Internal error occurred: failed to allocate a serviceIP: range is full
interviews:
  # The workloads grew until the nodes' subnet was full.
  - symptom: Pods are stuck in ContainerCreating.
    answers: {symptom: sandbox-stuck, error: other, scope: all, changed: time, distribution: eks, ipam-event: full, ipam-leases: live}
