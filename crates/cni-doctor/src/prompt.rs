//! One line from the user, or a paste of any length.

use anyhow::{Context, Result};
use rustyline::{DefaultEditor, error::ReadlineError};
use std::io::{self, Read};

pub enum Typed {
    Text(String),
    /// Ctrl-D.
    End,
    /// Ctrl-C.
    Interrupt,
}

/// A terminal marks a paste, so its lines arrive as one text.
pub fn ask(prompt: &str) -> Result<Typed> {
    match DefaultEditor::new().and_then(|mut editor| editor.readline(prompt)) {
        Ok(text) => Ok(Typed::Text(text)),
        Err(ReadlineError::Eof) => Ok(Typed::End),
        Err(ReadlineError::Interrupted) => Ok(Typed::Interrupt),
        Err(error) => {
            Err(error).context("cannot ask questions on this terminal; use `cni-doctor diagnose --answer` instead")
        }
    }
}

/// For a terminal that marks no paste.
pub fn read_to_end() -> Result<String> {
    crate::output::print("Paste, then press Enter and Ctrl-D (Ctrl-Z on Windows):\n")?;
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).context("cannot read the paste")?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
