//! Whole jobs: on call, before an upgrade, with many bundles, with a team's rules.

use cni_doctor_tests::{
    binary::{self, capture, run},
    cases, diagnose, diagnose_at, inputs, verdict,
};
use cni_rules::{Answers, Doctor, Target, report::Report};
use serde_json::Value;
use std::{fs, path::Path, process::Command};

fn run_in(folder: &Path, arguments: &str) -> binary::Output {
    capture(Command::new(binary::path()).current_dir(folder).args(arguments.split(' ')), b"")
}

#[test]
fn one_cause_fits_one_screen_and_a_command_is_whole_or_absent() {
    let (mut with_command, mut whole, mut too_long) = (0, 0, Vec::new());
    for case in cases::all() {
        let report = diagnose_at(&case.input, &Answers::new(), case.now());
        let text = report.to_brief(80, Some(24), false);
        let rows: usize = text.lines().map(|line| line.chars().count().div_ceil(80).max(1)).sum();
        too_long.extend((rows > 23).then(|| format!("{}:\n{text}", case.name)));
        let fix = report.lead().filter(|cause| cause.proof.is_none()).and_then(|cause| cause.first_fix());
        let Some(command) = fix.and_then(|fix| fix.command.as_ref()) else { continue };
        let is_whole = |text: &str| command.lines().all(|line| text.contains(line)) && text.contains("Risk: ");
        assert!(
            is_whole(&report.to_brief(80, None, false)) && (is_whole(&text) || text.contains("does not fit")),
            "{text}"
        );
        (with_command, whole) = (with_command + 1, whole + usize::from(is_whole(&text)));
    }
    println!("The fix's command fits in {whole} of {with_command} cases.");
    assert!(too_long.is_empty() && whole * 2 > with_command, "{}", too_long.join("\n"));
}

#[test]
fn a_variable_can_be_given_and_only_as_a_plain_word() {
    let paste = cases::input("token-expired");
    let with = |arguments: &[&str]| run(&[&["diagnose", "--full"], arguments].concat(), &paste);
    assert!(with(&["--node", "w1", "--set", "CNI_NAMESPACE=net"]).stdout.contains("spec.nodeName="));
    let filled = run(
        &["diagnose", "--node", "w9", "--answer", "route=none"],
        "Get \"https://10.96.0.1:443/api\": dial tcp 10.96.0.1:443: connect: network is unreachable",
    );
    assert!(filled.stdout.contains("Run on w9,"), "{}", filled.stdout);
    assert!(
        with(&["--node", "a;b"]).stderr.contains("takes one word")
            && with(&["--set", "colour=red"]).stderr.contains("no fix has")
    );
}

#[test]
fn the_upgrade_check_names_what_is_denied_and_its_change_is_enough() {
    let policy = inputs::rbac_of("calico", "3.25");
    let check = |policy: &str, to: &str| run(&["upgrade", "--to", to, "-f", "-"], policy);
    let skew = check(&policy, "calico:v3.26.1");
    assert!(
        skew.code == 1 && skew.stdout.contains("create on serviceaccounts/token named calico-cni-plugin"),
        "{}",
        skew.stdout
    );
    assert_eq!(check(&policy, "calico:3.25").code, 0);
    assert!(
        check(&policy.replace("kube-system", "calico-system"), "calico:3.26")
            .stdout
            .contains("calico-system/calico-cni-plugin")
    );
    assert!(
        check(&policy, "calico:2.6").stderr.contains("give its manifest")
            && check("hello", "calico:3.26").stderr.contains("holds no binding")
    );

    for (product, versions) in Target::known() {
        for pair in versions.windows(2) {
            let (mut doctor, target) = (Doctor::new(), Target::release(product, &pair[1]).unwrap());
            doctor.feed("old", inputs::rbac_of(product, &pair[0]).as_bytes());
            let result = doctor.check_upgrade(&target).unwrap();
            let mut manifest = Doctor::new();
            manifest.feed("new", inputs::rbac_of(product, &pair[1]).as_bytes());
            assert_eq!(
                doctor.check_upgrade(&manifest.as_target("new").unwrap()).unwrap().denied.len(),
                result.denied.len()
            );
            doctor.feed("change", result.change.unwrap_or_default().as_bytes());
            assert_eq!(doctor.check_upgrade(&target).unwrap().denied, [], "{product} {pair:?}");
        }
    }
}

#[test]
fn each_bundle_gets_a_line_and_a_threshold_sets_the_exit_code() {
    let folder = tempfile::tempdir().unwrap();
    let archive = |text: &str| inputs::gzip(&inputs::tar(&[("log", text.as_bytes())]));
    let add = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    add("healthy.tgz", &archive("w1 Ready <none> 1d v1.30.0"));
    add("open.tgz", &archive(inputs::TIMEOUT));
    let code = |threshold: &str| run_in(folder.path(), &format!("diagnose . --each --fail-on {threshold}")).code;
    assert_eq!((code("fault"), code("likely")), (1, 0));
    assert!(run_in(folder.path(), "diagnose .").stderr.contains("2 archives or folders were judged as one cluster"));
    add("cut.tgz", &archive(&inputs::hostile_paste())[..40]);
    assert_eq!(code("confirmed"), 2);
    add("reboot.tgz", &archive(&cases::input("incident-reboot")));
    assert_eq!(code("confirmed"), 1);
    let lines = run_in(folder.path(), "diagnose . --each --format json").stdout;
    let statuses: Vec<Value> =
        lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["status"].take()).collect();
    assert_eq!(statuses, ["damaged", "no-fault", "narrowing", "diagnosed"]);
}

