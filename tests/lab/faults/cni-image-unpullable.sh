# shellcheck shell=bash
# fix: Import the image by hand
# set: CNI_IMAGE_ARCHIVE=images.tar
inject() {
  worker 'ctr -n k8s.io images rm docker.io/calico/cni:v3.26.5'
  restart calico-node
  await_pod calico-node Image
}
