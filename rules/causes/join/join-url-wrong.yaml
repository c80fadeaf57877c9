format: 1
id: join-url-wrong
layer: join
title: The node is sent to an address or port that does not serve joins
explanation: >-
  A k3s or RKE2 agent first fetches `/cacerts` from its server URL, with no credentials. RKE2 serves that on port 9345, not on the
  API server's 6443. kubeadm uses the address that you type only to read `cluster-info`, and then dials the one written there.
messages:
  - 'failed to get CA certs: https://127.0.0.1:6444/cacerts: 401 Unauthorized'
  - 'error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to get config map: Get "https://10.0.4.10:6443/api/v1/namespaces/kube-system/configmaps/kubeadm-config": dial tcp 10.0.4.10:6443: connect: connection refused'
variables:
  - {name: join_address, means: "the HOST:PORT of the agent's server URL", find: "grep -rhE '^(server:|K3S_URL|RKE2_URL)' /etc/rancher /etc/systemd/system"}
fixes:
  - kind: cure
    title: Correct the server URL
    platforms: [any]
    text: >-
      On k3s or RKE2, set `server` in the node's `config.yaml`, or `K3S_URL` or `RKE2_URL` in its unit's environment, to `https://HOST:6443` for k3s
      or `https://HOST:9345` for RKE2, and restart the unit. Name a server that runs the API server, or a balancer that passes that port on as TCP.
    risk: None on a node that has not joined.
  - kind: cure
    title: Publish an address that nodes can reach
    platforms: [kubeadm, kubespray, kamaji]
    text: Open the way to the address in `cluster-info`, or change its `server` to one that the certificate lists. Then join again.
    run_on: kubectl
    command: |-
      kubectl -n kube-public get configmap cluster-info -o yaml > {{backup}}/cluster-info.yaml
      kubectl -n kube-public edit configmap cluster-info
    undo:
      text: Put back the `server` of the saved copy.
    risk: Every node that joins from now on uses the new address.
