//! From facts to a report: weighs the causes for each subject, merges them, and picks the next question.

mod answers;
mod describe;
mod findings;
mod other_faults;
mod path;
mod questions;
mod tree;
mod weigh;

pub use answers::Answers;
pub use describe::describe_cause;
pub use tree::draw_tree;

use crate::{
    derive::{self, Case, Cluster, Standing},
    limits::{self, Limit},
    model::Stage,
    observed::{Observed, Seen},
    order::Arrange,
    rbac::{explain_role, find_gap},
    report::{self, Confidence, Harmless, Problem, Report, Status},
    rulebook::schema::{Book, LAYERS},
    secrets::quote,
};
use findings::Diagnosis;
use other_faults::{has_own_fault, out_of_scope};

const WHAT_TO_PASTE: &str = "Paste the CNI pod's log, the kubelet's journal, the events of a stuck pod, or the output of `kubectl get pods -A -o wide`.";

pub fn diagnose(book: &Book, seen: &Observed, answers: &Answers, now: i64) -> Report {
    let cluster = Cluster::new(seen, now);
    let mut subjects = derive::find_subjects(&cluster);
    let mut problems = reading_problems(seen);
    let is_partial = !seen.gaps.is_empty() || seen.dropped_facts() || subjects.len() > limits::SUBJECTS;
    if subjects.len() > limits::SUBJECTS {
        subjects.truncate(limits::SUBJECTS);
        problems.push(Problem { message: Limit::Subjects.message(), evidence: None });
    }
    let mut failing: Vec<String> = subjects
        .iter()
        .filter(|subject| subject.standing == Standing::Failing)
        .map(|subject| subject.key.clone().unwrap_or_default())
        .collect();
    failing.arrange(Ord::cmp);
    failing.dedup();
    let mut cases: Vec<Case<'_>> =
        subjects.iter().map(|subject| Case::derive(book, &cluster, subject, &failing)).collect();
    let answered = answers::apply(answers, &mut cases, failing.len() > 1, &mut problems);

    let out_of_scope = out_of_scope(seen, &cluster);
    let is_unexplained = !seen.unknown_errors.is_empty() || is_partial;
    let has_no_input = !seen.has_text && seen.gaps.is_empty();
    let is_asking = has_no_input || !answered.is_empty() || is_unexplained && !seen.formats.is_empty();
    let diagnosis = Diagnosis::new(&cases, is_asking);
    let first = diagnosis.first_confidence();
    let status = match first {
        Some(Confidence::Confirmed) => Status::Diagnosed,
        None | Some(Confidence::Possible)
            if !out_of_scope.is_empty() && !has_own_fault(seen, &cases) && answered.is_empty() =>
        {
            Status::OutOfScope
        }
        _ if diagnosis.has_fault() || is_partial => Status::Narrowing,
        _ if seen.formats.iter().all(|format| *format == "your own words") => Status::Unrecognised,
        _ => Status::NoFault,
    };
    let is_open = matches!(status, Status::Diagnosed | Status::Narrowing);
    if status != Status::Diagnosed {
        let unknown = seen.unknown_errors.iter().take(3).map(|line| Problem {
            message: "This line looks like an error, and no rule knows it.".into(),
            evidence: Some(line.evidence.clone()),
        });
        problems.extend(unknown);
    }
    let causes = if is_open { diagnosis.causes() } else { Vec::new() };
    let (next_question, checklist) = if status == Status::NoFault || status == Status::OutOfScope {
        (None, Vec::new())
    } else {
        questions::next(&diagnosis, &cases, answers, failing.len() > 1)
    };
    let lead = diagnosis.lead().filter(|_| is_open && !(has_no_input && answered.is_empty()));
    let (path, kubelet_path) = lead.map(|case| path::draw(case, causes.first())).unwrap_or_default();
    Report {
        schema: report::SCHEMA,
        summary: summarise(status, &causes, has_no_input && answered.is_empty()),
        status,
        ruled_out: if is_open { diagnosis.ruled_out() } else { Vec::new() },
        harmless: first_of_each(&seen.harmless)
            .map(|line| Harmless { text: line.evidence.text.clone(), why: line.what.clone() })
            .collect(),
        next_question,
        problems,
        out_of_scope,
        checklist,
        answered,
        recognised: seen.formats.iter().map(|format| (*format).into()).collect(),
        not_covered: if status == Status::NoFault { not_covered(seen) } else { Vec::new() },
        tokens: derive::explain_tokens(&cluster, &subjects),
        certificates: derive::explain_certificates(&cluster, &subjects),
        roles: roles(&cluster, &cases),
        path,
        kubelet_path,
        overlaps: lead.map(|case| case.overlaps.clone()).unwrap_or_default(),
        causes,
    }
}

