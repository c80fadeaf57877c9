//! Who reaches which of the API's addresses.

use super::{
    case::Case,
    detours::{judge_http_proxy, judge_override},
    endpoint::judge_endpoint,
    facts::Grounds,
    firewall::judge_blocked_ports,
};
use crate::{
    model::{
        Address, Attempt, Failure, Health, Outcome, Part, Placeholder, Setting, Stage,
        fact::{self, Client, EndpointFromNode},
    },
    observed::seen::Seen,
    timeline::cluster::Target,
};

pub fn derive(case: &mut Case<'_>) {
    offer_addresses(case);
    let cluster = case.cluster;
    let is_own_or_success = |attempt: &&Seen<Attempt>| {
        attempt.stage() != Some(Stage::Connect) || cluster.is_on_control_plane(&attempt.place)
    };
    let others = case.present.attempts.iter().copied().filter(is_own_or_success);
    case.subject.failures.iter().for_each(|attempt| note_attempt(case, attempt, true));
    others.for_each(|attempt| note_attempt(case, attempt, false));
    judge_endpoint(case);
    judge_kubelet_server(case);
    judge_blocked_ports(case);
    for pod in cluster.pods.values().filter(|pod| {
        pod.workload.part == Part::ApiServer && matches!(pod.health, Health::Failing | Health::CannotPull)
    }) {
        case.facts.offer(fact::ApiListening::No, Grounds::of(pod).stated());
    }
    judge_override(case);
    judge_http_proxy(case);
}

/// The kubelet's kubeconfig names an address that fails, while the node reaches a listed endpoint.
fn judge_kubelet_server(case: &mut Case<'_>) {
    let cluster = case.cluster;
    let failing = case.subject.failures.iter().filter(|failure| failure.stage() == Some(Stage::Connect));
    let is_named = |target: &Address| {
        let mut servers = case.seen.setting(Setting::Server).filter(|server| case.tie(&server.place, false).is_some());
        servers.any(|server| Address::parse(&server.1).as_ref() == Some(target))
    };
    let dead = failing.filter_map(|failure| Some((failure, failure.target.as_ref()?))).find(|(failure, target)| {
        cluster.classify(target) == Target::OtherIp
            && matches!(failure.client, Client::Kubelet | Client::Person)
            && is_named(target)
    });
    let live = case.present.attempts.iter().copied().find(|attempt| {
        attempt.is_success()
            && attempt.target.as_ref().is_some_and(|target| cluster.classify(target) == Target::Endpoint)
            && case.tie(&attempt.place, true).is_some()
    });
    if let Some(((dead, target), live)) = dead.zip(live) {
        // A balancer that is down looks the same.
        let grounds = Grounds::of(dead).and(live).stated();
        let detail = format!("The kubeconfig names {target}, which fails, and the API server's endpoint answers.");
        case.facts.offer(fact::KubeletServer::Wrong, grounds.saying(detail));
        live.target.iter().for_each(|endpoint| case.values.offer(Placeholder::RightServer, endpoint));
    }
}

fn offer_addresses(case: &mut Case<'_>) {
    let cluster = case.cluster;
    let targets = || case.subject.failures.iter().filter_map(|failure| failure.target.as_ref());
    let dialled = targets().find(|target| cluster.classify(target) == Target::ClusterIp).and_then(Address::ip);
    if let Some(ip) = dialled.or(cluster.cluster_ip()) {
        case.values.offer(Placeholder::ClusterIp, ip);
        case.values.offer(Placeholder::ClusterIpPort, Address::new(&ip.to_string(), 443));
    }
    let direct = targets().find(|target| !matches!(cluster.classify(target), Target::ClusterIp | Target::Loopback));
    let listed = cluster.endpoints.first().map(|endpoint| &endpoint.what);
    let endpoint = if case.facts.is_any(&[fact::Target::Address, fact::Target::Name]) {
        direct.or(listed)
    } else {
        listed.or(direct)
    };
    if let Some(endpoint) = endpoint {
        case.values.offer(Placeholder::Endpoint, endpoint);
        case.values.offer(Placeholder::EndpointIp, &endpoint.host);
        case.values.offer(Placeholder::EndpointPort, endpoint.port);
    }
}

