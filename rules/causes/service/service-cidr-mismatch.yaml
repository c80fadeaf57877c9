format: 1
id: service-cidr-mismatch
layer: service
title: Components disagree on the service CIDR
explanation: >-
  The `kubernetes` Service gets the first address of the service CIDR once, when it is created. Changing
  `--service-cluster-ip-range` later does not move it, and certificates, kubelets and CNI settings keep their
  own copies of the range. Clients then dial an address that nothing translates, or that the certificate does
  not list. A new certificate alone hides only one of these symptoms.
messages:
  - 'Get "https://10.96.0.1:443/api/v1/nodes": x509: certificate is valid for 172.24.0.1, 10.12.0.10, not 10.96.0.1'
  - 'the cluster IP 10.96.0.1 for service kubernetes/default is not within the service CIDR 172.24.0.0/16; please recreate'
  - 'dial tcp 10.96.0.1:443: i/o timeout'
fixes:
  - kind: cure
    title: Return to one range
    platforms: [any]
    text: >-
      Choose the range that holds the existing Services. Give it to every API server and controller manager
      (`--service-cluster-ip-range`), the installer and the CNI. Check that the kubelets' `clusterDNS` and the serving
      certificate match.
    risk: With a single control plane, the API is down while it restarts.
  - kind: cure
    title: Move to the new range
    platforms: [kubeadm, kubespray]
    text: >-
      Only if the new range must stay, in planned downtime and after an etcd snapshot. First issue a serving
      certificate that lists its first address. Then recreate every Service, `kubernetes` included, correct
      `clusterDNS` and restart all pods. From 1.33, replace the default `ServiceCIDR` too.
    risk: Every Service changes its address, and each client in the cluster fails until its pod is recreated.
  - kind: cure
    title: Make the servers agree
    platforms: [k3s, rke2]
    text: >-
      Set the same `service-cidr` and `cluster-dns` in `config.yaml` on every server, with the values of the first
      start. Restart the servers one at a time.
    risk: With a single control plane, the API is down while it restarts.
  - kind: cure
    title: Use the provider's range
    platforms: [eks, gke, aks]
    text: >-
      The control plane's range cannot be edited. Put it in the CNI's settings and the nodes' bootstrap configuration,
      then replace the nodes.
    risk: Replacing nodes evicts their pods.
  - kind: cure
    title: Correct Calico's range for Windows
    platforms: [any]
    if: [cni=calico, os=windows]
    text: >-
      Set `spec.serviceCIDRs` of the Installation, or `K8S_SERVICE_CIDR` in a manual install, to the cluster's real
      range.
    risk: Calico restarts on the Windows nodes.
verify:
  run_on: kubectl
  command: |-
    ip=$(kubectl -n default get service kubernetes -o jsonpath='{.spec.clusterIP}')
    kubectl --tls-server-name "$ip" get --raw /version
    ready() { kubectl -n {{cni_namespace}} wait --for=condition=Ready pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} --timeout="$1"; }
    ready 120s
    sleep 45
    ready 5s
  expect: >-
    The certificate lists the ClusterIP, and the CNI's pod stays ready. kubectl must reach the API server directly.
verify_instead:
  - if: client=pod
    run_on: kubectl
    command: |-
      ip=$(kubectl -n default get service kubernetes -o jsonpath='{.spec.clusterIP}')
      kubectl --tls-server-name "$ip" get --raw /version
      kubectl -n {{failing_namespace}} rollout status {{failing_workload}} --timeout=120s
    expect: The certificate lists the ClusterIP, and the workload is ready. kubectl must reach the API server directly.
  - if: distro=k3s
    run_on: kubectl
    command: |-
      ip=$(kubectl -n default get service kubernetes -o jsonpath='{.spec.clusterIP}')
      kubectl --tls-server-name "$ip" get --raw /version
      kubectl wait --for=condition=Ready node/{{node}} --timeout=120s
    expect: The certificate lists the ClusterIP, and the node is ready. kubectl must reach the API server directly.
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controlplane/controller/kubernetesservice/controller.go
  - https://kubernetes.io/docs/concepts/services-networking/cluster-ip-allocation/
