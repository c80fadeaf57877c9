//! Starts the worker, keeps it up to date with the input, and takes its replies.

use crate::{state::State, storage};
use base64::{Engine as _, engine::general_purpose::STANDARD};
use cni_doctor_worker::{Reply, Request};
use gloo::{events::EventListener, net::http};
use js_sys::{Array, Uint8Array};
use leptos::{prelude::*, task::spawn_local};
use std::{cell::RefCell, rc::Rc, sync::Arc};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, MessageEvent, Url, Worker};

/// Starts the engine on the bytes in the first message. Thrown anew, a failure reaches the page as an error event.
const LOADER: &str =
    ";onmessage = (e) => wasm_bindgen({module_or_path: e.data}).catch((x) => setTimeout(() => { throw x; }));";

/// Kept once fetched, so that a restart needs no request.
struct Program {
    script_url: String,
    wasm: Uint8Array,
}

#[derive(Default)]
struct Connection {
    program: Option<Rc<Program>>,
    running: Option<(Worker, [EventListener; 2])>,
    /// The worker has one request at a time. Changes that come meanwhile go together in the next.
    is_idle: bool,
    has_news: bool,
}

type Shared = Rc<RefCell<Connection>>;

pub fn connect(state: State) {
    let connection = Shared::default();
    let for_restarts = connection.clone();
    Effect::new(move || {
        state.restarts.track();
        let connection = for_restarts.clone();
        spawn_local(async move { state.has_failed.set(launch(state, &connection).await.is_none()) });
    });
    Effect::new(move || {
        state.case.track();
        state.rules.track();
        state.keeps_names.track();
        state.answers.track();
        state.is_sharing.track();
        state.is_stale.set(true);
        state.notes.write_value().is_kept = false;
        connection.borrow_mut().has_news = true;
        send(state, &mut connection.borrow_mut());
    });
}

async fn launch(state: State, connection: &Shared) -> Option<()> {
    let old = connection.replace_with(|old| Connection {
        program: old.program.take(),
        has_news: true,
        ..Connection::default()
    });
    old.running.inspect(|(worker, _)| worker.terminate());
    let known = connection.borrow().program.clone();
    let program = match known {
        Some(program) => program,
        None => Rc::new(load_program().await?),
    };
    let worker = Worker::new(&program.script_url).ok()?;
    let for_replies = connection.clone();
    let listeners = [
        EventListener::new(&worker, "message", move |event| receive(state, &for_replies, event.unchecked_ref())),
        EventListener::new(&worker, "error", move |_| state.has_failed.set(true)),
    ];
    worker.post_message(&program.wasm).ok()?;
    let mut connection = connection.borrow_mut();
    (connection.program, connection.running) = (Some(program), Some((worker, listeners)));
    Some(())
}

async fn load_program() -> Option<Program> {
    let script = Uint8Array::from(load("engine.js").await?.as_slice());
    let options = BlobPropertyBag::new();
    options.set_type("text/javascript");
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of2(&script, &LOADER.into()), &options).ok()?;
    Some(Program {
        script_url: Url::create_object_url_with_blob(&blob).ok()?,
        wasm: load("engine_bg.wasm").await?.as_slice().into(),
    })
}

/// The single-file build holds each file as base64, in an element that has its name as id.
async fn load(name: &str) -> Option<Vec<u8>> {
    if let Some(inline) = document().get_element_by_id(name) {
        return STANDARD.decode(inline.text_content()?).ok();
    }
    let response = http::Request::get(name).send().await.ok().filter(http::Response::ok)?;
    response.binary().await.ok()
}

fn send(state: State, connection: &mut Connection) {
    let Some((worker, _)) = connection.running.as_ref().filter(|_| connection.is_idle && connection.has_news) else {
        return;
    };
    let case = state.case.read_untracked();
    let sources = &case.sources;
    let request = Request {
        sources: sources.iter().map(|source| (source.id, source.name.clone(), source.about.clone())).collect(),
        draft: case.draft.clone(),
        gaps: case.gaps.clone(),
        rules: state.rules.get_untracked(),
        answers: state.answers.get_untracked(),
        now_seconds: case.judged_at.unwrap_or((js_sys::Date::now() / 1000.0) as i64),
        wants_share: state.is_sharing.get_untracked(),
        keeps_names: state.keeps_names.get_untracked(),
    };
    let json = JsValue::from(serde_json::to_string(&request).unwrap_or_default());
    let message: Array = std::iter::once(json).chain(sources.iter().map(|source| source.blob.clone().into())).collect();
    if worker.post_message(&message).is_err() {
        state.has_failed.set(true);
    }
    (connection.is_idle, connection.has_news) = (false, false);
}

fn receive(state: State, connection: &Shared, event: &MessageEvent) {
    let has_news = connection.borrow().has_news;
    match serde_json::from_str(&event.data().as_string().unwrap_or_default()) {
        Ok(Reply::Progress { source, percent }) => return state.progress.set(Some((source, percent))),
        Ok(Reply::Ready { scripts, examples }) => {
            state.scripts.set_value(scripts);
            state.examples.set(examples);
        }
        Ok(Reply::Rules(causes, mistakes)) => {
            state.catalogue.set(causes);
            state.rule_mistakes.set(mistakes);
            return;
        }
        // What the user has done since may have changed the source, so it is read again.
        Ok(Reply::Opened(_) | Reply::Kept(_)) if has_news => {}
        Ok(Reply::Opened(opened)) => state.open(opened),
        Ok(Reply::Kept(case)) => storage::keep(state, &case),
        Ok(Reply::Done(report, share)) => {
            state.progress.set(None);
            state.share.set(share);
            state.is_stale.set(has_news);
            return state.report.set(Some(Arc::from(report)));
        }
        Err(_) => return state.has_failed.set(true),
    }
    connection.borrow_mut().is_idle = true;
    send(state, &mut connection.borrow_mut());
}
