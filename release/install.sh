#!/bin/sh
# Installs cni-doctor into $CNI_DOCTOR_BIN, or else /usr/local/bin for root and ~/.local/bin for anyone else.
# $CNI_DOCTOR_URL names another folder of release files, such as a mirror's.
set -eu

main() {
  url=${CNI_DOCTOR_URL:-@URL@}
  case $(uname -s) in Linux) os=linux ;; Darwin) os=darwin ;; *) fail "no build for $(uname -s) can be installed by this script" ;; esac
  case $(uname -m) in x86_64 | amd64) arch=amd64 ;; aarch64 | arm64) arch=arm64 ;; *) fail "there is no build for $(uname -m)" ;; esac
  if [ "$(id -u)" = 0 ]; then bin=${CNI_DOCTOR_BIN:-/usr/local/bin}; else bin=${CNI_DOCTOR_BIN:-$HOME/.local/bin}; fi
  archive=cni-doctor-$os-$arch.tar.gz
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  fetch "$archive"
  fetch SHA256SUMS
  sum=$({ sha256sum || shasum -a 256; } <"$work/$archive" 2>/dev/null | cut -d ' ' -f 1)
  grep -qxF "$sum  $archive" "$work/SHA256SUMS" || fail "the checksum of $archive does not match, so nothing was installed"
  tar -C "$work" -xzf "$work/$archive"
  mkdir -p "$bin"
  install -m 755 "$work/cni-doctor" "$bin/cni-doctor"
  echo "Installed $("$bin/cni-doctor" --version) in $bin"
  case :$PATH: in *:"$bin":*) ;; *) echo "$bin is not on your PATH." ;; esac
}

fetch() {
  if command -v curl >/dev/null; then curl -fsSL -o "$work/$1" "$url/$1"; else wget -qO "$work/$1" "$url/$1"; fi || fail "cannot fetch $url/$1"
}

fail() {
  echo "install.sh: $1" >&2
  exit 1
}

# Last, so that a download that breaks off runs nothing.
main
