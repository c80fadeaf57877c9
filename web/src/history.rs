//! The answers as steps in the browser's history.

use crate::{link::Link, state::State};
use cni_rules::Answers;
use gloo::events::EventListener;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

/// It holds whatever else changes.
const PLATFORM: &str = "distribution";

impl State {
    pub fn follow_history(self) {
        self.follow_address(None);
        let on_move = move |event: &web_sys::Event| {
            self.follow_address(event.unchecked_ref::<web_sys::PopStateEvent>().state().as_f64())
        };
        EventListener::new(&window(), "popstate", on_move).forget();
    }

    fn follow_address(self, entry: Option<f64>) {
        let link = Link::parse(&window().location().hash().unwrap_or_default());
        if let Link::Diagnose { answers: linked, .. } = &link {
            let remembered = entry.and_then(|index| self.notes.read_value().history.get(index as usize).cloned());
            // The link in the header holds the current answers, less those that it may not show.
            let is_return = !matches!(self.page.get_untracked(), Link::Diagnose { .. });
            let current = Some(self.answers.get_untracked()).filter(|_| is_return);
            self.answers.set(
                remembered.or(current).filter(|answers| link.stands_for(answers)).unwrap_or_else(|| linked.clone()),
            );
            self.changing.set(None);
        }
        self.page.set(link);
    }

    /// Changes the answers as a step that the browser's back button undoes.
    pub fn change_answers(self, change: impl FnOnce(&mut Answers)) {
        let mut answers = self.answers.get_untracked();
        change(&mut answers);
        self.enter(answers, true);
    }

    /// Unless it `is_a_step`, the answers take the place of the present ones in the history.
    pub fn enter(self, answers: Answers, is_a_step: bool) {
        let index = (self.notes.read_value().history.len() as f64).into();
        self.notes.write_value().history.push(answers.clone());
        self.changing.set(None);
        self.answers.set(answers);
        let link = untrack(|| self.link());
        let address = Some(link.fragment());
        // Where the browser refuses, only the back button is lost.
        let _ = window().history().and_then(|history| {
            if is_a_step {
                history.push_state_with_url(&index, "", address.as_deref())
            } else {
                history.replace_state_with_url(&index, "", address.as_deref())
            }
        });
        self.page.set(link);
    }

    /// Answers a question, or with `None` opens it again. What was answered after it may no longer apply, and so waits.
    pub fn answer(self, question: &str, option: Option<&str>) {
        let (mut kept, mut later, mut is_past) = (Answers::new(), Answers::new(), false);
        for (id, own) in self.answers.read_untracked().iter() {
            is_past |= id == question;
            if id != question {
                if is_past && id != PLATFORM { &mut later } else { &mut kept }.set(id, own);
            }
        }
        option.into_iter().for_each(|option| kept.set(question, option));
        self.notes.update_value(|notes| (notes.later_answers, notes.moves_focus) = (later, true));
        self.enter(kept, true);
    }
}
