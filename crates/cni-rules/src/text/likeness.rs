//! How alike a text is to each of several descriptions: the cosine of their words, with rare words weighing most.

use std::{collections::HashMap, sync::LazyLock};

/// Letters that make a word's stem, so that `resolves` meets `resolver`.
const STEM: usize = 6;
const SHORTEST_WORD: usize = 3;
/// As if each text had twenty rare words more, so that one shared word does not make a short one alike.
const PADDING: f64 = 400.0;

/// These are rare in a short description, and still say nothing of its subject.
const FILLERS: &str = "about after again all also and any are back because been before both but can cannot come comes could did does \
    doesn each even every first for from get gets has have here how however into its just keep keeps like may more must not now \
    once one only other our out over own see should since some still such than that the their them then there these they this \
    too try two under until use used uses using was way were what when where which while why will with without work works would yet you your";

/// How often each stem, and each pair of neighbouring stems, counts.
#[derive(Default)]
pub struct Terms {
    counts: HashMap<u64, usize>,
    /// In the order of the text, so that sums come out the same on every run.
    each: Vec<u64>,
}

impl Terms {
    pub fn add(&mut self, text: &str, times: usize) {
        static OF_FILLERS: LazyLock<Vec<u64>> = LazyLock::new(|| stems(FILLERS).collect());
        let mut previous = None;
        for stem in stems(text).filter(|stem| !OF_FILLERS.contains(stem)) {
            let pair = previous.replace(stem).map(|first: u64| first.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ stem);
            [Some(stem), pair].into_iter().flatten().for_each(|term| self.count(term, times));
        }
    }

    fn count(&mut self, term: u64, times: usize) {
        let count = self.counts.entry(term).or_default();
        self.each.extend((*count == 0).then_some(term));
        *count += times;
    }

    fn times(&self, term: u64) -> f64 {
        self.counts.get(&term).map_or(0.0, |times| *times as f64)
    }
}

fn stems(text: &str) -> impl Iterator<Item = u64> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| word.len() >= SHORTEST_WORD);
    words.map(|word| word.bytes().take(STEM).fold(0, |stem, byte| stem << 8 | u64::from(byte.to_ascii_lowercase())))
}

pub struct Descriptions {
    /// Each with the length of its vector.
    each: Vec<(Terms, f64)>,
    /// In how many descriptions each term stands.
    spread: Terms,
}

impl Descriptions {
    pub fn new(descriptions: Vec<Terms>) -> Self {
        let mut spread = Terms::default();
        descriptions.iter().flat_map(|terms| &terms.each).for_each(|term| spread.count(*term, 1));
        let count = descriptions.len();
        let with_length = |terms: Terms| {
            let square = |term: &u64| (terms.times(*term).ln_1p() * rarity(spread.times(*term), count)).powi(2);
            let length = (terms.each.iter().map(square).sum::<f64>() + PADDING).sqrt();
            (terms, length)
        };
        Self { each: descriptions.into_iter().map(with_length).collect(), spread }
    }

    /// From 0 to 1 for each description. A word counts once, however often the text has it.
    pub fn likeness(&self, text: &Terms) -> Vec<f64> {
        let squares = text.each.iter().map(|term| (*term, rarity(self.spread.times(*term), self.each.len()).powi(2)));
        let known: Vec<(u64, f64)> = squares.filter(|(_, square)| *square > 0.0).collect();
        let length = (known.iter().map(|(_, square)| square).sum::<f64>() + PADDING).sqrt();
        let cosine = |(terms, own_length): &(Terms, f64)| {
            known.iter().map(|(term, square)| terms.times(*term).ln_1p() * square).sum::<f64>() / (length * own_length)
        };
        self.each.iter().map(cosine).collect()
    }
}

/// Of a term that stands in `spread` of `count` descriptions; 0 if in none.
fn rarity(spread: f64, count: usize) -> f64 {
    if spread == 0.0 { 0.0 } else { (count as f64 / spread).ln() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn terms(text: &str) -> Terms {
        let mut terms = Terms::default();
        terms.add(text, 1);
        terms
    }

    #[test]
    fn rare_shared_words_count_and_common_ones_do_not() {
        let all =
            Descriptions::new(["the node has swap", "the node resolves names", "the node is full"].map(terms).into());
        let of = |text| all.likeness(&terms(text));
        assert_eq!(of("The node has nothing else"), [0.0; 3]);
        let found = of("the node's RESOLVER fails");
        assert!(found[1] > 0.0 && found[0] == 0.0 && found[2] == 0.0, "{found:?}");
        assert!(of("resolves names")[1] > of("names resolves")[1]);
    }
}
