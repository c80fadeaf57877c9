//! Who reaches which of the API's addresses.

use super::{
    Case,
    cluster::Target,
    detours::{judge_http_proxy, judge_override},
    endpoint::judge_endpoint,
};
use crate::{
    facts::Grounds,
    model::{Attempt, Client, Failure, Health, Outcome, Stage, Workload},
    net::Address,
    observed::Seen,
};

pub fn derive(case: &mut Case<'_>) {
    offer_addresses(case);
    let (seen, cluster) = (case.seen, case.cluster);
    let is_own_or_success = |attempt: &&Seen<Attempt>| {
        attempt.failure().is_none_or(|failure| failure.stage() != Stage::Connect)
            || cluster.node_of(&attempt.place).is_some_and(|node| cluster.is_control_plane(&node))
    };
    let others = seen.attempts.iter().filter(|attempt| cluster.concerns_api(attempt)).filter(is_own_or_success);
    case.subject.failures.iter().for_each(|attempt| note_attempt(case, attempt, true));
    others.for_each(|attempt| note_attempt(case, attempt, false));
    judge_endpoint(case);
    let port = case.values.get("endpoint_port").and_then(|port| port.parse().ok()).unwrap_or(6443);
    if let Some(rule) = seen.blocked_ports.iter().find(|rule| rule.what == port) {
        case.facts.offer("firewall.api-port", "closed", Grounds::of(rule));
    }
    for pod in cluster
        .pods
        .values()
        .filter(|pod| pod.workload == Workload::ApiServer && matches!(pod.health, Health::Failing | Health::CannotPull))
    {
        case.facts.offer("api.listening", "no", Grounds::of(pod).stated());
    }
    judge_override(case);
    judge_http_proxy(case);
}

fn offer_addresses(case: &mut Case<'_>) {
    let cluster = case.cluster;
    let targets = || case.subject.failures.iter().filter_map(|failure| failure.target.as_ref());
    let dialled = targets().find(|target| cluster.classify(target) == Target::ClusterIp).and_then(Address::ip);
    if let Some(ip) = dialled.or(cluster.cluster_ip()) {
        case.values.offer("cluster_ip", ip);
        case.values.offer("cluster_ip_port", Address::new(&ip.to_string(), 443));
    }
    let direct = targets().find(|target| !matches!(cluster.classify(target), Target::ClusterIp | Target::Loopback));
    let listed = cluster.endpoints.first().map(|endpoint| &endpoint.what);
    let endpoint = if case.facts.is("target", &["address", "name"]) { direct.or(listed) } else { listed.or(direct) };
    if let Some(endpoint) = endpoint {
        case.values.offer("endpoint", endpoint);
        case.values.offer("endpoint_ip", &endpoint.host);
        case.values.offer("endpoint_port", endpoint.port);
    }
}

fn note_attempt(case: &mut Case<'_>, attempt: &Seen<Attempt>, is_own: bool) {
    let Some(target) = &attempt.target else { return };
    let cluster = case.cluster;
    let result = match attempt.outcome {
        Outcome::Failed(Failure::Proxy | Failure::Dns | Failure::Reset) => return,
        Outcome::Failed(failure) if failure.stage() == Stage::Connect => failure.id(),
        Outcome::Failed(failure) if failure.stage() == Stage::Vague => return,
        // An open port says nothing of packets that are too large.
        Outcome::PortOpen if case.facts.is("error", &["handshake-timeout"]) => return,
        _ => "ok",
    };
    let is_ok = result == "ok";
    let kind = cluster.classify(target);
    if cluster.node_of(&attempt.place).is_some_and(|node| cluster.is_control_plane(&node))
        && kind != Target::ClusterIp
        && attempt.client != Client::Pod
    {
        let is_local = kind == Target::Loopback && attempt.client != Client::KubeProxy
            || kind == Target::Endpoint && cluster.endpoints.len() == 1;
        match result {
            "ok" => case.facts.offer("api.listening", "yes", Grounds::of(attempt)),
            "refused" => case.facts.offer(
                "api.listening",
                "no",
                Grounds::of(attempt).stated_unless(is_local && kind == Target::Loopback),
            ),
            _ => {}
        }
        if is_ok && (kind == Target::Endpoint || kind == Target::OtherIp && cluster.endpoints.is_empty()) {
            case.facts.offer("endpoint.from-control-plane", "ok", Grounds::of(attempt));
        }
    }
    if is_ok
        && kind != Target::Loopback
        && attempt.client == Client::Person
        && case.tie(&attempt.place, true).is_none()
        && case.values.get("endpoint") == Some(&target.to_string())
    {
        case.facts.offer("api.listening", "yes", Grounds::of(attempt).stated());
    }
    let grounds = if is_own { Some(Grounds::of(attempt)) } else { case.here(attempt, is_ok).filter(|_| is_ok) };
    let Some(grounds) = grounds else { return };
    // The node also fails there, and this success did not come after: it may be from before the fault.
    let is_contradicted = |failure: &Seen<Attempt>| {
        failure.client != Client::Pod
            && failure.target == attempt.target
            && failure.failure().is_some_and(|own| own.stage() == Stage::Connect && own != Failure::Proxy)
            && failure.last.source == attempt.last.source
            && failure.last.line > attempt.last.line
    };
    if is_ok && attempt.client == Client::Person && case.subject.failures.iter().any(is_contradicted) {
        return;
    }
    let is_dialled = case.values.get("target") == Some(&target.to_string());
    match kind {
        Target::ClusterIp if attempt.client == Client::Unknown || attempt.client == Client::Pod => {}
        Target::ClusterIp => case.facts.offer(
            "cluster-ip.from-node",
            if is_ok { "ok" } else { "fails" },
            grounds.stated_unless(is_ok || attempt.client == Client::Person),
        ),
        _ if attempt.client == Client::Pod || kind == Target::Loopback => {}
        // Its kubeconfig names another server, which says nothing of the endpoint.
        Target::OtherIp if attempt.client == Client::KubeProxy && !is_ok && !cluster.endpoints.is_empty() => {}
        Target::Endpoint if is_ok && !is_dialled && case.facts.is("target", &["address"]) => {
            case.facts.offer("api.other-address", "yes", grounds)
        }
        _ if is_dialled || kind == Target::Endpoint => case.facts.offer("endpoint.from-node", result, grounds),
        _ if !is_ok => {
            case.facts.offer("endpoint.from-node", result, grounds.stated_unless(cluster.endpoints.is_empty()))
        }
        Target::Name => case.facts.offer("api.by-name", "yes", grounds),
        _ if cluster.endpoints.is_empty() && case.facts.is("target", &["cluster-ip"]) => {
            case.facts.offer("endpoint.from-node", "ok", grounds.stated())
        }
        _ => case.facts.offer(
            "api.other-address",
            "yes",
            grounds.saying(format!("The node reaches the API at another address, {target}.")),
        ),
    }
    if is_ok && !matches!(kind, Target::ClusterIp | Target::Loopback) {
        case.values.offer("api_host", &target.host);
        case.values.offer("api_port", target.port);
    }
}
