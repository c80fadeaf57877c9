//! YAML and JSON as values. The libraries parse; this keeps what they had read when a cut or a mistake stopped them.

use crate::model::{Limit, limits};
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor},
};
use serde_json::{Map, Value};
use serde_saphyr::{DefaultMessageFormatter, DuplicateKeyPolicy, MessageFormatter};
use std::{cell::Cell, fmt};

#[derive(Debug)]
pub enum Flaw {
    /// The text ends before the document does.
    Cut,
    /// The line counts from 1.
    Syntax {
        line: usize,
        message: String,
    },
    Past(Limit),
}

pub struct Parsed {
    pub value: Value,
    pub flaw: Option<Flaw>,
}

/// The length of the JSON value that opens the text, unless it is cut or broken.
pub fn json_extent(text: &str) -> Option<usize> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.next()?.ok().map(|_| values.byte_offset())
}

/// Reads the value that opens the text.
pub fn parse_json(text: &str) -> Parsed {
    let (mut value, budget) = (Value::Null, Budget::default());
    let result = Slot { value: &mut value, depth: 0, budget: &budget }
        .deserialize(&mut serde_json::Deserializer::from_str(text));
    let flaw = result.err().map(|error| match budget.passed.get() {
        Some(limit) => Flaw::Past(limit),
        None if error.is_eof() => Flaw::Cut,
        None => Flaw::Syntax { line: error.line(), message: without_place(&error.to_string()) },
    });
    Parsed { value, flaw }
}

pub fn parse_yaml(text: &str) -> Parsed {
    let options = serde_saphyr::options! {
        strict_booleans: true,
        with_snippet: false,
        leading_zero_numbers_as_strings: true,
        duplicate_keys: DuplicateKeyPolicy::LastWins,
        non_finite_float_policy: serde_saphyr::NonFiniteFloatPolicy::AsString,
        alias_limits: serde_saphyr::alias_limits! { max_total_replayed_events: limits::ALIAS_VALUES },
        // Our own, lower limits come first.
        budget: serde_saphyr::budget! { max_depth: 2 * limits::NESTING, enforce_alias_anchor_ratio: false },
    };
    let (mut value, budget) = (Value::Null, Budget::default());
    let result = serde_saphyr::with_deserializer_from_str_with_options(text, options, |yaml| {
        Slot { value: &mut value, depth: 0, budget: &budget }.deserialize(yaml)
    });
    let flaw = result.err().map(|error| match budget.passed.get().or_else(|| limit_behind(&error)) {
        Some(limit) => Flaw::Past(limit),
        None => Flaw::Syntax {
            line: error.location().map_or(1, |place| place.line() as usize),
            // Its `Display` would bring a renderer of snippets into the site.
            message: DefaultMessageFormatter.format_message(&error).into(),
        },
    });
    Parsed { value, flaw }
}

fn limit_behind(error: &serde_saphyr::Error) -> Option<Limit> {
    use serde_saphyr::{Error, budget::BudgetBreach};
    match error {
        Error::AliasError { error, .. } => limit_behind(error),
        Error::AliasReplayLimitExceeded { .. } | Error::AliasReplayStackDepthExceeded { .. } => Some(Limit::Aliases),
        Error::Budget { breach: BudgetBreach::Depth { .. }, .. } => Some(Limit::Nesting),
        Error::Budget { .. } => Some(Limit::Document),
        _ => None,
    }
}

/// A document's own lines are not the input's.
fn without_place(message: &str) -> String {
    message.split(" at line ").next().unwrap_or(message).into()
}

#[derive(Default)]
struct Budget {
    values: Cell<usize>,
    passed: Cell<Option<Limit>>,
}

/// Builds a value in its place, so that it outlasts an error.
struct Slot<'a> {
    value: &'a mut Value,
    depth: usize,
    budget: &'a Budget,
}

impl Slot<'_> {
    /// Long text counts as several values, so that aliases cannot multiply one huge string.
    fn charge<E: Error>(&self, bytes: usize) -> Result<(), E> {
        const BYTES_PER_VALUE: usize = 64;
        self.budget.values.update(|values| values + 1 + bytes / BYTES_PER_VALUE);
        let limit = match self.budget.values.get() {
            _ if self.depth > limits::NESTING => Limit::Nesting,
            values if values > limits::DOCUMENT_VALUES => Limit::Document,
            _ => return Ok(()),
        };
        self.budget.passed.set(Some(limit));
        Err(E::custom(limit.message()))
    }

    fn put<E: Error>(self, value: impl Into<Value>) -> Result<(), E> {
        let value = value.into();
        self.charge(value.as_str().map_or(0, str::len))?;
        *self.value = value;
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Slot<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Slot<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.put(())
    }

    fn visit_none<E: Error>(self) -> Result<(), E> {
        self.put(())
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<(), E> {
        self.put(value)
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<(), E> {
        self.put(value)
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<(), E> {
        self.put(value)
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<(), E> {
        self.put(value)
    }

    fn visit_str<E: Error>(self, value: &str) -> Result<(), E> {
        self.put(value)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<(), A::Error> {
        self.charge(0)?;
        let mut items = Vec::new();
        let result = loop {
            let mut item = Value::Null;
            let step = access.next_element_seed(Slot { value: &mut item, depth: self.depth + 1, budget: self.budget });
            items.extend((matches!(step, Ok(Some(()))) || !item.is_null()).then_some(item));
            if !matches!(step, Ok(Some(()))) {
                break step.map(drop);
            }
        };
        *self.value = items.into();
        result
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<(), A::Error> {
        self.charge(0)?;
        let mut fields = Map::new();
        let mut read_all = || {
            while let Some(Key(key)) = access.next_key()? {
                self.charge(key.len())?;
                let value = fields.entry(key).or_insert(Value::Null);
                access.next_value_seed(Slot { value, depth: self.depth + 1, budget: self.budget })?;
            }
            Ok(())
        };
        let result = read_all();
        *self.value = fields.into();
        result
    }
}

/// YAML takes any value as a key, as in a template's `{{name}}`.
struct Key(String);

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut value = Value::Null;
        Slot { value: &mut value, depth: limits::NESTING - 2, budget: &Budget::default() }.deserialize(deserializer)?;
        Ok(Self(match value {
            Value::String(text) => text,
            other => other.to_string(),
        }))
    }
}
