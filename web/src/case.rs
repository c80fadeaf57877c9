//! Adding evidence to the case, opening a saved one, and setting it aside.

use crate::state::{Case, Source, State};
use cni_doctor_worker::{DRAFT, DRAFT_ID, Opened};
use cni_rules::Answers;
use leptos::prelude::*;
use web_sys::Blob;

pub fn blob_of(text: &str) -> Option<Blob> {
    Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()
}

impl State {
    /// With new evidence, the case is the user's own and is judged now.
    pub fn edit(self, change: impl FnOnce(&mut Case)) {
        let mut case = self.case.write();
        (case.judged_at, case.is_example) = (None, false);
        change(&mut case);
    }

    pub fn add_paste(self, text: String, answers: Option<String>) {
        let name = format!("paste {}", self.notes.read_value().last_id + 2);
        self.add_text(&name, text, |source| source.answers = answers);
    }

    pub fn add_text(self, name: &str, text: String, complete: impl FnOnce(&mut Source)) {
        if let Some(blob) = blob_of(&text) {
            self.add_source(name, blob, Some(text));
            self.case.write().sources.last_mut().map(complete);
        }
    }

    pub fn add_source(self, name: &str, blob: Blob, text: Option<String>) {
        self.notes.write_value().last_id += 1;
        let id = self.notes.read_value().last_id;
        self.edit(|case| {
            // Evidence finds its source by name.
            let is_taken = name == DRAFT || case.sources.iter().any(|source| source.name == name);
            let name = if is_taken { format!("{name} ({id})") } else { name.into() };
            case.sources.push(Source { id, name, blob, text, about: None, answers: None });
        });
    }

    pub fn remove_source(self, id: u32) {
        let question = self
            .case
            .read_untracked()
            .sources
            .iter()
            .find(|source| source.id == id)
            .and_then(|source| source.answers.clone());
        self.case.write().sources.retain(|source| source.id != id);
        let is_answer = |question: &String| {
            self.answers.read_untracked().iter().any(|answer| answer == (question, Answers::PASTED))
        };
        if let Some(question) = question.filter(is_answer) {
            self.change_answers(|answers| answers.remove(&question));
        }
    }

    /// Puts a saved case's parts in the place of its file.
    pub fn open(self, opened: Opened) {
        let Opened { source, mut parts, gaps, answers, now_seconds } = opened;
        let case = self.case.get_untracked();
        if source != DRAFT_ID && case.sources.iter().all(|own| own.id != source) {
            return;
        }
        let is_box_free = source == DRAFT_ID || case.draft.trim().is_empty();
        let is_alone = is_box_free && case.sources.iter().all(|own| own.id == source);
        let draft = parts.pop_if(|[name, ..]| name == DRAFT && is_box_free).map(|[.., text]| text);
        for [name, about, text] in parts {
            self.add_text(&name, text, |source| source.about = Some(about));
        }
        self.edit(|case| {
            case.sources.retain(|own| own.id != source);
            if is_box_free {
                case.draft = draft.unwrap_or_default();
            }
            case.gaps.extend(gaps);
            case.judged_at = is_alone.then_some(now_seconds);
        });
        let mut all = self.answers.get_untracked();
        let page = self.page.get_untracked();
        let is_restored = self.notes.read_value().restored == Some(source);
        // A link that was opened in this tab has the last word.
        if !is_restored || all.iter().next().is_none() || page.stands_for(&answers) {
            answers.iter().for_each(|(question, option)| all.set(question, option));
            self.answers.set(if is_restored { answers } else { all });
        }
        if !is_restored {
            self.enter(self.answers.get_untracked(), true);
        }
    }

    /// Begins a new case or an example. The user's own can be had back.
    pub fn replace(self, new: Case) {
        let own = self.case.get_untracked();
        if !own.is_example && untrack(|| self.has_input()) {
            self.set_aside.set(Some((own, self.answers.get_untracked())));
        }
        self.show(new, Answers::new());
    }

    pub fn bring_back(self) {
        let Some((case, answers)) = self.set_aside.get_untracked() else { return };
        let present = self.case.get_untracked();
        let is_own = !present.is_example && untrack(|| self.has_input());
        self.set_aside.set(is_own.then(|| (present, self.answers.get_untracked())));
        self.show(case, answers);
    }

    fn show(self, case: Case, answers: Answers) {
        self.case.set(case);
        self.values.set(Vec::new());
        self.notes.update_value(|notes| (notes.outputs, notes.later_answers) = Default::default());
        self.enter(answers, false);
    }
}
