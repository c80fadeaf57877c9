//! Picks the question that tells the most about the open causes for the least effort.

use super::{
    answers::{Answers, UNKNOWN, is_about_node, set_option},
    findings::{Diagnosis, Verdict},
    remedy::{depends_on_platform, place, settling_order},
    script::{self, Purpose},
    weigh::{Weight, is_vague, stage_in, weigh},
};
use crate::{
    derive::{case::Case, values::is_plain},
    model::{Fact, NodeId, Order, Placeholder, fact},
    report::{Choice, Confidence, Question, WayIn},
    timeline::subjects::Standing,
};
use cni_rulebook::{CauseRule, QuestionRule, WayInRule};

/// After this many answers of "don't know" in a row, the rest comes as a checklist.
const PATIENCE: usize = 4;
const CHECKLIST_LENGTH: usize = 6;
/// Questions that are worth less than this would change nothing.
const WORTHLESS: f64 = 0.002;

/// The next question, or else the checks that are left.
pub fn next(
    diagnosis: &Diagnosis<'_>,
    cases: &[Case<'_>],
    answers: &Answers,
    has_several_nodes: bool,
) -> (Option<Question>, Vec<Question>) {
    const MOST_SUBJECTS: usize = 5;
    let is_out_of_patience = answers.iter().rev().take_while(|(_, option)| *option == UNKNOWN).count() >= PATIENCE;
    let mut verdicts: Vec<&Verdict<'_>> =
        diagnosis.verdicts.iter().filter(|verdict| verdict.case.standing != Standing::Beside).collect();
    let is_confirmed = |verdict: &Verdict<'_>| verdict.is_settled();
    verdicts.order_by_key(|verdict| {
        (is_confirmed(verdict), !diagnosis.lead().is_some_and(|lead| std::ptr::eq(lead, verdict.case)))
    });
    let mut checklist = Vec::new();
    for verdict in verdicts.into_iter().take(MOST_SUBJECTS) {
        for (index, rule) in ranked(verdict).into_iter().enumerate() {
            let question = render(rule, verdict.case, has_several_nodes);
            let answer = answers.iter().find(|(id, _)| *id == question.id || rule.id == *id).map(|(_, option)| option);
            if answer.is_none() && !is_out_of_patience {
                return (Some(question), Vec::new());
            }
            if answer.is_none_or(|option| option == UNKNOWN)
                && question.command.is_some()
                && index < 2 * CHECKLIST_LENGTH
                && checklist.len() < CHECKLIST_LENGTH
            {
                checklist.push(question);
            }
        }
    }
    // With nothing understood, the way on is the first question.
    let opening = cases[0].facts.book.questions.iter().find(|rule| rule.opening).filter(|_| !diagnosis.has_fault());
    (opening.map(|rule| render(rule, &cases[0], false)), checklist)
}

/// The questions worth asking about a subject, the best first.
fn ranked<'a>(verdict: &Verdict<'a>) -> Vec<&'a QuestionRule> {
    let facts = &verdict.case.facts;
    let is_undecided = |(cause, weight): &&(&CauseRule, Weight<'_>)| {
        verdict.is_open(cause, weight) && weight.confidence() != Some(Confidence::Confirmed)
    };
    let open: Vec<Undecided<'_>> = verdict
        .weights
        .iter()
        .filter(is_undecided)
        .map(|(cause, weight)| Undecided::new(cause, weight.rank()))
        .collect();
    let best = verdict.best().filter(|(_, confidence)| *confidence == Confidence::Likely).map(|(cause, _)| cause);
    let is_vague = is_vague(facts);
    let fix_depends_on_platform = facts.get::<fact::Distro>().is_none()
        && verdict.best().is_some_and(|(cause, confidence)| {
            confidence != Confidence::Possible && depends_on_platform(cause, facts.book)
        });
    let tells_something = |question: &&QuestionRule| {
        let is_new = |fact: &str| match fact {
            fact::Error::ID => is_vague || !facts.is_named_shown(fact),
            fact::ApiErrorNone::ID if stage_in(facts).is_some() => false,
            _ => !facts.is_named_shown(fact),
        };
        question.options.iter().filter_map(|option| option.sets.first()).any(|atom| is_new(&atom.fact))
            && facts.permit(question.condition.as_ref(), question.unless.as_ref())
    };
    let mut worths: Vec<(f64, &QuestionRule)> = facts
        .book
        .questions
        .iter()
        .filter(tells_something)
        .map(|question| {
            let settles = best.and_then(|cause| settling_order(cause, question, verdict.case));
            // The check that would settle the likely cause comes before any other.
            let is_due = question.early
                && !is_vague
                && verdict.best().is_some_and(|(_, confidence)| confidence == Confidence::Possible);
            if question.opening {
                let is_needed = facts.get::<fact::Error>().is_none() && !verdict.is_settled();
                return (if is_needed { 2000.0 } else { 0.0 }, question);
            }
            // With nothing pasted, nothing else tells for which platform the commands should be.
            if !verdict.case.cluster.seen.has_text
                && question.options[0].sets.first().is_some_and(|atom| atom.fact == fact::Distro::ID)
            {
                return (1500.0, question);
            }
            // A pasted error is asked for again only where nothing else can confirm the cause.
            let asks_for_error = question.options[0].sets.first().is_some_and(|atom| atom.fact == fact::Error::ID);
            if asks_for_error && settles.is_none() && stage_in(facts).is_some() && facts.get::<fact::Target>().is_some()
            {
                return (0.0, question);
            }
            let is_due = is_due || question.for_fixes && fix_depends_on_platform && verdict.is_settled();
            let floor = if question.for_fixes && fix_depends_on_platform { 2.0 * WORTHLESS } else { 0.0 };
            let by_worth =
                || (if is_due { 100.0 } else { worth(question, &open, verdict.case) } / question.effort).max(floor);
            (settles.map_or_else(by_worth, |order| 1000.0 - order as f64), question)
        })
        .filter(|(worth, _)| *worth > WORTHLESS)
        .collect();
    worths.order_by(|one, other| other.0.total_cmp(&one.0));
    worths.into_iter().map(|(_, question)| question).collect()
}

