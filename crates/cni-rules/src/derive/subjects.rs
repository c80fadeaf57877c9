//! Sorts the failures into subjects: one for each node and stage.

use super::{
    cluster::{Cluster, Target},
    recovery::{cancels, has_passed},
};
use crate::{
    model::{Attempt, Client, Failure, Health, Setting, Stage, Workload},
    net::Address,
    observed::{Seen, Strength},
    order::Arrange,
    read::{CONTROL_PLANE, FAILING_NODE, HEALTHY_NODE},
};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

pub struct Subject {
    /// The node's key, where the paste names it.
    pub key: Option<String>,
    pub stage: Stage,
    /// The most telling first.
    pub failures: Vec<Seen<Attempt>>,
    pub standing: Standing,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Failing,
    /// Vague symptoms on a node that also has a definite error: they count only if they prove a second fault.
    Beside,
    /// It failed and then worked.
    Recovered,
    /// Nothing was seen to fail, but the configuration may still show a fault.
    Latent,
}

type Groups = BTreeMap<(Option<String>, Stage), Vec<Seen<Attempt>>>;

/// Never empty: with no failure, there is one latent subject.
pub fn find_subjects(cluster: &Cluster<'_>) -> Vec<Subject> {
    let attempts = || cluster.seen.attempts.iter().filter(|attempt| cluster.concerns_api(attempt));
    let successes: Vec<_> = attempts()
        .filter(|attempt| attempt.failure().is_none() && attempt.strength == Strength::Shown)
        .take(2000)
        .collect();
    let line_of = |attempt: &Seen<Attempt>| (attempt.evidence.source.clone(), attempt.evidence.line);
    let is_definite = |attempt: &&Seen<Attempt>| attempt.failure().is_some_and(|kind| kind.stage() != Stage::Vague);
    let explained: BTreeSet<_> = attempts().filter(is_definite).map(line_of).collect();
    // "Unable to register node: connection refused" is one failure, and must not hide the node's other symptoms.
    let is_restated = |attempt: &&Seen<Attempt>| {
        attempt.failure() == Some(Failure::NotRegistered) && explained.contains(&line_of(attempt))
    };
    let (mut failing, mut recovered) = (Groups::new(), Groups::new());
    for failure in attempts().filter(|attempt| !is_restated(attempt)).cloned().chain(symptoms_in_listings(cluster)) {
        let Some(stage) = failure.failure().map(Failure::stage) else { continue };
        let node =
            cluster.node_of(&failure.place).filter(|node| ![FAILING_NODE, CONTROL_PLANE].contains(&node.as_str()));
        if node.as_deref() == Some(HEALTHY_NODE) {
            continue;
        }
        // The API server logs the failures of its clients, not its own node's.
        let node = node.filter(|_| !failure.evidence.text.contains("to authenticate the request"));
        let groups = match successes.iter().find(|success| cancels(cluster, success, &failure, stage)) {
            // It worked before and after, so this was no late start either.
            Some(success)
                if success.last.source == failure.last.source && success.evidence.line < failure.evidence.line =>
            {
                continue;
            }
            Some(_) => &mut recovered,
            None if has_passed(cluster, &failure) => continue,
            None => &mut failing,
        };
        groups.entry((node, stage)).or_default().push(failure);
    }
    if let Some(complaint) = unanswered_complaint(cluster).filter(|_| failing.is_empty() && recovered.is_empty()) {
        failing.insert((None, Stage::Vague), vec![complaint]);
    }
    place_unnamed(&mut failing);
    let definite: Vec<Option<String>> =
        failing.keys().filter(|(_, stage)| *stage != Stage::Vague).map(|(node, _)| node.clone()).collect();
    let standing = |(node, stage): &(Option<String>, Stage)| {
        let is_beside = *stage == Stage::Vague && (definite.contains(node) || node.is_none() && !definite.is_empty());
        if is_beside { Standing::Beside } else { Standing::Failing }
    };
    let groups = failing.into_iter().map(|(key, failures)| (standing(&key), key, failures));
    let mut subjects: Vec<Subject> = groups
        .chain(
            recovered
                .into_iter()
                .filter(|((_, stage), _)| *stage != Stage::Vague)
                .map(|(key, failures)| (Standing::Recovered, key, failures)),
        )
        .map(|(standing, (key, stage), failures)| {
            let mut ranked: Vec<_> = failures.into_iter().map(|failure| (rank(cluster, &failure), failure)).collect();
            ranked.arrange(|one, other| one.0.cmp(&other.0));
            Subject { key, stage, failures: ranked.into_iter().map(|(_, failure)| failure).collect(), standing }
        })
        .collect();
    subjects.arrange_by(|subject| {
        (
            subject.standing,
            subject.stage == Stage::Vague,
            Reverse(subject.failures[0].strength),
            subject.failures[0].evidence.line,
        )
    });
    if subjects.iter().all(|subject| subject.standing == Standing::Recovered) {
        subjects.push(Subject { key: None, stage: Stage::Vague, failures: Vec::new(), standing: Standing::Latent });
    }
    subjects
}

