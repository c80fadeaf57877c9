# The checks, and the facts, that several causes of the layer `cni` share.
format: 1
node_facts:
  cni.pod-state:
    - absent: The CNI's DaemonSet has no pod on the node.
    - unpullable: The CNI's image cannot be pulled.
    - oom: The CNI's container was killed for memory.
    - crashing: The CNI's pod is on the node, and crashes or is not ready.
    - running: The CNI's pod on the node is Running and ready.
  # A panic often follows one of the others, so it comes last.
  cni.stops-on:
    - arch: A program of the CNI is for another processor or system.
    - privileges: The CNI is denied a capability, a mount or a host path.
    - ipv6: The CNI needs IPv6, and the node has it off or has no IPv6 address.
    - kernel: The kernel lacks something that the CNI needs.
    - interface: The CNI finds no usable interface or address for the node.
    - loader: A program of the CNI does not load on this system.
    - panic: A program of the CNI panics.
    - none: The CNI's log names no fault of its image, its rights or the node's system.
  cni.setup:
    - invalid: A CNI configuration does not parse, or its version does not fit the plugins.
    - other-folder: The runtime reads another folder than the one that the CNI installs into.
    - no-plugin: A plugin that the configuration names is not installed.
    - not-loaded: The runtime finds no configuration in a folder that holds one.
    - none: The runtime has no complaint about the CNI's files, or there are none.
healthy: [cni.pod-state=running, cni.stops-on=none, cni.setup=none]
signals:
  - id: cni-runtime-has-no-network
    from: [kubelet, runtime, control-plane]
    keys: [cni plugin not initialized, cni config uninitialized, No CNI configuration file, no network config found in, no networks found in]
    says: The runtime has loaded no CNI configuration.
    matches: ['NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized']
    ignores: ['Kubelet stopped posting node status.']
  - id: cni-said-applied
    keys: [appl, install, deploy, start]
    in: sentences
    pattern: '\b(applied|installed|deployed|(have|after) (apply|install|deploy)\w*) (the |a )?(cni|network plugin|calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn)|\b(cni|calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn) (plugin )?(is |was |has been )?(already )?(applied|installed|deployed|started)'
    unless: '(not|n''t|never|no) (\w+ )?(appl|install|deploy|cni)'
    says: A CNI was applied.
    matches: ['We installed Flannel an hour ago.']
    ignores: ['We have not installed a CNI yet.']
  - id: cni-said-running
    keys: [running, healthy]
    in: sentences
    pattern: '\b(cni|calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn)[\w-]* (pods? |agents? |(network )?plugin )?(is|are|shows?|looks?) (all |both |successfully )?((up|installed|deployed) and )?(running|healthy)'
    says: The CNI's pods are said to run.
    matches: ['The calico-node pods are all running.', 'The Flannel plugin is installed and running.']
    ignores: ['The calico-node pods are not running.']
  - id: cni-said-unusual-system
    keys: [raspberry, raspbian, rpi, jetson, orange pi, odroid, rock, armbian, arm64, aarch64, armv, armhf, s390x, ppc64, riscv, wsl, lxc, lxd, openvz, nixos, alpine, gentoo, arch linux, photon, openeuler, kylin, kernel, instance type]
    in: sentences
    pattern: '\b(raspberry|raspbian|rpi\d?|jetson|orange pi|odroid|rock(chip|pi|64)|armbian|arm64|aarch64|armv\d|armhf|s390x|ppc64|riscv|wsl|lx[cd]\b|openvz|nixos|alpine|gentoo|arch linux|photon|openeuler|kylin|(custom|vendor|new|newer|latest|mainline|old) (kernel|instance type))'
    says: The node's system or hardware is not a usual one.
    matches: ['The workers are Raspberry Pi boards.']
    ignores: ['The workers run Rocky Linux with its own kernel.']
  - id: cni-bpf-rejected
    from: [cni-agent, cni-helper]
    keys: [Verifier error, BPF program is too large, 'load program: invalid argument', 'load program: permission denied', 'load program: argument list too long', Failed to compile bpf]
    unless: 'context canceled|signal: killed|level=(debug|info)'
    says: An eBPF program of the CNI does not build or load.
    symptom: not-ready
    matches: ['level=error msg="Error while reloading endpoint BPF program" error="loading eBPF collection into the kernel: program cil_from_container: load program: invalid argument" subsys=endpoint']
    ignores: ['level=error msg="Failed to compile bpf_lxc.o: context canceled" subsys=datapath-loader']
