//! Reads one source as it streams by, a window at a time.

use super::{
    dispatch::read_section,
    knowledge::Knowledge,
    kube::{crowd::Crowd, kubectl},
    recording::{LAST_LINES, Recording},
    repeats::Repeats,
    section::Section,
};
use crate::{
    model::{Limit, Order},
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
    repeats: Repeats,
    crowd: Crowd,
    /// The command and the first line of an output that a window has cut, while nothing shows it to be incomplete.
    cut_output: Option<[Line; 2]>,
    has_text: bool,
    recording: Option<Recording>,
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
            repeats: Repeats::default(),
            crowd: Crowd::default(),
            cut_output: None,
            has_text: false,
            recording: None,
        };
        Self { splitter: LineSplitter::default(), lines }
    }

    pub fn name(&self) -> &str {
        &self.lines.name
    }

    pub fn record(&mut self, recording: Recording) {
        self.lines.recording = Some(recording);
    }

    pub fn feed(&mut self, bytes: &[u8], rules: &Knowledge, seen: &mut Observed) {
        self.lines.recording.iter_mut().for_each(|recording| recording.source_bytes += bytes.len());
        self.splitter.feed(bytes, &mut |line| self.lines.take(&line, rules, seen));
    }

    /// Returns whether there was any text, and its recording.
    pub fn finish(mut self, rules: &Knowledge, seen: &mut Observed) -> (bool, Option<Recording>) {
        self.splitter.finish(&mut |line| self.lines.take(&line, rules, seen));
        let mut crowd = std::mem::take(&mut self.lines.crowd);
        crowd.end_item(rules.cast(), &mut |number, text| {
            self.lines.unpack(&SplitLine { number, text, too_long: false }, rules, seen)
        });
        seen.pods_left_out += crowd.left_out;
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
        (self.lines.has_text, self.lines.recording.map(|recording| recording.finish(seen)))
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
        if self.window.is_long() && !self.crowd.is_in_list() && self.is_whole_record(line.text) {
            if !rules.keys().is_worth_reading(line.text.as_bytes()) {
                if !self.window.is_empty() {
                    self.read_window(false, rules, seen);
                }
                return self.skip(line);
            }
            if self.repeats.hold(line.number, line.text) {
                return;
            }
        }
        let mut crowd = std::mem::take(&mut self.crowd);
        crowd.take(line.number, line.text, rules.cast(), &mut |number, text| {
            self.unpack(&SplitLine { number, text, ..*line }, rules, seen)
        });
        // The command, where there is one, says what was listed.
        if let Some((number, text, listing)) = crowd.ended.take().filter(|_| !self.follows_kubectl_get()) {
            seen.listings.add(listing, At { text, ..At::bare(&self.name, number) }.stated());
        }
        self.crowd = crowd;
    }

    fn follows_kubectl_get(&self) -> bool {
        let is_get = |words: &str| words.contains("kubectl") && words.contains(" get ");
        let earlier = || self.context.command().is_some_and(|command| command.has("get"));
        self.window.last_prompt().map_or_else(earlier, |prompt| is_get(prompt) || prompt.starts_with("source/1: "))
    }

    fn unpack(&mut self, line: &SplitLine<'_>, rules: &Knowledge, seen: &mut Observed) {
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
            (seen.has_text, self.has_text) = (true, true);
            if (!self.skipped.is_empty() || self.repeats.is_holding()) && begins_stream(&line.text) {
                self.read_last_lines(rules, seen);
            }
            let cut = self.window.cut_before(&line.text);
            if cut == Cut::Forced {
                seen.pass(Limit::Document, At::bare(&self.name, line.number));
                self.cut_output = None;
            }
            if cut != Cut::No {
                self.read_window(false, rules, seen);
            }
            self.window.push(line);
        });
    }

    /// Such a line can tell nothing without a key phrase, unless it is among the last.
    fn is_whole_record(&self, line: &str) -> bool {
        envelope::is_log(line.as_bytes())
            && !self.window.awaits_rest_of_record()
            && !envelope::is_partial_record(line.as_bytes())
            && self.unpacker.is_plain(line)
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
        if self.skipped.is_empty() && !self.repeats.is_holding() {
            return;
        }
        self.read_window(false, rules, seen);
        let mut last: Vec<(u32, String)> = self.skipped.drain(..).chain(self.repeats.take()).collect();
        last.order_by_key(|(number, _)| *number);
        for (number, text) in last {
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
        self.recording.iter_mut().for_each(|recording| recording.add(&raw, seen));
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
            follow_output(&mut self.cut_output, &section, closed || is_last, seen);
        }
    }
}

/// A list that takes several windows is as complete as one that takes one.
fn follow_output(cut: &mut Option<[Line; 2]>, section: &Section<'_>, has_ended: bool, seen: &mut Observed) {
    let opening = section.heading.zip(section.lines.first()).filter(|_| !has_ended);
    let earlier = cut.take();
    let is_sound =
        section.lines.iter().all(|line| line.kind != Kind::Gap && (line.text.starts_with(' ') || !line.is_error()));
    let (ended, open) = match (section.heading, has_ended) {
        (Some(_), _) => (earlier, opening.map(|(heading, first)| [heading.clone(), first.clone()])),
        (None, true) => (earlier.filter(|_| is_sound), None),
        (None, false) => (None, earlier),
    };
    *cut = open.filter(|_| is_sound);
    if let Some([heading, first]) = &ended {
        let (command, lines) = (heading.command.as_deref(), std::slice::from_ref(first));
        kubectl::read(&Section { command, heading: Some(heading), lines, whole: true, ..*section }, seen);
    }
}

fn begins_stream(text: &str) -> bool {
    !envelope::is_log(text.as_bytes())
        && (starts_with_any(text, &["==== ", "==> ", "source/1: "]) || shell::prompt(text).is_some())
}
