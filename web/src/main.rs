//! The page. It keeps the input and the answers; everything shown derives from the worker's report.

mod catalogue;
mod cause;
mod decoded;
mod engine;
mod input;
mod link;
mod parts;
mod picture;
mod question;
mod result;
mod share;
mod state;

use gloo::events::{EventListener, EventListenerOptions};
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
    engine::connect(state);
    guard_against_reload(state);
    let is_diagnosing = move || matches!(state.page.get(), Link::Diagnose(_) | Link::Unknown);
    let has_input = move || state.has_paste() || state.answers.read().iter().next().is_some();
    view! {
        <header>
            <span class="brand">"cni-doctor"</span>
            <nav aria-label="Site">
                <a href=move || Link::Diagnose(state.answers.get()).fragment() aria-current=move || is_diagnosing().then_some("page")>"Diagnose"</a>
                <a href=Link::Causes.fragment() aria-current=move || (!is_diagnosing()).then_some("page")>"All causes"</a>
            </nav>
        </header>
        <main>
            {result::notices(state)}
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
        </footer>
    }
}

/// A paste is kept in memory only.
fn guard_against_reload(state: State) {
    let warn = move |event: &web_sys::Event| {
        if untrack(|| state.has_paste()) {
            event.prevent_default();
            event.unchecked_ref::<web_sys::BeforeUnloadEvent>().set_return_value("Your paste will be lost.");
        }
    };
    EventListener::new_with_options(&window(), "beforeunload", EventListenerOptions::enable_prevent_default(), warn)
        .forget();
}
