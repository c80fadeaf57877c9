//! Tests of facts.

use crate::{
    word::Word,
    yaml::{Placed, line_of},
};
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, MapAccess, SeqAccess, Visitor, value::SeqAccessDeserializer},
};
use std::fmt;

/// `fact` (which means `fact=yes`), `fact=value` or `fact=one|other`.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "Word")]
pub struct Atom {
    pub fact: String,
    pub values: Vec<String>,
    pub line: u64,
}

impl From<Word> for Atom {
    fn from(text: Word) -> Self {
        let (fact, values) = text.split_once('=').unwrap_or((&text, "yes"));
        let values = values.split('|').map(|value| value.trim().into()).collect();
        Self { fact: fact.trim().into(), values, line: text.line }
    }
}

impl Serialize for Atom {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{}={}", self.fact, self.values.join("|")))
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Condition {
    Any(Vec<Condition>),
    Not(Box<Condition>),
    #[serde(untagged)]
    All(Vec<Condition>),
    #[serde(untagged)]
    Is(Atom),
}

impl Condition {
    pub fn visit<'a>(&'a self, each: &mut dyn FnMut(&'a Atom)) {
        match self {
            Self::Is(atom) => each(atom),
            Self::All(parts) | Self::Any(parts) => parts.iter().for_each(|part| part.visit(each)),
            Self::Not(inner) => inner.visit(each),
        }
    }
}

impl<'de> Deserialize<'de> for Condition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let placed = Placed::<Unplaced>::deserialize(deserializer)?;
        let line = line_of(&placed);
        Ok(match placed.value.0 {
            Self::Is(atom) => Self::Is(Atom { line, ..atom }),
            other => other,
        })
    }
}

/// A condition whose own line is not known yet.
struct Unplaced(Condition);

impl<'de> Deserialize<'de> for Unplaced {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.deserialize_any(ConditionVisitor)? {
            Condition::All(parts) if parts.is_empty() => Err(D::Error::invalid_length(0, &ConditionVisitor)),
            condition => Ok(Self(condition)),
        }
    }
}

struct ConditionVisitor;

impl<'de> Visitor<'de> for ConditionVisitor {
    type Value = Condition;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a condition: `fact=value`, a list of conditions, or one of `all:`, `any:` and `not:`")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Condition, E> {
        Ok(Condition::Is(Word::new(text, 0).into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Condition, A::Error> {
        Deserialize::deserialize(SeqAccessDeserializer::new(items)).map(Condition::All)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Condition, A::Error> {
        let condition = match map.next_key::<String>()?.as_deref() {
            Some("all") => Condition::All(map.next_value()?),
            Some("any") => Condition::Any(map.next_value()?),
            Some("not") => Condition::Not(map.next_value()?),
            other => return Err(A::Error::unknown_field(other.unwrap_or_default(), &["all", "any", "not"])),
        };
        match map.next_key::<String>()? {
            Some(_) => Err(A::Error::invalid_length(2, &self)),
            None => Ok(condition),
        }
    }
}

/// Holds when `if` is true and `unless` is not known to be.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clause {
    #[serde(rename = "if")]
    pub condition: Condition,
    pub unless: Option<Condition>,
    /// How much likelier the clause makes the cause.
    pub times: Option<f64>,
}

/// One of several texts, of which the first that applies is used.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variant {
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    pub text: Word,
}
