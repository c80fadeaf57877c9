format: 1
id: kube-proxy-not-running
layer: kube-proxy
title: kube-proxy is installed but does not run on the node
explanation: >-
  kube-proxy crashes, cannot pull its image, or is never started on this node. Until it has run once since
  boot, there are no rules for the ClusterIP and connections to it time out. kube-proxy uses the host's
  network and does not need the CNI, so repair it first. The CNI's crashes are a result.
messages:
  - "CrashLoopBackOff"
  - "ImagePullBackOff"
  - "Error running ProxyServer"
  - "kube-proxy configuration is incorrect"
fixes:
  - kind: cure
    unless: distro=k3s|rke1|rke2|microk8s
    text: >-
      Read the pod's events and last log, and correct what they name: the image or registry access, the
      configuration, or the node's resources. Then delete the pod so that it starts again at once.
    run_on: kubectl
    command: |-
      kubectl -n kube-system get pod -o wide --field-selector spec.nodeName={{node}}
      kubectl -n kube-system describe pod <kube-proxy-pod>
      kubectl -n kube-system logs <kube-proxy-pod> --previous
    risk: >-
      A change to the DaemonSet or its ConfigMap reaches every node.
  - kind: cure
    if: distro=k3s
    text: >-
      k3s runs kube-proxy inside its own process, with no pod. Correct the error in its journal, often a bad
      `kube-proxy-arg`, and restart the service.
    run_on: node
    command: |-
      journalctl -u k3s -u k3s-agent -b --no-pager | grep -i proxy | tail -n 40
    risk: >-
      Restarting a single server briefly stops the API.
  - kind: cure
    if: distro=rke2
    text: >-
      Correct the error in the static pod's log, often a bad `kube-proxy-arg` or a failed image pull, and
      restart `rke2-agent` or `rke2-server`.
    run_on: node
    command: |-
      tail -n 40 /var/log/pods/kube-system_kube-proxy-*/kube-proxy/*.log
    risk: >-
      Restarting a single server briefly stops the API.
  - kind: cure
    if: distro=rke1
    text: >-
      RKE1 runs kube-proxy as a Docker container, with no pod. Correct the error in its log and restart it.
    run_on: node
    command: |-
      docker logs --tail 40 kube-proxy
      docker restart kube-proxy
    risk: >-
      Changes made outside `cluster.yml` are lost at the next `rke up`.
  - kind: cure
    if: distro=microk8s
    text: >-
      MicroK8s runs kube-proxy inside `kubelite`, with no pod. Correct
      `/var/snap/microk8s/current/args/kube-proxy` according to the journal, and restart.
    run_on: node
    command: |-
      journalctl -u snap.microk8s.daemon-kubelite -n 80 --no-pager
      snap restart microk8s.daemon-kubelite
    risk: >-
      The node's kubelet and control plane restart too.
  - kind: cure
    if: [distro=eks, os=windows]
    text: >-
      On EKS Windows nodes kube-proxy is a host service. Start it, and read the `EKS` event log if it stops
      again.
    run_on: node
    shell: powershell
    command: |-
      Start-Service kube-proxy
    risk: >-
      Service traffic on the node is reprogrammed.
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
    Any HTTP answer, even 401 or 403, shows that the path works.
references:
  - https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
  - https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/
common: 5
errors: {timeout: 1, refused: 0.3, no-route: 0.4, unreachable: 0.1}
ruled_out:
  - if: proxy.pod=absent
  - if: proxy.pod=running
    unless: {any: [proxy.process=absent, proxy.log=fatal]}
  - if: proxy.log=clean|no-kubeconfig|rules-failed|api-version-gone
    unless: {any: [proxy.pod=not-started, [proxy.log=clean, proxy.process=absent]]}
  - if: cluster-ip.from-node=ok
  - if: target=address|name|loopback
confirmed:
  - if: proxy.pod=not-started
    unless: endpoint.from-node=timeout|refused|no-route
  - if: [proxy.log=fatal, proxy.pod=crashing]
    unless: proxy.api=credentials|loopback|other-server|unreachable
likely:
  - if: proxy.pod=crashing|not-started
  - if: proxy.log=fatal
    times: 25
  - if: [proxy.process=absent, error=timeout|refused|no-route|broken|not-ready]
    unless: {any: [proxy.pod=absent|running, distro=k3s|microk8s, proxy.disabled, proxy.replaced]}
    times: 5
hints:
  - if: proxy.rules=absent
    times: 4
  - if: distro=k3s|microk8s
    times: 0.1
  - if: scope=one|new
    times: 1.5
  - if: proxy.process=running
    times: 0.1
