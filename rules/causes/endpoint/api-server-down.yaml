format: 1
id: api-server-down
layer: endpoint
title: The API server is not running
explanation: >-
  Nothing listens on the API server's port, so the control-plane host refuses the connection. The usual
  reasons are etcd being down, a bad flag or manifest, an expired certificate, a full disk, or a stopped
  kubelet. Every client fails, including `kubectl` on the control plane itself. The CNI's errors are a result
  and end once the server is back.
messages:
  - 'dial tcp 10.12.0.10:6443: connect: connection refused'
  - 'The connection to the server 10.12.0.10:6443 was refused - did you specify the right host or port?'
fixes:
  - kind: cure
    title: Read why it stopped
    platforms: [kubeadm, kubespray]
    text: Correct the error that these logs show. Check etcd first if they name port 2379.
    run_on: control-plane
    command: |-
      journalctl -u kubelet -n 40 --no-pager
      crictl ps -a --name 'kube-apiserver|etcd'
      crictl ps -a -q --name '^kube-apiserver$' | head -n 1 | xargs -r crictl logs --tail 40
    risk: Do not reset the node or delete etcd's data without a snapshot.
  - kind: cure
    title: Read the server's journal
    platforms: [k3s, rke2, k0s, microk8s]
    text: >-
      Correct the error that it shows, then restart that service. RKE2 keeps the API server's own log under
      `/var/log/pods`.
    run_on: control-plane
    command: |-
      journalctl -n 80 --no-pager -u k3s -u rke2-server -u k0scontroller -u snap.microk8s.daemon-kubelite -u snap.microk8s.daemon-k8s-dqlite
    risk: Do not reset the cluster or change its datastore without a snapshot.
  - kind: cure
    title: Read the containers' logs
    platforms: [rke1]
    text: Correct the error that they show, then restart the container `kube-apiserver`.
    run_on: control-plane
    command: |-
      docker logs --tail 40 etcd
      docker logs --tail 40 kube-apiserver
    risk: Do not reset the node or delete etcd's data without a snapshot.
  - kind: cure
    title: Check etcd and the containers
    platforms: [talos]
    text: Correct the machine configuration for what fails. A new cluster has no API server until it is bootstrapped.
    run_on: kubectl
    command: |-
      talosctl -n {{endpoint_ip}} service etcd
      talosctl -n {{endpoint_ip}} containers -k
    risk: Bootstrap only once, on one control plane.
  - kind: cure
    title: Read the tenant's log
    platforms: [kamaji]
    text: Run this in the management cluster. Correct the error that it shows, and check the tenant's DataStore.
    run_on: kubectl
    command: |-
      kubectl -n {{tenant_namespace}} logs deployment/{{tenant_name}} -c kube-apiserver --tail 40
    risk: A DataStore may be shared with other tenants.
  - kind: cure
    title: Bring the API server back
    platforms: [any]
    text: >-
      Check etcd, the disk, the certificates and the last change to its flags. On a managed cluster, see whether it
      is stopped or being upgraded, and ask the provider.
    risk: Replacing workers does not help, and new ones cannot join until the API is back.
verify:
  run_on: kubectl
  command: |-
    kubectl get --raw /readyz --request-timeout=10s
  expect: It prints `ok`.
verify_instead:
  - if: target=address
    run_on: node
    command: |-
      curl -ksS -m 5 --noproxy '*' 'https://{{target}}/livez'
    expect: Any HTTP answer, even 401 or 403.
references:
  - https://kubernetes.io/docs/tasks/debug/debug-cluster/
  - https://kubernetes.io/docs/tasks/debug/debug-cluster/crictl/
common: 4
reported: 1
wording: >-
  2379 admission audit connection container crashing crashloopbackoff crictl dial edited encryption etcd flag healthy host kubectl
  kubelet listening manifest master memcache netstat oidc outage port power reboot right specify starting stopped suddenly wait
  working yaml
errors: {refused: 3, timeout: 0.3, no-route: 0.2, reset: 1.5, handshake-timeout: 1, not-registered: 0.7}
mentions: [连接6443, 6443 refused, apiserver crash, apiserver is down, apiserver keeps, api server is down, api server crash, apiserver restart,
  apiserver exited, control plane is down, static pod]
ruled_out:
  - if: api.listening=yes
  - if: endpoint.from-node=ok
  - if: cluster-ip.from-node=ok
confirmed:
  - if: [api.listening=no, error=refused|timeout|no-route|reset|not-registered|broken|not-ready]
likely:
  - if: [endpoint.from-node=refused, endpoint.owner=control-plane]
    times: 6
hints:
  - if: endpoint.from-node=refused
    times: 20
  - if: endpoint.from-node=timeout|no-route
    times: 8
  - if: target=loopback
    unless: {any: [firewall.api-port=closed, endpoint.from-node=timeout|no-route]}
    times: 5
  - if: distro=eks|gke|aks
    times: 0.1
  - if: scope=one|new
    times: 0.1
  - if: kubectl.works
    times: 0.4
  - {if: kubeadm-finds-api-unhealthy, times: 15}
cluster_facts:
  kubectl.works:
    - yes: kubectl gets an answer.
