//! `cargo xtask bench`: prints the figures of `docs/figures.md`.

mod collect;
mod files;
mod generate;

use cni_doctor_tests::{
    browser::{Browser, Site},
    root, wait_for,
};
use std::path::PathBuf;

fn main() {
    let parts: Vec<String> = std::env::args().skip(1).collect();
    println!("| Measure | Figure |\n|---|---|");
    for (name, part) in [
        ("files", files::speed as fn()),
        ("limits", files::limits),
        ("browser", browser),
        ("collect", collect::large_cluster),
    ] {
        if parts.is_empty() || parts.iter().any(|wanted| wanted == name) {
            part();
        }
    }
}

fn release() -> PathBuf {
    root().join("target/release/cni-doctor")
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// Defines `timed(action)`: the milliseconds from an action to the frame that shows its report.
const TIMER: &str = "const timed = (action) => new Promise(done => {
        const result = document.querySelector('.result'), start = performance.now();
        const watch = new MutationObserver(() => {
            if (result.ariaBusy === 'false') { watch.disconnect(); requestAnimationFrame(() => done(performance.now() - start)) }
        });
        watch.observe(result, {attributes: true});
        action();
    });";

fn browser() {
    let Some(browser) = Browser::chromium() else { return };
    let site = Site::serve(None);
    let paste = "return timed(() => { const box = document.querySelector('#paste'); box.value = arguments[0]; box.dispatchEvent(new Event('input', {bubbles: true})) })";
    let time = |script: &str, argument: &str| {
        browser.script(&format!("{TIMER}{script}"), &[argument.into()]).as_f64().unwrap()
    };
    let (mut pastes, mut answers) = (Vec::new(), Vec::new());
    for _ in 0..7 {
        browser.open(&site.url);
        // A person takes at least this long to paste.
        std::thread::sleep(std::time::Duration::from_secs(1));
        pastes.push(time(paste, &generate::paste()));
        answers.push(time("return timed(() => document.querySelector('[data-option]').click())", ""));
        browser.paste("");
    }
    println!(
        "| Browser, a 20 KB paste to its verdict | {:.0} ms |\n| Browser, an answer to the next question | {:.0} ms |",
        median(pastes),
        median(answers)
    );
    browser.script("window.pause = 0; let last = performance.now(); setInterval(() => { const now = performance.now(); pause = Math.max(pause, now - last); last = now }, 10)", &[]);
    let start = std::time::Instant::now();
    browser.send_keys("#files", generate::file("journal", 100).to_str().unwrap());
    wait_for("the verdict", 300, || (browser.count(".verdict .id") > 0).then_some(()));
    let pause = browser.script("return pause", &[]).as_f64().unwrap();
    println!(
        "| Browser, a 100 MB journal | {:.1} s; the page's longest pause is {pause:.0} ms |",
        start.elapsed().as_secs_f64()
    );
}
