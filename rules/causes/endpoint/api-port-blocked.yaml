format: 1
id: api-port-blocked
layer: endpoint
title: A firewall or cloud network rule blocks the API server's port
explanation: >-
  A host firewall, security group, network ACL or route table stops traffic between the node and the API
  server. A dropped packet gives a timeout; a rejected one gives `no route to host` or `connection refused`.
  The node rewrites the ClusterIP before sending, so the rule must allow the endpoint's address and port, not
  the ones in the error. Tokens, IAM roles and RBAC are not checked until a connection exists.
messages:
  - 'dial tcp 10.96.0.1:443: i/o timeout'
  - 'dial tcp 10.96.0.1:443: connect: no route to host'
  - 'Unable to connect to the server: net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)'
fixes:
  - kind: cure
    title: Open the port in firewalld
    platforms: [kubeadm, kubespray, k3s, rke1, rke2, microk8s, k0s]
    text: >-
      If the control planes run firewalld, open the port for the nodes on each. Add `--zone` if their interface is
      not in the default zone. Do not reload, which can remove the CNI's rules.
    run_on: control-plane
    command: |-
      rule='rule family=ipv4 source address={{node_cidr}} port port={{endpoint_port}} protocol=tcp accept'
      firewall-cmd --add-rich-rule="$rule"
      firewall-cmd --permanent --add-rich-rule="$rule"
    undo:
      text: Remove the rule.
      command: |-
        rule='rule family=ipv4 source address={{node_cidr}} port port={{endpoint_port}} protocol=tcp accept'
        firewall-cmd --remove-rich-rule="$rule"
        firewall-cmd --permanent --remove-rich-rule="$rule"
    risk: Every address in that range can reach the API server.
  - kind: cure
    title: Open the port in ufw
    platforms: [kubeadm, kubespray, k3s, rke1, rke2, microk8s, k0s]
    text: If the control planes run ufw, open the port for the nodes on each. RKE2 nodes also need port 9345.
    run_on: control-plane
    command: |-
      ufw allow proto tcp from {{node_cidr}} to any port {{endpoint_port}}
    undo:
      text: Remove the rule.
      command: |-
        ufw delete allow proto tcp from {{node_cidr}} to any port {{endpoint_port}}
    risk: Every address in that range can reach the API server.
  - kind: cure
    title: Admit the nodes' security group
    platforms: [eks]
    text: >-
      Let the nodes' group reach the cluster security group on TCP 443. With only a public endpoint, the nodes
      instead need a route out, and their egress addresses in `publicAccessCidrs`.
    run_on: cloud
    command: |-
      group=$(aws eks describe-cluster --name {{cluster_name}} --query cluster.resourcesVpcConfig.clusterSecurityGroupId --output text)
      aws ec2 authorize-security-group-ingress --group-id "$group" --protocol tcp --port 443 --source-group {{node_security_group}}
    undo:
      text: Revoke the rule, if the fix added it.
      command: |-
        group=$(aws eks describe-cluster --name {{cluster_name}} --query cluster.resourcesVpcConfig.clusterSecurityGroupId --output text)
        aws ec2 revoke-security-group-ingress --group-id "$group" --protocol tcp --port 443 --source-group {{node_security_group}}
    risk: Everything in the nodes' group can reach port 443 of the API server and of that group's other members.
  - kind: cure
    title: Allow egress to the control plane
    platforms: [gke]
    text: Add a rule ahead of the one that denies it.
    run_on: cloud
    command: |-
      gcloud compute firewall-rules create allow-nodes-to-api --network {{gke_network}} --direction EGRESS --action ALLOW \
        --rules tcp:{{endpoint_port}} --destination-ranges {{endpoint_ip}}/32 --target-tags {{gke_node_tag}} --priority {{rule_priority}}
    undo:
      text: Delete the rule.
      command: |-
        gcloud compute firewall-rules delete allow-nodes-to-api
    risk: The rule applies to every instance with that tag.
  - kind: cure
    title: Allow the nodes out
    platforms: [aks]
    text: >-
      Allow TCP 443 to the API server in the subnet's network security group and in any firewall on its route. If
      authorised IP ranges are on, add the cluster's egress address.
    risk: Updating the authorised ranges replaces the list, so include the existing entries.
  - kind: cure
    title: Add an ingress firewall rule
    platforms: [talos]
    text: >-
      If the ingress firewall is on, add a `NetworkRuleConfig` on the control planes that admits the nodes' network
      on TCP {{endpoint_port}}. Apply it with `--mode try` first.
    risk: A wrong rule can lock you out of the Talos API.
  - kind: cure
    title: Open every firewall between them
    platforms: [any]
    text: >-
      Allow TCP from the nodes' network to {{endpoint}}, also in the node's outgoing rules. Stateless ACLs must
      allow the replies. Allow the pod range too if pods keep their source address.
    risk: Every address in that range can reach the API server.
  - kind: workaround
    title: Admit this node in iptables
    platforms: [kubeadm, kubespray, k3s, rke1, rke2, microk8s, k0s, kops, openshift]
    text: If the control plane's own iptables rules stop it, let this node and the pods through.
    run_on: control-plane
    command: |-
      iptables-save > {{backup}}/iptables.rules
      for source in {{node_ip}} {{pod_cidr}}; do
        set -- INPUT -p tcp -s "$source" --dport {{endpoint_port}} -m comment --comment cni-doctor -j ACCEPT
        iptables -C "$@" 2>/dev/null || iptables -I "$@"
      done
    undo:
      text: Remove the two rules.
      command: |-
        for source in {{node_ip}} {{pod_cidr}}; do
          set -- INPUT -p tcp -s "$source" --dport {{endpoint_port}} -m comment --comment cni-doctor -j ACCEPT
          iptables -D "$@"
        done
    risk: Every pod can then reach the port. The rules are lost at the next reboot or firewall reload.
    tried: true
