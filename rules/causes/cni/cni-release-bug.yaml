format: 1
id: cni-release-bug
layer: cni
title: This release of the CNI does not work on this system
explanation: >-
  The fault is in the CNI's own code or image: it panics, lacks a library, or does not fit this kernel, processor
  or instance type. It typically begins with an upgrade of the CNI or of the node, and often leaves no telling
  message. Another release works with the same settings.
messages:
  - 'calico-node: error while loading shared libraries: libelf.so.1: cannot open shared object file: No such file or directory'
  - 'panic: runtime error: invalid memory address or nil pointer dereference'
  - 'Fatal glibc error: CPU does not support x86-64-v2'
fixes:
  - kind: cure
    title: Give the machine newer instructions
    platforms: [any]
    if: cni-release-needs-newer-cpu
    text: The image needs a newer processor than the node shows. On a virtual machine, pass the host's CPU type through, in place of `kvm64` or `qemu64`.
    risk: The machine must be shut down, and can then migrate only to like hosts.
  - kind: cure
    title: Move to a fixed release
    platforms: [any]
    text: >-
      Search the CNI's issues and release notes for the error, your version and your system. Install the newest patch
      of your release line, with its whole manifest or chart. If none has the fix, report it with the full log.
    risk: The CNI restarts on every node. Read the upgrade notes, and skip no minor version.
  - kind: workaround
    title: Go back to what worked
    platforms: [any]
    text: Install the last release that worked, the way you installed this one, so that roles and settings go back with the image. If the node's image or kernel changed, go back to that instead.
    risk: Not every CNI can go back past a minor version, and you lose that release's security fixes.
verify:
  run_on: kubectl
  command: |-
    kubectl -n {{cni_namespace}} wait pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} --for=condition=Ready --timeout=0s
    pending=$(kubectl get pods -A -o name --field-selector spec.nodeName={{node}},status.phase=Pending)
    test -z "$pending"
  expect: The CNI's pod is ready, and no pod on the node still waits to start.
references:
  - https://github.com/projectcalico/calico/releases
  - https://github.com/cilium/cilium/releases
  - https://github.com/aws/amazon-vpc-cni-k8s/blob/master/CHANGELOG.md
common: 5
reported: 19
wording: >-
  139 bpf bump cpu crash dereference fatal fixed goroutine illegal incompatible index instance instruction ipset kernel latest
  libpcap libraries load map microarchitecture program range reverting rollback shared sigsegv stack symbol trace type upgrade
  verifier x86
errors: {not-ready: 0.4, sandbox-stuck: 0.2, pods-unreachable: 0.15, dns-fails: 0.05, broken: 0.2}
mentions: [text file busy, race condition,
  regression, downgrad, panic, segfault, segmentation, alpine, musl, glibc, nil pointer, previous version, rolled back,
  roll back]
ruled_out:
  - if: cni.other-release=fails
    unless: cni.stops-on=loader|panic
  - if: cni.installed=no
confirmed:
  - if: [cni.stops-on=loader|panic, client=cni-agent|cni-plugin]
  - if: cni.other-release=works
    unless: &other-reason {any: [cni.stops-on=arch|privileges|ipv6|kernel|interface, cni.pod-state=absent|unpullable|oom, cni.cloud=refused, cni.setup=invalid|other-folder|no-plugin]}
likely:
  - {if: cni-plugin-cannot-be-run, times: 40}
  - if: cni-release-instance-unknown
  - if: [cni.stops-on=loader|panic, cni=canal|cilium|calico|antrea|kube-router|weave|flannel|aws-vpc-cni|kindnet|kube-ovn|ovn-kubernetes|openshift-sdn|multus|istio-cni, error=not-ready|sandbox-stuck|broken]
    times: 40
  - if: [cni-release-ipset-too-old, error=not-ready|broken]
