format: 1
id: bootstrap-token-invalid
layer: join
title: The join token has expired, was deleted or is mistyped
explanation: >-
  The node reaches the control plane, which does not accept its token. kubeadm's tokens last 24 hours, so a saved
  join command soon stops working, and any token from before a reinstall belongs to another cluster. If a new kubeadm
  token fails too, the controller manager is not signing `cluster-info`.
messages:
  - 'error execution phase preflight: couldn''t validate the identity of the API Server: could not find a JWS signature in the cluster-info ConfigMap for token ID "h3v8qa"'
  - 'token id "h3v8qa" is invalid for this cluster or it has expired'
  - 'token CA hash does not match the Cluster CA certificate hash'
fixes:
  - kind: cure
    title: Make a new join command
    platforms: [kubeadm, kubespray]
    text: Run the command that this prints on the joining node.
    run_on: control-plane
    command: kubeadm token create --ttl 1h --print-join-command
    undo: {text: "Delete the token with `kubeadm token delete`, or let it expire."}
    risk: For an hour, whoever has the token can join a node.
  - kind: cure
    title: Copy the server's token
    platforms: [k3s]
    text: Give the node this whole token, as `token` in `/etc/rancher/k3s/config.yaml` or as the installer's `K3S_TOKEN`, and restart k3s there.
    run_on: control-plane
    command: cat /var/lib/rancher/k3s/server/token
    risk: The token gives full control of the cluster. Keep it out of tickets and chats.
  - kind: cure
    title: Copy the server's token
    platforms: [rke2]
    text: Set this whole token as `token` in the node's `/etc/rancher/rke2/config.yaml`, and restart RKE2 there.
    run_on: control-plane
    command: cat /var/lib/rancher/rke2/server/token
    risk: The token gives full control of the cluster. Keep it out of tickets and chats.
  - kind: cure
    title: Join with a current token
    platforms: [any]
    text: >-
      Get a new token from the cluster that the node dials, and put it in whatever builds your nodes. If it fails too,
      check that kube-controller-manager runs with its `bootstrapsigner` controller, and the API server with
      `--enable-bootstrap-token-auth`.
    risk: Whoever has the token can join a node.
verify:
  run_on: kubectl
  command: |-
    kubectl get node {{node}} -o jsonpath='{.status.conditions[?(@.type=="Ready")].status}' | grep -Ex 'True|False'
  expect: After a new attempt, the kubelet reports `True`, or `False` until its CNI runs.
references:
  - https://kubernetes.io/docs/reference/access-authn-authz/bootstrap-tokens/
  - https://github.com/k3s-io/k3s/blob/main/pkg/clientaccess/token.go
common: 4
reported: 3
wording: >-
  401 add authorized autoscaling command configmap copied days discovery find format hangs hours identity info jws kubeadm later
  list microk8s new old preflight print regenerate saved secret signature signed signer stuck unauthorized userdata validate
  worker
errors: {not-registered: 1, unauthorized: 0.1, kubelet-down: 0.03}
mentions: [invalid token, token invalid, token expired, expired token, bootstrap token, join token, node-token, k3s_token,
  ca-cert-hash,
  rke2_token, token create, token ttl]
ruled_out:
  - if: join.stops=elsewhere
    unless: {any: [join-token-refused-at-csr, join-token-unsigned]}
confirmed:
  - if: join.stops=token
likely:
  - {if: join-token-refused-by-microk8s}
  - if: join-token-unsigned
    unless: join-token-signed
  - if: [join-token-refused-at-csr, error=unauthorized|not-registered|kubelet-down]
    unless: {any: [cert.kubelet=expired, cert.client-expired, distro=eks, changed=time]}
    times: 40
hints:
  - {if: join-token-signed, times: 0.2}
  - {if: scope=new, times: 3}
  - {if: client=cni-agent|cni-plugin|pod|kube-proxy, times: 0.01}
  - {if: distro=eks|gke|openshift|rke1, times: 0.05}
