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
  proxy.rules-listed:
    - iptables: The rules were sought in the IPv4 tables of iptables alone.
  proxy.mode:
    - other: kube-proxy runs in nftables or IPVS mode.
  proxy.rules-elsewhere:
    - yes: kube-proxy keeps its rules in a place that was not listed.
  iptables.mixed:
    - yes: Rules are split between the legacy and nft back ends of iptables.
    - no: All rules are in one back end of iptables.
  cni.leftover:
    - yes: "`/etc/cni/net.d` holds files of a removed CNI or an earlier cluster."
    - no: "`/etc/cni/net.d` holds only the current CNI's files."
  node.name:
    - differs: The kubelet authenticates under one node name and registers under another.
    - suspect: The node's name is empty, overridden or not the one that the cloud gives it.
    - same: The kubelet's credentials and its node have the same name.
  kubelet.heartbeat:
    - stale: The kubelet has stopped renewing its Lease.
    - fresh: The kubelet renews its Lease, so it runs and reaches the API server.
  kubelet.healthy:
    - yes: The kubelet says that it is healthy.
cluster_facts:
  cni.installed:
    - no: No CNI runs in the cluster.
    - yes: A CNI is installed.
  cni.stranger-listed:
    - yes: The system runs a pod on each node that may be a CNI which no rule names.
  proxy.replaced:
    - yes: The CNI is set to replace kube-proxy.
    - no: Nothing replaces kube-proxy.
  proxy.daemon-set:
    - listed: kube-proxy's DaemonSet exists.
    - gone: kube-proxy has no DaemonSet.
  eks.auth-mode:
    - access-entries: The cluster maps roles by access entries.
    - aws-auth: The cluster maps roles in `aws-auth`.
  proxy.disabled:
    - yes: kube-proxy was left out or removed.
  masquerade-helps:
    - yes: Masquerading traffic to the ClusterIP makes it work.
  aws-auth.node-groups:
    - yes: aws-auth maps a role to `system:nodes`.
healthy: [kubelet.heartbeat=fresh, kubelet.healthy, proxy.pod=running, proxy.process=running, proxy.log=clean, proxy.api=ok, proxy.rules=present, iptables.mixed=no,
  cni.leftover=no, node.name=same, cni.installed]
lasting: [proxy.mode, proxy.replaced, proxy.disabled]