hints:
  - {if: [cni-release-ipset-in-use, cni=weave], times: 20}
  - {if: cni-release-binary-busy, times: 20}
  - {if: cni-release-mount-absent, times: 8}
  - {if: kubelet-silent, unless: {any: [client=cni-agent, cni-runtime-has-no-network]}, times: 0.15}
  - {if: cni-release-said-upgraded, times: 3}
  - {if: cni-release-result-unread, times: 8}
  - {if: cni.stops-on=loader|panic, times: 8}
  - {if: {any: [client=cni-agent, cni.pods=failing]}, times: 1.8}
  - {if: changed=upgrade, times: 3}
  - {if: cni-said-unusual-system, times: 2.5}
  - {if: cni-release-said-regression, times: 4}
  - {if: cni-bpf-rejected, times: 5}
  - {if: cni-release-crash-code, times: 4}
  - {if: cni.stops-on=none, times: 0.6}
  - {if: *other-reason, times: 0.1}
  - {if: cni-runtime-has-no-network, unless: {any: [client=cni-agent, cni.pods=failing]}, times: 0.4}
  - {if: client=kubelet, unless: cni.pods=failing, times: 0.5}
node_facts:
  cni.other-release:
    - works: Another release of the CNI works on the same node, with the same settings.
    - fails: Other releases of the CNI fail in the same way.
