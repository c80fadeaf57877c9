//! Seeded, so that a failure repeats.

use cni_doctor_tests::{NOW, cases, diagnose, inputs, mess, verdict};
use cni_rules::{
    Answers, Doctor,
    report::{Confidence, Report, Status},
};
use fastrand::Rng;
use proptest::{prelude::*, test_runner::RngSeed};
use regex::{Captures, Regex};
use std::collections::BTreeMap;

#[test]
fn no_kind_of_mess_changes_the_result() {
    let (mut changed, mut unsure) = (Vec::new(), 0);
    for (index, case) in cases::all().iter().enumerate() {
        let expected = verdict(&case.diagnose(&case.input));
        // One line with a time before it cannot be told from a log's, nor a second wrapping from the first.
        let is_ambiguous = |kind: &str| {
            kind == "a CI log's times" && case.input.trim().lines().count() == 1
                || (kind.ends_with("wrapping") || kind == "quoted-printable") && case.wrapped
        };
        for (kind, mangle) in mess::KINDS.into_iter().filter(|(kind, _)| !is_ambiguous(kind)) {
            for seed in 0..if kind == "terminal wrapping" { 4 } else { 1 } {
                let report = case.diagnose(mangle(&case.input, &mut Rng::with_seed(index as u64 * 10 + seed)));
                let found = verdict(&report);
                // A break between words leaves no mark. Where that loses something, the report names it and claims no more.
                let is_named = report.problems.iter().any(|problem| problem.message.contains("mail program"))
                    && kind.contains("mail")
                    && !matches!(report.status, Status::Diagnosed | Status::NoFault);
                unsure += usize::from(found != expected && is_named);
                changed.extend(
                    (found != expected && !is_named)
                        .then(|| format!("{} with {kind} (seed {seed}): {expected} became {found}", case.name)),
                );
            }
        }
    }
    assert!(changed.is_empty() && unsure * 50 < cases::all().len(), "{unsure} unsure: {changed:#?}");
}

