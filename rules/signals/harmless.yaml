# Lines that look alarming and are not.
format: 1
signals:
  - keys: [nodePortAddresses is unset]
    harmless: kube-proxy logs this at error level on healthy nodes and carries on. It concerns NodePorts only.
  - keys: [Using the inClusterConfig]
    harmless: Every client in a pod prints this. The in-cluster configuration is the right one.
  - keys: [secondary-bin-dir is not writeable]
    harmless: The folder is optional, and Calico skips it.
  - keys: [No iptables support for family, No iptables support for IPv6, no IPv6 cluster CIDR defined]
    unless: 'IPv4'
    harmless: This matters only in a cluster that uses IPv6.
  - keys: [assuming iptables proxy]
    harmless: iptables is kube-proxy's default mode.
  - keys: [v1 Endpoints is deprecated]
    harmless: Endpoints are still served. kubectl only points to EndpointSlices.
  - keys: ['http: TLS handshake error from']
    pattern: 'EOF|reset by peer|i/o timeout'
    harmless: A load balancer's health check opens the port and closes it without a handshake.
  - keys: [the object has been modified]
    harmless: Two writers met, and the later one tries again.
  - keys: [too old resource version, required revision has been compacted, very short watch]
    harmless: A watch ended, and the client lists again.
  - keys: ['tcp 127.0.0.1:8080', 'tcp [::1]:8080']
    pattern: 'Get "?http://localhost:8080.*(getsockopt|connect): connection refused'
    unless: 'memcache|cluster unreachable|kube-proxy|service-proxy-name'
    harmless: The client fell back to `localhost:8080` after the real error, which comes before this line.
  - keys: [unapproved verbs]
    harmless: PowerShell says this whenever the HNS module is loaded.
  - keys: [Can't read sysctl, Can't set sysctl net/ipv4/vs, Failed to load kernel module, Failed to read file /lib/modules]
    harmless: kube-proxy probes for optional kernel features, and says so if one that it needs is missing.
  - keys: [Image garbage collection failed once, Skipping pod synchronization, invalid capacity 0 on image filesystem, ContainerStatus from runtime service failed, DeleteContainer returned error, Failed to get system container stats, Nameserver limits, 'Unable to read config path', 'use of closed network connection']
    harmless: A kubelet logs this at start or while it cleans up. It has nothing to do with the API server.
  - keys: [no relationship found between node]
    harmless: The kubelet asked for an object of a pod that has just left its node.
  - keys: ["couldn't get resource list for metrics.k8s.io", 'v1beta1.metrics.k8s.io']
    unless: 'has been modified'
    harmless: This is about metrics-server, an add-on. The API server itself answered.
  - keys: [error from a previous attempt, '"system:basic-user" not found', '"system:discovery" not found', '"system:public-info-viewer" not found']
    pattern: 'is forbidden.*(previous attempt|" not found)'
    harmless: An API server that has just started denies requests until it has loaded its roles. The client tries again.
  - keys: ['User "system:kube-scheduler" cannot', 'User "system:kube-controller-manager" cannot']
    harmless: The scheduler and the controller manager log this while the API server loads its roles. No CNI depends on it.
  - keys: [Error cleaning up nftables rules, could not run nftables command]
    unless: 'sync failed'
    harmless: kube-proxy tidies up after the nftables mode that it does not use, and carries on if it cannot.
  - keys: [Error checking version, cannot connect to ourself]
    harmless: Weave looks for updates on the internet, and dials every peer including itself. Neither matters.
  - keys: [FailedScheduling]
    pattern: 'node.kubernetes.io/not-ready'
    harmless: Ordinary pods wait while a node is not ready. This is a consequence at most.
  - keys: ['127.0.0.1:10251', '127.0.0.1:10252']
    harmless: "`kubectl get componentstatuses` dials insecure ports that current releases keep closed."
  - keys: [authentication.k8s.io/stale-token]
    harmless: The API server accepted this token. It only notes that the client has not read its renewed one.
