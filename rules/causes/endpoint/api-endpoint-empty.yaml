format: 1
id: api-endpoint-empty
layer: endpoint
title: The kubernetes Service has no endpoints
explanation: >-
  The `kubernetes` Service has no selector; the API servers write their own addresses into it. It stays empty
  when that reconciler is off, when the advertised address is not valid for an endpoint, or when the write is
  refused. kube-proxy rejects connections to a Service without endpoints, so clients are refused at once.
  `kubectl` does not use the Service and keeps working.
messages:
  - 'dial tcp 10.96.0.1:443: connect: connection refused'
  - '-A KUBE-SERVICES -d 10.96.0.1/32 -p tcp -m comment --comment "default/kubernetes:https has no endpoints" -j REJECT'
  - 'unable to sync kubernetes service: database is locked'
fixes:
  - kind: cure
    title: Correct the API server flags
    platforms: [kubeadm, kubespray, k3s, rke1, rke2, microk8s, k0s, talos, kops]
    text: >-
      Give every API server an `--advertise-address` that is neither loopback nor link-local, in the Service's IP
      family. Remove `--endpoint-reconciler-type=none` unless something else maintains the endpoints.
    risk: With one control plane, the API is down while it restarts.
  - kind: cure
    title: Make the external address resolve
    platforms: [k0s]
    text: >-
      If `spec.api.externalAddress` is set, k0s fills the endpoints from that name, so the controllers must resolve
      it.
    risk: Whatever the name resolves to receives all in-cluster API traffic.
  - kind: cure
    title: Give the tenant an address
    platforms: [kamaji]
    text: >-
      Check that the TenantControlPlane has an address. The Ingress add-on turns the reconciler off, so its own
      proxy must run in the tenant.
    risk: Changing the address restarts the tenant's control plane.
  - kind: cure
    title: Let the endpoints be written
    platforms: [any]
    text: >-
      The API server's log says why its write fails. Exempt the `kubernetes` Endpoints and EndpointSlice from any
      admission webhook that blocks them. On a managed cluster, otherwise ask the provider.
    risk: Keep the exemption to those two objects.
shared_fixes: [{id: api-address, kind: workaround, unless: client=kubelet|kube-proxy|pod}]
verify:
  run_on: kubectl
  command: |-
    kubectl -n default get endpointslice -l kubernetes.io/service-name=kubernetes -o jsonpath='{.items[*].endpoints[*].addresses[*]}' | grep .
  expect: It prints an API server's address, and still does a minute later.
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controlplane/controller/kubernetesservice/controller.go
  - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
common: 1
wording: >-
  443 advertise default empty erase icmp immediately kubectl lease link listed local loopback none reconciler refused refusing
  reject storage subsets sync type webhook
errors: {refused: 4, timeout: 0.5}
ruled_out:
  - if: endpoint.listed=yes
  - if: proxy.rules=present
  - if: cluster-ip.from-node=ok
  - if: target=address|name|loopback
confirmed:
  - if: endpoint.listed=no
  - if: proxy.rules=no-endpoints
    unless: proxy.log=api-version-gone
hints:
  - if: hosted-control-plane
    times: 5
  - if: scope=one|new
    times: 0.1
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-n3y7e
      Failed to create SubnetManager: error retrieving pod spec for 'kube-flannel/kube-flannel-ds-n3y7e': Get "https://10.96.0.1:443/api/v1/namespaces/kube-flannel/pods/kube-flannel-ds-n3y7e": dial tcp 10.96.0.1:443: connect: connection refused
      $ kubectl get endpoints kubernetes
      NAME         ENDPOINTS   AGE
      kubernetes   <none>      3h
  - expect: absent
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-n3y7e
      Failed to create SubnetManager: error retrieving pod spec for 'kube-flannel/kube-flannel-ds-n3y7e': Get "https://10.96.0.1:443/api/v1/namespaces/kube-flannel/pods/kube-flannel-ds-n3y7e": dial tcp 10.96.0.1:443: connect: connection refused
      $ kubectl get endpoints -A
      NAMESPACE     NAME         ENDPOINTS         AGE
      default       kubernetes   10.12.0.10:6443   3h
      kube-system   kube-dns     <none>            3h
interviews:
  # The endpoint reconciler was turned off and the endpoints deleted. kube-proxy rejects the ClusterIP from the filter
  # table and has no nat rule for it.
  - symptom: 'dial tcp 10.96.0.1:443: connect: connection refused'
    answers: {error: refused, caller: cni, rejected: cni, scope: all, changed: upgrade, cluster-ip-reach: fails, proxy-rules: absent, endpoint-owner: none, endpoint-reach: unknown, large-packets: unknown}
