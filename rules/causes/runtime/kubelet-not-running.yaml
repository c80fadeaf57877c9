format: 1
id: kubelet-not-running
layer: runtime
title: The kubelet is not running
explanation: >-
  The kubelet was stopped, is not enabled at boot, or exits for a reason that no other cause covers. The node
  posts no status and starts no pods. Containers that already run carry on.
messages:
  - 'kubelet: inactive'
  - '[kubelet-check] It seems like the kubelet isn''t running or healthy.'
  - 'kubelet.service: Main process exited, code=exited, status=203/EXEC'
fixes:
  - kind: cure
    title: Start and enable the kubelet
    platforms: [any]
    unless: distro=rke1
    text: Start it now and at every boot. If it exits again, the last lines of its journal say why.
    run_on: node
    command: |-
      for unit in rke2-server rke2-agent k3s k3s-agent; do
        if [ "$unit" != {{node_unit}} ] && { systemctl is-active -q "$unit" || systemctl is-enabled -q "$unit" 2>/dev/null; }; then echo "This node uses $unit."; exit 1; fi
      done
      systemctl enable {{node_unit}}
      systemctl restart {{node_unit}}
    undo: {text: "Stop the unit, and disable it if it was disabled before."}
    risk: The node takes pods again. Find out first whether someone stopped it on purpose.
    tried: true
  - kind: cure
    title: Mend what stops it
    platforms: [any]
    text: >-
      Read the last error in the kubelet's log. `203/EXEC` means that the unit's program is missing or cannot be run.
      In a container, the kubelet needs `/dev/kmsg`. For a checkpoint error, drain the node and move the named file aside.
    risk: Without its checkpoint the kubelet forgets which CPUs and memory it gave to running pods.
verify: {run_on: node, command: "curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10248/healthz", expect: "It prints `ok`, and still does a minute later."}
verify_instead:
  - {if: {any: [distro=talos, os=windows]}, run_on: kubectl, command: "kubectl wait --for=condition=Ready node/{{node}} --timeout=60s", expect: The node is Ready.}
references:
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/kubelet-integration/
common: 3
reported: 1
wording: >-
  10248 203 binary boot crashed dead disabled exited healthz heartbeat isn journalctl killed kubelite loaded manually masked
  nodestatusunknown notready posting reboot refused service shutdown snap start status stopped systemctl taint terminating unit
  unknown unreachable worker
errors: {kubelet-down: 1, not-ready: 0.7, not-registered: 0.3, refused: 0.1}
mentions: [kubelet is not running, kubelet is inactive, kubelet was not running, not enabled]
ruled_out:
  - if: kubelet.fault=none|resources|cgroups|swap|cgroup-driver|config|cri|runtime
  - if: kubelet.unit=active
    unless: {any: [error=kubelet-down, kubelet.fault=stopped]}
confirmed:
  - if: kubelet.fault=stopped
  - if: [kubelet.unit=inactive, error=kubelet-down|not-ready|not-registered]
    unless: &elsewhere {any: [distro=k3s|rke2|rke1|k0s|microk8s|talos, kubelet-in-other-unit]}
likely:
  - if: kubelet.unit=inactive
    unless: *elsewhere
  - if: kubelet-cannot-run
hints:
  - {if: kubelet.heartbeat=fresh, times: 0.1}
  - {if: error=timeout|no-route|unreachable, unless: kubelet.fault=stopped, times: 0.05}
  - {if: kubelet-starts-no-control-plane, unless: {any: [kubelet-fails-kubeadm-check, kubelet.start=exits]}, times: 0.3}
  - {if: kubelet-silent, times: 3}
  - {if: kubelet-reports-network, unless: kubelet-silent, times: 0.1}
  - {if: client=cni-agent|cni-plugin|pod|kube-proxy, times: 0.1}
  - {if: [client=kubelet, error=refused], times: 0.1}
  - {if: changed=reboot, times: 2}
  - {if: scope=all, times: 0.3}
