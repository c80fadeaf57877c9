# Fixes that several causes of a 401 or a 403 share.
format: 1
variables:
  - {name: cni_release_manifest, means: "a file with the manifest of the CNI release whose images run", find: "kubectl get daemonsets -A -o wide"}
  - {name: cni_release, means: "the CNI's Helm release", find: "helm list -A"}
fix_sets:
  # The lab runs this set for every cause that uses it. Other causes use the next.
  - id: new-token
    fixes:
      - kind: workaround
        title: Restart the CNI's pod
        platforms: [any]
        unless: {any: [client=pod|kube-proxy, [os=windows, cni=calico], [distro=k3s, cni=flannel]]}
        text: &text The new pod gets a new token.
        run_on: kubectl
        command: &restart kubectl -n {{cni_namespace}} delete pod -l {{cni_selector}} --field-selector spec.nodeName={{node}}
        risk: &risk No pod starts on the node until the CNI is back. If its RBAC is broken too, it does not come back.
        tried: true
      - &windows
        kind: workaround
        title: Restart Calico on Windows
        platforms: [any]
        if: [os=windows, cni=calico]
        text: The new pod gets a new token. Where Calico runs as Windows services, restart `CalicoNode` instead.
        run_on: kubectl
        command: kubectl -n {{cni_namespace}} delete pod -l k8s-app=calico-node-windows --field-selector spec.nodeName={{node}}
        risk: *risk
      - kind: workaround
        title: Restart the failing pod
        platforms: [any]
        if: client=pod|kube-proxy
        text: *text
        run_on: kubectl
        command: |-
          kubectl -n {{failing_namespace}} get pod {{failing_pod}} -o jsonpath='{.metadata.ownerReferences[*].kind}' | grep .
          kubectl -n {{failing_namespace}} delete pod {{failing_pod}}
        risk: The pod is down until its controller replaces it. The command stops if it has none.
  - id: restart-cni-pod
    fixes:
      - kind: workaround
        title: Restart the CNI's pod
        platforms: [any]
        unless: {any: [client=pod|kube-proxy|kubelet|control-plane|person, [os=windows, cni=calico], [distro=k3s, cni=flannel]]}
        text: *text
        run_on: kubectl
        command: *restart
        risk: *risk
      - *windows
  - id: restart-calico-operator
    fixes:
      - kind: cure
        title: Let Calico's operator restore it
        platforms: [any]
        if: calico.install=operator
        unless: client=kube-proxy|kubelet|control-plane
        text: The operator restores Calico's accounts and roles when it runs. If it does not, `kubectl get tigerastatus` says what stops it.
        run_on: kubectl
        command: kubectl -n tigera-operator rollout restart deployment/tigera-operator
        undo: {text: A restart needs no undoing.}
        risk: The operator also reverts other edits to its objects.
  - id: restore-cni-rbac
    fixes:
      - kind: cure
        title: Restore the release's RBAC
        platforms: [any]
        installs: [manifest]
        if: {any: [denied.cni, client=cni-agent|cni-plugin, calico.role=other-version|no-token-rule]}
        unless: cni=cilium
        text: Add the accounts, roles and bindings of the release that runs. Nothing is removed, and no pod restarts.
        run_on: kubectl
        command: |-
          only() { awk -v kind="^kind: $1" '/^---/ {if (keep) print doc; doc = ""; keep = 0} {doc = doc $0 "\n"} $0 ~ kind {keep = 1} END {if (keep) print doc}' "{{cni_release_manifest}}"; }
          only '(Cluster)?Role' | kubectl get -f - --ignore-not-found -o yaml > {{backup}}/rbac.yaml
          only ServiceAccount | kubectl apply -f -
          only '(Cluster)?Role' | kubectl auth reconcile -f -
        undo:
          text: Put the former rules back. Objects that were new stay.
          command: kubectl auth reconcile --remove-extra-permissions --remove-extra-subjects -f {{backup}}/rbac.yaml
        risk: Whoever is bound to these roles gets their rights. Another release's manifest grants the wrong ones.
        tried: true
