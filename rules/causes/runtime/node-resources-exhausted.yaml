format: 1
id: node-resources-exhausted
layer: runtime
title: The node is out of disk, memory or another resource
explanation: >-
  The node is short of disk space, inodes, memory, process ids or inotify watches. The kubelet evicts pods and
  admits no new ones, or it and the runtime fail. Spent inotify limits show as `too many open files`, or as
  `no space left on device` with a disk that is not full.
messages:
  - 'The node was low on resource: ephemeral-storage. Threshold quantity: 5000000000, available: 4000000Ki.'
  - 'DiskPressure True KubeletHasDiskPressure kubelet has disk pressure'
  - '"Failed to start cAdvisor" err="inotify_init: too many open files"'
fixes:
  - kind: cure
    title: Raise the inotify limits
    platforms: [any]
    if: resources-inotify-spent
    text: Double both limits, now and at boot. For a node in a container, run it on the host.
    run_on: node
    command: |-
      test ! -e /etc/sysctl.d/99-cni-doctor-inotify.conf
      sysctl fs.inotify.max_user_instances fs.inotify.max_user_watches >{{backup}}/inotify.conf
      awk '{printf "%s = %d\n", $1, $3 * 2}' {{backup}}/inotify.conf >/etc/sysctl.d/99-cni-doctor-inotify.conf
      sysctl -p /etc/sysctl.d/99-cni-doctor-inotify.conf
    undo:
      text: Go back to the old limits.
      command: |-
        rm /etc/sysctl.d/99-cni-doctor-inotify.conf
        sysctl -p {{backup}}/inotify.conf
    risk: Each watch in use takes about 1 KB of kernel memory. A program that leaks them will reach the new limit too.
  - kind: cure
    title: Free or add the resource
    platforms: [any]
    text: >-
      Find what is short with `df -h`, `df -i`, `free -h` and `ps -eLf | wc -l`. Grow the disk or the machine, or move the
      pod that uses it up and give that pod limits. Keep some back for the system with `systemReserved`. A pressure condition clears about five minutes later.
    risk: Do not delete files by hand in the runtime's, the kubelet's or etcd's folder. That corrupts them or loses volumes.
verify:
  run_on: kubectl
  command: kubectl get node {{node}} -o jsonpath='{.status.conditions[?(@.status=="True")].type}' | grep -v Pressure | grep -w Ready
  expect: The node is Ready, with no pressure condition.
verify_instead:
  - {if: resources-inotify-spent, run_on: node, command: "! timeout 2 tail -n 0 -f /etc/passwd 2>&1 | grep inotify", expect: "It prints nothing, so root can watch a file again."}
references:
  - https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
common: 3
reported: 7
wording: >-
  allocate collection condition device ephemeral evicted eviction fork freediskspacefailed fsnotify garbage imagegcfailed inodes
  instances kind logs low max notready oom partition pid pidpressure reclaim root storage systemoom temporarily thread threshold
  unavailable usage user var watches
errors: {not-ready: 0.5, kubelet-down: 0.4, sandbox-stuck: 0.15, broken: 0.3, refused: 0.05}
mentions: [磁盘, 内存不足, inotify, too many open files, disk pressure, memory pressure, no space left, disk full,
  disk is full, high load, high cpu, out of memory, evict,
  diskpressure, memorypressure, heavy load, ulimit]
explains: [kubelet-not-running, runtime-down, api-server-down, kube-proxy-not-running]
ruled_out:
  - if: kubelet.fault=none|stopped
confirmed:
  - if: kubelet.fault=resources
likely:
  - {if: resources-kernel-memory-spent}
  - if: resources-pods-evicted
  - if: resources-inotify-spent
  - if: resources-threads-spent
  - if: [resources-ran-short, error=not-ready|kubelet-down|sandbox-stuck|broken]
    unless: kubelet-reports-network
    times: 6