#[test]
fn two_clusters_are_never_merged_silently() {
    let warns = |other: &str| {
        let mut doctor = Doctor::new();
        doctor.feed("a", b"a-cp Ready control-plane 1d v1.30.0\na-1 NotReady <none> 1d v1.30.0\nkubernetes ClusterIP 10.96.0.1 <none> 443/TCP 1d");
        doctor.feed("b", other.as_bytes());
        doctor
            .report(&Answers::new(), cni_rules::Timestamp::UNIX_EPOCH)
            .problems
            .iter()
            .any(|problem| problem.message.contains("more than one cluster"))
    };
    assert!(
        warns("b-cp Ready control-plane 1d v1.30.0\nb-1 Ready <none> 1d v1.30.0")
            && warns("kubernetes ClusterIP 10.43.0.1 <none> 443/TCP 1d")
    );
    assert!(!warns("a-cp Ready control-plane 2d v1.30.0\na-2 Ready <none> 1d v1.30.0"));
}

#[test]
fn a_bundle_is_redacted_into_one_with_a_private_key() {
    let folder = tempfile::tempdir().unwrap();
    let log = "E0115 11:00:00.000001 1 proxier.go:1] \"Failed to execute iptables-restore\" host=52.14.9.20 password=hunter2pass";
    let files = [
        ("b/nodes/billing-7/kube-proxy.log", log.as_bytes()),
        ("b/billing-7-2026-01-15_10_00_00/cni.log", inputs::TIMEOUT.as_bytes()),
    ];
    fs::write(folder.path().join("in.zip"), inputs::zip(&files)).unwrap();
    let report = |path: &str| run_in(folder.path(), &format!("diagnose {path} --format json")).stdout;
    assert!(run_in(folder.path(), "redact in.zip").stderr.contains("needs --output"));
    for output in ["out", "out.tar.gz", "out.zip"] {
        assert_eq!(run_in(folder.path(), &format!("redact in.zip -o {output} --key key")).code, 0);
        let redacted = report(output);
        assert!(
            ["billing", "hunter2pass", "52.14.9"].iter().all(|word| !redacted.contains(word))
                && redacted.contains("on node-x1"),
            "{redacted}"
        );
        assert_eq!(
            verdict(&serde_json::from_str(&redacted).unwrap()),
            verdict(&serde_json::from_str::<Report>(&report("in.zip")).unwrap())
        );
    }
    assert_eq!(fs::read_to_string(folder.path().join("key")).unwrap(), "240.0.0.20\t52.14.9.20\nnode-x1\tbilling-7\n");
    assert!(run_in(folder.path(), "redact in.zip -o out").stderr.contains("exists already"));
}

#[test]
fn a_teams_rules_come_from_the_variable_or_the_usual_folder() {
    let home = tempfile::tempdir().unwrap();
    let rules = home.path().join("cni-doctor/rules");
    fs::create_dir_all(&rules).unwrap();
    fs::write(rules.join("own.yaml"), inputs::OWN_RULE).unwrap();
    for (variable, folder) in [("CNI_DOCTOR_RULES", &*rules), ("XDG_CONFIG_HOME", home.path())] {
        for arguments in [&[][..], &["diagnose"], &["explain"], &["rules", "facts"]] {
            let output = capture(
                Command::new(binary::path()).env(variable, folder).args(arguments),
                inputs::OWN_RULES_LINE.as_bytes(),
            );
            assert!(output.stdout.contains("egress-gateway"), "{variable} {arguments:?}: {}", output.stderr);
        }
    }
    assert!(diagnose(inputs::OWN_RULES_LINE).lead().is_none());
}

#[test]
fn token_and_can_i_say_what_was_probably_meant() {
    let mut claims = inputs::expired_claims();
    (claims["jti"], claims["team"], claims["password"]) = ("0b1c".into(), "blue".into(), "hunter2pass".into());
    let token = inputs::token(&claims);
    let shown = run(&["token"], &token).stdout;
    assert!(
        ["alg: `RS256`", "jti: `0b1c`", "team: `blue`"].iter().all(|claim| shown.contains(claim))
            && !shown.contains("hunter2pass"),
        "{shown}"
    );
    assert!(run(&["token", &token], "").stderr.contains("pipe it in"));

    let can_i = |arguments: &str| {
        let arguments = format!("can-i {arguments} --as system:serviceaccount:kube-system:calico-node -f -");
        run(&arguments.split(' ').collect::<Vec<_>>(), inputs::rbac_of("calico", "3.26")).stdout
    };
    for (request, meant) in
        [("create serviceaccounts/token", "--subresource token"), ("list ippools", "ippools.crd.projectcalico.org")]
    {
        assert!(can_i(request).contains(meant) && !can_i(request).contains("kubectl apply"), "{request}");
    }
    assert!(can_i("--list").contains("ippools") && can_i("list nodes --format json").contains("\"allowed\": true"));
    assert_eq!(
        run(&["schema"], "").json::<Value>(),
        serde_json::from_str::<Value>(include_str!("../../../docs/report.schema.json")).unwrap()
    );
}
