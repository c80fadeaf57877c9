//! Ranges that overlap or disagree.

use super::{case::Case, facts::Grounds, routes::judge_routes};
use crate::{
    model::{
        Fact, Part, Place, Placeholder, Range, Setting, Strength,
        fact::{self, Cni, Distro},
        first_address, is_virtual_interface, overlap, parse_ip,
    },
    observed::seen::Seen,
    report::Span,
    timeline::cluster::Target,
};
use ipnet::IpNet;
use std::net::IpAddr;

/// Calico's pool when none is set.
const CALICO_DEFAULT_POOL: &str = "192.168.0.0/16";
const KUBEADM_SERVICE_RANGE: &str = "10.96.0.0/12";
const MOST_RANGES: usize = 200;

pub fn derive(case: &mut Case<'_>) {
    let ranges =
        |kind| case.seen.ranges_of(kind).take(MOST_RANGES).map(|range| range.with(range.1)).collect::<Vec<_>>();
    let (services, mut pods, nodes) = (ranges(Range::Service), ranges(Range::Pod), node_networks(case));
    services.iter().for_each(|range| case.values.offer(Placeholder::ServiceCidr, range.what));
    pods.iter().for_each(|range| case.values.offer(Placeholder::PodCidr, range.what));
    judge_proxy_range(
        case,
        &ranges(Range::ProxyPods),
        &[pods.clone(), ranges(Range::NodePods), pod_addresses(case)].concat(),
    );
    let is_wider =
        |believed: &&Seen<IpNet>| pods.iter().any(|real| believed.contains(&real.what) && believed.what != real.what);
    if let Some(believed) = ranges(Range::ProxyPods)
        .iter()
        .find(is_wider)
        .filter(|_| pods.iter().any(|real| real.strength == Strength::Shown))
    {
        let detail = format!("kube-proxy takes all of {} for pods, which is more than the pod range.", believed.what);
        case.facts.offer(fact::ProxyClusterCidr::Wrong, Grounds::of(believed).stated().saying(detail));
    }
    if pods.is_empty() {
        // What kube-proxy believes may be the very mistake.
        pods = ranges(Range::ProxyPods).into_iter().map(|range| range.stated()).collect();
    }
    let cluster_ip = case.values.get(Placeholder::ClusterIp).and_then(parse_ip);
    let service_side =
        if services.is_empty() { implied_service_range(case, cluster_ip, &pods) } else { services.clone() };
    let bridges = bridges(case);
    let is_one_address = service_side.iter().all(|range| range.prefix_len() == range.max_prefix_len());
    let service_side = (if is_one_address { "Service address" } else { "Service range" }, &service_side[..]);
    find_overlap(case, [fact::OverlapService::Yes, fact::OverlapService::No], service_side, ("Node network", &nodes));
    find_overlap(case, [fact::OverlapService::Yes, fact::OverlapService::No], service_side, ("Pod range", &pods));
    find_overlap(case, [fact::OverlapService::Yes, fact::OverlapService::No], service_side, ("Pod range", &bridges));
    // On these, pods take their addresses from the nodes' network by design.
    if !case.facts.is(Cni::AwsVpcCni) && !case.facts.is_any(&[Distro::Aks, Distro::Gke]) {
        find_overlap(
            case,
            [fact::OverlapPod::Yes, fact::OverlapPod::No],
            ("Pod range", if pods.is_empty() { &bridges } else { &pods }),
            ("Node network", &nodes),
        );
    }
    if let Some(node) = nodes
        .iter()
        .find(|node| CALICO_DEFAULT_POOL.parse().is_ok_and(|pool| overlap(&pool, node)))
        .filter(|_| pods.is_empty())
    {
        case.facts.offer(fact::NodeInCalicoDefaultPool::Yes, Grounds::of(node).stated());
    }
    let is_in_default = |node: &&Seen<IpNet>| KUBEADM_SERVICE_RANGE.parse().is_ok_and(|range| overlap(&range, node));
    if let Some(node) = nodes.iter().find(is_in_default).filter(|_| services.is_empty() && cluster_ip.is_none()) {
        case.facts.offer(fact::NodeInDefaultServiceRange::Yes, Grounds::of(node).stated());
    }
    judge_service_ranges(case, &services, cluster_ip);
    judge_routes(case, cluster_ip);
}

