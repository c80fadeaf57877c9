# The short periods let a fault show, and end, within seconds.
apiVersion: kubeadm.k8s.io/v1beta4
kind: ClusterConfiguration
kubernetesVersion: VERSION
networking: {serviceSubnet: 10.96.0.0/12, podSubnet: 10.244.0.0/16}
etcd: {external: {endpoints: ["http://127.0.0.1:2379"]}}
apiServer:
  certSANs: [api.lab.test, api.example.test]
controllerManager:
  extraArgs:
    - {name: leader-elect, value: "false"}
    - {name: node-monitor-period, value: 1s}
    - {name: node-monitor-grace-period, value: 8s}
scheduler:
  extraArgs: [{name: leader-elect, value: "false"}]
---
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
oomScoreAdj: 0
protectKernelDefaults: true
nodeLeaseDurationSeconds: 6
nodeStatusUpdateFrequency: 2s
resolvConf: /etc/resolv.conf
featureGates: {KubeletCrashLoopBackOffMax: true}
crashLoopBackOff: {maxContainerRestartPeriod: 5s}
evictionHard: {nodefs.available: 0%, imagefs.available: 0%}
imageGCHighThresholdPercent: 100
---
# The zeroes keep it away from settings that are machine-wide. The long period keeps it from mending a fault by itself.
apiVersion: kubeproxy.config.k8s.io/v1alpha1
kind: KubeProxyConfiguration
oomScoreAdj: 0
iptables: {syncPeriod: 1h}
conntrack: {maxPerCore: 0, min: 0, tcpEstablishedTimeout: 0s, tcpCloseWaitTimeout: 0s}
