format: 1
id: kernel-module-missing
layer: cni
title: The node's kernel lacks something that the CNI needs
explanation: >-
  The CNI needs a module or feature, such as `br_netfilter`, `vxlan`, `ip_set`, `openvswitch` or eBPF, that is
  not loaded, not installed or not built. Kernels for small boards and containers often leave them out. After a
  kernel upgrade, the running kernel's modules may be gone until the node reboots.
messages:
  - 'Failed to check br_netfilter: stat /proc/sys/net/bridge/bridge-nf-call-iptables: no such file or directory'
  - 'Error registering network: operation not supported'
  - 'kernel version: NOT OK: minimal supported kernel version is >=4.8.0; kernel version that is running is: 3.10.0'
fixes:
  - kind: cure
    title: Load br_netfilter
    platforms: &linux [kubeadm, kubespray, k3s, rke2, rke1, k0s, microk8s, kops]
    if: kernel-lacks-br-netfilter
    text: Load it now and at each boot. kubeadm has not checked for it since 1.30.
    run_on: node
    command: |-
      modprobe br_netfilter
      grep -qsx br_netfilter /etc/modules-load.d/cni-br_netfilter.conf || echo br_netfilter >> /etc/modules-load.d/cni-br_netfilter.conf
    undo:
      text: Stop loading it at boot.
      command: rm /etc/modules-load.d/cni-br_netfilter.conf
    risk: The host's firewall then also filters bridged traffic, including that of virtual machines.
  - kind: cure
    title: Load the module
    platforms: *linux
    unless: {any: [kernel-lacks-br-netfilter, kernel-lacks-bpf]}
    text: Load it now and at each boot. If it is not found, install the kernel's extra modules first (`linux-modules-extra-raspi` for Ubuntu on a Raspberry Pi).
    run_on: node
    command: |-
      modprobe {{cni_kernel_module}}
      grep -qsx {{cni_kernel_module}} /etc/modules-load.d/cni-{{cni_kernel_module}}.conf || echo {{cni_kernel_module}} >> /etc/modules-load.d/cni-{{cni_kernel_module}}.conf
    undo:
      text: Stop loading it at boot.
      command: rm /etc/modules-load.d/cni-{{cni_kernel_module}}.conf
    risk: A hardening policy may have left the module out on purpose.
  - kind: cure
    title: Use a kernel that has it
    platforms: [any]
    text: >-
      Compare `uname -r` and the kernel's configuration with the CNI's requirements, and boot a kernel or node image
      that meets them. If the node is a container, load the modules on its host.
    risk: The node must reboot, so drain it first.
verify:
  run_on: kubectl
  command: kubectl -n {{cni_namespace}} wait pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} --for=condition=Ready --timeout=0s
  expect: It prints `condition met` once the CNI's pod has restarted, and again some minutes later.
verify_instead:
  - {if: kernel-lacks-br-netfilter, run_on: node, command: grep -x 1 /proc/sys/net/bridge/bridge-nf-call-iptables, expect: "It prints `1`."}
variables:
  - {name: cni_kernel_module, means: "the missing module, such as vxlan"}
references:
  - https://github.com/flannel-io/flannel/blob/master/README.md
  - https://github.com/cilium/cilium/blob/main/pkg/datapath/linux/requirements.go
common: 4
reported: 12
wording: >-
  armbian board bpf bridge call compiled device directory ebpf exist fatal flannel found geneve ipip iptables load loaded lsmod
  lxc openvswitch proc protocol rockchip stat sys table type ubuntu uname unknown vxlan wireguard wsl2 xfrm
errors: {not-ready: 0.35, sandbox-stuck: 0.15, not-registered: 0.05, pods-unreachable: 0.05, broken: 0.1}
mentions: [内核, 内核模块, 内核版本, linux-modules-extra, raspi, lib/modules, kernel lacks, kernel config,
  modprobe, insmod, kernel module, modules.dep, br_netfilter, ip_vs, ipset, raspberry, jetson, tegra, openvz, wsl,
  custom kernel, your kernel, operation not supported]
ruled_out:
  - if: cni.stops-on=none
    unless: kernel-module-not-found
confirmed:
  - if: cni.stops-on=kernel
    unless: error=timeout|refused|no-route|unreachable|reset|dns|proxy|handshake-timeout|missing-name|unknown-authority|cert-expired|cert-not-yet-valid|unauthorized|forbidden|account-missing|no-token
likely:
  - if: cni.stops-on=kernel
  - if: [kernel-module-not-found, error=not-ready|sandbox-stuck|broken]
    times: 30
