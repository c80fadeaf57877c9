//! What a report says besides its causes: what works, what is over, and what is not ours or not known.

use super::script::{self, Purpose};
use crate::{
    derive::{case::Case, rbac::profile::profile},
    model::{Firmness, Health, Limit, Order, Part, Place, Stage, Strength, UnknownError, fact::Client},
    observed::{all::Observed, seen::Seen},
    report::{self, Evidence, Harmless, History, OutOfScope, Problem, Working},
    text::secrets::quote,
    timeline::{cluster::Cluster, endings::Ending, health::Sign, present::Present, several::two_clusters},
};
use cni_rulebook::Book;
use std::collections::HashSet;

const MOST_HISTORY: usize = 8;
const MOST_UNKNOWN: usize = 3;

pub fn reading_problems(seen: &Observed) -> Vec<Problem> {
    let problem = |found: &Seen<String>| Problem {
        message: quote(found),
        evidence: Some(found.evidence.clone()).filter(|evidence| evidence.line > 0),
    };
    let dropped = seen.dropped_facts().then(|| Problem { message: Limit::Facts.message(), evidence: None });
    seen.gaps.iter().chain(seen.problems.iter()).map(problem).chain(dropped).collect()
}

pub fn several_clusters(seen: &Observed) -> Option<Problem> {
    let (sign, [one, other]) = two_clusters(seen)?;
    let message = format!(
        "This input seems to be of more than one cluster, and was judged as one: in {} and {}, {sign}. Give each alone, or use `--each`.",
        one.source, other.source
    );
    Some(Problem { message, evidence: Some(other.clone()) })
}

/// One line for each message, however many places it was seen in.
fn first_of_each<'a>(lines: impl Iterator<Item = &'a Seen<String>>) -> impl Iterator<Item = &'a Seen<String>> {
    let mut given = HashSet::new();
    lines.filter(move |line| given.insert(&line.what))
}

pub fn harmless(seen: &Observed) -> Vec<Harmless> {
    first_of_each(seen.harmless.iter())
        .map(|line| Harmless { text: line.evidence.text.clone(), why: line.what.clone() })
        .collect()
}

/// The signs of health, and the tokens, certificates and manifests in which no fault was found.
pub fn working(present: &Present<'_>, seen: &Observed, tokens: &[report::Token], now: i64) -> Vec<Working> {
    let works = |what: &str, evidence: &Evidence| Working { what: what.into(), evidence: evidence.clone() };
    let mut found: Vec<Working> = present.health.iter().map(|sign| works(&in_words(sign), &sign.evidence)).collect();
    let list = seen.listings.iter().find(|list| list.kind == "pod" && seen.pods_left_out > 0 && !found.is_empty());
    found.extend(list.map(|list| {
        works(&format!("{} more of the applications' pods are healthy.", seen.pods_left_out), &list.evidence)
    }));
    let sound = tokens.first().filter(|_| tokens.iter().all(|token| token.reason.is_none()));
    found.extend(sound.map(|token| works("No check of the token fails.", &token.evidence)));
    let valid = seen
        .certificates
        .first()
        .filter(|_| seen.certificates.iter().all(|own| own.not_after.is_some() && !own.has_expired(now)));
    found.extend(valid.map(|certificate| works("The certificate is within its validity.", &certificate.evidence)));
    let role =
        seen.roles.iter().find(|role| role.is_whole && profile(role).is_some_and(|profile| profile.lacks.is_empty()));
    let manifest = seen.manifests.first().map(|manifest| &manifest.evidence).or(role.map(|role| &role.evidence));
    found.extend(manifest.map(|line| works("The manifest is well formed, and no rule finds a fault in it.", line)));
    found
}

fn in_words(sign: &Sign) -> String {
    match sign {
        Sign::NodesReady(1) => "One node is Ready.".into(),
        Sign::NodesReady(count) => format!("{count} nodes are Ready."),
        Sign::PodsReady(1) => "One of the system's pods is ready.".into(),
        Sign::PodsReady(count) => format!("{count} of the system's pods are ready."),
        Sign::DaemonSetReady => "The CNI's DaemonSet is ready on all its nodes.".into(),
        Sign::TokenAccepted => "The API server accepts the token.".into(),
        Sign::Reached(client, stage) => {
            let who = match client {
                Client::Kubelet => "The kubelet",
                Client::CniAgent | Client::CniPlugin => "The CNI",
                Client::KubeProxy => "kube-proxy",
                Client::Pod => "A pod",
                Client::ControlPlane => "The control plane",
                Client::Person | Client::Unknown => "A check",
            };
            let what = match stage {
                None => "connects to the API server's port",
                Some(Stage::Connect) => "gets an answer from the API server",
                Some(Stage::Tls) => "reaches the API server and verifies its certificate",
                Some(Stage::Token) => "is authenticated by the API server",
                Some(Stage::Permission) => "is served by the API server",
            };
            format!("{who} {what}.")
        }
    }
}

