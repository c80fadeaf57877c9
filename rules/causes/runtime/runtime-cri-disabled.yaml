format: 1
id: runtime-cri-disabled
layer: runtime
title: The runtime's CRI plugin is off or too old
explanation: >-
  The runtime answers, but not on the interface that the kubelet uses. Some containerd packages ship with `cri`
  under `disabled_plugins`, and a mistake in its settings keeps it from loading. Since 1.26 the kubelet also needs
  CRI v1, which came with containerd 1.6.
messages:
  - '[ERROR CRI]: container runtime is not running: output: level=fatal msg="getting status of runtime: rpc error: code = Unimplemented desc = unknown service runtime.v1alpha2.RuntimeService"'
  - 'failed to run Kubelet: validate service connection: CRI v1 runtime API is not implemented for endpoint "unix:///run/containerd/containerd.sock"'
fixes:
  - kind: cure
    title: Enable the CRI plugin
    platforms: [kubeadm]
    text: >-
      Take `cri` out of `disabled_plugins`; the command stops unless it is the only entry. On a systemd host, also set
      `SystemdCgroup = true` in runc's options, or pods may keep restarting.
    run_on: node
    command: |-
      grep -E '^disabled_plugins *= *\[ *"(io.containerd.grpc.v1.)?cri" *\]' /etc/containerd/config.toml
      cp -a /etc/containerd/config.toml {{backup}}/
      sed -i 's/^disabled_plugins.*/disabled_plugins = []/' /etc/containerd/config.toml
      systemctl restart containerd
    undo:
      text: Put the file back.
      command: |-
        cp -a {{backup}}/config.toml /etc/containerd/
        systemctl restart containerd
    risk: Containers keep running, but `exec` sessions into them end.
    tried: true
  - kind: cure
    title: Mend or upgrade the runtime
    platforms: [any]
    text: >-
      Look at `ctr plugins ls`. If `cri` shows `error`, correct the setting that containerd's log names after
      `failed to load plugin`. If it is absent, enable it. If it is `ok`, the versions do not fit: upgrade the older of the runtime and its client.
    risk: Drain the node before an upgrade of the runtime.
verify: {run_on: node, command: crictl info, expect: It prints the runtime's status.}
verify_instead:
  - {if: {any: [distro=talos|rke2|k0s|microk8s, os=windows]}, run_on: kubectl, command: "kubectl wait --for=condition=Ready node/{{node}} --timeout=120s", expect: The node is Ready.}
references:
  - https://kubernetes.io/docs/setup/production-environment/container-runtimes/
  - https://github.com/containerd/containerd/blob/main/docs/cri/config.md
common: 2.5
reported: 6
wording: >-
  api apt code connection crictl ctr default desc endpoint getting imageservice implemented init invalid join kubeadm load mirrors
  package preflight remove restart rpc running service snapshotter sock status ubuntu unimplemented unknown upgrade validate
  version yum
errors: {kubelet-down: 0.8, not-registered: 0.3, not-ready: 0.1}
mentions: [disabled_plugins, cri plugin, v1alpha2, runtimeservice, cri-dockerd, dockershim, config.toml,
  containerd.io]
explains: [kubelet-not-running, api-server-down]
ruled_out:
  - if: kubelet.fault=none|stopped
confirmed:
  - if: kubelet.fault=cri
likely:
  - if: [cri-plugin-off, error=kubelet-down|not-registered|not-ready]
    unless: {any: [kubelet-reports-network, distro=k3s|rke2|rke1|k0s|microk8s]}
  - if: cri-plugin-not-loaded
hints:
  - {if: kubelet-starts-no-control-plane, unless: {any: [kubelet-fails-kubeadm-check, kubelet.start=exits]}, times: 0.3}
  - {if: [kubelet.fault=cri, kubelet.start=passed], times: 0.04}
  - {if: changed=install|upgrade, times: 2}
  - {if: kubelet-reports-network, unless: kubelet.fault=cri, times: 0.1}
  - {if: client=cni-agent|cni-plugin|pod|kube-proxy, times: 0.1}
signals:
  - id: cri-not-served
    from: [kubelet, runtime]
    keys: [unknown service runtime.v1, CRI v1 runtime API is not implemented, CRI v1 image API is not implemented]
    unless: 'falling back'
    sets: [kubelet.fault=cri]
    symptom: kubelet-down
    settles: true
    matches: ['[ERROR CRI]: container runtime is not running: output: rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService']
    ignores: ['E0304 10:15:02.118204 812 log.go:32] "RuntimeConfig from runtime service failed" err="rpc error: code = Unimplemented desc = unknown method RuntimeConfig for service runtime.v1.RuntimeService"']
  - id: cri-plugin-not-loaded
    from: [any]
    keys: [failed to load plugin, io.containerd.grpc.v1 cri]
    pattern: 'failed to load plugin.*io\.containerd\.(grpc\.v1\.cri|cri\.v1\.)|^io\.containerd\.grpc\.v1 cri \S+ error'
    unless: 'too many open files|no space left'
    says: containerd could not load its CRI plugin.
    symptom: not-ready
    matches:
      - 'time="2025-03-04T10:15:02Z" level=warning msg="failed to load plugin io.containerd.grpc.v1.cri" error="invalid plugin config"'
      - 'io.containerd.grpc.v1 cri linux/amd64 error'
    ignores: ['time="2025-03-04T10:15:02Z" level=warning msg="failed to load plugin io.containerd.snapshotter.v1.devmapper" error="devmapper not configured"']
  # This is normal where the kubelet uses Docker.
  - id: cri-plugin-off
    from: [any]
    keys: [disabled_plugins]
    pattern: '^disabled_plugins ?= ?\[.*cri["'']'
    says: containerd's configuration disables the CRI plugin.
    matches: ['disabled_plugins = ["cri"]']
    ignores: ['#disabled_plugins = ["cri"]', 'disabled_plugins = []']
examples:
  - expect: confirmed
    input: |
      error execution phase preflight: [preflight] Some fatal errors occurred:
      [ERROR CRI]: container runtime is not running: output: time="2025-03-04T10:15:02Z" level=fatal msg="validate service connection: rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService"
  - expect: absent
    input: |
      E0304 10:15:02.118204 812 log.go:32] "RuntimeConfig from runtime service failed" err="rpc error: code = Unimplemented desc = unknown method RuntimeConfig for service runtime.v1.RuntimeService"
interviews:
  - symptom: The kubelet keeps restarting.
    answers: {symptom: kubelet-down, error: other, scope: one, changed: upgrade, distribution: kubeadm, kubelet-journal: cri}
