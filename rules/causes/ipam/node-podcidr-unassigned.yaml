format: 1
id: node-podcidr-unassigned
layer: ipam
title: The node has no pod range
explanation: >-
  The controller manager gives each node a part of the cluster's pod range, and this CNI needs it to start. The node got
  none: allocation is off, as after `kubeadm init` without `--pod-network-cidr`, or the range is used up. A /24 is enough
  for one node only.
messages:
  - 'Error registering network: failed to acquire lease: node "node-b" pod cidr not assigned'
  - 'Failed to get pod CIDR details from Node.spec: node.Spec.PodCIDR not set for node: node-b'
  - 'level=warning msg="Waiting for k8s node information" error="required IPv4 PodCIDR not available" subsys=k8s'
variables:
  - {name: cni_pod_range, means: "the pod range that the CNI is set to, which no node or Service may use", find: "kubectl get configmaps -A -o yaml | grep '\"Network\":'"}
fixes:
  - kind: cure
    title: Turn allocation on
    platforms: [kubeadm]
    unless: podcidr.used-up
    text: >-
      Give the controller manager the range, on each control plane; the command stops if it has one. Set `podSubnet` in
      the ConfigMap `kubeadm-config` too, or the next upgrade drops it.
    run_on: control-plane
    command: |-
      f=/etc/kubernetes/manifests/kube-controller-manager.yaml
      if grep -e --cluster-cidr= "$f"; then echo 'A range is already set.' >&2; exit 1; fi
      case {{cni_pod_range}} in *.*/2[4-9]|*.*/3[0-2]) echo 'Each node needs a /24 of the range.' >&2; exit 1 ;; */*) ;; *) echo 'Give a CIDR.' >&2; exit 1 ;; esac
      cp -a "$f" {{backup}}/
      sed -e '/--allocate-node-cidrs/d' -e 's#^\( *\)- kube-controller-manager$#&\n\1- --allocate-node-cidrs=true\n\1- --cluster-cidr={{cni_pod_range}}#' "$f" > {{backup}}/new.yaml
      grep -e --cluster-cidr= {{backup}}/new.yaml
      cp {{backup}}/new.yaml "$f"
    undo:
      text: Put the manifest back. Nodes keep the ranges that they got.
      command: cp -a {{backup}}/kube-controller-manager.yaml /etc/kubernetes/manifests/
    risk: The controller manager restarts, and stays down if a node has a `podCIDR` outside the range. Each node's range is then fixed until the node is deleted and joins again.
  - kind: cure
    title: Provide a large enough range
    platforms: [any]
    text: >-
      Run the controller manager with `--allocate-node-cidrs=true` and a `--cluster-cidr` that has a /24 for each node.
      If the range is used up, delete the Node objects of machines that are gone, or widen it in the controller manager,
      kube-proxy and the CNI.
    risk: A wider range must contain the old one, and overlap no node or Service.
  - kind: cure
    title: Check Cilium's operator
    platforms: [any]
    if: cni=cilium
    text: >-
      In the default mode `cluster-pool`, `cilium-operator` gives out the ranges. Get it running, and if its pool is used
      up, add an entry to `ipam.operator.clusterPoolIPv4PodCIDRList`.
    risk: Changing an existing entry breaks the pods that use it.
verify:
  run_on: kubectl
  command: |-
    kubectl get node {{node}} -o jsonpath='{.spec.podCIDR}' | grep /
  expect: It prints the node's range.
verify_instead:
  - if: cni=cilium
    run_on: kubectl
    command: kubectl -n {{cni_namespace}} wait --for=condition=Ready pod -l k8s-app=cilium --field-selector spec.nodeName={{node}} --timeout=60s
    expect: The node's agent is ready.
references:
  - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/nodeipam/ipam/cidrset/cidr_set.go
common: 3
reported: 2
wording: >-
  acquiring annotation antrea assigned available cidrnotavailable controller crashloopbackoff empty env exhausted flag flannel
  forgot init ipv4 kindnet kubeadm kubenet lease left manager patch podsubnet registering remaining required router run second
  spec subnet usepodcidr waiting worker
errors: {not-ready: 0.4, sandbox-stuck: 0.4, broken: 0.2}
mentions: [lack of podcidr, node-cidr-mask-size, podcidr, pod cidr, pod-network-cidr, allocate-node-cidrs]
ruled_out:
  - if: ipam.range=fits
confirmed:
  - if: ipam.range=none
  - if: [{any: [podcidr-empty, podcidr.used-up]}, cni=flannel|canal|kube-router|antrea|kindnet, error=not-ready|sandbox-stuck|broken]
likely:
  - if: [podcidr-awaited, error=not-ready|sandbox-stuck|broken]
  # Calico, Kube-OVN and others keep their own pools, and work on a node that has no range.
  - if: podcidr.used-up
    unless: cni=calico|cilium|weave|aws-vpc-cni|kube-ovn|ovn-kubernetes|openshift-sdn
  - if: [podcidr-said-missing, error=not-ready|sandbox-stuck|broken]
    unless: cni=calico|weave|aws-vpc-cni|kube-ovn|ovn-kubernetes|openshift-sdn
hints:
  - {if: cni=flannel|canal|kube-router|antrea, times: 2}
  - {if: [cni=flannel|canal|kube-router|antrea, podcidr-not-given], times: 4}
  - {if: [cni=flannel|canal|kube-router|antrea, podcidr-one-node], times: 6}
  - {if: podcidr-empty, times: 3}
  - {if: cni=calico|weave|aws-vpc-cni|kube-ovn|ovn-kubernetes|openshift-sdn, unless: ipam.range=none, times: 0.1}
  - {if: distro=k3s|rke2|rke1|microk8s|k0s|talos|eks|gke|aks|openshift, times: 0.3}
  - {if: changed=install, times: 2}
  - {if: scope=one, times: 0.3}
  - {if: changed=reboot|time|network, times: 0.2}
cluster_facts:
  podcidr.used-up:
    - yes: The cluster's pod range has no part left for a node.
signals:
  - id: podcidr-not-assigned
    from: [any]
    keys: [pod cidr not assigned, Spec.PodCIDR is empty, Spec.PodCIDR not set, no podCidr for node, CIDR string is empty for node]
    sets: [ipam.range=none]
    symptom: not-ready
    matches:
      - 'E0304 10:15:02.118204     812 main.go:359] Error registering network: failed to acquire lease: node "node-b" pod cidr not assigned'
      - 'F0304 10:15:02.118204       1 main.go:53] Error running agent: error initializing agent: Spec.PodCIDR is empty for Node "node-b"'
    ignores:
      - 'I0304 10:15:02.118204     812 kube.go:490] Creating the node lease for IPv4. This is the n.Spec.PodCIDRs: [10.244.1.0/24]'
  # A healthy Cilium logs this for some seconds on a new node.
  - id: podcidr-awaited
    from: [any]
    keys: [required IPv4 PodCIDR not available, required IPv6 PodCIDR not available, pod CIDR not present in node resource, Failed to get pod CIDR from node spec]
    unless: 'dial tcp|nauthorized|forbidden|x509'
    says: The CNI waits for the node's pod range.
    symptom: not-ready
    matches:
      - 'level=warning msg="Waiting for k8s node information" error="required IPv4 PodCIDR not available" subsys=k8s'
      - 'required IPv4 pod CIDR not present in node resource'
    ignores:
      - 'F0304 10:15:02.118204       1 network_routes_controller.go:1290] Failed to get pod CIDR from node spec. Error: Unauthorized'
  - id: podcidr-none-left
    from: [any]
    keys: [CIDRNotAvailable, no remaining CIDRs left to allocate]
    sets: [podcidr.used-up]
    matches:
      - 'Normal  CIDRNotAvailable  2m  cidrAllocator  Node node-b status is now: CIDRNotAvailable'
    ignores:
      - 'Normal  RegisteredNode  2m  node-controller  Node node-b event: Registered Node node-b in Controller'
  - id: podcidr-empty
    from: [any]
    keys: ['podCIDR=[]']
    says: A Node object has no `podCIDR`.
    matches: ['worker-1 podCIDR=[]']
    ignores: ['worker-1 podCIDR=[10.244.1.0/24]']
  - id: podcidr-said-missing
    keys: [podcidr, pod cidr]
    in: sentences
    pattern: 'pod ?cidrs?\W* (field )?(is |are |was )?(empty|missing|not (being )?(set|assigned|allocated))|(has|have|gets?|got) no \W?(spec\.)?pod ?cidr|(n.t|not) (have|get|assigned) (an? |any )?\W?(spec\.)?pod ?cidr'
    says: You say that the node has no pod range.
    matches: ['The podCIDR is empty on the new worker.', 'The worker has no podCIDR at all.']
    ignores: ['The podCIDR is set on all of the nodes.']
  - id: podcidr-not-given
    keys: [kubeadm init]
    in: words
    pattern: 'kubeadm init( --|\W*$)'
    unless: 'pod-network-cidr|--config'
    says: "`kubeadm init` was run without a pod range."
    matches: ['$ sudo kubeadm init --apiserver-advertise-address=10.0.4.10']
    ignores: ['$ sudo kubeadm init --pod-network-cidr=10.244.0.0/16']
  - id: podcidr-one-node
    from: [any]
    keys: [pod-network-cidr, podSubnet, cluster-cidr]
    in: context
    pattern: '(pod-network-cidr|podSubnet|cluster-cidr)\W{1,3}[\d.]+/2[4-9]\b'
    says: The cluster's pod range is no larger than one node's usual part.
    matches: ['podSubnet: 10.244.0.0/24']
    ignores: ['podSubnet: 10.244.0.0/16']
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-h6t2w
      I0304 10:15:02.101877       1 kube.go:146] Node controller sync successful
      E0304 10:15:02.118204       1 main.go:359] Error registering network: failed to acquire lease: node "node-b" pod cidr not assigned
  - expect: absent
    input: |
      We run Calico, and one node has this event.
      Normal  CIDRNotAvailable  2m  cidrAllocator  Node node-b status is now: CIDRNotAvailable
interviews:
  # kubeadm init ran without --pod-network-cidr, and Flannel was applied.
  - symptom: The CNI pod is in CrashLoopBackOff.
    answers: {symptom: cni-crashes, error: other, scope: all, changed: install, distribution: kubeadm, pod-range: none}
