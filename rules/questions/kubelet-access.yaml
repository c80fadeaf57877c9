format: 1
cluster_facts:
  kubelet.call:
    - tunnel: The API server has no tunnel to the node.
    - certificate: The kubelet's serving certificate is absent or not accepted.
    - name: The node's name does not resolve for the caller.
    - denied: The kubelet answers the call with 401 or 403.
    - unanswered: The call to the kubelet gets no answer.
    - other: The call to the kubelet fails in none of the usual ways.
  kubelet.address:
    - wrong: The Node's address does not lead to the node.
    - right: The Node's address is the one at which the control plane reaches the node.
# Not `node` and `node_ip`: those may be the machine at whose prompt kubectl was typed.
variables:
  - {name: kubelet_node, means: "the node whose kubelet is not reached", find: "kubectl get nodes -o wide"}
  - {name: serving_csr, means: "the node's newest pending request for a serving certificate", find: "kubectl get csr --sort-by=.metadata.creationTimestamp"}
  - {name: kubelet_host, means: "that node's `INTERNAL-IP`", find: "kubectl get nodes -o wide"}
signals:
  - id: kubelet-call-names-host
    from: [any]
    keys: [':10250/containerLogs', ':10250/metrics', ':10250/stats', error dialing backend]
    pattern: '(https://|dial tcp )(?P<kubelet_host>(\d+\.){3}\d+):10250'
    matches: ['Error from server: error dialing backend: dial tcp 10.0.4.12:10250: i/o timeout']
    ignores: ['Error from server: error dialing backend: EOF']
  - id: kubelet-call-fails
    from: [any]
    keys: [':10250/containerLogs', ':10250/exec', error dialing backend]
    pattern: 'error|fail'
    symptom: exec-fails
    matches: ['Error from server: Get "https://10.0.4.12:10250/containerLogs/shop/web/web": Forbidden']
    ignores: ['GET https://10.0.4.12:10250/containerLogs/shop/web/web 200 OK']
  # metrics-server and some webhooks listen on 10250 too.
  - id: kubelet-call-unanswered
    from: [any]
    keys:
      - error dialing backend
      - ':10250/containerLogs'
      - ':10250/exec'
      - ':10250/metrics'
      - ':10250/stats'
      - ':10250/portForward'
      - ':10250/attach'
      - ':10250: i/o timeout'
      - ':10250: connect: '
      - ':10250: getsockopt: '
      - ':10250, code 50'
    pattern: 'timeout|timed out|deadline exceeded|no route to host|refused|unreachable|\bEOF\b|reset by peer|code 500'
    unless: 'No (agent|backend) available|find Session for client|konnectivity-server|No SSH tunnels|proxy error from 127|x509|tls: |no such host|server misbehaving|tcp: lookup|webhook|/apis/|APIService|metrics\.k8s\.io|probe failed|/readyz|/livez'
    settles: true
    sets: [kubelet.call=unanswered]
    symptom: exec-fails
    matches:
      - 'Error from server: Get "https://10.0.4.12:10250/containerLogs/shop/web/web": dial tcp 10.0.4.12:10250: i/o timeout'
      - 'Error from server: error dialing backend: dial tcp 10.0.4.12:10250: connect: no route to host'
    ignores:
      - 'Warning  Unhealthy  9s  kubelet  Readiness probe failed: Get "https://10.244.1.5:10250/readyz": dial tcp 10.244.1.5:10250: connect: connection refused'
      - 'v1beta1.metrics.k8s.io failed with: failing or missing response from https://10.244.1.5:10250/apis/metrics.k8s.io/v1beta1: dial tcp 10.244.1.5:10250: i/o timeout'
  - id: says-exec-fails-in-chinese
    keys: [kubectl]
    in: words
    pattern: 'kubectl (logs?|exec)\W{0,3}(命令)?(超时|失败|卡住|无法)|无法(使用|执行|通过)? ?kubectl (logs?|exec)'
    symptom: exec-fails
    matches: ['在主节点上执行 kubectl logs 超时，看不到日志']
    ignores: ['kubectl logs 的输出如下']
  - id: kubelet-gives-collect-no-log
    from: [any]
    keys: [' gave no log: ']
    pattern: '^The kubelet of (?P<kubelet_node>\S+) gave no log: '
    matches: ['The kubelet of node-b gave no log: the server gave no answer in 10 s']
    ignores: ['The command gave no log: it is empty']
  - id: kubelet-keeps-collect-waiting
    from: [any]
    keys: ['gave no log: the server gave no answer']
    settles: true
    sets: [kubelet.call=unanswered]
    symptom: exec-fails
    matches: ['The kubelet of node-b gave no log: the server gave no answer in 10 s']
    ignores: ['The kubelet of node-b gave no log: remote error: tls: internal error']
  - id: kubelet-metrics-missing
    from: [any]
    keys: [Failed to scrape node, unable to fully scrape metrics, unable to fully collect metrics]
    pattern: ' node="(?P<kubelet_node>[a-z0-9.-]+)"|$'
    says: metrics-server cannot read a kubelet.
    matches:
      - 'E0304 10:15:02.118204       1 scraper.go:149] "Failed to scrape node" err="Get \"https://10.0.4.12:10250/metrics/resource\": context deadline exceeded" node="node-b"'
    ignores:
      - 'I0304 10:15:02.118204       1 scraper.go:137] "Scraping node" node="node-b"'
