//! A made-up bundle in each layout. In all of them `w2` fails, and a healthy `w1` stands beside it where the layout allows.

use cni_doctor_tests::{
    binary::run,
    inputs::{TIMEOUT, gzip, tar, zip},
    verdict,
};
use cni_rules::report::{Report, Status};
use serde_json::json;
use std::fs;

const RULES_FAIL: &str =
    "E0115 11:00:00.000001 1 proxier.go:1] \"Failed to execute iptables-restore\" err=\"exit status 2\"\n";
const SYNCED: &str = "I0115 11:00:00.000001 1 shared_informer.go:1] Caches are synced for service config\n";
const NO_DEFAULT_ROUTE: &str = "192.168.1.0/24 dev eth0 proto kernel scope link src 192.168.1.12\r\n";
const DEFAULT_ROUTE: &str = "default via 192.168.1.1 dev eth0\r\n";

fn pods(cni: &str) -> String {
    let pod = |name: String, node, ready| json!({"metadata": {"name": name, "namespace": "kube-system"}, "spec": {"nodeName": node, "containers": []}, "status": {"phase": "Running", "containerStatuses": [{"ready": ready}]}});
    let items = [
        pod(format!("{cni}-b1b1b"), "w1", true),
        pod(format!("{cni}-c2c2c"), "w2", false),
        pod("kube-proxy-d1d1d".into(), "w1", true),
        pod("kube-proxy-f2f2f".into(), "w2", true),
    ];
    format!("{:#}", json!({"kind": "PodList", "items": items}))
}

fn diagnose_file(bytes: &[u8]) -> Report {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    run(&["diagnose", file.path().to_str().unwrap(), "--format", "json"], "").json()
}

