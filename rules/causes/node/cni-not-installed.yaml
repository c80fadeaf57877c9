format: 1
id: cni-not-installed
layer: node
title: No CNI plugin is installed in the cluster
explanation: >-
  The container runtime reports the network as not ready until a CNI writes its configuration, usually to
  `/etc/cni/net.d`. kubeadm installs no CNI, so nodes stay `NotReady` and CoreDNS stays `Pending` until one is
  applied. The same message appears whenever an installed CNI fails to start. It means this cause only when
  the cluster has no CNI pods at all.
messages:
  - "cni plugin not initialized"
  - "NetworkPluginNotReady"
  - "cni config uninitialized"
fixes:
  - kind: cure
    unless: distro=eks|gke|aks
    text: >-
      Install exactly one CNI, from its own manifest or chart, in a version that supports your Kubernetes
      release. Set its pool to the cluster's pod CIDR, {{pod_cidr}}.
    run_on: kubectl
    command: |-
      kubectl apply -f <cni-manifest>
    risk: >-
      A pool that overlaps the node network breaks routing and is hard to change later.
  - kind: cure
    if: distro=k3s|rke2
    text: >-
      The bundled CNI was turned off, by `flannel-backend: none` in k3s or `cni: none` in RKE2. Either install
      the CNI that was meant to replace it, or remove the setting on every server and restart them.
    risk: >-
      Doing both leaves two CNIs that compete for each pod.
  - kind: cure
    if: distro=eks
    text: >-
      Install the VPC CNI add-on, unless the cluster is meant to run another CNI. Its IAM role needs
      `AmazonEKS_CNI_Policy`.
    run_on: cloud
    command: |-
      aws eks create-addon --cluster-name <cluster-name> --addon-name vpc-cni
    risk: >-
      Pods take their addresses from the VPC's subnets, which must have room.
  - kind: cure
    if: distro=aks
    text: >-
      A cluster created with `--network-plugin none` has no CNI until you install one. Apply the CNI of your
      choice, following its AKS instructions.
    risk: >-
      The provider does not support a CNI that you bring yourself.
  - kind: cure
    if: distro=gke
    text: >-
      GKE installs its own CNI. Recreate the node through its node pool, and ask the provider's support if new
      nodes fail too.
    risk: >-
      Recreating a node evicts its pods.
verify:
  run_on: kubectl
  command: |-
    kubectl get node {{node}}
  expect: >-
    The node is listed and becomes `Ready` within a few minutes.
references:
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/
  - https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
common: 6
errors: {not-ready: 2, sandbox-stuck: 0.2}
ruled_out:
  - if: cni.installed=yes
confirmed:
  - if: [cni.installed=no, error=not-ready]
    unless: {any: [cni.leftover, client=cni-agent, proxy.log=rules-failed|fatal|unavailable|no-kubeconfig|api-version-gone, proxy.pod=crashing|not-started]}
likely:
  - if: [cni.config=empty, error=not-ready]
    unless: cni=calico|canal|cilium|flannel|weave|antrea|kube-router|aws-vpc-cni
  - if: [cni.installed=no, cni.config=empty]
    unless: {any: [client=cni-agent, proxy.pod=crashing|not-started]}
hints:
  - if: client=cni-agent|pod
    times: 0.02
  - if: changed=install
    times: 3
