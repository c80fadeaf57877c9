format: 1
id: runtime-release-bug
layer: runtime
title: This release of containerd, runc or CRI-O fails on sandboxes
explanation: >-
  The runtime is up and its settings are sound, but a bug makes it hang or fail as it starts a pod. It usually begins with a package
  update or a new node image. containerd 1.6.4 could not read Weave's answers, runc 1.0.0-rc93 hung on busy nodes, and early CRI-O 1.32
  failed its watchdog while it waited for a CNI.
messages:
  - 'Failed to create pod sandbox: failed to start shim: failed to create TTRPC connection: unsupported protocol'
  - 'Will not notify watchdog because CRI-O is unhealthy: health checker failed: runtime status "NetworkReady" is invalid'
fixes:
  - kind: cure
    title: Change the runtime's release
    platforms: [any]
    text: >-
      Drain one node, install the newest patch release of the runtime and of runc, or the last that worked, and reboot it. Where the
      runtime comes with the distribution or the node image, change that instead. If pods start, do the same on the other nodes.
    risk: The node's pods restart. An older release may lack security fixes.
verify:
  run_on: kubectl
  command: kubectl -n {{failing_namespace}} wait --for=condition=Ready pod/{{failing_pod}} --timeout=120s
  expect: The pod becomes ready on the node that you changed.
references:
  - https://github.com/containerd/containerd/releases
  - https://github.com/opencontainers/runc/releases
common: 1.5
reported: 4
wording: >-
  524 ami apparmor closed create crio crun deadline downgrade errno find hang image info init name package panic pinned rc93
  regression reopen reserve result rollback seccomp sigabrt signal unattended unprivileged update upgrade version watchdog weave
errors: {sandbox-stuck: 0.25, not-ready: 0.04, broken: 0.04}
mentions: [runc, containerd-shim, shim task, oci runtime, containerd bug, ttrpc]
ruled_out:
  - if: runtime.other-release=fails
confirmed:
  - if: [runtime.other-release=works, error=sandbox-stuck|not-ready|broken]
likely:
  - {if: runtime-release-known-failure, times: 200}
  - {if: [cni-release-result-unread, runtime-release-suspect], times: 30}
hints:
  - {if: runtime-release-suspect, times: 12}
  - {if: runtime-release-start-fails, times: 12}
  - {if: runtime-calls-time-out, times: 15}
  - {if: cni-release-result-unread, times: 4}
  - {if: [cni-release-result-unread, cni=weave], times: 10}
  - {if: runtime-pleg-stalled, times: 10}
  - {if: changed=upgrade, times: 2}
  - {if: client=cni-agent|cni-plugin|pod|kube-proxy, unless: {any: [runtime-release-suspect, cni-release-result-unread]}, times: 0.1}
node_facts:
  runtime.other-release:
    - works: Another release of the runtime works with the same settings.
    - fails: Other releases of the runtime fail in the same way.
signals:
  - id: runtime-release-known-failure
    from: [any]
    keys: [Will not notify watchdog, 'TTRPC connection: unsupported protocol', unsupported shim version, unsafe procfs detected, 'file: reopen fd']
    pattern: 'watchdog.*NetworkReady|TTRPC|shim version|unsafe procfs|sysctl.*reopen fd \d+: permission denied'
    says: The runtime fails in a way that is known from particular releases.
    symptom: sandbox-stuck
    matches:
      - 'level=error msg="Will not notify watchdog because CRI-O is unhealthy: health checker failed: runtime status \"NetworkReady\" is invalid"'
      - 'runc create failed: unable to start container process: error during container init: open sysctl net.ipv4.ip_unprivileged_port_start file: reopen fd 8: permission denied'
    ignores: ['level=error msg="Will not notify watchdog because CRI-O is unhealthy: health checker failed: context deadline exceeded"']
  - id: runtime-release-start-fails
    from: [kubelet, runtime]
    keys: [failed to create shim, failed to start shim, OCI runtime create failed, get final child, error loading seccomp filter]
    pattern: 'sandbox'
    unless: 'cgroup|no space|temporarily unavail|exec format|not permitted|no such file'
    says: The sandbox fails in the shim or in runc.
    matches: ['Failed to create pod sandbox: OCI runtime create failed: can''t get final child''s PID from pipe: EOF']
    ignores: ['Failed to create pod sandbox: OCI runtime create failed: expected cgroupsPath to be of format "slice:prefix:name"']
  - id: runtime-release-suspect
    from: [any]
    keys: [containerd, runc, crio, cri-o]
    in: context
    pattern: '(upgrad|updat|bump)(ed|ing) (\w+ )?(containerd|runc|cri-?o)\b|(after|since) (\w+ )?(containerd|runc|cri-?o) up[gd]|(containerd|runc|cri-?o) v?\d\S* (breaks|broke|regress)|containerd\S* v?1\.6\.4\b'
    says: The runtime's release is new, or in doubt.
    matches: ['It began after upgrading containerd.']
    ignores: ['We upgraded the cluster, which runs on containerd.']
  - id: runtime-release-said-rolled-back
    keys: [downgrad, revert, roll]
    in: sentences
    pattern: '(downgrad\w+|revert\w*|roll\w* back) (to |the )?(containerd|runc|cri-?o)\b.{0,50}\b(fix(es|ed)|(re)?solve[sd]|work(s|ed)|help(s|ed))'
    unless: '\b(not|never|no|nothing|if|whether)\b|n''t'
    sets: [runtime.other-release=works]
    matches: ['Downgrading containerd to the last release fixes it.']
    ignores:
      - 'We downgraded containerd and it has not helped.'
      - 'I will try downgrading containerd to see if that fixes it.'
questions:
  - id: runtime-release
    text: Do pods start on a node that differs only in its release of the runtime or runc?
    why: That tells a bug from a setting.
    effort: 3
    if: error=sandbox-stuck|not-ready|broken
    options:
      - {id: works, text: "Yes", sets: [runtime.other-release=works], usual: 0.01}
      - {id: fails, text: "No, they fail there too", sets: [runtime.other-release=fails]}
    when_healthy: fails
examples:
  - expect: likely
    input: Our pods are stuck in ContainerCreating. Downgrading runc to the last release fixes it.
  - expect: likely
    input: |
      Mar 04 10:15:02 node-b crio[912]: time="2025-03-04T10:15:02Z" level=error msg="Will not notify watchdog because CRI-O is unhealthy: health checker failed: runtime status \"NetworkReady\" is invalid"
  - expect: absent
    input: |
      We upgraded containerd last week.
      dial tcp 10.96.0.1:443: i/o timeout
interviews:
  # A package update brought a runc that fails.
  - symptom: Pods are stuck in ContainerCreating.
    answers: {symptom: sandbox-stuck, error: other, scope: all, changed: upgrade, distribution: kubeadm, sandbox-start: shim, runtime-release: works}
