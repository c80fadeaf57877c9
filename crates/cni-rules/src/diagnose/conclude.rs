//! Puts the report together, and settles its status.

use super::{
    answering::apply_answers,
    answers::Answers,
    background::{self, OtherFault, Reach},
    compare::{compare, sound_node},
    findings::Diagnosis,
    path, questions,
};
use crate::{
    derive::{all::derive_case, case::Case, tls::time_of_paste},
    explain::{access::explain_roles, certificate::explain_certificates, token::explain_tokens},
    model::{
        Limit, Order, Part,
        fact::{self, Client},
        limits,
    },
    observed::all::Observed,
    read::knowledge::Knowledge,
    report::{self, Cause, Confidence, Problem, Report, Status},
    timeline::{
        cluster::Cluster,
        present::Present,
        subjects::{Standing, Subject, Trouble},
    },
};
use cni_rulebook::Book;

const WHAT_TO_PASTE: &str = "Paste the CNI pod's log, the kubelet's journal, the events of a stuck pod, or the output of `kubectl get pods -A -o wide`.";

/// The report, and `look` on the case of each subject.
pub fn diagnose(
    rules: &Knowledge,
    seen: &Observed,
    answers: &Answers,
    now: i64,
    look: &mut dyn FnMut(&Case<'_>),
) -> Report {
    let (book, seen) = (&rules.book, &*seen.latest());
    let cluster = Cluster::new(seen, rules.cast(), now);
    let present = Present::new(book, &cluster);
    let mut problems = background::reading_problems(seen);
    problems.extend(background::several_clusters(seen));
    let subjects = &present.subjects[..present.subjects.len().min(limits::SUBJECTS)];
    if subjects.len() < present.subjects.len() {
        problems.push(Problem { message: Limit::Subjects.message(), evidence: None });
    }
    let is_partial = !seen.gaps.is_empty() || seen.dropped_facts() || subjects.len() < present.subjects.len();
    let failing = failing_nodes(subjects);
    let mut cases: Vec<Case<'_>> =
        subjects.iter().map(|subject| derive_case(rules, &cluster, &present, subject, &failing)).collect();
    let sound = sound_node(&cluster, &present);
    let comparison =
        sound.as_ref().and_then(|sound| compare(&mut cases, &derive_case(rules, &cluster, &present, sound, &failing)));
    let answered = apply_answers(answers, &mut cases, failing.len() > 1, &mut problems);
    let other_faults = background::other_faults(&present, &cluster);
    if answered.is_empty() {
        cases
            .iter_mut()
            .filter(|case| is_accounted_for(case, &other_faults))
            .for_each(|case| case.standing = Standing::Beside);
    }
    cases.iter().for_each(look);

    let has_no_input = !seen.has_text && seen.gaps.is_empty();
    let diagnosis = Diagnosis::new(&cases, has_no_input || !answered.is_empty());
    let tokens = explain_tokens(&cluster, subjects);
    let working = background::working(&present, seen, &tokens, time_of_paste(&cluster));
    let furthest_fault = other_faults.first().map(|fault| fault.reach);
    let status = match diagnosis.first_confidence() {
        Some(Confidence::Confirmed) => Status::Diagnosed,
        _ if diagnosis.has_fault() => Status::Narrowing,
        _ if furthest_fault.is_some_and(|reach| reach != Reach::Application) => Status::OutOfScope,
        _ if is_partial || !present.unknown_errors.is_empty() => Status::Narrowing,
        _ if !present.other_faults.is_empty() && present.is_health_borrowed => Status::OutOfScope,
        _ if !working.is_empty() && tokens.iter().all(|token| token.reason.is_none()) => Status::NoFault,
        _ if furthest_fault.is_some() => Status::OutOfScope,
        _ if seen.formats.iter().all(|format| *format == "your own words") && present.foreign_errors.is_empty() => {
            Status::Unrecognised
        }
        _ => Status::Narrowing,
    };
    let is_open = matches!(status, Status::Diagnosed | Status::Narrowing);
    if status == Status::Narrowing {
        let strays = present.foreign_errors.iter().filter(|error| error.owner.part != Part::Application);
        problems.extend(background::unknown_errors(present.unknown_errors.iter().chain(strays).copied(), &cases[0]));
    }
    let causes = if is_open { diagnosis.causes() } else { Vec::new() };
    let (next_question, checklist) = match status {
        Status::NoFault | Status::OutOfScope => (None, Vec::new()),
        _ => questions::next(&diagnosis, &cases, answers, failing.len() > 1),
    };
    let is_empty = has_no_input && answered.is_empty();
    let lead = diagnosis.lead().filter(|_| is_open && !is_empty);
    let (path, kubelet_path) = lead.map(|case| path::draw(case, causes.first())).unwrap_or_default();
    Report {
        schema: report::SCHEMA,
        version: env!("CARGO_PKG_VERSION").into(),
        is_partial,
        summary: match status {
            _ if is_empty => format!("There is no input yet. {WHAT_TO_PASTE} Or answer the question."),
            Status::Narrowing if !diagnosis.has_fault() => say_what_is_open(&present, book),
            _ => summarise(status, &causes),
        },
        status,
        ruled_out: if is_open { diagnosis.ruled_out() } else { Vec::new() },
        harmless: background::harmless(seen),
        next_question,
        problems,
        out_of_scope: background::out_of_scope(other_faults),
        checklist,
        answered,
        recognised: seen.formats.iter().map(|format| (*format).into()).collect(),
        working: if diagnosis.has_fault() { Vec::new() } else { working },
        history: background::history(&present),
        not_covered: cases.last().filter(|_| status == Status::NoFault).map(path::not_covered).unwrap_or_default(),
        comparison,
        tokens,
        certificates: explain_certificates(&cluster, subjects),
        roles: explain_roles(&cluster, subjects),
        path,
        kubelet_path,
        nodes: lead.map(|_| path::failing_nodes(&diagnosis, &causes)).unwrap_or_default(),
        overlaps: lead.map(|case| case.overlaps.clone()).unwrap_or_default(),
        causes,
    }
}

/// The key of each node that fails; an unnamed one counts as empty.
fn failing_nodes(subjects: &[Subject]) -> Vec<String> {
    let failing = subjects.iter().filter(|subject| subject.standing == Standing::Failing);
    let mut keys: Vec<String> = failing.map(|subject| subject.key.clone().unwrap_or_default()).collect();
    keys.order_by(Ord::cmp);
    keys.dedup();
    keys
}

/// Whether a fault of another kind is all that the subject's failure shows.
fn is_accounted_for(case: &Case<'_>, faults: &[OtherFault]) -> bool {
    let is_shown = case.facts.is_shown::<fact::Error>();
    let may_be_here =
        |fault: &&OtherFault| fault.node.is_none() || case.subject.key.is_none() || fault.node == case.subject.key;
    let Some(reach) = faults.iter().filter(may_be_here).map(|fault| fault.reach).min() else { return false };
    let cni_was_served =
        case.present.attempts.iter().any(|attempt| attempt.client == Client::CniAgent && attempt.is_success());
    case.standing == Standing::Failing
        && match case.subject.trouble {
            Trouble::General if case.facts.is_shown::<fact::WaitsForApi>() => false,
            Trouble::General => reach == Reach::Node || reach == Reach::Cluster && !is_shown,
            _ => !is_shown && cni_was_served && reach != Reach::Application,
        }
}

fn summarise(status: Status, causes: &[Cause]) -> String {
    match (status, causes.first()) {
        (Status::NoFault, _) => {
            "What this input shows is healthy, and no error on the way to the API server is current.".into()
        }
        (Status::OutOfScope, _) => "This is a fault of another kind, not one of reaching the API server.".into(),
        (Status::Unrecognised, _) => format!("Nothing in this input was understood. {WHAT_TO_PASTE}"),
        (_, None) => "No known cause fits this evidence.".into(),
        (_, Some(first)) => match first.confidence {
            Confidence::Possible => format!("Nothing is confirmed yet. The likeliest open cause: {}.", first.title),
            Confidence::Likely => format!("Likely: {}.{}", first.title, first.latency()),
            Confidence::Confirmed => format!("Confirmed: {}.{}", first.title, first.latency()),
        },
    }
}

/// No symptom is seen, and health is not shown either.
fn say_what_is_open(present: &Present<'_>, book: &Book) -> String {
    match present.unknown_errors.first().or(present.foreign_errors.first()) {
        Some(error) => format!("{} logs an error that no rule knows.", background::who_met(error, book)),
        None => format!("This input does not tell whether anything fails. {WHAT_TO_PASTE}"),
    }
}
