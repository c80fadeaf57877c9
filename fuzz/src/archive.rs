//! Archives, and the layouts read from their entries' names.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut doctor = cni_rules::Doctor::new();
    cni_bundle::Bundle::new(&mut doctor).read_file("bundle", std::io::Cursor::new(bytes)).unwrap();
    let name = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    cni_bundle::Bundle::folder(&mut doctor).read_stream(&name, &b"default dev eth0"[..]).unwrap();
    cni_doctor_fuzz::reports(&doctor);
});
