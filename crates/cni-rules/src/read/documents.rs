//! Finds the YAML and JSON documents among other text, and parses as much of each as it can.

use super::{
    Section,
    context::{Kind, Line},
    flat_yaml, objects,
};
use crate::{
    json::Brackets,
    limits::{self, Limit},
    observed::Observed,
    text::{contains_any, indent_of, starts_with_any, yaml_entry},
    yaml::{self, Flaw},
};
use serde_json::Value;

const OPENING_KEYS: [&str; 21] = [
    "apiVersion",
    "kind",
    "metadata",
    "items",
    "rules",
    "subjects",
    "roleRef",
    "aggregationRule",
    "spec",
    "status",
    "data",
    "subsets",
    "addressType",
    "apiGroups",
    "verbs",
    "resources",
    "resourceNames",
    "nonResourceURLs",
    "aud",
    "iss",
    "endpoints",
];

pub fn read(section: &Section<'_>, seen: &mut Observed) {
    let mut rest = section.lines;
    while let Some(first) = rest.first() {
        let body = first.text.trim();
        let taken = if first.kind != Kind::Text {
            1
        } else if body.starts_with('{') && !body.starts_with("{{")
            || body == "["
            || body.starts_with("[{")
            || is_excerpt_of_claims(body)
        {
            read_json(section, rest, seen)
        } else if yaml_entry(body).is_some_and(|(key, _)| OPENING_KEYS.contains(&key)) && !body.starts_with('"') {
            read_yaml(section, rest, seen)
        } else {
            1
        };
        rest = &rest[taken..];
    }
}

fn is_excerpt_of_claims(line: &str) -> bool {
    starts_with_any(line, &["\"aud\":", "\"exp\":", "\"iss\":"])
}

/// Returns the number of lines that it took.
fn read_json(section: &Section<'_>, lines: &[Line], seen: &mut Observed) -> usize {
    let (mut text, mut brackets, mut taken, mut is_closed) = (String::new(), Brackets::default(), 0, false);
    if is_excerpt_of_claims(lines[0].text.trim()) {
        text.push('{');
        brackets.take("{");
    }
    for line in lines {
        let body = line.text.trim();
        let is_json = starts_with_any(body, &["{", "}", "[", "]", "\"", "true", "false", "null"])
            || body.starts_with(|c: char| c.is_ascii_digit()) && line.kind == Kind::Text;
        if is_closed || !is_json && !brackets.in_string() {
            break;
        }
        text.push_str(body);
        is_closed = brackets.take(body);
        taken += 1;
    }
    let span = &lines[..taken.max(1)];
    if brackets.deepest > limits::NESTING {
        seen.pass(Limit::Nesting, section.at(&span[0]));
    } else if brackets.values > limits::DOCUMENT_VALUES || text.len() > limits::DOCUMENT_BYTES {
        seen.pass(Limit::Document, section.at(&span[0]));
    } else {
        match brackets.parse(&text) {
            Ok(value) => objects::read(section, span, &value, is_closed || !section.whole, seen),
            Err(error) => {
                // Flow-style YAML, or JSON with a stray comma or a value blanked out by hand.
                let (value, flaw) = yaml::parse(&text);
                objects::read(section, span, &value, flaw.is_none(), seen);
                if flaw.is_some() {
                    complain(section, span, &span[0], &format!("This JSON is broken ({error})"), seen);
                }
            }
        }
    }
    span.len()
}

fn read_yaml(section: &Section<'_>, lines: &[Line], seen: &mut Observed) -> usize {
    let base = indent_of(&lines[0].text);
    let is_flat = flat_yaml::is_flat(lines);
    let is_list = lines[0].message.starts_with("- ");
    let mut keys = Vec::new();
    let belongs = |line: &&Line| {
        let (indent, body) = (indent_of(&line.text), line.text.trim());
        let key = yaml_entry(body).map(|(key, _)| key).filter(|key| !key.starts_with(|c: char| c.is_ascii_uppercase()));
        if is_flat {
            key.is_some()
                || starts_with_any(body, &["- ", "#", "{"])
                    && !body.starts_with("# note:")
                    && line.kind != Kind::Command
        } else if indent != base {
            indent > base || body.starts_with('#') && line.kind != Kind::Command
        } else if body.starts_with("- ") || body.starts_with('#') && line.kind != Kind::Command {
            true
        } else {
            // A key that comes again begins the next object.
            let is_new = key.is_some_and(|key| keys.len() < 100 && !keys.iter().any(|known| known == key));
            keys.extend(key.map(str::to_owned));
            is_new && !is_list
        }
    };
    let span = &lines[..lines.iter().take_while(belongs).count().max(1)];
    if is_flat {
        flat_yaml::objects(span).iter().for_each(|(value, lines)| objects::read(section, lines, value, false, seen));
        return span.len();
    }
    let text: String = span.iter().flat_map(|line| [&line.text[indent_of(&line.text).min(base)..], "\n"]).collect();
    if text.len() > limits::DOCUMENT_BYTES {
        seen.pass(Limit::Document, section.at(&span[0]));
        return span.len();
    }
    let (value, flaw) = yaml::parse(&text);
    objects::read(section, span, &value, flaw.is_none() && !matches!(value, Value::String(_)), seen);
    match flaw {
        Some(Flaw::Past(limit)) => seen.pass(limit, section.at(&span[0])),
        Some(Flaw::Syntax { line, message }) => {
            complain(
                section,
                span,
                &span[line.clamp(1, span.len()) - 1],
                &format!("This YAML is broken ({message})"),
                seen,
            );
        }
        None => {}
    }
    span.len()
}

/// Only an object that the diagnosis could have used is worth a complaint.
fn complain(section: &Section<'_>, span: &[Line], line: &Line, what: &str, seen: &mut Observed) {
    let holds = |parts: &[&str]| span.iter().any(|line| contains_any(&line.message, parts));
    let object = if holds(&["Role", "verbs"]) {
        "role or binding"
    } else if holds(&["apiVersion", "\"iss\"", "\"keys\""]) {
        "object"
    } else {
        return;
    };
    seen.problems
        .add(format!("{what}; only the part of the {object} before it was read."), section.at(line).on_node(None));
}
