//! What is not about this fault, this cluster or this time changes neither the status nor the first cause. Seeded.

use cni_doctor_tests::{cases, diagnose, diagnose_at};
use cni_rules::{
    Answers,
    report::{Report, Status},
};
use fastrand::Rng;
use regex::Regex;

const PRODUCTS: [&str; 16] = [
    "EKS",
    "GKE",
    "AKS",
    "k3s",
    "RKE2",
    "Talos",
    "OpenShift",
    "MicroK8s",
    "Kamaji",
    "Windows",
    "Cilium",
    "Calico",
    "Flannel",
    "Weave",
    "Antrea",
    "Multus",
];
const MENTIONS: [&str; 12] = [
    "We do not use {}.",
    "This is not {}.",
    "We have never run {} here.",
    "It has nothing to do with {}.",
    "Our other cluster runs {} and is fine.",
    "A colleague saw something like it on {}.",
    "I read a blog post about {}.",
    "We plan to move to {} next year.",
    "Would {} be any better?",
    "At my last job we had {}.",
    "We are thinking about {} for later.",
    "For the record, {} is not involved.",
];
/// Each with the command that shows it.
const FOREIGN_ERRORS: [(&str, &str); 7] = [
    (
        "kubectl -n shop logs cart-6d9f7c5b4-k2x8w",
        r#"2026/01/15 11:58:02 payment failed: Post "https://pay.example.com/v2/charge": tls: failed to verify certificate: x509: certificate signed by unknown authority"#,
    ),
    (
        "kubectl -n shop logs orders-7f6b9c8d5-m4n7q",
        r#"time="2026-01-15T11:58:02Z" level=error msg="query failed" error="dial tcp 10.200.7.31:5432: i/o timeout""#,
    ),
    (
        "kubectl -n monitoring logs grafana-5c7d8f9b6-t9v2z",
        r#"ts=2026-01-15T11:58:02.118Z level=error logger=context msg="Request Completed" path=/api/live/ws status=401 error="Unauthorized""#,
    ),
    (
        "kubectl -n argocd logs argocd-server-64b8d7f5c-p6r3s",
        r#"time="2026-01-15T11:58:02Z" level=error msg="secrets is forbidden: User \"system:serviceaccount:argocd:argocd-server\" cannot list resource \"secrets\" in API group \"\" in the namespace \"shop\"""#,
    ),
    (
        "kubectl -n shop logs mailer-58c9d6b7f-h5j8k",
        r#"{"level":"error","ts":"2026-01-15T11:58:02Z","msg":"send failed","error":"dial tcp: lookup smtp.example.org: no such host"}"#,
    ),
    (
        "kubectl -n shop logs search-9b7c6d5f4-w3x6z",
        r#"2026-01-15 11:58:02 ERROR cache: dial tcp 10.200.9.4:6379: connect: connection refused"#,
    ),
    (
        "kubectl -n shop logs feed-4f8b7c9d6-q7r2t",
        r#"2026/01/15 11:58:02 fetch: Get "https://feeds.example.net/api/items": x509: certificate has expired or is not yet valid"#,
    ),
];
const HEALTHY_JOURNAL: &str = include_str!("../../data/healthy-journal.txt");

fn outcome(report: &Report) -> (Status, Option<String>) {
    (report.status, report.causes.first().map(|cause| cause.id.clone()))
}

/// Puts the addition before each case and after it.
fn assert_changes_nothing(rounds: u64, addition: impl Fn(&cases::Case, &mut Rng) -> String) {
    let mut changed = Vec::new();
    for (index, case) in cases::all().iter().enumerate() {
        let expected = outcome(&case.diagnose(&case.input));
        for round in 0..rounds {
            let added = addition(case, &mut Rng::with_seed(index as u64 * 100 + round));
            for (place, paste) in
                [("before", format!("{added}\n\n{}", case.input)), ("after", format!("{}\n\n{added}\n", case.input))]
            {
                let found = outcome(&case.diagnose(paste));
                let opening: String = added.chars().take(70).collect::<String>().replace('\n', " ");
                changed.extend(
                    (found != expected)
                        .then(|| format!("{}: {expected:?} became {found:?} with, {place} it, {opening}", case.name)),
                );
            }
        }
    }
    assert!(changed.is_empty(), "{} changed:\n{}", changed.len(), changed.join("\n"));
}

#[test]
fn a_denial_or_a_passing_mention_of_another_product() {
    assert_changes_nothing(2, |case, rng| {
        let lower = case.input.to_lowercase();
        let others: Vec<_> = PRODUCTS.iter().filter(|name| !lower.contains(&name.to_lowercase())).collect();
        rng.choice(MENTIONS).unwrap().replace("{}", rng.choice(others).unwrap())
    });
}

