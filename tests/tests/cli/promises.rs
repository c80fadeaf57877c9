//! What programs and stored files rely on. To accept a change to a snapshot, run the test with `INSTA_UPDATE=always`.

use cni_doctor_tests::{assert_is_current, binary::run, root};
use cni_rules::{Rules, report::Report};
use std::collections::BTreeSet;

#[test]
fn the_published_json_schema_is_current() {
    assert_is_current(
        &root().join("docs/report.schema.json"),
        &format!("{:#}\n", schemars::schema_for!(Report).as_value()),
    );
}

#[test]
fn a_report_saved_as_schema_1_opens_whole() {
    let saved: serde_json::Value = serde_json::from_str(include_str!("../../data/report-schema-1.json")).unwrap();
    let reopened = serde_json::to_value(serde_json::from_value::<Report>(saved.clone()).unwrap()).unwrap();
    assert!(is_within(&saved, &reopened));
}

/// A later release may add fields, at any depth.
fn is_within(saved: &serde_json::Value, reopened: &serde_json::Value) -> bool {
    use serde_json::Value::{Array, Object};
    match (saved, reopened) {
        (Object(fields), Object(_)) => fields.iter().all(|(name, value)| is_within(value, &reopened[name])),
        (Array(items), Array(others)) => {
            items.len() == others.len() && items.iter().zip(others).all(|(one, other)| is_within(one, other))
        }
        _ => saved == reopened,
    }
}

/// Scripts name causes, links name questions and options, and users' rule files name facts.
#[test]
fn every_promised_id_is_still_there() {
    let rules = Rules::built_in();
    let book = rules.book();
    let causes = book.causes.iter().map(|cause| format!("cause {} {}", cause.layer, cause.id));
    let options = book
        .questions
        .iter()
        .flat_map(|question| question.options.iter().map(|option| format!("answer {}={}", question.id, option.id)));
    let values =
        book.facts.iter().flat_map(|(id, fact)| fact.values.iter().map(move |(value, _)| format!("fact {id}={value}")));
    let known: BTreeSet<String> = causes.chain(options).chain(values).collect();
    let promised = include_str!("../../data/promised-ids.txt").lines();
    assert_eq!(promised.filter(|line| !known.contains(*line)).collect::<Vec<_>>(), [""; 0]);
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
        "script",
        "upgrade",
        "mcp",
        "rules facts",
        "rules check",
        "rules tree",
        "completions",
    ];
    insta::assert_snapshot!(commands.map(help).join("\n"));
}
