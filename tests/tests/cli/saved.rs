//! Saved cases and reports.

use cni_doctor_tests::{NOW, binary::run, cases, inputs, verdict};
use cni_rules::{
    Answers, Doctor, Names,
    report::{Confidence, Report},
};
use std::fs;

fn opened(input: impl AsRef<[u8]>, arguments: &[&str]) -> Report {
    run(&[&["diagnose", "--format", "json"], arguments].concat(), input).json()
}

#[test]
fn every_case_keeps_its_verdict_when_it_is_saved() {
    let standing = |report: Report| {
        (
            report.status,
            report
                .causes
                .into_iter()
                .enumerate()
                .filter(|(index, cause)| *index == 0 || cause.confidence != Confidence::Possible)
                .map(|(_, cause)| (cause.id, cause.confidence))
                .collect::<Vec<_>>(),
        )
    };
    for case in cases::all() {
        let (mut doctor, mut colleague, now) = (Doctor::new().recording(), Doctor::new(), case.now().parse().unwrap());
        doctor.feed("paste", case.input.as_bytes());
        colleague.feed("case.json", doctor.save(&Answers::new(), now, Names::StandIns).to_json().as_bytes());
        assert_eq!(colleague.saved_time(), Some(now));
        assert_eq!(
            standing(colleague.report(&Answers::new(), now)),
            standing(doctor.report(&Answers::new(), now)),
            "{}",
            case.name
        );
    }
}

#[test]
fn a_case_carries_answers_and_time_and_no_secret_however_it_is_saved_again() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("case.json").display().to_string();
    let failure = |node: &str| {
        format!(
            "root@{node}:~# journalctl -u kubelet\nUnable to register node with API server: Post \"https://10.0.0.10:6443/api/v1/nodes\": dial tcp 10.0.0.10:6443: i/o timeout\n"
        )
    };
    let token = inputs::token(&inputs::expired_claims());
    let paste = format!(
        "{}{}root@billing-7:~# export TOKEN={token} DB_PASSWORD=hunter2pass\n",
        failure("billing-7"),
        failure("billing-8")
    );
    let first = opened(
        &paste,
        &["--answer", "endpoint-reach@billing-7=timeout", "--answer", "firewall=closed", "--now", NOW, "--save", &file],
    );
    let case = fs::read_to_string(&file).unwrap();
    assert!(
        ["billing", "hunter2pass", token.rsplit('.').next().unwrap()].iter().all(|word| !case.contains(word)),
        "{case}"
    );
    let windows: Vec<u8> =
        format!("\u{feff}{}", case.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let sorted = serde_json::from_str::<serde_json::Value>(&case).unwrap().to_string();
    for form in [case.as_bytes(), &windows, sorted.as_bytes(), &inputs::gzip(case.as_bytes())] {
        let again = opened(form, &[]);
        assert_eq!(
            (verdict(&again), again.answered.len(), &again.tokens[0].judged_at),
            (verdict(&first), 2, &first.tokens[0].judged_at)
        );
    }
    opened(&paste, &["--save", &file, "--keep-names"]);
    assert!(fs::read_to_string(&file).unwrap().contains("billing-7"));

    assert!(
        opened(&case[..case.len() / 2], &[]).problems[0].message.contains("saved case that is damaged or cut short")
    );
    assert!(opened(case.replace("case/1", "case/2"), &[]).problems[0].message.contains("later release"));
}

#[test]
fn a_case_of_version_1_opens_whole() {
    let report = opened(include_str!("../../data/case-1.json"), &[]);
    assert_eq!(
        (verdict(&report).as_str(), &report.causes[0].subjects[..]),
        ("service-cidr-unrouted confirmed", &["node-x1".to_owned()][..])
    );
}

#[test]
fn a_saved_report_opens_as_what_it_is_and_lends_its_answers() {
    let saved = include_str!("../../data/report-schema-1.json");
    let (mut report, wanted) = (opened(saved, &[]), serde_json::from_str::<Report>(saved).unwrap());
    assert!(report.problems.remove(0).message.contains("saved report, not a case"));
    assert_eq!(report, wanted);

    let answered = run(
        &[
            "diagnose",
            "--format",
            "json",
            "--answer",
            "https://example.com/#v1/answers/scope=one,changed=reboot/without-evidence",
        ],
        inputs::TIMEOUT,
    )
    .stdout;
    assert_eq!(opened(answered + inputs::TIMEOUT, &[]).answered.len(), 2);
}

#[test]
fn a_bundles_case_holds_the_lines_that_the_report_rests_on() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("case.json").display().to_string();
    let quiet = "I0115 10:00:00.000001 1 proxier.go:1] \"Syncing rules\"\n".repeat(40_000);
    let log = format!("{quiet}E0115 10:00:01.000001 1 proxier.go:1] \"Failed to execute iptables-restore\"\n{quiet}");
    let bundle = inputs::tar(&[
        ("nodes/billing-7/kube-proxy.log", log.as_bytes()),
        ("nodes/billing-7/notes", quiet.as_bytes()),
        ("cni.log", inputs::TIMEOUT.as_bytes()),
    ]);
    let first = opened(inputs::gzip(&bundle), &["--save", &file]);
    let case = fs::read_to_string(&file).unwrap();
    assert!(
        case.len() < 30_000 && !case.contains("billing") && first.lead().is_some(),
        "{}: {case:.900}",
        verdict(&first)
    );
    assert_eq!(verdict(&opened(case, &[])), verdict(&first));
}
