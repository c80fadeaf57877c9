format: 1
id: etcd-unhealthy
layer: endpoint
title: The API server cannot use etcd
explanation: >-
  The API server accepts connections, but etcd has lost its quorum, waits for a slow disk, is over its size
  quota or is damaged. Requests hang or fail, so kubelets cannot renew their leases and nodes turn NotReady
  together. The timeouts look like a network fault, and end once etcd is back.
messages:
  - '[-]etcd failed: reason withheld'
  - 'Error from server: etcdserver: request timed out'
  - 'Error from server: etcdserver: mvcc: database space exceeded'
fixes:
  - kind: cure
    title: Compact and defragment etcd
    platforms: [kubeadm]
    if: etcd-over-quota
    text: On one control plane, take a snapshot, drop old revisions, free their space and clear the alarm.
    run_on: control-plane
    command: |-
      id=$(crictl ps -q --name '^etcd$')
      pki=/etc/kubernetes/pki/etcd
      ctl() { crictl exec "$id" etcdctl --cacert "$pki/ca.crt" --cert "$pki/healthcheck-client.crt" --key "$pki/healthcheck-client.key" --command-timeout 10m "$@"; }
      ctl snapshot save /var/lib/etcd/cni-doctor-snapshot.db
      mv /var/lib/etcd/cni-doctor-snapshot.db {{backup}}/
      ctl compaction --physical "$(ctl endpoint status -w fields | sed -n 's/^"Revision" : //p')" || echo 'Not compacted; going on.'
      ctl defrag --cluster
      ctl alarm disarm
    undo:
      text: Current objects are untouched. The old revisions are in the snapshot.
    risk: >-
      Each member stalls while it is defragmented, and watchers must list again. It needs free disk of twice the
      database's size. The snapshot holds every Secret.
  - kind: cure
    title: Make room in etcd
    platforms: [any]
    if: etcd-over-quota
    text: >-
      Take a snapshot, compact, defragment one member at a time, and disarm the alarm. If it fills again, find what
      creates so many objects, or raise `--quota-backend-bytes`.
    risk: Each member stalls while it is defragmented.
  - kind: cure
    title: Bring the servers back
    platforms: [k3s, rke2]
    text: >-
      Start a majority of the servers at their old addresses. Only if they are lost for good, copy `server/db` under
      `/var/lib/rancher` and follow the distribution's guide to `--cluster-reset`.
    risk: A reset leaves one member, and the others must join again.
  - kind: cure
    title: Check etcd with talosctl
    platforms: [talos]
    text: >-
      Read `talosctl etcd status`, `talosctl etcd alarm list` and `talosctl logs etcd` on each control plane, and bring a
      majority back.
    risk: Take `talosctl etcd snapshot` before removing a member.
  - kind: cure
    title: Ask the provider
    platforms: [eks, gke, aks]
    text: The provider runs etcd. Stop any client that floods the API with objects, and ask the provider's support.
    risk: Replacing nodes does not help.
  - kind: cure
    title: Restore etcd's health
    platforms: [any]
    text: >-
      Read etcd's log on each control plane. With no leader, start a majority of the members and open port 2380 between
      them. With `slow fdatasync`, give etcd a faster or quieter disk. Replace a damaged member, or restore a snapshot if it
      is the only one.
    risk: Copy etcd's data folder before removing a member or restoring. A restore loses all later changes.
verify:
  run_on: kubectl
  command: kubectl get --raw /readyz/etcd --request-timeout=20s
  expect: It prints `ok`.
verify_instead:
  # Over its quota, etcd still serves reads, and so passes the API server's check.
  - if: etcd-over-quota
    run_on: kubectl
    command: |-
      before=$(kubectl -n kube-node-lease get leases -o 'jsonpath={..renewTime}')
      sleep 20
      after=$(kubectl -n kube-node-lease get leases -o 'jsonpath={..renewTime}')
      test "$before" != "$after"
    expect: It succeeds, because the nodes' leases are written again.
references:
  - https://github.com/etcd-io/etcd/blob/main/api/v3rpc/rpctypes/error.go
  - https://github.com/kubernetes/apiserver/blob/master/pkg/storage/storagebackend/factory/etcd3.go
  - https://github.com/k3s-io/docs/blob/main/docs/cli/etcd-snapshot.md
