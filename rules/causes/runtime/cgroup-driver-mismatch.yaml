format: 1
id: cgroup-driver-mismatch
layer: runtime
title: The kubelet and the runtime use different cgroup drivers
explanation: >-
  kubeadm sets the kubelet to `systemd` since 1.22, while containerd defaults to `cgroupfs`. With Docker the
  kubelet exits and says so. With containerd on cgroup v2 there may be no message: pods start and are killed within
  minutes, so etcd, the API server and the CNI keep restarting.
messages:
  - 'failed to run Kubelet: misconfiguration: kubelet cgroup driver: "systemd" is different from docker cgroup driver: "cgroupfs"'
  - 'runc create failed: expected cgroupsPath to be of format "slice:prefix:name" for systemd cgroups, got "/kubepods/burstable/pod5d1c/9b42" instead'
fixes:
  - kind: cure
    title: Set containerd to systemd
    platforms: [kubeadm]
    unless: {any: [cgroup.runtime=systemd, cgroup-driver-of-docker, cgroup-driver-of-crio]}
    text: >-
      Drain the node if you can, set `SystemdCgroup = true`, then reboot. The command stops if the file lacks that
      setting: add it to runc's options, where `containerd config default` shows it.
    run_on: node
    command: |-
      grep '^cgroupDriver: systemd' /var/lib/kubelet/config.yaml
      grep 'SystemdCgroup *= *false' /etc/containerd/config.toml
      cp -a /etc/containerd/config.toml {{backup}}/
      sed -i 's/SystemdCgroup *= *false/SystemdCgroup = true/' /etc/containerd/config.toml
      systemctl restart containerd kubelet
    undo:
      text: Put the file back.
      command: |-
        cp -a {{backup}}/config.toml /etc/containerd/
        systemctl restart containerd kubelet
    risk: Pods made under the old driver may fail until the reboot, which stops every pod on the node.
  - kind: cure
    title: Set the kubelet to systemd
    platforms: [kubeadm]
    if: cgroup.runtime=systemd
    text: Drain the node if you can, change the driver, then reboot. Remove any `--cgroup-driver` flag, and change the `kubelet-config` ConfigMap too.
    run_on: node
    command: |-
      cp -a /var/lib/kubelet/config.yaml {{backup}}/
      sed -i -e '$a cgroupDriver: systemd' -e '/^cgroupDriver:/d' /var/lib/kubelet/config.yaml
      systemctl restart kubelet
    undo:
      text: Put the file back.
      command: |-
        cp -a {{backup}}/config.yaml /var/lib/kubelet/
        systemctl restart kubelet
    risk: Every pod on the node restarts.
    tried: true
  - kind: cure
    title: Use one driver for both
    platforms: [any]
    text: >-
      On a systemd host choose `systemd`: `cgroupDriver` for the kubelet, `SystemdCgroup = true` for containerd,
      `cgroup_manager` for CRI-O, and `"exec-opts": ["native.cgroupdriver=systemd"]` in Docker's `daemon.json`.
      Drain the node first, and reboot it afterwards.
    risk: Every container on the node restarts.
verify:
  run_on: node
  command: test "$(grep -c '^cgroupDriver:.*systemd' /var/lib/kubelet/config.yaml)" = "$(containerd config dump | grep -c -m1 'SystemdCgroup = true')"
  expect: It exits 0, and the pods' restart counts stop rising.
verify_instead:
  - {if: cgroup-driver-of-docker, run_on: node, command: "curl -fsS -m 5 --noproxy '*' http://127.0.0.1:10248/healthz", expect: It prints `ok`.}
  - {if: {any: [cgroup-driver-of-crio, distro=k3s|rke2|rke1|k0s|microk8s|talos|kubespray|kops|eks|gke|aks|openshift]}, run_on: kubectl, command: "kubectl wait --for=condition=Ready pods -A --field-selector spec.nodeName={{node}},status.phase!=Succeeded --timeout=120s", expect: "The node's pods are Ready, and stay so."}
references:
  - https://kubernetes.io/docs/setup/production-environment/container-runtimes/
  - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/configure-cgroup-driver/
common: 3
reported: 7
wording: >-
  10248 apiserver bullseye containerd crashloopbackoff daemon debian docker etcd exec expected format init intermittently jammy
  json killed kubeadm minutes misconfiguration native opts randomly recreated refused restarting runc scheduler shutting sigterm
  slice toml true ubuntu unstable
errors: {kubelet-down: 1, sandbox-stuck: 0.1, not-ready: 0.15, not-registered: 0.2, broken: 0.15, refused: 0.1}
mentions: [sandboxchanged, sandbox changed, cgroup driver, cgroup-driver, cgroupdriver, systemdcgroup, cgroupfs,
  cgroup v2, cgroupv2]
explains: [kubelet-not-running, api-server-down, kube-proxy-not-running]
ruled_out:
  - if: kubelet.fault=none|stopped
    unless: {any: [cgroup-pods-keep-dying, cgroup-sandbox-recreated, cgroup.drivers=differ]}
  - if: cgroup.drivers=same