#[test]
fn log_lines_give_the_same_result_from_a_log_stores_export() {
    let is_log = Regex::new(r#"^([IWEF]\d{4} |\d{4}-\d\d-\d\d[T ]|\w{3} +\d+ \d\d:|time="|level=)"#).unwrap();
    let (mut tried, mut changed) = (0, Vec::new());
    for case in cases::all() {
        let log: String =
            case.input.lines().filter(|line| is_log.is_match(line)).map(|line| format!("{line}\n")).collect();
        let expected = verdict(&case.diagnose(&log));
        for (kind, export) in mess::EXPORTS.iter().filter(|_| !log.is_empty()) {
            tried += 1;
            let found = verdict(&case.diagnose(export(&log, &mut Rng::with_seed(1))));
            changed.extend((found != expected).then(|| format!("{} as {kind}: {expected} became {found}", case.name)));
        }
    }
    assert!(tried > 800 && changed.is_empty(), "{tried} tried: {changed:#?}");
}

#[test]
fn a_form_that_cannot_be_read_is_named_and_is_never_no_fault() {
    for (opening, name) in [("{\\rtf1\\ansi", "RTF"), ("Content-Transfer-Encoding: base64", "base64")] {
        let report = diagnose(format!("{opening}\nkube-proxy-x7k2p 1/1 Running 0 1d\n"));
        assert!(verdict(&report) == "Narrowing" && report.problems[0].message.contains(name), "{name}");
    }
}

#[test]
fn renaming_nodes_changes_nothing() {
    let named = Regex::new(r"(?m)(?:^\[?\w+@|^\w{3} +\d+ [\d:]{8} )([a-z][a-z0-9-]+\d)\b").unwrap();
    let mut renamed = 0;
    for (seed, case) in cases::all().iter().enumerate() {
        let mut rng = Rng::with_seed(seed as u64);
        // A name that says "control plane" is itself evidence, and keeps saying so.
        let new_name = |found: Captures| {
            let stem =
                if ["cp", "master", "control"].iter().any(|part| found[1].contains(part)) { "master" } else { "box" };
            (found[1].to_owned(), format!("{stem}-{}", rng.u32(100..1_000_000)))
        };
        let names: BTreeMap<String, String> = named.captures_iter(&case.input).map(new_name).collect();
        let rename = |text: &str| {
            names.iter().fold(text.to_owned(), |text, (old, new)| {
                Regex::new(&format!(r"\b{old}\b")).unwrap().replace_all(&text, new).into()
            })
        };
        let paste = rename(&case.input);
        renamed += usize::from(paste != case.input);
        let (before, after) = (case.diagnose(&case.input), case.diagnose(&paste));
        assert_eq!(verdict(&after), verdict(&before), "{}", case.name);
        let nodes = |report: &Report| report.causes.first().map(|cause| cause.subjects.clone()).unwrap_or_default();
        let mut expected: Vec<String> = nodes(&before).iter().map(|node| rename(node)).collect();
        let mut found = nodes(&after);
        expected.sort();
        found.sort();
        assert_eq!(found, expected, "{}", case.name);
    }
    assert!(renamed > 40, "only {renamed} cases name a node");
}

#[test]
fn moving_all_addresses_to_another_range_changes_nothing() {
    let private = Regex::new(r"\b(10|172|192)(\.\d+\.\d+\.\d+)").unwrap();
    // Some addresses are defaults that mean something, and those in base64 cannot be moved.
    let is_movable = |case: &cases::Case| {
        !["10.0.2.15", "10.152.183.1", "BEGIN CERT", "LS0t"].iter().any(|fixed| case.input.contains(fixed))
    };
    for (seed, case) in cases::all().iter().filter(|case| is_movable(case)).enumerate() {
        let shift = Rng::with_seed(seed as u64).u32(1..20);
        let paste = private.replace_all(&case.input, |found: &Captures| {
            format!("{}{}", found[1].parse::<u32>().unwrap() + shift, &found[2])
        });
        let (before, after) = (verdict(&case.diagnose(&case.input)), verdict(&case.diagnose(&*paste)));
        let leans_on_a_default = before == "pod-cidr-overlap possible" && case.input.contains("192.168.")
            || before == "service-cidr-overlap possible" && case.input.contains("10.96.")
            || after == "pod-cidr-mismatch possible" && case.input.contains("10.244.0.0/16");
        assert!(before == after || leans_on_a_default, "{}: {before} became {after}", case.name);
    }
}

#[test]
fn dropping_a_command_never_confirms_a_wrong_cause() {
    let prompt = Regex::new(r"(?m)^(\$|\[?\w+@[^#$\n]*[#$]|PS [^>\n]*>) ").unwrap();
    let (mut tried, mut wrong) = (0, Vec::new());
    for case in cases::all() {
        let whole = case.diagnose(&case.input);
        let is_true = |id: &str| {
            case.is_fair(id)
                || whole.causes.iter().any(|cause| cause.id == id && cause.confidence == Confidence::Confirmed)
        };
        let starts: Vec<usize> =
            prompt.find_iter(&case.input).map(|found| found.start()).chain([case.input.len()]).collect();
        for span in starts.windows(2) {
            tried += 1;
            let report = case.diagnose([&case.input[..span[0]], &case.input[span[1]..]].concat());
            let confirmed =
                report.causes.iter().filter(|cause| cause.confidence == Confidence::Confirmed && !is_true(&cause.id));
            wrong.extend(confirmed.map(|cause| {
                format!("{} without `{}`: {}", case.name, case.input[span[0]..].lines().next().unwrap(), cause.id)
            }));
        }
    }
    assert!(tried > 150 && wrong.is_empty(), "{tried} tried: {wrong:#?}");
}

fn feed_in_chunks(bytes: &[u8], mut length: impl FnMut() -> usize) -> cni_rules::report::Report {
    let (mut doctor, mut rest) = (Doctor::new(), bytes);
    while !rest.is_empty() {
        let (chunk, later) = rest.split_at(length().min(rest.len()));
        doctor.feed("paste", chunk);
        rest = later;
    }
    doctor.report(&Answers::new(), NOW.parse().unwrap())
}

#[test]
fn a_long_log_gives_the_same_report_however_it_is_cut() {
    let noise: String = (0..12_000)
        .map(|line| format!("I0115 11:00:00.{line:06} 1 reconciler.go:12] \"Volume attached\" n={line}\n"))
        .collect();
    let paste = format!("{noise}{}\n{noise}{}", inputs::TIMEOUT, cases::input("kube-proxy-rules-failed"));
    let whole = diagnose(&paste);
    assert_eq!(whole.causes[0].id, "kube-proxy-rules-failed");
    assert!(whole.causes[0].evidence.iter().any(|line| line.line > 24_000));
    let mut rng = Rng::with_seed(1);
    assert_eq!(feed_in_chunks(paste.as_bytes(), || rng.usize(1..70_000)), whole);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_report_does_not_depend_on_where_chunks_are_cut(case: prop::sample::Index, kind in 0..mess::KINDS.len(), seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let paste = mess::KINDS[kind].1(&case.get(&cases::all()).input, &mut rng);
        prop_assert_eq!(feed_in_chunks(&paste, || rng.usize(1..200)), diagnose(&paste));
    }

    #[test]
    fn spliced_and_damaged_pastes_give_a_printable_report(first: prop::sample::Index, second: prop::sample::Index, seed: u64) {
        let (cases, mut rng) = (cases::all(), Rng::with_seed(seed));
        let (first, second) = (first.get(&cases).input.as_bytes(), second.get(&cases).input.as_bytes());
        let mut paste = [&first[..rng.usize(..first.len())], inputs::HOSTILE.as_bytes(), &second[rng.usize(..second.len())..]].concat();
        for _ in 0..5 {
            let place = rng.usize(..paste.len());
            paste[place] = rng.u8(..);
        }
        let text = diagnose(&paste).to_text(80, false) + &cni_rules::redact(&[&paste]).unwrap_or_default().concat();
        prop_assert!(!text.contains(|c: char| c.is_control() && c != '\n'));
    }
}

#[test]
fn a_message_with_escaped_quotes_is_found_late_in_a_long_log() {
    let noise = "E0115 11:00:00.000001 1 reconciler.go:12] \"Volume is busy\"\n".repeat(9000);
    for message in [
        r#"container "kube-proxy" in pod "kube-proxy-w1" is not available"#,
        r#"Put "https://10.96.0.1:443/api/v1/nodes/w1": EOF"#,
    ] {
        let report = diagnose(format!("{noise}E0115 11:00:01.000001 1 main.go:7] \"Sync\" err={message:?}\n"));
        assert_eq!(report.causes[0].evidence[0].line, 9001, "{message}");
    }
}
