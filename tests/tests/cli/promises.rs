//! What programs and stored files rely on. A snapshot here may gain lines, and may never lose one.
//! To accept an addition, run the test with `INSTA_UPDATE=always`.

use cni_doctor_tests::{binary::run, root};
use cni_rules::{Answers, Rules, report::Report};
use std::{collections::BTreeSet, fs};

fn assert_is_current(file: &str, generated: &str) {
    let path = root().join(file);
    if std::env::var("INSTA_UPDATE").as_deref() == Ok("always") {
        fs::write(&path, generated).unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap(), generated, "refresh {file} with INSTA_UPDATE=always");
}

#[test]
fn the_published_json_schema_is_current() {
    assert_is_current("docs/report.schema.json", &format!("{:#}\n", schemars::schema_for!(Report).as_value()));
}

#[test]
fn a_report_saved_as_schema_1_opens_whole() {
    let saved: serde_json::Value = serde_json::from_str(include_str!("../../data/report-schema-1.json")).unwrap();
    let reopened = serde_json::to_value(serde_json::from_value::<Report>(saved.clone()).unwrap()).unwrap();
    assert!(saved.as_object().unwrap().iter().all(|(field, value)| reopened[field] == *value));
}

#[test]
fn cause_ids() {
    insta::assert_snapshot!(
        Rules::built_in().causes().iter().map(|cause| format!("{} {}\n", cause.layer, cause.id)).collect::<String>()
    );
}

#[test]
fn question_and_option_ids() {
    let mut answers = Answers::new();
    for (_, text) in cni_rule_files::FILES.iter().filter(|(path, _)| path.starts_with("questions")) {
        text.lines().filter_map(|line| line.strip_prefix("  - id: ")).for_each(|id| answers.set(id, "unknown"));
    }
    let report = cni_doctor_tests::diagnose_at("", &answers, cni_doctor_tests::NOW);
    let ids = report.answered.iter().flat_map(|answered| {
        answered.question.options.iter().map(|option| format!("{}={}\n", answered.question.id, option.id))
    });
    insta::assert_snapshot!(ids.collect::<BTreeSet<_>>().into_iter().collect::<String>());
}

/// Users' rule files name these.
#[test]
fn facts_and_their_values() {
    let files = cni_rule_files::FILES.iter().filter(|(path, _)| path.starts_with("facts"));
    let (mut fact, mut values) = ("", BTreeSet::new());
    for line in files.flat_map(|(_, text)| text.lines()).filter(|line| line.starts_with("  ")) {
        match line.trim().split(':').next().unwrap() {
            value if value.starts_with("- ") => drop(values.insert(format!("{fact}={}\n", &value[2..]))),
            id => fact = id,
        }
    }
    insta::assert_snapshot!(values.into_iter().collect::<String>());
}

#[test]
fn commands_and_flags() {
    let help = |command: &str| {
        let text = run(&command.split_whitespace().chain(["-h"]).collect::<Vec<_>>(), "").stdout;
        let shapes =
            regex::Regex::new(r"(?m)^Usage: .*|^ +((-\w, )?--[\w-]+( <[^>]+>)?)|possible\s+values:[^\]]+").unwrap();
        shapes
            .find_iter(&text)
            .map(|found| found.as_str().split_whitespace().collect::<Vec<_>>().join(" ") + "\n")
            .collect::<String>()
    };
    let commands = [
        "",
        "diagnose",
        "token",
        "can-i",
        "explain",
        "redact",
        "collect",
        "probe",
        "rules check",
        "rules tree",
        "completions",
    ];
    insta::assert_snapshot!(commands.map(help).join("\n"));
}

#[test]
fn the_page_of_causes_is_current() {
    let rows: String = Rules::built_in()
        .causes()
        .iter()
        .map(|cause| format!("| {} | `{}` | {} |\n", cause.layer, cause.id, cause.title))
        .collect();
    let page = format!(
        "# Causes\n\nThis list is generated from `rules/causes/`. `cni-doctor explain ID` prints a cause's \
         explanation and fixes.\n\n| Layer | Id | Cause |\n|---|---|---|\n{rows}"
    );
    assert_is_current("docs/causes.md", &page);
}
