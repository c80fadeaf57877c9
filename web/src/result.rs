//! The verdict first, then the one next thing to do, then everything else on demand.

use crate::{
    background, cause, command, decoded,
    parts::{card, copy_button, each, evidence, focus_soon, folded, list, paragraph, words},
    picture, question, share,
    state::State,
};
use cni_rules::{
    Answers,
    report::{Confidence, Report, Status},
};
use leptos::prelude::*;

pub fn panel(state: State) -> AnyView {
    let report = Memo::new(move |_| state.report.get());
    Effect::new(move || {
        if let Some(report) = state.report.get().filter(|_| !state.is_stale.get_untracked()) {
            move_on(state, &report);
        }
    });
    let is_opening = Memo::new(move |_| !state.has_input());
    let announcement =
        Memo::new(move |_| report.get().filter(|_| !is_opening.get()).map(|report| report.summary.clone()));
    view! {
        <section class="result" aria-label="Diagnosis" aria-busy=move || state.is_stale.get().to_string()>
            {move || match report.get() {
                Some(report) if is_opening.get() => opening(state, &report),
                Some(report) => content(state, &report),
                None => paragraph("hint", if state.has_failed.get() { "No diagnosis yet." } else { "Starting…" }),
            }}
            {share::panel(state)}
        </section>
        <p class="spoken" role="status">{announcement}</p>
    }
    .into_any()
}

fn move_on(state: State, report: &Report) {
    let known = report.next_question.as_ref().and_then(|question| {
        // A pasted output that does not settle its question still answers it.
        let is_pasted =
            state.case.read_untracked().sources.iter().any(|source| source.answers.as_ref() == Some(&question.id));
        let earlier = state
            .notes
            .read_value()
            .later_answers
            .iter()
            .find(|(id, _)| *id == question.id)
            .map(|(_, option)| option.to_owned());
        Some((&question.id, earlier.or(is_pasted.then(|| Answers::PASTED.into()))?))
    });
    if let Some((question, option)) = known {
        let mut answers = state.answers.get_untracked();
        answers.set(question, &option);
        state.is_stale.set(true);
        return state.enter(answers, false);
    }
    state.notes.write_value().later_answers = Answers::new();
    if std::mem::take(&mut state.notes.write_value().moves_focus) {
        focus_soon(if report.status == Status::Diagnosed { &["verdict"] } else { &["question", "verdict"] });
    }
}

fn opening(state: State, report: &Report) -> AnyView {
    each(
        [
            card("script", "Nothing to paste? One script on the node settles most causes", script(state)),
            question::current(state, report),
        ],
        |part| part,
    )
}

fn script(state: State) -> AnyView {
    let [sh, powershell] = [0, 1].map(|index| move || state.scripts.read_value()[index].clone());
    view! {
        {paragraph("hint", "Paste it into a root shell on the failing node, and paste what it prints here. It only reads, and prints no secret.")}
        <div class="actions">{copy_button("Copy the script", sh)}{copy_button("Copy it for Windows", powershell)}</div>
        {folded("Read it first", false, each([command::shown("Linux", sh), command::shown("Windows", powershell)], |part| part))}
    }
    .into_any()
}

fn content(state: State, report: &Report) -> AnyView {
    let (lead, question) = (report.lead(), question::current(state, report));
    // A likely cause's question is its check.
    let step = each(lead.filter(|cause| cause.proof.is_none() || report.next_question.is_none()), |cause| {
        cause::next_step(state, cause)
    });
    let [now, then] = if report.status == Status::Diagnosed { [step, question] } else { [question, step] };
    let [first, later] = if lead.is_some() {
        [().into_any(), background::problems(report)]
    } else {
        [background::problems(report), ().into_any()]
    };
    let further = report.causes.iter().skip(1).filter(|cause| cause.confidence != Confidence::Possible);
    let is_out_of_questions = report.next_question.is_none();
    let offer = (report.status == Status::Narrowing)
        .then(|| folded("Let one script on the node find out", is_out_of_questions, script(state)));
    let parts = [
        verdict(report),
        first,
        now,
        checklist(state, report),
        later,
        picture::all(report),
        each(lead, |cause| cause::details(state, cause)),
        each(further, |cause| cause::further(state, cause)),
        then,
        offer.into_any(),
        question::answered(state, report),
        decoded::all(report),
        background::all(report),
    ];
    each(parts, |part| part)
}

fn verdict(report: &Report) -> AnyView {
    let (first, lead) = (report.causes.first(), report.lead());
    let (class, badge, title) = match (report.status, lead) {
        (Status::Diagnosed, Some(cause)) => ("confirmed", "Confirmed", cause.title.clone()),
        (_, Some(cause)) => ("likely", "Likely", cause.title.clone()),
        (Status::NoFault, _) => ("healthy", "No fault found", report.summary.clone()),
        (Status::OutOfScope, _) => ("open", "Another kind of fault", report.summary.clone()),
        (Status::Unrecognised, _) => ("open", "Not recognised", "Nothing in this input was understood".into()),
        _ if report.causes.len() > 1 => ("open", "Not settled yet", "Several causes still fit".into()),
        _ => ("open", "Not settled yet", report.summary.split(". ").next().unwrap_or_default().into()),
    };
    let other_fault = report.out_of_scope.first().filter(|_| report.status == Status::OutOfScope);
    let sentence = match (lead, first, other_fault) {
        (Some(cause), ..) => format!("{}{}", cause.shown_by.as_ref().map_or("", |shown| &shown.what), cause.latency()),
        (_, Some(cause), _) => format!("Most common with this evidence: {}.", cause.title),
        (.., Some(fault)) => fault.advice.clone(),
        _ if report.status == Status::NoFault => format!(
            "If something still fails, paste its error. This input does not cover: {}.",
            report.not_covered.join(", ")
        ),
        _ => report.summary.split_once(". ").map_or("", |(_, advice)| advice).into(),
    };
    let line = lead
        .and_then(|cause| cause.key_line())
        .or(first.and_then(|cause| cause.evidence.first()))
        .or(other_fault.map(|fault| &fault.evidence));
    view! {
        <div class=format!("verdict {class}")>
            <h2 id="verdict" tabindex="-1"><span class="badge">{badge}</span>" "{words(&title)}</h2>
            {each(lead, cause::byline)}
            {paragraph("shown", &sentence)}
            {each(line.filter(|line| line.line > 0), evidence)}
        </div>
    }
    .into_any()
}

fn checklist(state: State, report: &Report) -> AnyView {
    let checks = list("checklist", &report.checklist, |check| {
        each([paragraph("", &check.text), question::command_of(state, check)], |part| part)
    });
    (!report.checklist.is_empty())
        .then(|| card("now", "Run these and paste what they print, the most useful first", checks))
        .into_any()
}
