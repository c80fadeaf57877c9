//! Joins lines that a terminal, an editor or a logger broke.

use super::{
    document::json_extent,
    envelope, prose,
    raw::RawLine,
    rows::{Table, begins_row, is_rest_of_row},
    scan::{first_word, indent_of, starts_with_any},
    secrets::looks_random,
    shape::{
        begins_record, ends_mid_sentence, is_aligned, is_listing_row, is_message, is_output_of, is_rest_of_command,
        is_stranded_value, last_word, looks_whole,
    },
    shell,
    wrapping::{self, NARROWEST, WIDEST, Wrapping, can_be_cut, did_not_fit},
};

pub fn unwrap(mut lines: Vec<RawLine>) -> Vec<RawLine> {
    // An indentation that came after the wrapping would end up in the middle of words.
    let margin = lines.iter().map(|line| indent_of(&line.text)).min().unwrap_or_default();
    lines.iter_mut().filter(|_| margin > 0).for_each(|line| drop(line.text.drain(..margin)));
    let spacing = wrapping::spacing(&lines);
    let wrappings = wrapping::of_each(&lines, spacing);
    let mut joined: Vec<RawLine> = Vec::with_capacity(lines.len());
    let mut before = Tail::default();
    let mut lines = lines.into_iter().zip(wrappings).peekable();
    while let Some((line, wrapping)) = lines.next() {
        let text = line.text.as_str();
        let is_name = matches!(wrapping, Some(Wrapping::AtWords { .. }))
            && lines.peek().is_some_and(|(next, _)| begins_row(text, &next.text) && !before.table.awaits_name());
        let Some(last) = joined.last_mut() else {
            before = before.followed_by(&line);
            joined.push(line);
            continue;
        };
        let is_adjacent = line.number - before.number <= spacing;
        let continues = if is_adjacent && before.is_cut(&last.text, text, wrapping) {
            last.text.push_str(text);
            true
        } else if let Some((_, rest)) = envelope::cri_record(text).filter(|_| before.is_partial) {
            last.text.push_str(rest);
            true
        } else if before.ends_in_blob && is_blob(text) {
            last.text.truncate(last.text.trim_end().len());
            last.text.push_str(text.trim());
            true
        } else if before.has_prompt && last.text.trim_end().ends_with('\\')
            || is_adjacent && !is_name && before.is_broken_at_a_word(&last.text, text, wrapping)
        {
            last.text.truncate(last.text.trim_end().trim_end_matches('\\').len());
            last.text.push(' ');
            last.is_rewrapped |= matches!(wrapping, Some(Wrapping::AtWords { .. }));
            last.text.push_str(text.trim());
            true
        } else {
            false
        };
        last.last_number = if continues { line.number } else { last.last_number };
        before = if continues { before.continued_by(&line) } else { before.followed_by(&line) };
        if !continues {
            joined.push(line);
        }
    }
    joined.into_iter().flat_map(part_from_prompt).flatten().collect()
}

fn part_from_prompt(line: RawLine) -> [Option<RawLine>; 2] {
    match shell::output_before_prompt(&line.text) {
        Some(parts) => <[&str; 2]>::from(parts).map(|part| Some(RawLine::new(line.number, part, part.into()))),
        None => [Some(line), None],
    }
}

/// What is known of the logical line so far, kept apart so that joining stays linear.
#[derive(Clone, Copy, Default)]
struct Tail {
    /// Of the last physical line.
    number: u32,
    width: usize,
    is_partial: bool,
    has_prompt: bool,
    is_message: bool,
    in_quotes: bool,
    ends_in_blob: bool,
    ends_mid_sentence: bool,
    is_note: bool,
    table: Table,
}

impl Tail {
    fn followed_by(self, line: &RawLine) -> Self {
        let text = &line.text;
        let has_prompt = shell::prompt(text).is_some();
        let is_message = line.width >= NARROWEST && !has_prompt && is_message(text);
        let is_note = text.starts_with("# note:");
        Self {
            table: self.table.begin(text),
            ..Self { has_prompt, is_message, is_note, ..Self::default() }.continued_by(line)
        }
    }

