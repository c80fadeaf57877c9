format: 1
id: runtime-missed-cni-config
layer: cni
title: The runtime has not loaded the CNI's configuration
explanation: >-
  The runtime watches `/etc/cni/net.d` for changes. If that folder was deleted and made again, as often after a
  reset, it can miss the new file. The CNI's pod runs and the file is sound, yet the node stays `NotReady`
  until the runtime restarts.
messages:
  - 'Network plugin returns error: cni plugin not initialized'
  - 'NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: No CNI configuration file in /etc/cni/net.d/. Has your network provider started?'
fixes:
  - kind: cure
    title: Restart the runtime
    platforms: [kubeadm, kubespray, kops, eks, gke, aks]
    text: The runtime reads the folder again as it starts.
    run_on: node
    command: |-
      if systemctl is-active -q crio; then systemctl restart crio; else systemctl restart containerd; fi
    risk: Containers stay up, but open `exec` and log streams break.
    tried: true
  - kind: cure
    title: Restart the node's service
    platforms: [k3s, rke2, k0s]
    text: This service runs containerd, which reads the folder again as it starts.
    run_on: node
    command: |-
      systemctl is-active -q {{node_unit}} || systemctl is-enabled -q {{node_unit}} || { echo 'This node does not use that unit.'; exit 1; }
      systemctl restart {{node_unit}}
    risk: On a server, its API server may be away for a moment.
  - kind: cure
    title: Restart the runtime or node
    platforms: [any]
    text: Restart the container runtime. Where you cannot, drain and reboot the node.
    risk: A reboot stops the node's pods.
verify:
  run_on: kubectl
  command: kubectl wait --for=condition=Ready node/{{node}} --timeout=90s
  expect: It prints `condition met`.
references:
  - https://github.com/containerd/containerd/blob/main/internal/cri/server/cni_conf_syncer.go
common: 3
reported: 6
wording: >-
  already conflist crictl deleted directory exists fixes flannel folder fsnotify healthy initialized inotify kubeadm
  lastcniloadstatus load manually networkpluginnotready notready picked plugin present reboot receiving recreated reinit reinstall
  reload removed reset running second stays systemctl watch
errors: {not-ready: 0.9, sandbox-stuck: 0.05, broken: 0.15}
mentions: [monitoring event, re-join, rejoin, restart containerd, restarting containerd, restarted containerd, restart crio, restart of containerd]
ruled_out:
  - if: cni.setup=none
  - if: cni.config=empty
  - if: cni.installed=no
confirmed:
  - if: cni.setup=not-loaded
likely:
  - if: [cni-runtime-has-no-network, cni.config=present, {any: [cni.pods=ready, cni.pod-state=running, cni-said-running]}, error=not-ready]
    unless: {any: [cni.setup=invalid|other-folder|no-plugin, cni-path-unusual-config, cni-binary-not-found, distro=k3s|microk8s]}
    times: 4
  - if: [cni-config-said-read-on-restart, cni-runtime-has-no-network, error=not-ready]
hints:
  - {if: kubelet-silent, unless: {any: [client=cni-agent, cni-runtime-has-no-network]}, times: 0.15}
  - {if: [cni-said-running, error=not-ready], unless: cni-runtime-has-no-network, times: 5}
  - {if: [cni-said-applied, cni-runtime-has-no-network], times: 3}
  - {if: [cni.config=present, cni-runtime-has-no-network], times: 3}
  - {if: changed=reinstall, times: 2}
  - {if: cni.setup=invalid|other-folder|no-plugin, times: 0.05}
  - {if: [cni-runtime-has-no-network, {any: [cni.pods=ready, cni.pod-state=running, cni-said-running]}], times: 8}
  - {if: {any: [client=cni-agent, cni.pod-state=crashing|absent|unpullable|oom]}, unless: cni.setup=invalid|other-folder|not-loaded, times: 0.15}
signals:
  - id: cni-config-said-read-on-restart
    keys: [containerd, crio, cri-o]
    in: sentences
    pattern: '(until|unless|(have|need|had) to) (\w+ ){0,2}restart (the )?(containerd|cri-?o)|restart\w* (of )?(the )?(containerd|cri-?o)( service)?,? (\w+ ){0,3}(fix|solve|resolve|help|ready)|ready (only )?(after|once|when) (\w+ )?restart\w* (containerd|cri-?o)|重启 ?containerd ?之?后?就?(恢复|正常|好了|解决)'
    unless: '(containerd|cri-?o)\b[^.]{0,30}(\bnot\b|n''t|still|\bno\b|nothing)|不了'
    says: Restarting the runtime ends it.
    matches: ['We have to restart containerd on each new node.']
    ignores:
      - 'Restarting containerd did not help.'
      - '重启containerd后恢复不了'
examples:
  - expect: likely
    input: |
      The Flannel pods are running, and the node stays NotReady.
      NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized
      root@w1:~# ls /etc/cni/net.d
      10-flannel.conflist
  - expect: absent
    input: |
      NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized
      root@w1:~# ls -l /etc/cni/net.d
      total 0
interviews:
  # /etc/cni/net.d was deleted after `kubeadm reset`, under a running containerd.
  - symptom: The node is NotReady.
    answers: {symptom: not-ready, error: other, scope: one, changed: reinstall, distribution: kubeadm, cni-runtime-view: not-loaded}
