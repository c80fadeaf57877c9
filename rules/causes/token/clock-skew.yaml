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
  - '"Unable to authenticate the request" err="[invalid bearer token, service account token is not valid yet]"'
  - '"Unable to authenticate the request" err="[invalid bearer token, service account token is issued in the future]"'
  - 'Get "https://10.96.0.1:443/api/v1/nodes": x509: certificate has expired or is not yet valid: current time 2022-01-01T00:03:12Z is before 2025-09-16T08:45:00Z'
fixes:
  - kind: cure
    title: Turn on time synchronisation
    platforms: [any]
    text: Do this on the node and on each control plane that you run. They must reach a time server on UDP 123.
    run_on: node
    command: |-
      timedatectl set-ntp true
    undo:
      text: If it was off on purpose, run `timedatectl set-ntp false`.
    risk: A large step of the clock can disturb etcd and databases, so do one machine at a time.
  - kind: cure
    title: Synchronise the Windows clock
    platforms: [any]
    if: os=windows
    text: Start the time service, and synchronise.
    run_on: node
    shell: powershell
    command: |-
      Start-Service w32time
      w32tm /resync
    undo:
      text: If the service was off on purpose, run `Stop-Service w32time`.
    risk: A large step of the clock can disturb running workloads.
  - kind: cure
    title: Give Talos a time server
    platforms: [talos]
    text: Set servers that the nodes can reach in `machine.time.servers`.
    risk: A large step of the clock can disturb etcd, so do one machine at a time.
  - kind: cure
    title: Make the clocks agree
    platforms: [any]
    text: >-
      Give the node and every control plane a working time source. On a virtual machine, check the host's clock
      too. Only then restart the pods whose tokens were issued meanwhile.
    risk: A large step of the clock can disturb etcd and databases.
shared_fixes: [{id: restart-cni-pod, kind: workaround}]
verify:
  run_on: node
  command: |-
    there=$(curl -ksI -m 5 --noproxy '*' 'https://{{endpoint}}/livez' | tr -d '\r' | sed -n 's/^[Dd]ate: //p' | grep .)
    skew=$(($(date +%s) - $(date -d "$there" +%s)))
    echo "$skew seconds"
    test "${skew#-}" -lt 30
  expect: The node's clock is within 30 seconds of the API server's. Repeat it for each API server.
verify_instead:
  - if: distro=talos
    run_on: kubectl
    command: "talosctl -n {{node_ip}} get timestatus -o yaml | grep 'synced: true'"
    expect: "It prints `synced: true`. Repeat it for each control plane."
  - if: os=windows
    run_on: node
    shell: powershell
    command: |-
      $there = (curl.exe -ksI -m 5 "https://{{endpoint}}/livez" | Select-String '^date: (.*)').Matches[0].Groups[1].Value
      if ([math]::Abs(((Get-Date) - [datetime]$there).TotalSeconds) -gt 30) { throw 'The clocks differ.' }
    expect: It ends with no error.
references:
  - https://github.com/projectcalico/calico/issues/9235
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/serviceaccount/claims.go
common: 2
reported: 2
wording: >-
  1970 ahead battery behind bios current date drift esxi future hibernate hours hwclock hyper iat issued join jump laptop minutes
  nbf raspberry resume signature skew sleep snapshot suspend timedatectl timezone unauthorized utc virtual wsl2 x509
