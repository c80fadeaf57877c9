format: 1
id: cni-path-mismatch
layer: cni
title: The CNI installs into one folder, and the runtime reads another
explanation: >-
  Most CNIs write to `/opt/cni/bin` and `/etc/cni/net.d`. Debian's containerd, k3s, MicroK8s, GKE and OpenShift
  may read other folders. The CNI's pod then runs well, and the runtime never sees its files.
messages:
  - 'plugin type="flannel" failed (add): failed to find plugin "flannel" in path [/usr/lib/cni]'
  - 'plugin type="multus" failed (add): failed to find plugin "multus" in path [/var/lib/rancher/k3s/data/cni]'
fixes:
  - kind: cure
    title: Point containerd at /opt/cni/bin
    platforms: [kubeadm, kubespray]
    text: Debian's package sets `bin_dir` to `/usr/lib/cni`. This changes it, and stops if it is not so.
    run_on: node
    command: |-
      grep -q 'bin_dir.*/usr/lib/cni' /etc/containerd/config.toml
      test -d /opt/cni/bin
      cp -a /etc/containerd/config.toml {{backup}}/
      sed -i '/bin_dir/ s#/usr/lib/cni#/opt/cni/bin#' /etc/containerd/config.toml
      systemctl restart containerd
    undo:
      text: Put the file back.
      command: |-
        cp -a {{backup}}/config.toml /etc/containerd/config.toml
        systemctl restart containerd
    risk: Plugins that are only in `/usr/lib/cni` are no longer found. Running containers stay up.
    tried: true
  - kind: cure
    title: Give the CNI k3s's folders
    platforms: [k3s]
    text: >-
      With k3s's own Flannel, install the plugin into `/var/lib/rancher/k3s/data/cni` (`data/current/bin` before
      October 2024), and its configuration into `/var/lib/rancher/k3s/agent/etc/cni/net.d`. With Flannel off, keep the CNI's defaults.
    risk: The CNI's pods restart on every node.
  - kind: cure
    title: Give the CNI MicroK8s's folders
    platforms: [microk8s]
    text: Install the plugin into `/var/snap/microk8s/current/opt/cni/bin`, and its configuration into `/var/snap/microk8s/current/args/cni-network`.
    risk: The CNI's pods restart on every node.
  - kind: cure
    title: Make the folders agree
    platforms: [any]
    text: >-
      Set the CNI's host paths to the folders that the runtime reads: `cni.binPath` and `cni.confPath` in Cilium's
      chart, `spec.cni.binDir` and `confDir` in Calico's Installation, `cniBinDir` and `cniConfDir` for Flannel and Istio.
    risk: The CNI's pods restart on every node, so all nodes must use the same folders.
verify:
  run_on: kubectl
  command: |-
    kubectl wait --for=condition=Ready node/{{node}} --timeout=60s
    pending=$(kubectl get pods -A -o name --field-selector spec.nodeName={{node}},status.phase=Pending)
    test -z "$pending"
  expect: The node is Ready, and no pod on it still waits to start.
references:
  - https://github.com/containerd/containerd/blob/main/docs/cri/config.md
  - https://docs.k3s.io/networking/multus-ipams
common: 2
reported: 4
wording: >-
  args bindir bookworm cilium cnibindir cniconfdir confdir containerd current data debian different directory exists find gke home
  istio k3s linkerd location microk8s multus nixos openshift opt plugin present rancher snap symlink toml trixie uninitialized var
errors: {sandbox-stuck: 0.6, not-ready: 0.4}
mentions: [bin_dir, conf_dir, cni-bin-dir, cni-conf-dir, binpath, confpath, cni path, usr/lib/cni, libexec/cni]
ruled_out:
  - if: cni.setup=none
confirmed:
  - if: cni.setup=other-folder
