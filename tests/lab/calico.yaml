# The stand-in for Calico, with as much of its RBAC as the stand-in needs.
apiVersion: v1
kind: ServiceAccount
metadata: {name: calico-node, namespace: kube-system}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: calico-cni-plugin, namespace: kube-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: calico-node}
rules:
  - {apiGroups: [""], verbs: [create], resources: [serviceaccounts/token], resourceNames: [calico-cni-plugin]}
  - {apiGroups: [""], verbs: [get], resources: [pods, nodes, namespaces]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: calico-cni-plugin}
rules:
  - {apiGroups: [""], verbs: [get], resources: [pods, nodes, namespaces]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: calico-node}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: calico-node}
subjects: [{kind: ServiceAccount, namespace: kube-system, name: calico-node}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: calico-cni-plugin}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: calico-cni-plugin}
subjects: [{kind: ServiceAccount, namespace: kube-system, name: calico-cni-plugin}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: calico-node, namespace: kube-system}
spec:
  selector: {matchLabels: {k8s-app: calico-node}}
  updateStrategy: {rollingUpdate: {maxUnavailable: 2}}
  template:
    metadata: {labels: {k8s-app: calico-node}}
    spec:
      serviceAccountName: calico-node
      hostNetwork: true
      terminationGracePeriodSeconds: 0
      tolerations: [{operator: Exists}]
      initContainers:
        - name: install-cni
          image: docker.io/calico/cni:v3.26.5
          command: [calico, install-cni]
          env: [{name: NODENAME, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}]
          volumeMounts: [{name: plugins, mountPath: /host/opt/cni/bin}, {name: networks, mountPath: /host/etc/cni/net.d}]
      containers:
        - name: calico-node
          image: docker.io/calico/node:v3.26.5
          command: [calico, node]
          volumeMounts: [{name: networks, mountPath: /host/etc/cni/net.d}]
      volumes:
        - {name: plugins, hostPath: {path: /opt/cni/bin}}
        - {name: networks, hostPath: {path: /etc/cni/net.d}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: calico-kube-controllers, namespace: kube-system}
spec:
  selector: {matchLabels: {k8s-app: calico-kube-controllers}}
  template:
    metadata: {labels: {k8s-app: calico-kube-controllers}}
    spec:
      nodeName: worker-1
      terminationGracePeriodSeconds: 0
      tolerations: [{operator: Exists}]
      containers:
        - {name: calico-kube-controllers, image: "docker.io/calico/kube-controllers:v3.26.5", command: [calico, kube-controllers]}
