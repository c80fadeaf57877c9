format: 1
id: kube-proxy-cluster-cidr
layer: kube-proxy
title: kube-proxy has the wrong pod CIDR and does not masquerade
explanation: >-
  kube-proxy uses `clusterCIDR` to tell pod traffic from the rest, and rewrites the source address of the
  rest. If the value is missing, or so wide that it includes node addresses, some connections keep a source
  that the API server cannot answer. This shows mostly on nodes with several interfaces. The start-up warning
  about an unset CIDR is often harmless, and does not prove this cause alone.
messages:
  - "clusterCIDR not specified, unable to distinguish between internal and external traffic"
  - "Detect-local-mode set to ClusterCIDR, but no cluster CIDR specified for primary IP family"
fixes:
  - kind: cure
    unless: distro=k3s|rke1|rke2|microk8s|k0s|talos|kops|kamaji|eks|gke|aks|openshift
    text: >-
      Set `clusterCIDR` in kube-proxy's configuration to the range that pods really use, and restart
      kube-proxy. Put the same range in kubeadm's `networking.podSubnet` so that upgrades keep it. Where systemd
      runs kube-proxy, edit its configuration file instead of the ConfigMap.
    run_on: kubectl
    command: |-
      kubectl -n kube-system get configmap kube-proxy -o yaml > kube-proxy.backup.yaml
      sed -E 's#^( +clusterCIDR:).*#\1 <real-pod-cidr>#' kube-proxy.backup.yaml | kubectl replace -f -
      kubectl -n kube-system delete pod -l k8s-app=kube-proxy --field-selector spec.nodeName={{node}}
    risk: >-
      A wrong range changes the source addresses that Services and network policies see.
  - kind: cure
    if: distro=k3s|rke2
    text: >-
      Make `cluster-cidr` on the servers match the CNI's pool, and remove any `kube-proxy-arg` that overrides
      it. Restart the servers, then the agents.
    risk: >-
      Changing `cluster-cidr` does not renumber existing nodes or pods.
  - kind: cure
    if: distro=microk8s
    text: >-
      Set `--cluster-cidr` in `/var/snap/microk8s/current/args/kube-proxy` to the CNI's pool on each node, and
      restart.
    run_on: node
    command: |-
      snap restart microk8s.daemon-kubelite
    risk: >-
      The node's kubelet and control plane restart too.
  - kind: cure
    if: distro=rke1|k0s|talos|kops|kamaji
    text: >-
      Make the distribution's pod range match the CNI's pool. It is `cluster_cidr` in RKE1, `podCIDR` in k0s,
      `podSubnets` in Talos, `kubeProxy.clusterCIDR` in kOps and `podCidr` in Kamaji.
    risk: >-
      Changing the range does not renumber existing nodes or pods.
  - kind: cure
    if: distro=eks|gke|aks|openshift
    text: >-
      The platform sets this value, so undo any override of it. On EKS it is in the ConfigMap
      `kube-proxy-config`, and empty is normal with the VPC CNI.
    risk: >-
      kube-proxy must restart on every node.
verify:
  run_on: node
  command: |-
    curl -k -m 5 --noproxy '*' 'https://{{cluster_ip_port}}/livez'
  expect: >-
    Any HTTP answer, even 401 or 403, shows that the path works.
references:
  - https://kubernetes.io/docs/reference/config-api/kube-proxy-config.v1alpha1/
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
common: 1.5
errors: {timeout: 1, no-route: 0.2}
ruled_out:
  - if: proxy.cluster-cidr=right
  - if: proxy.pod=absent
  - if: proxy.rules=absent
  - if: target=address|name|loopback
confirmed:
  - if: [proxy.cluster-cidr=wrong, error=timeout, {any: [endpoint.from-node=ok, cluster-ip.from-node=ok]}]
    unless: route.cluster-ip=other-interface
likely:
  - if: [proxy.cluster-cidr=wrong, error=timeout|broken|not-ready]
    times: 25
  - if: [proxy.cluster-cidr=unset, error=timeout, node.several-interfaces]
    unless: distro=eks|kamaji
  - if: [masquerade-helps, error=timeout|broken|not-ready]
hints:
  - if: client=cni-agent|cni-plugin
    times: 0.6
  - if: scope=one|new
    times: 0.4
  - if: proxy.cluster-cidr=unset
    unless: distro=eks|kamaji
    times: 6
  - if: endpoint.from-node=timeout|refused|no-route
    times: 0.03
  - if: client=pod
    times: 1.5
  - if: changed=install
    times: 2