signals:
  - id: cni-release-ipset-in-use
    from: [any]
    keys: ['Set cannot be destroyed: it is in use']
    says: The program removes an ipset that the kernel still holds.
    matches: ['ipset v7.2: Set cannot be destroyed: it is in use by a kernel component']
    ignores: ['ipset v7.2: The set with the given name does not exist']
  - id: cni-release-mount-absent
    from: [any]
    keys: ['mkdir /sys/', 'mkdir /proc/']
    pattern: 'mkdir /(sys|proc)/\S+: (operation not permitted|no such file|$)'
    unless: cgroup
    says: A pod mounts a folder that this kernel does not have.
    matches: ['failed to mkdir "/sys/fs/bpf": mkdir /sys/fs/bpf: operation not permitted']
    ignores: ['mkdir /sys/fs/cgroup/kubepods: no such file or directory']
  - id: cni-release-panics
    from: [cni-agent, cni-helper, cni-plugin]
    keys: ['panic: runtime error', 'panic: assignment to entry in nil map', 'panic: interface conversion', 'panic: close of ', 'panic: send on closed channel', 'fatal error: concurrent map', 'fatal error: unexpected signal', 'fatal error: stack overflow', 'SIGSEGV: segmentation violation']
    unless: 'kubelet|containerd\[|kube-proxy|kube-apiserver'
    sets: [cni.stops-on=panic]
    symptom: broken
    matches: ['panic: runtime error: invalid memory address or nil pointer dereference']
    ignores: ['panic: Get "https://10.96.0.1:443/version": dial tcp 10.96.0.1:443: i/o timeout']
  - id: cni-release-does-not-load
    from: [cni-agent, cni-helper, cni-plugin]
    keys: [error while loading shared libraries, 'version `GLIBC_', 'SIGILL: illegal instruction', CPU does not support x86-64-v, can only be run on AMD64 processors with]
    unless: '(runc|crun|conmon|containerd|crio|kubelet|kubeadm|kubectl): |kube-proxy|Permission denied|allocate memory'
    sets: [cni.stops-on=loader]
    symptom: broken
    matches:
      - 'calico-node: error while loading shared libraries: libelf.so.1: cannot open shared object file: No such file or directory'
      - 'Fatal glibc error: CPU does not support x86-64-v2'
    ignores: ['runc: error while loading shared libraries: libseccomp.so.2: cannot open shared object file: No such file or directory']
  # The runtime has found the file, so what is missing is its loader.
  - id: cni-plugin-cannot-be-run
    from: [kubelet, runtime, cni-plugin]
    keys: ['fork/exec /']
    pattern: 'fork/exec \S*/cni/\S+: no such file'
    says: The plugin's file is there, and the C library that it was built for is not.
    matches: ['netplugin failed with no error message: fork/exec /opt/cni/bin/calico: no such file or directory']
    ignores: ['netplugin failed with no error message: fork/exec /opt/cni/bin/calico: permission denied']
  - id: cni-release-needs-newer-cpu
    from: [cni-agent, cni-helper, cni-plugin]
    keys: [CPU does not support x86-64-v, can only be run on AMD64 processors with]
    says: The program needs instructions that the node's processor lacks.
    matches: ['This program can only be run on AMD64 processors with v2 microarchitecture support.']
    ignores: ['x86-64-v2 (supported, searched)']
  - id: cni-release-ipset-too-old
    from: [cni-agent]
    keys: [Kernel and userspace incompatible]
    says: The CNI's `ipset` cannot read sets that a newer one has made.
    symptom: not-ready
    matches: ['ipset v7.11: Kernel and userspace incompatible: settype hash:ip with revision 6 not supported by userspace.']
    ignores: ['ipset v7.11: The set with the given name does not exist']
  - id: cni-release-crash-code
    from: [cni-agent, cni-helper]
    keys: ['Exit Code: 139', 'Exit Code: 132', Segmentation fault]
    says: A program dies of a bad address or instruction.
    matches: ['Exit Code:    139']
    ignores: ['Exit Code:    137']
  - id: cni-release-said-upgraded
    keys: [upgrad, updat, bump]
    in: words
    pattern: '(upgrad|updat|bump)\w* (of |the |our )*(vpc )?(cni|calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router)\b|\b(cni|calico|cilium|flannel|multus) (upgrade|update)\b'
    says: The CNI was upgraded.
    matches: ['It began after upgrading Cilium.']
    ignores: ['It began after upgrading the kernel.']
  - id: cni-release-result-unread
    from: [kubelet, runtime, cni-plugin]
    keys: [failed to find network info for sandbox]
    says: The runtime finds no address in the plugin's answer.
    matches: ['failed to setup network for sandbox "9b42": failed to find network info for sandbox "9b42"']
    ignores: ['failed to setup network for sandbox "9b42": plugin type="calico" failed (add)']
  - id: cni-release-said-regression
    keys: [regression, downgrad, roll, revert, work, fine]
    in: sentences
    pattern: '\b(a|the) regression|(downgrad|roll\w* back|revert)\w*( \S+){0,5} (fix|solve|resolve|work|help)|(work(s|ed|ing)|fine)( \w+){0,2} (with|on|in) (version |(calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn) )?v?\d+\.\d+\.\d|v?\d+\.\d+\.\d+ (is |was )?(still )?(work(s|ed)|fine)'
    unless: 'not (help|fix|work)|n''t (help|fix|work)'
    says: Another version is said to work.
    matches: ['We found that downgrading to 1.15.6 fixes it.', 'It worked fine with v3.26.4 last week.']
    ignores: ['Downgrading did not help.']
  - id: cni-release-binary-busy
    from: [any]
    keys: ['text file busy']
    pattern: '(create|open) .*cni/bin'
    says: The CNI's installer overwrites a plugin that is running.
    symptom: not-ready
    matches:
      - 'cp: cannot create regular file ''/host/opt/cni/bin/multus-shim'': Text file busy'
    ignores:
      - 'cp: cannot create regular file ''/usr/bin/kubelet'': Text file busy'
  - id: cni-release-instance-unknown
    from: [any]
    keys: ['unknown instance type']
    pattern: 'eni ip limit'
    says: This release does not know the instance type.
    symptom: not-ready
    matches:
      - 'Failed to get ENI limit: vpc ip resource(eni ip limit): unknown instance type'
    ignores:
      - 'unknown instance type m9.large in the launch template'
questions:
  - id: cni-other-release
    text: Does another release of the CNI work on the same node, with the same settings?
    why: A fault that comes and goes with the release alone is the release's. Try it on a spare node or cluster.
    effort: 4
    if: error=not-ready|sandbox-stuck|pods-unreachable|broken
    unless: cni.installed=no
    options:
      - {id: works, text: "Yes", sets: [cni.other-release=works], usual: 0.02}
      - {id: fails, text: "No, it fails in the same way", sets: [cni.other-release=fails]}
    when_healthy: fails
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs cilium-x7k2p --previous
      panic: runtime error: invalid memory address or nil pointer dereference
  - expect: absent
    input: |
      $ kubectl -n kube-system logs kindnet-x7k2p
      panic: Get "https://10.96.0.1:443/api/v1/nodes": dial tcp 10.96.0.1:443: i/o timeout
interviews:
  # The new release panics as it starts.
  - symptom: The CNI pod is in CrashLoopBackOff.
    answers: {symptom: cni-crashes, error: other, scope: all, changed: upgrade, distribution: kubeadm, cni-pod-state: crashing, cni-last-words: panic, cni-other-release: works}
