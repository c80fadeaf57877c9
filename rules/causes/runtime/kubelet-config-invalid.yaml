format: 1
id: kubelet-config-invalid
layer: runtime
title: The kubelet rejects a flag or its configuration
explanation: >-
  A flag, feature gate or file that the kubelet is given is unknown, invalid or missing, so it exits at once.
  An upgrade often does this, because a removed flag stays in the node's files. Before `kubeadm init` or `join` has
  run, a missing `config.yaml` is normal.
messages:
  - '"command failed" err="failed to parse kubelet flag: unknown flag: --network-plugin"'
  - '"command failed" err="failed to set feature gates from initial flags-based config: unrecognized feature gate: CSIMigration"'
  - '"command failed" err="failed to load kubelet config file, path: /var/lib/kubelet/config.yaml, error: open /var/lib/kubelet/config.yaml: no such file or directory"'
variables:
  - {name: kubelet_flag, means: "the unknown flag, without its dashes", find: "journalctl -u kubelet | grep 'unknown flag'"}
fixes:
  - kind: cure
    title: Remove the unknown flag
    platforms: [kubeadm]
    needs: [kubelet_flag]
    text: >-
      Take `--{{kubelet_flag}}` out of kubeadm's flags file. If it is not there, the command stops: look in
      `/etc/default/kubelet`, `/etc/sysconfig/kubelet` and `systemctl cat kubelet`.
    run_on: node
    command: |-
      grep -e "--{{kubelet_flag}}=" /var/lib/kubelet/kubeadm-flags.env
      cp -a /var/lib/kubelet/kubeadm-flags.env {{backup}}/
      sed -i -E "s/--{{kubelet_flag}}=[^ \"]* ?//g" /var/lib/kubelet/kubeadm-flags.env
      systemctl restart kubelet
    undo:
      text: Put the file back.
      command: |-
        cp -a {{backup}}/kubeadm-flags.env /var/lib/kubelet/
        systemctl restart kubelet
    risk: If the setting has moved to the configuration file, it is lost until you add it there.
    tried: true
  - kind: cure
    title: Finish the init or join
    platforms: [kubeadm, kubespray]
    if: kubelet-config-absent
    text: kubeadm writes this file. Run `kubeadm init` or `join`, or read why it stopped. On a node that had joined, restore the file.
    risk: Do not run `kubeadm init` on a node that belongs to a cluster.
  - kind: cure
    title: Correct the kubelet's arguments
    platforms: [k3s, rke2]
    text: Correct `kubelet-arg` in `config.yaml` under `/etc/rancher`, or in the unit, and restart the service.
    risk: On a server, the restart interrupts its API.
  - kind: cure
    title: Correct the named setting
    platforms: [any]
    text: >-
      Correct or remove what the message names, then restart the kubelet. `systemctl cat kubelet` lists its files.
      Change it also in whatever writes them, such as a machine configuration, a launch template or the `kubelet-config` ConfigMap.
    risk: A shared template reaches every node, so try the change on one first.
verify: {run_on: node, command: "curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10248/healthz", expect: "It prints `ok`, and still does a minute later."}
verify_instead:
  - {if: {any: [distro=talos, os=windows]}, run_on: kubectl, command: "kubectl wait --for=condition=Ready node/{{node}} --timeout=60s", expect: The node is Ready.}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/cmd/kubelet/app/server.go
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/kubelet-integration/
common: 3
reported: 12
wording: >-
  activating auto checkpoint container decode decoding directory dropin dynamic env exit failure file image indentation infra
  invalid load network parse plugin removed restart runtime start status strict sysconfig typo unmarshal unrecognized upgrade
  usage validate yaml
errors: {kubelet-down: 1.3, not-ready: 0.2, not-registered: 0.4, refused: 0.05}
mentions: [unknown flag, kubelet flag, kubelet config, kubelet arg, kubelet-arg, kubelet_extra_args, feature gate, feature-gate,
  deprecated flag, kubeadm-flags,
  node-labels, kube-reserved, system-reserved]
explains: [kubelet-not-running, api-server-down]
ruled_out:
  - if: kubelet.fault=none|stopped
confirmed:
  - if: kubelet.fault=config
hints:
  - {if: join-kubelet-has-no-kubeconfig, times: 3}
  - {if: error=timeout|no-route|unreachable, unless: kubelet.fault=config, times: 0.05}
  - {if: kubelet-starts-no-control-plane, unless: {any: [kubelet-fails-kubeadm-check, kubelet.start=exits]}, times: 0.3}
  - {if: [kubelet.fault=config, kubelet.start=passed], times: 0.04}
  - {if: kubelet-config-absent, times: 6}
  - {if: changed=upgrade, times: 3}
  - {if: kubelet-reports-network, unless: kubelet.fault=config, times: 0.1}
  - {if: client=cni-agent|cni-plugin|pod|kube-proxy, times: 0.1}
