format: 1
id: coredns-loop
layer: dns
title: CoreDNS forwards queries to itself
explanation: >-
  CoreDNS forwards outside names to the resolvers in the file that the kubelet's `resolvConf` names. If that
  lists a local cache such as 127.0.0.53, the address means CoreDNS itself inside the pod. A resolver that
  forwards back to the cluster has the same effect. CoreDNS detects the loop and exits. The CNI is not at fault.
messages:
  - '[FATAL] plugin/loop: Loop (127.0.0.1:41822 -> :53) detected for zone ".", see https://coredns.io/plugins/loop#troubleshooting. Query: "HINFO 4547991504243258144.3688648895315093531."'
  - '[FATAL] plugin/loop: Forwarding loop detected in "." zone. Exiting. See https://coredns.io/plugins/loop#troubleshooting.'
  - '[FATAL] plugin/loop: Seen "HINFO IN 4547991504243258144.3688648895315093531." more than twice, loop detected'
fixes:
  - kind: cure
    title: Give the kubelet the real resolvers
    platforms: [kubeadm]
    text: >-
      Run this on each node that uses systemd-resolved, then delete CoreDNS's pods. It stops if that file has no
      outside resolver, or if the kubelet has a `--resolv-conf` flag, which you must then correct instead.
    run_on: node
    command: |-
      grep '^nameserver' /run/systemd/resolve/resolv.conf
      if grep -E '^nameserver +(127\.|::1)' /run/systemd/resolve/resolv.conf; then exit 1; fi
      if ps -C kubelet -o args= | grep -e --resolv-conf; then exit 1; fi
      cp -a /var/lib/kubelet/config.yaml {{backup}}/
      sed -i -e '$a resolvConf: /run/systemd/resolve/resolv.conf' -e '/^resolvConf:/d' /var/lib/kubelet/config.yaml
      systemctl restart kubelet
    undo:
      text: Put the file back.
      command: |-
        cp -a {{backup}}/config.yaml /var/lib/kubelet/config.yaml
        systemctl restart kubelet
    risk: An upgrade rewrites the file from the ConfigMap `kubelet-config`, so check the value there too.
    tried: true
  - kind: cure
    title: Take the loop out
    platforms: [any]
    text: >-
      Neither the Corefile's `forward` nor the kubelet's `resolvConf` file may list a loopback address, the DNS
      Service, or a resolver that forwards to it. Correct that, then delete CoreDNS's pods.
    risk: Do not just remove `loop` from the Corefile. The queries then circle until memory runs out.
  - kind: cure
    title: Set `resolv-conf`
    platforms: [k3s, rke2]
    text: In `config.yaml` under `/etc/rancher`, point `resolv-conf` at a file with the real resolvers. Restart the service, then delete CoreDNS's pods.
    risk: On a sole server, the API is down during the restart.
  - kind: cure
    title: Set `upstream_dns_servers`
    platforms: [kubespray]
    text: List the real resolvers under `upstream_dns_servers` in the inventory, and run the playbook again.
    risk: It changes the resolvers of all nodes.
shared_fixes: [{id: coredns-forward, kind: workaround}]
verify:
  run_on: kubectl
  command: kubectl -n kube-system wait pod -l k8s-app=kube-dns --for=condition=Ready --timeout=90s
  expect: Every pod of CoreDNS is ready.
verify_instead:
  - {if: distro=openshift, run_on: kubectl, command: "kubectl -n openshift-dns rollout status daemonset/dns-default --timeout=90s", expect: The rollout finishes.}
references:
  - https://github.com/coredns/coredns/blob/master/plugin/loop/README.md
  - https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/
common: 2.5
reported: 9
wording: >-
  bionic conf corefile crashloopbackoff desktop detected exit fatal fresh hinfo kind kubespray laptop local localhost loopback
  maximum minikube nameserver networkmanager nodelocaldns none oomkilled pihole probe query restarts run seen stub troubleshooting
  twice ubuntu upstream zone
