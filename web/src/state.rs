//! Everything that the page knows.

use crate::link::Link;
use cni_doctor_worker::{Named, Share};
use cni_rules::{
    Answers,
    report::{CauseInfo, Report},
};
use leptos::prelude::*;
use std::sync::Arc;
use web_sys::Blob;

/// A file, or a paste other than the one in the main box.
#[derive(Clone)]
pub struct Source {
    pub id: u32,
    pub name: String,
    pub blob: Blob,
    /// Absent for archives and large files.
    pub text: Option<String>,
    /// What a saved case says of it.
    pub about: Option<String>,
    /// The question whose command printed it.
    pub answers: Option<String>,
}

/// The evidence.
#[derive(Clone, Default)]
pub struct Case {
    pub draft: String,
    pub sources: Vec<Source>,
    pub gaps: Vec<String>,
    /// A saved case's time, until evidence is added to it.
    pub judged_at: Option<i64>,
    pub is_example: bool,
}

/// What the user types or chooses beside the evidence, and what the page tells them.
#[derive(Clone, Default)]
pub struct Notes {
    /// By question: a command's output that has not been read yet.
    pub outputs: Vec<Named>,
    pub query: String,
    /// The answers that followed one that was changed. Each counts again if its question still comes up.
    pub later_answers: Answers,
    /// The next report follows from an answer, so the keyboard's focus should move on with it.
    pub moves_focus: bool,
    /// The answers of each history entry. Some name a node, and so stay out of the address.
    pub history: Vec<Answers>,
    pub last_id: u32,
    /// The source that came from the browser's storage.
    pub restored: Option<u32>,
    /// A reload would bring the case back as it is now.
    pub is_kept: bool,
}

#[derive(Clone, Copy)]
pub struct State {
    pub page: RwSignal<Link>,
    pub case: RwSignal<Case, LocalStorage>,
    pub answers: RwSignal<Answers>,
    /// The user's own case, while an example or a new one has its place.
    pub set_aside: RwSignal<Option<(Case, Answers)>, LocalStorage>,
    pub rules: RwSignal<Vec<Named>>,
    pub rule_mistakes: RwSignal<Option<String>>,
    /// The value of each variable in the commands.
    pub values: RwSignal<Vec<Named>>,
    /// The id of an earlier question that is being answered anew.
    pub changing: RwSignal<Option<String>>,
    pub is_sharing: RwSignal<bool>,
    pub keeps_names: RwSignal<bool>,
    pub report: RwSignal<Option<Arc<Report>>>,
    pub share: RwSignal<Option<Share>>,
    pub catalogue: RwSignal<Vec<CauseInfo>>,
    /// For sh and for PowerShell.
    pub scripts: StoredValue<[String; 2]>,
    pub examples: RwSignal<Vec<Named>>,
    /// The source being read, and how far.
    pub progress: RwSignal<Option<(u32, u8)>>,
    pub has_failed: RwSignal<bool>,
    /// The report does not yet reflect the latest input.
    pub is_stale: RwSignal<bool>,
    /// Each change starts a fresh worker.
    pub restarts: RwSignal<u32>,
    pub notes: StoredValue<Notes>,
}

impl State {
    pub fn new() -> Self {
        Self {
            page: RwSignal::new(Link::Unknown),
            case: RwSignal::new_local(Case::default()),
            answers: RwSignal::default(),
            set_aside: RwSignal::new_local(None),
            rules: RwSignal::default(),
            rule_mistakes: RwSignal::default(),
            values: RwSignal::default(),
            changing: RwSignal::default(),
            is_sharing: RwSignal::default(),
            keeps_names: RwSignal::default(),
            report: RwSignal::default(),
            share: RwSignal::default(),
            catalogue: RwSignal::default(),
            scripts: StoredValue::default(),
            examples: RwSignal::default(),
            progress: RwSignal::default(),
            has_failed: RwSignal::default(),
            is_stale: RwSignal::new(true),
            restarts: RwSignal::default(),
            notes: StoredValue::default(),
        }
    }

    pub fn has_paste(self) -> bool {
        let case = self.case.read();
        !case.draft.trim().is_empty() || !case.sources.is_empty()
    }

    pub fn has_input(self) -> bool {
        self.has_paste() || self.answers.read().iter().next().is_some()
    }

    /// The address of the diagnosis as it stands.
    pub fn link(self) -> Link {
        Link::Diagnose { answers: self.answers.get(), lacks_evidence: self.has_paste() }
    }

    pub fn restart_worker(self) {
        self.progress.set(None);
        self.has_failed.set(false);
        self.restarts.update(|count| *count += 1);
    }
}

pub fn value_of<'a>(list: &'a [Named], name: &str) -> &'a str {
    list.iter().find(|(known, _)| known == name).map_or("", |(_, value)| value)
}

pub fn set_value(list: &mut Vec<Named>, name: &str, value: String) {
    list.retain(|(known, _)| known != name);
    list.push((name.into(), value));
}
