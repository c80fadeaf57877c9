# shellcheck shell=bash
# fix: Import the image by hand
# set: CNI_IMAGE_ARCHIVE=images.tar
inject() {
  worker 'ctr -n k8s.io images ls -q | grep kube-proxy | xargs ctr -n k8s.io images rm'
  reboot_proxy
  await_pod kube-proxy Image
  await_cni_crash
}
