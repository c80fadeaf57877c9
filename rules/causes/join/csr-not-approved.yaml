format: 1
id: csr-not-approved
layer: join
title: The kubelet's certificate request is not approved
explanation: >-
  A new kubelet asks for a client certificate, and calls the API server as `system:anonymous` until it gets one. The request
  waits for ever if nothing approves it, as on OpenShift with your own machines, or when the binding for automatic approval is
  missing. One that is approved and not issued waits for kube-controller-manager.
messages:
  - 'csr-7xk2p   12m   kubernetes.io/kube-apiserver-client-kubelet   system:bootstrap:h3v8qa   <none>   Pending'
  - 'kubernetes.io/kube-apiserver-client-kubelet: certificate request was not signed: timed out waiting for the condition'
fixes:
  - kind: cure
    title: Approve the node's request
    platforms: [any]
    unless: csr.client=unsigned
    text: >-
      Check that the request's age and requestor fit your machine. The command approves it only if it asks for this node's client certificate.
      On OpenShift a second request follows, for the serving certificate.
    run_on: kubectl
    command: |-
      kubectl get csr {{csr_name}} -o jsonpath='{.spec.signerName}' | grep -Fx kubernetes.io/kube-apiserver-client-kubelet
      kubectl get csr {{csr_name}} -o jsonpath='{.spec.request}' | base64 -d | openssl req -noout -subject -nameopt RFC2253 | grep -Ex 'subject= ?(CN=system:node:{{node}},O=system:nodes|O=system:nodes,CN=system:node:{{node}})'
      kubectl certificate approve {{csr_name}}
    undo: {text: A certificate cannot be revoked. It is valid until it expires.}
    risk: Whoever made the request can act as this node, and read the Secrets of its pods.
  - kind: cure
    title: Restore automatic approval
    platforms: [any]
    text: >-
      Check that kube-controller-manager runs and has its `--cluster-signing-cert-file` and key. kubeadm approves through the
      ClusterRoleBindings `kubeadm:node-autoapprove-bootstrap` and `kubeadm:node-autoapprove-certificate-rotation`; on OpenShift,
      read the machine approver's log.
    risk: With automatic approval, any holder of a join token gets a node's credentials.
verify:
  run_on: kubectl
  command: |-
    kubectl get csr {{csr_name}} -o jsonpath='{.status.certificate}' | grep -q .
    kubectl get node {{node}}
  expect: The certificate is issued, and the node is listed.
references:
  - https://kubernetes.io/docs/reference/access-authn-authz/kubelet-tls-bootstrapping/
  - https://github.com/kubernetes/client-go/blob/master/util/certificate/csr/csr.go
common: 2.5
reported: 1
wording: >-
  adm anonymous appear autoapprove bare client clusterrolebinding condition controller forbidden hard issued join joining leases
  machine manager manually metal nodeclient okd openshift pending register rotation selfnodeclient showing shutdown signed signer
  system timed upi waiting worker
errors: {not-registered: 1, forbidden: 0.3, not-ready: 0.05, exec-fails: 0.05}
mentions: [csr, certificate signing, approve,
  tls bootstrap]
ruled_out:
  - if: csr.client=none
confirmed:
  - if: csr.client=pending
likely:
  - if: csr.client=unsigned
  - if: [client=kubelet, denied.identity=anonymous]
    unless: {any: [cert.kubelet=expired, cert.client-expired, changed=time|reboot, csr.client=issued, join-token-refused-at-csr]}
    times: 30
hints:
  - {if: distro=openshift, times: 4}
  - {if: scope=new, times: 2}
  - {if: csr.serving=pending, times: 4}
  - {if: csr.client=issued, times: 0.1}
  - {if: client=cni-agent|cni-plugin|pod|kube-proxy, unless: csr.client=pending|unsigned, times: 0.01}
  - {if: distro=k3s|rke2|rke1|microk8s|eks, unless: csr.client=pending|unsigned, times: 0.04}
