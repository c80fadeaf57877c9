format: 1
id: host-network-manager-interferes
layer: cni
title: The host's network manager changes the CNI's interfaces or routes
explanation: >-
  NetworkManager, systemd-networkd or ConnMan takes over the CNI's interfaces, or removes routes and rules that it did
  not make. nm-cloud-setup adds rules that go before the CNI's, and udev may change a new interface's MAC address.
  The CNI's pod looks healthy all the while.
messages:
  - 'After a restart of systemd-networkd the pods lose their routes.'
fixes:
  - kind: cure
    title: Turn nm-cloud-setup off
    platforms: [any]
    if: host-manager-cloud-setup
    text: Then drain and reboot the node.
    run_on: node
    command: systemctl disable --now nm-cloud-setup.timer nm-cloud-setup.service
    undo: {text: Turn it on again., command: systemctl enable --now nm-cloud-setup.timer nm-cloud-setup.service}
    risk: The instance's secondary addresses are no longer set up.
  - kind: cure
    title: Make it leave the CNI alone
    platforms: [any]
    text: >-
      List the CNI's interfaces under `unmanaged-devices` for NetworkManager, or `NetworkInterfaceBlacklist` for ConnMan, and
      disable nm-cloud-setup. For systemd, match them with `Unmanaged=yes` in a `.network` file and `MACAddressPolicy=none` in a
      `.link` file, and set `ManageForeignRoutes=no` and `ManageForeignRoutingPolicyRules=no` in `networkd.conf`. Then
      drain and reboot the node.
    risk: A pattern that also matches the node's own interface cuts it off. Have a console ready.
verify:
  run_on: kubectl
  command: |-
    kubectl run net-check --rm -i --restart=Never --image=busybox --overrides='{"spec":{"nodeName":"{{node}}"}}' -- ping -c 3 -W 2 {{peer_pod_ip}}
  expect: The pod on the other node answers, also after the network manager restarts.
references:
  - https://docs.rke2.io/known_issues
  - https://github.com/aws/amazon-vpc-cni-k8s/blob/master/docs/troubleshooting.md
common: 2
reported: 4
wording: >-
  30400 al2023 cali carrier deleted dhcp dhcpcd disappear ec2 eni flushed foreign hotplug lease link lost mac nmcli persistent
  removed renewal restart rhel routing rules secondary suddenly systemd table ubuntu udev unattended unmanaged utils veth
errors: {pods-unreachable: 0.15, dns-fails: 0.03, broken: 0.04, not-ready: 0.01, sandbox-stuck: 0.01, timeout: 0.01, no-route: 0.02}
mentions: [networkmanager, network manager, nm-cloud-setup, networkd, connman, netplan apply, macaddresspolicy, manageforeign, vtepmac]
ruled_out:
  - if: host.manager=innocent
confirmed:
  - if: host.manager=guilty
likely:
  - if: [{any: [host-manager-takes-link, host-manager-cloud-setup, host-manager-said]}, error=pods-unreachable|dns-fails|broken]
    times: 60
hints:
  - {if: overlay.capture=unsent, times: 8}
  - {if: {any: [host-manager-takes-link, host-manager-cloud-setup, host-manager-said]}, times: 15}
  - {if: host-manager-routes-lost, times: 15}
  - {if: host-manager-stray-address, times: 15}
  - {if: [host-manager-stray-address, error=not-ready], times: 10}
  - {if: {any: [distro=talos, os=windows]}, times: 0.05}
node_facts:
  host.manager:
    - guilty: The fault ends once the host's network manager leaves the CNI alone.
    - innocent: The fault stays without the host's network manager.
