//! `cni-doctor diagnose --each`: a verdict for each bundle, on one line.

use crate::{
    args::{Diagnose, Format},
    diagnose::{self, Case},
    exit::TROUBLE,
    input, output, own_rules,
};
use anyhow::{Context, Result, bail, ensure};
use cni_rules::{Doctor, report::SCHEMA};
use serde::Serialize;
use std::path::{Path, PathBuf};

#[derive(Default, Serialize)]
struct Row {
    schema: u32,
    input: String,
    /// A report's, or `damaged` or `unreadable`.
    status: String,
    cause: Option<String>,
    confidence: Option<&'static str>,
    subjects: Vec<String>,
    summary: String,
    problems: Vec<String>,
}

pub fn run(args: &Diagnose) -> Result<u8> {
    let (rules, paths) = (own_rules::load(&args.report.rules)?, bundles(&args.paths)?);
    let width = paths.iter().map(|path| path.to_string_lossy().chars().count()).max().unwrap_or_default();
    if matches!(args.report.format, Format::Markdown) {
        bail!("--each prints text or JSON lines, not Markdown");
    }
    let mut codes = Vec::new();
    for path in &paths {
        let (row, code) = judge(Doctor::with_rules(rules.clone()), path, args);
        codes.push(code);
        output::print(&match args.report.format {
            Format::Json => serde_json::to_string(&row)? + "\n",
            _ => {
                let cause = row.cause.zip(row.confidence).map(|(id, confidence)| format!("{id} ({confidence})"));
                let detail = cause.or(row.problems.into_iter().next()).unwrap_or_default();
                output::printable(format!("{:width$}  {:12}  {detail}", row.input, row.status).trim_end())
                    .replace('\n', " ")
                    + "\n"
            }
        })?;
    }
    Ok([1, TROUBLE].into_iter().find(|code| codes.contains(code)).unwrap_or(0))
}

/// One folder stands for what it holds.
fn bundles(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let found = match paths {
        [folder] if folder.is_dir() => {
            input::entries_of(folder).with_context(|| format!("cannot read {}", folder.display()))?
        }
        _ => paths.to_vec(),
    };
    ensure!(!found.is_empty(), "--each needs bundles, or a folder that holds some");
    Ok(found)
}

fn judge(doctor: Doctor, path: &Path, args: &Diagnose) -> (Row, u8) {
    let row = Row { schema: SCHEMA, input: path.display().to_string(), ..Row::default() };
    let report = match diagnose::read(doctor, &[path.into()], args) {
        Ok(Case { doctor, answers, now }) => doctor.report(&answers, now),
        Err(error) => {
            return (Row { status: "unreadable".into(), problems: vec![format!("{error:#}")], ..row }, TROUBLE);
        }
    };
    let (first, is_damaged) = (report.causes.first(), report.is_partial && report.lead().is_none());
    let row = Row {
        status: if is_damaged {
            "damaged".into()
        } else {
            serde_json::json!(report.status).as_str().unwrap_or_default().into()
        },
        cause: first.filter(|_| !is_damaged).map(|cause| cause.id.clone()),
        confidence: first.filter(|_| !is_damaged).map(|cause| cause.confidence.as_str()),
        subjects: first.map(|cause| cause.subjects.clone()).unwrap_or_default(),
        summary: report.summary.clone(),
        problems: report.problems.iter().map(|problem| problem.message.clone()).collect(),
        ..row
    };
    (row, if is_damaged { TROUBLE } else { diagnose::exit_code(&report, args.fail_on) })
}
