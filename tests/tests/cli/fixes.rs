//! Every command that a report can print, as a shell sees it.

use cni_doctor_tests::{NOW, binary::capture, diagnose, diagnose_at, tool, user};
use cni_rules::{
    Answers, Rules,
    report::{Confidence, Fix},
};
use regex::Regex;
use std::{collections::BTreeSet, fs, process::Command};

/// The catalogue's, which have no value filled in, and each cause's on each platform and system.
fn every_fix() -> Vec<Fix> {
    let rules = Rules::built_in();
    let mut fixes: Vec<Fix> = rules.causes().into_iter().flat_map(|cause| cause.fixes).collect();
    let platforms = &rules.book().questions.iter().find(|question| question.id == "distribution").unwrap().options;
    for cluster in user::clusters() {
        for platform in platforms {
            let mut answers = Answers::new();
            cluster.own_answers.iter().for_each(|(question, option)| answers.set(question, option));
            answers.set("distribution", &platform.id);
            let report = diagnose_at(format!("root@w1:~# true\n{}", cluster.symptom), &answers, NOW);
            for fix in report.causes.into_iter().filter(|cause| cause.id == cluster.cause).flat_map(|cause| cause.fixes)
            {
                let has_no_shell =
                    platform.id == "talos" && fix.run_on.as_ref().is_some_and(|place| place.ends_with("as root"));
                assert!(!has_no_shell, "{}: {}", cluster.cause, fix.text);
                fixes.push(fix);
            }
        }
    }
    fixes
}

fn commands(shell: &str) -> BTreeSet<String> {
    let own = every_fix().into_iter().filter(|fix| fix.shell == shell);
    own.flat_map(|fix| [fix.command, fix.undo.and_then(|undo| undo.command)]).flatten().collect()
}

#[test]
fn every_command_passes_shellcheck_and_has_no_blank() {
    let Some(shellcheck) = tool("SHELLCHECK_BIN") else { return };
    let (folder, blank) = (tempfile::tempdir().unwrap(), Regex::new(r"<[a-z][\w-]*>|\{\{[a-z_]+\}\}").unwrap());
    let verifying = Rules::built_in()
        .causes()
        .into_iter()
        .map(|cause| cause.verify)
        .filter(|verify| !verify.run_on.contains("PowerShell"));
    let mut check = Command::new(shellcheck);
    for (index, command) in commands("sh").into_iter().chain(verifying.map(|verify| verify.command)).enumerate() {
        assert!(!blank.is_match(&command), "{command}");
        fs::write(folder.path().join(index.to_string()), command + "\n").unwrap();
        check.arg(index.to_string());
    }
    assert!(check.get_args().count() > 200);
    let output = capture(check.current_dir(&folder).args(["--shell=sh", "--severity=warning"]), b"");
    assert_eq!(output.code, 0, "{}", output.stdout);
}

#[test]
fn every_powershell_command_parses() {
    let Some(powershell) = tool("PWSH_BIN") else { return };
    let parse = "$input | ConvertFrom-Json | ForEach-Object { $errors = $null; \
                 $null = [System.Management.Automation.Language.Parser]::ParseInput($_, [ref]$null, [ref]$errors); \
                 if ($errors) { $_; $errors.Message } else { 'parsed' } }";
    let commands: Vec<String> = commands("powershell")
        .into_iter()
        .chain([cni_rules::script(cni_rules::Shell::PowerShell), "if (".into()])
        .collect();
    let mut command = Command::new(powershell);
    command.env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1").env("POWERSHELL_TELEMETRY_OPTOUT", "1").args([
        "-NoProfile",
        "-Command",
        parse,
    ]);
    let output = capture(&mut command, &serde_json::to_vec(&commands).unwrap());
    // The last one is broken on purpose.
    assert!(
        commands.len() > 3 && output.stdout.matches("parsed").count() == commands.len() - 1,
        "{}{}",
        output.stdout,
        output.stderr
    );
}

/// With no program on the path and no home, nothing can be done. The shell must stop before it looks for one.
#[test]
fn a_command_with_an_unset_variable_stops_before_it_runs_anything() {
    let with_variables = Rules::built_in()
        .causes()
        .into_iter()
        .flat_map(|cause| cause.fixes)
        .filter(|fix| fix.shell == "sh" && fix.has_blanks);
    let mut count = 0;
    for fix in with_variables {
        let command = fix.command.unwrap();
        let output =
            capture(Command::new("/bin/sh").env_clear().env("PATH", "/nonexistent").args(["-c", &command]), b"");
        let is_named =
            fix.variables.iter().any(|variable| output.stderr.contains(&format!("{}: parameter", variable.name)));
        assert!(output.code != 0 && is_named && output.stderr.lines().count() == 1, "{command}\n{}", output.stderr);
        count += 1;
    }
    assert!(count > 50, "{count}");
}

#[test]
fn a_possible_cause_gets_its_check_and_a_likely_one_its_proof() {
    let report = diagnose("Get \"https://10.96.0.1:443/api\": dial tcp 10.96.0.1:443: connect: network is unreachable");
    let (likely, possible) = report.causes.split_first().unwrap();
    assert!(likely.confidence == Confidence::Likely && !likely.fixes.is_empty());
    assert_eq!(likely.proof.as_ref().unwrap().command, "ip route");
    assert!(!possible.is_empty() && possible.iter().all(|cause| cause.fixes.is_empty() && cause.proof.is_some()));
}

#[test]
fn a_grant_goes_only_as_far_as_the_upstream_role() {
    let grants = |account: &str, resource: &str| {
        let denial = format!(
            r#"{resource} is forbidden: User "system:serviceaccount:kube-system:{account}" cannot list resource "{resource}" in API group "" at the cluster scope"#
        );
        let role = format!("$ kubectl auth can-i list {resource} --as system:serviceaccount:kube-system:{account}\nno");
        let rights =
            format!("$ kubectl describe clusterrole {account}\nName: {account}\nPolicyRule:\n  pods  []  []  [get]");
        diagnose(format!("{denial}\n{role}\n{rights}")).to_markdown().contains("kind: ClusterRole")
    };
    assert_eq!(
        [grants("flannel", "nodes"), grants("flannel", "secrets"), grants("shop", "nodes")],
        [true, false, false]
    );
}

#[test]
fn a_grant_covers_the_next_pod_too() {
    let report = diagnose(
        r#"plugin type="calico" failed (add): pods "web-1" is forbidden: User "system:serviceaccount:kube-system:calico-cni-plugin" cannot get resource "pods" in API group "" in the namespace "shop"
$ kubectl describe clusterrole calico-cni-plugin
Name: calico-cni-plugin
PolicyRule:
  nodes  []  []  [get]"#,
    );
    let cause = report.causes.iter().find(|cause| cause.id == "rbac-permission-missing").unwrap();
    let grant = cause.fixes[0].command.as_ref().unwrap();
    assert!(grant.contains("kind: ClusterRole\n") && !grant.contains("web-1"), "{grant}");
}

#[test]
fn a_firewall_rule_that_is_shown_is_removed_first_and_lends_its_port() {
    let report = diagnose(
        r#"source/1: {"node":"w1","content":{"output":"iptables-save"}}
-A INPUT -p udp -m udp --dport 8472 -j DROP
source/1: {"node":"w1","content":{"processes":"kube-proxy"}}
812 kube-proxy"#,
    );
    let fixes = &report.causes[0].fixes;
    assert_eq!(fixes[0].title.as_deref(), Some("Remove the rule that is shown"));
    assert!(fixes[1].command.as_ref().unwrap().contains("8472"), "{:?}", fixes[1]);
}
