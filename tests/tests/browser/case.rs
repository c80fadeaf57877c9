//! A case lasts: through a reload, an example, a fresh start and a hand-over.

use crate::{drop_file, export, in_both_browsers, intercept_exports, open};
use cni_doctor_tests::{binary, cases, inputs};
use serde_json::{Value, json};
use std::fs;

#[test]
fn a_case_saved_by_either_front_end_opens_in_the_other_with_the_same_report() {
    let Some((browser, _site)) = open() else { return };
    intercept_exports(&browser);
    browser.paste(inputs::TIMEOUT);
    browser.press("Share or save");
    browser.text("#redacted");
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("case.json").display().to_string();
    let opened = || binary::run(&["diagnose", &file, "--format", "json"], "").json::<Value>();
    let shown = || serde_json::from_str::<Value>(&export(&browser, "Save the report")).unwrap();
    // `CASES` names another folder, and takes all of it.
    let all = std::env::var_os("CASES")
        .map_or_else(|| cases::all().into_iter().step_by(8).collect(), |folder| cases::under(folder.as_ref()));
    for case in all {
        binary::run(&["diagnose", "--now", case.now(), "--answer", "scope=one", "--save", &file], &case.input);
        browser.press("New case");
        drop_file(&browser, "case.json", &fs::read_to_string(&file).unwrap());
        browser.click("#names");
        browser.settle();
        assert_eq!(shown(), opened(), "{}", case.name);

        browser.press("New case");
        browser.paste(&case.input);
        browser.click("#names");
        browser.settle();
        fs::write(&file, export(&browser, "Save the case")).unwrap();
        assert_eq!(opened(), shown(), "{}", case.name);
    }
}

#[test]
fn a_reload_and_the_back_button_lose_nothing() {
    in_both_browsers(|browser, site| {
        browser.paste(&format!("root@w1:~# export DB_PASSWORD=hunter2pass\n{}", inputs::TIMEOUT));
        drop_file(browser, "routes.txt", "root@w1:~# ip route\ndefault via 192.168.1.1 dev eth0");
        browser.answer("unknown");
        let before = browser.text(".result");
        browser.reload();
        assert_eq!(browser.text(".result"), before);
        assert!(browser.text("#paste").contains("i/o timeout") && browser.text(".source").contains("routes.txt"));
        assert!(!browser.script("return JSON.stringify(sessionStorage)", &[]).to_string().contains("hunter2pass"));

        browser.go(&format!("{}causes/index.html", site.url));
        browser.post("/back", &json!({}));
        browser.settle();
        assert_eq!(browser.text(".result"), before);
    });
}

#[test]
fn an_example_stands_alone_and_a_new_case_can_be_undone() {
    in_both_browsers(|browser, _| {
        browser.paste(inputs::TIMEOUT);
        drop_file(browser, "proxy.log", "E0115 11:00:00.000001 1 proxier.go:1] \"Failed to execute iptables-restore\"");
        for (button, sources) in [("Calico is", "rbac-version-skew"), ("New case", "What do you see")] {
            browser.press(button);
            browser.settle();
            assert!(browser.count(".source") == 0 && browser.text(".result").contains(sources), "{button}");
            browser.press("Bring it back");
            browser.settle();
            assert_eq!(
                (browser.text(".verdict .id").as_str(), browser.text("#paste").as_str()),
                ("kube-proxy-rules-failed", inputs::TIMEOUT)
            );
        }
    });
}

#[test]
fn a_colleague_adds_evidence_to_a_case_and_a_link_says_what_it_lacks() {
    in_both_browsers(|browser, site| {
        intercept_exports(browser);
        // Too large to be shown or redacted whole.
        let journal = "Jan 15 10:00:00 billing-7 kubelet[1]: I0115 10:00:00.000001 1 kubelet.go:1] \"SyncLoop ADD\"\n"
            .repeat(20_000);
        let failure = "Jan 15 10:00:01 billing-7 kubelet[1]: E0115 10:00:01.000001 1 kubelet_node_status.go:96] \"Unable to register node with API server\" \
            err=\"Post \\\"https://10.0.0.10:6443/api/v1/nodes\\\": dial tcp 10.0.0.10:6443: i/o timeout\"\n";
        drop_file(browser, "journal.log", &(journal + failure));
        browser.answer("new");
        browser.press("Share or save");
        assert!(browser.text("#redacted").contains("Unable to register"));
        let (case, link) = (export(browser, "Save the case"), export(browser, "Copy a link"));
        assert!(case.len() < 500_000 && !case.contains("billing"));
        assert!(export(browser, "Copy the report").contains("Only nodes that were just added"));

        browser.open(&link);
        assert!(browser.text("[role=alert]").contains("lacks the evidence"));
        browser.open(&site.url);
        drop_file(browser, "cni-doctor-case.json", &case);
        assert!(browser.text(".answers").contains("just added"));
        browser.paste("root@control-plane:~# iptables -S INPUT\n-A INPUT -p tcp -m tcp --dport 6443 -j DROP");
        assert_eq!(browser.text(".verdict .id"), "api-port-blocked");
    });
}

#[test]
fn a_report_of_the_first_release_opens_as_what_it_is() {
    let saved = include_str!("../../data/report-schema-1.json");
    in_both_browsers(|browser, _| {
        drop_file(browser, "report.json", saved);
        assert_eq!(browser.text(".verdict .id"), serde_json::from_str::<Value>(saved).unwrap()["causes"][0]["id"]);
        assert!(browser.text(".result").contains("is a saved report, not a case"));
    });
}

#[test]
fn a_teams_rules_are_loaded_kept_and_checked() {
    let Some((browser, _site)) = open() else { return };
    browser.paste(inputs::OWN_RULES_LINE);
    drop_file(&browser, "own.rule.yaml", "format: 1\nid: [");
    assert!(browser.text("[role=alert]").contains("own.rule.yaml: line 2"));
    drop_file(&browser, "own.rule.yaml", inputs::OWN_RULE);
    browser.reload();
    assert_eq!((browser.text(".verdict .id").as_str(), browser.count("[role=alert]")), ("egress-gateway-down", 0));
}
