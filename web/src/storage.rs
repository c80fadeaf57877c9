//! What outlasts a reload: the case without its secrets, and rule files that loaded. Both last only as long as the tab.

use crate::state::State;
use gloo::events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Storage;

const CASE: &str = "cni-doctor-case";
const RULES: &str = "cni-doctor-rules/1";

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

pub fn restore(state: State) {
    let read = |key: &str| storage()?.get_item(key).ok()?;
    state.rules.set(read(RULES).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default());
    if let Some(case) = read(CASE) {
        state.add_text("the restored case", case, |source| state.notes.write_value().restored = Some(source.id));
    }
    let warn = move |event: &web_sys::Event| {
        let notes = state.notes.read_value();
        let is_aside = state.set_aside.read_untracked().is_some() && !state.case.read_untracked().is_example;
        let is_unread = notes.outputs.iter().any(|(_, text)| !text.trim().is_empty());
        if is_unread || untrack(|| state.has_paste()) && (!notes.is_kept || is_aside) {
            event.prevent_default();
            event.unchecked_ref::<web_sys::BeforeUnloadEvent>().set_return_value("Part of your input will be lost.");
        }
    };
    EventListener::new_with_options(&window(), "beforeunload", EventListenerOptions::enable_prevent_default(), warn)
        .forget();
}

/// An example does not take the place of the user's own case. Answers alone are in the address.
pub fn keep(state: State, json: &str) {
    let is_kept =
        state.case.read_untracked().is_example || write(CASE, Some(json).filter(|_| untrack(|| state.has_paste())));
    state.notes.write_value().is_kept = is_kept;
    let files = state.rules.read_untracked();
    let are_sound = !files.is_empty() && state.rule_mistakes.read_untracked().is_none();
    write(RULES, serde_json::to_string(&*files).ok().filter(|_| are_sound).as_deref());
}

/// A case that is too large leaves none, since an older one would mislead.
fn write(key: &str, value: Option<&str>) -> bool {
    storage().is_some_and(|storage| {
        storage.remove_item(key).is_ok() && value.is_none_or(|value| storage.set_item(key, value).is_ok())
    })
}
