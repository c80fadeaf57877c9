//! The state of kube-proxy on the subject's node.

use super::{
    case::Case,
    facts::{Grounds, Held},
};
use crate::{
    model::{
        Address, Existence, Failure, Health, Listing, Part, Place, Placeholder, Setting, Stage, Strength, Version,
        fact::{self, Client, Distro},
    },
    observed::seen::Seen,
    timeline::cluster::Target,
};

/// These run kube-proxy inside another process or as a plain container.
const PODLESS: [Distro; 4] = [Distro::K3s, Distro::Microk8s, Distro::Rke1, Distro::Openshift];
/// These serve the API on every node's loopback.
const WITH_LOCAL_BALANCER: [Distro; 7] =
    [Distro::K3s, Distro::Rke1, Distro::Rke2, Distro::K0s, Distro::Talos, Distro::Microk8s, Distro::Kubespray];

pub fn derive(case: &mut Case<'_>) {
    judge_pods(case);
    judge_own_connection(case);
    // In the nftables and IPVS modes, iptables rightly shows no rule.
    if let Some(grounds) = case.seen.stated(fact::ProxyRulesElsewhere::Yes).find_map(|rule| case.here(rule, true))
        && case.facts.is(fact::ProxyRules::Absent)
    {
        case.facts.set(fact::ProxyRules::Present, grounds);
    }
    let is_v6 = case.values.get(Placeholder::ClusterIp).is_some_and(|ip| ip.contains(':'));
    if case.facts.is(fact::ProxyRules::Absent)
        && case.facts.is(fact::ProxyRulesListed::Iptables)
        && (is_v6 || case.facts.is(fact::ProxyMode::Other))
    {
        case.facts.forget::<fact::ProxyRules>();
        let present = case.seen.stated(fact::ProxyRules::Present).find_map(|rule| case.here(rule, true));
        present.into_iter().for_each(|grounds| case.facts.set(fact::ProxyRules::Present, grounds));
    }
    let holding =
        |backend: Option<&Held<'_>>| backend.filter(|held| held.value == "yes").map(|held| held.evidence.clone());
    if let Some((legacy, nft)) =
        holding(case.facts.get::<fact::IptablesLegacyRules>()).zip(holding(case.facts.get::<fact::IptablesNftRules>()))
    {
        case.facts.offer(fact::IptablesMixed::Yes, Grounds::new(Strength::Stated, [legacy, nft].concat()));
    }
    let minor =
        |setting| case.seen.setting(setting).filter_map(|version| Some((Version::parse(&version.1)?.minor, version)));
    let mut pairs =
        minor(Setting::ProxyVersion).flat_map(|own| minor(Setting::ServerVersion).map(move |server| (own, server)));
    // A control plane's kubelet may lag its API server, so only the server's own version shows kube-proxy to be too new.
    let is_skewed = |own: u64, servers: u64, strength: Strength| {
        servers.saturating_sub(own) > if own < 25 { 2 } else { 3 } || own > servers && strength == Strength::Shown
    };
    if let Some(((_, proxy), (_, server))) = pairs.find(|(own, server)| is_skewed(own.0, server.0, server.1.strength)) {
        let detail =
            format!("kube-proxy is {} and the API server {}, which is outside the supported skew.", proxy.1, server.1);
        case.facts.offer(fact::ProxyVersionSkew::Yes, Grounds::of(proxy).and(server).saying(detail));
    }
}

