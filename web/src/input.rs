//! Where the user's material goes in: the main box, further pastes, files and examples.

use crate::{
    parts::{box_id, button, each, focus_soon, folded, label},
    state::{Case, Source, State, set_value},
};
use cni_doctor_worker::DRAFT;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DragEvent, File, FileList, HtmlInputElement};

/// A larger file is read by the worker alone, and not shown.
const LARGEST_SHOWN: f64 = 1e6;

pub fn panel(state: State) -> AnyView {
    // A file may be dropped anywhere: left to itself, the browser would leave the page for it.
    let has_files =
        |event: &DragEvent| event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0));
    window_event_listener(leptos::ev::dragover, move |event| _ = has_files(&event).then(|| event.prevent_default()));
    window_event_listener(leptos::ev::drop, move |event| {
        if has_files(&event) {
            event.prevent_default();
            add_files(state, listed(event.data_transfer().and_then(|data| data.files())));
        }
    });
    let draft = Memo::new(move |_| state.case.read().draft.clone());
    let set_aside = move || {
        state.add_paste(draft.get_untracked(), None);
        state.edit(|case| case.draft.clear());
        focus_soon(&[DRAFT]);
    };
    let begin = move || {
        state.replace(Case::default());
        focus_soon(&[DRAFT]);
    };
    let has_draft = Memo::new(move |_| !draft.read().trim().is_empty());
    let has_input = Memo::new(move |_| state.has_input());
    let example = move |(name, draft): (String, String)| {
        button("link", name.into_any(), move || {
            state.replace(Case { draft: draft.clone(), is_example: true, ..Case::default() })
        })
    };
    view! {
        <section class="input" aria-label="Input">
            <h1>"Why won't this node come up?"</h1>
            <label for=DRAFT>"Paste logs, command output, a token or a role"</label>
            <p class="hint" id="privacy">"Nothing leaves this page, so a live token is safe."</p>
            // Spell checkers and form history would copy the paste elsewhere.
            <textarea id=DRAFT aria-describedby="privacy" wrap="off" spellcheck="false" autocomplete="off" autocapitalize="off"
                placeholder="dial tcp 10.96.0.1:443: i/o timeout"
                prop:value=move || draft.get() on:input=move |event| state.edit(|case| case.draft = event_target_value(&event))></textarea>
            <div class="actions">
                {chooser("files", "Add files, a bundle or a case", state, add_files)}
                {move || has_draft.get().then(|| button("", "Add another paste".into_any(), set_aside))}
                {move || has_input.get().then(|| button("", "New case".into_any(), begin))}
            </div>
            {progress(state)}
            {sources(state)}
            <div class="examples" role="group" aria-labelledby="examples">
                <span id="examples">"Examples:"</span>
                {move || each(state.examples.get(), example)}
            </div>
            {own_rules(state)}
        </section>
    }
    .into_any()
}

fn chooser(id: &'static str, text: &'static str, state: State, add: fn(State, Vec<File>)) -> AnyView {
    let choose = move |event| {
        let input: HtmlInputElement = event_target(&event);
        add(state, listed(input.files()));
        input.set_value("");
    };
    view! { <label class="file"><input type="file" id=id multiple on:change=choose />{text}</label> }.into_any()
}

fn listed(files: Option<FileList>) -> Vec<File> {
    files.iter().flat_map(|files| (0..files.length()).filter_map(|index| files.get(index))).collect()
}

async fn text_of(file: &File) -> Option<String> {
    let reading = (file.size() <= LARGEST_SHOWN).then(|| JsFuture::from(file.text()))?;
    reading.await.ok()?.as_string().filter(|text| !text.contains('\0'))
}

fn add_files(state: State, files: Vec<File>) {
    spawn_local(async move {
        for file in files {
            let text = text_of(&file).await;
            state.add_source(&file.name(), file.into(), text);
        }
    });
}

fn add_rules(state: State, files: Vec<File>) {
    spawn_local(async move {
        let mut rules = state.rules.get_untracked();
        for file in files {
            set_value(&mut rules, &file.name(), text_of(&file).await.unwrap_or_default());
        }
        state.rules.set(rules);
    });
}

fn own_rules(state: State) -> AnyView {
    let loaded = move || {
        let names: Vec<String> = state.rules.read().iter().map(|(name, _)| name.clone()).collect();
        let remove = || button("link", label("Remove", "the rule files"), move || state.rules.set(Vec::new()));
        (!names.is_empty()).then(|| view! { <div class="source"><span>{names.join(", ")}</span>{remove()}</div> })
    };
    folded(
        "Your team's own rules",
        false,
        view! { <div class="actions">{chooser("rules", "Add rule files", state, add_rules)}</div>{loaded} }.into_any(),
    )
}

/// A bundle's case has many.
fn sources(state: State) -> AnyView {
    const MOST_LISTED: usize = 6;
    let ids = Memo::new(move |_| state.case.read().sources.iter().map(|source| source.id).collect::<Vec<_>>());
    let rows = move || {
        let (count, rows) =
            (ids.read().len(), each(state.case.get_untracked().sources, |source| source_row(state, source)));
        if count > MOST_LISTED { folded(&format!("{count} files and pastes"), false, rows) } else { rows }
    };
    rows.into_any()
}

fn progress(state: State) -> AnyView {
    let reading = Memo::new(move |_| state.progress.get().map(|(id, _)| id));
    let row = move |id: u32| {
        let cancel = move || {
            state.remove_source(id);
            state.restart_worker();
        };
        view! {
            <div class="progress">
                <label for="progress">"Reading"</label>
                <progress id="progress" max="100" value=move || state.progress.get().map(|(_, percent)| percent)></progress>
                {button("", "Cancel".into_any(), cancel)}
            </div>
        }
    };
    (move || reading.get().map(row)).into_any()
}

fn source_row(state: State, source: Source) -> AnyView {
    let Source { id, name, text, .. } = source;
    let remove = move || {
        state.remove_source(id);
        focus_soon(&[DRAFT]);
    };
    let content = match text {
        Some(text) => view! {
            <details>
                <summary>{name.clone()}</summary>
                <textarea id=box_id(&name) aria-label=name.clone() readonly wrap="off" spellcheck="false" autocomplete="off" prop:value=text></textarea>
            </details>
        }
        .into_any(),
        None => view! { <span>{name.clone()}</span> }.into_any(),
    };
    view! { <div class="source">{content}{button("link", label("Remove", &name), remove)}</div> }.into_any()
}