fn note_attempt(case: &mut Case<'_>, attempt: &Seen<Attempt>, is_own: bool) {
    let Some(target) = &attempt.target else { return };
    let cluster = case.cluster;
    let result = match attempt.outcome {
        Outcome::Failed(Failure::Proxy | Failure::Dns | Failure::Reset) => return,
        Outcome::Failed(Failure::Unreachable) => EndpointFromNode::Unreachable,
        Outcome::Failed(Failure::HandshakeTimeout) => EndpointFromNode::HandshakeTimeout,
        Outcome::Failed(Failure::NoRoute | Failure::NotPermitted) => EndpointFromNode::NoRoute,
        Outcome::Failed(Failure::Timeout) => EndpointFromNode::Timeout,
        Outcome::Failed(Failure::Refused) => EndpointFromNode::Refused,
        Outcome::Symptom(_) => return,
        // An open port says nothing of packets that are too large.
        Outcome::PortOpen if case.facts.is(fact::Error::HandshakeTimeout) => return,
        _ => EndpointFromNode::Ok,
    };
    let is_ok = result == EndpointFromNode::Ok;
    let kind = cluster.classify(target);
    if cluster.is_on_control_plane(&attempt.place) && kind != Target::ClusterIp && attempt.client != Client::Pod {
        let is_local = kind == Target::Loopback && attempt.client != Client::KubeProxy
            || kind == Target::Endpoint && cluster.endpoints.len() == 1;
        match result {
            EndpointFromNode::Ok => case.facts.offer(fact::ApiListening::Yes, Grounds::of(attempt)),
            EndpointFromNode::Refused => case.facts.offer(
                fact::ApiListening::No,
                Grounds::of(attempt).stated_unless(is_local && kind == Target::Loopback),
            ),
            _ => {}
        }
        if is_ok && (kind == Target::Endpoint || kind == Target::OtherIp && cluster.endpoints.is_empty()) {
            case.facts.offer(fact::EndpointFromControlPlane::Ok, Grounds::of(attempt));
        }
    }
    if is_ok
        && kind != Target::Loopback
        && attempt.client == Client::Person
        && case.tie(&attempt.place, true).is_none()
        && case.values.get(Placeholder::Endpoint) == Some(&target.to_string())
    {
        case.facts.offer(fact::ApiListening::Yes, Grounds::of(attempt).stated());
    }
    let grounds = if is_own { Some(Grounds::of(attempt)) } else { case.here(attempt, is_ok).filter(|_| is_ok) };
    let Some(grounds) = grounds else { return };
    // The node also fails there, and this success did not come after: it may be from before the fault.
    let is_contradicted = |failure: &Seen<Attempt>| {
        failure.client != Client::Pod
            && failure.target == attempt.target
            && failure.failure().is_some_and(|own| own.stage() == Stage::Connect && own != Failure::Proxy)
            && failure.last.is_after(&attempt.last)
    };
    if is_ok && attempt.client == Client::Person && case.subject.failures.iter().any(is_contradicted) {
        return;
    }
    let is_dialled = case.values.get(Placeholder::Target) == Some(&target.to_string());
    match kind {
        Target::ClusterIp if attempt.client == Client::Unknown || attempt.client == Client::Pod => {}
        Target::ClusterIp => case.facts.offer(
            if is_ok { fact::ClusterIpFromNode::Ok } else { fact::ClusterIpFromNode::Fails },
            grounds.stated_unless(is_ok || attempt.client == Client::Person),
        ),
        _ if attempt.client == Client::Pod || kind == Target::Loopback => {}
        // Its kubeconfig names another server, which says nothing of the endpoint.
        Target::OtherIp if attempt.client == Client::KubeProxy && !is_ok && !cluster.endpoints.is_empty() => {}
        Target::Endpoint if is_ok && !is_dialled && case.facts.is(fact::Target::Address) => {
            case.facts.offer(fact::ApiOtherAddress::Yes, grounds)
        }
        _ if is_dialled || kind == Target::Endpoint => case.facts.offer(result, grounds),
        _ if !is_ok => case.facts.offer(result, grounds.stated_unless(cluster.endpoints.is_empty())),
        Target::Name => case.facts.offer(fact::ApiByName::Yes, grounds),
        _ if cluster.endpoints.is_empty() && case.facts.is(fact::Target::ClusterIp) => {
            case.facts.offer(fact::EndpointFromNode::Ok, grounds.stated())
        }
        _ => case.facts.offer(
            fact::ApiOtherAddress::Yes,
            grounds.saying(format!("The node reaches the API at another address, {target}.")),
        ),
    }
    if is_ok && !matches!(kind, Target::ClusterIp | Target::Loopback) {
        case.values.offer(Placeholder::ApiHost, &target.host);
        target.ip().or(attempt.resolved).into_iter().for_each(|ip| case.values.offer(Placeholder::ApiIp, ip));
        case.values.offer(Placeholder::ApiPort, target.port);
        case.values.offer(Placeholder::ApiAddress, target);
    }
}
