//! From a bare symptom to a fix.

use crate::{export, in_both_browsers, intercept_exports};
use cni_doctor_tests::{binary, browser::Browser, cases, inputs, root};
use cni_rules::Rules;
use serde_json::json;

/// Gives these answers, and "I don't know" to any other question.
fn go_through(browser: &Browser, answers: &[(&str, &str)]) {
    while let Some(question) = browser.question().filter(|_| browser.count(".verdict.confirmed") == 0) {
        browser.answer(answers.iter().find(|(id, _)| *id == question).map_or("unknown", |(_, option)| option));
    }
}

const ON_EKS: [(&str, &str); 8] = [
    ("symptom", "not-registered"),
    ("distribution", "eks"),
    ("error", "timeout"),
    ("caller", "kubelet"),
    ("scope", "new"),
    ("changed", "network"),
    ("endpoint-reach", "timeout"),
    ("firewall", "closed"),
];

#[test]
fn the_script_comes_first_then_the_platform_and_the_fix_is_for_it() {
    in_both_browsers(|browser, _| {
        intercept_exports(browser);
        assert_eq!(export(browser, "Copy"), binary::run(&["script"], "").stdout);
        browser.answer("not-registered");
        assert_eq!(browser.question().unwrap(), "distribution");
        go_through(browser, &ON_EKS);
        let (fix, answers) = (browser.text(".now"), browser.text(".answers"));
        assert!(
            fix.contains("security group") && !fix.contains("iptables") && answers.contains("port 443"),
            "{fix}{answers}"
        );

        // The firewall has nothing to do with a 403, so its answer goes. The platform stays.
        browser.press("Change Which error");
        browser.answer("forbidden");
        let answers = browser.text(".answers");
        assert!(answers.contains("EKS") && !answers.contains("firewall between"), "{answers}");
    });
}

#[test]
fn knowing_nothing_still_ends_with_something_to_do() {
    in_both_browsers(|browser, _| {
        go_through(browser, &[]);
        assert!(
            browser.count(".checklist .command") >= 3
                && browser.text(".result > details[open]:has(.actions)").contains("Copy the script")
        );
    });
}

#[test]
fn a_typed_output_stays_and_an_empty_one_answers_nothing() {
    in_both_browsers(|browser, _| {
        browser.paste(&cases::input("incident-ingress"));
        browser.press("Or paste the command");
        browser.press("Read this output");
        assert!(browser.text(".question").contains("The box is empty") && browser.count(".source") == 0);
        browser.fill("#output", "half an output");
        browser.paste(&format!("{}\nThis is a kubeadm cluster.", cases::input("incident-ingress")));
        assert!(browser.text("#output") == "half an output" && browser.warns_on_leaving());
        browser.fill("#output", "");
    });
}

#[test]
fn a_variable_is_filled_in_once_for_every_command() {
    in_both_browsers(|browser, _| {
        intercept_exports(browser);
        browser.press("Calico is");
        browser.settle();
        browser.send_keys(".now input[name=NODE]", "it's");
        let unfilled = "return [...document.querySelectorAll('.command pre')].filter(pre => pre.textContent.includes('${NODE') != pre.textContent.includes(\"NODE='it'\\\\''s'\\n\")).length";
        assert!(browser.text(".now").contains("NODE='it'\\''s'") && browser.script(unfilled, &[]) == 0);
    });
}

#[test]
fn the_picture_has_every_group_and_each_failing_node() {
    let line = |node: &str, message: &str| {
        format!("Jan 15 11:00:00 {node} kubelet[7]: E0115 11:00:00.000001 7 run.go:72] {message}\n")
    };
    let paste = line(
        "w1",
        "\"command failed\" err=\"failed to run Kubelet: running with swap on is not supported, please disable swap\"",
    ) + &line(
        "w2",
        "\"Unable to register node with API server\" err=\"Post \\\"https://10.0.0.9:6443/api/v1/nodes\\\": x509: certificate is valid for 10.96.0.1, not 10.0.0.9\"",
    );
    in_both_browsers(|browser, _| {
        browser.paste(&paste);
        let picture = browser.text(".picture");
        assert!(picture.contains("way on w1") && picture.contains("way on w2"), "{picture}");
        assert!(
            browser.text(".beside .failed strong").contains("Runtime")
                && browser.text(".path:not(.beside) .failed strong").contains("TLS")
        );
        browser.paste(inputs::TIMEOUT);
        assert_eq!(browser.count(".path li") as usize, Rules::built_in().book().layers.len());
        assert!(
            browser.text(".result").contains("The CNI's token has expired. The connection"),
            "what is ruled out has its title"
        );
    });
}

#[test]
fn each_cause_has_a_plain_page_and_the_search_outlasts_a_look_at_one() {
    for cause in Rules::built_in().causes() {
        let page = std::fs::read_to_string(root().join(format!("dist/causes/{}.html", cause.id))).unwrap();
        assert!(
            page.contains("<h2>Messages</h2>") && page.contains("<h2>Verify</h2>") && !page.contains("<script"),
            "{}",
            cause.id
        );
    }
    in_both_browsers(|browser, site| {
        assert_eq!(
            browser.script("return fetch(document.querySelector('a[download]').href).then(answer => answer.ok)", &[]),
            true
        );
        browser.press("All causes");
        browser.send_keys("#search", "172.20.0.1:443: connect: network is unreachable");
        browser.click(".hits a");
        browser.press("This cause as a plain page");
        assert!(browser.script("return document.title", &[]).as_str().unwrap().starts_with("The node has no route"));

        browser.open(&format!("{}#v1/causes", site.url));
        browser.send_keys("#search", "swap");
        browser.click(".hits a");
        browser.post("/back", &json!({}));
        assert_eq!(browser.text("#search"), "swap");
    });
}
