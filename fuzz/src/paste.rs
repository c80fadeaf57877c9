//! Every reader of text, and the diagnosis of what they find.
#![no_main]

use cni_doctor_fuzz::{read, reports};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let doctor = read(bytes);
    reports(&doctor);
    doctor.can_i(&cni_rules::AccessRequest::new("system:serviceaccount:kube-system:calico-node", "get", "pods"));
});
