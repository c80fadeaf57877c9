//! Sorts the failures into subjects: one for each node and way of failing.

use super::cluster::{Cluster, Target, key_of};
use crate::{
    model::{
        Attempt, Basis, Bearing, Failure, Firmness, NodeId, Order, Outcome, Part, Stage,
        fact::{self, Client},
    },
    observed::seen::Seen,
    text::scan::contains_any,
};
use cni_rulebook::{Book, SymptomRule};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
    sync::Arc,
};

pub struct Subject {
    /// The node's key, where the input names it.
    pub key: Option<String>,
    /// With no key: the failing nodes that it may be. What is seen of them is a guess about it.
    pub candidates: Vec<String>,
    /// The keys of further nodes that fail in just this way.
    pub alike: Vec<String>,
    pub trouble: Trouble,
    /// The most telling first.
    pub failures: Vec<Seen<Attempt>>,
    pub standing: Standing,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    /// A call to the API fails at this stage.
    Call(Stage),
    /// A symptom that has causes of its own.
    Particular(Arc<str>),
    /// Symptoms that almost any fault shows, or none.
    General,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Failing,
    /// General symptoms on a node that also fails in a definite way: they count only if they prove a second fault.
    Beside,
    /// It failed and then worked.
    Recovered,
    /// Nothing was seen to fail, but the state or the configuration may still show a fault.
    Latent,
}

impl Subject {
    pub fn latent(key: Option<String>) -> Self {
        Self {
            key,
            candidates: Vec::new(),
            alike: Vec::new(),
            trouble: Trouble::General,
            failures: Vec::new(),
            standing: Standing::Latent,
        }
    }

    pub fn keys(&self) -> impl Iterator<Item = &String> {
        self.key.iter().chain(&self.alike)
    }

    pub fn stage(&self) -> Option<Stage> {
        if let Trouble::Call(stage) = self.trouble { Some(stage) } else { None }
    }
}

type Groups = BTreeMap<(Option<String>, Trouble), Vec<Seen<Attempt>>>;

/// Never empty: with no failure, there is a latent subject.
pub fn find_subjects(
    book: &Book,
    cluster: &Cluster<'_>,
    failing: Vec<Seen<Attempt>>,
    recovered: Vec<Seen<Attempt>>,
) -> Vec<Subject> {
    let line_of = |attempt: &Seen<Attempt>| (attempt.first.source, attempt.first.line);
    let explained: HashSet<_> = failing.iter().filter(|failure| failure.stage().is_some()).map(line_of).collect();
    // "Unable to register node: connection refused" is one failure, and must not hide the node's other symptoms.
    let is_restated =
        |attempt: &Seen<Attempt>| attempt.shows(fact::Error::NotRegistered) && explained.contains(&line_of(attempt));
    let mut failing = group(book, cluster, failing.into_iter().filter(|attempt| !is_restated(attempt)));
    let recovered = group(book, cluster, recovered.into_iter());
    join_unnamed(&mut failing);
    let definite: HashSet<Option<String>> =
        failing.keys().filter(|(_, trouble)| *trouble != Trouble::General).map(|(node, _)| node.clone()).collect();
    let only_general: Vec<String> =
        failing.keys().filter(|(node, _)| !definite.contains(node)).filter_map(|(node, _)| node.clone()).collect();
    let standing = |(node, trouble): &(Option<String>, Trouble)| {
        let is_explained =
            definite.contains(node) || definite.contains(&None) || node.is_none() && !definite.is_empty();
        if *trouble == Trouble::General && is_explained { Standing::Beside } else { Standing::Failing }
    };
    let groups = failing.into_iter().map(|(key, failures)| (standing(&key), key, failures));
    let groups = groups.chain(recovered.into_iter().map(|(key, failures)| (Standing::Recovered, key, failures)));
    let subject =
        |(standing, (key, trouble), mut failures): (Standing, (Option<String>, Trouble), Vec<Seen<Attempt>>)| {
            failures.order_by_key(|failure| rank(book, cluster, failure));
            let candidates = if key.is_none() { only_general.clone() } else { Vec::new() };
            Subject { key, candidates, alike: Vec::new(), trouble, failures, standing }
        };
    let mut subjects: Vec<Subject> = groups.map(subject).collect();
    subjects.order_by_key(|subject| {
        let first = &subject.failures[0];
        let is_stray = first.bearing == Bearing::Unattributed;
        // Whoever debugs a broken node finds that its logs cannot be had.
        let is_by_the_way = first.shows(fact::Error::ExecFails);
        (
            subject.standing,
            is_by_the_way,
            subject.trouble == Trouble::General,
            is_stray,
            Reverse(first.strength),
            first.evidence.line,
        )
    });
    let is_calm = subjects.iter().all(|subject| subject.standing == Standing::Recovered);
    // A node that was looked at may hold a fault of its own, whatever fails elsewhere.
    let probed = cluster.seen.probed.iter().map(|name| Some(key_of(name)));
    let sound: Vec<_> = probed.filter(|key| subjects.iter().all(|subject| subject.key != *key)).collect();
    let of_cluster = (is_calm && sound.is_empty()).then_some(None);
    subjects.extend(sound.into_iter().chain(of_cluster).map(Subject::latent));
    subjects
}

