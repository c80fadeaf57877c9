format: 1
id: kube-proxy-stale-static-pod
layer: kube-proxy
title: The kube-proxy pod shows Running but its container is gone
explanation: >-
  After a reboot, a race in the kubelet can keep RKE2's kube-proxy static pod from starting. The API still
  shows the pod as `Running`, but it has no process and no logs. The reboot also cleared the old rules, so the
  ClusterIP times out and the CNI reports that it cannot create its token. The token, RBAC and the network
  card are not at fault.
messages:
  - "container \"kube-proxy\" in pod"
  - "Unable to create token for CNI kubeconfig"
  - "i/o timeout"
fixes:
  - kind: cure
    unless: distro=kubeadm|k3s|rke1|microk8s|k0s|talos|kubespray|kops|kamaji|eks|gke|aks|openshift
    text: >-
      No v1.26 release has the fix. Upgrade RKE2 to v1.27.13+rke2r1, v1.28.9+rke2r1, v1.29.4+rke2r1,
      v1.30.0+rke2r1 or a later release.
    risk: >-
      An upgrade restarts each node's components; do the servers first, one minor version at a time.
  - kind: cure
    if: distro=kubeadm|k3s|rke1|microk8s|k0s|talos|kubespray|kops|kamaji|eks|gke|aks|openshift
    text: >-
      Outside RKE2, restart the kubelet so that it compares its pods with the runtime again. If the container
      still does not start, drain and reboot the node, and move to the latest patch release.
    risk: >-
      A reboot interrupts the node's pods.
  - kind: workaround
    unless: distro=kubeadm|k3s|rke1|microk8s|k0s|talos|kubespray|kops|kamaji|eks|gke|aks|openshift
    text: >-
      Delete the static pod's manifest and restart RKE2, which writes it again. On a server node, restart
      `rke2-server` instead.
    run_on: node
    command: |-
      rm /var/lib/rancher/rke2/agent/pod-manifests/kube-proxy.yaml
      systemctl restart rke2-agent
    risk: >-
      The fault can return at any reboot.
  - kind: workaround
    if: distro=rke2
    text: >-
      If that is not enough, drain the node and stop all of its containers before starting RKE2 again. On a
      server node, start `rke2-server` instead.
    run_on: node
    command: |-
      rke2-killall.sh
      rm -f /var/lib/rancher/rke2/agent/pod-manifests/kube-proxy.yaml
      systemctl start rke2-agent
    risk: >-
      `rke2-killall.sh` kills every pod on the node.
verify:
  run_on: node
  command: |-
    pgrep -a kube-proxy
    curl -k -m 5 --noproxy '*' 'https://{{cluster_ip_port}}/livez'
  expect: >-
    A kube-proxy process is listed, and `curl` gets an HTTP answer, even 401 or 403.
references:
  - https://github.com/rancher/rke2/issues/4864
  - https://github.com/rancher/rke2/pull/5619
common: 1
errors: {timeout: 1, refused: 0.2, no-route: 0.3}
ruled_out:
  - if: proxy.process=running
  - if: proxy.pod=absent|crashing|not-started
  - if: proxy.log=rules-failed|fatal|no-kubeconfig|api-version-gone
  - if: proxy.log=clean
    unless: proxy.process=absent
  - if: cluster-ip.from-node=ok
  - if: target=address|name|loopback
confirmed:
  - if: [proxy.log=unavailable, proxy.pod=running]
  - if: [proxy.process=absent, proxy.pod=running]
    unless: distro=k3s|microk8s
likely:
  - if: proxy.log=unavailable
    times: 40
  - if: [distro=rke2, proxy.process=absent]
    unless: {any: [proxy.disabled, proxy.replaced]}
hints:
  - if: distro=rke2
    times: 5
  - if: {not: distro=rke2}
    times: 0.2
  - if: changed=reboot
    times: 6
  - if: scope=one
    times: 2
  - if: proxy.rules=absent
    times: 4
  - if: proxy.rules=present
    times: 0.1
