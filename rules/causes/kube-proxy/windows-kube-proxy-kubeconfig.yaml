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
  - 'Get-Content : Cannot find path ''C:\hpc\var\lib\kube-proxy\kubeconfig.conf'' because it does not exist.'
  - 'CreateFile C:\hpc\/var/lib/kube-proxy/kubeconfig-win.conf: The system cannot find the file specified.'
fixes:
  - kind: cure
    title: Mount the key under that name
    platforms: [any]
    unless: distro=kubeadm|kubespray
    text: >-
      Only if `Get-Service kube-proxy` finds no running service on the nodes: mount the key `kubeconfig` as
      `kubeconfig.conf`. This leaves the ConfigMap as EKS manages it.
    run_on: kubectl
    command: |-
      kubectl -n kube-system get configmap kube-proxy -o jsonpath='{.data.kubeconfig}' | grep server: || { echo 'The ConfigMap has no key kubeconfig.'; exit 1; }
      kubectl -n kube-system get daemonset kube-proxy-windows -o yaml > {{backup}}/daemonset.yaml
      kubectl -n kube-system patch daemonset kube-proxy-windows -p '{"spec":{"template":{"spec":{"volumes":[{"name":"kube-proxy","configMap":{"name":"kube-proxy","items":[{"key":"kubeconfig","path":"kubeconfig.conf"}]}}]}}}}'
    undo:
      text: Put the DaemonSet back.
      command: |-
        grep -v '^  resourceVersion:' {{backup}}/daemonset.yaml | kubectl replace -f -
    risk: kube-proxy restarts on every Windows node, and two copies overwrite each other's rules.
  - kind: cure
    title: Keep only one kube-proxy
    platforms: [any]
    text: >-
      If `Get-Service kube-proxy` finds a service, as on EKS images, save and delete the Windows DaemonSet, whose
      script clears the HNS policies at each start. Then run `Restart-Service kube-proxy` on each node.
    risk: A node without that service is left with no kube-proxy, and the EKS service may not work with Calico VXLAN.
  - kind: cure
    title: Match the manifest and image
    platforms: [kubeadm, kubespray]
    text: >-
      Here the ConfigMap should have the key `kubeconfig.conf`. Apply the DaemonSet and image of one sig-windows-tools
      revision that suits your containerd, because the mount path differs between versions.
    risk: kube-proxy restarts on every Windows node.
verify:
  run_on: node
  shell: powershell
  command: |-
    if (@(Get-Process kube-proxy -ErrorAction Stop).Count -ne 1) { throw 'More than one kube-proxy runs.' }
    if (-not (Get-HnsPolicyList | ConvertTo-Json -Depth 5 | Select-String -SimpleMatch -Quiet "{{cluster_ip}}")) { throw 'No policy for the ClusterIP.' }
  expect: >-
    No error: one kube-proxy runs, and has written a policy for the ClusterIP.
references:
  - https://github.com/kubernetes-sigs/sig-windows-tools/issues/377
  - https://github.com/kubernetes-sigs/sig-windows-tools/tree/401ee6f/hostprocess/calico/kube-proxy
common: 0.5
mentions: [hostprocess, sig-windows-tools]
wording: >-
  2019 2022 conf content exist file hpc itemnotfoundexception key lib mount objectnotfound path pathnotfound point powershell ps1
  script sigwindowstools specified start var win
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
cluster_facts:
  proxy.kubeconfig-key:
    - eks: The ConfigMap `kube-proxy` has the key `kubeconfig`, not `kubeconfig.conf`.
signals:
  - id: kube-proxy-windows-kubeconfig-missing
    from: [kube-proxy]
    keys: [kubeconfig.conf, kubeconfig-win.conf]
    pattern: '(Cannot find path ''|CreateFile )(?P<missing_file>[^'']*kubeconfig(-win)?\.conf)'
    sets: [proxy.log=no-kubeconfig, os=windows]
    symptom: broken
    matches:
      - 'Get-Content : Cannot find path ''C:\hpc\var\lib\kube-proxy\kubeconfig.conf'' because it does not exist.'
      - 'E0408 10:15:31.884206    7340 server.go:558] "Error running ProxyServer" err="CreateFile C:\\hpc\\/var/lib/kube-proxy/kubeconfig-win.conf: The system cannot find the file specified."'
    ignores:
      - 'kubeconfig: /var/lib/kube-proxy/kubeconfig.conf'
  - id: kube-proxy-windows-ca-unreadable
    from: [kube-proxy]
    keys: ['unable to read certificate-authority C:']
    client: kube-proxy
    suggests: true
    sets: [proxy.log=no-kubeconfig, os=windows]
    matches:
      - 'E0823 04:52:11.072109    3916 server.go:494] "Error running ProxyServer" err="invalid configuration: unable to read certificate-authority C:\\hpc\\var\\run\\secrets\\kubernetes.io\\serviceaccount\\ca.crt for default due to open C:\\hpc\\var\\run\\secrets\\kubernetes.io\\serviceaccount\\ca.crt: The system cannot find the path specified."'
    ignores:
      - 'E0302 08:00:09.412873       1 run.go:74] "command failed" err="invalid configuration: unable to read certificate-authority /etc/kubernetes/pki/ca.crt for default due to open /etc/kubernetes/pki/ca.crt: no such file or directory"'
examples:
  - expect: confirmed
    input: |
      PS C:\> kubectl -n kube-system logs kube-proxy-windows-2jw7k
      "Error running ProxyServer" err="CreateFile C:\\hpc\\/var/lib/kube-proxy/kubeconfig-win.conf: The system cannot find the file specified."
  - expect: absent
    input: |
      PS C:\> kubectl -n kube-system logs kube-proxy-windows-2jw7k
      FLAG: --kubeconfig="C:\\hpc\\/var/lib/kube-proxy/kubeconfig-win.conf"
      failed to list *v1.Service: Get "https://old-cp.example.com:6443/api/v1/services": dial tcp: lookup old-cp.example.com: no such host
interviews:
  # The HostProcess kube-proxy was applied to EKS, whose ConfigMap key is kubeconfig. It looks for kubeconfig.conf and
  # crash-loops on the Windows nodes.
  - symptom: 'dial tcp 10.100.0.1:443: i/o timeout'
    answers: {error: timeout, caller: pod, scope: new, changed: install, distribution: eks, cert-dates: unknown, kubelet-cert: unknown, api-listening: unknown, large-packets: unknown, proxy-cluster-cidr: wrong, proxy-rules: unknown, iptables-backends: unknown, forwarding: unknown, cluster-ip-reach: fails, proxy-pod: crashing, proxy-log: no-kubeconfig}
