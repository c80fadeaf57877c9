format: 1
id: http-proxy-intercepts
layer: service
title: Requests to the API server are sent through an HTTP proxy
explanation: >-
  Kubernetes clients obey `HTTPS_PROXY` for every address that `NO_PROXY` does not cover, including the
  ClusterIP. The proxy sits outside the cluster and cannot reach that address, so it refuses, times out, or
  answers with its own certificate. The CNI binary inherits these variables from the container runtime, so a
  proxy meant for image pulls affects it too. A `Forbidden` from the proxy is easily mistaken for an RBAC
  error.
messages:
  - 'Get "https://10.96.0.1:443/api/v1/nodes": proxyconnect tcp: dial tcp 10.12.0.80:3128: i/o timeout'
  - 'Get "https://10.96.0.1:443/api/v1/nodes": Service Unavailable'
  - 'Get "https://10.96.0.1:443/api/v1/nodes": net/http: TLS handshake timeout'
fixes:
  - kind: cure
    title: Extend the node's NO_PROXY
    platforms: [kubeadm, kubespray, kamaji]
    unless: client=cni-agent|pod|kube-proxy|person|control-plane
    text: >-
      For each of containerd, CRI-O and the kubelet that runs with a proxy, add a drop-in that keeps its list and
      extends it. An `EnvironmentFile` outranks a drop-in, so edit that if the unit has one.
    run_on: node
    command: |-
      for unit in containerd crio kubelet; do
        environ=/proc/$(systemctl show -p MainPID "$unit" | cut -d= -f2)/environ
        grep -qzi '^https_proxy=.' "$environ" 2>/dev/null || { echo "$unit: no proxy"; continue; }
        old=$(tr '\0' '\n' < "$environ" | grep -i '^no_proxy=' | cut -d= -f2-)
        list=$(echo "$old,{{service_cidr}},{{api_host}},.svc,.cluster.local" | tr ', ' '\n' | grep . | sort -u | paste -sd, -)
        mkdir -p "/etc/systemd/system/$unit.service.d"
        printf '[Service]\nEnvironment="NO_PROXY=%s" "no_proxy=%s"\n' "$list" "$list" > "/etc/systemd/system/$unit.service.d/zz-cni-doctor.conf"
        systemctl daemon-reload
        systemctl restart "$unit"
      done
    undo:
      text: Remove the drop-ins and restart.
      command: |-
        for unit in containerd crio kubelet; do
          rm "/etc/systemd/system/$unit.service.d/zz-cni-doctor.conf" 2>/dev/null || continue
          systemctl daemon-reload
          systemctl restart "$unit"
        done
    risk: Those services restart, so the node is briefly `NotReady`. Its pods keep running.
    tried: true
  - kind: cure
    title: Extend the workload's NO_PROXY
    platforms: [any]
    if: client=cni-agent|pod|kube-proxy
    unless: [client=cni-agent|kube-proxy, cni.install=operator|bundled]
    text: >-
      The command keeps the present list, and stops unless the workload itself sets a proxy. kubeadm copies its
      shell's proxy into kube-proxy, so check that too.
    run_on: kubectl
    command: |-
      kubectl -n {{failing_namespace}} get {{failing_workload}} -o yaml > {{backup}}/workload.yaml
      vars=$(kubectl -n {{failing_namespace}} set env {{failing_workload}} --list)
      echo "$vars" | grep -qi '^https_proxy=.' || { echo 'Its proxy is set elsewhere.'; exit 1; }
      old=$(echo "$vars" | grep -i '^no_proxy=' | cut -d= -f2-)
      list=$(echo "$old,{{service_cidr}},{{api_host}},.svc,.cluster.local" | tr ', ' '\n' | grep . | sort -u | paste -sd, -)
      kubectl -n {{failing_namespace}} set env {{failing_workload}} NO_PROXY="$list"
    undo:
      text: Put the workload back.
      command: |-
        grep -v '^  resourceVersion:' {{backup}}/workload.yaml | kubectl replace -f -
    risk: All of the workload's pods restart. A chart or an operator may overwrite the change.
  - kind: cure
    title: Exempt the cluster from the proxy
    platforms: [any]
    text: >-
      Wherever the failing program gets `HTTPS_PROXY`, add {{service_cidr}}, {{pod_cidr}}, the API server's address,
      `.svc` and `.cluster.local` to `NO_PROXY`, with commas between. Then restart it.
    risk: Restarting Docker also restarts its containers.
  - kind: cure
    title: Edit the service's environment file
    platforms: [k3s, rke2]
    text: >-
      Add the node network and the API server's address to `NO_PROXY`, then restart {{node_unit}}. The file is
      `/etc/systemd/system/k3s*.service.env` or `/etc/default/rke2-*`.
    risk: With a single control plane, the API is down while it restarts.
  - kind: cure
    title: Edit MicroK8s's environment
    platforms: [microk8s]
    text: >-
      `NO_PROXY` is in `/etc/environment` and `/var/snap/microk8s/current/args/containerd-env`. Add the node network
      too, then run `snap restart microk8s`.
    risk: Workloads on the node are interrupted.
  - kind: cure
    title: Edit the service's drop-in
    platforms: [k0s, rke1]
    text: >-
      `NO_PROXY` is in the systemd drop-in of `k0sworker` (k0s) or `docker` (RKE1). Restart that service afterwards.
    risk: Restarting Docker restarts every container on the node.
  - kind: cure
    title: Edit the machine configuration
    platforms: [talos]
    text: The list is `no_proxy` under `machine.env`.
    risk: The node must reboot to apply it.
  - kind: cure
    title: Edit the cluster's Proxy object
    platforms: [openshift]
    text: Add the API server's address and the node network to `spec.noProxy` of the Proxy named `cluster`.
    risk: The change rolls out to all nodes and may reboot them.
