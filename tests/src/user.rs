//! A simulated user, who answers truthfully from a description of a faulty cluster.

use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
pub struct Cluster {
    pub cause: String,
    /// The one line that the user first sees.
    pub symptom: String,
    answers: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct File {
    healthy: BTreeMap<String, String>,
    clusters: Vec<Cluster>,
}

/// The five incidents that define the product.
pub const FOUNDING: [&str; 5] = [
    "api-behind-l7",
    "kube-proxy-stale-static-pod",
    "rbac-version-skew",
    "windows-kube-proxy-kubeconfig",
    "api-port-blocked",
];

pub fn clusters() -> Vec<Cluster> {
    let file: File = serde_json::from_str(include_str!("../data/clusters.json")).unwrap();
    let complete = |cluster: Cluster| Cluster {
        answers: file.healthy.clone().into_iter().chain(cluster.answers).collect(),
        ..cluster
    };
    file.clusters.into_iter().map(complete).collect()
}

pub fn founding() -> impl Iterator<Item = Cluster> {
    clusters().into_iter().filter(|cluster| FOUNDING.contains(&cluster.cause.as_str()))
}

impl Cluster {
    pub fn answer(&self, question: &str) -> &str {
        self.answers.get(question).unwrap_or_else(|| panic!("clusters.json has no answer to `{question}`"))
    }
}
