//! What a collector's whole view of a node ends. It is exact, so it needs none of the grace that a paste's listing does.

use super::cluster::{Cluster, key_of};
use crate::{
    model::{Attempt, Health, Listing, Order, Part, Pod, Stage, fact},
    observed::{all::Statement, seen::Seen},
    report::Evidence,
};
use std::collections::HashMap;

pub struct Captures<'a> {
    cluster: &'a Cluster<'a>,
    /// The latest list of all of a node's pods, by its key; under `None`, of all the cluster's.
    lists: HashMap<Option<String>, &'a Seen<Listing>>,
    /// The pods on each node that are not ready.
    unready: HashMap<&'a str, Vec<&'a Seen<Pod>>>,
    /// The latest sign that each node's kubelet is at work.
    alive: HashMap<String, &'a Seen<Statement>>,
}

impl<'a> Captures<'a> {
    pub fn new(cluster: &'a Cluster<'a>) -> Self {
        let seen = cluster.seen;
        let mut lists: Vec<_> = seen
            .listings
            .iter()
            .filter(|list| list.kind == "pod" && list.namespace.is_none() && list.last.time.exact().is_some())
            .collect();
        lists.order_by_key(|list| list.last.time.exact());
        let mut signs: Vec<_> =
            seen.stated(fact::KubeletHeartbeat::Fresh).chain(seen.stated(fact::KubeletHealthy::Yes)).collect();
        signs.order_by_key(|sign| sign.last.time.exact());
        let mut unready: HashMap<&str, Vec<_>> = HashMap::new();
        for pod in cluster.pods.values().filter(|pod| !matches!(pod.health, Health::Ready | Health::Gone)) {
            cluster.node_of_pod(pod).into_iter().for_each(|key| unready.entry(key).or_default().push(*pod));
        }
        Self {
            cluster,
            lists: lists.into_iter().map(|list| (list.matching.as_deref().map(key_of), list)).collect(),
            unready,
            alive: signs.into_iter().filter_map(|sign| Some((cluster.key_at(&sign.place)?, sign))).collect(),
        }
    }

    pub fn ends_failure(&self, failure: &Seen<Attempt>) -> Option<&'a Evidence> {
        // A node that cannot be called looks sound in every list.
        let stops_its_pod =
            failure.is_fatal || failure.stage() == Some(Stage::Connect) && failure.owner.part != Part::KubeProxy;
        self.ends_line(failure, stops_its_pod).filter(|_| !failure.shows(fact::Error::ExecFails))
    }

    /// `stops_its_pod` says that no pod with this error is ready.
    pub fn ends_line<T>(&self, line: &Seen<T>, stops_its_pod: bool) -> Option<&'a Evidence> {
        let cluster = self.cluster;
        let key = cluster.key_at(&line.place);
        let list =
            self.lists.get(&key).or(self.lists.get(&None)).or(self.lists.values().next().filter(|_| key.is_none()))?;
        if line.last.seconds_after(&list.last) > Some(0) {
            return None;
        }
        let is_nodes = matches!(line.owner.part, Part::Kubelet | Part::Runtime | Part::CniPlugin | Part::System);
        if let Some(pod) = line.place.pod.as_deref() {
            return match cluster.pods.get(pod) {
                None => Some(&list.evidence),
                Some(pod) if pod.health == Health::Gone => Some(&pod.evidence),
                Some(pod) => (pod.health == Health::Ready && (stops_its_pod || is_nodes || line.last.is_past))
                    .then_some(&pod.evidence),
            };
        }
        let key = key?;
        let unready = self.unready.get(key.as_str()).map_or(&[][..], Vec::as_slice);
        let node = cluster.ready_node_at(&line.place)?;
        let is_alive_since = self.alive.get(&key).is_some_and(|sign| line.last.seconds_after(&sign.last) <= Some(0));
        let is_over = match line.owner.part {
            Part::CniPlugin => unready.iter().all(|pod| pod.health != Health::Creating),
            _ => unready.is_empty() && is_alive_since,
        };
        is_over.then_some(&node.evidence)
    }
}
