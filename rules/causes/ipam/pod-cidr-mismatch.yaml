format: 1
id: pod-cidr-mismatch
layer: ipam
title: The CNI's pod range is not the cluster's
explanation: >-
  The pod range is set twice: for the cluster, and in the CNI's manifest, whose default is `10.244.0.0/16` for Flannel
  and `192.168.0.0/16` for Calico. When they differ, Flannel and Calico's operator refuse to start. An older Flannel
  starts, and masquerades or drops the pods' traffic.
messages:
  - 'Error registering network: failed to acquire lease: subnet "10.244.0.0/16" specified in the flannel net config doesn''t contain "172.20.1.0/24" PodCIDR of the "node-b" node'
  - 'could not resolve CalicoNetwork IPPool and kubeadm configuration: IPPool 192.168.0.0/16 is not within the platform''s configured pod network CIDR(s) [10.244.0.0/16]'
variables:
  - {name: cluster_pod_range, means: "the controller manager's IPv4 pod range", find: "kubectl -n kube-system get pods -l component=kube-controller-manager -o yaml | grep cluster-cidr"}
fixes:
  - kind: cure
    title: Give Flannel the cluster's range
    platforms: [kubeadm]
    installs: [manifest]
    if: cni=flannel
    text: Set `Network` to the cluster's range, here and in the manifest that you apply.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} get configmap kube-flannel-cfg -o yaml > {{backup}}/flannel.yaml
      sed -E 's#("Network\\?": *\\?")[0-9./]+#\1{{cluster_pod_range}}#' {{backup}}/flannel.yaml | kubectl replace -f -
      kubectl -n {{cni_namespace}} rollout restart daemonset/{{cni_daemonset}}
    undo:
      text: Put the ConfigMap back.
      command: |-
        sed '/^  resourceVersion:/d' {{backup}}/flannel.yaml | kubectl replace -f -
        kubectl -n {{cni_namespace}} rollout restart daemonset/{{cni_daemonset}}
    risk: Flannel restarts on every node. Pods keep their old routes until they are recreated.
  - kind: cure
    title: Correct Calico's pool
    platforms: [any]
    if: cni=calico
    text: >-
      Set `spec.calicoNetwork.ipPools` in the Installation to the cluster's range. Without the operator, create an IPPool
      in that range and disable the old one.
    risk: Pods in the old pool must be recreated before it is deleted.
  - kind: cure
    title: Make the ranges agree
    platforms: [any]
    text: >-
      Set the CNI's range (`podCidr` in Flannel's chart, `IPALLOC_RANGE` for Weave) to the controller manager's
      `--cluster-cidr`. A node whose `podCIDR` is from an earlier range must be drained, deleted and joined again.
    risk: Pods with addresses from the old range must be recreated.
verify:
  run_on: kubectl
  command: kubectl -n {{cni_namespace}} rollout status daemonset/{{cni_daemonset}} --timeout=120s
  expect: The CNI's pods are ready on all nodes.
verify_instead:
  - if: error=sandbox-stuck
    run_on: kubectl
    command: |-
      ips=$(kubectl get pods -A --field-selector spec.nodeName={{node}},status.phase=Pending -o jsonpath='{range .items[*]}ip={.status.podIP}{"\n"}{end}') && ! echo "$ips" | grep -qx ip=
    expect: It exits with 0 when no pod on the node waits for an address.
  - if: error=pods-unreachable|dns-fails
    run_on: kubectl
    command: |-
      kubectl get configmaps,daemonsets -A -o yaml | grep -A1 -E '"Network":|IPALLOC_RANGE|IPV4POOL_CIDR' | grep -F {{cluster_pod_range}}
    expect: The CNI's setting has the cluster's range.
references:
  - https://github.com/flannel-io/flannel/blob/master/pkg/subnet/kube/kube.go
  - https://github.com/tigera/operator/blob/master/pkg/controller/ippool/defaults.go
common: 2.5
wording: >-
  168 192 244 acquiring calico changed config contain crashloopbackoff custom default degraded different edit flannel init
  installation ipv4pool json kubeadm lease manifest masquerade match mismatch operator outside platform registering resources snat
  source specified tigera within
errors: {not-ready: 0.3, sandbox-stuck: 0.3, pods-unreachable: 0.4, dns-fails: 0.2, broken: 0.2}
mentions: [podcidr, pod cidr, pod-network-cidr, cluster-cidr, ippool, ip pool, podsubnet, pod subnet, net-conf]
ruled_out:
  - if: ipam.range=fits