questions:
  - id: cni-pod-state
    text: What state is the CNI's pod in on the failing node?
    why: The state tells a pod that never starts from one that crashes, and both from a fault in the node's files.
    effort: 1
    if: error=not-ready|sandbox-stuck|broken
    unless: cni.installed=no
    commands:
      - run_on: kubectl
        command: kubectl get daemonsets,pods -A -o wide
    options:
      - {id: running, text: "`Running`, and ready", sets: [cni.pod-state=running]}
      - {id: crashing, text: "`CrashLoopBackOff`, `Error`, or not ready", sets: [cni.pod-state=crashing, cni.pods=failing]}
      - id: unpullable
        text: "`ErrImagePull` or `ImagePullBackOff`"
        sets: [cni.pod-state=unpullable]
        usual: 0.02
        samples:
          - given: The node is NotReady.
            output: |
              NAMESPACE      NAME                        READY   STATUS                  RESTARTS   AGE   IP              NODE
              kube-flannel   pod/kube-flannel-ds-x7k2p   0/1     Init:ImagePullBackOff   0          6m    192.168.40.23   worker-3
      - id: oom
        text: "`OOMKilled`, there or as the last state in `kubectl describe pod`"
        sets: [cni.pod-state=oom]
        usual: 0.02
        samples:
          - given: The node is NotReady.
            output: |
              NAMESPACE     NAME               READY   STATUS      RESTARTS   AGE   IP              NODE
              kube-system   pod/cilium-x7k2p   0/1     OOMKilled   7          21m   192.168.40.23   worker-3
      - {id: absent, text: "Its DaemonSet has no pod there, or one with `FailedScheduling`", sets: [cni.pod-state=absent, cni.installed], usual: 0.02}
      - {id: no-cni, text: "The cluster has no CNI", sets: [cni.installed=no], usual: 0.02}
    when_healthy: running

  - id: cni-last-words
    text: Does the CNI pod's log, or its events, show one of these?
    why: Each names something that the CNI needs from its image or from the node.
    effort: 1.5
    if: error=not-ready|sandbox-stuck|broken
    unless: {any: [cni.installed=no, cni.pod-state=absent|oom]}
    commands:
      - run_on: kubectl
        command: |-
          kubectl -n {{cni_namespace}} logs -l {{cni_selector}} --all-containers --ignore-errors --prefix --tail=60; kubectl -n {{cni_namespace}} get events --field-selector type=Warning
    options:
      - id: panic
        text: "`panic: runtime error`"
        sets: [cni.stops-on=panic, client=cni-agent]
        usual: 0.02
        samples:
          - given: The Cilium pod is in CrashLoopBackOff.
            output: |
              [pod/cilium-x7k2p/cilium-agent] panic: runtime error: invalid memory address or nil pointer dereference
      - id: loader
        text: "`error while loading shared libraries`, or `CPU does not support`"
        sets: [cni.stops-on=loader, client=cni-agent]
        usual: 0.02
        samples:
          - given: The Calico pod is in CrashLoopBackOff.
            output: |
              [pod/calico-node-x7k2p/install-cni] Fatal glibc error: CPU does not support x86-64-v2
      - id: arch
        text: "`exec format error`, or `no match for platform`"
        sets: [cni.stops-on=arch]
        usual: 0.02
        samples:
          - given: The Flannel pod is in CrashLoopBackOff.
            output: |
              [pod/kube-flannel-ds-x7k2p/kube-flannel] exec /opt/bin/flanneld: exec format error
      - id: privileges
        text: "`unable to apply caps`, `not a shared mount`, or a host path that it may not write"
        sets: [cni.stops-on=privileges]
        usual: 0.02
        samples:
          - given: The Cilium pod is in CrashLoopBackOff.
            output: |
              [pod/cilium-x7k2p/mount-cgroup] cp: cannot create regular file '/hostbin/cilium-mount': Permission denied
      - id: kernel
        text: "A missing kernel module, or `operation not supported`"
        sets: [cni.stops-on=kernel]
        usual: 0.02
        samples:
          - given: The Flannel pod is in CrashLoopBackOff.
            output: |
              [pod/kube-flannel-ds-x7k2p/kube-flannel] E0115 09:12:04.552817       1 main.go:359] Error registering network: operation not supported
      - id: interface
        text: "It finds no interface or IPv4 address to use"
        sets: [cni.stops-on=interface]
        usual: 0.02
        samples:
          - given: The Flannel pod is in CrashLoopBackOff.
            output: |
              [pod/kube-flannel-ds-x7k2p/kube-flannel] E0115 09:12:04.552817       1 main.go:367] Failed to find interface to use that matches the interfaces and/or regexes provided
      - id: ipv6
        text: "IPv6 is disabled, or it finds no IPv6 address"
        sets: [cni.stops-on=ipv6]
        usual: 0.02
        samples:
          - given: The Calico pod is in CrashLoopBackOff.
            output: |
              [pod/calico-node-x7k2p/calico-node] 2026-01-15 09:12:04.552 [WARNING][9] startup/startup.go 562: Couldn't autodetect an IPv6 address. If auto-detecting, choose a different autodetection method. Otherwise provide an explicit address.
      - id: etcd
        text: "An error of etcd"
        sets: [cni.etcd=failing]
        usual: 0.02
        samples:
          - given: The Flannel pod is in CrashLoopBackOff.
            output: |
              [pod/kube-flannel-ds-x7k2p/kube-flannel] E0115 09:12:04.552817       1 main.go:349] Couldn't fetch network config: client: etcd cluster is unavailable or misconfigured
      - {id: cloud, text: "`MissingIAMPermissions`, `UnauthorizedOperation`, or another refusal by the cloud", sets: [cni.cloud=refused], usual: 0.02}
      - {id: none, text: "None of these", sets: [cni.stops-on=none]}
    when_healthy: none

  - id: cni-runtime-view
    text: What does the container runtime say about the CNI's files?
    why: The kubelet reports only `cni plugin not initialized`. The runtime's log gives the reason.
    effort: 2
    if: error=not-ready|sandbox-stuck
    unless: cni.installed=no
    commands:
      - if: distro=talos
        run_on: kubectl
        command: talosctl -n {{node_ip}} logs cri | grep -iE 'cni|find plugin' | tail -n 15
      - if: distro=k3s|rke2
        run_on: node
        command: grep -hiE 'cni|find plugin' /var/lib/rancher/*/agent/containerd/containerd.log | tail -n 15; ls -l /etc/cni/net.d /opt/cni/bin
      - run_on: node
        command: journalctl -b -u '*containerd*' -u crio -u cri-docker --no-pager | grep -iE 'cni|find plugin' | tail -n 15; ls -l /etc/cni/net.d /opt/cni/bin
    options:
      - id: invalid
        text: "`invalid cni config`, `error parsing configuration` or `incompatible CNI versions`"
        sets: [cni.setup=invalid]
        usual: 0.02
        samples:
          - given: The node is NotReady.
            output: |
              Jan 15 09:12:04 worker-3 containerd[811]: time="2026-01-15T09:12:04.552817Z" level=error msg="failed to load cni during init, please check CRI plugin status before setting up network for pods" error="cni config load failed: failed to load CNI config list file /etc/cni/net.d/10-pods.conflist: error parsing configuration list: unexpected end of JSON input: invalid cni config: failed to load cni config"
      - id: no-plugin
        text: "`failed to find plugin`, and that plugin is not in `/opt/cni/bin`"
        sets: [cni.setup=no-plugin]
        usual: 0.02
        samples:
          - given: Pods are stuck in ContainerCreating.
            output: |
              Jan 15 09:12:04 worker-3 containerd[811]: time="2026-01-15T09:12:04.552817Z" level=error msg="RunPodSandbox failed" error="failed to setup network for sandbox \"9b42f6c3\": plugin type=\"portmap\" failed (add): failed to find plugin \"portmap\" in path [/opt/cni/bin]"
      - {id: other-folder, text: "It looks in another folder than the one that holds the CNI's files", sets: [cni.setup=other-folder], usual: 0.02}
      - {id: not-loaded, text: "Its last word is `no network config found`, yet that folder holds the CNI's file", sets: [cni.setup=not-loaded], usual: 0.02}
      - {id: none, text: "None of these, or no configuration file exists", sets: [cni.setup=none]}
    when_healthy: none
