//! The page. It keeps the input and the answers; everything shown derives from the worker's report.

mod background;
mod case;
mod catalogue;
mod cause;
mod command;
mod decoded;
mod engine;
mod history;
mod input;
mod link;
mod notices;
mod parts;
mod picture;
mod question;
mod result;
mod search;
mod share;
mod state;
mod storage;

use gloo::events::EventListener;
use leptos::prelude::*;
use link::Link;
use state::State;
use wasm_bindgen::JsCast;

fn main() {
    console_error_panic_hook::set_once();
    document().get_element_by_id("startup").inspect(|startup| startup.remove());
    leptos::mount::mount_to_body(app);
}

fn app() -> impl IntoView {
    let state = State::new();
    state.follow_history();
    storage::restore(state);
    engine::connect(state);
    unfold_for_print();
    let is_diagnosing = move || matches!(state.page.get(), Link::Diagnose { .. } | Link::Unknown);
    let has_input = move || state.has_input();
    view! {
        <header>
            <span class="brand">"cni-doctor"</span>
            <nav aria-label="Site">
                <a href=move || state.link().fragment() aria-current=move || is_diagnosing().then_some("page")>"Diagnose"</a>
                <a href=Link::Causes.fragment() aria-current=move || (!is_diagnosing()).then_some("page")>"All causes"</a>
            </nav>
        </header>
        <main>
            {notices::all(state)}
            // Hidden, not removed, so that the paste and its scroll position survive a look at a cause.
            <div class="workspace" class:busy=has_input hidden=move || !is_diagnosing()>
                {input::panel(state)}
                {result::panel(state)}
            </div>
            {move || match state.page.get() {
                Link::Causes => catalogue::list(state).into_any(),
                Link::Cause(id) => catalogue::page(state, id).into_any(),
                _ => ().into_any(),
            }}
        </main>
        <footer>
            <p>
                "To check that nothing leaves: watch the Network tab of your browser's developer tools, or go offline. "
                "The page's Content-Security-Policy allows no other origin."
            </p>
            {(!parts::is_single_file()).then(|| view! { <p><a href="cni-doctor.html" download>"Download this site as one file"</a>", for a machine with no network."</p> })}
        </footer>
    }
}

/// Nothing on paper can be opened.
fn unfold_for_print() {
    const MARK: &str = "data-unfolded";
    for (event, folds) in [("beforeprint", "details:not([open], #share)"), ("afterprint", "details[data-unfolded]")] {
        let turn = move |_: &web_sys::Event| {
            let Ok(folds) = document().query_selector_all(folds) else { return };
            for fold in (0..folds.length()).filter_map(|index| folds.get(index)) {
                ["open", MARK]
                    .into_iter()
                    .for_each(|name| _ = fold.unchecked_ref::<web_sys::Element>().toggle_attribute(name));
            }
        };
        EventListener::new(&window(), event, turn).forget();
    }
}
