//! Every cause, searchable by error message, and a page for each.

use crate::{
    cause,
    link::Link,
    parts::{each, focus_soon, is_single_file, list as bullets, paragraph},
    search::search,
    state::State,
};
use cni_rules::report::CauseInfo;
use leptos::prelude::*;

pub fn list(state: State) -> AnyView {
    let query = RwSignal::new(state.notes.read_value().query.clone());
    let ask = move |event| {
        query.set(event_target_value(&event));
        state.notes.write_value().query = query.get_untracked();
    };
    let item = |cause: &CauseInfo| {
        view! { {cause::link(&cause.id, &cause.title)}" "<code class="hint">{cause.id.clone()}</code> }.into_any()
    };
    let layer = move |causes: &[CauseInfo]| {
        view! { <h2>{causes[0].layer_title.clone()}</h2>{bullets("", causes, item)} }.into_any()
    };
    let count = RwSignal::new(String::new());
    let found = move || {
        let (causes, query) = (state.catalogue.read(), query.read());
        let hits = (!query.trim().is_empty()).then(|| search(&causes, &query));
        count.set(hits.as_ref().map_or(format!("{} causes", causes.len()), |hits| {
            format!("{} of {} causes, the best match first", hits.len(), causes.len())
        }));
        hits.map_or_else(
            || each(causes.chunk_by(|one, next| one.layer == next.layer), layer),
            |hits| bullets("hits", hits, item),
        )
    };
    focus_soon(&["search"]);
    view! {
        <div class="reading">
            <h1>"All causes"</h1>
            <label for="search">"Search by error message or words"</label>
            <input id="search" type="search" spellcheck="false" autocomplete="off" prop:value=query.get_untracked() on:input=ask />
            <p class="hint" role="status">{move || count.get()}</p>
            {found}
        </div>
    }
    .into_any()
}

pub fn page(state: State, id: String) -> AnyView {
    let content = move || {
        let causes = state.catalogue.read();
        focus_soon(&["cause"]);
        let Some(cause) = causes.iter().find(|cause| cause.id == id) else {
            return view! { <h1 id="cause" tabindex="-1">{if causes.is_empty() { "Loading…" } else { "There is no such cause" }}</h1> }.into_any();
        };
        let has_own_page = !is_single_file() && state.rules.read().is_empty();
        view! {
            <h1 id="cause" tabindex="-1">{cause.title.clone()}</h1>
            <p class="byline"><code>{cause.id.clone()}</code></p>
            {paragraph("", &cause.explanation)}
            <h2>"What you see"</h2>
            {bullets("", &cause.messages, |message| view! { <code>{message.clone()}</code> }.into_any())}
            <h2>"What to do"</h2>
            {cause::remedy(state, &cause.fixes, Some(&cause.verify))}
            {cause::references(&cause.references)}
            {has_own_page.then(|| view! { <p><a href=format!("causes/{id}.html")>"This cause as a plain page, to link to"</a></p> })}
        }
        .into_any()
    };
    view! { <article class="reading">{content}<p><a href=Link::Causes.fragment()>"All causes"</a></p></article> }
        .into_any()
}
