# What each release's manifest grants, from Documentation/kube-flannel.yml at the tags of flannel-io/flannel.
namespace: kube-flannel
versions: ["0.20.2", "0.21.5", "0.22.3", "0.23.0", "0.24.4", "0.25.7", "0.26.7", "0.27.4", "0.28.9"]
accounts:
  flannel:
    - {verbs: get, resources: pods}
    - {verbs: get list watch, resources: nodes}
    - {verbs: patch, resources: nodes/status}
    - {verbs: list watch, group: networking.k8s.io, resources: clustercidrs, from: "0.21", until: "0.24"}
