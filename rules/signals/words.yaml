# What people say in their own words, or intend with a command. These make a cause likely at most.
format: 1
signals:
  # Symptoms
  - id: says-about-cluster
    keys: [calico, cilium, flannel, canal, weave, antrea, aws-node, multus, cni, coredns, kube-, kubelet, pod, node, worker, agent, clusterip, service ip, api, kube, k8s, k3s, rke2, k0s, master, containerd, openshift]
    in: sentences
    pattern: '\b(calico|cilium|flannel|canal|weave|antrea|aws-node|multus|cni|coredns|kube-(proxy|router)|kubelet|pods?|nodes?|workers?|agents?|clusterips?|service ips?|api(server)?|kube(adm|lite)|(micro)?k8s|k3s|rke2|k0s|minikube|masters?|containerd|openshift|kubernetes)\b'
    unless: '(all|every\w*) (\w+ ){0,2}(fine|healthy|well|good|works?|working|ok)\b|(is|are|looks?|seems?) (fine|healthy|ok)\W*$|no (problem|issue|error)s?\b'
    sets: [words.about-cluster]
    matches:
      - 'The calico pods on the second worker are in a bad way.'
    ignores:
      - 'All the nodes are healthy.'
      - 'The podcast is on my laptop.'

  - id: says-cannot-reach-address
    keys: [reach, connect, talk to, access, timeout, time out, times out, timing out, timed out]
    in: words
    pattern: '(can.?t|cannot|can not|unable to|not able to|fail\w* to|could ?n.t|no longer|time\w* ?out|timing out)[^.]{0,40}?\b(?P<target>(\d+\.){3}\d+:(443|6443)|(\d+\.){3}1\b)'
    unless: 'dial tcp|127\.0\.0\.1'
    symptom: timeout
    matches:
      - 'The pods on this node cannot reach 10.96.0.1:443.'
    ignores:
      - 'We cannot reach the database at 10.12.0.40:5432.'
      - 'We cannot connect to 127.0.0.1:6443 from the laptop.'

  - id: says-address-times-out
    keys: [hang, timeout, time out, times out, timing out, timed out, unreachable, not reachable]
    in: words
    pattern: '\b(?P<target>(\d+\.){3}\d+:(443|6443)|(\d+\.){3}1\b)[^.]{0,25}(\bhang|time\w* ?out|timing out|unreachable|not reachable)'
    unless: 'dial tcp|127\.0\.0\.1'
    symptom: timeout
    matches:
      - 'From the worker a request to 10.96.0.1:443 times out.'
    ignores:
      - 'The request to 10.12.0.40:5432 times out on the worker.'
      - 'The address 10.96.0.1 has not changed since the install.'

  - id: says-address-refuses
    keys: [refused]
    in: words
    pattern: '\b(?P<target>(\d+\.){3}\d+:(443|6443)|(\d+\.){3}1\b)[^.]{0,25}refused'
    unless: 'dial tcp'
    symptom: refused
    matches:
      - 'On the worker the connection to 10.96.0.1:443 is refused.'
    ignores:
      - 'On the worker the connection to 10.12.0.40:5432 is refused.'

  - id: says-cannot-reach-api
    keys: [reach, connect, talk to, communicat]
    in: words
    pattern: '(can.?t|cannot|can not|unable to|not able to|fail\w* to|could ?n.t) (reach|connect|talk|communicate)[^.]{0,25}(api|cluster ?ip|kubernetes (svc|service)|control.plane)'
    symptom: timeout
    matches:
      - 'The pods on this node cannot reach the API server.'
    ignores:
      - 'We cannot reach the image registry from the office.'

  - id: says-unauthorized
    keys: [unauthorized, '401']
    in: words
    pattern: 'unauthorized|(^|[^\w.,]|(^|\D)[.,])401s?\b'
    unless: 'UnauthorizedOperation|no unauth|not unauth|datastore is unauth|is forbidden|cannot [a-z]+ resource|curl[^.]{0,40}(says|gives|returns|answers)|upgrade connection: unauth'
    symptom: unauthorized
    matches:
      - 'The calico plugin says Unauthorized on all of our nodes.'
      - 'We get a 401 from the API server.'
    ignores:
      - 'The last line of the log is from 08:10:23.401 UTC.'
      - 'From the node curl gives a 401 as it should.'
      - 'The connection is unauthorized: nodes is forbidden for that user.'

  - id: says-forbidden
    keys: [forbidden]
    in: sentences
    pattern: '(calico|cilium|flannel|canal|weave|antrea|aws-node|multus|cni|pod|log)[^.]{0,60}forbidden'
    unless: 'anonymous|curl|(no|not) forbidden'
    symptom: forbidden
    matches:
      - 'The flannel log says that the request is forbidden.'
    ignores:
      - 'From the pod a curl to the API server is forbidden for the anonymous user.'

  - id: says-node-not-ready
    keys: ['ready', notready, not ready, not-ready]
    in: words
    pattern: '(node|worker|agent|server|master)s? [^.]*(not|n''t|never) (\w+ )?(reach|become|get|go|turn)\w* (to )?\W?ready|(node|worker|agent)[^.]*not.?ready|not.?ready (node|state|worker)|stays? not.?ready|(is|are|been|go(es)?|went|bec[ao]mes?|remains?) \W?notready'
    symptom: not-ready
    matches:
      - 'After that the node does not ever reach `Ready`.'
      - 'The second worker is NotReady since this morning.'
    ignores:
      - 'The report is not ready and we are still on it.'

  - id: says-node-does-not-join
    keys: [join, register, 'add ', include, show, appear, listed, visible, the cluster]
    in: words
    pattern: '(not|n''t|never|fail\w* to|unable to) (\w+ )?((be|being|been) )?(able to )?(join|register)|(impossible|unable|fail\w*|can.?t|cannot) (to )?(add|include) (\w+ ){0,2}(nodes?|workers?|agents?)\b|(nodes?|workers?|agents?) (\w+ ){0,2}(not|n''t|never) (show(ing|s)? up|appear|listed|visible|in(side)? the cluster)|join\w*[^.]{0,30}(fail|not possible|impossible|hangs?|stuck|times? out)|(failure|error|stuck) (when |while |on |at )?join|refus\w+ to join'
    symptom: not-registered
    matches:
      - 'The new worker does not join the cluster.'
      - 'I am not able to join the workers.'
      - 'We cannot add a third node.'
      - 'The agent nodes are not showing up.'
    ignores:
      - 'The new worker joined the cluster on Monday.'

  - id: says-cni-crashes
    keys: [crash, 'init:', probe, initiali, start, run, come up, ready, 起不来, 启动, 就绪]
    in: words
    pattern: '(calico|cilium|flannel|canal|weave|antrea|aws-node|cni|agent|router)[^.]*(crash|init:)|(calico|cilium|flannel|canal|weave|antrea|aws-node|ipamd)\S* (\w+ ){0,2}(fail\w* to|can.?t|cannot|could ?n.t|won.t|does ?n.t|not) (be )?(start|run|come up|ready)|(calico-node|cilium|aws-node|antrea-agent|weave-net)\b[^.]{0,40}(readiness|liveness|startup) probe fail|(can.?t|cannot|unable to|fail\w* to) initiali[sz]e (the )?(cni|network)|(calico|cilium|flannel|weave).{0,30}((不能|无法|未|没有) ?(ready|就绪|启动)|起不来|启动失败)'
    symptom: not-ready
    sets: [cni.installed]
    matches:
      - 'The calico pod on this node is in CrashLoopBackOff.'
      - 'flannel 无法启动'
    ignores:
      - 'The browser on my laptop crashed.'

  - id: says-container-creating
    keys: [containercreating, container creating]
    in: words
    symptom: sandbox-stuck
    matches:
      - 'All of our new pods stay in ContainerCreating.'
    ignores:
      - 'We are creating a container for the build.'

  - id: says-pods-get-no-network
    keys: [pod, container]
    in: words
    pattern: '(fail\w*|unable|can.?t|cannot) (to )?(create|set ?up) (the |a )?(pod )?(sandbox|network for)|pods? (\w+ ){0,2}(not|n''t|never|cannot|fail\w* to) (get|obtain|receiv)\w* (an? |any |their )?ip|pods? (\w+ ){0,2}stuck (in|at|on) \W?(creat|podinit)'
    symptom: sandbox-stuck
    matches:
      - 'New pods do not get an IP address.'
      - 'The kubelet fails to create the pod sandbox.'
    ignores:
      - 'The pods get an IP address at once.'

  - id: says-cluster-does-not-come-up
    keys: [cluster, metrics-server, metrics server]
    in: words
    pattern: '(can.?t|cannot|no longer|unable to|fail\w* to|could ?n.t) (\w+ )?(create|start|bring up|bootstrap|init\w*|launch) (\w+ ){0,3}cluster\b|cluster (creation|start-?up|bootstrap) (fails|hangs|times out|error)|metrics.server\W+(\w+ ){0,2}(fail|crash|not (ready|work))'
    symptom: broken
    matches:
      - 'Since the upgrade I can no longer create a cluster.'
    ignores:
      - 'We create a cluster for each test.'

  - id: says-something-is-broken
    keys: ['nothing', 'reach no', start, down, sit, come, work, ready, stuck, fail, brok, break, 'n''t', hang, hung, time, cannot, unable, longer, die, dying, exit, crash, lost, lose, flap, never, gets, refus, reject, denied, unhealthy, unreachable, '0/', '1/2']
    in: words
    pattern: 'pods?\b[^.]{0,40}\b(resolve|reach)\w* (nothing|no )|(calico|cilium|flannel|canal|weave|antrea|aws-node|multus|cni|coredns|kube-router|kube-proxy|pods?|nodes?|workers?|agents?|rollout|network\w*)\b[^.]{0,70}((not|n''t|never|fails? to|cannot|no longer) (\w+ )?(start|come up|work|ready)|(does|do|wo|ca)n''t|cannot|unable|no longer|stuck|\bfail(s|ed|ing)?\b|broken?|breaks?|keeps? restarting|restarts (on|forever|every)|(is|are) down|sits? in|\bhangs?|hung|times? ?out|timing out|\b(dies?|dying|exits?|lost|loses?)\b|crash|flap|refused|rejected|denied|unhealthy|unreachable|only (become|get|start|work|come)|\b(0/\d|1/2)\b)|\bno (new )?pods? (gets?|starts?|comes?)'
    unless: '\b(no|none|nothing|never|without)\b[^.]{0,30}(stuck|fail|broken|crash)|(n''t|not|unable to) ping (the )?(\w+ )?(service|cluster ?ip|[\d.]+\.1\b)'
    symptom: broken
    matches:
      - 'The pods on the second worker do not start.'
      - 'Our calico rollout is stuck.'
    ignores:
      - 'None of the pods on this node are stuck.'
      - 'From the pod we cannot ping the service address.'

  - id: says-handshake-hangs
    keys: [client hello, handshake]
    in: words
    pattern: '(client hello|handshake)[^.]{0,30}(sits|\bhang|stall|stuck|nothing|time)|(\bhang|stall|stuck|stop)\w*[^.]{0,30}(client hello|handshake)'
    symptom: handshake-timeout
    matches:
      - 'The TLS handshake hangs on the remote worker.'
    ignores:
      - 'The TLS handshake completes on the remote worker.'
      - 'We changed the ciphers for the handshake.'

  # Which nodes, and what changed
  - id: says-one-node-fails
    keys: [one, single]
    in: words
    pattern: '(only|just) (on )?(one|a single) (\w+ )?(node|worker)|one (\w+ )?(node|worker) only'
    sets: [scope=one]
    matches:
      - 'We see this on only one node.'
    ignores:
      - 'We have one cluster with five nodes.'

  - id: says-cluster-has-one-node
    keys: [single, one node, one-node, all-in-one]
    in: words
    pattern: '\b((single|one).node|all-in-one) (\w+ )?(cluster|install|setup)'
    unless: 'join|worker|agent|\badd'
    sets: [node.role=control-plane]
    matches:
      - 'This is a single node cluster.'
    ignores:
      - 'We add a worker to our single node cluster.'

  - id: says-new-nodes-fail
    keys: [new, fresh, added, joined, scal]
    in: words
    pattern: '\b((new|fresh)(ly)?( [\w-]+)?|added( an?\w*)?) (\w+ )?(nodes?|workers?)|\b(new|fresh) (vm|machine|host|instance)\b[^.]*\bjoin|autoscal|scal\w+.(up|out)'
    sets: [scope=new]
    matches:
      - 'This happens only on the new nodes.'
    ignores:
      - 'We have a new dashboard for the cluster.'

  - id: says-all-nodes-fail
    keys: [all, every]
    in: words
    pattern: '\b(all|every) (\w+ ){0,2}(nodes?|workers?)\b'
    sets: [scope=all]
    matches:
      - 'We see the same error on all nodes.'
    ignores:
      - 'We read all of the logs from this node.'

  - id: says-reinstalled
    keys: [reset, re-run, reran, re-ran, reinstall, re-install, uninstall, removed, deleted, switch, migrat, replaced, previous, earlier, reused, rebuilt, re-init, reinit, old cluster, recreated]
    in: words
    pattern: '(kubeadm|k0s|microk8s|cluster) reset|re-?install|uninstall|re-?init|re-?r[ua]n kubeadm|(removed|deleted|replaced) (the )?(calico|flannel|cilium|weave|canal|multus|cni)|(switch|migrat)\w* (\w+ )?from (calico|flannel|cilium|weave|canal)|(previous|earlier|old) (cluster|install|cni)|reused|(rebuilt|recreated) the cluster'
    sets: [changed=reinstall]
    matches:
      - 'We ran kubeadm reset and set the cluster up again.'
      - 'We switched from flannel to calico last week.'
    ignores:
      - 'We deleted the test namespace on Monday.'

  - id: says-control-plane-changed
    keys: [master, control, server, cluster, srv, scrapped, retired, decommissioned, renumbered, readdressed]
    in: words
    pattern: '(master|control.plane|api.?server)(?:[^.]|\.\d){0,30}(replaced|moved|re-?created|rebuilt|new (ip|address)|(ip|address)\w* (has )?changed|terminated|decommission|died|destroyed|is dead|is gone)|(replac|delet|mov|remov|recreat|decommission|terminat|rebuil|destroy|lost)\w* (\w+ ){0,3}(master|control.plane|server|srv)|chang\w+ (\w+ ){0,2}(ip|address) of|(new|added|joined) (master|control.plane)|(scrapp|retir|decommission|renumber|readdress)ed'
    sets: [changed=control-plane]
    matches:
      - 'We replaced the first master on Monday.'
      - 'The control plane has a new IP since the move.'
    ignores:
      - 'The control plane is on three machines in the same rack.'

  - id: says-upgraded
    keys: [upgrad, updat, ' to 1.', ' to v1.']
    in: words
    pattern: 'upgrad(ed|ing)|1\.\d\d\S* to v?1\.\d\d|(after|since)[^.]{0,30}(upgrade|updat)'
    sets: [changed=upgrade]
    matches:
      - 'We upgraded the cluster on Monday.'
    ignores:
      - 'We updated the wiki page on Monday.'

  - id: says-rebooted
    keys: [reboot, restart, power, shut]
    in: words
    pattern: 'reboot|restart\w* (of )?(the |a |both )?(\w+ )?(node|worker|host|machine|vm|server)|power (cut|outage|loss|cycle)|shut\w* ?(it )?down[^.]{0,40}(back on|start)'
    sets: [changed=reboot]
    matches:
      - 'This began after a reboot of the worker.'
    ignores:
      - 'We restarted the pod this morning.'

  - id: says-fresh-install
    keys: [fresh, brand new, new cluster, first time]
    in: words
    unless: 'refresh|fresh\w* (\S+ )?(node|worker|vm|machine|host|instance)'
    sets: [changed=install]
    matches:
      - 'This is a brand new cluster.'
    ignores:
      - 'We added a fresh worker on Monday.'
      - 'The token refresh is in the log.'

  - id: says-fails-after-a-time
    keys: [after, every, next, overnight]
    in: words
    pattern: '(after|every) (about |around |roughly |exactly |~)?(an?|one|some|a few|\d+) ?(h\b|hours?|days?|year|period|time|while)|(hour|day|year|\dh)s? after|\b(the next (day|morning)|overnight)\b'
    sets: [changed=time]
    matches:
      - 'The error comes back after about 24 hours.'
    ignores:
      - 'The error came after the deployment.'

  - id: says-recovered
    keys: [then, eventually, once, itself, themselves, own, restart, second, unaided, after]
    in: words
    pattern: 'then (\w+ )?((runs?|running|starts?|started)( (fine|ok|okay|normally|well|properly|correctly|successfully|up|again|without|after|when|on|for|and)\b| ?([.,;:!)]|$))|work(s|ed|ing)?\b|comes? up|recovers?|is fine|succeeds)|eventually (\w+ )?(work|start|recover|come|succeed|run)|(recover|heal|clear|resolv|fix|go(es)? away|sort)\w* (\w+ ){0,2}(itself|themselves|on (its|their) own|unaided)|then fine|fine (afterwards|after that|from then on)|(works|fine|healthy) after (a|one|the first|\d) restarts?|second (try|attempt|start) (works|succeeds)'
    unless: 'then (not|never|nothing|stop\w*) (work|run|start|come|recover|succeed)'
    sets: [recovered]
    matches:
      - 'The pod fails once and then runs fine.'
      - 'After a minute it recovers on its own.'
    ignores:
      - 'We built a fresh VM and then run the join script on it.'
      - 'We drained it and then the worker was shut down.'
      - 'It is up for a minute and then stops working.'

  - id: says-intermittent
    keys: ['once', 'now and', every, half, some, intermittent, random, ' in ', occasional]
    in: words
    pattern: 'once in a while|now and then|every (other|second|third|\d(nd|rd|th))|(half|some|third) (of )?the time|sometimes|intermittent|randomly|occasionally|\b(one|1) (\S+ ){0,3}in (two|three|four|five|\d)\b'
    sets: [intermittent]
    matches:
      - 'The request fails about half the time.'
    ignores:
      - 'The request fails on every attempt that we make.'

  - id: says-several-interfaces
    from: [any]
    keys: [vagrant, virtualbox, two nic, two interfaces, two network, second nic, second interface, multiple nic, multiple interfaces, multi-homed, multihomed, host-only]
    in: context
    sets: [node.several-interfaces]
    matches:
      - 'uid=1000(vagrant) gid=1000(vagrant) groups=1000(vagrant)'
    ignores:
      - 'uid=1000(ubuntu) gid=1000(ubuntu) groups=1000(ubuntu)'

  - id: says-balancer-address
    keys: [vip, balancer, floating ip, public ip, elastic ip]
    in: words
    pattern: '(\bvip|balancer|(floating|public|elastic) ip)\W{1,3}((is|at) )?(?P<target_host>(\d+\.){3}\d+)'
    matches:
      - 'Our load balancer is 10.12.0.100.'
    ignores:
      - 'Our load balancer is in the other rack.'

  - id: says-s-client-host
    keys: [s_client]
    in: words
    pattern: '-connect (?P<target_host>[\w.-]+):'
    matches:
      - 'We ran openssl s_client -connect api.example.com:6443 on the worker.'
    ignores:
      - 'We ran openssl s_client on the worker.'

  - id: says-joined-nat-address
    keys: ['10.0.2.15']
    in: words
    pattern: 'join (?P<endpoint_ip>10\.0\.2\.15)'
    matches:
      - 'We ran kubeadm join 10.0.2.15:6443 on the worker.'
    ignores:
      - 'The first interface of the worker has 10.0.2.15 on it.'

  - id: says-firewall-on
    keys: [firewall, ufw]
    in: words
    pattern: '(firewalld?|ufw) (is |was )?(on|active|enabled|running)\b|(enabled|turned on) (firewalld|ufw)'
    sets: [firewall.active]
    matches:
      - 'On the control plane firewalld is running.'
    ignores:
      - 'On the control plane firewalld is stopped.'

  - id: says-firewall-off
    keys: [firewall, ufw]
    in: words
    pattern: '(firewalld?|ufw)s? (is |was |are )?(off|inactive|disabled|stopped)|(disabled|stopped|no) (the )?(firewall|ufw)'
    sets: [firewall.active=no]
    matches:
      - 'We disabled the firewall on both machines.'
    ignores:
      - 'We enabled the firewall on both machines.'

  # kube-proxy
  - id: says-kube-proxy-disabled
    keys: [kube-proxy, kubeproxy]
    in: words
    pattern: '(without|no|disabl\w+|remov\w+|delet\w+|skip\w*|uninstall\w*) (the )?(-n \S+ )?(ds |daemonset |addon/)?kube-?proxy( |$|[.,;)])|kube-proxy (is |was )?(off|disabled|not (deployed|installed)|removed|deleted)|skip-phases[= ]\S*kube-proxy|disable-kube-proxy|kube-proxy-free'
    unless: 'kube-proxy (pod|log|error)|kube-proxy.yaml'
    sets: [proxy.disabled]
    matches:
      - 'We installed the cluster without kube-proxy.'
    ignores:
      - 'We deleted the kube-proxy pod on this node.'

  - id: says-kubelet-is-down
    keys: [kubelet]
    in: words
    pattern: 'kubelet(\.service| service)? (\w+ ){0,2}(keeps? (on )?(restart|crash|exit|dying|fail)|start(up)? fail|crash|exits?\b|exited|dies|(fail\w*|unable|refuses) to start|(does|will|wo|can|could|is) ?n.?t (start|run|come up)|cannot start)|(fail\w* to|unable to|can.?t|cannot) start (the )?kubelet'
    unless: '^- The kubelet is '
    symptom: kubelet-down
    matches:
      - 'The kubelet keeps restarting.'
    ignores:
      - 'I restarted the kubelet and nothing changed.'

  - id: says-pods-cannot-reach-pods
    keys: [pod, container, only, between, other node]
    in: words
    pattern: '(pods?|containers?)\b[^.]{0,50}(can.?t|cannot|can not|unable to|not able to|fails? to|could ?n.t) (reach|ping|talk|communicate|connect|access|curl)[^.]{0,25}(each ?other|one another|pods?|containers?)|(can.?t|cannot|can not|unable to|not able to) ping (\w+ ){0,3}pods?\b|(can.?t|cannot|can not|unable to|not able to) (reach|ping|access|curl|communicate with|connect to)[^.]{0,25}(pods?|containers?)[^.]{0,30}(other|different|another|across)|(pod.to.pod|(cross|inter).(node|host|pod|worker))[^.]{0,40}(fail|broken|not work|n.t work|time|drop|issue|problem)|no (network )?(connectivity|communication|traffic) between (the )?(pods|containers)|(network\w*|connectivity) (issue|problem)s? between (the )?(pods|nodes)|pods?\b[^.]{0,30}(unreachable|not reachable) from [^.]{0,20}(other|another|different)|services? from (an)?other nodes?|(nodeport|services?|dns)\b[^.]{0,40}only [^.]{0,40}(same node|node (that is )?(running|hosting|where))|(pods?|containers?) (on|in|across) (different|other|separate) (nodes|hosts|workers)[^.]{0,30}(can.?t|cannot|not|unable|fail)'
    symptom: pods-unreachable
    matches:
      - 'Pods cannot reach pods on other nodes.'
      - 'The control plane cannot ping any of the pods.'
    ignores:
      - 'Pods cannot reach the API server.'

  - id: says-dns-fails
    keys: [dns, resol, nslookup]
    in: words
    pattern: '(not|n''t) resolv\w+ (\w+ )?(dns|(host|domain|service) ?names?)|\b(broken|wrong|no) dns\b|\bdns (resolution )?(issue|problem|failure|timeout)|\b(dns|name) ?(resolution|lookups?|queries|requests?)? (\w+ ){0,2}(timed out|not work|n.t work|not resolv|fail|broken|times? out|timing out)|\bdns (does|is)n.t work|pods?\b[^.]{0,40}(can.?t|cannot|can not|unable to|not able to|fails? to) resolve|(can.?t|cannot|unable to|not able to) resolve[^.]{0,50}\b(pods?|containers?|services?)\b'
    symptom: dns-fails
    matches:
      - 'DNS does not work in pods.'
      - 'Our pods are not resolving DNS names.'
    ignores:
      - 'We use the DNS of our cloud.'

  - id: says-exec-fails
    keys: [kubectl logs, kubectl exec, port-forward, exec into, get logs, get the logs, view logs, pod logs, logs]
    in: words
    pattern: '(kubectl (logs|exec)|port-forward)\W+(\w+\W+){0,4}(times? out|timing out|timeout|hangs?|fails?|not work|n.t work)|(can.?t|cannot|can not|unable to|not able to) (\w+ ){0,2}(kubectl (logs|exec)|exec into|port-forward|(get|view|see|request|fetch|retrieve|access|read) (the |any |pods? |container )*logs)'
    symptom: exec-fails
    matches:
      - 'kubectl logs and exec time out.'
    ignores:
      - 'The output of kubectl logs is below.'

  - id: says-system-pods-are-pending
    keys: [pending]
    in: words
    pattern: '(core.?dns|kube-dns)\b[^.]{0,60}pending'
    says: CoreDNS is said to stay Pending, as it does while no node is Ready.
    symptom: not-ready
    matches: ['The coredns pods remain in Pending.']
    ignores: ['The certificate request is still pending.']

  - id: says-kubeadm-init-hangs
    keys: [kubeadm]
    in: words
    pattern: 'kubeadm init\W+(\w+\W+){0,2}(hangs?|hung|stuck|blocks|times? out|timed out|never (finishes|completes))|(stuck|hangs?|hung) (on|at|in|during) (the )?\W?kubeadm init'
    sets: [kubelet-starts-no-control-plane]
    symptom: kubelet-down
    matches: ['kubeadm init hangs on a new machine.']
    ignores: ['We ran kubeadm init and then joined two workers.']

  # The verb may come first, and the apostrophe may be missing.
  - id: says-cannot-reach-workloads
    keys: [cant, "can't", cannot, can not, unable, not able]
    in: words
    pattern: '\b(can.?t|cannot|can not|unable to|not able to) (connect to|reach|access|curl) (\w+ ){0,2}(pods?|containers?|nodeports?)\b'
    symptom: broken
    matches: ['cant connect to pods from the nodes']
    ignores: ['I cannot access the dashboard from my laptop.']

  - id: says-services-unreachable
    keys: [service, cluster ip, clusterip]
    in: words
    pattern: '\b(can.?t|cannot|can not|unable to|not able to) (connect to|reach|access|curl) (\w+ ){0,2}(services?|cluster ?ips?)\b'
    unless: 'resolve|from (my|the) (laptop|browser|internet|outside)'
    says: Services are said not to answer.
    symptom: broken
    matches: ['Pods on that node cannot reach any service.']
    ignores: ['I cannot reach the service from my laptop.']
