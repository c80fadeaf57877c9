//! The messages inside objects: conditions, containers' last words and events, each with its own node and time.

use crate::{
    model::{
        Basis, Firmness, Known, Lenient, Place, When,
        time::{self, Time},
    },
    streams::{
        cast::Cast,
        line::{Kind, Line},
        owners::of_message,
    },
    text::{clean::flatten, envelope, scan::contains_any},
};
use serde_json::Value;
use std::ops::Range;

/// What the objects of a section hold besides their fields.
#[derive(Default)]
pub struct Objects {
    /// The lines of each object, by their index in the section, in order.
    pub spans: Vec<(Range<usize>, Holding)>,
    pub messages: Vec<Line>,
}

/// What a line is part of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holding {
    /// A CustomResourceDefinition, whose examples and descriptions say nothing of this cluster.
    Schema,
    /// A Node, which also lists images that it no longer runs.
    Node,
    Object,
}

impl Objects {
    pub fn holding(&self, index: usize) -> Option<Holding> {
        let (span, holding) = self.spans.get(self.spans.partition_point(|(span, _)| span.end <= index))?;
        span.contains(&index).then_some(*holding)
    }
}

struct Message<'v> {
    text: String,
    node: Option<&'v str>,
    pod: Option<(&'v str, Option<&'v str>)>,
    time: &'v Value,
    firmness: Firmness,
    is_event: bool,
}

/// `lines` begin at the object.
pub fn messages_in(item: &Value, kind: &str, lines: &[Line], cast: &Cast) -> Vec<Line> {
    const MOST_LINES: usize = 200;
    let mut found = Vec::new();
    for message in if kind == "Event" { of_event(item) } else { of_status(item, kind) } {
        let writer = match message.pod {
            Some((pod, namespace)) => cast.of_workload(pod, namespace),
            None if message.node.is_some() => cast.named("kubelet"),
            None => cast.of_workload(item["metadata"]["name"].text(), item["metadata"]["namespace"].as_str()),
        };
        let place = message.pod.map(|(pod, _)| Place::in_pod(Some(pod), writer)).unwrap_or_default();
        let place = Place { node: Place::on_named(message.node).node, ..place };
        let mut when = When {
            time: time::rfc3339(message.time.text()).map_or(Time::None, Time::Exact),
            is_past: message.is_event,
            ..lines[0].when
        };
        // Each stands alone: no other message shows that this one has stopped.
        when.stream ^= u64::from(when.line) << 8 | found.len() as u64;
        for text in message.text.lines().rev().take(MOST_LINES).collect::<Vec<_>>().into_iter().rev() {
            let start = text.split(['"', '\'']).next().map_or(text, |start| &start[..start.floor_char_boundary(30)]);
            let own = lines.iter().take(400).find(|line| start.len() > 8 && line.text.contains(start));
            found.push(Line {
                text: text.into(),
                message: flatten(text),
                kind: Kind::Log,
                place: place.clone(),
                writer: Known::new(writer, Basis::Shown),
                owner: of_message(cast, text, writer, !message.is_event),
                when: When { line: own.unwrap_or(&lines[0]).when.line, ..when },
                firmness: message.firmness,
                level: envelope::level_of(text.as_bytes()),
                is_event: message.is_event,
                ..Line::default()
            });
        }
    }
    found
}

fn of_event(event: &Value) -> Vec<Message<'_>> {
    let either = |old: &str, new: &str| if event[old].is_null() { &event[new] } else { &event[old] };
    let about = either("involvedObject", "regarding");
    let (name, is_of_node) = (about["name"].text(), about["kind"] == "Node");
    let message = Message {
        text: format!("{}: {}", event["reason"].text(), either("message", "note").text().replace('\n', " ")),
        node: if is_of_node { Some(name) } else { event["source"]["host"].as_str() },
        pod: (!is_of_node).then(|| (name, about["namespace"].as_str())),
        time: either("lastTimestamp", "eventTime"),
        firmness: Firmness::Log,
        is_event: true,
    };
    if event["type"] != "Normal" || is_of_node { vec![message] } else { Vec::new() }
}

fn of_status<'v>(item: &'v Value, kind: &str) -> Vec<Message<'v>> {
    let (name, status) = (item["metadata"]["name"].text(), &item["status"]);
    let node = if kind == "Node" { Some(name) } else { item["spec"]["nodeName"].as_str() };
    let pod = (kind == "Pod").then(|| (name, item["metadata"]["namespace"].as_str()));
    let message = |holder: &'v Value, time: &str, firmness: Firmness| Message {
        text: [holder["reason"].text(), holder["message"].text()].join(": ").trim_matches([':', ' ']).into(),
        node,
        pod,
        time: &holder[time],
        firmness,
        is_event: false,
    };
    let is_bad = |condition: &&Value| {
        let is_trouble = contains_any(condition["type"].text(), &["Degraded", "Pressure", "Unavailable", "Fail"]);
        if is_trouble {
            condition["status"] == "True"
        } else {
            condition["status"] != "True" && condition["type"] == "Ready"
        }
    };
    let conditions = status["conditions"].items().iter().filter(is_bad);
    let mut found: Vec<_> = conditions.map(|condition| message(condition, "", Firmness::State)).collect();
    found.extend((status["phase"] == "Failed").then(|| message(status, "", Firmness::Log)));
    let containers = status["initContainerStatuses"].items().iter().chain(status["containerStatuses"].items());
    for container in containers.filter(|container| container["ready"] != true) {
        let ends = [&container["lastState"]["terminated"], &container["state"]["terminated"]];
        found.extend(ends.into_iter().filter(|end| end["exitCode"] != 0).map(|end| message(end, "", Firmness::Log)));
        found.push(message(&container["state"]["waiting"], "", Firmness::State));
    }
    found
}