verify:
  run_on: kubectl
  command: |-
    kubectl wait --for=condition=Ready node/{{node}} --timeout=120s
    waiting=$(kubectl get pods -A --field-selector spec.nodeName={{node}},status.phase=Pending -o name)
    test -z "$waiting" || { echo "$waiting"; exit 1; }
  expect: The node is ready, and none of its pods still waits to start.
verify_instead:
  - if: client=cni-agent
    run_on: kubectl
    command: |-
      ready() { kubectl -n {{cni_namespace}} wait --for=condition=Ready pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} --timeout="$1"; }
      ready 120s
      sleep 45
      ready 5s
    expect: The CNI's pod is ready, and still is 45 seconds later.
  - if: client=pod
    run_on: kubectl
    command: |-
      kubectl -n {{failing_namespace}} rollout status {{failing_workload}} --timeout=120s
    expect: The workload that failed is ready.
  - if: client=kube-proxy
    run_on: node
    command: |-
      curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10256/healthz
      curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10249/metrics | grep '^kubeproxy_sync_proxy_rules_last_timestamp_seconds.* [1-9]'
    expect: kube-proxy is healthy and prints the time of its last sync. The ports are its defaults.
  - if: client=person
    run_on: kubectl
    command: |-
      kubectl get --raw /version --request-timeout=10s
    expect: In the shell that failed, it prints the server's version.
references:
  - https://pkg.go.dev/golang.org/x/net/http/httpproxy
  - https://github.com/kubernetes/client-go/blob/master/transport/cache.go
common: 3
reported: 8
wording: >-
  3128 407 443 502 503 8080 authentication behind bypass cidr clusterinformation company conf connect containerd dropin env
  environment eof exclude forbidden gateway handshake httpproxycidr inherited intended noproxy sandbox systemd tunnel unavailable
  unset variables warning zscaler
errors: {proxy: 10, not-tls: 5, timeout: 0.3, handshake-timeout: 1, reset: 2, missing-name: 0.5, unknown-authority: 0.5, dns: 0.1, refused: 0.1, not-registered: 0.3, exec-fails: 0.15}
mentions: [http代理, http_proxy, https_proxy, no_proxy, corporate proxy, http proxy, squid, proxyconnect]
ruled_out:
  - if: http-proxy=unset|exempt
    unless: error=proxy
confirmed:
  - if: error=proxy
    unless: {any: [http-proxy.status-only, [http-proxy=exempt, client=person]]}
  - if: [error=proxy, http-proxy=intercepts|set]
  - if: [http-proxy=intercepts, error=timeout|handshake-timeout|reset|missing-name|unknown-authority, {any: [endpoint.from-node=ok, cluster-ip.from-node=ok, cert.lists-target, cert.ca-differs=no]}]
likely:
  - {if: http-proxy-on-the-way-to-kubelet, times: 100}
  - if: [http-proxy=intercepts|set, error=timeout|handshake-timeout|reset|missing-name|unknown-authority|refused|dns]
    times: 25
  - if: [http-proxy=intercepts, error=sandbox-stuck|not-ready|not-registered|broken]
    times: 25
  - if: error=proxy
  - if: [http-proxy=intercepts, http-proxy.of-component]
hints:
  - if: client=cni-plugin
    times: 4
  - if: cluster-ip.from-node=fails
    times: 0.4
  - if: changed=install
    times: 2
  - if: cert.presented=foreign
    times: 8
  - if: cert.presented=api
    times: 0.1
  # Go sends nothing for its own machine to a proxy.
  - if: target=loopback
    unless: error=proxy
    times: 0.1
