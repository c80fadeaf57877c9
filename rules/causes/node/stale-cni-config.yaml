format: 1
id: stale-cni-config
layer: node
title: The node still has the configuration of an old CNI or cluster
explanation: >-
  The runtime uses the first configuration file in `/etc/cni/net.d`, sorted by name. Neither deleting a CNI's
  manifest nor `kubeadm reset` removes these files. The old plugin is therefore still called for every pod,
  with a token or CA that the cluster no longer accepts. The error names a CNI that is gone, while the current
  one looks healthy.
messages:
  - 'error getting ClusterInformation: connection is unauthorized: Unauthorized'
  - 'error getting ClusterInformation: Get "https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": x509: certificate signed by unknown authority'
  - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "97c5b6a4": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized'
fixes:
  - kind: cure
    title: Move the old file away
    platforms: [any]
    unless: {any: [distro=talos, os=windows]}
    text: >-
      Move the old CNI's configuration out of the directory, and its kubeconfig by hand. Then restart the current
      CNI's pod on this node. A drain and reboot clears old interfaces and routes.
    run_on: node
    command: |-
      case {{old_cni_config}} in /*.conf|/*.conflist) ;; *) echo 'Give the full path of a CNI configuration.'; exit 1 ;; esac
      mv {{old_cni_config}} {{backup}}/
    undo:
      text: Put the file back.
      command: |-
        cp -a {{backup}}/"$(basename {{old_cni_config}})" {{old_cni_config}}
    risk: Moving the current CNI's file stops new pods on the node until that CNI writes it again.
    tried: true
  - kind: cure
    title: Move it from a debug pod
    platforms: [talos]
    text: >-
      A privileged pod on the host's network moves the old file to the node's `/var`; `talosctl ls /etc/cni/net.d`
      lists the files. Then restart the current CNI's pod on this node. Delete the finished `node-debugger` pod.
    run_on: kubectl
    command: |-
      case {{old_cni_config}} in /*.conf|/*.conflist) ;; *) echo 'Give the full path of a CNI configuration.'; exit 1 ;; esac
      talosctl -n {{node_ip}} read {{old_cni_config}} > {{backup}}/cni-config
      kubectl -n kube-system debug node/{{node}} --profile=sysadmin --image=busybox:1.37 -- \
        mv /host{{old_cni_config}} /host/var/
    undo:
      text: Move the file back.
      command: |-
        kubectl -n kube-system debug node/{{node}} --profile=sysadmin --image=busybox:1.37 -- \
          mv /host/var/"$(basename {{old_cni_config}})" /host{{old_cni_config}}
    risk: Moving the current CNI's file stops new pods on the node until that CNI writes it again.
  - kind: cure
    title: Remove Multus's files
    platforms: [any]
    if: cni=multus
    text: >-
      If Multus was removed, move `00-multus.conf` and `multus.d` away, because that file sorts first. If it stays,
      move the old CNI's file and restart the Multus pod.
    risk: Pods that ask for extra networks do not get them without Multus.
  - kind: cure
    title: Remove the istio-cni entry
    platforms: [any]
    if: cni=istio-cni
    text: >-
      If Istio CNI was removed, save the main CNI's file elsewhere, then delete only the `istio-cni` entry from its
      `plugins` list.
    risk: Invalid JSON in that file stops all new pods on the node.
  - kind: cure
    title: Keep only the current CNI's files
    platforms: [any]
    text: >-
      On each affected node, the runtime's CNI directory must hold only the current CNI's files. k3s and MicroK8s
      may keep it under their own data path. A worker can also be replaced.
    risk: Pods that have addresses from the old CNI must be recreated.
verify:
  run_on: kubectl
  command: |-
    kubectl get node {{node}}
    stuck=$(kubectl get pods -A -o name --field-selector spec.nodeName={{node}},status.phase=Pending)
    echo "Pending: ${stuck:-none}"
    test -z "$stuck"
  expect: >-
    Within a few minutes it prints `Pending: none`.
variables:
  - {name: old_cni_config, means: "the full path of the old CNI's configuration file", find: "ls -l /etc/cni/net.d"}
references:
  - https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-reset/
  - https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
common: 4
reported: 5
wording: >-
  6784 alphabetical authority cilium cleanup conflist deleted destroy earlier env files flannel getting instead multus net
  nodename plugin refused reinstall remains removed replaced sandbox sock stat subnet teardown though tried type unauthorized
  unknown weave x509
errors: {unauthorized: 1, unknown-authority: 1, sandbox-stuck: 1, forbidden: 0.2, timeout: 0.1, refused: 0.1, no-route: 0.1, missing-name: 0.1, not-ready: 0.3, pods-unreachable: 0.15, dns-fails: 0.1}
mentions: [残留, 卸载, calico/node container, var/lib/calico, switched from, migrated from, uninstall, previous cni, old cni, leftover, kubeadm reset,
  残留, previously installed]
ruled_out:
  - if: cni.leftover=no
confirmed:
  - if: [cni.leftover, error=unauthorized|unknown-authority|sandbox-stuck|forbidden]
    unless: client=kubelet|kube-proxy|pod|cni-agent
likely:
  - if: [cni.leftover, error=timeout|refused|no-route|missing-name|not-ready]
  - if: [changed=reinstall, client=cni-plugin, error=unauthorized|unknown-authority|sandbox-stuck]
hints:
  - if: changed=reinstall
    times: 6
  - if: client=cni-plugin
    times: 2
  - if: client=kubelet|kube-proxy|pod|cni-agent|control-plane
    times: 0.04
  - if: cert.rejected-by-client
    times: 8
explains: [token-owner-gone, cert-unknown-authority, token-signing-key-mismatch, token-expired]
questions:
  - id: cni-files
    text: Does the node hold files of a removed CNI or an earlier cluster?
    why: The runtime uses the first configuration in the folder, whoever left it there.
    effort: 3
    unless: client=kubelet|kube-proxy|pod
    commands:
      - run_on: node
        command: ls -l /etc/cni/net.d
    options:
      - id: leftover
        text: "Yes, of another CNI, or older than this cluster"
        sets: [cni.leftover]
        usual: 0.02
        samples:
          - given: 'plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized'
            output: |
              total 12
              -rw-r--r-- 1 root root  663 Jun 17  2025 10-calico.conflist
              -rw-r--r-- 1 root root  292 Jan 15 08:47 10-flannel.conflist
              -rw------- 1 root root 2718 Jan 14 22:03 calico-kubeconfig
      - {id: own, text: "No", sets: [cni.leftover=no]}
    when_healthy: own
signals:
  - id: cni-said-replaced
    keys: ['calico', 'flannel', 'cilium', 'weave']
    in: sentences
    pattern: '(remov|delet|uninstall|replac|卸载|删除)\w* ?(calico|flannel|cilium|weave)\W.{0,30}(install|deploy|appl|with|安装)\w* ?(calico|flannel|cilium|weave)|(chang|mov)\w* (\w+ ){0,2}from (calico|flannel|cilium|weave)\S* to|(calico|flannel|cilium|weave) ?(换成|切换到|改为)'
    sets: [changed=reinstall]
    matches:
      - 'We removed Calico and installed Flannel.'
      - '卸载calico后安装flannel'
    ignores:
      - 'We removed the Calico pod and it came back.'
examples:
  - expect: confirmed
    input: |
      Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "97c5b6a4": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
      $ kubectl get ds -A
      NAMESPACE      NAME              DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR            AGE
      kube-flannel   kube-flannel-ds   3         3         3       3            3           <none>                   6d
      kube-system    kube-proxy        3         3         3       3            3           kubernetes.io/os=linux   88d
      root@w1:~# ls /etc/cni/net.d/
      10-calico.conflist  10-flannel.conflist  calico-kubeconfig
  - expect: absent
    input: |
      Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "97c5b6a4": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
      $ kubectl get ds -A
      NAMESPACE     NAME          DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR            AGE
      kube-system   calico-node   3         3         3       3            3           kubernetes.io/os=linux   88d
      kube-system   kube-proxy    3         3         3       3            3           kubernetes.io/os=linux   88d
      root@w1:~# ls /etc/cni/net.d/
      10-calico.conflist  calico-kubeconfig
interviews:
  # Calico was deleted and Flannel applied, but 10-calico.conflist remains and sorts first. The old plugin presents the
  # token of a deleted account.
  - symptom: 'error getting ClusterInformation: connection is unauthorized: Unauthorized'
    answers: {error: unauthorized, caller: cni, rejected: cni-plugin, scope: all, changed: reinstall, cni-files: leftover, token-reason: owner, token-refresher: unknown}
