format: 1
signals:
  - {keys: ['container "kube-proxy" in pod'], pattern: 'is not available', sets: [proxy.log=unavailable], symptom: broken}
  - {keys: ['container "kube-proxy" in pod'], pattern: 'waiting to start', sets: [proxy.pod=not-started], symptom: broken}
  - {keys: [Failed to pull image, Back-off pulling image, ErrImagePull, ImagePullBackOff], pattern: '(image|StartContainer" for) .*kube-proxy', sets: [proxy.pod=not-started], symptom: broken}
  - {keys: [CrashLoopBackOff, Back-off restarting], in: context, pattern: 'container[= ]kube-proxy|for "kube-proxy"', sets: [proxy.pod=crashing], symptom: broken}
  - keys: [kubeconfig.conf, kubeconfig-win.conf]
    pattern: "(Cannot find path '|CreateFile )(?P<missing_file>[^']*kubeconfig(-win)?\\.conf)"
    sets: [proxy.log=no-kubeconfig, os=windows]
    symptom: broken
  - {keys: [unable to read certificate-authority, unable to read client-], client: kube-proxy, suggests: true, sets: [proxy.api=credentials], symptom: broken}
  - {keys: ['unable to read certificate-authority C:'], client: kube-proxy, suggests: true, sets: [proxy.log=no-kubeconfig, os=windows]}
  - {keys: [Using default API client], client: kube-proxy, sets: [proxy.server-wrong, proxy.api=loopback], symptom: broken}
  - {keys: [CategoryInfo, FullyQualifiedErrorId]}
  - keys: [Failed to execute iptables-restore, Failed to ensure chain, nftables sync failed, Failed to sync endpoint for service, Failed to add IPVS service, Failed to create ipset, Failed to make sure ip set, Error creating ipset, can't use the IPVS proxier, iptables is not available on this host, Failed to ensure that filter chain, Failed to ensure that nat chain]
    sets: [proxy.log=rules-failed]
    symptom: broken
  - {keys: [Sync failed], in: context, client: kube-proxy, sets: [proxy.log=rules-failed], symptom: broken}
  - {keys: [unable to create proxier], pattern: 'iptables|ipvs|nft|ipset|module', sets: [proxy.log=rules-failed], symptom: broken}
  - keys: [can't initialize iptables table, Couldn't load match, Couldn't load target, 'RULE_APPEND failed', 'revision 0 not supported']
    sets: [proxy.log=rules-failed]
    symptom: broken
  - keys: [Error running ProxyServer, kube-proxy configuration is incorrect, unable to create proxier, no support for primary IP family, 'nf_conntrack_max: permission denied', 'nf_conntrack_max: no such file', 'nf_conntrack/parameters/hashsize']
    unless: 'Setting conntrack hashsize|unable to read (certificate-authority|client-)'
    sets: [proxy.log=fatal]
    symptom: broken
  - {keys: [command failed], in: context, client: kube-proxy, sets: [proxy.log=fatal], symptom: broken}
  - keys: [could not find the requested resource]
    pattern: 'v1(beta1|alpha1)?\.EndpointSlice'
    unless: 'pkg/mod/|plugin/kubernetes|subsys='
    sets: [proxy.log=api-version-gone]
    symptom: broken
  - {keys: ['Failed to watch *v1beta1.EndpointSlice'], client: kube-proxy, pattern: '\.\.\.\w* ?resource$', suggests: true, sets: [proxy.log=api-version-gone], symptom: broken}
  - {keys: ['http://localhost:8080/api'], client: kube-proxy, sets: [proxy.server-wrong, proxy.api=loopback], symptom: broken}
  - {keys: [Flushing firewall rules], suggests: true, sets: [iptables.flushed]}
  - {keys: [Caches are synced for service config, Caches are synced for endpoint, 'controller="service config"', 'controller="endpoint slice config"'], pattern: 'are synced', success: kube-proxy, sets: [proxy.log=clean]}
  - keys: [clusterCIDR not specified, no cluster CIDR specified for primary, no cluster CIDR defined]
    unless: 'no IPv6 cluster|ipFamily="IPv6"'
    sets: [proxy.cluster-cidr=unset]
  - {keys: [clusterCIDR], in: context, pattern: '^clusterCIDR: ""', sets: [proxy.cluster-cidr=unset]}
  - {keys: [iptables-legacy tables present], sets: [iptables.mixed]}
  - {keys: [is incompatible, incompatible with this kernel], in: context, pattern: "use 'nft' tool|table .* is incompatible", sets: [iptables.mixed]}
  - keys: [kubeProxyReplacement, kube-proxy-replacement, linuxDataplane, bpfEnabled, proxyAll, run-service-proxy]
    in: context
    pattern: '(kube-?proxy-?replacement|linuxDataplane|bpfEnabled|proxyAll|run-service-proxy)\W{1,4}(true|strict|BPF)'
    sets: [proxy.replaced]
  - {keys: [kubeProxyReplacement, kube-proxy-replacement], pattern: 'replacement\W{1,4}(false|disabled)', sets: [proxy.replaced=no]}
  - {keys: [disable-kube-proxy, 'addon/kube-proxy', 'proxy.disabled', 'proxy.enabled', kubeproxy_enabled, kube_proxy_remove], in: context, pattern: 'disable-kube-proxy\W*(true|$)|^- addon/kube-proxy|kube_proxy_remove: true|^(kube)?proxy\.(disabled: true|enabled: false)', sets: [proxy.disabled]}
