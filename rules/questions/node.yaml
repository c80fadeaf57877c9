format: 1
questions:
  - id: proxy-pod
    text: What state is kube-proxy in on the failing node?
    why: kube-proxy writes the rule that turns the ClusterIP into the API server's address.
    effort: 2
    unless: {any: [distro=k3s|microk8s|rke1|openshift, target=address|name|loopback]}
    commands:
      - run_on: kubectl
        command: kubectl get pods -n kube-system -o wide
    options:
      - {id: running, text: "Running", sets: [proxy.pod=running]}
      - {id: crashing, text: "`CrashLoopBackOff` or `Error`", sets: [proxy.pod=crashing], usual: 0.02}
      - {id: not-started, text: "`Pending`, `ContainerCreating` or `ImagePullBackOff`", sets: [proxy.pod=not-started], usual: 0.01}
      - {id: replaced, text: "There is none, because the CNI is meant to replace it", sets: [proxy.pod=absent, proxy.replaced], usual: 0.02}
      - {id: absent, text: "There is none, and nothing replaces it", sets: [proxy.pod=absent, proxy.replaced=no], usual: 0.01}
  - id: proxy-replacement
    text: Is the CNI set to replace kube-proxy?
    why: A CNI that replaces kube-proxy cannot use the ClusterIP until it has started itself.
    effort: 1
    if: {any: [proxy.pod=absent, proxy.disabled, proxy.replaced, distro=k3s|microk8s|rke1]}
    options:
      - {id: "yes", text: "Yes: Cilium's kube-proxy replacement, Calico's eBPF mode or Antrea's `proxyAll`", sets: [proxy.replaced], usual: 0.1}
      - {id: "no", text: "No", sets: [proxy.replaced=no]}
  - id: proxy-log
    text: What does kube-proxy's log on the failing node show?
    why: kube-proxy can show as Running and still write no rules.
    effort: 2
    unless: {any: [proxy.pod=absent|not-started, target=address|name]}
    commands:
      - {if: distro=k3s, run_on: node, command: "journalctl -u k3s -u k3s-agent --no-pager | grep -E 'proxier|kube-proxy' | tail -n 40"}
      - {if: distro=microk8s, run_on: node, command: "journalctl -u snap.microk8s.daemon-kubelite --no-pager | grep -E 'proxier|kube-proxy' | tail -n 40"}
      - {if: distro=rke1, run_on: node, command: docker logs --tail 40 kube-proxy}
      - {if: distro=rke2, run_on: kubectl, command: "kubectl -n kube-system logs kube-proxy-{{node}} --tail=40"}
      - {run_on: kubectl, command: "kubectl -n kube-system logs --tail=40 \"$(kubectl -n kube-system get pods -o name --field-selector spec.nodeName={{node}} | grep kube-proxy)\""}
    options:
      - {id: clean, text: "`Caches are synced`, and no error that repeats", sets: [proxy.log=clean, proxy.api=ok]}
      - {id: unavailable, text: "No log: `container \"kube-proxy\" … is not available`", sets: [proxy.log=unavailable], usual: 0.01}
      - {id: cannot-list, text: "`failed to list`, with `Unauthorized`, an `x509` error or a wrong address", sets: [proxy.api=credentials], usual: 0.01}
      - {id: forbidden, text: "`failed to list`, with `is forbidden`", sets: [proxy.api=forbidden], usual: 0.005}
      - {id: api-version-gone, text: "`the server could not find the requested resource`", sets: [proxy.log=api-version-gone], usual: 0.005}
      - {id: rules-failed, text: "An iptables, IPVS or nftables error", sets: [proxy.log=rules-failed], usual: 0.01}
      - {id: no-kubeconfig, text: "On Windows: `Cannot find path … kubeconfig.conf`", sets: [proxy.log=no-kubeconfig, os=windows], usual: 0.005}
      - {id: fatal, text: "Another error, and then it exits", sets: [proxy.log=fatal], usual: 0.01}
  - id: proxy-rules
    text: Does the node have kube-proxy's rule for the ClusterIP?
    why: With the rule in place, kube-proxy has done its part. In nftables mode use `nft list table ip kube-proxy`, and in IPVS mode `ipvsadm -Ln`.
    effort: 3
    unless: {any: [target=address|name|loopback, os=windows]}
    commands:
      - run_on: node
        command: iptables-save -t nat | grep default/kubernetes
    options:
      - {id: present, text: "Yes", sets: [proxy.rules=present]}
      - {id: absent, text: "No, it prints nothing", sets: [proxy.rules=absent], usual: 0.03}
  - id: iptables-backends
    text: Do both back ends of iptables hold rules on the node?
    why: Rules in one back end do not see those in the other. Compare with `iptables-nft-save`.
    effort: 3
    unless: {any: [target=address|name|loopback, os=windows]}
    commands:
      - run_on: node
        command: iptables-legacy-save | grep -c '^-A'
    options:
      - {id: mixed, text: "Yes, both legacy and nft", sets: [iptables.mixed], usual: 0.02}
      - {id: one, text: "No, only one", sets: [iptables.mixed=no]}
  - id: proxy-cluster-cidr
    text: Is kube-proxy's `clusterCIDR` the range that the pods really use?
    why: kube-proxy masquerades by this range. With a wrong one, answers do not find their way back.
    effort: 2
    unless: target=address|name|loopback
    commands:
      - run_on: kubectl
        command: kubectl -n kube-system get configmap kube-proxy -o yaml | grep clusterCIDR
    options:
      - {id: wrong, text: "No, it is another range or empty", sets: [proxy.cluster-cidr=wrong], usual: 0.03}
      - {id: right, text: "Yes", sets: [proxy.cluster-cidr=right]}
  - id: cni-installed
    text: Does a CNI run in the cluster?
    why: "`cni plugin not initialized` follows both from a missing CNI and from one that cannot start."
    effort: 1
    if: error=not-ready|sandbox-stuck|broken
    commands:
      - run_on: kubectl
        command: kubectl get daemonsets -A
    options:
      - {id: "no", text: "No, there is no DaemonSet of a CNI", sets: [cni.installed=no], usual: 0.05}
      - {id: "yes", text: "Yes", sets: [cni.installed]}
  - id: cni-files
    text: Does the node hold files of a removed CNI or an earlier cluster?
    why: The runtime uses the first configuration in the folder, whoever left it there.
    effort: 3
    unless: client=kubelet|kube-proxy|pod
    commands:
      - run_on: node
        command: ls -l /etc/cni/net.d
    options:
      - {id: leftover, text: "Yes, of another CNI, or older than this cluster", sets: [cni.leftover], usual: 0.02}
      - {id: own, text: "No", sets: [cni.leftover=no]}
  - id: node-role
    text: Is the node's IAM role mapped, exactly?
    why: aws-auth needs the role's own ARN, with no path, and never the instance profile's. With access entries, see `aws eks list-access-entries`.
    effort: 2
    unless: {not: distro=eks}
    commands:
      - run_on: kubectl
        command: kubectl -n kube-system get configmap aws-auth -o yaml
    options:
      - {id: absent, text: "No, it is not listed", sets: [aws-auth.role=absent, distro=eks], usual: 0.01}
      - {id: malformed, text: "It is listed with a path, or as `instance-profile/…`", sets: [aws-auth.role=malformed, distro=eks], usual: 0.01}
      - {id: no-windows-group, text: "Yes, but it is a Windows node's and lacks `eks:kube-proxy-windows`", sets: [aws-auth.windows-group=absent, aws-auth.role=mapped, os=windows, distro=eks], usual: 0.01}
      - {id: mapped, text: "Yes, or this is not EKS", sets: [aws-auth.role=mapped]}
  - id: node-name
    text: Does the kubelet's log name two different nodes?
    why: A kubelet may only change the node that its credentials name.
    effort: 3
    unless: client=cni-agent|cni-plugin|pod|kube-proxy
    commands:
      - run_on: node
        command: journalctl -u kubelet --no-pager | grep -E 'register|forbidden' | tail -n 10
    options:
      - {id: differs, text: "Yes: `node \"A\" is not allowed to modify node \"B\"`", sets: [node.name=differs], usual: 0.02}
      - {id: same, text: "No", sets: [node.name=same]}