struct Undecided<'a> {
    cause: &'a CauseRule,
    score: f64,
    facts: Vec<&'a str>,
}

impl<'a> Undecided<'a> {
    fn new(cause: &'a CauseRule, score: f64) -> Self {
        let mut facts = vec![fact::Error::ID];
        cause.visit_atoms(&mut |atom| facts.push(&atom.fact));
        Self { cause, score, facts }
    }
}

/// The information that the answer is expected to give, in bits, plus the chance that it confirms a cause.
///
/// How likely an answer is under a cause is read off the rules: an answer that would raise the cause's score is
/// one that the cause tends to produce.
fn worth(question: &QuestionRule, open: &[Undecided<'_>], case: &Case<'_>) -> f64 {
    let is_affected = |open: &Undecided<'_>| {
        question.options.iter().flat_map(|option| &option.sets).any(|atom| open.facts.contains(&atom.fact.as_str()))
    };
    let affected: Vec<bool> = open.iter().map(is_affected).collect();
    if !affected.contains(&true) {
        return 0.0;
    }
    let mut facts = case.facts.clone();
    // For each option and cause: its relative likelihood, and whether it would confirm the cause.
    let outcomes: Vec<Vec<(f64, bool)>> = question
        .options
        .iter()
        .map(|option| {
            facts.clone_from(&case.facts);
            set_option(&mut facts, option, &[]);
            let usual = option.usual.unwrap_or(1.0);
            let outcome =
                |(open, is_affected): (&Undecided<'_>, &bool)| match is_affected.then(|| weigh(open.cause, &facts)) {
                    Some(weight) => (usual * weight.rank() / open.score, weight.settles()),
                    None => (usual, false),
                };
            open.iter().zip(&affected).map(outcome).collect()
        })
        .collect();
    let total: f64 = open.iter().map(|open| open.score).sum();
    let mut by_option = vec![0.0; outcomes.len()];
    let (mut noise, mut confirms) = (0.0, 0.0);
    for (index, cause) in open.iter().enumerate() {
        let sum: f64 = outcomes.iter().map(|outcome| outcome[index].0).sum();
        for (option, outcome) in outcomes.iter().enumerate().filter(|(_, outcome)| outcome[index].0 > 0.0) {
            let (prior, likelihood) = (cause.score / total, outcome[index].0 / sum);
            by_option[option] += prior * likelihood;
            noise -= prior * likelihood * likelihood.log2();
            confirms += if outcome[index].1 { prior * likelihood } else { 0.0 };
        }
    }
    let spread: f64 = by_option.iter().filter(|chance| **chance > 0.0).map(|chance| -chance * chance.log2()).sum();
    // Rounded, so that platforms whose logarithms differ in the last digit ask the same question.
    ((spread - noise + confirms) * 1e6).round() / 1e6
}

pub fn render(rule: &QuestionRule, case: &Case<'_>, has_several_nodes: bool) -> Question {
    let (facts, values) = (&case.facts, &case.values);
    let check = rule.commands.iter().find(|command| facts.permit(command.condition.as_ref(), None));
    let look = |command: &str, shell: Option<&str>| script::write(command, shell, Purpose::Look, values);
    let script = check.map(|check| look(&check.command, check.shell.as_deref()));
    let typed = check.map(|check| values.fill_with(&check.command, |_, name| format!("<{name}>")));
    let is_of_node = is_about_node(rule, facts);
    let key = case.subject.key.as_ref().filter(|key| has_several_nodes && is_of_node && is_plain(key));
    let host = match check.map(|check| check.run_on.as_str()) {
        Some("node") => values.get(Placeholder::Node).unwrap_or(NodeId::FAILING_IN_PROMPT),
        Some("control-plane") => NodeId::CONTROL_PLANE_IN_PROMPT,
        _ => "",
    };
    let options =
        rule.options.iter().map(|option| Choice { id: option.id.to_string(), text: values.fill(&option.text) });
    Question {
        id: key.map_or_else(|| rule.id.to_string(), |key| format!("{}@{key}", rule.id)),
        text: values.fill(&rule.text),
        why: rule.why.to_string(),
        subject: values.get(Placeholder::Node).filter(|_| is_of_node).map(Into::into),
        run_on: check.map(|check| place(&check.run_on, check.shell.as_deref(), values)),
        ways_in: check.filter(|check| check.run_on == "node").map(|_| ways_in(case)).unwrap_or_default(),
        kubectl: rule.kubectl.as_deref().map(|command| look(command, None).text),
        options: options.chain([Choice { id: UNKNOWN.into(), text: "I don't know".into() }]).collect(),
        prompt: typed
            .map(|command| if host.is_empty() { format!("$ {command}") } else { format!("root@{host}:~# {command}") }),
        command: script.as_ref().map(|script| script.text.clone()),
        variables: script.map(|script| script.variables).unwrap_or_default(),
    }
}

/// A node with no CNI runs no ordinary pod, and may have no SSH.
fn ways_in(case: &Case<'_>) -> Vec<WayIn> {
    let fits = |way: &&WayInRule| case.facts.permit(way.condition.as_ref(), way.unless.as_ref());
    let ways = case.facts.book.ways_in.iter().filter(fits);
    ways.map(|way| WayIn {
        name: way.name.to_string(),
        command: script::write(&way.command, None, Purpose::Look, &case.values).text,
    })
    .collect()
}
