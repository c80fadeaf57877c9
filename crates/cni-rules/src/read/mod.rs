//! Reads one source as it streams by, and hands each piece to the reader for its format.

mod api_errors;
mod audit;
mod clients;
mod clocks;
mod context;
mod credentials;
mod cut_lines;
mod describe;
mod documents;
mod firewall;
mod flat_yaml;
mod host;
mod keys;
mod kubectl;
mod lookups;
mod network;
mod objects;
mod ping;
mod places;
mod probes;
mod proxy_rules;
mod settings;
mod sieve;
mod signals;
mod tables;
mod window;

pub use context::{CONTROL_PLANE, FAILING_NODE, HEALTHY_NODE};
pub use credentials::{Pem, find_pems};
pub use keys::KeySearch;
pub use kubectl::is_own_error as is_kubectls_error;

use crate::{
    limits::Limit,
    observed::{At, Observed, Place, Strength},
    rulebook::Rules,
    text::{
        RawLine,
        decode::{LineSplitter, SplitLine},
        envelope,
        shell::Command,
        unwrap::unwrap,
    },
};
use context::{Context, Kind, Line};
use std::sync::Arc;
use window::{Cut, Window};

#[derive(Clone)]
pub struct Reader {
    splitter: LineSplitter,
    lines: LineReader,
}

#[derive(Clone)]
struct LineReader {
    source: Arc<str>,
    window: Window,
    context: Context,
}

/// A command, where there is one, and the lines up to the next.
struct Section<'a> {
    source: &'a Arc<str>,
    command: Option<&'a Command>,
    /// The line that holds the command, unless an earlier window did.
    heading: Option<&'a Line>,
    lines: &'a [Line],
    /// No window cut it, so what it lacks was not printed.
    whole: bool,
    /// Another command follows, so an empty output is really empty.
    closed: bool,
}

impl Reader {
    pub fn new(source: &str, node: Option<&str>, command: Option<&str>) -> Self {
        let lines =
            LineReader { source: source.into(), window: Window::default(), context: Context::new(node, command) };
        Self { splitter: LineSplitter::default(), lines }
    }

    pub fn source(&self) -> &str {
        &self.lines.source
    }

    pub fn feed(&mut self, bytes: &[u8], rules: &Rules, seen: &mut Observed) {
        self.splitter.feed(bytes, &mut |line| self.lines.take(&line, rules, seen));
    }

    pub fn finish(mut self, rules: &Rules, seen: &mut Observed) {
        self.splitter.finish(&mut |line| self.lines.take(&line, rules, seen));
        self.lines.read_window(true, rules, seen);
        if self.splitter.is_binary() {
            seen.has_text = true;
            let message = "This is binary data, not text. Give the log or the command's output as text.";
            seen.problems.add(format!("{}: {message}", self.source()), bare_line(&self.lines.source, 0));
        }
    }
}

/// A place in a source that has no text to quote.
pub fn bare_line(source: &Arc<str>, line: u32) -> At<'_> {
    At { source, line, text: "", place: Place::default(), strength: Strength::Shown, passage: 0, time: None }
}

impl LineReader {
    fn take(&mut self, line: &SplitLine<'_>, rules: &Rules, seen: &mut Observed) {
        if line.too_long {
            seen.pass(Limit::Line, bare_line(&self.source, line.number));
        }
        if self.window.is_long() && self.can_skip(line.bytes, rules, seen) {
            if !self.window.is_empty() {
                self.read_window(false, rules, seen);
            }
            return;
        }
        RawLine::each_in(line, |line| {
            seen.has_text = true;
            let cut = self.window.cut_before(&line.text);
            if cut == Cut::Forced {
                seen.pass(Limit::Document, bare_line(&self.source, line.number));
            }
            if cut != Cut::No {
                self.read_window(false, rules, seen);
            }
            self.window.push(line);
        });
    }

    /// A log line with no key phrase can tell nothing, unless it is an error that no rule knows.
    fn can_skip(&self, line: &[u8], rules: &Rules, seen: &Observed) -> bool {
        envelope::is_log(line)
            && !rules.keys().is_worth_reading(line)
            && (!seen.unknown_errors.is_empty() || !envelope::has_error_level(line))
            && !self.window.awaits_rest_of_record()
            && !envelope::is_partial_record(line)
    }

