# shellcheck shell=bash
# fix: Add a host route
inject() {
  worker 'ip link add docker0 type bridge; ip addr add 192.168.10.1/24 dev docker0; ip link set docker0 up; systemctl restart kubelet'
  await_not_ready
}
