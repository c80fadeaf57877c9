//! Every rule in force.

use crate::{
    cause::CauseRule,
    component::Component,
    condition::{Atom, Condition},
    fix::{ClosedPlace, FixSet, UpstreamRole, VariableRule},
    layer::LayerRule,
    question::QuestionRule,
    signal::Signal,
    word::Word,
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Book {
    /// In the order that a request travels.
    pub layers: Vec<LayerRule>,
    /// Where several fit a name, the earliest counts.
    pub components: Vec<Component>,
    /// The most telling first.
    pub symptoms: Vec<SymptomRule>,
    pub facts: BTreeMap<String, FactRule>,
    /// What `{{name}}` may stand for.
    pub placeholders: BTreeSet<String>,
    pub defaults: Vec<Defaults>,
    pub variables: Vec<VariableRule>,
    pub inferences: Vec<Inference>,
    pub fix_sets: Vec<FixSet>,
    pub closed_places: Vec<ClosedPlace>,
    pub upstream_roles: Vec<UpstreamRole>,
    pub ways_in: Vec<WayInRule>,
    pub signals: Vec<Signal>,
    pub questions: Vec<QuestionRule>,
    pub causes: Vec<CauseRule>,
}

impl Book {
    pub fn symptom(&self, id: &str) -> Option<&SymptomRule> {
        self.symptoms.iter().find(|symptom| symptom.id == id)
    }

    pub fn variable(&self, name: &str) -> Option<&VariableRule> {
        self.variables.iter().find(|variable| variable.name == name)
    }

    /// The template of the sentence that states this value of a fact.
    pub fn sentence(&self, fact: &str, value: &str) -> Option<&str> {
        self.facts.get(fact)?.values.iter().find(|(known, _)| known == value).map(|(_, sentence)| sentence.as_str())
    }

    /// Whether this value of a fact says that something is in order.
    pub fn is_healthy(&self, fact: &str, value: &str) -> bool {
        self.facts.get(fact).is_some_and(|rule| rule.healthy.iter().any(|healthy| healthy == value))
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct FactRule {
    pub of_node: bool,
    /// Each value with the sentence that states it. Where equally firm evidence disagrees, the earlier value wins.
    pub values: Vec<(String, String)>,
    pub healthy: Vec<String>,
    /// It says what the cluster is, so a line that states it is never out of date.
    pub is_lasting: bool,
}

/// A way of failing that is no error of an API call. It becomes a value of the fact `error`.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SymptomRule {
    pub id: Word,
    pub text: Word,
    /// The layers whose causes may lie behind it without listing it, each with a weight.
    #[serde(default)]
    pub may_hide: BTreeMap<Word, f64>,
    /// A state that amounts to this symptom, although no program is seen to complain.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    pub unless: Option<Condition>,
}

impl SymptomRule {
    /// Almost any fault shows it, so it says nothing more beside a definite error.
    pub fn is_general(&self) -> bool {
        !self.may_hide.is_empty()
    }
}

/// Values for placeholders that the input leaves open.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Defaults {
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    pub values: BTreeMap<Word, Word>,
}

/// Facts that follow from others, where the input does not state them.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Inference {
    #[serde(rename = "if")]
    pub condition: Condition,
    pub unless: Option<Condition>,
    pub sets: Vec<Atom>,
}

/// A way to run a command on a node that has no working pods.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WayInRule {
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    pub unless: Option<Condition>,
    pub name: Word,
    pub command: Word,
}
