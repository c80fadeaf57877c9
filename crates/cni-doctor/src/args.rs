//! Every command and flag.

use clap::{Parser, Subcommand, ValueEnum};
use cni_rules::{Answers, Timestamp};
use std::path::PathBuf;

/// Names the reason why a Kubernetes node will not join, stays NotReady or leaves pods without a network.
///
/// With no command, it asks questions, starting from any paths; with piped input, it diagnoses that.
#[derive(Parser)]
#[command(
    name = "cni-doctor",
    version,
    args_conflicts_with_subcommands = true,
    after_help = "Exit status: 0 no fault, 1 a fault, 2 wrong usage or input that was not understood."
)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Files, folders, archives or a saved case to start from
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub saving: Saving,
    #[command(flatten)]
    pub report: Reporting,
}

#[derive(Subcommand)]
pub enum Command {
    /// Diagnose logs, command output, folders or support bundles
    Diagnose(Diagnose),
    /// Explain tokens, and check them as the API server does
    Token(Token),
    /// Decide an RBAC request offline, from exported or source manifests
    CanI(CanI),
    /// Describe one cause in full, or list them all
    Explain(Explain),
    /// Print the input without secrets, and with stand-ins for names and public addresses
    Redact(Redact),
    /// Before a CNI's upgrade, list what its next release will be denied
    Upgrade(Upgrade),
    /// Serve the diagnosis to an agent, over stdio
    Mcp(OwnRules),
    /// Print the JSON Schema of a report
    Schema,
    /// Gather evidence from a live cluster, read-only, and diagnose it
    Collect(Collect),
    /// Gather evidence from this node, read-only, and diagnose it
    Probe(Probe),
    /// Print a read-only script for a node on which nothing can be installed; diagnose what it prints
    Script {
        #[arg(long, value_enum, default_value = "sh")]
        shell: Shell,
    },
    /// Runs a script in a debug pod's node, for `probe`
    #[command(hide = true)]
    InNode { script: String },
    /// Work on rule files
    #[command(subcommand)]
    Rules(Rules),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(clap::Args, Default)]
pub struct Diagnose {
    /// Files, folders or archives; `-` or nothing reads standard input
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Answer a question, or give a link from the site; may be repeated
    #[arg(long, value_name = "QUESTION=OPTION", value_parser = parse_answer)]
    answer: Vec<Answers>,
    /// Fill in a variable of the commands that the input leaves open; may be repeated
    #[arg(long, value_name = "VARIABLE=VALUE", value_parser = parse_pair)]
    pub set: Vec<(String, String)>,
    /// The same as `--set node=NAME`
    #[arg(long, value_name = "NAME")]
    pub node: Option<String>,
    /// Judge each path by itself, or each entry of one folder, and print a line for each
    #[arg(long, conflicts_with_all = ["save", "full"])]
    pub each: bool,
    /// What makes the exit status 1
    #[arg(long, value_enum, default_value_t)]
    pub fail_on: Threshold,
    #[command(flatten)]
    pub saving: Saving,
    #[command(flatten)]
    pub clock: Clock,
    #[command(flatten)]
    pub report: Reporting,
}

impl Diagnose {
    pub fn of(args: Args) -> Self {
        Self { paths: args.paths, saving: args.saving, report: args.report, ..Self::default() }
    }

