//! What all subjects share: who is who, and which address is what.

use super::policy::Policy;
use crate::{
    model::{
        Address, Attempt, Basis, Bearing, Health, Known, Node, NodeId, Owner, Part, Place, Pod, Range, Setting,
        fact::{Client, Cni},
        first_address,
    },
    observed::{all::Observed, seen::Seen},
    streams::cast::Cast,
    text::scan::contains_any,
};
use std::{
    collections::{BTreeMap, HashMap, HashSet},
    net::IpAddr,
    ops::Bound,
};

pub struct Cluster<'a> {
    pub seen: &'a Observed,
    pub cast: &'a Cast,
    pub now: i64,
    /// The latest time at which the cluster's state is known to have been taken.
    pub captured: Option<i64>,
    pub policy: Policy<'a>,
    /// The last sighting of each pod, by name.
    pub pods: BTreeMap<&'a str, &'a Seen<Pod>>,
    pub is_pod_list_cut: bool,
    /// The last sighting of each node, by key.
    pub nodes: BTreeMap<String, &'a Seen<Node>>,
    pub endpoints: Vec<Seen<Address>>,
    /// The key of each pod's node.
    pod_nodes: HashMap<&'a str, String>,
    /// The fullest spelling of each host, by key.
    names: BTreeMap<String, &'a str>,
    control_planes: HashSet<String>,
    workers: Vec<String>,
    bystanders: HashSet<String>,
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

/// kubectl sorts by name, so a list of pods that stops before DNS, or between etcd and the scheduler, was cut short.
fn is_cut_short(pods: &BTreeMap<&str, &Seen<Pod>>) -> bool {
    let has = |start: &str| pods.keys().any(|name| name.starts_with(start));
    let last = pods.values().max_by_key(|pod| (pod.last.source, pod.last.line));
    let stops_before = |name: &str| last.is_some_and(|last| last.name.as_str() < name);
    stops_before("coredns") && !has("coredns") && !has("kube-")
        || stops_before("kube-proxy") && has("etcd-") && !has("kube-scheduler")
}

impl<'a> Cluster<'a> {
    pub fn new(seen: &'a Observed, cast: &'a Cast, now: i64) -> Self {
        let pods = latest_of(&seen.pods, |pod| pod.name.as_str());
        let node_named = |pod: &'a Seen<Pod>| pod.place.node_name().or_else(|| static_pod_node(&pod.name));
        let pod_nodes: HashMap<&str, String> =
            seen.pods.iter().filter_map(|pod| Some((pod.name.as_str(), key_of(node_named(pod)?)))).collect();
        let nodes = latest_of(&seen.nodes, |node| key_of(&node.name));
        let mut names: BTreeMap<String, &str> = BTreeMap::new();
        let hosts = seen.hosts.keys().map(|host| &**host);
        for name in
            hosts.chain(seen.nodes.iter().map(|node| node.name.as_str())).chain(seen.pods.iter().filter_map(node_named))
        {
            let known = names.entry(key_of(name)).or_insert(name);
            *known = if name.len() > known.len() { name } else { known };
        }
        let by_role = seen.nodes.iter().filter(|node| node.control_plane).map(|node| key_of(&node.name));
        let by_pod = pods
            .values()
            .filter(|pod| pod.workload.part == Part::ApiServer)
            .filter_map(|pod| pod_nodes.get(pod.name.as_str()).cloned());
        let control_planes: HashSet<String> =
            by_role.chain(by_pod).chain(names.keys().filter(|key| is_named_as_control_plane(key)).cloned()).collect();
        // A node that only lends its journal, and is seen to register in it, is not the one that the user asks about.
        let registered: HashSet<String> = seen
            .attempts
            .iter()
            .filter(|attempt| attempt.is_success() && attempt.client == Client::Kubelet && !attempt.is_live)
            .filter_map(|attempt| attempt.place.node_name().filter(|name| seen.hosts.get(*name) == Some(&false)))
            .map(key_of)
            .filter(|key| !nodes.contains_key(key))
            .collect();
        let of_interest: Vec<&String> = names.keys().filter(|key| !registered.contains(*key)).collect();
        let advertised = seen
            .setting(Setting::AdvertiseAddress)
            .filter(|_| seen.endpoints.is_empty())
            .map(|setting| setting.with(Address::new(&setting.1, 6443)));
        Self {
            seen,
            cast,
            now,
            captured: nodes.values().filter_map(|node| node.heartbeat).chain(seen.collected_at).max(),
            policy: Policy::new(seen),
            is_pod_list_cut: is_cut_short(&pods),
            pods,
            nodes,
            endpoints: seen.endpoints.iter().cloned().chain(advertised).take(100).collect(),
            workers: of_interest
                .iter()
                .filter(|key| !control_planes.contains(**key) || of_interest.len() == 1)
                .copied()
                .cloned()
                .collect(),
            pod_nodes,
            names,
            control_planes,
            bystanders: registered,
        }
    }

