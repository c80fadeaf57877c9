//! Runs the engine away from the page, so that a long read never freezes it.

mod blob;
mod engine;

use cni_doctor_worker::Reply;
use cni_rules::{Answers, Doctor, Names, Shell, Timestamp};
use engine::Engine;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DedicatedWorkerGlobalScope, MessageEvent};

const EXAMPLES: [(&str, &str); 5] = [
    ("API behind an Ingress", include_str!("../pastes/ingress.txt")),
    ("Timeout after a reboot", include_str!("../pastes/reboot.txt")),
    ("Calico is unauthorized", include_str!("../pastes/calico-upgrade.txt")),
    ("Windows kube-proxy", include_str!("../pastes/windows.txt")),
    ("New nodes do not join", include_str!("../pastes/new-nodes.txt")),
];

fn main() {
    console_error_panic_hook::set_once();
    let (mut engine, mut is_warm) = (Engine::new(reply), false);
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let parts = js_sys::Array::from(&event.data());
        let request = serde_json::from_str(&parts.get(0).as_string().unwrap_or_default())
            .expect_throw("a request from our own page");
        engine.answer(&request, &parts.iter().skip(1).map(JsCast::unchecked_into).collect::<Vec<Blob>>());
        if !std::mem::replace(&mut is_warm, true) {
            warm_up();
        }
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    let examples = EXAMPLES.iter().map(|(name, text)| ((*name).into(), (*text).into())).collect();
    reply(&Reply::Ready { scripts: [Shell::Sh, Shell::PowerShell].map(cni_rules::script), examples });
}

/// Patterns and the browser's own code are compiled at first use, which is better done before the user pastes.
fn warm_up() {
    for (name, text) in EXAMPLES {
        let mut doctor = Doctor::new().recording();
        doctor.feed(name, text.as_bytes());
        std::hint::black_box(doctor.report(&Answers::new(), Timestamp::UNIX_EPOCH));
        std::hint::black_box(doctor.save(&Answers::new(), Timestamp::UNIX_EPOCH, Names::Kept));
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn reply(reply: &Reply) {
    // Pretty, as saved reports are: a second format would be a second copy of the writing code.
    scope().post_message(&serde_json::to_string_pretty(reply).unwrap_throw().into()).unwrap_throw();
}
