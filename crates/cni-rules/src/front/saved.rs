//! What users keep: a case, which can be taken further, and a report, which cannot.

use crate::{
    diagnose::answers::Answers,
    report::{self, Report},
    streams::source::Source,
    text::utf::Decoder,
};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const CASE: &str = "cni-doctor-case/";
const CASE_VERSION: u32 = 1;
/// So many bytes tell a saved file from evidence.
pub const HEAD: usize = 200;

/// Redacted evidence, answers and a time of judging: all that a report follows from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedCase {
    format: String,
    pub now: Timestamp,
    pub answers: Answers,
    /// What could not be read or kept.
    pub gaps: Vec<String>,
    pub evidence: Vec<SavedText>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedText {
    pub name: String,
    pub about: Source,
    pub lines: Vec<String>,
}

/// Whether a case names hosts, accounts and public addresses. It never holds a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Names {
    StandIns,
    Kept,
}

pub enum Saved {
    Case(SavedCase),
    Report(Box<Report>),
}

impl SavedCase {
    pub(super) fn new(now: Timestamp, answers: Answers, gaps: Vec<String>, evidence: Vec<SavedText>) -> Self {
        Self { format: format!("{CASE}{CASE_VERSION}"), now, answers, gaps, evidence }
    }

    /// Whether a file that begins so may be a case or a report.
    pub fn may_begin(head: &[u8]) -> bool {
        let marks: Vec<u8> = head.iter().take(HEAD).copied().filter(u8::is_ascii_graphic).collect();
        // The last two are where a tool has sorted the keys.
        ["{\"format\":\"cni-doctor", "{\"schema\":", "{\"answers\":[", "{\"answered\":["]
            .iter()
            .any(|start| marks.starts_with(start.as_bytes()))
    }

    /// `None` for anything but a sound case by itself.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        match Saved::parse(bytes)? {
            Ok((Saved::Case(case), rest)) if rest.trim().is_empty() => Some(case),
            _ => None,
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }
}

impl Saved {
    /// With the text that follows it. `None` for some other JSON; the error completes a sentence about the file.
    pub fn parse(bytes: &[u8]) -> Option<Result<(Self, String), String>> {
        let text = Decoder::default().decode(bytes, true);
        let mut values = serde_json::Deserializer::from_str(&text).into_iter::<Value>();
        let damaged = |what: &str, error: serde_json::Error| {
            format!("is a saved {what} that is damaged or cut short ({error}), so it was not read")
        };
        let value = match values.next()? {
            Ok(value) => value,
            Err(error) if text.contains(CASE) => return Some(Err(damaged("case", error))),
            Err(error) => return text.contains("\"summary\":").then(|| Err(damaged("report", error))),
        };
        let (json, rest) = text.split_at(values.byte_offset());
        let version = value["format"].as_str().and_then(|format| format.strip_prefix(CASE));
        let saved = match (version, value["schema"].as_u64().filter(|_| value["causes"].is_array())) {
            (Some(version), _) if version.parse() == Ok(CASE_VERSION) => {
                serde_json::from_str(json).map(Self::Case).map_err(|error| damaged("case", error))
            }
            (None, Some(schema)) if schema == u64::from(report::SCHEMA) => {
                serde_json::from_str(json).map(Self::Report).map_err(|error| damaged("report", error))
            }
            (None, None) => return None,
            _ => Err("was saved by a later release of cni-doctor. Upgrade to open it".into()),
        };
        Some(saved.map(|saved| (saved, rest.into())))
    }
}
