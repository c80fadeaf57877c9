//! The logs of the pods that matter.

use super::{
    AT_ONCE,
    api::{Api, Failure},
    trim::{is_waiting, items, name, text},
};
use crate::transcript::Transcript;
use cni_rules::is_network_workload;
use futures::{StreamExt, stream};
use serde_json::Value;
use std::collections::BTreeSet;

const MOST_LOGS: usize = 100;
/// With nothing failing, a few nodes' pods are read all the same: a token can fail to renew while they run.
const HEALTHY_PODS: usize = 4;
const TAIL: &str = "tailLines=300&limitBytes=131072";
/// A pod that is ready has got over any older error.
const RECENT: &str = "sinceSeconds=600";

struct Log<'p> {
    pod: &'p Value,
    container: &'p str,
    is_previous: bool,
}

pub async fn read(api: &Api, pods: &[Value], focus: &BTreeSet<String>, out: &mut Transcript) {
    let is_server = |pod: &&Value| name(pod).starts_with("kube-apiserver");
    let relevant = pods
        .iter()
        .filter(|pod| is_network_workload(name(pod)) && !is_server(pod) && pod["spec"]["nodeName"].is_string());
    let mut chosen: Vec<&Value> =
        relevant.filter(|pod| focus.is_empty() || focus.contains(text(&pod["spec"]["nodeName"]))).collect();
    chosen.sort_by_key(|pod| !is_waiting(pod));
    chosen.truncate(if focus.is_empty() { HEALTHY_PODS } else { usize::MAX });
    let logs: Vec<_> = chosen.into_iter().flat_map(logs_of).collect();
    if logs.len() > MOST_LOGS {
        out.gap(&format!("Only {MOST_LOGS} of {} logs were read. Use --node to choose whose.", logs.len()));
    }
    let has_401 = fetch(api, logs.into_iter().take(MOST_LOGS), |_| true, out).await;
    if has_401 {
        fetch(
            api,
            pods.iter().filter(is_server).take(5).flat_map(logs_of),
            |line| line.contains("Unable to authenticate"),
            out,
        )
        .await;
    }
}

fn logs_of(pod: &Value) -> Vec<Log<'_>> {
    let mut logs = Vec::new();
    // Init containers that have finished have nothing more to say.
    let init = items(&pod["status"]["initContainerStatuses"]).filter(|container| container["ready"] != true);
    for status in init.chain(items(&pod["status"]["containerStatuses"])) {
        let has_restarted = status["restartCount"].as_u64() > Some(0);
        let has_run = has_restarted || status["state"]["waiting"]["reason"].is_null();
        let runs = [true, false]
            .into_iter()
            .filter(|is_previous| if *is_previous { has_restarted && status["ready"] != true } else { has_run });
        logs.extend(runs.map(|is_previous| Log { pod, container: text(&status["name"]), is_previous }));
    }
    logs
}

/// Returns whether any log shows a 401.
async fn fetch(
    api: &Api,
    logs: impl Iterator<Item = Log<'_>>,
    is_kept: fn(&str) -> bool,
    out: &mut Transcript,
) -> bool {
    let get = |log: Log<'_>| {
        let (namespace, pod) = (text(&log.pod["metadata"]["namespace"]), name(log.pod));
        let window = if is_waiting(log.pod) { TAIL.into() } else { format!("{TAIL}&{RECENT}") };
        let path = format!(
            "/api/v1/namespaces/{namespace}/pods/{pod}/log?container={}&previous={}&{window}",
            log.container, log.is_previous
        );
        let command = format!(
            "kubectl -n {namespace} logs {pod} -c {}{}",
            log.container,
            if log.is_previous { " --previous" } else { "" }
        );
        async move { (command, api.text(&path).await) }
    };
    let (mut fetched, mut has_401) = (stream::iter(logs).map(get).buffered(AT_ONCE), false);
    while let Some((command, result)) = fetched.next().await {
        match result {
            Ok(log) => {
                has_401 |= log.contains("Unauthorized");
                out.command(&command, log.lines().filter(|line| is_kept(line)));
            }
            // That a running pod's container does not exist is evidence.
            Err(Failure::Refused { status: 400, message }) if message.contains("is not available") => {
                out.command(&command, [format!("Error from server (BadRequest): {message}")])
            }
            Err(failure) => out.gap(&format!("`{command}` could not be read: {failure}")),
        }
    }
    has_401
}
