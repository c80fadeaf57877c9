format: 1
id: cert-expired
layer: tls
title: A control-plane certificate has expired
explanation: >-
  Most installers issue control-plane certificates for one year and renew them only at an upgrade or restart.
  After that date clients reject the API server, or the control plane's parts reject each other. Running pods
  carry on, so the fault may show first when a pod is created. The same message is used for a certificate that
  is not valid yet, so compare the two times in it.
messages:
  - 'Get "https://10.96.0.1:443/api/v1/nodes": x509: certificate has expired or is not yet valid: current time 2026-01-15T08:21:07Z is after 2026-01-14T14:02:36Z'
fixes:
  - kind: cure
    title: Renew with kubeadm
    platforms: [kubeadm, kubespray]
    text: >-
      Run this on each control plane in turn; it stops if nothing there has expired. Then copy the new
      `/etc/kubernetes/admin.conf` to wherever the old one is used. It does not renew the CA.
    run_on: control-plane
    command: |-
      kubeadm certs check-expiration | grep invalid || { echo 'kubeadm lists no expired certificate here.'; exit 1; }
      cp -aL /etc/kubernetes/pki /etc/kubernetes/*.conf {{backup}}/
      kubeadm certs renew all
      systemctl is-active kubelet || { echo 'Renewed. Start the kubelet, then restart the static pods.'; exit 1; }
      crictl ps -q --name '^(kube-apiserver|kube-controller-manager|kube-scheduler|etcd)$' | xargs -r crictl stop
    undo:
      text: Put the old files back, then restart the same containers.
      command: |-
        cp -a {{backup}}/pki/. /etc/kubernetes/pki/
        cp -a {{backup}}/*.conf /etc/kubernetes/
    risk: The API server and etcd restart. The backup holds the CA's key, so delete it afterwards.
  - kind: cure
    title: Restart k3s
    platforms: [k3s]
    text: It renews expired certificates when it starts. Do the servers in turn, then `k3s-agent` on the agents.
    run_on: control-plane
    command: |-
      systemctl is-enabled k3s
      systemctl restart k3s
    risk: With one control plane, the API is down while it restarts.
  - kind: cure
    title: Restart RKE2
    platforms: [rke2]
    text: It renews expired certificates when it starts. Do the servers in turn, then `rke2-agent` on the agents.
    run_on: control-plane
    command: |-
      systemctl is-enabled rke2-server
      systemctl restart rke2-server
    risk: With one control plane, the API is down while it restarts.
  - kind: cure
    title: Restart each controller
    platforms: [k0s]
    text: A controller issues its certificates again when it starts. Do one at a time.
    run_on: control-plane
    command: |-
      systemctl restart k0scontroller
    risk: With one control plane, the API is down while it restarts.
  - kind: cure
    title: Refresh the server certificate
    platforms: [microk8s]
    text: This is for `server.crt`. `microk8s refresh-certs --check` shows which one has expired.
    run_on: control-plane
    command: |-
      cp -a /var/snap/microk8s/current/certs {{backup}}/
      microk8s refresh-certs --cert server.crt
    undo:
      text: Go back to the certificates before the last refresh.
      command: |-
        microk8s refresh-certs --undo
    risk: >-
      With one control plane, the API is down while it restarts. Refreshing `ca.crt` instead makes every node join
      again.
  - kind: cure
    title: Rotate the cluster's certificates
    platforms: [aks]
    if: cert.control-plane=expired
    text: >-
      Do this only if the served certificate is the cluster's own and has expired by a correct clock. Then fetch new
      credentials.
    run_on: cloud
    command: |-
      az aks rotate-certs --resource-group {{aks_resource_group}} --name {{cluster_name}}
    undo:
      text: A rotation cannot be undone.
    risk: Nodes are recreated, and the cluster can be down for 30 minutes.
  - kind: cure
    title: Read the certificate, then renew
    platforms: [any]
    text: >-
      First read the served certificate's issuer and date: a wrong clock or a proxy gives the same error. If it is
      the cluster's and has expired, renew it by the platform's procedure and restart what uses it.
    risk: On a managed cluster a rotation can recreate nodes and invalidate kubeconfigs.
  - kind: cure
    title: Rotate with RKE
    platforms: [rke1]
    text: >-
      Save `cluster.rkestate` and an etcd snapshot. Then run `rke cert rotate`, or rotate from Rancher if it manages
      the cluster.
    risk: All Kubernetes components restart.
  - kind: cure
    title: Check the clock and reboot
    platforms: [talos]
    text: >-
      Talos renews server certificates itself, so check the control plane's clock and reboot it. If only your
      kubeconfig has expired, fetch another with `talosctl kubeconfig`.
    risk: Reboot one control plane at a time.
  - kind: cure
    title: Replace the control planes
    platforms: [kops]
    text: >-
      They get new certificates when replaced. Replace one at a time with `kops rolling-update cluster`, and read
      its preview first.
    risk: Without a working API, kOps cannot drain or validate, so check etcd after each one.
  - kind: cure
    title: Check Kamaji's controller
    platforms: [kamaji]
    text: >-
      It renews tenant certificates from the management cluster. Check that it runs, and read its log for the failed
      renewal.
    risk: The tenant's control plane restarts after a renewal.
verify:
  run_on: node
  command: |-
    openssl s_client -connect '{{target}}' </dev/null 2>/dev/null | openssl x509 -noout -issuer -enddate -checkend 0
  expect: The issuer is the cluster's CA, and it prints `Certificate will not expire`.
verify_instead:
  - if: error=unauthorized|not-registered
    run_on: kubectl
    command: |-
      kubectl get nodes
    expect: With the renewed kubeconfig, it lists the nodes.
variables:
  - {name: aks_resource_group, means: "the cluster's resource group", find: "az aks list -o table"}
references:
  - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
  - https://docs.k3s.io/cli/certificate
common: 3
wording: >-
  365 admin anniversary apiserver authenticate bad certs check conf connect current days etcd expiration front k3s kubeadm logged
  microk8s notafter old openssl pki production residual rotate scheduler suddenly time tls today unable unauthorized valid x509
errors: {cert-expired: 3, unauthorized: 0.3, refused: 0.1, not-registered: 0.3}
mentions: [证书过期, expired, one year, a year, renew]
ruled_out:
  - if: cert.control-plane=valid
confirmed:
  - if: cert.control-plane=expired
likely:
  - if: error=cert-expired
    unless: {any: [clock=skewed, cert.kubelet=expired]}
    times: 8
  - if: [cert.client-expired, client=person|control-plane]
    times: 8
hints:
  - if: cert.client-expired
    times: 10
  - if: [error=unauthorized, client=cni-agent|cni-plugin|pod]
    times: 0.05
  - if: error=timeout|no-route|unreachable|dns|proxy|handshake-timeout
    times: 0.05
  - if: changed=time
    times: 3
  - if: distro=eks|gke|aks
    times: 0.1
  - if: cert.rejected-by-client
    times: 50
explains: [api-server-down]
signals:
  - id: grpc-peer-cert-expired
    from: [api-server, control-plane]
    keys: [authentication handshake failed]
    pattern: 'certificate has expired'
    unless: ' is before '
    suggests: true
    sets: [cert.control-plane=expired]
    symptom: cert-expired
    matches:
      - 'W0302 08:00:09.412873       1 clientconn.go:1331] [core] grpc: addrConn.createTransport failed to connect to {10.0.0.11:2379 10.0.0.11 <nil> 0 <nil>}. Err: connection error: desc = "transport: authentication handshake failed: x509: certificate has expired or is not yet valid: current time 2025-03-02T08:00:09Z is after 2025-02-11T10:15:00Z". Reconnecting...'
    ignores:
      - 'W0302 08:00:09.412873       1 clientconn.go:1331] [core] grpc: addrConn.createTransport failed to connect to {10.0.0.11:2379 10.0.0.11 <nil> 0 <nil>}. Err: connection error: desc = "transport: authentication handshake failed: x509: certificate has expired or is not yet valid: current time 2025-03-02T08:00:09Z is before 2025-03-02T10:15:00Z". Reconnecting...'
      - 'W0302 08:00:09.412873       1 clientconn.go:1331] [core] grpc: addrConn.createTransport failed to connect to {10.0.0.11:2379 10.0.0.11 <nil> 0 <nil>}. Err: connection error: desc = "transport: authentication handshake failed: x509: certificate signed by unknown authority". Reconnecting...'
  - id: local-etcd-cert-expired
    from: [api-server, control-plane]
    keys: [authentication handshake failed]
    pattern: '(127\.0\.0\.1|localhost):2379.*certificate has expired'
    unless: ' is before '
    sets: [cert.control-plane=expired]
    symptom: cert-expired
    matches:
      - 'W0302 08:00:09.412873       1 clientconn.go:1331] [core] grpc: addrConn.createTransport failed to connect to {127.0.0.1:2379 127.0.0.1 <nil> 0 <nil>}. Err: connection error: desc = "transport: authentication handshake failed: x509: certificate has expired or is not yet valid: current time 2025-03-02T08:00:09Z is after 2025-02-11T10:15:00Z". Reconnecting...'
    ignores:
      - 'W0302 08:00:09.412873       1 clientconn.go:1331] [core] grpc: addrConn.createTransport failed to connect to {10.0.0.11:2379 10.0.0.11 <nil> 0 <nil>}. Err: connection error: desc = "transport: authentication handshake failed: x509: certificate has expired or is not yet valid: current time 2025-03-02T08:00:09Z is after 2025-02-11T10:15:00Z". Reconnecting...'
      - 'W0302 08:00:09.412873       1 clientconn.go:1331] [core] grpc: addrConn.createTransport failed to connect to {127.0.0.1:2379 127.0.0.1 <nil> 0 <nil>}. Err: connection error: desc = "transport: authentication handshake failed: x509: certificate has expired or is not yet valid: current time 2025-03-02T08:00:09Z is before 2025-03-02T10:15:00Z". Reconnecting...'
  - id: says-certificates-expired
    keys: [expired, 过期]
    in: words
    pattern: '(kubeadm|cluster|kubernetes|k8s|k3s|rke2|api.?server|etcd)\W+cert\w* (\w+ ){0,2}expired|^cert(ificate)?s (have )?expired|(k8s|集群|apiserver) ?的?证书已?过期'
    unless: '\b(if|whether|not|never)\b|n.t |x509|kubelet|cert-manager|ingress|webhook|encrypt|renewed|website|不是'
    sets: [cert.control-plane=expired]
    symptom: broken
    matches:
      - 'Our kubeadm certs have expired.'
      - 'The API server certificate expired last night.'
      - 'k8s 证书过期'
    ignores:
      - 'The cluster certificates are not expired.'
      - 'The ingress certificate has expired.'
      - 'Last month the cluster certificates expired and we renewed them.'
      - '节点 NotReady，不是集群证书过期的问题'
      - 'Certificates expired on our website, and browsers show a warning.'
questions:
  - id: cert-dates
    text: Has a certificate of the control plane expired?
    why: kubeadm's certificates last a year unless an upgrade renews them.
    effort: 2.5
    unless: distro=eks|gke|aks
    commands:
      - run_on: control-plane
        command: kubeadm certs check-expiration
    options:
      - id: expired
        text: "Yes, one shows `<invalid>`"
        sets: [cert.control-plane=expired]
        usual: 0.02
        samples:
          - given: 'dial tcp 10.96.0.1:443: i/o timeout'
            output: |
              [check-expiration] Reading configuration from the cluster...
              [check-expiration] Error reading configuration from the Cluster. Falling back to default configuration

              CERTIFICATE                EXPIRES                  RESIDUAL TIME   CERTIFICATE AUTHORITY   EXTERNALLY MANAGED
              admin.conf                 Jan 14, 2026 16:40 UTC   <invalid>       ca                      no
              apiserver                  Jan 14, 2026 16:40 UTC   <invalid>       ca                      no
              apiserver-etcd-client      Jan 14, 2026 16:40 UTC   <invalid>       etcd-ca                 no
              apiserver-kubelet-client   Jan 14, 2026 16:40 UTC   <invalid>       ca                      no
              controller-manager.conf    Jan 14, 2026 16:40 UTC   <invalid>       ca                      no
              etcd-healthcheck-client    Jan 14, 2026 16:40 UTC   <invalid>       etcd-ca                 no
              etcd-peer                  Jan 14, 2026 16:40 UTC   <invalid>       etcd-ca                 no
              etcd-server                Jan 14, 2026 16:40 UTC   <invalid>       etcd-ca                 no
              front-proxy-client         Jan 14, 2026 16:40 UTC   <invalid>       front-proxy-ca          no
              scheduler.conf             Jan 14, 2026 16:40 UTC   <invalid>       ca                      no

              CERTIFICATE AUTHORITY   EXPIRES                  RESIDUAL TIME   EXTERNALLY MANAGED
              ca                      Jan 12, 2035 16:40 UTC   8y              no
              etcd-ca                 Jan 12, 2035 16:40 UTC   8y              no
              front-proxy-ca          Jan 12, 2035 16:40 UTC   8y              no
      - {id: valid, text: "No", sets: [cert.control-plane=valid]}
    when_healthy: valid
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-n3y7e
      Failed to create SubnetManager: error retrieving pod spec for 'kube-flannel/kube-flannel-ds-n3y7e': Get "https://10.96.0.1:443/api/v1/namespaces/kube-flannel/pods/kube-flannel-ds-n3y7e": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2026-01-15T08:21:07Z is after 2026-01-14T14:02:36Z
      root@cp-a:~# openssl x509 -in /etc/kubernetes/pki/apiserver.crt -noout -subject -enddate
      subject=CN = kube-apiserver
      notAfter=Jan 14 14:02:36 2026 GMT
  - expect: absent
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-n3y7e
      Failed to create SubnetManager: error retrieving pod spec for 'kube-flannel/kube-flannel-ds-n3y7e': Get "https://10.96.0.1:443/api/v1/namespaces/kube-flannel/pods/kube-flannel-ds-n3y7e": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2022-01-01T00:03:12Z is before 2025-09-16T08:45:00Z
  - expect: absent
    input: |
      Certificates expired in cert-manager for my website.
interviews:
  # A kubeadm cluster ran for a year without an upgrade. The API server's certificate has expired and kubectl fails too.
  - symptom: 'tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2026-01-15T09:12:04Z is after 2026-01-14T16:40:11Z'
    answers: {error: cert-expired, caller: kubelet, rejected: kubelet, scope: all, changed: time, endpoint-owner: unknown, proxy-pod: unknown, proxy-log: unknown, override: unknown, cni-installed: unknown, proxy-cluster-cidr: unknown, token-issuer: unknown, token-refresher: unknown, ranges: unknown, cert-dates: expired}