    /// The node at a place, by its key.
    pub fn node_at(&self, place: &Place) -> Option<Known<NodeId>> {
        let named = |key: &str, basis: Basis| Known::new(NodeId::Named(key.into()), basis);
        if let Some(node) = &place.node {
            return Some(node.value.name().map_or(node.clone(), |name| named(&key_of(name), node.basis)));
        }
        let pod = place.pod.as_deref()?;
        let listed = shortened(pod).find_map(|name| self.pod_nodes.get(name)).cloned();
        if let Some(key) = listed.or_else(|| static_pod_node(pod).map(key_of)) {
            return Some(named(&key, Basis::Shown));
        }
        // Given a DaemonSet or a label, kubectl picks one of the pods.
        let alike: Vec<_> = self.pods_named_after(pod).collect();
        let failing: Vec<_> = alike.iter().filter(|pod| pod.health != Health::Ready).copied().collect();
        match (&alike[..], &failing[..]) {
            ([only], _) => Some(named(self.node_of_pod(only)?, Basis::Shown)),
            (_, [only]) => Some(named(self.node_of_pod(only)?, Basis::Guessed)),
            _ => None,
        }
    }

    pub fn sure_node(&self, place: &Place) -> Option<NodeId> {
        self.node_at(place)?.unless_guessed().cloned()
    }

    /// The key of the node at a place, where its name is known.
    pub fn key_at(&self, place: &Place) -> Option<String> {
        self.sure_node(place)?.name().map(Into::into)
    }

    /// Whether the place is a node that only lends its journal, and is seen to register in it.
    pub fn is_bystander(&self, place: &Place) -> bool {
        self.key_at(place).is_some_and(|key| self.bystanders.contains(&key))
    }

    pub fn is_on_control_plane(&self, place: &Place) -> bool {
        let node = self.sure_node(place);
        node == Some(NodeId::ControlPlane)
            || node.as_ref().and_then(NodeId::name).is_some_and(|key| self.is_control_plane(key))
    }

