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
  - 'clusterCIDR not specified, unable to distinguish between internal and external traffic'
  - '"Detect-local-mode set to ClusterCIDR, but no cluster CIDR specified for primary IP family" ipFamily="IPv4" clusterCIDRs=null'
fixes:
  - kind: cure
    title: Correct kube-proxy's ConfigMap
    platforms: [kubeadm, kubespray]
    text: >-
      Set `clusterCIDR` to the range that pods really use, and restart this node's kube-proxy; once it works, restart
      the others. Put the same in kubeadm's `podSubnet` or Kubespray's `kube_pods_subnet`.
    run_on: kubectl
    command: |-
      kubectl -n kube-system get configmap kube-proxy -o yaml > {{backup}}/kube-proxy.yaml
      grep ' clusterCIDR:' {{backup}}/kube-proxy.yaml
      sed -E 's#^( +clusterCIDR:).*#\1 {{real_pod_cidr}}#' {{backup}}/kube-proxy.yaml | kubectl replace -f -
      kubectl -n kube-system delete pod -l k8s-app=kube-proxy --field-selector spec.nodeName={{node}}
    undo:
      text: Put the ConfigMap back and restart the pod.
      command: |-
        grep -v '^  resourceVersion:' {{backup}}/kube-proxy.yaml | kubectl replace -f -
        kubectl -n kube-system delete pod -l k8s-app=kube-proxy --field-selector spec.nodeName={{node}}
    risk: >-
      Every kube-proxy reads it at its next start. A wrong range changes the source addresses that Services and
      policies see.
  - kind: cure
    title: Give kube-proxy the pod range
    platforms: [any]
    text: >-
      Set `clusterCIDR` or `--cluster-cidr` to the CNI's pool, wherever kube-proxy's settings come from, and restart
      it.
    risk: A wrong range changes the source addresses that Services and policies see.
  - kind: cure
    title: Match the servers' range
    platforms: [k3s, rke2]
    text: >-
      Make `cluster-cidr` on the servers match the CNI's pool, and remove any `kube-proxy-arg` that overrides it.
      Restart the servers, then the agents.
    risk: Existing nodes and pods are not renumbered. With a single control plane, the API is down while it restarts.
  - kind: cure
    title: Correct kube-proxy's arguments
    platforms: [microk8s]
    text: >-
      Set `--cluster-cidr` in `/var/snap/microk8s/current/args/kube-proxy` on each node, then run `snap restart
      microk8s.daemon-kubelite`.
    risk: The node's kubelet and any control plane on it restart too.
  - kind: cure
    title: Match the platform's pod range
    platforms: [rke1, k0s, talos, kops, kamaji]
    text: >-
      It is `cluster_cidr` in RKE1, `podCIDR` in k0s, `podSubnets` in Talos, `kubeProxy.clusterCIDR` in kOps and
      `podCidrs` (formerly `podCidr`) in Kamaji.
    risk: Existing nodes and pods are not renumbered.
  - kind: cure
    title: Remove your override
    platforms: [eks, gke, aks, openshift]
    text: >-
      The platform sets this value. On EKS it is in the ConfigMap `kube-proxy-config`, and empty is normal with the
      VPC CNI.
    risk: kube-proxy must restart on every node.
verify:
  run_on: node
  command: |-
    pod=$(ip netns list | grep -oE '^(cni-)?[0-9a-f-]{36}' | head -n 1)
    ip netns exec "${pod:?no pod network found}" curl -ksS -m 5 --noproxy '*' https://{{cluster_ip_port}}/livez
    curl -ksS -m 5 --noproxy '*' https://{{cluster_ip_port}}/livez
  expect: >-
    Any HTTP answer, first from a pod's network and then from the node. A NetworkPolicy on that pod can also block it.
variables:
  - {name: real_pod_cidr, means: "the CNI's pool, which holds the pods' addresses", find: "kubectl get ippools -o yaml | grep cidr: || kubectl get pods -A -o wide"}
references:
  - https://kubernetes.io/docs/reference/config-api/kube-proxy-config.v1alpha1/
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
common: 1.5
wording: >-
  asymmetric detect distinguish empty eth1 external hostnetwork interfaces internal iptables ipvs local mark masq multiple reply
  rule source specified tcpdump traffic vagrant wide
errors: {timeout: 1, no-route: 0.2}
mentions: [clustercidr, cluster-cidr, masquerad, snat]
ruled_out:
  - if: proxy.cluster-cidr=right
  - if: proxy.pod=absent
  - if: proxy.rules=absent
  - if: target=address|name|loopback
confirmed:
  - if: [proxy.cluster-cidr=wrong, error=timeout, {any: [endpoint.from-node=ok, cluster-ip.from-node=ok]}]
    unless: route.cluster-ip=other-interface
likely:
  - if: [proxy.cluster-cidr=wrong, error=timeout|broken|dns-fails|not-ready]
    times: 25
  - if: [proxy.cluster-cidr=unset, error=timeout, node.several-interfaces]
    unless: distro=eks|kamaji
  - if: [masquerade-helps, error=timeout|broken|dns-fails|not-ready]
hints:
  - if: client=cni-agent|cni-plugin
    times: 0.6
  - if: scope=one|new
    times: 0.4
  - if: proxy.cluster-cidr=unset
    unless: distro=eks|kamaji
    times: 9
  - if: endpoint.from-node=timeout|refused|no-route
    times: 0.03
  - if: client=pod
    times: 2.5
  - if: changed=install
    times: 2