confirmed:
  - if: ipam.range=outside
likely:
  - if: [pod-range-no-calico-pool, error=sandbox-stuck]
  - if: [pod-range-said-to-differ, error=not-ready|sandbox-stuck|pods-unreachable|dns-fails|broken]
hints:
  - {if: cni=flannel|canal, times: 2}
  - {if: [cni=flannel|canal, pod-range-not-flannels], unless: distro=k3s|rke2|rke1|kubespray, times: 6}
  - {if: cni=cilium|aws-vpc-cni|antrea|kube-router|kindnet|ovn-kubernetes|openshift-sdn, times: 0.2}
  - {if: distro=k3s|rke2|rke1|microk8s|k0s|talos|eks|gke|aks|openshift, times: 0.2}
  - {if: changed=install|reinstall, times: 2}
  - {if: scope=one, times: 0.2}
  - {if: changed=reboot|time|network, times: 0.2}
  - {if: overlay.reach=ping-only|small-only|all, times: 0.2}
signals:
  - id: pod-range-refused
    from: [any]
    keys:
      - specified in the flannel net config doesn
      - is not within the platform's configured pod network
      - is out the range of cluster cidr
      - Incompatible IP allocation ranges
    pattern: 'CIDR\(s\) \[(?P<cluster_pod_range>[\d./]+)\]|$'
    sets: [ipam.range=outside]
    symptom: not-ready
    matches:
      - 'E0304 10:15:02.118204     812 main.go:359] Error registering network: failed to acquire lease: subnet "10.244.0.0/16" specified in the flannel net config doesn''t contain "172.20.1.0/24" PodCIDR of the "node-b" node'
      - '{"level":"error","ts":"2025-03-04T10:15:02Z","logger":"controller_ippool","msg":"error filling IP pool defaults","error":"IPPool 192.168.0.0/16 is not within the platform''s configured pod network CIDR(s) [10.244.0.0/16]"}'
    ignores:
      - 'I0304 10:15:02.118204     812 kube.go:490] Creating the node lease for IPv4. This is the n.Spec.PodCIDRs: [10.244.1.0/24]'
  - id: pod-range-no-calico-pool
    from: [any]
    keys: [no configured Calico pools]
    says: Calico has no pool for this node.
    symptom: sandbox-stuck
    matches: ['plugin type="calico" failed (add): no configured Calico pools for node node-b']
    ignores: ['plugin type="calico" failed (add): No IPs available in pools: [10.48.0.0/24]']
  - id: pod-range-not-flannels
    from: [any]
    keys: [pod-network-cidr, podSubnet, 'PodCIDR:']
    in: context
    pattern: '(pod-network-cidr|podSubnet|PodCIDR)\W{1,3}\d+\.\d+\.'
    unless: '10\.244\.'
    says: The cluster's pod range is not Flannel's default, 10.244.0.0/16.
    matches: ['podSubnet: 172.20.0.0/16']
    ignores: ['podSubnet: 10.244.0.0/16']
  - id: pod-range-said-to-differ
    keys: [cidr, range, subnet]
    in: sentences
    pattern: 'pods?\b[^.]{0,30}\b(ips?|address\w*)\b[^.]{0,30}(outside|not (in|from|within))[^.]{0,25}(pod|cluster).{0,9}(cidr|range|subnet)|pod.{0,9}(cidr|range|subnet)[^.]{0,30}(n.t match|not match|differs from)[^.]{0,25}(flannel|calico|weave|cni|pool)'
    unless: 'podman|docker|10\.8[58]\.|172\.17\.'
    says: You say that the pods' range is not the cluster's.
    matches: ['Our pod CIDR does not match the one in the flannel manifest.']
    ignores: ['Our pod CIDR is the same as the one in the flannel manifest.']
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-h6t2w
      E0304 10:15:02.118204       1 main.go:359] Error registering network: failed to acquire lease: subnet "10.244.0.0/16" specified in the flannel net config doesn't contain "172.20.1.0/24" PodCIDR of the "node-b" node
  - expect: absent
    input: |
      $ sudo kubeadm init --pod-network-cidr=172.20.0.0/16
      The flannel pod is in CrashLoopBackOff.
interviews:
  # The cluster has 172.20.0.0/16, and Flannel's manifest was applied unchanged.
  - symptom: The CNI pod is in CrashLoopBackOff.
    answers: {symptom: cni-crashes, error: other, scope: all, changed: install, distribution: kubeadm, pod-range: outside}
