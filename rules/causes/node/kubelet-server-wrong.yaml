format: 1
id: kubelet-server-wrong
layer: node
title: The kubelet's kubeconfig names the wrong API server address
explanation: >-
  The kubelet dials the `server:` in its own kubeconfig, which is written once, when the node joins. If that
  address is mistyped, or belongs to a control plane or load balancer that is gone, the node cannot report in,
  although the API server is up at another address. Pods use the ClusterIP, so they may go on working.
messages:
  - '"Failed to ensure lease exists, will retry" err="Get \"https://10.12.0.50:6443/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/w1\": dial tcp 10.12.0.50:6443: connect: no route to host"'
  - '"Unable to register node with API server" err="Post \"https://10.12.0.10:8080/api/v1/nodes\": http: server gave HTTP response to HTTPS client"'
fixes:
  - kind: cure
    title: Correct the kubelet's server
    platforms: [kubeadm]
    text: >-
      Write the right address into the kubelet's kubeconfig. The first step stops unless this cluster's API
      server answers there with a certificate for that address.
    run_on: node
    command: |-
      curl -sS -m 5 --noproxy '*' --cacert /etc/kubernetes/pki/ca.crt -o /dev/null "https://{{right_server}}/livez"
      find /etc/kubernetes -maxdepth 1 -name '*kubelet.conf' -exec cp -p -t {{backup}} {} +
      find /etc/kubernetes -maxdepth 1 -name '*kubelet.conf' -exec sed -i --follow-symlinks -E "s#^( *server:).*#\1 https://{{right_server}}#" {} +
      systemctl restart kubelet
    undo:
      text: Put the files back.
      command: |-
        cp -p {{backup}}/*kubelet.conf /etc/kubernetes/
        systemctl restart kubelet
    risk: >-
      Once it reconnects, the kubelet stops the pods that were evicted meanwhile. The ConfigMaps `kube-proxy` and
      `cluster-info` may hold the old address too.
    tried: true
  - kind: cure
    title: Correct the agent's server
    platforms: [k3s, rke2]
    text: >-
      Correct `server` in the agent's `config.yaml` under `/etc/rancher`, or `K3S_URL` in its unit's environment
      file, and restart the agent. It writes the kubelet's kubeconfig itself.
    risk: Another cluster's server also needs that cluster's token.
  - kind: cure
    title: Correct the node's user data
    platforms: [eks]
    text: >-
      Set `apiServerEndpoint` in the NodeConfig, or `--apiserver-endpoint` of `bootstrap.sh`, to what
      `aws eks describe-cluster` prints, and replace the node. `server: MASTER_ENDPOINT` means that
      `bootstrap.sh` did not get that far.
    risk: A new launch template version can roll the whole node group.
  - kind: cure
    title: Name the right address
    platforms: [any]
    text: >-
      Correct the API server's address in the tool that set the node up, and restart the kubelet. If the
      address is a load balancer's that should still work, repair that instead.
    risk: The API server's certificate must list the new address.
verify:
  run_on: kubectl
  command: kubectl wait --for=condition=Ready node/{{node}} --timeout=90s
  expect: The node is Ready.
verify_instead:
  - if: distro=kubeadm|kubespray
    run_on: node
    command: |-
      curl -ksS -m 5 --noproxy '*' -o /dev/null "$(sed -n 's/^ *server: *//p' /etc/kubernetes/kubelet.conf)/livez"
    expect: It prints no error.
variables:
  - {name: right_server, means: "the API server's working HOST:PORT", find: "kubectl config view --minify -o jsonpath={..server}"}
references:
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/kubelet-integration/
  - https://github.com/awslabs/amazon-eks-ami/blob/main/nodeadm/api/v1alpha1/nodeconfig_types.go
common: 2
reported: 2
wording: >-
  6443 8080 balancer bootstrap control dhcp dial edit getting host lease localhost master migration moved new notready plane
  points port posting previous refused register removed replaced route sed static status stopped typo updating vip worker
errors: {timeout: 0.7, no-route: 1.5, refused: 1, reset: 0.2, dns: 0.2, not-registered: 0.7, not-ready: 0.2}
mentions: [kubelet.conf, old ip, old address, ip changed, wrong server, k3s_url]
explains: [api-endpoint-stale]
ruled_out:
  - if: kubelet.server=right
  - if: client=cni-agent|cni-plugin|pod|kube-proxy
    unless: {any: [kubelet.server=wrong, kubelet-server-not-api]}
confirmed:
  # A loopback address is right where a balancer should listen on it, and a right name may fail to resolve.
  - if: kubelet.server=wrong
    unless: {any: [target=loopback, error=dns|proxy, local-proxy=down]}
  - if: [kubelet.server=wrong, local-proxy=none]
