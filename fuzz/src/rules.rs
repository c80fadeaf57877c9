//! A rule file is either refused or safe to run.
#![no_main]

use cni_rules::{Answers, Doctor, Rules, Timestamp};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(rules) = Rules::built_in().with_files([("rule.yaml", text)]) {
        let mut doctor = Doctor::with_rules(rules);
        doctor.feed("paste", format!("dial tcp 10.96.0.1:443: i/o timeout\n{text}").as_bytes());
        doctor.report(&Answers::new(), Timestamp::UNIX_EPOCH);
    }
});
