# shellcheck shell=bash
# fix: Restart the CNI's pod
inject() {
  cp1 'openssl genrsa -out other.key 2048'
  forge_token . other.key "$(printf '{"alg":"RS256","kid":"old"}' | base64url)"
}
