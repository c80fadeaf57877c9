//! Runs other programs, and says so.

use anyhow::{Context, Result, ensure};
use std::{
    env,
    ffi::OsStr,
    process::{Command, Stdio},
};

pub fn say(what: &str) {
    eprintln!("==> {what}");
}

/// Without what the cargo that started us left in the environment, which would steer another cargo and force rebuilds.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    let is_cargos =
        |name: &str| name == "CARGO" || ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|prefix| name.starts_with(prefix));
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_cargos)) {
        command.env_remove(name);
    }
    command
}

pub fn cargo(arguments: &str) -> Command {
    let mut cargo = command("cargo");
    cargo.args(arguments.split(' '));
    cargo
}

pub trait Run {
    fn run(&mut self) -> Result<()>;
    /// Its standard output, if it succeeds.
    fn text(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let words: Vec<_> =
            std::iter::once(self.get_program()).chain(self.get_args()).map(OsStr::to_string_lossy).collect();
        let line = words.join(" ");
        let status = self.status().with_context(|| format!("cannot start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn text(&mut self) -> Option<String> {
        let output = self.stderr(Stdio::null()).output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().into())
    }
}

pub fn is_root_on_linux() -> bool {
    cfg!(target_os = "linux") && command("id").arg("-u").text().as_deref() == Some("0")
}