signals:
  # On a healthy node, NetworkManager also "activates" what it only watches, under the interface's own name.
  - id: host-manager-takes-link
    from: [any]
    keys: [Configuring with /, created default wired connection, 'Activation: starting connection ''Wired', DHCPv4 address, '{add} address 169.254.', 'Adding interface veth']
    pattern: '(networkd|NetworkManager|connmand)\b.*[ (](cali|veth|lxc|cilium_|flannel|cni0|tunl0|vxlan\.cal)'
    unless: 'calico\.network|(cni|veth|flannel|cilium|unmanaged)[\w-]*\.network'
    says: The host's network manager configures an interface of the CNI.
    matches:
      - 'Jan 15 09:12:04 worker-3 connmand[388]: veth5d1c0e7a {add} address 169.254.12.7/16 label veth5d1c0e7a family 2'
      - "Jan 15 09:12:04 worker-3 NetworkManager[702]: <info>  [1768468324.5528] device (cali5d1c0e7a): Activation: starting connection 'Wired connection 2' (5d1c0e7a)"
    ignores:
      - "Jan 15 09:12:04 worker-3 NetworkManager[702]: <info>  [1768468324.5528] device (cni0): Activation: starting connection 'cni0' (5d1c0e7a)"
      - 'Jan 15 09:12:04 worker-3 systemd-networkd[412]: eth0: Configuring with /etc/systemd/network/50-dhcp.network.'
  - id: host-manager-cloud-setup
    from: [any]
    keys: [lookup 30400, lookup 30200, table 30400, is-enabled --quiet nm-cloud-setup, nm-cloud-setup is enabled, nm-cloud-setup.service is enabled]
    unless: 'status=0|\bif\b'
    pattern: '30[24]00|status=1|is enabled'
    says: nm-cloud-setup is on.
    matches: ['30400: from 192.168.40.23 lookup 30400']
    ignores: ["Process: 812 ExecStartPre=/bin/sh -xc ! /usr/bin/systemctl is-enabled --quiet nm-cloud-setup.service (code=exited, status=0/SUCCESS)"]
  - id: host-manager-said
    keys: [networkmanager, networkd, connman, nm-cloud, netplan, udev]
    in: words
    pattern: '(networkmanager|networkd|connman|nm-cloud-setup|netplan apply|udev)\w* (\w+ ){0,2}(remov|delet|flush|wip|takes? over|interfer|break|chang\w+ the mac)\w* (\S+ ){0,3}\b(pods?\b|routes|ip rules?|routing|cali|veth|flannel|cni|cilium)|(restart\w* (of )?(systemd-)?(networkd|networkmanager)|(networkd|networkmanager) (is )?restart|netplan apply)[^.]{0,40}\b(pods?\b|routes|ip rules?|routing|cali|veth|flannel|cni|cilium)[^.]{0,30}\b(gone|los[et]|disappear|removed|deleted|break)|\b(pods?\b|routes|ip rules?|routing|cali|veth|flannel|cni|cilium)[^.]{0,30}\b(gone|los[et]|disappear|removed|deleted|break)[^.]{0,30}(after|when|on) (\w+ )?(systemd-)?(restart\w* (of )?(systemd-)?(networkd|networkmanager)|(networkd|networkmanager) (is )?restart|netplan apply)'
    unless: '\b(if|whether|not|never|still|to (stop|prevent))\b|n''t|resolv|\b(dns|nameservers?|vip|wi-?fi|ssh|default (route|gateway))\b|was (remov|delet)|is (remov|delet)'
    says: You say that the host's network manager changes the CNI's network.
    symptom: broken
    matches: ['After a restart of systemd-networkd the pods lose their routes.', 'NetworkManager removes the routes of flannel.1.', 'The pods lose their network after netplan apply.']
    ignores:
      - 'Restarting NetworkManager does not bring back the lost routes.'
      - 'NetworkManager was removed from the nodes.'
      - 'After a restart of NetworkManager my VPN is lost.'
      - 'udev removes the disk symlink and the pod cannot mount it.'
      - 'NetworkManager never removes the routes, I checked.'
      - 'I added a file to stop NetworkManager interfering with calico interfaces.'
  - id: host-manager-routes-lost
    keys: [route, ip rule, flannel.1, mac, 路由]
    in: sentences
    pattern: '(routes?|ip rules?|flannel\.1) (\w+ ){0,3}(disappear|vanish|(are|is|gets?|were) (gone|lost|deleted|removed))|路由.{0,12}(丢失|消失)|(flannel\.1|vxlan|veth|vtep).{0,20}\bmac (\w+ ){0,2}(chang|differ|mismatch)|arp [^.]*different mac'
    says: The node's routes or interfaces change by themselves.
    matches: ['The routes to other nodes disappear after an hour.']
    ignores: ['The routes are all there.']
  - id: host-manager-stray-address
    from: [any]
    keys: ['169.254.0.0/16 dev', 'scope global', 'link has incompatible addresses']
    pattern: '169\.254\.\S+/16 .*\b(veth|cali|flannel|cni0)|incompatible'
    in: context
    says: An interface of the CNI has an address that the CNI did not give it.
    matches:
      - '169.254.0.0/16 dev veth5d1c0e7a proto kernel scope link src 169.254.12.7'
      - 'inet 169.254.12.7/16 brd 169.254.255.255 scope global flannel.1'
    ignores:
      - '169.254.0.0/16 dev eth0 scope link metric 1002'
  - id: host-manager-flannel-stops
    from: [any]
    keys: ['link has incompatible addresses']
    symptom: not-ready
    matches:
      - 'Error registering network: failed to configure interface flannel.1: failed to ensure address of interface flannel.1: link has incompatible addresses. Remove additional addresses and try again.'
    ignores:
      - 'flannel.1: link is up'
questions:
  - id: host-manager
    text: Does the fault end once the host's network manager leaves the CNI alone?
    why: Try the fix on one drained node, and compare with one that was only rebooted.
    effort: 3
    if: error=pods-unreachable|dns-fails|broken
    options:
      - {id: ends, text: "Yes", sets: [host.manager=guilty], usual: 0.02}
      - {id: stays, text: "No", sets: [host.manager=innocent]}
    when_healthy: stays
examples:
  - expect: likely
    input: |
      Pods cannot reach pods on other nodes.
      root@worker-3:~# ip rule
      0:      from all lookup local
      30400:  from 192.168.40.23 lookup 30400
      32766:  from all lookup main
  - expect: absent
    input: |
      Jan 15 09:12:04 worker-3 NetworkManager[702]: <info>  [1768468324.5528] device (cni0): Activation: starting connection 'cni0' (5d1c0e7a)
interviews:
  # An unattended upgrade restarts systemd-networkd, which removes the CNI's rules.
  - symptom: Pods cannot reach pods on other nodes.
    answers: {symptom: pods-unreachable, error: other, scope: one, changed: time, distribution: kubeadm, overlay-reach: nothing, overlay-capture: unsent, host-manager: ends}