fn group(book: &Book, cluster: &Cluster<'_>, failures: impl Iterator<Item = Seen<Attempt>>) -> Groups {
    let mut groups = Groups::new();
    for failure in failures.filter(|failure| cluster.sure_node(&failure.place) != Some(NodeId::Healthy)) {
        let trouble = match &failure.outcome {
            Outcome::Failed(how) => Trouble::Call(how.stage()),
            Outcome::Symptom(id) if !book.symptom(id).is_some_and(SymptomRule::is_general) => {
                Trouble::Particular(id.clone())
            }
            _ => Trouble::General,
        };
        // The API server logs the failures of its clients, not its own node's.
        let is_clients = failure.owner.part == Part::ApiServer && failure.target.is_none() && failure.stage().is_some();
        // A call to a kubelet fails at the caller, which in k3s shares a journal with a kubelet of its own.
        let is_callers = failure.shows(fact::Error::ExecFails)
            && (failure.owner.part != Part::Kubelet || contains_any(&failure.evidence.text, &[":10250", "backend"]))
            && failure
                .place
                .node
                .as_ref()
                .is_none_or(|node| node.basis != Basis::Given || failure.firmness == Firmness::Log);
        let key = cluster.key_at(&failure.place).filter(|_| !is_clients && !is_callers);
        groups.entry((key, trouble)).or_default().push(failure);
    }
    groups
}

/// The same trouble with no node is most likely more of what is seen on a named one. It then confirms nothing there.
fn join_unnamed(groups: &mut Groups) {
    let unnamed: Vec<Trouble> =
        groups.keys().filter(|(node, _)| node.is_none()).map(|(_, trouble)| trouble.clone()).collect();
    for trouble in unnamed {
        let alike: Vec<_> =
            groups.keys().filter(|(node, other)| node.is_some() && *other == trouble).take(50).cloned().collect();
        if alike.len() == 1 || !alike.is_empty() && trouble == Trouble::General {
            let failures = groups.remove(&(None, trouble)).unwrap_or_default();
            for key in alike {
                groups.entry(key).or_default().extend(failures.iter().take(1000).cloned().map(Seen::stated));
            }
        }
    }
}

fn rank(book: &Book, cluster: &Cluster<'_>, failure: &Seen<Attempt>) -> impl Ord + use<> {
    let target = failure.target.as_ref().map(|target| cluster.classify(target));
    let is_token_request = failure.denied.as_ref().is_some_and(|request| request.is_token_request());
    let symptom = book.symptoms.iter().position(|symptom| failure.error() == Some(&symptom.id));
    // The order of the fact's values: where several clients fail on one node, the earliest speaks for them.
    let client = match failure.client {
        Client::Unknown => 2 * Client::KubeProxy as usize + 1,
        client => 2 * client as usize,
    };
    let place =
        (target == Some(Target::Loopback), failure.failure() == Some(Failure::Reset), !is_token_request, client);
    (
        Reverse(failure.strength),
        symptom,
        place,
        target != Some(Target::ClusterIp),
        failure.failure(),
        failure.denied.is_none(),
    )
}
