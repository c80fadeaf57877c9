//! A node that works beside one that fails: what sets them apart bears on the fault, and what they share does not.

use crate::{
    derive::{case::Case, facts::Held},
    model::{Fact, Order, Place, Strength, fact},
    report::{Comparison, Difference},
    text::secrets::quote,
    timeline::{
        cluster::{Cluster, key_of},
        present::Present,
        subjects::{Standing, Subject},
    },
};

const MOST_DIFFERENCES: usize = 8;
/// These describe the failure or the node, and are no finding about it.
const NOT_COMPARED: [&str; 6] =
    [fact::Error::ID, fact::Client::ID, fact::Target::ID, fact::Passed::ID, fact::NodeRole::ID, fact::Os::ID];

/// A node on which commands were run, which is Ready, and on which nothing fails while something does elsewhere.
pub fn sound_node(cluster: &Cluster<'_>, present: &Present<'_>) -> Option<Subject> {
    let failing = present.subjects.iter().filter(|subject| subject.standing <= Standing::Beside);
    let failing: Vec<&String> = failing.filter_map(|subject| subject.key.as_ref()).collect();
    let examined = cluster.seen.hosts.iter().filter(|(_, has_run_command)| **has_run_command).map(|(name, _)| name);
    // A collector's requests for a node's pods are no look at the node.
    let examined = examined.filter(|name| cluster.seen.collected_at.is_none() || cluster.seen.probed.contains(*name));
    let mut sound = examined.map(|name| key_of(name)).filter(|key| {
        !failing.is_empty() && !failing.contains(&key) && cluster.ready_node_at(&Place::on_named(Some(key))).is_some()
    });
    sound.next().map(|key| Subject::latent(Some(key)))
}

/// Also discounts, in every case, each suspicious fact that the sound node has too.
pub fn compare(cases: &mut [Case<'_>], sound: &Case<'_>) -> Option<Comparison> {
    let book = sound.facts.book;
    let failing = cases.iter().find(|case| case.standing == Standing::Failing && case.subject.key.is_some())?;
    let name = |case: &Case<'_>| quote(&case.cluster.name_of(case.subject.key.as_deref().unwrap_or_default()));
    let is_probed = sound.cluster.seen.probed.iter().any(|name| Some(key_of(name)) == sound.subject.key);
    let mut comparison =
        Comparison { failing: name(failing), sound: name(sound), differences: Vec::new(), shared: Vec::new() };
    let mut discounted = Vec::new();
    for (id, _) in book.facts.iter().filter(|(id, rule)| rule.of_node && !NOT_COMPARED.contains(&id.as_str())) {
        let is_suspicious =
            |held: &&Held<'_>| !book.is_healthy(id, held.value) && bears_on_a_cause(id, held.value, sound);
        let Some(own) = failing.facts.named(id).filter(is_suspicious) else { continue };
        let other = sound.facts.named(id);
        match other {
            // A line that names no node is given to both.
            Some(other) if other.evidence == own.evidence => {}
            Some(other) if other.value == own.value => {
                comparison.shared.extend(failing.sentence(id));
                discounted.push(id);
            }
            None if !is_probed || own.strength == Strength::Stated => {}
            _ => comparison.differences.push(Difference {
                on_failing: failing.sentence(id).unwrap_or_default(),
                on_sound: sound.sentence(id),
                evidence: own
                    .evidence
                    .iter()
                    .take(1)
                    .chain(other.and_then(|other| other.evidence.first()))
                    .cloned()
                    .collect(),
            }),
        }
    }
    comparison.differences.order_by_key(|difference| difference.on_sound.is_none());
    comparison.differences.truncate(MOST_DIFFERENCES);
    let keys = [failing.subject.key.clone(), sound.subject.key.clone()];
    for case in cases.iter_mut().filter(|case| keys.contains(&case.subject.key)) {
        discounted.iter().for_each(|id| case.facts.weaken(id));
    }
    Some(comparison).filter(|found| !found.differences.is_empty() || !found.shared.is_empty())
}

fn bears_on_a_cause(id: &str, value: &str, case: &Case<'_>) -> bool {
    let mut bears = false;
    for clause in case.facts.book.causes.iter().flat_map(|cause| cause.confirmed.iter().chain(&cause.likely)) {
        clause.condition.visit(&mut |atom| bears |= atom.fact == id && atom.values.iter().any(|own| *own == value));
    }
    bears
}
