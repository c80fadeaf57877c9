//! Past each limit: a message that names it, within 256 MB, and never `no-fault`.

use cni_doctor_tests::{
    binary::{self, capture},
    inputs::{gzip, past_each_limit},
    verdict,
};
use cni_rules::report::{Report, Status};
use std::process::Command;

fn diagnose_in_256_mb(input: &[u8]) -> Report {
    let script = format!("ulimit -v 262144; exec {} diagnose --format json", binary::path().display());
    capture(Command::new("sh").args(["-c", &script]), input).json()
}

#[test]
fn each_limit_is_named() {
    for (limit, input) in past_each_limit() {
        let report = diagnose_in_256_mb(&input);
        assert!(
            report.problems.iter().any(|problem| problem.message.contains(limit)),
            "{limit}: {:?}",
            report.problems
        );
        assert_ne!(report.status, Status::NoFault, "{limit}");
    }
}

#[test]
fn what_was_read_beside_it_is_still_diagnosed() {
    let paste = format!("{}\nGet \"https://10.96.0.1:443/api\": proxyconnect tcp: EOF", "[{".repeat(1000));
    assert_eq!(verdict(&diagnose_in_256_mb(&gzip(paste.as_bytes()))), "http-proxy-intercepts confirmed");
}