common: 2
wording: >-
  2379 2380 alarm apply bbolt compaction database defrag election etcdserver exceeded heartbeat leader long member mvcc nospace
  raft snapshot space timed took wal
errors: {timeout: 0.3, handshake-timeout: 0.5, reset: 0.3, refused: 0.2, broken: 0.4, not-ready: 0.2, not-registered: 0.1, sandbox-stuck: 0.05}
mentions: [断电, etcd, quorum, dqlite, kine, slow disk]
explains: [api-server-down]
ruled_out:
  - if: etcd.health=ok
    unless: {any: [etcd-over-quota, etcd-damaged, etcd-request-fails, etcd-member-fails]}
confirmed:
  - if: {any: [etcd.health=failing, etcd-over-quota]}
    unless: {any: [cert.control-plane=expired, error=cert-expired]}
likely:
  - if: {any: [etcd-damaged, etcd-over-quota]}
    times: 100
  # A healthy cluster logs these now and then, and as it starts.
  - if: [{any: [etcd-request-fails, etcd-member-fails]}, error=timeout|handshake-timeout|reset|refused|broken]
    unless: {any: [cert.control-plane=expired, target=cluster-ip]}
  - if: api.hangs
    unless: ping.large=lost
    times: 100
  - if: etcd-stops-api-server
    unless: {any: [cert.control-plane=expired, error=cert-expired|unknown-authority|missing-name]}
hints:
  - if: {any: [etcd-request-fails, etcd-member-fails]}
    times: 6
  - if: [{any: [etcd-damaged, etcd-request-fails, etcd-member-fails, api.hangs]}, endpoint.from-node=timeout|refused|handshake-timeout]
    times: 10
  - if: [etcd-request-fails, error=sandbox-stuck]
    times: 10
  - if: etcd-struggles
    times: 5
  - if: scope=all
    times: 2
  - if: scope=one|new
    times: 0.1
  - if: changed=time
    times: 3
  # Every node fails at once, and nothing was changed.
  - if: [scope=all, changed=time]
    times: 5
  - if: [client=kubelet, error=timeout, endpoint.from-node=ok]
    times: 4
  - if: distro=eks|gke|aks
    times: 0.1
  - if: target=cluster-ip
    times: 0.3
  - if: api.hangs=no
    times: 0.2
  - {if: etcd-refuses-api-server, times: 3}
cluster_facts:
  etcd.health:
    - failing: The API server's check of etcd fails.
    - ok: The API server's check of etcd passes.
  api.hangs:
    - yes: The API server accepts connections, and its requests hang or fail.
    - no: The API server answers its requests.
