format: 1
id: windows-kube-proxy-kubeconfig
layer: kube-proxy
title: The Windows kube-proxy pod does not find its kubeconfig
explanation: >-
  The start script of the HostProcess kube-proxy reads `kubeconfig.conf` from the ConfigMap `kube-proxy` and
  writes a copy named `kubeconfig-win.conf`. kubeadm uses that key, but on EKS the key is `kubeconfig`. So
  `kubeconfig.conf` is the first missing file, and the script carries on without making the copy. The last
  error names `kubeconfig-win.conf`, which is only a result.
messages:
  - "kubeconfig.conf' because it does not exist"
  - "kubeconfig-win.conf: The system cannot find the file specified"
fixes:
  - kind: cure
    text: >-
      First check whether the node already runs kube-proxy as a service, as EKS Windows images do. If so, keep
      only that one and remove the Windows DaemonSet, whose script clears the HNS policies at every start.
      Then restart the service so that it writes them again.
    run_on: node
    shell: powershell
    command: |-
      Get-Service kube-proxy
      # Only after the Windows DaemonSet is removed:
      Restart-Service kube-proxy
    risk: >-
      This has not been tried on a live cluster, and the EKS service may not work with Calico VXLAN.
  - kind: cure
    unless: distro=kubeadm|kubespray
    text: >-
      To keep the DaemonSet instead, mount the key `kubeconfig` under the name `kubeconfig.conf`, which leaves
      the ConfigMap as EKS manages it. Check the names of the DaemonSet and its volume first. Stop and disable
      any kube-proxy service on the node.
    run_on: kubectl
    command: |-
      kubectl -n kube-system patch daemonset kube-proxy-windows -p '{"spec":{"template":{"spec":{"volumes":[{"name":"kube-proxy","configMap":{"name":"kube-proxy","items":[{"key":"kubeconfig","path":"kubeconfig.conf"}]}}]}}}}'
    risk: >-
      This has not been tried on a live cluster, and two copies of kube-proxy overwrite each other's rules.
  - kind: cure
    if: distro=kubeadm|kubespray
    text: >-
      Here the ConfigMap should already have the key `kubeconfig.conf`. Apply the DaemonSet and image of one
      sig-windows-tools revision that suits your containerd version, because the mount path differs between
      versions.
    risk: >-
      kube-proxy restarts on every Windows node.
verify:
  run_on: node
  shell: powershell
  command: |-
    Get-Process kube-proxy
    Get-HnsPolicyList | ConvertTo-Json -Depth 5 | Select-String -SimpleMatch -Quiet '{{cluster_ip}}'
  expect: >-
    Exactly one process is listed, and `True` shows that it has written a policy for the ClusterIP.
references:
  - https://github.com/kubernetes-sigs/sig-windows-tools/issues/377
  - https://github.com/kubernetes-sigs/sig-windows-tools/tree/401ee6f/hostprocess/calico/kube-proxy
common: 0.5
errors: {timeout: 0.5, broken: 1, not-ready: 0.5}
ruled_out:
  - if: os=linux
  - if: proxy.log=clean|rules-failed|api-version-gone|unavailable
  - if: proxy.pod=absent
confirmed:
  - if: proxy.log=no-kubeconfig
likely:
  - if: [os=windows, proxy.kubeconfig-key=eks, proxy.pod=crashing]
    times: 200
hints:
  - if: os=windows
    times: 10
  - if: proxy.pod=crashing
    times: 8
  - if: target=address|name|loopback
    times: 0.03
explains: [kube-proxy-not-running, kube-proxy-cannot-reach-api]