shared_fixes: [{id: remove-rule, kind: cure}]
verify:
  run_on: node
  command: |-
    curl -ksS -m 5 --noproxy '*' 'https://{{endpoint}}/livez'
  expect: Any HTTP answer, even 401 or 403.
verify_instead:
  - if: target=address|name
    run_on: node
    command: |-
      curl -ksS -m 5 --noproxy '*' 'https://{{target}}/livez'
    expect: Any HTTP answer, even 401 or 403.
variables:
  - {name: node_security_group, means: "the nodes' security group", find: "aws ec2 describe-instances --instance-ids {{instance_id}} --query Reservations[].Instances[].SecurityGroups"}
  - {name: gke_network, means: "the cluster's VPC network", find: "gcloud container clusters list --format='value(name,network)'"}
  - {name: gke_node_tag, means: "the nodes' network tag", find: "gcloud compute instances list --format='value(name,tags.items)'"}
  - {name: rule_priority, means: "a number below the priority of the rule that denies it", find: "gcloud compute firewall-rules list"}
references:
  - https://kubernetes.io/docs/reference/networking/ports-and-protocols/
  - https://docs.aws.amazon.com/eks/latest/userguide/sec-group-reqs.html
  - https://docs.aws.amazon.com/eks/latest/userguide/cluster-endpoint.html
common: 7
reported: 4
wording: >-
  443 acl allow authorized awaiting aws azure blocked canceled centos curl dial ec2 egress gcp headers host inbound ingress
  iptables join netcat oci open oracle peering ping prohibited reject rhel route telnet timeout vpc worker
errors: {timeout: 1, no-route: 2, refused: 0.3, not-registered: 0.7, not-ready: 0.45, reset: 0.3, unreachable: 0.2, handshake-timeout: 0.1}
mentions: [防火墙, 安全组, firewall, security group, ufw, port 6443, nsg, private endpoint, private subnet, nacl]
ruled_out:
  - if: endpoint.from-node=ok
  - if: cluster-ip.from-node=ok
  - if: firewall.api-port=open
  - if: api.listening=no
  - if: endpoint.listed=no
confirmed:
  - if: [firewall.api-port=closed, endpoint.from-node=timeout|no-route|refused]
likely:
  - if: firewall.shuts=api
  - if: [firewall.api-port=closed, error=timeout|no-route|refused|not-ready|not-registered|broken]
  - if: [endpoint.from-node=timeout|no-route|refused, endpoint.from-control-plane=ok]
    unless: {any: [api.other-address, endpoint.nat-guest]}
    times: 6
  - if: [endpoint.from-node=timeout|no-route, ping.small=answered]
    times: 6
  - if: [endpoint.from-node=timeout|no-route, endpoint.owner=control-plane]
    times: 6
  - if: [firewall.active, error=no-route]
    unless: client=pod
    times: 6
  - if: aks-node-cannot-reach-api
