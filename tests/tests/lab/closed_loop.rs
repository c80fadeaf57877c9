//! Break the cluster, gather the evidence, run the fix that the report prints, and see it work.

use cni_doctor_tests::{
    lab::{CONTROL_PLANE, Cluster, Fault, WORKER, faults, turn},
    verdict,
};
use cni_rules::{
    Rules,
    report::{Confidence, Report, Status},
};
use std::{env, fs, path::Path, sync::Mutex, thread, time::Instant};

/// One of each group of causes. `LAB_FAULTS` names others, or `all`.
const USUAL: &str = "api-port-blocked.on-the-node,cni-binary-missing,coredns-config-invalid,ipam-leases-leaked,kube-proxy-missing,\
                     kubelet-port-blocked,kubelet-server-wrong,overlay-port-blocked,rbac-token-create-missing,swap-enabled,token-expired";
/// Most of a fault's time is spent waiting.
const SIDE_BY_SIDE: usize = 2;

const JOINED: [&str; 2] = ["collect.txt probe.txt", "collect.txt script.txt"];
const ALONE: [&str; 3] = ["collect.txt", "probe.txt", "script.txt"];

#[test]
fn the_fixes_that_are_marked_as_tried_are_those_that_the_lab_runs() {
    let (causes, faults) = (Rules::built_in().causes(), faults());
    let fixes = causes.iter().flat_map(|cause| cause.fixes.iter().map(move |fix| (cause, fix)));
    let tried: Vec<_> = fixes
        .filter(|(_, fix)| fix.tried)
        .map(|(cause, fix)| (&cause.id, fix.title.as_ref().unwrap(), &fix.text))
        .collect();
    for fault in &faults {
        assert!(tried.iter().any(|(id, title, _)| *id == fault.cause() && **title == fault.fix), "{}", fault.name);
    }
    // Causes may share a fix.
    let is_run = |id: &str, title: &str| faults.iter().any(|fault| fault.cause() == id && fault.fix == title);
    for (id, title, text) in &tried {
        assert!(
            tried.iter().any(|other| (other.1, other.2) == (title, text) && is_run(other.0, title)),
            "{id}: {title}"
        );
    }
    assert!(USUAL.split(',').all(|name| faults.iter().any(|fault| fault.name == name)));
}

#[test]
fn each_fault_is_named_and_its_printed_fix_cures_it() {
    let wanted = env::var("LAB_FAULTS").unwrap_or(USUAL.into());
    let mut queue = faults();
    queue.retain(|fault| wanted == "all" || wanted.split(',').any(|name| name == fault.name));
    assert!(!queue.is_empty(), "no fault is named {wanted}");
    let (_turn, labs) = (turn(), SIDE_BY_SIDE.min(queue.len()));
    let (queue, flaws) = (Mutex::new(queue), Mutex::new(Vec::new()));
    let next = || queue.lock().unwrap().pop();
    let work = || {
        let Some(mut cluster) = Cluster::up() else { return };
        flaws.lock().unwrap().extend(expect_health(&cluster, "healthy").err());
        while let Some(fault) = next() {
            let start = Instant::now();
            let result = go_round(&cluster, &fault).map_err(|flaw| format!("{}: {flaw}", fault.name));
            if let Err(said) = cluster.step(&["restore"]) {
                println!("a new cluster is needed after {}: {said}", fault.name);
                drop(cluster);
                cluster = Cluster::up().unwrap();
            }
            println!("{} ({} s)", result.as_ref().unwrap_or_else(|flaw| flaw), start.elapsed().as_secs());
            flaws.lock().unwrap().extend(result.err());
        }
    };
    thread::scope(|scope| (0..labs).for_each(|_| drop(scope.spawn(work))));
    let flaws = flaws.into_inner().unwrap();
    assert!(flaws.is_empty(), "the evidence is in {}/lab\n{}", env!("CARGO_TARGET_TMPDIR"), flaws.join("\n"));
}

