//! Standard output and standard error.

use crate::args::{Format, Reporting, Saving};
use anyhow::{Context, Result};
use cni_rules::{
    Answers, Doctor, Names, Timestamp,
    report::{Problem, Report},
};
use std::{
    io::{ErrorKind, Write},
    path::Path,
    sync::{Mutex, PoisonError},
};

const WIDEST: usize = 100;

pub fn width() -> usize {
    terminal_size::terminal_size_of(std::io::stdout()).map_or(80, |(width, _)| usize::from(width.0).min(WIDEST))
}

pub fn rows() -> Option<usize> {
    terminal_size::terminal_size_of(std::io::stdout()).map(|(_, height)| height.0.into())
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
pub fn report(report: &Report, how: &Reporting) -> Result<u8> {
    match how.format {
        Format::Text if how.full => print(&report.to_text(width(), true))?,
        Format::Text => print(&report.to_brief(width(), rows(), true))?,
        Format::Markdown => print(&report.to_markdown())?,
        Format::Json => json(report)?,
    }
    Ok(report.status.exit_code())
}

/// A file's name must not steer the terminal.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}

pub fn warn(message: &str) {
    // With standard error closed there is nowhere left to say so.
    let _ = writeln!(std::io::stderr(), "cni-doctor: {}", printable(message));
}

pub fn problems(problems: &[Problem]) {
    for problem in problems {
        let place = problem.evidence.as_ref().map(|evidence| format!("{}:{}: ", evidence.source, evidence.line));
        warn(&format!("{}{}", place.unwrap_or_default(), problem.message));
    }
}

pub fn save_case(how: &Saving, doctor: &Doctor, answers: &Answers, now: Timestamp) -> Result<()> {
    let names = if how.keep_names { Names::Kept } else { Names::StandIns };
    how.save.iter().try_for_each(|path| save(path, doctor.save(answers, now, names).to_json().as_bytes()))
}

/// The file appears whole or not at all, and only its owner may read it.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    /// Held while a file is being written, so that Ctrl-C waits for it.
    static SAVING: Mutex<()> = Mutex::new(());
    let _saving = SAVING.lock().unwrap_or_else(PoisonError::into_inner);
    // It can be set only once.
    let _ = ctrlc::set_handler(|| {
        let _saved = SAVING.lock();
        std::process::exit(crate::exit::INTERRUPTED.into());
    });
    let write = || -> Result<()> {
        if path.metadata().is_ok_and(|existing| !existing.is_file()) {
            // A device or a pipe, which a rename would replace.
            return Ok(std::fs::write(path, bytes)?);
        }
        let mut file =
            tempfile::NamedTempFile::new_in(std::path::absolute(path)?.parent().context("it names no file")?)?;
        file.write_all(bytes)?;
        file.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
