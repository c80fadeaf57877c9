# shellcheck shell=bash
# fix: Scale CoreDNS up
inject() {
  k scale deployment/coredns --replicas=0
  await 30 shows 0/0 k get deployment coredns
}