/// With no service range in the paste: the ClusterIP, or else kubeadm's default beside a pod range that kubeadm was given.
fn implied_service_range(case: &Case<'_>, cluster_ip: Option<IpAddr>, pods: &[Seen<IpNet>]) -> Vec<Seen<IpNet>> {
    let listed = case.seen.cluster_ips.first().map(|ip| ip.with(IpNet::from(ip.what)));
    let dialled = case.failure().zip(cluster_ip).map(|(failure, ip)| failure.with(IpNet::from(ip)));
    let assumed = pods.first().filter(|_| case.facts.is(Distro::Kubeadm)).zip(KUBEADM_SERVICE_RANGE.parse().ok());
    let assumed = assumed.map(|(pods, range)| Seen { strength: Strength::Stated, ..pods.with(range) });
    listed.or(dialled).or(assumed).into_iter().collect()
}

/// The ranges that the CNI gave its own interfaces.
fn bridges(case: &Case<'_>) -> Vec<Seen<IpNet>> {
    let of_cni = case.seen.interfaces.iter().filter(|interface| ["weave", "cni0"].contains(&interface.name.as_str()));
    of_cni.map(|interface| interface.with(interface.address.trunc())).take(MOST_RANGES).collect()
}

fn pod_addresses(case: &Case<'_>) -> Vec<Seen<IpNet>> {
    let on_pod_network = case.cluster.pods.values().filter(|pod| pod.workload.part == Part::AddOn);
    on_pod_network.filter_map(|pod| Some(pod.with(pod.ip?.into()))).take(MOST_RANGES).collect()
}

/// The machines' own networks and addresses.
fn node_networks(case: &Case<'_>) -> Vec<Seen<IpNet>> {
    let seen = case.seen;
    let is_machine = |place: &Place| !place.is_on_pod_network;
    let interfaces = seen
        .interfaces
        .iter()
        .filter(|interface| is_machine(&interface.place) && !is_virtual_interface(&interface.name));
    let listed = case.cluster.nodes.values().flat_map(|node| node.ips.iter().map(|ip| node.with(IpNet::from(*ip))));
    // These pods share their host's address.
    let on_host = case.cluster.pods.values().filter(|pod| {
        matches!(pod.workload.part, Part::KubeProxy | Part::ApiServer) || pod.name.starts_with("calico-node")
    });
    let said = seen.ranges_of(Range::Node);
    let networks = interfaces
        .map(|interface| interface.with(interface.address.trunc()))
        .chain(said.map(|range| range.with(range.1)));
    networks.chain(listed).chain(on_host.filter_map(|pod| Some(pod.with(pod.ip?.into())))).take(2000).collect()
}

fn find_overlap<F: Fact>(
    case: &mut Case<'_>,
    [yes, no]: [F; 2],
    one: (&str, &[Seen<IpNet>]),
    other: (&str, &[Seen<IpNet>]),
) {
    let pairs = || one.1.iter().flat_map(|first| other.1.iter().map(move |second| (first, second)));
    if let Some((first, second)) = pairs().find(|(first, second)| overlap(first, second)) {
        let detail = format!(
            "The {} {} overlaps the {} {}.",
            one.0.to_lowercase(),
            show(first),
            other.0.to_lowercase(),
            show(second)
        );
        case.facts.offer(yes, Grounds::of(first).and(second).saying(detail));
        draw_overlap(case, (one.0, first), (other.0, second));
    } else if let Some((first, second)) =
        pairs().next().filter(|(first, _)| first.prefix_len() < first.max_prefix_len())
    {
        // The paste may not show every network.
        case.facts.offer(no, Grounds::of(first).and(second).stated());
    }
}

/// Only the first overlap that is found is drawn.
pub fn draw_overlap(case: &mut Case<'_>, one: (&str, &IpNet), other: (&str, &IpNet)) {
    if case.overlaps.is_empty() {
        let widest = if one.1.prefix_len() <= other.1.prefix_len() { one.1 } else { other.1 };
        case.overlaps = vec![span(one.0, one.1, widest), span(other.0, other.1, widest)];
    }
}

