//! Adds rule files to a book.

use crate::{
    book::{Book, FactRule},
    check::{Rigour, mistakes_in},
    condition::Atom,
    file::RuleFile,
    mentions,
    word::Word,
    yaml::Mistake,
};
use std::collections::BTreeSet;

/// `base` with the files, given as name and YAML. A rule whose id `base` knows replaces the known one.
///
/// # Errors
/// Every mistake, each with its file and line.
pub fn load<'a>(
    base: &Book,
    files: impl IntoIterator<Item = (&'a str, &'a str)>,
    rigour: Rigour,
) -> Result<Book, Vec<String>> {
    let place = |name: &str, mistake: Mistake| match mistake.line {
        0 => format!("{name}: {}", mistake.message),
        line => format!("{name}: line {line}: {}", mistake.message),
    };
    let (mut parsed, mut mistakes) = (Vec::new(), Vec::new());
    for (name, text) in files {
        match RuleFile::parse(name, text) {
            Ok(file) => parsed.push((name, file)),
            Err(mistake) => mistakes.push(place(name, mistake)),
        }
    }
    if !mistakes.is_empty() {
        return Err(mistakes);
    }
    let mut book = base.clone();
    parsed.iter().for_each(|(_, file)| add(&mut book, file));
    parsed.iter().for_each(|(_, file)| link(&mut book, file));
    let mut unplaced = std::mem::take(&mut book.causes);
    for layer in &book.layers {
        book.causes.extend(unplaced.extract_if(.., |cause| cause.layer == layer.id));
    }
    book.causes.append(&mut unplaced);
    let mut ids = BTreeSet::new();
    for (name, file) in &parsed {
        mistakes.extend(mistakes_in(file, &book, rigour, &mut ids).into_iter().map(|mistake| place(name, mistake)));
    }
    if mistakes.is_empty() { Ok(book) } else { Err(mistakes) }
}

fn add(book: &mut Book, file: &RuleFile) {
    for (id, values, of_node) in file.facts() {
        values.for_each(|(value, sentence)| declare(book, id, of_node, value, sentence));
    }
    let mut signals = file.signals.clone();
    let mut cause = file.cause.clone();
    if let Some(cause) = &mut cause
        && let Some((signal, hint)) = mentions::expand(cause)
    {
        signals.push(signal);
        cause.hints.push(hint);
    }
    for signal in &mut signals {
        if let Some((id, sentence)) = signal.id.as_ref().zip(signal.says.as_ref()) {
            declare(book, id, true, "yes", sentence);
            signal.sets.push(Atom::from(id.clone()));
        }
        book.placeholders.extend(signal.captures().map(Into::into));
    }
    let of_defaults = file.defaults.iter().flat_map(|defaults| defaults.values.keys());
    book.placeholders.extend(file.placeholders.iter().chain(of_defaults).map(Word::to_string));
    book.defaults.extend_from_slice(&file.defaults);
    book.placeholders.extend(file.variables.iter().map(|variable| variable.name.to_string()));
    book.inferences.extend_from_slice(&file.inferences);
    book.closed_places.extend_from_slice(&file.closed_places);
    book.upstream_roles.extend_from_slice(&file.upstream_roles);
    merge(&mut book.variables, &file.variables, |variable| Some(&variable.name));
    merge(&mut book.fix_sets, &file.fix_sets, |set| Some(&set.id));
    book.ways_in.extend_from_slice(&file.ways_in);
    merge(&mut book.layers, &file.layers, |layer| Some(&layer.id));
    merge(&mut book.components, &file.components, |component| Some(&component.id));
    merge(&mut book.symptoms, &file.symptoms, |symptom| Some(&symptom.id));
    merge(&mut book.signals, &signals, |signal| signal.id.as_ref());
    merge(&mut book.questions, &file.questions, |question| Some(&question.id));
    merge(&mut book.causes, cause.as_slice(), |cause| Some(&cause.id));
}

/// What refers to rules that another file may declare.
fn link(book: &mut Book, file: &RuleFile) {
    file.symptoms.iter().for_each(|symptom| declare(book, "error", true, &symptom.id, &symptom.text));
    for atom in &file.healthy {
        book.facts.get_mut(&atom.fact).into_iter().for_each(|fact| fact.healthy.extend_from_slice(&atom.values));
    }
    for id in &file.lasting {
        book.facts.get_mut(id.as_str()).into_iter().for_each(|fact| fact.is_lasting = true);
    }
    for layer in &file.layers {
        let place = |id: &Word| book.layers.iter().position(|known| known.id == *id);
        if let Some((own, next)) = place(&layer.id).zip(layer.before.as_ref().and_then(place)) {
            let moved = book.layers.remove(own);
            book.layers.insert(next - usize::from(own < next), moved);
        }
    }
}

fn declare(book: &mut Book, fact: &str, of_node: bool, value: &str, sentence: &str) {
    let rule = book.facts.entry(fact.into()).or_insert_with(|| FactRule { of_node, ..FactRule::default() });
    if rule.values.iter().all(|(known, _)| known != value) {
        rule.values.push((value.into(), sentence.into()));
    }
}

fn merge<T: Clone>(known: &mut Vec<T>, added: &[T], id_of: fn(&T) -> Option<&Word>) {
    for rule in added {
        match known.iter_mut().find(|known| id_of(rule).is_some() && id_of(known) == id_of(rule)) {
            Some(known) => known.clone_from(rule),
            None => known.push(rule.clone()),
        }
    }
}
