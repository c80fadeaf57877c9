//! Observations of one kind, within bounds.

use super::seen::{At, Seen};
use crate::model::{Firmness, When, limits};
use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    ops::Deref,
};

/// A repeat only moves the first or the last sighting.
#[derive(Clone)]
pub struct Pile<T, const MOST: usize = { limits::FACTS_OF_A_KIND }> {
    items: Vec<Seen<T>>,
    positions: HashMap<u64, usize>,
    bytes: usize,
    overflowed: bool,
}

impl<T, const MOST: usize> Default for Pile<T, MOST> {
    fn default() -> Self {
        Self { items: Vec::new(), positions: HashMap::new(), bytes: 0, overflowed: false }
    }
}

impl<T, const MOST: usize> Deref for Pile<T, MOST> {
    type Target = [Seen<T>];

    fn deref(&self) -> &[Seen<T>] {
        &self.items
    }
}

impl<T: Hash, const MOST: usize> Pile<T, MOST> {
    pub fn add(&mut self, what: T, at: At<'_>) {
        let mut hasher = Measuring::default();
        (&what, &at.place, at.owner, at.firmness, at.strength).hash(&mut hasher);
        if let Some(&position) = self.positions.get(&hasher.finish()) {
            let known = &mut self.items[position];
            if !known.last.is_after(&at.when) {
                known.last = at.when;
            } else if known.first.is_after(&at.when) {
                known.first = at.when;
            }
        } else if self.items.len() >= MOST || self.bytes >= limits::FACT_BYTES_OF_A_KIND {
            self.overflowed = true;
        } else {
            let seen = Seen::new(what, at);
            self.bytes += hasher.bytes + seen.evidence.text.len() + seen.evidence.source.len();
            self.positions.insert(hasher.finish(), self.items.len());
            self.items.push(seen);
        }
    }

    /// Only for a pile that nothing more is added to.
    pub fn retain(&mut self, is_kept: impl Fn(&When, Firmness) -> bool) {
        self.positions.clear();
        self.items.retain(|seen| is_kept(&seen.last, seen.firmness));
    }
}

/// What can be asked of a pile of any kind.
pub trait AnyPile {
    fn count(&self) -> usize;
    fn has_overflowed(&self) -> bool;
    /// The first and the last sighting of each.
    fn moments(&self) -> Vec<When>;
}

impl<T, const MOST: usize> AnyPile for Pile<T, MOST> {
    fn count(&self) -> usize {
        self.items.len()
    }

    fn has_overflowed(&self) -> bool {
        self.overflowed
    }

    fn moments(&self) -> Vec<When> {
        self.items.iter().flat_map(|seen| [seen.first, seen.last]).collect()
    }
}

/// Hashes a value and, on the way, estimates the memory that it holds.
#[derive(Default)]
struct Measuring {
    hasher: DefaultHasher,
    bytes: usize,
}

impl Hasher for Measuring {
    fn write(&mut self, bytes: &[u8]) {
        const ALLOCATION: usize = 16;
        self.bytes += bytes.len() + ALLOCATION;
        self.hasher.write(bytes);
    }

    fn finish(&self) -> u64 {
        self.hasher.finish()
    }
}
