//! Bounds on what one input can cost. `docs/limits.md` states them for users.

/// Bytes in one line.
pub const LINE_BYTES: usize = 4 << 20;
/// Bytes in one YAML or JSON object. The items of a list count one by one.
pub const DOCUMENT_BYTES: usize = 4 << 20;
/// Lines in one YAML or JSON object.
pub const DOCUMENT_LINES: usize = 100_000;
/// Values in one document.
pub const DOCUMENT_VALUES: usize = 200_000;
/// Levels of nesting in one document.
pub const NESTING: usize = 100;
/// Values that the aliases of one YAML document may copy.
pub const ALIAS_VALUES: usize = 50_000;
/// Distinct facts of one kind.
pub const FACTS_OF_A_KIND: usize = 50_000;
/// Bytes that the facts of one kind may hold, since a single fact can be large.
pub const FACT_BYTES_OF_A_KIND: usize = 24 << 20;
/// Distinct tokens, keys or certificates, each of which costs cryptography or a table in the report.
pub const CREDENTIALS: usize = 100;
/// Bytes in one token.
pub const TOKEN_BYTES: usize = 32 << 10;
/// Lines in a text that is redacted, since it is held whole.
pub const REDACTED_LINES: usize = 1_000_000;
/// Failing nodes and requests that are diagnosed.
pub const SUBJECTS: usize = 500;

/// A limit that an input went past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Limit {
    Line,
    Document,
    Nesting,
    Aliases,
    Token,
    Facts,
    Subjects,
}

impl Limit {
    pub fn message(self) -> String {
        match self {
            Self::Line => {
                format!("A line is past the line length limit of {} MB; its end was not read.", LINE_BYTES >> 20)
            }
            Self::Document => format!(
                "A YAML or JSON object is past the document size limit ({} MB, {DOCUMENT_LINES} lines or \
                 {DOCUMENT_VALUES} values); it was read only in part.",
                DOCUMENT_BYTES >> 20
            ),
            Self::Nesting => {
                format!("A document is past the nesting limit of {NESTING} levels; it was read only in part.")
            }
            Self::Aliases => {
                format!(
                    "A YAML document is past the alias limit of {ALIAS_VALUES} copied values; it was read only in part."
                )
            }
            Self::Token => {
                format!("A token is past the token length limit of {} KB; it was not read.", TOKEN_BYTES >> 10)
            }
            Self::Facts => format!(
                "The input is past the fact limit ({FACTS_OF_A_KIND} distinct facts or {} MB of one kind, {CREDENTIALS} \
                 tokens, keys or certificates); later ones were not kept.",
                FACT_BYTES_OF_A_KIND >> 20
            ),
            Self::Subjects => {
                format!(
                    "The input is past the subject limit of {SUBJECTS} distinct failures; later ones were not diagnosed."
                )
            }
        }
    }
}
