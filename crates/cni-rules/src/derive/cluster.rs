//! What all subjects share: who is who, and which address is what.

use crate::{
    model::{Node, Pod, Range, Setting, Workload},
    net::{Address, first_address},
    observed::{Observed, Place, Seen},
    order::{Arrange, gather},
    rbac::Policy,
    read::{CONTROL_PLANE, FAILING_NODE, HEALTHY_NODE},
    text::contains_any,
};
use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    net::IpAddr,
};

pub struct Cluster<'a> {
    pub seen: &'a Observed,
    pub now: i64,
    pub policy: Policy<'a>,
    /// The last sighting of each pod, by name.
    pub pods: BTreeMap<&'a str, &'a Seen<Pod>>,
    /// The last sighting of each node, by key.
    pub nodes: BTreeMap<String, &'a Seen<Node>>,
    pub endpoints: Vec<Seen<Address>>,
    pod_nodes: HashMap<&'a str, String>,
    /// The fullest spelling of each host, by key.
    names: BTreeMap<String, &'a str>,
    control_planes: BTreeSet<String>,
    workers: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    ClusterIp,
    Endpoint,
    Loopback,
    Name,
    OtherIp,
}

/// One machine appears by its short name in a prompt and by its full name in kubectl.
pub fn key_of(name: &str) -> String {
    let is_ip = name.parse::<IpAddr>().is_ok();
    name.split('.').next().filter(|_| !is_ip).unwrap_or(name).to_ascii_lowercase()
}

/// The node in the name of a static pod. A DaemonSet's pod ends in five random letters instead.
fn static_pod_node(pod: &str) -> Option<&str> {
    let node = ["kube-proxy-", "kube-apiserver-"].iter().find_map(|prefix| pod.strip_prefix(prefix))?;
    let last = node.rsplit('-').next()?;
    let is_generated = last.len() == 5
        && (!last.contains(['a', 'e', 'i', 'o', 'u'])
            || last == node && !contains_any(node, &["node", "work", "host"]));
    (!is_generated && !node.starts_with('<')).then_some(node)
}

impl<'a> Cluster<'a> {
    pub fn new(seen: &'a Observed, now: i64) -> Self {
        let mut pods: Vec<&Seen<Pod>> = seen.pods.iter().collect();
        pods.arrange_by(|pod| pod.last.line);
        let node_named = |pod: &'a Seen<Pod>| pod.place.node.as_deref().or_else(|| static_pod_node(&pod.name));
        let pod_nodes: HashMap<&str, String> =
            pods.iter().filter_map(|pod| Some((pod.name.as_str(), key_of(node_named(pod)?)))).collect();
        let mut nodes: Vec<&Seen<Node>> = seen.nodes.iter().collect();
        nodes.arrange_by(|node| node.last.line);
        let mut names: BTreeMap<String, &str> = BTreeMap::new();
        let hosts = seen.hosts.iter().map(|host| &**host).filter(|host| ![FAILING_NODE, HEALTHY_NODE].contains(host));
        for name in hosts
            .chain(nodes.iter().map(|node| node.name.as_str()))
            .chain(pods.iter().filter_map(|pod| node_named(pod)))
        {
            let known = names.entry(key_of(name)).or_insert(name);
            *known = if name.len() > known.len() { name } else { known };
        }
        let by_role = nodes.iter().filter(|node| node.control_plane).map(|node| key_of(&node.name));
        let by_pod = pods
            .iter()
            .filter(|pod| pod.workload == Workload::ApiServer)
            .filter_map(|pod| pod_nodes.get(pod.name.as_str()).cloned());
        let control_planes: BTreeSet<String> =
            gather(by_role.chain(by_pod).chain(names.keys().filter(|key| is_named_as_control_plane(key)).cloned()));
        let advertised = seen
            .setting(Setting::AdvertiseAddress)
            .filter(|_| seen.endpoints.is_empty())
            .map(|setting| setting.with(Address::new(&setting.1, 6443)));
        Self {
            seen,
            now,
            policy: Policy::new(seen),
            pods: gather(pods.iter().map(|pod| (pod.name.as_str(), *pod))),
            nodes: gather(nodes.iter().map(|node| (key_of(&node.name), *node))),
            endpoints: seen.endpoints.iter().cloned().chain(advertised).take(100).collect(),
            workers: names.keys().filter(|key| !control_planes.contains(*key) || names.len() == 1).cloned().collect(),
            pod_nodes,
            names,
            control_planes,
        }
    }

