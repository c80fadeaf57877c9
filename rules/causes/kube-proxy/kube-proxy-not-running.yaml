format: 1
id: kube-proxy-not-running
layer: kube-proxy
title: kube-proxy is installed but does not run on the node
explanation: >-
  kube-proxy crashes, cannot pull its image, or is never started on this node. Until it has run once since
  boot, there are no rules for the ClusterIP and connections to it time out. kube-proxy uses the host's
  network and does not need the CNI, so repair it first. The CNI's crashes are a result.
messages:
  - 'kube-proxy-s6d4n   0/1   CrashLoopBackOff   7 (2m ago)   18m'
  - 'kube-proxy-s6d4n   0/1   ImagePullBackOff   0   18m'
  - '"Error running ProxyServer" err="no support for primary IP family \"IPv4\""'
  - 'kube-proxy configuration is incorrect: cluster is IPv4-primary but clusterCIDRs contains only IPv6 addresses'
fixes:
  - kind: cure
    title: Read why the pod fails
    platforms: [kubeadm, kubespray, eks, k0s, talos, kamaji]
    unless: os=windows
    text: >-
      The command shows the pod's events and last log. Correct what they name, then delete the pod so that it starts
      at once.
    run_on: kubectl
    command: |-
      pod=$(kubectl -n kube-system get pod -l k8s-app=kube-proxy --field-selector spec.nodeName={{node}} -o name)
      kubectl -n kube-system describe "${pod:?}"
      kubectl -n kube-system logs "$pod" --tail=40
    risk: A change to the DaemonSet or its ConfigMap reaches every node.
  - kind: cure
    title: Read k3s's journal
    platforms: [k3s]
    text: >-
      k3s runs kube-proxy in its own process. Correct the error shown, often a bad `kube-proxy-arg`, and restart
      {{node_unit}}.
    run_on: node
    command: |-
      journalctl -u k3s -u k3s-agent -b --no-pager | grep -i proxy | tail -n 40
    risk: With a single control plane, the API is down while it restarts.
  - kind: cure
    title: Read the static pod's log
    platforms: [rke2]
    text: >-
      Correct the error shown, often a bad `kube-proxy-arg`, and restart {{node_unit}}. With no log, look for a failed
      image pull.
    run_on: node
    command: |-
      tail -n 40 /var/log/pods/kube-system_kube-proxy-*/kube-proxy/*.log
    risk: With a single control plane, the API is down while it restarts.
  - kind: cure
    title: Read the container's log
    platforms: [rke1]
    text: Correct the error shown, then run `docker restart kube-proxy`.
    run_on: node
    command: |-
      docker logs --tail 40 kube-proxy
    risk: Changes made outside `cluster.yml` are lost at the next `rke up`.
  - kind: cure
    title: Read kubelite's journal
    platforms: [microk8s]
    text: >-
      Correct `/var/snap/microk8s/current/args/kube-proxy` to match, then run `snap restart microk8s.daemon-kubelite`.
    run_on: node
    command: |-
      journalctl -u snap.microk8s.daemon-kubelite -n 80 --no-pager
    risk: The node's kubelet and any control plane on it restart too.
  - kind: cure
    title: Start the Windows service
    platforms: [eks]
    if: os=windows
    text: On EKS Windows nodes kube-proxy is a host service. Start it, and read the `EKS` event log if it stops again.
    run_on: node
    shell: powershell
    command: |-
      Start-Service kube-proxy
    risk: The node's Service rules are written anew.
  - kind: cure
    title: Get kube-proxy to start
    platforms: [any]
    text: >-
      Correct what its events or log name: the image or registry access, its configuration, or the node's resources.
      Then restart it.
    risk: A change to shared settings reaches every node.
  - kind: workaround
    title: Import the image by hand
    platforms: [kubeadm, kubespray]
    if: proxy.pod=not-started
    unless: os=windows
    text: Where the node cannot reach the registry, save kube-proxy's image elsewhere, copy the archive here and import it.
    run_on: node
    command: ctr -n k8s.io images import {{cni_image_archive}}
    undo: {text: Remove the image with `ctr -n k8s.io images rm`.}
    risk: The next upgrade needs the same again.
    tried: true
shared_fixes:
  - {id: api-address, kind: workaround, unless: {any: [os=windows, client=pod|kubelet|kube-proxy]}}
verify:
  run_on: node
  command: |-
    curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10256/healthz
    curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10249/metrics | grep '^kubeproxy_sync_proxy_rules_last_timestamp_seconds.* [1-9]'
  expect: kube-proxy is healthy and prints the time of its last sync. The ports are its defaults.
verify_instead:
  - if: os=windows
    run_on: node
    shell: powershell
    command: |-
      $null = Get-Process kube-proxy -ErrorAction Stop; Start-Sleep 45; Get-Process kube-proxy -ErrorAction Stop
    expect: The process runs, and still does 45 seconds later.
references:
  - https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
  - https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/
common: 5
reported: 3
wording: >-
  10249 10256 bind complete conf conntrack containercreating crashing crashloopbackoff daemonset denied errimagepull evicted
  feature files flag gate hashsize imagepullbackoff kind lxc lxd many max netfilter open pending permission privileged proc pull
  start sys tag unknown
errors: {timeout: 1, refused: 0.3, no-route: 0.4, unreachable: 0.1}
ruled_out:
  # A pasted list of pods may be cut short.
  - if: proxy.pod=absent
    unless: says-kube-proxy-crashes
  - if: proxy.pod=running
    unless: {any: [proxy.process=absent, proxy.log=fatal]}
  - if: proxy.log=clean|no-kubeconfig|rules-failed|api-version-gone
    unless: {any: [proxy.pod=not-started, [proxy.log=clean, proxy.process=absent]]}
  - if: cluster-ip.from-node=ok
  - if: target=address|name|loopback
confirmed:
  - if: proxy.pod=not-started
    unless: endpoint.from-node=timeout|refused|no-route
  - if: [proxy.log=fatal, proxy.pod=crashing]
    unless: proxy.api=credentials|loopback|other-server|unreachable
likely:
  - if: proxy.pod=crashing|not-started
    unless: cgroup-pods-keep-dying
  - if: proxy.log=fatal
    times: 25
  - if: [proxy.process=absent, error=timeout|refused|no-route|broken|dns-fails|not-ready]
    unless: {any: [proxy.pod=absent|running, distro=k3s|microk8s, proxy.disabled, proxy.replaced]}
    times: 5
hints:
  - {if: says-services-unreachable, times: 3}
  - if: proxy.rules=absent
    times: 4
  - if: distro=k3s|microk8s
    times: 0.1
  - if: scope=one|new
    times: 1.5
  - if: proxy.process=running
    times: 0.1
  - {if: [says-kube-proxy-crashes, proxy.pod=absent], times: 10}
signals:
  - id: says-kube-proxy-crashes
    keys: [kube-proxy]
    in: words
    pattern: 'kube-proxy[\w-]* (\w+ ){0,4}(crash|imagepull|errimage|pending|keeps restarting|fails to start)|kube-proxy (pods? )?(is not running|(failed to|won.t|can.?t|cannot|does ?n.t|(is )?not|unable to) start)|kube-proxy ?(起不来|启动失败|无法启动|(一直|不断)重启)'
    unless: 'replac|kube-?proxy-free|disabled|intended|on purpose'
    says: kube-proxy is said not to run.
    sets: [proxy.pod=crashing]
    symptom: broken
    matches:
      - 'On this node kube-proxy keeps restarting after the reboot.'
    ignores:
      - 'On this node kube-proxy is running and the log is clean.'
      - 'With Cilium, kube-proxy is not running, as intended.'
  - id: kube-proxy-waiting-to-start
    from: [any]
    keys: ['container "kube-proxy" in pod']
    pattern: 'waiting to start'
    sets: [proxy.pod=not-started]
    symptom: broken
    matches:
      - 'Error from server (BadRequest): container "kube-proxy" in pod "kube-proxy-x7k2p" is waiting to start: ContainerCreating'
    ignores:
      - 'Error from server (BadRequest): container "kube-proxy" in pod "kube-proxy-worker-1" is not available'
  - id: kube-proxy-image-not-pulled
    from: [kubelet, runtime]
    keys: [Failed to pull image, Back-off pulling image, ErrImagePull, ImagePullBackOff]
    pattern: '(image|StartContainer" for) .*kube-proxy'
    sets: [proxy.pod=not-started]
    symptom: broken
    matches:
      - 'Normal  BackOff  12s (x6 over 2m)  kubelet  Back-off pulling image "registry.k8s.io/kube-proxy:v1.31.4"'
      - 'Mar 02 08:00:02 worker-1 kubelet[900]: E0302 08:00:02.418230     900 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"kube-proxy\" with ImagePullBackOff: \"Back-off pulling image \\\"registry.k8s.io/kube-proxy:v1.31.4\\\"\"" pod="kube-system/kube-proxy-x7k2p"'
    ignores:
      - 'Normal  BackOff  12s (x6 over 2m)  kubelet  Back-off pulling image "registry.k8s.io/coredns/coredns:v1.11.3"'
  - id: kube-proxy-crash-looping
    from: [kubelet]
    keys: [CrashLoopBackOff, Back-off restarting]
    in: context
    pattern: 'container[= ]kube-proxy|for "kube-proxy"'
    sets: [proxy.pod=crashing]
    symptom: broken
    matches:
      - 'Warning  BackOff  9s (x14 over 3m)  kubelet  Back-off restarting failed container kube-proxy in pod kube-proxy-x7k2p_kube-system(5fea5e95-0000-4000-8000-000000000001)'
      - 'Mar 02 08:00:02 worker-1 kubelet[900]: E0302 08:00:02.418230     900 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"kube-proxy\" with CrashLoopBackOff: \"back-off 40s restarting failed container=kube-proxy pod=kube-proxy-x7k2p_kube-system(5fea5e95-0000-4000-8000-000000000001)\"" pod="kube-system/kube-proxy-x7k2p"'
    ignores:
      - 'Warning  BackOff  9s (x14 over 3m)  kubelet  Back-off restarting failed container coredns in pod coredns-7c65d6cfc9-p4c9z_kube-system(5fea5e95-0000-4000-8000-000000000001)'
  - id: kube-proxy-exits-at-start
    from: [kube-proxy]
    keys:
      - Error running ProxyServer
      - kube-proxy configuration is incorrect
      - unable to create proxier
      - no support for primary IP family
      - 'nf_conntrack_max: permission denied'
      - 'nf_conntrack_max: no such file'
      - nf_conntrack/parameters/hashsize
    unless: 'Setting conntrack hashsize|unable to read (certificate-authority|client-)'
    sets: [proxy.log=fatal]
    symptom: broken
    matches:
      - 'E0302 08:00:09.412873       1 server.go:558] "Error running ProxyServer" err="iptables is not available on this host"'
      - 'F0302 08:00:09.412873       1 server.go:495] open /proc/sys/net/netfilter/nf_conntrack_max: permission denied'
      - 'F0302 08:00:09.412873       1 server.go:495] write /sys/module/nf_conntrack/parameters/hashsize: operation not supported'
    ignores:
      - 'E0823 04:52:11.072109    3916 server.go:494] "Error running ProxyServer" err="invalid configuration: unable to read certificate-authority C:\\hpc\\var\\run\\secrets\\kubernetes.io\\serviceaccount\\ca.crt for default due to open C:\\hpc\\var\\run\\secrets\\kubernetes.io\\serviceaccount\\ca.crt: The system cannot find the path specified."'
  - id: kube-proxy-command-failed
    from: [kube-proxy]
    keys: [command failed]
    in: context
    client: kube-proxy
    sets: [proxy.log=fatal]
    symptom: broken
    matches:
      - 'E0302 08:00:09.412873       1 run.go:74] "command failed" err="failed complete: open /var/lib/kube-proxy/config.conf: no such file or directory"'
    ignores:
      - 'E0302 08:00:09.412873       1 server.go:1051] "Failed to retrieve node info" err="nodes \"worker-1\" not found"'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs calico-node-f2x8l -c install-cni
      Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.96.0.1:443: i/o timeout
      $ kubectl -n kube-system get po --field-selector spec.nodeName=w1
      NAME                READY   STATUS                  RESTARTS     AGE
      calico-node-f2x8l   0/1     Init:CrashLoopBackOff   7 (2m ago)   18m
      kube-proxy-s6d4n    0/1     ImagePullBackOff        0            18m
  - expect: absent
    input: |
      $ kubectl -n kube-system logs calico-node-f2x8l -c install-cni
      Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.96.0.1:443: i/o timeout
      $ kubectl -n kube-system get po --field-selector spec.nodeName=w1
      NAME                READY   STATUS                  RESTARTS      AGE
      calico-node-f2x8l   0/1     Init:CrashLoopBackOff   7 (2m ago)    18m
      kube-proxy-s6d4n    1/1     Running                 14 (3d ago)   60d
  - expect: likely
    input: |
      kube-proxy won't start on the new node.
  - expect: absent
    input: |
      kube-proxy is not running because Cilium replaces it.
interviews:
  # New workers cannot pull the kube-proxy image. Calico comes from another registry and starts without any service
  # rules.
  - symptom: 'dial tcp 10.96.0.1:443: i/o timeout'
    answers: {error: timeout, caller: cni, rejected: cni, scope: new, changed: install, cluster-ip-reach: fails, proxy-rules: absent, proxy-pod: not-started, proxy-log: unknown}