pub fn reading_problems(seen: &Observed) -> Vec<Problem> {
    let problem = |found: &Seen<String>| Problem {
        message: quote(found),
        evidence: Some(found.evidence.clone()).filter(|evidence| evidence.line > 0),
    };
    let dropped = seen.dropped_facts().then(|| Problem { message: Limit::Facts.message(), evidence: None });
    seen.gaps.iter().chain(seen.problems.iter()).map(problem).chain(dropped).collect()
}

/// One line for each message, however many places it was seen in.
fn first_of_each(lines: &[Seen<String>]) -> impl Iterator<Item = &Seen<String>> {
    let mut given = std::collections::HashSet::new();
    lines.iter().filter(move |line| given.insert(&line.what))
}

fn summarise(status: Status, causes: &[report::Cause], is_empty: bool) -> String {
    match (status, causes.first()) {
        (Status::NoFault, _) => "Nothing in this input shows a fault on the way to the API server.".into(),
        (Status::OutOfScope, _) => "This is a fault of another kind, not one of reaching the API server.".into(),
        (Status::Unrecognised, _) => format!("Nothing in this input was understood. {WHAT_TO_PASTE}"),
        _ if is_empty => format!("There is no input yet. {WHAT_TO_PASTE} Or answer the question."),
        (_, None) => "No known cause fits this evidence.".into(),
        (_, Some(first)) if first.confidence == Confidence::Possible => {
            format!("Nothing is confirmed yet. The likeliest of {} open causes: {}.", causes.len(), first.title)
        }
        (_, Some(first)) if first.confidence == Confidence::Likely => format!("Likely: {}.", first.title),
        (_, Some(first)) => format!("Confirmed: {}.", first.title),
    }
}

/// The layers beyond the furthest that anything in the input is seen to pass.
fn not_covered(seen: &Observed) -> Vec<String> {
    let passed = seen.attempts.iter().filter_map(|attempt| match attempt.outcome {
        crate::model::Outcome::Passed(stage) if attempt.client != crate::model::Client::KubeProxy => Some(stage),
        _ => None,
    });
    let covered = match passed.max() {
        None => 0,
        Some(Stage::Connect) => 4,
        Some(Stage::Tls) => 5,
        Some(Stage::Token) => 6,
        Some(_) => 7,
    };
    LAYERS[covered..].iter().map(|layer| (*layer).into()).chain(["other nodes and other times".into()]).collect()
}

fn roles(cluster: &Cluster<'_>, cases: &[Case<'_>]) -> Vec<report::Role> {
    const MOST_SHOWN: usize = 12;
    const FEW: usize = 3;
    let seen = cluster.seen;
    let requests = cases
        .iter()
        .filter_map(|case| case.subject.failures.iter().find_map(|failure| failure.denied.as_deref()))
        .take(MOST_SHOWN);
    let gaps: Vec<_> =
        requests.filter_map(|request| Some((request, find_gap(request, seen, &cluster.policy)?))).collect();
    let explained = seen.roles.iter().filter_map(|role| {
        let denial = gaps.iter().find(|(_, gap)| gap.role.is_some_and(|own| std::ptr::eq(own, role)));
        explain_role(role, denial.map(|(request, gap)| (*request, gap)), seen.roles.len() <= FEW)
    });
    let mut roles: Vec<_> = explained.take(MOST_SHOWN).collect();
    roles.arrange_by(|role| role.nearest.is_none());
    roles
}
