//! The logs of the pods that matter. Asking for them also tries the API server's way to each kubelet.

use super::{
    api::{Api, Failure},
    nodes::Chosen,
    pod::Pod,
    write::or_gap,
};
use crate::evidence::Evidence;
use cni_rules::{Content, Source, Timestamp};
use futures::{StreamExt, stream};
use std::collections::HashSet;

const MOST_LOGS: usize = 100;
const AT_ONCE: usize = 16;
/// `limitBytes` would cut off the newest lines.
const TAIL: &str = "timestamps=true&tailLines=300";
const CONTROL_PLANE: [&str; 4] = ["kube-apiserver", "kube-controller-manager", "kube-scheduler", "etcd"];

struct Log<'p> {
    pod: &'p Pod,
    container: &'p str,
    is_previous: bool,
}

pub async fn read(api: &Api, nodes: &[Chosen], out: &mut Evidence) {
    let is_relevant = |pod: &&Pod| {
        let name = &pod.metadata.name;
        out.rules.is_of_system(name)
            && pod.metadata.deletion_timestamp.is_none()
            && (pod.is_waiting() || !CONTROL_PLANE.iter().any(|start| name.starts_with(start)))
    };
    let mut pods: Vec<&Pod> =
        nodes.iter().filter(|node| !node.is_silent).flat_map(|node| &node.pods).filter(is_relevant).collect();
    pods.sort_by_key(|pod| !pod.is_waiting());
    let logs: Vec<_> = pods.into_iter().flat_map(logs_of).collect();
    if logs.len() > MOST_LOGS {
        out.gap(&format!("Only {MOST_LOGS} of {} logs were read. Use --node to choose whose.", logs.len()));
    }
    fetch(api, logs.into_iter().take(MOST_LOGS), |_| true, out).await;
    // Only the server says why it rejects a token.
    if out.doctor().meets_rejection(Timestamp::now()) {
        let servers =
            api.list("/api/v1/namespaces/kube-system/pods?labelSelector=component%3Dkube-apiserver", Some::<Pod>);
        let servers = or_gap("The API server's pods", servers.await, out).unwrap_or_default();
        fetch(api, servers.iter().take(5).flat_map(logs_of), |line| line.contains("Unable to authenticate"), out).await;
    }
}

fn logs_of(pod: &Pod) -> Vec<Log<'_>> {
    let mut logs = Vec::new();
    // Init containers that have finished have nothing more to say.
    let init = pod.status.init_container_statuses.iter().filter(|container| !container.ready);
    for container in init.chain(&pod.status.container_statuses) {
        let has_restarted = container.restart_count > 0;
        let runs =
            [(true, has_restarted && !container.ready), (false, has_restarted || container.state.waiting.is_none())];
        let wanted = runs.into_iter().filter(|(_, is_wanted)| *is_wanted);
        logs.extend(wanted.map(|(is_previous, _)| Log { pod, container: &container.name, is_previous }));
    }
    logs
}

async fn fetch(api: &Api, logs: impl Iterator<Item = Log<'_>>, is_kept: fn(&str) -> bool, out: &mut Evidence) {
    let get = async |log: Log<'_>| {
        let Log { pod: Pod { metadata, spec, .. }, container, is_previous } = log;
        let path = format!("/api/v1/namespaces/{}/pods/{}/log", metadata.namespace, metadata.name);
        let result = api.text(&format!("{path}?container={container}&previous={is_previous}&{TAIL}")).await;
        let source = Source {
            node: Some(spec.node_name.clone()),
            pod: Some(metadata.name.clone()),
            namespace: Some(metadata.namespace.clone()),
            ..Source::of(Content::Log { program: container.into(), is_previous })
        };
        (source, path, result)
    };
    let (mut fetched, mut unreached) = (stream::iter(logs).map(get).buffered(AT_ONCE), HashSet::new());
    while let Some((source, path, result)) = fetched.next().await {
        match result {
            // The kubelet says so in place of the log of a container that it has just removed.
            Ok(log) if log.starts_with("unable to retrieve container logs") => {}
            Ok(log) => out.add_from(source, log.lines().filter(|line| is_kept(line))),
            // That a running pod's container does not exist is evidence.
            Err(Failure::Refused { status: 400, message }) if message.contains("is not available") => {
                out.add_from(source, [message])
            }
            Err(Failure::Refused { status: 400, .. }) => {}
            Err(failure @ (Failure::Hung | Failure::Refused { status: 500, .. })) => {
                if unreached.insert(source.node.clone()) {
                    let line =
                        format!("The kubelet of {} gave no log: {failure}", source.node.as_deref().unwrap_or_default());
                    out.add_from(Source { node: source.node, ..Source::of(Content::Answer(path)) }, [line]);
                }
            }
            Err(failure) => drop(or_gap::<()>(&path, Err(failure), out)),
        }
    }
}
