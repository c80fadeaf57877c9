//! Applies the signals of the rule files to a line.

use crate::{
    model::{Address, Attempt, Fact, Firmness, Outcome, Owner, Part, Placeholder, Stage, fact::Client},
    observed::{
        all::{Observed, Statement},
        seen::At,
    },
    read::section::Section,
    streams::{
        cast::Cast,
        line::{Kind, Line},
    },
    text::{
        envelope::Level,
        stance::{Stance, stance_on},
    },
};
use cni_rulebook::{Book, FoundIn, LazyPattern, Signal, Word};

#[derive(Default)]
pub struct Reading {
    pub understood: bool,
    /// The line is harmless or a fault of another kind, so any error inside it is not about the API.
    pub settles: bool,
}

/// `is_setting` says that the line is a field of an object, which can state a fact but shows no event.
pub fn read(
    section: &Section<'_>,
    line: &Line,
    hits: &[usize],
    is_setting: bool,
    book: &Book,
    seen: &mut Observed,
) -> Reading {
    let mut reading = Reading::default();
    for signal in hits.iter().map(|index| &book.signals[*index]) {
        let is_event = signal.symptom.is_some() || signal.success.is_some() || is_about_others(signal);
        let Some(captures) = fire(signal, line, section.cast).filter(|_| !(is_setting && is_event)) else { continue };
        record(section, line, signal, &captures, seen);
        if !matches!(signal.found_in, FoundIn::Context | FoundIn::Topic) || signal.symptom.is_some() {
            reading.understood = true;
            reading.settles |= signal.settles || line.kind != Kind::Remark && is_about_others(signal);
            seen.formats.insert(if signal.found_in.is_words() { "your own words" } else { "known messages" });
        }
    }
    reading
}

fn is_about_others(signal: &Signal) -> bool {
    signal.harmless.is_some() || signal.out_of_scope.is_some()
}

/// The names and texts of the pattern's groups, if the signal applies to the line.
pub fn fire<'a>(signal: &'a Signal, line: &'a Line, cast: &Cast) -> Option<Vec<(&'a str, &'a str)>> {
    const MOST_MATCHES: usize = 20;
    let text = line.message.as_str();
    if !stands_in(signal, line) || !is_from(signal, line, cast) {
        return None;
    }
    let pattern = signal.pattern.as_ref().and_then(LazyPattern::get);
    let is_excepted = || signal.unless.as_ref().and_then(LazyPattern::get).is_some_and(|unless| unless.is_match(text));
    if pattern.is_some_and(|pattern| !pattern.is_match(text)) || is_excepted() {
        return None;
    }
    if line.is_prose() || line.is_title && signal.found_in.is_words() {
        let lower = text.to_ascii_lowercase();
        let of_keys = signal.keys.iter().flat_map(|key| {
            let starts: Vec<usize> = lower.match_indices(&key.to_ascii_lowercase()).map(|(start, _)| start).collect();
            starts.into_iter().map(|start| start..start + key.len())
        });
        let mut spans: Vec<_> = match pattern.filter(|_| signal.found_in != FoundIn::Messages) {
            Some(pattern) => pattern.all(text).take(MOST_MATCHES).map(|found| found.range(0)).collect(),
            None => of_keys.take(MOST_MATCHES).collect(),
        };
        spans.retain(|span| text.get(span.clone()).is_some() && is_meant(signal, stance_on(text, span.clone())));
        spans.first()?;
    }
    let groups = pattern.filter(|_| signal.captures().next().is_some()).and_then(|pattern| pattern.groups(text));
    Some(groups.iter().flat_map(|groups| signal.captures().map(|name| (name, groups.named(name)))).collect())
}

/// A product's name counts where it is taken for granted, and a change or a symptom where it has happened.
fn is_meant(signal: &Signal, stance: Stance) -> bool {
    let is_context = signal.found_in == FoundIn::Context;
    stance == Stance::Claim || stance == if is_context { Stance::Presumed } else { Stance::Past }
}

fn stands_in(signal: &Signal, line: &Line) -> bool {
    // A command that searches for a message or a symptom does not show it.
    !line.is_sample
        && match signal.found_in {
            FoundIn::Words => line.is_wording() || line.kind == Kind::Command && signal.symptom.is_none(),
            FoundIn::Topic => line.is_wording(),
            FoundIn::Sentences => line.kind == Kind::Remark || line.is_title,
            FoundIn::Messages => line.kind != Kind::Command,
            FoundIn::Context => !line.is_foreign() || signal.symptom.is_some(),
        }
}

fn is_from(signal: &Signal, line: &Line, cast: &Cast) -> bool {
    let can_write = |owner: Owner, part: &Word| part.parse().ok().is_none_or(|part| cast.logs_for(owner, part));
    let is_unsettled = line.is_event || !line.writer.unless_guessed().is_some_and(|writer| writer.is_ours());
    let is_writers = signal.from.is_empty()
        || is_unsettled
        || signal.from.iter().any(|part| can_write(line.writer.value, part) || can_write(line.owner, part));
    let is_applications = line.owner.part == Part::Application && !line.is_event && line.firmness == Firmness::Log;
    signal.client.as_ref().is_none_or(|client| *client == line.client().value())
        && is_writers
        && (!is_applications || is_about_others(signal))
}

fn record(section: &Section<'_>, line: &Line, signal: &Signal, captures: &[(&str, &str)], seen: &mut Observed) {
    let captured =
        |wanted: Placeholder| captures.iter().find(|(name, _)| *name == <&str>::from(wanted)).map(|(_, text)| *text);
    let is_said = signal.found_in.is_words() || signal.found_in == FoundIn::Context && line.is_prose();
    let mut at = section.at(line).stated_unless(!signal.suggests && !is_said);
    if is_said && line.kind == Kind::Text {
        at.firmness = Firmness::Words;
    }
    if captured(Placeholder::Workload).is_some_and(|name| !name.is_empty() && !section.cast.named(name).is_ours()) {
        let advice =
            signal.out_of_scope.as_deref().unwrap_or("This is an application's fault, not a node's or its CNI's.");
        return seen.out_of_scope.add(advice.into(), At { owner: Owner::playing(Part::Application), ..at });
    }
    // What worked in the previous container is history.
    if signal.success.is_some() && line.is_of_previous_run {
        return;
    }
    for (name, text) in captures.iter().filter(|(name, _)| *name != <&str>::from(Placeholder::Target)) {
        seen.values.add(((*name).into(), (*text).into()), at.clone());
    }
    for atom in &signal.sets {
        seen.facts.add(Statement { fact: atom.fact.clone().into(), value: atom.values[0].clone().into() }, at.clone());
    }
    if let Some(error) = &signal.symptom {
        let client = if line.owner.part == Part::Application { Client::Unknown } else { line.client() };
        let target = captured(Placeholder::Target).and_then(Address::parse);
        let attempt = Attempt::new(client, Outcome::of_error(error), target);
        seen.attempts.add(Attempt { is_fatal: line.level == Level::Fatal, ..attempt }, at.clone());
    }
    if let Some(client) = signal.success.as_ref().and_then(|client| client.parse().ok()) {
        seen.attempts.add(Attempt::new(client, Outcome::Passed(Stage::Permission), None), at.clone());
    }
    if let Some(why) = &signal.harmless {
        seen.harmless.add(why.clone(), at.clone());
    }
    if let Some(advice) = &signal.out_of_scope {
        seen.out_of_scope.add(advice.clone(), at);
    }
}
