format: 1
id: ipv6-disabled
layer: cni
title: The CNI is set up for IPv6, and the node has it off
explanation: >-
  The CNI's settings ask for IPv6, but the node has it turned off, by a sysctl or by `ipv6.disable=1` at boot, or
  has no IPv6 address. With the sysctl, adding an IPv6 address fails with `permission denied`.
messages:
  - 'kernel: ipv6 is enabled in agent but ipv6 is either disabled or not compiled in the kernel'
  - 'plugin type="bridge" failed (add): failed to set bridge addr: could not add IP address to "cni0": permission denied'
fixes:
  - kind: cure
    title: Turn IPv6 on
    platforms: [any]
    text: >-
      Remove `disable_ipv6` from `/etc/sysctl.conf` and `/etc/sysctl.d`, and `ipv6.disable=1` from the kernel's command
      line. Give the node an IPv6 address and default route, then drain and reboot it.
    risk: The node becomes reachable over IPv6, which its firewall may not cover.
  - kind: cure
    title: Take IPv6 out of the CNI
    platforms: [any]
    text: >-
      If the cluster is IPv4 only, turn it off: `ipv6.enabled` for Cilium, `IP6` and `assign_ipv6` for Calico, `EnableIPv6` for
      Flannel, `--enable-ipv6` for kube-router. For a `bridge` configuration, remove the IPv6 range and route.
    risk: In a dual-stack cluster, pods and Services lose IPv6.
verify:
  run_on: kubectl
  command: |-
    kubectl -n {{cni_namespace}} wait pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} --for=condition=Ready --timeout=0s
    pending=$(kubectl get pods -A -o name --field-selector spec.nodeName={{node}},status.phase=Pending)
    test -z "$pending"
  expect: The CNI's pod is ready, and no pod on the node still waits to start.
references:
  - https://kubernetes.io/docs/concepts/services-networking/dual-stack/
  - https://github.com/cilium/cilium/blob/main/pkg/datapath/linux/requirements.go
common: 1
reported: 4
wording: >-
  add autodetect boot bridge cis cmdline cni0 conf denied disable dual enable fd00 fe80 felix grub hardened inet6 ip6 ipv4
  ipv6support link local net netlink permission proc protocol route socket stack supported sys sysctl veth
errors: {not-ready: 0.4, sandbox-stuck: 0.4, broken: 0.1}
mentions: [ipv6, ip6tables, address family]
ruled_out:
  - if: cni.stops-on=none
    unless: ipv6-off-on-node
confirmed:
  - if: cni.stops-on=ipv6
    unless: error=timeout|refused|no-route|unreachable|reset|dns|proxy|handshake-timeout|missing-name|unknown-authority|cert-expired|cert-not-yet-valid|unauthorized|forbidden|account-missing|no-token
likely:
  - if: cni.stops-on=ipv6
  - if: [ipv6-off-on-node, ipv6-call-fails, error=not-ready|sandbox-stuck|broken]
    times: 40
hints:
  - {if: vxlan-has-no-ipv6-socket, times: 200}
  - {if: ipv6-off-on-node, times: 8}
  - {if: ipv6-call-fails, times: 10}
  - {if: cni-runtime-has-no-network, unless: cni.stops-on=ipv6, times: 0.5}
