//! The way of the failing request, hop by hop.

use crate::{
    derive::Case,
    model::{Failure, Stage},
    report::{Cause, Confidence, Hop, HopState},
};

/// The request's hops, and the kubelet's where it takes another way.
pub fn draw(case: &Case<'_>, first: Option<&Cause>) -> (Vec<Hop>, Vec<Hop>) {
    let (facts, values) = (&case.facts, &case.values);
    let shown = |id: &str, wanted: &[&str]| facts.is_shown(id) && facts.is(id, wanted);
    let stage = facts
        .get("error")
        .filter(|_| facts.is_shown("error"))
        .and_then(|error| Failure::from_id(error.value))
        .map(Failure::stage)
        .filter(|stage| *stage != Stage::Vague);
    let is_past = |own: Stage| stage.is_some_and(|stage| stage > own);
    let is_direct =
        facts.is("target", &["address", "name", "loopback"]) || facts.is("client", &["kubelet", "kube-proxy"]);
    let client = match facts.get("client").map(|client| client.value) {
        Some("kubelet") => "Kubelet",
        Some("kube-proxy") => "kube-proxy",
        Some("pod") => "Pod",
        Some("person") => "Node",
        _ => "CNI",
    };
    let is_translated = is_past(Stage::Connect) || shown("cluster-ip.from-node", &["ok"]);
    let endpoint_fails = facts.is_shown("endpoint.from-node") && !facts.is("endpoint.from-node", &["ok"]);
    // Each hop's layer, label and value, and whether it is proven good or proven to fail.
    let hops = [
        ("node", client, values.get("node"), stage.is_some(), false),
        (
            "service",
            "ClusterIP",
            values.get("cluster_ip_port"),
            is_translated || shown("route.cluster-ip", &["present"]),
            false,
        ),
        (
            "kube-proxy",
            "kube-proxy",
            None,
            is_translated || shown("proxy.rules", &["present"]),
            shown("proxy.rules", &["absent"]),
        ),
        (
            "endpoint",
            "Endpoint",
            values.get("endpoint").or(values.get("target").filter(|_| is_direct)),
            is_translated || shown("endpoint.from-node", &["ok"]),
            endpoint_fails,
        ),
        ("tls", "TLS", None, is_past(Stage::Tls), stage == Some(Stage::Tls)),
        ("token", "Token", values.get("service_account"), is_past(Stage::Token), stage == Some(Stage::Token)),
        ("rbac", "RBAC", values.get("role"), false, stage == Some(Stage::Permission)),
    ];
    let is_at =
        |layer: &str, confidence| first.is_some_and(|cause| cause.layer == layer && cause.confidence == confidence);
    let is_taken = |layer: &str| {
        !is_direct
            || !["service", "kube-proxy"].contains(&layer)
            || is_at(layer, Confidence::Confirmed)
            || is_at(layer, Confidence::Likely)
    };
    let path =
        hops.into_iter().filter(|(layer, ..)| is_taken(layer)).map(|(layer, label, value, is_good, has_failed)| {
            // A wrong clock is filed under the token, and may stop the handshake before any token is sent.
            let is_unreached = layer == "token" && stage == Some(Stage::Tls);
            let state = if has_failed || is_at(layer, Confidence::Confirmed) && !is_unreached {
                HopState::Failed
            } else if is_good {
                HopState::Good
            } else {
                HopState::Unknown
            };
            Hop {
                suspected: state != HopState::Failed && is_at(layer, Confidence::Likely),
                ..hop(layer, label, value, state)
            }
        });
    let kubelet = [
        ("node", "Kubelet", values.get("node")),
        ("endpoint", "Ingress, by host name", values.get("api_host")),
        ("tls", "API server", None),
    ];
    let is_behind_l7 =
        first.is_some_and(|cause| cause.id == "api-behind-l7" && cause.confidence != Confidence::Possible);
    (
        path.collect(),
        kubelet
            .into_iter()
            .filter(|_| is_behind_l7)
            .map(|(layer, label, value)| hop(layer, label, value, HopState::Good))
            .collect(),
    )
}

fn hop(layer: &str, label: &str, value: Option<&str>, state: HopState) -> Hop {
    Hop { layer: layer.into(), label: label.into(), value: value.map(Into::into), state, suspected: false }
}
