//! What the page and its worker say to each other. A request travels as `[json, ...blobs]`, a reply as JSON.

use cni_rules::{
    Answers,
    report::{CauseInfo, Report},
};
use serde::{Deserialize, Serialize};

/// The source name of the text in the main box.
pub const DRAFT: &str = "paste";
pub const DRAFT_ID: u32 = 0;

/// A name and a text.
pub type Named = (String, String);

#[derive(Serialize, Deserialize)]
pub struct Request {
    /// For each blob that follows: its id, its name, and what a saved case says of it.
    pub sources: Vec<(u32, String, Option<String>)>,
    pub draft: String,
    pub gaps: Vec<String>,
    pub rules: Vec<Named>,
    pub answers: Answers,
    pub now_seconds: i64,
    pub wants_share: bool,
    pub keeps_names: bool,
}

/// `Opened` or `Kept` is the last reply to a request.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    Ready {
        scripts: [String; 2],
        examples: Vec<Named>,
    },
    /// The causes, and what is wrong with the user's rule files.
    Rules(Vec<CauseInfo>, Option<String>),
    Progress {
        source: u32,
        percent: u8,
    },
    Opened(Opened),
    Done(Box<Report>, Option<Share>),
    /// The case without its secrets, to outlast a reload.
    Kept(String),
}

/// A source that turned out to be a saved case, in its parts.
#[derive(Serialize, Deserialize)]
pub struct Opened {
    pub source: u32,
    /// Each one's name, what is known of it, and its text.
    pub parts: Vec<[String; 3]>,
    pub gaps: Vec<String>,
    pub answers: Answers,
    pub now_seconds: i64,
}

/// All with the same choice of names.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Share {
    pub case: String,
    pub evidence: String,
    pub markdown: String,
    pub json: String,
}
