use base64::{Engine, engine::general_purpose::STANDARD};
use cni_doctor_tests::{
    diagnose, diagnose_at,
    inputs::{ISSUER, expired_claims, token},
    verdict,
};
use cni_rules::{
    Answers,
    report::{CheckResult, Status},
};
use serde_json::{Value, json};

const PLUGIN_401: &str =
    r#"plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized"#;

#[test]
fn a_token_is_found_wherever_people_have_it() {
    let whole = token(&expired_claims());
    let wrapped: Vec<&str> = whole.as_bytes().chunks(64).map(|piece| str::from_utf8(piece).unwrap()).collect();
    for paste in [
        whole.clone(),
        format!("Authorization: Bearer {whole}"),
        format!("users:\n- name: calico\n  user:\n    token: \"{whole}\""),
        format!("data:\n  token: {}\nkind: Secret", STANDARD.encode(&whole)),
        wrapped.join("\n"),
        format!("{}...", &whole[..whole.len() - 300]),
        format!("{:#}", expired_claims()),
    ] {
        let report = diagnose(&paste);
        assert_eq!(
            (report.tokens[0].kind.as_str(), verdict(&report).as_str()),
            ("calico-cni", "token-expired confirmed"),
            "{paste}"
        );
    }
}

#[test]
fn a_token_cut_within_its_claims_yields_the_first_of_them() {
    let report = diagnose(&token(&expired_claims())[..200]);
    assert_eq!(report.tokens[0].reason.as_deref(), Some("times"));
    assert!(report.tokens[0].notes[0].contains("cut short"));
}

#[test]
fn the_pods_token_is_not_blamed_for_the_plugins_failure() {
    let mut claims = expired_claims();
    claims["kubernetes.io"]["pod"] = json!({"name": "calico-node-x7k2p", "uid": "1"});
    claims["kubernetes.io"]["warnafter"] = 1_768_303_607.into();
    let report = diagnose(format!("{PLUGIN_401}\n{}", token(&claims)));
    assert_eq!((report.status, report.tokens[0].kind.as_str()), (Status::Narrowing, "extended"));
    assert!(report.tokens[0].notes[0].contains("calico-kubeconfig"));
}

#[test]
fn a_token_is_judged_at_the_time_of_the_failing_line() {
    let at = |time: &str| {
        diagnose(format!(
            "time=\"{time}\" level=error msg=\"{}\"\ntoken: {}",
            PLUGIN_401.replace('"', "'"),
            token(&expired_claims())
        ))
    };
    let (before_issue, in_life) = (at("2026-01-01T00:00:00Z"), at("2026-01-14T00:00:00Z"));
    assert!(
        before_issue.tokens[0].notes[0].contains("issued after the failure")
            && before_issue.status == Status::Narrowing
    );
    assert_eq!(
        (in_life.tokens[0].reason.as_ref(), in_life.tokens[0].judged_at.as_str()),
        (None, "2026-01-14T00:00:00Z (the time of the failing log line)")
    );
}

#[test]
fn what_is_not_pasted_is_not_checked_and_comes_with_a_command() {
    let report = diagnose(format!("{}\n--service-account-issuer={ISSUER}", token(&expired_claims())));
    let checks: Vec<_> = report.tokens[0]
        .checks
        .iter()
        .map(|check| (check.id.as_str(), check.result, check.command.is_some()))
        .collect();
    let (passed, missing) = (CheckResult::Passed, CheckResult::NotChecked);
    assert_eq!(
        checks,
        [
            ("issuer", passed, false),
            ("signature", missing, true),
            ("audience", passed, false),
            ("times", CheckResult::Failed, false),
            ("owner", missing, true)
        ]
    );
}

#[test]
fn a_malformed_token_is_named_and_the_rest_still_diagnosed() {
    let header = token(&json!({})).split('.').next().unwrap().to_owned();
    for (broken, part) in [
        (format!("{header}.bm90IGpzb24gYXQgYWxs.c2ln"), "its claims"),
        (format!("{}xx.eyJpc3MiOiJhIn0.c2ln", &header[..22]), "its header"),
    ] {
        let report = diagnose(format!("{broken}\nGet \"https://10.96.0.1:443/api\": proxyconnect tcp: EOF"));
        assert!(report.problems[0].message.contains(part), "{:?}", report.problems);
        assert_eq!(verdict(&report), "http-proxy-intercepts confirmed");
    }
}

/// Tokens from the lab, each with what its API server said.
#[test]
fn recorded_tokens_get_the_servers_verdict() {
    let recorded: Vec<Value> = serde_json::from_str(include_str!("../../data/token-verdicts.json")).unwrap();
    for entry in &recorded {
        let report = diagnose_at(entry["paste"].as_str().unwrap(), &Answers::new(), entry["now"].as_str().unwrap());
        assert_eq!(report.tokens[0].reason.as_deref(), entry["reason"].as_str(), "{}", entry["name"]);
    }
    assert!(recorded.len() >= 20);
}

#[test]
fn the_servers_reasons_are_read_in_old_and_new_wordings() {
    for (reason, cause) in [
        ("Token has expired.", "token-expired"),
        ("square/go-jose: error in cryptographic primitive", "token-signing-key-mismatch"),
        ("invalid signature, no keys found", "token-signing-key-mismatch"),
        ("Token has been invalidated", "token-owner-gone"),
        ("ServiceAccount UID (a) does not match claim (b)", "token-owner-gone"),
        ("service account token is issued in the future", "clock-skew"),
    ] {
        let logged = format!(
            "E0115 11:00:00.000001 1 authentication.go:53] Unable to authenticate the request due to an error: [invalid bearer token, {reason}]"
        );
        let reviewed = format!(
            "{:#}",
            json!({"kind": "TokenReview", "status": {"error": format!("[invalid bearer token, {reason}]")}})
        );
        assert_eq!([logged, reviewed].map(|paste| diagnose(paste).causes[0].id.clone()), [cause; 2]);
    }
}
