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
  - 'Network plugin returns error: cni plugin not initialized'
  - '"Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"'
  - '"Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:docker: network plugin is not ready: cni config uninitialized"'
fixes:
  - kind: cure
    title: Apply one CNI's manifest
    platforms: [kubeadm, kubespray, kamaji]
    if: cni.installed=no
    text: >-
      Download the manifest of one CNI that supports your Kubernetes release, and set its pool to {{pod_cidr}}. The
      command overwrites no existing object.
    run_on: kubectl
    command: |-
      kubectl create -f {{cni_manifest}}
    undo:
      text: >-
        Delete the objects that it reports as created, and move the CNI's files out of `/etc/cni/net.d` on each
        node.
    risk: >-
      It runs privileged on every node. A pool that overlaps the nodes' network breaks routing and is hard to
      change.
    tried: true
  - kind: cure
    title: Install the VPC CNI add-on
    platforms: [eks]
    unless: cni=calico|canal|cilium|flannel|weave|antrea|kube-router
    text: Do this unless the cluster is meant to run another CNI. Its IAM role needs `AmazonEKS_CNI_Policy`.
    run_on: cloud
    command: |-
      aws eks create-addon --cluster-name {{cluster_name}} --addon-name vpc-cni
    undo:
      text: Remove the add-on, if the fix created it. Pods lose their network.
      command: |-
        aws eks delete-addon --cluster-name {{cluster_name}} --addon-name vpc-cni
    risk: It runs on every node, and pods take their addresses from the VPC's subnets.
  - kind: cure
    title: Turn the bundled CNI on
    platforms: [k3s, rke2]
    text: >-
      `flannel-backend: none` in k3s or `cni: none` in RKE2 turns it off. Unless another CNI is to replace it,
      remove the setting on every server and restart them in turn.
    risk: Installing another as well leaves two CNIs that compete for each pod.
  - kind: cure
    title: Bring your own CNI
    platforms: [aks]
    text: A cluster created with `--network-plugin none` has no CNI. Install one by its AKS instructions.
    risk: The provider does not support a CNI that you bring yourself.
  - kind: cure
    title: Recreate the node
    platforms: [gke]
    text: >-
      GKE installs its own CNI. Recreate the node through its node pool, and ask the provider if new nodes fail too.
    risk: Recreating a node evicts its pods.
  - kind: cure
    title: Install exactly one CNI
    platforms: [any]
    text: If the platform brings none, install one from its own manifest or chart, with {{pod_cidr}} as its pool.
    risk: A pool that overlaps the nodes' network breaks routing and is hard to change.
verify:
  run_on: kubectl
  command: |-
    kubectl wait --for=condition=Ready nodes --all --timeout=180s
  expect: It prints `condition met` for every node.
variables:
  - {name: cni_manifest, means: "the path of the CNI's manifest"}
references:
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/
  - https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
common: 6
reported: 11
wording: >-
  addon apply beginner config coredns disabledefaultcni empty false following forgot found fresh guide initialized learning master
  minikube need net networkpluginnotready new none notready pending provider runtime setup single started status taint tutorial
  uninitialized untolerated weave
errors: {not-ready: 1.5, sandbox-stuck: 0.3}
mentions: [tigera-operator, tigera operator, custom-resources, without a cni, no cni, kubeadm init]
ruled_out:
  - if: cni.installed=yes
  # A kubelet that cannot reach the API server is never told to start a CNI.
  - if: [client=kubelet, error=timeout|refused|no-route|unreachable|dns|unauthorized]
    unless: cni.installed=no
confirmed:
  - if: [cni.installed=no, error=not-ready]
    unless: {any: [output-in-picture, cni.leftover, client=cni-agent, proxy.log=rules-failed|fatal|unavailable|no-kubeconfig|api-version-gone, proxy.pod=crashing|not-started]}
likely:
  - if: [cni.config=empty, error=not-ready]
    unless: cni=calico|canal|cilium|flannel|weave|antrea|kube-router|aws-vpc-cni
  - if: [cni.installed=no, cni.config=empty]
    unless: {any: [client=cni-agent, proxy.pod=crashing|not-started]}
  - {if: cni-manifest-refused, unless: cni.pods=ready|failing}
