format: 1
id: kube-proxy-missing
layer: kube-proxy
title: Nothing on the node translates ClusterIPs, as kube-proxy is missing
explanation: >-
  A ClusterIP exists only as rules that kube-proxy, or a CNI that replaces it, writes on each node. Here
  neither does, so packets for it follow the default route and are lost. The CNI is the first to need the
  ClusterIP and gets the blame. A missing pod is normal on k3s, RKE1 and MicroK8s, which run kube-proxy
  outside any pod, and on clusters whose CNI replaces it.
messages:
  - 'dial tcp 10.96.0.1:443: i/o timeout'
  - 'Error from server (NotFound): daemonsets.apps "kube-proxy" not found'
fixes:
  - kind: cure
    title: Install the kube-proxy add-on
    platforms: [kubeadm]
    unless: proxy.daemon-set=listed
    text: >-
      Make the DaemonSet again from the cluster's own configuration. The command stops if it exists, and keeps any
      settings left in the ConfigMap `kube-proxy`.
    run_on: control-plane
    command: |-
      if kubectl -n kube-system get daemonset kube-proxy 2>/dev/null; then echo 'It exists. Check its selector.'; exit 1; fi
      kubectl -n kube-system get configmap kube-proxy --ignore-not-found -o yaml > {{backup}}/kube-proxy.yaml
      kubectl -n kube-system get configmap kubeadm-config -o jsonpath='{.data.ClusterConfiguration}' > {{backup}}/kubeadm.yaml
      failed=
      kubeadm init phase addon kube-proxy --config {{backup}}/kubeadm.yaml || failed=$?
      [ ! -s {{backup}}/kube-proxy.yaml ] || grep -v '^  resourceVersion:' {{backup}}/kube-proxy.yaml | kubectl replace -f -
      test -z "$failed"
      kubectl -n kube-system rollout restart daemonset/kube-proxy
    undo:
      text: Delete the new DaemonSet. Its rules stay on each node until a reboot.
      command: |-
        ls {{backup}}/kubeadm.yaml
        kubectl -n kube-system delete daemonset kube-proxy
    risk: >-
      It starts on every node, with default settings if that ConfigMap is gone. Its rules can conflict with a CNI that
      is meant to replace kube-proxy.
    tried: true
  - kind: cure
    title: Install the EKS add-on
    platforms: [eks]
    unless: {any: [proxy.daemon-set=listed, os=windows]}
    text: It covers Linux nodes. On Windows, kube-proxy is a host service with no pod.
    run_on: cloud
    command: |-
      aws eks create-addon --cluster-name {{cluster_name}} --addon-name kube-proxy
    undo:
      text: If this command made the add-on, remove it with `aws eks delete-addon`.
    risk: It starts on every node. Its rules can conflict with a CNI that is meant to replace kube-proxy.
  - kind: cure
    title: Let the DaemonSet reach the node
    platforms: [kubeadm, kubespray, eks, k0s, talos, kamaji, aks]
    unless: proxy.daemon-set=gone
    text: >-
      If the DaemonSet exists, its selector, affinity or tolerations leave out {{node}}. The command shows both sides.
      Give the node the missing label, or widen the DaemonSet.
    run_on: kubectl
    command: |-
      kubectl -n kube-system get daemonset kube-proxy -o jsonpath='{.spec.template.spec.nodeSelector}{"\n"}{.spec.template.spec.affinity}{"\n"}{.spec.template.spec.tolerations}{"\n"}'
      kubectl get node {{node}} -o jsonpath='{.metadata.labels}{"\n"}{.spec.taints}{"\n"}'
    risk: A label can draw other pods to the node. A change to the DaemonSet restarts kube-proxy everywhere.
  - kind: cure
    title: Restart kubelite
    platforms: [microk8s]
    text: MicroK8s runs kube-proxy inside `kubelite`, with no pod. Restart it and read its journal.
    run_on: node
    command: |-
      snap restart microk8s.daemon-kubelite
    risk: The node's kubelet and any control plane on it restart too.
  - kind: cure
    title: Run kube-proxy on the node
    platforms: [any]
    text: >-
      Undo whatever turned kube-proxy off or keeps it from {{node}}. If the CNI is meant to replace it, turn that mode
      on instead.
    risk: Its rules can conflict with a CNI that is meant to replace kube-proxy.
  - kind: cure
    title: Turn kube-proxy back on
    platforms: [k3s, rke2]
    text: Remove `disable-kube-proxy` from the servers' configuration, then restart the servers and agents.
    risk: With a single control plane, the API is down while it restarts.
  - kind: cure
    title: Make the container again
    platforms: [rke1]
    text: RKE1 runs kube-proxy as a Docker container. Run `rke up`, or reprovision the node in Rancher.
    risk: >-
      `rke up` reconciles every node, and needs the cluster's current state file.
  - kind: cure
    title: Enable kube-proxy in k0s
    platforms: [k0s]
    unless: proxy.daemon-set=listed
    text: Set `spec.network.kubeProxy.disabled` to `false` and restart the controllers.
    risk: With a single control plane, the API is down while it restarts.
  - kind: cure
    title: Enable kube-proxy in Talos
    platforms: [talos]
    unless: proxy.daemon-set=listed
    text: >-
      Set `cluster.proxy.disabled` to `false` (or `enabled` in `KubeProxyConfig` to `true`) on the control planes.
      Then run `talosctl upgrade-k8s`, with `--to` set
      to the current version and with `--dry-run` first.
    risk: It also resets the other bootstrap manifests.
  - kind: cure
    title: Enable kube-proxy in Kubespray
    platforms: [kubespray]
    unless: proxy.daemon-set=listed
    text: >-
      Set `kube_proxy_remove: false` in the inventory, turn off the CNI's replacement mode, and run `cluster.yml`
      again.
    risk: The playbook may restart components on every node.
  - kind: cure
    title: Enable kube-proxy in kOps
    platforms: [kops]
    text: >-
      Set `spec.kubeProxy.enabled: true`. Preview `kops update cluster` and `kops rolling-update cluster` before you
      apply them.
    risk: The rolling update replaces nodes.
  - kind: cure
    title: Enable the tenant's add-on
    platforms: [kamaji]
    unless: proxy.daemon-set=listed
    text: >-
      In the management cluster, add `kubeProxy: {}` under `spec.addons` of the TenantControlPlane.
    risk: Its rules can conflict with a CNI that is meant to replace kube-proxy.
  - kind: cure
    title: Check the platform's network pod
    platforms: [gke, aks, openshift]
    text: >-
      A Cilium or OVN data plane may have no kube-proxy by design. Check its pod on {{node}}, and replace the node if
      it stays broken.
    risk: Replacing a node evicts its pods.
