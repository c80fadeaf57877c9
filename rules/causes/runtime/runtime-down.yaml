format: 1
id: runtime-down
layer: runtime
title: The container runtime is down or does not answer
explanation: >-
  The kubelet starts and watches containers through the runtime's socket. The runtime is stopped or hangs, or the
  kubelet has the wrong socket. A running kubelet then marks the node NotReady, and a starting one exits.
messages:
  - '"Skipping pod synchronization" err="container runtime is down"'
  - '"Container runtime sanity check failed" err="rpc error: code = Unavailable desc = connection error: dial unix /run/containerd/containerd.sock: connect: no such file or directory"'
  - 'PLEG is not healthy: pleg was last seen active 3m12.4s ago; threshold is 3m0s'
variables:
  - {name: runtime_unit, means: "the container runtime's unit", find: "systemctl list-unit-files 'containerd*' 'crio*' '*docker*'"}
fixes:
  - kind: cure
    title: Restart the runtime
    platforms: [kubeadm, kubespray, kops, eks, gke, aks, kamaji]
    text: If it does not start, or hangs again, its journal says why. A mistake in its configuration file is common.
    run_on: node
    command: |-
      systemctl enable {{runtime_unit}}
      systemctl restart {{runtime_unit}}
      systemctl restart kubelet
    undo: {text: Disable the unit if it was disabled before.}
    risk: Containers outlive a restart of containerd or CRI-O. Restarting Docker stops them, unless it has `live-restore`.
    tried: true
  - kind: cure
    title: Restart the node's service
    platforms: [k3s, rke2, k0s]
    text: The service runs its own containerd. On k3s and RKE2, that logs to `agent/containerd/containerd.log` in the data folder.
    run_on: node
    command: |-
      systemctl is-active -q {{node_unit}} || systemctl is-enabled -q {{node_unit}} || { echo 'This node does not use that unit.'; exit 1; }
      systemctl restart {{node_unit}}
    risk: On a server, this can interrupt its API and etcd member.
  - kind: cure
    title: Check the runtime and socket
    platforms: [any]
    text: >-
      Read the runtime's log, mend what it names and restart it. If it runs, set the kubelet's `containerRuntimeEndpoint`
      to its socket; since 1.24, Docker needs cri-dockerd. If it hangs, look for a stuck container, a dead mount or an overloaded disk.
    risk: Drain the node before you move it to another runtime.
