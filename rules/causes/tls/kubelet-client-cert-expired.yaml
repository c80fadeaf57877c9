format: 1
id: kubelet-client-cert-expired
layer: tls
title: The kubelet's client certificate has expired
explanation: >-
  The kubelet renews its client certificate by using the current one. If the node was off, rotation was
  disabled, or the request was never approved, the certificate lapses and can no longer renew itself. The API
  server then answers 401 and the node goes `NotReady`. `kubeadm certs renew` does not cover this certificate,
  so renewing the control plane does not help.
messages:
  - 'part of the existing bootstrap client certificate in /etc/kubernetes/kubelet.conf is expired: 2025-07-02 11:18:40 +0000 UTC'
  - '"command failed" err="failed to run Kubelet: unable to load bootstrap kubeconfig: stat /etc/kubernetes/bootstrap-kubelet.conf: no such file or directory"'
  - '"Unable to authenticate the request" err="x509: certificate has expired or is not yet valid: current time 2026-01-15T08:21:07Z is after 2026-01-14T14:02:36Z"'
fixes:
  - kind: cure
    title: Issue a new kubelet.conf
    platforms: [kubeadm, kubespray]
    text: >-
      This writes `kubelet.conf` into the backup folder; correct its `server:` to that of the node's old file. On
      the node, move `/etc/kubernetes/kubelet.conf` and `/var/lib/kubelet/pki/kubelet-client*` to a safe folder,
      install the new file and restart the kubelet. Once `kubelet-client-current.pem` is back, point
      `client-certificate` and `client-key` at it in place of the embedded data, and restart again.
    run_on: control-plane
    command: |-
      kubectl --kubeconfig /etc/kubernetes/admin.conf -n kube-system get configmap kubeadm-config \
        -o jsonpath='{.data.ClusterConfiguration}' > {{backup}}/cluster.yaml
      umask 077
      kubeadm kubeconfig user --config {{backup}}/cluster.yaml --org system:nodes --client-name system:node:{{node}} > {{backup}}/kubelet.conf
    undo:
      text: Put the node's old files back and restart the kubelet.
    risk: >-
      The file holds the node's credentials for a year and cannot be revoked. Copy it securely and delete the spare.
  - kind: cure
    title: Restart the node's service
    platforms: [k3s, rke2]
    text: It fetches a new certificate from a server when it starts.
    run_on: node
    command: |-
      systemctl is-active -q {{node_unit}} || systemctl is-enabled -q {{node_unit}} || { echo 'This node does not use that unit.'; exit 1; }
      systemctl restart {{node_unit}}
    risk: The node is briefly `NotReady`. On a server, the API server restarts too.
  - kind: cure
    title: Restart the kubelet
    platforms: [talos]
    text: It then requests a certificate with its bootstrap token.
    run_on: kubectl
    command: |-
      talosctl -n {{node_ip}} service kubelet restart
    risk: The request stays pending if the controller manager is down.
  - kind: cure
    title: Approve the node's request
    platforms: [openshift]
    text: Approve the pending certificate request, after checking that this node made it. The command stops unless it asks for this node's client certificate.
    run_on: kubectl
    command: |-
      kubectl get csr {{csr_name}} -o jsonpath='{.spec.signerName}' | grep -Fx kubernetes.io/kube-apiserver-client-kubelet
      kubectl get csr {{csr_name}} -o jsonpath='{.spec.request}' | base64 -d | openssl req -noout -subject -nameopt RFC2253 | grep -Ex 'subject= ?(CN=system:node:{{node}},O=system:nodes|O=system:nodes,CN=system:node:{{node}})'
      kubectl certificate approve {{csr_name}}
    undo:
      text: An approval cannot be taken back.
    risk: Approving an unknown request lets that machine act as a node.
  - kind: cure
    title: Rotate with RKE
    platforms: [rke1]
    text: Save `cluster.rkestate`, then run `rke cert rotate --service kubelet`.
    risk: The kubelet restarts on every node.
  - kind: cure
    title: Join the node again
    platforms: [any]
    text: Replace the node, or remove it and join it again with a new token, so that it gets new credentials.
    risk: >-
      The node's pods are evicted and its local data may be lost. On a control plane, take an etcd snapshot first.
verify:
  run_on: kubectl
  command: |-
    kubectl wait --for=condition=Ready node/{{node}} --timeout=180s
  expect: It prints `condition met`.
variables:
  - {name: csr_name, means: "the node's pending certificate request", find: "kubectl get csr"}
references:
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
  - https://kubernetes.io/docs/tasks/tls/certificate-rotation/
common: 2.5
reported: 3
wording: >-
  401 anonymous certs credentials csr current days embedded existing file hibernated kubeconfig lib load long months notready off
  offline part pem pki posting powered regenerate rejoin renew rotation shutdown stat stopped symlink unauthorized var worker
errors: {unauthorized: 1, cert-expired: 0.5, not-registered: 0.4, broken: 0.1, forbidden: 0.1, kubelet-down: 0.3}
mentions: [kubelet cert, kubelet-client, rotate-cert, one year, a year, 1 year, 365 day, bootstrap-kubelet.conf]
ruled_out:
  - if: cert.kubelet=valid