explains: [cert-missing-san, cert-unknown-authority]
node_facts:
  http-proxy.status-only:
    - yes: The error is a bare HTTP status, which is how Go reports a proxy's refusal.
signals:
  - id: http-proxy-on-the-way-to-kubelet
    from: [any]
    keys: [':10250/containerLogs', ':10250/exec', ':10250/metrics', error dialing backend]
    pattern: 'proxyconnect'
    says: The API server sends its call to the kubelet through an HTTP proxy.
    symptom: exec-fails
    settles: true
    matches: ['Error from server: Get "https://10.0.4.12:10250/containerLogs/shop/web/web": proxyconnect tcp: dial tcp 10.0.0.3:3128: i/o timeout']
    ignores: ['Error from server: error dialing backend: dial tcp 10.0.4.12:10250: i/o timeout']
  - id: says-behind-http-proxy
    keys: [proxy]
    in: words
    pattern: '(behind|through|via|uses?|using|need) (an? |the |our )?(corporate |company |https? |squid |web )+proxy|behind (a|the|our) proxy'
    sets: [http-proxy=set]
    matches:
      - 'Our nodes are behind a corporate proxy.'
    ignores:
      - 'We run kube-proxy on all of the nodes.'
  - id: http-proxy-bare-status
    from: [any]
    keys: [': Service Unavailable', ': Forbidden', ': Bad Gateway', ': Gateway Timeout']
    in: context
    pattern: '/api\S* (Service Unavailable|Forbidden|Bad Gateway|Gateway Timeout)'
    sets: [http-proxy.status-only]
    matches:
      - 'Warning  FailedCreatePodSandBox  6s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3c9b197b855b": plugin type="calico" failed (add): error getting ClusterInformation: Get "https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": Service Unavailable'
      - 'E0302 08:00:09.412873       1 reflector.go:138] k8s.io/client-go/informers/factory.go:134: Failed to watch *v1.Service: failed to list *v1.Service: Get "https://10.0.0.10:6443/api/v1/services?limit=500&resourceVersion=0": Forbidden'
    ignores:
      - 'The Pod "web" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`'
  - id: kubeadm-warns-of-http-proxy
    from: [any]
    keys: [WARNING HTTPProxy]
    suggests: true
    sets: [http-proxy=intercepts]
    matches:
      - '[WARNING HTTPProxy]: Connection to "https://10.0.0.10" uses proxy "http://10.0.0.2:3128". If that is not intended, adjust your proxy settings'
    ignores:
      - '[WARNING Service-Kubelet]: kubelet service is not enabled, please run ''systemctl enable kubelet.service'''
  - id: socks-proxy-fails
    from: [any]
    keys: [socks connect tcp]
    pattern: '/(api/v1/(n|pods|serv|endp)|apis/).*socks'
    symptom: proxy
    settles: true
    matches:
      - 'Warning  FailedCreatePodSandBox  3s  kubelet  Failed to create pod sandbox: plugin type="calico" failed (add): error getting ClusterInformation: Get "https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": socks connect tcp 10.0.4.2:1080->10.96.0.1:443: EOF'
    ignores:
      - 'Head "https://registry.example/v2/pause/manifests/3.9": socks connect tcp 10.0.4.2:1080->registry.example:443: EOF'
      - 'Get "https://gitlab.example.com/api/v4/projects": socks connect tcp 127.0.0.1:1080->gitlab.example.com:443: dial tcp 127.0.0.1:1080: connect: connection refused'
examples:
  - expect: confirmed
    input: |
      Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "97c5b6a4": plugin type="calico" failed (add): error getting ClusterInformation: Get "https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": proxyconnect tcp: dial tcp 10.12.0.80:3128: i/o timeout
      root@w1:~# systemctl show containerd -p Environment
      Environment=HTTPS_PROXY=http://10.12.0.80:3128 NO_PROXY=localhost,127.0.0.1
  - expect: absent
    input: |
      Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "97c5b6a4": plugin type="calico" failed (add): error getting ClusterInformation: Get "https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": dial tcp 10.96.0.1:443: i/o timeout
      root@w1:~# systemctl show containerd -p Environment
      Environment=HTTPS_PROXY=http://10.12.0.80:3128 NO_PROXY=localhost,127.0.0.1,10.96.0.0/12,10.12.0.0/16
interviews:
  # containerd has HTTPS_PROXY and a NO_PROXY of localhost only. The CNI plugin inherits both and sends its API requests
  # to a proxy that cannot reach the ClusterIP.
  - symptom: 'error getting ClusterInformation: Get "https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": context deadline exceeded'
    answers: {error: timeout, caller: cni, rejected: cni-plugin, scope: all, changed: install, http-proxy: intercepts}
