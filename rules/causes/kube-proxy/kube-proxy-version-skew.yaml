format: 1
id: kube-proxy-version-skew
layer: kube-proxy
title: kube-proxy asks for an API version that the server does not serve
explanation: >-
  kube-proxy writes no rules until it has listed both Services and EndpointSlices. An old kube-proxy asks for
  `discovery.k8s.io/v1beta1`, which Kubernetes 1.25 removed, and a new one for `v1`, which servers before 1.21
  lack. Either retries for ever while it shows as running.
  Nodes that already have rules keep working, so the fault appears on new or rebooted nodes, often
  long after the upgrade. The node image or the CNI then gets the blame.
messages:
  - 'failed to list *v1beta1.EndpointSlice: the server could not find the requested resource'
fixes:
  - kind: cure
    title: Set kube-proxy's image
    platforms: [kubeadm]
    text: Run the API server's version, from the registry in use now.
    run_on: kubectl
    command: |-
      kubectl -n kube-system get daemonset kube-proxy -o yaml > {{backup}}/daemonset.yaml
      image=$(kubectl -n kube-system get daemonset kube-proxy -o jsonpath='{.spec.template.spec.containers[0].image}' | sed -E 's/@.*//; s#:[^/]*$##')
      version=$(kubectl get --raw /version | sed -n 's/.*"gitVersion": *"\(v[0-9.]*\).*/\1/p')
      kubectl -n kube-system set image daemonset/kube-proxy "kube-proxy=${image:?}:${version:?}"
    undo:
      text: Put the DaemonSet back.
      command: |-
        grep -v '^  resourceVersion:' {{backup}}/daemonset.yaml | kubectl replace -f -
    risk: >-
      kube-proxy restarts on every node. The registry must hold that tag, and the new version may reject old settings.
  - kind: cure
    title: Update the EKS add-on
    platforms: [eks]
    text: >-
      EKS does not upgrade kube-proxy with the control plane. The command stops if it is not a managed add-on; then
      make it one, or set the DaemonSet's image.
    run_on: cloud
    command: |-
      aws eks describe-addon --cluster-name {{cluster_name}} --addon-name kube-proxy > {{backup}}/addon.txt
      aws eks update-addon --cluster-name {{cluster_name}} --addon-name kube-proxy --addon-version {{proxy_addon_version}} --resolve-conflicts PRESERVE
    undo:
      text: Run `update-addon` with the version saved in `addon.txt`, if EKS still offers it for this cluster.
    risk: kube-proxy restarts on every node.
  - kind: cure
    title: Match the API server's version
    platforms: [any]
    text: >-
      Run kube-proxy at the API server's minor version, never a newer one. Remove any pinned image or binary, and
      finish the upgrade with the tool that installed the node.
    risk: Upgrading a node restarts or evicts its pods.
verify:
  run_on: node
  command: |-
    curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10256/healthz
    curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10249/metrics | grep '^kubeproxy_sync_proxy_rules_last_timestamp_seconds.* [1-9]'
    missing() { curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10249/metrics | grep '^rest_client_requests_total.code="404".*GET' | cksum; }
    before=$(missing)
    sleep 60
    test "$(missing)" = "$before"
  expect: kube-proxy is healthy on its default ports, has synced, and gets no more 404 answers for a minute.
variables:
  - {name: proxy_addon_version, means: "a kube-proxy add-on version of the cluster's minor version", find: "aws eks describe-addon-versions --addon-name kube-proxy --query 'addons[].addonVersions[].addonVersion'"}
references:
  - https://kubernetes.io/releases/version-skew-policy/
  - https://kubernetes.io/docs/reference/using-api/deprecation-guide/
common: 1
wording: >-
  addon ami deprecated discovery eks eksbuild endpointslice existing find fine forgot list new nodegroup outdated reflector
  requested resource skew updated upgrade v1beta1 watch
