format: 1
id: cni-cloud-permission
layer: cni
title: The cloud's API refuses the CNI
explanation: >-
  This CNI gets its interfaces and addresses from the cloud. Its cloud identity lacks a permission, or it cannot
  assume that identity. The 401 or 403 is the cloud's, so Kubernetes RBAC does not help. The AWS VPC CNI writes
  the error to `/var/log/aws-routed-eni/ipamd.log`, and its pod's log only waits for IPAM.
messages:
  - 'Unauthorized operation: failed to call ec2:DescribeNetworkInterfaces due to missing permissions.'
  - '{"level":"error","caller":"aws-k8s-agent/main.go:28","msg":"Initialization failure: ipamd init: failed to retrieve attached ENIs info: UnauthorizedOperation: You are not authorized to perform this operation."}'
fixes:
  - kind: cure
    title: Attach the CNI's policy
    platforms: [eks]
    unless: {any: [cni=cilium|calico, cni-cloud-no-identity]}
    text: Attach it to the role on the ServiceAccount `aws-node`, or to the node's role if there is none. An IPv6 cluster needs the IPv6 policy instead.
    run_on: cloud
    command: |-
      aws iam list-attached-role-policies --role-name {{cni_iam_role}} > {{backup}}/policies
      aws iam attach-role-policy --role-name {{cni_iam_role}} --policy-arn arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
    undo:
      text: Detach it, unless it was there before.
      command: |-
        test -s {{backup}}/policies
        grep -q AmazonEKS_CNI_Policy {{backup}}/policies || aws iam detach-role-policy --role-name {{cni_iam_role}} --policy-arn arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
    risk: On a node's role, every pod that reaches the instance metadata gains these rights.
  - kind: cure
    title: Correct the CNI's cloud identity
    platforms: [any]
    text: >-
      Grant the action in the message to the CNI's role, and check that no boundary or organisation policy denies it.
      If the role cannot be assumed, its trust policy must name this cluster's OIDC provider and the CNI's ServiceAccount.
    risk: Whoever shares that identity gains the same rights.
verify:
  run_on: kubectl
  command: |-
    kubectl -n {{cni_namespace}} wait pod -l {{cni_selector}} --field-selector spec.nodeName={{node}} --for=condition=Ready --timeout=0s
    pending=$(kubectl get pods -A -o name --field-selector spec.nodeName={{node}},status.phase=Pending)
    test -z "$pending"
  expect: The CNI's pod is ready, and no pod on the node still waits to start.
variables:
  - {name: cni_iam_role, means: "the name of the IAM role that the CNI uses", find: "kubectl -n kube-system get serviceaccount aws-node -o yaml"}
references:
  - https://github.com/aws/amazon-vpc-cni-k8s/blob/master/docs/iam-policy.md
common: 3
wording: >-
  403 50051 accessdenied addon amazoneks annotation arn assignprivateipaddresses assumerolewithwebidentity attached authorized aws
  azure createnetworkinterface credentials describenetworkinterfaces ec2 eks encoded eni nocredentialproviders oidc operation
  perform permission retrieve role sts terraform terway trust unauthorizedoperation vpc waiting webidentityerr
errors: {not-ready: 0.15, sandbox-stuck: 0.08, broken: 0.05}
mentions: [iam, irsa, ipamd, ipam-d, pod identity, service principal, managed identity, cni_policy, instance profile, imds]
ruled_out:
  - if: cni.cloud=accepted
  - if: cni.installed=no
confirmed:
  - if: cni.cloud=refused
    unless: error=timeout|refused|no-route|unreachable|reset|dns|proxy|handshake-timeout|missing-name|unknown-authority|cert-expired|cert-not-yet-valid|unauthorized|forbidden|account-missing|no-token
likely:
  - if: cni.cloud=refused
  - if: [cni-cloud-no-identity, cni=aws-vpc-cni, error=not-ready|sandbox-stuck|broken]
    times: 40
  - if: [cni-cloud-ec2-refuses, cni=aws-vpc-cni]
hints:
  - {if: cni=aws-vpc-cni, times: 12}
  - {if: distro=eks, unless: cni=aws-vpc-cni, times: 4}
  - {if: cni=flannel|canal|weave|kube-router|antrea|kindnet, unless: cni.cloud=refused, times: 0.1}
  - {if: cni.stops-on=none, unless: cni.cloud=refused, times: 0.4}
  - {if: cni-runtime-has-no-network, unless: {any: [cni=aws-vpc-cni, distro=eks, cni.cloud=refused]}, times: 0.5}
node_facts:
  cni.cloud:
    - refused: The cloud's API refuses a call of the CNI.
    - accepted: The CNI's log shows no refusal by the cloud.