questions:
  - id: kubelet-call
    text: What does the failing `kubectl logs`, or metrics-server's log, end with?
    why: The last words show how far the call to the kubelet got.
    effort: 1
    if: error=exec-fails
    commands: [{run_on: kubectl, command: "kubectl get --raw /api/v1/nodes/{{kubelet_node}}/proxy/healthz"}]
    options:
      - id: unanswered
        text: "`i/o timeout`, `no route to host` or `connection refused`, for port 10250"
        sets: [kubelet.call=unanswered, error=exec-fails]
        usual: 0.5
        samples:
          - given: kubectl logs and exec time out.
            output: |
              Error from server (ServiceUnavailable): error trying to reach service: dial tcp 10.0.4.12:10250: i/o timeout
      - id: name
        text: "`no such host`, for the node's name"
        sets: [kubelet.call=name, error=exec-fails]
        usual: 0.02
        samples:
          - given: kubectl logs and exec time out.
            output: |
              Error from server: Get "https://node-b:10250/containerLogs/shop/web/web": dial tcp: lookup node-b on 10.0.4.2:53: no such host
      - id: certificate
        text: "`x509` or `tls: internal error`"
        sets: [kubelet.call=certificate, error=exec-fails]
        usual: 0.02
        samples:
          - given: kubectl logs and exec time out.
            output: |
              Error from server (ServiceUnavailable): error trying to reach service: remote error: tls: internal error
      - id: tunnel
        text: "`No agent available`, `failed to find Session` or `proxy error from 127.0.0.1`"
        sets: [kubelet.call=tunnel, error=exec-fails]
        usual: 0.02
        samples:
          - given: kubectl logs and exec time out.
            output: |
              Error from server (ServiceUnavailable): error trying to reach service: No agent available
      - id: denied
        text: "`Unauthorized`, `provide credentials` or `Forbidden (user=`"
        sets: [kubelet.call=denied, error=exec-fails]
        usual: 0.02
        samples:
          - given: kubectl logs and exec time out.
            output: |
              Error from server (Forbidden): Forbidden (user=kube-apiserver, verb=get, resource=nodes, subresource(s)=[healthz proxy])
      - {id: other, text: None of these, sets: [kubelet.call=other], usual: 0.2}
    when_healthy: other

  - id: kubelet-address
    text: Is the node's `INTERNAL-IP` the address at which the control plane reaches that machine?
    why: The API server dials the address in the Node, which the kubelet picks by itself.
    effort: 2
    if: error=exec-fails
    commands: [{run_on: kubectl, command: kubectl get nodes -o wide}]
    options:
      - id: wrong
        text: "No: it is missing, old, shared with another node, or on another network"
        sets: [kubelet.address=wrong, error=exec-fails]
        usual: 0.02
        samples:
          - given: kubectl logs and exec time out.
            output: |
              Error from server: no preferred addresses found; known addresses: []
      - {id: right, text: "Yes", sets: [kubelet.address=right, error=exec-fails]}
    when_healthy: right
