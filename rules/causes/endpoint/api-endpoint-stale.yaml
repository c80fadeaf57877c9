format: 1
id: api-endpoint-stale
layer: endpoint
title: The API's endpoint or DNS name points at an old control plane
explanation: >-
  A control plane was moved, replaced or removed, but its old address is still in the `kubernetes` Service, a
  DNS record or a load balancer. Connections that are sent there fail. With several control planes only some
  fail, so the fault looks random and the network gets the blame. An API server that still runs with an old
  `--advertise-address` keeps publishing it, which undoes any edit by hand.
messages:
  - 'dial tcp 10.96.0.1:443: connect: no route to host'
  - 'dial tcp 10.96.0.1:443: i/o timeout'
  - 'dial tcp 10.96.0.1:443: connect: connection refused'
fixes:
  - kind: cure
    title: Remove the old address
    platforms: [any]
    text: >-
      Remove it from the API's DNS record, the load balancer's targets and any `/etc/hosts`. Then restart the
      clients that cached it.
    risk: DNS answers stay cached until their TTL ends.
  - kind: cure
    title: Stop advertising the old address
    platforms: [kubeadm, kubespray, rke1, microk8s, k0s, talos]
    text: >-
      If the `kubernetes` Service lists it, correct or stop the API server that still advertises it. With
      `--endpoint-reconciler-type=none`, correct the Endpoints and EndpointSlice yourself.
    risk: Check that etcd keeps its quorum before stopping a control plane.
  - kind: cure
    title: Correct the moved server's addresses
    platforms: [k3s, rke2]
    text: >-
      Correct `advertise-address`, `node-ip` and `node-external-ip` on a server that moved, and `server` on the
      agents. Restart each service.
    risk: Changing a server's address can break its etcd membership, so take a snapshot first.
  - kind: cure
    title: Repair the internal DNS record
    platforms: [kops]
    text: >-
      The cluster's `api.internal` record must list the current control planes. `dns-controller` maintains it, so
      read its log and check its DNS permissions.
    risk: A record corrected by hand goes stale at the next replacement.
  - kind: cure
    title: Use the cluster's endpoint name
    platforms: [eks, gke, aks]
    text: >-
      The provider changes control-plane addresses, so use the endpoint's name in place of any pinned IP. Ask the
      provider if the Service itself lists a dead address.
    risk: Clients must restart to use the name.
  - kind: workaround
    title: Restart this node's kube-proxy
    platforms: [kubeadm, kubespray, k0s, talos, kamaji, eks]
    unless: {any: [os=windows, proxy.replaced, scope=all, target=address|name|loopback]}
    text: This helps if the Service is correct and only this node uses the old address.
    run_on: kubectl
    command: |-
      kubectl -n kube-system delete pod -l k8s-app=kube-proxy --field-selector spec.nodeName={{node}}
    risk: The rules stay stale if kube-proxy cannot reach the API server.
verify:
  run_on: node
  command: |-
    for _ in 1 2 3 4 5 6 7 8 9 10; do
      curl -ksS -m 5 --noproxy '*' -o /dev/null -w '%{http_code}\n' 'https://{{target}}/livez'
    done
  expect: Ten lines, each with an HTTP status such as 200 or 401.
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controlplane/controller/kubernetesservice/controller.go
  - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
common: 3
reported: 2
wording: >-
  443 6443 advertise backend backup balancer cached dead decommissioned deleted etcd failover half host intermittent kops
  migration moved nlb previous random reconciler record replaced restore reverts rolling route snapshot sometimes terminated third
  three timeout ttl
errors: {timeout: 1, no-route: 1.5, refused: 0.8, dns: 0.5, not-registered: 0.5, missing-name: 0.1}
mentions: [ip变, 修改ip, 更换ip, old ip, old master, old address, ip changed, ip change, new ip, dhcp, removed master, stale endpoint, ip 变, ip变, 更换ip, 修改ip]
ruled_out:
  - if: endpoint.from-node=ok
  - if: cluster-ip.from-node=ok
  - if: endpoint.owner=control-plane|hidden|this-node|one-of-several
  - if: endpoint.listed=no
confirmed:
  - if: [endpoint.owner=nobody, error=timeout|no-route|refused]
    unless: endpoint.nat-guest
likely:
  - if: [changed=control-plane, endpoint.from-node=timeout|no-route|refused]
    times: 6
  - if: [changed=control-plane, endpoint.listed, intermittent]
hints:
  - if: [changed=control-plane, endpoint.listed]
    times: 2
  - if: changed=control-plane
    times: 8
  - if: endpoint.from-node=timeout|refused|no-route
    times: 20
  - if: changed=install
    times: 0.1
  - if: target=loopback
    times: 0.1
  - if: intermittent
    times: 5
  # EKS replaces the control plane's interfaces by itself.
  - if: cni=aws-vpc-cni
    times: 2
examples:
  - expect: likely
    input: |
      $ kubectl -n kube-system logs calico-kube-controllers-6879d4fcdc-k5z8p
      Failed to initialize Calico datastore error=Get "https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": dial tcp 10.96.0.1:443: connect: no route to host
      $ kubectl get ep kubernetes
      NAME         ENDPOINTS         AGE
      kubernetes   10.12.0.10:6443   41d
      $ kubectl get nodes -o wide -l node-role.kubernetes.io/control-plane
      NAME   STATUS   ROLES           AGE    VERSION   INTERNAL-IP   EXTERNAL-IP
      cp-a   Ready    control-plane   212d   v1.32.3   10.15.0.10    <none>
  - expect: absent
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-n3y7e
      Failed to create SubnetManager: error retrieving pod spec for 'kube-flannel/kube-flannel-ds-n3y7e': Get "https://10.96.0.1:443/api/v1/namespaces/kube-flannel/pods/kube-flannel-ds-n3y7e": dial tcp 10.96.0.1:443: connect: no route to host
      $ kubectl get ep kubernetes
      NAME         ENDPOINTS         AGE
      kubernetes   10.12.0.10:6443   41d
      root@cp-a:~# curl -k -m 5 https://10.12.0.10:6443/livez
      ok
interviews:
  # The control plane moved and its DNS name followed, but --advertise-address keeps the old address. No machine on the
  # LAN has that address now.
  - symptom: 'dial tcp 10.96.0.1:443: connect: no route to host'
    answers: {error: no-route, caller: cni, rejected: cni, scope: all, changed: control-plane, cluster-ip-reach: fails, endpoint-reach: no-route, endpoint-owner: nobody, large-packets: unknown}
