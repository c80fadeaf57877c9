//! Groups of causes, and the step that each stands for in the picture of a request.

use crate::{
    condition::{Condition, Variant},
    word::Word,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LayerRule {
    pub id: Word,
    pub title: Word,
    /// The layer that it precedes. Without one, it comes after those declared so far.
    pub before: Option<Word>,
    pub step: Option<StepRule>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepRule {
    pub label: Vec<Variant>,
    /// The user's own name or address for it.
    #[serde(default)]
    pub value: Vec<Variant>,
    /// It is drawn beside the request's way, not on it.
    #[serde(default)]
    pub beside: bool,
    /// The request does not pass this way.
    pub bypassed: Option<Condition>,
    /// It was seen to work.
    pub works: Condition,
    pub fails: Option<Condition>,
    /// The request stops before it, even if the cause is filed here.
    pub unreached: Option<Condition>,
}
