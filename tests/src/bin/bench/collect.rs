//! `collect` on a cluster at Kubernetes' limits, from a mock server on loopback.

use crate::{files::seconds_and_megabytes, generate, release};
use cni_doctor_tests::{binary::capture, inputs::TIMEOUT, tool, verdict};
use serde_json::json;
use std::{fs, process::Command, thread};
use tiny_http::{Response, Server};

const NODES: usize = 5000;
const PODS: usize = 150_000;
const FAILING: usize = 4321;
const PAGE: usize = 500;

fn node(index: usize) -> String {
    let images: Vec<_> =
        (0..40).map(|image| json!({"names": [format!("example.com/image-{image}@sha256:{:064}", 0)]})).collect();
    let ready = json!([{"type": "Ready", "status": if index == FAILING { "False" } else { "True" }}]);
    json!({"metadata": {"name": format!("node-{index}")}, "status": {"conditions": ready, "images": images}})
        .to_string()
}

/// Each node's first pod is its CNI's. `template` is an application's.
fn pod(index: usize, template: &str) -> String {
    let node = format!("node-{}", index % NODES);
    if index >= NODES {
        return template.replace("web-0-", &format!("web-{index}-")).replace("node-0", &node);
    }
    let status = json!({"phase": "Running", "containerStatuses": [{"name": "calico-node", "ready": index != FAILING}]});
    json!({"metadata": {"name": format!("calico-node-{index:05}"), "namespace": "kube-system"}, "spec": {"nodeName": node}, "status": status}).to_string()
}

fn answer(url: &str, template: &str) -> Option<String> {
    let number_after =
        |mark: &str| url.split_once(mark).and_then(|(_, rest)| rest.split(['&', '/']).next()?.parse::<usize>().ok());
    let list = |items: Vec<String>, next: Option<usize>| {
        format!(
            r#"{{"metadata": {}, "items": [{}]}}"#,
            json!({"continue": next.map(|next| next.to_string())}),
            items.join(",")
        )
    };
    let start = number_after("continue=").unwrap_or_default();
    let page = |all: usize, item: &dyn Fn(usize) -> String| {
        list((start..start + PAGE).map(item).collect(), Some(start + PAGE).filter(|next| *next < all))
    };
    Some(match url.split('?').next()? {
        "/version" => r#"{"gitVersion": "v1.34.3"}"#.into(),
        "/api/v1/nodes" => page(NODES, &node),
        "/api/v1/pods" => match number_after("nodeName%3Dnode-") {
            Some(node) => list((node..PODS).step_by(NODES).map(|index| pod(index, template)).collect(), None),
            None => page(PODS, &|index| pod(index, template)),
        },
        path if path.ends_with("/log") && number_after("calico-node-") == Some(FAILING) => {
            TIMEOUT.replace("i/o timeout", "connect: network is unreachable")
        }
        _ => return None,
    })
}

pub fn large_cluster() {
    let Some(time) = tool("GNU_TIME") else { return };
    let (server, folder, template) =
        (Server::http("127.0.0.1:0").unwrap(), tempfile::tempdir().unwrap(), generate::pod(0).to_string());
    let config = folder.path().join("config");
    let text = format!(
        "clusters: [{{name: m, cluster: {{server: 'http://{}'}}}}]\ncontexts: [{{name: m, context: {{cluster: m}}}}]\ncurrent-context: m",
        server.server_addr()
    );
    fs::write(&config, text).unwrap();
    let output = thread::scope(|scope| {
        scope.spawn(|| {
            for request in server.incoming_requests() {
                let response = answer(request.url(), &template)
                    .map_or_else(|| Response::from_string("").with_status_code(404), Response::from_string);
                request.respond(response).unwrap();
            }
        });
        let mut command = Command::new(time);
        let output = capture(
            command
                .args(["-f", "%e %M"])
                .arg(release())
                .args(["collect", "--format", "json", "--kubeconfig"])
                .arg(&config),
            b"",
        );
        server.unblock();
        output
    });
    let (report, (seconds, megabytes)) = (output.json(), seconds_and_megabytes(&output.stderr));
    assert_eq!(verdict(&report), "service-cidr-unrouted likely");
    assert_eq!(report.causes[0].subjects, [format!("node-{FAILING}")]);
    assert!(seconds < 30.0 && megabytes < 200.0, "{seconds} s, {megabytes} MB");
    println!("| `collect` on 5,000 nodes and 150,000 pods | {seconds:.1} s, {megabytes:.0} MB |");
}