healthy: [kubectl.works]
signals:
  - id: api-server-crashing
    from: [kubelet, system]
    keys: [kube-apiserver]
    in: context
    pattern: 'CrashLoopBackOff.*kube-apiserver|kube-apiserver\.service: (failed|main process exited)'
    sets: [api.listening=no]
    symptom: broken
    matches:
      - 'Mar 02 08:00:02 worker-1 kubelet[900]: E0302 08:00:02.418230     900 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"kube-apiserver\" with CrashLoopBackOff: \"back-off 40s restarting failed container=kube-apiserver pod=kube-apiserver-cp-1_kube-system(5fea5e95b0ea49d3)\"" pod="kube-system/kube-apiserver-cp-1"'
      - 'Mar 02 08:00:09 cp-1 systemd[1]: kube-apiserver.service: Main process exited, code=exited, status=1/FAILURE'
    ignores:
      - 'Mar 02 08:00:09 cp-1 systemd[1]: Started kube-apiserver.service - Kubernetes API Server.'
  - id: says-api-server-down
    keys: [apiserver, api server, api-server, listen]
    in: words
    pattern: 'api.?server (pod |container |service )?((is|was|went|keeps) (down|not running|crash|restarting)|crash|(fail\w* to|won.t|can.?t|cannot|does ?n.t|is not) start)|nothing (is )?listen\w* (on|at) (port )?6443|apiserver ?(起不来|启动失败|无法启动|挂了|(一直|不断)重启)'
    unless: '\b(if|whether|when|while)\b|(calico|metrics|mesh|tigera|extension|rest).api|fine now|worker,? nothing'
    sets: [api.listening=no]
    symptom: broken
    matches:
      - 'kube-apiserver is not running after a reboot.'
      - 'The API server keeps crashing.'
      - 'Nothing is listening on port 6443.'
      - '重启后 kube-apiserver 起不来'
    ignores:
      - 'I checked whether the API server is down.'
      - 'The metrics apiserver is not running.'
      - 'The API server is not down.'
      - 'Last week the apiserver was down for an hour, but it is fine now.'
      - 'Our REST api server keeps crashing in its pod with a NullPointerException.'
      - 'On the worker nothing is listening on port 6443.'
  - id: api-server-port-taken
    from: [any]
    keys: [failed to create listener]
    pattern: ':1?6443: bind'
    suggests: true
    sets: [api.listening=no]
    symptom: broken
    matches:
      - 'Error: failed to create listener: failed to listen on 0.0.0.0:6443: listen tcp 0.0.0.0:6443: bind: address already in use'
    ignores:
      - 'Error: failed to create listener: failed to listen on 0.0.0.0:10257: listen tcp 0.0.0.0:10257: bind: address already in use'
  - id: kubeadm-finds-api-unhealthy
    from: [any]
    keys: [API server is not healthy after]
    says: kubeadm waited in vain for the API server.
    symptom: broken
    matches:
      - '[api-check] The API server is not healthy after 4m0.000412s'
    ignores:
      - '[api-check] The API server is healthy after 4.5s'
questions:
  - id: api-listening
    text: Is the API server running on the control plane?
    why: A server that is down and a port that is blocked can look the same from a node.
    effort: 3
    unless: {any: [distro=eks|gke|aks, hosted-control-plane]}
    commands:
      - run_on: control-plane
        command: curl -vk -m 5 https://127.0.0.1:{{endpoint_port}}/livez
    options:
      - {id: "yes", text: "Yes, it answers there", sets: [api.listening]}
      - id: 'no'
        text: "No, it refuses the connection there too"
        sets: [api.listening=no]
        usual: 0.03
        samples:
          - given: 'dial tcp 10.96.0.1:443: i/o timeout'
            output: |
              *   Trying 127.0.0.1:6443...
              * connect to 127.0.0.1 port 6443 failed: Connection refused
              * Failed to connect to 127.0.0.1 port 6443 after 0 ms: Couldn't connect to server
              * Closing connection 0
              curl: (7) Failed to connect to 127.0.0.1 port 6443 after 0 ms: Couldn't connect to server
    when_healthy: 'yes'
examples:
  - expect: confirmed
    input: |
      root@cp-a:~# kubectl get nodes
      The connection to the server 10.12.0.10:6443 was refused - did you specify the right host or port?
      root@cp-a:~# crictl ps -a --name kube-apiserver
      CONTAINER       IMAGE           CREATED          STATE    NAME             ATTEMPT   POD ID          POD
      2e7d2c03a9507   de7d1b721a1e0   50 seconds ago   Exited   kube-apiserver   19        148de9c5a7a44   kube-apiserver-cp-a
  - expect: absent
    input: |
      root@w1:~# journalctl -u kubelet -o cat
      "Unable to register node with API server" err="Post \"https://10.12.0.10:6443/api/v1/nodes\": dial tcp 10.12.0.10:6443: connect: connection refused" node="w1"
      root@cp-a:~# ss -ltnp | grep 6443
      LISTEN 0      4096               *:6443             *:*    users:(("kube-apiserver",pid=1893,fd=3))
      root@cp-a:~# curl -k https://10.12.0.10:6443/livez
      ok
interviews:
  # A mistyped flag keeps the only API server from starting. Old service rules lead to a closed port and kubectl fails
  # too.
  - symptom: 'dial tcp 10.96.0.1:443: connect: connection refused'
    answers: {error: refused, caller: cni, rejected: cni, scope: all, changed: upgrade, cluster-ip-reach: fails, endpoint-owner: unknown, proxy-pod: unknown, proxy-log: unknown, override: unknown, cni-installed: unknown, proxy-cluster-cidr: unknown, token-issuer: unknown, token-refresher: unknown, ranges: unknown, endpoint-reach: refused, api-listening: 'no'}
