format: 1
id: coredns-config-invalid
layer: dns
title: The Corefile does not fit CoreDNS or its probes
explanation: >-
  CoreDNS exits if its Corefile does not parse, or uses a plugin or an option that this version has dropped,
  such as `proxy` or `upstream`. A running pod keeps its last good Corefile, so a bad edit may strike only at the next
  restart. Without the `ready` plugin nothing answers the probe on port 8181, and the pod never gets traffic.
messages:
  - "/etc/coredns/Corefile:11 - Error during parsing: Unknown directive 'proxy'"
  - "plugin/kubernetes: /etc/coredns/Corefile:6 - Error during parsing: unknown property 'upstream'"
  - '[ERROR] plugin/reload: Corefile changed but reload failed: starting with listener file descriptors: plugin/forward: not an IP address or file: "dns1"'
fixes:
  - kind: cure
    title: Replace `proxy` with `forward`
    platforms: [kubeadm]
    if: coredns-proxy-dropped
    text: CoreDNS 1.5 dropped `proxy`. The command changes plain `proxy` lines, and stops if there is none.
    run_on: kubectl
    command: |-
      kubectl -n kube-system get configmap coredns -o yaml > {{backup}}/coredns.yaml
      grep '^ *proxy [^{]*$' {{backup}}/coredns.yaml
      sed 's/^\( *\)proxy \([^{]*\)$/\1forward \2/' {{backup}}/coredns.yaml | kubectl replace -f -
      kubectl -n kube-system rollout restart deployment/coredns
    undo: &undo
      text: Put the Corefile back.
      command: |-
        sed '/^  resourceVersion:/d' {{backup}}/coredns.yaml | kubectl replace -f -
        kubectl -n kube-system rollout restart deployment/coredns
    risk: All of CoreDNS's pods restart.
    tried: true
  - kind: cure
    title: Add the `ready` plugin
    platforms: [kubeadm]
    if: coredns-ready-port-closed
    unless: coredns.state=bad-config
    text: The command stops if the Corefile has it already, or if CoreDNS is older than 1.5, which lacks it.
    run_on: kubectl
    command: |-
      kubectl -n kube-system get deployment coredns -o jsonpath='{.spec.template.spec.containers[0].image}' | grep -vE ':v?1\.[0-4]\.'
      kubectl -n kube-system get configmap coredns -o yaml > {{backup}}/coredns.yaml
      if grep -E '^ *ready( |$)' {{backup}}/coredns.yaml; then exit 1; fi
      grep -q '^ *kubernetes ' {{backup}}/coredns.yaml
      awk '/^ *kubernetes / {line = $0; sub(/kubernetes .*/, "ready", line); print line} 1' {{backup}}/coredns.yaml | kubectl replace -f -
      kubectl -n kube-system rollout restart deployment/coredns
    undo: *undo
    risk: All of CoreDNS's pods restart.
  - kind: cure
    title: Correct the Corefile
    platforms: [any]
    text: >-
      Save CoreDNS's ConfigMap, then correct the line that the error names. Use `forward` for `proxy`, drop `upstream`,
      and keep `ready`, `health` and `forward`. Where an add-on or a chart owns the Corefile, change it there.
    risk: Do not restart pods that still work until the log shows `Reloading complete`. They would not come back.
  - kind: cure
    title: Correct `coredns-custom`
    platforms: [k3s, aks]
    text: The Corefile imports the ConfigMap `coredns-custom`. Save it, and correct or remove the entry that the error names.
    risk: The names that this entry served stop resolving.
  - kind: cure
    title: Correct the chart's values
    platforms: [rke2]
    text: Correct `servers` in the HelmChartConfig `rke2-coredns`. RKE2 overwrites direct edits.
    risk: All of CoreDNS's pods restart.
verify:
  run_on: kubectl
  command: |-
    kubectl -n kube-system wait pod -l k8s-app=kube-dns --for=condition=Ready --timeout=90s
    log=$(kubectl -n kube-system logs -l k8s-app=kube-dns --all-containers --tail=200)
    echo "$log" | awk '/reload failed|parse failed/ {bad = 1} /Reloading complete/ {bad = 0} END {exit bad}'
  expect: Every pod of CoreDNS is ready, and its last reload did not fail.
verify_instead:
  - {if: distro=openshift, run_on: kubectl, command: "kubectl -n openshift-dns rollout status daemonset/dns-default --timeout=90s", expect: The rollout finishes.}
references:
  - https://github.com/coredns/coredns/blob/master/plugin/reload/README.md
  - https://github.com/coredns/coredns/blob/master/plugin/ready/README.md
  - https://github.com/coredns/deployment/blob/master/kubernetes/Upgrading_CoreDNS.md
common: 1.5
reported: 3
wording: >-
  addon already argument block brace caddyfile count crashloopbackoff defined deprecated edit ending federation forward health
  hosts import line migration parsing probe property readiness ready refused reload removed rewrite syntax token unexpected
  upgrade upstream wrong zone
