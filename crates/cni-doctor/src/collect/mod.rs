//! `cni-doctor collect`: what the rules need from a live cluster. It writes nothing and reads no Secret.

mod api;
mod logs;
mod trim;

use crate::{args::Collect, transcript::Transcript};
use anyhow::{Result, bail};
use api::{Api, Failure};
use cni_rules::is_network_workload;
use futures::{StreamExt, stream};
use serde_json::Value;
use std::collections::BTreeSet;
use trim::{items, name, text};

const AT_ONCE: usize = 4;
const MOST_FAILING_NODES: usize = 10;

type Trim = fn(&Value) -> Value;

/// Each list's kind, path and trimming. The first three decide which logs are read.
const LISTS: [(&str, &str, Trim); 12] = [
    ("Node", "/api/v1/nodes", trim::node),
    ("Pod", "/api/v1/pods", trim::pod),
    ("Event", "/api/v1/events?fieldSelector=type%3DWarning", trim::event),
    ("Service", "/api/v1/namespaces/default/services?fieldSelector=metadata.name%3Dkubernetes", trim::addressed),
    (
        "EndpointSlice",
        "/apis/discovery.k8s.io/v1/namespaces/default/endpointslices?labelSelector=kubernetes.io/service-name%3Dkubernetes",
        trim::plain,
    ),
    ("ServiceCIDR", "/apis/networking.k8s.io/v1/servicecidrs", trim::addressed),
    ("DaemonSet", "/apis/apps/v1/daemonsets", trim::daemon_set),
    ("ServiceAccount", "/api/v1/serviceaccounts", trim::plain),
    ("ClusterRole", "/apis/rbac.authorization.k8s.io/v1/clusterroles", trim::plain),
    ("ClusterRoleBinding", "/apis/rbac.authorization.k8s.io/v1/clusterrolebindings", trim::plain),
    ("Role", "/apis/rbac.authorization.k8s.io/v1/roles", trim::plain),
    ("RoleBinding", "/apis/rbac.authorization.k8s.io/v1/rolebindings", trim::plain),
];

const CONFIG_MAPS: [(&str, &str); 8] = [
    ("kube-system", "kube-proxy"),
    ("kube-system", "kubeadm-config"),
    ("kube-system", "aws-auth"),
    ("kube-system", "cilium-config"),
    ("kube-flannel", "kube-flannel-cfg"),
    ("kube-system", "kubernetes-services-endpoint"),
    ("tigera-operator", "kubernetes-services-endpoint"),
    ("calico-system", "kubernetes-services-endpoint"),
];

pub fn run(args: &Collect) -> Result<u8> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let transcript = runtime.block_on(gather(args));
    // A name lookup that hangs must not keep us.
    runtime.shutdown_background();
    transcript?.finish("collect", &args.gather)
}

async fn gather(args: &Collect) -> Result<Transcript> {
    let api = Api::connect(args).await?;
    let mut out = Transcript::new("collect", None);
    match api.object("/version").await {
        Ok(version) => out.command("kubectl version", [format!("Server Version: {}", text(&version["gitVersion"]))]),
        Err(failure @ (Failure::Unreachable(_) | Failure::Refused { status: 401, .. })) => {
            out.command("kubectl version", [format!("Unable to connect to the server: {failure}")]);
            return Ok(out);
        }
        Err(failure) => out.gap(&format!("The server's version could not be read: {failure}")),
    }
    let mut lists: Vec<_> =
        stream::iter(LISTS).map(|(_, path, trim)| api.list(path, trim)).buffered(AT_ONCE).collect().await;
    let focus = match &mut lists[..] {
        [nodes, pods, ..] => narrow(args.node.as_deref(), nodes.as_mut().ok(), pods.as_mut().ok(), &mut out)?,
        _ => BTreeSet::new(),
    };
    let pods = lists[1].as_deref().unwrap_or_default();
    for ((kind, ..), list) in LISTS.iter().zip(&lists) {
        match list {
            Ok(events) if *kind == "Event" => write_events(events, pods, &mut out),
            Ok(objects) => write_objects(kind, objects, args.node.as_deref(), &mut out),
            // An older server does not have this kind.
            Err(Failure::Refused { status: 404, .. }) => {}
            Err(failure) => out.gap(&format!("{kind}s could not be read: {failure}")),
        }
    }
    read_configuration(&api, &mut out).await;
    logs::read(&api, pods, &focus, &mut out).await;
    Ok(out)
}

