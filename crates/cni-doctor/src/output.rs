//! Standard output and standard error.

use crate::args::Format;
use anyhow::{Context, Result};
use cni_rules::report::{Problem, Report};
use std::io::{ErrorKind, Write};

const WIDEST: usize = 100;

pub fn width() -> usize {
    terminal_size::terminal_size_of(std::io::stdout()).map_or(WIDEST, |(width, _)| usize::from(width.0).min(WIDEST))
}

/// Drops colours where they would not show. A closed pipe is no error.
pub fn print(text: &str) -> Result<()> {
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

pub fn json(value: &impl serde::Serialize) -> Result<()> {
    print(&(serde_json::to_string_pretty(value)? + "\n"))
}

/// Returns the exit code.
pub fn report(report: &Report, format: Format) -> Result<u8> {
    match format {
        Format::Text => print(&report.to_text(width(), true))?,
        Format::Markdown => print(&report.to_markdown())?,
        Format::Json => json(report)?,
    }
    Ok(report.status.exit_code())
}

/// The message may hold a file's name, which must not steer the terminal.
pub fn warn(message: &str) {
    let printable = message.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}");
    // With standard error closed there is nowhere left to say so.
    let _ = writeln!(std::io::stderr(), "cni-doctor: {printable}");
}

pub fn problems(problems: &[Problem]) {
    for problem in problems {
        let place = problem.evidence.as_ref().map(|evidence| format!("{}:{}: ", evidence.source, evidence.line));
        warn(&format!("{}{}", place.unwrap_or_default(), problem.message));
    }
}
