format: 1
id: swap-enabled
layer: runtime
title: Swap is on, and the kubelet refuses to run
explanation: >-
  By default the kubelet exits on a Linux node that has swap. `swapoff -a` lasts only until the next boot, so
  this often appears after a restart. On a control plane, the API server then stays down too.
messages:
  - '"command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap or set --fail-swap-on flag to false"'
  - '[ERROR Swap]: running with swap on is not supported. Please disable swap'
fixes:
  - kind: cure
    title: Turn swap off
    platforms: [any]
    text: Turn it off now and in `/etc/fstab`. If it returns at boot, disable what makes it, such as zram or `dphys-swapfile`.
    run_on: node
    command: |-
      awk '{m[$1] = $2} END {exit (m["SwapTotal:"] - m["SwapFree:"] > m["MemAvailable:"] * 0.8)}' /proc/meminfo || { echo 'What is in swap does not fit in memory.'; exit 1; }
      swapoff -a
      cp -a /etc/fstab {{backup}}/
      sed -i -E '/\sswap\s/ s/^#?/#/' /etc/fstab
      systemctl is-active -q {{node_unit}} || systemctl is-enabled -q {{node_unit}} || { echo 'This node does not use that unit.'; exit 1; }
      systemctl restart {{node_unit}}
    undo:
      text: Put the file back and turn swap on.
      command: |-
        cp -a {{backup}}/fstab /etc/fstab
        swapon -a
    risk: With no swap, the kernel kills processes when memory runs out.
  - kind: cure
    title: Let the kubelet tolerate swap
    platforms: [kubeadm]
    text: "Set `failSwapOn: false`. Set it also in the `kubelet-config` ConfigMap, or the next upgrade drops it."
    run_on: node
    command: |-
      cp -a /var/lib/kubelet/config.yaml {{backup}}/
      sed -i -e '$a failSwapOn: false' -e '/^failSwapOn:/d' /var/lib/kubelet/config.yaml
      systemctl restart kubelet
    undo:
      text: Put the file back.
      command: |-
        cp -a {{backup}}/config.yaml /var/lib/kubelet/
        systemctl restart kubelet
    risk: The node's daemons can be swapped out, and secrets held in memory may reach the disk.
    tried: true
verify:
  run_on: node
  command: test "$(wc -l </proc/swaps)" -eq 1 || curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10248/healthz
  expect: There is no swap, or the kubelet answers `ok` in spite of it.
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/cm/container_manager_linux.go
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
common: 2.5
reported: 5
wording: >-
  10248 6443 activating boot comment disable dphys enabled exit fail failswapon false fedora filename flag fstab img lxc memory
  partition permanently preflight priority proc raspberry reboot restart running shutdown size supported swapfile swapoff swaps
  ubuntu
errors: {kubelet-down: 1, broken: 0.1, not-ready: 0.2, not-registered: 0.2, refused: 0.1}
mentions: [swap, zram]
explains: [kubelet-not-running, api-server-down]
ruled_out:
  - if: kubelet.fault=none|stopped
confirmed:
  - if: kubelet.fault=swap
  - if: swap-fails-preflight
likely:
  - if: [swap=on, error=kubelet-down]
    unless: {any: [distro=k3s|rke2|k0s|microk8s|rke1, kubelet.fault=resources|cgroups|cgroup-driver|config|cri|runtime]}
    times: 8
hints:
  - {if: error=timeout|no-route|unreachable, unless: kubelet.fault=swap, times: 0.05}
  - {if: kubelet-starts-no-control-plane, unless: {any: [kubelet-fails-kubeadm-check, kubelet.start=exits]}, times: 0.3}
  - {if: [kubelet.fault=swap, kubelet.start=passed], times: 0.04}
  - {if: swap=on, times: 15}
  - {if: swap=off, unless: {any: [changed=reboot, kubelet.fault=swap, swap-fails-preflight]}, times: 0.2}
  - {if: changed=reboot, times: 4}
  - {if: distro=k3s|rke2|k0s|microk8s|rke1|talos|eks|gke|aks, times: 0.1}
  - {if: kubelet-reports-network, unless: kubelet.fault=swap, times: 0.1}
  - {if: client=cni-agent|cni-plugin|pod|kube-proxy, times: 0.1}
