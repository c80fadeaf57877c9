format: 1
id: kube-proxy-cannot-reach-api
layer: kube-proxy
title: kube-proxy cannot reach the API server, so it writes no rules
explanation: >-
  kube-proxy does not use the ClusterIP; it has a kubeconfig of its own. When the server in that file is wrong
  or the credentials are refused, it never learns of any Service. Its pod stays `Running`, so it looks healthy
  while the CNI times out. This often follows a change of the control plane's address, or a kubeconfig that
  names `localhost`.
messages:
  - 'Failed to retrieve node info: Get "https://127.0.0.1:6443/api/v1/nodes/w1": dial tcp 127.0.0.1:6443: connect: connection refused'
  - 'failed to list *v1.Service: Get "https://127.0.0.1:6443/api/v1/services": dial tcp 127.0.0.1:6443: connect: connection refused'
  - 'failed to list *v1.EndpointSlice: Get "https://127.0.0.1:6443/apis/discovery.k8s.io/v1/endpointslices": dial tcp 127.0.0.1:6443: connect: connection refused'
fixes:
  - kind: cure
    title: Correct kube-proxy's server
    platforms: [kubeadm]
    unless: proxy.api=credentials|forbidden
    text: >-
      Set `server:` in the ConfigMap `kube-proxy` to an address that every node can reach, never the ClusterIP, and
      restart this node's pod.
    run_on: kubectl
    command: |-
      kubectl -n kube-system get configmap kube-proxy -o yaml > {{backup}}/kube-proxy.yaml
      sed -E 's#^( +server:).*#\1 https://{{api_address}}#' {{backup}}/kube-proxy.yaml | kubectl replace -f -
      kubectl -n kube-system delete pod -l k8s-app=kube-proxy --field-selector spec.nodeName={{node}}
    undo:
      text: Put the ConfigMap back and restart the pod.
      command: |-
        grep -v '^  resourceVersion:' {{backup}}/kube-proxy.yaml | kubectl replace -f -
        kubectl -n kube-system delete pod -l k8s-app=kube-proxy --field-selector spec.nodeName={{node}}
    risk: >-
      Every kube-proxy reads the new address at its next start, so a wrong one spreads. One control plane's address
      ends failover.
    tried: true
  - kind: cure
    title: Give kube-proxy a new token
    platforms: [kubeadm, kubespray, eks, k0s, talos, kamaji]
    if: proxy.api=credentials
    text: After `Unauthorized` the address works, so leave it. A new pod gets a new token and the cluster's current CA.
    run_on: kubectl
    command: |-
      kubectl -n kube-system delete pod -l k8s-app=kube-proxy --field-selector spec.nodeName={{node}}
    risk: Service changes wait on this node until the pod is back.
  - kind: cure
    title: Restore kube-proxy's binding
    platforms: [kubeadm, kubespray, eks, k0s, talos, kamaji]
    if: proxy.api=forbidden
    text: The address and the token work. Bind its account to the built-in role `system:node-proxier` again.
    run_on: kubectl
    command: |-
      kubectl -n kube-system get serviceaccount kube-proxy
      kubectl create clusterrolebinding cni-doctor:node-proxier --clusterrole=system:node-proxier --serviceaccount=kube-system:kube-proxy
    undo:
      text: Delete the binding.
      command: |-
        kubectl delete clusterrolebinding cni-doctor:node-proxier
    risk: The account can read all Services, EndpointSlices and nodes, as it does by default.
  - kind: cure
    title: Repair kube-proxy's access
    platforms: [any]
    text: >-
      Correct what its log names, and restart it. A dial error points to the server in its kubeconfig or the path
      there, `Unauthorized` or `x509` to its credentials or CA, and `forbidden` to its binding to
      `system:node-proxier`.
    risk: A kubeconfig that all nodes share spreads a mistake to them all.
  - kind: cure
    title: Check the agent's server
    platforms: [k3s, rke2]
    unless: proxy.api=credentials|forbidden
    text: >-
      kube-proxy goes through the agent's local load balancer. Check that `server` in the agent's configuration names
      a live server and that port 6443 (on RKE2 also 9345) is open, then restart the agent.
    risk: The node is briefly `NotReady`.
  - kind: cure
    title: Check the node's API proxy
    platforms: [kubespray, rke1, microk8s]
    unless: proxy.api=credentials|forbidden
    text: >-
      On workers, a loopback address is normal here. Correct the control planes that the local proxy lists: in the
      inventory for Kubespray, `cluster.yml` for RKE1, or `args/traefik/provider.yaml` for MicroK8s.
    risk: The kubelet uses the same proxy. Running the installer again reaches every node.
  - kind: cure
    title: Correct the address at its source
    platforms: [k0s, talos, kops, kamaji]
    unless: proxy.api=credentials|forbidden
    text: >-
      The kubeconfig is generated from `spec.api.externalAddress` in k0s, KubePrism or else the cluster endpoint in Talos,
      the internal API name in kOps, or the tenant's address in Kamaji. Correct that and restart kube-proxy.
    risk: The kubelets use the same address.
  - kind: cure
    title: Restore the platform's kubeconfig
    platforms: [eks, gke, aks, openshift]
    unless: proxy.api=credentials|forbidden
    text: >-
      The platform writes it. Check that the node can resolve and reach the API server. On EKS, undo any edit of the
      ConfigMap `kube-proxy`; elsewhere, replace a node whose copy is old.
    risk: Replacing a node evicts its pods.
