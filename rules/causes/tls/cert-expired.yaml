format: 1
id: cert-expired
layer: tls
title: A control-plane certificate has expired
explanation: >-
  Most installers issue control-plane certificates for one year and renew them only at an upgrade or restart.
  After that date clients reject the API server, or the control plane's parts reject each other. Running pods
  carry on, so the fault may show first when a pod is created. The same message is used for a certificate that
  is not valid yet, so compare the two times in it.
messages:
  - "x509: certificate has expired or is not yet valid"
fixes:
  - kind: cure
    unless: distro=k3s|rke1|rke2|microk8s|k0s|talos|kops|kamaji|eks|gke|aks|openshift
    text: >-
      On each control plane in turn, renew the certificates and restart the static pods. Then copy the new
      `/etc/kubernetes/admin.conf` to wherever the old one is used. This does not renew the CA.
    run_on: control-plane
    command: |-
      cp -a /etc/kubernetes /etc/kubernetes.before-renew &&
      kubeadm certs renew all &&
      crictl ps -q --name '^(kube-apiserver|kube-controller-manager|kube-scheduler|etcd)$' | xargs -r crictl stop
    risk: >-
      The API server and etcd restart, so do one control plane at a time.
  - kind: cure
    if: distro=k3s
    text: >-
      Restart k3s, which renews expired certificates when it starts. Do the servers first, then `k3s-agent` on
      the agents.
    run_on: control-plane
    command: |-
      systemctl restart k3s
    risk: >-
      Each API server restarts, so with a single control plane the API is briefly down.
  - kind: cure
    if: distro=rke2
    text: >-
      Restart RKE2, which renews expired certificates when it starts. Do the servers first, then `rke2-agent`
      on the agents.
    run_on: control-plane
    command: |-
      systemctl restart rke2-server
    risk: >-
      Each API server restarts, so with a single control plane the API is briefly down.
  - kind: cure
    if: distro=rke1
    text: >-
      Rotate the certificates with RKE, or from Rancher if it manages the cluster.
    run_on: kubectl
    command: |-
      rke cert rotate --config cluster.yml
    risk: >-
      All Kubernetes components restart.
  - kind: cure
    if: distro=microk8s
    text: >-
      See which certificate has expired, and refresh that one.
    run_on: control-plane
    command: |-
      microk8s refresh-certs --check
      microk8s refresh-certs --cert server.crt
    risk: >-
      The API server restarts; refreshing `ca.crt` also forces every node to join again.
  - kind: cure
    if: distro=k0s
    text: >-
      Restart each controller in turn, which issues its certificates again.
    run_on: control-plane
    command: |-
      systemctl restart k0scontroller
    risk: >-
      Each API server restarts, so with a single control plane the API is briefly down.
  - kind: cure
    if: distro=talos
    text: >-
      Talos renews server certificates itself. Check the control plane's clock and reboot it; if only your
      kubeconfig has expired, fetch another with `talosctl kubeconfig`.
    risk: >-
      Reboot one control plane at a time.
  - kind: cure
    if: distro=kops
    text: >-
      Roll the control planes, which get new certificates when they are replaced.
    run_on: cloud
    command: |-
      kops rolling-update cluster --instance-group-roles control-plane --cloudonly --force --yes
    risk: >-
      `--cloudonly` skips draining and validation, so the API may be down meanwhile.
  - kind: cure
    if: distro=kamaji
    text: >-
      Kamaji renews tenant certificates from the management cluster. Check that its controller runs, and read
      its log for the failed renewal.
    risk: >-
      The tenant's control plane restarts after a renewal.
  - kind: cure
    if: distro=aks
    text: >-
      Rotate the cluster's certificates.
    run_on: cloud
    command: |-
      az aks rotate-certs --resource-group <resource-group> --name <cluster-name> --yes
    risk: >-
      Nodes are recreated, and the cluster can be down for about 30 minutes.
  - kind: cure
    if: distro=eks|gke|openshift
    text: >-
      The platform renews these certificates, so check the node's clock first. If the date has really passed,
      follow the platform's credential rotation or certificate recovery procedure, or ask its support.
    risk: >-
      A rotation can recreate nodes and invalidate kubeconfigs.
verify:
  run_on: node
  command: |-
    openssl s_client -connect '{{target}}' </dev/null 2>/dev/null | openssl x509 -noout -enddate
  expect: >-
    `notAfter` is in the future, and the `x509` errors stop.
references:
  - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
  - https://docs.k3s.io/cli/certificate
common: 3
errors: {cert-expired: 3, unauthorized: 0.3, refused: 0.1, not-registered: 0.3}
ruled_out:
  - if: cert.control-plane=valid
confirmed:
  - if: cert.control-plane=expired
likely:
  - if: error=cert-expired
    unless: {any: [clock=skewed, cert.kubelet=expired]}
    times: 8
  - if: [cert.client-expired, client=person|control-plane]
    times: 8
hints:
  - if: cert.client-expired
    times: 10
  - if: [error=unauthorized, client=cni-agent|cni-plugin|pod]
    times: 0.05
  - if: error=timeout|no-route|unreachable|dns|proxy|handshake-timeout
    times: 0.05
  - if: changed=time
    times: 3
  - if: distro=eks|gke|aks
    times: 0.1
  - if: cert.rejected-by-client
    times: 8
explains: [api-server-down]
