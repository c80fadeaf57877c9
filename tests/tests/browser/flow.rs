use crate::{export, intercept_exports, open};
use cni_doctor_tests::{
    binary,
    browser::{Browser, Site},
    cases, inputs, root, user, wait_for,
};
use serde_json::{Value, json};
use std::{fs, process::Command};

#[test]
fn the_pages_report_equals_the_binarys_for_every_case() {
    let Some((browser, _site)) = open() else { return };
    intercept_exports(&browser);
    browser.paste(inputs::TIMEOUT);
    browser.press("Share or save");
    browser.click("#names");
    let folder = tempfile::tempdir().unwrap();
    for case in cases::all() {
        let now: jiff::Timestamp = case.now().parse().unwrap();
        browser.script("const now = arguments[0]; Date.now = () => now", &[now.as_millisecond().into()]);
        browser.paste(&case.input);
        fs::write(folder.path().join("paste"), &case.input).unwrap();
        let arguments = ["diagnose", "paste", "--format", "json", "--now", case.now()];
        let expected: Value =
            binary::capture(Command::new(binary::path()).current_dir(&folder).args(arguments), b"").json();
        assert_eq!(
            serde_json::from_str::<Value>(&export(&browser, "Save the report")).unwrap(),
            expected,
            "{}",
            case.name
        );
        if let Some(cause) = expected["causes"].get(0).filter(|cause| cause["confidence"] != "possible") {
            assert_eq!(browser.text(".verdict .id"), cause["id"], "{}", case.name);
        }
    }
}

#[test]
fn answers_alone_lead_to_each_founding_cause() {
    let Some((browser, site)) = open() else { return };
    for cluster in user::founding() {
        browser.open(&site.url);
        while let Some(question) = browser.question() {
            browser.answer(cluster.answer(&question));
        }
        assert_eq!((browser.text(".badge").as_str(), browser.text(".verdict .id")), ("Confirmed", cluster.cause));
    }
}

fn examples_give_their_causes(browser: &Browser) {
    for (example, shown) in [
        ("API behind", "api-behind-l7"),
        ("Timeout after", "kube-proxy-stale-static-pod"),
        ("Calico is", "rbac-version-skew"),
        ("Windows", "windows-kube-proxy-kubeconfig"),
        ("New nodes", "causes still fit"),
    ] {
        browser.press(example);
        browser.settle();
        assert!(browser.text(".verdict").contains(shown), "{example}");
    }
}

#[test]
fn the_single_file_works_from_disk() {
    let Some(browser) = Browser::chromium() else { return };
    let url = format!("file://{}", root().join("target/cni-doctor.html").display());
    browser.open(&url);
    browser.answer("broken");
    while browser.question().unwrap() != "error" {
        browser.answer("unknown");
    }
    browser.answer("proxy");
    assert_eq!(browser.text(".verdict .id"), "http-proxy-intercepts");
    examples_give_their_causes(&browser);
    assert_eq!(browser.network_log(), [url]);
    assert_eq!(browser.script("return getComputedStyle(document.querySelector('.workspace')).display", &[]), "grid");
}

#[test]
fn firefox_diagnoses_and_asks() {
    let Some(browser) = Browser::firefox() else { return };
    browser.open(&Site::serve(None).url);
    examples_give_their_causes(&browser);
    while browser.question().unwrap() != "firewall" {
        browser.answer("unknown");
    }
    browser.answer("closed");
    assert_eq!(browser.text(".verdict .id"), "api-port-blocked");
}

#[test]
fn the_diagnosis_follows_the_typing() {
    let Some((browser, _site)) = open() else { return };
    browser.send_keys("#paste", "Get \"https://10.96.0.1:443/api\": proxyconnect tcp: EOF");
    browser.settle();
    assert!(browser.text("[role=status]").starts_with("Confirmed: "));
}

#[test]
fn answers_can_be_changed_undone_and_linked() {
    let Some((browser, site)) = open() else { return };
    browser.open(&format!("{}#v1/answers/error=timeout", site.url));
    let second = browser.question().unwrap();
    browser.answer("unknown");
    browser.post("/back", &json!({}));
    browser.settle();
    assert_eq!(browser.question().unwrap(), second);
    browser.press("Change");
    browser.answer("proxy");
    assert_eq!(browser.text(".verdict .id"), "http-proxy-intercepts");
    let link = browser.script("return location.href", &[]);
    assert_eq!(link, format!("{}#v1/answers/error=proxy", site.url));
    browser.open(link.as_str().unwrap());
    assert_eq!(browser.text(".verdict .id"), "http-proxy-intercepts");
    browser.press("Back:");
    browser.settle();
    assert_eq!(browser.question().unwrap(), "symptom");
}

#[test]
fn a_commands_output_answers_its_question() {
    let Some((browser, _site)) = open() else { return };
    browser.press("API behind");
    browser.settle();
    assert_eq!((browser.count(".path"), browser.question().unwrap().as_str()), (3, "endpoint-reach"));
    browser.press("Or paste the command");
    browser.fill("#output", "curl: (28) Connection timed out after 5001 milliseconds");
    browser.press("Read this output");
    browser.settle();
    assert_eq!((browser.question().unwrap().as_str(), browser.count(".path .failed")), ("exposure", 1));
}

