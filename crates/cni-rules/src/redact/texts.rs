//! Redacts whole texts.

use super::{credentials, stand_ins::StandIns};
use crate::{
    model::{Limit, limits},
    observed::all::Observed,
    read::{knowledge::built_in, reader::read_text},
    streams::source::Source,
    text::{
        decode::{LineSplitter, SplitLine},
        exports::Unpacker,
        margins::strip_margins,
        raw::RawLine,
        unwrap::unwrap,
    },
};
use std::fmt;

/// Why a text cannot be redacted whole.
#[derive(Debug, PartialEq, Eq)]
pub struct Unredactable {
    /// Its place among the texts.
    pub index: usize,
    pub reason: String,
}

impl fmt::Display for Unredactable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl std::error::Error for Unredactable {}

/// Removes secrets from each text, and gives stand-ins to host names, account ids and public addresses.
///
/// The stand-ins agree across the texts. Colours, quoting, wrapping and a log store's export are undone, as the engine does when it reads.
///
/// # Errors
/// A text is binary, is encoded so that its secrets cannot be seen, or is past a limit.
pub fn redact(texts: &[&[u8]]) -> Result<Vec<String>, Unredactable> {
    let files: Vec<_> = texts.iter().map(|text| ("text", Source::default(), *text)).collect();
    let results = redact_files(&files, true).files.into_iter().enumerate();
    results.map(|(index, (_, text))| text.map_err(|reason| Unredactable { index, reason })).collect()
}

pub struct Redacted {
    /// Each file's new name, with its text or the reason why it cannot be redacted.
    pub files: Vec<(String, Result<String, String>)>,
    /// Each stand-in with what it stands for.
    pub key: Vec<(String, String)>,
}

/// As [`redact`], for the files of a bundle: each with its name, and what its place in the bundle says of it.
pub fn redact_bundle(files: &[(&str, Source, &[u8])]) -> Redacted {
    redact_files(files, false)
}

fn redact_files(files: &[(&str, Source, &[u8])], stops_at_a_flaw: bool) -> Redacted {
    let flaws: Vec<Option<String>> = files.iter().map(|(.., text)| lines_of(text, limits::REDACTED_LINES).1).collect();
    let is_stopped = stops_at_a_flaw && flaws.iter().any(Option::is_some);
    let sound = || files.iter().zip(&flaws).map(|(file, flaw)| Some(file).filter(|_| flaw.is_none() && !is_stopped));
    let (rules, mut seen) = (built_in(), Observed::default());
    for (name, source, text) in sound().flatten() {
        source.node.iter().for_each(|node| seen.note_host(node, false));
        read_text(name, text, &rules, &mut seen);
    }
    let scrub = |(.., text): &(&str, Source, &[u8])| without_secrets(&lines_of(text, usize::MAX).0, &seen);
    let texts: Vec<String> = sound().map(|file| file.map(scrub).unwrap_or_default()).collect();
    let stand_ins = StandIns::learn(&seen, &texts);
    let disguise = |((name, text), flaw): ((&str, &String), Option<String>)| {
        let lines = text.lines().map(|line| stand_ins.apply(line) + "\n");
        (stand_ins.apply_to_path(name), flaw.map_or_else(|| Ok(lines.collect()), Err))
    };
    let names = files.iter().map(|(name, ..)| *name);
    Redacted { files: names.zip(&texts).zip(flaws.clone()).map(disguise).collect(), key: stand_ins.key() }
}

/// Removes secrets as [`redact`] does, and keeps names and addresses.
pub fn remove_secrets(text: &[u8]) -> String {
    let mut seen = Observed::default();
    read_text("text", text, &built_in(), &mut seen);
    without_secrets(&lines_of(text, usize::MAX).0, &seen)
}

pub fn without_secrets(lines: &[RawLine], seen: &Observed) -> String {
    let texts: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
    let (mut out, mut previous) = (String::new(), 0);
    for (line, text) in lines.iter().zip(credentials::remove(&texts, seen)) {
        // Lines keep their numbers, but not across what was left out of a long log.
        let blank = Some(line.number.saturating_sub(previous + 1) as usize).filter(|count| *count <= 20).unwrap_or(0);
        text.iter().for_each(|text| out.extend(["\n".repeat(blank).as_str(), text, "\n"]));
        previous = line.last_number;
    }
    out
}

/// A secret that was wrapped over lines has to be whole before it can be recognised. Also says what was not read.
fn lines_of(bytes: &[u8], most: usize) -> (Vec<RawLine>, Option<String>) {
    let (mut raw, mut unpacker, mut is_cut) = (Vec::new(), Unpacker::default(), false);
    let mut is_too_long = false;
    let mut take = |line: SplitLine<'_>| {
        is_cut |= line.too_long;
        is_too_long |= raw.len() >= most;
        if !is_too_long {
            unpacker.take(&line, &mut |line| RawLine::each_in(&line, |line| raw.push(line)));
        }
    };
    let mut splitter = LineSplitter::default();
    splitter.feed(bytes, &mut take);
    splitter.finish(&mut take);
    let flaw = splitter.is_binary().then(|| "It is not text.".into()).or(is_cut.then(|| Limit::Line.message()));
    let flaw = flaw.or(is_too_long.then(|| format!("It has more than {most} lines. Cut out the part to share.")));
    (unwrap(strip_margins(raw)), flaw.or(unpacker.refusal().map(Into::into)))
}