errors: {dns-fails: 1, broken: 0.1}
mentions: [corefile, coredns configmap, coredns config, plugin/proxy, unknown directive, coredns-custom, stub domain, '8181']
ruled_out:
  - if: coredns.state=clean
confirmed:
  - if: coredns.state=bad-config
likely:
  - if: [coredns-ready-port-closed, error=dns-fails]
    unless: {any: [waits-for-api, coredns.pod=crashing, coredns.state=loop|waiting]}
  - if: [coredns-no-forward, error=dns-fails]
hints:
  - if: coredns.pod=crashing
    times: 8
  - if: {any: [coredns-no-nameservers, coredns-ready-port-closed]}
    times: 4
  - if: changed=upgrade
    times: 3
  - if: {any: [waits-for-api, coredns.state=waiting]}
    times: 0.1
explains: [coredns-not-running]
signals:
  - id: coredns-corefile-rejected
    from: [any]
    keys:
      - 'Error during parsing: '
      - 'Syntax error: Unexpected token'
      - Corefile changed but reload failed
      - Corefile parse failed
      - not an IP address or file
      - 'not an IP address, file, or valid domain'
      - loading Caddyfile via flag
      - can only be used once per Server Block
      - cannot serve dns://
      - error inspecting server blocks
    pattern: 'Corefile|coredns/|plugin/|dns://'
    unless: 'no nameservers found|address already in use|permission denied|serviceaccount'
    sets: [coredns.state=bad-config]
    symptom: dns-fails
    matches:
      - "/etc/coredns/Corefile:11 - Error during parsing: Unknown directive 'proxy'"
      - "/etc/coredns/custom/shop.server:3 - Error during parsing: Unknown directive 'foward'"
      - 'plugin/forward: not an IP address or file: "dns1"'
      - 'cannot serve dns://.:53 - it is already defined'
    ignores:
      - "/etc/caddy/Caddyfile:4 - Error during parsing: Unknown directive 'proxy'"
  - id: coredns-proxy-dropped
    from: [any]
    keys: ["Unknown directive 'proxy'"]
    pattern: Corefile
    says: The Corefile uses `proxy`, which this CoreDNS does not have.
    matches:
      - "/etc/coredns/Corefile:11 - Error during parsing: Unknown directive 'proxy'"
    ignores:
      - "/etc/caddy/Caddyfile:4 - Error during parsing: Unknown directive 'proxy'"
  - id: coredns-no-forward
    from: [any]
    keys: [no next plugin found]
    unless: '\.arpa\. |HINFO'
    says: No plugin in the Corefile handles a name that was asked for.
    symptom: dns-fails
    matches:
      - '[ERROR] plugin/errors: 2 example.com. A: plugin/loop: no next plugin found'
    ignores:
      - '[ERROR] plugin/errors: 2 4.2.0.10.in-addr.arpa. PTR: plugin/kubernetes: no next plugin found'
  # A starting CoreDNS refuses the probe too, so only a long run of failures counts.
  - id: coredns-ready-port-closed
    from: [any]
    keys: [':8181: connect: connection refused']
    pattern: '\(x(\d{3,}|[3-9]\d) over .*:8181/ready'
    says: Nothing listens on the port of CoreDNS's readiness probe.
    symptom: dns-fails
    settles: true
    matches:
      - 'Warning  Unhealthy  9s (x412 over 68m)  kubelet  Readiness probe failed: Get "http://10.244.1.6:8181/ready": dial tcp 10.244.1.6:8181: connect: connection refused'
    ignores:
      - 'Warning  Unhealthy  9m (x2 over 9m)  kubelet  Readiness probe failed: Get "http://10.244.1.6:8181/ready": dial tcp 10.244.1.6:8181: connect: connection refused'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs coredns-7c65d6cfc9-8hx4t
      /etc/coredns/Corefile:11 - Error during parsing: Unknown directive 'proxy'
  - expect: likely
    input: |
      coredns-7c65d6cfc9-8hx4t   0/1   Running   0   68m
      Warning  Unhealthy  9s (x412 over 68m)  kubelet  Readiness probe failed: Get "http://10.244.1.6:8181/ready": dial tcp 10.244.1.6:8181: connect: connection refused
  - expect: absent
    input: |
      $ kubectl -n kube-system logs coredns-7c65d6cfc9-8hx4t
      [WARNING] No files matching import glob pattern: /etc/coredns/custom/*.server
      [ERROR] plugin/kubernetes: failed to list *v1.Service: Get "https://10.43.0.1:443/api/v1/services?limit=500": dial tcp 10.43.0.1:443: i/o timeout
interviews:
  # CoreDNS was upgraded under a Corefile that still uses proxy.
  - symptom: DNS does not work in pods.
    answers: {symptom: dns-fails, error: other, scope: all, changed: upgrade, distribution: kubeadm, coredns: bad-config}
