# What the causes of the layer `runtime` share.
format: 1
node_facts:
  # Where a log shows several, the one that brings about the others comes first.
  kubelet.fault:
    - resources: The node has run out of disk, memory, process ids or inotify watches.
    - cgroups: The kubelet cannot use the node's cgroups.
    - swap: The kubelet refuses to run with swap on.
    - cgroup-driver: The kubelet and the runtime disagree on the cgroup driver.
    - config: The kubelet rejects a flag or a configuration file.
    - cri: The runtime answers, but does not serve the CRI version that was asked for.
    - pause-image: The runtime cannot pull the pause image.
    - resolv-conf: The kubelet cannot open its `resolvConf` file.
    - runtime: The container runtime does not answer.
    - stopped: The kubelet is stopped, or exits for a reason of another kind.
    - none: The kubelet and the runtime run, and report no fault of their own.
  kubelet.start:
    - exits: The kubelet exits as it starts.
    - passed: The kubelet has since got past its start.
  kubelet.unit:
    - failed: The kubelet's unit has failed, or is starting again.
    - inactive: The kubelet's unit is inactive.
    - active: The kubelet's unit is active.
  # A node needs only one runtime, so one that is active outranks another that is not.
  runtime.unit:
    - active: A container runtime's unit is active.
    - failed: The container runtime's unit has failed.
    - activating: The container runtime's unit has not finished starting.
    - inactive: The container runtime's unit is inactive.
