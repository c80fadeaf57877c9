format: 1
id: api-behind-l7
layer: endpoint
title: The API is exposed only by Ingress, which the ClusterIP bypasses
explanation: >-
  The ClusterIP leads to an IP, the one that the API server advertises, and never through the Ingress. An
  Ingress or Gateway routes by host name, and a pod that dials an IP sends no name. The kubelet does use the
  host name, so the node joins and kube-proxy syncs while the CNI times out. With a hosted control plane such
  as Kamaji, the advertised IP is often internal to the management cluster. The CNI and kube-proxy are working
  as designed.
messages:
  - 'dial tcp 10.96.0.1:443: i/o timeout'
  - 'Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.96.0.1:443: i/o timeout'
  - 'level=error msg="Unable to contact k8s api-server" error="Get \"https://10.96.0.1:443/api/v1/namespaces/kube-system\": dial tcp 10.96.0.1:443: i/o timeout" subsys=k8s-client'
fixes:
  - kind: cure
    title: Give the tenant a load balancer
    platforms: [kamaji]
    text: >-
      In the management cluster, give the tenant a `LoadBalancer` Service with a fixed IP. One with only a host name
      is refused, so on AWS use an NLB with an Elastic IP. A `NodePort` Service with `address` set also works.
    run_on: kubectl
    command: |-
      kubectl -n {{tenant_namespace}} get tenantcontrolplane {{tenant_name}} -o yaml > {{backup}}/tenant.yaml
      kubectl -n {{tenant_namespace}} patch tenantcontrolplane {{tenant_name}} --type merge \
        -p '{"spec":{"controlPlane":{"service":{"serviceType":"LoadBalancer"}},"networkProfile":{"address":"{{tenant_ip}}"}}}'
    undo:
      text: Set the patched fields back to their values in the saved `tenant.yaml`.
    risk: The tenant's control plane restarts. The load balancer may be public, so admit only the workers' networks.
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
    title: Expose the API at layer 4
    platforms: [any]
    text: >-
      Expose the API server's own port on a fixed IP that the workers reach over plain TCP, such as a layer-4 load
      balancer. Advertise that IP in place of {{endpoint_ip}}.
    risk: This opens a new path to the API server, so admit only the workers' networks.
shared_fixes: [{id: api-address, kind: workaround, unless: client=kubelet|kube-proxy|pod}]
verify:
  run_on: node
  command: |-
    curl -ksS -m 5 --noproxy '*' 'https://{{cluster_ip_port}}/version' | grep -E 'gitVersion|"kind": ?"Status"'
  expect: It prints a line of the API server's own answer.
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controlplane/controller/kubernetesservice/controller.go
  - https://github.com/clastix/kamaji/blob/ddbabd8/internal/builders/controlplane/deployment.go
common: 1.5
wording: >-
  advertise capi cloudflare control envoy fqdn gateway haproxy hosted hostname hypershift k0smotron konnectivity loadbalancer
  management nginx passthrough plane reverse ssl tenant tlsroute vcluster
errors: {timeout: 1, not-tls: 5, refused: 0.5, no-route: 0.4, missing-name: 0.5, unknown-authority: 0.3, reset: 1}
mentions: [ingress, traefik, kamaji, sni]
ruled_out:
  - if: api.ingress=no
  - if: endpoint.from-node=ok
    unless: error=missing-name|unknown-authority
  - if: cluster-ip.from-node=ok
    unless: error=missing-name|unknown-authority
confirmed:
  - if: [endpoint.from-node=timeout|refused|no-route, api.ingress]
    unless: client=kubelet
likely:
  - if: [api.ingress, error=timeout|refused|no-route|reset|missing-name|unknown-authority|not-ready]
    unless: client=kubelet
    times: 20
  - if: [cert.presented=foreign, hosted-control-plane, target=cluster-ip]
  - if: [ingress.passthrough, hosted-control-plane, target=cluster-ip]
hints:
  - if: hosted-control-plane
    times: 5
  - if: api.by-name
    times: 3
  - if: endpoint.from-node=timeout|refused|no-route
    times: 20
  - if: cert.presented=foreign
    times: 3
  - if: client=kubelet|kube-proxy
    times: 0.04
  - if: distro=eks|gke|aks|k3s|rke2|microk8s
    unless: hosted-control-plane
    times: 0.2
  - if: scope=one
    times: 0.1
