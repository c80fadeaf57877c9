//! The search for key phrases that comes before any other work on a line.

use super::{api_errors, credentials, settings, sieve::Sieve};
use crate::order::Arrange;
use crate::rulebook::schema::{FoundIn, Signal};
use aho_corasick::{AhoCorasick, AhoCorasickKind};
use std::sync::OnceLock;

#[derive(Clone, Copy)]
enum Owner {
    Signal(usize),
    ApiError,
    Setting(usize),
}

pub struct KeySearch {
    all: AhoCorasick,
    owners: Vec<Owner>,
    /// The keys that make a line of a long log worth reading.
    decisive: Vec<String>,
    sieve: OnceLock<Sieve>,
    /// The same search as `all`: slower to build and faster to run.
    for_long_input: OnceLock<AhoCorasick>,
    phrases: Vec<String>,
    of_faults: Vec<String>,
}

#[derive(Default)]
pub struct Hits {
    pub signals: Vec<usize>,
    pub api_error: bool,
    /// Each setting's index, with the place of its name in the line.
    pub settings: Vec<(usize, std::ops::Range<usize>)>,
}

impl KeySearch {
    pub fn new(signals: &[Signal]) -> Self {
        let of_signals = signals.iter().enumerate().flat_map(|(index, signal)| {
            signal
                .keys
                .iter()
                .map(move |key| (key.as_str(), Owner::Signal(index), signal.found_in == FoundIn::Messages))
        });
        let of_errors = api_errors::KEYS.iter().map(|key| (*key, Owner::ApiError, true));
        let of_settings = settings::NAMES
            .iter()
            .enumerate()
            .map(|(index, (name, _))| (*name, Owner::Setting(index), name.len() >= 10));
        let keys: Vec<_> = of_signals.chain(of_errors).chain(of_settings).collect();
        let shows_fault = |owner| match owner {
            Owner::Signal(index) => signals[index].symptom.is_some(),
            Owner::ApiError => true,
            Owner::Setting(_) => false,
        };
        Self {
            all: automaton(keys.iter().map(|key| key.0), AhoCorasickKind::NoncontiguousNFA),
            owners: keys.iter().map(|key| key.1).collect(),
            decisive: keys
                .iter()
                .filter(|key| key.2)
                .map(|key| key.0)
                .chain(credentials::KEYS)
                .map(Into::into)
                .collect(),
            sieve: OnceLock::new(),
            for_long_input: OnceLock::new(),
            phrases: keys.iter().map(|key| key.0.into()).collect(),
            of_faults: keys.iter().filter(|key| shows_fault(key.1) && key.2).map(|key| key.0.into()).collect(),
        }
    }

    /// The phrases that show a fault of our kind.
    pub fn of_faults(&self) -> &[String] {
        &self.of_faults
    }

    pub fn is_worth_reading(&self, line: &[u8]) -> bool {
        self.sieve.get_or_init(|| Sieve::new(&self.decisive)).is_match(line)
    }

    pub fn find(&self, message: &str, is_long_input: bool) -> Hits {
        let build = || automaton(self.phrases.iter().map(String::as_str), AhoCorasickKind::ContiguousNFA);
        let search = if is_long_input { self.for_long_input.get_or_init(build) } else { &self.all };
        const MOST_SETTINGS: usize = 200;
        let mut hits = Hits::default();
        for found in search.find_overlapping_iter(message) {
            match self.owners[found.pattern()] {
                Owner::Signal(index) if !hits.signals.contains(&index) => hits.signals.push(index),
                Owner::Setting(index) if hits.settings.len() < MOST_SETTINGS => {
                    hits.settings.push((index, found.range()))
                }
                Owner::ApiError => hits.api_error = true,
                _ => {}
            }
        }
        hits.signals.arrange(Ord::cmp);
        hits
    }
}

fn automaton<'k>(keys: impl Iterator<Item = &'k str>, kind: AhoCorasickKind) -> AhoCorasick {
    AhoCorasick::builder()
        .ascii_case_insensitive(true)
        .kind(Some(kind))
        .build(keys)
        .expect("far fewer states than an automaton can hold")
}
