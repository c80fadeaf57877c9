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
  - 'endpointslices.discovery.k8s.io is forbidden: User "system:node:ip-10-40-6-31.us-west-2.compute.internal" cannot list resource "endpointslices" in API group "discovery.k8s.io" at the cluster scope'
  - 'failed to list *v1.EndpointSlice: endpointslices.discovery.k8s.io is forbidden: User "system:node:ip-10-40-6-31.us-west-2.compute.internal" cannot list resource "endpointslices" in API group "discovery.k8s.io" at the cluster scope'
fixes:
  - kind: cure
    title: Add the group in aws-auth
    platforms: [eks]
    unless: eks.auth-mode=access-entries
    text: >-
      This appends a mapping with the group, and the last mapping of a role is the one that counts. kubectl must
      point at the same cluster. Then run `Restart-Service kube-proxy` on the node.
    run_on: cloud
    command: |-
      kubectl -n kube-system get configmap aws-auth -o jsonpath='{.data}' > {{backup}}/aws-auth.json
      eksctl create iamidentitymapping --cluster {{cluster_name}} --arn {{role_arn}} \
        --username 'system:node:{{EC2PrivateDNSName}}' --group system:bootstrappers --group system:nodes --group eks:kube-proxy-windows
    undo:
      text: Put the saved mappings back. Later changes to them are lost.
      command: |-
        data=$(cat {{backup}}/aws-auth.json)
        kubectl -n kube-system patch configmap aws-auth --type merge -p '{"data":'"$data"'}'
    risk: >-
      It applies to every node with this role. Add a `--group` for any other group that the role has now, or that is
      lost.
  - kind: cure
    title: Give Windows nodes their own role
    platforms: [eks]
    unless: eks.auth-mode=aws-auth
    text: >-
      An access entry's type cannot be changed, and deleting it cuts off every node with that role. Make a new node
      role, give it an `EC2_WINDOWS` entry with this command, and replace the Windows nodes with ones that use it.
    run_on: cloud
    command: |-
      aws eks create-access-entry --cluster-name {{cluster_name}} --principal-arn {{windows_role_arn}} --type EC2_WINDOWS
    undo:
      text: Delete the entry, if the fix created it. Its nodes lose access.
      command: |-
        aws eks delete-access-entry --cluster-name {{cluster_name}} --principal-arn {{windows_role_arn}}
    risk: Replacing nodes evicts their pods. Anyone who can assume the role can join as a node.
  - kind: cure
    title: Map the role for Windows
    platforms: [any]
    text: >-
      In `aws-auth`, the role's `groups` need `eks:kube-proxy-windows` beside `system:bootstrappers` and
      `system:nodes`. An access entry needs the type `EC2_WINDOWS`.
    risk: A damaged `aws-auth` locks out nodes and people, so save a copy first.
verify:
  run_on: node
  shell: powershell
  command: |-
    if (Get-HnsPolicyList | ConvertTo-Json -Depth 5 | Select-String -SimpleMatch -Quiet "{{cluster_ip}}") { 'ok' } else { throw 'No policy for the ClusterIP.' }
  expect: It prints `ok` once kube-proxy has written a policy for the ClusterIP.
variables:
  - {name: windows_role_arn, means: "the ARN of the new role for Windows nodes, with its path", find: "aws iam list-roles --query Roles[].Arn"}
references:
  - https://docs.aws.amazon.com/eks/latest/userguide/windows-support.html
  - https://docs.aws.amazon.com/eks/latest/userguide/access-entries.html
common: 1
reported: 1
wording: >-
  2019 2022 access auth aws dns ec2 eksctl endpointslices entry forbidden hns iis karpenter linux list mapping maproles nodegroup
  nslookup policy resolve rolearn
errors: {forbidden: 0.5, broken: 0.5, timeout: 0.1, dns-fails: 0.05}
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
  - {if: [os=windows, distro=eks, error=dns-fails], times: 100}
explains: [kube-proxy-cannot-reach-api]
cluster_facts:
  aws-auth.windows-group:
    - absent: The node's role lacks the group `eks:kube-proxy-windows`.
    - present: A role has the group `eks:kube-proxy-windows`.
healthy: [aws-auth.windows-group=present]
signals:
  - id: aws-auth-has-windows-group
    from: [any]
    keys: ['eks:kube-proxy-windows', EC2_WINDOWS]
    pattern: '^[-" ]*(groups"?: .*)?(eks:kube-proxy-windows|type"?: "?EC2_WINDOWS)|^arn:.*eks:kube-proxy-windows'
    sets: [aws-auth.windows-group=present]
    matches:
      - '- eks:kube-proxy-windows'
      - '"type": "EC2_WINDOWS",'
    ignores:
      - 'name: eks:kube-proxy-windows'
examples:
  - expect: confirmed
    input: |
      PS C:\> kubectl -n kube-system logs kube-proxy-windows-2jw7k
      failed to list *v1.EndpointSlice: endpointslices.discovery.k8s.io is forbidden: User "system:node:ip-10-40-6-31.us-west-2.compute.internal" cannot list resource "endpointslices" in API group "discovery.k8s.io" at the cluster scope
      PS C:\> kubectl -n kube-system get cm aws-auth -o jsonpath='{.data.mapRoles}'
      - groups:
        - system:bootstrappers
        - system:nodes
        rolearn: arn:aws:iam::111122223333:role/windows-workers
        username: system:node:{{EC2PrivateDNSName}}
  - expect: absent
    input: |
      PS C:\> kubectl -n kube-system logs kube-proxy-windows-2jw7k
      failed to list *v1.EndpointSlice: Get "https://5d1c9e07.gr7.us-west-2.eks.amazonaws.com/apis/discovery.k8s.io/v1/endpointslices": dial tcp 10.40.1.12:443: i/o timeout
      PS C:\> kubectl -n kube-system get cm aws-auth -o jsonpath='{.data.mapRoles}'
      - groups:
        - system:bootstrappers
        - system:nodes
        - eks:kube-proxy-windows
        rolearn: arn:aws:iam::111122223333:role/windows-workers
interviews:
  # The role of new Windows nodes is mapped with the Linux groups only. The nodes join, but their kube-proxy service may
  # not list Services and pods cannot use any ClusterIP.
  - symptom: 'dial tcp 10.100.0.1:443: i/o timeout'
    answers: {error: timeout, caller: pod, scope: new, changed: install, distribution: eks, cert-dates: unknown, kubelet-cert: unknown, api-listening: unknown, large-packets: unknown, proxy-cluster-cidr: wrong, proxy-rules: unknown, iptables-backends: unknown, forwarding: unknown, cluster-ip-reach: fails, node-role: no-windows-group, denied-user: proxy-as-node, proxy-pod: unknown, proxy-log: forbidden}
