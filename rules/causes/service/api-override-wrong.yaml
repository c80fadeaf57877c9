format: 1
id: api-override-wrong
layer: service
title: The CNI is told to use a wrong address for the API server
explanation: >-
  A CNI dials the ClusterIP unless a setting such as `KUBERNETES_SERVICE_HOST`, `kubernetes-services-endpoint`
  or `k8sServiceHost` gives it another address. Here that setting is wrong, still holds a placeholder, or sits
  in a namespace where nothing reads it. Only the CNI uses it, so `kubectl` and the kubelet keep working. The
  address in the error shows which value is really in effect.
messages:
  - 'dial tcp 127.0.0.1:6443: connect: connection refused'
  - 'Get "https://API_SERVER_IP:6443/api/v1/namespaces/kube-system": dial tcp: lookup API_SERVER_IP on 10.12.0.2:53: no such host'
  - 'level=error msg="Unable to contact k8s api-server" error="Get \"https://API_SERVER_IP:6443/api/v1/namespaces/kube-system\": dial tcp: lookup API_SERVER_IP on 10.12.0.2:53: no such host" subsys=k8s-client'
  - 'services endpoint configmap ''kubernetes-services-endpoint'' does not have all required information for Calico Windows daemonset configuration'
fixes:
  - kind: cure
    title: Correct the DaemonSet's own variables
    platforms: [any]
    installs: [manifest]
    if: cni=calico|canal
    unless: {any: [distro=rke2, calico.install=operator]}
    text: >-
      Where the DaemonSet itself sets the address, that outranks any ConfigMap. Set one that the API server's
      certificate lists, here and in your manifest.
    run_on: kubectl
    command: |-
      kubectl -n {{cni_namespace}} get daemonset {{cni_daemonset}} -o yaml > {{backup}}/daemonset.yaml
      kubectl -n {{cni_namespace}} set env daemonset/{{cni_daemonset}} KUBERNETES_SERVICE_HOST={{api_host}} KUBERNETES_SERVICE_PORT={{api_port}}
    undo:
      text: Put the DaemonSet back.
      command: |-
        grep -v '^  resourceVersion:' {{backup}}/daemonset.yaml | kubectl replace -f -
    risk: >-
      The CNI restarts on every node, and a wrong address breaks those that work now. One control plane's address ends
      failover.
    tried: true
  - kind: cure
    title: Correct or remove the setting
    platforms: [any]
    text: >-
      Find where the CNI gets the wrong address, and put the API server's real one there. If kube-proxy runs and the
      ClusterIP works, you can remove the setting instead.
    risk: The CNI restarts on every node. One that replaces kube-proxy cannot start without the setting.
shared_fixes:
  - {id: api-address, kind: cure}
verify:
  run_on: kubectl
  command: |-
    ready() { kubectl -n {{cni_namespace}} wait --for=condition=Ready pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} --timeout="$1"; }
    ready 120s
    sleep 45
    ready 5s
  expect: The CNI's pod is ready, and still is 45 seconds later.
references:
  - https://kubernetes.io/docs/tasks/run-application/access-api-from-pod/
  - https://docs.tigera.io/calico/latest/operations/ebpf/enabling-ebpf
  - https://docs.cilium.io/en/stable/network/kubernetes/kubeproxy-free/
common: 3
reported: 1
wording: >-
  127 6443 7445 auto calico cilium colons configmap contact copied ebpf env helm https ignored invalid localhost lookup namespace
  old operator override parse placeholder port prefix quotes refused scheme set tigera typo url values variable
errors: {timeout: 1, not-tls: 5, refused: 1.5, dns: 2, no-route: 0.5, missing-name: 0.3, not-ready: 0.7}
mentions: [k8sservicehost, kubernetes_service_host, kubernetes-services-endpoint]
ruled_out:
  - if: override=unset|set
confirmed:
  - if: override=placeholder|not-the-api
    unless: client=kubelet|kube-proxy
  - if: [override=wrong-namespace, target=cluster-ip]
likely:
  - if: override=cluster-ip|wrong-namespace
    times: 40
  - if: override=dialled
    times: 6
  - if: [override=ignored, client=cni-agent]
    times: 6
  - if: [client=cni-agent, target=loopback]
hints:
  - if: override=name
    times: 4
  - if: target=address|name
    unless: client=kubelet|kube-proxy|person|pod
    times: 15
  - if: target=cluster-ip
    unless: override=cluster-ip|wrong-namespace|ignored
    times: 0.2
  - if: client=kubelet|kube-proxy|pod
    unless: [client=pod, override=not-the-api]
    times: 0.03
explains: [kube-proxy-replacement-bootstrap, api-name-unresolved]
signals:
  - id: api-address-override-malformed
    from: [any]
    keys: [host must be a URL or a host]
    sets: [override=not-the-api]
    symptom: not-ready
    matches:
      - 'F0302 08:00:09.412873       1 main.go:88] host must be a URL or a host:port pair: "https://[https://api.cluster.example]:443"'
    ignores:
      - 'F0302 08:00:09.412873       1 main.go:88] unable to load in-cluster configuration, KUBERNETES_SERVICE_HOST and KUBERNETES_SERVICE_PORT must be defined'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs cilium-m3q8w -c config
      level=error msg="Unable to contact k8s api-server" error="Get \"https://API_SERVER_IP:6443/api/v1/namespaces/kube-system\": dial tcp: lookup API_SERVER_IP on 10.12.0.2:53: no such host" subsys=k8s-client
      $ helm -n kube-system get values cilium
      USER-SUPPLIED VALUES:
      k8sServiceHost: API_SERVER_IP
      k8sServicePort: 6443
  - expect: absent
    input: |
      $ kubectl -n kube-system logs cilium-m3q8w -c config
      level=error msg="Unable to contact k8s api-server" error="Get \"https://10.12.0.10:6443/api/v1/namespaces/kube-system\": dial tcp 10.12.0.10:6443: i/o timeout" subsys=k8s-client
      $ kubectl get ep kubernetes
      NAME         ENDPOINTS         AGE
      kubernetes   10.12.0.10:6443   41d
interviews:
  # kubernetes-services-endpoint was copied from another cluster and names an unused address. calico-node dials it and
  # never starts.
  - symptom: 'dial tcp 192.168.50.10:6443: i/o timeout'
    answers: {error: timeout, caller: cni-direct, rejected: cni, scope: all, changed: install, override: wrong, cert-names: 'no'}
