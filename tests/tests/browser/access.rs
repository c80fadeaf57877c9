//! Accessibility. Also leaves a picture of every screen in `target/screenshots`.

use crate::{in_both_browsers, open};
use cni_doctor_tests::{
    browser::{Browser, Site},
    cases, diagnose, inputs, tool, wait_for,
};
use serde_json::json;

const SCREENS: [(&str, u32, u32); 2] = [("desktop", 1280, 800), ("phone", 360, 740)];

fn inspect(browser: &Browser, axe: &str, name: &str) {
    browser.devtools(
        "Runtime.evaluate",
        &json!({"expression": format!("window.axe || (() => {{ {axe} }}).call(window)")}),
    );
    for (screen, width, height) in SCREENS {
        for theme in ["light", "dark"] {
            browser.set_screen(width, height, theme);
            browser.script("scrollTo(0, 0)", &[]);
            browser.save_screenshot(&format!("{name}-{screen}-{theme}"));
            // On a phone the input comes first, so only the verdict has room.
            let first =
                if width < 500 { "['.verdict h2']" } else { "['.verdict', '.now :is(.caption, [data-option])']" };
            let fits = format!(
                "return [document.documentElement.scrollWidth <= innerWidth,
                {first}.every(part => (document.querySelector('.busy:not([hidden]) ' + part)?.getBoundingClientRect().bottom ?? 0) <= innerHeight)]"
            );
            assert_eq!(
                browser.script(&fits, &[]),
                json!([true, true]),
                "{name} on a {screen}: [fits the width, shows the next step]"
            );
            let audit = "const shut = [...document.querySelectorAll('details:not([open]):not(#share)')]; shut.forEach(d => d.open = true);
                         return axe.run().then(result => { shut.forEach(d => d.open = false); return result.violations.map(v => v.id + ': ' + v.nodes[0].html) })";
            assert_eq!(browser.script(audit, &[]), json!([]), "{name} on a {screen} in {theme}");
        }
    }
}

#[test]
fn axe_finds_no_violation_on_any_screen() {
    let (Some((browser, site)), Some(axe)) = (open(), tool("AXE_SCRIPT")) else { return };
    let axe = std::fs::read_to_string(axe).unwrap();
    inspect(&browser, &axe, "start");
    let named = [
        "incident-ingress",
        "incident-reboot",
        "incident-calico-upgrade",
        "incident-windows",
        "incident-new-nodes",
        "pod-cidr-overlap",
        "token-expired",
        "cert-expired",
    ];
    let others = [
        ("no-fault", "kube-proxy-x7k2p 1/1 Running 0 1d"),
        ("out-of-scope", "Error from server (InternalError): failed calling webhook \"validate.example.com\""),
        ("unrecognised", "lorem ipsum"),
    ];
    for (name, paste) in
        named.map(|name| (name, cases::input(name))).into_iter().chain(others.map(|(name, paste)| (name, paste.into())))
    {
        browser.paste(&paste);
        inspect(&browser, &axe, name);
    }
    browser.paste(inputs::TIMEOUT);
    while browser.question().is_some() {
        browser.answer("unknown");
    }
    browser.press("Share or save");
    browser.text("#redacted");
    inspect(&browser, &axe, "checklist-and-share");
    browser.press("New case");
    browser.settle();
    inspect(&browser, &axe, "new-case");
    for page in ["index", "token-expired"] {
        browser.go(&format!("{}causes/{page}.html", site.url));
        inspect(&browser, &axe, &format!("plain-{page}"));
    }
    for (name, fragment) in [
        ("causes", "#v1/causes"),
        ("cause", "#v1/causes/api-behind-l7"),
        ("bad-link", "#v9"),
        ("part-link", "#v1/answers/error=timeout/without-evidence"),
    ] {
        browser.open(&format!("{}{fragment}", site.url));
        inspect(&browser, &axe, name);
    }
    for (name, withheld, shown) in [("no-worker", "engine_bg", "[role=alert]"), ("no-wasm", "app_bg", ".failed")] {
        browser.go(&Site::serve(Some(withheld)).url);
        browser.text(shown);
        inspect(&browser, &axe, name);
    }
}

#[test]
fn the_keyboard_alone_answers_changes_shares_and_starts_again() {
    in_both_browsers(|browser, _| {
        let named = |text: &str| format!("it.textContent.startsWith('{text}')");
        browser.tab_to("it.dataset.option == 'not-ready'");
        wait_for("the focus to move on", 30, || {
            (browser.script("return document.activeElement.id", &[]) == "question").then_some(())
        });
        browser.tab_to("it.dataset.option == 'k3s'");
        browser.tab_to(&named("Change What made"));
        browser.tab_to("it.dataset.option == 'eks'");
        assert!(browser.text(".answers").contains("EKS"));
        browser.tab_to(&named("Share or save"));
        browser.tab_to(&named("Copy a link"));
        browser.script("document.querySelector('#paste').focus()", &[]);
        browser.tab_to(&named("New case"));
        assert_eq!(browser.question().unwrap(), "symptom");
    });
}

#[test]
fn print_shows_every_fix_and_drops_the_controls() {
    let paste = cases::input("incident-reboot");
    let fixes = diagnose(&paste).causes[0].fixes.len();
    let visible =
        "return [...document.querySelectorAll('.result .fix > .hint')].filter(risk => risk.checkVisibility()).length";
    in_both_browsers(|browser, _| {
        browser.paste(&paste);
        let shown = |event: &str| {
            browser.script(&format!("dispatchEvent(new Event('{event}')); {visible}"), &[]).as_u64().unwrap() as usize
        };
        assert!(fixes > 1 && shown("beforeprint") >= fixes && shown("afterprint") == 1);
    });
    let Some((browser, _site)) = open() else { return };
    browser.paste(&paste);
    browser.devtools("Emulation.setEmulatedMedia", &json!({"media": "print"}));
    let visible =
        "return ['.verdict', '.command', '#paste', '.copy'].map(s => document.querySelector(s).checkVisibility())";
    assert_eq!(browser.script(visible, &[]), json!([true, true, false, false]));
}