verify:
  run_on: node
  command: |-
    server=$(curl -fsSk -m 5 https://{{api_address}}/api/v1/namespaces/kube-public/configmaps/cluster-info | grep -o 'server: https://[^\\]*')
    curl -sSk -m 5 "${server#server: }/livez"
  expect: Any HTTP answer.
verify_instead:
  - if: {any: [distro=k3s|rke2, join-url-serves-no-ca]}
    run_on: node
    command: curl -fsSk -m 5 https://{{join_address}}/cacerts | grep 'BEGIN CERTIFICATE'
    expect: It prints `BEGIN CERTIFICATE`.
references:
  - https://docs.rke2.io/install/quickstart
common: 1.5
reported: 3
wording: >-
  127 401 404 6443 6444 agent balancer cacerts certs client configuration controlplaneendpoint eof fixed gave http https join
  localhost nginx peer private public refused reset response retrieve scheme supervisor token typo validate vip wrong yaml
errors: {not-registered: 0.25, refused: 0.04, timeout: 0.04, no-route: 0.04}
mentions: [k3s_url, rke2_url, '9345', server url, registration address, etcd-only, bad handshake]
ruled_out:
  - if: join.url=serves
confirmed:
  - if: join.url=wrong
likely:
  - {if: join-url-serves-no-ca, times: 100}
  - if: [join-url-second-address-fails, error=refused|timeout|no-route]
    unless: endpoint.nat-guest
    times: 300
hints:
  - {if: [join-url-second-address-fails, error=refused], times: 10}
  - {if: error=refused|timeout|no-route, unless: join-url-second-address-fails, times: 0.2}
  - {if: distro=rke2, times: 3}
  - {if: client=cni-agent|cni-plugin|pod|kube-proxy, times: 0.01}
  - {if: distro=eks|gke|aks|openshift|rke1|kops|talos|microk8s, times: 0.02}
node_facts:
  join.url:
    - wrong: The node is sent to an address that does not serve joins.
    - serves: The address that the node is sent to serves joins.
healthy: [join.url=serves]
signals:
  # A web proxy on the way may give the same answers.
  - id: join-url-serves-no-ca
    from: [any]
    keys: ['/cacerts: 40', failed to get CA certs]
    pattern: '/cacerts: 40[134]|HTTP response to HTTPS client'
    unless: 'proxyconnect'
    says: What answers at the server URL does not serve `/cacerts`.
    symptom: not-registered
    settles: true
    matches: ['level=error msg="failed to get CA certs: https://127.0.0.1:6444/cacerts: 401 Unauthorized"']
    ignores: ['level=error msg="failed to get CA certs: Get https://127.0.0.1:6444/cacerts: EOF"']
  - id: join-url-names-api-port
    keys: [RKE2_URL]
    in: words
    pattern: 'RKE2_URL=\S+:6443'
    unless: '9345'
    sets: [join.url=wrong]
    matches: ['We installed the agent with RKE2_URL=https://10.0.4.10:6443 set.']
    ignores:
      - 'We installed the agent with RKE2_URL=https://10.0.4.10:9345 set.'
      - 'I first had RKE2_URL=https://10.0.0.1:6443 but changed it to 9345.'
  - id: join-url-second-address-fails
    from: [any]
    keys: ['preflight: unable to fetch the kubeadm-config', 'failed to check server version: Get']
    pattern: 'dial tcp [\d\[]'
    unless: '^Error: |dial tcp (127\.|\[::1)'
    says: kubeadm has read `cluster-info`, and cannot reach the address in it.
    matches: ['failed to check server version: Get https://10.0.4.10:6443/version: dial tcp 10.0.4.10:6443: i/o timeout']
    ignores: ['error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to get config map: Unauthorized']
  - id: join-url-probe-refused
    from: [any]
    keys: [cacerts-status=40]
    pattern: '=40[134]'
    sets: [join.url=wrong]
    matches: [cacerts-status=401]
    ignores: [cacerts-status=407]
  - id: join-url-probe-served
    from: [any]
    keys: [cacerts-status=200]
    sets: [join.url=serves]
    matches: [cacerts-status=200]
    ignores: [cacerts-status=000]
questions:
  - id: join-url
    text: What does the agent's server URL answer for `/cacerts`?
    why: A server that takes joins gives its CA to anyone.
    effort: 2
    if: {any: [join-url-serves-no-ca, [distro=k3s|rke2, error=not-registered]]}
    commands:
      - run_on: node
        command: curl -sk -m 5 --noproxy '*' -o /dev/null -w 'cacerts-status=%{http_code}\n' https://{{join_address}}/cacerts
    options:
      - id: wrong
        text: 401, 403 or 404
        sets: [join.url=wrong]
        usual: 0.02
        samples:
          - {given: The RKE2 agent does not join the cluster., output: cacerts-status=401}
      - id: serves
        text: "200"
        sets: [join.url=serves]
        samples:
          - {given: The RKE2 agent does not join the cluster., output: cacerts-status=200}
      - {id: silent, text: "`000`, or another code", usual: 0.1}
    when_healthy: serves
examples:
  - expect: likely
    input: |
      Mar 04 10:15:02 node-b rke2[912]: time="2025-03-04T10:15:02Z" level=error msg="failed to get CA certs: https://127.0.0.1:6444/cacerts: 401 Unauthorized"
  - expect: likely
    input: |
      [discovery] Successfully established connection with API Server "10.0.4.10:8443"
      failed to check server version: Get https://10.0.4.10:6443/version: dial tcp 10.0.4.10:6443: getsockopt: connection refused
  - expect: absent
    input: |
      The RKE2 agent does not join the cluster.
      cacerts-status=200
interviews:
  # An RKE2 agent was given the API server's port.
  - symptom: The node does not join the cluster.
    answers: {symptom: not-registered, error: other, scope: new, changed: install, distribution: rke2, join-url: wrong}
