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
  - "x509: certificate is valid for"
  - "is not within the service CIDR"
  - "i/o timeout"
fixes:
  - kind: cure
    unless: distro=eks|gke|aks
    text: >-
      Choose one range, normally the one that holds the existing Services. Set it as
      `--service-cluster-ip-range` on every API server and controller manager, and in the kubeadm
      configuration and the CNI's settings. Check that the kubelets' `clusterDNS` and the serving certificate
      match it.
    risk: >-
      Each API server restarts, so with a single control plane the API is briefly down.
  - kind: cure
    unless: distro=eks|gke|aks
    text: >-
      If the new range must stay, first issue a serving certificate that lists its first address. Then delete
      the `kubernetes` Service so that the API server recreates it, recreate the other Services, and restart
      all pods. From Kubernetes 1.33 the default `ServiceCIDR` object must be replaced as well.
    run_on: kubectl
    command: |-
      kubectl -n default delete service kubernetes
    risk: >-
      Every in-cluster API client fails until its pod is recreated.
  - kind: cure
    if: distro=k3s|rke2
    text: >-
      Set the same `service-cidr` and `cluster-dns` in `config.yaml` on every server, using the values from
      the first start. Restart the servers one at a time.
    risk: >-
      Each API server restarts, so with a single control plane the API is briefly down.
  - kind: cure
    if: distro=eks|gke|aks
    text: >-
      The control plane's range cannot be edited. Read it from the provider and put that value in the CNI's
      settings and the nodes' bootstrap configuration, then replace the nodes.
    risk: >-
      Replacing nodes evicts their pods.
  - kind: cure
    if: [cni=calico, os=windows]
    text: >-
      Set `spec.serviceCIDRs` of the Installation, or `K8S_SERVICE_CIDR` in a manual Windows install, to the
      cluster's real range.
    risk: >-
      Calico restarts on the Windows nodes.
verify:
  run_on: kubectl
  command: |-
    kubectl -n default get service kubernetes
    kubectl -n {{cni_namespace}} get pod -l {{cni_selector}} --field-selector spec.nodeName={{node}}
  expect: >-
    The ClusterIP is the first address of the chosen range, and the CNI pod is ready.
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controlplane/controller/kubernetesservice/controller.go
  - https://kubernetes.io/docs/concepts/services-networking/cluster-ip-allocation/
common: 1.5
errors: {timeout: 0.7, missing-name: 3, refused: 0.5, no-route: 0.5}
ruled_out:
  - if: service-cidr.differs=no
  - if: target=address|name|loopback
confirmed:
  - if: [service-cidr.differs, error=timeout|missing-name|refused|no-route]
likely:
  - if: service-cidr.differs
hints:
  - if: scope=one
    times: 0.4
  - if: [error=missing-name, target=cluster-ip, cert.presented=api]
    times: 10
  - if: changed=upgrade
    times: 2
explains: [cert-missing-san]
