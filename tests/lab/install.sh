# shellcheck shell=bash
# kubeadm init and join, with images that are made here.

# Writes images.tar, in which every image is the same few links to the node's programs.
make_images() {
  local work=$LAB_STATE/images image entry manifest=
  mkdir -p "$work"/root/{tmp,etc}
  chmod 1777 "$work/root/tmp"
  for entry in bin sbin lib lib64; do ln -s "usr/$entry" "$work/root/$entry"; done
  cp "$LAB_PACKAGES/bin/busybox" "$work/root/sleep"
  tar -C "$work/root" -cf "$work/layer.tar" .
  for image in $(on cp-1 kubeadm config images list --config kubeadm.yaml) docker.io/calico/{cni,node,kube-controllers}:v3.26.5; do
    case $image in */coredns:*) entry='"coredns"' ;; *) entry='"/sleep", "1000000"' ;; esac
    cat >"$work/${image//[\/:]/-}.json" <<Y
{"architecture": "$(dpkg --print-architecture)", "os": "linux", "config": {"Entrypoint": [$entry], "Env": ["PATH=/usr/local/bin:/usr/sbin:/usr/bin"]},
 "rootfs": {"type": "layers", "diff_ids": ["sha256:$(sha256sum <"$work/layer.tar" | cut -c 1-64)"]}}
Y
    manifest+="{\"Config\": \"${image//[\/:]/-}.json\", \"RepoTags\": [\"$image\"], \"Layers\": [\"layer.tar\"]},"
  done
  echo "[${manifest%,}]" >"$work/manifest.json"
  (cd "$work" && tar -cf ../images.tar ./*.json layer.tar)
}

# What Calico's agent would set up: a tunnel to the other node, and NAT for what leaves the pod network.
make_overlay() { # HOST NUMBER PEER PEER_NUMBER
  on "$1" sh -ec "ip link add vxlan.calico type vxlan id 4096 dstport 4789 remote $3 dev eth0
    ip addr add 10.244.$2.0/32 dev vxlan.calico; ip link set vxlan.calico up
    ip route add 10.244.$4.0/24 via 10.244.$4.0 dev vxlan.calico onlink
    iptables -t nat -A POSTROUTING -s 10.244.0.0/16 ! -d 10.244.0.0/16 -j MASQUERADE"
}

# This release of CoreDNS is older than kubeadm's Corefile. The other changes make it quick to replace.
adapt_coredns() {
  local corefile='.:53 {\n    errors\n    health\n    ready\n    kubernetes cluster.local in-addr.arpa\n    forward . /etc/resolv.conf\n    loop\n}\n'
  k patch configmap coredns -p "{\"data\": {\"Corefile\": \"$corefile\"}}"
  k patch deployment coredns -p '{"spec": {"replicas": 1, "strategy": {"rollingUpdate": {"maxSurge": 0, "maxUnavailable": "100%"}}, "template": {"spec": {
    "terminationGracePeriodSeconds": 0, "nodeSelector": {"kubernetes.io/hostname": "cp-1"},
    "containers": [{"name": "coredns", "readinessProbe": {"periodSeconds": 1}}]}}}}'
}

install_cluster() {
  local host
  sed "s/VERSION/$("$LAB_BIN/kubeadm" version -o short)/" "$LAB/kubeadm.yaml" >"$LAB_STATE/kubeadm.yaml"
  make_images
  for host in cp-1 worker-1; do on $host ctr -n k8s.io images import images.tar; done
  make_overlay cp-1 0 192.168.20.11 1
  make_overlay worker-1 1 192.168.10.10 0
  cp1 'systemctl start etcd; kubeadm init --config kubeadm.yaml --skip-phases preflight --skip-token-print'
  adapt_coredns
  worker "$(cp1 'kubeadm token create --print-join-command') --skip-phases preflight"
  k create -f "$LAB/calico.yaml"
}
