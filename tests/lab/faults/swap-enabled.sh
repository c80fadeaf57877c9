# shellcheck shell=bash
# fix: Let the kubelet tolerate swap
# Swap is the whole machine's, so the node is only shown a list that has some.
inject() {
  worker '{ cat /proc/swaps; echo "/swap.img file 2097148 0 -2"; } >/run/swaps; mount --bind /run/swaps /proc/swaps; systemctl restart kubelet'
  await_not_ready
}
