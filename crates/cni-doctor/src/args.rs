//! Every command and flag.

use clap::{Parser, Subcommand, ValueEnum};
use cni_rules::Timestamp;
use std::path::PathBuf;

/// Names the reason why a Kubernetes node or its CNI cannot reach the API server.
///
/// With no command, it asks questions; with piped input, it diagnoses that.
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
    #[command(flatten)]
    pub rules: OwnRules,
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
    Redact {
        /// Text files; `-` or nothing reads standard input
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Gather evidence from a live cluster, read-only, and diagnose it
    Collect(Collect),
    /// Gather evidence from this node, read-only, and diagnose it
    Probe(Probe),
    /// Print a read-only script for a node on which nothing can be installed; diagnose what it prints
    Script {
        #[arg(long, value_enum, default_value = "sh")]
        shell: Shell,
    },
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
    /// Answer a question; may be repeated
    #[arg(long, value_name = "QUESTION=OPTION", value_parser = parse_answer)]
    pub answer: Vec<(String, String)>,
    #[command(flatten)]
    pub clock: Clock,
    #[command(flatten)]
    pub report: Reporting,
}

#[derive(clap::Args, Default)]
pub struct Reporting {
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    #[command(flatten)]
    pub rules: OwnRules,
}

#[derive(clap::Args, Default)]
pub struct OwnRules {
    /// Add the rule files in this folder to the built-in ones
    #[arg(long = "rules", value_name = "DIR")]
    pub folder: Option<PathBuf>,
}

#[derive(clap::Args, Default)]
pub struct Clock {
    /// Judge tokens and certificates at this time instead of now
    #[arg(long, value_name = "RFC3339")]
    now: Option<Timestamp>,
}

impl Clock {
    pub fn now(&self) -> Timestamp {
        self.now.unwrap_or_else(Timestamp::now)
    }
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
    pub verb: String,
    /// `RESOURCE[.GROUP][/NAME]` or `/URL`
    pub target: String,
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
    #[arg(long, value_enum, default_value_t)]
    pub format: PlainFormat,
    #[command(flatten)]
    pub rules: OwnRules,
}

#[derive(clap::Args)]
pub struct Collect {
    /// Instead of `KUBECONFIG` or `~/.kube/config`
    #[arg(long, value_name = "FILE")]
    pub kubeconfig: Option<PathBuf>,
    /// Instead of the kubeconfig's current context
    #[arg(long)]
    pub context: Option<String>,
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

fn parse_answer(text: &str) -> Result<(String, String), &'static str> {
    let (question, option) = text.split_once('=').ok_or("write it as QUESTION=OPTION, such as error=timeout")?;
    Ok((question.into(), option.into()))
}
