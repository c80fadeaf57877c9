//! Splits a stream of bytes into lines, whatever its encoding and wherever its chunks are cut.

use crate::limits;

/// How much is seen before the encoding is decided.
const SAMPLE_BYTES: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
    Binary,
}

#[derive(Clone, Default)]
pub struct LineSplitter {
    encoding: Option<Encoding>,
    /// The sample, or later the half of a UTF-16 character.
    undecoded: Vec<u8>,
    unfinished: Vec<u8>,
    too_long: bool,
    number: u32,
}

pub struct SplitLine<'a> {
    pub number: u32,
    pub bytes: &'a [u8],
    /// Its end was dropped.
    pub too_long: bool,
}

impl LineSplitter {
    pub fn is_binary(&self) -> bool {
        self.encoding == Some(Encoding::Binary)
    }

    pub fn feed(&mut self, mut bytes: &[u8], each: &mut impl FnMut(SplitLine<'_>)) {
        if self.encoding.is_none() {
            let (sample, rest) = bytes.split_at(bytes.len().min(SAMPLE_BYTES - self.undecoded.len()));
            self.undecoded.extend(sample);
            if self.undecoded.len() < SAMPLE_BYTES {
                return;
            }
            self.decide(each);
            bytes = rest;
        }
        self.decode(bytes, each);
    }

    pub fn finish(&mut self, each: &mut impl FnMut(SplitLine<'_>)) {
        if self.encoding.is_none() {
            self.decide(each);
        }
        if !self.unfinished.is_empty() {
            self.split(b"\n", each);
        }
    }

    fn decide(&mut self, each: &mut impl FnMut(SplitLine<'_>)) {
        let sample = std::mem::take(&mut self.undecoded);
        let (encoding, mark) = detect(&sample);
        self.encoding = Some(encoding);
        self.decode(&sample[mark..], each);
    }

    fn decode(&mut self, bytes: &[u8], each: &mut impl FnMut(SplitLine<'_>)) {
        match self.encoding {
            Some(Encoding::Utf8) => self.split(bytes, each),
            Some(Encoding::Utf16 { big_endian }) => {
                self.undecoded.extend(bytes);
                let unit =
                    |pair: &[u8; 2]| if big_endian { u16::from_be_bytes(*pair) } else { u16::from_le_bytes(*pair) };
                let mut units: Vec<u16> = self.undecoded.as_chunks().0.iter().map(unit).collect();
                units.pop_if(|last| (0xD800..0xDC00).contains(last));
                self.undecoded.drain(..units.len() * 2);
                self.split(String::from_utf16_lossy(&units).as_bytes(), each);
            }
            _ => {}
        }
    }

    fn split(&mut self, bytes: &[u8], each: &mut impl FnMut(SplitLine<'_>)) {
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', bytes) {
            self.number = self.number.saturating_add(1);
            let piece = &bytes[start..end];
            if self.unfinished.is_empty() && piece.len() <= limits::LINE_BYTES {
                each(SplitLine { number: self.number, bytes: piece, too_long: false });
            } else {
                self.keep(piece);
                each(SplitLine { number: self.number, bytes: &self.unfinished, too_long: self.too_long });
                self.unfinished.clear();
                self.too_long = false;
            }
            start = end + 1;
        }
        self.keep(&bytes[start..]);
    }

    fn keep(&mut self, piece: &[u8]) {
        let room = limits::LINE_BYTES - self.unfinished.len();
        self.too_long |= piece.len() > room;
        self.unfinished.extend(&piece[..piece.len().min(room)]);
    }
}

/// The encoding, and the length of its byte-order mark.
fn detect(sample: &[u8]) -> (Encoding, usize) {
    let zeros_from = |first: usize| sample.iter().skip(first).step_by(2).filter(|byte| **byte == 0).count();
    let only_zeros_from =
        |first: usize| zeros_from(first) * 3 > sample.len() && zeros_from(1 - first) * 20 < sample.len();
    let odd = sample.iter().filter(|byte| matches!(byte, 0..=6 | 14..=26 | 28..=31)).count();
    let invalid: usize = sample.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    match sample {
        [0xEF, 0xBB, 0xBF, ..] => (Encoding::Utf8, 3),
        [0xFF, 0xFE, ..] => (Encoding::Utf16 { big_endian: false }, 2),
        [0xFE, 0xFF, ..] => (Encoding::Utf16 { big_endian: true }, 2),
        _ if only_zeros_from(1) => (Encoding::Utf16 { big_endian: false }, 0),
        _ if only_zeros_from(0) => (Encoding::Utf16 { big_endian: true }, 0),
        _ if odd > 0 && (odd + invalid) * 10 > sample.len() => (Encoding::Binary, 0),
        _ => (Encoding::Utf8, 0),
    }
}