/// The same as a folder, `.tar`, `.tar.gz` and `.zip`, from a file and from a pipe.
fn check(files: &[(&str, &str)], expected: &str) {
    let files: Vec<(&str, &[u8])> = files.iter().map(|(name, text)| (*name, text.as_bytes())).collect();
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in &files {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let archives = [tar(&files), gzip(&tar(&files)), zip(&files)];
    let piped = archives.iter().map(|bytes| run(&["diagnose", "--format", "json"], bytes).json());
    let unpacked = run(&["diagnose", folder.path().to_str().unwrap(), "--format", "json"], "").json();
    for report in archives.iter().map(|bytes| diagnose_file(bytes)).chain(piped).chain([unpacked]) {
        assert_eq!(
            (verdict(&report).as_str(), report.causes[0].subjects.as_slice()),
            (expected, &["w2".to_owned()][..]),
            "{}",
            report.to_text(200, false)
        );
    }
}

#[test]
fn troubleshoot_sh() {
    check(
        &[
            ("support-bundle-2026/cluster-resources/pods/logs/kube-system/calico-node-c2c2c/install-cni.log", TIMEOUT),
            ("support-bundle-2026/cluster-resources/pods/logs/kube-system/kube-proxy-d1d1d/kube-proxy.log", SYNCED),
            ("support-bundle-2026/cluster-resources/pods/logs/kube-system/kube-proxy-f2f2f/kube-proxy.log", RULES_FAIL),
            ("support-bundle-2026/cluster-resources/pods/kube-system.json", &pods("calico-node")),
        ],
        "kube-proxy-rules-failed confirmed",
    );
}

#[test]
fn cilium_sysdump() {
    let log = "2026-01-15T11:00:00.1Z level=error msg=\"Unable to contact k8s api-server\" error=\"Get \\\"https://10.96.0.1:443/api/v1/x\\\": dial tcp 10.96.0.1:443: connect: network is unreachable\"";
    check(
        &[
            ("cilium-sysdump-20260115-110000/cilium-sysdump.log", "failed to collect: Unauthorized"),
            ("cilium-sysdump-20260115-110000/k8s-pods-20260115-110000.yaml", &pods("cilium")),
            ("cilium-sysdump-20260115-110000/logs-cilium-c2c2c-config-20260115-110000.log", log),
            (
                "cilium-sysdump-20260115-110000/cilium-bugtool-cilium-b1b1b-20260115-110000/cmd/ip--4-r.md",
                DEFAULT_ROUTE,
            ),
            (
                "cilium-sysdump-20260115-110000/cilium-bugtool-cilium-c2c2c-20260115-110000/cmd/ip--4-r.md",
                NO_DEFAULT_ROUTE,
            ),
        ],
        "service-cidr-unrouted confirmed",
    );
}

#[test]
fn calicoctl_cluster_diags() {
    check(
        &[
            ("calico-diagnostics-1/nodes/w1/ip-route.txt", DEFAULT_ROUTE),
            ("calico-diagnostics-1/nodes/w2/ip-route.txt", NO_DEFAULT_ROUTE),
            (
                "calico-diagnostics-1/nodes/w2/calico-system/calico-node-c2c2c.log",
                &TIMEOUT.replace("i/o timeout", "connect: network is unreachable"),
            ),
        ],
        "service-cidr-unrouted confirmed",
    );
}

#[test]
fn calicoctl_node_diags() {
    let journal = format!(
        "Jan 15 11:00:00 w2 calico-node[9]: {}",
        TIMEOUT.replace("i/o timeout", "connect: network is unreachable")
    );
    check(
        &[
            ("diagnostics/hostname", "w2"),
            ("diagnostics/ipv4_route", NO_DEFAULT_ROUTE),
            ("diagnostics/journalctl_calico_node", &journal),
        ],
        "service-cidr-unrouted confirmed",
    );
}

#[test]
fn the_rancher_collector() {
    check(
        &[
            (
                "./w2-2026-01-15_11_00_00/rke2/podlogs/kube-system_rke2-canal-c2c2c_0a1b/install-cni/0.log",
                &format!("2026-01-15T11:00:00.123456789Z stderr F {TIMEOUT}"),
            ),
            (
                "./w2-2026-01-15_11_00_00/rke2/kubectl/pods",
                "kube-system kube-proxy-w1 1/1 Running 0 1d 10.0.0.1 w1\nkube-system kube-proxy-w2 1/1 Running 0 1d 10.0.0.2 w2",
            ),
            (
                "./w2-2026-01-15_11_00_00/rke2/crictl/psa",
                "CONTAINER IMAGE CREATED STATE NAME\n1a 2b 1 minute ago Exited install-cni\n3c 4d 9 minutes ago Running node-cache",
            ),
        ],
        "kube-proxy-stale-static-pod confirmed",
    );
}

#[test]
fn the_eks_collector() {
    let ipamd = r#"{"level":"error","ts":"2026-01-15T11:00:00.000Z","msg":"Unable to reach API Server, Get \"https://10.100.0.1:443/version\": dial tcp 10.100.0.1:443: i/o timeout"}"#;
    check(
        &[
            (
                "./kubelet/kubelet.log",
                "Jan 15 11:00:00 w2 kubelet[9]: E0115 11:00:00.000001 9 kubelet.go:1] \"Container runtime network not ready\" err=\"cni plugin not initialized\"",
            ),
            ("./var_log/aws-routed-eni/ipamd.log", ipamd),
            (
                "./var_log/kube-system_kube-proxy-f2f2f_0a1b/kube-proxy/0.log",
                &format!("2026-01-15T11:00:00.123456789Z stderr F {RULES_FAIL}"),
            ),
            ("./kernel/core", "\0\0\0\u{1}binary"),
        ],
        "kube-proxy-rules-failed confirmed",
    );
}

#[test]
fn a_damaged_archive_gives_what_came_before_and_says_where_it_broke() {
    let filler: String =
        (0..20_000).map(|line| format!("I0115 11:00:00.{line:06} 1 x.go:1] tick {}\n", line * 7919)).collect();
    let files = [("first.log", RULES_FAIL.as_bytes()), ("second.log", filler.as_bytes())];
    for whole in [tar(&files), gzip(&tar(&files)), zip(&files)] {
        let report = diagnose_file(&whole[..whole.len() / 2]);
        assert_eq!(verdict(&report), "kube-proxy-rules-failed confirmed");
        assert!(
            report
                .problems
                .iter()
                .any(|problem| problem.message.contains("is damaged") && problem.message.contains("second.log")),
            "{:?}",
            report.problems
        );
    }
    let healthy = gzip(format!("{SYNCED}{filler}").as_bytes());
    assert_eq!(
        [diagnose_file(&healthy).status, diagnose_file(&healthy[..healthy.len() / 2]).status],
        [Status::NoFault, Status::Narrowing]
    );
}

#[test]
fn entries_that_point_elsewhere_touch_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (inside, target) = (folder.path().join("inside"), folder.path().join("target"));
    fs::create_dir(&inside).unwrap();
    fs::write(&target, TIMEOUT).unwrap();
    let files = [("../escaped", SYNCED.as_bytes()), (target.to_str().unwrap(), SYNCED.as_bytes())];
    let mut linked = tar::Builder::new(Vec::new());
    let mut header = tar::Header::new_gnu();
    header.set_entry_type(tar::EntryType::Symlink);
    header.set_size(0);
    linked.append_link(&mut header, "link", &target).unwrap();
    fs::write(inside.join("links.tar"), linked.into_inner().unwrap()).unwrap();
    fs::write(inside.join("paths.tar"), tar(&files)).unwrap();
    fs::write(inside.join("paths.zip"), zip(&files)).unwrap();
    std::os::unix::fs::symlink(&target, inside.join("link")).unwrap();
    let mut command = std::process::Command::new(cni_doctor_tests::binary::path());
    let output = cni_doctor_tests::binary::capture(command.current_dir(&inside).args(["diagnose", "."]), b"");
    assert_eq!((output.code, fs::read_to_string(&target).unwrap().as_str()), (0, TIMEOUT));
    assert_eq!([folder.path(), &inside].map(|path| fs::read_dir(path).unwrap().count()), [2, 4]);
}