errors: {timeout: 1, refused: 0.5, no-route: 0.3}
mentions: [kube-proxy version, old kube-proxy, kube-proxy image]
ruled_out:
  - if: proxy.pod=absent|not-started
  - if: proxy.log=clean
  - if: cluster-ip.from-node=ok
  - if: target=address|name|loopback
confirmed:
  - if: proxy.log=api-version-gone
likely:
  - if: [proxy.version-skew, error=timeout|refused|no-route|not-ready|broken|dns-fails]
    times: 25
hints:
  - if: changed=upgrade
    times: 5
  - if: proxy.rules=absent
    times: 4
  - if: proxy.rules=present
    times: 0.1
  - if: [changed=upgrade, scope=new]
    times: 4
cluster_facts:
  proxy.version-skew:
    - yes: kube-proxy's version is too far from the API server's.
signals:
  - id: kube-proxy-endpointslice-version-gone
    from: [kube-proxy]
    keys: [could not find the requested resource]
    pattern: 'v1(beta1|alpha1)?\.EndpointSlice'
    unless: 'pkg/mod/|plugin/kubernetes|subsys='
    sets: [proxy.log=api-version-gone]
    symptom: broken
    matches:
      - 'E0302 08:00:09.412873       1 reflector.go:138] k8s.io/client-go/informers/factory.go:134: Failed to watch *v1beta1.EndpointSlice: failed to list *v1beta1.EndpointSlice: the server could not find the requested resource'
    ignores:
      - 'E0302 08:00:09.412873       1 reflector.go:138] pkg/mod/k8s.io/client-go@v0.20.2/tools/cache/reflector.go:167: Failed to watch *v1beta1.EndpointSlice: failed to list *v1beta1.EndpointSlice: the server could not find the requested resource'
      - 'E0302 08:00:09.412873       1 reflector.go:138] k8s.io/client-go/informers/factory.go:134: Failed to watch *v1beta1.Ingress: failed to list *v1beta1.Ingress: the server could not find the requested resource'
  - id: kube-proxy-endpointslice-version-gone-cut-off
    from: [kube-proxy]
    keys: ['Failed to watch *v1beta1.EndpointSlice']
    client: kube-proxy
    pattern: '\.\.\.\w* ?resource$'
    suggests: true
    sets: [proxy.log=api-version-gone]
    symptom: broken
    matches:
      - 'Mar 15 14:36:41 worker-1 kube-proxy[9127]: E0315 14:36:41.402218    9127 reflector.go:138] k8s.io/client-go/informers/factory.go:134: Failed to watch *v1beta1.EndpointSlice: failed to list *v1beta1.En...ted resource'
    ignores:
      - 'E0302 08:00:09.412873       1 reflector.go:138] k8s.io/client-go/informers/factory.go:134: Failed to watch *v1beta1.EndpointSlice: failed to list *v1beta1.EndpointSlice: Unauthorized'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs kube-proxy-s6d4n
      Failed to watch *v1beta1.EndpointSlice: failed to list *v1beta1.EndpointSlice: the server could not find the requested resource
  - expect: absent
    input: |
      $ kubectl -n kube-system logs calico-node-f2x8l -c install-cni
      Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.96.0.1:443: i/o timeout
      $ kubectl version
      Server Version: v1.31.2
      $ kubectl -n kube-system logs kube-proxy-s6d4n
      I0115 06:00:02.398937       1 server.go:865] "Version info" version="v1.29.9"
      I0115 06:00:19.244524       1 shared_informer.go:320] Caches are synced for service config
interviews:
  # The control plane reached v1.25 while kube-proxy stayed at v1.20 and watches v1beta1 EndpointSlices. The replaced
  # nodes get no service rules.
  - symptom: 'dial tcp 10.100.0.1:443: i/o timeout'
    answers: {error: timeout, caller: cni, rejected: cni, scope: all, changed: upgrade, distribution: eks, cert-dates: unknown, kubelet-cert: unknown, api-listening: unknown, large-packets: unknown, proxy-cluster-cidr: wrong, cluster-ip-reach: fails, proxy-rules: absent, proxy-log: api-version-gone}