signals:
  - id: kubelet-config-rejected
    from: [kubelet]
    keys:
      - failed to parse kubelet flag
      - failed to validate kubelet flags
      - failed to validate kubelet config
      - failed to load kubelet config file
      - failed to merge kubelet configs
      - failed to set feature gates from initial flags
      - failed to construct kubelet dependencies
      - 'invalid kernel flag: '
      - invalid Node Allocatable configuration
      - labels specified with --node-labels
      - 'no client provided, cannot use webhook'
      - 'plugin binary directory'
    unless: 'cgroup v1|(/var/lib/kubelet/config\.yaml|/etc/kubernetes/pki/ca\.crt): no such file|^W\d{4}|no space left|Updating kernel'
    sets: [kubelet.fault=config]
    symptom: kubelet-down
    settles: true
    matches:
      - 'E0304 10:15:02.118204 812 run.go:72] "command failed" err="failed to construct kubelet dependencies: unable to load client CA file /etc/ssl/k8s/ca.pem: open /etc/ssl/k8s/ca.pem: no such file or directory"'
      - 'E0304 10:15:02.118204 812 kubelet.go:1511] "Failed to start ContainerManager" err="invalid kernel flag: vm/overcommit_memory, expected value: 1, actual value: 0"'
    ignores:
      - 'E0304 10:15:02.118204 812 run.go:72] "command failed" err="failed to validate kubelet configuration, error: kubelet is configured to not run on a host using cgroup v1."'
  - id: kubelet-config-unknown-flag
    from: [kubelet]
    keys: ['unknown flag: --']
    pattern: 'kubelet.*unknown flag: --(?P<kubelet_flag>[a-z0-9-]+)'
    unless: 'kubeadm|kubectl'
    sets: [kubelet.fault=config]
    symptom: kubelet-down
    matches: ['Error: failed to parse kubelet flag: unknown flag: --container-runtime']
    ignores: ['error: unknown flag: --kubelet-version']
  # Older releases do not say that these errors are the kubelet's.
  - id: kubelet-config-old-wording
    from: [kubelet]
    client: kubelet
    keys: ['unknown flag: --', 'unrecognized feature gate', 'cannot set feature gate']
    pattern: 'unknown flag: --(?P<kubelet_flag>[a-z0-9-]+)|feature gate'
    sets: [kubelet.fault=config]
    symptom: kubelet-down
    matches: ['Mar 04 10:15:02 node-b kubelet[812]: F0304 10:15:02.118204 812 server.go:156] unknown flag: --allow-privileged']
    ignores: ['Flag --cgroup-driver has been deprecated']
  - id: kubelet-config-removed-flag
    from: [kubelet]
    keys: ['unknown flag: --']
    pattern: 'unknown flag: --(?P<kubelet_flag>network-plugin|cni-(bin|conf)-dir|cadvisor-port|require-kubeconfig|pod-infra-container-image|dynamic-config-dir)\b'
    sets: [kubelet.fault=config]
    symptom: kubelet-down
    matches: ['F0304 10:15:02.118204 812 server.go:156] unknown flag: --cadvisor-port']
    ignores: ['error: unknown flag: --all-namespace']
  # Every kubeadm node logs this until it has joined, so it may only follow from a failed join.
  - id: kubelet-config-absent
    from: [kubelet]
    keys: ['config.yaml: no such file', unable to load client CA file]
    pattern: '(/var/lib/kubelet/config\.yaml|/etc/kubernetes/pki/ca\.crt): no such file'
    says: A file that kubeadm writes for the kubelet is missing.
    suggests: true
    symptom: kubelet-down
    matches:
      - 'E0304 10:15:02.118204 812 run.go:72] "command failed" err="failed to load kubelet config file, path: /var/lib/kubelet/config.yaml, error: open /var/lib/kubelet/config.yaml: no such file or directory"'
    ignores: ['Error: unable to load client CA file /etc/webhook/ca.crt: open /etc/webhook/ca.crt: permission denied']
  - id: kubelet-flag-said-removed
    keys: ['--']
    in: sentences
    pattern: '(kubelet|nodes?)\b.{0,30}(start|fail|crash).{0,30}(because|due to|since).{0,20}--[a-z-]+.{0,50}(deprecated|removed|no longer|unknown)'
    unless: 'not fail'
    sets: [kubelet.fault=config]
    symptom: kubelet-down
    matches:
      - 'The nodes do not start because --network-plugin is still passed and was removed.'
    ignores:
      - 'The flag --network-plugin is deprecated.'
      - 'The kubelet did not fail to start because of --network-plugin being removed.'
examples:
  - expect: confirmed
    input: |
      We upgraded the packages on w2.
      Mar 04 10:15:02 w2 kubelet[812]: E0304 10:15:02.118204 812 run.go:72] "command failed" err="failed to parse kubelet flag: unknown flag: --container-runtime"
      Mar 04 10:15:02 w2 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE
  - expect: absent
    input: |
      $ kubectl get pods --all-namespace
      error: unknown flag: --all-namespace
interviews:
  - symptom: The kubelet keeps restarting.
    answers: {symptom: kubelet-down, error: other, scope: one, changed: upgrade, distribution: kubeadm, kubelet-journal: config}
