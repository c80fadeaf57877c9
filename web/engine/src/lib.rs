//! What the page and its worker say to each other. A request travels as `[json, ...blobs]`, a reply as JSON.

use cni_rules::{
    Answers,
    report::{CauseInfo, Report},
};
use serde::{Deserialize, Serialize};

/// The source name of the text in the main box.
pub const DRAFT: &str = "paste";

#[derive(Serialize, Deserialize)]
pub struct Request {
    /// The id and name of each blob that follows.
    pub sources: Vec<(u32, String)>,
    pub draft: String,
    pub answers: Answers,
    pub now_seconds: i64,
    pub wants_share: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Ready(Vec<CauseInfo>),
    Progress { source: u32, percent: u8 },
    Done(Box<Report>, Option<Share>),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Share {
    pub redacted: String,
    /// Sources that are too large to redact here, or are archives.
    pub left_out: Vec<String>,
    pub markdown: String,
    pub json: String,
}
