#!/usr/bin/env bash
# A kubeadm cluster of two real nodes, in namespaces with no link to this machine's network. See docs/lab.md.
#
#   cluster.sh up | down
#   cluster.sh on cp-1|worker-1|gw COMMAND...
#   cluster.sh inject FAULT
#   cluster.sh await-health | restore
#
# LAB_BIN holds Kubernetes, etcd, runc and CoreDNS; LAB_PACKAGES, Debian's containerd and busybox; LAB_STATE is a new folder.
set -euo pipefail
: "${LAB_BIN:?}" "${LAB_PACKAGES:?}" "${LAB_STATE:?}"
LAB=$(dirname "$(realpath "$0")")
export LAB
source "$LAB/hosts.sh"
source "$LAB/install.sh"
source "$LAB/helpers.sh"
source "$LAB/restore.sh"

case ${1:-} in
up)
  make_network
  start_node cp-1
  start_node worker-1
  install_cluster
  await_health
  remember
  ;;
down) remove_hosts ;;
on) on "${@:2}" ;;
await-health) await_health ;;
restore | remember) "$1" ;;
inject)
  # shellcheck source=/dev/null
  source "$LAB/faults/$2.sh"
  inject
  ;;
*) sed -n '2,9s/^# \{0,1\}//p' "$0" >&2 && exit 2 ;;
esac
