//! Small pieces that every view uses. All text goes into the page as text nodes, never as markup.

use cni_doctor_worker::DRAFT;
use cni_rules::report::Evidence;
use gloo::timers::callback::Timeout;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlElement, HtmlTextAreaElement};

/// Words, with what stands in backticks as code.
pub fn words(text: &str) -> AnyView {
    let piece = |(index, piece): (usize, &str)| match index % 2 {
        1 => view! { <code>{piece.to_owned()}</code> }.into_any(),
        _ => piece.to_owned().into_any(),
    };
    text.split('`').enumerate().map(piece).collect::<Vec<_>>().into_any()
}

pub fn each<T>(items: impl IntoIterator<Item = T>, view: impl FnMut(T) -> AnyView) -> AnyView {
    items.into_iter().map(view).collect::<Vec<_>>().into_any()
}

pub fn paragraph(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class>{words(text)}</p> }.into_any()
}

/// Nothing for no items.
pub fn list<T>(class: &'static str, items: impl IntoIterator<Item = T>, mut view: impl FnMut(T) -> AnyView) -> AnyView {
    let items: Vec<AnyView> = items.into_iter().map(|item| view! { <li>{view(item)}</li> }.into_any()).collect();
    (!items.is_empty()).then(|| view! { <ul class=class>{items}</ul> }).into_any()
}

pub fn folded(summary: &str, is_open: bool, content: AnyView) -> AnyView {
    view! { <details open=is_open><summary>{words(summary)}</summary>{content}</details> }.into_any()
}

pub fn button(class: &'static str, label: AnyView, on_click: impl Fn() + 'static) -> AnyView {
    let on_click: Box<dyn Fn()> = Box::new(on_click);
    view! { <button type="button" class=class on:click=move |_| on_click()>{label}</button> }.into_any()
}

/// A label whose end is for screen readers only.
pub fn label(shown: &'static str, spoken: &str) -> AnyView {
    view! { {shown}<span class="spoken">{format!(" {spoken}")}</span> }.into_any()
}

pub fn copy_button(label: &'static str, text: impl Fn() -> String + 'static) -> AnyView {
    const SHOWN_FOR_MS: u32 = 2500;
    let outcome = RwSignal::new(None);
    let copy = move || {
        // The clipboard does not exist on a page that came over plain HTTP.
        let clipboard = window().navigator().clipboard();
        let written = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(&untrack(&text))));
        spawn_local(async move {
            let is_copied = match written {
                Some(written) => written.await.is_ok(),
                None => false,
            };
            outcome.try_set(Some(if is_copied { "Copied" } else { "Not copied: select it by hand" }));
            Timeout::new(SHOWN_FOR_MS, move || _ = outcome.try_set(None)).forget();
        });
    };
    button("copy", view! { <span aria-live="polite">{move || outcome.get().unwrap_or(label)}</span> }.into_any(), copy)
}

pub fn card(class: &str, heading: &'static str, content: AnyView) -> AnyView {
    view! { <div class=format!("card {class}")><h2>{heading}</h2>{content}</div> }.into_any()
}

/// The offline file holds the engine within itself, and has no other file beside it.
pub fn is_single_file() -> bool {
    document().get_element_by_id("engine.js").is_some()
}

/// A quoted line. Where its source is in a box on the page, a click shows it there.
pub fn evidence(evidence: &Evidence) -> AnyView {
    let (source, line) = (evidence.source.clone(), evidence.line);
    let place = if line == 0 { "your answer".into() } else { format!("{source}, line {line}") };
    let content = view! { <span class="place">{place}</span><span class="line">{evidence.text.replace('`', if line == 0 { "" } else { "`" })}</span> }.into_any();
    if line > 0 && box_of(&source).is_some() {
        button("evidence", content, move || _ = show_line(&source, line))
    } else {
        view! { <div class="evidence">{content}</div> }.into_any()
    }
}

pub fn box_id(source: &str) -> String {
    let escaped: String = source.bytes().map(|byte| format!("{byte:02x}")).collect();
    if source == DRAFT { DRAFT.into() } else { format!("source-{escaped}") }
}

fn box_of(source: &str) -> Option<HtmlTextAreaElement> {
    document().get_element_by_id(&box_id(source))?.dyn_into().ok()
}

fn show_line(source: &str, line: u32) -> Option<()> {
    let area = box_of(source)?;
    let folds =
        std::iter::successors(area.closest("details").ok()?, |fold| fold.parent_element()?.closest("details").ok()?);
    folds.for_each(|fold| _ = fold.set_attribute("open", ""));
    let text = area.value();
    // A selection counts in UTF-16 units.
    let lengths: Vec<u32> = text.split('\n').map(|line| line.encode_utf16().count() as u32).collect();
    let index = line as usize - 1;
    let start: u32 = lengths.get(..index)?.iter().map(|length| length + 1).sum();
    area.set_selection_range(start, start + lengths.get(index)?).ok()?;
    area.focus().ok()?;
    let line_top = i64::from(area.scroll_height()) * index as i64 / lengths.len() as i64;
    area.scroll_to_with_x_and_y(0.0, (line_top - i64::from(area.client_height()) / 2) as f64);
    Some(())
}

/// Moves the keyboard's focus to the first of these elements that exists, once the page has been drawn.
pub fn focus_soon(ids: &'static [&'static str]) {
    request_animation_frame(move || {
        let element = ids.iter().find_map(|id| document().get_element_by_id(id));
        element.inspect(|element| _ = element.unchecked_ref::<HtmlElement>().focus());
    });
}
