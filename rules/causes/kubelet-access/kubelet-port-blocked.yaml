format: 1
id: kubelet-port-blocked
layer: kubelet-access
title: A firewall stops the kubelet's port 10250
explanation: >-
  For logs, exec and port-forward, the API server dials the kubelet on TCP 10250, and so does metrics-server. The node's own
  calls go the other way, so it stays Ready. A security group drops the packets, which gives a timeout; firewalld rejects them,
  which gives `no route to host`.
messages:
  - 'Error from server: Get "https://10.0.4.12:10250/containerLogs/shop/web/web": dial tcp 10.0.4.12:10250: connect: no route to host'
  - 'Error from server: error dialing backend: dial tcp 10.0.4.12:10250: i/o timeout'
variables:
  - {name: kubelet_callers, means: "the IPv4 range of the control planes and nodes", find: "kubectl get nodes -o wide"}
  - {name: kubelet_group, means: "the node's security group", find: "aws ec2 describe-instances --instance-ids {{instance_id}} --query Reservations[].Instances[].SecurityGroups"}
  - {name: kubelet_caller_group, means: "the control plane's security group", find: "aws eks describe-cluster --name {{cluster_name}} --query cluster.resourcesVpcConfig"}
fixes:
  - kind: cure
    title: Open the security group
    platforms: [eks]
    text: Let the control plane's group reach the nodes. For metrics-server, the nodes' group must also admit itself.
    run_on: cloud
    command: aws ec2 authorize-security-group-ingress --group-id {{kubelet_group}} --protocol tcp --port 10250 --source-group {{kubelet_caller_group}}
    undo:
      text: Remove the rule, unless the fix reported it as a duplicate.
      command: aws ec2 revoke-security-group-ingress --group-id {{kubelet_group}} --protocol tcp --port 10250 --source-group {{kubelet_caller_group}}
    risk: Every member of that group can reach these kubelets. Terraform or CloudFormation may remove the rule.
  - kind: cure
    title: Open the port in firewalld
    platforms: &hosts [kubeadm, kubespray, k3s, rke2, rke1, k0s, microk8s, kamaji]
    unless: kubelet.firewall=ufw
    text: If the node runs firewalld, admit the cluster's machines. This needs no reload.
    run_on: node
    command: |-
      firewall-cmd --add-rich-rule='rule family=ipv4 source address={{kubelet_callers}} port port=10250 protocol=tcp accept'
      firewall-cmd --permanent --add-rich-rule='rule family=ipv4 source address={{kubelet_callers}} port port=10250 protocol=tcp accept'
    undo:
      text: Remove the rule.
      command: |-
        firewall-cmd --remove-rich-rule='rule family=ipv4 source address={{kubelet_callers}} port port=10250 protocol=tcp accept'
        firewall-cmd --permanent --remove-rich-rule='rule family=ipv4 source address={{kubelet_callers}} port port=10250 protocol=tcp accept'
    risk: Every address in that range can reach the kubelet's API.
  - kind: cure
    title: Open the port in ufw
    platforms: *hosts
    text: If the node runs ufw, admit the cluster's machines.
    run_on: node
    command: ufw allow proto tcp from {{kubelet_callers}} to any port 10250
    undo:
      text: Remove the rule.
      command: ufw delete allow proto tcp from {{kubelet_callers}} to any port 10250
    risk: Every address in that range can reach the kubelet's API.
  - kind: cure
    title: Allow TCP 10250
    platforms: [any]
    text: Allow TCP 10250 to every node in each firewall on the way, from the control plane, and from the nodes and pods for metrics-server or a tunnel's agent.
    risk: The port runs commands in containers. Never open it to the internet.
shared_fixes: [{id: remove-rule, kind: cure}]
verify: {run_on: kubectl, command: "kubectl get --raw /api/v1/nodes/{{kubelet_node}}/proxy/healthz --request-timeout=15s", expect: It prints `ok`.}
verify_instead:
  - {if: kubelet-metrics-missing, run_on: kubectl, command: "kubectl top node {{kubelet_node}}", expect: "After a minute or two, it shows the node's usage."}
references:
  - https://kubernetes.io/docs/reference/networking/ports-and-protocols/
  - https://github.com/kubernetes-sigs/metrics-server/blob/master/README.md
