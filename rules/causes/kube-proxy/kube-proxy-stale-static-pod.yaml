format: 1
id: kube-proxy-stale-static-pod
layer: kube-proxy
title: The kube-proxy pod shows Running but its container is gone
explanation: >-
  After a reboot, a race in the kubelet can keep RKE2's kube-proxy static pod from starting. The API still
  shows the pod as `Running`, but it has no process and no logs. The reboot also cleared the old rules, so the
  ClusterIP times out and the CNI reports that it cannot create its token. The token, RBAC and the network
  card are not at fault.
messages:
  - 'Error from server (BadRequest): container "kube-proxy" in pod "kube-proxy-w1" is not available'
  - 'Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.96.0.1:443: i/o timeout'
  - 'dial tcp 10.96.0.1:443: i/o timeout'
fixes:
  - kind: cure
    title: Upgrade RKE2
    platforms: [rke2]
    text: Move to v1.27.13, v1.28.9, v1.29.4, v1.30.0 or later. No v1.26 release has the fix.
    risk: An upgrade restarts each node's components. Do the servers first, one minor version at a time.
  - kind: cure
    title: Restart the node and update it
    platforms: [any]
    text: >-
      Drain and reboot the node, so that the kubelet starts the pod afresh. It can recur until you move to a current
      patch release; RKE2 has a fix from v1.27.13.
    risk: A reboot interrupts the node's pods, and the API if this is the only control plane.
  - kind: workaround
    title: Have RKE2 rewrite the manifest
    platforms: [rke2]
    text: Move the static pod's manifest away and restart the RKE2 unit that runs on this node, which writes it again.
    run_on: node
    command: |-
      unit=rke2-agent
      if systemctl is-active -q rke2-server; then unit=rke2-server; fi
      systemctl is-active "$unit"
      [ ! -e /var/lib/rancher/rke2/agent/pod-manifests/kube-proxy.yaml ] || mv /var/lib/rancher/rke2/agent/pod-manifests/kube-proxy.yaml {{backup}}/
      systemctl restart "$unit"
    undo:
      text: If RKE2 wrote no new manifest, put the old one back.
      command: |-
        cp -an {{backup}}/kube-proxy.yaml /var/lib/rancher/rke2/agent/pod-manifests/
    risk: The fault can return at any reboot. On a sole server, the API may be down during the restart.
  - kind: workaround
    title: Restart the kubelet
    platforms: [kubeadm, kubespray, kops, gke]
    text: The kubelet then compares its pods with the runtime again.
    run_on: node
    command: |-
      systemctl restart kubelet
    risk: The node is briefly `NotReady`. Its pods keep running.
verify:
  run_on: node
  command: |-
    curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10256/healthz
    curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10249/metrics | grep '^kubeproxy_sync_proxy_rules_last_timestamp_seconds.* [1-9]'
  expect: kube-proxy is healthy and prints the time of its last sync. The ports are its defaults.
references:
  - https://github.com/rancher/rke2/issues/4864
  - https://github.com/rancher/rke2/pull/5619
common: 1
wording: >-
  443 agent canal create crictl install logs manifest mirror missing move patching process race rancher random reboot restart rke2
  rules stale static yaml
errors: {timeout: 1, refused: 0.2, no-route: 0.3}
ruled_out:
  - if: proxy.process=running
  - if: proxy.pod=absent|crashing|not-started
  - if: proxy.log=rules-failed|fatal|no-kubeconfig|api-version-gone
  - if: proxy.log=clean
    unless: proxy.process=absent
  - if: cluster-ip.from-node=ok
  - if: target=address|name|loopback
confirmed:
  - if: [proxy.log=unavailable, proxy.pod=running]
  - if: [proxy.process=absent, proxy.pod=running]
    unless: distro=k3s|microk8s
likely:
  - if: proxy.log=unavailable
    times: 40
  - if: [distro=rke2, proxy.process=absent]
    unless: {any: [proxy.disabled, proxy.replaced]}
  - if: [kube-proxy-sandbox-listed, proxy.process=absent]
hints:
  - if: distro=rke2
    times: 5
  - if: {not: distro=rke2}
    times: 0.2
  - if: changed=reboot
    times: 6
  - if: scope=one
    times: 2
  - if: proxy.rules=absent
    times: 4
  - if: proxy.rules=present
    times: 0.1
signals:
  - id: kube-proxy-container-unavailable
    from: [any]
    keys: ['container "kube-proxy" in pod']
    pattern: 'is not available'
    sets: [proxy.log=unavailable]
    symptom: broken
    matches:
      - 'Error from server (BadRequest): container "kube-proxy" in pod "kube-proxy-worker-1" is not available'
    ignores:
      - 'Error from server (BadRequest): container "kube-proxy" in pod "kube-proxy-x7k2p" is waiting to start: ContainerCreating'
  - id: kube-proxy-sandbox-listed
    from: [any]
    keys: ['io.kubernetes.pod.name: kube-proxy', '"io.kubernetes.pod.name": "kube-proxy']
    says: The runtime lists kube-proxy's pod.
    matches:
      - '    io.kubernetes.pod.name: kube-proxy-worker-1'
    ignores:
      - '    io.kubernetes.pod.name: calico-node-x7k2p'
examples:
  - expect: confirmed
    input: |
      root@w1:~# crictl logs 3f2a9c1e
      Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.96.0.1:443: i/o timeout
      $ kubectl -n kube-system get pod kube-proxy-w1 -o wide
      NAME            READY   STATUS    RESTARTS      AGE   IP           NODE
      kube-proxy-w1   1/1     Running   1 (33d ago)   33d   10.12.0.21   w1
      $ kubectl -n kube-system logs kube-proxy-w1
      Error from server (BadRequest): container "kube-proxy" in pod "kube-proxy-w1" is not available
  - expect: absent
    input: |
      $ kubectl -n kube-system logs calico-node-f2x8l -c install-cni
      Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.96.0.1:443: i/o timeout
      $ kubectl -n kube-system logs kube-proxy-w1
      I0115 06:00:19.244524       1 shared_informer.go:320] Caches are synced for service config
      root@w1:~# pgrep -a kube-proxy
      2214 kube-proxy --hostname-override=w1 --proxy-mode=iptables
interviews:
  # An RKE2 v1.26 agent rebooted and its kube-proxy container never started. The mirror pod still shows Running while
  # Canal times out.
  - symptom: 'dial tcp 10.43.0.1:443: i/o timeout'
    answers: {error: timeout, caller: cni, rejected: cni, scope: one, changed: reboot, distribution: rke2, cluster-ip-reach: fails, proxy-rules: absent, proxy-log: unavailable, proxy-cluster-cidr: unknown, cert-dates: unknown}
