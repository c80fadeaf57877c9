format: 1
id: ipam-migration-stuck
layer: ipam
title: Calico's init container is stuck on an earlier install's addresses
explanation: >-
  Calico's `upgrade-ipam` container moves any leases in `/var/lib/cni/networks/k8s-pod-network` into Calico's own IPAM.
  `kubeadm reset` leaves that folder, and its leases belong to no pod of the new cluster. The container then retries for
  ever, and calico-node stays in `Init:0/3`.
messages:
  - '[ERROR][1] ipam_plugin.go 95: failed to migrate ipam, retrying... error=failed to get add IPIP tunnel addr 192.168.0.1: The provided IP address is not in a configured pool'
fixes:
  - kind: cure
    title: Move the old leases away
    platforms: [any]
    text: >-
      Only on a node that was reset, or whose CNI was replaced. During a planned move from host-local IPAM the leases are
      live: mend the error in the container's log instead.
    run_on: node
    command: |-
      mv /var/lib/cni/networks/k8s-pod-network {{backup}}/
    undo:
      text: Put the folder back.
      command: mv {{backup}}/k8s-pod-network /var/lib/cni/networks/
    risk: If running pods hold these addresses, Calico may give them out again.
verify:
  run_on: kubectl
  command: kubectl -n {{cni_namespace}} wait pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} --for=condition=Initialized --timeout=90s
  expect: The pod's init containers have finished.
references:
  - https://github.com/projectcalico/calico/blob/master/cni-plugin/pkg/upgrade/migrate.go
common: 1
reported: 2
wording: >-
  allocation folder forever hangs host initializing kubeadm leases leftover lib local lock migrate old podinitializing previous
  reinstall rejoin reset retrying second tunnel var
errors: {not-ready: 0.05}
mentions: [upgrade-ipam, k8s-pod-network]
ruled_out:
  - if: ipam.migration=done
confirmed:
  - if: ipam.migration=stuck
hints:
  - {if: ipam-first-init-waits, times: 40}
  - {if: [changed=reinstall, cni=calico], times: 4}
  - {if: cni=cilium|flannel|weave|antrea|kube-router|aws-vpc-cni, times: 0.01}
node_facts:
  ipam.migration:
    - stuck: The container `upgrade-ipam` fails to move old leases, and retries.
    - done: The container `upgrade-ipam` has finished.
healthy: [ipam.migration=done]
signals:
  - id: ipam-migration-retries
    from: [cni-agent, cni-helper, cni-plugin]
    keys: ['failed to migrate ipam, retrying']
    # It also retries while it cannot use the API server, which is then the cause.
    unless: 'dial tcp|x509|unauthorized|forbidden'
    sets: [ipam.migration=stuck]
    symptom: not-ready
    matches: ['[ERROR][1] ipam_plugin.go 95: failed to migrate ipam, retrying... error=failed to get add IPIP tunnel addr 192.168.0.1']
    ignores: ['[ERROR][1] ipam_plugin.go 95: failed to migrate ipam, retrying... error=dial tcp 10.96.0.1:443: i/o timeout']
  - id: ipam-first-init-waits
    from: [any]
    keys: [' Init:0/3 ']
    pattern: 'calico-node-\w+ 0/1 Init:0/3 0 (\d\d+m|\d+[hd])'
    says: calico-node has been in its first init container for ten minutes or more.
    matches: ['kube-system   calico-node-x7k2p   0/1   Init:0/3   0   25m']
    ignores: ['kube-system   calico-node-x7k2p   0/1   Init:0/3   0   12s']
questions:
  - id: ipam-migration
    text: What does Calico's first init container log?
    why: It runs before all else, and retries without ever failing.
    effort: 1
    if: [cni=calico, error=not-ready]
    commands:
      - run_on: kubectl
        command: kubectl -n {{cni_namespace}} logs -l {{cni_selector}} -c upgrade-ipam --tail=5
    options:
      - id: stuck
        text: "`failed to migrate ipam, retrying`"
        sets: [ipam.migration=stuck]
        usual: 0.01
        samples:
          - given: The calico-node pod does not start.
            output: |
              2026-01-15 09:12:04.552 [ERROR][1] ipam_plugin.go 95: failed to migrate ipam, retrying... error=failed to get add IPIP tunnel addr 192.168.0.1: The provided IP address is not in a configured pool
      - {id: done, text: "Something else, or there is no such container", sets: [ipam.migration=done]}
    when_healthy: done
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs calico-node-x7k2p -c upgrade-ipam
      2026-01-15 09:12:04.552 [ERROR][1] ipam_plugin.go 95: failed to migrate ipam, retrying... error=failed to get add IPIP tunnel addr 192.168.0.1: The provided IP address is not in a configured pool
  - expect: absent
    input: |
      $ kubectl -n kube-system logs calico-node-x7k2p -c upgrade-ipam
      2026-01-15 09:12:04.552 [INFO][1] migrate.go 67: host-local IPAM data dir not found; no migration necessary, successfully exiting...
interviews:
  - symptom: 'kube-system   calico-node-x7k2p   0/1   Init:0/3   0   25m'
    answers: {symptom: cni-crashes, error: other, scope: all, changed: reinstall, distribution: kubeadm, cni-pod-state: crashing, ipam-migration: stuck}