impl Cluster<'_> {
    pub fn concerns_api(&self, attempt: &Attempt) -> bool {
        let is_to_endpoint = |target: &Address| {
            let mut told = self.seen.setting(Setting::Override).chain(self.seen.setting(Setting::Server));
            self.endpoints.iter().any(|endpoint| endpoint.what == *target)
                || told.any(|server| Address::parse(&server.1).is_some_and(|server| server.host == target.host))
        };
        (!attempt.doubtful || attempt.target.as_ref().is_some_and(is_to_endpoint))
            && !self.is_passing_denial(attempt)
            && !self.is_other_port_of_service(attempt)
    }

    /// A ClusterIP has no port but its Service's.
    fn is_other_port_of_service(&self, attempt: &Attempt) -> bool {
        let target = attempt.target.as_ref().filter(|target| target.port != 443 && attempt.client == Client::Person);
        target.is_some_and(|target| target.ip().is_some() && target.ip() == self.cluster_ip())
    }

    /// A starting API server denies what the policy allows, and kube-proxy never logs that its retry worked.
    pub fn is_passing_denial(&self, attempt: &Attempt) -> bool {
        attempt.client == Client::KubeProxy
            && attempt.denied.as_ref().is_some_and(|request| self.policy.allowing_binding(request).is_some())
    }
}

fn rank(cluster: &Cluster<'_>, failure: &Seen<Attempt>) -> impl Ord + use<> {
    let target = failure.target.as_ref().map(|target| cluster.classify(target));
    let is_token_request = failure.denied.as_ref().is_some_and(|request| request.is_token_request());
    let vagueness = failure.failure().filter(|failure| failure.stage() == Stage::Vague);
    let place = (
        target == Some(Target::Loopback),
        failure.failure() == Some(Failure::Reset),
        !is_token_request,
        failure.client,
    );
    (
        Reverse(failure.strength),
        vagueness,
        place,
        target != Some(Target::ClusterIp),
        failure.failure(),
        failure.denied.is_none(),
    )
}

/// Trouble has more wordings than any rule. Words about the cluster count as a symptom unless something is seen to work.
fn unanswered_complaint(cluster: &Cluster<'_>) -> Option<Seen<Attempt>> {
    let seen = cluster.seen;
    let stated = |id: &str| seen.facts.iter().find(|fact| fact.0 == id);
    let shows_health = seen.attempts.iter().any(|attempt| attempt.failure().is_none())
        || cluster.pods.values().any(|pod| pod.health == Health::Ready)
        || seen
            .daemon_sets
            .iter()
            .any(|set| matches!(set.workload, Workload::Cni(_)) && set.ready >= set.desired.max(Some(1)))
        || !seen.harmless.is_empty()
        || stated("token.accepted").is_some();
    let words = stated("words.about-cluster").filter(|_| !shows_health)?;
    Some(words.with(Attempt::symptom(Client::Unknown, Failure::Broken)))
}

/// Nodes and pods that kubectl shows as not ready.
fn symptoms_in_listings(cluster: &Cluster<'_>) -> Vec<Seen<Attempt>> {
    let nodes = cluster
        .nodes
        .values()
        .filter(|node| node.ready == Some(false))
        .map(|node| node.with(Attempt::symptom(Client::Unknown, Failure::NotReady)));
    let pods = cluster.pods.values().filter_map(|pod| {
        let (client, failure) = match (pod.workload, pod.health) {
            (_, Health::Ready | Health::Gone) => return None,
            (Workload::KubeProxy | Workload::ApiServer, _) => (Client::Unknown, Failure::Broken),
            (_, Health::CannotPull) => return None,
            (Workload::Cni(_), _) if pod.name.contains("operator") || pod.name.contains("typha") => {
                (Client::Unknown, Failure::Broken)
            }
            (Workload::Cni(_), _) => (Client::CniAgent, Failure::NotReady),
            (_, Health::Creating) => (Client::CniPlugin, Failure::SandboxStuck),
            (_, Health::Pending) => (Client::Unknown, Failure::NotReady),
            _ => (Client::Pod, Failure::Broken),
        };
        // One ordinary pod that is being created is no sign of anything.
        let is_alone = pod.workload == Workload::Other
            && cluster.pods.values().filter(|other| other.health == Health::Creating).nth(1).is_none();
        let mut symptom = pod.with(Attempt::symptom(client, failure));
        symptom.place.pod = Some(pod.name.as_str().into());
        (!is_alone).then_some(symptom)
    });
    let is_short = |set: &&Seen<crate::model::DaemonSet>| {
        matches!(set.workload, Workload::Cni(_) | Workload::KubeProxy) && set.ready < set.desired
    };
    let sets = cluster
        .seen
        .daemon_sets
        .iter()
        .filter(is_short)
        .map(|set| set.with(Attempt::symptom(Client::Unknown, Failure::NotReady)));
    nodes.chain(pods).chain(sets).collect()
}

/// Gives an error from an unnamed node to the nodes that it must be from.
fn place_unnamed(groups: &mut Groups) {
    const MOST_NODES: usize = 50;
    let named: Vec<(String, Stage)> = groups.keys().filter_map(|(node, stage)| Some((node.clone()?, *stage))).collect();
    let is_only_vague = |node: &String| !named.iter().any(|(other, stage)| other == node && *stage != Stage::Vague);
    let only_vague: Vec<&String> =
        named.iter().map(|(node, _)| node).filter(|node| is_only_vague(node)).take(MOST_NODES).collect();
    let unnamed: Vec<Stage> = groups.keys().filter(|(node, _)| node.is_none()).map(|(_, stage)| *stage).collect();
    for stage in unnamed {
        let alike: Vec<&String> = named.iter().filter(|(_, other)| *other == stage).map(|(node, _)| node).collect();
        let nodes = if alike.len() == 1 { &alike } else { &only_vague };
        if !nodes.is_empty() {
            let failures = groups.remove(&(None, stage)).unwrap_or_default();
            nodes.iter().for_each(|node| {
                groups.entry((Some((*node).clone()), stage)).or_default().extend(failures.iter().take(1000).cloned())
            });
        }
    }
}
