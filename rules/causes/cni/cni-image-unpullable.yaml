format: 1
id: cni-image-unpullable
layer: cni
title: The CNI's image cannot be pulled
explanation: >-
  The node cannot get an image of the CNI's pod, so the CNI never starts. The end of the pod's event gives the
  reason: a tag that does not exist, a rate limit, missing credentials, or no way to the registry.
messages:
  - 'Failed to pull image "docker.io/calico/cni:v3.28.0": failed to pull and unpack image "docker.io/calico/cni:v3.28.0": 429 Too Many Requests'
  - 'Back-off pulling image "ghcr.io/flannel-io/flannel:v0.27.4"'
fixes:
  - kind: cure
    title: Let the node pull it
    platforms: [any]
    text: >-
      For `not found`, correct the image's name or tag. For 401, 403 or 429, give the node credentials or use a
      mirror. For a timeout, a failed lookup or `x509`, correct the runtime's proxy, the node's DNS or the registry's CA.
    risk: A new image name restarts the CNI on every node.
  - kind: cure
    title: Let the node reach ECR
    platforms: [eks]
    text: Use the image of the cluster's own region, and let the node's role read ECR. A private subnet needs NAT, or VPC endpoints for `ecr.api`, `ecr.dkr` and S3.
    risk: NAT gateways and interface endpoints cost money.
  - kind: workaround
    title: Import the image by hand
    platforms: [kubeadm, kubespray]
    text: Save the pod's images on a machine that can pull them, copy the archive to the node, and import it into containerd.
    run_on: node
    command: ctr -n k8s.io images import {{cni_image_archive}}
    risk: "It does not help with `imagePullPolicy: Always`, and the next upgrade or node fails in the same way."
    tried: true
verify:
  run_on: kubectl
  command: kubectl -n {{cni_namespace}} wait pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} --for=condition=Ready --timeout=0s
  expect: It prints `condition met` once the CNI's pod has restarted, and again some minutes later.
variables:
  - {name: cni_image_archive, means: "the archive of the CNI's images on the node"}
references:
  - https://kubernetes.io/docs/concepts/containers/images/
  - https://github.com/containerd/containerd/blob/main/docs/hosts.md
common: 3
reported: 4
wording: >-
  429 602401143452 amazon anonymous auth basic blocked calico china cilium credentials denied docker download ecr exist flannel
  ghcr harbor hub init internet login manifest notready private quay reference repository resolve rpc tag unknown unpack weave
errors: {not-ready: 0.5, sandbox-stuck: 0.1}
mentions: [拉取, 镜像下载, 镜像, toomanyrequests, imagepull, errimage, pull the image, pull image, registry, air-gap, airgap, offline, mirror, rate limit]
ruled_out:
  - if: cni.pod-state=running|crashing
  - if: cni.installed=no
confirmed:
  - if: cni.pod-state=unpullable
    unless: {any: [cni.stops-on=arch, cni.pods=ready, error=timeout|refused|no-route|unreachable|reset|dns|proxy|handshake-timeout|missing-name|unknown-authority|cert-expired|cert-not-yet-valid|unauthorized|forbidden|account-missing|no-token]}
likely:
  - if: cni.pod-state=unpullable
    unless: cni.stops-on=arch
hints:
  - {if: kubelet-silent, unless: {any: [client=cni-agent, cni-runtime-has-no-network]}, times: 0.15}
  - {if: cni-image-said-offline, times: 4}
  - {if: cni.pods=ready, unless: cni.pod-state=unpullable, times: 0.1}
  - {if: changed=time|reboot, times: 0.4}
signals:
  - id: cni-image-pull-fails
    from: [any]
    keys: [Failed to pull image, Back-off pulling image, ErrImagePull, pull access denied, ImagePullBackOff, ErrImageNeverPull, InvalidImageName, PullImage from image service failed]
    pattern: 'calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn|amazon-k8s-cni|tigera|openshift-sdn'
    unless: 'kube-proxy|sandbox image|[/"-]pause(-\w+)?[:@]|no match for platform|on this platform|no matching manifest|no image found in|no space left|hubble|cilium-test|json-mock|alpine-curl|starwars|tetragon|weaveworks(demos|/(scope|flux))|termination-handler|whisker|goldmane'
    sets: [cni.pod-state=unpullable]
    symptom: not-ready
    settles: true
    matches:
      - 'Warning  Failed  30s  kubelet  Failed to pull image "docker.io/calico/cni:v3.28.0": failed to pull and unpack image "docker.io/calico/cni:v3.28.0": 429 Too Many Requests'
      - 'kube-flannel   kube-flannel-ds-x7k2p   0/1   Init:ImagePullBackOff   0   6m'
    ignores:
      - 'shop   web-6c7f9d8b5-x7k2p   0/1   ImagePullBackOff   0   6m'
  - id: cni-image-said-offline
    keys: [air-gap, airgap, air gap, offline, internet, private registry]
    in: sentences
    pattern: 'air.?gap|offline (install|environment|cluster)|(no|without) (\w+ ){0,2}internet|private registry'
    says: The nodes do not pull from public registries.
    matches: ['This is an air-gapped site.']
    ignores: ['The nodes reach the internet.']
  - id: cni-image-said-unpullable
    keys: ['pull', 'download', '镜像']
    in: words
    pattern: '(can.?not|can.t|unable to|fail\w* to) (pull|download) (the )?\S*(calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn)\S* (docker )?image|(calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn)\S* images? (can.?not be (pull|download)|pull fail)|(calico|flannel|cilium)\S* ?的?镜像.{0,9}((拉取|下载)(失败|不)|拉不|无法)'
    unless: '\bif\b|fixed'
    sets: [cni.pod-state=unpullable]
    symptom: not-ready
    matches:
      - 'I cannot pull the flannel image.'
      - 'calico镜像拉取失败'
      - 'The calico images cannot be pulled.'
    ignores:
      - 'I can pull the flannel image.'
      - 'We pulled the calico images by hand.'
      - 'At first it failed to pull the calico image, but I fixed that with a mirror.'
examples:
  - expect: confirmed
    input: |
      Warning  Failed  30s  kubelet  Failed to pull image "docker.io/calico/cni:v3.28.0": failed to resolve reference "docker.io/calico/cni:v3.28.0": failed to do request: Head "https://registry-1.docker.io/v2/calico/cni/manifests/v3.28.0": dial tcp 203.0.113.7:443: i/o timeout
  - expect: absent
    input: |
      Warning  Failed  30s  kubelet  Failed to pull image "registry.example.com/shop/web:4.3": not found
interviews:
  # The registry limits anonymous pulls.
  - symptom: The node is NotReady.
    answers: {symptom: not-ready, error: other, scope: new, changed: install, distribution: kubeadm, cni-pod-state: unpullable}
