//! The rule format. `docs/rules.md` describes it for authors.

use crate::pattern::Pattern;
use serde::Deserialize;
use serde_json::Value;
use std::{collections::BTreeMap, sync::OnceLock};

pub const FORMAT: u64 = 1;

/// The search through long logs needs a message's key to have this many bytes.
pub const SHORTEST_KEY: usize = 9;

/// In the order that a request travels.
pub const LAYERS: [&str; 7] = ["node", "service", "kube-proxy", "endpoint", "tls", "token", "rbac"];

/// What `{{name}}` may stand for in a text or a command.
pub const VALUES: &[&str] = &[
    "allowed_account",
    "api_host",
    "api_port",
    "audience",
    "can_i",
    "cluster_ip",
    "cluster_ip_port",
    "cni_daemonset",
    "cni_kubeconfig",
    "cni_namespace",
    "cni_selector",
    "endpoint",
    "endpoint_ip",
    "endpoint_port",
    "grant",
    "issuer",
    "missing_file",
    "namespace",
    "node",
    "node_interface",
    "node_ip",
    "pod_cidr",
    "requested_account",
    "role",
    "role_arn",
    "service_account",
    "service_cidr",
    "target",
    "target_host",
    "user",
];

/// Every rule in force.
#[derive(Clone, Default)]
pub struct Book {
    pub facts: BTreeMap<String, FactRule>,
    pub signals: Vec<Signal>,
    pub questions: Vec<QuestionRule>,
    pub causes: Vec<CauseRule>,
}

/// One file. The fields of a cause stand at the top of a YAML file, and are moved under `cause` when it is loaded.
#[derive(Deserialize)]
pub struct RuleFile {
    #[serde(default)]
    cluster_facts: BTreeMap<String, Vec<BTreeMap<String, String>>>,
    #[serde(default)]
    node_facts: BTreeMap<String, Vec<BTreeMap<String, String>>>,
    #[serde(default)]
    signals: Vec<Signal>,
    #[serde(default)]
    questions: Vec<QuestionRule>,
    cause: Option<CauseRule>,
}

impl Book {
    pub fn add(&mut self, file: RuleFile) {
        for (facts, of_node) in [(file.cluster_facts, false), (file.node_facts, true)] {
            for (id, values) in facts {
                self.facts.insert(id, FactRule { of_node, values: values.into_iter().flatten().collect() });
            }
        }
        self.signals.extend(file.signals);
        self.questions.extend(file.questions);
        self.causes.extend(file.cause);
    }
}

#[derive(Clone)]
pub struct FactRule {
    pub of_node: bool,
    /// Each value with the sentence that states it. Where equally firm evidence disagrees, the earlier value wins.
    pub values: Vec<(String, String)>,
}

/// `fact` (which means `fact=yes`), `fact=value` or `fact=one|other`.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "String")]
pub struct Atom {
    pub fact: String,
    pub values: Vec<String>,
}

