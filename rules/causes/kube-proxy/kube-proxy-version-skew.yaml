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
  - "failed to list *v1beta1.EndpointSlice: the server could not find the requested resource"
fixes:
  - kind: cure
    unless: distro=k3s|rke1|rke2|microk8s|k0s|talos|kubespray|kops|kamaji|eks|gke|aks|openshift
    text: >-
      Run kube-proxy at the API server's minor version. It must never be newer than the API server. The command
      is for a DaemonSet; for a systemd unit, replace its binary instead.
    run_on: kubectl
    command: |-
      kubectl -n kube-system set image daemonset/kube-proxy kube-proxy=registry.k8s.io/kube-proxy:<api-server-version>
    risk: >-
      kube-proxy restarts on every node, and a new version may reject old configuration fields.
  - kind: cure
    if: distro=eks
    text: >-
      EKS does not upgrade kube-proxy with the control plane. Update the add-on to a version for this cluster.
      If kube-proxy is not yet a managed add-on, use `create-addon` with `--resolve-conflicts OVERWRITE`,
      which discards your own edits.
    run_on: cloud
    command: |-
      aws eks describe-addon-versions --addon-name kube-proxy --kubernetes-version <cluster-version>
      aws eks update-addon --cluster-name <cluster-name> --addon-name kube-proxy --addon-version <addon-version> --resolve-conflicts PRESERVE
    risk: >-
      kube-proxy restarts on every node.
  - kind: cure
    if: distro=k3s|rke1|rke2|microk8s|k0s|talos|kubespray|kops|kamaji|gke|aks|openshift
    text: >-
      kube-proxy's version comes from the distribution. Remove any pinned kube-proxy image or version, and
      finish the upgrade on this node or node pool with the distribution's own tool.
    risk: >-
      Upgrading a node restarts or evicts its pods.
verify:
  run_on: node
  command: |-
    curl -k -m 5 --noproxy '*' 'https://{{cluster_ip_port}}/livez'
  expect: >-
    Any HTTP answer, even 401 or 403, shows that the path works.
references:
  - https://kubernetes.io/releases/version-skew-policy/
  - https://kubernetes.io/docs/reference/using-api/deprecation-guide/
common: 1
errors: {timeout: 1, refused: 0.5, no-route: 0.3}
ruled_out:
  - if: proxy.pod=absent|not-started
  - if: proxy.log=clean
  - if: cluster-ip.from-node=ok
  - if: target=address|name|loopback
confirmed:
  - if: proxy.log=api-version-gone
likely:
  - if: [proxy.version-skew, error=timeout|refused|no-route|not-ready|broken]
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
