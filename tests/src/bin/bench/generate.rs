//! Seeded inputs. In each, the few lines that decide the cause come last.

use cni_doctor_tests::{inputs::TIMEOUT, root};
use fastrand::Rng;
use serde_json::{Value, json};
use std::{
    fs::{self, File},
    io::{BufWriter, Write},
    path::PathBuf,
};

const DECISIVE: &str = "Jan 15 11:59:59 worker-1 kube-proxy[812]: E0115 11:59:59.000001     812 proxier.go:1507] \"Failed to execute iptables-restore\" err=\"exit status 2\"\n";

/// What a busy kubelet says, as its source file and message.
const ROUTINE: [(&str, &str); 8] = [
    (
        "reconciler_common.go:245",
        "\"operationExecutor.VerifyControllerAttachedVolume started for volume \\\"kube-api-access\\\" (UniqueName: \\\"kubernetes.io/projected\\\")\"",
    ),
    ("kubelet.go:2421", "\"SyncLoop ADD\" source=\"api\""),
    ("kubelet.go:2453", "\"SyncLoop (PLEG): event for pod\" event={\"Type\":\"ContainerStarted\"}"),
    ("topology_manager.go:215", "\"Topology Admit Handler\" podNamespace=\"shop\""),
    ("operation_generator.go:721", "\"MountVolume.SetUp succeeded for volume \\\"config\\\"\""),
    ("scope.go:117", "\"RemoveContainer\""),
    (
        "prober.go:107",
        "\"Probe failed\" probeType=\"Readiness\" probeResult=\"failure\" output=\"HTTP probe failed with statuscode: 503\"",
    ),
    (
        "pod_startup_latency_tracker.go:104",
        "\"Observed pod startup duration\" podStartSLOduration=2.113 podStartE2EDuration=\"4.2s\"",
    ),
];

fn timeout(rng: &mut Rng) -> String {
    format!(
        "Get \"https://10.96.0.1:443/api/v1/namespaces/shop/pods/web-{:x}?resourceVersion={}\": dial tcp 10.96.0.1:443: i/o timeout",
        rng.u64(..),
        rng.u32(..)
    )
}

fn journal_line(index: usize, is_error: bool, rng: &mut Rng) -> String {
    let clock = format!("{:02}:{:02}:{:02}", index / 360_000 % 24, index / 6000 % 60, index / 100 % 60);
    let (file, routine) = ROUTINE[rng.usize(..ROUTINE.len())];
    let (level, message) =
        if is_error { ('E', format!("\"Failed to sync pod\" err={:?}", timeout(rng))) } else { ('I', routine.into()) };
    format!(
        "Jan 15 {clock} worker-1 kubelet[1190]: {level}0115 {clock}.{:06}    1190 {file}] {message} pod=\"shop/web-{:x}\"\n",
        rng.u32(..1_000_000),
        rng.u64(..)
    )
}

pub fn pod(index: usize) -> Value {
    let variables: Vec<Value> = (0..8)
        .map(|number| json!({"name": format!("SETTING_{number}"), "value": format!("value-{index}-{number}")}))
        .collect();
    json!({
        "metadata": {"name": format!("web-{index}-x7k2p"), "namespace": "shop", "labels": {"app": "web"}, "annotations": {"description": "words ".repeat(150)}},
        "spec": {"nodeName": format!("node-{}", index % 1000), "containers": [{"name": "web", "image": "example.com/web:1", "env": variables}]},
        "status": {"phase": "Running", "containerStatuses": [{"name": "web", "ready": true}]},
    })
}

fn record(kind: &str, index: usize, rng: &mut Rng) -> String {
    let is_error = index.is_multiple_of(100);
    match kind {
        "json" => {
            let message = if is_error {
                timeout(rng)
            } else {
                format!("{} {:x}", ROUTINE[rng.usize(..ROUTINE.len())].1, rng.u64(..))
            };
            format!(
                "{}\n",
                json!({"level": if is_error { "error" } else { "info" }, "ts": "2026-01-15T11:00:00.000Z", "caller": "agent/main.go:88", "msg": message})
            )
        }
        "dump" => format!("{:#},", pod(index))
            .lines()
            .map(|line| format!("    {}{line}\n", " ".repeat(4 + line.len() - line.trim_start().len())))
            .collect(),
        _ => journal_line(index, is_error || kind == "errors", rng),
    }
}

/// Made once, under `target/bench`.
pub fn file(kind: &str, megabytes: usize) -> PathBuf {
    let path = root().join(format!("target/bench/{kind}-{megabytes}"));
    if !path.exists() {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let (partial, mut rng) = (path.with_extension("partial"), Rng::with_seed(1));
        let mut out = BufWriter::new(File::create(&partial).unwrap());
        let (head, tail) = match kind {
            "dump" => (
                "{\n    \"kind\": \"PodList\",\n    \"items\": [\n",
                format!(
                    "        {{}}\n    ]\n}}\n==== START logs for container install-cni of pod kube-system/calico-node-x7k2p ====\n{TIMEOUT}\n"
                ),
            ),
            _ => ("", String::new()),
        };
        let mut written = 0;
        let body = (0..).map(|index| record(kind, index, &mut rng)).take_while(|record| {
            written += record.len();
            written < megabytes * 1_000_000
        });
        [head.into()]
            .into_iter()
            .chain(body)
            .chain([tail, DECISIVE.into()])
            .for_each(|text: String| out.write_all(text.as_bytes()).unwrap());
        out.flush().unwrap();
        fs::rename(partial, &path).unwrap();
    }
    path
}

/// A thread of 20 KB: words, tables, commands and logs, with the cause still open.
pub fn paste() -> String {
    let mut rng = Rng::with_seed(2);
    let pods: String = (0..30).map(|index| format!("shop   web-5d78c9869d-{index:05}   1/1   Running   0   3d   10.244.1.{index}   worker-1   <none>   <none>\n")).collect();
    let mut text = format!(
        "Our Calico pods have been failing and I am out of ideas. This is a kubeadm cluster.\n$ kubectl get pods -A -o wide | head -30\n{pods}\
         $ kubectl logs calico-node-x7k2p -c install-cni\n{TIMEOUT}\nroot@worker-1:~# ip route\ndefault via 192.168.1.1 dev eth0\n\
         $ kubectl get endpoints kubernetes -o yaml\nkind: Endpoints\nmetadata:\n  name: kubernetes\nsubsets:\n- addresses:\n  - ip: 192.168.1.10\nroot@worker-1:~# journalctl -u containerd\n"
    );
    while text.len() < 20_000 {
        text += &journal_line(text.len(), rng.u8(..10) == 0, &mut rng).replace("kubelet[", "agent[");
    }
    text
}