healthy: [kubelet.start=passed, kubelet.fault=none, kubelet.unit=active, runtime.unit=active]
signals:
  # `systemctl is-active` also prints `inactive` for a unit that is not installed, so that is no symptom.
  - id: kubelet-unit-inactive
    from: [any]
    keys: ['kubelet: inactive', 'kubelet.service: inactive']
    pattern: '^kubelet(\.service)?: inactive$'
    sets: [kubelet.unit=inactive]
    matches: ['kubelet: inactive']
    ignores: ['kubelet: active']
  - id: kubelet-unit-failed
    from: [any]
    keys: ['kubelet: failed', 'kubelet: activating', 'kubelet.service: activating', 'kubelet.service: failed']
    pattern: '^kubelet(\.service)?: (failed|activating)$'
    sets: [kubelet.unit=failed]
    symptom: kubelet-down
    matches: ['kubelet: failed', 'kubelet: activating']
    ignores: ['kubelet: failed to get node info']
  - id: kubelet-unit-active
    from: [any]
    keys: ['kubelet: active', 'kubelet.service: active']
    pattern: '^kubelet(\.service)?: active$'
    sets: [kubelet.unit=active]
    matches: ['kubelet: active']
    ignores: ['kubelet: activating']
  - id: runtime-unit-inactive
    from: [any]
    keys: ['containerd: inactive', 'crio: inactive']
    pattern: '^(containerd|crio): inactive$'
    sets: [runtime.unit=inactive]
    matches: ['containerd: inactive', 'crio: inactive']
    ignores: ['containerd: active']
  - id: runtime-unit-failed
    from: [any]
    keys: ['containerd: failed', 'crio: failed']
    pattern: '^(?P<runtime_unit>containerd|crio): failed$'
    sets: [runtime.unit=failed]
    matches: ['containerd: failed', 'crio: failed']
    ignores: ['containerd: failed to load TOML']
  - id: runtime-unit-activating
    from: [any]
    keys: ['containerd: activating', 'crio: activating']
    pattern: '^(?P<runtime_unit>containerd|crio): activating$'
    sets: [runtime.unit=activating]
    matches: ['containerd: activating']
    ignores: ['containerd: active']
  - id: runtime-unit-active
    from: [any]
    keys: ['containerd: active', 'crio: active']
    pattern: '^(?P<runtime_unit>containerd|crio): active$'
    sets: [runtime.unit=active]
    matches: ['containerd: active', 'crio: active']
    ignores: ['containerd: inactive']
  - id: kubelet-in-other-unit
    from: [any]
    keys: ['k3s: active', 'k3s-agent: active', 'rke2-server: active', 'rke2-agent: active', 'k0sworker: active', 'k0scontroller: active', 'kubelite: active']
    pattern: '^\S+: active$'
    says: The distribution's own unit runs the kubelet and the runtime.
    matches: ['k3s-agent: active']
    ignores: ['k3s-agent: inactive']

  - id: kubelet-reports-network
    from: [kubelet, runtime, control-plane]
    keys: [NetworkPluginNotReady, cni plugin not initialized, cni config uninitialized, failed to setup network for sandbox, failed to set up sandbox container]
    says: The kubelet and the runtime get as far as the pod network.
    matches: ['Ready False KubeletNotReady container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady']
    ignores: ['Ready False KubeletNotReady container runtime is down']
  # A journal often begins with a fault that was mended before the one that is asked about.
  - id: kubelet-got-past-start
    from: [kubelet]
    keys: [Starting kubelet main sync loop, Attempting to register node, Unable to register node, Container runtime network not ready]
    sets: [kubelet.start=passed]
    matches: ['I0304 10:15:02.118204 812 kubelet_node_status.go:72] "Attempting to register node" node="w1"']
    ignores: ['I0304 10:15:02.118204 812 server.go:530] "Kubelet version" kubeletVersion="v1.31.2"']
  - id: kubelet-exits-at-start
    from: [kubelet]
    keys: [failed to run Kubelet, '"command failed" err=', Failed to start ContainerManager, 'unknown flag: --', failed to parse kubelet flag, failed to load kubelet config file]
    pattern: 'kubelet|ContainerManager|server\.go|feature gates'
    sets: [kubelet.start=exits]
    matches: ['E0304 10:15:02.118204 812 run.go:72] "command failed" err="failed to run Kubelet: running with swap on is not supported"']
    ignores: ['error: unknown flag: --all-namespace']
  - id: kubelet-silent
    from: [any]
    keys: [Kubelet stopped posting node status, Kubelet never posted node status]
    says: The kubelet does not post the node's status.
    matches: ['Ready Unknown NodeStatusUnknown Kubelet stopped posting node status.']
    ignores: ['Ready True KubeletReady kubelet is posting ready status']
  - id: kubelet-starts-no-control-plane
    from: [any]
    keys: [Initial timeout of 40s passed, couldn't initialize a Kubernetes cluster, could not initialize a Kubernetes cluster, error execution phase wait-control-plane]
    says: kubeadm waits in vain for the kubelet to start its pods.
    matches: ['error execution phase wait-control-plane: couldn''t initialize a Kubernetes cluster']
    ignores: ['[wait-control-plane] Waiting for the kubelet to boot up the control plane as static Pods']

questions:
  - id: kubelet-journal
    text: Do the kubelet and the runtime run, and what does the kubelet's journal end with?
    why: A kubelet that exits, or cannot start pods, says why in its last lines.
    effort: 2
    if: {any: [error=kubelet-down|not-ready|not-registered|broken, [error=refused, client=kubelet|person]]}
    commands:
      - {if: distro=talos, run_on: kubectl, command: "talosctl -n {{node_ip}} logs kubelet | tail -n 40"}
      - {if: distro=rke1, run_on: node, command: docker logs --tail 40 kubelet}
      - {if: distro=rke2, run_on: node, command: "journalctl -u rke2-server -u rke2-agent --no-pager -n 20; tail -n 40 /var/lib/rancher/rke2/agent/logs/kubelet.log"}
      - {if: distro=k3s|k0s|microk8s, run_on: node, command: "journalctl -u 'k3s*' -u 'k0s*' -u snap.microk8s.daemon-kubelite --no-pager -n 60"}
      - run_on: node
        command: for u in kubelet containerd crio; do systemctl cat $u >/dev/null 2>&1 && echo "$u:" "$(systemctl is-active $u)"; done; journalctl -u kubelet --no-pager -n 40
    options:
      - id: config
        text: "`unknown flag`, or a configuration file that does not load"
        sets: [kubelet.fault=config]
        usual: 0.02
        samples:
          - given: &down The kubelet keeps restarting.
            output: 'E0304 10:15:02.118204 812 run.go:72] "command failed" err="failed to parse kubelet flag: unknown flag: --network-plugin"'
      - id: swap
        text: "`running with swap on is not supported`"
        sets: [kubelet.fault=swap]
        usual: 0.02
        samples:
          - given: *down
            output: 'E0304 10:15:02.118204 812 run.go:72] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap or set --fail-swap-on flag to false"'
      - id: cgroup-driver
        text: "`cgroup driver … is different`, or `expected cgroupsPath`"
        sets: [kubelet.fault=cgroup-driver]
        usual: 0.02
        samples:
          - given: *down
            output: 'E0304 10:15:02.118204 812 server.go:302] "Failed to run kubelet" err="failed to run Kubelet: misconfiguration: kubelet cgroup driver: \"systemd\" is different from docker cgroup driver: \"cgroupfs\""'
      - id: cgroups
        text: A cgroup is missing, or cgroup v1 is refused
        sets: [kubelet.fault=cgroups]
        usual: 0.02
        samples:
          - given: *down
            output: 'E0304 10:15:02.118204 812 kubelet.go:1511] "Failed to start ContainerManager" err="system validation failed - Following Cgroup subsystem not mounted: [memory]"'
      - id: runtime
        text: The runtime is stopped, its socket does not answer, or `PLEG is not healthy` repeats
        sets: [kubelet.fault=runtime]
        usual: 0.02
        samples:
          - given: The node is NotReady.
            output: 'E0304 10:15:02.118204 812 kubelet.go:2345] "Skipping pod synchronization" err="container runtime is down"'
      - id: cri
        text: "`unknown service runtime.v1…`"
        sets: [kubelet.fault=cri]
        usual: 0.02
        samples:
          - given: *down
            output: 'E0304 10:15:02.118204 812 run.go:72] "command failed" err="failed to run Kubelet: validate service connection: rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService"'
      - id: pause-image
        text: "`failed to get sandbox image`"
        sets: [kubelet.fault=pause-image]
        usual: 0.02
        samples:
          - given: The node is NotReady.
            output: 'E0304 10:15:02.118204 812 log.go:32] "RunPodSandbox from runtime service failed" err="rpc error: code = Unknown desc = failed to get sandbox image \"registry.k8s.io/pause:3.8\": failed to pull image"'
      - id: resolv-conf
        text: "`resolv.conf: no such file`"
        sets: [kubelet.fault=resolv-conf]
        usual: 0.02
        samples:
          - given: The node is NotReady.
            output: 'E0304 10:15:02.118204 812 dns.go:284] "Could not open resolv conf file." err="open /run/systemd/resolve/resolv.conf: no such file or directory"'
      - id: resources
        text: "`no space left`, `too many open files`, or evictions"
        sets: [kubelet.fault=resources]
        usual: 0.02
        samples:
          - given: *down
            output: 'E0304 10:15:02.118204 812 kubelet.go:1530] "Failed to start cAdvisor" err="inotify_init: too many open files"'
      - {id: stopped, text: "The kubelet is inactive, or exits for a reason that is not listed", sets: [kubelet.fault=stopped], usual: 0.02}
      - {id: none, text: "None of these, or only errors about the API server, credentials or the network", sets: [kubelet.fault=none]}
    when_healthy: none

  - id: sandbox-start
    text: Does the stuck pod's event show a failure before the network is set up?
    why: The runtime needs the pause image, a resolver file, a cgroup and disk space before it calls the CNI.
    effort: 1.5
    if: error=sandbox-stuck
    unless: kubelet-reports-network
    commands:
      - {run_on: kubectl, command: "kubectl get events -A --field-selector reason=FailedCreatePodSandBox"}
    options:
      - id: pause-image
        text: The `pause` image cannot be pulled
        sets: [kubelet.fault=pause-image]
        usual: 0.02
        samples:
          - given: &stuck Pods are stuck in ContainerCreating.
            output: 'shop 41s Warning FailedCreatePodSandBox pod/web-0 Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox image "registry.k8s.io/pause:3.8": failed to pull image'
      - id: resolv-conf
        text: "`resolv.conf: no such file`"
        sets: [kubelet.fault=resolv-conf]
        usual: 0.02
        samples:
          - given: *stuck
            output: 'shop 41s Warning FailedCreatePodSandBox pod/web-0 Failed to create pod sandbox: open /run/systemd/resolve/resolv.conf: no such file or directory'
      - id: cgroup-driver
        text: "`expected cgroupsPath`, or `slice as parent`"
        sets: [kubelet.fault=cgroup-driver]
        usual: 0.02
        samples:
          - given: *stuck
            output: 'shop 41s Warning FailedCreatePodSandBox pod/web-0 Failed to create pod sandbox: rpc error: code = Unknown desc = cri-o configured with systemd cgroup manager, but did not receive slice as parent: /kubepods/pod5d1c'
      - id: resources
        text: "`no space left`, or `too many open files`"
        sets: [kubelet.fault=resources]
        usual: 0.02
        samples:
          - given: *stuck
            output: 'shop 41s Warning FailedCreatePodSandBox pod/web-0 Failed to create pod sandbox: mkdir /var/log/pods/shop_web-0_5d1c: no space left on device'
      - {id: runtime, text: The runtime's own socket does not answer, sets: [kubelet.fault=runtime], usual: 0.02}
      - id: shim
        text: "`failed to create shim` or `OCI runtime create failed`, for another reason"
        sets: [runtime-release-start-fails]
        usual: 0.02
        samples:
          - given: *stuck
            output: 'shop 41s Warning FailedCreatePodSandBox pod/web-0 Failed to create pod sandbox: OCI runtime create failed: can''t get final child''s PID from pipe: EOF'
      - {id: none, text: None of these, sets: [kubelet.fault=none]}
    when_healthy: none
