//! In an outage thousands of nodes fail alike. A few of them speak for the rest, so that the one that differs is still diagnosed.

use super::{cluster::Cluster, subjects::Subject};
use crate::model::Health;
use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
};

/// Fewer subjects are each diagnosed.
const MANY: usize = 50;
const SPEAKERS: usize = 5;

pub fn fold(subjects: Vec<Subject>, cluster: &Cluster<'_>) -> Vec<Subject> {
    if subjects.len() <= MANY {
        return subjects;
    }
    let marks = marks_of_nodes(cluster);
    let mut kept: Vec<Subject> = Vec::new();
    let mut kinds: HashMap<u64, (usize, usize)> = HashMap::new();
    for subject in subjects {
        let failure =
            subject.failures.first().map(|first| (first.error(), first.client, &first.target, first.strength));
        let mark = subject.key.as_ref().map(|key| (marks.get(key), cluster.is_control_plane(key)));
        let (first, count) = kinds.entry(hash((subject.standing as u8, failure, mark))).or_insert((kept.len(), 0));
        *count += 1;
        if *count > SPEAKERS { kept[*first].alike.extend(subject.key) } else { kept.push(subject) }
    }
    kept
}

/// A sum of all else that is known of each node, without its name.
fn marks_of_nodes(cluster: &Cluster<'_>) -> HashMap<String, u64> {
    let seen = cluster.seen;
    let facts = seen.facts.iter().map(|fact| (&fact.place, hash(&fact.what)));
    let routes = seen.routes.iter().map(|route| (&route.place, hash(&route.what)));
    let settings = seen.settings.iter().map(|setting| (&setting.place, hash(&setting.what)));
    let pods = cluster.pods.values().filter(|pod| pod.health != Health::Gone);
    let pods = pods.map(|pod| (&pod.place, hash((pod.workload, pod.health))));
    let mut marks: HashMap<String, u64> = HashMap::new();
    for (place, mark) in facts.chain(routes).chain(settings).chain(pods) {
        let Some(key) = cluster.key_at(place) else { continue };
        let sum = marks.entry(key).or_default();
        *sum = sum.wrapping_add(mark);
    }
    marks
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
