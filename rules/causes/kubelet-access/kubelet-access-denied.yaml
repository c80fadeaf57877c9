format: 1
id: kubelet-access-denied
layer: kubelet-access
title: The kubelet refuses the API server or metrics-server
explanation: >-
  For logs, exec and metrics, the kubelet checks who calls it. `Unauthorized`, or the user `system:anonymous`, means that the
  caller sent no credentials that the kubelet accepts. `Forbidden` with another user means that no role lets that user call
  the kubelet. Your own login is fine, even if kubectl says that you must be logged in.
messages:
  - 'error: unable to upgrade connection: Forbidden (user=kube-apiserver, verb=create, resource=nodes, subresource=proxy)'
  - 'error: You must be logged in to the server (the server has asked for the client to provide credentials ( pods/log web))'
  - 'error: unable to upgrade connection: Unauthorized'
variables:
  - {name: kubelet_user, means: "the common name in the API server's `--kubelet-client-certificate`"}
fixes:
  - kind: cure
    title: Let the API server call kubelets
    platforms: [any]
    needs: [kubelet_user]
    text: First check that {{kubelet_user}} is the common name in the API server's `--kubelet-client-certificate`.
    run_on: kubectl
    command: kubectl create clusterrolebinding cni-doctor-kubelet-api --clusterrole=system:kubelet-api-admin --user={{kubelet_user}}
    undo: {text: Remove the binding., command: kubectl delete clusterrolebinding cni-doctor-kubelet-api}
    risk: Whoever holds a certificate with that name can run commands in every container.
  - kind: cure
    title: Let metrics-server read kubelets
    platforms: [any]
    if: kubelet-metrics-missing
    text: >-
      For a 401, set the kubelet's `authentication.webhook.enabled` to true, and restart it. For a 403, apply the roles of your
      metrics-server's own release: it needs `get` on `nodes/metrics`, or on `nodes/stats` before 0.6.
    risk: Do not grant it `nodes/proxy`, which runs commands in containers.
  - kind: cure
    title: Give the API server a certificate that kubelets trust
    platforms: [any]
    text: >-
      Each API server needs `--kubelet-client-certificate` and `--kubelet-client-key`. The certificate must be in date, come
      from the CA in the kubelet's `authentication.x509.clientCAFile`, and name a user with the role `system:kubelet-api-admin`.
      Restart whichever you correct.
    risk: On a sole server, the API is down during the restart. Never turn on anonymous access or `AlwaysAllow`, or bind a role to `system:anonymous`. That opens every container to the network.
verify: {run_on: kubectl, command: "kubectl get --raw /api/v1/nodes/{{kubelet_node}}/proxy/healthz --request-timeout=15s", expect: It prints `ok`.}
verify_instead:
  - {if: kubelet-metrics-missing, run_on: kubectl, command: "kubectl top node {{kubelet_node}}", expect: "After a minute or two, it shows the node's usage."}
references:
  - https://kubernetes.io/docs/reference/access-authn-authz/kubelet-authn-authz/
common: 2.5
reported: 6
wording: >-
  10250 401 403 admin apiserver asked authentication authorization binary cadvisor clusterrolebinding connection create
  credentials exec forbidden hard internal key kubectl log logged logs mode prometheus provide resource scrape stats subresource
  summary unauthorized upgrade user verb
errors: {exec-fails: 0.5}
mentions: [nodes/proxy, kubelet-client-certificate, anonymous-auth, token-webhook]
ruled_out:
  - if: kubelet.call=other
confirmed:
  - if: [kubelet.call=denied, error=exec-fails]
# Beside another failure, the kubelet may refuse only because it cannot ask the API server about the caller.
likely:
  - if: kubelet.call=denied
hints:
  - {if: kubelet.call=unanswered|name|tunnel|certificate, times: 0.05}
  - {if: distro=eks|gke|aks, times: 0.3}
