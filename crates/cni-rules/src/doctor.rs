//! The engine's front door.

use crate::{
    Answers, Rules, Timestamp,
    diagnose::{diagnose, reading_problems},
    observed::Observed,
    rbac::{self, AccessRequest, Policy},
    read::{Reader, bare_line},
    report::{Access, Report},
};
use std::cell::OnceCell;

/// Reads any amount of text once, and diagnoses it as often as the answers change.
#[derive(Clone)]
pub struct Doctor {
    rules: Rules,
    seen: Observed,
    open: Vec<Reader>,
    /// What would be seen if the open sources ended here.
    so_far: OnceCell<Observed>,
}

impl Default for Doctor {
    fn default() -> Self {
        Self::with_rules(Rules::built_in())
    }
}

impl Doctor {
    /// With the built-in rules.
    pub fn new() -> Self {
        Self::default()
    }

    pub fn with_rules(rules: Rules) -> Self {
        Self { rules, seen: Observed::default(), open: Vec::new(), so_far: OnceCell::new() }
    }

    /// Reads the next bytes of a source. Where they are cut makes no difference.
    pub fn feed(&mut self, source: &str, bytes: &[u8]) {
        self.so_far.take();
        let index = self.open.iter().position(|reader| reader.source() == source).unwrap_or_else(|| {
            self.open.push(Reader::new(source, None, None));
            self.open.len() - 1
        });
        self.open[index].feed(bytes, &self.rules, &mut self.seen);
    }

    /// Starts a source that is known to come from a node, or to be a command's output, as in a support bundle.
    /// The node may be given as `pod/NAME`, for the one that runs that pod. The content still has the last word.
    pub fn open(&mut self, source: &str, node: Option<&str>, command: Option<&str>) {
        self.close(source);
        self.open.push(Reader::new(source, node, command));
    }

    /// Ends a source and frees its buffers. A report does not need this.
    pub fn close(&mut self, source: &str) {
        self.so_far.take();
        if let Some(index) = self.open.iter().position(|reader| reader.source() == source) {
            self.open.remove(index).finish(&self.rules, &mut self.seen);
        }
    }

    /// Records that part of the input could not be read. The report says so, and is then never `no-fault`.
    pub fn note_gap(&mut self, message: &str) {
        self.so_far.take();
        self.seen.gaps.add(message.into(), bare_line(&"".into(), 0));
    }

    /// Tokens and certificates are judged at `now`, unless the failing line has a time of its own.
    pub fn report(&self, answers: &Answers, now: Timestamp) -> Report {
        diagnose(self.rules.book(), self.seen(), answers, now.as_second())
    }

    /// Decides as the RBAC authorizer would, taking what was read as the whole policy.
    pub fn can_i(&self, request: &AccessRequest) -> Access {
        let seen = self.seen();
        Access { problems: reading_problems(seen), ..rbac::can_i(request, seen, &Policy::new(seen)) }
    }

    pub(crate) fn seen(&self) -> &Observed {
        if self.open.is_empty() {
            return &self.seen;
        }
        self.so_far.get_or_init(|| {
            let mut seen = self.seen.clone();
            self.open.iter().cloned().for_each(|reader| reader.finish(&self.rules, &mut seen));
            seen
        })
    }
}
