format: 1
id: token-refresh-disabled
layer: token
title: Nothing renews the CNI's token
explanation: >-
  The CNI writes a token to the host when its pod starts, and nothing replaces it later. In Calico,
  `CALICO_MANAGE_CNI=false` turns renewal off, and Windows nodes had none before v3.27.3. Thin Multus does not
  renew its copy by default. The log shows no errors because nothing is tried, and pods start failing a fixed
  time after each restart.
messages:
  - 'error getting ClusterInformation: connection is unauthorized: Unauthorized'
  - 'Multus: [default/web-0]: error getting pod: Unauthorized'
  - '"Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"'
fixes:
  - kind: cure
    title: Turn Calico's renewal on
    platforms: [any]
    installs: [manifest, helm]
    if: cni=calico|canal
    unless: {any: [calico.install=operator, os=windows]}
    text: >-
      Set `CALICO_MANAGE_CNI=true`. The command stops unless `calico-node` mounts the host's CNI folder, which it
      must be able to write.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} get daemonset/{{cni_daemonset}} -o jsonpath='{.spec.template.spec.containers[*].volumeMounts[*].mountPath}' | grep -q /host/etc/cni/net.d
      kubectl -n {{cni_namespace}} get daemonset/{{cni_daemonset}} -o jsonpath='{.spec.template}' > {{backup}}/template.json
      kubectl -n {{cni_namespace}} set env daemonset/{{cni_daemonset}} -c calico-node CALICO_MANAGE_CNI=true
    undo:
      text: Put the pod template back, which restarts the pods again.
      command: |-
        kubectl -n {{cni_namespace}} patch daemonset/{{cni_daemonset}} --type=json -p '[{"op":"replace","path":"/spec/template","value":'"$(cat {{backup}}/template.json)"'}]'
    risk: Calico restarts on every node. Applying the old manifest again undoes the change.
    tried: true
  - kind: cure
    title: Make the CNI renew its token
    platforms: [any]
    text: >-
      Turn renewal on where the CNI is installed from, or upgrade to a version that has it. For Calico that is
      `CALICO_MANAGE_CNI=true`.
    risk: The CNI restarts on every node.
  - kind: cure
    title: Check the Installation's CNI type
    platforms: [any]
    if: [cni=calico, calico.install=operator]
    unless: os=windows
    text: >-
      The operator turns renewal on only when `spec.cni.type` is `Calico`. If another CNI is meant to run, move
      Calico's leftover files out of `/etc/cni/net.d`.
    risk: Changing the type on a running cluster is a network migration.
  - kind: cure
    title: Upgrade Calico for Windows
    platforms: [any]
    if: [cni=calico, os=windows]
    text: Renewal runs on Windows from v3.27.3 and v3.28.0.
    risk: Calico restarts on every node.
  - kind: cure
    title: Use a Multus that renews
    platforms: [any]
    if: cni=multus
    text: >-
      Move to the thick plugin, or run thin v4 with `--cleanup-config-on-exit=true` and `--multus-conf-file=auto`,
      and without `--skip-config-watch`.
    risk: Multus restarts on every node. Pods that start meanwhile may miss their extra networks.
  - kind: cure
    title: Upgrade Istio's CNI
    platforms: [any]
    if: cni=istio-cni
    text: From 1.15.0 it copies the token again whenever it rotates.
    risk: Keep within the version skew that your Istio control plane supports.
shared_fixes: [{id: restart-cni-pod, kind: workaround}]
verify:
  run_on: kubectl
  command: kubectl wait pod -A --field-selector 'spec.nodeName={{node}},status.phase!=Succeeded,status.phase!=Failed' --for=condition=Ready --timeout=90s
  expect: Every pod on the node is ready. If none was waiting, start one there first. A mere restart passes too, so repeat it when the token's life is over.