signals:
  - id: join-token-unknown
    from: [any]
    keys:
      - could not find a JWS signature
      - there is no JWS signed token
      - is invalid for this cluster
      - JWS signature of received cluster info
      - ': the bootstrap token is invalid'
      - 'was not of the form "\A([a-z0-9]{6})'
      - token CA hash does not match
      - invalid token CA hash length
      - encrypted with different token
    unless: 'Retrying due to error'
    sets: [join.stops=token]
    symptom: not-registered
    matches:
      - 'error execution phase preflight: couldn''t validate the identity of the API Server: could not find a JWS signature in the cluster-info ConfigMap for token ID "h3v8qa"'
      - '[discovery] Failed to connect to API Server "10.0.4.10:6443": token id "h3v8qa" is invalid for this cluster or it has expired. Use "kubeadm token create" on the control-plane node to create a new valid token'
      - 'Mar 04 10:15:02 node-b k3s[912]: time="2025-03-04T10:15:02Z" level=fatal msg="starting kubernetes: preparing server: bootstrap data already found and encrypted with different token"'
    ignores:
      - '[discovery] Cluster info signature and contents are valid and TLS certificate validates against pinned roots, will use API Server "10.0.4.10:6443"'
  # A token is spent by its first use, even when that fails for another reason.
  - id: join-token-refused-by-microk8s
    from: [any]
    keys: ['Invalid token (500)']
    says: MicroK8s does not know the token, which lasts for one attempt.
    symptom: not-registered
    matches: ['Connection failed. Invalid token (500)']
    ignores: ['Contacting cluster at 10.0.4.10']
  # A new token waits a moment for its signature.
  - id: join-token-unsigned
    from: [any]
    keys: [does not yet contain a JWS signature, 'Retrying due to error: could not find a JWS']
    says: kubeadm finds no signature for the token in `cluster-info`, and tries again.
    symptom: not-registered
    matches:
      - 'I0304 10:15:02.118204     812 token.go:223] [discovery] The cluster-info ConfigMap does not yet contain a JWS signature for token ID "h3v8qa", will try again'
    ignores:
      - 'I0304 10:15:02.118204     812 token.go:229] [discovery] Waiting for the cluster-info ConfigMap to receive a JWS signature for token ID "h3v8qa"'
  - id: join-token-signed
    from: [any]
    keys: [Cluster info signature and contents are valid]
    says: The token passed kubeadm's discovery.
    matches: ['[discovery] Cluster info signature and contents are valid and TLS certificate validates against pinned roots, will use API Server "10.0.4.10:6443"']
    ignores: ['[discovery] Trying to connect to API Server "10.0.4.10:6443"']
  # The hash may be right, and the server another cluster's.
  - id: join-token-hash-differs
    from: [any]
    keys: [cluster CA found in cluster-info, 'byte SHA-256 hash, found']
    suggests: true
    sets: [join.stops=token]
    symptom: not-registered
    matches:
      - 'error execution phase preflight: couldn''t validate the identity of the API Server: cluster CA found in cluster-info ConfigMap is invalid: none of the public keys "sha256:5d1c0e7a" are pinned'
    ignores:
      - '[discovery] Requesting info from "10.0.4.10:6443" again to validate TLS against the pinned public key'
  - id: join-token-refused-by-supervisor
    from: [any]
    keys:
      - failed to retrieve configuration from server
      - Failed to retrieve agent config
      - Waiting to retrieve agent configuration
      - failed to validate token
      - failed to validate server configuration
      - /v1-k3s/config
      - /v1-rke2/config
      - /server-bootstrap
    pattern: '401 Unauthorized|: not authorized|invalid token format|token must not be empty'
    unless: '\.crt: '
    suggests: true
    settles: true
    sets: [join.stops=token]
    symptom: not-registered
    matches:
      - 'Mar 04 10:15:02 node-b rke2[912]: time="2025-03-04T10:15:02Z" level=info msg="Waiting to retrieve agent configuration; server is not ready: failed to retrieve configuration from server: https://127.0.0.1:6444/v1-rke2/config: 401 Unauthorized"'
      - 'Mar 04 10:15:02 node-b k3s[912]: time="2025-03-04T10:15:02Z" level=info msg="Waiting to retrieve agent configuration; server is not ready: failed to retrieve configuration from server: not authorized"'
    ignores:
      - 'Mar 04 10:15:02 node-b k3s[912]: time="2025-03-04T10:15:02Z" level=info msg="Waiting to retrieve agent configuration; server is not ready: https://127.0.0.1:6444/v1-k3s/serving-kubelet.crt: 503 Service Unavailable"'
  - id: join-token-refused-at-csr
    from: [any]
    keys: [cannot create certificate signing request, unable to fetch the kubeadm-config ConfigMap]
    pattern: '(request|config map): (Unauthorized|the server has asked for the client to provide credentials)|request: .*User "system:anonymous"'
    unless: 'kubelet-serving|\[(reset|upgrade)'
    says: The API server does not accept the credentials with which the node asks to join.
    symptom: not-registered
    matches:
      - 'E0304 10:15:02.118204     812 certificate_manager.go:562] kubernetes.io/kube-apiserver-client-kubelet: Failed while requesting a signed certificate from the control plane: cannot create certificate signing request: Unauthorized'
    ignores:
      - 'E0304 10:15:02.118204     812 certificate_manager.go:562] kubernetes.io/kubelet-serving: Failed while requesting a signed certificate from the control plane: cannot create certificate signing request: Unauthorized'
  - id: join-token-said-expired
    keys: [token]
    in: sentences
    pattern: '\b(join|bootstrap|kubeadm) token (\w+ ){0,2}(expired|invalid|wrong|deleted)|(expired|invalid|wrong) (join|bootstrap|kubeadm) token|(join|加入).{0,40}token ?(已经?)?(过期|失效|无效)|\bjoin(ing)?\b[^.]{0,50}\b(the|my|its) token (is |has |had |was )?(expired|invalid)'
    unless: '\b(not|never)\b|n''t|没有?过期|未过期|service.?account|calico|multus|cni|\busers\b'
    sets: [join.stops=token]
    symptom: not-registered
    matches: ['The join token has expired on our cluster.', '节点加入集群失败，token过期了']
    ignores:
      - 'The join token has not expired.'
      - 'Users cannot join the meeting in our app because the token is expired.'
  - id: join-token-absent
    from: [any]
    keys: ['--token is required', 'bootstrapToken or file must be set']
    pattern: 'msg="(Error: )?--token|bootstrapToken|FATA\['
    sets: [join.stops=token]
    suggests: true
    symptom: not-registered
    matches:
      - 'level=fatal msg="--token is required"'
    ignores:
      - 'level=fatal msg="--server is required"'
      - 'Error: --token is required'
      - 'time="2026-12-25T11:00:01Z" level=fatal msg="cloudflared: flag --token is required"'
examples:
  - expect: confirmed
    input: |
      We ran last month's join command on a new worker.
      error execution phase preflight: couldn't validate the identity of the API Server: could not find a JWS signature in the cluster-info ConfigMap for token ID "p4w7zc"
  - expect: likely
    input: |
      root@edge-2:~# journalctl -u k3s-agent -o cat
      time="2025-03-04T10:15:02Z" level=info msg="Waiting to retrieve agent configuration; server is not ready: failed to retrieve configuration from server: not authorized"
  - expect: absent
    input: |
      error execution phase preflight: couldn't validate the identity of the API Server: Get "https://10.0.4.10:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": dial tcp 10.0.4.10:6443: connect: no route to host
interviews:
  # A join command was saved a week ago.
  - symptom: The node does not join the cluster.
    answers: {symptom: not-registered, error: other, scope: new, changed: install, distribution: kubeadm, join-output: token}