healthy: [etcd.health=ok, api.hangs=no]
signals:
  - id: etcd-check-fails
    from: [any]
    keys: ['[-]etcd failed', '[-]etcd-readiness failed']
    pattern: '^ ?\[-\]etcd(-readiness)? failed: reason withheld|^Error from server'
    unless: 'x509|\[-\]poststarthook'
    sets: [etcd.health=failing]
    symptom: broken
    matches:
      - '[-]etcd failed: reason withheld'
      - 'Error from server (InternalError): an error on the server ("[+]ping ok\n[+]log ok\n[-]etcd failed: reason withheld\nreadyz check failed") has prevented the request from succeeding'
    ignores:
      - '[-]etcd failed: etcd client connection not yet established'
  - id: etcd-check-passes
    from: [any]
    keys: ['[+]etcd ok']
    pattern: '^ ?\[\+\]etcd ok ?$'
    sets: [etcd.health=ok]
    matches: ['[+]etcd ok']
    ignores: ['[-]etcd failed: reason withheld']
  - id: etcd-over-quota
    from: [any]
    keys: ['mvcc: database space exceeded', 'alarm:NOSPACE', 'ALARM NOSPACE', 'raised","alarm":"NOSPACE', 'Active Alarm(s): NOSPACE']
    says: etcd is over its size quota and refuses writes.
    symptom: broken
    matches:
      - 'Error from server: etcdserver: mvcc: database space exceeded'
      - 'memberID:6712409218847718 alarm:NOSPACE'
      - '{"level":"warn","msg":"alarm raised","alarm":"NOSPACE","from":"8e9e05c52164694d"}'
    ignores: ['{"level":"warn","msg":"alarm disarmed","alarm":"NOSPACE","from":"8e9e05c52164694d"}', 'etcdserver: mvcc: required revision has been compacted']
  - id: etcd-damaged
    from: [any]
    keys:
      - 'etcdserver: corrupt cluster'
      - 'alarm:CORRUPT'
      - 'raised","alarm":"CORRUPT'
      - 'Active Alarm(s): CORRUPT'
      - failed to recover v3 backend from snapshot
      - recovering backend from snapshot error
      - 'walpb: crc mismatch'
      - a member of the etcd cluster
    pattern: 'corrupt|from snapshot|crc mismatch|this server is (a )?not a member'
    says: etcd's data is damaged, or does not fit this member.
    symptom: broken
    matches:
      - '{"level":"panic","ts":"2025-03-04T10:15:02.118Z","caller":"etcdserver/server.go:515","msg":"failed to recover v3 backend from snapshot","error":"failed to find database snapshot file (snap: snapshot file doesn''t exist)"}'
      - 'level=info msg="Failed to test data store connection: this server is a not a member of the etcd cluster. Found [cp-a-5d1c0e7a=https://10.0.4.10:2380], expect: cp-a-5d1c0e7a=https://10.0.4.19:2380"'
    ignores: ['The new machine is a member of the etcd cluster.']
  - id: etcd-request-fails
    from: [any]
    keys:
      - 'etcdserver: request timed out'
      - 'etcdserver: no leader'
      - 'etcdserver: too many requests'
      - 'etcdserver: unhealthy cluster'
      - error getting data from etcd
    unless: 'x509|not yet established'
    says: Requests to etcd fail.
    symptom: broken
    matches:
      - 'E0304 10:15:02.118204     812 controller.go:195] "Failed to update lease" err="etcdserver: request timed out"'
      - '[-]etcd failed: error getting data from etcd: context deadline exceeded'
    ignores:
      - '[-]etcd failed: error getting data from etcd: tls: failed to verify certificate: x509: certificate has expired or is not yet valid'
  - id: etcd-member-fails
    from: [any]
    keys:
      - 'is unhealthy: failed to commit proposal'
      - failed to publish local member to cluster through raft
      - serving /health false
      - etcd cluster is not healthy
    unless: 'x509'
    says: A member of etcd is not healthy.
    symptom: broken
    settles: true
    matches:
      - 'https://10.0.4.10:2379 is unhealthy: failed to commit proposal: context deadline exceeded'
      - '{"level":"warn","ts":"2025-03-04T10:15:02.118Z","caller":"etcdhttp/metrics.go:173","msg":"serving /health false; no leader"}'
    ignores:
      - 'https://10.0.4.10:2379 is healthy: successfully committed proposal: took = 9.1ms'
      - 'error execution phase check-etcd: etcd cluster is not healthy: x509: certificate signed by unknown authority'
  - id: etcd-struggles
    from: [any]
    keys:
      - slow fdatasync
      - failed to send out heartbeat on time
      - timed out waiting for read index response
      - 'etcdserver: leader changed'
      - Failed to test data store connection
      - Failed to test etcd connection
      - ':2379: connect: connection refused'
      - 'container=etcd pod='
      - '[-]etcd failed'
    unless: 'x509|not yet established'
    says: etcd is slow, restarts or does not answer at times.
    matches:
      - '{"level":"warn","ts":"2025-03-04T10:15:02.118Z","caller":"wal/wal.go:805","msg":"slow fdatasync","took":"4.1s","expected-duration":"1s"}'
      - 'level=info msg="Failed to test data store connection: context deadline exceeded"'
    ignores: ['[-]etcd failed: etcd client connection not yet established']
  - id: etcd-said-down
    keys: [etcd]
    in: words
    pattern: 'etcd (cluster )?(has |had )?(lost (its )?quorum|(is|was|became|went) (down|unhealthy|corrupt)|keeps (crash|restart)|(fail\w* to|won.t|can.?t|cannot) start)|lost (the )?etcd quorum|etcd ?(起不来|启动失败|无法启动|挂了)'
    unless: '\b(if|whether|not|unless)\b|(calico|cilium).etcd|\w-etcd'
    sets: [etcd.health=failing]
    symptom: broken
    matches: ['After the power cut etcd lost quorum.']
    ignores:
      - 'I do not know whether etcd is down.'
      - 'The etcd of my Milvus chart, milvus-etcd keeps crashing.'
  - id: etcd-stops-api-server
    from: [any]
    keys: [Unable to create storage backend, 'creating leases: error creating storage']
    pattern: 'deadline|refused'
    says: The API server exits because etcd does not answer.
    symptom: broken
    settles: true
    matches:
      - 'F0304 10:15:02.118204       1 instance.go:225] Error creating leases: error creating storage factory: context deadline exceeded'
      - 'F0304 10:15:02.118204       1 storage_decorator.go:57] Unable to create storage backend: config (&{ /registry [https://127.0.0.1:2379]}), err (context deadline exceeded)'
    ignores:
      - 'F0304 10:15:02.118204       1 storage_decorator.go:57] Unable to create storage backend: config (&{ /registry [https://127.0.0.1:2379]}), err (open /etc/etcd/ca.crt: no such file or directory)'
  - id: etcd-refuses-api-server
    from: [any]
    keys: [':2379: connect: connection refused']
    pattern: 'createTransport'
    says: etcd refuses connections, as it also does while it starts.
    matches:
      - 'W0304 10:15:02.118204       1 clientconn.go:1223] grpc: addrConn.createTransport failed to connect to {https://127.0.0.1:2379  <nil> 0 <nil>}. Err :connection error: desc = "transport: Error while dialing dial tcp 127.0.0.1:2379: connect: connection refused". Reconnecting...'
    ignores:
      - 'W0304 10:15:02.118204       1 clientconn.go:1223] grpc: addrConn.createTransport failed to connect to {https://127.0.0.1:2379  <nil> 0 <nil>}. Err :connection error: desc = "transport: authentication handshake failed: context canceled". Reconnecting...'
