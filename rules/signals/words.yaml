# What people say in their own words, or intend with a command. These make a cause likely at most.
format: 1
signals:
  # Symptoms
  - keys: [calico, cilium, flannel, canal, weave, antrea, aws-node, multus, cni, coredns, kube-, kubelet, pod, node, worker, agent, clusterip, service ip, api]
    in: sentences
    pattern: '\b(calico|cilium|flannel|canal|weave|antrea|aws-node|multus|cni|coredns|kube-(proxy|router)|kubelet|pods?|nodes?|workers?|agents?|clusterips?|service ips?|api(server)?)\b'
    unless: '(all|every\w*) (\w+ ){0,2}(fine|healthy|well|good|works?|working|ok)\b|(is|are|looks?|seems?) (fine|healthy|ok)\W*$|no (problem|issue|error)s?\b'
    sets: [words.about-cluster]
  - keys: [reach, connect, talk to, access, timeout, time out, times out, timing out, timed out]
    in: words
    pattern: '(can.?t|cannot|can not|unable to|not able to|fail\w* to|could ?n.t|no longer|time\w* ?out|timing out)[^.]{0,40}?\b(?P<target>(\d+\.){3}\d+:(443|6443)|(\d+\.){3}1\b)'
    unless: 'dial tcp|127\.0\.0\.1'
    symptom: timeout
  - keys: [hang, timeout, time out, times out, timing out, timed out, unreachable, not reachable]
    in: words
    pattern: '\b(?P<target>(\d+\.){3}\d+:(443|6443)|(\d+\.){3}1\b)[^.]{0,25}(hang|time\w* ?out|timing out|unreachable|not reachable)'
    unless: 'dial tcp|127\.0\.0\.1'
    symptom: timeout
  - {keys: [refused], in: words, pattern: '\b(?P<target>(\d+\.){3}\d+:(443|6443)|(\d+\.){3}1\b)[^.]{0,25}refused', unless: 'dial tcp', symptom: refused}
  - keys: [reach, connect, talk to, communicat]
    in: words
    pattern: '(can.?t|cannot|can not|unable to|not able to|fail\w* to|could ?n.t) (reach|connect|talk|communicate)[^.]{0,25}(api|cluster ?ip|kubernetes (svc|service)|control.plane)'
    symptom: timeout
  - {keys: [unauthorized, '401'], in: words, pattern: 'unauthorized|\b401s?\b', unless: 'UnauthorizedOperation|no unauth|not unauth|datastore is unauth|curl[^.]{0,40}(says|gives|returns|answers)', symptom: unauthorized}
  - {keys: [forbidden], in: sentences, pattern: '(calico|cilium|flannel|canal|weave|antrea|aws-node|multus|cni|pod|log)[^.]{0,60}forbidden', unless: 'anonymous|curl|(no|not) forbidden', symptom: forbidden}
  - {keys: [notready, not ready, not-ready], in: words, pattern: '(node|worker|agent)[^.]*not.?ready|not.?ready (node|state|worker)|stays? not.?ready', symptom: not-ready}
  - {keys: [join, register], in: words, pattern: "(not|n't|never|fail\\w* to|unable to) (\\w+ )?(join|register)", symptom: not-registered}
  - {keys: [crash, 'init:'], in: words, pattern: '(calico|cilium|flannel|canal|weave|antrea|aws-node|cni|agent|router)[^.]*(crash|init:)', symptom: not-ready}
  - {keys: [containercreating, container creating], in: words, symptom: sandbox-stuck}
  - {keys: [kube-proxy], in: words, pattern: 'kube-proxy[\w-]* (\w+ ){0,4}(crash|imagepull|errimage|pending|keeps restarting|fails to start)', sets: [proxy.pod=crashing], symptom: broken}
  - keys: [start, down, sit, come, work, ready, stuck, fail, brok, break, "n't", hang, hung, time, cannot, unable, longer, die, dying, exit, crash, lost, lose, flap, never, gets, refus, reject, denied, unhealthy, unreachable, "0/", "1/2"]
    in: words
    pattern: "(calico|cilium|flannel|canal|weave|antrea|aws-node|multus|cni|coredns|kube-router|kube-proxy|pods?|nodes?|workers?|agents?|rollout|network\\w*)\\b[^.]{0,70}((not|n't|never|fails? to|cannot|no longer) (\\w+ )?(start|come up|work|ready)|(does|do|wo|ca)n't|cannot|unable|no longer|stuck|\\bfail(s|ed|ing)?\\b|broken?|breaks?|keeps? restarting|restarts (on|forever|every)|(is|are) down|sits? in|\\bhangs?|hung|times? ?out|timing out|\\b(dies?|dying|exits?|lost|loses?)\\b|crash|flap|refused|rejected|denied|unhealthy|unreachable|only (become|get|start|work|come)|\\b(0/\\d|1/2)\\b)|\\bno (new )?pods? (gets?|starts?|comes?)"
    unless: "\\b(no|none|nothing|never|without)\\b[^.]{0,30}(stuck|fail|broken|crash)|(n't|not|unable to) ping (the )?(\\w+ )?(service|cluster ?ip|[\\d.]+\\.1\\b)"
    symptom: broken
  - {keys: [client hello, handshake], in: words, pattern: '(client hello|handshake)[^.]{0,30}(sits|hang|stall|stuck|nothing|time)|(hang|stall|stuck|stop)\w*[^.]{0,30}(client hello|handshake)', symptom: handshake-timeout}
  # Which nodes, and what changed
  - {keys: [one, single], in: words, pattern: '(only|just) (on )?(one|a single) (\w+ )?(node|worker)|one (\w+ )?(node|worker) only', sets: [scope=one]}
  - {keys: [new, fresh, added, joined, scal], in: words, pattern: '\b((new|fresh)(ly)?( [\w-]+)?|added( an?\w*)?) (\w+ )?(nodes?|workers?)|autoscal|scal\w+.(up|out)', sets: [scope=new]}
  - {keys: [all, every], in: words, pattern: '\b(all|every) (\w+ ){0,2}(nodes?|workers?)\b', sets: [scope=all]}
  - keys: [reset, re-run, reran, re-ran, reinstall, re-install, uninstall, removed, deleted, switch, migrat, replaced, previous, earlier, reused, rebuilt, re-init, reinit, old cluster, recreated]
    in: words
    pattern: '(kubeadm|k0s|microk8s|cluster) reset|re-?install|uninstall|re-?init|re-?r[ua]n kubeadm|(removed|deleted|replaced) (the )?(calico|flannel|cilium|weave|canal|multus|cni)|(switch|migrat)\w* (\w+ )?from (calico|flannel|cilium|weave|canal)|(previous|earlier|old) (cluster|install|cni)|reused|(rebuilt|recreated) the cluster'
    sets: [changed=reinstall]
  - keys: [master, control, server, cluster, srv, scrapped, retired, decommissioned, renumbered, readdressed]
    in: words
    pattern: "(master|control.plane|api.?server)(?:[^.]|\\.\\d){0,30}(replaced|moved|re-?created|rebuilt|new (ip|address)|(ip|address)\\w* (has )?changed|terminated|decommission|died|destroyed|is dead|is gone)|(replac|delet|mov|remov|recreat|decommission|terminat|rebuil|destroy|lost)\\w* (\\w+ ){0,3}(master|control.plane|server|srv)|chang\\w+ (\\w+ ){0,2}(ip|address) of|(new|added|joined) (master|control.plane)|(scrapp|retir|decommission|renumber|readdress)ed"
    sets: [changed=control-plane]
  - {keys: [upgrad, updat, ' to 1.', ' to v1.'], in: words, pattern: 'upgrad(ed|ing)|1\.\d\d\S* to v?1\.\d\d|(after|since)[^.]{0,30}(upgrade|updat)', sets: [changed=upgrade]}
  - {keys: [reboot, restart, power], in: words, pattern: 'reboot|restart\w* (of )?(the |a |both )?(\w+ )?(node|worker|host|machine|vm|server)|power (cut|outage|loss|cycle)', sets: [changed=reboot]}
  - {keys: [fresh, brand new, new cluster, first time], in: words, unless: 'refresh|fresh\w* (\S+ )?(node|worker)', sets: [changed=install]}
  - {keys: [after, every], in: words, pattern: '(after|every) (about |around |roughly |exactly |~)?(an?|one|some|a few|\d+) ?(h\b|hours?|days?|year|period|time|while)|(hour|day|year|\dh)s? after', sets: [changed=time]}
  - {keys: [restart, delet], in: words, pattern: '(restart|delet)\w*[^.]{0,60}(clears|fix|help|resolv|solv|work|fine)', unless: "not|n't", sets: [restart-helps]}
  - keys: [then, eventually, once, itself, themselves, own, restart, second, unaided, after]
    in: words
    pattern: 'then (\w+ )?(runs?|works?|starts?|comes? up|recovers?|is fine|succeeds)|eventually (\w+ )?(work|start|recover|come|succeed|run)|(recover|heal|clear|resolv|fix|go(es)? away|sort)\w* (\w+ ){0,2}(itself|themselves|on (its|their) own|unaided)|then fine|fine (afterwards|after that|from then on)|(works|fine|healthy) after (a|one|the first|\d) restarts?|second (try|attempt|start) (works|succeeds)'
    sets: [recovered]
  - {keys: [every, half, some, intermittent, random, ' in ', occasional], in: words, pattern: 'every (other|second|third|\d(nd|rd|th))|(half|some|third) (of )?the time|sometimes|intermittent|randomly|occasionally|\b(one|1) (\S+ ){0,3}in (two|three|four|five|\d)\b', sets: [intermittent]}
  # The way to the API server
  - keys: [ingress, traefik, gateway, tlsroute, httproute]
    in: words
    pattern: '(api|control.plane|tcp|tenant)[^.]{0,60}(over|through|via|behind|with|using|by) (an? |the )?([\w-]+ ){0,2}(ingress|traefik|gateway api|tlsroute)|ingress[^.]{0,40}(in front of|exposes|for) (the )?(api|control.plane)'
    sets: [api.ingress]
  - {keys: ['apiHost:', 'ingress.hostname:', Ingress Controller Fake Certificate, TRAEFIK DEFAULT CERT, valid for ingress.local, traefik.default], in: context, suggests: true, sets: [api.ingress]}
  - {keys: [vagrant, virtualbox, two nic, two interfaces, two network, second nic, second interface, multiple nic, multiple interfaces, multi-homed, multihomed, host-only], in: context, sets: [node.several-interfaces]}
  - {keys: [vip, balancer, floating ip, public ip, elastic ip], in: words, pattern: '(\bvip|balancer|(floating|public|elastic) ip)\W{1,3}((is|at) )?(?P<target_host>(\d+\.){3}\d+)'}
  - {keys: [s_client], in: words, pattern: '-connect (?P<target_host>[\w.-]+):'}
  - {keys: [10.0.2.15], in: words, pattern: 'join (?P<endpoint_ip>10\.0\.2\.15)'}
  - {keys: [behind nat, behind a nat, private ip, public ip, different network, another network, different cloud], in: words, pattern: 'behind (a )?nat|(public|private) ip|(different|another) (network|cloud)', sets: [endpoint.owner=one-of-several]}
  - {keys: [default route, default gateway, air-gap, airgap, air gap], in: words, pattern: "(no|without( a)?|n't have a|not have a) default (route|gateway)", sets: [route.cluster-ip=none]}
  - {keys: [proxy], in: words, pattern: '(behind|through|via|uses?|using|need) (an? |the |our )?(corporate |company |https? |squid |web )+proxy|behind (a|the|our) proxy', sets: [http-proxy=set]}
  - {keys: [mtu, wireguard, vpn, ipsec, tailscale, pppoe, jumbo], in: words, unless: 'qdisc|<[A-Z]', sets: [mtu.suspect]}
  - {keys: [firewall, ufw], in: words, pattern: '(firewalld?|ufw) (is |was )?(on|active|enabled|running)\b|(enabled|turned on) (firewalld|ufw)', sets: [firewall.active]}
  - {keys: [firewall, ufw], in: words, pattern: '(firewalld?|ufw)s? (is |was |are )?(off|inactive|disabled|stopped)|(disabled|stopped|no) (the )?(firewall|ufw)', sets: [firewall.active=no]}
  - keys: [firewall, ufw, security group, nsg, acl]
    in: words
    pattern: "(stop|disabl)\\w* (the )?(firewall|ufw)[^.]{0,30}(works|fix|help|solv)|(security group|firewall|nsg|acl)[^.]{0,40}(block|does not allow|doesn't allow|no (inbound |ingress )?rule|only allows?|allows only)"
    sets: [firewall.api-port=closed]
  - {keys: [overlap], in: words, pattern: 'service[^.]{0,50}overlap|overlap[^.]{0,50}service', unless: "no overlap|not overlap|n't overlap", sets: [overlap.service]}
  - {keys: [overlap], in: words, pattern: '(pod|pool)[^.]{0,50}overlap', unless: "service|no overlap|not overlap|n't overlap", sets: [overlap.pod]}
  - {keys: [chang], in: words, pattern: 'chang\w+ (the |our )?(--)?service[ -](cidr|cluster|subnet|range|ip range)', sets: [service-cidr.differs]}
  # kube-proxy
  - keys: [kube-proxy, kubeproxy]
    in: words
    pattern: "(without|no|disabl\\w+|remov\\w+|delet\\w+|skip\\w*|uninstall\\w*) (the )?(-n \\S+ )?(ds |daemonset |addon/)?kube-?proxy( |$|[.,;)])|kube-proxy (is |was )?(off|disabled|not (deployed|installed)|removed|deleted)|skip-phases[= ]\\S*kube-proxy|disable-kube-proxy|kube-proxy-free"
    unless: 'kube-proxy (pod|log|error)|kube-proxy.yaml'
    sets: [proxy.disabled]
  - {keys: [ebpf, replac, proxyall, bpf mode], in: words, pattern: 'ebpf|bpf mode|kube-?proxy[ -]replacement( is)? (on|enabled|strict|true)|with kube-?proxy[ -]replacement|replac\w+ kube-proxy|proxyall (is )?(enabled|on)', sets: [proxy.replaced]}
  - {keys: [pod-network-cidr, cluster-cidr], in: words, pattern: "(without|no|forgot|n't (set|pass|specify)|not (set|pass|specify))[^.]{0,20}(pod-network|cluster)-cidr", sets: [proxy.cluster-cidr=unset]}
  - {keys: [masq], in: words, pattern: '-[IA] .*-j (KUBE-MARK-MASQ|MASQUERADE)|masquerade-?all[^.]{0,40}(fix|work|help|solv)|(unless|until|with|after)[^.]{0,20}masquerade', unless: '^-A ', sets: [masquerade-helps]}
  - {keys: [flush, iptables -F, firewalld, nftables], in: words, pattern: 'flush|iptables (-t nat )?-F|(reload|restart)\w* (of )?(firewalld|nftables)|firewall-cmd --reload', sets: [iptables.flushed]}
  - {keys: [raspbian, buster, debian 10, centos 8, rhel 8, centos8, rhel8], in: context, sets: [iptables.new-default]}
  - {keys: [legacy], in: words, pattern: 'legacy[^.]{0,60}nft|nft[^.]{0,60}legacy', sets: [iptables.mixed]}
  - {keys: [kube-proxy], in: words, pattern: 'before kube-proxy|kube-proxy (\w+ ){0,3}(later|late|after)\b', sets: [proxy.late]}
  # The CNI and its credentials
  - {keys: [cni, network plugin, network add], in: words, pattern: "(not|n't|never) (yet )?(install|appl|deploy)\\w* (an?y? |the )?(cni|network)|no (cni|network plugin) (is |was )?(install|appl|deploy|yet)", sets: [cni.installed=no]}
  - {keys: [issuer, irsa, oidc], in: words, pattern: '(chang|switch|updat|enabl)\w+[^.]{0,40}(issuer|irsa|oidc)|issuer[^.]{0,30}(chang|differ)', sets: [token.issuer-changed]}
  - {keys: [serviceAccountIssuer, service-account-issuer], in: context, suggests: true, pattern: '^[+<] .*service-?account-?issuer', sets: [token.issuer-changed], symptom: broken}
  - {keys: [sa.key, sa.pub, signing key, service-account-key, service account key], in: words, pattern: 'rotat|regenerat|differ|chang|replac|new ', sets: [token.key-changed]}
  - {keys: [serviceaccount, service account, ' sa '], in: words, pattern: '(delet|recreat|re-creat|prun)\w* (\S+ ){0,3}(sa|service ?accounts?)\b|(sa|service ?accounts?) (\S+ ){0,3}(deleted|re-?created|pruned)', sets: [token.owner-recreated]}
  - {keys: [clock, time, ntp, suspend, snapshot], in: words, pattern: '(clock|time)[^.]{0,30}(skew|drift|is off|was off|wrong|ahead|behind|jump|out of sync)|(resum|wok)\w* from (suspend|sleep)', sets: [clock=skewed]}
  - {keys: [hostname, host name], in: words, pattern: 'hostname-override|(chang|renam)\w+ (\w+ ){0,2}host ?name|custom (host ?name|domain)', sets: [node.name=suspect]}
