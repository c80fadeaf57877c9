format: 1
id: cni-binary-missing
layer: cni
title: A CNI plugin's program is missing from the node
explanation: >-
  For each pod, the runtime runs every plugin that the configuration names, usually from `/opt/cni/bin`, and
  one is not there. A CNI's pod installs its own plugin. The reference plugins, such as `loopback`, `bridge`
  and `portmap`, often have to come with the node.
messages:
  - 'plugin type="loopback" failed (add): failed to find plugin "loopback" in path [/opt/cni/bin]'
  - 'plugin type="flannel" failed (add): failed to find plugin "flannel" in path [/opt/cni/bin]'
fixes:
  - kind: cure
    title: Install the reference plugins
    platforms: [kubeadm, kubespray, kops, eks, rke2]
    unless: {any: [cni-binary-own-missing, cni-path-unusual]}
    text: Download the reference plugins, and add those that the node lacks. Put them into the node's image too.
    run_on: node
    command: |-
      arch=$(uname -m | sed 's/x86_64/amd64/; s/aarch64/arm64/; s/armv.*/arm/')
      file="cni-plugins-linux-$arch-v1.7.1.tgz"
      cd "$(mktemp -d)" || exit 1
      curl -fLO "https://github.com/containernetworking/plugins/releases/download/v1.7.1/$file"
      curl -fLO "https://github.com/containernetworking/plugins/releases/download/v1.7.1/$file.sha256"
      sha256sum -c "$file.sha256"
      mkdir -p new /opt/cni/bin
      tar -xzf "$file" -C new
      for f in new/*; do test -e "/opt/cni/bin/${f#new/}" || install -v -m 755 "$f" /opt/cni/bin/; done
    undo: {text: Remove the files that it printed.}
    risk: It needs a way to GitHub. No file is replaced.
  - kind: cure
    title: Restart the CNI's pod
    platforms: [any]
    if: cni-binary-own-missing
    unless: {any: [os=windows, [distro=k3s, cni=flannel]]}
    text: The pod installs its own plugin as it starts. Flannel's does so only with the init container `install-cni-plugin`, which old manifests lack.
    run_on: kubectl
    command: kubectl -n {{cni_namespace}} delete pod -l {{cni_selector}} --field-selector spec.nodeName={{node}}
    risk: Pod traffic on this node may pause while the pod restarts.
    tried: true
  - kind: cure
    title: Add the missing plugin
    platforms: [any]
    text: Install the plugin into the folder that the message gives, and make it executable. If it belongs to a CNI that was removed, remove that CNI's configuration instead.
    risk: A plugin that is copied by hand is lost when the node is replaced.
verify:
  run_on: kubectl
  command: |-
    kubectl wait --for=condition=Ready node/{{node}} --timeout=60s
    pending=$(kubectl get pods -A -o name --field-selector spec.nodeName={{node}},status.phase=Pending)
    test -z "$pending"
  expect: The node is Ready, and no pod on it still waits to start.
references:
  - https://github.com/containernetworking/plugins
  - https://github.com/flannel-io/flannel/blob/master/README.md
common: 3
reported: 6
wording: >-
  bandwidth binary bridge containercreating copy delegate deleted destroy directory download empty executable
  failedcreatepodsandbox find flannel folder fork install killpodsandbox libexec local macvlan manually multus opt package path
  rpm sandbox setup tarball tgz tuning type validating
errors: {sandbox-stuck: 0.7, not-ready: 0.15}
mentions: [找不到插件, cni/bin, cni plugins, cni binar, kubernetes-cni, plugin binar, loopback, portmap]
ruled_out:
  - if: cni.setup=none
confirmed:
  - if: cni.setup=no-plugin
    unless: cni.leftover
likely:
  - if: [cni-binary-said-missing, error=sandbox-stuck]
    unless: {any: [cni.pods=failing, cni-path-unusual]}
  - if: cni-binary-not-runnable
  - if: [cni-binary-own-missing, distro=kubeadm, error=sandbox-stuck]
    unless: {any: [cni-path-unusual, cni.leftover, changed=reinstall]}
  - if: [cni-binary-not-found, error=sandbox-stuck|not-ready]
    unless: {any: [cni-binary-own-missing, cni.leftover]}
  - if: [cni-binary-own-missing, cni=flannel, error=sandbox-stuck|not-ready]
    unless: {any: [cni-path-unusual, cni.leftover, changed=reinstall]}
hints:
  - {if: cni-config-none-valid, times: 15}
  - {if: cni-binary-own-missing, unless: {any: [cni-path-unusual, cni.leftover]}, times: 15}
  - {if: cni-binary-said-missing, times: 10}
  - {if: changed=install, times: 1.5}
  - {if: client=cni-agent, unless: cni-binary-not-found, times: 0.2}
signals:
  - id: cni-binary-reference-missing
    from: [kubelet, runtime, cni-plugin, cni-agent]
    keys: [failed to find plugin]
    pattern: 'plugin "(loopback|bridge|portmap|host-local|bandwidth|ptp|firewall|tuning|macvlan|ipvlan|vlan|static|dhcp|host-device|sbr|vrf)" in path \[[^\]]*/opt/cni/bin'
    unless: 'Error validating|/var/snap'
    sets: [cni.setup=no-plugin]
    symptom: sandbox-stuck
    matches: ['plugin type="loopback" failed (add): failed to find plugin "loopback" in path [/opt/cni/bin]']
    ignores: ['plugin type="calico" failed (add): failed to find plugin "calico" in path [/opt/cni/bin]']
  # CRI-O and old kubelets also warn of files that they do not use, so this is no failure by itself.
  - id: cni-binary-not-found
    from: [kubelet, runtime, cni-plugin, cni-agent]
    keys: [failed to find plugin]
    pattern: 'in path'
    says: The runtime does not find a plugin that a configuration names.
    matches: ['level=warning msg="Error validating CNI config file /etc/cni/net.d/10-pods.conflist: [failed to find plugin \"portmap\" in path [/opt/cni/bin/]]"']
    ignores: ['failed to find plugin for volume data']
  - id: cni-binary-call-fails
    from: [kubelet, runtime, cni-plugin, cni-agent]
    keys: [failed to find plugin]
    pattern: 'in path'
    unless: 'Error validating'
    symptom: sandbox-stuck
    matches: ['failed to find plugin "whereabouts" in path [/opt/cni/bin]']
    ignores: ['level=warning msg="Error validating CNI config file /etc/cni/net.d/10-pods.conflist: [failed to find plugin \"portmap\" in path [/opt/cni/bin/]]"']
  # This one is also missing when the CNI's pod fails, or the CNI was removed.
  - id: cni-binary-own-missing
    from: [kubelet, runtime, cni-plugin, cni-agent]
    keys: [failed to find plugin]
    pattern: 'find plugin "(calico|cilium|weave|multus|flannel|antrea|istio|aws|kube-ovn|ovn)'
    says: The missing plugin is one that a CNI's pod installs.
    matches: ['plugin type="calico" failed (add): failed to find plugin "calico" in path [/opt/cni/bin]']
    ignores: ['plugin type="flannel" failed (add): failed to delegate add: failed to find plugin "bridge" in path [/opt/cni/bin]']
  - id: cni-binary-said-missing
    keys: [cni/bin]
    in: sentences
    pattern: 'cni/bin\S* (\w+ )?(is|was) (empty|missing)|(nothing|no (binaries|plugins|files)|missing) (in|from|under) \S*cni/bin'
    says: The plugins' folder is said to lack files.
    matches: ['On the new worker /opt/cni/bin is empty.']
    ignores: ['The plugins are in /opt/cni/bin as usual.']
  - id: cni-binary-not-runnable
    from: [kubelet, runtime, cni-plugin, cni-agent]
    keys: ['fork/exec /']
    pattern: 'fork/exec \S*/cni/\S+: permission denied'
    says: A plugin's file is not executable, or its folder is mounted `noexec`.
    symptom: sandbox-stuck
    matches:
      - 'plugin type="portmap" failed (add): netplugin failed with no error message: fork/exec /opt/cni/bin/portmap: permission denied'
    ignores:
      - 'fork/exec /usr/bin/runc: permission denied'
examples:
  - expect: confirmed
    input: |
      Warning  FailedCreatePodSandBox  41s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "9b42f6c3": plugin type="loopback" failed (add): failed to find plugin "loopback" in path [/opt/cni/bin]
  - expect: absent
    input: |
      Warning  FailedCreatePodSandBox  41s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "9b42f6c3": plugin type="flannel" failed (add): failed to find plugin "flannel" in path [/usr/lib/cni]
interviews:
  # The new nodes' image has no reference plugins.
  - symptom: Pods are stuck in ContainerCreating.
    answers: {symptom: sandbox-stuck, error: other, scope: new, changed: install, distribution: kubeadm, cni-runtime-view: no-plugin}
