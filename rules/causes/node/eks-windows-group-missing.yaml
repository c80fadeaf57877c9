format: 1
id: eks-windows-group-missing
layer: node
title: The Windows node's IAM role lacks the group eks:kube-proxy-windows
explanation: >-
  On an EKS Windows node, kube-proxy signs in with the node's IAM role and gets its rights from the group
  `eks:kube-proxy-windows`. A role mapped like a Linux node's lets the kubelet join, but kube-proxy cannot
  list Services and EndpointSlices. The node looks `Ready` while ClusterIPs and DNS fail on it. CoreDNS and
  the CNI are not at fault.
messages:
  - "cannot list resource \"endpointslices\" in API group \"discovery.k8s.io\" at the cluster scope"
  - "failed to list *v1.EndpointSlice"
fixes:
  - kind: cure
    text: >-
      In `aws-auth`, add `eks:kube-proxy-windows` to the `groups` of {{role_arn}}, beside
      `system:bootstrappers` and `system:nodes`. Then restart kube-proxy on the node.
    run_on: node
    shell: powershell
    command: |-
      Restart-Service kube-proxy
    risk: >-
      A damaged `aws-auth` locks out nodes and people, so save a copy first.
  - kind: cure
    text: >-
      If the role has an access entry, it must be of type `EC2_WINDOWS`. The type cannot be changed, so delete
      the entry and create it again. Give Linux nodes a role of their own first if they share this one.
    run_on: cloud
    command: |-
      aws eks delete-access-entry --cluster-name <cluster-name> --principal-arn {{role_arn}}
      aws eks create-access-entry --cluster-name <cluster-name> --principal-arn {{role_arn}} --type EC2_WINDOWS
    risk: >-
      Every node with this role loses access between the two commands.
verify:
  run_on: node
  shell: powershell
  command: |-
    Get-HnsPolicyList | ConvertTo-Json -Depth 5 | Select-String -SimpleMatch -Quiet '{{cluster_ip}}'
  expect: >-
    `True` shows that kube-proxy has written a policy for the ClusterIP.
references:
  - https://docs.aws.amazon.com/eks/latest/userguide/windows-support.html
  - https://docs.aws.amazon.com/eks/latest/userguide/access-entries.html
common: 1
errors: {forbidden: 0.5, broken: 0.5, timeout: 0.1}
ruled_out:
  - if: proxy.api=ok
    unless: denied.identity=node
  - if: target=address|name|loopback
    unless: error=forbidden
  - if: {not: distro=eks}
confirmed:
  - if: [os=windows, aws-auth.windows-group=absent, {any: [proxy.api=forbidden, error=forbidden]}]
likely:
  - if: [proxy.api=forbidden, error=timeout]
    times: 600
  - if: [denied.identity=node, denied.request=services, os=windows]
    times: 60
  - if: [denied.identity=node, denied.request=services, client=kube-proxy]
    times: 40
  - if: [os=windows, aws-auth.windows-group=absent]
    unless: proxy.log=no-kubeconfig
hints:
  - if: denied.identity=own|default-account|anonymous|other-component
    times: 0.01
  - if: os=linux
    times: 0.01
  - if: [os=windows, distro=eks, target=cluster-ip]
    times: 60
explains: [kube-proxy-cannot-reach-api]
