# shellcheck shell=bash
# fix: Add the route for now
inject() {
  worker 'ip route add 192.168.10.0/24 via 192.168.20.1; ip route del default'
  await_cni_crash
}
