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
  - "i/o timeout"
  - "Unable to create token for CNI kubeconfig"
  - "Unable to contact k8s api-server"
fixes:
  - kind: cure
    unless: distro=kamaji
    text: >-
      Expose the API server on a fixed IP that the workers can reach over plain TCP, such as a layer-4 load
      balancer. Set `--advertise-address` to that IP, in place of {{endpoint_ip}}. The load balancer must
      listen on the API server's own port.
    risk: >-
      This opens a new path to the API server, so admit only the workers' networks.
  - kind: cure
    if: distro=kamaji
    text: >-
      In the management cluster, give the tenant a `LoadBalancer` Service with a fixed IP, and set that IP as
      its address. A load balancer with only a host name is refused, so on AWS use an NLB with an Elastic IP.
      A `NodePort` Service with `address` set also works.
    run_on: kubectl
    command: |-
      kubectl -n <tenant-namespace> patch tenantcontrolplane <tenant-name> --type merge -p '{"spec":{"controlPlane":{"service":{"serviceType":"LoadBalancer"}},"networkProfile":{"address":"<reachable-ip>"}}}'
    risk: >-
      The tenant's control plane restarts, and the load balancer should admit only the workers' networks.
  - kind: cure
    if: distro=kamaji
    text: >-
      If a layer-4 address already leads to the tenant's API port, advertise it; run this in the management
      cluster. The field needs Kamaji 26.3.6-edge or later. An `--advertise-address` in `extraArgs` has no
      effect.
    run_on: kubectl
    command: |-
      kubectl -n <tenant-namespace> patch tenantcontrolplane <tenant-name> --type merge -p '{"spec":{"networkProfile":{"advertiseAddress":"<reachable-ip>"}}}'
    risk: >-
      The tenant's control plane restarts.
  - kind: workaround
    unless: cni=calico|canal|cilium|antrea|kube-router|aws-vpc-cni
    text: >-
      Give the CNI a working address of the API server in `KUBERNETES_SERVICE_HOST` and
      `KUBERNETES_SERVICE_PORT`. The serving certificate must list that address.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} set env daemonset/{{cni_daemonset}} KUBERNETES_SERVICE_HOST={{api_host}} KUBERNETES_SERVICE_PORT={{api_port}}
    risk: >-
      This restarts the CNI on every node and helps only the CNI; CoreDNS and other clients of the ClusterIP
      still fail.
  - kind: workaround
    if: cni=calico|canal
    unless: [cni=calico, calico.install=operator]
    text: >-
      For a manifest install, put the working address in the ConfigMap `kubernetes-services-endpoint` in
      `kube-system` and restart the CNI. Restart Typha too if it runs.
    run_on: kubectl
    command: |-
      kubectl -n kube-system create configmap kubernetes-services-endpoint \
        --from-literal=KUBERNETES_SERVICE_HOST={{api_host}} --from-literal=KUBERNETES_SERVICE_PORT={{api_port}} \
        --dry-run=client -o yaml | kubectl apply -f -
      kubectl -n {{cni_namespace}} rollout restart daemonset/{{cni_daemonset}}
    risk: >-
      This restarts the CNI on every node and helps only the CNI; CoreDNS and other clients of the ClusterIP
      still fail.
  - kind: workaround
    if: cni=calico
    unless: calico.install=manifest
    text: >-
      For an operator or Helm install, put both host and port in the ConfigMap `kubernetes-services-endpoint`
      in `tigera-operator`, not `calico-system`. The operator rolls the pods; restart the operator itself if
      it cannot reach the API server.
    run_on: kubectl
    command: |-
      kubectl -n tigera-operator create configmap kubernetes-services-endpoint \
        --from-literal=KUBERNETES_SERVICE_HOST={{api_host}} --from-literal=KUBERNETES_SERVICE_PORT={{api_port}} \
        --dry-run=client -o yaml | kubectl apply -f -
    risk: >-
      This restarts the CNI on every node and helps only the CNI; CoreDNS and other clients of the ClusterIP
      still fail.
  - kind: workaround
    if: cni=cilium
    text: >-
      Set the Helm values `k8sServiceHost` and `k8sServicePort`, keeping the installed chart version. If the
      distribution installs Cilium, set them in its configuration instead.
    run_on: kubectl
    command: |-
      helm upgrade cilium cilium/cilium -n {{cni_namespace}} --version <installed-version> --reuse-values \
        --set k8sServiceHost={{api_host}} --set k8sServicePort={{api_port}}
    risk: >-
      This restarts the CNI on every node and helps only the CNI; CoreDNS and other clients of the ClusterIP
      still fail.
  - kind: workaround
    if: cni=antrea
    text: >-
      In the ConfigMap `antrea-config`, set `kubeAPIServerOverride` for both the agent and the controller to
      the URL of {{api_host}}, port {{api_port}}. Then restart both.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} rollout restart daemonset/{{cni_daemonset}}
      kubectl -n {{cni_namespace}} rollout restart deployment/antrea-controller
    risk: >-
      This restarts the CNI on every node and helps only the CNI; CoreDNS and other clients of the ClusterIP
      still fail.
  - kind: workaround
    if: cni=kube-router
    text: >-
      Point `server:` in the file that kube-router gets as `--kubeconfig` at {{api_host}}, port {{api_port}},
      and correct `--master` if it is set. Then restart kube-router.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} rollout restart daemonset/{{cni_daemonset}}
    risk: >-
      This restarts the CNI on every node and helps only the CNI; CoreDNS and other clients of the ClusterIP
      still fail.
  - kind: workaround
    if: cni=aws-vpc-cni
    text: >-
      Set `CLUSTER_ENDPOINT` on `aws-node` (v1.12.1 or later) to the cluster's endpoint URL. Remove any wrong
      `KUBERNETES_SERVICE_HOST` from the DaemonSet.
    run_on: kubectl
    command: |-
      kubectl -n kube-system set env daemonset/aws-node CLUSTER_ENDPOINT='https://{{api_host}}'
    risk: >-
      This restarts the CNI on every node and helps only the CNI; CoreDNS and other clients of the ClusterIP
      still fail.
verify:
  run_on: node
  command: |-
    curl -k -m 5 --noproxy '*' 'https://{{cluster_ip_port}}/livez'
  expect: >-
    Any HTTP answer, even 401 or 403, shows that the ClusterIP now leads to an address that the node can
    reach.
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controlplane/controller/kubernetesservice/controller.go
  - https://github.com/clastix/kamaji/blob/ddbabd8/internal/builders/controlplane/deployment.go
common: 1.5
errors: {timeout: 1, refused: 0.5, no-route: 0.4, missing-name: 0.5, unknown-authority: 0.3, reset: 1}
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
