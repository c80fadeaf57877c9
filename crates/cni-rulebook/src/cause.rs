//! A cause: what it is, what speaks for it, and what to do.

use crate::{
    condition::{Atom, Clause},
    fix::{FixRule, SharedFixes, VerifyRule},
    word::Word,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// These stand at the top of a file, beside its lists, so unknown fields are refused by [`CauseRule::FIELDS`].
#[derive(Clone, Serialize, Deserialize)]
pub struct CauseRule {
    pub id: Word,
    pub layer: Word,
    pub title: Word,
    pub explanation: Word,
    #[serde(default)]
    pub messages: Vec<Word>,
    pub fixes: Vec<FixRule>,
    #[serde(default)]
    pub shared_fixes: Vec<SharedFixes>,
    pub verify: VerifyRule,
    /// The first that applies takes the place of `verify`.
    #[serde(default)]
    pub verify_instead: Vec<VerifyRule>,
    #[serde(default)]
    pub references: Vec<String>,
    /// From 1 (rare) to 10.
    pub common: f64,
    /// How many reports of the corpus had this cause.
    #[serde(default)]
    pub reported: f64,
    /// Words by which people and unknown errors come near the cause. They rank it higher, and prove nothing.
    #[serde(default, skip_serializing)]
    pub mentions: Vec<Word>,
    /// Further words that reports of it tend to hold, with spaces between. They only order the open causes.
    #[serde(default)]
    pub wording: String,
    /// The errors and symptoms that the cause produces, each with how typical it is.
    pub errors: BTreeMap<Word, f64>,
    #[serde(default)]
    pub ruled_out: Vec<Clause>,
    #[serde(default)]
    pub confirmed: Vec<Clause>,
    #[serde(default)]
    pub likely: Vec<Clause>,
    #[serde(default)]
    pub hints: Vec<Clause>,
    #[serde(default)]
    pub explains: Vec<Word>,
    /// The way by which the kubelet still gets through, where the pods' way differs.
    #[serde(default)]
    pub kubelet_path: Vec<HopRule>,
    #[serde(default, skip_serializing)]
    pub examples: Vec<Example>,
    #[serde(default, skip_serializing)]
    pub interviews: Vec<Interview>,
    /// Empty in compiled rules.
    #[serde(skip)]
    pub file: String,
}

impl CauseRule {
    pub(crate) const FIELDS: &str = "id layer title explanation messages fixes shared_fixes verify verify_instead references common reported mentions wording errors \
                                     ruled_out confirmed likely hints explains kubelet_path examples interviews";

    /// The corpus is small, so the estimate weighs as much as twice its number of reports.
    pub fn prior(&self) -> f64 {
        self.common + self.reported / 2.0
    }

    pub fn visit_atoms<'a>(&'a self, each: &mut dyn FnMut(&'a Atom)) {
        for clause in [&self.ruled_out, &self.confirmed, &self.likely, &self.hints].into_iter().flatten() {
            clause.condition.visit(each);
            clause.unless.iter().for_each(|unless| unless.visit(each));
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HopRule {
    pub layer: Word,
    pub label: Word,
    pub value: Option<Word>,
}

/// A paste, and how the cause must stand in its report.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Example {
    pub input: Word,
    pub expect: Expectation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Expectation {
    Confirmed,
    Likely,
    /// Neither of those.
    Absent,
}

/// A cluster with this fault, for a simulated user to answer from.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Interview {
    /// The one line that the user first sees.
    pub symptom: Word,
    /// By question: the options that differ from its `when_healthy`.
    #[serde(default)]
    pub answers: BTreeMap<Word, Word>,
}