hints:
  - {if: kubelet.heartbeat=fresh, times: 0.1}
  - if: endpoint.from-node=timeout|no-route|refused
    times: 20
  - if: firewall.active
    times: 2
  - if: [distro=eks, client=kubelet]
    times: 2
  - if: changed=network
    times: 5
  - if: scope=new
    times: 2
  - if: endpoint.owner=hidden|nobody|this-node
    times: 0.2
  # A balancer on the node resets the call when it cannot reach the API server.
  - if: target=loopback
    unless: {any: [error=reset, firewall.api-port=closed, endpoint.from-node=timeout|no-route]}
    times: 0.02
  - if: client=pod
    times: 0.7
  - if: {any: [overlap.pod, overlap.service]}
    times: 0.1
  - if: firewall.active=no
    times: 0.7
cluster_facts:
  endpoint.from-control-plane:
    - ok: The advertised address answers on the control plane itself.
signals:
  - id: says-firewall-blocks-api
    keys: [firewall, ufw, security group, nsg, acl]
    in: words
    pattern: '(stop|disabl)\w* (the )?(firewall|ufw)[^.]{0,30}(works|fix|help|solv)|(security group|firewall|nsg|\bn?acl)[^.]{0,40}(block|does not allow|doesn''t allow|no (inbound |ingress )?rule|only allows?|allows only)'
    unless: 'flannel|vxlan|overlay|pod network|between pods|pod.to.pod|\bdns\b|\bbgp\b'
    sets: [firewall.api-port=closed]
    matches:
      - 'The security group of the control plane only allows port 22.'
      - 'When we stop firewalld on the master it works.'
    ignores:
      - 'The security group of the control plane allows all traffic.'
      - 'The workers are on Oracle Cloud with block storage.'
  - id: firewall-drops-api-port
    from: [system]
    keys: ['DPT=6443 ', 'DPT=16443 ']
    pattern: 'BLOCK|REJECT|DROP|DENY'
    unless: 'IN=(cni|cali|flannel|lxc|cilium|weave|kube-bridge|antrea)'
    sets: [firewall.api-port=closed]
    symptom: broken
    matches:
      - 'Mar 02 08:00:09 cp-1 kernel: [UFW BLOCK] IN=eth0 OUT= SRC=10.0.0.21 DST=10.0.0.10 LEN=60 TOS=0x00 PREC=0x00 TTL=64 ID=40212 DF PROTO=TCP SPT=51638 DPT=6443 WINDOW=64860 RES=0x00 SYN URGP=0'
    ignores:
      - 'Mar 02 08:00:09 cp-1 kernel: [UFW ALLOW] IN=eth0 OUT= SRC=10.0.0.21 DST=10.0.0.10 LEN=60 TOS=0x00 PREC=0x00 TTL=64 ID=40212 DF PROTO=TCP SPT=51638 DPT=6443 WINDOW=64860 RES=0x00 SYN URGP=0'
      - 'Mar 02 08:00:09 cp-1 kernel: [UFW BLOCK] IN=cni0 OUT= PHYSIN=veth5c21e0a7 SRC=10.42.0.4 DST=10.0.0.10 LEN=60 TOS=0x00 PREC=0x00 TTL=64 ID=40212 DF PROTO=TCP SPT=51638 DPT=6443 WINDOW=64860 RES=0x00 SYN URGP=0'
  - id: eks-public-access-restricted
    from: [any]
    keys: [public_access_cidrs, publicAccessCidrs]
    pattern: '\d+/\d+'
    unless: '0\.0\.0\.0/0'
    suggests: true
    sets: [firewall.api-port=closed, distro=eks]
    matches:
      - 'cluster_endpoint_public_access_cidrs = ["198.51.100.0/24"]'
      - |-
        "publicAccessCidrs": [
            "198.51.100.0/24"
    ignores:
      - 'cluster_endpoint_public_access_cidrs = ["0.0.0.0/0"]'
  - id: aks-node-cannot-reach-api
    from: [any]
    keys: [exit status=51, K8SAPIServerConnFail]
    pattern: 'K8SAPIServerConnFail|(VMExtension|CSE|command terminated).*exit status=51\b'
    says: AKS's own check of a new node cannot connect to the API server.
    sets: [distro=aks]
    symptom: timeout
    matches:
      - 'Code: VMExtensionProvisioningError Message: "Enable failed: failed to execute command: command terminated with exit status=51"'
    ignores:
      - 'Code: VMExtensionProvisioningError Message: "Enable failed: failed to execute command: command terminated with exit status=50"'
  - id: says-api-port-does-not-answer
    keys: ['6443', '9345']
    in: words
    pattern: '(telnet|\bnc|port) (\S+ ){0,3}(6443|9345) (is )?(time[sd] out|hangs|blocked|filtered|unreachable|not reachable)|(6443|9345) ?(端口)?不通'
    unless: '\b(if|whether|unless)\b'
    sets: [endpoint.from-node=timeout]
    symptom: timeout
    matches:
      - 'telnet to port 6443 times out from the worker.'
      - '节点 telnet 6443 不通'
    ignores:
      - 'telnet to port 6443 works.'
questions:
  - id: firewall
    text: Does every firewall between the node and the control plane let TCP port {{endpoint_port}} through?
    why: Host firewalls, security groups, network ACLs and route tables each have to allow it.
    effort: 3
    commands:
      - if: distro=eks
        run_on: cloud
        command: aws eks describe-cluster --name {{cluster_name}} --query cluster.resourcesVpcConfig
      - run_on: control-plane
        command: iptables -S INPUT
    options:
      - id: closed
        text: "No, a rule or a missing rule stops it"
        sets: [firewall.api-port=closed]
        usual: 0.03
        samples:
          - given: |
              kubernetes 192.168.40.10:6443 1d
              worker-3 NotReady <none> 1d v1.30.0
              dial tcp 10.96.0.1:443: i/o timeout
            output: |
              -P INPUT ACCEPT
              -A INPUT -m comment --comment "cali:Cz_u1IQiXIMmKD4c" -j cali-INPUT
              -A INPUT -j KUBE-FIREWALL
              -A INPUT -m state --state RELATED,ESTABLISHED -j ACCEPT
              -A INPUT -p icmp -j ACCEPT
              -A INPUT -i lo -j ACCEPT
              -A INPUT -p tcp -m state --state NEW -m tcp --dport 22 -j ACCEPT
              -A INPUT -j REJECT --reject-with icmp-host-prohibited
      - {id: open, text: "Yes, all of them allow it", sets: [firewall.api-port=open]}
    when_healthy: open
examples:
  - expect: confirmed
    input: |
      root@w1:~# crictl logs 3f2a9c1e
      Failed to create SubnetManager: error retrieving pod spec for 'kube-flannel/kube-flannel-ds-n3y7e': Get "https://10.96.0.1:443/api/v1/namespaces/kube-flannel/pods/kube-flannel-ds-n3y7e": dial tcp 10.96.0.1:443: i/o timeout
      root@w1:~# curl -k -m 5 https://10.12.0.10:6443/livez
      curl: (28) Connection timed out after 5001 milliseconds
      root@w1:~# iptables -S OUTPUT
      -P OUTPUT ACCEPT
      -A OUTPUT -p tcp -m tcp --dport 6443 -j DROP
  - expect: absent
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-n3y7e
      Failed to create SubnetManager: error retrieving pod spec for 'kube-flannel/kube-flannel-ds-n3y7e': Get "https://10.96.0.1:443/api/v1/namespaces/kube-flannel/pods/kube-flannel-ds-n3y7e": dial tcp 10.96.0.1:443: i/o timeout
      $ kubectl get ep kubernetes
      NAME         ENDPOINTS         AGE
      kubernetes   10.12.0.10:6443   41d
      root@w1:~# curl -k -m 5 https://10.12.0.10:6443/livez
      ok
interviews:
  # A new firewall rule admits port 6443 only from the load balancer. Kubelets and kube-proxy go through it, while
  # ClusterIP traffic goes direct and is dropped.
  - symptom: 'dial tcp 10.96.0.1:443: i/o timeout'
    answers: {error: timeout, caller: cni, rejected: cni, scope: all, changed: network, cluster-ip-reach: fails, endpoint-reach: timeout, firewall: closed}