questions:
  - id: etcd-health
    text: What does the API server say of etcd?
    why: Without etcd it still accepts connections, so its clients report timeouts.
    effort: 2
    unless: api.listening=no
    commands:
      - run_on: kubectl
        command: kubectl get --raw '/readyz?verbose' --request-timeout=20s
    options:
      - id: failing
        text: "`[-]etcd failed`"
        sets: [etcd.health=failing, api.hangs]
        usual: 0.02
        samples:
          - given: The node is NotReady.
            output: |
              Error from server (InternalError): an error on the server ("[+]ping ok\n[+]log ok\n[-]etcd failed: reason withheld\n[-]etcd-readiness failed: reason withheld\nreadyz check failed") has prevented the request from succeeding
      - {id: hangs, text: "It hangs, although `kubectl version` shows the server's version", sets: [api.hangs], usual: 0.01}
      - id: ok
        text: "`[+]etcd ok`"
        sets: [etcd.health=ok, api.hangs=no]
        samples:
          - given: The node is NotReady.
            output: |
              [+]ping ok
              [+]log ok
              [+]etcd ok
              readyz check passed
    when_healthy: ok
examples:
  - expect: confirmed
    input: |
      root@cp-a:~# curl -sk https://127.0.0.1:6443/livez
      [+]ping ok
      [+]log ok
      [-]etcd failed: reason withheld
      livez check failed
  - expect: likely
    input: |
      root@w1:~# journalctl -u kubelet -o cat
      E0304 10:15:02.118204     812 controller.go:195] "Failed to update lease" err="etcdserver: request timed out"
  - expect: absent
    input: |
      root@w1:~# journalctl -u kubelet -o cat
      "Unable to register node with API server" err="Post \"https://10.12.0.10:6443/api/v1/nodes\": dial tcp 10.12.0.10:6443: i/o timeout" node="w1"
      root@cp-a:~# kubectl get --raw '/readyz?verbose' | grep etcd
      [+]etcd ok
  - expect: likely
    input: |
      etcd keeps crashing, and the nodes go NotReady.
interviews:
  # Two of three etcd members stall on shared storage. Every kubelet's lease update times out.
  - symptom: The node is NotReady.
    answers: {symptom: not-ready, error: timeout, caller: kubelet, rejected: kubelet, scope: all, changed: time, distribution: kubeadm, etcd-health: failing}