    fn read_window(&mut self, is_last: bool, rules: &Rules, seen: &mut Observed) {
        let is_first = !self.window.is_long();
        let mut command = self.context.command();
        let mut lines = self.context.classify(unwrap(self.window.take()), seen);
        // People paste from a pager or a screen; a log too long for that comes from a file.
        if is_first && is_last {
            lines.iter_mut().for_each(|line| cut_lines::complete(line, rules.keys().of_faults()));
        }
        let pieces: Vec<&[Line]> = lines.chunk_by(|_, next| next.kind != Kind::Command).collect();
        for (index, piece) in pieces.iter().enumerate() {
            let heading = piece.first().filter(|line| line.kind == Kind::Command);
            if let Some(line) = heading {
                command.clone_from(&line.command);
            }
            let closed = index + 1 < pieces.len();
            let section = Section {
                source: &self.source,
                command: command.as_deref(),
                heading,
                lines: &piece[usize::from(heading.is_some())..],
                whole: (heading.is_some() || is_first) && (closed || is_last),
                closed,
            };
            read_section(&section, rules, seen);
        }
    }
}

fn read_section(section: &Section<'_>, rules: &Rules, seen: &mut Observed) {
    let is_probe = probes::read(section, seen);
    for line in section.heading.into_iter().chain(section.lines) {
        read_line(section, line, is_probe, rules, seen);
    }
    credentials::read(section, seen);
    if section.lines.iter().all(|line| line.kind == Kind::Log) && section.heading.is_none() {
        return;
    }
    documents::read(section, seen);
    describe::read(section, seen);
    tables::read(section, seen);
    kubectl::read(section, seen);
    network::read(section, seen);
    proxy_rules::read(section, seen);
    firewall::read(section, seen);
    host::read(section, seen);
    clocks::read(section, seen);
}

fn read_line(section: &Section<'_>, line: &Line, is_probe: bool, rules: &Rules, seen: &mut Observed) {
    if line.kind == Kind::Ignored {
        line.message
            .strip_prefix(context::GAP)
            .into_iter()
            .for_each(|gap| seen.problems.add(gap.into(), bare_line(section.source, 0)));
        return;
    }
    if is_newer_evidence(&line.message) {
        let gap = "A later release of cni-doctor saved this evidence, and this one may not understand all of it.";
        seen.gaps.add(gap.into(), section.at(line).on_node(None));
    }
    if line.kind == Kind::Log {
        seen.formats.insert("log lines");
    }
    let hits = rules.keys().find(&line.message, line.kind == Kind::Log && !section.whole);
    let verdict = signals::read(section, line, &hits.signals, rules.book(), seen);
    let is_api_error =
        !verdict.settles && line.kind != Kind::Command && api_errors::read(section, line, &hits.api_errors, seen);
    settings::read(section, line, &hits.settings, seen);
    let is_known = verdict.understood || is_api_error || is_probe && line.kind != Kind::Log;
    if line.is_error && !is_known && !kubectl::is_not_found(&line.message) {
        seen.unknown_errors.add(line.number, section.at(line));
    }
}

/// `collect -o` and `probe -o` begin their files with their format's name and version.
fn is_newer_evidence(message: &str) -> bool {
    let version = ["cni-doctor-collect/", "cni-doctor-probe/"].iter().find_map(|name| message.strip_prefix(name));
    version.and_then(|version| version.parse::<u32>().ok()).is_some_and(|version| version > 1)
}

impl<'a> Section<'a> {
    fn at(&self, line: &'a Line) -> At<'a> {
        let Line { number, passage, time, strength, .. } = *line;
        At { source: self.source, line: number, text: &line.text, place: line.place.clone(), strength, passage, time }
    }

    /// The lines that the command printed, or that stand by themselves.
    fn output(&self) -> impl Iterator<Item = &'a Line> + Clone + use<'a> {
        self.lines.iter().filter(|line| line.kind == Kind::Text)
    }

    fn runs(&self, programs: &[&str]) -> Option<&'a Command> {
        self.command.filter(|command| programs.contains(&command.program()))
    }

    /// Where to quote for something that the whole output lacks. `None` when the output may be missing or broken.
    fn lacking(&self) -> Option<At<'a>> {
        const BROKEN: [&str; 8] = [
            "ermission denied",
            "not permitted",
            "command not found",
            "must be root",
            "Unable to connect",
            "was refused",
            "Forbidden",
            "Can't initialize",
        ];
        let has_output = self.lines.first().is_some_and(|line| line.kind == Kind::Text);
        let is_usable = |line: &Line| line.message != "..." && !crate::text::contains_any(&line.message, &BROKEN);
        let is_empty = self.lines.is_empty() && self.closed && self.heading.is_some_and(|line| line.has_prompt);
        let line = self.heading.or(self.output().next())?;
        (self.whole && (has_output || is_empty) && self.output().all(is_usable)).then(|| self.at(line))
    }
}