pub fn history(present: &Present<'_>) -> Vec<History> {
    let mut lines = HashSet::new();
    let distinct = present.history.iter().filter(|(line, _)| lines.insert((&line.source, line.line)));
    let entry = |(line, ending): &(&Evidence, Ending<'_>)| {
        let (ended, ended_by) = match ending {
            Ending::Recovered(success) => ("It worked later.", Some(success.evidence.clone())),
            Ending::Healthy(state) => ("Its node or pod is healthy now.", Some((*state).clone())),
            Ending::Stopped => ("The log goes on without it.", None),
        };
        History { evidence: (*line).clone(), ended: ended.into(), ended_by }
    };
    distinct.take(MOST_HISTORY).map(entry).collect()
}

/// A fault of another kind, and how far it bears on the nodes.
pub struct OtherFault {
    pub report: OutOfScope,
    pub reach: Reach,
    /// The key of its node, where that is known.
    pub node: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// It would stop a node or a CNI.
    Node,
    /// It is the cluster's, but explains no failing node or pod.
    Cluster,
    Application,
}

/// The furthest reaching first.
pub fn other_faults(present: &Present<'_>, cluster: &Cluster<'_>) -> Vec<OtherFault> {
    const UNPULLED: &str = "A pod cannot pull its image. See its events with `kubectl describe pod`, and check the image's name and the node's way to the registry.";
    const STOPPED: &str = "The CNI reached the API server and then stopped for another reason, which this line gives.";
    const APPLICATIONS: &str = "This is an application's error, not one that a node or its CNI met on the way to the API server. Look at what that application calls.";
    let fault = |advice: &str, evidence: &Evidence, place: &Place, reach: Reach| OtherFault {
        report: OutOfScope { advice: advice.into(), evidence: evidence.clone() },
        reach,
        node: cluster.key_at(place),
    };
    let known = present.other_faults.iter().map(|line| {
        let reach = match line.strength {
            _ if line.owner.part == Part::Application => Reach::Application,
            Strength::Stated if line.firmness != Firmness::Words => Reach::Cluster,
            _ => Reach::Node,
        };
        fault(line, &line.evidence, &line.place, reach)
    });
    // The rules have causes for the pods that the network needs.
    let unpulled = cluster.pods.values().filter(|pod| pod.health == Health::CannotPull && !pod.workload.is_ours());
    let stopped = present
        .stopped_after_success
        .filter(|_| present.other_faults.iter().all(|line| line.owner.part == Part::Application));
    let of_applications = present.foreign_errors.iter().filter(|error| error.owner.part == Part::Application);
    let mut faults: Vec<OtherFault> = known
        .chain(unpulled.map(|pod| fault(UNPULLED, &pod.evidence, &pod.place, Reach::Node)))
        .chain(stopped.map(|error| fault(STOPPED, &error.evidence, &error.place, Reach::Node)))
        .chain(of_applications.map(|error| fault(APPLICATIONS, &error.evidence, &error.place, Reach::Application)))
        .collect();
    faults.order_by_key(|fault| fault.reach);
    faults
}

/// One for each advice.
pub fn out_of_scope(faults: Vec<OtherFault>) -> Vec<OutOfScope> {
    let mut given = HashSet::new();
    faults.into_iter().map(|fault| fault.report).filter(|fault| given.insert(fault.advice.clone())).collect()
}

/// Who met an error, as a sentence begins.
pub fn who_met(error: &Seen<UnknownError>, book: &Book) -> String {
    let title = error.owner.component.map_or("A program", |index| &book.components[index].title);
    title.into()
}

/// Each error that no rule knows, with who met it and what to run next.
pub fn unknown_errors<'a>(errors: impl Iterator<Item = &'a Seen<UnknownError>>, case: &Case<'_>) -> Vec<Problem> {
    let book = case.facts.book;
    let problem = |error: &Seen<UnknownError>| {
        let log = error.owner.component.and_then(|index| book.components[index].log.as_ref());
        let next = log.map_or_else(
            || "Paste the lines before it too, with the command that printed them.".into(),
            |command| {
                format!(
                    "Paste the lines before it too: `{}`.",
                    script::write(command, None, Purpose::Look, &case.values).text
                )
            },
        );
        let message = format!("{} logs this error, and no rule knows it. {next}", who_met(error, book));
        Problem { message, evidence: Some(error.evidence.clone()) }
    };
    errors.take(MOST_UNKNOWN).map(problem).collect()
}
