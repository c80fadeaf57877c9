format: 1
id: cni-privileges-denied
layer: cni
title: The node denies the CNI a capability, a mount or a host path
explanation: >-
  A CNI writes to the host's folders, mounts file systems and changes the host's network. This node refuses one
  of those: its system withholds a capability, a folder is read-only or another user's, a mount is not shared,
  or SELinux objects. This is not Kubernetes RBAC.
messages:
  - 'runc create failed: unable to start container process: unable to apply caps: operation not permitted'
  - "cp: cannot create regular file '/hostbin/cilium-mount': Permission denied"
  - 'failed to generate spec: path "/sys/fs/bpf" is mounted on "/sys" but it is not a shared mount'
fixes:
  - kind: cure
    title: Give root the plugins' folder
    platforms: [kubeadm, kubespray]
    if: cni-privileges-hostbin
    text: Cilium's init containers cannot write to a folder that root does not own. Kubespray gives it to `kube_owner` at each run.
    run_on: node
    command: |-
      stat -c %u /opt/cni/bin > {{backup}}/owner
      chown root /opt/cni/bin
    undo:
      text: Give it back.
      command: chown "$(cat {{backup}}/owner)" /opt/cni/bin
    risk: The former owner can no longer add files there.
  - kind: cure
    title: Use Cilium's settings for Talos
    platforms: [talos]
    installs: [helm]
    if: cni=cilium
    text: Talos gives no pod `SYS_MODULE`, and mounts the cgroups itself.
    run_on: kubectl
    command: |-
      version=$(helm -n {{cni_namespace}} get metadata cilium | sed -n 's/^VERSION: //p')
      test -n "$version"
      helm -n {{cni_namespace}} get values cilium -o yaml > {{backup}}/cilium-values.yaml
      helm -n {{cni_namespace}} upgrade cilium cilium --repo https://helm.cilium.io --version "$version" --reuse-values --set 'securityContext.capabilities.ciliumAgent={CHOWN,KILL,NET_ADMIN,NET_RAW,IPC_LOCK,SYS_ADMIN,SYS_RESOURCE,DAC_OVERRIDE,FOWNER,SETGID,SETUID}' --set 'securityContext.capabilities.cleanCiliumState={NET_ADMIN,SYS_ADMIN,SYS_RESOURCE}' --set cgroup.autoMount.enabled=false --set cgroup.hostRoot=/sys/fs/cgroup
    undo:
      text: Go back one revision.
      command: helm -n {{cni_namespace}} rollback cilium
    risk: Cilium restarts on every node.
  - kind: cure
    title: Share the host's mounts
    platforms: [any]
    if: cni-privileges-mount-private
    text: Run `mount --make-rshared` on the mount point that the message names, now and at each boot. systemd does so by itself; OpenRC, WSL and containers may not.
    risk: Mounts that a privileged pod makes there then reach the host.
  - kind: cure
    title: Grant what is denied
    platforms: [any]
    text: >-
      Restore the `securityContext` of the CNI's own manifest, and use its settings for your system. Move a read-only
      host path, such as Calico's `flexVolumePath`, to a writable one. With SELinux, `ausearch -m avc` shows what was denied.
    risk: The CNI gains rights on the host. Leave SELinux on, and correct the label or the policy.
verify:
  run_on: kubectl
  command: kubectl -n {{cni_namespace}} wait pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} --for=condition=Ready --timeout=0s
  expect: It prints `condition met` once the CNI's pod has restarted, and again some minutes later.
references:
  - https://www.talos.dev/v1.5/learn-more/process-capabilities/
  - https://github.com/containerd/containerd/blob/main/internal/cri/opts/spec_linux_opts.go
common: 3
reported: 3
wording: >-
  admin apply avc bottlerocket bpf bpffs caps cgroup chown cilium coreos create enforcing filesystem flatcar hostpath memlock
  mkdir nsenter operation opt ownership permitted proc propagation readonly regular rlimit root rshared shared slave sys talos
  writable
errors: {not-ready: 0.4, sandbox-stuck: 0.1, broken: 0.1}
mentions: [selinux, apparmor, privileged, podsecurity, pod security, psp, capabilit, permission denied, read-only file, seccomp,
  rootless, unprivileged, lxc, lxd]
ruled_out:
  - if: cni.stops-on=none
confirmed:
  - if: cni.stops-on=privileges
    unless: error=timeout|refused|no-route|unreachable|reset|dns|proxy|handshake-timeout|missing-name|unknown-authority|cert-expired|cert-not-yet-valid|unauthorized|forbidden|account-missing|no-token
likely:
  - if: cni.stops-on=privileges
  - if: [cni-privileges-container, cni=canal|cilium|calico|antrea|kube-router|weave|flannel|aws-vpc-cni|kindnet|kube-ovn|ovn-kubernetes|openshift-sdn|multus|istio-cni]
    times: 100
hints:
  - {if: [distro=kubespray, cni=cilium, cni.pods=failing], times: 4}
  - {if: kubelet-silent, unless: {any: [client=cni-agent, cni-runtime-has-no-network]}, times: 0.15}
  - {if: cni-privileges-container, times: 10}
  - {if: [distro=talos, cni=cilium], times: 5}
  - {if: cni-privileges-said-confined, times: 3}
  - {if: {any: [client=cni-agent, cni.pods=failing]}, times: 1.5}
  - {if: {any: [cni.pods=ready, cni.pod-state=running]}, unless: cni.stops-on=arch|privileges|kernel, times: 0.2}