    /// The key of the node at a place, where it is known.
    pub fn node_of(&self, place: &Place) -> Option<String> {
        // A log file's name may go on with the container's name and a time.
        let listed = |pod: &str| {
            std::iter::successors(Some(pod), |name| name.rsplit_once('-').map(|(start, _)| start))
                .find_map(|name| self.pod_nodes.get(name))
        };
        let of_pod = |pod: &str| listed(pod).cloned().or_else(|| static_pod_node(pod).map(key_of));
        place.node.as_deref().map(key_of).or_else(|| of_pod(place.pod.as_deref()?))
    }

    pub fn node_of_pod(&self, pod: &Pod) -> Option<&String> {
        self.pod_nodes.get(pod.name.as_str())
    }

    pub fn name_of(&self, key: &str) -> String {
        self.names.get(key).map_or(key, |name| name).into()
    }

    pub fn is_control_plane(&self, key: &str) -> bool {
        key == CONTROL_PLANE || self.control_planes.contains(key)
    }

    /// No other host in the paste could be the failing one.
    pub fn is_only_worker(&self, key: &str) -> bool {
        key != CONTROL_PLANE
            && self.workers.iter().all(|worker| worker == key)
            && (self.workers.len() == 1 || !self.is_control_plane(key))
    }

    pub fn cluster_ip(&self) -> Option<IpAddr> {
        self.seen
            .cluster_ips
            .first()
            .map(|ip| ip.what)
            .or_else(|| self.seen.ranges_of(Range::Service).next().map(|range| first_address(&range.1)))
            .or_else(|| {
                let dialled = self.seen.attempts.iter().filter_map(|attempt| attempt.target.clone());
                let looked_up =
                    self.seen.routes.iter().filter(|route| !route.in_whole_table).map(|route| route.destination.addr());
                let of_ipvs =
                    self.seen.interfaces.iter().filter(|own| own.name == "kube-ipvs0").map(|own| own.address.addr());
                let mut addresses =
                    dialled.chain(of_ipvs.chain(looked_up).map(|ip| Address::new(&ip.to_string(), 443)));
                addresses.find(Address::looks_like_cluster_ip)?.ip()
            })
    }

    pub fn classify(&self, target: &Address) -> Target {
        let is_known_cluster_ip = |ip| {
            self.seen.cluster_ips.iter().any(|known| known.what == ip)
                || self.seen.ranges_of(Range::Service).any(|range| first_address(&range.1) == ip)
        };
        match target.ip() {
            _ if target.is_loopback() => Target::Loopback,
            Some(ip) if target.port == 443 && is_known_cluster_ip(ip) => Target::ClusterIp,
            // An advertised address comes without its port.
            _ if self.endpoints.iter().any(|endpoint| {
                endpoint.host == target.host && (endpoint.port == target.port || self.seen.endpoints.is_empty())
            }) =>
            {
                Target::Endpoint
            }
            _ if target.looks_like_cluster_ip() => Target::ClusterIp,
            Some(_) => Target::OtherIp,
            None if target.is_masked_ip() => Target::OtherIp,
            None => Target::Name,
        }
    }
}

pub fn is_named_as_control_plane(key: &str) -> bool {
    contains_any(key, &["master", "control", "ctrl"])
        || key.split('-').any(|part| part.trim_end_matches(|c: char| c.is_ascii_digit()) == "cp")
}

pub fn is_named_as_worker(key: &str) -> bool {
    contains_any(key, &["worker", "agent"])
}
