//! The search for key phrases that comes before any other work on a line.

use super::sieve::Sieve;
use crate::read::{
    credentials::blobs,
    host::settings::{self, Meaning},
    logs::api_errors,
};
use aho_corasick::{AhoCorasick, AhoCorasickKind};
use cni_rulebook::{FoundIn, SHORTEST_KEY, Signal};
use std::sync::OnceLock;

#[derive(Clone, Copy)]
enum Seeker {
    Signal(usize),
    ApiError(usize),
    Setting(usize),
}

struct Key {
    phrase: String,
    seeker: Seeker,
    found_in: FoundIn,
    shows_fault: bool,
}

pub struct KeySearch {
    keys: Vec<Key>,
    for_any_line: OnceLock<Automaton>,
    /// Slower to build and faster to run, and without the keys that only people write.
    for_long_logs: OnceLock<Automaton>,
    sieve: OnceLock<Sieve>,
}

struct Automaton {
    search: AhoCorasick,
    seekers: Vec<Seeker>,
}

#[derive(Default)]
pub struct Hits {
    pub signals: Vec<usize>,
    /// Indexes into `api_errors::keys`, in order.
    pub api_errors: Vec<usize>,
    /// Each setting's index, with the place of its name in the line.
    pub settings: Vec<(usize, std::ops::Range<usize>)>,
}

impl KeySearch {
    pub fn new(signals: &[Signal]) -> Self {
        let key =
            |phrase: &str, seeker, found_in, shows_fault| Key { phrase: phrase.into(), seeker, found_in, shows_fault };
        let of_signals = signals.iter().enumerate().flat_map(|(index, signal)| {
            let shows_fault = signal.symptom.is_some() && signal.found_in == FoundIn::Messages;
            signal
                .keys
                .iter()
                .map(move |phrase| key(phrase.as_str(), Seeker::Signal(index), signal.found_in, shows_fault))
        });
        let of_errors = api_errors::keys()
            .enumerate()
            .map(|(index, phrase)| key(phrase, Seeker::ApiError(index), FoundIn::Messages, true));
        let of_settings = settings::NAMES.iter().enumerate().map(|(index, (name, meaning))| {
            let found_in = match meaning {
                Meaning::InWords(_) | Meaning::CalicoInWords => FoundIn::Words,
                _ if name.len() > SHORTEST_KEY => FoundIn::Messages,
                _ => FoundIn::Context,
            };
            key(name, Seeker::Setting(index), found_in, false)
        });
        let keys: Vec<Key> = of_signals.chain(of_errors).chain(of_settings).collect();
        Self { for_any_line: OnceLock::new(), for_long_logs: OnceLock::new(), sieve: OnceLock::new(), keys }
    }

    /// The phrases that show a fault of our kind.
    pub fn of_faults(&self) -> impl Iterator<Item = &str> {
        self.keys.iter().filter(|key| key.shows_fault).map(|key| key.phrase.as_str())
    }

    /// Whether a line of a long log, not yet cleaned, may hold a message.
    pub fn is_worth_reading(&self, line: &[u8]) -> bool {
        let build = || {
            let messages = self.keys.iter().filter(|key| key.found_in == FoundIn::Messages);
            Sieve::new(messages.map(|key| as_logged(&key.phrase)).chain(blobs::KEYS))
        };
        self.sieve.get_or_init(build).is_match(line)
    }

    pub fn find(&self, message: &str, is_in_long_log: bool) -> Hits {
        const MOST_SETTINGS: usize = 200;
        let build =
            || Automaton::new(self.keys.iter().filter(|key| !key.found_in.is_words()), AhoCorasickKind::ContiguousNFA);
        let automaton = if is_in_long_log {
            self.for_long_logs.get_or_init(build)
        } else {
            self.for_any_line.get_or_init(|| Automaton::new(self.keys.iter(), AhoCorasickKind::NoncontiguousNFA))
        };
        let mut hits = Hits::default();
        for found in automaton.search.find_overlapping_iter(message) {
            match automaton.seekers[found.pattern()] {
                Seeker::Signal(index) if !hits.signals.contains(&index) => hits.signals.push(index),
                Seeker::Setting(index) if hits.settings.len() < MOST_SETTINGS => {
                    hits.settings.push((index, found.range()))
                }
                Seeker::ApiError(index) if !hits.api_errors.contains(&index) => hits.api_errors.push(index),
                _ => {}
            }
        }
        hits.signals.sort_unstable();
        hits.api_errors.sort_unstable();
        hits
    }
}

/// A logger puts backslashes before a message's quotes, so only a part up to the next quote is sure to stand as it is.
fn as_logged(phrase: &str) -> &str {
    let starts = || std::iter::once(0).chain(phrase.match_indices('"').map(|(start, _)| start));
    let parts = starts().zip(starts().skip(1).chain([phrase.len()])).map(|(start, end)| &phrase[start..end]);
    parts.max_by_key(|part| part.len()).filter(|part| part.len() >= SHORTEST_KEY).unwrap_or(phrase)
}

impl Automaton {
    fn new<'k>(keys: impl Iterator<Item = &'k Key> + Clone, kind: AhoCorasickKind) -> Self {
        let search = AhoCorasick::builder()
            .ascii_case_insensitive(true)
            .kind(Some(kind))
            .prefilter(false)
            .dense_depth(if kind == AhoCorasickKind::ContiguousNFA { 8 } else { 1 })
            .build(keys.clone().map(|key| &key.phrase))
            .expect("far fewer states than an automaton can hold");
        Self { search, seekers: keys.map(|key| key.seeker).collect() }
    }
}