common: 3
reported: 1
wording: >-
  allow attach backend blocked containerlogs deadline dial dialing eks exceeded exec forward helm host inbound kubectl logs master
  metrics nsg open oracle ready route rule scrape server tcp telnet terraform tiller timeout top unknown worker
errors: {exec-fails: 1}
mentions: [firewall, security group, ufw, port 10250, 防火墙, 安全组]
ruled_out:
  - if: kubelet.port=open
    unless: kubelet-metrics-missing
  - if: kubelet.call=other|name|certificate|denied
    unless: kubelet.firewall=ufw|other
confirmed:
  - if: [firewall.shuts=kubelet, kubelet.call=unanswered]
  - if: [kubelet.port=blocked, kubelet.address=right, error=exec-fails]
  - if: [kubelet.firewall=ufw|other, kubelet.call=unanswered]
likely:
  - if: firewall.shuts=kubelet
  - if: [kubelet.firewall=ufw|other, error=exec-fails]
  - if: [kubelet.call=unanswered, kubelet.address=right, error=exec-fails]
    unless: {any: [kubelet-call-refused, kubelet.port=refused]}
  - if: [kubelet.call=unanswered, distro=eks, error=exec-fails]
    unless: {any: [kubelet-call-refused, kubelet.port=refused]}
hints:
  - {if: [kubelet-at-a-cloud, kubelet.call=unanswered], times: 4}
  - {if: kubelet.call=unanswered, times: 3}
  - {if: kubelet-call-rejected, times: 3}
  - {if: kubelet.call=tunnel, times: 0.2}
  - {if: {any: [kubelet-call-refused, kubelet.port=refused]}, times: 0.3}
  - {if: kubelet.address=wrong, times: 0.04}
  - {if: firewall.active, times: 3}
  - {if: firewall.active=no, times: 0.4}
  - {if: changed=network, times: 3}
cluster_facts:
  kubelet.port:
    - blocked: Port 10250 gives the control plane no answer.
    - refused: Port 10250 refuses the control plane.
    - open: Port 10250 answers from the control plane.
  kubelet.firewall:
    - ufw: ufw drops packets to port 10250.
    - other: A firewall drops packets to port 10250.
