format: 1
id: sandbox-image-unpullable
layer: runtime
title: The pause image cannot be pulled
explanation: >-
  Every pod begins with the pause image, so without it nothing starts, not even the CNI or the API server. The
  runtime has its own setting for this image. It ignores kubeadm's `imageRepository` and the pod's pull secrets.
messages:
  - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox image "registry.k8s.io/pause:3.8": failed to pull image "registry.k8s.io/pause:3.8"'
  - 'Failed create pod sandbox: rpc error: code = Unknown desc = failed pulling image "k8s.gcr.io/pause:3.1": Error response from daemon'
variables:
  - {name: reachable_pause_image, means: "a pause image that this node can pull, with its tag", find: "crictl images | grep pause"}
fixes:
  - kind: cure
    title: Use a reachable pause image
    platforms: [kubeadm]
    text: Point containerd at a copy in a registry that the node reaches. The command stops if the pull fails, or if the file lacks the setting.
    run_on: node
    command: |-
      ctr -n k8s.io images ls -q | grep -Fx {{reachable_pause_image}} || crictl pull {{reachable_pause_image}}
      grep -E '^ *sandbox(_image)? *=' /etc/containerd/config.toml
      cp -a /etc/containerd/config.toml {{backup}}/
      sed -i -E "s#^( *sandbox(_image)? *=).*#\1 '{{reachable_pause_image}}'#" /etc/containerd/config.toml
      systemctl restart containerd
    undo:
      text: Put the file back.
      command: |-
        cp -a {{backup}}/config.toml /etc/containerd/
        systemctl restart containerd
    risk: This image runs in every pod, so take it only from a registry that you trust.
    tried: true
  - kind: cure
    title: Give the node a mirror
    platforms: [k3s, rke2]
    text: Name a mirror in `registries.yaml` under `/etc/rancher`, or put the release's image archive in `agent/images` in the data folder. Then restart the service.
    risk: On a server, the restart can interrupt its API.
  - kind: cure
    title: Let the runtime pull it
    platforms: [any]
    text: >-
      The end of the message says what fails: DNS, the route, a certificate or a login. A proxy must be set in the runtime's
      own unit. Or name another image: `sandbox_image` in containerd 1, `pinned_images.sandbox` in containerd 2, `pause_image` in CRI-O.
    risk: With a proxy, `NO_PROXY` must cover the nodes and the service range, or the CNI loses the API server.
verify:
  run_on: node
  command: crictl pods --state ready -q | grep -q . && ! journalctl --since -2min | grep -E 'failed to get sandbox image|(pulling image|initializing source).*pause'
  expect: A sandbox is ready, and no pull of the pause image has failed for two minutes.
verify_instead:
  - {if: {any: [distro=talos|rke2|rke1|k0s|microk8s, os=windows]}, run_on: kubectl, command: "kubectl -n {{failing_namespace}} wait --for=condition=Ready pod/{{failing_pod}} --timeout=120s", expect: The pod is Ready.}
references:
  - https://kubernetes.io/docs/setup/production-environment/container-runtimes/
  - https://github.com/containerd/containerd/blob/main/docs/cri/config.md
common: 2.5
reported: 15
wording: >-
  401 aliyuncs china collected containerd control createpodsandbox dev ecr garbage gcr harbor head imagerepository inconsistent
  init k8s kubeadm localhost mirror pinned pkg plane private proxy pruned pull rancher reference registry resolve timeout toml
  unpack wait
errors: {sandbox-stuck: 0.6, not-ready: 0.2, not-registered: 0.3, kubelet-down: 0.2, refused: 0.1}
mentions: [离线, pause image, sandbox image, sandbox_image, 'pause:', air-gap, airgap, offline,
  pod-infra, 离线]
explains: [api-server-down, kube-proxy-not-running, cni-not-installed]
ruled_out:
  - if: kubelet.fault=none|stopped
confirmed:
  - if: kubelet.fault=pause-image
likely:
  - if: pause-image-pull-fails
  - {if: [pause-image-unit-fails, error=not-registered|not-ready|kubelet-down|broken], times: 40}
hints:
  - {if: pause-image-absent, times: 20}
  - {if: error=timeout|no-route|unreachable, unless: kubelet.fault=pause-image, times: 0.05}
  - {if: [kubelet-starts-no-control-plane, pause-image-differs], times: 4}
  - {if: kubelet-starts-no-control-plane, unless: kubelet-fails-kubeadm-check, times: 6}
  - {if: pause-image-offline, times: 3}
  - {if: kubelet-reports-network, unless: {any: [kubelet.fault=pause-image, kubelet-starts-no-control-plane]}, times: 0.4}
  - {if: client=pod|kube-proxy, times: 0.1}