verify:
  run_on: node
  command: |-
    metrics() { curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10249/metrics; }
    failures() { metrics | grep -E '^rest_client_requests_total.code="(40[13]|.error)' | cksum; }
    before=$(failures)
    sleep 90
    test "$(failures)" = "$before"
    metrics | grep '^kubeproxy_sync_proxy_rules_last_timestamp_seconds.* [1-9]'
    curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10256/healthz
  expect: >-
    After 90 seconds with no failed request, it prints the time of the last sync and the health. The ports are the
    defaults.
references:
  - https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
  - https://kubernetes.io/docs/reference/networking/virtual-ips/
common: 4
reported: 2
wording: >-
  127 443 6443 address balancer caches changed clusterip conf controlplaneendpoint dial edit empty endpointslice factory info
  informers iptables list localhost lookup master migration old reflector refused retrieve running services sync timeout
  unauthorized vip watch write
errors: {timeout: 1, refused: 0.5, no-route: 0.4, unauthorized: 0.2, unknown-authority: 0.2, missing-name: 0.1, forbidden: 0.1, dns: 0.1}
mentions: [kube-proxy config, kube-proxy kubeconfig, kube-proxy configmap, upgraded kube-proxy, updated kube-proxy,
  kube-proxy log]
ruled_out:
  - if: proxy.api=ok
    unless: proxy.server-stray
  - if: proxy.pod=absent|not-started
  - if: cluster-ip.from-node=ok
    unless: proxy.server-stray
confirmed:
  - if: proxy.api=credentials
    unless: {any: [cert.control-plane=expired, error=cert-expired|cert-not-yet-valid]}
  - if: [proxy.server-wrong, proxy.api=loopback|other-server|unreachable]
likely:
  - {if: kube-proxy-kubeconfig-names-no-server, times: 100}
  - if: [proxy.server-stray, distro=kubeadm]
  - if: proxy.api=loopback|other-server|unresolved
    times: 30
  - if: proxy.api=forbidden
    times: 10
  - if: [proxy.server-wrong, error=timeout|refused|no-route|not-ready|broken|dns-fails|sandbox-stuck]
  - if: [proxy.api=unreachable, endpoint.from-node=ok]
hints:
  - {if: says-services-unreachable, times: 3}
  - if: proxy.api=unreachable
    times: 4
  - if: proxy.rules=absent
    times: 4
  - if: proxy.rules=present
    times: 0.1
  - if: client=kube-proxy
    times: 3
  - if: [error=unauthorized|unknown-authority|missing-name|forbidden|dns, {not: client=kube-proxy}]
    times: 0.01
  - if: [target=address|name|loopback, {not: client=kube-proxy}]
    times: 0.02
  - if: changed=control-plane
    times: 3
cluster_facts:
  proxy.server-stray:
    - yes: kube-proxy's kubeconfig names an address that is neither the API server's nor the cluster's endpoint.
  proxy.server-wrong:
    - yes: kube-proxy's kubeconfig names a server that is not the API server.