explains: [advertise-address-unroutable, cert-missing-san, cert-unknown-authority]
kubelet_path:
  - {layer: node, label: Kubelet, value: "{{node}}"}
  - {layer: endpoint, label: "Ingress, by host name", value: "{{api_host}}"}
  - {layer: tls, label: API server}
node_facts:
  api.by-name:
    - yes: The node reaches the API server by its host name.
cluster_facts:
  ingress.passthrough:
    - yes: An Ingress passes TLS through, as one for an API server must.
lasting: [ingress.passthrough]
signals:
  # The way to the API server
  - id: says-api-behind-ingress
    keys: [ingress, traefik, gateway, tlsroute, httproute]
    in: words
    pattern: '(api|control.plane|tcp|tenant)[^.]{0,60}(over|through|via|behind|with|using|by) (an? |the )?([\w-]+ ){0,2}(ingress|traefik|gateway api|tlsroute)|ingress[^.]{0,40}(in front of|exposes|for) (the )?(api|control.plane)'
    sets: [api.ingress]
    matches:
      - 'We expose the API server through an nginx ingress.'
    ignores:
      - 'We expose the shop through an nginx ingress.'
  - id: says-ingress-setting-or-certificate
    from: [any]
    keys: ['apiHost:', 'ingress.hostname:', Ingress Controller Fake Certificate, TRAEFIK DEFAULT CERT, valid for ingress.local, traefik.default]
    in: context
    suggests: true
    sets: [api.ingress]
    matches:
      - 'subject=O = Acme Co, CN = Kubernetes Ingress Controller Fake Certificate'
    ignores:
      - 'subject=CN = kube-apiserver'
  - id: ingress-passes-tls-through
    from: [any]
    keys: [ssl-passthrough]
    sets: [ingress.passthrough]
    matches:
      - 'nginx.ingress.kubernetes.io/ssl-passthrough: "true"'
    ignores:
      - 'nginx.ingress.kubernetes.io/backend-protocol: HTTPS'
questions:
  - id: exposure
    text: Is the API server exposed to the nodes only through an Ingress or Gateway, by host name?
    why: A kubelet can join by name, but the ClusterIP always leads to an IP address.
    effort: 1
    options:
      - {id: ingress, text: "Yes, only by host name", sets: [api.ingress], usual: 0.03}
      - {id: ip, text: "No, it has an IP address or a layer-4 load balancer", sets: [api.ingress=no]}
    when_healthy: ip
examples:
  - expect: likely
    input: |
      Failed to create SubnetManager: error retrieving pod spec for 'kube-flannel/kube-flannel-ds-n3y7e': Get "https://10.96.0.1:443/api/v1/namespaces/kube-flannel/pods/kube-flannel-ds-n3y7e": dial tcp 10.96.0.1:443: i/o timeout
      $ kubectl -n tenants get ingress
      NAME    CLASS   HOSTS                   ADDRESS      PORTS   AGE
      maple   nginx   maple.api.example.com   10.12.0.90   80      50m
      $ kubectl --kubeconfig maple.conf get ep kubernetes --no-headers
      kubernetes   10.43.118.6:6443   50m
      root@w1:~# curl -k -m 5 https://10.43.118.6:6443/livez
      curl: (28) Connection timed out after 5001 milliseconds
  - expect: absent
    input: |
      Failed to create SubnetManager: error retrieving pod spec for 'kube-flannel/kube-flannel-ds-n3y7e': Get "https://10.96.0.1:443/api/v1/namespaces/kube-flannel/pods/kube-flannel-ds-n3y7e": dial tcp 10.96.0.1:443: i/o timeout
      $ kubectl -n tenants get ingress
      No resources found in tenants namespace.
      $ kubectl get ep kubernetes
      NAME         ENDPOINTS         AGE
      kubernetes   10.12.0.10:6443   41d
      root@w1:~# curl -k -m 5 https://10.12.0.10:6443/livez
      curl: (28) Connection timed out after 5001 milliseconds
interviews:
  # A Kamaji control plane is exposed by Ingress and advertises a ClusterIP of the management cluster. Kubelets join by
  # host name while the CNI times out.
  - symptom: 'dial tcp 10.96.0.1:443: i/o timeout'
    answers: {error: timeout, caller: cni, rejected: cni, scope: all, changed: install, distribution: kamaji, cluster-ip-reach: fails, endpoint-reach: timeout, endpoint-owner: hidden, exposure: ingress, large-packets: unknown, api-listening: unknown, cert-dates: unknown}
