# shellcheck shell=bash
# fix: Give the kubelet the real resolvers
# then: kubectl -n kube-system delete pods -l k8s-app=kube-dns
inject() {
  worker 'mkdir -p /run/systemd/resolve; cp /etc/resolv.conf /run/systemd/resolve/; echo nameserver 127.0.0.53 >/etc/resolv.conf'
  k patch deployment coredns -p '{"spec": {"template": {"spec": {"nodeSelector": {"kubernetes.io/hostname": "worker-1"}}}}}'
  await_crash kube-dns
}
