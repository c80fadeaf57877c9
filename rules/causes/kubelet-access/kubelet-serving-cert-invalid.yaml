format: 1
id: kubelet-serving-cert-invalid
layer: kubelet-access
title: The kubelet's serving certificate is absent or not accepted
explanation: >-
  By default a kubelet signs its own serving certificate, with no IP address in it, and a caller that checks it refuses it, as
  metrics-server does. With `serverTLSBootstrap` it asks the cluster for one, but Kubernetes does not approve that request
  by itself, and until then every call ends with `tls: internal error`. The API server's own certificate is fine.
messages:
  - 'Get "https://10.0.4.12:10250/metrics/resource": tls: failed to verify certificate: x509: cannot validate certificate for 10.0.4.12 because it doesn''t contain any IP SANs'
  - 'Error from server: error dialing backend: remote error: tls: internal error'
  - 'http: TLS handshake error from 10.0.4.10:41822: no serving certificate available for the kubelet'
fixes:
  - kind: cure
    title: Approve the serving certificate
    platforms: [any]
    unless: kubelet-cert-rejected
    text: >-
      First see with `kubectl describe csr` that the request lists only this node's names and addresses. The command approves it
      only if the node itself made it.
    run_on: kubectl
    command: |-
      kubectl get csr {{serving_csr}} -o jsonpath='{.spec.signerName} {.spec.username}' | grep -Fx 'kubernetes.io/kubelet-serving system:node:{{kubelet_node}}'
      kubectl certificate approve {{serving_csr}}
    undo: {text: A certificate cannot be revoked. It is valid until it expires.}
    risk: The node can pose as any name in the request. Each renewal needs approval again.
    tried: true
  - kind: cure
    title: Ask the cluster for one
    platforms: [kubeadm]
    if: kubelet-cert-rejected
    text: >-
      Then approve the node's `kubelet-serving` request in `kubectl get csr`. Set the same field in the ConfigMap
      `kubelet-config`, or an upgrade will undo this.
    run_on: node
    command: |-
      cp -a /var/lib/kubelet/config.yaml {{backup}}/
      sed -i -e '/^serverTLSBootstrap:/d' -e '/^kind: KubeletConfiguration/a serverTLSBootstrap: true' /var/lib/kubelet/config.yaml
      systemctl restart kubelet
    undo:
      text: Put the file back.
      command: |-
        cp -a {{backup}}/config.yaml /var/lib/kubelet/
        systemctl restart kubelet
    risk: Logs and exec fail on this node until you approve the request, and each renewal needs approval again.
  - kind: cure
    title: Have the cluster sign them
    platforms: [any]
    text: >-
      Give each kubelet a certificate from the cluster's CA for its present address: set `serverTLSBootstrap: true`, and run an
      approver that checks the requests. k3s and RKE2 issue a new one when their service restarts.
    risk: An approver that checks nothing lets one node pose as another.
  - kind: workaround
    title: Skip the check in metrics-server
    platforms: [any]
    if: [kubelet-metrics-missing, kubelet-cert-rejected]
    text: On a test cluster, add `--kubelet-insecure-tls` to metrics-server's arguments, in its manifest or Helm values.
    risk: Whoever can intercept the traffic can forge metrics and take metrics-server's token.
verify: {run_on: kubectl, command: "kubectl get --raw /api/v1/nodes/{{kubelet_node}}/proxy/healthz --request-timeout=15s", expect: It prints `ok`.}
verify_instead:
  - {if: kubelet-metrics-missing, run_on: kubectl, command: "kubectl top node {{kubelet_node}}", expect: "After a minute or two, it shows the node's usage."}
references:
  - https://kubernetes.io/docs/reference/access-authn-authz/kubelet-tls-bootstrapping/
  - https://github.com/kubernetes-sigs/metrics-server/blob/master/README.md
common: 3
reported: 9
wording: >-
  10250 500 approve authority available backend contain crt csr desktop dialing eks exec expired handshake hpa internal logs
  pending prometheus readiness remote scrape self serve signed signer storage talos top unknown valid validate verify x509
errors: {exec-fails: 0.8}
mentions: [metrics-server, metrics server, kubelet-insecure-tls, servertlsbootstrap, serving cert, ip sans, rotate-server]
ruled_out:
  - if: kubelet.call=other
confirmed:
  - if: [kubelet.call=certificate, error=exec-fails]
likely:
  - if: [csr.serving=pending, error=exec-fails]
    unless: kubelet.call=unanswered|name|tunnel|denied
hints:
  - {if: kubelet.call=unanswered|name|tunnel|denied, times: 0.05}
  - {if: distro=openshift|talos, times: 2}