#[test]
fn evidence_shows_its_line_and_a_fix_can_be_copied() {
    let Some((browser, _site)) = open() else { return };
    intercept_exports(&browser);
    browser.paste(&format!("naïve 🙂\n\n{}", cases::input("incident-reboot")));
    browser.click("button.evidence");
    let selected = browser.script(
        "const box = document.activeElement; return box.value.slice(box.selectionStart, box.selectionEnd)",
        &[],
    );
    assert_eq!(selected.as_str().unwrap().trim(), browser.text("button.evidence .line"));
    assert_eq!(export(&browser, "Copy"), browser.text(".command pre"));
}

#[test]
fn pastes_files_and_archives_can_be_added_and_removed() {
    let Some((browser, _site)) = open() else { return };
    browser.paste(inputs::TIMEOUT);
    browser.press("Add another paste");
    let folder = tempfile::tempdir().unwrap();
    let log = b"E0115 11:00:00.000001 1 proxier.go:1] \"Failed to execute iptables-restore\"";
    for (name, bytes) in
        [("b.tar.gz", inputs::gzip(&inputs::tar(&[("log", log)]))), ("b.zip", inputs::zip(&[("log", log)]))]
    {
        fs::write(folder.path().join(name), bytes).unwrap();
        browser.send_keys("#files", folder.path().join(name).to_str().unwrap());
        assert_eq!(browser.text(".verdict .id"), "kube-proxy-rules-failed");
        browser.press(&format!("Remove {name}"));
        browser.settle();
        assert_eq!(browser.text(".badge"), "Not settled yet");
    }
    let drop = "const data = new DataTransfer(); data.items.add(new File([arguments[0]], 'dropped.log'));
                document.body.dispatchEvent(new DragEvent('drop', {dataTransfer: data, bubbles: true, cancelable: true}))";
    browser.script(drop, &[str::from_utf8(log).unwrap().into()]);
    assert_eq!((browser.text(".verdict .id").as_str(), browser.count(".source")), ("kube-proxy-rules-failed", 2));
}

#[test]
fn a_100_mb_file_shows_progress_and_can_be_cancelled() {
    let Some((browser, site)) = open() else { return };
    browser.paste(inputs::TIMEOUT);
    let requests = site.requests();
    let drop = "const data = new DataTransfer(), part = new Blob([(arguments[0] + '\\n').repeat(4000)]);
                data.items.add(new File(Array(100).fill(part), 'journal.log'));
                document.body.dispatchEvent(new DragEvent('drop', {dataTransfer: data, bubbles: true, cancelable: true}))";
    browser.script(drop, &[inputs::TIMEOUT.into()]);
    wait_for("progress", 120, || {
        browser.script("return document.querySelector('progress')?.value", &[]).as_u64().filter(|percent| *percent > 0)
    });
    browser.press("Cancel");
    browser.settle();
    assert_eq!((browser.count(".source, progress"), browser.text("#paste").as_str()), (0, inputs::TIMEOUT));
    assert_eq!(site.requests(), requests);
}

#[test]
fn tokens_roles_and_ranges_are_drawn() {
    let Some((browser, _site)) = open() else { return };
    browser.paste(&inputs::token(&inputs::expired_claims()));
    assert!(browser.text(".claims").contains("calico-cni-plugin") && browser.text(".timeline").contains("expires"));
    browser.paste(&cases::input("rbac-version-skew"));
    assert!(browser.text("tr:has(td.missing)").contains("serviceaccounts/token"));
    browser.paste(&cases::input("pod-cidr-overlap"));
    assert_eq!(browser.count(".picture .range"), 2);
}

#[test]
fn a_cause_is_found_by_its_message_and_has_a_page() {
    let Some((browser, site)) = open() else { return };
    browser.paste(inputs::TIMEOUT);
    browser.press("All causes");
    browser.send_keys("#search", "dial tcp 10.96.0.1:443: connect: network is unreachable");
    browser.press("The node has no route");
    assert!(browser.text("article").contains("ip route add"));
    browser.press("Diagnose");
    assert_eq!(browser.text("#paste"), inputs::TIMEOUT);
    browser.paste("");
    browser.open(&format!("{}#v1/causes/clock-skew", site.url));
    assert_eq!(browser.text("article .byline"), "clock-skew");
}

#[test]
fn a_failure_to_start_is_explained_and_the_paste_kept() {
    let Some(browser) = Browser::chromium() else { return };
    browser.go(&Site::serve(Some("app_bg")).url);
    assert!(browser.text("#startup.failed .failure").contains("WebAssembly"));
    browser.go(&Site::serve(Some("engine_bg")).url);
    browser.send_keys("#paste", "my paste");
    browser.press("Try again");
    assert!(browser.text("[role=alert]").contains("Your paste is still here"));
    assert_eq!(browser.text("#paste"), "my paste");
}
