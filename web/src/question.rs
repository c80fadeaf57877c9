//! One question at a time, and the list of those already answered.

use crate::{
    command,
    parts::{button, card, each, focus_soon, folded, label, paragraph, words},
    state::{State, set_value, value_of},
};
use cni_rules::report::{Answered, Question, Report};
use leptos::prelude::*;

/// The next question, or the earlier one that is being changed.
pub fn current(state: State, report: &Report) -> AnyView {
    let (next, answered) = (report.next_question.clone(), report.answered.clone());
    let draw = move || {
        let earlier = state.changing.get().and_then(|id| answered.iter().find(|answered| answered.question.id == id));
        let asked = earlier
            .map(|earlier| (&earlier.question, Some(earlier.option.as_str())))
            .or(next.as_ref().map(|question| (question, None)));
        asked.map(|(question, chosen)| ask(state, question, chosen))
    };
    draw.into_any()
}

fn ask(state: State, question: &Question, chosen: Option<&str>) -> AnyView {
    let options = each(&question.options, |option| {
        let (question, id) = (question.id.clone(), option.id.clone());
        let answer = move |_| state.answer(&question, Some(&id));
        let is_chosen = (chosen == Some(&option.id)).then_some("true");
        view! { <button type="button" data-option=option.id.clone() aria-current=is_chosen on:click=answer>{words(&option.text)}</button> }.into_any()
    });
    let ways = question
        .kubectl
        .iter()
        .map(|text| ("With kubectl alone", text))
        .chain(question.ways_in.iter().map(|way| (way.name.as_str(), &way.command)));
    let ways = each(ways, |(name, text)| {
        let text = text.clone();
        command::shown(name, move || text.clone())
    });
    view! {
        <div class="card question now" role="group" aria-labelledby="question" data-question=question.id.clone()>
            <h2 id="question" tabindex="-1">{words(&question.text)}</h2>
            {paragraph("hint", &question.why)}
            {command_of(state, question)}
            <div class="options" class:many={question.options.len() > 5}>{options}</div>
            {question.command.is_some().then(|| output_box(state, question.clone()))}
            {(!question.ways_in.is_empty()).then(|| folded("No shell on the node?", false, ways))}
        </div>
    }
    .into_any()
}

pub fn command_of(state: State, question: &Question) -> AnyView {
    each(&question.command, |text| {
        command::run(state, question.run_on.as_deref().unwrap_or_default(), text, &question.variables)
    })
}

fn output_box(state: State, question: Question) -> AnyView {
    let typed = value_of(&state.notes.read_value().outputs, &question.id).to_owned();
    let (id, is_open, is_refused) = (question.id.clone(), !typed.is_empty(), RwSignal::new(false));
    let add = move || {
        let output = value_of(&state.notes.read_value().outputs, &question.id).to_owned();
        is_refused.set(output.trim().is_empty());
        if !output.trim().is_empty() {
            set_value(&mut state.notes.write_value().outputs, &question.id, String::new());
            state.add_paste(question.transcript(&output), Some(question.id.clone()));
            state.answer(&question.id, None);
        }
    };
    let content = view! {
        <textarea id="output" aria-label="The command's output" wrap="off" spellcheck="false" autocomplete="off" prop:value=typed
            on:input=move |event| set_value(&mut state.notes.write_value().outputs, &id, event_target_value(&event))></textarea>
        <p class="failed" aria-live="polite">{move || is_refused.get().then_some("The box is empty. If the command printed nothing, choose an answer above.")}</p>
        {button("primary", "Read this output".into_any(), add)}
    };
    folded("Or paste the command's output", is_open, content.into_any())
}

pub fn answered(state: State, report: &Report) -> AnyView {
    let Some(last) = report.answered.last().map(|answered| answered.question.id.clone()) else { return ().into_any() };
    let back = move || {
        // The output stays, but no longer counts as this question's answer.
        state
            .case
            .write()
            .sources
            .iter_mut()
            .for_each(|source| _ = source.answers.take_if(|question| *question == last));
        state.answer(&last, None);
    };
    let content = view! {
        <dl class="answers">{each(&report.answered, |answered| row(state, answered))}</dl>
        {button("link", "Back: take back the last answer".into_any(), back)}
    };
    card("", "Your answers", content.into_any())
}

fn row(state: State, answered: &Answered) -> AnyView {
    let question = &answered.question;
    let id = question.id.clone();
    let change = move || {
        state.changing.set(Some(id.clone()));
        focus_soon(&["question"]);
    };
    view! {
        <div>
            <dt>{words(&question.text)}</dt>
            <dd>{words(answered.in_words())}" "{button("link", label("Change", &question.text), change)}</dd>
        </div>
    }
    .into_any()
}
