format: 1
node_facts:
  proxy.pod:
    - not-started: kube-proxy's pod cannot start or pull its image.
    - crashing: kube-proxy's pod is not ready.
    - absent: The node has no kube-proxy pod.
    - running: kube-proxy's pod shows as Running.
  proxy.restarted:
    - yes: kube-proxy's pod has restarted.
  proxy.process:
    - absent: No kube-proxy process runs on the node.
    - running: A kube-proxy process runs on the node.
  proxy.log:
    - unavailable: kube-proxy's container has no log, because it does not exist.
    - no-kubeconfig: The Windows kube-proxy does not find `kubeconfig.conf`, or a file that it names.
    - api-version-gone: kube-proxy asks for an API version that the server does not serve.
    - rules-failed: kube-proxy cannot write its rules.
    - fatal: kube-proxy exits at start.
    - clean: kube-proxy's log shows no fault.
  proxy.api:
    - credentials: kube-proxy's own credentials or CA are not accepted.
    - forbidden: kube-proxy is denied the list of Services.
    - other-server: kube-proxy dials an address that is not the API server's.
    - unresolved: kube-proxy cannot resolve the server's name in its kubeconfig.
    - loopback: kube-proxy looks for the API server on its own node, and nothing answers.
    - unreachable: kube-proxy cannot reach the API server either.
    - ok: kube-proxy reaches the API server with its own kubeconfig.
  proxy.rules:
    - no-endpoints: The node's rule for the ClusterIP has no endpoint to send to.
    - absent: The node has no rule for the ClusterIP.
    - present: The node has kube-proxy's rule for the ClusterIP.
  proxy.late:
    - yes: kube-proxy became ready only after the CNI had started.
  iptables.legacy-rules:
    - yes: The legacy iptables back end holds rules.
    - no: The legacy iptables back end holds no rules.
  iptables.nft-rules:
    - yes: The nft back end of iptables holds rules.
    - no: The nft back end of iptables holds no rules.
  iptables.mixed:
    - yes: Rules are split between the legacy and nft back ends of iptables.
    - no: All rules are in one back end of iptables.
  iptables.new-default:
    - yes: The system is one whose iptables defaults to nft while older components write legacy rules.
  iptables.flushed:
    - yes: The node's rules were flushed.
  cni.pods:
    - failing: The CNI's pod is not ready.
    - ready: The CNI's pod is ready.
  cni.config:
    - empty: "`/etc/cni/net.d` holds no network configuration."
    - present: "`/etc/cni/net.d` holds a network configuration."
  cni.leftover:
    - yes: "`/etc/cni/net.d` holds files of a removed CNI or an earlier cluster."
    - no: "`/etc/cni/net.d` holds only the current CNI's files."
  cni.borrowed-kubeconfig:
    - yes: The CNI's configuration names the kubeconfig of another component.
  node.name:
    - differs: The kubelet authenticates under one node name and registers under another.
    - suspect: The node's name is empty, overridden or not the one that the cloud gives it.
    - same: The kubelet's credentials and its node have the same name.
cluster_facts:
  cni.installed:
    - no: No CNI runs in the cluster.
    - yes: A CNI is installed.
  proxy.replaced:
    - yes: The CNI is set to replace kube-proxy.
    - no: Nothing replaces kube-proxy.
  proxy.disabled:
    - yes: kube-proxy was left out or removed.
  proxy.cluster-cidr:
    - wrong: kube-proxy's `clusterCIDR` is not the pod range.
    - unset: kube-proxy has no `clusterCIDR`.
    - right: kube-proxy's `clusterCIDR` is the pod range.
  masquerade-helps:
    - yes: Masquerading traffic to the ClusterIP makes it work.
  proxy.server-wrong:
    - yes: kube-proxy's kubeconfig names a server that is not the API server.
  proxy.version-skew:
    - yes: kube-proxy's version is too far from the API server's.
  proxy.kubeconfig-key:
    - eks: The ConfigMap `kube-proxy` has the key `kubeconfig`, not `kubeconfig.conf`.
  aws-auth.role:
    - malformed: The node's role is mapped by an ARN that cannot match.
    - absent: The node's IAM role is not mapped.
    - mapped: The node's IAM role is mapped.
  aws-auth.node-groups:
    - yes: aws-auth maps a role to `system:nodes`.
  aws-auth.windows-group:
    - absent: The node's role lacks the group `eks:kube-proxy-windows`.
    - present: A role has the group `eks:kube-proxy-windows`.