signals:
  - id: cni-privileges-container
    from: [kubelet, runtime, cni-agent, cni-helper]
    keys: [unable to apply caps, 'apply caps: operation not permitted', is not a shared mount, is not a shared or slave mount]
    unless: 'node-exporter|csi|longhorn|/var/lib/kubelet'
    says: A container is denied a capability or a shared mount.
    symptom: not-ready
    matches: ['Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: unable to apply caps: operation not permitted: unknown']
    ignores: ['Error: failed to generate spec: path "/var/lib/kubelet" is mounted on "/" but it is not a shared mount']
  - id: cni-privileges-mount-private
    from: [kubelet, runtime, cni-agent, cni-helper]
    keys: [is not a shared mount, is not a shared or slave mount]
    says: A mount of the host is not shared.
    matches: ['path "/sys/fs/bpf" is mounted on "/sys" but it is not a shared mount']
    ignores: ['level=info msg="Mounted BPF filesystem /sys/fs/bpf" subsys=bpf']
  - id: cni-privileges-host
    from: [kubelet, runtime, cni-agent, cni-helper]
    keys: [read-only file system, ': permission denied', ': operation not permitted', is not a shared mount, is not a shared or slave mount, found no writeable directory]
    pattern: '(/opt/cni|/etc/cni|/hostbin/|/run/(flannel|cilium|calico)|/var/(lib|log)/(calico|cilium)|/volume/exec/nodeagent|/sys/fs/bpf)[^ ]*: (read-only file system|permission denied|operation not permitted)|(Error registering network|memlock).*operation not permitted|(/sys/fs/bpf|/run/(cilium|calico|netns))\S* is mounted on|no writeable directory'
    unless: 'secondary-bin-dir|\b(cat|ls|grep|find|tail|bash|rm|sh|zsh|cd|du|tar): |level=(info|debug|warn)|\[(INFO|WARNING)\]|fork/exec'
    sets: [cni.stops-on=privileges]
    symptom: not-ready
    matches:
      - 'cp: cannot create regular file ''/hostbin/cilium-mount'': Permission denied'
      - 'Warning  Failed  30s  kubelet  Error: failed to generate spec: failed to mkdir "/opt/cni/bin": mkdir /opt/cni: read-only file system'
      - 'E0304 10:15:02.118204     812 main.go:359] Error registering network: operation not permitted'
    ignores:
      - 'cat: /etc/cni/net.d/calico-kubeconfig: Permission denied'
  - id: cni-privileges-in-cni-log
    from: [cni-agent]
    client: cni-agent
    keys: [unable to apply caps, 'Permission denied (you must be root)']
    sets: [cni.stops-on=privileges]
    suggests: true
    symptom: not-ready
    matches: ['iptables v1.8.7 (nf_tables): Could not fetch rule set generation id: Permission denied (you must be root)']
    ignores: ['iptables v1.8.7 (nf_tables): Chain already exists']
  - id: cni-privileges-hostbin
    from: [cni-agent, kubelet]
    keys: [/hostbin/cilium-]
    pattern: 'create.*permission denied'
    says: Cilium may not write to the plugins' folder.
    matches: ['cp: cannot create regular file ''/hostbin/cilium-mount'': Permission denied']
    ignores: ['cp /usr/bin/cilium-mount /hostbin/cilium-mount;']
  - id: cni-privileges-said-confined
    keys: [selinux, apparmor, rootless, unprivileged, lxc, lxd, hardened, read-only]
    in: sentences
    pattern: '(selinux|apparmor)\W+(\w+ ){0,2}(enforc|enabled|on\b)|rootless|unprivileged|\blx[cd]\b|hardened (image|os|node|host)|read-only (root|file)'
    says: The node confines its containers more than most.
    matches: ['SELinux is enforcing on these hosts.']
    ignores: ['SELinux is disabled.']
  - id: cni-privileges-flexvolume
    from: [any]
    keys: ['read-only file system']
    pattern: 'flexvol-driver|calico.*/usr/libexec/kubernetes'
    unless: '-flexvol'
    sets: [cni.stops-on=privileges]
    suggests: true
    symptom: not-ready
    matches:
      - 'Error: failed to start container "flexvol-driver": error while creating mount source path: mkdir /usr/libexec/kubernetes: read-only file system'
    ignores:
      - 'mkdir /usr/libexec/kubernetes: read-only file system'
      - 'Warning Failed pod/smb-flexvol-driver-x1 Error: failed to mkdir /usr/libexec/kubernetes: read-only file system'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs cilium-x7k2p -c mount-cgroup
      cp: cannot create regular file '/hostbin/cilium-mount': Permission denied
  - expect: absent
    input: |
      The node is NotReady.
      ops@w1:~$ cat /etc/cni/net.d/10-calico.conflist
      cat: /etc/cni/net.d/10-calico.conflist: Permission denied
interviews:
  # /opt/cni/bin belongs to the user `kube`.
  - symptom: The CNI pod is in CrashLoopBackOff.
    answers: {symptom: cni-crashes, error: other, scope: all, changed: install, distribution: kubeadm, cni-pod-state: crashing, cni-last-words: privileges}
