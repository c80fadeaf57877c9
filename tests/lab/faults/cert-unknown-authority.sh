# shellcheck shell=bash
# fix: Restart this node's CNI pod
inject() {
  worker 'openssl req -x509 -newkey rsa:2048 -nodes -keyout /dev/null -subj /CN=kubernetes -days 1 -out other.crt'
  worker "sed -i 's#authority-data: .*#authority-data: $(base64 -w 0 "$LAB_STATE/other.crt")#' /etc/cni/net.d/calico-kubeconfig"
  await_stuck_pod
}