impl From<String> for Atom {
    fn from(text: String) -> Self {
        let (fact, values) = text.split_once('=').unwrap_or((&text, "yes"));
        Self { fact: fact.trim().into(), values: values.split('|').map(|value| value.trim().into()).collect() }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Value")]
pub enum Condition {
    Is(Atom),
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Not(Box<Condition>),
}

impl TryFrom<Value> for Condition {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let each = |items: Vec<Value>| items.into_iter().map(Self::try_from).collect::<Result<Vec<_>, _>>();
        let wrong =
            || "a condition is `fact=value`, a list of conditions, or one of `all:`, `any:` and `not:`".to_owned();
        match value {
            Value::String(text) => Ok(Self::Is(text.into())),
            Value::Array(items) if !items.is_empty() => each(items).map(Self::All),
            Value::Object(map) if map.len() == 1 => match map.into_iter().next().ok_or_else(wrong)? {
                (key, Value::Array(items)) if key == "all" && !items.is_empty() => each(items).map(Self::All),
                (key, Value::Array(items)) if key == "any" => each(items).map(Self::Any),
                (key, inner) if key == "not" => Ok(Self::Not(Box::new(inner.try_into()?))),
                _ => Err(wrong()),
            },
            _ => Err(wrong()),
        }
    }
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

/// Holds when `if` is true and `unless` is not known to be.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clause {
    #[serde(rename = "if")]
    pub condition: Condition,
    pub unless: Option<Condition>,
    /// How much likelier the clause makes the cause.
    pub times: Option<f64>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CauseRule {
    pub id: String,
    pub layer: String,
    pub title: String,
    pub explanation: String,
    #[serde(default)]
    pub messages: Vec<String>,
    pub fixes: Vec<FixRule>,
    pub verify: VerifyRule,
    #[serde(default)]
    pub references: Vec<String>,
    /// From 1 (rare) to 10.
    pub common: f64,
    /// The errors that the cause produces, each with how typical it is.
    pub errors: BTreeMap<String, f64>,
    #[serde(default)]
    pub ruled_out: Vec<Clause>,
    #[serde(default)]
    pub confirmed: Vec<Clause>,
    #[serde(default)]
    pub likely: Vec<Clause>,
    #[serde(default)]
    pub hints: Vec<Clause>,
    #[serde(default)]
    pub explains: Vec<String>,
}

impl CauseRule {
    pub fn visit_atoms<'a>(&'a self, each: &mut dyn FnMut(&'a Atom)) {
        for clause in [&self.ruled_out, &self.confirmed, &self.likely, &self.hints].into_iter().flatten() {
            clause.condition.visit(each);
            clause.unless.iter().for_each(|unless| unless.visit(each));
        }
    }
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FixRule {
    pub kind: String,
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    pub unless: Option<Condition>,
    pub text: String,
    pub run_on: Option<String>,
    pub shell: Option<String>,
    pub command: Option<String>,
    pub risk: String,
    /// The test lab runs this fix against the fault.
    #[serde(default)]
    pub tried: bool,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VerifyRule {
    pub run_on: String,
    pub shell: Option<String>,
    pub command: String,
    pub expect: String,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestionRule {
    pub id: String,
    pub text: String,
    pub why: String,
    /// 1 for something the user knows, 2 for kubectl, 3 for a shell on a node.
    pub effort: f64,
    /// Asked before any check, as long as no cause stands out.
    #[serde(default)]
    pub early: bool,
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    pub unless: Option<Condition>,
    /// The first that applies is offered.
    #[serde(default)]
    pub commands: Vec<CommandRule>,
    /// A check that needs no shell on the node.
    pub kubectl: Option<String>,
    pub options: Vec<OptionRule>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CommandRule {
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    pub run_on: String,
    pub shell: Option<String>,
    pub command: String,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OptionRule {
    pub id: String,
    pub text: String,
    #[serde(default)]
    pub sets: Vec<Atom>,
    /// How often this is the answer when nothing points to it, against 1 for an ordinary one.
    pub usual: Option<f64>,
}

/// A message that means something wherever it appears.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Signal {
    /// Phrases, matched without case. One must be in the line before any pattern is tried.
    pub keys: Vec<String>,
    pub pattern: Option<LazyPattern>,
    pub unless: Option<LazyPattern>,
    #[serde(default, rename = "in")]
    pub found_in: FoundIn,
    /// Only in lines of this client; also the client that `symptom` and `success` are about.
    pub client: Option<String>,
    #[serde(default)]
    pub sets: Vec<Atom>,
    /// The message only suggests its facts, so they make a cause likely at most.
    #[serde(default)]
    pub suggests: bool,
    pub symptom: Option<String>,
    /// The message shows that this client was served by the API.
    pub success: Option<String>,
    pub harmless: Option<String>,
    pub out_of_scope: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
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
}

impl FoundIn {
    pub fn is_words(self) -> bool {
        matches!(self, Self::Words | Self::Sentences)
    }
}

#[derive(Clone, Deserialize)]
#[serde(from = "String")]
pub struct LazyPattern {
    pub source: String,
    compiled: OnceLock<Option<Pattern>>,
}

impl From<String> for LazyPattern {
    fn from(source: String) -> Self {
        Self { source: format!("(?i){source}"), compiled: OnceLock::new() }
    }
}

impl LazyPattern {
    /// `None` only for a pattern that the rule check refuses.
    pub fn get(&self) -> Option<&Pattern> {
        self.compiled.get_or_init(|| Pattern::new(&self.source).ok()).as_ref()
    }
}

/// Splits a template into pairs of literal text and the name of the value that follows it.
pub fn template_parts(template: &str) -> Vec<(&str, Option<&str>)> {
    let mut parts = Vec::new();
    let (mut start, mut searched) = (0, 0);
    while let Some(open) = template[searched..].find("{{").map(|offset| searched + offset) {
        let rest = &template[open + 2..];
        let name = &rest[..rest.find(|c: char| !c.is_ascii_lowercase() && c != '_').unwrap_or(rest.len())];
        searched = open + 1;
        // Other braces, as in `{{EC2PrivateDNSName}}`, are text.
        if !name.is_empty() && rest[name.len()..].starts_with("}}") {
            parts.push((&template[start..open], Some(name)));
            start = open + name.len() + 4;
            searched = start;
        }
    }
    parts.push((&template[start..], None));
    parts
}
