format: 1
id: image-wrong-arch
layer: cni
title: An image or plugin is for another processor or system
explanation: >-
  The node cannot run the program, or the registry has no build for it. Usually an amd64 image has landed on an
  ARM node, a mirror has copied one platform only, or a Linux image has landed on Windows. A file that was
  damaged on disk gives `exec format error` too.
messages:
  - 'exec /opt/bin/flanneld: exec format error'
  - 'Failed to pull image "registry.example.com/calico/node:v3.28.0": no match for platform in manifest: not found'
fixes:
  - kind: cure
    title: Use the node's own build
    platforms: [any]
    text: >-
      Compare `kubectl get nodes -L kubernetes.io/arch,kubernetes.io/os` with the image's platforms. Use a tag or
      digest that covers them all, and copy every platform to a mirror. Replace a file in `/opt/cni/bin` with the node's build.
    risk: A new image restarts the CNI on every node.
  - kind: cure
    title: Match the Windows build
    platforms: [any]
    if: os=windows
    text: "Use images, the pause image too, for the node's Windows build, and keep Linux DaemonSets away with the node selector `kubernetes.io/os: linux`."
    risk: A change to a DaemonSet restarts it on every node.
  - kind: cure
    title: Pull a damaged image again
    platforms: [any]
    text: If the same image runs on other nodes of this kind, the node's copy is damaged. Remove it with `crictl rmi`, and delete the pod.
    risk: A node that cannot reach the registry is left without the image.
verify:
  run_on: kubectl
  command: |-
    kubectl -n {{cni_namespace}} wait pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} --for=condition=Ready --timeout=0s
    pending=$(kubectl get pods -A -o name --field-selector spec.nodeName={{node}},status.phase=Pending)
    test -z "$pending"
  expect: The CNI's pod is ready, and no pod on the node still waits to start.
references:
  - https://kubernetes.io/docs/concepts/containers/images/
  - https://github.com/containerd/containerd/blob/main/core/images/handlers.go
common: 2
reported: 6
wording: >-
  amd64 ampere apple arm armv7 binary buildx built caused corrupted entries execute init jetson linux mac manifest match matching
  mirror mixed multiarch operating platform ppc64le qemu riscv64 rock64 silicon standard t4g user variant windows x86
errors: {not-ready: 0.3, sandbox-stuck: 0.1, broken: 0.1}
mentions: [arm64, armv, aarch64, armhf, raspberry, exec format, graviton, ppc64, s390x, architecture mismatch]
ruled_out:
  - if: cni.stops-on=none
    unless: image-arch-of-sandbox
  - if: cni.installed=no
    unless: {any: [image-arch-unfit, image-arch-of-sandbox]}
confirmed:
  - if: cni.stops-on=arch
    unless: {any: [changed=reboot|time, error=timeout|refused|no-route|unreachable|reset|dns|proxy|handshake-timeout|missing-name|unknown-authority|cert-expired|cert-not-yet-valid|unauthorized|forbidden|account-missing|no-token]}
likely:
  - {if: image-arch-of-sandbox, times: 60}
  - if: cni.stops-on=arch
  - if: [image-arch-unfit, {any: [error=not-ready|sandbox-stuck, cni=canal|cilium|calico|antrea|kube-router|weave|flannel|aws-vpc-cni|kindnet|kube-ovn|ovn-kubernetes|openshift-sdn|multus|istio-cni]}]
hints:
  - {if: image-arch-unfit, times: 25}
  - {if: cni-said-unusual-system, times: 3}
  - {if: cni.pod-state=unpullable, times: 2}
  - {if: {any: [client=cni-agent, cni.pods=failing]}, times: 1.5}
  - {if: {any: [cni.pods=ready, cni.pod-state=running]}, unless: cni.stops-on=arch|privileges|kernel, times: 0.2}
explains: [cni-image-unpullable]
signals:
  - id: image-arch-of-cni
    from: [any]
    keys: &keys [exec format error, no match for platform in manifest, no matching manifest for, no image found in manifest list for arch, no image found in image index for arch]
    pattern: 'calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn|cni'
    unless: &others 'kube-proxy|kube-apiserver|modprobe|insmod|getting credentials|sandbox image|hubble'
    sets: [cni.stops-on=arch]
    symptom: not-ready
    matches:
      - 'exec /opt/bin/flanneld: exec format error'
      - 'plugin type="bridge" failed (add): fork/exec /opt/cni/bin/bridge: exec format error'
    ignores: ['exec /usr/local/bin/kube-proxy: exec format error']
  - id: image-arch-in-cni-log
    from: [cni-agent]
    client: cni-agent
    keys: *keys
    unless: *others
    sets: [cni.stops-on=arch]
    symptom: not-ready
    matches: ['standard_init_linux.go:211: exec user process caused "exec format error"']
    ignores: ['modprobe: ERROR: could not insert ''vxlan'': Exec format error']
  - id: image-arch-unfit
    from: [cni-agent, cni-helper, cni-plugin]
    keys: *keys
    unless: *others
    says: A program or image is for another processor or system.
    symptom: broken
    matches: ['exec /bin/sh: exec format error']
    ignores: ['exec /usr/local/bin/kube-proxy: exec format error']
  - id: image-arch-windows-build
    from: [any]
    keys: [operating system does not match]
    pattern: 'calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn|cni'
    sets: [cni.stops-on=arch, os=windows]
    symptom: not-ready
    matches: ['Error: failed to start container "kube-flannel": hcsshim::CreateComputeSystem kube-flannel: The container operating system does not match the host operating system.']
    ignores: ['Error: failed to start container "kube-proxy": The container operating system does not match the host operating system.']
  # In a sandbox's error, the image is the pause image.
  - id: image-arch-of-sandbox
    from: [any]
    keys: ['operating system does not match', 'does not match the operating system of the host', 'cannot be used on this platform']
    pattern: 'sandbox|pause[:@]|(calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn).*this platform'
    says: The pause image, or the CNI's, is for another system or Windows build.
    sets: [os=windows]
    symptom: sandbox-stuck
    matches:
      - 'Failed create pod sandbox: failed to start sandbox container for pod "cart-0": The operating system of the container does not match the operating system of the host.'
      - 'Failed to pull image "flannel/flannel:v0.22.0": image operating system "linux" cannot be used on this platform'
    ignores:
      - 'Error: failed to start container "web": The container operating system does not match the host operating system.'
      - 'Warning Failed pod/pause-orders-5d Error: hcsshim::CreateComputeSystem app: The container operating system does not match the host operating system.'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs calico-node-x7k2p -c install-cni
      exec /opt/cni/bin/install: exec format error
  - expect: absent
    input: |
      $ kubectl -n shop logs web-6c7f9d8b5-x7k2p
      exec /app/server: exec format error
interviews:
  # The mirror holds only the amd64 image, and the new nodes are ARM.
  - symptom: The CNI pod is in CrashLoopBackOff.
    answers: {symptom: cni-crashes, error: other, scope: new, changed: install, distribution: kubeadm, cni-pod-state: crashing, cni-last-words: arch}
