# All that `cni-doctor collect` needs. Whatever of it is withheld becomes a noted gap in the report.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cni-doctor-collect
rules:
  - apiGroups: [""]
    resources: [nodes, pods, events, services, serviceaccounts]
    verbs: [list]
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [kube-proxy, kubeadm-config, aws-auth, cilium-config, kube-flannel-cfg, kubernetes-services-endpoint]
    verbs: [get]
  - apiGroups: [apps]
    resources: [daemonsets]
    verbs: [list]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list]
  - apiGroups: [networking.k8s.io]
    resources: [servicecidrs]
    verbs: [list]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterroles, clusterrolebindings, roles, rolebindings]
    verbs: [list]
  - nonResourceURLs: [/version, /.well-known/openid-configuration, /openid/v1/jwks]
    verbs: [get]
