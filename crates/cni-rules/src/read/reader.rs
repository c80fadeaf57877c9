//! Reads one source as it streams by, a window at a time.

use super::{dispatch::read_section, knowledge::Knowledge, section::Section};
use crate::{
    model::Limit,
    observed::{all::Observed, seen::At},
    read::logs::cut_lines,
    streams::{
        context::Context,
        line::{Kind, Line},
        source::Source,
        window::{Cut, Window},
    },
    text::{
        decode::{LineSplitter, SplitLine},
        envelope,
        exports::Unpacker,
        margins::strip_margins,
        raw::RawLine,
        scan::starts_with_any,
        secrets::hide_in_context,
        shell,
        unwrap::unwrap,
    },
};
use std::{collections::VecDeque, sync::Arc};

/// How many of a long log's last lines are read whatever they hold, since they say how and when it ends.
const LAST_LINES: usize = 64;
const REWRAPPED: &str = "Long lines were broken between words, as a mail program does. They were joined again, \
                         perhaps not as they were. If you can, give the original.";

#[derive(Clone)]
pub struct Reader {
    splitter: LineSplitter,
    lines: LineReader,
}

#[derive(Clone)]
struct LineReader {
    name: Arc<str>,
    unpacker: Unpacker,
    window: Window,
    context: Context,
    /// The lines that were last skipped, with their numbers.
    skipped: VecDeque<(u32, String)>,
}

impl Reader {
    pub fn new(name: &str, source: &Source, rules: &Knowledge, seen: &mut Observed) -> Self {
        let context = Context::new(source, rules.cast(), seen);
        let lines = LineReader {
            name: name.into(),
            unpacker: Unpacker::default(),
            window: Window::default(),
            context,
            skipped: VecDeque::new(),
        };
        Self { splitter: LineSplitter::default(), lines }
    }

    pub fn name(&self) -> &str {
        &self.lines.name
    }

    pub fn feed(&mut self, bytes: &[u8], rules: &Knowledge, seen: &mut Observed) {
        self.splitter.feed(bytes, &mut |line| self.lines.take(&line, rules, seen));
    }

    pub fn finish(mut self, rules: &Knowledge, seen: &mut Observed) {
        self.splitter.finish(&mut |line| self.lines.take(&line, rules, seen));
        self.lines.read_last_lines(rules, seen);
        if let Some(refusal) = self.lines.unpacker.refusal() {
            seen.gaps.add(format!("{}: {refusal}", self.name()), At::bare(&self.lines.name, 0));
        }
        if self.splitter.is_binary() {
            seen.has_text = true;
            let message = "This is binary data, not text. Give the log or the command's output as text.";
            seen.problems.add(format!("{}: {message}", self.name()), At::bare(&self.lines.name, 0));
        } else {
            self.lines.read_window(true, rules, seen);
        }
    }
}

/// Reads a whole text.
pub fn read_text(name: &str, bytes: &[u8], rules: &Knowledge, seen: &mut Observed) {
    let mut reader = Reader::new(name, &Source::default(), rules, seen);
    reader.feed(bytes, rules, seen);
    reader.finish(rules, seen);
}

impl LineReader {
    fn take(&mut self, line: &SplitLine<'_>, rules: &Knowledge, seen: &mut Observed) {
        if line.too_long {
            seen.pass(Limit::Line, At::bare(&self.name, line.number));
        }
        if self.window.is_long() && self.can_skip(line.text.as_bytes(), rules) && self.unpacker.is_plain(line.text) {
            if !self.window.is_empty() {
                self.read_window(false, rules, seen);
            }
            return self.skip(line);
        }
        let mut unpacker = std::mem::take(&mut self.unpacker);
        unpacker.take(line, &mut |line| self.keep(&line, rules, seen));
        self.unpacker = unpacker;
    }

    fn keep(&mut self, line: &SplitLine<'_>, rules: &Knowledge, seen: &mut Observed) {
        // So far into a long input, a letter or two can tell nothing.
        if self.window.is_long()
            && line.text.len() <= 2
            && line.text != "ok"
            && line.text.bytes().all(|byte| byte.is_ascii_alphabetic())
        {
            return;
        }
        RawLine::each_in(line, |line| {
            seen.has_text = true;
            if !self.skipped.is_empty() && begins_stream(&line.text) {
                self.read_last_lines(rules, seen);
            }
            let cut = self.window.cut_before(&line.text);
            if cut == Cut::Forced {
                seen.pass(Limit::Document, At::bare(&self.name, line.number));
            }
            if cut != Cut::No {
                self.read_window(false, rules, seen);
            }
            self.window.push(line);
        });
    }

    /// A log line with no key phrase can tell nothing, unless it is among the last.
    fn can_skip(&self, line: &[u8], rules: &Knowledge) -> bool {
        envelope::is_log(line)
            && !rules.keys().is_worth_reading(line)
            && !self.window.awaits_rest_of_record()
            && !envelope::is_partial_record(line)
    }

    fn skip(&mut self, line: &SplitLine<'_>) {
        const LONGEST: usize = 2000;
        let oldest = if self.skipped.len() == LAST_LINES { self.skipped.pop_front() } else { None };
        let mut text = oldest.map(|(_, text)| text).unwrap_or_default();
        text.clear();
        text.push_str(&line.text[..line.text.floor_char_boundary(LONGEST)]);
        self.skipped.push_back((line.number, text));
    }

    fn read_last_lines(&mut self, rules: &Knowledge, seen: &mut Observed) {
        if self.skipped.is_empty() {
            return;
        }
        self.read_window(false, rules, seen);
        for (number, text) in self.skipped.drain(..) {
            self.unpacker.take(&SplitLine { number, text: &text, too_long: false }, &mut |line| {
                RawLine::each_in(&line, |line| self.window.push(line))
            });
        }
        self.read_window(false, rules, seen);
    }

    fn read_window(&mut self, is_last: bool, rules: &Knowledge, seen: &mut Observed) {
        let is_first = !self.window.is_long();
        let mut command = self.context.command();
        let raw = unwrap(strip_margins(self.window.take()));
        if let Some(line) = raw.iter().find(|line| line.is_rewrapped) {
            seen.problems.add(REWRAPPED.into(), At::bare(&self.name, line.number));
        }
        let hidden = hide_in_context(&raw.iter().map(|line| line.text.as_str()).collect::<Vec<_>>());
        let mut lines = self.context.classify(raw, rules.cast(), seen);
        hidden.into_iter().for_each(|(index, text)| lines[index].without_secret = Some(text));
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
                source: &self.name,
                cast: rules.cast(),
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

fn begins_stream(text: &str) -> bool {
    !envelope::is_log(text.as_bytes())
        && (starts_with_any(text, &["==== ", "==> ", "source/1: "]) || shell::prompt(text).is_some())
}
