format: 1
id: eks-node-role-unmapped
layer: node
title: EKS does not map the node's IAM role to a node identity
explanation: >-
  An EKS kubelet signs in with the IAM role of its instance, and an access entry or the `aws-auth` ConfigMap
  must map that role. The mapping is absent, names the instance profile, or keeps a path in the ARN, which
  `aws-auth` does not match. The API server answers 401 and the node never registers, so `node not found` and
  `cni plugin not initialized` follow. Security groups often get the blame, but a blocked port gives a
  timeout, never `Unauthorized`.
messages:
  - 'Unable to register node "ip-10-40-3-77.us-west-2.compute.internal" with API server: Unauthorized'
  - 'level=warning msg="access denied" arn="arn:aws:iam::111122223333:role/workers" error="identity is not mapped" method=POST path=/authenticate'
fixes:
  - kind: cure
    title: Create an access entry
    platforms: [eks]
    unless: {any: [os=windows, eks.auth-mode=aws-auth]}
    text: >-
      An access entry takes the role's ARN with its path. The authentication mode must be `API` or
      `API_AND_CONFIG_MAP`.
    run_on: cloud
    command: |-
      aws eks create-access-entry --cluster-name {{cluster_name}} --principal-arn {{role_arn_with_path}} --type EC2_LINUX
    undo:
      text: Delete the entry, if the fix created it. Its nodes lose access.
      command: |-
        aws eks delete-access-entry --cluster-name {{cluster_name}} --principal-arn {{role_arn_with_path}}
    risk: Anyone who can assume the role can join as a node.
  - kind: cure
    title: Create a Windows access entry
    platforms: [eks]
    if: os=windows
    unless: eks.auth-mode=aws-auth
    text: >-
      An access entry takes the role's ARN with its path. The authentication mode must be `API` or
      `API_AND_CONFIG_MAP`.
    run_on: cloud
    command: |-
      aws eks create-access-entry --cluster-name {{cluster_name}} --principal-arn {{role_arn_with_path}} --type EC2_WINDOWS
    undo:
      text: Delete the entry, if the fix created it. Its nodes lose access.
      command: |-
        aws eks delete-access-entry --cluster-name {{cluster_name}} --principal-arn {{role_arn_with_path}}
    risk: Anyone who can assume the role can join as a node.
  - kind: cure
    title: Map the role in aws-auth
    platforms: [eks]
    unless: {any: [os=windows, eks.auth-mode=access-entries]}
    text: >-
      `aws-auth` takes the role's ARN without its path. Keep the user name as written; EKS fills in its last part.
    run_on: cloud
    command: |-
      kubectl -n kube-system get configmap aws-auth --ignore-not-found -o yaml > {{backup}}/aws-auth.yaml
      eksctl create iamidentitymapping --cluster {{cluster_name}} --arn {{role_arn}} --no-duplicate-arns \
        --username 'system:node:{{EC2PrivateDNSName}}' --group system:bootstrappers --group system:nodes
    undo:
      text: Remove the mapping, if the fix added it. Its nodes lose access.
      command: |-
        test -e {{backup}}/aws-auth.yaml
        grep -F {{role_arn}} {{backup}}/aws-auth.yaml || eksctl delete iamidentitymapping --cluster {{cluster_name}} --arn {{role_arn}}
    risk: Anyone who can assume the role can join as a node.
  - kind: cure
    title: Map the Windows role in aws-auth
    platforms: [eks]
    if: os=windows
    unless: eks.auth-mode=access-entries
    text: >-
      `aws-auth` takes the role's ARN without its path. Keep the user name as written; EKS fills in its last part.
    run_on: cloud
    command: |-
      kubectl -n kube-system get configmap aws-auth --ignore-not-found -o yaml > {{backup}}/aws-auth.yaml
      eksctl create iamidentitymapping --cluster {{cluster_name}} --arn {{role_arn}} --no-duplicate-arns \
        --username 'system:node:{{EC2PrivateDNSName}}' --group system:bootstrappers --group system:nodes --group eks:kube-proxy-windows
    undo:
      text: Remove the mapping, if the fix added it. Its nodes lose access.
      command: |-
        test -e {{backup}}/aws-auth.yaml
        grep -F {{role_arn}} {{backup}}/aws-auth.yaml || eksctl delete iamidentitymapping --cluster {{cluster_name}} --arn {{role_arn}}
    risk: Anyone who can assume the role can join as a node.
  - kind: cure
    title: Map the node's IAM role
    platforms: [any]
    text: >-
      Map the role, never the instance profile, wherever the cluster's nodes are managed from. An access entry keeps
      the ARN's path, and `aws-auth` drops it.
    risk: A damaged `aws-auth` locks out nodes and people. Turning on access entries cannot be undone.