    fn continued_by(self, line: &RawLine) -> Self {
        let text = &line.text;
        let last_word = last_word(text);
        Self {
            number: line.number,
            width: line.width,
            is_partial: envelope::is_partial_record(text.as_bytes()),
            in_quotes: self.in_quotes != (self.is_message && text.matches('"').count() % 2 == 1),
            ends_in_blob: !last_word.ends_with('=')
                && (self.ends_in_blob && last_word.len() == text.trim().len() && line.width >= 30
                    || starts_with_any(last_word, &["eyJ", "ZXlK", "LS0t"])),
            ends_mid_sentence: self.is_message && ends_mid_sentence(text),
            table: self.table.extend(text),
            ..self
        }
    }

    fn is_cut(&self, so_far: &str, next: &str, wrapping: Option<Wrapping>) -> bool {
        let cut_word_length = || so_far.bytes().rev().take_while(|byte| *byte != b' ').take(WIDEST).count();
        let is_full = match wrapping {
            Some(Wrapping::AtColumn(width)) => self.width == width,
            // A word that is longer than a line may be cut all the same.
            Some(Wrapping::AtWords { width, cuts_long_words }) => {
                cuts_long_words
                    && self.width == width
                    && cut_word_length() + first_word(next).len() > width
                    && !self.table.awaits(next)
            }
            None => false,
        };
        let is_whole_object = || so_far.starts_with('{') && next.starts_with('{') && json_extent(so_far).is_some();
        is_full && can_be_cut(so_far, next) && !is_whole_object()
    }

    /// A line goes on when the next word would not have fitted, or when it is a message that plainly stops halfway.
    fn is_broken_at_a_word(&self, so_far: &str, next: &str, wrapping: Option<Wrapping>) -> bool {
        let is_rest = || {
            !(next.starts_with(' ')
                || self.has_prompt && is_output_of(so_far, next)
                || looks_whole(next)
                || is_aligned(so_far, next))
        };
        // The rest of a quotation or of a note may read like anything but a log's line.
        let is_open = || {
            (self.in_quotes || self.is_note && !so_far.ends_with(['.', '?', ':']) || self.ends_mid_sentence)
                && !next.starts_with(' ')
                && !envelope::is_log(next.as_bytes())
                && (!begins_record(next) || self.is_note && prose::continues_as_sentence(next))
        };
        // Flags and names, one to a line, are often too long to share one.
        let is_list = || !self.is_message && !next.contains(' ') && (next.starts_with("--") || !so_far.contains(' '));
        match wrapping {
            // A terminal drops the space at the end of a full line, and an editor that wrapped it before may have kept one.
            Some(Wrapping::AtColumn(width)) => {
                (self.width + 1 == width || so_far.ends_with(' ')) && self.is_message && is_rest()
            }
            _ if is_stranded_value(so_far, next) || so_far.starts_with("==>") && !so_far.ends_with("<==") => true,
            Some(Wrapping::AtWords { width, .. }) if self.has_prompt => {
                did_not_fit(self.width, next, width) && can_be_cut(so_far, next) && is_rest_of_command(so_far, next)
            }
            Some(Wrapping::AtWords { .. })
                if self.table.is_row_over(next) || next.starts_with("{\"") && so_far.ends_with(['}', ':']) =>
            {
                false
            }
            Some(Wrapping::AtWords { .. }) if is_rest_of_row(so_far, next) || self.table.awaits(next) => true,
            Some(Wrapping::AtWords { width, .. })
                if did_not_fit(self.width, next, width) && (is_rest() && !is_list() || is_open()) =>
            {
                true
            }
            _ => (self.in_quotes || self.ends_mid_sentence) && !is_other_text(next),
        }
    }
}

fn is_other_text(text: &str) -> bool {
    let body = text.trim();
    begins_record(text)
        || is_listing_row(text)
        || starts_with_any(body, &["Name:", "{", "apiVersion:", "kind:", "At C:"])
        || body.starts_with(|c: char| c.is_ascii_uppercase()) && prose::is_remark(body)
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
