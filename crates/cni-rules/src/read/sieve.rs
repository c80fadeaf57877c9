//! Says whether a line holds any of several hundred phrases, at a few times the speed of an automaton.
//!
//! A phrase of nine bytes or more covers one of the six-byte pieces that begin at every fourth byte of a line. So only
//! those pieces are looked up, in a bit table that fits the processor's cache, and only a hit is compared in full.

use cni_rulebook::SHORTEST_KEY;

const STRIDE: usize = 4;
const PIECE: usize = SHORTEST_KEY + 1 - STRIDE;
const TABLE_BITS: u32 = 20;
const BUCKETS: usize = 1 << 12;

pub struct Sieve {
    table: Box<[u64; 1 << (TABLE_BITS - 6)]>,
    buckets: Vec<Vec<Piece>>,
    phrases: Vec<String>,
}

#[derive(Clone)]
struct Piece {
    /// The phrase's first bytes, which spare most comparisons.
    head: u64,
    phrase: usize,
    /// Where in the phrase it begins.
    offset: usize,
}

fn folded(bytes: [u8; 8]) -> u64 {
    u64::from_le_bytes(bytes) | 0x2020_2020_2020_2020
}

/// Of the piece at the start of eight bytes, ignoring case.
fn hash(bytes: [u8; 8]) -> u32 {
    let piece = folded(bytes) << (8 * (8 - PIECE));
    (piece.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TABLE_BITS)) as u32
}

fn padded(bytes: &[u8]) -> [u8; 8] {
    std::array::from_fn(|index| bytes.get(index).copied().unwrap_or_default())
}

/// Where the nine bytes begin that a routine line is least likely to share. Phrases begin alike, so later is better.
fn rarest_part(phrase: &[u8]) -> usize {
    // The commonest characters of a log, in order.
    const BY_FREQUENCY: &[u8] = b"e otarnicsldpum1\"0.=/-:2bkfvg";
    let rarity = |byte: &u8| {
        BY_FREQUENCY.iter().position(|common| *common == byte.to_ascii_lowercase()).unwrap_or(BY_FREQUENCY.len())
    };
    let rarities: Vec<usize> = phrase.iter().map(rarity).collect();
    // A piece that spans two words is rarer than any within one.
    let worth = |(piece, rarities): (&[u8], &[usize])| {
        rarities.iter().sum::<usize>() + if piece[1..PIECE - 1].contains(&b' ') { 100 } else { 0 }
    };
    let worths: Vec<usize> = phrase.windows(PIECE).zip(rarities.windows(PIECE)).map(worth).collect();
    let parts = worths.windows(STRIDE).map(|part| part.iter().min());
    parts.enumerate().max_by_key(|(_, worth)| *worth).map_or(0, |(start, _)| start)
}

impl Sieve {
    /// A phrase that is too short is left out. The only one, an `EOF`, follows a quoted URL, which is a phrase too.
    pub fn new<'p>(phrases: impl Iterator<Item = &'p str>) -> Self {
        let long: Vec<String> = phrases.filter(|phrase| phrase.len() >= SHORTEST_KEY).map(Into::into).collect();
        let (mut table, mut buckets) = (Box::new([0; 1 << (TABLE_BITS - 6)]), vec![Vec::new(); BUCKETS]);
        for (index, phrase) in long.iter().enumerate() {
            let first = rarest_part(phrase.as_bytes());
            for offset in first..first + STRIDE {
                let hash = hash(padded(&phrase.as_bytes()[offset..]));
                table[hash as usize / 64] |= 1 << (hash % 64);
                buckets[hash as usize % BUCKETS].push(Piece {
                    head: folded(padded(phrase.as_bytes())),
                    phrase: index,
                    offset,
                });
            }
        }
        Self { table, buckets, phrases: long }
    }

    pub fn is_match(&self, line: &[u8]) -> bool {
        const RUN: usize = 8;
        let mut start = 0;
        // One bounds check for a run of pieces, which the compiler unrolls.
        while let Some(run) = line[start..].first_chunk::<{ (RUN - 1) * STRIDE + 8 }>() {
            for offset in (0..RUN).map(|index| index * STRIDE) {
                if run[offset..].first_chunk().is_some_and(|bytes| self.matches_at(line, start + offset, hash(*bytes)))
                {
                    return true;
                }
            }
            start += RUN * STRIDE;
        }
        while let Some(bytes) = line.get(start..start + 8).and_then(|bytes| bytes.try_into().ok()) {
            if self.matches_at(line, start, hash(bytes)) {
                return true;
            }
            start += STRIDE;
        }
        start + PIECE <= line.len() && self.matches_at(line, start, hash(padded(&line[start..])))
    }

    #[inline(always)]
    fn matches_at(&self, line: &[u8], start: usize, hash: u32) -> bool {
        self.table[hash as usize / 64] >> (hash % 64) & 1 == 1 && self.compare(line, start, hash)
    }

    #[cold]
    fn compare(&self, line: &[u8], start: usize, hash: u32) -> bool {
        self.buckets[hash as usize % BUCKETS].iter().any(|piece| {
            let rest = start.checked_sub(piece.offset).map_or(&[][..], |from| &line[from..]);
            let phrase = || self.phrases[piece.phrase].as_bytes();
            rest.first_chunk().is_some_and(|head| folded(*head) == piece.head)
                && rest.get(..phrase().len()).is_some_and(|found| found.eq_ignore_ascii_case(phrase()))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_phrase_is_found_at_every_place_and_only_when_whole() {
        for phrase in ["dial tcp ", "i/o timeout", "Failed to execute iptables-restore"] {
            let sieve = Sieve::new([phrase].into_iter());
            for (before, after) in
                (0..70).flat_map(|before| (0..40).map(move |after| ("x".repeat(before), "y".repeat(after))))
            {
                assert!(sieve.is_match(format!("{before}{phrase}{after}").as_bytes()), "{before}{phrase}{after}");
                assert!(!sieve.is_match(format!("{before}{}{after}", &phrase[1..]).as_bytes()));
            }
        }
        assert!(Sieve::new(["no such host"].into_iter()).is_match(b"NO SUCH Host"));
    }
}
