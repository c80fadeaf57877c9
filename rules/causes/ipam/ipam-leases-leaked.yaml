format: 1
id: ipam-leases-leaked
layer: ipam
title: Addresses are held for pods that are gone
explanation: >-
  An address is released only when the runtime tells the plugin that the pod is gone. After a crash, a change of runtime
  or many failed starts, that call is missed, and the leases pile up until none is free. A node's /24 has room for twice
  the usual limit of 110 pods, so it seldom fills in any other way.
messages:
  - 'plugin type="flannel" failed (add): failed to allocate for range 0: no IP addresses available in range set: 10.244.3.1-10.244.3.254'
  - 'plugin type="bridge" failed (add): failed to allocate for range 0: 10.244.3.17 has been allocated to 9b42f6c3, duplicate allocation is not allowed'
variables:
  - {name: lease_network, means: "the pod network's folder of leases, such as cbr0", find: "ls /var/lib/cni/networks"}
fixes:
  - kind: cure
    title: Remove the dead leases
    platforms: [kubeadm, kubespray, k3s]
    if: {any: [ipam-host-local, cni=flannel|canal|kube-router|antrea]}
    text: Move away each lease that is over five minutes old and whose sandbox the runtime does not know.
    run_on: node
    command: |-
      cd /var/lib/cni/networks/{{lease_network}}
      live=$(crictl pods -q || ctr -n k8s.io containers ls -q)
      test -n "$live"
      find . -maxdepth 1 -type f -name '[0-9a-f]*[.:]*' -mmin +5 | while read -r f; do echo "$live" | grep -qxF -e "$(head -n 1 "$f" | tr -d '\r')" || mv "$f" {{backup}}/; done
    undo:
      text: Put back the leases whose addresses are still free.
      command: cp -an {{backup}}/* /var/lib/cni/networks/{{lease_network}}/
    risk: A container that another runtime still runs on this network loses its lease, and its address may be given out twice.
    tried: true
  - kind: cure
    title: Release Calico's leaked addresses
    platforms: [any]
    if: cni=calico
    unless: ipam-host-local
    text: >-
      See that `calico-kube-controllers` runs, since it frees leaked addresses. By hand: lock the datastore, write a report
      with `calicoctl ipam check -o`, pass it to `calicoctl ipam release --from-report`, and unlock.
    risk: No pod starts while the datastore is locked.
  - kind: cure
    title: Clear the node's leases
    platforms: [any]
    text: >-
      Drain the node and replace it, or clear the CNI's leases while no pod runs there. If they pile up again, find the
      first error of the pods that failed, and update the runtime and the CNI.
    risk: The node's pods are evicted. Clearing the lease of a running pod gives its address to a second one.
verify:
  run_on: kubectl
  command: |-
    ips=$(kubectl get pods -A --field-selector spec.nodeName={{node}},status.phase=Pending -o jsonpath='{range .items[*]}ip={.status.podIP}{"\n"}{end}') && ! echo "$ips" | grep -qx ip=
  expect: It exits with 0 when no pod on the node waits for an address.
references:
  - https://github.com/containernetworking/plugins/blob/main/plugins/ipam/host-local/backend/disk/backend.go
  - https://github.com/containernetworking/plugins/blob/main/plugins/ipam/host-local/backend/allocator/allocator.go
common: 2.5
reported: 3
wording: >-
  254 accumulate allocate available cbr0 churn cleanup crash cronjob del deleted dockershim exhausted few files full garbage
  handles host kubenet last leaked lib local migration power range reboot reserved set ungraceful unused var weeks whereabouts
errors: {sandbox-stuck: 0.5, broken: 0.05}
mentions: [rmpeer, ipam check, ipamhandle, leak, cni/networks, not released, stale ip, orphan]
explains: [ipam-exhausted]
ruled_out:
  - if: ipam.event=other
  - if: ipam.leases=live
confirmed:
  - if: [ipam.leases=leaked, ipam.event=full|held]
likely:
  - if: [ipam.event=full, {any: [mentions-ipam-leases-leaked, ipam-host-local]}, changed=reboot]
    times: 40
  - if: [ipam.event=held, error=sandbox-stuck|not-ready|broken]
  - if: [ipam-whole-range-full, error=sandbox-stuck|not-ready|broken]
    unless: ipam-said-many-pods
    times: 40
  - if: [ipam.leases=leaked, error=sandbox-stuck|broken]
hints:
  - {if: ipam-weave-peers-gone, times: 20}
  - {if: ipam.event=full, unless: ipam-whole-range-full, times: 8}
  - {if: ipam-subnet-full, times: 0.05}
  - {if: cni.pods=failing, unless: ipam.event=full|held, times: 0.2}
  - {if: changed=reboot|time, times: 2}
  - {if: scope=one, times: 2}
  - {if: changed=install, times: 0.3}
signals:
  - id: ipam-lease-exists
    from: [any]
    keys: [duplicate allocation is not allowed, is not available in range set]
    sets: [ipam.event=held]
    symptom: sandbox-stuck
    matches:
      - 'plugin type="bridge" failed (add): failed to allocate for range 0: 10.244.3.17 has been allocated to 9b42f6c3, duplicate allocation is not allowed'
    ignores:
      - 'The Service "kube-dns" is invalid: spec.clusterIP: Invalid value: "10.96.0.10": provided IP is already allocated'
  - id: ipam-host-local
    from: [any]
    keys: [no IP addresses available in, duplicate allocation is not allowed, is not available in range set]
    says: The plugin host-local keeps this node's leases.
    matches: ['failed to allocate for range 0: no IP addresses available in range set: 10.244.3.1-10.244.3.14']
    ignores: ['postIpamFailure range is full']
  - id: ipam-whole-range-full
    from: [any]
    keys: [no IP addresses available in]
    pattern: 'range set: [\d.]+\.[12]-[\d.]+\.254\b|available in network'
    says: The node's whole range is leased, which is more addresses than a node usually has pods.
    matches:
      - 'failed to allocate for range 0: no IP addresses available in range set: 10.244.3.1-10.244.3.254'
      - 'Error adding network: no IP addresses available in network: cbr0'
    ignores: ['failed to allocate for range 0: no IP addresses available in range set: 10.244.3.1-10.244.3.14']
  - id: ipam-leases-counted
    from: [any]
    keys: [leases-without-sandbox=, IPs that are allocated in IPAM but not actually in use]
    pattern: 'sandbox=[1-9]\d|Found [1-9]\d+ IPs'
    sets: [ipam.leases=leaked]
    matches: ['leases-without-sandbox=231', 'Found 412 IPs that are allocated in IPAM but not actually in use.']
    ignores: ['leases-without-sandbox=0']
  - id: ipam-said-leaked
    keys: [leak, releas, freed, clean, stale, orphan, reclaim, 释放, 回收, 泄漏, 泄露, cni/networks]
    in: sentences
    pattern: '\b(ips?|address(es)?|leases?|allocations?) (\w+ ){0,3}(leak|(not|never|\w+n.t) (be |being |get |getting )?(releas|freed|clean|reclaim))|\b(leak\w*|stale|orphan\w*|(not|never|\w+n.t) (releas|reclaim)\w*) (of |the |pod )?(ips?\b|ipam|address|leases?)|ip ?(地址)?((没有?|未|不|无法)被?(释放|回收)|泄漏|泄露)|cni/networks\S* (\w+ ){0,3}(old|stale|unused) '
    unless: 'conntrack|endpoint|\bdns\b|dhcp|metallb|load.?balancer|不是|排除'
    sets: [ipam.leases=leaked]
    matches: ['The IP addresses are not released when a pod is deleted.', 'We have leaked IPs on this node.']
    ignores:
      - 'We think that the agent has a memory leak.'
      - '已排除ip泄漏'
  - id: ipam-weave-peers-gone
    from: [any]
    keys: ['all IP ranges owned by unreachable peers']
    says: Weave's whole range belongs to peers that are gone or cut off.
    symptom: sandbox-stuck
    matches:
      - 'Status: all IP ranges owned by unreachable peers - use ''rmpeer'' if they are dead'
    ignores:
      - 'Status: ready'
examples:
  - expect: confirmed
    input: |
      Warning  FailedCreatePodSandBox  41s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "9b42f6c3": plugin type="flannel" failed (add): failed to allocate for range 0: no IP addresses available in range set: 10.244.3.1-10.244.3.254
      root@failing-node:~# sh count-leases.sh
      leases-without-sandbox=231
  - expect: absent
    input: |
      Warning  FailedCreatePodSandBox  41s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "9b42f6c3": plugin type="flannel" failed (add): failed to allocate for range 0: no IP addresses available in range set: 10.244.3.1-10.244.3.14
interviews:
  # The node lost power several times, and each time kept the leases of its pods.
  - symptom: Pods are stuck in ContainerCreating.
    answers: {symptom: sandbox-stuck, error: other, scope: one, changed: reboot, distribution: kubeadm, ipam-event: full, ipam-leases: leaked}