    fn pods_named_after(&self, workload: &str) -> impl Iterator<Item = &'a Seen<Pod>> {
        let prefix = format!("{workload}-");
        let from = self.pods.range::<str, _>((Bound::Included(prefix.as_str()), Bound::Unbounded));
        from.take_while(|(name, _)| name.starts_with(&prefix)).map(|(_, pod)| *pod).collect::<Vec<_>>().into_iter()
    }

    /// The node at the place if it is Ready; where that is not known, the first of a cluster that is all Ready.
    pub fn ready_node_at(&self, place: &Place) -> Option<&'a Seen<Node>> {
        let is_ready = |node: &&Seen<Node>| node.ready == Some(true);
        match self.key_at(place) {
            Some(key) => self.nodes.get(&key).copied().filter(is_ready),
            None => self.nodes.values().copied().next().filter(|_| self.nodes.values().all(is_ready)),
        }
    }

    /// The owner's pod at the place, if it is ready. Where several could be meant, all must be.
    pub fn ready_pod_of(&self, place: &Place, owner: Owner) -> Option<&'a Seen<Pod>> {
        let key = self.key_at(place);
        let could_be = |pod: &&Seen<Pod>| {
            let own = pod.workload;
            own.is_ours()
                && own.part == owner.part
                && (owner.cni.is_none() || own.cni == owner.cni || own.cni == Some(Cni::Canal))
                && key.as_ref().zip(self.node_of_pod(pod)).is_none_or(|(key, own)| key == own)
        };
        let named = place.pod.as_deref().and_then(|pod| shortened(pod).find_map(|name| self.pods.get(name)));
        let pods: Vec<_> =
            named.map_or_else(|| self.pods.values().copied().filter(could_be).collect(), |pod| vec![*pod]);
        pods.first().copied().filter(|_| pods.iter().all(|pod| pod.health == Health::Ready))
    }

    /// Whether a listing shows the owner at the place as ready.
    pub fn is_ready(&self, place: &Place, owner: Owner) -> bool {
        let has_pod = owner.is_cni() || matches!(owner.part, Part::AddOn | Part::KubeProxy);
        self.ready_pod_of(place, owner).is_some()
            || (!has_pod || self.captured.is_some()) && owner.is_known() && self.ready_node_at(place).is_some()
    }

    pub fn node_of_pod(&self, pod: &Pod) -> Option<&String> {
        self.pod_nodes.get(pod.name.as_str())
    }

    pub fn name_of(&self, key: &str) -> String {
        self.names.get(key).map_or(key, |name| name).into()
    }

    pub fn is_control_plane(&self, key: &str) -> bool {
        self.control_planes.contains(key)
    }

    /// No other host in the paste could be the failing one.
    pub fn is_only_worker(&self, key: &str) -> bool {
        self.workers.iter().all(|worker| worker == key) && (self.workers.len() == 1 || !self.is_control_plane(key))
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

    pub fn concerns_api(&self, attempt: &Attempt) -> bool {
        let is_to_endpoint = |target: &Address| {
            let mut told = self.seen.overrides().chain(self.seen.setting(Setting::Server));
            self.endpoints.iter().any(|endpoint| endpoint.what == *target)
                || told.any(|server| Address::parse(&server.1).is_some_and(|server| server.host == target.host))
        };
        (attempt.bearing != Bearing::IfToEndpoint || attempt.target.as_ref().is_some_and(is_to_endpoint))
            && !self.is_passing_denial(attempt)
            && !self.is_other_port_of_service(attempt)
    }

    /// A ClusterIP has no port but its Service's.
    fn is_other_port_of_service(&self, attempt: &Attempt) -> bool {
        let target = attempt.target.as_ref().filter(|target| target.port != 443 && attempt.client == Client::Person);
        target.is_some_and(|target| target.ip().is_some() && target.ip() == self.cluster_ip())
    }

    /// A starting API server denies what the policy allows, and kube-proxy never logs that its retry worked.
    fn is_passing_denial(&self, attempt: &Attempt) -> bool {
        attempt.client == Client::KubeProxy
            && attempt.denied.as_ref().is_some_and(|request| self.policy.allowing_binding(request).is_some())
    }
}

/// The last sighting of each thing. Between two that nothing orders, the one that was given later counts.
fn latest_of<'a, T, K: Ord>(all: &'a [Seen<T>], key: impl Fn(&'a T) -> K) -> BTreeMap<K, &'a Seen<T>> {
    let mut latest = BTreeMap::new();
    for seen in all {
        let known: &mut &Seen<T> = latest.entry(key(seen)).or_insert(seen);
        *known = if known.last.is_after(&seen.last) { known } else { seen };
    }
    latest
}

/// A log file's name may go on after the pod's, with the container's name and a time.
fn shortened(pod: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(pod), |name| name.rsplit_once('-').map(|(start, _)| start))
}

pub fn is_named_as_control_plane(key: &str) -> bool {
    contains_any(key, &["master", "control", "ctrl"])
        || key.split('-').any(|part| part.trim_end_matches(|c: char| c.is_ascii_digit()) == "cp")
}
