format: 1
id: clock-skew
layer: token
title: A clock is wrong, so a token or certificate is not valid yet
explanation: >-
  Tokens and certificates carry a start time, and a machine whose clock is behind rejects them. API servers
  both issue and check tokens, with 60 seconds of leeway, so for tokens it is their clocks that must agree. A
  node's clock matters for checking certificates and for deciding when to renew. A jump of the clock or a
  resumed virtual machine can also make a token expire before its renewal is due. Reissuing credentials does
  not help while a clock is wrong.
messages:
  - "service account token is not valid yet"
  - "service account token is issued in the future"
  - "x509: certificate has expired or is not yet valid"
fixes:
  - kind: cure
    unless: distro=talos
    text: >-
      Turn on time synchronisation on the node and on every control plane that you run, and check that they
      can reach a time server on UDP 123. Once the clocks agree, restart the CNI pod so that it gets a token
      with correct times.
    run_on: node
    command: |-
      timedatectl set-ntp true
      timedatectl status
    risk: >-
      A large step of the clock can disturb etcd and databases, so do one machine at a time.
  - kind: cure
    if: distro=talos
    text: >-
      Set reachable servers in `machine.time.servers` on every node, check the result with `talosctl`, and
      restart the CNI pod.
    run_on: kubectl
    command: |-
      talosctl -n {{node_ip}} time
    risk: >-
      A large step of the clock can disturb etcd, so do one machine at a time.
  - kind: cure
    if: os=windows
    text: >-
      Start the Windows time service and synchronise, then restart the CNI pod.
    run_on: node
    shell: powershell
    command: |-
      Start-Service w32time
      w32tm /resync
    risk: >-
      A large step of the clock can disturb running workloads.
  - kind: workaround
    text: >-
      Once the clocks are right, restart the CNI pod to replace a token that was issued at the wrong time.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} delete pod -l {{cni_selector}} --field-selector spec.nodeName={{node}}
    risk: >-
      The fault returns if a clock drifts or jumps again.
verify:
  run_on: node
  command: |-
    date -u
    curl -ksI -m 5 'https://{{endpoint}}/livez' | grep -i '^date:'
  expect: >-
    The two times agree within a few seconds. Repeat it for each API server.
references:
  - https://github.com/projectcalico/calico/issues/9235
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/serviceaccount/claims.go
common: 2
errors: {unauthorized: 1, cert-not-yet-valid: 10, cert-expired: 0.7, not-ready: 0.2, broken: 0.2}
ruled_out:
  - if: clock=right
    unless: {any: [token.fails=not-yet-valid, token.server-says=not-yet-valid, error=cert-not-yet-valid|cert-expired, recovered]}
confirmed:
  - if: token.server-says=not-yet-valid
  - if: [clock=skewed, error=unauthorized|cert-not-yet-valid|cert-expired]
likely:
  - if: error=cert-not-yet-valid
  - if: token.fails=not-yet-valid
    times: 40
hints:
  - if: clock=unsynchronised
    times: 5
  - if: token.server-says=signature|audience|owner|nothing
    unless: token.several-reasons
    times: 0.03
  - if: token.passes-times
    times: 0.1
  - if: changed=reboot
    times: 3
  - if: recovered
    times: 4
explains: [token-expired]
