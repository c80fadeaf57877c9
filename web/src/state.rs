//! Everything that the page knows, and its place in the browser's history.

use crate::link::Link;
use cni_doctor_worker::Share;
use cni_rules::{
    Answers,
    report::{CauseInfo, Report},
};
use gloo::events::EventListener;
use leptos::prelude::*;
use std::sync::Arc;
use wasm_bindgen::JsCast;
use web_sys::Blob;

/// A file, or a paste other than the one in the main box.
#[derive(Clone)]
pub struct Source {
    pub id: u32,
    pub name: String,
    pub blob: Blob,
    /// Absent for archives and large files.
    pub text: Option<String>,
    /// The question whose command printed it.
    pub answers: Option<String>,
}

#[derive(Clone, Copy)]
pub struct State {
    pub page: RwSignal<Link>,
    pub draft: RwSignal<String>,
    pub sources: RwSignal<Vec<Source>, LocalStorage>,
    pub answers: RwSignal<Answers>,
    /// The id of an earlier question that is being answered anew.
    pub changing: RwSignal<Option<String>>,
    pub is_sharing: RwSignal<bool>,
    pub report: RwSignal<Option<Arc<Report>>>,
    pub share: RwSignal<Option<Share>>,
    pub catalogue: RwSignal<Vec<CauseInfo>>,
    /// The source being read, and how far.
    pub progress: RwSignal<Option<(u32, u8)>>,
    pub has_failed: RwSignal<bool>,
    /// The report does not yet reflect the latest input.
    pub is_stale: RwSignal<bool>,
    /// Each change starts a fresh worker.
    pub restarts: RwSignal<u32>,
    /// The next report follows from an answer, so the keyboard's focus should move on with it.
    pub moves_focus: StoredValue<bool>,
    /// The answers of each history entry. Some name a node, and so stay out of the address.
    history: StoredValue<Vec<Answers>>,
    last_id: StoredValue<u32>,
}

impl State {
    pub fn new() -> Self {
        let state = Self {
            page: RwSignal::new(Link::Unknown),
            draft: RwSignal::default(),
            sources: RwSignal::new_local(Vec::new()),
            answers: RwSignal::default(),
            changing: RwSignal::default(),
            is_sharing: RwSignal::default(),
            report: RwSignal::default(),
            share: RwSignal::default(),
            catalogue: RwSignal::default(),
            progress: RwSignal::default(),
            has_failed: RwSignal::default(),
            is_stale: RwSignal::new(true),
            restarts: RwSignal::default(),
            moves_focus: StoredValue::default(),
            history: StoredValue::default(),
            last_id: StoredValue::default(),
        };
        state.follow_address(None);
        let on_move = move |event: &web_sys::Event| {
            state.follow_address(event.unchecked_ref::<web_sys::PopStateEvent>().state().as_f64())
        };
        EventListener::new(&window(), "popstate", on_move).forget();
        state
    }

    fn follow_address(self, entry: Option<f64>) {
        let link = Link::parse(&window().location().hash().unwrap_or_default());
        if let Link::Diagnose(linked) = &link {
            let remembered = entry.and_then(|index| self.history.read_value().get(index as usize).cloned());
            // The link in the header holds the current answers, less those that it may not show.
            let is_return = !matches!(self.page.get_untracked(), Link::Diagnose(_));
            let current = Some(self.answers.get_untracked()).filter(|_| is_return);
            let fits = |answers: &Answers| Link::Diagnose(answers.clone()).fragment() == link.fragment();
            self.answers.set(remembered.or(current).filter(fits).unwrap_or_else(|| linked.clone()));
            self.changing.set(None);
        }
        self.page.set(link);
    }

    /// Changes the answers as a step that the browser's back button undoes.
    pub fn change_answers(self, change: impl FnOnce(&mut Answers)) {
        let mut answers = self.answers.get_untracked();
        change(&mut answers);
        let link = Link::Diagnose(answers.clone());
        let index = self.history.read_value().len() as f64;
        self.history.write_value().push(answers.clone());
        // Where the browser refuses, only the back button is lost.
        let _ = window()
            .history()
            .and_then(|history| history.push_state_with_url(&index.into(), "", Some(&link.fragment())));
        self.changing.set(None);
        self.answers.set(answers);
        self.page.set(link);
    }

    pub fn has_paste(self) -> bool {
        !self.draft.read().trim().is_empty() || !self.sources.read().is_empty()
    }

    pub fn add_paste(self, text: String, answers: Option<String>) {
        if let Ok(blob) = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.as_str().into())) {
            self.add_source(&format!("paste {}", self.last_id.get_value() + 2), blob, Some(text), answers);
        }
    }

    pub fn add_source(self, name: &str, blob: Blob, text: Option<String>, answers: Option<String>) {
        self.last_id.update_value(|id| *id += 1);
        let id = self.last_id.get_value();
        // Evidence finds its source by name.
        let is_taken =
            name == cni_doctor_worker::DRAFT || self.sources.read_untracked().iter().any(|source| source.name == name);
        let name = if is_taken { format!("{name} ({id})") } else { name.into() };
        self.sources.write().push(Source { id, name, blob, text, answers });
    }

    pub fn remove_source(self, id: u32) {
        let question = self
            .sources
            .read_untracked()
            .iter()
            .find(|source| source.id == id)
            .and_then(|source| source.answers.clone());
        self.sources.write().retain(|source| source.id != id);
        if let Some(question) = question
            .filter(|question| self.answers.read_untracked().iter().any(|answer| answer == (question, Answers::PASTED)))
        {
            self.change_answers(|answers| answers.remove(&question));
        }
    }

    pub fn restart_worker(self) {
        self.progress.set(None);
        self.has_failed.set(false);
        self.restarts.update(|count| *count += 1);
    }
}
