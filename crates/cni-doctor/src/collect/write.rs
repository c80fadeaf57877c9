//! Objects as evidence, one to a line.

use super::{
    api::Failure,
    trim::{SETTINGS, items, name, text},
};
use crate::evidence::Evidence;
use cni_rules::{Content, Source};
use serde_json::Value;

/// What could not be read becomes a gap. An older server does not have every kind.
pub fn or_gap<T>(what: &str, result: Result<T, Failure>, out: &mut Evidence) -> Option<T> {
    match result {
        Ok(found) => return Some(found),
        Err(Failure::Refused { status: 404, .. } | Failure::NotTried) => {}
        Err(failure) => out.gap(&format!("{what} could not be read: {failure}")),
    }
    None
}

/// Every object of a kind, or every one on a node.
pub fn list(kind: &str, objects: &[Value], node: Option<&str>, out: &mut Evidence) {
    let none = objects.is_empty().then(|| "No resources found".to_owned());
    let lines = objects.iter().map(|object| line_of(kind, object)).chain(none);
    out.add(Content::List { kind: format!("{}s", kind.to_ascii_lowercase()), node: node.map(Into::into) }, lines);
    settings(kind, objects, out);
}

/// Objects that are not all of their kind.
pub fn some<'v>(kind: &str, objects: impl IntoIterator<Item = &'v Value>, out: &mut Evidence) {
    out.add_from(Source::default(), objects.into_iter().map(|object| line_of(kind, object)));
}

pub fn settings(kind: &str, objects: &[Value], out: &mut Evidence) {
    for object in objects.iter().filter(|object| object[SETTINGS].is_array()) {
        let source = part_of(&kind.to_ascii_lowercase(), text(&object["metadata"]["namespace"]), name(object));
        out.add_from(source, items(&object[SETTINGS]).map(text));
    }
}

fn line_of(kind: &str, object: &Value) -> String {
    let mut object = object.clone();
    object["kind"] = kind.into();
    object.as_object_mut().map(|fields| fields.remove(SETTINGS));
    object.to_string()
}

pub fn part_of(kind: &str, namespace: &str, name: &str) -> Source {
    Source { namespace: Some(namespace.into()), ..Source::of(Content::Object { kind: kind.into(), name: name.into() }) }
}
