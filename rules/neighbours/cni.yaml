# Faults like those of the layer `cni`, in programs that are no CNI.
format: 1
signals:
  - id: cloud-refuses-another-client
    from: [add-on, control-plane]
    keys: [UnauthorizedOperation, is not authorized to perform, NoCredentialProviders, WebIdentityErr, AuthorizationFailed, InvalidIdentityToken, AccessDenied, no EC2 IMDS role found, AuthFailure]
    pattern: '(UnauthorizedOperation|NoCredentialProviders|WebIdentityErr|AuthorizationFailed|InvalidIdentityToken|AccessDenied(Exception)?|AuthFailure)(: |\)|" Message|", ?"message)|(Code|error)"?[:=] ?"?(AuthorizationFailed|AccessDenied|UnauthorizedOperation)|not authorized to perform|IMDS role'
    unless: 'ipamd|aws-node |Initialization failure|aws-k8s-agent|awsutils|\bENIs?\b|ec2:\w*(NetworkInterface|PrivateIpAddresses|Ipv6Addresses)|subsys=|description"?: |pull(ing)? image|sandbox image|ErrImagePull|getting credentials: exec|while getting AWS credentials|instance metadata for node|from cloud provider|could not init cloud provider|Cloud provider could not be initialized'
    suggests: true
    out_of_scope: The cloud's own API refuses the request (cloud IAM). Check the policies of the caller's cloud role.
    matches:
      - 'An error occurred (AccessDeniedException) when calling the DescribeCluster operation: User: arn:aws:iam::111122223333:user/ops is not authorized to perform: eks:DescribeCluster'
    ignores:
      - 'description: The action is retried when the cloud answers AccessDenied or AuthFailure.'
      - 'E0304 10:15:02.118204     812 aws_credentials.go:77] while getting AWS credentials NoCredentialProviders: no valid providers in chain. Deprecated.'
  - id: windows-image-of-another-build
    from: [any]
    keys: [operating system does not match]
    unless: 'sandbox|pause|kube-proxy|calico|cilium|flannel|canal|weave|antrea|multus|aws-node|kube-router|ovnkube|kube-ovn|cni'
    out_of_scope: A Windows image was made for another build than the node's. Use its tag for the node's build. If `docker run` starts it, the pause image is the one that does not fit.
    matches:
      - 'Error: failed to start container "web": The container operating system does not match the host operating system.'
    ignores:
      - 'Error: failed to start container "kube-flannel": The container operating system does not match the host operating system.'