common: 1.5
wording: >-
  443 allocated apiserver certificate changed custom default different flag inconsistent k3s kubespray migrate mismatch modify new
  old provided recreate repair valid within x509
errors: {timeout: 0.7, missing-name: 3, refused: 0.5, no-route: 0.5}
mentions: [service-cidr, service cidr, service-cluster-ip-range, servicesubnet]
ruled_out:
  - if: service-cidr.differs=no
  - if: target=address|name|loopback
confirmed:
  - if: [service-cidr.differs, error=timeout|missing-name|refused|no-route]
likely:
  - if: service-cidr.differs
hints:
  - {if: [service-cidr.differs, cert.rejected-by-client], times: 20}
  - if: scope=one
    times: 0.4
  - if: [error=missing-name, target=cluster-ip, cert.presented=api]
    times: 10
  - if: changed=upgrade
    times: 2
explains: [cert-missing-san]
cluster_facts:
  service-cidr.differs:
    - yes: Components disagree on the service range.
    - no: The ClusterIP belongs to the configured service range.
healthy: [service-cidr.differs=no]
signals:
  - id: says-service-cidr-changed
    keys: [chang]
    in: words
    pattern: 'chang\w+ (the |our )?(--)?service[ -](cidr|cluster|subnet|range|ip range)'
    sets: [service-cidr.differs]
    matches:
      - 'We changed the service CIDR last week.'
    ignores:
      - 'We changed the service type last week.'
  - id: service-cidr-differs
    from: [any]
    keys:
      - 'mismatched: ServiceIPRange'
      - is not within the service CIDR
      - ClusterIPOutOfRange
      - is not within any configured Service CIDR
    sets: [service-cidr.differs]
    symptom: broken
    matches:
      - 'E0302 08:00:09.412873       1 repair.go:247] the cluster IP 10.68.0.1 for service kubernetes/default is not within the service CIDR 172.21.0.0/16; please recreate'
      - 'Warning  ClusterIPOutOfRange  2m  ipallocator-repair-controller  Cluster IP [IPv4]: 10.68.0.1 is not within any configured Service CIDR; please recreate service'
      - 'Dec 06 21:03:14 cp-2 k3s[2210]: time="2022-12-06T21:03:14Z" level=warning msg="critical configuration mismatched: ServiceIPRange.IP.slice[13]"'
    ignores:
      - 'I0302 08:00:09.412873       1 alloc.go:330] "allocated clusterIPs" service="default/kubernetes" clusterIPs={"IPv4":"10.96.0.1"}'
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs calico-kube-controllers-6879d4fcdc-k5z8p
      Failed to initialize Calico datastore error=Get "https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": tls: failed to verify certificate: x509: certificate is valid for 172.24.0.1, 10.12.0.10, not 10.96.0.1
      root@cp-a:~# grep service-cluster-ip-range /etc/kubernetes/manifests/kube-apiserver.yaml
          - --service-cluster-ip-range=172.24.0.0/16
      $ kubectl get svc kubernetes
      NAME         TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   41d
  - expect: absent
    input: |
      $ kubectl -n kube-system logs calico-kube-controllers-6879d4fcdc-k5z8p
      Failed to initialize Calico datastore error=Get "https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": dial tcp 10.96.0.1:443: i/o timeout
      root@cp-a:~# grep service-cluster-ip-range /etc/kubernetes/manifests/kube-apiserver.yaml
          - --service-cluster-ip-range=10.96.0.0/12
      $ kubectl get svc kubernetes
      NAME         TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   41d
interviews:
  # The service range was changed to 172.30.0.0/16 and the API certificate reissued. The kubernetes Service kept
  # 10.96.0.1, which the certificate no longer lists.
  - symptom: 'tls: failed to verify certificate: x509: certificate is valid for 172.30.0.1, 192.168.40.10, not 10.96.0.1'
    answers: {error: missing-name, caller: cni, rejected: cni, scope: all, changed: upgrade, ranges: service-differs, cert-names: 'no'}
