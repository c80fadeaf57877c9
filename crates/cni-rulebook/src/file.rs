//! One rule file, parsed.

use crate::{
    book::{Defaults, Inference, SymptomRule, WayInRule},
    cause::CauseRule,
    component::Component,
    condition::Atom,
    fix::{ClosedPlace, FixSet, UpstreamRole, VariableRule},
    layer::LayerRule,
    question::QuestionRule,
    signal::Signal,
    word::Word,
    yaml::{Mistake, Placed, line_of, read},
};
use serde::{Deserialize, de::IgnoredAny};
use std::collections::BTreeMap;

const FORMAT: u64 = 1;
const LISTS: &str = "format layers components symptoms cluster_facts node_facts healthy lasting placeholders defaults \
    variables inferences fix_sets closed_places upstream_roles ways_in signals questions";

/// Each fact's values, and each value's sentence.
type Facts = BTreeMap<Word, Vec<BTreeMap<Word, Word>>>;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct RuleFile {
    pub layers: Vec<LayerRule>,
    pub components: Vec<Component>,
    pub symptoms: Vec<SymptomRule>,
    pub cluster_facts: Facts,
    pub node_facts: Facts,
    pub healthy: Vec<Atom>,
    pub lasting: Vec<Word>,
    pub placeholders: Vec<Word>,
    pub defaults: Vec<Defaults>,
    pub variables: Vec<VariableRule>,
    pub inferences: Vec<Inference>,
    pub fix_sets: Vec<FixSet>,
    pub closed_places: Vec<ClosedPlace>,
    pub upstream_roles: Vec<UpstreamRole>,
    pub ways_in: Vec<WayInRule>,
    pub signals: Vec<Signal>,
    pub questions: Vec<QuestionRule>,
    #[serde(skip)]
    pub cause: Option<CauseRule>,
}

#[derive(Deserialize)]
struct Version {
    format: Option<Placed<u64>>,
}

impl RuleFile {
    pub fn parse(name: &str, text: &str) -> Result<Self, Mistake> {
        let fields: BTreeMap<Word, IgnoredAny> = read(text)?;
        match read::<Version>(text)?.format {
            Some(format) if format.value == FORMAT => {}
            Some(other) => {
                let message = format!("this release reads `format: {FORMAT}`, not {}", other.value);
                return Err(Mistake { line: line_of(&other), message });
            }
            None => return Err(Mistake { line: 1, message: format!("the file needs `format: {FORMAT}`") }),
        }
        let is_in = |list: &str, field: &Word| list.split_whitespace().any(|known| *field == known);
        if let Some(field) = fields.keys().find(|field| !is_in(LISTS, field) && !is_in(CauseRule::FIELDS, field)) {
            return Err(Mistake { line: field.line, message: format!("unknown field `{field}`") });
        }
        let mut file: Self = read(text)?;
        if fields.keys().any(|field| is_in(CauseRule::FIELDS, field)) {
            file.cause = Some(CauseRule { file: name.into(), ..read(text)? });
        }
        file.signals.iter_mut().for_each(|signal| signal.file = name.into());
        file.questions.iter_mut().for_each(|question| question.file = name.into());
        Ok(file)
    }

    /// Each fact's id and values, and whether it is a node's.
    pub fn facts(&self) -> impl Iterator<Item = (&Word, impl Iterator<Item = (&Word, &Word)>, bool)> {
        [(&self.cluster_facts, false), (&self.node_facts, true)]
            .into_iter()
            .flat_map(|(facts, of_node)| facts.iter().map(move |(id, values)| (id, values.iter().flatten(), of_node)))
    }
}
