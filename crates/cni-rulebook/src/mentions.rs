//! Turns a cause's `mentions` into a signal and a hint.

use crate::{
    book::Book,
    cause::CauseRule,
    condition::{Atom, Clause, Condition},
    signal::{FoundIn, Signal},
    word::Word,
};

const TIMES: f64 = 6.0;
const SHORT_WORD: usize = 4;

impl Book {
    /// Compiled rules keep them only as their signal's keys.
    pub fn mentions_of(&self, cause: &CauseRule) -> &[Word] {
        let id = signal_id(cause);
        self.signals.iter().find(|signal| signal.id.as_deref() == Some(&id)).map_or(&[], |signal| &signal.keys)
    }
}

fn signal_id(cause: &CauseRule) -> String {
    format!("mentions-{}", cause.id)
}

pub fn expand(cause: &CauseRule) -> Option<(Signal, Clause)> {
    let line = cause.mentions.first()?.line;
    let id = Word::new(&signal_id(cause), line);
    // A long word may go on, as `evict` does in `evicted`. A short one would begin too many others.
    let alternative = |word: &Word| {
        let literal: String = word
            .chars()
            .map(|c| if c.is_ascii_punctuation() { format!(r"\x{:02x}", c as u32) } else { c.into() })
            .collect();
        if word.len() <= SHORT_WORD && word.is_ascii() { literal + r"s?\b" } else { literal }
    };
    // Chinese puts nothing between its words.
    let (spaced, unspaced): (Vec<&Word>, Vec<&Word>) = cause.mentions.iter().partition(|word| word.is_ascii());
    let spaced = spaced.into_iter().map(alternative).collect::<Vec<_>>().join("|");
    let spaced = (!spaced.is_empty()).then(|| format!(r"\b({spaced})"));
    let pattern = spaced.into_iter().chain(unspaced.into_iter().map(alternative)).collect::<Vec<_>>().join("|");
    let signal = Signal {
        id: Some(id.clone()),
        keys: cause.mentions.iter().map(|word| Word::new(&word.to_ascii_lowercase(), line)).collect(),
        pattern: Some(Word::new(&pattern, line).into()),
        found_in: FoundIn::Topic,
        says: Some(Word::new("The paste touches on this subject.", line)),
        ..Signal::default()
    };
    Some((signal, Clause { condition: Condition::Is(Atom::from(id)), unless: None, times: Some(TIMES) }))
}
