//! Signs that the input is of more than one cluster.

use super::cluster::key_of;
use crate::{
    model::Existence,
    observed::{all::Observed, seen::Seen},
    report::Evidence,
};
use std::collections::{HashMap, HashSet};

/// What sets two clusters apart, with a line of each.
pub fn two_clusters(seen: &Observed) -> Option<(&'static str, [&Evidence; 2])> {
    let addresses = apart(&seen.cluster_ips, |one, other| one.is_ipv4() == other.is_ipv4() && one != other);
    let addresses = addresses.map(|lines| ("the `kubernetes` Service has two addresses", lines));
    addresses
        .or_else(|| Some(("the account `kube-system/default` has two uids", accounts(seen)?)))
        .or_else(|| Some(("two lists of nodes share no node", nodes(seen)?)))
}

fn apart<T>(all: &[Seen<T>], differ: impl Fn(&T, &T) -> bool) -> Option<[&Evidence; 2]> {
    let first = all.first()?;
    let other = all.iter().find(|other| other.first.source != first.first.source && differ(first, other))?;
    Some([&first.evidence, &other.evidence])
}

fn accounts(seen: &Observed) -> Option<[&Evidence; 2]> {
    let mut uids = seen.objects.iter().filter_map(|object| match &object.existence {
        Existence::Present { uid: Some(uid), .. }
            if object.name == "default" && object.namespace.as_deref() == Some("kube-system") =>
        {
            Some((uid, &object.evidence))
        }
        _ => None,
    });
    let first = uids.next()?;
    Some([first.1, uids.find(|other| other.0 != first.0)?.1])
}

/// A source that shows a control plane and a worker has probably listed every node.
fn nodes(seen: &Observed) -> Option<[&Evidence; 2]> {
    let mut sources: HashMap<u32, HashSet<String>> = HashMap::new();
    for node in seen.nodes.iter() {
        for source in [node.first.source, node.last.source] {
            sources.entry(source).or_default().insert(key_of(&node.name));
        }
    }
    let mut planes = seen.nodes.iter().filter(|node| node.control_plane && sources[&node.first.source].len() > 1);
    let first = planes.next()?;
    let other = planes.find(|other| sources[&other.first.source].is_disjoint(&sources[&first.first.source]))?;
    Some([&first.evidence, &other.evidence])
}