cluster_facts:
  proxy.cluster-cidr:
    - wrong: kube-proxy's `clusterCIDR` is not the pod range.
    - unset: kube-proxy has no `clusterCIDR`.
    - right: kube-proxy's `clusterCIDR` is the pod range.
healthy: [proxy.cluster-cidr=right]
lasting: [proxy.cluster-cidr]
signals:
  - id: says-no-cluster-cidr
    keys: [pod-network-cidr, cluster-cidr]
    in: words
    pattern: '(without|no|forgot|n''t (set|pass|specify)|not (set|pass|specify))[^.]{0,20}(pod-network|cluster)-cidr'
    sets: [proxy.cluster-cidr=unset]
    matches:
      - 'We ran kubeadm init without --pod-network-cidr.'
    ignores:
      - 'We ran kubeadm init with --pod-network-cidr=10.244.0.0/16.'
  - id: says-masquerade-helps
    keys: [masq]
    in: words
    pattern: '-[IA] .*-j (KUBE-MARK-MASQ|MASQUERADE)|masquerade-?all[^.]{0,40}(fix|work|help|solv)|(unless|until|with|after)[^.]{0,20}masquerade'
    unless: '^-A '
    sets: [masquerade-helps]
    matches:
      - 'We turned on masqueradeAll and that fixed it.'
    ignores:
      - 'We run dnsmasq on the router.'
  - id: kube-proxy-logs-no-cluster-cidr
    from: [kube-proxy]
    keys: [clusterCIDR not specified, no cluster CIDR specified for primary, no cluster CIDR defined]
    unless: 'ipFamily\W+IPv6'
    sets: [proxy.cluster-cidr=unset]
    matches:
      - 'W0302 08:00:09.412873       1 proxier.go:321] clusterCIDR not specified, unable to distinguish between internal and external traffic'
      - 'I0302 08:00:09.412873       1 server_others.go:486] "Detect-local-mode set to ClusterCIDR, but no cluster CIDR defined"'
      - 'I0302 08:00:09.412873       1 server_linux.go:483] "Detect-local-mode set to ClusterCIDR, but no cluster CIDR specified for primary IP family" ipFamily="IPv4" clusterCIDRs=null'
    ignores:
      - 'I0302 08:00:09.412873       1 server_linux.go:483] "Detect-local-mode set to ClusterCIDR, but no cluster CIDR specified for primary IP family" ipFamily="IPv6" clusterCIDRs=null'
  - id: kube-proxy-config-has-no-cluster-cidr
    from: [any]
    keys: [clusterCIDR]
    in: context
    pattern: '^clusterCIDR: ""'
    sets: [proxy.cluster-cidr=unset]
    matches:
      - 'clusterCIDR: ""'
    ignores:
      - 'clusterCIDR: 10.244.0.0/16'
questions:
  - id: proxy-cluster-cidr
    text: Is kube-proxy's `clusterCIDR` the range that the pods really use?
    why: kube-proxy masquerades by this range. With a wrong one, answers do not find their way back.
    effort: 1.2
    unless: target=address|name|loopback
    commands:
      - run_on: kubectl
        command: kubectl -n kube-system get configmap kube-proxy -o yaml | grep clusterCIDR
    options:
      - id: wrong
        text: "No, it is another range or empty"
        sets: [proxy.cluster-cidr=wrong]
        usual: 0.03
        samples:
          - given: |
              dial tcp 10.96.0.1:443: i/o timeout
              podSubnet: 10.244.0.0/16
            output: |2
                  clusterCIDR: 10.32.0.0/12
      - {id: right, text: "Yes", sets: [proxy.cluster-cidr=right]}
    when_healthy: right
examples:
  - expect: confirmed
    input: |
      root@w1:~# crictl logs 3f2a9c1e
      Failed to initialize Calico datastore error=Get "https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": dial tcp 10.96.0.1:443: i/o timeout
      $ kubectl -n kube-system get cm kube-proxy -o yaml | grep clusterCIDR
          clusterCIDR: 10.0.0.0/16
      $ kubectl -n kube-system get cm kubeadm-config -o yaml | grep podSubnet
            podSubnet: 10.244.0.0/16
      root@w1:~# curl -k -m 5 https://10.96.0.1:443/livez
      ok
  - expect: absent
    input: |
      $ kubectl -n kube-system logs calico-kube-controllers-6879d4fcdc-k5z8p
      Failed to initialize Calico datastore error=Get "https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": dial tcp 10.96.0.1:443: i/o timeout
      $ kubectl -n kube-system get cm kube-proxy -o yaml | grep clusterCIDR
          clusterCIDR: 10.244.0.0/16
      $ kubectl -n kube-system get cm kubeadm-config -o yaml | grep podSubnet
            podSubnet: 10.244.0.0/16
      root@w1:~# curl -k -m 5 https://10.96.0.1:443/livez
      ok
interviews:
  # clusterCIDR is 0.0.0.0/0, so kube-proxy masquerades nothing, and the external control plane has no route to the
  # pods. Nodes reach the ClusterIP and ordinary pods do not.
  - symptom: 'dial tcp 10.96.0.1:443: i/o timeout'
    answers: {error: timeout, caller: pod, scope: all, changed: install, proxy-cluster-cidr: wrong}
