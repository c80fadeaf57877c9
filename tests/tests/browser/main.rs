//! The built site, in real browsers.

mod access;
mod flow;
mod privacy;

use cni_doctor_tests::browser::{Browser, Site};

/// Chromium on the site, which is served under a sub-path.
fn open() -> Option<(Browser, Site)> {
    let (browser, site) = (Browser::chromium()?, Site::serve(None));
    browser.open(&site.url);
    Some((browser, site))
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
    let script = "[...document.querySelectorAll('button')].find(b => b.textContent.startsWith(arguments[0])).click(); return window.taken";
    browser.script(script, &[button.into()]).as_str().unwrap().into()
}
