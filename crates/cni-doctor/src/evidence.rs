//! What `collect` and `probe` gather: each text under a line that says whose it is, and where and when it was taken.
//! The saved file can be read, edited and pasted, and gives the same report.

use crate::{args::Gather, output, own_rules};
use anyhow::Result;
use cni_rules::{Answers, Content, Doctor, EVIDENCE_VERSION, GAP, Rules, Source, Timestamp};
use indicatif::ProgressBar;
use std::time::Duration;

pub struct Evidence {
    /// The one on which it is gathered, if any.
    pub node: Option<String>,
    pub rules: Rules,
    /// Drawn on a terminal only.
    pub spinner: ProgressBar,
    text: String,
}

impl Evidence {
    /// Runs `work`, saves its evidence if asked, prints the diagnosis, and returns the exit code.
    pub fn gather(tool: &str, args: &Gather, work: impl AsyncFnOnce(&mut Self) -> Result<()>) -> Result<u8> {
        let rules = own_rules::load(&args.report.rules)?;
        let text = Self::of(tool, rules.clone(), work)?;
        let saved = args.output.as_deref().map(|path| output::save(path, text.as_bytes()));
        let mut doctor = Doctor::with_rules(rules);
        doctor.feed(tool, text.as_bytes());
        let code = output::report(&doctor.report(&Answers::new(), Timestamp::now()), &args.report)?;
        saved.transpose().map(|_| code)
    }

    /// Runs `work`, and returns its evidence without secrets.
    pub fn of(tool: &str, rules: Rules, work: impl AsyncFnOnce(&mut Self) -> Result<()>) -> Result<String> {
        let text = format!("cni-doctor-{tool}/{EVIDENCE_VERSION}\n");
        let mut out = Self { node: None, rules, spinner: ProgressBar::new_spinner(), text };
        out.spinner.enable_steady_tick(Duration::from_millis(120));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let result = runtime.block_on(work(&mut out));
        // A name lookup that hangs must not keep us.
        runtime.shutdown_background();
        out.spinner.finish_and_clear();
        result?;
        // It ends the last text, so that what is pasted after the file is not taken for more of it.
        out.text.extend([&Source::default().header(), "\n"]);
        // Names and addresses stay: `diagnose` joins two files by them, and the fixes need them.
        Ok(cni_rules::remove_secrets(out.text.as_bytes()))
    }

    /// An empty one, to try some evidence on the engine before it is kept.
    pub fn scratch(&self) -> Self {
        Self { node: self.node.clone(), rules: self.rules.clone(), spinner: ProgressBar::hidden(), text: String::new() }
    }

    pub fn progress(&self, step: &'static str) {
        self.spinner.set_message(step);
    }

    pub fn add<L: AsRef<str>>(&mut self, content: Content, lines: impl IntoIterator<Item = L>) {
        self.add_from(Source::of(content), lines);
    }

    pub fn add_from<L: AsRef<str>>(&mut self, source: Source, lines: impl IntoIterator<Item = L>) {
        let source = Source { node: source.node.or(self.node.clone()), at: Some(Timestamp::now()), ..source };
        self.text.extend([&source.header(), "\n"]);
        lines.into_iter().for_each(|line| self.text.extend([line.as_ref(), "\n"]));
    }

    /// Texts that have their own opening lines.
    pub fn add_sections(&mut self, text: &str) {
        self.text.push_str(text);
    }

    /// Something that could not be read, or was left out.
    pub fn gap(&mut self, what: &str) {
        self.add_from(Source::default(), [format!("{GAP}{}", what.replace('\n', " "))]);
    }

    /// The engine, with what is gathered so far.
    pub fn doctor(&self) -> Doctor {
        let mut doctor = Doctor::with_rules(self.rules.clone());
        doctor.feed("so far", self.text.as_bytes());
        doctor
    }
}