likely:
  - {if: [kubelet-has-no-server, error=not-registered], unless: kubelet.start=exits}
  - if: kubelet-server-not-api
  - if: kubelet.server=wrong
    unless: {any: [error=dns|proxy, local-proxy=down]}
    times: 6
  - if: [client=kubelet, target=address, {any: [changed=control-plane, endpoint.owner=nobody]}, error=timeout|no-route]
    unless: {any: [endpoint.nat-guest, endpoint.listed]}
    times: 30
hints:
  - {if: kubelet-has-no-server, times: 5}
  - {if: kubelet.heartbeat=fresh, times: 0.1}
  - if: [client=kubelet, error=timeout|no-route|refused, {any: [endpoint.from-node=ok, cluster-ip.from-node=ok]}]
    times: 10
  # With no other word on it, the address that the kubelet dials is taken for the endpoint.
  - if: [client=kubelet, endpoint.from-node=timeout|no-route|refused]
    unless: endpoint.listed
    times: 10
  - if: [scope=all, changed=install]
    times: 0.2
  - if: [client=kubelet, changed=control-plane]
    times: 8
  - if: [client=kubelet, target=cluster-ip]
    times: 3
  - if: {any: [local-proxy-worker-dials-itself, local-proxy-only-loopback-fails]}
    times: 4
  - if: kubelet-server-default
    times: 8
  - if: distro=eks|gke|aks
    times: 0.3
node_facts:
  kubelet.server:
    - wrong: The kubelet dials an address that is not the API server's.
    - right: The kubelet's kubeconfig names this cluster's API server.
healthy: [kubelet.server=right]
signals:
  - id: kubelet-server-not-api
    from: [kubelet]
    keys: [server gave HTTP response to HTTPS client, Client sent an HTTP request to an HTTPS server, MASTER_ENDPOINT]
    pattern: '(register node|node status|lease exists|kubelet\.go).*(HTTPS (client|server)|//MASTER_ENDPOINT)|^ ?server: MASTER_ENDPOINT'
    unless: 'proxyconnect|image|/v2/'
    says: The kubelet's server is a placeholder, or has the wrong port or scheme.
    symptom: not-registered
    settles: true
    matches:
      - 'E0304 10:15:02.118204     812 kubelet_node_status.go:96] "Unable to register node with API server" err="Post \"https://10.0.4.10:8080/api/v1/nodes\": http: server gave HTTP response to HTTPS client" node="node-b"'
      - '    server: MASTER_ENDPOINT'
    ignores:
      - 'Failed to pull image "10.0.4.5:5000/web": http: server gave HTTP response to HTTPS client'
      - '+ sed -i s,MASTER_ENDPOINT,https://api.example.com,g /var/lib/kubelet/kubeconfig'
  - id: kubelet-server-has-no-host
    from: [kubelet]
    keys: ['https://:6443/api', 'https://:443/api']
    sets: [kubelet.server=wrong]
    client: kubelet
    matches: ['kubelet_node_status.go:107] Unable to register node "node-b" with API server: Post https://:6443/api/v1/nodes: dial tcp :6443: connect: connection refused']
    ignores: ['kubelet_node_status.go:107] Unable to register node "node-b" with API server: Post https://10.0.4.10:6443/api/v1/nodes: EOF']
  - id: kubelet-server-default
    from: [kubelet]
    keys: ['localhost:8080/api/v1/nodes', '127.0.0.1:8080/api/v1/nodes']
    client: kubelet
    says: The kubelet dials `localhost:8080`, which clients use when they are given no server.
    matches:
      - 'E0304 10:15:02.118204     812 kubelet_node_status.go:94] Unable to register node "node-b" with API server: Post http://localhost:8080/api/v1/nodes: dial tcp 127.0.0.1:8080: connect: connection refused'
    ignores:
      - 'The connection to the server localhost:8080 was refused - did you specify the right host or port?'
  - id: kubelet-server-fails-alone
    from: [any]
    keys: [kubelet-server=]
    pattern: 'kubelet-server=https?://[\d\[]\S* 000 endpoint=[1-5]\d\d'
    unless: '//(127\.|\[::1\])'
    sets: [kubelet.server=wrong]
    matches: ['kubelet-server=https://10.0.4.50:6443/livez 000 endpoint=200']
    ignores:
      - 'kubelet-server=https://10.0.4.10:6443/livez 000 endpoint=000'
      - 'kubelet-server=https://127.0.0.1:6443/livez 000 endpoint=200'
  - id: kubelet-server-answers
    from: [any]
    keys: [kubelet-server=]
    pattern: 'kubelet-server=https://\S+ (200|401|403) endpoint='
    sets: [kubelet.server=right, local-proxy=sound]
    matches: ['kubelet-server=https://10.0.4.10:6443/livez 200 endpoint=200']
    ignores: ['kubelet-server=https://10.0.4.50:6443/livez 000 endpoint=200']
  - id: kubelet-server-said-old
    keys: [kubelet, worker, node, agent]
    in: sentences
    pattern: '(kubelet(\.conf)?|workers?|nodes?|agents?)\b[^.]{0,40}\b(point|connect|us|tr[yi]|dial|ha[sv]|talk|contain|referenc)\w*[^.]{0,30}\b(old|previous|former|wrong) ((master|control.plane|api.?server|load.?balancer)(''s)? (node )?(ip|address|url|endpoint))|kubelet\.conf[^.]{0,50}\b(old|previous|former|wrong) (ip|address|server|master|url|endpoint)|kubelet (still|keeps) (\w+ ){1,4}the old (ip|address)'
    unless: '\b(not|never|no longer)\b[^.]{0,25}\b(old|previous|former|wrong)|n''t[^.]{0,25}\b(old|wrong)|kube-proxy|\bpods?\b'
    sets: [kubelet.server=wrong]
    matches:
      - 'The workers are still trying to connect to the old master IP.'
      - 'I see that kubelet.conf still has the old address.'
    ignores:
      - 'The node has the wrong IP address.'
      - 'I checked that kubelet.conf does not have the old address.'
  - id: kubelet-has-no-server
    from: [kubelet]
    keys: ['no node status update will be sent', 'no events will be sent to API server']
    says: The kubelet was given no kubeconfig, and runs on its own.
    matches:
      - 'W0304 10:15:02.118204 812 kubelet.go:1318] No api server defined - no node status update will be sent.'
    ignores:
      - 'I0304 10:15:02.118204 812 kubelet.go:300] "Adding apiserver pod source"'
