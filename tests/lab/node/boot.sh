#!/usr/bin/env bash
# Process 1 of a node: boot.sh NAME FOLDER. It gives the node files of its own, and becomes its systemd.
set -euo pipefail
echo "$1" >/proc/sys/kernel/hostname
hierarchies=$(cut -d: -f2 /proc/self/cgroup)
for folder in etc opt usr var; do
  mkdir -p "$2/$folder"/{upper,work}
  mount -t overlay overlay -o "lowerdir=/$folder,upperdir=$2/$folder/upper,workdir=$2/$folder/work" "/$folder"
done
rm -rf /etc/kubernetes /etc/cni /opt/cni /etc/resolv.conf /etc/machine-id /etc/hostname /etc/systemd/system
mkdir -p /var/lib/containerd /etc/containerd /etc/cni/net.d /opt/cni/bin /etc/kubernetes/manifests
# containerd's own overlay cannot lie on an overlay.
for folder in /run /var/lib/containerd; do mount -t tmpfs tmpfs $folder; done

# The node can change no setting of the machine. Its kubelet finds the values that it wants, and only its network is its own.
mount -t sysfs -o ro sysfs /sys
mount --bind /proc/sys /proc/sys
mount --bind /proc/sys/net /proc/sys/net
mount -o remount,bind,ro /proc/sys
for setting in vm/overcommit_memory=1 vm/panic_on_oom=0 kernel/panic=10 kernel/panic_on_oops=1 \
  kernel/keys/root_maxkeys=1000000 kernel/keys/root_maxbytes=25000000; do
  echo "${setting#*=}" >"/run/sysctl-${setting##*/}"
  mount --bind "/run/sysctl-${setting##*/}" "/proc/sys/${setting%=*}"
done
if [ -e /dev/console ]; then mount --bind /dev/null /dev/console; fi
mount -t tmpfs tmpfs /sys/fs/cgroup
for hierarchy in $hierarchies; do
  mkdir "/sys/fs/cgroup/${hierarchy#name=}"
  mount -t cgroup -o "${hierarchy/name=/none,name=}" cgroup "/sys/fs/cgroup/${hierarchy#name=}"
done
mount --make-rshared /

echo 'nameserver 192.168.20.1' >/etc/resolv.conf
printf '127.0.0.1 localhost %s\n' "$1" >/etc/hosts
tr -d - </proc/sys/kernel/random/uuid >/etc/machine-id
ln -sf "$LAB_BIN"/{kube*,etcd*,runc,coredns} "$LAB_PACKAGES"/usr/bin/* "$LAB/node/calico" /usr/local/bin/
cp "$LAB_BIN"/../lib/cni/{bridge,host-local,loopback} /opt/cni/bin/
cp "$LAB/node/containerd.toml" /etc/containerd/config.toml
cp -r "$LAB/node/units" /etc/systemd/system
printf '[Journal]\nStorage=volatile\nReadKMsg=no\nAudit=\nForwardToWall=no\nRateLimitBurst=0\n' >/etc/systemd/journald.conf
# Every container borrows the node's programs, so that no image need hold any.
borrowed=
for folder in /usr /etc/alternatives "$(dirname "$LAB_BIN")" "$LAB"; do
  borrowed+="{\"destination\": \"$folder\", \"source\": \"$folder\", \"type\": \"bind\", \"options\": [\"rbind\", \"ro\"]},"
done
# shellcheck disable=SC2016 # a program for jq
"$LAB_PACKAGES/usr/bin/ctr" oci spec | "$LAB_BIN/jq" --argjson more "[${borrowed%,}]" '.mounts += $more | del(.process.rlimits)' >/etc/containerd/base.json
touch "$2/booted"
# It knows only the lab's units, so it starts nothing of the machine's.
exec env -i container=lab SYSTEMD_UNIT_PATH=/etc/systemd/system:/run/systemd/transient:/run/systemd/system.control \
  /lib/systemd/systemd --unit=multi-user.target --show-status=no
