//! `cni-doctor diagnose`: one report for all the input.

use crate::{
    args::{Diagnose, Threshold},
    exit::TROUBLE,
    input, output, own_rules,
};
use anyhow::{Result, anyhow};
use cni_rules::{
    Answers, Doctor, Timestamp,
    report::{Confidence, Report, Status},
};
use std::path::PathBuf;

/// The input, once read.
pub struct Case {
    pub doctor: Doctor,
    pub answers: Answers,
    pub now: Timestamp,
}

pub fn run(args: &Diagnose) -> Result<u8> {
    let mut doctor = Doctor::with_rules(own_rules::load(&args.report.rules)?);
    if args.saving.save.is_some() {
        doctor = doctor.recording();
    }
    let Case { doctor, answers, now } = read(doctor, &args.paths, args)?;
    let report = doctor.report(&answers, now);
    output::report(&report, &args.report)?;
    output::save_case(&args.saving, &doctor, &answers, now)?;
    let bundles = input::bundles_in(&args.paths);
    if bundles > 1 {
        output::warn(&format!(
            "{bundles} archives or folders were judged as one cluster; --each gives each its own verdict"
        ));
    }
    if args.answers().any(|(question, _)| report.answered.iter().all(|answered| answered.question.id != question)) {
        output::warn("an `--answer` was not understood; the report's problems say which");
        return Ok(TROUBLE);
    }
    Ok(exit_code(&report, args.fail_on))
}

pub fn read(mut doctor: Doctor, paths: &[PathBuf], args: &Diagnose) -> Result<Case> {
    let node = args.node.iter().map(|node| ("node", node));
    for (variable, value) in node.chain(args.set.iter().map(|(variable, value)| (variable.as_str(), value))) {
        doctor.supply(variable, value).map_err(|flaw| anyhow!(flaw))?;
    }
    input::feed(&mut doctor, paths)?;
    let mut answers = doctor.saved_answers();
    args.answers().for_each(|(question, option)| answers.set(question, option));
    let now = args.clock.now.or(doctor.saved_time()).unwrap_or_else(Timestamp::now);
    Ok(Case { doctor, answers, now })
}

/// Below a threshold, input that could not be read whole still does not pass.
pub fn exit_code(report: &Report, threshold: Threshold) -> u8 {
    let least = match threshold {
        Threshold::Fault => return report.status.exit_code(),
        Threshold::Likely => Confidence::Likely,
        Threshold::Confirmed => Confidence::Confirmed,
    };
    match report.causes.first() {
        Some(cause) if cause.confidence <= least => 1,
        _ if report.is_partial || report.status == Status::Unrecognised => TROUBLE,
        _ => 0,
    }
}
