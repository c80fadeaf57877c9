//! Holds lines until they can be read together, and finds the places where a long input may be cut.

use crate::{
    model::limits,
    text::{
        envelope,
        raw::RawLine,
        scan::{indent_of, starts_with_any, yaml_entry},
        shell,
    },
};

/// A paste shorter than this is read as one piece.
const PASTE_LINES: usize = 4000;
const PASTE_BYTES: usize = 1 << 20;

#[derive(Clone, Default)]
pub struct Window {
    lines: Vec<RawLine>,
    bytes: usize,
    was_cut: bool,
    /// The indentation of the items of the List that is being read.
    item_indent: Option<usize>,
    after_items_key: bool,
}

#[derive(PartialEq, Eq)]
pub enum Cut {
    No,
    /// Nothing that belongs together is parted.
    Clean,
    Forced,
}

impl Window {
    /// The input has proved longer than a paste.
    pub fn is_long(&self) -> bool {
        self.was_cut
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn awaits_rest_of_record(&self) -> bool {
        self.lines.last().is_some_and(|line| envelope::is_partial_record(line.text.as_bytes()))
    }

    pub fn last_prompt(&self) -> Option<&str> {
        self.lines
            .iter()
            .map(|line| line.text.as_str())
            .rfind(|text| text.starts_with("source/1: ") || shell::prompt(text).is_some())
    }

    pub fn cut_before(&self, next: &str) -> Cut {
        if self.lines.len() < PASTE_LINES && self.bytes < PASTE_BYTES {
            Cut::No
        } else if self.begins_something(next) && !self.awaits_rest_of_record() {
            Cut::Clean
        } else if self.lines.len() >= PASTE_LINES + limits::DOCUMENT_LINES
            || self.bytes >= PASTE_BYTES + limits::DOCUMENT_BYTES
        {
            Cut::Forced
        } else {
            Cut::No
        }
    }

    fn begins_something(&self, next: &str) -> bool {
        let body = next.trim();
        let is_item = Some(indent_of(next)) == self.item_indent && (body.starts_with('{') || body.starts_with("- "));
        let is_in_document =
            next.starts_with([' ', '}', ']', '"']) || next.starts_with("- ") || yaml_entry(next).is_some();
        let is_base64 = body.len() >= 60
            && !body.contains([' ', '{'])
            && self.lines.len() < 2 * PASTE_LINES
            && self.bytes < 2 * PASTE_BYTES;
        is_item
            || !is_in_document && !is_base64
            || starts_with_any(next, &["Name: ", "apiVersion: ", "source/1: "])
            || envelope::is_log(next.as_bytes())
            || shell::prompt(next).is_some()
    }

    pub fn push(&mut self, line: RawLine) {
        if self.after_items_key {
            self.item_indent = Some(indent_of(&line.text));
        }
        self.after_items_key = indent_of(&line.text) <= 4 && matches!(line.text.trim(), "\"items\": [" | "items:");
        self.bytes += line.text.len();
        self.lines.push(line);
    }

    pub fn take(&mut self) -> Vec<RawLine> {
        self.was_cut = true;
        self.bytes = 0;
        std::mem::take(&mut self.lines)
    }
}
