format: 1
id: kube-proxy-cannot-reach-api
layer: kube-proxy
title: kube-proxy cannot reach the API server, so it writes no rules
explanation: >-
  kube-proxy does not use the ClusterIP; it has a kubeconfig of its own. When the server in that file is wrong
  or the credentials are refused, it never learns of any Service. Its pod stays `Running`, so it looks healthy
  while the CNI times out. This often follows a change of the control plane's address, or a kubeconfig that
  names `localhost`.
messages:
  - "Failed to retrieve node info"
  - "failed to list *v1.Service"
  - "failed to list *v1.EndpointSlice"
fixes:
  - kind: cure
    unless: distro=k3s|rke1|rke2|microk8s|k0s|talos|kops|kamaji|gke|aks|openshift
    text: >-
      Set `server:` in the ConfigMap `kube-proxy` to an address that every node can reach, never the
      ClusterIP, and restart the pod. If the log shows `Unauthorized`, the restart alone gives it a new token.
      For `forbidden`, restore its binding to the role `system:node-proxier`.
    run_on: kubectl
    command: |-
      kubectl -n kube-system get configmap kube-proxy -o yaml > kube-proxy.backup.yaml
      sed -E 's#^( +server:).*#\1 https://{{api_host}}:{{api_port}}#' kube-proxy.backup.yaml | kubectl replace -f -
      kubectl -n kube-system delete pod -l k8s-app=kube-proxy --field-selector spec.nodeName={{node}}
    risk: >-
      Every kube-proxy reads the new address at its next start, so a wrong one spreads.
    tried: true
  - kind: cure
    if: distro=k3s|rke2
    text: >-
      kube-proxy goes through the agent's local load balancer. Check that `server` in the agent's
      configuration names a live server and that port 6443 (on RKE2 also 9345) is open, then restart the
      agent.
    risk: >-
      The node is briefly `NotReady`.
  - kind: cure
    if: distro=rke1
    text: >-
      RKE1 workers reach the control plane through the `nginx-proxy` container. Correct the control-plane
      addresses in `cluster.yml` and run `rke up`.
    run_on: kubectl
    command: |-
      rke up --config cluster.yml
    risk: >-
      This reconciles every node and needs the cluster's current state file.
  - kind: cure
    if: distro=microk8s
    text: >-
      Correct `server:` in `/var/snap/microk8s/current/credentials/proxy.config`, and on a worker the
      addresses in `args/traefik/provider.yaml`. Then restart.
    run_on: node
    command: |-
      snap restart microk8s
    risk: >-
      Workloads on the node are interrupted.
  - kind: cure
    if: distro=k0s|talos|kops|kamaji
    text: >-
      The kubeconfig is generated, so correct its source and restart kube-proxy. That is
      `spec.api.externalAddress` in k0s, `cluster.controlPlane.endpoint` in Talos, the internal API name in
      kOps, and the tenant's control-plane address in Kamaji.
    risk: >-
      The same address is used by the kubelets.
  - kind: cure
    if: distro=gke|aks|openshift
    text: >-
      The platform writes kube-proxy's kubeconfig. Check that the node can resolve and reach the API server's
      address, and replace the node if its copy is out of date.
    risk: >-
      Replacing a node evicts its pods.
verify:
  run_on: node
  command: |-
    curl -k -m 5 --noproxy '*' 'https://{{cluster_ip_port}}/livez'
  expect: >-
    Any HTTP answer, even 401 or 403, shows that the path works.
references:
  - https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
  - https://kubernetes.io/docs/reference/networking/virtual-ips/
common: 4
errors: {timeout: 1, refused: 0.5, no-route: 0.4, unauthorized: 0.2, unknown-authority: 0.2, missing-name: 0.1, forbidden: 0.1, dns: 0.1}
ruled_out:
  - if: proxy.api=ok
  - if: proxy.pod=absent|not-started
  - if: cluster-ip.from-node=ok
confirmed:
  - if: proxy.api=credentials
    unless: {any: [cert.control-plane=expired, error=cert-expired|cert-not-yet-valid]}
  - if: [proxy.server-wrong, proxy.api=loopback|other-server|unreachable]
likely:
  - if: proxy.api=loopback|other-server|unresolved
    times: 30
  - if: proxy.api=forbidden
    times: 10
  - if: [proxy.server-wrong, error=timeout|refused|no-route|not-ready|broken|sandbox-stuck]
  - if: [proxy.api=unreachable, endpoint.from-node=ok]
hints:
  - if: proxy.api=unreachable
    times: 4
  - if: proxy.rules=absent
    times: 4
  - if: proxy.rules=present
    times: 0.1
  - if: client=kube-proxy
    times: 3
  - if: [error=unauthorized|unknown-authority|missing-name|forbidden|dns, {not: client=kube-proxy}]
    times: 0.01
  - if: [target=address|name|loopback, {not: client=kube-proxy}]
    times: 0.02
  - if: changed=control-plane
    times: 3
