//! The rule format of cni-doctor: its types, and the checks that need no engine. `docs/rules.md` describes it for authors.

mod book;
mod cause;
mod check;
mod component;
mod condition;
mod file;
mod fix;
mod layer;
mod load;
mod mentions;
mod pattern;
mod question;
mod safety;
mod signal;
mod template;
mod word;
mod yaml;

pub use book::{Book, Defaults, FactRule, SymptomRule, WayInRule};
pub use cause::{CauseRule, Example, Expectation, Interview};
pub use check::Rigour;
pub use component::{Component, Part};
pub use condition::{Atom, Clause, Condition, Variant};
pub use fix::{ANY_PLATFORM, BACKUP, FixRule, UpstreamRule, VariableRule, VerifyRule};
pub use layer::{LayerRule, StepRule};
pub use load::load;
pub use pattern::{Groups, Pattern};
pub use question::{CommandRule, OptionRule, OutputSample, QuestionRule};
pub use safety::{dangers_in, only_reads};
pub use signal::{FoundIn, LazyPattern, SHORTEST_KEY, Signal};
pub use template::template_parts;
pub use word::Word;
