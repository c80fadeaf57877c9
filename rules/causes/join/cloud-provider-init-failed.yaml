format: 1
id: cloud-provider-init-failed
layer: join
title: The cloud provider has not initialised the node
explanation: >-
  A kubelet with `--cloud-provider=external` registers with the taint `node.cloudprovider.kubernetes.io/uninitialized`, and
  may have no address. The cloud controller manager must find the machine at the cloud and remove the taint. It cannot if it is
  not running, has no credentials, or knows the machine by another name. An old kubelet asks the cloud itself, and does not register.
messages:
  - 'error syncing ''node-b'': failed to get instance metadata for node node-b: instance not found, requeuing'
  - '0/3 nodes are available: 3 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}.'
  - 'Cloud provider could not be initialized: could not init cloud provider "aws": error finding instance'
fixes:
  - kind: cure
    title: Mend the cloud controller manager
    platforms: [any]
    text: >-
      Install your cloud's controller manager, or read its log. It needs valid credentials, the cluster's tags on the machines, and a
      node name or `providerID` that the cloud knows. It must tolerate this taint, and start without the pod network or cluster DNS.
    risk: It deletes Nodes whose machines it does not find, so check its account and region first.
  - kind: cure
    title: Run without a cloud provider
    platforms: [kubeadm, kubespray, k3s, rke2, rke1, k0s, talos, microk8s]
    text: If you want no cloud integration, take `cloud-provider=external` out of the kubelet's settings, restart it and remove the taint. On k3s and RKE2, turn the built-in cloud controller back on instead.
    risk: The cloud's load balancers, routes and volumes will not work for the node.
  - kind: workaround
    title: Remove the taint by hand
    platforms: [any]
    if: {any: [cloud.node=tainted, cloud-taint-blocks-pods]}
    text: This lets pods onto the node, such as those that the controller manager is waiting for.
    run_on: kubectl
    command: |-
      kubectl get node {{node}} -o yaml > {{backup}}/node.yaml
      kubectl taint node {{node}} node.cloudprovider.kubernetes.io/uninitialized:NoSchedule-
    undo:
      text: Put the taint back, so that the controller manager initialises the node.
      command: kubectl taint node {{node}} node.cloudprovider.kubernetes.io/uninitialized=true:NoSchedule --overwrite
    risk: The node gets no `providerID` or zone labels until the taint is put back, so load balancers and volumes may miss it.
    tried: true
verify:
  run_on: kubectl
  command: |-
    taints=$(kubectl get node {{node}} -o jsonpath='{.spec.taints[*].key}')
    test "${taints#*cloudprovider}" = "$taints"
  expect: It succeeds, because the node exists and the taint is gone.
references:
  - https://kubernetes.io/docs/tasks/administer-cluster/running-cloud-controller/
  - https://github.com/kubernetes/cloud-provider/blob/master/controllers/node/node_controller.go
common: 2
reported: 4
wording: >-
  address aws azure capi clusterid conf coredns cpi credentials found hetzner hostname instance internal machine manager metadata
  noderef none noschedule occm pending provisioned rancher region requeuing secret shutdown syncing tag tolerate untolerated uuid
  vcenter zone
errors: {not-registered: 0.3, not-ready: 0.15, broken: 0.2, kubelet-down: 0.15, exec-fails: 0.1, dns-fails: 0.05}
mentions: [cloudprovider, cloud-provider, cloud provider external, external cloud, cloud controller, cloud-controller, ccm, providerid,
  provider id, uninitialized taint,
  hcloud, vsphere, openstack]
explains: [coredns-not-running, cni-not-scheduled, kubelet-address-wrong]
ruled_out:
  - if: cloud.node=initialised
confirmed:
  - if: cloud.node=failed
# The taint also stays when a fault of the network stops the controller manager.
likely:
  - if: [cloud.node=tainted, cni.pods=ready]
  - if: [cloud-taint-blocks-pods, error=broken|not-ready|dns-fails|exec-fails|not-registered]
  - if: [cloud.node=tainted, error=broken|dns-fails|exec-fails]
hints:
  - {if: cloud.node=tainted, times: 10}
  - {if: cloud-provider-in-use, times: 4}
  - {if: cloud-node-has-no-address, times: 5}
  - {if: distro=eks|gke|aks, unless: cloud.node=failed|tainted, times: 0.3}
cluster_facts:
  cloud.node:
    - failed: The cloud provider fails to start, or to initialise a node.
    - tainted: A node still has the cloud provider's `uninitialized` taint.
    - initialised: The node does not wait for a cloud provider.