signals:
  - id: kubelet-fails-kubeadm-check
    from: [any]
    keys:
      - the kubelet isn't running or healthy
      - The kubelet is not healthy after
      - ':10248: connect: connection refused'
      - ':10248: getsockopt: connection refused'
      - ':10248/healthz'
    pattern: 'running or healthy|not healthy after|refused|returned error|failed with error'
    says: The kubelet does not answer kubeadm's health check.
    symptom: kubelet-down
    settles: true
    matches:
      - '[kubelet-check] It seems like the kubelet isn''t running or healthy.'
      - '[kubelet-check] The kubelet is not healthy after 4m0.001203s'
    ignores:
      - '[kubelet-check] Waiting for a healthy kubelet at http://127.0.0.1:10248/healthz. This can take up to 4m0s'
  # These say that it exits and not why, so any other symptom goes before them.
  - id: kubelet-unit-exits
    from: [system, kubelet]
    keys:
      - 'kubelet.service: Main process exited'
      - 'kubelet.service: Failed with result'
      - Failed to start kubelet
      - Failed to start Kubernetes Kubelet
      - Unit kubelet.service entered failed state
      - Job for kubelet.service failed
      - 'kubelet exited: exit status'
      - failed to run Kubelet
      - 'Failed to start ContainerManager'
      - 'Failed to start cAdvisor'
    unless: 'status=0/|status=15/TERM|status=143|bootstrap kubeconfig|cloud provider'
    suggests: true
    symptom: kubelet-down
    matches:
      - 'Mar 04 10:15:02 node-b systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE'
      - 'time="2025-03-04T10:15:02Z" level=error msg="Kubelet exited: exit status 1"'
    ignores:
      - 'Mar 04 10:15:02 node-b systemd[1]: kubelet.service: Main process exited, code=killed, status=15/TERM'
  - id: kubelet-status-exited
    from: [any]
    keys: ['(code=exited, status=']
    pattern: 'ExecStart=\S*/kubelet\b.*status=[1-9]'
    suggests: true
    symptom: kubelet-down
    matches: ['Process: 812 ExecStart=/usr/bin/kubelet $KUBELET_KUBECONFIG_ARGS (code=exited, status=1/FAILURE)']
    ignores: ['Process: 812 ExecStart=/usr/bin/kubelet $KUBELET_KUBECONFIG_ARGS (code=exited, status=0/SUCCESS)']
  # These two lines do not name their unit, which is known only from the command above them.
  - id: kubelet-status-dead
    from: [kubelet]
    client: kubelet
    keys: ['Active: inactive (dead)']
    suggests: true
    sets: [kubelet.unit=inactive]
    matches: ['Active: inactive (dead) since Tue 2025-03-04 10:15:02 UTC; 3min ago']
    ignores: ['Active: active (running) since Tue 2025-03-04 10:15:02 UTC; 3min ago']
  - id: kubelet-status-restarting
    from: [kubelet]
    client: kubelet
    keys: ['Active: activating (auto-restart)', 'Active: failed (Result']
    suggests: true
    symptom: kubelet-down
    matches: ['Active: activating (auto-restart) (Result: exit-code) since Tue 2025-03-04 10:15:02 UTC; 3s ago']
    ignores: ['Active: active (running) since Tue 2025-03-04 10:15:02 UTC; 3min ago']
  - id: kubelet-cannot-run
    from: [system, kubelet]
    keys: [status=203/EXEC, 'open /dev/kmsg', could not restore state from checkpoint, kubelet.service is masked]
    pattern: 'kubelet.*203/EXEC|create kubelet: open /dev/kmsg|restore state from|is masked'
    says: The kubelet's program, unit or saved state does not let it start.
    symptom: kubelet-down
    matches:
      - 'kubelet.service: Main process exited, code=exited, status=203/EXEC'
      - 'E0304 10:15:02.118204 812 run.go:72] "command failed" err="failed to run Kubelet: failed to create kubelet: open /dev/kmsg: no such file or directory"'
    ignores: ['backup.service: Main process exited, code=exited, status=203/EXEC']
  - id: kubelet-said-stopped
    keys: [kubelet]
    in: words
    pattern: 'kubelet(\.service| service)? (is|was|stays|remains|shows as) (still )?(inactive|dead|stopped|not enabled|disabled)\b'
    unless: '\b(when|while|if|until|once|before)\b'
    sets: [kubelet.unit=inactive]
    matches: ['After the reboot the kubelet service is inactive.']
    ignores: ['The kubelet stopped posting node status.', 'The pods stay up while the kubelet is stopped.']
  - id: kubelet-said-failing
    keys: ['kubelet']
    in: words
    pattern: 'kubelet ?(服务)?(启动失败|(无法|不能)启动|起不来|启动不了|一直重启)'
    symptom: kubelet-down
    matches:
      - 'kubelet启动失败'
    ignores:
      - 'kubelet启动成功'
examples:
  - expect: confirmed
    input: |
      The node is NotReady.
      $ kubectl get nodes
      NAME STATUS ROLES AGE VERSION
      w1 NotReady <none> 40d v1.31.2
      root@w1:~# sh units.sh
      kubelet: inactive
      containerd: active
  - expect: likely
    input: |
      kubelet: inactive
      containerd: active
  - expect: absent
    input: |
      kubelet: inactive
      containerd: inactive
      k3s-agent: active
interviews:
  # The unit was never enabled, and the machine restarted.
  - symptom: The node is NotReady.
    answers: {symptom: not-ready, error: other, scope: one, changed: reboot, distribution: kubeadm, kubelet-journal: stopped}
