//! What `collect` and `probe` gather, written as the scrollback of the commands that a person would have run.
//! So the engine needs no second way in, and the saved file can be read, edited and pasted.

use crate::{args::Gather, output};
use anyhow::{Context, Result};
use cni_rules::{Answers, Doctor, Timestamp};
use std::{
    io::Write,
    path::Path,
    sync::{Mutex, PoisonError},
};

/// Held while a file is being written, so that Ctrl-C waits for it.
static SAVING: Mutex<()> = Mutex::new(());

pub struct Transcript {
    prompt: String,
    text: String,
}

impl Transcript {
    /// `host` is the node that the commands run on, if that matters.
    pub fn new(tool: &str, host: Option<&str>) -> Self {
        let prompt = host.map_or("$".into(), |host| format!("root@{host}:~#"));
        Self { prompt, text: format!("cni-doctor-{tool}/1\n") }
    }

    pub fn command<L: AsRef<str>>(&mut self, command: &str, output: impl IntoIterator<Item = L>) {
        self.text += &format!("{} {command}\n", self.prompt);
        output.into_iter().for_each(|line| self.text.extend([line.as_ref(), "\n"]));
    }

    /// Something that could not be read, or was left out.
    pub fn gap(&mut self, what: &str) {
        self.text += &format!("{}\ngap/1: {}\n", self.prompt, what.replace('\n', " "));
    }

    /// Saves it if asked, prints its diagnosis, and returns the exit code.
    pub fn finish(self, name: &str, args: &Gather) -> Result<u8> {
        // Names and addresses stay: `diagnose` joins two files by them, and the fixes need them.
        let text = cni_rules::remove_secrets(format!("{}{}\n", self.text, self.prompt).as_bytes());
        let saved = args
            .output
            .as_deref()
            .map(|path| save(path, &text).with_context(|| format!("cannot write {}", path.display())));
        let mut doctor = Doctor::new();
        doctor.feed(name, text.as_bytes());
        let code = output::report(&doctor.report(&Answers::new(), Timestamp::now()), args.format)?;
        saved.transpose().map(|_| code)
    }
}

/// The file appears whole or not at all.
fn save(path: &Path, text: &str) -> Result<()> {
    let _saving = SAVING.lock().unwrap_or_else(PoisonError::into_inner);
    ctrlc::set_handler(|| {
        let _saved = SAVING.lock();
        std::process::exit(crate::INTERRUPTED.into());
    })?;
    if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        // A device or a pipe, which a rename would replace.
        return Ok(std::fs::write(path, text)?);
    }
    let mut file = tempfile::NamedTempFile::new_in(std::path::absolute(path)?.parent().context("it names no file")?)?;
    file.write_all(text.as_bytes())?;
    file.persist(path)?;
    Ok(())
}
