//! YAML to JSON values, keeping whatever came before a syntax error or a limit.

use crate::limits::{self, Limit};
use saphyr_parser::{Event, Parser, ScalarStyle};
use serde_json::{Map, Value};
use std::collections::HashMap;

#[derive(Debug)]
pub enum Flaw {
    /// The line counts from 1.
    Syntax {
        line: usize,
        message: String,
    },
    Past(Limit),
}

/// Reads the first document.
pub fn parse(text: &str) -> (Value, Option<Flaw>) {
    let mut tree = Tree::default();
    let mut flaw = None;
    for item in Parser::new_from_str(text) {
        let step = match item {
            Ok((Event::DocumentEnd, _)) => break,
            Ok((event, _)) => tree.take(event).map_err(Flaw::Past),
            Err(error) if error.info().contains("recursion limit") => Err(Flaw::Past(Limit::Nesting)),
            Err(error) => Err(Flaw::Syntax { line: error.marker().line(), message: error.info().to_owned() }),
        };
        if let Err(found) = step {
            flaw = Some(found);
            break;
        }
    }
    while let Some(open) = tree.open.pop() {
        tree.attach(open.value);
    }
    (tree.root, flaw)
}

#[derive(Default)]
struct Tree {
    root: Value,
    open: Vec<Open>,
    anchors: HashMap<usize, Value>,
    values: usize,
    copied: usize,
}

struct Open {
    value: Value,
    key: Option<String>,
    anchor: usize,
}

impl Tree {
    fn take(&mut self, event: Event<'_>) -> Result<(), Limit> {
        self.values += 1;
        if self.values > limits::DOCUMENT_VALUES {
            return Err(Limit::Document);
        }
        match event {
            Event::Scalar(text, style, anchor, _) => self.close(scalar(&text, style), anchor),
            Event::SequenceStart(anchor, _) => self.begin(Value::Array(Vec::new()), anchor),
            Event::MappingStart(anchor, _) => self.begin(Value::Object(Map::new()), anchor),
            Event::SequenceEnd | Event::MappingEnd => {
                self.open.pop().map_or(Ok(()), |open| self.close(open.value, open.anchor))
            }
            Event::Alias(anchor) => {
                let value = self.anchors.get(&anchor).cloned().unwrap_or_default();
                self.charge_copy(&value)?;
                self.close(value, 0)
            }
            _ => Ok(()),
        }
    }

    fn begin(&mut self, value: Value, anchor: usize) -> Result<(), Limit> {
        if self.open.len() >= limits::NESTING {
            return Err(Limit::Nesting);
        }
        self.open.push(Open { value, key: None, anchor });
        Ok(())
    }

    fn close(&mut self, value: Value, anchor: usize) -> Result<(), Limit> {
        if anchor != 0 {
            self.charge_copy(&value)?;
            self.anchors.insert(anchor, value.clone());
        }
        self.attach(value);
        Ok(())
    }

    fn charge_copy(&mut self, value: &Value) -> Result<(), Limit> {
        self.copied += weight(value, self.open.len())?;
        if self.copied > limits::ALIAS_VALUES { Err(Limit::Aliases) } else { Ok(()) }
    }

    fn attach(&mut self, value: Value) {
        match self.open.last_mut() {
            None => self.root = value,
            Some(Open { value: Value::Array(items), .. }) => items.push(value),
            Some(Open { value: Value::Object(map), key, .. }) => match (key.take(), value) {
                (None, Value::String(text)) => *key = Some(text),
                (None, Value::Array(_) | Value::Object(_)) => *key = Some(String::new()),
                (None, other) => *key = Some(other.to_string()),
                (Some(key), Value::Object(merged)) if key == "<<" => {
                    for (key, value) in merged {
                        map.entry(key).or_insert(value);
                    }
                }
                (Some(key), value) => drop(map.insert(key, value)),
            },
            Some(_) => {}
        }
    }
}

/// What a copy costs, in values. Long text counts as several, so that one huge string cannot be multiplied.
fn weight(value: &Value, depth: usize) -> Result<usize, Limit> {
    const BYTES_PER_VALUE: usize = 256;
    if depth > limits::NESTING {
        return Err(Limit::Nesting);
    }
    let inner: Result<usize, Limit> = match value {
        Value::Array(items) => items.iter().map(|item| weight(item, depth + 1)).sum(),
        Value::Object(map) => {
            map.iter().map(|(key, item)| Ok(key.len() / BYTES_PER_VALUE + weight(item, depth + 1)?)).sum()
        }
        Value::String(text) => Ok(text.len() / BYTES_PER_VALUE),
        _ => Ok(0),
    };
    Ok(1 + inner?)
}

fn scalar(text: &str, style: ScalarStyle) -> Value {
    match text {
        _ if style != ScalarStyle::Plain => text.into(),
        "" | "~" | "null" => Value::Null,
        "true" => true.into(),
        "false" => false.into(),
        _ => text.parse().map_or_else(|_| text.into(), Value::Number),
    }
}
