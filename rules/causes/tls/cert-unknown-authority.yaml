format: 1
id: cert-unknown-authority
layer: tls
title: The client trusts a different CA than the API server's
explanation: >-
  The client checks the serving certificate against the CA in its kubeconfig or mounted `ca.crt`, and that CA
  did not sign it. Usually the cluster was rebuilt or its CA replaced while the client kept the old file. A
  proxy or load balancer that ends TLS with its own certificate gives the same error. The token is not sent
  before this check passes, so it is not the cause.
messages:
  - 'Get "https://10.96.0.1:443/api/v1/nodes": x509: certificate signed by unknown authority'
  - 'Get "https://10.96.0.1:443/api/v1/nodes": x509: certificate signed by unknown authority (possibly because of "crypto/rsa: verification error" while trying to verify candidate authority certificate "kubernetes")'
fixes:
  - kind: cure
    title: Restart this node's CNI pod
    platforms: [any]
    unless: {any: [client=kubelet|kube-proxy|pod|control-plane|person, os=windows, [distro=k3s, cni=flannel]]}
    text: If the CNI is the client, its new pod gets the current CA and rewrites its kubeconfig.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} delete pod -l {{cni_selector}} --field-selector spec.nodeName={{node}}
    risk: New pods cannot start on the node until the CNI pod is back.
    tried: true
  - kind: cure
    title: Read the cluster's endpoint and CA
    platforms: [eks]
    unless: client=cni-agent|cni-plugin|pod|person
    text: Put both in the nodes' user data, and replace the nodes.
    run_on: cloud
    command: |-
      aws eks describe-cluster --name {{cluster_name}} --query 'cluster.[endpoint,certificateAuthority.data]'
    risk: Replacing nodes evicts their pods.
  - kind: cure
    title: Give the client this cluster's CA
    platforms: [any]
    text: >-
      For `kubectl`, fetch a new kubeconfig. Restart a pod. For a kubelet, replace the node or join it again with
      this cluster's details.
    risk: Joining again removes the node's pods, and on a control plane its etcd member.
  - kind: cure
    title: Join with the new token
    platforms: [k3s, rke2]
    unless: {any: [client=person, node.role=control-plane]}
    text: >-
      If the servers were reinstalled, give the agent the new join token. Stop it, move the `agent` directory under
      `/var/lib/rancher/k3s` or `/var/lib/rancher/rke2` aside, and start it again.
    risk: That directory also holds the node's images, so drain the node first.
  - kind: cure
    title: Pass TLS through unchanged
    platforms: [any]
    text: >-
      If `openssl s_client -connect {{target}}` names a proxy or load balancer as the issuer, make it pass TCP
      through, or exempt the API server from inspection.
    risk: That device can no longer inspect API traffic.
verify:
  run_on: kubectl
  command: |-
    kubectl get node {{node}}
    stuck=$(kubectl get pods -A -o name --field-selector spec.nodeName={{node}},status.phase=Pending)
    echo "Pending: ${stuck:-none}"
    test -z "$stuck"
  expect: >-
    Within a few minutes it prints `Pending: none`.
verify_instead:
  - if: client=kubelet
    run_on: kubectl
    command: |-
      kubectl wait --for=condition=Ready node/{{node}} --timeout=180s
    expect: It prints `condition met`.
  - if: client=person
    run_on: kubectl
    command: |-
      kubectl get --raw /version
    expect: With the kubeconfig that failed, it prints the version.
  - if: client=cni-agent|pod
    run_on: kubectl
    command: |-
      kubectl -n {{failing_namespace}} rollout status {{failing_workload}} --timeout=120s
    expect: It prints `successfully rolled out`, and the log has no new `x509` error.
references:
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
  - https://kubernetes.io/docs/tasks/tls/manual-rotation-of-ca-certificates/
common: 4
wording: >-
  admin authority balancer bundle candidate certificate conf copy crt crypto data ecdsa hash home insecure kubeconfig old possibly
  rebuilt recreated reinit reset root rotated rsa self signed stale terminates trust trying unknown verification verify x509
