//! Surveys every node and pod, and goes where the nodes' Ready conditions and the failing pods point.

use super::{
    api::{AT_ONCE, Api},
    pod::Pod,
    trim::{self, items, name, text},
    write::{self, or_gap},
};
use crate::evidence::Evidence;
use anyhow::{Result, bail};
use cni_rules::Timestamp;
use futures::{StreamExt, stream};
use serde_json::{Value, json};
use std::collections::{BTreeSet, HashMap};

const MOST_FAILING: usize = 10;
/// A few sound nodes are looked into all the same: a token can fail to renew, or a kubelet's port be shut, while all runs.
const MOST_SOUND: usize = 3;
const MOST_WAITING_ON_A_NODE: usize = 5;
const MOST_EVENTS: usize = 200;

pub struct Chosen {
    /// Its kubelet has stopped reporting, so a request for a log would only hang.
    pub is_silent: bool,
    pub pods: Vec<Pod>,
}

pub async fn survey(api: &Api, wanted: Option<&str>, out: &mut Evidence) -> Result<Vec<Chosen>> {
    out.progress("Reading nodes, pods and events");
    let (rules, mut counts) = (out.rules.clone(), HashMap::<String, usize>::new());
    let keep_if_waiting = |pod: Pod| {
        let is_telling = pod.is_waiting() && (pod.is_being_created() || rules.is_of_system(&pod.metadata.name));
        let count = is_telling.then(|| counts.entry(pod.spec.node_name.clone()).or_default())?;
        *count += 1;
        (*count <= MOST_WAITING_ON_A_NODE).then_some(pod)
    };
    let keep_if_of_network = |event: Value| is_of_network(&event, &rules).then(|| trim::event(&event));
    let (nodes, waiting, events) = futures::join!(
        api.list("/api/v1/nodes", |node: Value| Some(trim::node(&node))),
        api.list("/api/v1/pods", keep_if_waiting),
        api.list("/api/v1/events?fieldSelector=type%3DWarning", keep_if_of_network),
    );
    let (nodes, waiting) = (or_gap("Nodes", nodes, out), or_gap("Pods", waiting, out));
    let mut events = or_gap("Events", events, out).unwrap_or_default();
    events.sort_by(|one, other| text(&other["lastTimestamp"]).cmp(text(&one["lastTimestamp"])));
    let all_nodes = nodes.as_deref().unwrap_or_default();
    let failing = failing_nodes(all_nodes, waiting.as_deref().unwrap_or_default(), &events, out.scratch());
    let names = choose(wanted, all_nodes, &failing, out)?;
    if let Some(mut nodes) = nodes.clone() {
        nodes.retain(|node| names.contains(name(node)) || !failing.contains(name(node)));
        if nodes.len() == all_nodes.len() {
            write::list("Node", &nodes, None, out)
        } else {
            write::some("Node", &nodes, out)
        }
    }
    let unplaced = waiting.iter().flatten().filter(|pod| pod.spec.node_name.is_empty());
    write::some("Pod", &unplaced.map(|pod| json!(pod)).collect::<Vec<_>>(), out);
    events.retain(|event| {
        Some(text(&event["source"]["host"])).is_none_or(|host| host.is_empty() || names.contains(host))
    });
    write::some("Event", events.iter().take(MOST_EVENTS), out);
    if events.len() > MOST_EVENTS {
        out.gap(&format!("Only the last {MOST_EVENTS} of {} events about the network were kept.", events.len()));
    }
    out.progress("Looking into the nodes that fail");
    let is_silent = |wanted: &str| all_nodes.iter().any(|node| name(node) == wanted && readiness(node) == "Unknown");
    let look = async |node: &String| {
        let pods = api.list(&format!("/api/v1/pods?fieldSelector=spec.nodeName%3D{node}"), Some::<Pod>).await;
        let lease = api.object(&format!("/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/{node}")).await;
        (node.clone(), pods, lease)
    };
    let (mut chosen, mut looks) = (Vec::new(), stream::iter(&names).map(look).buffered(AT_ONCE));
    while let Some((name, pods, lease)) = looks.next().await {
        let lease = or_gap(&format!("The heartbeat of {name}"), lease, out);
        write::some("Lease", &lease.as_ref().map(trim::lease), out);
        let Some(pods) = or_gap("Pods", pods, out) else { continue };
        write::list("Pod", &pods.iter().map(|pod| json!(pod)).collect::<Vec<_>>(), Some(&name), out);
        chosen.push(Chosen { is_silent: is_silent(&name), pods });
    }
    Ok(chosen)
}

fn readiness(node: &Value) -> &str {
    items(&node["status"]["conditions"])
        .find(|condition| condition["type"] == "Ready")
        .map_or("", |ready| text(&ready["status"]))
}

fn is_of_network(event: &Value, rules: &cni_rules::Rules) -> bool {
    let (object, reason) = (text(&event["involvedObject"]["name"]), text(&event["reason"]));
    rules.is_of_system(object)
        || object == "kubernetes"
        || reason.contains("SandBox")
        || ["FailedKillPod", "NetworkNotReady", "MissingClusterDNS", "CIDRNotAvailable"].contains(&reason)
}

/// The engine decides, from what is not sound.
fn failing_nodes(nodes: &[Value], waiting: &[Pod], events: &[Value], mut state: Evidence) -> BTreeSet<String> {
    let is_sound = |node: &&Value| readiness(node) == "True" && items(&node["status"]["conditions"]).count() == 1;
    write::some("Node", nodes.iter().filter(|node| !is_sound(node)), &mut state);
    write::list("Pod", &waiting.iter().map(|pod| json!(pod)).collect::<Vec<_>>(), None, &mut state);
    write::some("Event", events.iter().take(MOST_EVENTS), &mut state);
    state.doctor().failing_nodes(Timestamp::now())
}

fn choose(
    wanted: Option<&str>,
    nodes: &[Value],
    failing: &BTreeSet<String>,
    out: &mut Evidence,
) -> Result<BTreeSet<String>> {
    if let Some(wanted) = wanted {
        if !nodes.is_empty() && !nodes.iter().any(|node| name(node) == wanted) {
            bail!("the cluster has no node `{wanted}`. If it never joined, run `cni-doctor probe` on it")
        }
        return Ok([wanted.into()].into());
    }
    let mut chosen: BTreeSet<String> =
        failing.iter().step_by(failing.len().div_ceil(MOST_FAILING).max(1)).cloned().collect();
    if chosen.len() < failing.len() {
        let (all, sample) = (failing.len(), chosen.len());
        out.gap(&format!("{all} nodes fail, and a sample of {sample} was examined. Use --node for another."));
    }
    let sound = nodes.iter().map(name).filter(|node| !failing.contains(*node));
    let step = (nodes.len().saturating_sub(failing.len())).div_ceil(MOST_SOUND).max(1);
    chosen.extend(sound.step_by(step).map(Into::into));
    Ok(chosen)
}
