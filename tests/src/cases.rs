//! The pastes under `tests/cases/<cause>/<name>`, each with its model-labelled answer.

use cni_rules::{
    Answers,
    report::{Report, Status},
};
use serde::Deserialize;
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

#[derive(Deserialize)]
pub struct Case {
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    pub folder: PathBuf,
    #[serde(skip)]
    pub input: String,
    /// A cause's id, `none` or `out-of-scope`.
    pub cause: String,
    #[serde(default)]
    pub also: Vec<String>,
    /// Other fair statuses, where there is no cause.
    #[serde(default)]
    pub also_statuses: Vec<Status>,
    /// The paste alone shows the cause.
    pub decisive: bool,
    /// Causes that must be neither first nor confirmed.
    #[serde(default)]
    pub not: Vec<String>,
    /// The node that each cause must be reported for.
    #[serde(default)]
    pub subjects: BTreeMap<String, String>,
    /// A terminal has wrapped it already, and a second wrapping cannot be undone.
    #[serde(default)]
    pub wrapped: bool,
    now: Option<String>,
}

fn folders() -> Vec<PathBuf> {
    let within = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut folders: Vec<_> = within(crate::support::root().join("tests/cases")).flat_map(within).collect();
    folders.sort();
    folders
}

pub fn all() -> Vec<Case> {
    folders().into_iter().map(load).collect()
}

/// Those in each folder of this one.
pub fn under(folder: &Path) -> Vec<Case> {
    let folders = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    folders.filter(|folder| folder.join("input.txt").is_file()).map(load).collect()
}

fn load(folder: PathBuf) -> Case {
    Case {
        name: folder.file_name().unwrap().to_string_lossy().into(),
        input: fs::read_to_string(folder.join("input.txt")).unwrap(),
        folder: folder.clone(),
        ..serde_json::from_slice(&fs::read(folder.join("case.json")).unwrap()).unwrap()
    }
}

pub fn input(name: &str) -> String {
    let folder = folders().into_iter().find(|folder| folder.ends_with(name)).expect("a case of this name");
    fs::read_to_string(folder.join("input.txt")).unwrap()
}

impl Case {
    pub fn now(&self) -> &str {
        self.now.as_deref().unwrap_or("2026-12-25T12:00:00Z")
    }

    /// Diagnoses some form of this case's paste, at its time.
    pub fn diagnose(&self, paste: impl AsRef<[u8]>) -> Report {
        crate::support::diagnose_at(paste, &Answers::new(), self.now())
    }

    /// That a token expired, and why, are fair answers to each other.
    pub fn is_fair(&self, id: &str) -> bool {
        let is_expiry = |id: &str| id == "token-expired" || id.starts_with("token-refresh-");
        id == self.cause || self.also.iter().any(|also| also == id) || is_expiry(id) && is_expiry(&self.cause)
    }
}
