//! Sharing without leaking: the redacted paste, the report, and a link that holds answers only.

use crate::link::Link;
use crate::{
    parts::{button, copy_button, paragraph},
    state::State,
};
use cni_doctor_worker::Share;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Blob, HtmlAnchorElement, Url};

pub fn panel(state: State) -> AnyView {
    let has_input = move || state.has_paste() || state.answers.read().iter().next().is_some();
    let on_toggle = move |event| state.is_sharing.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    let share = Memo::new(move |_| state.share.get());
    view! {
        <details id="share" hidden=move || !has_input() on:toggle=on_toggle>
            <summary>"Share or save"</summary>
            {move || share.get().map(|share| content(state, share))}
        </details>
    }
    .into_any()
}

fn content(state: State, share: Share) -> AnyView {
    let Share { redacted, left_out, markdown, json } = share;
    let address = window().location().href().unwrap_or_default();
    let link = format!(
        "{}{}",
        address.split(['#', '?']).next().unwrap_or_default(),
        Link::Diagnose(state.answers.get_untracked()).fragment()
    );
    let paste = (!redacted.is_empty()).then(|| {
        view! {
            <label for="redacted">"Your paste, redacted"</label>
            {paragraph("hint", "Secrets are removed; hosts, accounts and public addresses have stand-ins. Read it before you share it.")}
            <textarea id="redacted" readonly wrap="off" spellcheck="false" autocomplete="off" prop:value=redacted.clone()></textarea>
            <div class="actions">{copy_button("Copy the redacted paste", redacted.clone())}</div>
        }
    });
    view! {
        {paste}
        {(!left_out.is_empty()).then(|| paragraph("hint", &format!("Not included, as too large or not plain text: {}.", left_out.join(", "))))}
        {paragraph("hint", "The report holds no secret, but does name your nodes and addresses. The link holds only your answers.")}
        <div class="actions">
            {copy_button("Copy the report as Markdown", markdown)}
            {button("", "Save the report as JSON".into_any(), move || _ = save("cni-doctor-report.json", &json))}
            {copy_button("Copy a link", link)}
        </div>
    }
    .into_any()
}

fn save(name: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()?;
    let anchor: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    anchor.set_href(&Url::create_object_url_with_blob(&blob).ok()?);
    anchor.set_download(name);
    anchor.click();
    Some(())
}