verify:
  run_on: kubectl
  command: |-
    kubectl get node {{node}}
    kubectl wait --for=condition=Ready node/{{node}} --timeout=180s
  expect: Within a few minutes the node is listed, and it prints `condition met`.
references:
  - https://docs.aws.amazon.com/eks/latest/userguide/access-entries.html
  - https://docs.aws.amazon.com/eks/latest/userguide/auth-configmap.html
  - https://docs.aws.amazon.com/eks/latest/userguide/troubleshooting.html
common: 1.5
reported: 2
wording: >-
  401 appear arn authenticator bootstrappers cloudformation configmap credentials csinode deleted ec2 ec2privatednsname eksctl
  entry found iamidentitymapping join karpenter launch logged managed mapped mapping mode nodeadm nodeclaim nodegroup overwritten
  path register resources rolearn self terraform unauthorized
errors: {unauthorized: 1, not-registered: 1, not-ready: 0.15, forbidden: 0.1}
mentions: [aws-auth, aws_auth, access entr, node role, instance role, nodecreationfailure,
  maproles, instance profile]
ruled_out:
  - if: aws-auth.role=mapped
  - if: {not: distro=eks}
confirmed:
  - if: [error=unauthorized|not-registered|not-ready, aws-auth.role=absent|malformed]
likely:
  - if: aws-auth.role=absent|malformed
  - if: [distro=eks, error=unauthorized, client=kubelet]
hints:
  - if: distro=eks
    times: 6
  - if: client=kubelet
    times: 3
  - if: client=cni-agent|cni-plugin|pod|kube-proxy
    times: 0.03
  - if: scope=new
    times: 4
cluster_facts:
  aws-auth.role:
    - malformed: The node's role is mapped by an ARN that cannot match.
    - absent: The node's IAM role is not mapped.
    - mapped: The node's IAM role is mapped.
healthy: [aws-auth.role=mapped]
signals:
  - id: iam-role-not-mapped
    from: [control-plane, api-server]
    keys: [identity is not mapped, ARN is not mapped]
    sets: [aws-auth.role=absent, distro=eks]
    symptom: unauthorized
    matches:
      - 'time="2025-03-02T08:00:09Z" level=warning msg="access denied" arn="arn:aws:iam::111122223333:role/node-role" client="127.0.0.1:33384" error="identity is not mapped" method=POST path=/authenticate'
      - 'time="2022-03-02T08:00:09Z" level=warning msg="access denied" arn="arn:aws:iam::111122223333:role/node-role" client="127.0.0.1:33384" error="ARN is not mapped" method=POST path=/authenticate'
    ignores:
      - 'time="2025-03-02T08:00:09Z" level=info msg="access granted" arn="arn:aws:iam::111122223333:role/node-role" client="127.0.0.1:33384" method=POST path=/authenticate'
examples:
  - expect: confirmed
    input: |
      [root@ip-10-40-3-77 ~]# journalctl -u kubelet -o cat
      "Unable to register node with API server" err="Unauthorized" node="ip-10-40-3-77.us-west-2.compute.internal"
      $ kubectl -n kube-system get cm aws-auth -o jsonpath='{.data.mapRoles}'
      - groups:
        - system:bootstrappers
        - system:nodes
        rolearn: arn:aws:iam::111122223333:instance-profile/workers
        username: system:node:{{EC2PrivateDNSName}}
  - expect: absent
    input: |
      [root@ip-10-40-3-77 ~]# journalctl -u kubelet -o cat
      "Unable to register node with API server" err="Post \"https://5d1c9e07.gr7.us-west-2.eks.amazonaws.com/api/v1/nodes\": dial tcp: lookup 5d1c9e07.gr7.us-west-2.eks.amazonaws.com on 10.40.0.53:53: no such host" node="ip-10-40-3-77.us-west-2.compute.internal"
interviews:
  # A self-managed EKS node group uses an IAM role that aws-auth does not list. Its nodes never register, so no pod is
  # scheduled on them.
  - symptom: 'Unable to register node "ip-192-168-40-23.ec2.internal" with API server: Unauthorized'
    answers: {error: unauthorized, caller: kubelet, rejected: kubelet, scope: new, changed: install, distribution: eks, cert-dates: unknown, kubelet-cert: unknown, api-listening: unknown, large-packets: unknown, proxy-cluster-cidr: wrong, cluster-ip-reach: fails, proxy-rules: absent, proxy-pod: absent, proxy-log: unknown, node-role: absent}