/// Picks the nodes to look into, and drops the failing ones that are left out, with their pods.
fn narrow(
    wanted: Option<&str>,
    nodes: Option<&mut Vec<Value>>,
    pods: Option<&mut Vec<Value>>,
    out: &mut Transcript,
) -> Result<BTreeSet<String>> {
    let (mut no_nodes, mut no_pods) = (Vec::new(), Vec::new());
    let (nodes, pods) = (nodes.unwrap_or(&mut no_nodes), pods.unwrap_or(&mut no_pods));
    let not_ready = nodes
        .iter()
        .filter(|node| items(&node["status"]["conditions"]).any(|ready| ready["status"] != "True"))
        .map(name);
    let with_failing_pod = pods
        .iter()
        .filter(|pod| is_network_workload(name(pod)) && trim::is_waiting(pod))
        .filter_map(|pod| pod["spec"]["nodeName"].as_str());
    let failing: BTreeSet<String> = not_ready.chain(with_failing_pod).map(Into::into).collect();
    let focus: BTreeSet<String> = match wanted {
        Some(wanted) if !nodes.is_empty() && !nodes.iter().any(|node| name(node) == wanted) => {
            bail!("the cluster has no node `{wanted}`. If it never joined, run `cni-doctor probe` on it")
        }
        Some(wanted) => [wanted.into()].into(),
        None => failing.iter().step_by(failing.len().div_ceil(MOST_FAILING_NODES).max(1)).cloned().collect(),
    };
    if wanted.is_none() && focus.len() < failing.len() {
        out.gap(&format!(
            "{} nodes fail, and a sample of {} was examined. Use --node for another.",
            failing.len(),
            focus.len()
        ));
    }
    let is_kept = |node: &str| focus.contains(node) || !failing.contains(node);
    nodes.retain(|node| is_kept(name(node)));
    pods.retain(|pod| is_kept(text(&pod["spec"]["nodeName"])) || pod[trim::SETTINGS].is_array());
    Ok(focus)
}

fn write_objects(kind: &str, objects: &[Value], node: Option<&str>, out: &mut Transcript) {
    let line = |object: &Value| {
        let mut object = object.clone();
        object["kind"] = kind.into();
        object.as_object_mut().map(|fields| fields.remove(trim::SETTINGS));
        object.to_string()
    };
    // With --node, other nodes' pods may have been dropped, so the list must not read as complete.
    let selector = node
        .filter(|_| kind == "Pod")
        .map(|node| format!(" --field-selector spec.nodeName={node}"))
        .unwrap_or_default();
    let none = objects.is_empty().then(|| "No resources found".to_owned());
    out.command(
        &format!("kubectl get {}s -A -o json{selector}", kind.to_ascii_lowercase()),
        objects.iter().map(line).chain(none),
    );
    for object in objects.iter().filter(|object| object[trim::SETTINGS].is_array()) {
        let command = format!(
            "kubectl -n {} get {} {} -o yaml",
            text(&object["metadata"]["namespace"]),
            kind.to_ascii_lowercase(),
            name(object)
        );
        out.command(&command, items(&object[trim::SETTINGS]).map(text));
    }
}

/// Only events about what still fails, each as a journal line so that it is tied to its node.
fn write_events(events: &[Value], pods: &[Value], out: &mut Transcript) {
    const MOST_EVENTS: usize = 200;
    let waiting: BTreeSet<&str> = pods
        .iter()
        .filter(|pod| trim::is_waiting(pod) || pod["metadata"]["deletionTimestamp"].is_string())
        .map(name)
        .collect();
    let matters = |event: &&Value| {
        let (object, reason) = (text(&event["involvedObject"]["name"]), text(&event["reason"]));
        let is_of_network = is_network_workload(object)
            || reason.contains("SandBox")
            || ["FailedKillPod", "NetworkNotReady"].contains(&reason);
        is_of_network && waiting.contains(object)
            || object == "kubernetes"
            || reason == "FailedCreate" && is_network_workload(object)
    };
    let line = |event: &Value| {
        let message = text(&event["message"]).replace('\n', " ");
        match (event["lastTimestamp"].as_str(), event["source"]["host"].as_str()) {
            (Some(time), Some(host)) => format!("{time} {host} event: {message}"),
            _ => format!("Warning {} {message}", text(&event["reason"])),
        }
    };
    out.command("kubectl get events -A | tail", events.iter().rev().filter(matters).take(MOST_EVENTS).map(line));
    if events.iter().filter(matters).nth(MOST_EVENTS).is_some() {
        out.gap(&format!("Only {MOST_EVENTS} of the events about failing pods were kept."));
    }
}

async fn read_configuration(api: &Api, out: &mut Transcript) {
    for (namespace, name) in CONFIG_MAPS {
        match api.object(&format!("/api/v1/namespaces/{namespace}/configmaps/{name}")).await {
            Ok(map) => {
                let header =
                    serde_json::json!({"kind": "ConfigMap", "metadata": {"name": name, "namespace": namespace}})
                        .to_string();
                let entry = |(key, value): (&String, &Value)| match text(value) {
                    value if value.contains('\n') => format!("{key}: |\n  {}", value.trim_end().replace('\n', "\n  ")),
                    value => format!("{key}: {value}"),
                };
                let entries = map["data"].as_object().into_iter().flatten().map(entry);
                out.command(
                    &format!("kubectl -n {namespace} get configmap {name} -o yaml"),
                    std::iter::once(header).chain(entries),
                );
            }
            Err(Failure::Refused { status: 404, .. }) => {}
            Err(failure) => out.gap(&format!("The ConfigMap {namespace}/{name} could not be read: {failure}")),
        }
    }
    for path in ["/.well-known/openid-configuration", "/openid/v1/jwks"] {
        match api.object(path).await {
            Ok(document) => out.command(&format!("kubectl get --raw {path}"), [document.to_string()]),
            Err(failure) => out.gap(&format!("{path} could not be read: {failure}")),
        }
    }
}
