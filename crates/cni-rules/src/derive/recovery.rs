//! Which failures the rest of the paste shows to be over.

use super::Cluster;
use crate::{
    model::{Attempt, Client, Failure, Health, Outcome, Pod, Stage, Workload},
    observed::{Seen, Strength},
    read::is_kubectls_error,
};

/// A later success on the same node, to the same target, by a client that takes the same way.
pub fn cancels(cluster: &Cluster<'_>, success: &Seen<Attempt>, failure: &Seen<Attempt>, stage: Stage) -> bool {
    let is_live_check = success.evidence.text.starts_with("probe/");
    let is_later = match (success.last.time, failure.last.time) {
        (Some(success), Some(failure)) if success != failure => success > failure,
        _ if success.last.source == failure.last.source => success.last.line > failure.last.line,
        _ => is_live_check,
    };
    let reached = match success.outcome {
        Outcome::Passed(reached) => reached >= stage || reached == Stage::Permission,
        _ => stage == Stage::Connect && failure.failure() != Some(Failure::HandshakeTimeout),
    };
    // A restart writes a new token, and says nothing of why the last one failed.
    let was_restarted = || stage == Stage::Token && cluster.seen.facts.iter().any(|fact| fact.0 == "restart-helps");
    if !is_later || !reached || was_restarted() {
        return false;
    }
    let node = cluster.node_of(&success.place);
    let is_one_log = success.last.source == failure.last.source
        && success.last.passage == failure.last.passage
        && success.place == failure.place;
    let is_same_pod = success.place.pod.is_some() && success.place.pod == failure.place.pod;
    let is_same_place = node.is_some() && node == cluster.node_of(&failure.place) || is_one_log || is_same_pod;
    let is_same_target = success.target.is_none()
        || failure.target.is_none() && success.client == failure.client
        || success.target == failure.target;
    let is_same_client = success.client == failure.client
        && (failure.failure() != Some(Failure::Broken) || failure.client == Client::CniAgent && is_one_log)
        || failure.client == Client::Unknown && is_one_log && stage != Stage::Vague;
    // A person's curl has neither a client's proxy settings nor its credentials.
    let stands_in = (success.client == Client::Person || is_live_check)
        && failure.client != Client::Pod
        && success.target.is_some()
        && stage == Stage::Connect
        && failure.failure() != Some(Failure::Proxy);
    is_same_place && is_same_target && (is_same_client || stands_in)
}

/// Every node and CNI is not ready for its first seconds, and the events of that time stay listed.
fn has_since_started(cluster: &Cluster<'_>, failure: &Seen<Attempt>) -> bool {
    let node = cluster.node_of(&failure.place);
    let is_unhurt = |pod: &&Seen<Pod>| pod.health == Health::Ready && !pod.restarted;
    let is_its_own = |pod: &&Seen<Pod>| failure.place.pod.as_deref() == Some(&pod.name);
    let is_cni_there = |pod: &&Seen<Pod>| {
        matches!(pod.workload, Workload::Cni(_))
            && node.as_ref().is_some_and(|node| cluster.node_of_pod(pod) == Some(node))
    };
    let pods = || cluster.pods.values().copied();
    failure.strength == Strength::Shown
        && match failure.failure() {
            Some(Failure::SandboxStuck) => pods().any(|pod| is_its_own(&pod) && is_unhurt(&pod)),
            Some(Failure::NotReady) => {
                pods().any(|pod| is_its_own(&pod) || is_cni_there(&pod))
                    && pods().all(|pod| is_unhurt(&pod))
                    && cluster.nodes.values().all(|node| node.ready != Some(false))
            }
            _ => false,
        }
}

/// Over, and of no interest for why it happened.
pub fn has_passed(cluster: &Cluster<'_>, failure: &Seen<Attempt>) -> bool {
    let is_later_there = |answer: &Seen<(String, String)>| {
        answer.0 == "kubectl.works"
            && answer.place == failure.place
            && answer.last.source == failure.last.source
            && answer.last.line > failure.last.line
    };
    let is_admins = failure.client == Client::Person && is_kubectls_error(&failure.evidence.text);
    is_admins && cluster.seen.facts.iter().any(is_later_there) || has_since_started(cluster, failure)
}
