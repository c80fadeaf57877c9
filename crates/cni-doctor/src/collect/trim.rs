//! Keeps of each object only what the rules read. Annotations and environments, which can hold secrets, are dropped.

use cni_rules::Rules;
use serde_json::{Map, Value, json};

/// The variables that bear on how a CNI reaches the API.
const VARIABLES: [&str; 9] = [
    "KUBERNETES_SERVICE_HOST",
    "CLUSTER_ENDPOINT",
    "KUBECONFIG",
    "CALICO_MANAGE_CNI",
    "CALICO_IPV4POOL_CIDR",
    "CALICO_IPV6POOL_CIDR",
    "IPALLOC_RANGE",
    "HTTPS_PROXY",
    "NO_PROXY",
];
/// Holds a workload's settings as lines, until they are written apart from it.
pub const SETTINGS: &str = "settings";

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn items(value: &Value) -> impl Iterator<Item = &Value> + Clone {
    value.as_array().into_iter().flatten()
}

pub fn name(object: &Value) -> &str {
    text(&object["metadata"]["name"])
}

fn pick(object: &Value, keys: &[&str]) -> Value {
    keys.iter().filter_map(|key| Some(((*key).to_owned(), object.get(key)?.clone()))).collect::<Map<_, _>>().into()
}

/// The object's identity and the parts that hold rules, subjects or addresses.
pub fn plain(object: &Value) -> Value {
    let mut kept = pick(object, &["rules", "roleRef", "subjects", "addressType", "endpoints", "ports"]);
    kept["metadata"] = pick(&object["metadata"], &["name", "namespace", "uid", "deletionTimestamp"]);
    kept
}

pub fn addressed(object: &Value) -> Value {
    let mut kept = plain(object);
    kept["spec"] = pick(&object["spec"], &["clusterIP", "cidrs"]);
    kept
}

/// Of its conditions, Ready and those that report trouble.
pub fn node(node: &Value) -> Value {
    let mut kept = plain(node);
    kept["metadata"]["labels"] =
        pick(&node["metadata"]["labels"], &["node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master"]);
    let conditions: Vec<Value> = items(&node["status"]["conditions"])
        .filter(|condition| condition["type"] == "Ready" || condition["status"] == "True")
        .map(|condition| pick(condition, &["type", "status", "reason", "message", "lastHeartbeatTime"]))
        .collect();
    kept["spec"] = pick(&node["spec"], &["podCIDR", "taints"]);
    kept["status"] = json!({"conditions": conditions, "addresses": node["status"]["addresses"], "nodeInfo": pick(&node["status"]["nodeInfo"], &["kubeletVersion"])});
    kept
}

pub fn lease(lease: &Value) -> Value {
    let mut kept = plain(lease);
    kept["spec"] = pick(&lease["spec"], &["renewTime", "leaseDurationSeconds"]);
    kept
}

/// A pod of the control plane, for its flags.
pub fn server(pod: &Value) -> Value {
    let mut kept = plain(pod);
    kept[SETTINGS] = settings(&pod["spec"]);
    kept
}

pub fn daemon_set(set: &Value) -> Value {
    let mut kept = plain(set);
    kept["status"] = json!({"desiredNumberScheduled": set["status"]["desiredNumberScheduled"].as_u64().unwrap_or_default(), "numberReady": set["status"]["numberReady"].as_u64().unwrap_or_default()});
    if Rules::built_in().is_of_system(name(set)) {
        kept[SETTINGS] = settings(&set["spec"]["template"]["spec"]);
    }
    kept
}

pub fn event(event: &Value) -> Value {
    pick(event, &["involvedObject", "type", "reason", "message", "lastTimestamp", "eventTime", "source"])
}

fn settings(spec: &Value) -> Value {
    let mut lines: Vec<String> = spec
        .get("automountServiceAccountToken")
        .map(|value| format!("automountServiceAccountToken: {value}"))
        .into_iter()
        .collect();
    for container in items(&spec["initContainers"]).chain(items(&spec["containers"])) {
        lines.push(format!("image: {}", text(&container["image"])));
        lines.extend(
            items(&container["command"])
                .chain(items(&container["args"]))
                .map(text)
                .filter(|word| word.starts_with("--"))
                .map(Into::into),
        );
        let variables = items(&container["env"])
            .filter(|variable| VARIABLES.contains(&text(&variable["name"]).to_ascii_uppercase().as_str()));
        lines.extend(
            variables
                .filter_map(|variable| Some(format!("{}: {}", text(&variable["name"]), variable["value"].as_str()?))),
        );
    }
    lines.into()
}
