# shellcheck shell=sh disable=SC2154
field() { sed -n "s/^ *$1: *//p" "$2" | tr -d '"' | head -n 1; }
get() { # URL KUBECONFIG [FLAG...]. The token goes through a pipe, and only to a server that the file's CA vouches for.
  url=$1 file=$2; shift 2
  ca=$(field certificate-authority-data "$file" | base64 -d) token=$(field token "$file") cert=$(field client-certificate "$file")
  [ ! "$cert" ] || set -- "$@" --cert "$cert" --key "$(field client-key "$file")"
  echo "${token:+header = \"Authorization: Bearer $token\"}" | curl -sg -m 4 --noproxy '*' -K - --cacert /dev/fd/3 "$@" "$url" 3<<CA
${ca:-$(cat "$(field certificate-authority "$file")")}
CA
}
dial() { # SERVER KUBECONFIG WHOSE [FLAG]
  path=api; ! grep -q '^ *token:' "$2" || path=api/v1/namespaces/kube-system/pods/cni-doctor-probe
  said=$(get "$1/$path" "$2" -vS ${4:+"$4"} 2>&1 | grep -E '^(< HTTP|< [Dd]ate| *"message"|curl:|\* .*(onnect.* fail|Client hello))' | tr -d '\r' | paste -sd' ' -)
  grep -qE '^ *(token|client-certificate):' "$2" || said="anonymous $said"
  printf '%s\n' "$(from "\"dial\":{\"kubeconfig\":$3}")
curl/1: $1 $said"
}
table() { # SERVER KUBECONFIG PATH
  get "$1/api/v1/$3&includeObject=None" "$2" -f -A cni-doctor -H 'Accept: application/json;as=Table;g=meta.k8s.io;v=v1'
}
calls() {
  has curl || { gap 'curl is not installed, so nothing was dialled.'; return; }
  for f in /etc/cni/net.d/*kubeconfig /etc/cni/net.d/*.d/*kubeconfig /etc/kubernetes/kubelet.conf /var/lib/kubelet/kubeconfig /var/lib/rancher/*/agent/kubelet.kubeconfig /var/lib/k0s/kubelet.conf; do
    [ -r "$f" ] || continue
    file "$f" '^ *(server|token):'; server=$(field server "$f")
    dial "$server" "$f" "\"$f\"" &
    case $f in *kubelet*) own=$f at=$server ;; esac
  done
  for to in $(rules | sed -nE 's/.*-d ([0-9.]+)\/32.*cluster IP.*/\1:443/p; s/.*--to-destination ([^ ]+).*/\1/p; s/.*https__([0-9.]+)\/([0-9]+).*/\1:\2/p; s/^ *-> ([0-9.:]+) .*/\1/p' | sort -u | head -n 6); do
    dial "https://$to" /dev/null null -k &
  done
  wait
  [ "$(curl -s -m 2 --noproxy '*' 127.0.0.1:10248/healthz)" != ok ] || { ran 'curl 127.0.0.1:10248/healthz'; echo kubelet-healthz=ok; }
  name=$(echo "$node" | tr '[:upper:]' '[:lower:]')
  for list in nodes=metadata.name pods=spec.nodeName; do
    [ "$own" ] || break
    rows=$(table "$at" "$own" "${list%=*}?fieldSelector=${list#*=}%3D$name" | grep -o '"cells":\[[^]]*') || break
    from "\"list\":{\"kind\":\"${list%=*}\",\"node\":\"$name\"}"
    printf '%s\n' "$rows" | sed 's/^[^[]*\[//; s/\\u003c/</g; s/\\u003e/>/g; s/"//g; s/,/  /g'
  done
}