errors: {unauthorized: 1, cert-not-yet-valid: 10, cert-expired: 0.7, not-ready: 0.2, broken: 0.2}
mentions: [时间同步, 时间不, ntp, timesyncd, chrony, rtc, clock, time sync, not yet valid]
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
signals:
  - id: says-clock-skewed
    keys: [clock, time, ntp, suspend, snapshot, 时间, 时钟]
    in: words
    pattern: '(clock|time)[^.]{0,30}(skew|drift|is off|was off|wrong|ahead|behind|jump|out of sync)|(resum|wok)\w* from (suspend|sleep)|(clock|time)s? (is |are |was |were )?not (in )?sync|时(间|钟)(不同步|不一致|不对)'
    unless: '排除'
    sets: [clock=skewed]
    matches:
      - 'The clock on the master is an hour ahead.'
    ignores:
      - 'The clock on the second master is in sync.'
      - 'calico 报 Unauthorized，已排除时间不同步'
  - id: token-not-yet-valid-at-server
    from: [api-server]
    keys: [service account token is not valid yet, token is issued in the future, 'token not valid yet (nbf)']
    sets: [token.server-says=not-yet-valid]
    symptom: unauthorized
    matches:
      - 'E0302 09:44:19.102733       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token is not valid yet]"'
      - 'E0302 09:44:19.102733       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token is issued in the future]"'
      - 'E1005 11:09:27.902511       1 authentication.go:104] Unable to authenticate the request due to an error: [invalid bearer token, square/go-jose/jwt: validation failed, token not valid yet (nbf)]'
    ignores:
      - 'E0302 09:44:19.102733       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"'
  - id: client-cert-not-yet-valid-at-server
    from: [api-server]
    keys: [Unable to authenticate the request]
    pattern: 'x509: .* is before '
    sets: [token.server-says=not-yet-valid]
    symptom: unauthorized
    matches:
      - 'E0302 09:44:19.102733       1 authentication.go:73] "Unable to authenticate the request" err="[x509: certificate has expired or is not yet valid: current time 2025-03-02T08:00:09Z is before 2025-03-02T10:15:00Z, verifying certificate SN=4211, SKID=, AKID=5A:1C:09:E2 failed: x509: certificate has expired or is not yet valid: current time 2025-03-02T08:00:09Z is before 2025-03-02T10:15:00Z]"'
    ignores:
      - 'E0302 09:44:19.102733       1 authentication.go:73] "Unable to authenticate the request" err="[x509: certificate has expired or is not yet valid: current time 2025-03-02T08:00:09Z is after 2025-02-11T10:15:00Z, verifying certificate SN=4211, SKID=, AKID=5A:1C:09:E2 failed: x509: certificate has expired or is not yet valid: current time 2025-03-02T08:00:09Z is after 2025-02-11T10:15:00Z]"'
questions:
  - id: clock
    text: Do the clocks of the node and of every control plane agree?
    why: Tokens are allowed 60 seconds of difference, and certificates none. Run it on each machine.
    effort: 3
    commands:
      - run_on: node
        command: date -u
    options:
      - id: skewed
        text: "No, they differ by over a minute"
        sets: [clock=skewed]
        usual: 0.02
        samples:
          - given: |
              plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
              root@cp-1:~# date -u
              Thu Jan 15 09:14:27 UTC 2026
            output: |
              Thu Jan 15 09:51:02 UTC 2026
      - {id: right, text: "Yes", sets: [clock=right]}
    when_healthy: right
examples:
  - expect: confirmed
    input: |
      Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "97c5b6a4": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
      $ kubectl -n kube-system logs kube-apiserver-cp-a
      "Unable to authenticate the request" err="[invalid bearer token, service account token is not valid yet]"
  - expect: absent
    input: |
      Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "97c5b6a4": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
      $ kubectl -n kube-system logs kube-apiserver-cp-a
      "Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"
      root@cp-a:~# date
      Thu Jan 15 11:55:02 UTC 2026
      root@w1:~# date
      Thu Jan 15 12:55:04 CET 2026
  - expect: likely
    input: |
      节点时间不同步，calico 报 Unauthorized
interviews:
  # One control plane came back from a reboot with its clock hours behind. It rejects the fresh tokens that the others
  # issue.
  - symptom: 'Unable to create token for CNI kubeconfig error=Unauthorized'
    answers: {error: unauthorized, caller: cni, rejected: cni, scope: all, changed: reboot, token-reason: not-yet-valid, clock: skewed}
