use crate::{export, intercept_exports, open};
use cni_doctor_tests::{browser::Site, cases, inputs};

#[test]
fn the_page_makes_no_request_once_loaded_and_none_to_another_origin() {
    let Some((browser, site)) = open() else { return };
    let (at_load, served) = (browser.network_log(), site.requests());
    assert!(at_load.len() >= 5 && at_load.iter().all(|url| url.starts_with(&site.url)), "{at_load:?}");
    browser.paste(&cases::input("incident-ingress"));
    browser.answer("timeout");
    browser.press("Share or save");
    browser.text("#redacted");
    browser.press("All causes");
    browser.text("#search");
    assert_eq!((browser.network_log(), site.requests()), (Vec::new(), served));
}

#[test]
fn the_policy_stops_a_request_to_another_origin() {
    let Some((browser, _site)) = open() else { return };
    let other = Site::serve(None);
    let outcome = browser.script(
        "return fetch(arguments[0], {mode: 'no-cors'}).then(() => 'sent', () => 'stopped')",
        &[other.url.as_str().into()],
    );
    assert_eq!((outcome.as_str().unwrap(), other.requests().len()), ("stopped", 0));
}

#[test]
fn sharing_shows_the_redacted_paste_and_stores_no_secret() {
    let Some((browser, site)) = open() else { return };
    intercept_exports(&browser);
    let token = inputs::token(&inputs::expired_claims());
    let failure = r#"Jan 15 11:00:00 billing-7 kubelet[1]: plugin type="calico" failed (add): connection is unauthorized: Unauthorized"#;
    browser.paste(&format!("{failure}\nroot@billing-7:~# cat kubeconfig\ntoken: {token}"));
    browser.answer("unknown");
    browser.press("Share or save");
    let redacted = browser.text("#redacted");
    assert!(redacted.contains("signature-removed") && !redacted.contains("billing"));
    assert_eq!(export(&browser, "Copy the redacted"), redacted);
    assert!(export(&browser, "Copy the report").starts_with("## Confirmed"));
    assert!(
        ["Copy the report", "Save the report", "Save the case"]
            .iter()
            .all(|button| !export(&browser, button).contains("billing"))
    );
    browser.click("#names");
    browser.settle();
    assert!(
        ["Copy the report", "Copy the redacted", "Save the case"]
            .iter()
            .all(|button| export(&browser, button).contains("billing-7"))
    );
    assert_eq!(
        export(&browser, "Copy a link"),
        format!("{}#v1/answers/token-refresher=unknown/without-evidence", site.url)
    );
    browser.reload();
    let lasting = "return indexedDB.databases().then(all => all.length + localStorage.length + document.cookie.length)";
    assert_eq!(browser.script(lasting, &[]), 0);
    let stored = browser.script("return JSON.stringify([sessionStorage, history.state])", &[]).to_string();
    assert!(stored.contains("signature-removed") && !stored.contains(token.rsplit('.').next().unwrap()));
}

#[test]
fn hostile_text_stays_text() {
    let Some((browser, _site)) = open() else { return };
    browser.paste(&inputs::hostile_paste());
    let drop = "const data = new DataTransfer(); data.items.add(new File([arguments[1]], arguments[0]));
                document.body.dispatchEvent(new DragEvent('drop', {dataTransfer: data, bubbles: true, cancelable: true}))";
    browser.script(drop, &[inputs::HOSTILE.into(), inputs::TIMEOUT.into()]);
    assert!(browser.text(".source").contains("<img src=x") && browser.text(".result").contains("<img src=x"));
    assert_eq!(browser.count("main img, main script, a[href*=evil]"), 0);
}