hints:
  - {if: changed=time|upgrade|reboot, unless: cni.installed=no, times: 0.2}
  - {if: distro=k3s|rke2|microk8s|k0s|rke1|gke|aks|openshift, unless: {any: [default-cni-off, cni.installed=no]}, times: 0.2}
  - {if: kubelet-silent, unless: {any: [client=cni-agent, cni-runtime-has-no-network]}, times: 0.15}
  - {if: cni-said-running, times: 0.05}
  - {if: default-cni-off, unless: cni.installed, times: 6}
  - {if: says-system-pods-are-pending, times: 2}
  - if: {any: [client=cni-agent, [client=pod, error=broken|sandbox-stuck]]}
    times: 0.02
  - if: changed=install
    times: 3
node_facts:
  cni.config:
    - empty: "`/etc/cni/net.d` holds no network configuration."
    - present: "`/etc/cni/net.d` holds a network configuration."
healthy: [cni.config=present]
signals:
  # A picture under `kubectl get pods` is no empty list.
  - id: output-in-picture
    from: [any]
    keys: ['![', '<img ']
    in: context
    pattern: '^(!\[.*\]\(|<img )'
    says: Some output is in a picture, which was not read.
    matches: ['![pods](https://example.com/pods.png)']
    ignores: ['It failed again![1]']
  - id: cni-manifest-refused
    from: [any]
    keys: [no matches for kind "DaemonSet", no matches for kind "Installation"]
    pattern: 'flannel|calico|weave|canal|kube-?router|tigera'
    unless: 'scope'
    says: The API server did not accept the CNI's manifest, so part of it was not installed.
    symptom: broken
    matches: ['unable to recognize "kube-flannel.yml": no matches for kind "DaemonSet" in version "extensions/v1beta1"']
    ignores:
      - 'unable to recognize "fluentd.yml": no matches for kind "DaemonSet" in version "extensions/v1beta1"'
      - 'error: unable to recognize "calico.yaml": no matches for kind "PodDisruptionBudget" in version "policy/v1"'
      - 'error: unable to recognize "weave-scope.yaml": no matches for kind "DaemonSet" in version "extensions/v1beta1"'
  - id: default-cni-off
    from: [any]
    keys: [disableDefaultCNI, flannel-backend, disable_flannel, 'cni: none', cni=none, cni=false]
    in: context
    pattern: '(disableDefaultCNI|disable_flannel): true|flannel-backend\W{1,3}none|cni(: |=)(none|false)'
    says: The distribution's own CNI is turned off.
    matches: ['disableDefaultCNI: true']
    ignores: ['--flannel-backend=vxlan']
  # The CNI and its credentials
  - id: says-no-cni-installed
    keys: [cni, network plugin, network add, '网络插件']
    in: words
    pattern: '(not|n''t|never) (yet )?(install|appl|deploy)\w* (an?y? |the )?(cni|network)|no (cni|network plugin) (is |was )?(install|appl|deploy|yet)|(没有?|未)(安装|部署) ?(cni|网络插件)'
    sets: [cni.installed=no]
    matches:
      - 'We have not installed a CNI yet.'
    ignores:
      - 'We installed the CNI on Monday.'
questions:
  - id: cni-installed
    text: Does a CNI run in the cluster?
    why: "`cni plugin not initialized` follows both from a missing CNI and from one that cannot start."
    effort: 1
    if: error=not-ready|sandbox-stuck|broken
    commands:
      - run_on: kubectl
        command: kubectl get daemonsets -A
    options:
      - id: 'no'
        text: "No, there is no DaemonSet of a CNI"
        sets: [cni.installed=no]
        usual: 0.05
        samples:
          - given: 'cni plugin not initialized'
            output: |
              NAMESPACE     NAME         DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR            AGE
              kube-system   kube-proxy   4         4         4       4            4           kubernetes.io/os=linux   26m
      - {id: "yes", text: "Yes", sets: [cni.installed]}
    when_healthy: 'yes'
examples:
  - expect: confirmed
    input: |
      root@w1:~# journalctl -u kubelet -o cat
      "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      $ kubectl get ds -A
      NAMESPACE     NAME          DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR            AGE
      kube-system   kube-proxy    1         1         1       1            1           kubernetes.io/os=linux   22m
      root@w1:~# ls -l /etc/cni/net.d
      total 0
  - expect: absent
    input: |
      root@w1:~# journalctl -u kubelet -o cat
      "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      $ kubectl -n kube-system logs calico-node-f2x8l -c install-cni
      Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.96.0.1:443: i/o timeout
interviews:
  # kubeadm init and join succeeded and nobody applied a CNI. Every node is NotReady and CoreDNS is Pending.
  - symptom: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized'
    answers: {error: other, rejected: kubelet, scope: all, changed: install, cni-installed: 'no', token-refresher: unknown}
