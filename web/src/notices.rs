//! What the page has to say about itself, above everything else.

use crate::{
    link::Link,
    parts::{button, paragraph},
    state::State,
};
use leptos::prelude::*;

pub fn all(state: State) -> AnyView {
    let failure = move || {
        let text = "The diagnosis stopped working. Your paste is still here. Your browser may block web workers, or have run out of memory.";
        state
            .has_failed
            .get()
            .then(|| notice("alert", text, button("", "Try again".into_any(), move || state.restart_worker())))
    };
    let lack = Memo::new(move |_| match state.page.get() {
        Link::Unknown => Some("This link is damaged or from a newer version, so its answers were not loaded."),
        Link::Diagnose { lacks_evidence: true, .. } if !state.has_paste() => Some(
            "This link lacks the evidence that its sender pasted, and any answers about a named node, so this report may differ from theirs. Ask them for the saved case.",
        ),
        _ => None,
    });
    let of_link = move || lack.get().map(|text| notice("alert", text, ().into_any()));
    let mistakes = move || {
        state.rule_mistakes.get().map(|mistakes| {
            notice(
                "alert",
                "Your rule files have mistakes, so none of them is used. `cni-doctor rules check` gives the line of each.",
                view! { <pre>{mistakes}</pre> }.into_any(),
            )
        })
    };
    let aside = move || {
        let back = || button("link", "Bring it back".into_any(), move || state.bring_back());
        state.set_aside.read().is_some().then(|| notice("note", "Your earlier case is set aside.", back()))
    };
    view! { {failure}{of_link}{mistakes}{aside} }.into_any()
}

fn notice(role: &'static str, text: &str, action: AnyView) -> AnyView {
    view! { <div class="notice" role=role>{paragraph("", text)}{action}</div> }.into_any()
}
