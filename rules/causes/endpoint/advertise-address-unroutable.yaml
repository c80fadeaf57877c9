format: 1
id: advertise-address-unroutable
layer: endpoint
title: The API server advertises an address that the node cannot reach
explanation: >-
  Each API server publishes one IP as the endpoint of the `kubernetes` Service, by default that of the
  interface with the default route. That may be a NAT adapter or a private network that the workers are not
  on. The kubelet uses the address in its own kubeconfig, so the node still joins. The error names the
  ClusterIP, which hides the address that really fails and points people at kube-proxy.
messages:
  - 'dial tcp 10.96.0.1:443: i/o timeout'
  - 'dial tcp 10.96.0.1:443: connect: no route to host'
  - 'dial tcp 10.96.0.1:443: connect: connection refused'
fixes:
  - kind: cure
    title: Advertise a reachable IP
    platforms: [kubeadm, kubespray]
    text: >-
      On each control plane in turn, advertise its own IP on the nodes' network. An upgrade rewrites the manifest,
      so also set the IP in your installer's configuration.
    run_on: control-plane
    command: |-
      ip -o addr | grep -qF ' {{api_ip}}/' || { echo 'That is not an IP of this machine.'; exit 1; }
      cd /etc/kubernetes
      grep -e --advertise-address= manifests/kube-apiserver.yaml
      cp -a manifests/kube-apiserver.yaml {{backup}}/
      sed 's/--advertise-address=.*/--advertise-address={{api_ip}}/' manifests/kube-apiserver.yaml > kube-apiserver.new
      chmod 600 kube-apiserver.new
      mv kube-apiserver.new manifests/kube-apiserver.yaml
    undo:
      text: Put the manifest back.
      command: |-
        cp -a {{backup}}/kube-apiserver.yaml /etc/kubernetes/manifests/
    risk: With one control plane, the API is down while it restarts. Pods on every node then use this IP.
    tried: true
  - kind: cure
    title: Advertise the tenant's reachable IP
    platforms: [kamaji]
    text: >-
      In the management cluster, advertise an IP that leads to the tenant's API port over plain TCP. Before Kamaji
      26.3.6-edge, set `address` instead; a flag in `extraArgs` has no effect.
    run_on: kubectl
    command: |-
      kubectl -n {{tenant_namespace}} get tenantcontrolplane {{tenant_name}} -o yaml > {{backup}}/tenant.yaml
      kubectl -n {{tenant_namespace}} patch tenantcontrolplane {{tenant_name}} --type merge \
        -p '{"spec":{"networkProfile":{"advertiseAddress":"{{tenant_ip}}"}}}'
    undo:
      text: Set the patched fields back to their values in the saved `tenant.yaml`.
    risk: The tenant's control plane restarts, and all its pods then use that IP.
  - kind: cure
    title: Set advertise-address
    platforms: [k3s, rke2]
    text: >-
      On each server in turn, set `advertise-address` in `config.yaml` to an IP that all nodes reach, and restart
      the service. Without it, `node-external-ip` or `node-ip` is advertised.
    risk: With one control plane, the API is down while it restarts.
  - kind: cure
    title: Set the internal address
    platforms: [rke1]
    text: >-
      Set the control plane's `internal_address` in `cluster.yml` to an IP that all nodes reach, and run `rke up`.
    risk: etcd uses the same address, so take a snapshot first.
  - kind: cure
    title: Set advertise-address
    platforms: [microk8s]
    text: >-
      Set `--advertise-address` in `/var/snap/microk8s/current/args/kube-apiserver` to an IP that all nodes reach,
      and restart `snap.microk8s.daemon-kubelite`.
    risk: With one control plane, the API is down while it restarts.
  - kind: cure
    title: Set the API's address
    platforms: [k0s]
    text: >-
      On each controller in turn, set `spec.api.address` to an IP that all nodes reach, and restart it. If
      `spec.api.externalAddress` is set, that must be reachable.
    risk: With one control plane, the API is down while it restarts.
  - kind: cure
    title: Choose the shared network
    platforms: [talos]
    text: >-
      On each control plane in turn, set `advertise-address` in the `extraArgs` of `cluster.apiServer` or `KubeAPIServerConfig`,
      or limit `nodeIP.validSubnets` (in `machine.kubelet` or `KubeNodeConfig`) to the network that the nodes share.
    risk: With one control plane, the API is down while it restarts.
  - kind: cure
    title: Make the advertised address reachable
    platforms: [any]
    text: >-
      Give the nodes a route to {{endpoint_ip}} and back, or, if you run the control plane, advertise an IP that
      they reach. Behind NAT that is the public IP. An edit of the Endpoints object does not last.
    risk: Keep a new route to the control plane's subnets. A new address restarts the API server.
shared_fixes: [{id: api-address, kind: workaround, unless: client=kubelet|kube-proxy|pod}]
verify:
  run_on: node
  command: |-
    curl -ksS -m 5 --noproxy '*' 'https://{{cluster_ip_port}}/livez'
  expect: Any HTTP answer, even 401 or 403.
