//! Applies the signals of the rule files to a line.

use super::{
    Section,
    context::{Kind, Line},
};
use crate::{
    model::{Attempt, Client, Failure, Outcome, Stage},
    net::Address,
    observed::Observed,
    rulebook::schema::{Book, FoundIn, LazyPattern, Signal},
    text::{prose, shell::Command},
};

#[derive(Default)]
pub struct Verdict {
    pub understood: bool,
    /// The line is harmless or a fault of another kind, so any error inside it is not about the API.
    pub settles: bool,
}

pub fn read(section: &Section<'_>, line: &Line, hits: &[usize], book: &Book, seen: &mut Observed) -> Verdict {
    let mut verdict = Verdict::default();
    if line.is_sample {
        return verdict;
    }
    let is_words = matches!(line.kind, Kind::Remark | Kind::Command) || line.kind == Kind::Text && is_short_note(line);
    let statements = (line.kind == Kind::Remark && !hits.is_empty()).then(|| prose::statements(&line.message));
    for signal in hits.iter().map(|index| &book.signals[*index]) {
        // A command that searches for a message or a symptom does not show it.
        let applies = match signal.found_in {
            FoundIn::Words => is_words && (line.kind != Kind::Command || signal.symptom.is_none()),
            FoundIn::Sentences => line.kind == Kind::Remark,
            FoundIn::Messages => line.kind != Kind::Command,
            FoundIn::Context => true,
        };
        let text = statements.as_deref().filter(|_| signal.found_in != FoundIn::Context).unwrap_or(&line.message);
        let only_sets_the_scene = signal.found_in == FoundIn::Context && signal.symptom.is_none();
        if applies && apply(section, line, text, signal, seen) && !only_sets_the_scene {
            verdict.understood = true;
            verdict.settles |=
                line.kind != Kind::Remark && (signal.harmless.is_some() || signal.out_of_scope.is_some());
            seen.formats.insert(if signal.found_in.is_words() { "your own words" } else { "known messages" });
        }
    }
    verdict
}

/// A few words that have too little grammar to count as a remark, such as "fresh install on Debian".
fn is_short_note(line: &Line) -> bool {
    let is_lower_key = crate::text::yaml_entry(&line.message)
        .is_some_and(|(key, _)| key.starts_with(|c: char| c.is_ascii_lowercase()));
    !line.is_error
        && !is_lower_key
        && !line.message.contains("=\"")
        && line.message.contains(' ')
        && line.message.starts_with(|c: char| c.is_ascii_alphabetic())
        && !line.message.split(' ').take(4).any(|word| matches!(word.as_bytes(), [b'0'..=b'9', b'/', b'0'..=b'9']))
}

fn apply(section: &Section<'_>, line: &Line, text: &str, signal: &Signal, seen: &mut Observed) -> bool {
    let client = signal.client.as_deref().and_then(Client::from_id);
    let has_key = || {
        text.len() == line.message.len()
            || signal.keys.iter().any(|key| text.to_ascii_lowercase().contains(&key.to_ascii_lowercase()))
    };
    if client.is_some_and(|client| client != line.client) || !has_key() {
        return false;
    }
    let at = || {
        section.at(line).stated_unless(!signal.suggests && !signal.found_in.is_words() && line.kind != Kind::Command)
    };
    let pattern = signal.pattern.as_ref().and_then(LazyPattern::get);
    let is_excepted = || signal.unless.as_ref().and_then(LazyPattern::get).is_some_and(|unless| unless.is_match(text));
    if pattern.is_some_and(|pattern| !pattern.is_match(text)) || is_excepted() {
        return false;
    }
    // What worked in the previous container is history.
    let is_of_previous = |command: &Command| command.has("logs") && (command.has("--previous") || command.has("-p"));
    if signal.success.is_some() && section.command.is_some_and(is_of_previous) {
        return true;
    }
    for name in pattern.into_iter().flat_map(|pattern| pattern.group_names()).filter(|name| *name != "target") {
        let value = pattern.and_then(|pattern| pattern.groups(text)).map(|groups| groups.named(name));
        seen.values.add((name.into(), value.unwrap_or_default().into()), at());
    }
    for atom in &signal.sets {
        seen.state(&atom.fact, &atom.values[0], at());
    }
    if let Some(failure) = signal.symptom.as_deref().and_then(Failure::from_id) {
        let target = pattern.and_then(|pattern| Address::parse(pattern.groups(text)?.named("target")));
        seen.attempts.add(Attempt { target, ..Attempt::symptom(line.client, failure) }, at());
    }
    if let Some(client) = signal.success.as_deref().and_then(Client::from_id) {
        seen.attempts.add(Attempt::new(client, Outcome::Passed(Stage::Permission), None), at());
    }
    if let Some(why) = &signal.harmless {
        seen.harmless.add(why.clone(), at().on_node(None));
    }
    if let Some(advice) = &signal.out_of_scope {
        seen.out_of_scope.add(advice.clone(), at().on_node(None));
    }
    true
}
