format: 1
id: cgroups-unsupported
layer: runtime
title: The node's cgroups do not suit the kubelet
explanation: >-
  A controller that the kubelet needs is off, as `memory` is on a Raspberry Pi, or is not handed to the container
  that the node runs in. Or the version does not fit: since 1.35 the kubelet refuses cgroup v1 by default, and old
  releases do not know v2.
messages:
  - '[ERROR SystemVerification]: missing required cgroups: memory'
  - 'level=fatal msg="failed to find memory cgroup (v2)"'
  - '"command failed" err="failed to validate kubelet configuration, error: kubelet is configured to not run on a host using cgroup v1."'
fixes:
  - kind: cure
    title: Boot with the right cgroups
    platforms: [any]
    text: >-
      Change the kernel's command line and reboot. For the memory controller add `cgroup_memory=1 cgroup_enable=memory`
      (on a Raspberry Pi, to the one line of `/boot/firmware/cmdline.txt` or `/boot/cmdline.txt`). For cgroup v2 add
      `systemd.unified_cgroup_hierarchy=1`, or move to a newer system. For a node in a container, delegate the controllers on its host.
    risk: The reboot stops every pod on the node, and a mistake in that line can keep it from booting.
  - kind: workaround
    title: Allow cgroup v1
    platforms: [kubeadm]
    if: cgroups-v1-refused
    text: "Set `failCgroupV1: false`, also in kubeadm's configuration. Its preflight check then needs `--ignore-preflight-errors=SystemVerification`."
    run_on: node
    command: |-
      cp -a /var/lib/kubelet/config.yaml {{backup}}/
      sed -i -e '$a failCgroupV1: false' -e '/^failCgroupV1:/d' /var/lib/kubelet/config.yaml
      systemctl restart kubelet
    undo:
      text: Put the file back.
      command: |-
        cp -a {{backup}}/config.yaml /var/lib/kubelet/
        systemctl restart kubelet
    risk: A later release will drop cgroup v1.
  - kind: workaround
    title: Allow cgroup v1 by argument
    platforms: [k3s, rke2]
    if: cgroups-v1-refused
    text: Add `fail-cgroupv1=false` to `kubelet-arg`, and restart the service.
    risk: A later release will drop cgroup v1.
verify: {run_on: node, command: "curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10248/healthz", expect: "Once the node has joined, it prints `ok`, and still does a minute later."}
verify_instead:
  - {if: distro=talos, run_on: kubectl, command: "kubectl wait --for=condition=Ready node/{{node}} --timeout=60s", expect: The node is Ready.}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/cm/container_manager_linux.go
  - https://github.com/k3s-io/k3s/blob/master/pkg/cgroups/cgroups_linux.go
common: 2
reported: 9
wording: >-
  alpine boot centos containermanager cpu cpuset delegate deprecated failcgroupv1 find firmware grub hierarchy hugetlb kernel kind
  kubepods level lxc missing mounted mountpoint openrc pids podman proxmox qos required rootless subsystem subtree support unified
  verification wsl2
errors: {kubelet-down: 1, not-ready: 0.1, not-registered: 0.2, refused: 0.05}
mentions: [raspberry,
  cgroup, cgroups v, memory controller,
  cgroup_enable, cmdline.txt]
explains: [kubelet-not-running, api-server-down]
ruled_out:
  - if: kubelet.fault=none|stopped
confirmed:
  - if: kubelet.fault=cgroups
likely:
  - {if: cgroups-setup-fails}
  - if: [cgroups-memory-off, error=kubelet-down|not-ready|not-registered|broken|refused]
    unless: kubelet-reports-network
hints:
  - {if: error=timeout|no-route|unreachable, unless: kubelet.fault=cgroups, times: 0.05}
  - {if: kubelet-starts-no-control-plane, unless: {any: [kubelet-fails-kubeadm-check, kubelet.start=exits]}, times: 0.3}
  - {if: cgroups-host-suspect, times: 4}
  - {if: distro=eks|gke|aks, times: 0.2}
  - {if: kubelet-reports-network, unless: kubelet.fault=cgroups, times: 0.1}
  - {if: client=cni-agent|cni-plugin|pod|kube-proxy, times: 0.1}