likely:
  - {if: [cni-path-multus-finds-none, distro=k3s|microk8s], unless: default-cni-off, times: 100}
  - if: [cni-path-unusual, cni-binary-own-missing, error=sandbox-stuck|not-ready]
    unless: cni.leftover
    times: 40
hints:
  - {if: cni-path-nodename-unseen, times: 3}
  - {if: cni-path-multus-finds-none, times: 20}
  - {if: cni-path-unusual, times: 6}
  - {if: cni-path-unusual-config, times: 5}
  - {if: cni-binary-own-missing, times: 4}
  - {if: distro=k3s|microk8s|gke, times: 2}
  - {if: changed=time, times: 0.2}
  - {if: [cni-runtime-has-no-network, {any: [cni.pods=ready, cni.pod-state=running, cni-said-running]}], times: 8}
  - {if: {any: [client=cni-agent, cni.pod-state=crashing|absent|unpullable|oom]}, unless: cni.setup=invalid|other-folder|not-loaded, times: 0.15}
signals:
  - id: cni-path-unusual
    from: [kubelet, runtime, cni-plugin, cni-agent]
    keys: [failed to find plugin]
    pattern: 'in path \[/'
    unless: '[\[ ]/opt/cni/bin'
    says: The runtime does not look for plugins in `/opt/cni/bin`.
    matches: ['plugin type="flannel" failed (add): failed to find plugin "flannel" in path [/usr/lib/cni]']
    ignores: ['plugin type="calico" failed (add): failed to find plugin "calico" in path [/usr/libexec/cni /opt/cni/bin]']
  - id: cni-path-unusual-config
    from: [kubelet, runtime, control-plane]
    keys: [no network config found in, No CNI configuration file in, no networks found in]
    pattern: '(found|file) in /'
    unless: 'in /etc/(kubernetes/)?cni/net\.d'
    says: The runtime does not look for its configuration in `/etc/cni/net.d`.
    matches: ['cni config load failed: no network config found in /var/lib/rancher/k3s/agent/etc/cni/net.d: cni plugin not initialized']
    ignores: ['cni config load failed: no network config found in /etc/cni/net.d: cni plugin not initialized']
  - id: cni-path-multus-finds-none
    from: [any]
    keys: ['could not find a plugin configuration in', 'cannot find valid master CNI config']
    says: Multus finds no other CNI's configuration in the folder that it reads.
    symptom: not-ready
    matches:
      - 'failed to find the cluster master CNI plugin: could not find a plugin configuration in /host/etc/cni/net.d'
    ignores:
      - 'Found primary CNI configuration in /host/etc/cni/net.d'
  - id: cni-path-nodename-unseen
    from: [any]
    keys: ['has mounted /var/lib/calico']
    says: Calico's plugin does not see the folder that calico-node writes to.
    matches:
      - 'stat /var/lib/calico/nodename: no such file or directory: check that the calico/node container is running and has mounted /var/lib/calico/'
    ignores:
      - 'Using node name from /var/lib/calico/nodename'
examples:
  - expect: likely
    input: |
      Warning  FailedCreatePodSandBox  41s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "9b42f6c3": plugin type="flannel" failed (add): failed to find plugin "flannel" in path [/usr/lib/cni]
  - expect: absent
    input: |
      Warning  FailedCreatePodSandBox  41s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "9b42f6c3": plugin type="loopback" failed (add): failed to find plugin "loopback" in path [/opt/cni/bin]
  - expect: absent
    input: |
      2026-12-25T11:00:01Z [error] failed to find the primary CNI plugin: failed to find the cluster master CNI plugin: could not find a plugin configuration in /host/etc/cni/net.d
      k3s v1.30.2+k3s1 with --flannel-backend=none, I have not installed a CNI yet.
interviews:
  # Debian's containerd reads /usr/lib/cni.
  - symptom: Pods are stuck in ContainerCreating.
    answers: {symptom: sandbox-stuck, error: other, scope: all, changed: install, distribution: kubeadm, cni-runtime-view: other-folder}