confirmed:
  - if: kubelet.fault=cgroup-driver
  - if: cgroup.drivers=differ
likely:
  - if: [cgroup-pods-keep-dying, {any: [cgroup-v2-host, cgroup-control-plane-restarts, cgroup-sandbox-recreated, cgroup.runtime=cgroupfs]}]
    unless: {any: [cgroup.runtime=systemd, distro=k3s|rke2|rke1|k0s|microk8s|talos|eks|gke|aks|openshift]}
hints:
  - {if: cgroup-control-plane-restarts, times: 4}
  - {if: error=timeout|no-route|unreachable, unless: kubelet.fault=cgroup-driver, times: 0.05}
  - {if: cgroup-pods-keep-dying, times: 15}
  - {if: cgroup-sandbox-recreated, unless: error=sandbox-stuck, times: 4}
  - {if: cgroup.runtime=cgroupfs, times: 4}
  - {if: changed=install, times: 2}
  - {if: distro=k3s|rke2|k0s|microk8s|talos|eks|gke|aks|openshift, times: 0.1}
  - {if: kubelet-reports-network, unless: {any: [kubelet.fault=cgroup-driver, cgroup-pods-keep-dying]}, times: 0.3}
node_facts:
  cgroup.drivers:
    - differ: The kubelet and the runtime are set to different cgroup drivers.
    - same: The kubelet and the runtime use the same cgroup driver.
  # containerd's file may also list runtimes that are not used, so `systemd` comes first.
  cgroup.runtime:
    - systemd: The runtime uses the `systemd` cgroup driver.
    - cgroupfs: The runtime uses the `cgroupfs` cgroup driver.
healthy: [cgroup.drivers=same]
signals:
  - id: cgroup-driver-of-docker
    from: [kubelet, runtime]
    keys: [is different from docker cgroup driver]
    says: The kubelet finds that Docker has another cgroup driver.
    sets: [kubelet.fault=cgroup-driver]
    symptom: kubelet-down
    matches: ['error: failed to run Kubelet: failed to create kubelet: misconfiguration: kubelet cgroup driver: "cgroupfs" is different from docker cgroup driver: "systemd"']
    ignores: ['[WARNING IsDockerSystemdCheck]: detected "cgroupfs" as the Docker cgroup driver.']
  - id: cgroup-driver-of-crio
    from: [kubelet, runtime]
    keys: [but did not receive slice as parent, but received systemd slice as parent]
    says: CRI-O is given a cgroup in the other driver's form.
    sets: [kubelet.fault=cgroup-driver]
    symptom: sandbox-stuck
    matches: ['cri-o configured with cgroupfs cgroup manager, but received systemd slice as parent: kubepods.slice']
    ignores: ['Created slice kubepods.slice']
  - id: cgroup-path-rejected
    from: [kubelet, runtime]
    keys: [expected cgroupsPath to be of format, cgroup-parent for systemd cgroup should be a valid slice]
    sets: [kubelet.fault=cgroup-driver, cgroup.runtime=systemd]
    symptom: sandbox-stuck
    matches: ['runc create failed: expected cgroupsPath to be of format "slice:prefix:name" for systemd cgroups, got "/kubepods/pod5d1c/9b42" instead']
    ignores: ['Created slice kubepods.slice']
  # `crictl info` also prints an obsolete `systemdCgroup`, which is false on healthy nodes.
  - id: cgroup-runtime-cgroupfs
    from: [any]
    keys: [SystemdCgroup, 'Cgroup Driver: cgroupfs', as the Docker cgroup driver]
    pattern: '^"?(?-i:SystemdCgroup)"? ?[=:] ?false|^Cgroup Driver: cgroupfs|detected "cgroupfs"'
    sets: [cgroup.runtime=cgroupfs]
    matches: ['SystemdCgroup = false', '[WARNING IsDockerSystemdCheck]: detected "cgroupfs" as the Docker cgroup driver.']
    ignores: ['"systemdCgroup": false,']
  - id: cgroup-runtime-systemd
    from: [any]
    keys: [SystemdCgroup, 'docker cgroup driver: "systemd"']
    pattern: 'SystemdCgroup"? ?(=|:|to) ?true|driver: "systemd"'
    sets: [cgroup.runtime=systemd]
    matches: ['SystemdCgroup = true']
    ignores: ['SystemdCgroup = false']
  - id: cgroup-driver-from-runtime
    from: [kubelet]
    keys: [Using cgroup driver setting received from the CRI runtime]
    sets: [cgroup.drivers=same]
    matches: ['I0304 10:15:02.118204 812 server.go:1423] "Using cgroup driver setting received from the CRI runtime" cgroupDriver="systemd"']
    ignores: ['I0304 10:15:02.118204 812 server.go:1410] "CRI implementation should be updated to support RuntimeConfig"']
  - id: cgroup-sandbox-recreated
    from: [kubelet]
    keys: ['Pod sandbox changed, it will be killed']
    says: A pod's sandbox died and was made again.
    matches: ['Normal SandboxChanged 6s (x9 over 20m) kubelet Pod sandbox changed, it will be killed and re-created.']
    ignores: ['Normal Started 6s kubelet Started container etcd']
  - id: cgroup-pods-keep-dying
    keys: [restart, crash, dying, killed, up and down]
    in: words
    pattern: '(etcd\b[^.]{0,60}(api.?server|scheduler|controller|kube-proxy\.*)|(api.?server|scheduler|kube-proxy)[^.]{0,60}\betcd|control.plane (pods|components|containers|services)|(kube-system|static|system) (pods|containers)|coredns\W+(and )?\W?kube-proxy|kube-proxy\W+(and )?\W?coredns)[^.]{0,80}(restar\w* (due to|because)|(keeps?|constantly|continuously|randomly|repeatedly) (on |getting |being )?(restart|crash|dying|killed)|(restart|crash)\w* (constantly|continuously|randomly|repeatedly|every)|(crash|restart).?loop|up and down)'
    says: The control plane's or the system's pods keep restarting.
    symptom: broken
    matches: ['After kubeadm init, etcd and the API server keep restarting.', 'All kube-system pods crash randomly.', 'Flannel, kube-proxy and CoreDNS keep crashing.']
    ignores: ['The calico pod keeps restarting.', 'I restarted etcd and the API server.']
  - id: cgroup-control-plane-restarts
    from: [any]
    keys: [kube-scheduler-, kube-controller-manager-]
    pattern: 'kube-(scheduler|controller-manager)-\S+ [01]/1 \w+ ([5-9]|\d\d+) (\([^)]*\) )?[12]?\dm(\d+s)?( |$)'
    says: Pods of the control plane have restarted five times or more in their first half hour.
    matches: ['kube-system   kube-scheduler-cp-1   1/1   Running   9 (74s ago)   13m']
    ignores: ['kube-system   kube-scheduler-cp-1   1/1   Running   9 (4d ago)   130d']
  - id: cgroup-v2-host
    from: [any]
    keys: [ubuntu, debian, jammy, bullseye, bookworm, cgroup2fs, rocky, alma]
    in: context
    pattern: 'ubuntu (server )?(21\.10|2[2-9]\.\d\d)|debian (gnu/linux )?1[1-9]\b|\b(jammy|bullseye|bookworm|cgroup2fs)\b|(rocky|alma) ?(linux )?(9|10)\b'
    says: The node's system uses cgroup v2 by default.
    matches: ['osImage: Ubuntu 22.04.3 LTS']
    ignores: ['osImage: Ubuntu 20.04.6 LTS']