verify_instead:
  - if: [os=windows, cni=calico]
    run_on: kubectl
    command: kubectl -n {{cni_namespace}} logs -l k8s-app=calico-node-windows --all-containers --tail=-1 --since=13h | grep 'Wrote updated CNI kubeconfig'
    expect: A renewal from the last 13 hours is listed.
  - if: cni=calico|canal
    run_on: kubectl
    command: |-
      pod=$(kubectl -n {{cni_namespace}} get pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} -o name)
      kubectl -n {{cni_namespace}} exec "$pod" -c calico-node -- sh -c 'test "$CALICO_MANAGE_CNI" != false'
    expect: It ends with no error, so renewal is on.
references:
  - https://github.com/projectcalico/calico/issues/6546
  - https://github.com/projectcalico/calico/issues/8757
  - https://github.com/k8snetworkplumbingwg/multus-cni/blob/v4.3.0/cmd/thin_entrypoint/main.go
common: 2
reported: 3
wording: >-
  bound calico copied cronjob days disabled eks entrypoint exactly expired extend false fixed hour hours kubeconfig manage multus
  never refresh renew restart rotation sandbox silent startup static thin timestamp unauthorized updated whereabouts windows
  workaround year
errors: {unauthorized: 1, sandbox-stuck: 0.3, not-ready: 0.1, broken: 0.1}
ruled_out:
  - if: token.refresher=on|own-file
  - if: token.renewal=working|failing
  - if: token.passes-times
confirmed:
  - if: [token.refresher=off, {any: [token.fails=expired, token.server-says=expired]}]
likely:
  - if: [token.refresher=off, {any: [error=unauthorized, [changed=time, error=sandbox-stuck|broken]]}]
    times: 150
hints:
  - if: token.server-says=signature|audience|not-yet-valid|owner|nothing
    unless: token.several-reasons
    times: 0.03
  - if: token.fails=issuer|signature|audience|not-yet-valid|owner
    times: 0.03
  - if: {any: [token.fails=expired, token.server-says=expired]}
    times: 30
  - if: cni=multus
    times: 3
  - if: [os=windows, cni=calico]
    times: 5
  - if: changed=time
    times: 4
  - if: client=cni-plugin
    times: 2
  - if: client=kubelet|kube-proxy|pod
    times: 0.03
explains: [token-expired]
signals:
  - id: calico-manage-cni-off
    from: [any]
    keys: [CALICO_MANAGE_CNI]
    in: context
    pattern: 'MANAGE_CNI\W+false'
    sets: [token.refresher=off]
    matches:
      - 'CALICO_MANAGE_CNI=false'
      - |-
        - name: CALICO_MANAGE_CNI
          value: "false"
    ignores:
      - 'CALICO_MANAGE_CNI=true'
  - id: says-calico-policy-only
    keys: [calico-policy-only]
    in: words
    sets: [token.refresher=off]
    matches:
      - 'We installed it from calico-policy-only.yaml last week.'
    ignores:
      - 'We installed it from calico.yaml last week.'
  - id: says-thin-multus
    keys: [multus]
    in: words
    pattern: 'thin (multus|plugin|mode)|multus[^.]{0,20}thin'
    sets: [token.refresher=off]
    matches:
      - 'We run thin Multus on top of Calico.'
      - 'We use Multus in thin mode on every node.'
    ignores:
      - 'We run Multus as the thick plugin on every node.'
examples:
  - expect: confirmed
    input: |
      Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "97c5b6a4": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
      $ kubectl -n kube-system logs kube-apiserver-cp-a
      "Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"
      $ kubectl -n kube-system exec calico-node-f2x8l -c calico-node -- env | grep MANAGE_CNI
      CALICO_MANAGE_CNI=false
  - expect: absent
    input: |
      Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "97c5b6a4": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
      $ kubectl -n kube-system logs kube-apiserver-cp-a
      "Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"
      $ kubectl -n kube-system exec calico-node-f2x8l -c calico-node -- env | grep MANAGE_CNI
      CALICO_MANAGE_CNI=true
interviews:
  # calico-node runs with CALICO_MANAGE_CNI=false. The token that install-cni wrote lapses after a day on every node.
  - symptom: 'error getting ClusterInformation: connection is unauthorized: Unauthorized'
    answers: {error: unauthorized, caller: cni, rejected: cni-plugin, scope: all, changed: time, token-reason: expired, token-refresher: 'off'}