signals:
  - id: cgroups-v1-refused
    from: [any]
    keys: [to not run on a host using cgroup v1, cgroups v1 support is deprecated]
    pattern: 'to not run on|ERROR SystemVerification'
    says: The node has cgroup v1, which this release refuses.
    sets: [kubelet.fault=cgroups]
    symptom: kubelet-down
    matches: ['E0304 10:15:02.118204 812 run.go:72] "command failed" err="failed to validate kubelet configuration, error: kubelet is configured to not run on a host using cgroup v1."']
    ignores: ['[WARNING SystemVerification]: cgroups v1 support is deprecated and will be removed in a future release.']
  - id: cgroups-controller-missing
    from: [any]
    keys:
      - Following Cgroup subsystem not mounted
      - missing required cgroups
      - failed to find memory cgroup
      - failed to find cpu cgroup (v2)
      - failed to find cpuset cgroup (v2)
      - failed to get mounted cgroup subsystems
      - mountpoint for cpu not found
    unless: 'WARNING SystemVerification|\[INFO\]|failed to get the kubelet''s cgroup|failed to get the container runtime''s cgroup'
    sets: [kubelet.fault=cgroups]
    symptom: kubelet-down
    matches:
      - '[ERROR SystemVerification]: missing required cgroups: memory'
      - 'Mar 04 10:15:02 node-b k3s[912]: time="2025-03-04T10:15:02Z" level=fatal msg="failed to find memory cgroup (v2)"'
    ignores:
      - '[WARNING SystemVerification]: missing optional cgroups: hugetlb'
      - '[INFO] Failed to find memory cgroup, you may need to add "cgroup_memory=1 cgroup_enable=memory" to your linux cmdline'
  - id: cgroups-memory-off
    from: [any]
    keys: ['CGROUPS_MEMORY: missing', The memory cgroup is not enabled, '[INFO] Failed to find memory cgroup']
    says: A check does not find the memory controller.
    matches: ['CGROUPS_MEMORY: missing']
    ignores: ['CGROUPS_HUGETLB: missing']
  - id: cgroups-host-suspect
    keys: [raspberry, raspbian, rpi, lxc, lxd, wsl, rootless, openvz]
    in: words
    pattern: '\b(raspberry|raspbian|rpi\d?|lx[cd]|wsl2?|rootless|openvz)\b'
    says: The node is of a kind that often lacks a cgroup controller.
    matches: ['The worker is a Raspberry Pi 4.']
    ignores: ['The worker is a virtual machine.']
  - id: cgroups-setup-fails
    from: [kubelet, runtime]
    keys: ['failed to initialize top level QOS', 'cgroup mountpoint does not exist', 'no cgroup mount found in', 'cgroup namespaces aren''t enabled', 'has some missing controllers', 'TasksAccounting']
    pattern: 'ContainerManager|sandbox|daemon|OCI runtime'
    unless: '^docker: '
    says: The kubelet or the runtime cannot set up its cgroups.
    symptom: kubelet-down
    matches:
      - 'E0304 10:15:02.118204 812 kubelet.go:1511] "Failed to start ContainerManager" err="failed to initialize top level QOS containers: root container [kubepods] doesn''t exist"'
      - 'Failed to create pod sandbox: cgroups: cgroup mountpoint does not exist: unknown'
    ignores:
      - 'DefaultTasksAccounting=yes'
      - 'docker: Error response from daemon: cgroups: cgroup mountpoint does not exist: unknown.'
examples:
  - expect: confirmed
    input: |
      The agent on our small board does not start.
      Mar 04 10:15:02 pi-2 k3s[912]: time="2025-03-04T10:15:02Z" level=fatal msg="failed to find memory cgroup (v2)"
  - expect: absent
    input: |
      [WARNING SystemVerification]: missing optional cgroups: hugetlb
interviews:
  - symptom: The kubelet keeps restarting.
    answers: {symptom: kubelet-down, error: other, scope: new, changed: install, distribution: k3s, kubelet-journal: cgroups}
