//! Faults of another kind, and whether they account for what fails.

use super::first_of_each;
use crate::{
    derive::{Case, Cluster, Standing},
    model::{Attempt, Client, Health, Stage, Workload},
    observed::{Observed, Seen, Strength},
    report::OutOfScope,
    text::contains_any,
};

pub fn out_of_scope(seen: &Observed, cluster: &Cluster<'_>) -> Vec<OutOfScope> {
    let advice = "A pod cannot pull its image. See its events with `kubectl describe pod`, and check the image's name and the node's way to the registry.";
    let is_unpulled =
        |pod: &&&Seen<crate::model::Pod>| pod.health == Health::CannotPull && pod.workload != Workload::KubeProxy;
    let unpulled = cluster
        .pods
        .values()
        .find(is_unpulled)
        .map(|pod| OutOfScope { advice: advice.into(), evidence: pod.evidence.clone() });
    first_of_each(&seen.out_of_scope)
        .map(|line| OutOfScope { advice: line.what.clone(), evidence: line.evidence.clone() })
        .chain(unpulled)
        .chain(fatal_after_success(seen).filter(|_| seen.out_of_scope.is_empty()))
        .collect()
}

/// Whether there is a failure that no fault of another kind in the input accounts for.
pub fn has_own_fault(seen: &Observed, cases: &[Case<'_>]) -> bool {
    let cni_was_served =
        seen.attempts.iter().any(|attempt| attempt.client == Client::CniAgent && attempt.failure().is_none());
    let is_only_aside =
        !seen.out_of_scope.is_empty() && seen.out_of_scope.iter().all(|line| line.strength == Strength::Stated);
    cases.iter().filter(|case| case.subject.standing == Standing::Failing).any(|case| {
        let is_shown = case.facts.is_shown("error");
        if case.subject.stage == Stage::Vague {
            is_shown && is_only_aside || case.facts.is_shown("waits-for-api")
        } else {
            is_shown || !cni_was_served
        }
    })
}

/// A CNI that the API server has answered, and that then exits over something that no rule knows.
fn fatal_after_success(seen: &Observed) -> Option<OutOfScope> {
    const OF_THE_API: [&str; 11] =
        ["api", "watch", "list", "sync", "token", "auth", "tcp", "timeout", "timed out", "x509", "connect"];
    let is_later = |error: &Seen<u32>, success: &Seen<Attempt>| {
        success.failure().is_none()
            && success.client == Client::CniAgent
            && success.last.source == error.last.source
            && success.last.passage == error.last.passage
            && success.last.line < error.last.line
    };
    let error = seen.unknown_errors.iter().find(|error| {
        let text = error.evidence.text.to_ascii_lowercase();
        text.contains("fatal")
            && !contains_any(&text, &OF_THE_API)
            && seen.attempts.iter().any(|success| is_later(error, success))
    })?;
    let advice = "The CNI reached the API server and then stopped for another reason, which this line gives.";
    Some(OutOfScope { advice: advice.into(), evidence: error.evidence.clone() })
}
