format: 1
id: service-route-wrong-nic
layer: service
title: Traffic to the ClusterIP takes the wrong interface's source address
explanation: >-
  The kernel chooses a source address from the route to the ClusterIP, usually the default route. kube-proxy
  then rewrites the destination to an API server behind another interface, but the source stays. The reply
  goes to an address that the control plane cannot reach, or is dropped by reverse-path filtering. Dialling
  the API server directly works, so kube-proxy looks broken. Virtual machines with a NAT adapter and a private
  one often have this.
messages:
  - 'dial tcp 10.96.0.1:443: i/o timeout'
fixes:
  - kind: cure
    title: Route Services by the right interface
    platforms: [any]
    text: >-
      In the node's permanent network configuration, route {{service_cidr}} through the interface that reaches
      {{endpoint_ip}}. Set the kubelet's `--node-ip` to that interface's address.
    risk: Applying network configuration can briefly drop the node's connections.
  - kind: cure
    title: Set the node's address
    platforms: [k3s, rke2]
    text: >-
      Besides the route, set `node-ip` in `config.yaml` to the address on the cluster's network, and on k3s also
      `flannel-iface`. Then restart {{node_unit}}.
    risk: Changing a server's address can break its etcd membership.
  - kind: cure
    title: Set both in Talos
    platforms: [talos]
    text: Use `machine.network.interfaces` and `nodeIP` (in `machine.kubelet` or `KubeNodeConfig`), and apply them with `--mode try` first.
    risk: A wrong network setting can cut the node off.
  - kind: workaround
    title: Add the route for now
    platforms: [any]
    unless: {any: [distro=talos, os=windows]}
    text: Route {{service_cidr}} by the interface and source address that reach the API server.
    run_on: node
    command: |-
      route=$(ip -o route get {{endpoint_ip}})
      dev=$(echo "$route" | sed -n 's/.* dev \([^ ]*\).*/\1/p')
      src=$(echo "$route" | sed -n 's/.* src \([^ ]*\).*/\1/p')
      test "$dev" != lo || { echo 'This node has that address itself.'; exit 1; }
      ip route save exact {{service_cidr}} > {{backup}}/routes
      ip route replace {{service_cidr}} dev "${dev:?}" src "${src:?}"
    undo:
      text: Delete the route, and put back any that it replaced.
      command: |-
        ls {{backup}}/routes
        ip route del {{service_cidr}}
        ip route restore < {{backup}}/routes
    risk: >-
      The route is lost at the next reboot or network restart. Real hosts inside that range may become unreachable.
    tried: true
verify:
  run_on: node
  command: |-
    curl -ksS -m 5 --noproxy '*' https://{{cluster_ip_port}}/livez
  expect: Any HTTP answer, even 401 or 403, shows that replies find their way back.
references:
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
  - https://kubernetes.io/docs/reference/networking/virtual-ips/
common: 2.5
reported: 2
wording: >-
  443 adapter add asymmetric conntrack dev directly dnat enp0s3 enp0s8 eth0 eth1 filter gateway host martian masquerade multihomed
  nat nics private public reply reverse src static syn tcpdump timeout unreplied vagrant virtualbox vlan weave worker
errors: {timeout: 1, no-route: 0.5}
mentions: [default route, two nic, second nic, multiple nic, two interfaces, multiple interfaces]
ruled_out:
  - if: route.cluster-ip=present|none
  - if: cluster-ip.from-node=ok
  - if: endpoint.from-node=timeout|refused|no-route
  - if: target=address|name|loopback
confirmed:
  - if: [route.cluster-ip=other-interface, error=timeout|no-route, endpoint.from-node=ok]
    unless: proxy.rules=absent
likely:
  - if: [route.cluster-ip=other-interface, error=timeout|no-route|not-ready|broken|dns-fails]
    times: 25
hints:
  - if: node.several-interfaces
    times: 3
  - if: endpoint.from-node=ok
    times: 1.5
  - if: client=pod
    times: 0.2
  - if: changed=install
    times: 2
  - if: masquerade-helps
    times: 4
  - if: route.cluster-ip=one-of-several
    times: 1.5
examples:
  - expect: confirmed
    input: |
      Jan 15 11:42:19 w1 kubelet[1493]: E0115 11:42:19.186135    1493 remote_runtime.go:193] "RunPodSandbox from runtime service failed" err="rpc error: code = Unknown desc = failed to setup network for sandbox \"97c5b6a4\": plugin type=\"calico\" failed (add): error getting ClusterInformation: Get \"https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default\": dial tcp 10.96.0.1:443: i/o timeout"
      $ kubectl get ep kubernetes --no-headers
      kubernetes   192.168.56.10:6443   1h
      root@w1:~# ip route
      default via 10.0.2.2 dev enp0s3 proto dhcp src 10.0.2.15
      192.168.56.0/24 dev enp0s8 proto kernel scope link src 192.168.56.11
      root@w1:~# curl -k -m 5 https://192.168.56.10:6443/livez
      ok
  - expect: absent
    input: |
      $ kubectl -n kube-flannel logs kube-flannel-ds-n3y7e
      Failed to create SubnetManager: error retrieving pod spec for 'kube-flannel/kube-flannel-ds-n3y7e': Get "https://10.96.0.1:443/api/v1/namespaces/kube-flannel/pods/kube-flannel-ds-n3y7e": dial tcp 10.96.0.1:443: i/o timeout
      root@w1:~# ip route get 10.96.0.1
      10.96.0.1 dev enp0s8 src 192.168.56.11 uid 0
      root@w1:~# ip route get 192.168.56.10
      192.168.56.10 dev enp0s8 src 192.168.56.11 uid 0
      root@w1:~# curl -k -m 5 https://192.168.56.10:6443/livez
      ok
interviews:
  # Vagrant workers have a default route on the NAT interface and reach the control plane on a private one. Translated
  # packets keep the NAT source address and get no reply.
  - symptom: 'dial tcp 10.96.0.1:443: i/o timeout'
    answers: {error: timeout, caller: cni, rejected: cni, scope: all, changed: install, cluster-ip-reach: fails, route: other-interface}