shared_fixes:
  - {id: api-address, kind: workaround, unless: {any: [os=windows, client=pod|kubelet|kube-proxy]}}
verify:
  run_on: node
  command: |-
    curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10256/healthz
    curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10249/metrics | grep '^kubeproxy_sync_proxy_rules_last_timestamp_seconds.* [1-9]'
    curl -ksS -m 5 --noproxy '*' https://{{cluster_ip_port}}/livez
  expect: kube-proxy is healthy on its default ports and has synced, and the ClusterIP gives any HTTP answer.
references:
  - https://kubernetes.io/docs/reference/networking/virtual-ips/
  - https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-init-phase/
common: 3
wording: >-
  443 absent accidentally addon binary bootstrap chain daemonset deleted deployed dial disabled empty flannel forgot hard init
  installed iptables kubeadm managed manual nat none phases removed replacement rules self services skip switched talos timeout
  uninstall
errors: {timeout: 1, refused: 0.3, no-route: 0.5, unreachable: 0.2}
ruled_out:
  - if: proxy.pod=running|crashing|not-started
  - if: proxy.process=running
  - if: proxy.log=clean|rules-failed|fatal|unavailable|no-kubeconfig|api-version-gone
  - if: proxy.replaced
  - if: cluster-ip.from-node=ok
  - if: target=address|name|loopback
confirmed:
  - if: [proxy.pod=absent, proxy.replaced=no, error=timeout|refused|no-route|not-ready]
  - if: [proxy.pod=absent, target=cluster-ip, proxy.rules=absent]
    unless: cni=cilium|antrea|kube-router
likely:
  - if: [proxy.pod=absent, error=timeout|refused|no-route|not-ready|broken|dns-fails]
    unless: cni.installed=no
  - if: [proxy.disabled, error=timeout|refused|no-route|not-ready|broken|dns-fails]
    unless: [cni=cilium, error=not-ready|broken]
hints:
  - {if: says-services-unreachable, times: 3}
  # Calico has read its peers from the API server.
  - {if: bgp-not-established, times: 0.04}
  - {if: proxy.disabled, times: 3}
  - if: proxy.rules=absent
    times: 4
  - if: proxy.rules=present
    times: 0.1
  - if: proxy.process=absent
    times: 4
  - if: distro=k3s|microk8s|rke1
    unless: proxy.disabled
    times: 0.1
  - if: changed=install
    times: 2
signals:
  - id: kube-proxy-not-replaced
    from: [any]
    keys: [kubeProxyReplacement, kube-proxy-replacement]
    pattern: 'replacement\W{1,4}(false|disabled)'
    sets: [proxy.replaced=no]
    matches:
      - 'kube-proxy-replacement: "false"'
      - 'KubeProxyReplacement:    Disabled'
    ignores:
      - 'kube-proxy-replacement: "true"'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-n3y7e
      Failed to create SubnetManager: error retrieving pod spec for 'kube-flannel/kube-flannel-ds-n3y7e': Get "https://10.96.0.1:443/api/v1/namespaces/kube-flannel/pods/kube-flannel-ds-n3y7e": dial tcp 10.96.0.1:443: i/o timeout
      $ kubectl -n kube-system get ds kube-proxy
      Error from server (NotFound): daemonsets.apps "kube-proxy" not found
      root@failing-node:~# iptables -t nat -S KUBE-SERVICES
      iptables: No chain/target/match by that name.
  - expect: absent
    input: |
      $ kubectl -n kube-system logs calico-node-f2x8l -c install-cni
      Unable to create token for CNI kubeconfig error=Post "https://10.43.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.43.0.1:443: i/o timeout
      $ kubectl get nodes
      NAME   STATUS     ROLES    AGE   VERSION
      w1     NotReady   <none>   2d    v1.31.4+k3s1
      $ kubectl -n kube-system get ds kube-proxy
      Error from server (NotFound): daemonsets.apps "kube-proxy" not found
interviews:
  # kubeadm init skipped the kube-proxy add-on and Calico runs its standard data plane. Nothing translates the
  # ClusterIP.
  - symptom: 'dial tcp 10.96.0.1:443: i/o timeout'
    answers: {error: timeout, caller: cni, rejected: cni, scope: all, changed: install, cluster-ip-reach: fails, proxy-rules: absent, proxy-pod: absent, proxy-log: unknown, proxy-cluster-cidr: unknown}