verify: {run_on: kubectl, command: "kubectl wait --for=condition=Ready node/{{node}} --timeout=120s", expect: "The node is Ready, and still is five minutes later."}
verify_instead:
  - {if: distro=rke2|rke1|k0s|microk8s, run_on: kubectl, command: "kubectl wait --for=condition=Ready node/{{node}} --timeout=120s", expect: "The node is Ready, and still is five minutes later."}
  - {if: error=kubelet-down, run_on: node, command: "crictl info >/dev/null && curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10248/healthz", expect: "It prints `ok`, and still does a minute later."}
  - {if: error=not-registered|refused, run_on: node, command: crictl info, expect: It prints the runtime's status.}
references:
  - https://kubernetes.io/docs/setup/production-environment/container-runtimes/
common: 3
reported: 8
wording: >-
  active boltdb check completed connect corrupted crashed cri crictl deadline dial dialing directory endpoint exceeded file frozen
  hangs healthy inactive metadata notready refused running skipping socket start status synchronization systemctl transport
  unavailable unix unresponsive version
errors: {kubelet-down: 0.8, not-ready: 0.6, not-registered: 0.2, sandbox-stuck: 0.1, refused: 0.05}
mentions: [pleg, containerd.sock, docker.sock, crio.sock, containerd crash, containerd hang, containerd bug, containerd is,
  docker daemon, runtime is down, dockerd]
explains: [kubelet-not-running, api-server-down]
ruled_out:
  - if: kubelet.fault=none|stopped|cri
confirmed:
  - if: kubelet.fault=runtime
  - if: runtime.unit=failed
    unless: &embedded {any: [distro=k3s|rke2|k0s|microk8s|talos, kubelet-in-other-unit]}
likely:
  # A node with another runtime also shows `containerd: inactive`, so that confirms nothing.
  - if: runtime.unit=inactive|activating
    unless: *embedded
  - if: runtime-not-answering
  - if: runtime-pleg-stalled
  - if: runtime-shim-absent
  - if: runtime-unit-exits
    unless: runtime.unit=active
hints:
  - {if: runtime-part-missing, times: 40}
  - {if: [runtime-calls-time-out, error=sandbox-stuck], unless: kubelet-reports-network, times: 3}
  - {if: error=timeout|no-route|unreachable, unless: kubelet.fault=runtime, times: 0.05}
  - {if: runtime-socket-closed, times: 4}
  - {if: runtime-calls-time-out, times: 5}
  - {if: kubelet-reports-network, unless: {any: [kubelet.fault=runtime, runtime-pleg-stalled]}, times: 0.1}
  - {if: client=cni-agent|cni-plugin|pod|kube-proxy, times: 0.2}
signals:
  # Old kubelets log the same words, in brackets, at every start.
  - id: runtime-reported-down
    from: [any]
    keys: [container runtime is down]
    pattern: 'KubeletNotReady.*runtime is down|err="\[?container runtime is down|^message: \W?container runtime is down'
    unless: 'has yet to be successful|2562047h|network not ready'
    sets: [kubelet.fault=runtime]
    symptom: not-ready
    matches: ['Ready False Tue, 04 Mar 2025 10:15:02 +0000 Tue, 04 Mar 2025 10:11:40 +0000 KubeletNotReady container runtime is down']
    ignores: ['I0304 10:15:02.118204 812 kubelet.go:1794] skipping pod synchronization - [container runtime is down]']
  - id: runtime-socket-fails-kubelet
    from: [any]
    keys: ['containerd.sock: connect: ', 'crio.sock: connect: ', 'cri-dockerd.sock: connect: ', Cannot connect to the Docker daemon]
    pattern: '(run Kubelet|ERROR CRI|sanity check failed|new CRI runtime service|Unable to retrieve pods|pod sandbox).*(((?P<runtime_unit>containerd|crio)|cri-dockerd)\.sock: connect: (no such file|connection refused)|connect to the Docker daemon)'
    unless: 'WARNING|^W\d{4}|plugin type='
    sets: [kubelet.fault=runtime]
    symptom: not-ready
    settles: true
    matches:
      - 'E0304 10:15:02.118204 812 run.go:72] "command failed" err="failed to run Kubelet: validate service connection: dial unix /run/containerd/containerd.sock: connect: no such file or directory"'
    ignores:
      - 'I0304 10:15:02.118204 812 factory.go:219] Registration of the crio container factory failed: dial unix /var/run/crio/crio.sock: connect: no such file or directory'
  # crictl tries each runtime's socket in turn, so healthy nodes show this too.
  - id: runtime-socket-closed
    from: [any]
    keys: ['containerd.sock: connect: ', 'crio.sock: connect: ', 'cri-dockerd.sock: connect: ', Cannot connect to the Docker daemon, 'pipe/containerd-containerd: ']
    pattern: 'sock: connect: (no such file|connection refused)|Docker daemon|pipe/.*cannot find'
    unless: 'factory|Waiting for (containerd|CRI) startup'
    says: A runtime's socket does not answer.
    settles: true
    matches: ['FATA[0000] connection error: dial unix /run/containerd/containerd.sock: connect: connection refused']
    ignores: ['FATA[0000] connection error: dial unix /run/containerd/containerd.sock: connect: permission denied']
  - id: runtime-not-answering
    from: [any]
    keys: [container runtime is not running, Container runtime sanity check failed, container runtime is down, 'from runtime service failed', failed to get docker version, '[ERROR Service-Docker]']
    pattern: 'runtime is (not running|down)|sanity check|\b(Status|Version|List\w+( with filter)?) from runtime service failed.*(Unavailable|DeadlineExceeded)|docker version|Service-Docker'
    unless: 'WARNING|has yet to be successful|2562047h|synchronization - .?container runtime is down|unknown service|not implemented|permission denied|dockershim\.sock: connect'
    says: A call to the container runtime fails.
    symptom: not-ready
    settles: true
    matches:
      - '[ERROR CRI]: container runtime is not running: output: time="2025-03-04T10:15:02Z" level=fatal msg="failed to connect: context deadline exceeded"'
    ignores: ['I0304 10:15:02.118204 812 kubelet.go:1794] skipping pod synchronization - [container runtime is down]']
  - id: runtime-shim-absent
    from: [any]
    keys: [cri-dockerd.sock, cri-docker.socket, cri-docker.service]
    pattern: 'cannot stat|does not exist|not found|could not be found'
    says: cri-dockerd, which Docker needs from Kubernetes 1.24 on, is not installed.
    symptom: kubelet-down
    matches: ['Failed to enable unit: Unit file cri-docker.socket does not exist.']
    ignores: ['--container-runtime-endpoint=unix:///var/run/cri-dockerd.sock']
  - id: runtime-pleg-stalled
    from: [any]
    keys: [PLEG is not healthy]
    unless: 'has yet to be successful|2562047h'
    says: The kubelet has not been able to list its containers for minutes.
    symptom: not-ready
    matches: ['E0304 10:15:02.118204 812 kubelet.go:2345] "Skipping pod synchronization" err="PLEG is not healthy: pleg was last seen active 3m12.4s ago; threshold is 3m0s"']
    ignores: ['E0304 10:15:02.118204 812 kubelet.go:2345] "Skipping pod synchronization" err="PLEG is not healthy: pleg has yet to be successful"']
  - id: runtime-calls-time-out
    from: [kubelet, runtime]
    keys: [failed to reserve sandbox name, failed to reserve container name, 'operation timeout: context deadline exceeded']
    says: The runtime is too slow to finish a request.
    matches: ['Failed to create pod sandbox: rpc error: code = Unknown desc = failed to reserve sandbox name "web_shop_5d1c_0"']
    ignores: ['Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox']
  - id: runtime-unit-exits
    from: [any]
    keys:
      - 'containerd.service: Failed with result'
      - 'crio.service: Failed with result'
      - Failed to start containerd container runtime
      - Failed to start containerd.service
      - Job for containerd.service failed
      - Job for crio.service failed
      - 'containerd: failed to load TOML'
      - 'containerd exited: exit status'
      - 'Job for docker.service failed'
      - 'Failed to start Docker Application'
      - 'failed to recover state: '
    pattern: '(?P<runtime_unit>containerd|crio|docker)'
    says: The container runtime exits, or does not start.
    symptom: not-ready
    matches: ['Mar 04 10:15:02 node-b systemd[1]: containerd.service: Failed with result ''exit-code''.']
    ignores: ['Mar 04 10:15:02 node-b systemd[1]: containerd.service: Found left-over process 1822 (containerd-shim) in control group while starting unit. Ignoring.']
  - id: runtime-said-down
    keys: [containerd, crio, cri-o, 'docker']
    in: words
    pattern: '\b(containerd|cri-?o|dockerd?)([ .-]service| daemon)? ((is|was) (dead|down|inactive|stopped|stuck|hung|unresponsive)|(is |was )?not (running|starting|responding)|hangs|crashe[sd]|keeps (crashing|restarting)|(fails|failed) to start|(does|did|will|wo) ?n.t start)\W*($|and |after |on |so )|(containerd|docker) ?(服务)?(启动失败|无法启动|起不来|挂了|卡死)'
    unless: '\b(if|whether|unless|laptop|desktop|runner|dind)\b|use cri-?o.*containerd|\bwhen (the )?(containerd|cri|docker)'
    sets: [kubelet.fault=runtime]
    matches: ['On this worker containerd keeps crashing.', 'The docker service is not running and the node is NotReady.']
    ignores:
      - 'On this worker containerd fails to start the pod.'
      - 'In my GitLab runner pod the docker daemon is not running.'
      - 'We use CRI-O, and containerd is not running.'
  - id: runtime-part-missing
    from: [kubelet, runtime]
    keys: ['binary not installed', 'runc": executable file not found']
    says: The runtime does not find its shim or runc.
    symptom: sandbox-stuck
    matches:
      - 'Failed to create pod sandbox: runtime "io.containerd.runc.v2" binary not installed "containerd-shim-runc-v2": file does not exist'
    ignores:
      - 'exec: "bash": executable file not found in $PATH'
examples:
  - expect: confirmed
    input: |
      kubelet: active
      containerd: failed
  - expect: likely
    input: |
      Ready False Tue, 04 Mar 2025 10:15:02 +0000 Tue, 04 Mar 2025 10:11:40 +0000 KubeletNotReady PLEG is not healthy: pleg was last seen active 3m12.4s ago; threshold is 3m0s
  - expect: absent
    input: |
      kubelet: active
      containerd: inactive
      crio: active
interviews:
  - symptom: The node is NotReady.
    answers: {symptom: not-ready, error: other, scope: one, changed: time, distribution: kubeadm, kubelet-journal: runtime}
