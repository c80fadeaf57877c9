format: 1
id: control-plane-tunnel-down
layer: kubelet-access
title: The tunnel from the API server to the nodes is down
explanation: >-
  With Konnectivity, and in k3s and RKE2, the API server reaches a node through a connection that an agent opens from the
  other side. Without it, logs, exec and often webhooks fail while the nodes stay Ready. Each control plane needs its own
  connection, so with several of them only some calls may fail.
messages:
  - 'Error from server: Get "https://10.0.4.12:10250/containerLogs/shop/web/web": No agent available'
  - 'Error from server: error dialing backend: proxy error from 127.0.0.1:9345 while dialing 10.0.4.12:10250, code 502: 502 Bad Gateway'
fixes:
  - kind: cure
    title: Let agents reach every server
    platforms: [k3s, rke2]
    text: >-
      Each agent dials every server's own address, on port 6443 for k3s and 9345 for RKE2, not only the load balancer. Open that
      port, and check that `kubectl get endpointslice kubernetes` lists addresses that the agents reach.
    risk: Open the port to the nodes only.
  - kind: workaround
    title: Restart the node's agent
    platforms: [k3s, rke2]
    text: Run this on {{kubelet_node}}, where a restart opens the tunnel again. The command stops on a server.
    run_on: node
    command: |-
      unit=k3s-agent
      if systemctl is-active -q rke2-agent; then unit=rke2-agent; fi
      systemctl is-active -q "$unit" || { echo 'No agent runs here.'; exit 1; }
      systemctl restart "$unit"
    risk: The node may be briefly `NotReady`. Its pods keep running.
  - kind: cure
    title: Reconnect the tunnel's agents
    platforms: [any]
    text: >-
      Check that the `konnectivity-agent` pods in `kube-system` run, and read their log on the node with `crictl logs`. They need a
      working pod network, and a way to every Konnectivity server, usually on TCP 8132, through any firewall or load balancer. If the
      error names `konnectivity-server.sock`, the server on that control plane is down.
    risk: Restarting an agent or a server cuts open exec and port-forward sessions.
verify: {run_on: kubectl, command: "kubectl get --raw /api/v1/nodes/{{kubelet_node}}/proxy/healthz --request-timeout=15s", expect: It prints `ok`.}
verify_instead:
  - {if: kubelet-metrics-missing, run_on: kubectl, command: "kubectl top node {{kubelet_node}}", expect: "After a minute or two, it shows the node's usage."}
references:
  - https://kubernetes.io/docs/tasks/extend-kubernetes/setup-konnectivity/
  - https://github.com/k3s-io/k3s/blob/main/pkg/daemons/control/tunnel.go
common: 2
reported: 3
wording: >-
  10250 502 503 8091 8132 9000 9345 accept agent available backend bad balancer controllers currently dialing disconnect eof exec
  find forward gardener gateway gke k0s k3s kamaji logs metrics open openvpn rke2 session vpn webhook
errors: {exec-fails: 0.7}
mentions: [websocket, connect to proxy,
  konnectivity, tunnelfront, aks-link, egress-selector, egress selector, remotedialer, ssh tunnel]
ruled_out:
  - if: kubelet.call=other
# Beside a node or a CNI that is not ready, the agent is only one more pod that cannot run.
confirmed:
  - if: [kubelet.call=tunnel, error=exec-fails]
hints:
  - {if: distro=k0s|k3s|rke2|gke|aks|kamaji, times: 4}
  - {if: hosted-control-plane, times: 3}
  - {if: distro=kubeadm|kubespray|eks|talos, unless: kubelet.call=tunnel, times: 0.2}
  - {if: kubelet.call=certificate|name|denied, times: 0.05}
signals:
  - id: tunnel-has-no-agent
    from: [any]
    keys:
      - No agent available
      - No backend available
      - failed to find Session for client
      - 'konnectivity-server.sock: connect: '
      - 'konnectivity-server.socket: connect: '
      - No SSH tunnels currently open
    pattern: ':10250|dialing backend|reach service|webhook|https://|Failed to get a backend|Session for client|konnectivity|SSH tunnels'
    unless: 'rancher|cattle|client (c-|stv-)'
    settles: true
    sets: [kubelet.call=tunnel]
    symptom: exec-fails
    matches:
      - 'Error from server: Get "https://10.0.4.12:10250/containerLogs/shop/web/web": No agent available'
      - 'Error from server: error dialing backend: failed to find Session for client node-b'
      - 'Error from server: error dialing backend: dial unix /etc/kubernetes/konnectivity-server/konnectivity-server.socket: connect: no such file or directory'
    ignores:
      - 'usb.core.NoBackendError: No backend available'
  # The tunnel's server gives the same answer when the kubelet is down.
  - id: tunnel-proxy-error
    from: [any]
    keys: ['proxy error from 127.0.0.1:']
    pattern: 'while dialing \S+:10250'
    unless: '/apis/|webhook|metrics\.k8s\.io|dialing 10\.42\.'
    suggests: true
    settles: true
    sets: [kubelet.call=tunnel]
    symptom: exec-fails
    matches:
      - 'Error from server: error dialing backend: proxy error from 127.0.0.1:9345 while dialing 10.0.4.12:10250, code 502: 502 Bad Gateway'
    ignores:
      - 'error trying to reach service: proxy error from 127.0.0.1:6443 while dialing 10.42.1.5:10250, code 502: 502 Bad Gateway'
  - id: tunnel-agent-cannot-connect
    from: [any]
    keys: [cannot connect once]
    pattern: ':813[12]\b|authentication handshake|rpc error'
    unless: 'lookup '
    suggests: true
    settles: true
    sets: [kubelet.call=tunnel]
    symptom: exec-fails
    matches:
      - 'E0304 10:15:02.118204       1 clientset.go:183] "cannot connect once" err="rpc error: code = Unavailable desc = connection error: desc = \"transport: Error while dialing: dial tcp 10.0.4.10:8132: i/o timeout\""'
    ignores:
      - 'the client cannot connect once its session has ended'
examples:
  - expect: confirmed
    input: |
      $ k0s kubectl logs web
      Error from server: Get "https://10.0.4.12:10250/containerLogs/shop/web/web": No agent available
  - expect: likely
    input: |
      $ kubectl exec -it web -- sh
      Error from server: error dialing backend: proxy error from 127.0.0.1:9345 while dialing 10.0.4.12:10250, code 502: 502 Bad Gateway
  - expect: absent
    input: |
      Unable to connect to the server: dial tcp 10.0.4.10:6443: i/o timeout
interviews:
  # The load balancer in front of the controllers does not pass port 8132.
  - symptom: kubectl logs and exec time out.
    answers: {symptom: exec-fails, error: other, scope: all, changed: install, distribution: k0s, kubelet-call: tunnel}