healthy: [cni.cloud=accepted]
signals:
  - id: cni-cloud-refuses
    from: [any]
    # With the whole word as a key, a line that ends in `Unauthorized` would be taken for a cut one.
    keys: &keys [UnauthorizedOperation, not authorized to perform, NoCredentialProviders, WebIdentityErr, AuthorizationFailed, InvalidIdentityToken, AccessDenied, no EC2 IMDS role found, AuthFailure, MissingIAMPermissions, due to missing permissions]
    pattern: 'ipamd|aws-k8s-agent|awsutils|\bENIs?\b|ec2:\w*(NetworkInterface|PrivateIpAddresses|Ipv6Addresses)|MissingIAMPermissions |Unauthorized operation: failed to call|subsys=(eni|azure|ipam)'
    # The VPC CNI goes on without tags and without subnet discovery.
    unless: &others 'description"?: |pull(ing)? image|sandbox image|ErrImagePull|getting credentials: exec|DescribeSubnets|CreateTags|\btag(ging)?\b'
    sets: [cni.cloud=refused]
    symptom: not-ready
    settles: true
    matches:
      - 'Warning  MissingIAMPermissions  40s  aws-node  Unauthorized operation: failed to call ec2:DescribeNetworkInterfaces due to missing permissions.'
    ignores:
      - 'Warning  MissingIAMPermissions  40s  aws-node  Unauthorized operation: failed to call ec2:CreateTags due to missing permissions.'
      - 'E0304 10:15:02.118204     812 aws_credentials.go:77] while getting AWS credentials NoCredentialProviders: no valid providers in chain. Deprecated.'
  - id: cni-cloud-refuses-in-cni-log
    from: [cni-agent, cni-helper]
    client: cni-agent
    keys: *keys
    unless: *others
    sets: [cni.cloud=refused]
    suggests: true
    symptom: not-ready
    settles: true
    matches: ['level=error msg="Unable to list virtual networks" error="StatusCode=403 Code=\"AuthorizationFailed\""']
    ignores: ['level=warning msg="UnauthorizedOperation: not authorized to perform: ec2:CreateTags"']
  # For a line that was wrapped, and so names no caller.
  - id: cni-cloud-ec2-refuses
    from: [cni-agent, cni-helper]
    keys: ['UnauthorizedOperation: You are not authorized']
    unless: *others
    says: EC2 refuses a call.
    matches: ['level=error msg="UnauthorizedOperation: You are not authorized to perform this operation."']
    ignores: ['level=error msg="UnauthorizedOperation: You are not authorized to perform: ec2:CreateTags"']
  - id: cni-cloud-no-identity
    from: [cni-agent, cni-helper]
    keys: [WebIdentityErr, NoCredentialProviders, InvalidIdentityToken, 'sts:AssumeRoleWithWebIdentity', no EC2 IMDS role found]
    unless: '"Action"|^\s*-? ?"?sts:|aws_credentials.go|dial tcp'
    says: A client cannot get its cloud credentials.
    matches: ['WebIdentityErr: failed to retrieve credentials']
    ignores: ['"Action": "sts:AssumeRoleWithWebIdentity",']
  - id: cni-cloud-names-role
    from: [cni-agent, cni-helper]
    keys: [is not authorized to perform]
    pattern: 'assumed-role/(?P<cni_iam_role>[\w+=,.@-]+)/\S* is not authorized to perform: ec2:\w*(NetworkInterface|Addresses)'
    matches: ['User: arn:aws:sts::111122223333:assumed-role/shop-nodes/i-0a1b2c3d is not authorized to perform: ec2:DescribeNetworkInterfaces']
    ignores: ['User: arn:aws:sts::111122223333:assumed-role/admin/ops is not authorized to perform: eks:DescribeCluster']
  - id: cni-cloud-agent-has-no-identity
    from: [any]
    keys: ['WebIdentityErr', 'NoCredentialProviders', 'InvalidIdentityToken']
    pattern: 'aws-node|Initialization failure'
    unless: 'termination|dial tcp'
    sets: [cni.cloud=refused]
    suggests: true
    symptom: not-ready
    matches:
      - 'aws-node crashes with NoCredentialProviders: no valid providers in chain'
    ignores:
      - 'aws-node-termination-handler: NoCredentialProviders: no valid providers in chain'
questions:
  - id: cni-cloud-log
    text: Does the VPC CNI's own log show a refusal by AWS?
    why: The pod's log only says that it waits. The reason is in a file on the node.
    effort: 3
    if: [error=not-ready|sandbox-stuck|broken, {any: [cni=aws-vpc-cni, distro=eks]}]
    commands:
      - run_on: node
        command: grep -i error /var/log/aws-routed-eni/ipamd.log | tail -n 20
    options:
      - id: refused
        text: "Yes: `UnauthorizedOperation`, `AccessDenied` or `WebIdentityErr`"
        sets: [cni.cloud=refused]
        usual: 0.02
        samples:
          - given: aws-node is in CrashLoopBackOff.
            output: |
              {"level":"error","ts":"2026-01-15T09:12:04.552Z","caller":"aws-k8s-agent/main.go:28","msg":"Initialization failure: ipamd init: failed to retrieve attached ENIs info: UnauthorizedOperation: You are not authorized to perform this operation."}
      - {id: none, text: "No", sets: [cni.cloud=accepted]}
    when_healthy: none
examples:
  - expect: confirmed
    input: |
      Warning  MissingIAMPermissions  40s  aws-node  Unauthorized operation: failed to call ec2:DescribeNetworkInterfaces due to missing permissions.
  - expect: absent
    input: |
      $ aws eks describe-cluster --name shop
      An error occurred (AccessDeniedException) when calling the DescribeCluster operation: User: arn:aws:iam::111122223333:user/ops is not authorized to perform: eks:DescribeCluster
interviews:
  # The new node group's role lacks AmazonEKS_CNI_Policy.
  - symptom: The CNI pod is in CrashLoopBackOff.
    answers: {symptom: cni-crashes, error: other, scope: new, changed: install, distribution: eks, cni-pod-state: crashing, cni-last-words: cloud, cni-cloud-log: refused}
