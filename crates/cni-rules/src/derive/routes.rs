//! The node's routes to the ClusterIP and to the endpoint.

use super::{case::Case, facts::Grounds};
use crate::{
    model::{
        Place, Placeholder, Route, Strength,
        fact::{self, RouteClusterIp},
        is_virtual_interface, parse_ip,
    },
    observed::seen::Seen,
    text::scan::starts_with_any,
};
use cni_rulebook::pattern;
use std::net::IpAddr;

pub fn judge_routes(case: &mut Case<'_>, cluster_ip: Option<IpAddr>) {
    let seen = case.seen;
    let is_here = |place: &Place| !place.is_on_pod_network && case.tie(place, true).is_some();
    let routes: Vec<&Seen<Route>> = seen.routes.iter().filter(|route| is_here(&route.place)).collect();
    let interfaces: Vec<_> = seen
        .interfaces
        .iter()
        .filter(|interface| is_here(&interface.place) && !is_virtual_interface(&interface.name))
        .collect();
    let best = |ip: IpAddr| {
        routes
            .iter()
            .rev()
            .filter(|route| route.destination.contains(&ip))
            .max_by_key(|route| route.destination.prefix_len())
            .copied()
    };
    let to_endpoint = case.values.get(Placeholder::EndpointIp).and_then(parse_ip).and_then(best);
    if let Some(route) = to_endpoint.filter(|route| leads_to_pods(route))
        && let Some(grounds) = case.here(route, false)
    {
        let detail =
            format!("The node takes {} for pods' addresses, and the API server is among them.", route.destination);
        case.facts.offer(fact::OverlapPod::Yes, grounds.saying(detail));
    }
    if let Some(route) = to_endpoint.filter(|route| is_container_bridge(&route.interface))
        && let Some(grounds) = case.here(route, false)
    {
        // In kind and its like, the machine reaches its nodes through just such a bridge.
        let is_by_design = case.facts.is_shown::<fact::EndpointFromNode>() && case.facts.is(fact::EndpointFromNode::Ok);
        if !is_by_design {
            case.values.offer(Placeholder::ShadowingRoute, route.destination);
            case.values.offer(Placeholder::ShadowingInterface, &route.interface);
            case.facts.offer(fact::RouteEndpoint::Shadowed, grounds);
        }
    }
    // With the endpoint unknown, a second `ip route get` is most likely for it.
    let looked_up = routes.iter().find(|route| {
        !route.in_whole_table
            && route.destination.hosts().nth(1).is_none()
            && Some(route.destination.addr()) != cluster_ip
    });
    let to_endpoint = to_endpoint.or(looked_up.copied());
    let main = to_endpoint.or(routes.iter().copied().find(|route| !is_virtual_interface(&route.interface)));
    main.iter().for_each(|route| case.values.offer(Placeholder::NodeInterface, &route.interface));
    let own = interfaces.iter().find(|interface| main.is_none_or(|route| route.interface == interface.name));
    own.iter().for_each(|interface| case.values.offer(Placeholder::NodeIp, interface.address.addr()));
    let published = case.subject.key.as_ref().and_then(|key| case.cluster.nodes.get(key));
    let publishing =
        published.and_then(|node| interfaces.iter().find(|own| node.ips.first() == Some(&own.address.addr())));
    if let Some((own, route)) = publishing.zip(to_endpoint).filter(|(own, route)| own.name != route.interface) {
        let detail = format!(
            "The node publishes its address on `{}`, and reaches the API server by `{}`.",
            own.name, route.interface
        );
        case.facts.offer(fact::KubeletAddress::Wrong, Grounds::of(own).and(route).stated().saying(detail));
    }
    if let Some(other) = interfaces.iter().find(|other| other.name != interfaces[0].name) {
        case.facts.offer(fact::NodeSeveralInterfaces::Yes, Grounds::of(interfaces[0]).and(other));
    }
    let mut of_machine = routes.iter().filter(|route| !is_virtual_interface(&route.interface));
    if let Some((first, other)) =
        of_machine.next().and_then(|first| Some((first, of_machine.find(|other| other.interface != first.interface)?)))
    {
        case.facts.offer(fact::NodeSeveralInterfaces::Yes, Grounds::of(first).and(other));
    }
    let Some(cluster_ip) = cluster_ip else {
        // Whatever the ClusterIP is, it is rarely on a network that has a route of its own.
        let table = routes.iter().find(|route| route.in_whole_table && route.strength == Strength::Shown);
        if let Some(route) = table.filter(|_| routes.iter().all(|route| route.destination.prefix_len() > 8)) {
            case.facts.offer(
                fact::RouteClusterIp::None,
                Grounds::of(route).stated().saying("The node has no default route.".into()),
            );
        }
        return;
    };
    let is_local = seen.interfaces.iter().any(|interface| interface.address.addr() == cluster_ip);
    let table =
        routes.iter().find(|route| route.in_whole_table && route.destination.addr().is_ipv4() == cluster_ip.is_ipv4());
    let (value, route) = match (best(cluster_ip), to_endpoint, table) {
        (Some(route), ..) if route.discards => (RouteClusterIp::None, route),
        (Some(route), Some(other), _)
            if route.interface != other.interface
                && !is_virtual_interface(&route.interface)
                && !is_virtual_interface(&other.interface) =>
        {
            (RouteClusterIp::OtherInterface, route)
        }
        (Some(route), ..) => (RouteClusterIp::Present, route),
        (None, _, Some(route)) if !is_local => (RouteClusterIp::None, *route),
        _ => return,
    };
    let Some(mut grounds) = case.here(route, value == RouteClusterIp::Present) else { return };
    if let Some(other) = to_endpoint.filter(|_| value == RouteClusterIp::OtherInterface) {
        grounds = grounds.and(other).saying(format!(
            "The route to the ClusterIP leaves by `{}` and the route to the endpoint by `{}`.",
            route.interface, other.interface
        ));
    }
    // With the endpoint unknown, a second interface may still be the right one.
    let is_settled =
        value != RouteClusterIp::Present || to_endpoint.is_some() || !case.facts.is(fact::NodeSeveralInterfaces::Yes);
    case.facts.offer(if is_settled { value } else { RouteClusterIp::OneOfSeveral }, grounds);
}

fn leads_to_pods(route: &Route) -> bool {
    starts_with_any(
        &route.interface,
        &["cilium", "tunl", "flannel", "cni", "weave", "vxlan.calico", "antrea", "kube-bridge"],
    )
}

fn is_container_bridge(interface: &str) -> bool {
    pattern!(r"^(docker\d|docker_gwbridge|br-[\da-f]{12}|(cni-)?podman\d|nerdctl\d|virbr\d)$").is_match(interface)
}