hints:
  - {if: changed=time, times: 3}
  - {if: resources-watches-spent, times: 25}
  - {if: error=timeout|no-route|unreachable, unless: kubelet.fault=resources, times: 0.05}
  - {if: resources-ran-short, times: 3}
  - {if: resources-disk-filling, times: 4}
  - {if: kubelet-silent, times: 2}
  - {if: changed=time, times: 3}
  - {if: changed=install, times: 0.4}
  - {if: kubelet-reports-network, unless: kubelet.fault=resources, times: 0.2}
signals:
  - id: resources-watches-spent
    from: [any]
    keys: ['too many open files, watch', failed to create fsnotify watcher, limit for number of file watchers]
    says: A program can watch no more files.
    matches: ['failed to create fsnotify watcher: too many open files']
    ignores: ['accept4: too many open files; retrying in 1s']
  - id: resources-pressure-now
    from: [any]
    keys: [KubeletHasDiskPressure, KubeletHasInsufficient]
    sets: [kubelet.fault=resources]
    matches: ['DiskPressure True Tue, 04 Mar 2025 10:15:02 +0000 Tue, 04 Mar 2025 10:11:40 +0000 KubeletHasDiskPressure kubelet has disk pressure']
    ignores: ['DiskPressure False KubeletHasNoDiskPressure kubelet has no disk pressure']
  # An evicted pod is kept long after the pressure has passed.
  - id: resources-pods-evicted
    from: [any]
    keys: [The node was low on resource, 'The node had condition: ', 'eviction manager: attempting to reclaim', 'eviction manager: must evict', EvictionThresholdMet, '-pressure: }']
    unless: 'condition: \[NetworkUnavailable'
    says: The kubelet evicts or turns away pods for lack of a resource.
    symptom: broken
    matches:
      - 'Message: The node was low on resource: memory. Threshold quantity: 100Mi, available: 81244Ki.'
      - '0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/disk-pressure: }.'
    ignores: ['node.kubernetes.io/disk-pressure:NoSchedule op=Exists']
  - id: resources-disk-full
    from: [kubelet, runtime, system]
    keys: [no space left on device]
    pattern: '(/var/lib/(containerd|containers|docker|kubelet|rancher|k0s|cni)|/var/log/pods|/run/(containerd|k3s)|io\.containerd\.|/sys/fs/cgroup)\S*"?: no space left'
    unless: '/volumes/|/plugins/|description: '
    sets: [kubelet.fault=resources]
    symptom: broken
    matches: ['Failed to create pod sandbox: mkdir /var/log/pods/shop_web_5d1c: no space left on device']
    ignores: ['level=warning msg="Unable to update BPF map" error="update: no space left on device" subsys=endpoint']
  - id: resources-inotify-stops-node
    from: [kubelet, runtime]
    keys: [too many open files, no space left on device]
    pattern: '(start cAdvisor|raw container factory|create CRI service|cni conf monitor).*(too many open|no space left)'
    sets: [kubelet.fault=resources]
    symptom: kubelet-down
    matches: ['E0304 10:15:02.118204 812 kubelet.go:1530] "Failed to start cAdvisor" err="inotify_init: too many open files"']
    ignores: ['http: Accept error: accept tcp [::]:8080: accept4: too many open files']
  - id: resources-inotify-spent
    from: [any]
    keys: [too many open files, no space left on device]
    pattern: '(inotify|fsnotify|watcher|directory watch|failed complete).*(too many open|no space left)'
    says: The node's inotify limits are used up.
    symptom: broken
    matches: ['failed to create fsnotify watcher: too many open files']
    ignores: ['http: Accept error: accept tcp [::]:8080: accept4: too many open files']
  - id: resources-threads-spent
    from: [kubelet, runtime, system]
    keys: [failed to create new OS thread, resource temporarily unavailable]
    pattern: 'new OS thread|(fork|pthread_create).*resource temporarily'
    says: No new process or thread can be started.
    symptom: broken
    matches: ['runtime: failed to create new OS thread (have 9 already; errno=11)']
    ignores: ['read unix @->/run/app.sock: resource temporarily unavailable']
  - id: resources-ran-short
    from: [any]
    keys: [NodeHasDiskPressure, NodeHasInsufficient, System OOM encountered, 'Out of memory: Kill', no space left on device]
    unless: '\bbpf\b|\bmap\b|description: |cgroup out of memory|/volumes/|session key'
    says: The node has run short of disk, memory or process ids.
    matches: ['Warning SystemOOM 4m kubelet System OOM encountered, victim process: java, pid: 4120']
    ignores: ['Memory cgroup out of memory: Killed process 4120 (java)', 'Normal NodeHasNoDiskPressure 4m kubelet Node w1 status is now: NodeHasNoDiskPressure']
  - id: resources-disk-filling
    from: [any]
    keys: [FreeDiskSpaceFailed, failed to garbage collect required amount, '100% /var', '% /var/lib']
    pattern: 'FreeDisk|garbage collect|(9[5-9]|100)% /var(/lib(/(containerd|docker|kubelet|rancher))?)?$'
    says: The node's disk is nearly full.
    matches: ['Warning FreeDiskSpaceFailed 4m kubelet Failed to garbage collect required amount of images.', '/dev/sdb1 50G 50G 0 100% /var']
    ignores: ['/dev/loop3 64M 64M 0 100% /var/lib/snapd/snap/core20/2105']
  - id: resources-said-spent
    keys: [full, pressure, out of, '磁盘', '内存']
    in: words
    pattern: '(node|worker|master|host|root)\S* (\w+ )?(disk|partition|file ?system) (is|was|got|became) (100% )?full|(node|worker|master|host)s? (\w+ )?(ran|runs?|running|is|are) out of (disk|memory|inodes|space|pids)|(node|worker|master)s? (has|have|reports?|shows?|is under|are under) (disk|memory|pid) ?pressure|not.?ready.{0,40}\b(disk|partition) (is|was) (100% )?full|节点.{0,20}(磁盘|内存)(空间)?(已?满|不足|耗尽)'
    unless: '没有(磁盘|内存)|调度'
    sets: [kubelet.fault=resources]
    matches: ['Last night the node ran out of disk.']
    ignores:
      - 'The node ran out of addresses.'
      - '节点 NotReady，节点没有内存不足的情况'
      - 'pod 一直 Pending，调度器提示节点内存不足'
  - id: resources-kernel-memory-spent
    from: [kubelet, runtime]
    keys: ['cannot allocate memory']
    pattern: '(/sys/fs/cgroup|fork/exec \S*(runc|shim|cni|tables))\S*: cannot allocate'
    says: The kernel has no memory left for a new cgroup or process.
    symptom: broken
    matches:
      - 'Failed create pod sandbox: mkdir /sys/fs/cgroup/memory/kubepods/pod5d1c: cannot allocate memory'
    ignores:
      - 'bpf: map create: cannot allocate memory'
      - '2026/12/25 11:00:01 worker: fork/exec /usr/bin/ffmpeg: cannot allocate memory'
examples:
  - expect: confirmed
    input: |
      Pods on w2 do not start.
      Warning FailedCreatePodSandBox 41s kubelet Failed to create pod sandbox: mkdir /var/log/pods/shop_web_5d1c: no space left on device
  - expect: likely
    input: |
      Reason: Evicted
      Message: The node was low on resource: memory. Threshold quantity: 100Mi, available: 81244Ki.
  - expect: absent
    input: |
      Normal NodeHasNoDiskPressure 4m kubelet Node w1 status is now: NodeHasNoDiskPressure
interviews:
  - symptom: The node is NotReady.
    answers: {symptom: not-ready, error: other, scope: one, changed: time, distribution: kubeadm, kubelet-journal: resources, sandbox-start: resources}