variables:
  - {name: tenant_namespace, means: "the tenant's namespace in the management cluster", find: "kubectl get tenantcontrolplanes -A"}
  - {name: tenant_name, means: "the tenant's TenantControlPlane", find: "kubectl get tenantcontrolplanes -A"}
  - {name: tenant_ip, means: "a fixed IP for the tenant's API that the workers reach, not the Ingress's", find: "kubectl get services -A"}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controlplane/controller/kubernetesservice/controller.go
  - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
common: 5
reported: 4
wording: >-
  443 6443 adapter apiserver cloud crashloopbackoff default dial different endpoints enp0s3 enp0s8 eth0 eth1 flannel hetzner init
  interface internal joined k3s kubeadm master multiple networks remote subnetmanager tailscale timeout vagrant virtualbox vpn
  wireguard worker wrong
errors: {timeout: 1, refused: 0.7, no-route: 0.7, unreachable: 0.3, not-registered: 0.5}
mentions: [公网, 内网, advertise, public ip, private ip, external ip, elastic ip, floating ip, '10.0.2.15', nat]
ruled_out:
  - if: endpoint.from-node=ok
  - if: cluster-ip.from-node=ok
  - if: endpoint.owner=control-plane|nobody
    unless: {any: [endpoint.nat-guest, api.other-address, endpoint.owner=nobody]}
  - if: endpoint.listed=no
confirmed:
  - if: [endpoint.owner=this-node, error=timeout|refused|no-route]
  - if: [endpoint.from-node=timeout|refused|no-route|unreachable, endpoint.owner=hidden]
    unless: api.ingress
  - if: [endpoint.from-node=timeout|refused|no-route|unreachable, endpoint.owner=one-of-several, api.other-address]
likely:
  - if: [endpoint.nat-guest, error=timeout|refused|no-route|not-registered|not-ready|broken|dns-fails]
    times: 30
  - if: [endpoint.from-node=timeout|refused|no-route|unreachable, api.other-address]
  - if: [endpoint.owner=hidden, error=timeout|refused|no-route|not-ready]
  - if: [join-fails-after-discovery, error=timeout|refused|no-route|unreachable]
    times: 60
hints:
  - if: endpoint.owner=one-of-several|nobody
    times: 4
  - if: endpoint.from-node=timeout|refused|no-route|unreachable
    times: 20
  - if: node.several-interfaces
    times: 2
  - if: hosted-control-plane
    times: 2
  - if: distro=eks|gke|aks
    unless: hosted-control-plane
    times: 0.1
  - if: target=name|loopback
    unless: join-fails-after-discovery
    times: 0.1
  - if: client=kubelet
    times: 0.5
  - if: scope=one
    times: 0.2
  - if: changed=install
    times: 2
  - if: api.other-address
    times: 4
signals:
  - id: says-nodes-on-another-network
    keys: [behind nat, behind a nat, private ip, public ip, different network, another network, different cloud]
    in: words
    pattern: 'behind (a )?nat(s|ted|ed)?\b|(public|private) ip|(different|another) (network|cloud)'
    sets: [endpoint.owner=one-of-several]
    matches:
      - 'The workers are behind a NAT at the branch office.'
    ignores:
      - 'The workers are behind a national provider''s router at the branch office.'
  - id: join-fails-after-discovery
    from: [any]
    keys: [unable to fetch the kubeadm-config]
    pattern: 'phase preflight.*dial tcp'
    unless: 'lookup '
    says: "`kubeadm join` reached the address that it was given, and then failed at the one that the cluster advertises."
    matches:
      - 'error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to get config map: Get "https://10.0.2.15:6443/api/v1/namespaces/kube-system/configmaps/kubeadm-config?timeout=10s": dial tcp 10.0.2.15:6443: connect: connection refused'
    ignores:
      - 'error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to get config map: Unauthorized'
examples:
  - expect: confirmed
    input: |
      Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.96.0.1:443: connect: connection refused
      $ kubectl get ep kubernetes
      NAME         ENDPOINTS         AGE
      kubernetes   10.0.2.15:6443    26m
      root@w1:~# ip -br -4 addr show enp0s3
      enp0s3           UP             10.0.2.15/24
      root@w1:~# curl -k -m 5 https://10.0.2.15:6443/livez
      curl: (7) Failed to connect to 10.0.2.15 port 6443: Connection refused
  - expect: absent
    input: |
      $ kubectl -n kube-system logs calico-node-f2x8l -c install-cni
      Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.96.0.1:443: i/o timeout
      $ kubectl get ep kubernetes
      NAME         ENDPOINTS            AGE
      kubernetes   192.168.57.20:6443   13h
      vagrant@worker3:~$ curl -k -m 5 https://192.168.57.20:6443/livez
      ok
interviews:
  # The control plane is behind NAT and advertises its private address. Remote workers join by the public one, but the
  # ClusterIP leads to the private one.
  - symptom: 'dial tcp 10.96.0.1:443: i/o timeout'
    answers: {error: timeout, caller: cni, rejected: cni, scope: all, changed: install, cluster-ip-reach: fails, endpoint-reach: timeout, endpoint-owner: hidden, large-packets: unknown}