errors: {unknown-authority: 3, not-ready: 0.2, broken: 0.2}
mentions: [regenerat, ca rotation]
ruled_out:
  - if: cert.ca-differs=no
confirmed:
  - if: [error=unknown-authority, cert.ca-differs]
    unless: {any: [client=cni-plugin|person, cni.leftover]}
  - if: [error=unknown-authority, cert.ca-differs, cni.leftover=no]
likely:
  - if: error=unknown-authority
    times: 8
hints:
  - if: cert.rejected-by-client
    times: 120
signals:
  - id: openssl-verify-fails
    from: [any]
    keys:
      - 'depth lookup: unable to get local issuer'
      - 'depth lookup: certificate signature failure'
      - 'depth lookup:unable to get local issuer'
    suggests: true
    sets: [cert.ca-differs]
    symptom: unknown-authority
    matches:
      - 'error 20 at 0 depth lookup: unable to get local issuer certificate'
      - 'error 20 at 0 depth lookup:unable to get local issuer certificate'
      - 'error 7 at 0 depth lookup: certificate signature failure'
    ignores:
      - 'error 10 at 0 depth lookup: certificate has expired'
  - id: ca-has-same-name-other-key
    from: [any]
    keys: [candidate authority certificate]
    sets: [cert.ca-differs]
    matches:
      - 'Unable to connect to the server: tls: failed to verify certificate: x509: certificate signed by unknown authority (possibly because of "crypto/rsa: verification error" while trying to verify candidate authority certificate "kubernetes")'
    ignores:
      - 'Unable to connect to the server: tls: failed to verify certificate: x509: certificate signed by unknown authority'
questions:
  - id: cert-authority
    text: Is the CA in the client's kubeconfig the cluster's?
    why: Compare this fingerprint with that of the CA in the failing client's kubeconfig.
    effort: 3
    if: error=unknown-authority
    commands:
      - run_on: control-plane
        command: openssl x509 -in /etc/kubernetes/pki/ca.crt -noout -fingerprint -sha256
    options:
      - id: differs
        text: "No, they differ"
        sets: [cert.ca-differs]
        usual: 0.1
        samples:
          - given: |
              x509: certificate signed by unknown authority
              root@worker-3:~# openssl x509 -in ca.crt -noout -fingerprint -sha256
              sha256 Fingerprint=1A:C4:07:E9:1A:C4:07:E9:1A:C4:07:E9:1A:C4:07:E9:1A:C4:07:E9:1A:C4:07:E9:1A:C4:07:E9:1A:C4:07:E9
            output: |
              sha256 Fingerprint=69:59:09:70:01:D1:05:01:AC:7D:54:C0:BD:B8:DB:61:42:0F:65:8F:29:22:CC:26:E4:6D:53:61:19:A3:11:26
      - {id: same, text: "Yes", sets: [cert.ca-differs=no]}
    when_healthy: same
examples:
  - expect: confirmed
    input: |
      root@w1:~# journalctl -u kubelet -o cat
      "Unable to register node with API server" err="Post \"https://10.12.0.10:6443/api/v1/nodes\": tls: failed to verify certificate: x509: certificate signed by unknown authority (possibly because of \"crypto/rsa: verification error\" while trying to verify candidate authority certificate \"kubernetes\")" node="w1"
  - expect: absent
    input: |
      root@w1:~# journalctl -u containerd -o cat
      level=error msg="PullImage \"registry.example.com/web:4.2\" failed" error="failed to do request: Head \"https://registry.example.com/v2/web/manifests/4.2\": tls: failed to verify certificate: x509: certificate signed by unknown authority"
      $ kubectl -n kube-system logs calico-node-f2x8l -c install-cni
      Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.96.0.1:443: i/o timeout
interviews:
  # The control plane was reset and initialised with a new CA. The workers' kubelets still trust the old one and cannot
  # register.
  - symptom: 'tls: failed to verify certificate: x509: certificate signed by unknown authority'
    answers: {error: unknown-authority, caller: kubelet, rejected: kubelet, scope: all, changed: reinstall, cert-authority: differs, cni-files: leftover, proxy-pod: absent, proxy-log: unknown}