signals:
  # A healthy node logs this once.
  - id: pause-image-absent
    from: [kubelet, runtime]
    keys: [Pulling the image without credentials]
    pattern: '/pause[\w-]*[:@]'
    says: The runtime lacks the pause image, and tries to pull it.
    matches: ['level=info msg="Pulling the image without credentials. Image: registry.k8s.io/pause:3.9"']
    ignores: ['level=info msg="Pulling the image without credentials. Image: example.com/web:1.4"']
  - id: pause-image-stops-sandbox
    from: [any]
    keys: [failed to get sandbox image, failed pulling image, Failed to pull image, creating pod sandbox with name, unable to pull sandbox image]
    pattern: '(get|pull) sandbox image|sandbox.*(pull|initializing source|reading manifest).*[/"-]pause(-\w+)?[:@]|failed pulling image "\S*pause'
    unless: 'no match for platform|no matching manifest|no image found in|no space left|sock: connect'
    sets: [kubelet.fault=pause-image]
    symptom: sandbox-stuck
    settles: true
    matches:
      - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox image "registry.k8s.io/pause:3.8": failed to do request: Head "https://registry.k8s.io/v2/pause/manifests/3.8": dial tcp 10.0.9.9:443: i/o timeout'
      - 'Failed to create pod sandbox: rpc error: code = Unknown desc = creating pod sandbox with name "k8s_web_shop_5d1c_0": initializing source docker://registry.k8s.io/pause:3.9: pinging container registry'
    ignores: ['Failed to create pod sandbox: rpc error: code = Unknown desc = creating pod sandbox with name "k8s_web_shop_5d1c_0": layer not known']
  - id: pause-image-pull-fails
    from: [any]
    keys: [failed to pull image, failed to pull and unpack image, image pull failed for]
    pattern: '(image|for) "?\S*\bpause(-\w+)?[:@]'
    unless: 'no match for platform|no matching manifest|no image found in|no space left|sock: connect|unknown service'
    says: A pull of the pause image fails.
    symptom: sandbox-stuck
    settles: true
    matches: ['[ERROR ImagePull]: failed to pull image registry.k8s.io/pause:3.9: output: dial tcp 10.0.9.9:443: i/o timeout']
    ignores: ['Failed to pull image "example.com/shop/web:1.4": not found']
  - id: pause-image-request-fails
    from: [kubelet, runtime]
    keys: [create pod sandbox, CreatePodSandbox, RunPodSandbox]
    pattern: '/v2/\S*pause[\w-]*/(manifests|blobs)/'
    sets: [kubelet.fault=pause-image]
    symptom: sandbox-stuck
    settles: true
    matches: ['Failed create pod sandbox: Error response from daemon: Get https://images.example.com/v2/base/pause/manifests/3.9: no basic auth credentials']
    ignores: ['Failed create pod sandbox: failed to start sandbox container for pod "pause-test"']
  - id: pause-image-unit-fails
    from: [any]
    keys: [pull-sandbox-image.sh, sandbox-image.service]
    pattern: 'Attempt [2-9] of|fail|unable'
    says: The unit that pulls the pause image at boot fails or retries.
    matches: ['Feb 06 10:01:52 node-b pull-sandbox-image.sh[3557]: Attempt 2 of 3']
    ignores: ['Feb 06 10:01:27 node-b pull-sandbox-image.sh[3557]: Attempt 1 of 3']
  - id: pause-image-differs
    from: [any]
    keys: [detected that the sandbox image]
    says: The runtime wants another pause image than the one that kubeadm pulled.
    matches: ['W0304 10:15:02.118204 812 checks.go:835] detected that the sandbox image "registry.k8s.io/pause:3.6" of the container runtime is inconsistent with that used by kubeadm.']
    ignores: ['[config/images] Pulled registry.k8s.io/pause:3.9']
  - id: pause-image-offline
    keys: [gap, offline, internet, image-repository]
    in: words
    pattern: 'air.?gap|offline (install|env|cluster|deploy)|(no|without) (access to the )?internet|--image-repository'
    says: The node does not use the public registries.
    matches: ['The cluster is air-gapped.']
    ignores: ['The second worker went offline.']
  - id: pause-image-said-unpullable
    from: [any]
    keys: [pause image, sandbox image, pause container, pause镜像, pause 镜像]
    suggests: true
    unless: 'no match|no image found|no space|sock: connect|\b(if|when|to be|is not)\b'
    pattern: '(fail\w* to|unable to|can.?t|cannot|could ?n.t) (pull|download|fetch)( and unpack)? (the )?(pause|sandbox) (image|container)|(pause|sandbox) image (\w+ ){0,2}(garbage.collected|missing|(cannot|can.t) be pulled|pull fail)|pause ?镜像.{0,6}(失败|不下来|不到)'
    sets: [kubelet.fault=pause-image]
    symptom: sandbox-stuck
    matches:
      - 'The node fails to pull the pause image.'
      - 'Failed to pull and unpack sandbox image'
      - 'pause镜像拉取失败'
    ignores:
      - 'We pull the pause image from a mirror.'
      - 'The pause image is not missing, crictl images lists it.'
examples:
  - expect: confirmed
    input: |
      Mar 04 10:15:02 cp-1 kubelet[812]: E0304 10:15:02.118204 812 kubelet_node_status.go:96] "Unable to register node with API server" err="Post \"https://10.12.0.10:6443/api/v1/nodes\": dial tcp 10.12.0.10:6443: connect: connection refused" node="cp-1"
      Mar 04 10:15:03 cp-1 kubelet[812]: E0304 10:15:03.118204 812 log.go:32] "RunPodSandbox from runtime service failed" err="rpc error: code = Unknown desc = failed to get sandbox image \"registry.k8s.io/pause:3.8\": failed to do request: Head \"https://registry.k8s.io/v2/pause/manifests/3.8\": dial tcp 10.0.9.9:443: i/o timeout"
  - expect: absent
    input: |
      W0304 10:15:02.118204 812 checks.go:835] detected that the sandbox image "registry.k8s.io/pause:3.6" of the container runtime is inconsistent with that used by kubeadm.
interviews:
  - symptom: Pods are stuck in ContainerCreating.
    answers: {symptom: sandbox-stuck, error: other, scope: new, changed: install, distribution: kubeadm, sandbox-start: pause-image, kubelet-journal: pause-image}
