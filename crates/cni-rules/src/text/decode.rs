//! Splits a stream of bytes into lines of text, wherever its chunks are cut.

use super::{long_list::LongList, utf::Decoder};
use crate::model::limits;

/// The bytes that are decoded at a time. They stay in the processor's cache until they are split.
const BATCH: usize = 32 << 10;
/// The characters by which a text is told from binary data.
const SAMPLE: usize = 1024;

#[derive(Clone, Default)]
pub struct LineSplitter {
    decoder: Decoder,
    long_list: LongList,
    sampled: usize,
    unprintable: usize,
    unfinished: String,
    too_long: bool,
    number: u32,
}

pub struct SplitLine<'a> {
    pub number: u32,
    pub text: &'a str,
    /// Its end was dropped.
    pub too_long: bool,
}

impl LineSplitter {
    pub fn is_binary(&self) -> bool {
        self.unprintable * 10 > self.sampled
    }

    pub fn feed(&mut self, bytes: &[u8], each: &mut impl FnMut(SplitLine<'_>)) {
        bytes.chunks(BATCH).for_each(|batch| self.decode(batch, false, each));
    }

    pub fn finish(&mut self, each: &mut impl FnMut(SplitLine<'_>)) {
        self.decode(&[], true, each);
        if !self.unfinished.is_empty() {
            self.split("\n", each);
        }
    }

    fn decode(&mut self, bytes: &[u8], is_last: bool, each: &mut impl FnMut(SplitLine<'_>)) {
        let text = self.decoder.decode(bytes, is_last);
        self.sample(&text);
        self.split(&text, each);
    }

    fn sample(&mut self, text: &str) {
        for c in text.chars().filter(|c| *c != '\0').take(SAMPLE - self.sampled) {
            self.sampled += 1;
            self.unprintable += usize::from(matches!(c, '\u{1}'..='\u{6}' | '\u{e}'..='\u{1a}' | '\u{1c}'..='\u{1f}'));
            self.unprintable += usize::from(c == char::REPLACEMENT_CHARACTER && self.unprintable > 0);
        }
    }

    fn split(&mut self, text: &str, each: &mut impl FnMut(SplitLine<'_>)) {
        if self.sampled == SAMPLE && self.is_binary() {
            return;
        }
        // A log that was truncated while it was being written begins with zeros.
        let text = if self.unfinished.is_empty() { text.trim_start_matches('\0') } else { text };
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', text.as_bytes()) {
            let piece = &text[start..end];
            if self.unfinished.is_empty() {
                self.number = self.number.saturating_add(1);
                each(SplitLine { number: self.number, text: piece, too_long: false });
            } else {
                self.keep(piece, each);
                self.number = self.number.saturating_add(1);
                each(SplitLine { number: self.number, text: &self.unfinished, too_long: self.too_long });
                self.unfinished.clear();
                self.too_long = false;
            }
            self.long_list.end_line();
            start = end + 1;
        }
        self.keep(&text[start..], each);
    }

    fn keep(&mut self, piece: &str, each: &mut impl FnMut(SplitLine<'_>)) {
        let room = limits::LINE_BYTES - self.unfinished.len();
        self.too_long |= piece.len() > room;
        self.unfinished.push_str(&piece[..piece.floor_char_boundary(room)]);
        let number = self.number.saturating_add(1);
        self.long_list.drain(&mut self.unfinished, |text| each(SplitLine { number, text, too_long: false }));
    }
}
