//! Puts a cause into words, with the user's values.

use super::weigh::Weight;
use crate::{
    derive::Case,
    facts::Facts,
    model::{Failure, Stage},
    order::Arrange,
    report::{Cause, CauseInfo, Confidence, Evidence, Fix, Verify},
    rulebook::schema::{Book, CauseRule, Clause, Condition, FixRule},
    secrets::quote,
    template::{Values, has_blanks},
};

const MOST_EVIDENCE: usize = 12;

pub fn finding(
    cause: &CauseRule,
    confidence: Confidence,
    sources: &[(&Case<'_>, &Weight<'_>)],
    explained_by: Option<String>,
) -> Cause {
    let lead = sources[0].0;
    let mut subjects: Vec<String> =
        sources.iter().filter_map(|(case, _)| Some(quote(&case.cluster.name_of(case.subject.key.as_ref()?)))).collect();
    subjects.arrange(Ord::cmp);
    subjects.dedup();
    let mut evidence: Vec<Evidence> = Vec::new();
    for (case, weight) in sources.iter().take(MOST_EVIDENCE) {
        for line in supporting_facts(&case.facts, weight)
            .into_iter()
            .filter_map(|id| case.facts.get(id))
            .flat_map(|fact| fact.evidence.iter())
        {
            if evidence.len() < MOST_EVIDENCE && !evidence.contains(line) {
                evidence.push(line.clone());
            }
        }
    }
    let applies = |fix: &&FixRule| lead.facts.permit(fix.condition.as_ref(), fix.unless.as_ref());
    let mut fixes: Vec<&FixRule> = cause.fixes.iter().filter(applies).collect();
    fixes.arrange_by(|fix| fix.kind != "cure");
    Cause {
        id: cause.id.clone(),
        title: cause.title.clone(),
        layer: cause.layer.clone(),
        confidence,
        subjects,
        because: sentences(lead, &supporting_facts(&lead.facts, sources[0].1)),
        evidence,
        explanation: cause.explanation.clone(),
        fixes: fixes.into_iter().map(|rule| fix(rule, &lead.values)).collect(),
        verify: verify(cause, &lead.values),
        references: cause.references.clone(),
        explained_by,
    }
}

/// The symptom, then the facts that make the cause's clauses hold.
fn supporting_facts<'b>(facts: &Facts<'_>, weight: &Weight<'b>) -> Vec<&'b str> {
    let mut ids = vec!["error"];
    if let Weight::Open { clauses, .. } = weight {
        clauses.iter().for_each(|clause| facts.support(&clause.condition, true, &mut ids));
    }
    ids
}

fn sentences(case: &Case<'_>, ids: &[&str]) -> Vec<String> {
    let sentence = |id: &&str| {
        case.facts
            .get(id)?
            .detail
            .as_deref()
            .map(Into::into)
            .or_else(|| Some(case.values.fill(case.facts.sentence(id)?)))
    };
    ids.iter().filter_map(sentence).collect()
}

/// Why a cause is ruled out.
pub fn ruling(case: &Case<'_>, cause: &CauseRule, clause: Option<&Clause>) -> String {
    let mut ids = Vec::new();
    clause.iter().for_each(|clause| case.facts.support(&clause.condition, true, &mut ids));
    if clause.is_some() {
        return sentences(case, &ids).join(" ");
    }
    let stage = case.facts.get("error").and_then(|error| Failure::from_id(error.value)).map(Failure::stage);
    let earliest = cause.errors.keys().filter_map(|id| Failure::from_id(id)).map(Failure::stage).min();
    let reason = match (stage, earliest) {
        (Some(own), Some(earliest)) if own < earliest && earliest != Stage::Vague => {
            "The request never got far enough for this to matter."
        }
        (Some(own), Some(earliest)) if own > earliest => "The request got past the point where this would stop it.",
        _ => "This cause gives another error.",
    };
    format!("{} {reason}", sentences(case, &["error"]).join(" "))
}

/// Where to run a command, in words.
pub fn place(run_on: &str, shell: Option<&str>, values: &Values) -> String {
    let rights = if shell == Some("powershell") { "in an administrator's PowerShell" } else { "as root" };
    match (run_on, values.get("node")) {
        ("node", node) => format!("on {}, {rights}", node.unwrap_or("the failing node")),
        ("control-plane", _) => format!("on a control-plane node, {rights}"),
        ("cloud", _) => "with your cloud's command line".into(),
        _ => "wherever kubectl works".into(),
    }
}

fn fix(rule: &FixRule, values: &Values) -> Fix {
    let command = rule.command.as_deref().map(|command| values.fill(command));
    Fix {
        kind: rule.kind.clone(),
        text: values.fill(&rule.text),
        applies_to: None,
        has_blanks: command.as_deref().is_some_and(has_blanks),
        command,
        run_on: rule.run_on.as_deref().map(|run_on| place(run_on, rule.shell.as_deref(), values)),
        shell: rule.shell.clone().unwrap_or("sh".into()),
        risk: values.fill(&rule.risk),
        tried: rule.tried,
    }
}

fn verify(cause: &CauseRule, values: &Values) -> Verify {
    let rule = &cause.verify;
    let command = values.fill(&rule.command);
    let run_on = place(&rule.run_on, rule.shell.as_deref(), values) + blanks_notice(&command);
    Verify { command, run_on, expect: values.fill(&rule.expect) }
}

pub fn blanks_notice(command: &str) -> &'static str {
    if has_blanks(command) { ", after filling in the `<blanks>`" } else { "" }
}

/// The products that a condition names, each spelt as its fact's sentence spells it.
fn products(condition: &Condition, book: &Book) -> Option<String> {
    let spelt = |fact: &str, value: &str| {
        let (_, sentence) = book.facts.get(fact)?.values.iter().find(|(known, _)| known == value)?;
        let start = sentence.to_ascii_lowercase().replace(' ', "-").find(value)?;
        sentence.get(start..start + value.len())
    };
    let mut names = Vec::new();
    condition.visit(&mut |atom| {
        let alternatives: Vec<&str> = atom.values.iter().filter_map(|value| spelt(&atom.fact, value)).collect();
        names.extend((!alternatives.is_empty()).then(|| alternatives.join(" or ")));
    });
    (!names.is_empty()).then(|| names.join(" with "))
}

pub fn describe_cause(cause: &CauseRule, book: &Book) -> CauseInfo {
    let values = Values::default();
    let applies_to = |rule: &FixRule| products(rule.condition.as_ref()?, book);
    CauseInfo {
        id: cause.id.clone(),
        title: cause.title.clone(),
        layer: cause.layer.clone(),
        explanation: cause.explanation.clone(),
        messages: cause.messages.clone(),
        fixes: cause.fixes.iter().map(|rule| Fix { applies_to: applies_to(rule), ..fix(rule, &values) }).collect(),
        verify: verify(cause, &values),
        references: cause.references.clone(),
    }
}
