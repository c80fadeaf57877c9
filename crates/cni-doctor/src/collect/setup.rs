//! How the cluster is set up: the API's Service, DNS, DaemonSets, RBAC, settings and signing keys.

use super::{
    api::{AT_ONCE, Api},
    trim::{self, text},
    write::{self, or_gap, part_of},
};
use crate::evidence::Evidence;
use anyhow::{Result, anyhow};
use cni_rules::Content;
use futures::{StreamExt, stream};
use serde_json::{Value, json};

type Trim = fn(&Value) -> Value;

/// Each list's kind, path and trimming.
const LISTS: [(&str, &str, Trim); 9] = [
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

/// Each is read as the rows that kubectl prints. Of the last, only those that await something are kept.
const TABLES: [(&str, &str); 3] = [
    ("The DNS Service", "/api/v1/namespaces/kube-system/services?labelSelector=k8s-app%3Dkube-dns"),
    ("The DNS Deployment", "/apis/apps/v1/namespaces/kube-system/deployments?labelSelector=k8s-app%3Dkube-dns"),
    ("Certificate requests", "/apis/certificates.k8s.io/v1/certificatesigningrequests?limit=500"),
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

/// Unlike a diagnosis, it cannot do with a part.
pub async fn read_rbac(api: &Api, out: &mut Evidence) -> Result<()> {
    for (kind, path, trim) in LISTS.into_iter().skip_while(|(kind, ..)| *kind != "ServiceAccount") {
        let objects = api.list(path, |item: Value| Some(trim(&item))).await;
        write::list(
            kind,
            &objects.map_err(|failure| anyhow!("the cluster's {kind}s could not be read: {failure}"))?,
            None,
            out,
        );
    }
    Ok(())
}

pub async fn read(api: &Api, out: &mut Evidence) {
    let get = async |(kind, path, trim): (&'static str, &str, Trim)| {
        (kind, api.list(path, |item: Value| Some(trim(&item))).await)
    };
    let mut lists = stream::iter(LISTS).map(get).buffered(AT_ONCE);
    while let Some((kind, list)) = lists.next().await {
        or_gap(&format!("{kind}s"), list, out).into_iter().for_each(|objects| write::list(kind, &objects, None, out));
    }
    let path =
        "/api/v1/namespaces/kube-system/pods?labelSelector=component%20in%20(kube-apiserver,kube-controller-manager)";
    let servers = api.list(path, |pod: Value| Some(trim::server(&pod))).await;
    write::settings("Pod", &or_gap("The control plane's flags", servers, out).unwrap_or_default(), out);
    for (what, path) in TABLES {
        let Some(rows) = or_gap(what, api.rows(path).await, out) else { continue };
        out.add(Content::Answer(path.into()), rows.iter().filter(|row| !row.ends_with("Issued")));
    }
    for (namespace, name) in CONFIG_MAPS {
        let map = api.object(&format!("/api/v1/namespaces/{namespace}/configmaps/{name}")).await;
        let Some(map) = or_gap(&format!("The ConfigMap {namespace}/{name}"), map, out) else { continue };
        let header = json!({"kind": "ConfigMap", "metadata": {"name": name, "namespace": namespace}}).to_string();
        let entry = |(key, value): (&String, &Value)| match text(value) {
            value if value.contains('\n') => format!("{key}: |\n  {}", value.trim_end().replace('\n', "\n  ")),
            value => format!("{key}: {value}"),
        };
        let entries = map["data"].as_object().into_iter().flatten().map(entry);
        out.add_from(part_of("configmap", namespace, name), std::iter::once(header).chain(entries));
    }
    // It names the address at which nodes should reach the server. Not every cluster has it.
    if let Ok(map) = api.object("/api/v1/namespaces/kube-public/configmaps/cluster-info").await {
        let server = text(&map["data"]["kubeconfig"]).lines().map(str::trim).find(|line| line.starts_with("server: "));
        out.add_from(part_of("configmap", "kube-public", "cluster-info"), server);
    }
    for path in ["/.well-known/openid-configuration", "/openid/v1/jwks"] {
        let document = or_gap(path, api.object(path).await, out);
        document.into_iter().for_each(|document| out.add(Content::Answer(path.into()), [document.to_string()]));
    }
}