#[test]
fn another_applications_errors() {
    assert_changes_nothing(2, |_, rng| {
        let (command, error) = rng.choice(FOREIGN_ERRORS).unwrap();
        // The empty prompt ends the output, as it does in a terminal.
        if rng.bool() { format!("$ {command}\n{error}\n$") } else { error.into() }
    });
}

#[test]
fn a_healthy_nodes_journal() {
    assert_eq!(cni_doctor_tests::diagnose(HEALTHY_JOURNAL).status, Status::NoFault);
    assert_changes_nothing(1, |_, rng| HEALTHY_JOURNAL.replace("spare-7", &format!("spare-{}", rng.u32(..1000))));
}

/// The state of a cluster in which all is well, with these nodes.
fn healthy_state(nodes: &[&str]) -> String {
    let node = |name: &&str| {
        format!(
            r#"{{"kind": "Node", "metadata": {{"name": "{name}"}}, "status": {{"conditions": [{{"type": "Ready", "status": "True", "lastHeartbeatTime": "2031-12-31T23:00:00Z"}}]}}}}"#
        )
    };
    let pods = |name: &&str| {
        ["kube-proxy", "calico-node", "coredns"]
            .map(|set| format!("kube-system {set}-{name}x 1/1 Running 0 9d 10.0.0.9 {name} <none> <none>\n"))
            .concat()
    };
    format!(
        "$ kubectl get nodes -o json\n{}\n$ kubectl get pods -A -o wide\n{}",
        nodes.iter().map(node).collect::<Vec<_>>().join("\n"),
        nodes.iter().map(pods).collect::<String>()
    )
}

#[test]
fn a_faults_own_old_errors_in_a_later_healthy_state() {
    let dated = Regex::new(
        r#"^([IWEF]\d{4} \d\d:|\d{4}-\d\d-\d\d[T ]\d\d:|\w{3} +\d+ \d\d:|time="\d|\{"level":"\w+","ts":"\d)"#,
    )
    .unwrap();
    let host =
        Regex::new(r#"(?m)(?:^\w{3} +\d+ [\d:]{8} |^\d{4}-\S+ |node="|node \\?"|nodes/|leases/|%3D)([a-z][\w.-]*)"#)
            .unwrap();
    let (mut tried, mut changed) = (0, Vec::new());
    for (seed, case) in cases::all().iter().enumerate() {
        let errors: String =
            case.input.lines().filter(|line| dated.is_match(line)).map(|line| format!("{line}\n")).collect();
        if errors.is_empty() || case.diagnose(&errors).causes.is_empty() {
            continue;
        }
        tried += 1;
        let hosts: Vec<&str> =
            host.captures_iter(&errors).map(|found| found.get(1).unwrap().as_str()).chain(["spare"]).collect();
        let state = healthy_state(&hosts);
        let paste = if Rng::with_seed(seed as u64).bool() {
            format!("{errors}{state}")
        } else {
            format!("{state}$ cat old.log\n{errors}")
        };
        let at = |paste: &str| outcome(&diagnose_at(paste, &Answers::new(), "2031-12-31T23:01:00Z"));
        assert_eq!(at(&state), (Status::NoFault, None));
        let found = at(&paste);
        changed.extend((found != (Status::NoFault, None)).then(|| format!("{}: {found:?}", case.name)));
    }
    assert!(tried > 100 && changed.is_empty(), "{tried} tried:\n{}", changed.join("\n"));
}

#[test]
fn a_dns_pod_that_waited_for_the_api_at_its_start_is_no_fault_once_it_is_ready() {
    let is_over = |is_ready: bool| {
        let capture = r#"source/1: {"content":{"list":{"kind":"pods","node":"w1"}},"at":"2026-01-15T11:00:20Z"}
{"kind":"Pod","metadata":{"name":"coredns-84578d79c-jqw4s","namespace":"kube-system"},"spec":{"nodeName":"w1"},"status":{"containerStatuses":[{"name":"coredns","ready":READY}],"phase":"Running"}}
source/1: {"node":"w1","pod":"coredns-84578d79c-jqw4s","namespace":"kube-system","content":{"log":{"program":"coredns","is_previous":false}},"at":"2026-01-15T11:00:20Z"}
2026-01-15T11:00:00.131764194Z [INFO] plugin/ready: Still waiting on: "kubernetes""#;
        let report = diagnose(capture.replace("READY", &is_ready.to_string()));
        report.history.iter().any(|past| past.evidence.text.contains("Still waiting"))
    };
    assert_eq!([true, false].map(is_over), [true, false]);
}
