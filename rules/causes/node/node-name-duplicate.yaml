format: 1
id: node-name-duplicate
layer: node
title: Several machines share one host name
explanation: >-
  Cloned machines keep their template's host name. Their kubelets then take turns at one Node, or Calico takes them for
  one node and installs no routes between them, so a pod answers only on the machine that it runs on.
messages:
  - 'All our nodes have the same hostname.'
fixes:
  - kind: cure
    title: Give each machine its own name
    platforms: [any]
    text: >-
      One machine at a time: drain it, remove it from the cluster as your distribution says, set a new name with
      `hostnamectl set-hostname`, and join it again. Leave the name to the control plane that has it.
    risk: The machine's pods are evicted, and volumes that are bound to the old name do not follow it.
verify:
  run_on: node
  command: test "$(hostname)" != {{peer_host_name}}
  expect: It exits with 0 when the two machines' names differ.
variables:
  - {name: peer_host_name, means: "what `hostname` prints on another node"}
references:
  - https://kubernetes.io/docs/concepts/architecture/nodes/#node-name-uniqueness
common: 1
reported: 2
wording: >-
  already alternating appears copy duplicate flapping hostname identical image overwrites proxmox raspberrypi replaces same shows
  successfully switching ubuntu unique uuid virtualbox vms vmware
errors: {pods-unreachable: 0.4, not-registered: 0.1, not-ready: 0.03, broken: 0.05}
mentions: [cloned, vm template, localhost.localdomain, out of sync,
  克隆]
ruled_out:
  - if: host-names=distinct
  # These refuse the second machine, and say so.
  - if: distro=k3s|rke2
confirmed:
  - if: [host-names=shared, error=pods-unreachable|not-registered|not-ready|broken]
hints:
  - {if: overlay.capture=unsent, times: 4}
  - {if: changed=install, times: 2}
  - {if: distro=eks|gke|aks|kops, times: 0.05}
cluster_facts:
  host-names:
    - shared: Two machines have the same host name.
    - distinct: Each machine has its own host name.
healthy: [host-names=distinct]
signals:
  - id: host-names-said-shared
    keys: [same host, identical host, '主机名']
    in: words
    pattern: '(nodes|machines|workers|vms|servers)\b[^.]{0,30}(same|identical) host ?name|主机名都?(相同|一样|重复)'
    unless: "\\bnot\\b|n't"
    sets: [host-names=shared]
    symptom: broken
    matches: ['All our nodes have the same hostname.']
    ignores: ['The nodes do not have the same hostname.']
  - id: host-names-counted
    from: [any]
    keys: [same-host-name=]
    pattern: 'same-host-name=yes'
    sets: [host-names=shared]
    matches: ['same-host-name=yes']
    ignores: ['same-host-name=no']
questions:
  - id: host-names
    text: Does another node have this one's host name?
    why: Kubernetes and Calico tell machines apart by their names alone.
    effort: 2
    if: error=pods-unreachable|not-registered|broken
    commands:
      - run_on: node
        command: if test "$(hostname)" = {{peer_host_name}}; then echo same-host-name=yes; else echo same-host-name=no; fi
    options:
      - id: shared
        text: "Yes"
        sets: [host-names=shared]
        usual: 0.01
        samples:
          - {given: Pods cannot reach pods on other nodes., output: same-host-name=yes}
      - {id: distinct, text: "No", sets: [host-names=distinct]}
    when_healthy: distinct
examples:
  - expect: likely
    input: Our pods cannot reach pods on other nodes. The VMs are clones and all have the same hostname.
  - expect: absent
    input: Our pods cannot reach pods on other nodes. The VMs do not have the same hostname.
interviews:
  - symptom: Pods cannot reach pods on other nodes.
    answers: {symptom: pods-unreachable, scope: all, changed: install, distribution: kubeadm, overlay-reach: nothing, overlay-capture: unsent, host-names: shared}
