//! Joins lines that a terminal, an editor or a logger broke.

use super::{RawLine, envelope, first_word, prose, shell, starts_with_any, yaml_entry};
use crate::secrets::looks_random;

const NARROWEST: usize = 40;
const WIDEST: usize = 260;
const WIDEST_WORD_WRAP: usize = 140;
const USUAL_WIDTHS: [usize; 8] = [72, 78, 79, 80, 100, 120, 132, 160];

pub fn unwrap(lines: Vec<RawLine>) -> Vec<RawLine> {
    let lengths: Vec<usize> = lines.iter().map(|line| line.text.chars().count()).collect();
    let wrapping = wrapping(&lines, &lengths);
    let widest = lengths.iter().copied().max().unwrap_or_default();
    let mut joined: Vec<RawLine> = Vec::with_capacity(lines.len());
    let mut before = Tail::default();
    for (line, length) in lines.into_iter().zip(lengths) {
        let text = line.text.as_str();
        let Some(last) = joined.last_mut() else {
            before = Tail::of(text, length);
            joined.push(line);
            continue;
        };
        let is_cut = match wrapping {
            Some(Wrapping::AtColumn(width)) => before.length == width,
            // A word that is longer than a line is cut all the same.
            Some(Wrapping::AtWords(width)) => {
                before.length == width
                    && last.text.bytes().rev().take_while(|byte| *byte != b' ').take(WIDEST).count()
                        + first_word(text).len()
                        > width
            }
            None => false,
        };
        let is_broken_at_a_word = || match wrapping {
            Some(Wrapping::AtWords(width)) => {
                did_not_fit(before.length, text, width) && !looks_whole(text)
                    || before.is_word_wrapped(text, usize::MAX)
            }
            Some(Wrapping::AtColumn(_)) => false,
            None => before.is_word_wrapped(text, widest),
        };
        let continues = if is_cut && !begins_record(text) && !(is_listing_row(text) && is_listing_row(&last.text)) {
            last.text.push_str(text);
            true
        } else if let Some((_, rest)) = envelope::cri_record(text).filter(|_| before.is_partial) {
            last.text.push_str(rest);
            true
        } else if before.ends_in_blob && is_blob(text) {
            last.text.truncate(last.text.trim_end().len());
            last.text.push_str(text.trim());
            true
        } else if before.is_command && last.text.trim_end().ends_with('\\') || is_broken_at_a_word() {
            last.text.truncate(last.text.trim_end().trim_end_matches('\\').len());
            last.text.push(' ');
            last.text.push_str(text.trim());
            true
        } else {
            false
        };
        before = if continues { before.continued_by(text, length) } else { Tail::of(text, length) };
        if !continues {
            joined.push(line);
        }
    }
    joined
}

/// What is known of the logical line so far, kept apart so that joining stays linear.
#[derive(Clone, Copy, Default)]
struct Tail {
    /// Of the last physical line.
    length: usize,
    is_partial: bool,
    is_command: bool,
    is_message: bool,
    in_quotes: bool,
    ends_in_blob: bool,
    ends_mid_sentence: bool,
}

impl Tail {
    fn of(text: &str, length: usize) -> Self {
        let is_message = length >= NARROWEST
            && (envelope::is_log(text.as_bytes())
                || envelope::sounds_like_error(text.trim())
                || text.contains("kubelet"));
        let is_command = text.trim_end().ends_with('\\') && shell::prompt(text).is_some();
        Self { is_command, is_message, ..Self::default() }.continued_by(text, length)
    }

    fn continued_by(self, text: &str, length: usize) -> Self {
        let last_word = text.trim_end().rsplit([' ', '"', '\'']).next().unwrap_or_default();
        Self {
            length,
            is_partial: envelope::is_partial_record(text.as_bytes()),
            in_quotes: self.in_quotes != (self.is_message && text.matches('"').count() % 2 == 1),
            ends_in_blob: !last_word.ends_with('=')
                && (self.ends_in_blob && last_word.len() == text.trim().len() && length >= 30
                    || starts_with_any(last_word, &["eyJ", "ZXlK", "LS0t"])),
            ends_mid_sentence: last_word.ends_with(':')
                || ["tcp", "Get", "Post", "to", "User", "cannot", "is", "resource", "in", "API", "group", "the", "i/o"]
                    .contains(&last_word),
            ..self
        }
    }

