//! The failure itself, and the facts that readers state outright.

use super::{
    case::Case,
    cni::{identify_cni, judge_cni_presence},
    facts::Grounds,
};
use crate::{
    model::fact,
    model::{Attempt, Fact, Failure, Outcome, Part, Placeholder, Strength, fact::Client},
    observed::seen::Seen,
    timeline::{cluster::Target, subjects::Standing},
};
use cni_rulebook::pattern;

pub fn derive(case: &mut Case<'_>) {
    describe_failure(case);
    note_progress(case);
    let book = case.facts.book;
    for stated in &case.present.facts {
        let is_of_node = book.facts.get(&*stated.fact).is_some_and(|rule| rule.of_node);
        let is_good_news = book.is_healthy(&stated.fact, &stated.value);
        let grounds = if is_of_node { case.here(stated, is_good_news) } else { Some(Grounds::of(stated)) };
        grounds.into_iter().for_each(|grounds| case.facts.offer_named(&stated.fact, &stated.value, grounds));
    }
    case.seen.values.iter().for_each(|value| case.values.offer_named(&value.0, &value.1));
    identify_cni(case);
    name_failing_workload(case);
    judge_cni_presence(case);
}

/// Some states are a failure although no program is seen to complain.
pub fn find_symptom_in_state(case: &mut Case<'_>) {
    let facts = &case.facts;
    let shown = facts.book.symptoms.iter().filter(|_| case.standing == Standing::Latent).find_map(|symptom| {
        let condition = symptom.condition.as_ref().filter(|_| facts.permit(None, symptom.unless.as_ref()))?;
        facts.shows(condition).then_some((symptom, condition))
    });
    if let Some((symptom, condition)) = shown {
        let grounds = facts.grounds_of(condition);
        case.facts.set_named(fact::Error::ID, &symptom.id, grounds);
        case.standing = Standing::Failing;
    }
}

fn describe_failure(case: &mut Case<'_>) {
    // Whatever runs in a cluster of one node runs there. A kubelet may be that of a node yet to join.
    let is_in_cluster = matches!(case.client(), Client::CniAgent | Client::CniPlugin | Client::KubeProxy | Client::Pod);
    let only_node = case.cluster.nodes.keys().next().filter(|_| case.cluster.nodes.len() == 1 && is_in_cluster);
    if let Some(key) = case.subject.key.as_ref().or(only_node) {
        case.values.offer(Placeholder::Node, case.cluster.name_of(key));
        if let Some(node) = case.cluster.nodes.get(key) {
            let role =
                if case.cluster.is_control_plane(key) { fact::NodeRole::ControlPlane } else { fact::NodeRole::Worker };
            case.facts.offer(role, Grounds::of(node));
        }
    }
    let Some((first, error)) = case.failure().and_then(|first| Some((first, first.error()?))) else { return };
    let grounds = match first.failure() {
        Some(Failure::Timeout) if first.strength == Strength::Stated => Grounds::of(first)
            .saying("The request gets no answer from the API server, as far as the paste tells.".into()),
        Some(Failure::NotPermitted) => {
            Grounds::of(first).saying("The node's own kernel does not permit the connection.".into())
        }
        _ => Grounds::of(first),
    };
    case.facts.set_named(fact::Error::ID, error, grounds);
    if case.standing == Standing::Recovered {
        case.facts.set(fact::Recovered::Yes, Grounds::of(first).stated());
    }
    let client = if first.shows(fact::Error::NotRegistered) { Client::Kubelet } else { first.client };
    if client != Client::Unknown {
        case.facts.set(client, Grounds::of(first));
    }
    let targets = || case.subject.failures.iter().filter_map(|other| Some((other, other.target.as_ref()?)));
    if let Some((_, target)) = targets().find(|(other, _)| other.error() == Some(error)) {
        let (kind, is_sure) = match case.cluster.classify(target) {
            Target::ClusterIp => (fact::Target::ClusterIp, true),
            Target::Loopback => (fact::Target::Loopback, true),
            Target::Name => (fact::Target::Name, true),
            Target::Endpoint => (fact::Target::Address, true),
            Target::OtherIp => (fact::Target::Address, target.port != 443),
        };
        let is_mixed = kind != fact::Target::ClusterIp
            && targets().any(|(_, target)| case.cluster.classify(target) == Target::ClusterIp);
        case.facts.set(kind, Grounds::of(first).stated_unless(is_sure && !is_mixed));
        case.values.offer(Placeholder::Target, target);
        // A balancer on the node names the server behind it.
        let behind = case.seen.values.iter().find(|value| value.0 == <&str>::from(Placeholder::BalancedHost));
        let behind = behind.filter(|_| kind == fact::Target::Loopback).map(|value| &value.1);
        case.values.offer(Placeholder::TargetHost, behind.unwrap_or(&target.host));
    }
}

/// The pod that met the error, and what keeps it running, so that a fix acts on that and no other.
fn name_failing_workload(case: &mut Case<'_>) {
    let Some(failure) = case.failure() else { return };
    let Some(pod) = failure.place.pod.as_deref() else { return };
    let listed = case.cluster.pods.get(pod).and_then(|pod| pod.namespace.as_deref());
    let of_system = matches!(failure.owner.part, Part::AddOn | Part::KubeProxy).then_some("kube-system");
    listed
        .or(of_system.filter(|_| !pod.contains("calico")))
        .into_iter()
        .for_each(|namespace| case.values.offer(Placeholder::FailingNamespace, namespace));
    let Some(found) = pattern!(r"^(.+?)(-[0-9bcdfghj-np-tv-z]{8,10})?-[0-9bcdfghj-np-tv-z]{5}$").groups(pod) else {
        return;
    };
    let kind = if found.get(2).is_empty() { "daemonset" } else { "deployment" };
    case.values.offer(Placeholder::FailingPod, pod);
    case.values.offer(Placeholder::FailingWorkload, format!("{kind}/{}", found.get(1)));
}

/// How far the subject's request is seen to get; with no failure, how far any client's is.
fn note_progress(case: &mut Case<'_>) {
    use fact::Passed::{Connect, Nothing, Permission, Tls, Token};
    let progress = |attempt: &Seen<Attempt>| match attempt.outcome {
        Outcome::Failed(Failure::NoToken) | Outcome::Symptom(_) => None,
        Outcome::Failed(failure) => Some([Nothing, Connect, Tls, Token][failure.stage() as usize]),
        Outcome::Passed(stage) => Some([Connect, Tls, Token, Permission][stage as usize]),
        Outcome::PortOpen => Some(Connect),
    };
    let successes = case
        .present
        .attempts
        .iter()
        .copied()
        .filter(|attempt| attempt.is_success() && attempt.client != Client::KubeProxy);
    let furthest =
        case.failure().or_else(|| successes.max_by_key(|success| progress(success).map(|passed| passed as usize)));
    if let Some((attempt, passed)) = furthest.and_then(|attempt| Some((attempt, progress(attempt)?))) {
        case.facts.set(passed, Grounds::of(attempt));
    }
}
