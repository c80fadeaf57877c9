//! What a report says besides its first cause, each part folded away.

use crate::{
    cause,
    parts::{each, evidence, folded, list, paragraph, words},
};
use cni_rules::report::{Cause, Confidence, Evidence, Report, Status};
use leptos::prelude::*;

fn section(title: &str, count: usize, is_open: bool, content: AnyView) -> AnyView {
    (count > 0).then(|| folded(&format!("{title} ({count})"), is_open, content)).into_any()
}

fn said(text: &str, lines: &[&Evidence]) -> AnyView {
    each([paragraph("", text), each(lines.iter().copied().filter(|line| !line.text.is_empty()), evidence)], |part| part)
}

pub fn problems(report: &Report) -> AnyView {
    let items = list("plain", &report.problems, |problem| said(&problem.message, problem.evidence.as_ref().as_slice()));
    let is_only_noise =
        report.problems.iter().all(|problem| problem.message.contains("no rule knows")) && !report.causes.is_empty();
    section("Problems with the input", report.problems.len(), !is_only_noise, items)
}

pub fn all(report: &Report) -> AnyView {
    let open: Vec<&Cause> = report.causes.iter().filter(|cause| cause.confidence == Confidence::Possible).collect();
    let differences = report.comparison.as_ref().map(|comparison| comparison.in_words()).unwrap_or_default();
    let sound = report.comparison.as_ref().map_or("", |comparison| &comparison.sound);
    let ruled_out = list("", &report.ruled_out, |cause| {
        let title = if cause.title.is_empty() { &cause.id } else { &cause.title };
        view! { {cause::link(&cause.id, title)}". "{words(&cause.because)} }.into_any()
    });
    let harmless = list("plain", &report.harmless, |line| {
        view! { {paragraph("", &line.why)}<div class="evidence"><span class="line">{line.text.clone()}</span></div> }
            .into_any()
    });
    let working = list("plain", &report.working, |sign| said(&sign.what, &[&sign.evidence]));
    let other_faults = list("plain", &report.out_of_scope, |fault| said(&fault.advice, &[&fault.evidence]));
    let history = list("plain", &report.history, |past| {
        said(&past.ended, &[Some(&past.evidence), past.ended_by.as_ref()].into_iter().flatten().collect::<Vec<_>>())
    });
    let recognised = Some(report.recognised.join(", ")).filter(|kinds| !kinds.is_empty());
    let parts = [
        section(
            &format!("Beside {sound}, which works"),
            differences.len(),
            true,
            list("", &differences, |sentence| words(sentence)),
        ),
        section("Still open", open.len(), report.lead().is_none(), open_causes(&open)),
        section("Seen to work", report.working.len(), report.status == Status::NoFault, working),
        section("Faults of another kind", report.out_of_scope.len(), report.status == Status::OutOfScope, other_faults),
        section("Ruled out", report.ruled_out.len(), false, ruled_out),
        section("Errors that are over", report.history.len(), false, history),
        section("Looks alarming, is harmless", report.harmless.len(), report.status == Status::NoFault, harmless),
        each(recognised, |kinds| paragraph("hint", &format!("Recognised in the input: {kinds}."))),
    ];
    each(parts, |part| part)
}

fn open_causes(causes: &[&Cause]) -> AnyView {
    const FIRST: usize = 5;
    let (first, rest) = causes.split_at(causes.len().min(FIRST));
    let item = |cause: &&Cause| cause::link(&cause.id, &cause.title);
    each([list("", first, item), section("Less likely", rest.len(), false, list("", rest, item))], |part| part)
}
