format: 1
id: kube-proxy-rules-failed
layer: kube-proxy
title: kube-proxy's rules could not be written or were removed
explanation: >-
  kube-proxy knows the Services, but the kernel does not hold its rules. A kernel module is missing, the
  iptables tools do not suit the kernel, or another program flushed the tables. One rejected rule fails a
  whole batch, so all Services can be affected. The pod often stays `Running`, and only its log shows the
  fault.
messages:
  - "Failed to execute iptables-restore"
  - "can't use the IPVS proxier"
  - "iptables is not available on this host"
  - "Sync failed"
fixes:
  - kind: cure
    unless: distro=talos
    text: >-
      Load the module that kube-proxy's log names, now and at boot; IPVS mode needs `ip_vs`, its scheduler
      (such as `ip_vs_rr`) and `nf_conntrack`. If the module is not found, install the kernel's extra modules,
      or reboot into the kernel that is installed. Then restart kube-proxy.
    run_on: node
    command: |-
      modprobe <module>
      echo <module> >> /etc/modules-load.d/kube-proxy.conf
    risk: >-
      A reboot interrupts the node's pods.
  - kind: cure
    text: >-
      If the log shows an unknown option or an incompatible table, update the kernel and kube-proxy to current
      patch releases. If a firewall service or script flushes all tables when it reloads, limit it to its own
      chains.
    risk: >-
      A kernel update needs a reboot, and a firewall change can lock you out.
  - kind: cure
    if: distro=talos
    text: >-
      Add the module under `machine.kernel.modules`, or choose a proxy mode that the Talos kernel supports in
      `cluster.proxy.mode`.
    risk: >-
      A change of mode affects every node and needs a reboot to clear the old rules.
  - kind: cure
    if: distro=k3s
    text: >-
      If the host's iptables is the faulty part, set `prefer-bundled-bin: true` in
      `/etc/rancher/k3s/config.yaml` and restart k3s.
    risk: >-
      k3s then prefers all of its bundled tools to the host's.
  - kind: workaround
    unless: distro=k3s|rke1|rke2|microk8s|gke|aks|kops|openshift
    text: >-
      If the rules were flushed, restart kube-proxy so that it writes them all again.
    run_on: kubectl
    command: |-
      kubectl -n kube-system delete pod -l k8s-app=kube-proxy --field-selector spec.nodeName={{node}}
    risk: >-
      They last only until the next flush.
    tried: true
  - kind: workaround
    if: distro=k3s|rke1|rke2|microk8s
    text: >-
      If the rules were flushed, restart what runs kube-proxy: the k3s service, `microk8s.daemon-kubelite`, or
      the `kube-proxy` container on RKE1 and RKE2.
    risk: >-
      The rules last only until the next flush.
verify:
  run_on: node
  command: |-
    curl -k -m 5 --noproxy '*' 'https://{{cluster_ip_port}}/livez'
  expect: >-
    Any HTTP answer, even 401 or 403, shows that the path works.
references:
  - https://kubernetes.io/docs/reference/networking/virtual-ips/
  - https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
common: 3.5
errors: {timeout: 1, refused: 0.3, no-route: 0.5}
ruled_out:
  - if: proxy.pod=absent|not-started
  - if: proxy.rules=present
    unless: proxy.log=rules-failed
  - if: cluster-ip.from-node=ok
  - if: target=address|name|loopback
confirmed:
  - if: proxy.log=rules-failed
    unless: iptables.mixed
  - if: [proxy.rules=absent, proxy.log=clean, iptables.mixed=no, error=timeout|refused|no-route]
likely:
  - if: proxy.log=rules-failed
  - if: [proxy.rules=absent, proxy.log=clean, error=timeout|refused|no-route|not-ready]
  - if: [iptables.flushed, error=timeout|refused|no-route|not-ready]
    unless: proxy.rules=present
hints:
  - if: proxy.rules=absent
    times: 4
  - if: proxy.log=clean
    unless: proxy.rules=absent
    times: 0.3
  - if: scope=one|new
    times: 1.5
