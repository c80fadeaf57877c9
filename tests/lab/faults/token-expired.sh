# shellcheck shell=bash
# fix: Restart the CNI's pod
inject() {
  expire_token
}
