//! The failure itself, and the facts that readers state outright.

use super::{
    Case, Standing,
    cluster::Target,
    cni::{identify_cni, judge_cni_presence},
};
use crate::{
    facts::Grounds,
    model::{Client, Failure},
    observed::Strength,
};

pub fn derive(case: &mut Case<'_>) {
    describe_failure(case);
    let seen = case.seen;
    for stated in seen.facts.iter() {
        let (id, value) = &stated.what;
        let rule = case.facts.book.facts.get(id);
        // By convention a fact lists its healthy value last.
        let is_good_news =
            rule.is_some_and(|rule| rule.values.len() > 1 && rule.values.last().is_some_and(|(last, _)| last == value));
        let grounds = if rule.is_some_and(|rule| rule.of_node) {
            case.here(stated, is_good_news)
        } else {
            Some(Grounds::of(stated))
        };
        grounds.into_iter().for_each(|grounds| case.facts.offer(id, value, grounds));
    }
    seen.values.iter().for_each(|value| case.values.offer(&value.0, &value.1));
    identify_cni(case);
    judge_cni_presence(case);
}

fn describe_failure(case: &mut Case<'_>) {
    if let Some(key) = &case.subject.key {
        case.values.offer("node", case.cluster.name_of(key));
    }
    let Some(first) = case.failure() else { return };
    let Some(failure) = first.failure() else { return };
    let mut grounds = Grounds::of(first);
    if failure == Failure::Timeout && first.strength == Strength::Stated {
        grounds = grounds.saying("The request gets no answer from the API server, as far as the paste tells.".into());
    }
    case.facts.set("error", failure.id(), grounds);
    if case.subject.standing == Standing::Recovered {
        case.facts.set("recovered", "yes", Grounds::of(first).stated());
    }
    let client = if failure == Failure::NotRegistered { Client::Kubelet } else { first.client };
    if client != Client::Unknown {
        case.facts.set("client", client.id(), Grounds::of(first));
    }
    if let Some(target) = case
        .subject
        .failures
        .iter()
        .filter(|other| other.failure() == Some(failure))
        .find_map(|other| other.target.as_ref())
    {
        let (kind, is_sure) = match case.cluster.classify(target) {
            Target::ClusterIp => ("cluster-ip", true),
            Target::Loopback => ("loopback", true),
            Target::Name => ("name", true),
            Target::Endpoint => ("address", true),
            Target::OtherIp => ("address", target.port != 443),
        };
        let is_cluster_ip = |target| case.cluster.classify(target) == Target::ClusterIp;
        let is_mixed = case.subject.failures.iter().filter_map(|other| other.target.as_ref()).any(is_cluster_ip)
            && kind != "cluster-ip";
        case.facts.set("target", kind, Grounds::of(first).stated_unless(is_sure && !is_mixed));
        case.values.offer("target", target);
        case.values.offer("target_host", &target.host);
    }
}
