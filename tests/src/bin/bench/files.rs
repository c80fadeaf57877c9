//! The binary on large files, beside ripgrep.

use crate::{generate, median, release};
use cni_doctor_tests::{binary::capture, inputs::past_each_limit, large, root, tool, verdict};
use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

const PHRASES: [&str; 12] = [
    "dial tcp ",
    "i/o timeout",
    "connection refused",
    "no route to host",
    "Unauthorized",
    " is forbidden",
    "x509: certificate",
    "TLS handshake timeout",
    "proxyconnect tcp",
    "cni plugin not initialized",
    "Failed to execute iptables-restore",
    "invalid bearer token",
];

/// The last line of GNU time's `%e %M`.
pub fn seconds_and_megabytes(stderr: &str) -> (f64, f64) {
    let (seconds, kilobytes) = stderr.lines().last().unwrap().split_once(' ').unwrap();
    (seconds.parse().unwrap(), kilobytes.parse::<f64>().unwrap() / 1000.0)
}

/// The medians, in milliseconds, of our time and ripgrep's. They take turns, so that both meet the same machine.
fn race(file: &Path, runs: usize) -> (f64, f64) {
    let mut ripgrep = Command::new(tool("RIPGREP").unwrap());
    ripgrep.args(["-j1", "-c", "-F"]).args(PHRASES.iter().flat_map(|phrase| ["-e", phrase])).arg(file);
    race_with(ripgrep, file, runs)
}

fn race_with(mut rival: Command, file: &Path, runs: usize) -> (f64, f64) {
    let mut ours = Command::new(release());
    ours.arg("diagnose").arg(file);
    let time = |command: &mut Command| {
        let start = Instant::now();
        assert!(command.stdout(Stdio::null()).status().unwrap().code().is_some_and(|code| code < 2));
        start.elapsed().as_secs_f64() * 1000.0
    };
    let (ours, rival): (Vec<f64>, Vec<f64>) = (0..runs).map(|_| (time(&mut ours), time(&mut rival))).unzip();
    (median(ours), median(rival))
}

/// The verdict, seconds and megabytes.
fn measure(file: &Path) -> (String, f64, f64) {
    let output = capture(
        Command::new(tool("GNU_TIME").unwrap())
            .args(["-f", "%e %M"])
            .arg(release())
            .args(["diagnose", "--format", "json"])
            .arg(file),
        b"",
    );
    let (seconds, megabytes) = seconds_and_megabytes(&output.stderr);
    (verdict(&output.json()), seconds, megabytes)
}

pub fn speed() {
    for (kind, megabytes) in [("journal", 100), ("errors", 10), ("json", 50), ("dump", 10)] {
        let mut usual = None;
        for size in [megabytes, megabytes * 10] {
            let file = generate::file(kind, size);
            let (verdict, _, memory) = measure(&file);
            assert_eq!(verdict, "kube-proxy-rules-failed confirmed", "{kind}");
            let (ours, ripgrep) = race(&file, if usual.is_none() { 7 } else { 3 });
            let growth =
                usual.replace(ours).map(|usual| format!("; {:.1} × the smaller", ours / usual)).unwrap_or_default();
            println!(
                "| {kind}, {size} MB | {ours:.0} ms, {:.1} × ripgrep's {ripgrep:.0} ms{growth}; {memory:.0} MB |",
                ours / ripgrep
            );
        }
    }
    let (dump, list) = (generate::file("dump", 100), root().join("target/bench/list"));
    // jq would stop at the logs that follow the list.
    fs::write(&list, fs::read_to_string(&dump).unwrap().split("==== START").next().unwrap()).unwrap();
    let mut jq = Command::new(tool("JQ").unwrap());
    jq.arg("empty").arg(list);
    let (ours, jq) = race_with(jq, &dump, 3);
    println!("| dump, 100 MB, beside `jq empty` | {ours:.0} ms; jq takes {jq:.0} ms |");
    let lists = large::pod_lists(150_000)
        .map(|(form, text)| (format!("150,000 pods on 5,000 nodes: {form}"), text, "kube-proxy-missing"));
    for (name, text, cause) in
        lists.into_iter().chain([("5,000 failing nodes".into(), large::failing_nodes(5000), "cert-missing-san")])
    {
        let file = root().join("target/bench/cluster");
        fs::write(&file, text).unwrap();
        let (verdict, seconds, megabytes) = measure(&file);
        assert!(verdict.starts_with(cause), "{name}: {verdict}");
        println!("| {name} | {seconds:.1} s, {megabytes:.0} MB |");
    }
    for (name, text) in [
        ("A 20 KB paste, whole process", generate::paste()),
        ("Start-up, on one line", "dial tcp 10.96.0.1:443: i/o timeout".into()),
    ] {
        let file = root().join("target/bench/paste");
        fs::write(&file, text).unwrap();
        let (ours, ripgrep) = race(&file, 101);
        println!("| {name} | {ours:.1} ms, {:.1} × ripgrep's {ripgrep:.1} ms |", ours / ripgrep);
    }
}

pub fn limits() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut worst = (0.0_f64, 0.0_f64);
    for (_, input) in past_each_limit() {
        fs::write(&file, input).unwrap();
        let (_, seconds, megabytes) = measure(file.path());
        worst = (worst.0.max(seconds), worst.1.max(megabytes));
    }
    println!("| Input past each limit, at worst | {:.1} s, {:.0} MB |", worst.0, worst.1);
}
