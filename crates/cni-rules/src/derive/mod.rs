//! Joins observations into the facts about each failing subject.

mod access;
mod addressing;
mod cluster;
mod cni;
mod context;
mod detours;
mod endpoint;
mod identity;
mod proxy;
mod reach;
mod recovery;
mod routes;
mod subjects;
mod tls;
mod tokens;

pub use cluster::{Cluster, is_named_as_control_plane, is_named_as_worker};
pub use subjects::{Standing, Subject, find_subjects};
pub use tls::explain_certificates;
pub use tokens::explain_tokens;

use crate::{
    facts::{Facts, Grounds},
    model::{Attempt, Client},
    observed::{Observed, Place, Seen, Strength},
    read::{FAILING_NODE, HEALTHY_NODE},
    report::Span,
    rulebook::schema::Book,
    template::Values,
};

/// One subject with all that is known about it.
pub struct Case<'a> {
    pub cluster: &'a Cluster<'a>,
    pub subject: &'a Subject,
    pub facts: Facts<'a>,
    pub values: Values,
    pub overlaps: Vec<Span>,
    seen: &'a Observed,
    /// The keys of the nodes that fail; an unnamed one counts as empty.
    failing: &'a [String],
}

impl<'a> Case<'a> {
    pub fn derive(book: &'a Book, cluster: &'a Cluster<'a>, subject: &'a Subject, failing: &'a [String]) -> Self {
        let mut case = Self {
            cluster,
            subject,
            facts: Facts::new(book),
            values: Values::default(),
            overlaps: Vec::new(),
            seen: cluster.seen,
            failing,
        };
        context::derive(&mut case);
        reach::derive(&mut case);
        addressing::derive(&mut case);
        proxy::derive(&mut case);
        identity::derive(&mut case);
        tls::derive(&mut case);
        tokens::derive(&mut case);
        access::derive(&mut case);
        case
    }

    /// Fills in the values that follow from a product's defaults. Answers may name the product, so this comes after them.
    pub fn assume_defaults(&mut self) {
        cni::assume_defaults(self);
    }

    /// The failure that speaks for the subject.
    pub fn failure(&self) -> Option<&'a Seen<Attempt>> {
        self.subject.failures.first()
    }

    fn client(&self) -> Client {
        self.failure().map_or(Client::Unknown, |failure| failure.client)
    }

    /// How firmly something seen at a place can be taken to be about this subject's node.
    /// Good news needs a closer tie than bad: a paste shows what is broken, but also what should have been.
    fn tie(&self, place: &Place, is_good_news: bool) -> Option<Strength> {
        let is_alone = self.failing.len() <= 1;
        match (self.cluster.node_of(place), &self.subject.key) {
            (Some(node), _) if node == HEALTHY_NODE => None,
            (Some(node), _) if node == FAILING_NODE && is_alone => Some(Strength::Shown),
            (Some(node), Some(own)) if node != FAILING_NODE => (node == *own).then_some(Strength::Shown),
            (Some(node), None) if node != FAILING_NODE => {
                let is_only_candidate = self.cluster.is_only_worker(&node);
                match is_good_news {
                    _ if self.failing.contains(&node) => None,
                    true => is_only_candidate.then_some(Strength::Stated),
                    false => Some(if is_only_candidate { Strength::Shown } else { Strength::Stated }),
                }
            }
            _ if is_good_news => is_alone.then_some(Strength::Stated),
            _ => Some(if is_alone { Strength::Shown } else { Strength::Stated }),
        }
    }

    /// The grounds that an observation of a node gives for this subject, if any.
    fn here<T>(&self, seen: &Seen<T>, is_good_news: bool) -> Option<Grounds> {
        self.tie(&seen.place, is_good_news).map(|strength| Grounds::of(seen).at_most(strength))
    }
}
