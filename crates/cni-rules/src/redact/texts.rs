//! Redacts whole texts.

use super::{addresses::Addresses, credentials, names::Names};
use crate::{
    model::{Limit, limits},
    observed::all::Observed,
    read::{knowledge::built_in, reader::read_text},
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
    let split = |(index, text): (usize, &&[u8])| match lines_of(text, limits::REDACTED_LINES) {
        (lines, None) => Ok(lines),
        (_, Some(reason)) => Err(Unredactable { index, reason }),
    };
    let lines: Vec<Vec<RawLine>> = texts.iter().enumerate().map(split).collect::<Result<_, _>>()?;
    let seen = &observe(texts);
    let texts: Vec<String> = lines.into_iter().map(|lines| without_secrets(&lines, seen)).collect();
    let (mut names, mut addresses) = (Names::new(seen), Addresses::default());
    for line in texts.iter().flat_map(|text| text.lines()) {
        credentials::rewrite_around_tokens(line, &mut |text| {
            names.learn(text);
            addresses.learn(text);
            String::new()
        });
    }
    let disguise = |text: &String| {
        let mut out = String::with_capacity(text.len());
        for line in text.lines() {
            out += &credentials::rewrite_around_tokens(line, &mut |text| names.replace(&addresses.replace(text)));
            out.push('\n');
        }
        out
    };
    Ok(texts.iter().map(disguise).collect())
}

/// Removes secrets as [`redact`] does, and keeps names and addresses.
pub fn remove_secrets(text: &[u8]) -> String {
    without_secrets(&lines_of(text, usize::MAX).0, &observe(&[text]))
}

fn observe(texts: &[&[u8]]) -> Observed {
    let (rules, mut seen) = (built_in(), Observed::default());
    texts.iter().for_each(|text| read_text("text", text, &rules, &mut seen));
    seen
}

fn without_secrets(lines: &[RawLine], seen: &Observed) -> String {
    let texts: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
    let (mut out, mut previous) = (String::new(), 0);
    for (line, text) in lines.iter().zip(credentials::remove(&texts, seen)) {
        let blank = line.number.saturating_sub(previous + 1) as usize;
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
