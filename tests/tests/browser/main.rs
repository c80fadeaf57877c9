//! The built site, in real browsers.

mod access;
mod case;
mod flow;
mod privacy;
mod wizard;

use cni_doctor_tests::{
    browser::{Browser, Site},
    wait_for,
};

/// Chromium on the site, which is served under a sub-path.
fn open() -> Option<(Browser, Site)> {
    let (browser, site) = (Browser::chromium()?, Site::serve(None));
    browser.open(&site.url);
    Some((browser, site))
}

fn in_both_browsers(test: impl Fn(&Browser, &Site)) {
    for browser in [Browser::chromium, Browser::firefox].into_iter().filter_map(|start| start()) {
        let site = Site::serve(None);
        browser.open(&site.url);
        test(&browser, &site);
    }
}

fn drop_file(browser: &Browser, name: &str, text: &str) {
    let script = "const data = new DataTransfer(); data.items.add(new File([arguments[1]], arguments[0]));
        const input = document.querySelector(arguments[2]); input.files = data.files; input.dispatchEvent(new Event('change', {bubbles: true}));
        return new Promise(done => setTimeout(done, 100))";
    browser.script(
        script,
        &[name.into(), text.into(), if name.ends_with(".rule.yaml") { "#rules" } else { "#files" }.into()],
    );
    browser.settle();
}

/// Records what the page copies or saves, in `window.taken`.
fn intercept_exports(browser: &Browser) {
    let script = "navigator.clipboard.writeText = async (text) => { window.taken = text };
                  const make = URL.createObjectURL;
                  URL.createObjectURL = (blob) => { window.taken = blob.text(); return make(blob) };
                  HTMLAnchorElement.prototype.click = () => {}";
    browser.script(script, &[]);
}

fn export(browser: &Browser, button: &str) -> String {
    let script =
        "const it = [...document.querySelectorAll('button')].find(b => b.textContent.startsWith(arguments[0]));
                  it?.click(); return it ? window.taken : null";
    // A button that was just pressed says "Copied" for a while.
    wait_for(button, 10, || browser.script(script, &[button.into()]).as_str().map(Into::into))
}