signals:
  - id: cloud-node-init-failed
    from: [any]
    keys:
      - failed to get instance metadata for node
      - failed to get node modifiers from cloud provider
      - failed to get instance ID from cloud provider
      - failed to get external ID from cloud provider
      - failed to get provider ID for node
      - could not init cloud provider
      - Cloud provider could not be initialized
      - 'AWS cloud failed to find ClusterID'
      - 'A ClusterID is required'
    unless: '/api/v1/|:6443|\.0\.1:443|error checking if node|unknown cloud provider|providers are disabled'
    settles: true
    sets: [cloud.node=failed]
    symptom: not-registered
    matches:
      - 'E0304 10:15:02.118204     812 node_controller.go:244] "Unhandled Error" err="error syncing ''node-b'': failed to get instance metadata for node node-b: instance not found, requeuing"'
      - 'E0304 10:15:02.118204     812 kubelet_node_status.go:71] "Unable to construct v1.Node object for kubelet" err="failed to get instance ID from cloud provider: instance not found"'
    ignores:
      - 'I0304 10:15:02.118204     812 node_controller.go:474] Successfully initialized node node-b with cloud provider'
      - 'E0304 10:15:02.118204     812 node_controller.go:244] error syncing ''node-b'': failed to get instance metadata for node node-b: Get "https://10.0.4.10:6443/api/v1/nodes/node-b": dial tcp 10.0.4.10:6443: i/o timeout, requeuing'
  # A node that is initialised logs this too, when a later update fails.
  - id: cloud-node-address-failed
    from: [any]
    keys: [failed to get node address from cloud provider]
    unless: 'failed to get node modifiers'
    suggests: true
    settles: true
    sets: [cloud.node=failed]
    symptom: broken
    matches:
      - 'E0304 10:15:02.118204     812 node_controller.go:389] Failed to update node addresses for node "node-b": failed to get node address from cloud provider that matches ip: 10.0.4.12'
    ignores:
      - 'I0304 10:15:02.118204     812 node_controller.go:431] Initializing node node-b with cloud provider'
  - id: cloud-taint-blocks-pods
    from: [any]
    keys: ['taint {node.cloudprovider.kubernetes.io/uninitialized']
    # One new node of many has the taint for a moment.
    unless: 'Insufficient|didn''t match|affinity|free ports'
    says: Pods are not scheduled because of the cloud provider's `uninitialized` taint.
    symptom: broken
    matches:
      - 'Warning  FailedScheduling  3m  default-scheduler  0/3 nodes are available: 3 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}.'
    ignores:
      - 'Warning  FailedScheduling  3m  default-scheduler  0/9 nodes are available: 1 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}, 8 Insufficient cpu.'
  - id: cloud-taint-listed
    from: [any]
    keys: [node.cloudprovider.kubernetes.io/uninitialized]
    pattern: '(Taints: |^)node\.cloudprovider\S+:NoSchedule|"taints":\[[^\]]*cloudprovider'
    sets: [cloud.node=tainted]
    matches: ['Taints:             node.cloudprovider.kubernetes.io/uninitialized=true:NoSchedule']
    ignores: ['Tolerations:        node.cloudprovider.kubernetes.io/uninitialized=true:NoSchedule']
  - id: cloud-taint-said
    keys: [uninitialized]
    in: sentences
    pattern: '(stuck|stays?|remains?|keeps?|still|never|not removed?|tainted)\b.{0,60}(cloudprovider\S*uninitialized|uninitialized\W* taint)|(cloudprovider\S*uninitialized|uninitialized\W* taint).{0,40}(stays|remains|never|not (\w+ )?removed)'
    unless: 'tolerat'
    sets: [cloud.node=tainted]
    symptom: broken
    matches: ['The new nodes keep the uninitialized taint for hours.']
    ignores: ['The log says that the cni config is uninitialized.']
  - id: cloud-provider-in-use
    from: [any]
    keys: [cloud-provider, cloud-controller, cloud controller]
    in: context
    pattern: 'cloud-provider(-name)?\W{1,4}(external|aws|azure|openstack|vsphere|gce)|cloud.controller.manager.*(Pending|CrashLoop|Error|BackOff)'
    says: The nodes depend on a cloud provider.
    matches: ['KUBELET_EXTRA_ARGS=--cloud-provider=external']
    ignores: ['cloud-provider: ""']
  - id: cloud-node-has-no-address
    from: [any]
    keys: ['known addresses: [']
    pattern: 'known addresses: \[(\{Hostname [^}]*\})?\]'
    says: A Node has no IP address.
    matches: ['Error from server: no preferred addresses found; known addresses: []']
    ignores: ['Error from server: no preferred addresses found; known addresses: [{ExternalIP 203.0.113.7}]']
questions:
  - id: cloud-taint
    text: Is the node still waiting for its cloud provider?
    why: The cloud controller manager removes the `uninitialized` taint within a minute or so.
    effort: 2
    if: error=not-registered|not-ready|broken|exec-fails|dns-fails|kubelet-down
    unless: cloud.node=failed|initialised
    commands: [{run_on: kubectl, command: "kubectl describe nodes | grep -E '^(Name|Taints):|uninitialized'"}]
    options:
      - id: stays
        text: "Yes: the taint stays, or the kubelet's log says that the cloud provider fails"
        sets: [cloud.node=failed]
        usual: 0.02
        samples:
          - given: The node does not join the cluster.
            output: |
              E0304 10:15:02.118204     812 kubelet_node_status.go:71] "Unable to construct v1.Node object for kubelet" err="failed to get instance ID from cloud provider: instance not found"
      - {id: gone, text: "No, or there is no cloud provider", sets: [cloud.node=initialised]}
    when_healthy: gone
examples:
  - expect: confirmed
    input: |
      $ kubectl -n kube-system logs ds/openstack-cloud-controller-manager
      E0304 10:15:02.118204       1 node_controller.go:244] error syncing 'node-b': failed to get instance metadata for node node-b: instance not found, requeuing
  - expect: likely
    input: |
      CoreDNS is Pending on our new cluster.
      Warning  FailedScheduling  3m  default-scheduler  0/3 nodes are available: 3 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}.
  - expect: absent
    input: |
      E0304 10:15:02.118204       1 node_controller.go:244] error syncing 'node-b': failed to get instance metadata for node node-b: Get "https://10.0.4.10:6443/api/v1/nodes/node-b": dial tcp 10.0.4.10:6443: i/o timeout, requeuing
interviews:
  # The controller manager does not find the machine, and deletes its Node.
  - symptom: The node does not join the cluster.
    answers: {symptom: not-registered, error: other, scope: new, changed: install, distribution: kubeadm, join-output: cloud, cloud-taint: stays}
