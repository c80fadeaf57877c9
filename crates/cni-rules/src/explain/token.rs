//! A token in plain words.

use crate::{
    derive::token::failing::moment,
    derive::token::{
        failing::alibi,
        judge::{Judgement, judge},
    },
    model::{Holder, Order, Stage, Token, decode_base64, time},
    observed::seen::Seen,
    report::{self, CheckResult, Claim, Moment},
    text::{document::parse_json, secrets::quote},
    timeline::{cluster::Cluster, subjects::Subject},
};

/// Calico renews its CNI token within this time.
const CALICO_RENEWAL: i64 = 12 * 3600;

/// `judged` holds the time, and why that one was used.
fn explain(token: &Seen<Token>, judgement: &Judgement, judged: (i64, &str), mut notes: Vec<String>) -> report::Token {
    let (at, why) = judged;
    let (kind, description) = kind_of(token);
    let checks: Vec<_> = judgement.steps.iter().map(|step| step.check.clone()).collect();
    let reason = judgement.first_failure().map(|step| step.check.id.clone());
    let all_passed = checks.iter().all(|check| check.result == CheckResult::Passed);
    if token.is_cut {
        notes.push("The token is cut short within its claims, so only the first ones could be read.".into());
    }
    if token.is_calico_cni_token() && token.issued_at.is_some_and(|issued| at - issued > CALICO_RENEWAL) {
        notes.push("calico-node renews this token every 6 to 12 hours, so it has missed a renewal.".into());
    }
    let moments =
        [("issued", token.issued_at), ("stale", token.warn_after), ("expires", token.expires), ("judged", Some(at))];
    let moment = |(label, seconds): (&str, Option<i64>)| {
        Some(Moment { label: label.into(), time: time::show(seconds?), unix_seconds: seconds? })
    };
    let mut timeline: Vec<Moment> = moments.into_iter().filter_map(moment).collect();
    timeline.order_by_key(|moment| moment.unix_seconds);
    report::Token {
        evidence: token.evidence.clone(),
        kind: kind.into(),
        summary: quote(&format!("{description} {}", ownership(token))),
        claims: claims(token),
        checks,
        verdict: if reason.is_some() {
            "rejected"
        } else if all_passed {
            "accepted"
        } else {
            "unknown"
        }
        .into(),
        reason,
        judged_at: format!("{} ({why})", time::show(at)),
        timeline,
        notes,
    }
}

fn kind_of(token: &Token) -> (&'static str, &'static str) {
    if token.is_legacy() {
        ("legacy", "A legacy token, kept in a Secret.")
    } else if token.warn_after.is_some() {
        (
            "extended",
            "A pod's own token, extended by the server; passing `warnafter` only marks it stale and rejects nothing.",
        )
    } else if token.pod.is_some() || token.secret.is_some() || token.node.is_some() {
        ("bound", "A bound token, which dies with the object that it is bound to.")
    } else if token.is_calico_cni_token() {
        ("calico-cni", "Calico's CNI token, which calico-node writes to the host for the plugin.")
    } else if token.account.is_some() {
        ("unbound", "A requested token that is bound to no object.")
    } else {
        ("other", "A token that names no Kubernetes ServiceAccount.")
    }
}

fn ownership(token: &Token) -> String {
    let mut sentences = Vec::new();
    sentences.extend(
        token
            .account
            .iter()
            .map(|account| format!("It belongs to the ServiceAccount `{}/{}`.", token.namespace, account.name)),
    );
    let bound = [("pod", &token.pod), ("Secret", &token.secret), ("node", &token.node)]
        .into_iter()
        .find_map(|(kind, owner)| Some((kind, owner.as_ref()?)));
    sentences.extend(bound.map(|(kind, owner)| format!("It is bound to the {kind} `{}`.", owner.name)));
    match (token.issued_at, token.expires) {
        (Some(start), Some(end)) => sentences.push(format!("It lasts {}.", time::show_span(end - start))),
        (_, None) if !token.is_cut => sentences.push("It never expires.".into()),
        _ => {}
    }
    sentences.join(" ")
}

fn claims(token: &Token) -> Vec<Claim> {
    let owner = |owner: &Option<Holder>| owner.as_ref().map(|owner| format!("{} {}", owner.name, owner.uid));
    let rows = [
        ("iss", token.issuer.clone(), "who issued it"),
        ("sub", Some(token.subject.clone()), "the user name that RBAC sees"),
        ("aud", Some(token.audiences.join(", ")), "who should accept it"),
        ("iat", token.issued_at.map(time::show), "when it was issued"),
        ("nbf", token.not_before.map(time::show), "not valid before"),
        ("exp", token.expires.map(time::show), "not valid after"),
        ("warnafter", token.warn_after.map(time::show), "counted as stale after, but still accepted"),
        ("serviceaccount", owner(&token.account), "its account, and that account's uid"),
        ("pod", owner(&token.pod), "must still exist, with this uid"),
        ("secret", owner(&token.secret), "must still exist"),
        (
            "node",
            owner(&token.node),
            if token.pod.is_some() { "for information only" } else { "must still exist, with this uid" },
        ),
        ("alg", Some(token.algorithm.clone()), "how it is signed"),
        ("kid", token.key_id.clone(), "the key that signed it"),
    ];
    let claim = |(name, value, meaning): (&str, Option<String>, &str)| {
        Some(Claim {
            name: name.into(),
            value: quote(&value.filter(|value| !value.is_empty())?),
            meaning: meaning.into(),
        })
    };
    rows.into_iter().filter_map(claim).chain(other_claims(token)).collect()
}

/// The fields of its header and its claims that the API server does not check.
fn other_claims(token: &Token) -> Vec<Claim> {
    const SHOWN: [&str; 9] = ["alg", "kid", "iss", "sub", "aud", "iat", "nbf", "exp", "kubernetes.io"];
    let parts = token.signed.split('.').map(|part| parse_json(&String::from_utf8_lossy(&decode_base64(part))).value);
    let fields = parts.flat_map(|part| part.as_object().cloned().unwrap_or_default());
    let claim = |(name, value): (String, serde_json::Value)| {
        // The name shows whether the value is a secret.
        let masked = quote(&format!("{name}: {}", value.as_str().map_or_else(|| value.to_string(), Into::into)));
        let (name, value) = masked.split_once(": ").unwrap_or_default();
        Claim {
            name: name.into(),
            value: value.into(),
            meaning: if name == "jti" { "the token's own id" } else { "not checked" }.into(),
        }
    };
    fields
        .filter(|(name, _)| !SHOWN.contains(&name.as_str()) && !name.starts_with("kubernetes.io/"))
        .take(30)
        .map(claim)
        .collect()
}

pub fn explain_tokens(cluster: &Cluster<'_>, subjects: &[Subject]) -> Vec<report::Token> {
    let failure = subjects
        .iter()
        .find(|subject| subject.stage() == Some(Stage::Token))
        .and_then(|subject| subject.failures.first());
    let judged = moment(cluster, failure);
    let explained = cluster.seen.tokens.iter().map(|token| {
        let notes = alibi(token, failure).into_iter().map(Into::into).collect();
        explain(token, &judge(token, cluster.seen, judged.0), judged, notes)
    });
    explained.collect()
}
