format: 1
id: cni-config-invalid
layer: cni
title: The node's CNI configuration is invalid
explanation: >-
  The runtime loads the first file in `/etc/cni/net.d`, sorted by name. That file is cut short, is not valid
  JSON, lacks a field, or has a `cniVersion` that the installed plugins do not speak. The CNI's own pod can
  look healthy all the while.
messages:
  - 'cni config load failed: failed to load CNI config list file /etc/cni/net.d/10-pods.conflist: error parsing configuration list: unexpected end of JSON input: invalid cni config: failed to load cni config'
  - 'plugin type="bridge" failed (add): incompatible CNI versions; config is "1.0.0", plugin supports ["0.1.0" "0.2.0" "0.3.0" "0.3.1" "0.4.0"]'
fixes:
  - kind: cure
    title: Correct `net-conf.json`
    platforms: [any]
    if: cni-config-flannel-wrong
    text: It is in Flannel's ConfigMap, and must be valid JSON with `Network` and `Backend`. Then restart Flannel's pod.
    risk: Another `Network` or backend than the other nodes' cuts this node's pods off.
  - kind: cure
    title: Have the file written again
    platforms: [kubeadm, kubespray, eks, kops, rke2]
    needs: [cni_bad_file]
    text: Move the file away, then delete the CNI's pod on this node so that it writes a new one. If that is broken too, correct its ConfigMap.
    run_on: node
    command: |-
      test -f {{cni_bad_file}}
      mv {{cni_bad_file}} {{backup}}/
    undo:
      text: Put the file back.
      command: cp -a {{backup}}/"$(basename {{cni_bad_file}})" {{cni_bad_file}}
    risk: Until it is written again, the next file in the folder serves new pods. Nothing rewrites a file that was made by hand.
    tried: true
  - kind: cure
    title: Correct it at its source
    platforms: [any]
    text: >-
      Correct the configuration in the CNI's ConfigMap or chart values, and restart its pod. A `.conflist` needs
      `name`, `cniVersion` and a `plugins` list; a `.conf` needs `type`. For a version error, upgrade the plugins
      or set a `cniVersion` that the message lists.
    risk: A mistake in the ConfigMap reaches every node whose CNI pod restarts.
verify:
  run_on: kubectl
  command: |-
    kubectl wait --for=condition=Ready node/{{node}} --timeout=60s
    pending=$(kubectl get pods -A -o name --field-selector spec.nodeName={{node}},status.phase=Pending)
    test -z "$pending"
  expect: The node is Ready, and no pod on it still waits to start.
variables:
  - {name: cni_bad_file, means: "the file that does not parse", find: "ls -l /etc/cni/net.d"}
references:
  - https://kubernetes.io/docs/tasks/administer-cluster/migrating-from-dockershim/troubleshooting-cni-plugin-related-errors/
  - https://github.com/containerd/containerd/blob/main/vendor/github.com/containerd/go-cni/opts.go
common: 2
reported: 5
wording: >-
  beginning bridge bytes cbr0 character comma corrupted edited empty end field file firewall found incompatible input list loading
  malformed missing name networks parsing plugin portmap sandbox supports syntax truncated type unexpected uninitialized
  unsupported valid zero
errors: {not-ready: 0.7, sandbox-stuck: 0.7}
mentions: [invalid json, unmarshal, netconf, conflist, cniversion, cni version, net.d, net-conf, config validation]
ruled_out:
  - if: cni.setup=none
    unless: cni-config-flannel-wrong
confirmed:
  - if: cni.setup=invalid
likely:
  - {if: cni-config-flannel-wrong, times: 200}
  - if: [cni-config-cut-short, cni-runtime-has-no-network]
  - {if: [cni-config-file-empty, error=not-ready|sandbox-stuck], times: 60}
hints:
  - {if: kubelet-first-wants-cni-version, unless: cni=cilium, times: 3}
  - {if: kubelet-silent, unless: {any: [client=cni-agent, cni-runtime-has-no-network]}, times: 0.15}
  - {if: cni-release-result-unread, times: 6}
  - {if: cni-config-none-valid, times: 15}
  - {if: [cni-runtime-has-no-network, {any: [cni.pods=ready, cni.pod-state=running, cni-said-running]}], times: 8}
  - {if: {any: [client=cni-agent, cni.pod-state=crashing|absent|unpullable|oom]}, unless: cni.setup=invalid|other-folder|not-loaded, times: 0.15}