signals:
  # A sound kubelet says the same to curl, and to a monitoring agent that has no role.
  - id: kubelet-forbids-caller
    from: [any]
    keys: ['resource=nodes, subresource']
    pattern: '(Error from server|upgrad\w+ connection|scrape metrics).*Forbidden \(user=|Forbidden \(user=(kube-?apiserver|kubernetes,|\S+:metrics-server,|.*pods/log)'
    settles: true
    sets: [kubelet.call=denied]
    symptom: exec-fails
    matches:
      - 'Error from server (Forbidden): Forbidden (user=system:anonymous, verb=get, resource=nodes, subresource=proxy) ( pods/log web)'
      - 'Error from server (Forbidden): Forbidden (user=kube-apiserver-kubelet-client, verb=get, resource=nodes, subresource(s)=[proxy]) ( pods/log web)'
    ignores:
      - 'Forbidden (user=system:anonymous, verb=get, resource=nodes, subresource=metrics)'
      - 'Forbidden (user=system:serviceaccount:monitoring:prometheus, verb=get, resource=nodes, subresource=metrics)'
      - 'Error from server (InternalError): Internal error occurred: Authorization error (user=kube-apiserver-kubelet-client, verb=get, resource=nodes, subresource=proxy)'
  # No other `system:` user is captured, so that no fix binds the anonymous user, a node or a ServiceAccount.
  - id: kubelet-names-caller
    from: [any]
    keys: ['resource=nodes, subresource']
    pattern: '(Error from server|upgrad\w+ connection).*Forbidden \(user=(?P<kubelet_user>(system:kube-api)?[\w.-]+),'
    matches: ['error: unable to upgrade connection: Forbidden (user=kube-apiserver, verb=create, resource=nodes, subresource=proxy)']
    ignores: ['error: unable to upgrade connection: Forbidden (user=system:anonymous, verb=create, resource=nodes, subresource=proxy)']
  # The API server's own refusal names a verb before the resource.
  - id: kubelet-refuses-caller
    from: [any]
    keys: ['credentials ( pods/log', 'request failed, status', 'request failed - ']
    pattern: '\( pods/log|(scrape node|from Kubelet).*request failed(, status:| -) \W*40[13] '
    settles: true
    sets: [kubelet.call=denied]
    symptom: exec-fails
    matches:
      - 'error: You must be logged in to the server (the server has asked for the client to provide credentials ( pods/log web))'
      - 'E0304 10:15:02.118204       1 scraper.go:149] "Failed to scrape node" err="request failed, status: \"403 Forbidden\"" node="node-b"'
      - 'unable to fetch metrics from Kubelet node-b (10.0.4.12): request failed - "401 Unauthorized", response: "Unauthorized"'
    ignores:
      - 'error: You must be logged in to the server (the server has asked for the client to provide credentials (get pods web))'
      - 'E0304 10:15:02.118204       1 scraper.go:149] "Failed to scrape node" err="request failed, status: \"500 Internal Server Error\"" node="node-b"'
  # A proxy in front of the API server can give this too.
  - id: kubelet-refuses-exec
    from: [any]
    keys: ['upgrade connection: Unauthorized']
    suggests: true
    settles: true
    sets: [kubelet.call=denied]
    symptom: exec-fails
    matches: ['error: unable to upgrade connection: Unauthorized']
    ignores: ['error: unable to upgrade connection: pod does not exist']
examples:
  - expect: likely
    input: |
      $ kubectl exec -it web -- sh
      error: unable to upgrade connection: Unauthorized
  - expect: confirmed
    input: |
      $ kubectl exec -it web -- sh
      error: unable to upgrade connection: Forbidden (user=kube-apiserver, verb=create, resource=nodes, subresource=proxy)
  - expect: confirmed
    input: |
      $ kubectl logs web
      error: You must be logged in to the server (the server has asked for the client to provide credentials ( pods/log web))
  - expect: absent
    input: |
      $ kubectl logs web
      Error from server (Forbidden): pods "web" is forbidden: User "ada" cannot get resource "pods/log" in API group "" in the namespace "shop"
  - expect: absent
    input: |
      $ curl -k https://10.0.4.12:10250/metrics
      Forbidden (user=system:anonymous, verb=get, resource=nodes, subresource=metrics)
  # An HTTP proxy refuses the connection.
  - expect: absent
    input: |
      Error from server: Get "https://10.0.4.12:10250/containerLogs/shop/web/web": Forbidden
interviews:
  # A cluster built by hand has no binding for the API server's user.
  - symptom: kubectl logs and exec fail.
    answers: {symptom: exec-fails, error: other, scope: all, changed: install, distribution: kubeadm, kubelet-call: denied}
