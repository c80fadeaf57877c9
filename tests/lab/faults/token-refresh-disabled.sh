# shellcheck shell=bash
# fix: Turn Calico's renewal on
inject() {
  set_cni_variable CALICO_MANAGE_CNI=false
  expire_token
}