questions:
  - id: cgroup-drivers
    text: Are the kubelet and containerd set to the same cgroup driver?
    why: Where they differ, pods are killed soon after they start, with no message.
    effort: 3
    if: {any: [cgroup-pods-keep-dying, cgroup-sandbox-recreated, cgroup.runtime=cgroupfs]}
    unless: distro=k3s|rke2|rke1|k0s|microk8s|talos|openshift
    commands:
      - run_on: node
        command: grep cgroupDriver /var/lib/kubelet/config.yaml; containerd config dump | grep SystemdCgroup; journalctl -b -u kubelet | grep -m1 'Using cgroup driver'
    options:
      - {id: differ, text: "No: only one of `cgroupDriver: systemd` and `SystemdCgroup = true` is there", sets: [cgroup.drivers=differ], usual: 0.02}
      - id: same
        text: "Yes, or the kubelet says that it received the driver from the runtime"
        sets: [cgroup.drivers=same]
        samples:
          - given: After kubeadm init, etcd and the API server keep restarting.
            output: |
              cgroupDriver: systemd
              SystemdCgroup = false
              I0304 10:15:02.118204 812 server.go:1423] "Using cgroup driver setting received from the CRI runtime" cgroupDriver="cgroupfs"
    when_healthy: same
examples:
  - expect: confirmed
    input: |
      Mar 04 10:15:02 w2 kubelet[812]: E0304 10:15:02.118204 812 server.go:302] "Failed to run kubelet" err="failed to run Kubelet: misconfiguration: kubelet cgroup driver: \"systemd\" is different from docker cgroup driver: \"cgroupfs\""
  - expect: likely
    input: |
      We ran kubeadm on Debian 12 with containerd. Since then etcd and the API server keep restarting.
      The connection to the server 10.12.0.10:6443 was refused - did you specify the right host or port?
  - expect: absent
    input: |
      [WARNING IsDockerSystemdCheck]: detected "cgroupfs" as the Docker cgroup driver. The recommended driver is "systemd".
interviews:
  - symptom: The kubelet keeps restarting.
    answers: {symptom: kubelet-down, error: other, scope: all, changed: install, distribution: kubeadm, kubelet-journal: cgroup-driver, cgroup-drivers: differ}