confirmed:
  - if: cert.kubelet=expired
likely:
  - if: cert.client-expired
    times: 12
  - if: [client=kubelet, denied.identity=anonymous]
    unless: {any: [scope=new, changed=install, csr.client=pending]}
hints:
  - {if: join-kubelet-has-no-kubeconfig, times: 10}
  - if: client=kubelet
    times: 3
  - if: client=cni-agent|cni-plugin|pod|kube-proxy
    times: 0.03
  - if: distro=eks
    times: 0.05
  - if: changed=time|reboot
    times: 3
  - if: scope=one
    times: 2
  - {if: kubelet-has-no-valid-cert, times: 6}
signals:
  - id: kubelet-cert-expired
    from: [kubelet]
    keys: [bootstrap client certificate, client certificate is expired, current certificate is expired]
    pattern: 'expired'
    unless: 'kubelet-serving'
    sets: [cert.kubelet=expired]
    symptom: not-registered
    matches:
      - 'Mar 02 08:00:02 worker-1 kubelet[900]: E0302 08:00:02.418230     900 bootstrap.go:266] part of the existing bootstrap client certificate in /etc/kubernetes/kubelet.conf is expired: 2025-02-11 10:15:00 +0000 UTC'
      - 'Mar 02 08:00:02 worker-1 kubelet[900]: I0302 08:00:02.418230     900 certificate_manager.go:412] kubernetes.io/kube-apiserver-client-kubelet: Current certificate is expired'
    ignores:
      - 'Mar 02 08:00:02 worker-1 kubelet[900]: I0302 08:00:02.418230     900 certificate_manager.go:412] kubernetes.io/kubelet-serving: Current certificate is expired'
  - id: says-kubelet-cert-expired
    keys: [expired, 过期]
    in: words
    pattern: 'kubelet\S* (client )?cert\w* (\w+ ){0,2}expired|kubelet ?的?证书已?过期'
    unless: '\b(if|whether|not|never)\b|n.t |x509|serving'
    sets: [cert.kubelet=expired]
    symptom: broken
    matches:
      - 'The kubelet certificate expired on a worker.'
    ignores:
      - 'The kubelet serving certificate expired.'
      - 'The kubelet certificate is not expired.'
      - 'metrics-server fails because the kubelet certificate has expired (the serving one, kubelet.crt).'
  - id: kubelet-has-no-valid-cert
    from: [kubelet]
    keys: [No valid client certificate is found]
    says: The kubelet has no valid client certificate, and gets no new one.
    symptom: not-registered
    matches:
      - 'E0304 10:15:02.118204     912 transport.go:112] "No valid client certificate is found but the server is not responsive. A restart may be necessary to retrieve new initial credentials."'
    ignores:
      - 'I0304 10:15:02.118204     912 transport.go:147] "Certificate rotation detected, shutting down client connections to start using new credentials"'
questions:
  - id: kubelet-cert
    text: Has the kubelet's client certificate expired?
    why: A node that was off, or could not rotate it, is locked out.
    effort: 3
    unless: {any: [client=cni-agent|cni-plugin|pod|kube-proxy, distro=eks]}
    commands:
      - run_on: node
        command: openssl x509 -in /var/lib/kubelet/pki/kubelet-client-current.pem -noout -subject -enddate
    options:
      - id: expired
        text: "Yes, `notAfter` is in the past"
        sets: [cert.kubelet=expired]
        usual: 0.02
        samples:
          - given: 'dial tcp 10.96.0.1:443: i/o timeout'
            output: |
              subject=O = system:nodes, CN = system:node:worker-3
              notAfter=Jan 12 08:31:47 2026 GMT
      - {id: valid, text: "No", sets: [cert.kubelet=valid]}
    when_healthy: valid
examples:
  - expect: confirmed
    input: |
      root@w1:~# journalctl -u kubelet -o cat
      E0115 07:22:15.929907    1881 bootstrap.go:266] part of the existing bootstrap client certificate in /etc/kubernetes/kubelet.conf is expired: 2025-07-02 11:18:40 +0000 UTC
      E0115 07:22:15.929951    1881 run.go:74] "command failed" err="failed to run Kubelet: unable to load bootstrap kubeconfig: stat /etc/kubernetes/bootstrap-kubelet.conf: no such file or directory"
  - expect: absent
    input: |
      root@w1:~# journalctl -u kubelet -o cat
      "Unable to register node with API server" err="Post \"https://10.12.0.10:6443/api/v1/nodes\": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2026-01-15T08:21:07Z is after 2026-01-14T14:02:36Z" node="w1"
      root@w1:~# openssl x509 -in /var/lib/kubelet/pki/kubelet-client-current.pem -noout -subject -enddate
      subject=O = system:nodes, CN = system:node:w1
      notAfter=Jun  2 03:11:00 2026 GMT
interviews:
  # Certificate rotation is off on worker-3 and its client certificate lapsed after a year. The running kubelet is
  # rejected and the node turns NotReady.
  - symptom: 'failed to list *v1.Node: Unauthorized'
    answers: {error: unauthorized, caller: kubelet, rejected: kubelet, scope: one, changed: time, kubelet-cert: expired, proxy-log: unknown}