fn go_round(cluster: &Cluster, fault: &Fault) -> Result<String, String> {
    cluster.step(&["inject", &fault.name])?;
    gather(cluster, &fault.name);
    let reports = JOINED.map(|files| diagnose(cluster, files));
    let mut flaws = Vec::new();
    for (files, report) in JOINED.iter().zip(&reports) {
        let is_named = report
            .causes
            .first()
            .is_some_and(|first| first.id == fault.cause() && first.confidence != Confidence::Possible);
        flaws.extend((!is_named).then(|| format!("{files} gives {}", verdict(report))));
    }
    for files in ALONE {
        let report = diagnose(cluster, files);
        flaws.extend(misleads(&report, fault.cause()).then(|| format!("{files} misleads with {}", verdict(&report))));
    }
    let cured =
        cure(cluster, fault, &reports[0]).and_then(|()| expect_health(cluster, &format!("{}.cured", fault.name)));
    flaws.extend(cured.err());
    if flaws.is_empty() { Ok(format!("cured {}: {}", fault.name, verdict(&reports[0]))) } else { Err(flaws.join("; ")) }
}

/// It rules the cause out, or confirms another that the cause does not bring about.
fn misleads(report: &Report, cause: &str) -> bool {
    let rules = Rules::built_in();
    let follows = |id: &str| {
        rules.book().causes.iter().any(|rule| rule.id == cause && rule.explains.iter().any(|other| *other == id))
    };
    let first = report.causes.first().filter(|first| first.confidence == Confidence::Confirmed);
    first.is_some_and(|first| first.id != cause && !follows(&first.id))
        || report.ruled_out.iter().any(|ruled| ruled.id == cause)
}

fn cure(cluster: &Cluster, fault: &Fault, report: &Report) -> Result<(), String> {
    let cause = report.causes.iter().find(|cause| cause.id == fault.cause()).ok_or("it is not reported")?;
    let fix = cause.fixes.iter().find(|fix| fix.title.as_ref() == Some(&fault.fix)).ok_or("its fix is not offered")?;
    let host = if fix.run_on.as_ref().unwrap().starts_with(&format!("on {WORKER},")) { WORKER } else { CONTROL_PLANE };
    cluster.step(&[
        "on",
        host,
        "sh",
        "-c",
        &format!("{}\n{}", fault.variables.join("\n"), fix.command.as_ref().unwrap()),
    ])?;
    fault.afterwards.iter().try_for_each(|step| cluster.step(&["on", CONTROL_PLANE, "sh", "-c", step]).map(drop))?;
    cluster.step(&["await-health"]).map(drop)
}

fn expect_health(cluster: &Cluster, name: &str) -> Result<(), String> {
    gather(cluster, name);
    let flaw = |files: &&str| {
        let report = diagnose(cluster, files);
        (report.status != Status::NoFault).then(|| format!("with no fault, {files} gives {}", verdict(&report)))
    };
    let flaws: Vec<String> = ALONE.iter().chain(&JOINED).filter_map(flaw).collect();
    if flaws.is_empty() { Ok(()) } else { Err(flaws.join("; ")) }
}

/// Runs all three collectors, and keeps a copy of what they wrote.
fn gather(cluster: &Cluster, name: &str) {
    let commands = [
        (CONTROL_PLANE, "cni-doctor collect -o collect.txt"),
        (WORKER, "cni-doctor probe -o probe.txt"),
        (WORKER, "cni-doctor script | sh > script.txt"),
    ];
    let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join("lab").join(name);
    fs::create_dir_all(&kept).unwrap();
    let run = |((host, command), file): ((&str, &str), &str)| {
        let output = cluster.try_sh(host, &format!("rm -f {file}; {command}"));
        let text = cluster.read(file);
        assert!(output.code < 2 && !text.is_empty(), "{command}: {}{}", output.stdout, output.stderr);
        assert!(!text.contains("hunter2pass") && !text.contains("PRIVATE KEY"), "{command} shows a secret");
        fs::write(kept.join(file), text).unwrap();
    };
    thread::scope(|scope| commands.into_iter().zip(ALONE).for_each(|each| drop(scope.spawn(move || run(each)))));
}

fn diagnose(cluster: &Cluster, files: &str) -> Report {
    cluster.try_sh(CONTROL_PLANE, &format!("cni-doctor diagnose {files} --format json")).json()
}
