//! The engine's front door.

use super::rules::Rules;
use crate::{
    diagnose::{answers::Answers, background::reading_problems, conclude::diagnose},
    explain::access::can_i,
    model::{AccessRequest, Address, Stage},
    observed::{all::Observed, seen::At},
    read::reader::Reader,
    report::{Access, Report},
    streams::source::Source,
    timeline::{cluster::Cluster, policy::Policy, present::Present, subjects::Standing},
};
use jiff::Timestamp;
use std::{cell::OnceCell, collections::BTreeSet};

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
        let index = self.open.iter().position(|reader| reader.name() == source).unwrap_or_else(|| {
            self.open.push(Reader::new(source, &Source::default(), &self.rules.0, &mut self.seen));
            self.open.len() - 1
        });
        self.open[index].feed(bytes, &self.rules.0, &mut self.seen);
    }

    /// Starts a source of which something is known, as in a support bundle. The content still has the last word.
    pub fn open(&mut self, name: &str, source: &Source) {
        self.close(name);
        self.open.push(Reader::new(name, source, &self.rules.0, &mut self.seen));
    }

    /// Ends a source and frees its buffers. A report does not need this.
    pub fn close(&mut self, source: &str) {
        self.so_far.take();
        if let Some(index) = self.open.iter().position(|reader| reader.name() == source) {
            self.open.remove(index).finish(&self.rules.0, &mut self.seen);
        }
    }

    /// Records that part of the input could not be read. The report says so, and is then never `no-fault`.
    pub fn note_gap(&mut self, message: &str) {
        self.so_far.take();
        self.seen.gaps.add(message.into(), At::bare(&"".into(), 0));
    }

    /// Tokens and certificates are judged at `now`, unless the failing line has a time of its own.
    pub fn report(&self, answers: &Answers, now: Timestamp) -> Report {
        diagnose(&self.rules.0, self.seen(), answers, now.as_second(), &mut |_| {})
    }

    /// Decides as the RBAC authorizer would, taking what was read as the whole policy.
    pub fn can_i(&self, request: &AccessRequest) -> Access {
        let seen = self.seen();
        Access { problems: reading_problems(seen), ..can_i(request, seen, &Policy::new(seen)) }
    }

    /// The names of the nodes on which something fails, by what has been read.
    pub fn failing_nodes(&self, now: Timestamp) -> BTreeSet<String> {
        let cluster = Cluster::new(self.seen(), self.rules.0.cast(), now.as_second());
        let subjects = Present::new(self.rules.book(), &cluster).subjects;
        let failing = subjects.iter().filter(|subject| subject.standing <= Standing::Beside);
        failing.filter_map(|subject| Some(cluster.name_of(subject.key.as_ref()?))).collect()
    }

    /// Whether some client's credentials are being rejected, by what has been read.
    pub fn meets_rejection(&self, now: Timestamp) -> bool {
        let cluster = Cluster::new(self.seen(), self.rules.0.cast(), now.as_second());
        Present::new(self.rules.book(), &cluster)
            .subjects
            .iter()
            .any(|subject| subject.standing == Standing::Failing && subject.stage() == Some(Stage::Token))
    }

    /// The ClusterIP and the endpoints of the `kubernetes` Service, by what has been read.
    pub fn api_addresses(&self) -> Vec<Address> {
        let seen = self.seen();
        let services = seen.cluster_ips.iter().map(|ip| Address::new(&ip.to_string(), 443));
        services.chain(seen.endpoints.iter().map(|endpoint| endpoint.what.clone())).collect()
    }

    fn seen(&self) -> &Observed {
        if self.open.is_empty() {
            return &self.seen;
        }
        self.so_far.get_or_init(|| {
            let mut seen = self.seen.clone();
            self.open.iter().cloned().for_each(|reader| reader.finish(&self.rules.0, &mut seen));
            seen
        })
    }
}
