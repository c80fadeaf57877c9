# shellcheck shell=bash
# Takes back any fault and any fix, so that no fault sees the last one's.

WORKER_FILES='/etc/containerd/config.toml /etc/hosts /etc/resolv.conf /etc/kubernetes/kubelet.conf /var/lib/kubelet/config.yaml /var/lib/kubelet/kubeadm-flags.env'
PLANE_FILES='/etc/kubernetes/manifests/kube-apiserver.yaml /etc/kubernetes/pki/apiserver.crt /etc/kubernetes/pki/apiserver.key'

bindings() { k get clusterrolebindings,rolebindings -o name | sort; }

remember() {
  worker "tar -cf worker-1/sound.tar $WORKER_FILES; sha256sum $WORKER_FILES >worker-1/sound.sums"
  cp1 "tar -cf cp-1/sound.tar $PLANE_FILES; sha256sum $PLANE_FILES >cp-1/sound.sums"
  k get daemonset/kube-proxy deployment/coredns configmap/kube-proxy configmap/coredns -o json |
    "$LAB_BIN/jq" '.items[] |= (del(.status) | .metadata |= {name, namespace, labels})' >"$LAB_STATE/sound.json"
  bindings >"$LAB_STATE/sound.bindings"
}

restore_network() { # HOST GATEWAY
  on "$1" sh -c "iptables -S | grep -E '^-A (IN|OUT)PUT' | grep -v KUBE | sed s/^-A/-D/ | xargs -rL1 iptables
    iptables -t nat -D KUBE-POSTROUTING -j RETURN; ip link del eth1; ip link del docker0; ip addr del 10.244.7.1/24 dev cni0
    ip route flush proto boot dev eth0; ip route add default via $2; sysctl -w net.ipv4.ip_forward=1"
}

restore() {
  restore_network cp-1 192.168.10.1
  restore_network worker-1 192.168.20.1
  cp1 'sha256sum -c cp-1/sound.sums || tar -C / -xf cp-1/sound.tar'
  worker 'rm -f /etc/cni/net.d/05-* /etc/sysctl.d/zz-* /var/lib/kubelet/pki/kubelet-server*
    grep -rl ^00000000 /var/lib/cni/networks | xargs -r rm
    ctr -n k8s.io images ls -q | grep -cE "kube-proxy|calico/cni" | grep -x 2 || ctr -n k8s.io images import images.tar || true
    if umount /proc/swaps || rm -r /etc/systemd/system/kubelet.service.d || ! sha256sum -c worker-1/sound.sums ||
      ! systemctl is-active containerd || ! systemctl is-active kubelet || [ ! -f /etc/cni/net.d/10-calico.conflist ]; then
      tar -C / -xf worker-1/sound.tar; systemctl daemon-reload; systemctl restart containerd kubelet
    fi'
  await 120 shows ' 192.168.10.10 ' k get endpointslice -n default kubernetes
  k create -f "$LAB/calico.yaml" -f sound.json 2>/dev/null || true
  await 10 k replace -f "$LAB/calico.yaml" -f sound.json
  bindings | comm -13 "$LAB_STATE/sound.bindings" - | while read -r binding; do k delete "$binding" </dev/null; done
  k taint node worker-1 node.cloudprovider.kubernetes.io/uninitialized- || true
  # Each node gets a new token, and the worker new rules and logs.
  k delete pods -l k8s-app=calico-node --wait=false
  restart kube-proxy
  await_health
  k delete events,certificatesigningrequests --all
  worker 'journalctl -q --rotate --vacuum-time=1us'
}