signals:
  - id: kubelet-at-a-cloud
    from: [any]
    keys: [.compute.internal, .ec2.internal, provider-aws, provider-azure, openstack]
    in: context
    says: The nodes are at a cloud, whose security groups close every port that no rule opens.
    matches: ['ip-10-0-4-12.eu-west-1.compute.internal   Ready   <none>   3d   v1.31.2']
    ignores: ['node-b   Ready   <none>   3d   v1.31.2']
  - id: kubelet-port-dropped
    from: [system]
    keys: ['DPT=10250 ']
    pattern: '(BLOCK|REJECT|DROP|DENY).* SRC=(10|192\.168|172\.(1[6-9]|2\d|3[01]))\..* SYN'
    sets: [kubelet.firewall=other]
    symptom: exec-fails
    matches:
      - 'Mar 04 10:15:02 node-b kernel: filter_IN_public_REJECT: IN=eth0 OUT= SRC=10.0.4.10 DST=10.0.4.12 LEN=60 TTL=64 PROTO=TCP SPT=41822 DPT=10250 WINDOW=64240 RES=0x00 SYN URGP=0'
    ignores:
      - 'Mar 04 10:15:02 node-b kernel: [UFW BLOCK] IN=eth0 OUT= SRC=203.0.113.9 DST=198.51.100.4 LEN=60 PROTO=TCP SPT=41822 DPT=10250 WINDOW=64240 RES=0x00 SYN URGP=0'
  - id: kubelet-port-dropped-by-ufw
    from: [system]
    keys: ['DPT=10250 ']
    pattern: 'UFW BLOCK.* SRC=(10|192\.168|172\.(1[6-9]|2\d|3[01]))\..* SYN'
    sets: [kubelet.firewall=ufw]
    matches:
      - 'Mar 04 10:15:02 node-b kernel: [UFW BLOCK] IN=eth0 OUT= SRC=10.0.4.10 DST=10.0.4.12 LEN=60 TTL=64 PROTO=TCP SPT=41822 DPT=10250 WINDOW=64240 RES=0x00 SYN URGP=0'
    ignores:
      - 'Mar 04 10:15:02 node-b kernel: [UFW ALLOW] IN=eth0 OUT= SRC=10.0.4.10 DST=10.0.4.12 LEN=60 PROTO=TCP SPT=41822 DPT=10250 WINDOW=64240 RES=0x00 SYN URGP=0'
  - id: kubelet-call-refused
    from: [any]
    keys: [':10250: connect: connection refused', ':10250: getsockopt: connection refused']
    says: The connection to port 10250 is refused, as it is when nothing listens.
    matches: ['Error from server: error dialing backend: dial tcp 10.0.4.12:10250: connect: connection refused']
    ignores: ['Error from server: error dialing backend: dial tcp 10.0.4.12:10250: i/o timeout']
  - id: kubelet-call-rejected
    from: [any]
    keys: [':10250: connect: no route', ':10250: getsockopt: no route']
    says: The call to port 10250 gets `no route to host`, which is how firewalld rejects.
    matches: ['Error from server: error dialing backend: dial tcp 10.0.4.12:10250: connect: no route to host']
    ignores: ['Error from server: error dialing backend: dial tcp 10.0.4.12:10250: i/o timeout']
  - id: kubelet-port-said-blocked
    keys: ['10250']
    in: sentences
    pattern: '10250\S* (\w+ ){0,2}(blocked|closed|filtered|not (open|allowed))|(blocks?|blocking|(not|n''t) (allow|open)\w*) (\w+ ){0,3}10250|(open|allow)(ed|ing) (\w+ ){0,3}10250[^.]{0,40}(fix|solv|works|worked)'
    unless: 'not (blocked|closed|filtered)|(not|n''t) (fix|solv|work|help)|still'
    sets: [kubelet.firewall=other]
    matches: ['Our firewall blocks port 10250 on the workers.']
    ignores: ['We opened port 10250 and it did not fix the problem.']
  - id: kubelet-port-check-timed-out
    from: [any]
    keys: [kubelet-port-check exit 28]
    sets: [kubelet.port=blocked]
    matches: [kubelet-port-check exit 28]
    ignores: [kubelet-port-check exit 0]
  - id: kubelet-port-check-answered
    from: [any]
    keys: [kubelet-port-check exit 0]
    sets: [kubelet.port=open]
    matches: [kubelet-port-check exit 0]
    ignores: [kubelet-port-check exit 28]
questions:
  - id: kubelet-port
    text: Does the node's port 10250 answer from a control plane?
    why: That is the API server's own way to the kubelet. On a managed cluster, read the firewall's rules instead.
    effort: 3
    if: error=exec-fails
    unless: kubelet.address=wrong
    commands:
      - run_on: control-plane
        command: curl -ksS -m 5 --noproxy '*' -o /dev/null https://{{kubelet_host}}:10250/healthz; echo "kubelet-port-check exit $?"
    options:
      - id: blocked
        text: "No: a timeout or `No route to host`, or no rule allows it"
        sets: [kubelet.port=blocked]
        usual: 0.05
        samples:
          - given: kubectl logs and exec time out.
            output: |
              curl: (28) Connection timed out after 5001 milliseconds
              kubelet-port-check exit 28
      - {id: refused, text: "No: `Connection refused`", sets: [kubelet.port=refused], usual: 0.05}
      - {id: open, text: "Yes: `exit 0`", sets: [kubelet.port=open]}
    when_healthy: open
examples:
  - expect: confirmed
    input: |
      $ kubectl logs web
      Error from server: Get "https://10.0.4.12:10250/containerLogs/shop/web/web": dial tcp 10.0.4.12:10250: i/o timeout
      root@node-b:~# journalctl -k | tail -n 1
      Mar 04 10:15:02 node-b kernel: [UFW BLOCK] IN=eth0 OUT= SRC=10.0.4.10 DST=10.0.4.12 LEN=60 TTL=64 PROTO=TCP SPT=41822 DPT=10250 WINDOW=64240 RES=0x00 SYN URGP=0
  - expect: absent
    input: |
      Error from server: Get "https://10.0.4.12:10250/containerLogs/shop/web/web": remote error: tls: internal error
interviews:
  # The workers' firewall was turned on with only SSH allowed.
  - symptom: kubectl logs and exec time out.
    answers: {symptom: exec-fails, error: other, scope: all, changed: network, distribution: kubeadm, kubelet-call: unanswered, kubelet-port: blocked}
