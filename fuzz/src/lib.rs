//! What every target checks.

use cni_rules::{Answers, Doctor, Timestamp};

/// Diagnoses what was read, and returns the report in each of its forms.
pub fn reports(doctor: &Doctor) -> String {
    let report = doctor.report(&Answers::new(), Timestamp::from_second(1_768_478_400).unwrap());
    let text = report.to_text(80, false) + &report.to_markdown();
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "a control character in {text:?}");
    text
}

pub fn read(bytes: &[u8]) -> Doctor {
    let mut doctor = Doctor::new();
    doctor.feed("paste", bytes);
    doctor.close("paste");
    doctor
}
