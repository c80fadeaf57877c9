//! Handing over without leaking: the case, the report, the redacted paste, and a link that holds answers only.

use crate::{
    case::blob_of,
    parts::{button, copy_button, paragraph},
    state::State,
};
use cni_doctor_worker::Share;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlAnchorElement, Url};

pub fn panel(state: State) -> AnyView {
    let on_toggle = move |event| state.is_sharing.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    let part =
        move |pick: fn(&Share) -> &String| move || state.share.read().as_ref().map(pick).cloned().unwrap_or_default();
    let saver = move |label: &'static str, name: &'static str, pick: fn(&Share) -> &String| {
        button("", label.into_any(), move || _ = save(name, &untrack(part(pick))))
    };
    let link = move || {
        let address = window().location().href().unwrap_or_default();
        format!("{}{}", address.split(['#', '?']).next().unwrap_or_default(), state.link().fragment())
    };
    let is_ready = Memo::new(move |_| state.share.read().is_some());
    let content = move || {
        view! {
            <label class="choice">
                <input type="checkbox" id="names" prop:checked=state.keeps_names.get_untracked() on:change=move |event| state.keeps_names.set(event_target_checked(&event)) />
                "Keep the real names of hosts, accounts and public addresses"
            </label>
            {paragraph("hint", "Secrets are always removed. A saved case opens here or with `cni-doctor diagnose`, ready for more evidence. A link holds only your answers.")}
            <div class="actions">
                {saver("Save the case", "cni-doctor-case.json", |share| &share.case)}
                {copy_button("Copy the report as Markdown", part(|share| &share.markdown))}
                {copy_button("Copy the redacted paste", part(|share| &share.evidence))}
                {saver("Save the report as JSON", "cni-doctor-report.json", |share| &share.json)}
                {copy_button("Copy a link", link)}
            </div>
            <label for="redacted">"The evidence in the case. Read it before you share it."</label>
            <textarea id="redacted" readonly wrap="off" spellcheck="false" autocomplete="off" prop:value=part(|share| &share.evidence)></textarea>
        }
    };
    view! {
        <details id="share" hidden=move || !state.has_input() on:toggle=on_toggle>
            <summary>"Share or save"</summary>
            {move || is_ready.get().then(content)}
        </details>
    }
    .into_any()
}

fn save(name: &str, text: &str) -> Option<()> {
    let blob = blob_of(text)?;
    let anchor: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    anchor.set_href(&Url::create_object_url_with_blob(&blob).ok()?);
    anchor.set_download(name);
    anchor.click();
    Some(())
}
