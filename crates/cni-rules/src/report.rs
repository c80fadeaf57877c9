//! The result of a diagnosis. Serialised, it is the JSON that `cni-doctor diagnose --format json` prints.

use serde::{Deserialize, Serialize};

/// Plain data that later releases may add to.
macro_rules! records {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
        #[non_exhaustive]
        $item
    )*};
}

/// The version of the report's shape. Fields are added within a version, never removed or renamed.
pub const SCHEMA: u32 = 1;

records! {
    /// A diagnosis. No text in it holds a usable secret or a control character other than a newline.
    pub struct Report {
        pub schema: u32,
        pub status: Status,
        /// Of the program that made it.
        #[serde(default)]
        pub version: String,
        /// Part of the input could not be read. The problems say which.
        #[serde(default)]
        pub is_partial: bool,
        /// The verdict in one sentence.
        pub summary: String,
        /// By confidence, then each cause before those that it explains, then the likelier first.
        pub causes: Vec<Cause>,
        /// What is ruled out for every failing subject.
        pub ruled_out: Vec<RuledOut>,
        pub harmless: Vec<Harmless>,
        pub next_question: Option<Question>,
        /// What could not be read, and answers that contradict the paste.
        pub problems: Vec<Problem>,
        /// Faults of another kind, and where to look.
        pub out_of_scope: Vec<OutOfScope>,
        /// Checks that would settle the open causes, the most useful first, once no question is left.
        pub checklist: Vec<Question>,
        pub answered: Vec<Answered>,
        /// The kinds of input that were understood.
        pub recognised: Vec<String>,
        /// What was seen to work. Filled where no symptom is seen.
        #[serde(default)]
        pub working: Vec<Working>,
        /// Errors that are over.
        #[serde(default)]
        pub history: Vec<History>,
        /// Layers about which the input says nothing. Filled for `no-fault`.
        pub not_covered: Vec<String>,
        /// Where the input shows a node that works beside one that fails.
        #[serde(default)]
        pub comparison: Option<Comparison>,
        pub tokens: Vec<Token>,
        pub certificates: Vec<Certificate>,
        pub roles: Vec<Role>,
        /// The way of the first failing request.
        pub path: Vec<Hop>,
        /// The kubelet's way, where it differs from the pod's.
        pub kubelet_path: Vec<Hop>,
        /// The failing nodes, grouped by their first cause.
        #[serde(default)]
        pub nodes: Vec<FailingNodes>,
        /// Address ranges that overlap.
        pub overlaps: Vec<Span>,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Status {
        /// The first cause is confirmed.
        Diagnosed,
        /// Causes are still open, or the input does not yet tell.
        Narrowing,
        /// The input shows health, or is a sound token or manifest.
        NoFault,
        /// A known fault of another kind.
        OutOfScope,
        /// Nothing in the input was understood.
        Unrecognised,
    }

    #[derive(Copy, Eq, PartialOrd, Ord)]
    #[serde(rename_all = "kebab-case")]
    pub enum Confidence {
        /// The evidence leaves no other reading.
        Confirmed,
        /// The best reading.
        Likely,
        /// Still open.
        Possible,
    }

    pub struct Cause {
        pub id: String,
        pub title: String,
        pub layer: String,
        pub confidence: Confidence,
        /// The failing nodes, where the input names them.
        pub subjects: Vec<String>,
        /// The fault is there, and nothing is seen to fail yet.
        #[serde(default)]
        pub is_latent: bool,
        /// What the evidence shows, a sentence for each fact.
        pub because: Vec<String>,
        pub evidence: Vec<Evidence>,
        /// The fact that tells most, and its line.
        #[serde(default)]
        pub shown_by: Option<Working>,
        pub explanation: String,
        /// Unless it is confirmed: the check that would settle it, which only reads.
        #[serde(default)]
        pub proof: Option<Verify>,
        /// Alternatives, the cures first. Empty for a cause that is only possible.
        pub fixes: Vec<Fix>,
        pub verify: Verify,
        pub references: Vec<String>,
        /// A cause in this report of which this one is a consequence.
        pub explained_by: Option<String>,
    }

    /// A cause as the catalogue describes it, with no input.
    pub struct CauseInfo {
        pub id: String,
        pub title: String,
        pub layer: String,
        pub layer_title: String,
        pub explanation: String,
        /// Error texts that it produces.
        pub messages: Vec<String>,
        pub fixes: Vec<Fix>,
        pub verify: Verify,
        pub references: Vec<String>,
    }

    #[derive(Eq)]
    pub struct Evidence {
        /// The name given to `feed`, or `answer`.
        pub source: String,
        /// From 1; 0 for an answer or a whole source.
        pub line: u32,
        pub text: String,
    }

    pub struct Fix {
        /// `cure` or `workaround`.
        pub kind: String,
        #[serde(default)]
        pub title: Option<String>,
        pub text: String,
        /// The platforms or products that it is for, where the input does not show them.
        pub applies_to: Option<String>,
        pub command: Option<String>,
        /// Where to run the command, in words.
        pub run_on: Option<String>,
        /// `sh` or `powershell`.
        pub shell: String,
        /// The command has `variables`.
        pub has_blanks: bool,
        #[serde(default)]
        pub variables: Vec<Variable>,
        #[serde(default)]
        pub undo: Option<Undo>,
        pub risk: String,
        /// The project's lab runs this fix against the fault.
        pub tried: bool,
    }

    /// A shell variable to set before a command is run. While it is unset, the command stops and does nothing.
    pub struct Variable {
        pub name: String,
        pub means: String,
        /// A command that shows its value.
        pub find: Option<String>,
    }

    pub struct Undo {
        pub text: String,
        /// To run where the fix ran. `BACKUP` is the folder that the fix printed.
        pub command: Option<String>,
        #[serde(default)]
        pub variables: Vec<Variable>,
    }

    pub struct Verify {
        pub command: String,
        #[serde(default)]
        pub variables: Vec<Variable>,
        pub run_on: String,
        pub expect: String,
    }

    pub struct Comparison {
        pub failing: String,
        pub sound: String,
        pub differences: Vec<Difference>,
        /// What looks suspicious, is so on both nodes, and therefore confirms nothing.
        pub shared: Vec<String>,
    }

    pub struct Difference {
        pub on_failing: String,
        /// `None` where the same checks showed nothing of the kind.
        pub on_sound: Option<String>,
        pub evidence: Vec<Evidence>,
    }

    pub struct RuledOut {
        pub id: String,
        #[serde(default)]
        pub title: String,
        pub because: String,
    }

    pub struct Harmless {
        pub text: String,
        pub why: String,
    }

    pub struct Working {
        pub what: String,
        pub evidence: Evidence,
    }

    pub struct History {
        pub evidence: Evidence,
        /// Why it is taken to be over.
        pub ended: String,
        /// The line that shows this, if one does.
        pub ended_by: Option<Evidence>,
    }

    pub struct OutOfScope {
        pub advice: String,
        pub evidence: Evidence,
    }

    pub struct Problem {
        pub message: String,
        pub evidence: Option<Evidence>,
    }

    pub struct Question {
        /// What `--answer` takes. It ends in `@NODE` when several nodes fail.
        pub id: String,
        pub text: String,
        pub why: String,
        pub subject: Option<String>,
        pub command: Option<String>,
        #[serde(default)]
        pub variables: Vec<Variable>,
        pub run_on: Option<String>,
        /// Ways to run a command on a node that has no working pods.
        pub ways_in: Vec<WayIn>,
        /// A check that needs only kubectl.
        pub kubectl: Option<String>,
        /// The last is always `unknown`.
        pub options: Vec<Choice>,
        /// A shell prompt with the command, to put above its output so that it is tied to the right host.
        pub prompt: Option<String>,
    }

    pub struct WayIn {
        pub name: String,
        pub command: String,
    }

    pub struct Choice {
        pub id: String,
        pub text: String,
    }

    pub struct Answered {
        pub question: Question,
        /// The id of the chosen option.
        pub option: String,
    }

    /// A service account token, judged as the API server would.
    pub struct Token {
        pub evidence: Evidence,
        /// `legacy`, `bound`, `extended`, `calico-cni`, `unbound` or `other`.
        pub kind: String,
        /// Which kind it is, whose, what it is bound to and how long it lasts.
        pub summary: String,
        pub claims: Vec<Claim>,
        /// In the server's order.
        pub checks: Vec<Check>,
        /// `accepted`, `rejected`, or `unknown` while a check is missing.
        pub verdict: String,
        /// The id of the first check that failed.
        pub reason: Option<String>,
        /// The time at which it was judged, and why that one.
        pub judged_at: String,
        pub timeline: Vec<Moment>,
        pub notes: Vec<String>,
    }

    pub struct Claim {
        pub name: String,
        pub value: String,
        pub meaning: String,
    }

    pub struct Check {
        /// `issuer`, `signature`, `audience`, `times` or `owner`.
        pub id: String,
        pub result: CheckResult,
        pub detail: String,
        /// What the API server logs for this failure.
        pub server_says: Option<String>,
        /// Supplies what is missing, when the result is `not-checked`.
        pub command: Option<String>,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum CheckResult {
        Passed,
        Failed,
        NotChecked,
    }

    pub struct Moment {
        pub label: String,
        pub time: String,
        pub unix_seconds: i64,
    }

    pub struct Certificate {
        pub evidence: Evidence,
        pub subject: String,
        pub issuer: Option<String>,
        pub names: Vec<String>,
        pub not_before: Option<String>,
        pub not_after: Option<String>,
        /// How it stands against the time and the address that was dialled.
        pub findings: Vec<String>,
    }

    pub struct Role {
        pub evidence: Evidence,
        pub name: String,
        /// The columns of the table.
        pub verbs: Vec<String>,
        pub rows: Vec<RoleRow>,
        /// For a Calico, Canal or Flannel role: the versions that it fits.
        pub fits: Option<String>,
        pub lacks: Vec<String>,
        pub too_wide: Vec<String>,
        /// For a denied request: the nearest rule and the field that misses.
        pub nearest: Option<String>,
    }

    pub struct RoleRow {
        pub resource: String,
        pub names: Vec<String>,
        pub allowed: Vec<String>,
        /// Verbs that a denied request needs here.
        pub missing: Vec<String>,
    }

    /// The answer to `can-i`.
    pub struct Access {
        pub allowed: bool,
        /// The binding that allows it, or the nearest rule and the field that misses.
        pub reason: String,
        /// The narrowest grant, as a command.
        pub grant: Option<String>,
        pub problems: Vec<Problem>,
    }

    /// What a CNI's next release will be denied.
    pub struct Upgrade {
        pub schema: u32,
        /// The manifest, or the exact release that was compared.
        pub target: String,
        /// As `NAMESPACE/NAME`.
        pub missing_accounts: Vec<String>,
        pub denied: Vec<Denial>,
        /// A manifest that adds just what is missing.
        pub change: Option<String>,
        pub problems: Vec<Problem>,
    }

    pub struct Denial {
        /// As `NAMESPACE/NAME`.
        pub account: String,
        pub verbs: Vec<String>,
        pub api_group: String,
        pub resource: String,
        pub name: Option<String>,
        /// `None` for cluster scope.
        pub namespace: Option<String>,
    }

    pub struct FailingNodes {
        /// Empty where the input names none.
        pub names: Vec<String>,
        /// The title of their cause, if one is likely or confirmed.
        pub cause: Option<String>,
        pub path: Vec<Hop>,
        /// The groups of causes that lie beside the request's way.
        pub beside: Vec<Hop>,
    }

    pub struct Hop {
        pub layer: String,
        pub label: String,
        /// The user's own address or name for it.
        pub value: Option<String>,
        pub state: HopState,
        /// The first cause, not yet confirmed, lies here.
        pub suspected: bool,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum HopState {
        Good,
        Failed,
        Unknown,
    }

    pub struct Span {
        pub label: String,
        pub range: String,
        /// Its ends within the widest range, from 0 to 1.
        pub start: f64,
        pub end: f64,
    }
}
