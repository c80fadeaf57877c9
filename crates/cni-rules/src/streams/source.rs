//! What a collector or a bundle's layout knows of a text, so that nothing need be guessed from a prompt.

use crate::text::shell::Command;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// The version of the files that `collect -o` and `probe -o` write.
pub const EVIDENCE_VERSION: u32 = 2;
/// Opens a line in which a collector says what it could not read.
pub const GAP: &str = "gap/1: ";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Source {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub node: Option<String>,
    /// It is from the failing node, whose name is not known.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_of_failing_node: bool,
    /// The pod whose log it is, or in which it was taken. The name may go on with its container's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pod: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub content: Option<Content>,
    /// When it was taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Timestamp>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Content {
    /// All that this command printed.
    Output(String),
    /// The lines of this command's output that hold one of these texts.
    Filtered { command: String, holding: Vec<String> },
    /// Parts of this file.
    File(String),
    /// The names in this folder.
    Folder(String),
    /// The processes of this name.
    Processes(String),
    /// What iptables, nftables and IPVS hold for the `kubernetes` Service.
    ServiceRules,
    /// The log of the pod, or else of the program of this name.
    Log { program: String, is_previous: bool },
    /// Every object of a kind, or every one on a node.
    List { kind: String, node: Option<String> },
    /// Parts of one object.
    Object { kind: String, name: String },
    /// The answer to a GET of this path.
    Answer(String),
    /// A call to the API, with this file's credentials if it names that server.
    Dial { kubeconfig: Option<String> },
}

impl Source {
    const MARK: &str = "source/1: ";

    pub fn of(content: Content) -> Self {
        Self { content: Some(content), ..Self::default() }
    }

    pub(crate) fn with_program(mut self, rename: impl Fn(&str) -> String) -> Self {
        if let Some(Content::Log { program, .. }) = &mut self.content {
            *program = rename(program);
        }
        self
    }

    /// The line that opens this source's text in a file of evidence. The next such line ends it.
    pub fn header(&self) -> String {
        format!("{}{}", Self::MARK, serde_json::to_string(self).unwrap_or_default())
    }

    pub(crate) fn from_header(line: &str) -> Option<Self> {
        serde_json::from_str(line.trim_start().strip_prefix(Self::MARK)?).ok()
    }

    pub(crate) fn pod_log(pod: &str, namespace: Option<&str>) -> Self {
        let log = Self::of(Content::Log { program: pod.into(), is_previous: false });
        Self { pod: Some(pod.into()), namespace: namespace.map(Into::into), ..log }
    }

    /// The command that prints the same, by which the readers know a format and what an empty output proves.
    pub(crate) fn equivalent_command(&self) -> Option<Command> {
        let namespace = self.namespace.as_ref().map(|name| format!("-n {name}")).unwrap_or_default();
        Some(Command::parse(&match self.content.as_ref()? {
            Content::Output(command) => command.clone(),
            Content::Filtered { command, holding } => format!("{command} | grep -E '{}'", holding.join("|")),
            Content::File(path) => format!("cat {path}"),
            Content::Folder(path) => format!("ls {path}"),
            Content::Processes(name) => format!("pgrep -l {name}"),
            Content::ServiceRules => "nft list ruleset | grep default/kubernetes".into(),
            Content::List { kind, node: None } => format!("kubectl get {kind} -A -o json"),
            Content::List { kind, node: Some(node) } if kind == "nodes" => format!("kubectl get nodes {node}"),
            Content::List { kind, node: Some(node) } => {
                format!("kubectl get {kind} -A -o json --field-selector spec.nodeName={node}")
            }
            Content::Object { kind, name } => format!("kubectl {namespace} get {kind} {name} -o yaml"),
            Content::Answer(path) => format!("kubectl get --raw {path}"),
            Content::Dial { kubeconfig } => format!("cni-doctor probe {}", kubeconfig.as_deref().unwrap_or_default()),
            Content::Log { .. } => return None,
        }))
    }
}
