//! A line, with all that its stream says of it.

use crate::{
    model::{Basis, Firmness, Known, Owner, Part, Place, When, fact::Client},
    text::{
        envelope::Level,
        prose,
        scan::{contains_any, yaml_entry},
        shell::Command,
    },
};
use std::sync::Arc;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    Command,
    Log,
    /// A person's words.
    Remark,
    #[default]
    Text,
    /// What a collector says that it could not read.
    Gap,
    /// A stale copy of an object, or a comment in a manifest.
    Ignored,
}

#[derive(Clone, Default)]
pub struct Line {
    pub text: String,
    /// What may be quoted, where the lines around it mark a part as secret.
    pub without_secret: Option<String>,
    /// What matchers see: flattened, and with a variable's name put before its value.
    pub message: String,
    pub kind: Kind,
    pub command: Option<Arc<Command>>,
    pub has_prompt: bool,
    pub place: Place,
    /// Whose stream it stands in.
    pub writer: Known<Owner>,
    /// Whose words they are. A kubelet passes on what the CNI plugin told it.
    pub owner: Owner,
    pub when: When,
    pub firmness: Firmness,
    pub level: Level,
    /// It opens a paste as a report's title does: in few words, which may be an error's.
    pub is_title: bool,
    /// One of a pod's or a node's events.
    pub is_event: bool,
    /// Part of an example of what a command prints.
    pub is_sample: bool,
    /// Its end was cut off, and is filled in by a guess.
    pub is_completed: bool,
    /// From the run of a container before the present one.
    pub is_of_previous_run: bool,
}

impl Line {
    pub fn is_error(&self) -> bool {
        self.level != Level::Calm
    }

    pub fn client(&self) -> Client {
        self.owner.client()
    }

    /// Whether it has words that only a program that works with Kubernetes would use.
    pub fn speaks_of_kubernetes(&self) -> bool {
        speaks_of_kubernetes(&self.message)
    }

    /// An application's line, or a log line that nothing ties to Kubernetes.
    pub fn is_foreign(&self) -> bool {
        match self.owner.part {
            Part::Application => !self.is_event,
            Part::Unknown => self.kind == Kind::Log && !self.speaks_of_kubernetes(),
            _ => false,
        }
    }

    /// A person's words, or a title.
    pub fn is_wording(&self) -> bool {
        self.is_title || self.is_prose()
    }

    /// A person's words, even those with too little grammar to count as a remark, such as "fresh install on Debian".
    pub fn is_prose(&self) -> bool {
        let is_short_note = || {
            let is_entry = yaml_entry(&self.message).is_some_and(|(key, _)| key.starts_with(char::is_lowercase));
            let is_count = |word: &str| matches!(word.as_bytes(), [b'0'..=b'9', b'/', b'0'..=b'9']);
            self.firmness == Firmness::State
                && self.writer.basis != Basis::Given
                // A collector dates what it takes, and writes no notes.
                && self.when.time.exact().is_none()
                && !is_entry
                && !prose::is_printed(&self.message)
                && !self.message.contains("=\"")
                && self.message.contains(' ')
                && self.message.starts_with(|c: char| c.is_ascii_alphabetic())
                && !self.message.split(' ').take(4).any(is_count)
        };
        self.kind == Kind::Remark || self.kind == Kind::Text && is_short_note()
    }
}

pub fn speaks_of_kubernetes(message: &str) -> bool {
    const WORDS: [&str; 20] = [
        "reflector.go",
        "*v1",
        "k8s",
        "kube",
        "Kube",
        "apiserver",
        "API server",
        "API Server",
        "api-server",
        "/api/v1/n",
        "/apis/",
        "serviceaccount",
        "service account",
        "to the server",
        "provide credentials",
        "is forbidden",
        "leaderelection",
        "cni",
        "CNI",
        ".1:443",
    ];
    contains_any(message, &WORDS)
}
