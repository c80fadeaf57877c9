//! Puts a cause into words, with the user's values.

use super::{
    remedy,
    weigh::{Weight, stage_in, stage_of},
};
use crate::{
    derive::{case::Case, facts::Facts, values::Values},
    model::{Fact, Order, fact},
    report::{Cause, CauseInfo, Confidence, Evidence, Working},
    timeline::subjects::Standing,
};
use cni_rulebook::{Book, CauseRule, Clause};

const MOST_EVIDENCE: usize = 12;

pub fn finding(
    cause: &CauseRule,
    confidence: Confidence,
    sources: &[(&Case<'_>, &Weight<'_>)],
    explained_by: Option<String>,
) -> Cause {
    let lead = sources[0].0;
    let mut subjects: Vec<String> = sources.iter().flat_map(|(case, _)| case.node_names()).collect();
    subjects.order_by(Ord::cmp);
    subjects.dedup();
    let mut evidence: Vec<Evidence> = Vec::new();
    for (case, weight) in sources.iter().take(MOST_EVIDENCE) {
        for line in supporting_facts(&case.facts, weight)
            .into_iter()
            .filter_map(|id| case.facts.named(id))
            .flat_map(|fact| fact.evidence.iter())
        {
            if evidence.len() < MOST_EVIDENCE && !evidence.contains(line) {
                evidence.push(line.clone());
            }
        }
    }
    Cause {
        id: cause.id.to_string(),
        title: cause.title.to_string(),
        layer: cause.layer.to_string(),
        confidence,
        subjects,
        is_latent: lead.standing == Standing::Latent
            && lead.facts.get::<fact::Error>().is_none()
            && !lead.present.health.is_empty(),
        because: sentences(lead, &supporting_facts(&lead.facts, sources[0].1)),
        evidence,
        shown_by: shown_by(lead, &supporting_facts(&lead.facts, sources[0].1)),
        explanation: cause.explanation.to_string(),
        proof: (confidence != Confidence::Confirmed).then(|| remedy::proof(cause, lead)),
        fixes: if confidence == Confidence::Possible { Vec::new() } else { remedy::fixes(cause, lead) },
        verify: remedy::verify(cause, lead),
        references: cause.references.clone(),
        explained_by,
    }
}

/// The first fact that says more than who fails and how.
fn shown_by(case: &Case<'_>, ids: &[&str]) -> Option<Working> {
    let is_general = |id: &str| {
        [fact::Error::ID, fact::Client::ID, fact::Target::ID].contains(&id)
            || case.facts.book.facts.get(id).is_some_and(|rule| rule.is_lasting)
    };
    let shown = |id: &&str| {
        Some(Working { what: case.sentence(id)?, evidence: case.facts.named(id)?.evidence.last()?.clone() })
    };
    ids.iter().filter(|id| !is_general(id)).chain(ids).find_map(shown)
}

/// The symptom, then the facts that make the cause's clauses hold.
fn supporting_facts<'b>(facts: &Facts<'_>, weight: &Weight<'b>) -> Vec<&'b str> {
    let mut ids = Vec::new();
    if let Some(open) = weight.open() {
        ids.extend((!open.is_independent).then_some(fact::Error::ID));
        open.clauses.iter().for_each(|clause| facts.support(&clause.condition, true, &mut ids));
    }
    ids
}

fn sentences(case: &Case<'_>, ids: &[&str]) -> Vec<String> {
    ids.iter().filter_map(|id| case.sentence(id)).collect()
}

/// Why a cause is ruled out.
pub fn ruling(case: &Case<'_>, cause: &CauseRule, clause: Option<&Clause>) -> String {
    let mut ids = Vec::new();
    clause.iter().for_each(|clause| case.facts.support(&clause.condition, true, &mut ids));
    if clause.is_some() {
        return sentences(case, &ids).join(" ");
    }
    let (stage, earliest) = (stage_in(&case.facts), cause.errors.keys().filter_map(|id| stage_of(id)).min());
    let reason = match (stage, earliest) {
        (Some(own), Some(earliest)) if own < earliest => "The request never got far enough for this to matter.",
        (Some(own), Some(earliest)) if own > earliest => "The request got past the point where this would stop it.",
        _ => "This cause gives another error.",
    };
    format!("{} {reason}", sentences(case, &[fact::Error::ID]).join(" "))
}

pub fn describe_cause(cause: &CauseRule, book: &Book) -> CauseInfo {
    CauseInfo {
        id: cause.id.to_string(),
        title: cause.title.to_string(),
        layer: cause.layer.to_string(),
        explanation: cause.explanation.to_string(),
        messages: cause.messages.iter().map(ToString::to_string).collect(),
        layer_title: book
            .layers
            .iter()
            .find(|layer| layer.id == cause.layer)
            .map(|layer| layer.title.to_string())
            .unwrap_or_default(),
        fixes: remedy::all_fixes(cause, book),
        verify: remedy::check(&cause.verify, &Values::new(book)),
        references: cause.references.clone(),
    }
}