    pub fn answers(&self) -> impl Iterator<Item = (&str, &str)> {
        self.answer.iter().flat_map(Answers::iter)
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Threshold {
    /// Anything but `no-fault`
    #[default]
    Fault,
    /// A likely or a confirmed cause
    Likely,
    /// A confirmed cause
    Confirmed,
}

#[derive(clap::Args, Default)]
pub struct Saving {
    /// Also save the case: the redacted evidence, the answers and the time. `diagnose` and the site open it
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Leave hosts, accounts and public addresses in the saved case as they are
    #[arg(long, requires = "save")]
    pub keep_names: bool,
}

#[derive(clap::Args)]
pub struct Redact {
    /// Files, folders or archives; `-` or nothing reads standard input
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Write a new folder, `.tar.gz` or `.zip` instead of printing
    #[arg(short, long, value_name = "PATH")]
    pub output: Option<PathBuf>,
    /// Save what each stand-in stands for, in a file that only you can read
    #[arg(long, value_name = "FILE")]
    pub key: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Upgrade {
    /// A release of calico, canal, cilium or flannel, as in `calico:3.32`, or its manifest
    #[arg(long, value_name = "RELEASE|FILE")]
    pub to: String,
    /// The cluster's RBAC: files or folders; `-` reads standard input. Without any, the live cluster is read
    #[arg(short = 'f', long = "filename", value_name = "PATH", num_args = 1.., conflicts_with_all = ["kubeconfig", "context"])]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub cluster: Cluster,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    pub format: PlainFormat,
}

#[derive(clap::Args, Default)]
pub struct Reporting {
    /// Print the whole report as text, not one screen
    #[arg(long)]
    pub full: bool,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    #[command(flatten)]
    pub rules: OwnRules,
}

#[derive(clap::Args, Default)]
pub struct OwnRules {
    /// Add the rule files in this folder, instead of those in `$CNI_DOCTOR_RULES` or `~/.config/cni-doctor/rules`
    #[arg(long = "rules", value_name = "DIR")]
    pub folder: Option<PathBuf>,
}

#[derive(clap::Args, Default)]
pub struct Clock {
    /// Judge tokens and certificates at this time instead of now
    #[arg(long, value_name = "RFC3339")]
    pub now: Option<Timestamp>,
}

#[derive(clap::Args)]
pub struct Token {
    /// Files that hold tokens, and any keys, flags or objects to check them against; `-` or nothing reads standard input
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub clock: Clock,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    pub format: PlainFormat,
}

#[derive(clap::Args)]
pub struct CanI {
    /// Such as `get`, `list` or `create`
    #[arg(required_unless_present = "list")]
    pub verb: Option<String>,
    /// `RESOURCE[.GROUP][/NAME]` or `/URL`
    #[arg(required_unless_present = "list")]
    pub target: Option<String>,
    /// List every rule that applies to the user instead
    #[arg(long, conflicts_with = "verb")]
    pub list: bool,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    pub format: PlainFormat,
    /// The user, such as `system:serviceaccount:kube-system:calico-node`
    #[arg(long = "as", value_name = "USER")]
    pub user: String,
    /// A group of the user's, besides its implicit ones; may be repeated
    #[arg(long = "as-group", value_name = "GROUP")]
    pub groups: Vec<String>,
    /// Such as `token` or `status`
    #[arg(long)]
    pub subresource: Option<String>,
    /// Without it, the request is at cluster scope
    #[arg(short, long)]
    pub namespace: Option<String>,
    /// The whole policy: files or folders; `-` reads standard input
    #[arg(short = 'f', long = "filename", value_name = "PATH", required = true, num_args = 1..)]
    pub paths: Vec<PathBuf>,
}

#[derive(clap::Args)]
pub struct Explain {
    /// A cause's id
    pub cause: Option<String>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    #[command(flatten)]
    pub rules: OwnRules,
}

#[derive(clap::Args)]
pub struct Cluster {
    /// Instead of `KUBECONFIG` or `~/.kube/config`
    #[arg(long, value_name = "FILE")]
    pub kubeconfig: Option<PathBuf>,
    /// Instead of the kubeconfig's current context
    #[arg(long)]
    pub context: Option<String>,
}

#[derive(clap::Args)]
pub struct Collect {
    #[command(flatten)]
    pub cluster: Cluster,
    /// Look into this node only
    #[arg(long)]
    pub node: Option<String>,
    /// Stop after this long, and diagnose what has been read
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..=3600))]
    pub timeout: u64,
    #[command(flatten)]
    pub gather: Gather,
}

#[derive(clap::Args)]
pub struct Probe {
    /// A further address of the API server to try; may be repeated
    #[arg(long, value_name = "HOST:PORT")]
    pub server: Vec<String>,
    /// The CNI's kubeconfig, if it is not in `/etc/cni/net.d`
    #[arg(long, value_name = "FILE")]
    pub kubeconfig: Option<PathBuf>,
    /// This node's name in the cluster, if it is not the host name
    #[arg(long)]
    pub node: Option<String>,
    #[command(flatten)]
    pub gather: Gather,
}

#[derive(clap::Args)]
pub struct Gather {
    /// Also save the evidence, without secrets, for `diagnose` or the site
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub report: Reporting,
}

#[derive(Subcommand)]
pub enum Rules {
    /// Check a folder of rule files, or the built-in rules
    Check {
        /// Every `.yaml` and `.yml` file under it is read
        dir: Option<PathBuf>,
    },
    /// List the facts that a rule can test, with their values
    Facts(OwnRules),
    /// Print the questions that are asked with nothing pasted
    Tree {
        /// Add the rule files in this folder to the built-in ones
        dir: Option<PathBuf>,
        /// How many questions deep
        #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(..=6))]
        depth: u8,
    },
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Markdown,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum PlainFormat {
    #[default]
    Text,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Shell {
    Sh,
    Powershell,
}

fn parse_pair(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=')
        .map(|(name, value)| (name.into(), value.into()))
        .ok_or("write it as NAME=VALUE, such as node=worker-1")
}

fn parse_answer(text: &str) -> Result<Answers, &'static str> {
    let linked = text.split_once("#v1/answers/").and_then(|(_, list)| list.split('/').next());
    let mut answers = Answers::new();
    for pair in linked.map_or(vec![text], |list| list.split(',').collect()) {
        let (question, option) = pair.split_once('=').ok_or("write it as QUESTION=OPTION, such as error=timeout")?;
        answers.set(question, option);
    }
    Ok(answers)
}
