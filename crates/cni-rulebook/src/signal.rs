//! Messages that mean something.

use crate::{condition::Atom, pattern::Pattern, word::Word};
use serde::{Deserialize, Serialize, Serializer};
use std::sync::OnceLock;

/// The search through long logs needs a message's key to have this many bytes.
pub const SHORTEST_KEY: usize = 9;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Signal {
    pub id: Option<Word>,
    /// The parts in whose logs it stands, or `any`.
    #[serde(default)]
    pub from: Vec<Word>,
    /// Phrases, matched without case. One must be in the line before any pattern is tried.
    pub keys: Vec<Word>,
    pub pattern: Option<LazyPattern>,
    pub unless: Option<LazyPattern>,
    #[serde(default, rename = "in")]
    pub found_in: FoundIn,
    /// Only in lines that are known to be this client's.
    pub client: Option<Word>,
    /// Makes the signal a fact of its own, which this sentence states.
    #[serde(skip_serializing)]
    pub says: Option<Word>,
    #[serde(default)]
    pub sets: Vec<Atom>,
    /// The message only suggests its facts, so they make a cause likely at most.
    #[serde(default)]
    pub suggests: bool,
    pub symptom: Option<Word>,
    /// The message shows that this client was served by the API.
    pub success: Option<Word>,
    /// Any error within the line is this fault's, and no failed call to the API.
    #[serde(default)]
    pub settles: bool,
    pub harmless: Option<String>,
    pub out_of_scope: Option<String>,
    #[serde(default, skip_serializing)]
    pub matches: Vec<Word>,
    #[serde(default, skip_serializing)]
    pub ignores: Vec<Word>,
    /// Empty in compiled rules.
    #[serde(skip)]
    pub file: String,
}

impl Signal {
    /// Its id, or else its first key.
    pub fn name(&self) -> Word {
        self.id.as_ref().or(self.keys.first()).cloned().unwrap_or_default()
    }

    /// The placeholders that its pattern fills.
    pub fn captures(&self) -> impl Iterator<Item = &str> {
        self.pattern.iter().filter_map(LazyPattern::get).flat_map(Pattern::group_names)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FoundIn {
    /// Any line. The keys are searched for in every line of a long log, so they must be rare.
    #[default]
    Messages,
    /// Any line that is read for another reason: for short, frequent keys such as a product's name.
    Context,
    /// The user's own words and commands.
    Words,
    /// The user's own sentences alone.
    Sentences,
    /// The user's own words, and errors that no rule knows: for a cause's `mentions`.
    Topic,
}

impl FoundIn {
    pub fn is_words(self) -> bool {
        matches!(self, Self::Words | Self::Sentences | Self::Topic)
    }
}

#[derive(Clone, Deserialize)]
#[serde(from = "Word")]
pub struct LazyPattern {
    pub source: Word,
    compiled: OnceLock<Result<Pattern, String>>,
}

impl From<Word> for LazyPattern {
    fn from(source: Word) -> Self {
        Self { source, compiled: OnceLock::new() }
    }
}

impl Serialize for LazyPattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.source.serialize(serializer)
    }
}

impl LazyPattern {
    pub(crate) fn compile(&self) -> &Result<Pattern, String> {
        self.compiled.get_or_init(|| Pattern::new(&format!("(?i){}", self.source)).map_err(|error| error.to_string()))
    }

    /// `None` only for a pattern that the rule check refuses.
    pub fn get(&self) -> Option<&Pattern> {
        self.compile().as_ref().ok()
    }
}
