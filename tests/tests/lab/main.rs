//! The product against a real API server and kube-proxy.

mod access;
mod closed_loop;
mod gathering;
mod tokens;
mod upgrade;

/// With `RECORD=1`, keeps the server's verdicts for the tests that run where the lab cannot.
fn record(file: &str, verdicts: &serde_json::Value) {
    if std::env::var_os("RECORD").is_some() {
        std::fs::write(cni_doctor_tests::root().join("tests/data").join(file), format!("{verdicts}\n")).unwrap();
    }
}