node_facts:
  swap:
    - "on": The node has swap.
    - "off": Swap was turned off.
signals:
  - id: swap-stops-kubelet
    from: [any]
    keys: [running with swap on is not supported]
    unless: '(WARNING|ERROR) Swap|WARNING: '
    sets: [kubelet.fault=swap]
    symptom: kubelet-down
    matches:
      - 'F0304 10:15:02.118204 812 server.go:273] failed to run Kubelet: Running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false.'
    ignores: ['[WARNING Swap]: running with swap on is not supported. Please disable swap']
  # A fact of its own, since preflight lists several errors at once.
  - id: swap-fails-preflight
    from: [any]
    keys: ['[ERROR Swap]']
    says: kubeadm stops because swap is on.
    symptom: not-registered
    matches: ['[ERROR Swap]: running with swap on is not supported. Please disable swap']
    ignores: ['[WARNING Swap]: running with swap on is not supported. Please disable swap']
  - id: swap-warning
    from: [any]
    keys: ['[WARNING Swap]', '"Swap is on"', 'WARNING: Running with swap on']
    sets: [swap=on]
    matches: ['[WARNING Swap]: swap is supported for cgroup v2 only. The kubelet must be properly configured to use swap.']
    ignores: ['[WARNING Hostname]: hostname "w1" could not be reached']
  - id: swap-listed
    from: [any]
    keys: [/swapfile, /swap.img, /dev/zram, ' partition ']
    pattern: '^/\S+ (file|partition) [\d.,]+[KMG]? [\d.,]+[BKMG]? -?\d+$'
    sets: [swap=on]
    matches: ['/swap.img file 4G 0B -2', '/dev/dm-1 partition 2097148 0 -2']
    ignores: ['#/swap.img none swap sw 0 0']
  - id: swap-said-on
    keys: [swap]
    in: words
    pattern: '\bswap (is|was) (still |back )?(on|enabled|active)\b|\bswap (came|comes) back|forgot to (disable|turn off) swap'
    sets: [swap=on]
    matches: ['On this machine swap is still enabled.']
    ignores: ['On this machine swap is off.']
  - id: swap-said-off
    keys: [swap]
    in: words
    pattern: 'swapoff|\bswap (is |was )?(already )?(turned )?(off|disabled)|(disabled|(turned|took|switched) off) (the )?swap'
    sets: [swap=off]
    matches: ['We have disabled swap on all of the machines.']
    ignores: ['We had to swap the cables.']
  - id: swap-said-to-matter
    keys: ['swap']
    in: sentences
    pattern: '(kubelet|node).{0,50}(until|unless) (\w+ ){1,3}\W?(swapoff|(disable|turn off) swap)'
    unless: '\bran\b'
    sets: [kubelet.fault=swap]
    symptom: kubelet-down
    matches:
      - 'The kubelet does not start until I run swapoff -a.'
    ignores:
      - 'I ran swapoff -a and the kubelet does not start.'
      - 'The kubelet would not start until I ran swapoff, which I did.'
examples:
  - expect: confirmed
    input: |
      The worker is NotReady since a reboot.
      Mar 04 10:15:02 w2 kubelet[812]: E0304 10:15:02.118204 812 run.go:72] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap or set --fail-swap-on flag to false"
  - expect: likely
    input: |
      [WARNING Swap]: swap is supported for cgroup v2 only. The kubelet must be properly configured to use swap.
      [kubelet-check] The kubelet is not healthy after 4m0.001203s
  - expect: absent
    input: |
      [WARNING Swap]: swap is supported for cgroup v2 only. The kubelet must be properly configured to use swap.
      This node has joined the cluster:
interviews:
  - symptom: The kubelet keeps restarting.
    answers: {symptom: kubelet-down, error: other, scope: one, changed: reboot, distribution: kubeadm, kubelet-journal: swap}