questions:
  - id: kubelet-server
    text: Is the server in the kubelet's kubeconfig the right one?
    why: The kubelet keeps the address that it joined with. Compare it with `kubectl cluster-info`; 000 means no answer.
    effort: 2.5
    if: {any: [client=kubelet, error=not-registered]}
    commands:
      - if: distro=k3s|rke2|k0s|microk8s|eks|gke|aks|kops|rke1|openshift
        run_on: node
        command: grep -rsh 'server:' /etc/kubernetes /var/lib/kubelet/*kubeconfig /var/lib/rancher/*/agent/kubelet.kubeconfig /var/lib/k0s/kubelet.conf /var/snap/microk8s/current/credentials/kubelet.config
      - run_on: node
        command: |-
          echo "kubelet-server=$(curl -ks -m 5 --noproxy '*' -o /dev/null -w '%{url_effective} %{http_code}' "$(sed -n 's/^ *server: *//p' /etc/kubernetes/kubelet.conf)/livez") endpoint=$(curl -ks -m 5 --noproxy '*' -o /dev/null -w '%{http_code}' "https://{{endpoint}}/livez")"
    options:
      - id: wrong
        text: "No, the API server is at another address"
        sets: [kubelet.server=wrong, local-proxy=none]
        usual: 0.02
        samples:
          - given: 'The node does not join.'
            output: kubelet-server=https://192.168.40.50:6443/livez 000 endpoint=200
      - id: local-proxy
        text: "It is a balancer on this worker (`localhost`) that gives no answer, while the API server does"
        sets: [local-proxy=down]
        usual: 0.02
      - id: right
        text: "Yes, it leads to this cluster's API server"
        sets: [kubelet.server=right, local-proxy=sound]
        samples:
          - given: 'The node does not join.'
            output: kubelet-server=https://192.168.40.10:6443/livez 200 endpoint=200
    when_healthy: right
examples:
  - expect: confirmed
    input: |
      root@w1:~# journalctl -u kubelet -o cat
      "Unable to register node with API server" err="Post \"https://10.12.0.50:6443/api/v1/nodes\": dial tcp 10.12.0.50:6443: i/o timeout" node="w1"
      root@w1:~# sh check.sh
      kubelet-server=https://10.12.0.50:6443/livez 000 endpoint=200
  - expect: likely
    input: |
      We gave the control plane a new address, and kubelet.conf on w1 still has the old address.

      "Unable to register node with API server" err="Post \"https://10.12.0.50:6443/api/v1/nodes\": dial tcp 10.12.0.50:6443: connect: no route to host" node="w1"
  - expect: absent
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-n3y7e
      Failed to create SubnetManager: error retrieving pod spec for 'kube-flannel/kube-flannel-ds-n3y7e': Get "https://10.96.0.1:443/api/v1/namespaces/kube-flannel/pods/kube-flannel-ds-n3y7e": dial tcp 10.96.0.1:443: i/o timeout
interviews:
  # The worker joined through the first control plane's own address, and that machine has been retired.
  - symptom: The node is NotReady.
    answers: {symptom: not-ready, error: no-route, caller: kubelet, rejected: kubelet, scope: one, changed: control-plane, distribution: kubeadm, kubelet-server: wrong}