fn judge_pods(case: &mut Case<'_>) {
    let (seen, cluster) = (case.seen, case.cluster);
    let pods: Vec<_> = cluster
        .pods
        .values()
        .filter(|pod| pod.workload.part == Part::KubeProxy && pod.health != Health::Gone)
        .collect();
    let all_fail = pods.iter().all(|pod| pod.health != Health::Ready);
    let mut is_found = false;
    for pod in &pods {
        let value = match pod.health {
            Health::Ready => fact::ProxyPod::Running,
            Health::Failing => fact::ProxyPod::Crashing,
            _ => fact::ProxyPod::NotStarted,
        };
        let grounds = match cluster.node_of_pod(pod) {
            Some(node) => case
                .tie(&Place::on_named(Some(node)), value == fact::ProxyPod::Running)
                .map(|strength| Grounds::of(pod).at_most(strength)),
            // Without `-o wide`, one pod among several may be another node's.
            None => Some(Grounds::of(pod).stated_unless(all_fail)),
        };
        if let Some(grounds) = grounds {
            is_found = true;
            if pod.restarted && value == fact::ProxyPod::Running {
                case.facts.offer(fact::ProxyRestarted::Yes, grounds.clone());
            }
            case.facts.offer(value, grounds);
        }
    }
    let sets: Vec<_> = seen.daemon_sets.iter().filter(|set| set.workload.part == Part::KubeProxy).collect();
    let is_scheduled = sets.first().map(|set| Grounds::of(set)).or(pods.first().map(|pod| Grounds::of(pod).stated()));
    is_scheduled.into_iter().for_each(|grounds| case.facts.offer(fact::ProxyDaemonSet::Listed, grounds));
    if let Some(set) = sets.iter().find(|set| set.ready < set.desired) {
        case.facts.offer(fact::ProxyPod::Crashing, Grounds::of(set).stated());
    }
    let scheduled: Option<u64> = sets.iter().map(|set| set.desired).sum();
    if let Some(set) = sets
        .first()
        .filter(|_| !is_found && scheduled.is_some_and(|count| count > 0 && count < cluster.nodes.len() as u64))
    {
        let detail = format!(
            "kube-proxy is scheduled on {} of the {} nodes.",
            scheduled.unwrap_or_default(),
            cluster.nodes.len()
        );
        case.facts.offer(fact::ProxyPod::Absent, Grounds::of(set).stated().saying(detail));
    }
    if is_found || case.facts.is_any(&PODLESS) {
        return;
    }
    let own_name = case.values.get(Placeholder::Node).unwrap_or_default().to_owned();
    let would_list = |listing: &&Seen<Listing>, kind: &str| {
        let is_shown = |text: &String| {
            "kube-system kube-proxy".contains(text) || !own_name.is_empty() && own_name.contains(text) && kind == "pod"
        };
        // People trim a long list to the pods that fail.
        let has_more_than_the_cni = || {
            listing.matching.is_some()
                || cluster.pods.values().any(|pod| pod.workload.cni.is_none()) && !cluster.is_pod_list_cut
        };
        listing.kind == kind
            && (kind != "pod" || has_more_than_the_cni())
            && listing.namespace.as_ref().is_none_or(|name| name == "kube-system")
            && listing.matching.as_ref().is_none_or(is_shown)
    };
    // RKE2 and GKE run it as a static pod, with no DaemonSet.
    let uses_daemon_set = !case.facts.is_any(&[Distro::Rke2, Distro::Gke, Distro::Kops]) && pods.is_empty();
    let not_found = seen.objects.iter().find(|object| {
        object.kind == "daemonset" && object.name == "kube-proxy" && matches!(object.existence, Existence::NotFound)
    });
    let no_set = seen
        .listings
        .iter()
        .find(|listing| would_list(listing, "daemonset"))
        .filter(|_| sets.is_empty())
        .map(Grounds::of)
        .or(not_found.map(Grounds::of));
    no_set
        .clone()
        .filter(|_| uses_daemon_set)
        .into_iter()
        .for_each(|grounds| case.facts.offer(fact::ProxyDaemonSet::Gone, grounds));
    let unscheduled =
        sets.iter().find(|set| set.desired == Some(0)).filter(|_| sets.len() == 1).map(|set| Grounds::of(set).stated());
    let is_sure = pods.is_empty() || case.subject.key.is_some();
    let no_pod = seen
        .listings
        .iter()
        .filter(|listing| would_list(listing, "pod") && (is_sure || case.subject.candidates.len() == 1))
        .map(|listing| Grounds::of(listing).stated_unless(is_sure));
    for grounds in no_pod.chain(no_set.filter(|_| uses_daemon_set)).chain(unscheduled).collect::<Vec<_>>() {
        case.facts.offer(fact::ProxyPod::Absent, grounds);
    }
}

fn judge_own_connection(case: &mut Case<'_>) {
    let (seen, cluster) = (case.seen, case.cluster);
    for attempt in case.present.attempts.iter().filter(|attempt| attempt.client == Client::KubeProxy).take(500) {
        let kind = attempt.target.as_ref().map(|target| cluster.classify(target));
        let value = match attempt.failure() {
            None if attempt.is_success() => fact::ProxyApi::Ok,
            None => continue,
            Some(Failure::Forbidden) => fact::ProxyApi::Forbidden,
            Some(Failure::Dns) => fact::ProxyApi::Unresolved,
            Some(failure) if failure.stage() != Stage::Connect => fact::ProxyApi::Credentials,
            _ if kind == Some(Target::Loopback) => fact::ProxyApi::Loopback,
            _ if kind == Some(Target::ClusterIp) || kind == Some(Target::OtherIp) && !cluster.endpoints.is_empty() => {
                fact::ProxyApi::OtherServer
            }
            _ => fact::ProxyApi::Unreachable,
        };
        case.here(attempt, value == fact::ProxyApi::Ok)
            .into_iter()
            .for_each(|grounds| case.facts.offer(value, grounds));
    }
    if let Some(endpoint) = cluster
        .endpoints
        .first()
        .filter(|_| case.facts.is_any(&[fact::ProxyApi::OtherServer, fact::ProxyApi::Loopback]))
    {
        case.values.offer(Placeholder::ApiHost, &endpoint.host);
        case.values.offer(Placeholder::ApiAddress, &endpoint.what);
    }
    for server in seen.setting(Setting::ProxyServer) {
        let is_suspect = |address: Address| match cluster.classify(&address) {
            Target::ClusterIp => true,
            Target::OtherIp if cluster.endpoints.is_empty() => {
                let mut others = seen.setting(Setting::Server).filter_map(|other| Address::parse(&other.1)?.ip());
                others.clone().next().is_some() && others.all(|other| Some(other) != address.ip())
            }
            Target::OtherIp => true,
            Target::Loopback => !case.facts.is_any(&WITH_LOCAL_BALANCER) || case.facts.is(fact::ProxyApi::Loopback),
            _ => false,
        };
        let is_known_otherwise =
            seen.setting(Setting::Server).any(|other| Address::parse(&other.1) == Address::parse(&server.1));
        let is_stray =
            |address: Address| cluster.classify(&address) == Target::OtherIp && !cluster.endpoints.is_empty();
        let is_suspect = Address::parse(&server.1).is_some_and(is_suspect);
        if let Some(known) =
            seen.setting(Setting::Server).next().filter(|_| seen.collected_at.is_some() && !is_known_otherwise)
            && Address::parse(&server.1).is_some_and(is_stray)
        {
            case.facts.offer(fact::ProxyServerStray::Yes, Grounds::of(known).and(server));
        }
        if is_suspect {
            case.facts.offer(
                fact::ProxyServerWrong::Yes,
                Grounds::of(server).saying(format!("kube-proxy's kubeconfig names the server `{}`.", server.1)),
            );
        }
    }
}