signals:
  - id: kubelet-first-wants-cni-version
    from: [any]
    keys: [v1.16.0, v1.16.1]
    in: context
    pattern: 'v1\.16\.[01]\b'
    says: Kubernetes 1.16 was the first to refuse a configuration with no `cniVersion`.
    matches: ['node-b   NotReady   <none>   15h   v1.16.0']
    ignores: ['node-b   NotReady   <none>   15h   v1.16.15']
  - id: cni-config-none-valid
    from: [kubelet, runtime]
    keys: [no valid networks found in]
    says: The kubelet finds configuration files, and can use none of them.
    matches: ['Unable to update cni config: no valid networks found in /etc/cni/net.d']
    ignores: ['Unable to update cni config: no networks found in /etc/cni/net.d']
  - id: cni-config-does-not-parse
    from: [kubelet, runtime, cni-plugin, cni-agent, cni-helper]
    keys: [error parsing configuration list, 'error parsing configuration: missing ''type''', Error loading CNI config, failed to load CNI config list file, failed to load CNI config file, invalid cni config, CNI config is not valid JSON]
    pattern: 'file (?P<cni_bad_file>/[\w./-]+\.(conflist|conf|json)):|$'
    unless: 'no such file|failed to find plugin|permission denied|fs change event.*unexpected end'
    sets: [cni.setup=invalid]
    symptom: not-ready
    matches:
      - 'W0304 10:15:02.118204     812 cni.go:113] Error loading CNI config list file /etc/cni/net.d/10-pods.conflist: error parsing configuration list: no ''plugins'' key'
    ignores:
      - 'level=error msg="failed to load cni during init" error="cni config load failed: no network config found in /etc/cni/net.d: cni plugin not initialized: failed to load cni config"'
      - 'level=error msg="Error loading CNI config file /etc/cni/net.d/00-multus.conf: open /etc/cni/net.d/00-multus.conf: no such file or directory"'
  # A healthy containerd also logs this, when it reads a file that is still being written.
  - id: cni-config-cut-short
    from: [runtime]
    keys: [failed to reload cni configuration]
    pattern: 'file (?P<cni_bad_file>/[\w./-]+):.*unexpected end of JSON'
    says: The runtime read a CNI configuration that breaks off.
    matches:
      - 'level=error msg="failed to reload cni configuration after receiving fs change event(WRITE)" error="cni config load failed: failed to load CNI config list file /etc/cni/net.d/10-pods.conflist: error parsing configuration list: unexpected end of JSON input: invalid cni config"'
    ignores:
      - 'level=error msg="failed to reload cni configuration after receiving fs change event(REMOVE)" error="cni config load failed: no network config found in /etc/cni/net.d"'
  - id: cni-config-version-unfit
    from: [kubelet, runtime, cni-plugin, cni-agent]
    keys: [does not support config version, incompatible CNI versions, unsupported CNI result version, 'invalid version "": the version is empty']
    sets: [cni.setup=invalid]
    symptom: sandbox-stuck
    matches:
      - 'W0304 10:15:02.118204     812 cni.go:202] Error validating CNI config: [plugin flannel does not support config version ""]'
      - 'error="failed to destroy network for sandbox \"9b42f6c3\": invalid version \"\": the version is empty"'
    ignores: ['"cniVersion": "0.3.1",']
  # The configuration may also be that of a second network, which is kept in the API.
  - id: cni-config-field-wrong
    from: [kubelet, runtime, cni-plugin, cni-agent]
    keys: ['no IP ranges specified', 'IPAM config missing ''ipam'' key', 'IPAM plugin returned missing IP config', 'failed to load netconf', 'missing network name', 'invalid characters found in network name', 'Network has host bits set', 'too small to allocate from']
    unless: 'no such file|dial tcp|daemon: missing'
    sets: [cni.setup=invalid]
    suggests: true
    symptom: sandbox-stuck
    matches:
      - 'plugin type="bridge" failed (add): no IP ranges specified'
      - 'plugin type="bridge" failed (add): failed to load netconf: json: cannot unmarshal string into Go struct field NetConf.mtu of type int'
    ignores:
      - 'plugin type="flannel" failed (add): failed to load netconf: open /run/flannel/subnet.env: no such file or directory'
      - 'Error response from daemon: missing network name'
  - id: cni-config-flannel-wrong
    from: [any]
    keys: ['error parsing subnet config', 'failed to read net conf', 'Error fetching backend: unknown']
    unless: 'permission denied'
    says: Flannel's `net-conf.json` is absent or invalid.
    symptom: not-ready
    matches:
      - 'E0115 09:12:04.552817       1 main.go:226] Failed to create SubnetManager: error parsing subnet config: invalid character ''}'' looking for beginning of object key string'
    ignores:
      - 'I0115 09:12:04.552817       1 main.go:542] Found network config - Backend type: vxlan'
  - id: cni-config-file-empty
    from: [any]
    keys: ['.conf']
    pattern: 'root 0 \w+ \d+ [\d:]+ \d+-(\S+\.conflist|(calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn)\S*\.conf)$'
    in: context
    says: A CNI configuration file is empty.
    matches:
      - '-rw------- 1 root root 0 Jan 15 09:12 00-multus.conf'
    ignores:
      - '-rw------- 1 root root 412 Jan 15 09:12 00-multus.conf'
      - '-rw-r--r-- 1 root root 0 Jan 15 09:12 99-sysctl.conf'
examples:
  - expect: confirmed
    input: |
      Warning  FailedCreatePodSandBox  41s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "9b42f6c3": plugin type="bridge" failed (add): incompatible CNI versions; config is "1.0.0", plugin supports ["0.1.0" "0.2.0" "0.3.0" "0.3.1" "0.4.0"]
  - expect: absent
    input: |
      level=error msg="failed to load cni during init, please check CRI plugin status before setting up network for pods" error="cni config load failed: no network config found in /etc/cni/net.d: cni plugin not initialized: failed to load cni config"
interviews:
  # A power cut left the file half written.
  - symptom: The node is NotReady.
    answers: {symptom: not-ready, error: other, scope: one, changed: reboot, distribution: kubeadm, cni-runtime-view: invalid}
