# shellcheck shell=bash
# fix: Restart the CNI's pod
inject() {
  forge_token '.aud = ["old"]'
}
