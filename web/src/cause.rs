//! A cause: its evidence, its fixes and how to verify them.

use crate::{
    command::run,
    link::Link,
    parts::{card, each, evidence, folded, list, paragraph, words},
    state::State,
};
use cni_rules::report::{Cause, Confidence, Fix, Verify};
use leptos::prelude::*;

pub fn link(id: &str, text: &str) -> AnyView {
    view! { <a href=Link::Cause(id.into()).fragment()>{text.to_owned()}</a> }.into_any()
}

/// The cause's id, and the nodes that it is on.
pub fn byline(cause: &Cause) -> AnyView {
    let nodes = cause.nodes_in_words().map(|nodes| format!(" {nodes}"));
    view! { <p class="byline"><code class="id">{link(&cause.id, &cause.id)}</code>{nodes}</p> }.into_any()
}

/// The first fix of a confirmed cause, or the check of a likely one.
pub fn next_step(state: State, cause: &Cause) -> AnyView {
    match &cause.proof {
        Some(proof) => card("now", "Check this now", look(state, "", proof)),
        None => card(
            "now",
            "Do this now",
            each(
                [each(cause.first_fix(), |one| fix(state, one, &[])), look(state, "Then check. ", &cause.verify)],
                |part| part,
            ),
        ),
    }
}

/// All that [`next_step`] leaves out.
pub fn details(state: State, cause: &Cause) -> AnyView {
    let why = [
        paragraph("", &cause.explanation),
        list("", &cause.because, |sentence| words(sentence)),
        each(&cause.evidence, evidence),
        references(&cause.references),
    ];
    let first = cause.first_fix().filter(|_| cause.proof.is_none());
    let others: Vec<Fix> =
        cause.fixes.iter().filter(|fix| !first.is_some_and(|first| std::ptr::eq(first, *fix))).cloned().collect();
    let fixes = match first {
        Some(_) if others.is_empty() => ().into_any(),
        Some(_) => folded(&format!("Other fixes ({})", others.len()), false, remedy(state, &others, None)),
        None => folded("The fix, if the check bears this out", false, remedy(state, &others, Some(&cause.verify))),
    };
    each([folded("Why, and all the evidence", false, each(why, |part| part)), fixes], |part| part)
}

pub fn further(state: State, cause: &Cause) -> AnyView {
    let is_confirmed = cause.confidence == Confidence::Confirmed;
    let standing = match (&cause.explained_by, is_confirmed) {
        (Some(_), _) => "A consequence",
        (None, true) => "Also confirmed",
        (None, false) => "Also likely",
    };
    let content = each(
        [byline(cause), each(cause.key_line(), evidence), next_step(state, cause), details(state, cause)],
        |part| part,
    );
    folded(&format!("{standing}: {}", cause.title), is_confirmed && cause.explained_by.is_none(), content)
}

pub fn remedy(state: State, fixes: &[Fix], verify: Option<&Verify>) -> AnyView {
    let all = fixes.iter().enumerate().map(|(index, one)| fix(state, one, &fixes[..index]));
    each(all.chain(verify.map(|verify| look(state, "Then check. ", verify))), |part| part)
}

pub fn references(urls: &[String]) -> AnyView {
    list("", urls, |url| {
        view! { <a href=url.clone() rel="noreferrer" target="_blank">{url.trim_start_matches("https://").to_owned()}</a> }.into_any()
    })
}

fn look(state: State, heading: &str, check: &Verify) -> AnyView {
    step(heading, &check.expect, vec![run(state, &check.run_on, &check.command, &check.variables)])
}

fn fix(state: State, fix: &Fix, earlier: &[Fix]) -> AnyView {
    let place = fix.run_on.as_deref().unwrap_or_default();
    let undo = each(&fix.undo, |undo| {
        folded(
            "How to undo it",
            false,
            step("", &undo.text, undo.command.iter().map(|text| run(state, place, text, &undo.variables)).collect()),
        )
    });
    let command = each(&fix.command, |text| run(state, place, text, &fix.variables));
    step(
        &format!("{}. ", fix.heading(earlier)),
        &fix.text,
        vec![command, paragraph("hint", &fix.risk_in_words()), undo],
    )
}

fn step(heading: &str, text: &str, rest: Vec<AnyView>) -> AnyView {
    view! { <div class="fix"><p><strong>{words(heading)}</strong>{words(text)}</p>{rest}</div> }.into_any()
}
