//! Where the user's material goes in: the main box, further pastes, files and examples.

use crate::{
    parts::{box_id, button, each, focus_soon, label},
    state::{Source, State},
};
use cni_doctor_worker::DRAFT;
use cni_rules::Answers;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DragEvent, FileList, HtmlInputElement};

const EXAMPLES: [(&str, &str); 5] = [
    ("API behind an Ingress", include_str!("../pastes/ingress.txt")),
    ("Timeout after a reboot", include_str!("../pastes/reboot.txt")),
    ("Calico is unauthorized", include_str!("../pastes/calico-upgrade.txt")),
    ("Windows kube-proxy", include_str!("../pastes/windows.txt")),
    ("New nodes do not join", include_str!("../pastes/new-nodes.txt")),
];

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
            add_files(state, event.data_transfer().and_then(|data| data.files()));
        }
    });
    let choose = move |event| {
        let input: HtmlInputElement = event_target(&event);
        add_files(state, input.files());
        input.set_value("");
    };
    let set_aside = move || {
        state.add_paste(state.draft.get_untracked(), None);
        state.draft.set(String::new());
        focus_soon(&[DRAFT]);
    };
    let has_draft = Memo::new(move |_| !state.draft.read().trim().is_empty());
    view! {
        <section class="input" aria-label="Input">
            <h1>"Why won't this node come up?"</h1>
            <label for=DRAFT>"Paste logs, command output, a token or a role"</label>
            <p class="hint" id="privacy">"Nothing leaves this page, so a live token is safe."</p>
            // Spell checkers and form history would copy the paste elsewhere.
            <textarea id=DRAFT aria-describedby="privacy" wrap="off" spellcheck="false" autocomplete="off" autocapitalize="off"
                placeholder="dial tcp 10.96.0.1:443: i/o timeout"
                prop:value=move || state.draft.get() on:input=move |event| state.draft.set(event_target_value(&event))></textarea>
            <div class="actions">
                <label class="file"><input type="file" id="files" multiple on:change=choose />"Add files or a bundle"</label>
                {move || has_draft.get().then(|| button("", "Add another paste".into_any(), set_aside))}
            </div>
            {progress(state)}
            <For each=move || state.sources.get() key=|source| source.id children=move |source| source_row(state, source) />
            <div class="examples" role="group" aria-labelledby="examples">
                <span id="examples">"Examples:"</span>
                {each(EXAMPLES, move |(name, text)| button("link", name.into_any(), move || load_example(state, text)))}
            </div>
        </section>
    }
    .into_any()
}

fn load_example(state: State, text: &str) {
    let draft = state.draft.get_untracked();
    let is_own = !draft.trim().is_empty() && EXAMPLES.iter().all(|(_, example)| *example != draft);
    if is_own && !window().confirm_with_message("Replace your paste with this example?").unwrap_or_default() {
        return;
    }
    state.draft.set(text.into());
    if state.answers.read_untracked().iter().next().is_some() {
        state.change_answers(|answers| *answers = Answers::new());
    }
}

fn add_files(state: State, files: Option<FileList>) {
    let files: Vec<_> =
        files.iter().flat_map(|files| (0..files.length()).filter_map(|index| files.get(index))).collect();
    spawn_local(async move {
        for file in files {
            let text = if file.size() <= LARGEST_SHOWN {
                JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string())
            } else {
                None
            };
            state.add_source(&file.name(), file.into(), text.filter(|text| !text.contains('\0')), None);
        }
    });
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