fn show(net: &IpNet) -> String {
    if net.prefix_len() == net.max_prefix_len() { net.addr().to_string() } else { net.to_string() }
}

fn span(label: &str, net: &IpNet, within: &IpNet) -> Span {
    let number = |ip: IpAddr| match ip {
        IpAddr::V4(ip) => u128::from(u32::from(ip)),
        IpAddr::V6(ip) => u128::from(ip),
    };
    let offset = |ip: IpAddr| number(ip).saturating_sub(number(within.network())) as f64;
    let size = offset(within.broadcast()) + 1.0;
    // Rounded so that the figure survives a trip through JSON unchanged.
    let share = |offset: f64| (offset / size * 1e4).round() / 1e4;
    Span {
        label: label.into(),
        range: show(net),
        start: share(offset(net.network())),
        end: share(offset(net.broadcast()) + 1.0),
    }
}

fn judge_proxy_range(case: &mut Case<'_>, believed: &[Seen<IpNet>], real: &[Seen<IpNet>]) {
    let is_covered = |net: &IpNet| {
        believed.iter().any(|range| overlap(range, net))
            || believed.iter().all(|range| range.addr().is_ipv4() != net.addr().is_ipv4())
    };
    match (believed.first(), real.iter().find(|net| !is_covered(net)), real.first()) {
        (Some(range), Some(net), _) => {
            let detail = format!("kube-proxy takes the pods to be in {}, but they are in {}.", range.what, show(net));
            case.facts.offer(fact::ProxyClusterCidr::Wrong, Grounds::of(range).and(net).saying(detail));
        }
        (Some(range), None, Some(net)) => {
            case.facts.offer(fact::ProxyClusterCidr::Right, Grounds::of(range).and(net).stated())
        }
        _ => {}
    }
}

fn judge_service_ranges(case: &mut Case<'_>, services: &[Seen<IpNet>], cluster_ip: Option<IpAddr>) {
    let seen = case.seen;
    let mut differ =
        |grounds: Grounds, detail: String| case.facts.offer(fact::ServiceCidrDiffers::Yes, grounds.saying(detail));
    let mut pairs = services.iter().flat_map(|first| services.iter().map(move |second| (first, second)));
    if let Some((first, second)) =
        pairs.find(|(first, second)| first.addr().is_ipv4() == second.addr().is_ipv4() && !overlap(first, second))
    {
        differ(
            Grounds::of(first).and(second),
            format!("One component has the service range {} and another {}.", first.what, second.what),
        );
    }
    let dialled = case.subject.failures.iter().filter(|failure| {
        failure.target.as_ref().is_some_and(|target| case.cluster.classify(target) == Target::ClusterIp)
    });
    let dialled = dialled.filter_map(|failure| Some(failure.with(failure.target.as_ref()?.ip()?)));
    let dns = seen
        .setting(Setting::ClusterDns)
        .filter_map(|dns| Some(Seen { strength: Strength::Stated, ..dns.with(parse_ip(&dns.1)?) }));
    let added: Vec<_> = seen.ranges_of(Range::AddedService).map(|range| range.with(range.1)).collect();
    let in_use: Vec<Seen<IpAddr>> = seen.cluster_ips.iter().cloned().chain(dialled).take(20).collect();
    for ip in in_use.iter().cloned().chain(dns.filter(|dns| !dns.to_string().starts_with("169.254"))) {
        let mut family = services.iter().chain(&added).filter(|range| range.addr().is_ipv4() == ip.is_ipv4());
        if let Some(range) = family.clone().next().filter(|_| !family.any(|range| range.contains(&ip.what))) {
            differ(
                Grounds::of(&ip).and(range),
                format!("{} is in use, and lies outside the service range {}.", ip.what, range.what),
            );
        }
    }
    if let Some(other) =
        in_use.iter().find(|ip| cluster_ip.is_some_and(|own| own != ip.what && own.is_ipv4() == ip.is_ipv4()))
    {
        differ(
            Grounds::of(other).stated(),
            format!("The `kubernetes` Service has the address {}, which is not the one that was dialled.", other.what),
        );
    }
    if let Some(range) = services.iter().find(|range| Some(first_address(range)) == cluster_ip) {
        case.facts.offer(fact::ServiceCidrDiffers::No, Grounds::of(range).stated());
    }
}
