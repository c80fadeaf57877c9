//! Which pasted token is the one that fails, and when to judge it.

use super::{Case, Cluster, Subject};
use crate::{
    facts::Grounds,
    model::{Attempt, Client, Cni, Setting, Stage},
    observed::{Seen, Strength},
    report::{self, CheckResult},
    text::first_word,
    token::{Token, explain, judge},
};

const LEEWAY: i64 = 60;

/// The time to judge at, and why that one.
fn moment(cluster: &Cluster<'_>, failure: Option<&Seen<Attempt>>) -> (i64, &'static str) {
    failure
        .and_then(|failure| failure.last.time)
        .map_or((cluster.now, "now"), |time| (time, "the time of the failing log line"))
}

/// Why this token is not the one behind the failure, if it is not.
fn alibi(token: &Token, failure: Option<&Seen<Attempt>>) -> Option<&'static str> {
    let failure = failure?;
    let is_calico_plugin = failure.client == Client::CniPlugin && matches!(failure.cni, Some(Cni::Calico | Cni::Canal));
    if is_calico_plugin && token.pod.is_some() && !token.in_cni_file {
        Some(
            "This is the pod's token. The error comes from the CNI plugin, which uses another: the one in `/etc/cni/net.d/calico-kubeconfig` on the node.",
        )
    } else if failure.last.time.zip(token.issued_at).is_some_and(|(failed, issued)| issued > failed + LEEWAY) {
        Some("This token was issued after the failure, so it is not the one that failed.")
    } else {
        None
    }
}

pub fn derive(case: &mut Case<'_>) {
    let (seen, failure) = (case.seen, case.failure());
    let (at, _) = moment(case.cluster, failure);
    let reasons: Vec<_> = seen.facts.iter().filter(|fact| fact.0 == "token.server-says").collect();
    if let Some(other) = reasons.iter().find(|reason| reason.1 != reasons[0].1 && reason.1 != "nothing") {
        case.facts.offer("token.several-reasons", "yes", Grounds::of(other));
    }
    compare_signing_keys(case);
    if !matches!(case.subject.stage, Stage::Token | Stage::Vague) {
        return;
    }
    for token in seen.tokens.iter().filter(|token| {
        alibi(token, failure).is_none()
            && (token.account.is_some()
                || token.is_cut
                || token.subject.starts_with("system:serviceaccount:")
                || token.subject.is_empty() && token.signed.is_empty())
    }) {
        let Some(grounds) = case.here(token, false) else { continue };
        token.account.iter().for_each(|account| case.values.offer("service_account", &account.name));
        case.values.offer("namespace", &token.namespace);
        token.issuer.iter().for_each(|issuer| case.values.offer("issuer", issuer));
        token.audiences.iter().for_each(|audience| case.values.offer("audience", audience));
        if token.is_calicos() {
            case.facts.offer("cni", "calico", grounds.clone().stated());
        }
        let judgement = judge(token, seen, at);
        if let Some(step) = judgement.first_failure() {
            let mut grounds = grounds.clone().at_most(step.strength).saying(step.check.detail.clone());
            grounds.evidence.extend(step.against.clone());
            let is_after_failure =
                step.failure == "expired" && failure.is_some_and(|failure| failed_before(failure, token));
            case.facts.offer("token.fails", step.failure, if is_after_failure { grounds.stated() } else { grounds });
        }
        // That the token is the failing one is only sure when it comes from the failing node's own file.
        let firmness =
            if token.in_cni_file { case.tie(&token.place, true).unwrap_or(Strength::Stated) } else { Strength::Stated };
        for step in judgement.steps.iter().filter(|step| step.check.result == CheckResult::Passed) {
            case.facts.offer(
                &format!("token.passes-{}", step.check.id),
                "yes",
                grounds.clone().at_most(firmness).saying(step.check.detail.clone()),
            );
        }
    }
}

fn compare_signing_keys(case: &mut Case<'_>) {
    let sums = || case.seen.setting(Setting::SigningKeyChecksum).take(50);
    let differ =
        |one: &str, other: &str| one != other && one.len() == other.len() && first_word(one) == first_word(other);
    if let Some((one, other)) = sums().find_map(|one| Some((one, sums().find(|other| differ(&one.1, &other.1))?))) {
        let detail = format!("Two copies of `{}` have different checksums.", first_word(&one.1));
        case.facts.offer("token.key-changed", "yes", Grounds::of(one).and(other).saying(detail));
    }
}

/// Whether a log line with a date but no zone is from before the token lapsed, in whatever zone it was written.
fn failed_before(failure: &Seen<Attempt>, token: &Token) -> bool {
    const TO_END_OF_DAY_ANYWHERE: i64 = 36 * 3600;
    let day = failure
        .evidence
        .text
        .get(..10)
        .and_then(|date| crate::time::rfc3339(&format!("{}T00:00:00Z", date.replace('/', "-"))));
    day.zip(token.expires).is_some_and(|(day, end)| day + TO_END_OF_DAY_ANYWHERE < end)
}

pub fn explain_tokens(cluster: &Cluster<'_>, subjects: &[Subject]) -> Vec<report::Token> {
    let failure =
        subjects.iter().find(|subject| subject.stage == Stage::Token).and_then(|subject| subject.failures.first());
    let judged = moment(cluster, failure);
    let explained = cluster.seen.tokens.iter().map(|token| {
        let notes = alibi(token, failure).into_iter().map(Into::into).collect();
        explain(token, &judge(token, cluster.seen, judged.0), judged, notes)
    });
    explained.collect()
}
