//! Says whether a line holds any of several hundred phrases, at a few times the speed of an automaton.
//!
//! A phrase of nine bytes or more covers one of the six-byte pieces that begin at every fourth byte of a line. So only
//! those pieces are looked up, in a bit table that fits the processor's first cache, and only a hit is compared in full.

use crate::rulebook::schema::SHORTEST_KEY;
use memchr::memmem::Finder;

const STRIDE: usize = 4;
const PIECE: usize = SHORTEST_KEY + 1 - STRIDE;
const TABLE_BITS: u32 = 18;
const BUCKETS: usize = 1 << 12;

pub struct Sieve {
    table: Box<[u64; 1 << (TABLE_BITS - 6)]>,
    /// Each piece's hash, its phrase, and where in the phrase it begins.
    buckets: Vec<Vec<(u32, usize, usize)>>,
    phrases: Vec<String>,
    /// Shorter phrases, which are matched with their case.
    short: Vec<Finder<'static>>,
}

/// Of the piece at the start of eight bytes, ignoring case.
fn hash(bytes: [u8; 8]) -> u32 {
    let piece = (u64::from_le_bytes(bytes) | 0x2020_2020_2020_2020) << (8 * (8 - PIECE));
    (piece.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TABLE_BITS)) as u32
}

fn padded(bytes: &[u8]) -> [u8; 8] {
    std::array::from_fn(|index| bytes.get(index).copied().unwrap_or_default())
}

impl Sieve {
    pub fn new(phrases: &[String]) -> Self {
        let (long, short): (Vec<String>, Vec<String>) =
            phrases.iter().cloned().partition(|phrase| phrase.len() >= SHORTEST_KEY);
        let (mut table, mut buckets) = (Box::new([0; 1 << (TABLE_BITS - 6)]), vec![Vec::new(); BUCKETS]);
        for (index, phrase) in long.iter().enumerate() {
            // Phrases begin alike, with "failed to" or "kube", and end apart.
            let first = phrase.len() - SHORTEST_KEY;
            for offset in first..first + STRIDE {
                let hash = hash(padded(&phrase.as_bytes()[offset..]));
                table[hash as usize / 64] |= 1 << (hash % 64);
                buckets[hash as usize % BUCKETS].push((hash, index, offset));
            }
        }
        Self {
            table,
            buckets,
            phrases: long,
            short: short.iter().map(|phrase| Finder::new(phrase).into_owned()).collect(),
        }
    }

    pub fn is_match(&self, line: &[u8]) -> bool {
        let mut start = 0;
        while let Some(bytes) = line.get(start..start + 8).and_then(|bytes| bytes.try_into().ok()) {
            if self.matches_at(line, start, hash(bytes)) {
                return true;
            }
            start += STRIDE;
        }
        start + PIECE <= line.len() && self.matches_at(line, start, hash(padded(&line[start..])))
            || self.short.iter().any(|finder| finder.find(line).is_some())
    }

    #[inline(always)]
    fn matches_at(&self, line: &[u8], start: usize, hash: u32) -> bool {
        self.table[hash as usize / 64] >> (hash % 64) & 1 == 1 && self.compare(line, start, hash)
    }

    #[cold]
    fn compare(&self, line: &[u8], start: usize, hash: u32) -> bool {
        self.buckets[hash as usize % BUCKETS].iter().filter(|(own, ..)| *own == hash).any(|(_, index, offset)| {
            let phrase = self.phrases[*index].as_bytes();
            let found = start.checked_sub(*offset).and_then(|from| line.get(from..from + phrase.len()));
            found.is_some_and(|found| found.eq_ignore_ascii_case(phrase))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_phrase_is_found_at_every_place_and_only_when_whole() {
        for phrase in ["dial tcp ", "i/o timeout", "Failed to execute iptables-restore", ": EOF"] {
            let sieve = Sieve::new(&[phrase.into()]);
            for (before, after) in
                (0..9).flat_map(|before| (0..9).map(move |after| ("x".repeat(before), "y".repeat(after))))
            {
                assert!(sieve.is_match(format!("{before}{phrase}{after}").as_bytes()), "{before}{phrase}{after}");
                assert!(!sieve.is_match(format!("{before}{}{after}", &phrase[1..]).as_bytes()));
            }
        }
        assert!(Sieve::new(&["no such host".into()]).is_match(b"NO SUCH Host"));
    }
}
