//! What the node's kubelet says of itself, and what the API server tells it of its Node and its pods.

use super::{
    dial::{Dial, STAGE_TIME, get},
    node::health_address,
};
use crate::table;
use cni_rules::Content;
use tokio::{net::TcpStream, time::timeout};

/// What cannot be had is left out: the calls to the API show why.
pub async fn read(kubelet: Option<&Dial>, node: &str) -> Vec<(Content, Vec<String>)> {
    let mut found = Vec::new();
    let address = health_address();
    let health = async {
        let socket = TcpStream::connect((address.host.as_str(), address.port)).await.ok()?;
        get(socket, &address, "/healthz", &[]).await.ok()
    };
    if timeout(STAGE_TIME, health).await.ok().flatten().is_some_and(|answer| answer.body() == "ok") {
        found.push((Content::Answer(format!("http://{address}/healthz")), vec!["kubelet-healthz=ok".into()]));
    }
    let node = node.to_ascii_lowercase();
    for (kind, field) in [("nodes", "metadata.name"), ("pods", "spec.nodeName")] {
        let path = format!("/api/v1/{kind}?fieldSelector={field}%3D{node}&includeObject=None");
        let Some(dial) = kubelet else { break };
        let answer = dial.ask(&path, table::ACCEPT).await.ok().filter(|answer| answer.status().is_success());
        let rows = answer.and_then(|answer| serde_json::from_str(answer.body()).ok()).map(|table| table::rows(&table));
        let Some(rows) = rows.filter(|rows| !rows.is_empty()) else { break };
        found.push((Content::List { kind: kind.into(), node: Some(node.clone()) }, rows));
    }
    found
}
