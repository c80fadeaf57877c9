//! The scripts for a node. The lab runs the POSIX one on real nodes.

use cni_doctor_tests::{
    binary::{capture, run},
    diagnose, inputs, root, tool, verdict,
};
use std::process::Command;

#[test]
fn the_script_passes_shellcheck_whole() {
    let Some(shellcheck) = tool("SHELLCHECK_BIN") else { return };
    let script = run(&["script"], "").stdout;
    let lines: Vec<&str> = script.lines().collect();
    let body = lines[1..lines.len() - 1].join("\n");
    let output = capture(Command::new(shellcheck).args(["--shell=sh", "--severity=warning", "-"]), body.as_bytes());
    assert!(output.code == 0 && lines.len() < 120, "{}", output.stdout);
}

#[test]
fn the_scripts_mask_lets_no_secret_through() {
    let token = inputs::token(&inputs::expired_claims());
    let lines = [
        (format!("    token: {token}"), token.rsplit('.').next().unwrap()),
        ("    token: opaque-value-of-a-user".into(), "opaque-value"),
        ("HTTPS_PROXY=http://ann:hunter2pass@proxy:3128".into(), "hunter2pass"),
        ("https_proxy=ann:hunter2pass@proxy:3128".into(), "hunter2pass"),
        ("E0304 join failed with abcdef.0123456789abcdef".into(), "0123456789abcdef"),
        ("level=error msg=\"Authorization: Bearer s3cr3tvalue\"".into(), "s3cr3tvalue"),
        (r#"err="{\"password\":\"hunter2pass\"}""#.into(), "hunter2pass"),
        (format!("E0304 bad token K10{}::server:hunter2pass", "a".repeat(64)), "hunter2pass"),
    ];
    let mask = format!(". {}; mask", root().join("crates/cni-rules/src/front/scripts/mask.sh").display());
    for (line, secret) in lines {
        let masked = capture(Command::new("sh").args(["-c", &mask]), line.as_bytes()).stdout;
        assert!(masked.len() > 10 && !masked.contains(secret), "{masked}");
    }
}

#[test]
fn a_script_in_the_scrollback_is_no_evidence() {
    for shell in ["sh", "powershell"] {
        let script = run(&["script", "--shell", shell], "").stdout;
        let output = format!("cni-doctor-script/1\nsource/1: {{}}\n{}", inputs::TIMEOUT);
        let (with, without) = (diagnose(format!("{script}{output}")), diagnose(output));
        assert_eq!((verdict(&with), with.recognised), (verdict(&without), without.recognised), "{shell}");
    }
}