errors: {dns-fails: 1, broken: 0.1}
mentions: [loop plugin, dns loop, config loop, forwarding loop, a loop, systemd-resolved, '127.0.0.53', resolvconf, dnsmasq]
ruled_out:
  - if: coredns.state=clean
confirmed:
  - if: coredns.state=loop
likely:
  - if: [coredns-forwards-to-loopback, error=dns-fails|broken]
    times: 40
  - if: [says-coredns-loop, error=dns-fails|broken]
hints:
  - if: coredns.pod=crashing
    times: 12
  - if: [coredns.pod=crashing, error=broken]
    times: 3
  - if: coredns.pod=ready
    times: 0.2
  - if: [resolver-on-loopback, coredns.pod=crashing]
    times: 5
  - if: {any: [waits-for-api, coredns.state=waiting]}
    times: 0.1
explains: [coredns-not-running, coredns-upstream-unreachable]
signals:
  - id: coredns-loop-detected
    from: [any]
    keys: ['plugin/loop: ', 'detected for zone', Forwarding loop detected, 'more than twice, loop']
    pattern: 'loop (\(.*\) )?detected'
    sets: [coredns.state=loop]
    symptom: dns-fails
    matches:
      - '[FATAL] plugin/loop: Loop (127.0.0.1:41822 -> :53) detected for zone ".", see https://coredns.io/plugins/loop#troubleshooting. Query: "HINFO 4547991504243258144.3688648895315093531."'
      - '2018/11/02 10:15:02 [FATAL] plugin/loop: Seen "HINFO IN 4547991504243258144.3688648895315093531." more than twice, loop detected'
    ignores:
      - 'plugin/loop: this plugin can only be used once per Server Block'
  - id: coredns-forwards-to-loopback
    from: [any]
    keys: ['plugin/errors: ', unreachable backend]
    pattern: '->(127\.[\d.]+|\[::1\]):53: '
    says: CoreDNS forwards to a loopback address, which is its own.
    symptom: dns-fails
    settles: true
    matches:
      - '[ERROR] plugin/errors: 2 example.com. A: read udp 127.0.0.1:41822->127.0.0.53:53: i/o timeout'
    ignores:
      - '[ERROR] plugin/errors: 2 example.com. A: read udp 10.244.1.6:41822->10.0.4.2:53: i/o timeout'
  - id: resolver-on-loopback
    from: [any]
    keys: [nameserver 127.]
    pattern: '^nameserver 127\.'
    says: A `resolv.conf` names a resolver on loopback.
    matches:
      - 'nameserver 127.0.0.53'
    ignores:
      - '# nameserver 127.0.0.53'
  - id: says-coredns-loop
    keys: [loop]
    in: words
    pattern: 'dns\b[^.]{0,50}(forwarding loop|loop (is |was )?detect|detect\w* an? (\w+ )?loop)'
    unless: 'crash.?loop detect|\b(no|not|never)\b'
    says: CoreDNS is said to detect a loop.
    matches:
      - 'CoreDNS exits because it detects a loop.'
    ignores:
      - 'CoreDNS is in a crash loop.'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs coredns-7c65d6cfc9-8hx4t
      CoreDNS-1.11.3
      [FATAL] plugin/loop: Loop (127.0.0.1:52114 -> :53) detected for zone ".", see https://coredns.io/plugins/loop#troubleshooting. Query: "HINFO 812734650918273.1928374650192837."
  - expect: absent
    input: |
      $ kubectl -n kube-system logs coredns-7c65d6cfc9-8hx4t
      [ERROR] plugin/kubernetes: failed to list *v1.Service: Get "https://10.96.0.1:443/api/v1/services?limit=500": dial tcp 10.96.0.1:443: i/o timeout
      $ cat /etc/resolv.conf
      nameserver 127.0.0.53
interviews:
  # The kubelet passes on the host's resolv.conf, which names systemd-resolved's stub.
  - symptom: DNS does not work in pods.
    answers: {symptom: dns-fails, error: other, scope: all, changed: install, distribution: kubeadm, coredns: loop}
