//! One subject with all that is known about it.

use super::{
    facts::{Facts, Grounds},
    values::Values,
};
use crate::{
    model::{Attempt, Basis, NodeId, Place, Strength, fact::Client},
    observed::{all::Observed, seen::Seen},
    report::Span,
    text::secrets::quote,
    timeline::{
        cluster::Cluster,
        present::Present,
        subjects::{Standing, Subject},
    },
};

pub struct Case<'a> {
    pub cluster: &'a Cluster<'a>,
    pub present: &'a Present<'a>,
    pub subject: &'a Subject,
    /// The subject's own, unless its facts or a fault of another kind change it.
    pub standing: Standing,
    pub facts: Facts<'a>,
    pub values: Values<'a>,
    pub overlaps: Vec<Span>,
    pub(super) seen: &'a Observed,
    /// The keys of the nodes that fail; an unnamed one counts as empty.
    pub(super) failing: &'a [String],
}

impl<'a> Case<'a> {
    /// Fills in the facts and values that follow from a product's defaults. Answers may name the product, so this comes after them.
    pub fn assume_defaults(&mut self) {
        for inference in &self.facts.book.inferences {
            if self.facts.permit(Some(&inference.condition), inference.unless.as_ref()) {
                let grounds = self.facts.grounds_of(&inference.condition);
                for atom in
                    inference.sets.iter().filter(|atom| self.facts.named(&atom.fact).is_none()).collect::<Vec<_>>()
                {
                    self.facts.set_named(&atom.fact, &atom.values[0], grounds.clone());
                }
            }
        }
        for defaults in self.facts.book.defaults.iter().filter(|rule| self.facts.permit(rule.condition.as_ref(), None))
        {
            defaults.values.iter().for_each(|(name, value)| {
                self.values.offer_named(name, &self.values.fill_known(value).unwrap_or_default())
            });
        }
    }

    /// A known fact in words, with the user's values.
    pub fn sentence(&self, id: &str) -> Option<String> {
        let detail = self.facts.named(id)?.detail.as_deref().map(Into::into);
        detail.or_else(|| Some(self.values.fill(self.facts.sentence(id)?)))
    }

    pub fn node_names(&self) -> impl Iterator<Item = String> {
        self.subject.keys().map(|key| quote(&self.cluster.name_of(key)))
    }

    /// The failure that speaks for the subject.
    pub fn failure(&self) -> Option<&'a Seen<Attempt>> {
        self.subject.failures.first()
    }

    pub(super) fn client(&self) -> Client {
        self.failure().map_or(Client::Unknown, |failure| failure.client)
    }

    /// How firmly something seen at a place can be taken to be about this subject's node.
    /// Good news needs a closer tie than bad: a paste shows what is broken, but also what should have been.
    pub(super) fn tie(&self, place: &Place, is_good_news: bool) -> Option<Strength> {
        let is_alone = self.failing.len() <= 1;
        let node = self.cluster.node_at(place);
        let own = self.subject.key.as_deref();
        match node.as_ref().map(|node| (&node.value, node.basis)) {
            Some((NodeId::Healthy, _)) => None,
            Some((NodeId::Failing, _)) if is_alone => Some(Strength::Shown),
            Some((NodeId::ControlPlane, _)) => (own.is_none() && !is_good_news).then_some(Strength::Stated),
            Some((NodeId::Named(key), basis)) if own.is_some() => {
                (own == Some(key)).then_some(if basis == Basis::Guessed { Strength::Stated } else { Strength::Shown })
            }
            Some((NodeId::Named(key), _)) => {
                let is_only_candidate = self.cluster.is_only_worker(key) || self.subject.candidates == [&**key];
                let fails_itself = self.failing.iter().any(|failing| *failing == **key);
                // With no failure to place, what is seen of the one node is the subject.
                if self.subject.standing == Standing::Latent && is_only_candidate {
                    return Some(Strength::Shown);
                }
                (!is_good_news || is_only_candidate && !fails_itself).then_some(Strength::Stated)
            }
            _ if is_good_news => is_alone.then_some(Strength::Stated),
            _ => Some(if is_alone { Strength::Shown } else { Strength::Stated }),
        }
    }

    /// The grounds that an observation of a node gives for this subject, if any.
    pub(super) fn here<T>(&self, seen: &Seen<T>, is_good_news: bool) -> Option<Grounds> {
        self.tie(&seen.place, is_good_news).map(|strength| Grounds::of(seen).at_most(strength))
    }
}
