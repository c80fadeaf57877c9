# shellcheck shell=bash
# What the faults are written with, and the lab's own test of health, which does not use cni-doctor.

cp1() { on cp-1 sh -ec "$1"; }
worker() { on worker-1 sh -ec "$1"; }
k() { on cp-1 kubectl --request-timeout=10s -n kube-system "$@"; }

pods() { k get pods -l "k8s-app=$1" --field-selector "spec.nodeName=${2:-worker-1}" --no-headers; }
restart() { k delete pods -l "k8s-app=$1" --field-selector spec.nodeName=worker-1 --wait=false; }
shows() { "${@:2}" | grep -E "$1" >/dev/null; }

await_pod() { await 60 shows "$2" pods "$1" "${3:-}"; }
await_crash() { await_pod "$1" 'CrashLoopBackOff|Error' "${2:-}"; }
await_not_ready() { await 60 shows NotReady k get node worker-1; }

# A new pod on the worker fails to get its sandbox.
await_stuck_pod() {
  k delete events --all
  restart calico-kube-controllers
  await 60 shows FailedCreatePodSandBox k get events
}

await_cni_crash() {
  restart calico-node
  await_crash calico-node
}

all_pods_run() {
  local rows
  rows=$(k get daemonsets,deployments -o jsonpath='{range .items[*]}{.metadata.generation} {.status.observedGeneration} {.status.desiredNumberScheduled}{.spec.replicas} {.status.updatedNumberScheduled}{.status.updatedReplicas} {.status.numberReady}{.status.readyReplicas}{"\n"}{end}')
  echo "$rows"
  [ "$(grep -cE '^([0-9]+) \1 ([12]) \2 \2$' <<<"$rows")" = 4 ] && ! k get pods --no-headers | grep -v ' 1/1 *Running'
}

# A pod on the worker resolves the API's name at the other node's CoreDNS, and calls it. That takes the kubelet's port too.
pod_works() {
  k exec deployment/calico-kube-controllers -- curl -skf -m 2 https://kubernetes.default/livez
}

await_health() {
  await 180 k wait --for=condition=Ready node/cp-1 node/worker-1 --timeout=1s
  restart calico-kube-controllers
  await 180 all_pods_run
  await 60 pod_works
}

kubelet_setting() { # NAME VALUE
  worker "sed -i -e '/^$1:/d' -e '/^kind:/a $1: $2' /var/lib/kubelet/config.yaml; systemctl restart kubelet"
}

kubelet_flag() {
  worker "sed -i 's/^KUBELET_KUBEADM_ARGS=\"/&$1 /' /var/lib/kubelet/kubeadm-flags.env; systemctl restart kubelet"
}

kubelet_server() {
  worker "sed -i 's#server: .*#server: https://$1#' /etc/kubernetes/kubelet.conf; systemctl restart kubelet"
}

edit() { # KIND NAME SED_SCRIPT
  k get "$1" "$2" -o yaml | sed -E "$3" | k replace -f -
}

# Stops kube-proxy and clears its rules, as a reboot would.
reboot_proxy() {
  restart kube-proxy
  worker 'iptables -t nat -F KUBE-SERVICES; iptables -t nat -S | grep -F default/kubernetes | sed s/^-A/-D/ | xargs -rL1 iptables -t nat'
}

base64url() { base64 -w 0 | tr -d = | tr '/+' '_-'; }

# Changes the claims of the plugin's token by a jq program, and signs it again: with the cluster's key, or another.
forge_token() { # PROGRAM [KEY HEADER]
  local file=/etc/cni/net.d/calico-kubeconfig header claims signature
  IFS=. read -r header claims _ < <(worker "sed -n 's/ *token: //p' $file")
  claims=$(tr '_-' '/+' <<<"$claims" | "$LAB_BIN/jq" -Rcj "@base64d | fromjson | $1" | base64url)
  header=${3:-$header}
  signature=$(printf %s "$header.$claims" | on cp-1 openssl dgst -sha256 -sign "${2:-/etc/kubernetes/pki/sa.key}" | base64url)
  worker "sed -i 's/token: .*/token: $header.$claims.$signature/' $file"
  await_stuck_pod
}

expire_token() { forge_token '.iat -= 90000 | .nbf -= 90000 | .exp -= 90000'; }

set_cni_variable() {
  k set env daemonset/calico-node -c calico-node "$1"
  await 60 all_pods_run
}