signals:
  - id: csr-client-row-pending
    from: [any]
    keys: &requestors [node-bootstrapper, 'system:bootstrap:', kube-apiserver-client-kubelet, kubelet-bootstrap]
    pattern: 'csr-\S+ .* (Pending|Denied)\s*$'
    unless: 'kubelet-serving'
    sets: [csr.client=pending]
    symptom: not-registered
    matches:
      - 'csr-7xk2p   12m   kubernetes.io/kube-apiserver-client-kubelet   system:bootstrap:h3v8qa   <none>   Pending'
      - 'csr-9d4mz   31m   system:serviceaccount:openshift-machine-config-operator:node-bootstrapper   Pending'
    ignores:
      - 'csr-7xk2p   12m   kubernetes.io/kube-apiserver-client-kubelet   system:bootstrap:h3v8qa   <none>   Approved,Issued'
  - id: csr-client-row-unsigned
    from: [any]
    keys: *requestors
    pattern: 'csr-\S+ .* Approved(,Failed)?\s*$'
    unless: 'kubelet-serving'
    sets: [csr.client=unsigned]
    symptom: not-registered
    matches: ['node-csr-Zk3v8qa   12m   kubelet-bootstrap   Approved']
    ignores: ['node-csr-Zk3v8qa   12m   kubelet-bootstrap   Approved,Issued']
  - id: csr-client-row-issued
    from: [any]
    keys: *requestors
    pattern: 'csr-\S+ .* Approved,Issued\s*$'
    unless: 'kubelet-serving'
    sets: [csr.client=issued]
    matches: ['node-csr-Zk3v8qa   12m   kubelet-bootstrap   Approved,Issued']
    ignores: ['node-csr-Zk3v8qa   12m   kubelet-bootstrap   Pending']
  # The wait also times out when the API server is away, and old kubelets do not say which certificate it is for.
  - id: csr-client-not-signed
    from: [kubelet]
    keys: [certificate request was not signed, certificate signing request is denied]
    unless: 'kubelet-serving|dial tcp|Unauthorized'
    suggests: true
    sets: [csr.client=pending]
    symptom: not-registered
    matches:
      - 'E0304 10:15:02.118204     812 certificate_manager.go:575] kubernetes.io/kube-apiserver-client-kubelet: certificate request was not signed: timed out waiting for the condition'
    ignores:
      - 'E0304 10:15:02.118204     812 certificate_manager.go:575] kubernetes.io/kubelet-serving: certificate request was not signed: timed out waiting for the condition'
  - id: csr-said-pending
    keys: [csr, certificate signing request]
    in: sentences
    pattern: '\b(csrs?|signing requests?)\b (\w+ ){0,6}\W?(pending|not (being |getting )?(auto.?)?approved)|pending csrs?\b|csr ?(状态)?(一直|都)?(是|处于|为)? ?pending'
    unless: 'serving|server|\bno (pending|csr)|approved (all|the)|after approv'
    sets: [csr.client=pending]
    symptom: not-registered
    matches: ['The CSRs of the new workers stay pending.']
    ignores: ['There are no pending CSRs in the cluster.']
questions:
  - id: csr-list
    text: Is a kubelet's certificate request waiting?
    why: A kubelet has no identity until its request is approved and issued.
    effort: 2
    if: error=not-registered|forbidden|not-ready
    unless: client=cni-agent|cni-plugin|pod|kube-proxy
    commands: [{run_on: kubectl, command: kubectl get csr}]
    options:
      - id: pending
        text: "Yes, one for `kube-apiserver-client-kubelet` is not `Issued`"
        sets: [csr.client=pending]
        usual: 0.02
        samples:
          - given: The node does not join the cluster.
            output: |
              NAME        AGE   SIGNERNAME                                    REQUESTOR                 REQUESTEDDURATION   CONDITION
              csr-7xk2p   12m   kubernetes.io/kube-apiserver-client-kubelet   system:bootstrap:h3v8qa   <none>              Pending
      - {id: none, text: "No, or only for `kubelet-serving`", sets: [csr.client=none]}
    when_healthy: none
examples:
  - expect: confirmed
    input: |
      $ kubectl get csr
      NAME        AGE   SIGNERNAME                                    REQUESTOR                 REQUESTEDDURATION   CONDITION
      csr-b2n6t   40m   kubernetes.io/kube-apiserver-client-kubelet   system:bootstrap:p4w7zc   <none>              Approved,Issued
      csr-7xk2p   12m   kubernetes.io/kube-apiserver-client-kubelet   system:bootstrap:p4w7zc   <none>              Pending
  - expect: absent
    input: |
      $ kubectl get csr
      NAME        AGE   SIGNERNAME                                    REQUESTOR                 REQUESTEDDURATION   CONDITION
      csr-7xk2p   12m   kubernetes.io/kube-apiserver-client-kubelet   system:bootstrap:p4w7zc   <none>              Approved,Issued
interviews:
  # Nobody approved the requests of new OpenShift workers.
  - symptom: The node does not join the cluster.
    answers: {symptom: not-registered, error: forbidden, denied-user: unknown, scope: new, changed: install, distribution: openshift, csr-list: pending}
