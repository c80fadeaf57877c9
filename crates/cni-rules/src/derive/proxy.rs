//! The state of kube-proxy on the subject's node.

use super::{Case, cluster::Target};
use crate::{
    facts::Grounds,
    model::{Client, Existence, Failure, Health, Listing, Setting, Stage, Workload},
    net::Address,
    observed::Seen,
};

/// These run kube-proxy inside another process or as a plain container.
const PODLESS: [&str; 4] = ["k3s", "microk8s", "rke1", "openshift"];
/// These serve the API on every node's loopback.
const WITH_LOCAL_BALANCER: [&str; 7] = ["k3s", "rke1", "rke2", "k0s", "talos", "microk8s", "kubespray"];
/// kube-proxy may be this many minor versions older than the API server.
const ALLOWED_SKEW: u32 = 3;

pub fn derive(case: &mut Case<'_>) {
    judge_pods(case);
    judge_own_connection(case);
    // In the nftables and IPVS modes, iptables rightly shows no rule.
    let is_of_other_mode = |fact: &&Seen<(String, String)>| {
        fact.0 == "proxy.rules" && fact.1 == "present" && !fact.evidence.text.contains("KUBE-")
    };
    if let Some(grounds) = case.seen.facts.iter().filter(is_of_other_mode).find_map(|fact| case.here(fact, true))
        && case.facts.is("proxy.rules", &["absent"])
    {
        case.facts.set("proxy.rules", "present", grounds);
    }
    let minor = |setting| {
        case.seen
            .setting(setting)
            .filter_map(|version| Some((version.1.split('.').nth(1)?.parse::<u32>().ok()?, version)))
    };
    if let Some(((own, proxy), (servers, server))) = minor(Setting::ProxyVersion)
        .min_by_key(|(minor, _)| *minor)
        .zip(minor(Setting::ServerVersion).max_by_key(|(minor, _)| *minor))
        && (servers.saturating_sub(own) > ALLOWED_SKEW || own > servers)
    {
        let detail =
            format!("kube-proxy is {} and the API server {}, which is outside the supported skew.", proxy.1, server.1);
        case.facts.offer("proxy.version-skew", "yes", Grounds::of(proxy).and(server).saying(detail));
    }
}

fn judge_pods(case: &mut Case<'_>) {
    let (seen, cluster) = (case.seen, case.cluster);
    let pods: Vec<_> =
        cluster.pods.values().filter(|pod| pod.workload == Workload::KubeProxy && pod.health != Health::Gone).collect();
    let all_fail = pods.iter().all(|pod| pod.health != Health::Ready);
    let mut is_found = false;
    for pod in &pods {
        let value = match pod.health {
            Health::Ready => "running",
            Health::Failing => "crashing",
            _ => "not-started",
        };
        let grounds = match cluster.node_of_pod(pod) {
            Some(node) => case
                .tie(&crate::observed::Place { node: Some(node.as_str().into()), pod: None }, value == "running")
                .map(|strength| Grounds::of(pod).at_most(strength)),
            // Without `-o wide`, one pod among several may be another node's.
            None => Some(Grounds::of(pod).stated_unless(all_fail)),
        };
        if let Some(grounds) = grounds {
            is_found = true;
            if pod.restarted && value == "running" {
                case.facts.offer("proxy.restarted", "yes", grounds.clone());
            }
            case.facts.offer("proxy.pod", value, grounds);
        }
    }
    let sets: Vec<_> = seen.daemon_sets.iter().filter(|set| set.workload == Workload::KubeProxy).collect();
    if let Some(set) = sets.iter().find(|set| set.ready < set.desired) {
        case.facts.offer("proxy.pod", "crashing", Grounds::of(set).stated());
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
        case.facts.offer("proxy.pod", "absent", Grounds::of(set).stated().saying(detail));
    }
    if is_found || case.facts.is("distro", &PODLESS) {
        return;
    }
    let own_name = case.values.get("node").unwrap_or_default().to_owned();
    let would_list = |listing: &&Seen<Listing>, kind: &str| {
        let is_shown = |text: &String| {
            "kube-system kube-proxy".contains(text) || !own_name.is_empty() && own_name.contains(text) && kind == "pod"
        };
        listing.kind == kind
            && listing.namespace.as_ref().is_none_or(|name| name == "kube-system")
            && listing.matching.as_ref().is_none_or(is_shown)
    };
    // RKE2 and GKE run it as a static pod, with no DaemonSet.
    let uses_daemon_set = !case.facts.is("distro", &["rke2", "gke", "kops"]) && pods.is_empty();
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
    let unscheduled =
        sets.iter().find(|set| set.desired == Some(0)).filter(|_| sets.len() == 1).map(|set| Grounds::of(set).stated());
    let no_pod = seen
        .listings
        .iter()
        .filter(|listing| would_list(listing, "pod") && (pods.is_empty() || case.subject.key.is_some()))
        .map(Grounds::of);
    for grounds in no_pod.chain(no_set.filter(|_| uses_daemon_set)).chain(unscheduled).collect::<Vec<_>>() {
        case.facts.offer("proxy.pod", "absent", grounds);
    }
}

fn judge_own_connection(case: &mut Case<'_>) {
    let (seen, cluster) = (case.seen, case.cluster);
    let is_settled = |failure: &Seen<crate::model::Attempt>| {
        seen.attempts.iter().any(|later| {
            later.client == Client::KubeProxy
                && later.failure().is_none()
                && later.place == failure.place
                && later.last.line > failure.last.line
        })
    };
    for attempt in seen.attempts.iter().filter(|attempt| attempt.client == Client::KubeProxy).take(500) {
        let kind = attempt.target.as_ref().map(|target| cluster.classify(target));
        let value = match attempt.failure() {
            None => "ok",
            Some(failure) if failure.stage() == Stage::Vague || is_settled(attempt) => continue,
            Some(_) if cluster.is_passing_denial(attempt) => continue,
            Some(Failure::Forbidden) => "forbidden",
            Some(Failure::Dns) => "unresolved",
            Some(failure) if failure.stage() != Stage::Connect => "credentials",
            _ if kind == Some(Target::Loopback) => "loopback",
            _ if kind == Some(Target::ClusterIp) || kind == Some(Target::OtherIp) && !cluster.endpoints.is_empty() => {
                "other-server"
            }
            _ => "unreachable",
        };
        case.here(attempt, value == "ok").into_iter().for_each(|grounds| case.facts.offer("proxy.api", value, grounds));
    }
    if let Some(endpoint) =
        cluster.endpoints.first().filter(|_| case.facts.is("proxy.api", &["other-server", "loopback"]))
    {
        case.values.offer("api_host", &endpoint.host);
    }
    for server in seen.setting(Setting::ProxyServer) {
        let is_suspect = |address: Address| match cluster.classify(&address) {
            Target::ClusterIp => true,
            Target::OtherIp if cluster.endpoints.is_empty() => {
                let mut others = seen.setting(Setting::Server).filter_map(|other| Address::parse(&other.1)?.ip());
                others.clone().next().is_some() && others.all(|other| Some(other) != address.ip())
            }
            Target::OtherIp => true,
            Target::Loopback => {
                !case.facts.is("distro", &WITH_LOCAL_BALANCER) || case.facts.is("proxy.api", &["loopback"])
            }
            _ => false,
        };
        if Address::parse(&server.1).is_some_and(is_suspect) {
            case.facts.offer(
                "proxy.server-wrong",
                "yes",
                Grounds::of(server).saying(format!("kube-proxy's kubeconfig names the server `{}`.", server.1)),
            );
        }
    }
}
