format: 1
id: kubelet-client-cert-expired
layer: tls
title: The kubelet's client certificate has expired
explanation: >-
  The kubelet renews its client certificate by using the current one. If the node was off, rotation was
  disabled, or the request was never approved, the certificate lapses and can no longer renew itself. The API
  server then answers 401 and the node goes `NotReady`. `kubeadm certs renew` does not cover this certificate,
  so renewing the control plane does not help.
messages:
  - "part of the existing bootstrap client certificate"
  - "unable to load bootstrap kubeconfig"
  - "x509: certificate has expired or is not yet valid"
fixes:
  - kind: cure
    unless: distro=k3s|rke1|rke2|microk8s|k0s|talos|kops|kamaji|eks|gke|aks|openshift
    text: >-
      Make a new kubeconfig for the node. On the node, move `/var/lib/kubelet/pki/kubelet-client*` aside,
      install the file as `/etc/kubernetes/kubelet.conf`, and restart the kubelet. Once
      `kubelet-client-current.pem` exists again, point that file's `client-certificate` and `client-key` at it
      so that rotation works.
    run_on: control-plane
    command: |-
      (umask 077; kubeadm kubeconfig user --org system:nodes --client-name system:node:{{node}} > kubelet.conf)
    risk: >-
      The file holds the node's credentials, so copy it securely and delete the spare.
  - kind: cure
    if: distro=k3s|rke2
    text: >-
      Restart the node's k3s or RKE2 service, which fetches a new certificate from a server.
    run_on: node
    command: |-
      systemctl restart <k3s-or-rke2-service>
    risk: >-
      The node is briefly `NotReady`.
  - kind: cure
    if: distro=rke1
    text: >-
      Rotate the kubelet's certificates with RKE.
    run_on: kubectl
    command: |-
      rke cert rotate --service kubelet --config cluster.yml
    risk: >-
      The kubelet restarts on every node.
  - kind: cure
    if: distro=talos
    text: >-
      Reboot the node so that the kubelet requests a certificate with its bootstrap token.
    run_on: kubectl
    command: |-
      talosctl -n {{node_ip}} reboot
    risk: >-
      The reboot interrupts the node's pods.
  - kind: cure
    if: distro=openshift
    text: >-
      Approve the node's pending certificate request, after checking who made it.
    run_on: kubectl
    command: |-
      kubectl get csr
      kubectl certificate approve <csr-name>
    risk: >-
      Approving an unknown request lets that machine act as a node.
  - kind: cure
    if: distro=microk8s|k0s|kops|kamaji|eks|gke|aks
    text: >-
      Replace the node, or remove it and join it again with a new token, so that it gets new credentials.
    risk: >-
      The node's pods are evicted and its local data may be lost.
verify:
  run_on: kubectl
  command: |-
    kubectl get node {{node}}
  expect: >-
    The node is listed and becomes `Ready` within a few minutes.
references:
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
  - https://kubernetes.io/docs/tasks/tls/certificate-rotation/
common: 2.5
errors: {unauthorized: 1, cert-expired: 0.5, not-registered: 1, forbidden: 0.1}
ruled_out:
  - if: cert.kubelet=valid
confirmed:
  - if: cert.kubelet=expired
likely:
  - if: cert.client-expired
    times: 12
  - if: [client=kubelet, denied.identity=anonymous]
hints:
  - if: client=kubelet
    times: 3
  - if: client=cni-agent|cni-plugin|pod|kube-proxy
    times: 0.03
  - if: distro=eks
    times: 0.05
  - if: changed=time|reboot
    times: 3
  - if: scope=one
    times: 2