signals:
  - id: kubelet-cert-said-refused
    keys: ['x509: ']
    in: words
    pattern: 'kubectl (exec|logs|attach|port-forward)\b.*x509: (certificate is (not )?valid|cannot validate)'
    unless: 'kubectl (get|apply|describe)|unable to connect to the server|:6443|:443|for .*10\.(96|43)\.0\.1,'
    settles: true
    sets: [kubelet.call=certificate]
    symptom: exec-fails
    matches: ['When I run kubectl exec, it says x509: certificate is not valid for any names, but wanted to match node-b']
    ignores:
      - 'When I run kubectl logs, I get Unable to connect to the server: x509: certificate is valid for 10.96.0.1, not 10.0.4.10'
      - 'kubectl logs and every other kubectl command fails with x509: certificate is valid for 10.96.0.1, 10.0.0.5, not 203.0.113.9'
  - id: kubelet-metrics-absent
    from: [any]
    keys: [no metrics to serve, Container metrics-server failed]
    suggests: true
    symptom: exec-fails
    matches: ['"Failed probe" probe="metric-storage-ready" err="no metrics to serve"', 'Container metrics-server failed liveness probe, will be restarted']
    ignores: ['Started container metrics-server']
  - id: kubelet-cert-rejected
    from: [any]
    keys: [error dialing backend, ':10250/containerLogs', ':10250/exec', ':10250/metrics', ':10250/stats', ':10250/portForward', ':10250/attach']
    pattern: 'x509: '
    unless: 'konnectivity|proxy error from|webhook|proxyconnect|authentication handshake|/apis/'
    settles: true
    says: The caller does not accept the kubelet's certificate.
    sets: [kubelet.call=certificate]
    symptom: exec-fails
    matches:
      - 'E0304 10:15:02.118204       1 scraper.go:149] "Failed to scrape node" err="Get \"https://10.0.4.12:10250/metrics/resource\": tls: failed to verify certificate: x509: cannot validate certificate for 10.0.4.12 because it doesn''t contain any IP SANs" node="node-b"'
      - 'Error from server: error dialing backend: x509: certificate is valid for 127.0.0.1, 10.0.4.7, not 10.0.4.12'
    ignores:
      - 'I0304 10:15:02.118204     812 round_trippers.go:553] GET https://10.0.4.12:10250/metrics/resource 200 OK in 14 milliseconds'
  - id: kubelet-cert-absent
    from: [any]
    keys: ['remote error: tls: internal error']
    pattern: ':10250|error dialing backend|error trying to reach service|error sending request'
    unless: 'webhook|/apis/'
    settles: true
    sets: [kubelet.call=certificate]
    symptom: exec-fails
    matches: ['Error from server: error dialing backend: remote error: tls: internal error']
    ignores: ['Get "https://registry.example.com/v2/": remote error: tls: internal error']
  # A kubelet logs the first of these for a few seconds after it joins.
  - id: kubelet-cert-unissued
    from: [any]
    keys: [no serving certificate available for the kubelet, kubernetes.io/kubelet-serving]
    pattern: 'no serving certificate|csr-\S+ .* (Pending|Denied)\s*$|request was not signed|request is denied'
    sets: [csr.serving=pending]
    symptom: exec-fails
    matches:
      - 'I0304 10:15:02.118204     812 log.go:245] http: TLS handshake error from 10.0.4.10:41822: no serving certificate available for the kubelet'
      - 'csr-7xk2p   12m   kubernetes.io/kubelet-serving   system:node:node-b   <none>   Pending'
    ignores:
      - 'csr-7xk2p   12m   kubernetes.io/kubelet-serving   system:node:node-b   <none>   Approved,Issued'
  - id: kubelet-cert-request-named
    from: [any]
    keys: [kubernetes.io/kubelet-serving]
    pattern: '(?P<serving_csr>csr-\S+) .* system:node:(?P<kubelet_node>\S+) .*Pending\s*$'
    matches: ['csr-7xk2p   12m   kubernetes.io/kubelet-serving   system:node:node-b   <none>   Pending']
    ignores: ['csr-7xk2p   12m   kubernetes.io/kubelet-serving   system:node:node-b   <none>   Approved,Issued']
  - id: kubelet-cert-issued
    from: [any]
    keys: [kubernetes.io/kubelet-serving]
    pattern: 'Approved,Issued|Certificate expiration is|rotation deadline'
    sets: [csr.serving=issued]
    matches: ['csr-7xk2p   12m   kubernetes.io/kubelet-serving   system:node:node-b   <none>   Approved,Issued']
    ignores: ['csr-7xk2p   12m   kubernetes.io/kubelet-serving   system:node:node-b   <none>   Pending']
  - id: kubelet-cert-said-pending
    keys: [serving]
    in: sentences
    pattern: 'serving\W+(\w+ ){0,2}(csrs?|cert\w*)\b[^.]{0,40}(pending|not (being |getting )?(auto.?)?approved)'
    sets: [csr.serving=pending]
    symptom: exec-fails
    matches: ['The kubelet serving CSRs of our nodes stay pending.']
    ignores: ['The kubelet serving certificates were approved.']
examples:
  - expect: confirmed
    input: |
      $ kubectl logs web
      Error from server: Get "https://10.0.4.12:10250/containerLogs/shop/web/web": remote error: tls: internal error
  - expect: likely
    input: |
      $ kubectl get csr
      csr-7xk2p   12m   kubernetes.io/kubelet-serving   system:node:node-b   <none>   Pending
  - expect: absent
    input: |
      Unable to connect to the server: tls: failed to verify certificate: x509: certificate is valid for 10.96.0.1, 10.0.4.10, not 203.0.113.7
interviews:
  # serverTLSBootstrap was turned on, and nothing approves the requests.
  - symptom: kubectl logs and exec time out.
    answers: {symptom: exec-fails, error: other, scope: all, changed: upgrade, distribution: kubeadm, kubelet-call: certificate}
