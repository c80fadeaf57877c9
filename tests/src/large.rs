//! The output of a large cluster.

use serde_json::{Value, json};

const FAILURE: &str = "E0109 17:33:02.901962 1 main.go:227] Failed to create SubnetManager: Get \"https://10.96.0.1:443/api/v1/namespaces/kube-flannel/pods/x\": dial tcp 10.96.0.1:443: i/o timeout\n";

/// Each one's namespace, name, node and readiness. Flannel fails on the last node, and there is no kube-proxy.
fn pods(count: usize) -> Vec<(&'static str, String, String, bool)> {
    let last = (count - 1) / 30;
    let pod = |index: usize| match (index, format!("w-{}", index / 30)) {
        (0, node) => ("kube-system", "coredns-668d6bf9bc-2lq9x".into(), node, true),
        (_, node) if index % 30 == 1 => {
            ("kube-flannel", format!("kube-flannel-ds-{:05}", index / 30), node, index / 30 != last)
        }
        (_, node) => ("shop", format!("web-7c65d6cfc9-{index:05}"), node, true),
    };
    (0..count).map(pod).collect()
}

/// Each form's name, and a paste.
pub fn pod_lists(count: usize) -> [(&'static str, String); 4] {
    let pods = pods(count);
    let object = |(namespace, name, node, is_ready): &(&str, String, String, bool)| {
        json!({
            "metadata": {"name": name, "namespace": namespace},
            "spec": {"nodeName": node, "containers": [{"name": "main", "image": "example/main:1.0"}]},
            "status": {"phase": "Running", "containerStatuses": [{"name": "main", "ready": is_ready, "restartCount": 0}]},
        })
    };
    let list = json!({"apiVersion": "v1", "kind": "PodList", "items": pods.iter().map(object).collect::<Vec<Value>>()});
    let entry = |(namespace, name, node, is_ready): &(&str, String, String, bool)| {
        format!(
            "- apiVersion: v1\n  kind: Pod\n  metadata:\n    name: {name}\n    namespace: {namespace}\n  spec:\n    nodeName: {node}\n  status:\n    containerStatuses:\n    - name: main\n      ready: {is_ready}\n    phase: Running\n"
        )
    };
    let row = |(namespace, name, node, is_ready): &(&str, String, String, bool)| {
        format!(
            "{namespace:16}{name:32}{}/1     Running   0          15m   10.244.0.1   {node:9}<none>\n",
            u8::from(*is_ready)
        )
    };
    let header = "NAMESPACE       NAME                            READY   STATUS    RESTARTS   AGE   IP           NODE     NOMINATED NODE";
    [
        ("one line", format!("{FAILURE}$ kubectl get pods -A -o json | jq -c .\n{list}\n")),
        ("dump", format!("{list:#}\n{FAILURE}")),
        (
            "YAML",
            format!(
                "{FAILURE}$ kubectl get pods -A -o yaml\napiVersion: v1\nitems:\n{}kind: List\n",
                pods.iter().map(entry).collect::<String>()
            ),
        ),
        (
            "table",
            format!("{FAILURE}$ kubectl get pods -A -o wide\n{header}\n{}", pods.iter().map(row).collect::<String>()),
        ),
    ]
}

/// All time out but the last, which meets a certificate that lacks the address.
pub fn failing_nodes(count: usize) -> String {
    let line = |index: usize| {
        let error = if index + 1 < count {
            "dial tcp 10.12.0.100:6443: i/o timeout"
        } else {
            "x509: certificate is valid for 10.96.0.1, not 10.12.0.100"
        };
        format!(
            "Jun 03 10:11:52 w-{index} kubelet[7]: E0603 10:11:52.400822 7 kubelet_node_status.go:96] \"Unable to register node with API server\" err=\"Post \\\"https://10.12.0.100:6443/api/v1/nodes\\\": {error}\"\n"
        )
    };
    (0..count).map(line).collect()
}