signals:
  - id: kube-proxy-kubeconfig-names-no-server
    from: [any]
    keys: [no server found for cluster]
    pattern: kube-proxy
    says: kube-proxy's kubeconfig names no server.
    symptom: broken
    matches: ['Mar 04 10:15:02 node-b kube-proxy[912]: invalid configuration: no server found for cluster "prod"']
    ignores: ['error: invalid configuration: no server found for cluster "prod"']
  - id: kube-proxy-credential-file-unreadable
    from: [kube-proxy]
    keys: [unable to read certificate-authority, 'unable to read client-']
    client: kube-proxy
    suggests: true
    sets: [proxy.api=credentials]
    symptom: broken
    matches:
      - 'E0302 08:00:09.412873       1 run.go:74] "command failed" err="invalid configuration: unable to read certificate-authority /etc/kubernetes/pki/ca.crt for default due to open /etc/kubernetes/pki/ca.crt: no such file or directory"'
      - 'E0302 08:00:09.412873       1 run.go:74] "command failed" err="invalid configuration: unable to read client-key /etc/kubernetes/pki/kube-proxy.key for kube-proxy due to open /etc/kubernetes/pki/kube-proxy.key: permission denied"'
    ignores:
      - 'E0302 08:00:09.412873       1 run.go:74] "command failed" err="failed complete: open /var/lib/kube-proxy/config.conf: no such file or directory"'
  - id: kube-proxy-has-no-server
    from: [kube-proxy]
    keys: [Using default API client]
    client: kube-proxy
    sets: [proxy.server-wrong, proxy.api=loopback]
    symptom: broken
    matches:
      - 'W0302 08:00:09.412873       1 server.go:416] Neither --kubeconfig nor --master was specified.  Using default API client.  This might not work.'
    ignores:
      - 'I0302 08:00:09.412873       1 server.go:415] "Neither kubeconfig file nor master URL was specified, falling back to in-cluster config"'
  - id: kube-proxy-dials-localhost
    from: [kube-proxy]
    keys: ['http://localhost:8080/api']
    client: kube-proxy
    sets: [proxy.server-wrong, proxy.api=loopback]
    symptom: broken
    matches:
      - 'E0302 08:00:09.412873       1 reflector.go:138] k8s.io/client-go/informers/factory.go:134: Failed to watch *v1.Service: failed to list *v1.Service: Get "http://localhost:8080/api/v1/services?limit=500&resourceVersion=0": dial tcp [::1]:8080: connect: connection refused'
    ignores:
      - 'E0302 08:00:09.412873       1 reflector.go:138] k8s.io/client-go/informers/factory.go:134: Failed to watch *v1.Service: failed to list *v1.Service: Get "https://10.0.0.10:6443/api/v1/services?limit=500&resourceVersion=0": dial tcp 10.0.0.10:6443: connect: connection refused'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs kube-proxy-s6d4n
      failed to list *v1.Service: Get "https://127.0.0.1:6443/api/v1/services": dial tcp 127.0.0.1:6443: connect: connection refused
      $ kubectl -n kube-system get cm kube-proxy -o yaml | grep server:
              server: https://127.0.0.1:6443
      $ kubectl get ep kubernetes
      NAME         ENDPOINTS         AGE
      kubernetes   10.12.0.10:6443   41d
  - expect: absent
    input: |
      $ kubectl -n kube-system logs kube-proxy-s6d4n
      E0115 06:00:12.081075       1 reflector.go:150] failed to list *v1.Service: Get "https://10.12.0.10:6443/api/v1/services": dial tcp 10.12.0.10:6443: connect: connection refused
      I0115 06:00:19.244524       1 shared_informer.go:320] Caches are synced for service config
interviews:
  # The kube-proxy ConfigMap names https://127.0.0.1:6443 as its server. On workers it runs, lists nothing and writes no
  # rules.
  - symptom: 'dial tcp 10.96.0.1:443: i/o timeout'
    answers: {error: timeout, caller: cni, rejected: cni, scope: all, changed: install, cluster-ip-reach: fails, proxy-rules: absent, proxy-log: cannot-list}
