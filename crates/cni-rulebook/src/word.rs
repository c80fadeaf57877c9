//! A text that remembers its line, so that a mistake in it can be pointed at.

use crate::yaml::{Placed, Text, line_of, text_of};
use serde::{Deserialize, Serialize, Serializer};
use std::{borrow::Borrow, cmp::Ordering, fmt, ops::Deref};

#[derive(Clone, Debug, Default, Eq, Deserialize)]
#[serde(from = "Placed<Text>")]
pub struct Word {
    text: String,
    /// From 1; 0 in compiled rules.
    pub line: u64,
}

impl Word {
    pub fn new(text: &str, line: u64) -> Self {
        Self { text: text.into(), line }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }
}

impl From<Placed<Text>> for Word {
    fn from(placed: Placed<Text>) -> Self {
        Self { line: line_of(&placed), text: text_of(placed.value) }
    }
}

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.text.serialize(serializer)
    }
}

impl Deref for Word {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl Borrow<str> for Word {
    fn borrow(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

impl PartialEq for Word {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl PartialEq<&str> for Word {
    fn eq(&self, other: &&str) -> bool {
        self.text == *other
    }
}

impl Ord for Word {
    fn cmp(&self, other: &Self) -> Ordering {
        self.text.cmp(&other.text)
    }
}

impl PartialOrd for Word {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
