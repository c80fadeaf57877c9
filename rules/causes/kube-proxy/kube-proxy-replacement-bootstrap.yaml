format: 1
id: kube-proxy-replacement-bootstrap
layer: kube-proxy
title: The CNI replaces kube-proxy but still dials the ClusterIP
explanation: >-
  Without kube-proxy, the CNI itself makes ClusterIPs work, and it must first read the Services from the API
  server. By default it dials the API server's ClusterIP, which cannot work until the CNI is up. It therefore
  needs the API server's real address. Leftover kube-proxy rules can hide this until a node reboots or a new
  one joins, so the node gets the blame.
messages:
  - "Unable to contact k8s api-server"
  - "Establishing connection to apiserver"
  - "K8s API did not become available"
  - "Hit error connecting to datastore - retry"
fixes:
  - kind: cure
    unless: cni=calico|canal|cilium|antrea|kube-router|aws-vpc-cni
    text: >-
      Give the CNI a working address of the API server in `KUBERNETES_SERVICE_HOST` and
      `KUBERNETES_SERVICE_PORT`. The serving certificate must list that address.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} set env daemonset/{{cni_daemonset}} KUBERNETES_SERVICE_HOST={{api_host}} KUBERNETES_SERVICE_PORT={{api_port}}
    risk: >-
      The CNI restarts on every node in turn, and a wrong value breaks the nodes that work now.
  - kind: cure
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
      The CNI restarts on every node in turn, and a wrong value breaks the nodes that work now.
  - kind: cure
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
      The CNI restarts on every node in turn, and a wrong value breaks the nodes that work now.
  - kind: cure
    if: cni=cilium
    text: >-
      Set the Helm values `k8sServiceHost` and `k8sServicePort`, keeping the installed chart version. If the
      distribution installs Cilium, set them in its configuration instead.
    run_on: kubectl
    command: |-
      helm upgrade cilium cilium/cilium -n {{cni_namespace}} --version <installed-version> --reuse-values \
        --set k8sServiceHost={{api_host}} --set k8sServicePort={{api_port}}
    risk: >-
      The CNI restarts on every node in turn, and a wrong value breaks the nodes that work now.
  - kind: cure
    if: cni=antrea
    text: >-
      In the ConfigMap `antrea-config`, set `kubeAPIServerOverride` for both the agent and the controller to
      the URL of {{api_host}}, port {{api_port}}. Then restart both.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} rollout restart daemonset/{{cni_daemonset}}
      kubectl -n {{cni_namespace}} rollout restart deployment/antrea-controller
    risk: >-
      The CNI restarts on every node in turn, and a wrong value breaks the nodes that work now.
  - kind: cure
    if: cni=kube-router
    text: >-
      Point `server:` in the file that kube-router gets as `--kubeconfig` at {{api_host}}, port {{api_port}},
      and correct `--master` if it is set. Then restart kube-router.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} rollout restart daemonset/{{cni_daemonset}}
    risk: >-
      The CNI restarts on every node in turn, and a wrong value breaks the nodes that work now.
  - kind: cure
    if: cni=aws-vpc-cni
    text: >-
      Set `CLUSTER_ENDPOINT` on `aws-node` (v1.12.1 or later) to the cluster's endpoint URL. Remove any wrong
      `KUBERNETES_SERVICE_HOST` from the DaemonSet.
    run_on: kubectl
    command: |-
      kubectl -n kube-system set env daemonset/aws-node CLUSTER_ENDPOINT='https://{{api_host}}'
    risk: >-
      The CNI restarts on every node in turn, and a wrong value breaks the nodes that work now.
  - kind: cure
    if: [distro=talos, cni=cilium]
    text: >-
      On Talos, use the node's local API proxy, KubePrism, as the address: `localhost`, port 7445.
    run_on: kubectl
    command: |-
      helm upgrade cilium cilium/cilium -n {{cni_namespace}} --version <installed-version> --reuse-values \
        --set k8sServiceHost=localhost --set k8sServicePort=7445
    risk: >-
      KubePrism must be enabled on every node.
verify:
  run_on: kubectl
  command: |-
    kubectl -n {{cni_namespace}} get pod -l {{cni_selector}} --field-selector spec.nodeName={{node}}
  expect: >-
    The pod is `Running` with all containers ready, and its restart count stops rising.
references:
  - https://docs.cilium.io/en/stable/network/kubernetes/kubeproxy-free/
  - https://docs.tigera.io/calico/latest/operations/ebpf/enabling-ebpf
common: 3
errors: {timeout: 1, refused: 0.3, no-route: 0.5, unreachable: 0.2}
ruled_out:
  - if: proxy.log=clean|rules-failed|fatal|unavailable|no-kubeconfig|api-version-gone
  - if: proxy.replaced=no
  - if: proxy.pod=running|crashing|not-started
  - if: cluster-ip.from-node=ok
  - if: target=address|name|loopback
confirmed:
  - if: [proxy.replaced, proxy.pod=absent, error=timeout|refused|no-route]
    unless: {any: [client=pod, override=set|ignored|name]}
likely:
  - if: [proxy.replaced, target=cluster-ip]
    times: 25
  - if: [proxy.replaced, proxy.disabled, error=not-ready|broken]
  - if: [cni=cilium, {any: [proxy.disabled, proxy.pod=absent]}, error=timeout|refused|no-route|not-ready]
    times: 20
hints:
  - if: cni=cilium
    times: 4
  - if: proxy.replaced
    times: 3
  - if: cni=flannel|weave|aws-vpc-cni|canal
    times: 0.04
  - if: client=pod
    times: 0.1
  - if: override=set|name
    times: 0.3
  - if: changed=install
    times: 2
explains: [kube-proxy-missing]
