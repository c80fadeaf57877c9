format: 1
id: resolv-conf-missing
layer: runtime
title: The kubelet's resolver file does not exist
explanation: >-
  The kubelet reads the file named by `resolvConf` for every pod, and starts none without it. It is often
  `/run/systemd/resolve/resolv.conf`, on a node where systemd-resolved is off or not installed.
messages:
  - 'Failed to create pod sandbox: open /run/systemd/resolve/resolv.conf: no such file or directory'
  - '"Could not open resolv conf file." err="open /run/systemd/resolve/resolv.conf: no such file or directory"'
variables:
  - {name: resolv_conf, means: "the kubelet's resolver file", find: "grep resolvConf /var/lib/kubelet/config.yaml"}
fixes:
  - kind: cure
    title: Use the node's own file
    platforms: [kubeadm]
    text: >-
      Point the kubelet at `/etc/resolv.conf`, and remove any `--resolv-conf` flag. The command stops if that file
      names a loopback server, which would make CoreDNS loop.
    run_on: node
    command: |-
      awk '$1=="nameserver"{print; n++; if($2~/^(127\.|::1$)/)bad=1} END{exit bad||!n}' /etc/resolv.conf
      cp -a /var/lib/kubelet/config.yaml {{backup}}/
      sed -i -e '$a resolvConf: /etc/resolv.conf' -e '/^resolvConf:/d' /var/lib/kubelet/config.yaml
      systemctl restart kubelet
    undo:
      text: Put the file back.
      command: |-
        cp -a {{backup}}/config.yaml /var/lib/kubelet/
        systemctl restart kubelet
    risk: An upgrade may write the old value again from the `kubelet-config` ConfigMap.
    tried: true
  - kind: cure
    title: Bring the file back
    platforms: [any]
    text: >-
      If systemd-resolved should run here, enable and start it. Otherwise set the kubelet's `resolvConf` (`resolv-conf` on k3s and RKE2)
      to a file that lists real name servers.
    risk: systemd-resolved may take over the node's DNS, and clashes with another resolver on port 53.
verify:
  run_on: node
  command: |-
    test -r {{resolv_conf}} || { journalctl -u {{node_unit}} --since -2min | awk '/resolv.conf: no such file/{bad=1} END{exit bad}'; }
  expect: The file exists, or the kubelet has not asked for it for two minutes.
references:
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/kubelet-integration/
common: 1.5
reported: 1
wording: >-
  centos createpodsandbox dangling debian directory disabled dns dnsmasq generate installed kubespray masked mixed open pihole
  rocky run sandbox stopped stub symlink ubuntu yaml
errors: {sandbox-stuck: 0.6, not-ready: 0.15, not-registered: 0.05, refused: 0.05}
mentions: [resolv.conf, systemd-resolved, resolvconf]
explains: [api-server-down, kube-proxy-not-running]
ruled_out:
  - if: kubelet.fault=none|stopped
confirmed:
  - if: kubelet.fault=resolv-conf
hints:
  - {if: error=timeout|no-route|unreachable, unless: kubelet.fault=resolv-conf, times: 0.05}
  - {if: kubelet-reports-network, unless: kubelet.fault=resolv-conf, times: 0.4}
  - {if: client=pod|kube-proxy, times: 0.1}
signals:
  - id: resolv-conf-not-found
    from: [kubelet, runtime]
    keys: [Could not open resolv, 'resolv.conf: no such file or directory']
    pattern: '(Could not open resolv|sandbox|dns\.go).*open (?P<resolv_conf>/[^ :]+): no such file|open /run/systemd/resolve/resolv\.conf: no such'
    unless: '/sandboxes/|/containers/|overlay-containers|plugin/forward'
    sets: [kubelet.fault=resolv-conf]
    symptom: sandbox-stuck
    matches:
      - 'E0304 10:15:02.118204 812 dns.go:284] "Could not open resolv conf file." err="open /etc/kubernetes/dns.conf: no such file or directory"'
      - 'Failed create pod sandbox: open /run/systemd/resolve/resolv.conf: no such file or directory'
    ignores:
      - 'failed to start sandbox: open /var/lib/containerd/io.containerd.grpc.v1.cri/sandboxes/9b42/resolv.conf: no such file or directory'
examples:
  - expect: confirmed
    input: |
      No pod starts on the new worker.
      Warning FailedCreatePodSandBox 41s kubelet Failed to create pod sandbox: open /run/systemd/resolve/resolv.conf: no such file or directory
  - expect: absent
    input: |
      Mar 04 10:15:02 w2 ovs-ctl[1102]: 2025-03-04T10:15:02Z|00001|dns_resolve|WARN|Failed to read /etc/resolv.conf: No such file or directory
interviews:
  - symptom: Pods are stuck in ContainerCreating.
    answers: {symptom: sandbox-stuck, error: other, scope: new, changed: install, distribution: kubeadm, sandbox-start: resolv-conf, kubelet-journal: resolv-conf}
