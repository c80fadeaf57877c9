# shellcheck shell=bash
# fix: Set the kubelet's `clusterDNS`
inject() {
  worker 'sed -i s/10.96.0.10/10.96.0.53/ /var/lib/kubelet/config.yaml; systemctl restart kubelet'
  await 30 worker 'curl -sf 127.0.0.1:10248/healthz'
  restart calico-kube-controllers
  await 60 all_pods_run
}
