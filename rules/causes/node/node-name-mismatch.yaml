format: 1
id: node-name-mismatch
layer: node
title: The kubelet signs in under one node name and registers under another
explanation: >-
  A kubelet's credentials name it `system:node:<name>`, and it may only write the Node and Lease of that name.
  The name that it registers comes from the host name, `--hostname-override` or the cloud provider. When the
  two differ, often after a rename or between a short and a full name, the API server refuses it. This looks
  like missing RBAC, but the limit is deliberate and keeps one node from changing another.
messages:
  - "is not allowed to modify node"
  - "can only access node lease with the same name as the requesting node"
fixes:
  - kind: cure
    unless: distro=k3s|rke2|talos|eks|microk8s|k0s|rke1
    text: >-
      Make the kubelet use the name in its credentials: restore the host name, or set `--hostname-override`
      (kubeadm keeps it in `/var/lib/kubelet/kubeadm-flags.env`). Give kube-proxy the same name and restart
      the kubelet. To keep the new name instead, drain and delete the old Node and join again.
    run_on: node
    command: |-
      systemctl restart kubelet
    risk: >-
      A Node object under the other name stays until you delete it, and local volumes remain tied to it.
  - kind: cure
    if: distro=k3s|rke2
    text: >-
      Set `node-name` in `config.yaml`, under `/etc/rancher/k3s` or `/etc/rancher/rke2`, to the name that the
      node joined with. Restart the agent or server service.
    risk: >-
      Changing to a new name creates a second Node, and the old one must be deleted.
  - kind: cure
    if: distro=talos|microk8s|k0s|rke1
    text: >-
      Restore the host name that the node joined with, or remove the node and join it again under the new
      name. The name is set by `hostname_override` in RKE1 and `machine.network.hostname` in Talos.
    risk: >-
      Joining again evicts the node's pods.
  - kind: cure
    if: distro=eks
    text: >-
      The node's name must be the instance's private DNS name. Remove any custom `--hostname-override`, and
      check that the role's `username` in `aws-auth` uses the `EC2PrivateDNSName` template. If the name is
      empty, give the VPC's DHCP options a domain name and `AmazonProvidedDNS`, then replace the node.
    run_on: cloud
    command: |-
      aws ec2 describe-instances --instance-ids <instance-id> --query 'Reservations[].Instances[].PrivateDnsName'
    risk: >-
      DHCP options apply to every instance in the VPC.
verify:
  run_on: kubectl
  command: |-
    kubectl get nodes -o wide
  expect: >-
    The machine is listed once, under the name in its credentials, and is `Ready`.
references:
  - https://kubernetes.io/docs/reference/access-authn-authz/node/
  - https://kubernetes.io/docs/concepts/architecture/nodes/
common: 2
errors: {forbidden: 0.5, not-registered: 1.5}
ruled_out:
  - if: node.name=same
confirmed:
  - if: node.name=differs
likely:
  - if: [node.name=suspect, client=kubelet]
  - if: [denied.identity=node, denied.request=node-own]
hints:
  - if: [denied.identity=node, client=kubelet]
    times: 10
  - if: denied.identity=own|default-account|other-component
    times: 0.01
  - if: scope=new
    times: 3