    /// A message goes on when the next word would not have fitted, or when it plainly stops halfway.
    fn is_word_wrapped(&self, next: &str, widest: usize) -> bool {
        if !self.is_message || begins_record(next) {
            return false;
        }
        let is_full = widest <= WIDEST_WORD_WRAP && did_not_fit(self.length, next, widest);
        let is_other_text = || {
            looks_tabular(next)
                || prose::is_remark(next.trim()) && next.trim().starts_with(|c: char| c.is_ascii_uppercase())
        };
        (self.in_quotes || self.ends_mid_sentence || is_full) && !is_other_text()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Wrapping {
    /// Cut at this column, wherever in a word that fell, as a terminal does.
    AtColumn(usize),
    /// Broken between words to fit this width, as an editor or a mail program does.
    AtWords(usize),
}

/// Chatter may have been added after the wrapping, so the widest message is a candidate as well as the widest line.
fn wrapping(lines: &[RawLine], lengths: &[usize]) -> Option<Wrapping> {
    let widest = lengths.iter().copied().max().filter(|_| lines.len() > 1)?;
    let is_message = |(line, length): &(&RawLine, &usize)| {
        **length >= NARROWEST && (USUAL_WIDTHS.contains(length) || !prose::is_remark(line.text.trim()))
    };
    let widest_message = || {
        lines.iter().zip(lengths).filter(is_message).map(|(_, length)| *length).max().filter(|width| *width < widest)
    };
    match wrapping_at(widest, true, lines, lengths) {
        cut @ Some(Wrapping::AtColumn(_)) => cut,
        other => widest_message().and_then(|width| wrapping_at(width, false, lines, lengths)).or(other),
    }
}

fn wrapping_at(width: usize, is_widest: bool, lines: &[RawLine], lengths: &[usize]) -> Option<Wrapping> {
    if !(NARROWEST..=WIDEST).contains(&width) {
        return None;
    }
    let pairs =
        || lines.windows(2).zip(lengths).map(|(pair, length)| (pair[0].text.as_str(), *length, pair[1].text.as_str()));
    let full: Vec<_> = pairs().filter(|(_, length, _)| *length == width).map(|(line, _, next)| (line, next)).collect();
    // Rows of a table and lines of base64 are also all of one length.
    let cuts = full
        .iter()
        .filter(|(line, next)| !(begins_record(next) || (is_listing_row(line) && is_listing_row(next))))
        .count();
    let is_pem = matches!(width, 64 | 76) && full.iter().all(|(line, _)| !line.trim().contains(' '));
    let fragments: Vec<&str> = full.iter().filter(|(_, next)| !looks_whole(next)).map(|(line, _)| *line).collect();
    let soft_breaks = pairs()
        .filter(|(line, ..)| {
            line.trim().contains(' ') && !line.trim().contains("   ") || envelope::is_log(line.as_bytes())
        })
        .filter(|(_, length, next)| {
            (NARROWEST / 2..width).contains(length) && did_not_fit(*length, next, width) && !looks_whole(next)
        })
        .count();
    let is_usual = USUAL_WIDTHS.contains(&width);
    let stops_in_a_message =
        |line: &&str| line.matches('"').count() % 2 == 1 || is_usual && (is_widest || yaml_entry(line).is_none());
    if is_widest && width <= WIDEST_WORD_WRAP && soft_breaks > fragments.len().max(1) {
        Some(Wrapping::AtWords(width))
    } else {
        let is_plausible = fragments.len() >= 3 - usize::from(width > 100) && cuts * 10 >= full.len() * 8
            || cuts >= 1 && fragments.iter().any(stops_in_a_message);
        (is_plausible && !is_pem).then_some(Wrapping::AtColumn(width))
    }
}

fn did_not_fit(length: usize, next: &str, width: usize) -> bool {
    length + 1 + first_word(next).len() > width
}

fn begins_record(text: &str) -> bool {
    // A cut can fall just before the klog line inside a journal line, but not often.
    envelope::is_log(text.as_bytes())
        || shell::prompt(text)
            .is_some_and(|prompt| prompt.command.len() < text.trim().len() || text.starts_with("kubectl "))
        || starts_with_any(
            text.trim_start(),
            &["# note:", "-----BEGIN", "-----END", "NAME ", "NAMESPACE ", "-A KUBE", "==== ", "curl: ("],
        )
}

/// A line that reads as complete by itself, so that one line of a usual width before it proves no cut.
fn looks_whole(text: &str) -> bool {
    begins_record(text)
        || is_listing_row(text)
        || text == "ok"
        || starts_with_any(text, &["* ", "- ", "---"])
        || text.starts_with("  ") && starts_with_any(text.trim_start(), &["- ", "\"", "{", "}", "]", "# "])
        || yaml_entry(text)
            .is_some_and(|(key, _)| text.starts_with("  ") || ["kind", "apiVersion", "metadata", "spec"].contains(&key))
        || text.starts_with(|c: char| c.is_ascii_uppercase()) && prose::is_remark(text)
}

fn is_listing_row(text: &str) -> bool {
    let is_count = |word: &str| {
        word.split_once('/').is_some_and(|(ready, all)| ready.parse::<u8>().is_ok() && all.parse::<u8>().is_ok())
    };
    let words: Vec<&str> = text.split_whitespace().take(4).collect();
    !text.starts_with(' ')
        && words.len() == 4
        && (words[1..3].iter().any(|word| is_count(word) || word.ends_with("Ready")) || words[1] == "[]")
}

fn looks_tabular(text: &str) -> bool {
    is_listing_row(text)
        || starts_with_any(text.trim_start(), &["Warning ", "Normal ", "Name:", "{", "apiVersion:", "kind:", "At C:"])
}

/// A further piece of a token or other base64.
fn is_blob(text: &str) -> bool {
    let text = text.trim().trim_end_matches(['"', '\'', ',']);
    let is_word = text.len() > 3 && text.bytes().skip(1).all(|byte| byte.is_ascii_lowercase() || b"-.".contains(&byte));
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=_-.".contains(&byte))
        && !text.starts_with("---")
        && !text.starts_with("eyJhbGci")
        && (!is_word || looks_random(text))
}