signals:
  - id: vxlan-has-no-ipv6-socket
    from: [any]
    keys: ['vxlan: Cannot bind port']
    pattern: 'err=-97\b'
    says: The kernel cannot open VXLAN's IPv6 socket (error 97, address family not supported).
    symptom: not-ready
    matches: ['Mar 04 10:15:02 node-b kernel: vxlan: Cannot bind port 4789, err=-97']
    ignores: ['Mar 04 10:15:02 node-b kernel: vxlan: Cannot bind port 4789, err=-98']
  # The link may also have gone.
  - id: ipv6-setting-absent
    from: [cni-agent, cni-helper, cni-plugin, kubelet]
    keys: [setting accept_ra to 0]
    pattern: 'no such file'
    sets: [cni.stops-on=ipv6]
    suggests: true
    symptom: not-ready
    matches: ['setting accept_ra to 0: open /proc/sys/net/ipv6/conf/weave/accept_ra: no such file or directory']
    ignores: ['setting accept_ra to 0: open /proc/sys/net/ipv6/conf/weave/accept_ra: read-only file system']
  - id: ipv6-cni-stops
    from: [cni-agent, cni-helper, cni-plugin, kubelet]
    keys:
      - ipv6 is enabled in agent but ipv6 is either disabled
      - 'disable_ipv6=0: '
      - IPv6 was enabled but no IPv6 address
      - 'IPv6 was enabled, but no IPv6 address'
      - Couldn't autodetect an IPv6 address
      - failed to find IPv6 address for interface
    unless: 'read-only|permission denied'
    sets: [cni.stops-on=ipv6]
    symptom: not-ready
    matches:
      - 'level=fatal msg="kernel: ipv6 is enabled in agent but ipv6 is either disabled or not compiled in the kernel" subsys=linux-datapath'
      - 'plugin type="calico" failed (add): failed to set net.ipv6.conf.all.disable_ipv6=0: open /proc/sys/net/ipv6/conf/all/disable_ipv6: no such file or directory'
    ignores: ['net.ipv6.conf.all.disable_ipv6 = 0']
  # The node may have IPv6, and lack only a default route.
  - id: ipv6-no-default-route
    from: [cni-agent, kubelet]
    keys: [failed to get default v6 interface]
    sets: [cni.stops-on=ipv6]
    suggests: true
    symptom: not-ready
    matches: ['Failed to find any valid interface to use: failed to get default v6 interface: unable to find default v6 route']
    ignores: ['Failed to find any valid interface to use: failed to get default interface: unable to find default route']
  - id: ipv6-address-denied
    from: [cni-agent, cni-helper, cni-plugin, kubelet, runtime]
    keys: [could not add IP address, failed to add v6 IP address, 'failed to add IP addr ']
    pattern: '(could not add IP address|v6 IP address|IP addr ).*permission denied'
    sets: [cni.stops-on=ipv6]
    symptom: sandbox-stuck
    matches: ['plugin type="bridge" failed (add): failed to set bridge addr: could not add IP address to "cni0": permission denied']
    ignores: ['plugin type="bridge" failed (add): failed to set bridge addr: could not add IP address to "cni0": file exists']
  - id: ipv6-call-fails
    from: [cni-agent, cni-helper, cni-plugin]
    keys: [/proc/sys/net/ipv6/, net.ipv6.conf., address family not supported by protocol]
    pattern: 'no such file|not exist|family not supported'
    unless: 'level=(info|debug)|\[(INFO|DEBUG)\]|/conf/(cali|lxc|veth)'
    says: A call that needs IPv6 fails.
    matches: ['open /proc/sys/net/ipv6/conf/all/forwarding: no such file or directory']
    ignores: ['/proc/sys/net/ipv6/conf/all/forwarding:1']
  - id: ipv6-off-on-node
    from: [any]
    keys: [disable_ipv6, ipv6.disable=1, disabled, 禁用, 关闭]
    in: context
    pattern: '(all|default)\.disable_ipv6 ?= ?1|ipv6\.disable=1|ipv6 (is|was) disabled (on|in|at)|(have|we|I|with) disabled ipv6|(hosts?|nodes?|servers?) with ipv6 disabled|(禁用|关闭)了? ?ipv6'
    says: IPv6 is off on the node.
    matches: ['net.ipv6.conf.all.disable_ipv6 = 1', 'IPv6 is disabled on these hosts.']
    ignores: ['net.ipv6.conf.all.disable_ipv6 = 0']
  - id: ipv6-socket-refused
    from: [any]
    keys: ['address family not supported by protocol']
    pattern: 'bird|calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn'
    unless: 'level=(info|debug|warn)|\[(INFO|DEBUG|WARNING)\]'
    symptom: not-ready
    matches:
      - 'bird6: socket: Address family not supported by protocol'
    ignores:
      - 'nginx: [emerg] socket() [::]:80 failed (97: Address family not supported by protocol)'
examples:
  - expect: confirmed
    input: |
      Warning  FailedCreatePodSandBox  41s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "9b42f6c3": plugin type="bridge" failed (add): failed to set bridge addr: could not add IP address to "cni0": permission denied
  - expect: absent
    input: |
      The node is NotReady.
      root@w1:~# sysctl net.ipv6.conf.all.disable_ipv6
      net.ipv6.conf.all.disable_ipv6 = 1
interviews:
  # The cluster is dual-stack, and the new nodes boot with ipv6.disable=1.
  - symptom: The CNI pod is in CrashLoopBackOff.
    answers: {symptom: cni-crashes, error: other, scope: new, changed: install, distribution: kubeadm, cni-pod-state: crashing, cni-last-words: ipv6}
