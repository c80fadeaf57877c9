//! A line once it is clean.

use super::{clean::clean, decode::SplitLine};

/// A line that is not blank, with its number in the original.
#[derive(Clone)]
pub struct RawLine {
    pub number: u32,
    /// Of the last line that was joined to it.
    pub last_number: u32,
    pub text: String,
    /// The columns that it took before it was cleaned, quoting included.
    pub width: usize,
    /// It was broken between words, which cannot be undone for certain.
    pub is_rewrapped: bool,
}

impl RawLine {
    pub fn new(number: u32, original: &str, text: String) -> Self {
        let shown = if original.contains('\u{1b}') || !original.is_ascii() && original.contains('␛') {
            &text
        } else {
            original
        };
        Self { number, last_number: number, width: shown.chars().count(), text, is_rewrapped: false }
    }

    /// The cleaned lines in a line of input. A lone carriage return also ends one.
    pub fn each_in(line: &SplitLine<'_>, mut each: impl FnMut(Self)) {
        for piece in line.text.split('\r') {
            Some(clean(piece))
                .filter(|text| !text.is_empty())
                .into_iter()
                .for_each(|text| each(Self::new(line.number, piece, text)));
        }
    }
}
