//! What a paste is about, where no rule knows its words. This orders the open causes, and proves nothing.

use super::{case::Case, facts::Grounds};
use crate::{model::fact, read::knowledge::Knowledge, text::likeness::Terms};
use cni_rulebook::{FoundIn, LazyPattern};

const MOST_ERRORS: usize = 5;
/// A likeness of 0.08, as of a title that shares a few rare words, multiplies a cause's weight by seven.
const STEEPNESS: f64 = 25.0;
/// Where no rule even knows the symptom, the wording is all that there is.
const STEEPNESS_WITH_NO_SYMPTOM: f64 = 38.0;
const MOST_TIMES: f64 = 200.0;

pub fn derive(case: &mut Case<'_>, rules: &Knowledge) {
    let unknown = case.present.unknown_errors.iter().filter(|error| !case.cluster.is_bystander(&error.place));
    let unknown = unknown.filter_map(|error| case.here(error, false));
    let of_sandboxes = case.subject.failures.iter().filter(|failure| failure.shows(fact::Error::SandboxStuck));
    let errors: Vec<Grounds> = unknown.chain(of_sandboxes.map(Grounds::of)).take(MOST_ERRORS).collect();
    note_mentions(case, &errors);
    // The rules read a failed call exactly, and the words around it would only blur that.
    if case.subject.stage().is_none() {
        weigh_likeness(case, rules, &errors);
    }
}

fn note_mentions(case: &mut Case<'_>, errors: &[Grounds]) {
    for signal in case.facts.book.signals.iter().filter(|signal| signal.found_in == FoundIn::Topic) {
        let pattern = || signal.pattern.as_ref().and_then(LazyPattern::get);
        let touches = |grounds: &&Grounds| {
            grounds.evidence.iter().any(|line| {
                let lower = line.text.to_ascii_lowercase();
                signal.keys.iter().any(|key| lower.contains(key.as_str()))
                    && pattern().is_some_and(|pattern| pattern.is_match(&lower))
            })
        };
        if let Some(grounds) = errors.iter().find(touches) {
            signal.sets.iter().for_each(|atom| case.facts.offer_named(&atom.fact, "yes", grounds.clone().stated()));
        }
    }
}

fn weigh_likeness(case: &mut Case<'_>, rules: &Knowledge, errors: &[Grounds]) {
    let mut all = Terms::default();
    case.seen.claims.iter().for_each(|claim| all.add(claim, 1));
    errors.iter().flat_map(|error| &error.evidence).for_each(|line| all.add(&line.text, 1));
    if !case.seen.claims.is_empty() || !errors.is_empty() {
        let steepness = if case.facts.is(fact::Error::Broken) { STEEPNESS_WITH_NO_SYMPTOM } else { STEEPNESS };
        let times = |likeness: f64| (steepness * likeness).exp().min(MOST_TIMES);
        case.facts.likeness = rules.descriptions().likeness(&all).into_iter().map(times).collect();
    }
}