hints:
  - {if: kernel-slim-build, times: 4}
  - {if: kernel-lacks-netfilter-part, times: 6}
  - {if: kubelet-silent, unless: {any: [client=cni-agent, cni-runtime-has-no-network]}, times: 0.15}
  - {if: iptables-legacy-has-no-table, times: 8}
  - {if: cni-said-unusual-system, times: 3.5}
  - {if: kernel-feature-doubted, times: 8}
  - {if: cni-bpf-rejected, times: 5}
  - {if: [cni=flannel, cni.pods=failing], times: 2}
  - {if: {any: [client=cni-agent, cni.pods=failing]}, times: 1.5}
  - {if: {any: [cni.pods=ready, cni.pod-state=running]}, unless: cni.stops-on=arch|privileges|kernel, times: 0.2}
signals:
  - id: kernel-has-no-traffic-control
    from: [cni-agent]
    keys: [replacing qdisc for]
    pattern: 'failed: operation not supported'
    sets: [cni.stops-on=kernel]
    suggests: true
    symptom: not-ready
    matches: ['level=error msg="Error while rewriting endpoint BPF program" error="netlink: Replacing qdisc for cilium_host failed: operation not supported" subsys=endpoint']
    ignores: ['level=error msg="Error while rewriting endpoint BPF program" error="netlink: Replacing qdisc for lxc5d1c failed: no such device" subsys=endpoint']
  - id: kernel-refuses-cni
    from: [cni-agent, cni-helper, kubelet, system]
    keys: [Failed to load the OVS kernel module, Failed to check br_netfilter, minimal supported kernel version, 'Require support for ']
    pattern: 'OVS kernel|br_netfilter: .*no such file|minimal supported|\(Linux \d[\d.]* or newer\)|\(CONFIG_'
    sets: [cni.stops-on=kernel]
    symptom: not-ready
    matches:
      - 'E0304 10:15:02.118204     812 main.go:268] Failed to check br_netfilter: stat /proc/sys/net/bridge/bridge-nf-call-iptables: no such file or directory'
      - 'level=fatal msg="Require support for large programs (Linux 5.2.0 or newer)" subsys=linux-datapath'
    ignores: ['description: These policies require support for named ports.']
  - id: kernel-refuses-device
    from: [cni-agent, cni-helper, cni-plugin, kubelet, system]
    keys: [Error registering network, failed to setup vxlan, creating vxlan device, failed to create vxlan, flannel exited, Failed to add IPIP tunnel device, Failed to configure VXLAN tunnel device, Failed to configure tunnel device, failed to make veth pair, failed to create bridge, Kernel error received, Cannot open session to kernel]
    pattern: '(operation|protocol) not supported|unknown device type|set type not supported|session to kernel|package not installed'
    unless: 'proxier|kube-proxy|KUBE-(CLUSTER|LOOP|NODE|LOAD)'
    sets: [cni.stops-on=kernel]
    symptom: not-ready
    matches:
      - 'E0304 10:15:02.118204     812 main.go:359] Error registering network: operation not supported'
      - 'level=fatal msg="failed to setup vxlan tunnel device: setting up vxlan device: creating vxlan device: operation not supported" subsys=daemon'
    ignores: ['E0304 10:15:02.118204     812 main.go:359] Error registering network: failed to acquire lease: Unauthorized']
  - id: kernel-fails-preflight
    from: [any]
    keys: [bridge-nf-call-iptables does not exist]
    pattern: 'ERROR FileContent'
    sets: [cni.stops-on=kernel]
    symptom: not-registered
    matches: ['[ERROR FileContent--proc-sys-net-bridge-bridge-nf-call-iptables]: /proc/sys/net/bridge/bridge-nf-call-iptables does not exist']
    ignores: ['[WARNING FileContent--proc-sys-net-bridge-bridge-nf-call-iptables]: /proc/sys/net/bridge/bridge-nf-call-iptables does not exist']
  - id: kernel-lacks-br-netfilter
    from: [any]
    keys: [Failed to check br_netfilter, bridge-nf-call-iptables does not exist]
    says: The module `br_netfilter` is not loaded.
    matches: ['Failed to check br_netfilter: stat /proc/sys/net/bridge/bridge-nf-call-iptables: no such file or directory']
    ignores: ['net.bridge.bridge-nf-call-iptables = 1']
  - id: kernel-lacks-bpf
    from: [cni-agent, cni-helper]
    keys: [minimal supported kernel version, 'Require support for ']
    pattern: 'minimal supported|\(Linux \d|\(CONFIG_'
    says: The kernel is too old for the CNI, or was built without a feature.
    matches: ['level=fatal msg="Require support for large programs (Linux 5.2.0 or newer)" subsys=linux-datapath']
    ignores: ['description: These policies require support for named ports.']
  - id: kernel-lacks-vxlan
    from: [cni-agent, cni-helper, kubelet]
    keys: [failed to setup vxlan, creating vxlan device, failed to create vxlan]
    pattern: '(?-i)(?P<cni_kernel_module>vxlan).*not supported'
    matches: ['failed to setup vxlan tunnel device: operation not supported']
    ignores: ['failed to create vxlan device: address already in use']
  # A module that is built in is not found either.
  - id: kernel-module-not-found
    from: [cni-agent, cni-helper, kubelet, system]
    keys: [Module openvswitch not found, Module vxlan not found, Module geneve not found, Module ipip not found, Module ip_set not found, Module xt_set not found, Module br_netfilter not found, Module ip_tables not found, Module iptable_nat not found, not found in modules.dep]
    pattern: 'Module (?P<cni_kernel_module>\w+) not found'
    unless: 'nf_conntrack_ipv4|Module configs'
    says: The module `{{cni_kernel_module}}` is not installed.
    matches: ['modprobe: FATAL: Module openvswitch not found in directory /lib/modules/6.1.0-18-arm64']
    ignores: ['modprobe: FATAL: Module nf_conntrack_ipv4 not found in directory /lib/modules/6.1.0-18-arm64']
  # The CNI often runs all the same, or the fault lies with its iptables.
  - id: kernel-feature-doubted
    from: [cni-agent, cni-helper]
    keys: [BPF system config check, BPF dataplane mode enabled but not supported by the kernel, 'missing kernel module?', ipvs is not enabled in your kernel, Failed to update IP sets after, Failed to add IPIP tunnel device, protocol not supported]
    unless: 'Config file not found|config not found|check: OK|proxier|ip6tables'
    says: The CNI doubts that the kernel has what it needs.
    matches: ['level=warning msg="BPF system config check: NOT OK." error="CONFIG_BPF kernel parameter is required" subsys=linux-datapath']
    ignores: ['level=info msg="BPF system config check: NOT OK." error="Kernel Config file not found" subsys=linux-datapath']
  - id: kernel-lacks-netfilter-part
    from: [cni-agent, cni-plugin, kubelet, runtime]
    keys: ['t load match `', 'Failed to add IPIP tunnel device', 'protocol not supported']
    pattern: '(felix|subsys=|plugin type|calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn).*(load match|IPIP tunnel|protocol not)|fatal.*protocol not'
    unless: 'ip6tables|proxier|level=(info|debug)'
    says: The kernel refuses a rule, device or socket of the CNI.
    symptom: not-ready
    matches:
      - 'E0115 09:12:04.552817       1 iptables.go:421] flannel: iptables v1.8.7 (legacy): Couldn''t load match `comment'':No such file or directory'
      - '[WARNING][60] felix/ipip_mgr.go 111: Failed to add IPIP tunnel device error=exit status 1'
    ignores:
      - 'flannel: iptables v1.8.7 (legacy): Couldn''t load target `FLANNEL-FWD'':No such file or directory'
  - id: kernel-module-stops-cni
    from: [any]
    keys: ['FATAL: Module ']
    pattern: 'Module (openvswitch|vxlan|geneve) not found'
    symptom: broken
    matches:
      - 'antrea-agent: modprobe: FATAL: Module openvswitch not found in directory /lib/modules/5.4.0'
    ignores:
      - 'modprobe: FATAL: Module configs not found in directory /lib/modules/5.4.0'
      - 'modprobe: FATAL: Module br_netfilter not found in directory /lib/modules/5.15.0'
  - id: kernel-slim-build
    from: [any]
    keys: ['-raspi', '-kvm', '-tegra', '-microsoft-standard', '-rockchip', '-sunxi']
    pattern: '\d-(raspi|kvm|tegra|microsoft-standard|rockchip|sunxi)'
    in: context
    says: The kernel is a build that leaves out many network modules.
    matches:
      - 'Linux worker-3 5.15.0-1031-raspi #34-Ubuntu SMP PREEMPT aarch64 GNU/Linux'
    ignores:
      - 'apt install qemu-kvm'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-x7k2p
      E0304 10:15:02.118204       1 main.go:268] Failed to check br_netfilter: stat /proc/sys/net/bridge/bridge-nf-call-iptables: no such file or directory
  - expect: absent
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-x7k2p
      E0304 10:15:02.118204       1 main.go:359] Error registering network: failed to acquire lease: node "worker-3" pod cidr not assigned
interviews:
  # br_netfilter was loaded by hand, and the node has rebooted.
  - symptom: The CNI pod is in CrashLoopBackOff.
    answers: {symptom: cni-crashes, error: other, scope: one, changed: reboot, distribution: kubeadm, cni-pod-state: crashing, cni-last-words: kernel}
