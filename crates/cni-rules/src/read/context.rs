//! Says of each line what it is, whose it is and how far it can be trusted.

use super::{
    clients,
    places::{announced_pod, place_in_words},
};
use crate::{
    model::{Client, Workload},
    observed::{Observed, Place, Strength},
    text::{
        RawLine, after,
        clean::flatten,
        contains_any, envelope, first_word, prose,
        shell::{self, Command},
        starts_with_any, unquote, yaml_entry,
    },
};
use std::sync::Arc;

/// Stand-ins for hosts that a paste describes without naming.
pub const FAILING_NODE: &str = "failing-node";
pub const HEALTHY_NODE: &str = "healthy-node";
pub const CONTROL_PLANE: &str = "control-plane";
pub const SOME_POD: &str = "some-pod";

/// Opens a line in which `collect` or `probe` says what it could not read.
pub const GAP: &str = "gap/1: ";

const MOST_HOSTS: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Command,
    Log,
    /// A person's words.
    Remark,
    Text,
    /// A stale copy of an object, a comment in a manifest, or a noted gap.
    Ignored,
}

pub struct Line {
    pub number: u32,
    pub text: String,
    /// What matchers see: flattened, and with a variable's name put before its value.
    pub message: String,
    pub kind: Kind,
    pub command: Option<Arc<Command>>,
    pub has_prompt: bool,
    pub place: Place,
    pub client: Client,
    pub strength: Strength,
    pub passage: u32,
    pub time: Option<i64>,
    pub is_error: bool,
    /// Part of an example of what a command prints.
    pub is_sample: bool,
}

#[derive(Clone)]
pub struct Context {
    /// The node that the whole source is from.
    home: Place,
    command: Option<Arc<Command>>,
    /// Where the command ran.
    shell: Place,
    /// Whose log lines follow.
    logs: Place,
    client: Client,
    /// Where the last remark said that things were run.
    said_place: Option<Place>,
    has_output: bool,
    is_sample: bool,
    heredoc_end: Option<String>,
    passage: u32,
    /// The key of a YAML or JSON entry whose value is on the following lines.
    open_key: Option<String>,
    variable: Option<String>,
    described: Option<String>,
}

impl Context {
    pub fn new(node: Option<&str>, command: Option<&str>) -> Self {
        let home = match node.and_then(|node| node.strip_prefix("pod/")) {
            Some(pod) => Place { node: None, pod: Some(pod.into()) },
            None => Place { node: node.map(Into::into), pod: None },
        };
        let mut context = Self {
            shell: home.clone(),
            logs: home.clone(),
            home,
            command: None,
            client: Client::Unknown,
            said_place: None,
            has_output: false,
            is_sample: false,
            heredoc_end: None,
            passage: 0,
            open_key: None,
            variable: None,
            described: None,
        };
        if let Some(prompt) = command.map(|command| format!("$ {command}")).as_deref().and_then(shell::prompt) {
            context.enter_command(Command::new(&prompt));
        }
        context
    }

    pub fn command(&self) -> Option<Arc<Command>> {
        self.command.clone()
    }

    pub fn classify(&mut self, raw: Vec<RawLine>, seen: &mut Observed) -> Vec<Line> {
        let mut lines: Vec<Line> = raw.into_iter().map(|line| self.line(line, seen)).collect();
        for passage in lines.chunk_by_mut(|one, next| one.passage == next.passage) {
            clients::share_within(passage);
        }
        lines
    }

    fn line(&mut self, raw: RawLine, seen: &mut Observed) -> Line {
        let mut line = Line {
            number: raw.number,
            message: flatten(&raw.text),
            text: raw.text,
            kind: Kind::Text,
            command: None,
            has_prompt: false,
            place: Place::default(),
            client: Client::Unknown,
            strength: Strength::Shown,
            passage: 0,
            time: None,
            is_error: false,
            is_sample: false,
        };
        let in_heredoc = self.heredoc_end.is_some();
        if self.heredoc_end.as_ref() == Some(&line.message) {
            self.heredoc_end = None;
        }
        if let Some(command) = announced_pod(&line.message).map(|pod| format!("$ kubectl logs {pod}")) {
            self.read_command(&mut line, &command);
        } else if line.message.starts_with(GAP) {
            line.kind = Kind::Ignored;
        } else if envelope::is_log(line.text.as_bytes()) {
            self.read_log(&mut line);
        } else if !self.read_command(&mut line, "") {
            self.read_text(&mut line);
        }
        if let Some(host) =
            line.place.node.as_ref().filter(|host| seen.hosts.len() < MOST_HOSTS && !seen.hosts.contains(*host))
        {
            seen.hosts.insert(host.clone());
        }
        line.passage = self.passage;
        line.is_sample = self.is_sample && line.kind != Kind::Remark;
        if line.is_sample || line.kind == Kind::Remark || in_heredoc && line.kind == Kind::Text {
            line.strength = Strength::Stated;
        }
        line
    }

    fn read_command(&mut self, line: &mut Line, implied: &str) -> bool {
        let text = if implied.is_empty() { line.text.trim() } else { implied };
        let text = shell::from_history(text).unwrap_or(text);
        let Some(prompt) = shell::prompt(text) else { return false };
        line.has_prompt = prompt.command.len() < text.len();
        let command = Command::new(&prompt);
        if command.host.is_some() || self.has_output {
            self.is_sample = false;
        }
        self.heredoc_end =
            after(prompt.command, "<<").map(|rest| unquote(first_word(rest.trim_start_matches('-'))).to_owned());
        self.enter_command(command);
        line.kind = Kind::Command;
        line.command = self.command();
        line.place = self.shell.clone();
        true
    }

    fn enter_command(&mut self, command: Command) {
        let host = command.host.as_deref().map(Arc::from);
        self.shell = match host {
            _ if command.in_pod => Place { node: None, pod: host.or_else(|| Some(SOME_POD.into())) },
            Some(_) => Place { node: host, pod: None },
            None => self.said_place.clone().unwrap_or_else(|| self.home.clone()),
        };
        let arguments = command.arguments();
        let pod = match (command.program(), arguments.as_slice()) {
            // The pod's name comes from a subshell, as in the command that we suggest.
            ("kubectl", ["logs", pod, ..]) if pod.starts_with("$(") => {
                Some(pod.trim_end_matches(')').rsplit(' ').next().unwrap_or_default())
            }
            ("kubectl", ["logs", pod, ..] | ["describe", "pod" | "pods" | "po", pod, ..]) => pod.rsplit('/').next(),
            ("kubectl", ["logs"]) => {
                command.flag(&["-l", "--selector"]).and_then(|selector| selector.rsplit('=').next())
            }
            _ => None,
        };
        let shows_local_log = [
            "journalctl",
            "cat",
            "tail",
            "head",
            "less",
            "grep",
            "crictl",
            "docker",
            "systemctl",
            "kubeadm",
            "cni-doctor",
        ];
        self.client = clients::of_command(&command, pod);
        self.logs = match pod {
            Some(pod) => {
                let selected = command
                    .words
                    .iter()
                    .find_map(|word| after(word, "spec.nodeName="))
                    .map(first_word)
                    .filter(|node| !node.starts_with('<'));
                Place { node: selected.map(Into::into).or(self.home.node.clone()), pod: Some(pod.into()) }
            }
            None if shows_local_log.contains(&command.program()) || self.client != Client::Unknown => {
                self.shell.clone()
            }
            None => self.said_place.clone().unwrap_or_else(|| self.home.clone()),
        };
        self.command = Some(Arc::new(command));
        self.has_output = false;
        self.described = None;
        self.passage += 1;
    }

    fn read_log(&mut self, line: &mut Line) {
        line.kind = Kind::Log;
        line.is_error = envelope::has_error_level(line.message.as_bytes());
        line.time = envelope::exact_time(&line.message);
        let origin = envelope::origin(&line.message);
        line.place = origin.map_or_else(|| self.logs.clone(), |(host, _)| Place { node: Some(host.into()), pod: None });
        let program = origin
            .map(|(_, program)| program)
            .or_else(|| first_word(&line.message).split_once('[').map(|(program, _)| program));
        line.client = clients::of_message(&line.message, program, self.client);
        self.has_output = true;
        self.open_key = None;
    }

    fn read_text(&mut self, line: &mut Line) {
        let is_stale_copy = self.open_key.as_ref().is_some_and(|key| key.ends_with("last-applied-configuration"))
            && line.message.starts_with('{')
            || line.message.contains("last-applied-configuration\": \"") && line.message.starts_with('"');
        let is_comment = line.message.starts_with("# ")
            && line.text.starts_with(' ')
            && !starts_with_any(&line.message, &["# note:", "# Warning: ", "# Generated by ", "# Completed on "]);
        if is_stale_copy || is_comment {
            line.kind = Kind::Ignored;
            self.open_key = None;
        } else if prose::is_remark(&line.message) {
            line.kind = Kind::Remark;
            self.read_remark(&line.message.to_ascii_lowercase());
            line.place = self.said_place.clone().unwrap_or_else(|| self.home.clone());
            line.client = clients::of_message(&line.message, None, self.client);
        } else {
            self.follow_description(&line.message);
            // A bare name as a heading, such as `kube-proxy:`.
            if let Some(client) =
                line.text.strip_suffix(':').filter(|name| !name.contains([' ', '.', '/'])).and_then(clients::of_name)
            {
                (self.client, self.passage) = (client, self.passage + 1);
            }
            line.is_error = envelope::sounds_like_error(&line.message);
            let is_message = line.is_error
                || line.message.len() > 30 && !line.text.starts_with("      ")
                || line.message.len() > 100;
            line.client = if is_message { clients::of_message(&line.message, None, self.client) } else { self.client };
            let is_kubectl = self.command.as_ref().is_none_or(|command| command.program() == "kubectl");
            let is_of_log =
                is_kubectl && line.client != Client::Person || line.is_error && line.client < Client::Unknown;
            line.place = if is_of_log { self.logs.clone() } else { self.shell.clone() };
            self.has_output = true;
            self.name_value(line);
        }
    }

    fn read_remark(&mut self, lower: &str) {
        self.passage += 1;
        self.open_key = None;
        self.is_sample = prose::introduces_sample(lower);
        self.said_place = place_in_words(lower);
        // A remark between a command and its output leaves them together.
        if self.has_output || self.command.is_none() {
            self.shell = self.said_place.clone().unwrap_or_else(|| self.home.clone());
            self.logs = self.shell.clone();
            self.client = clients::of_remark(lower);
        }
    }

    /// Events and logs under `kubectl describe pod` belong to that pod's node.
    fn follow_description(&mut self, message: &str) {
        match yaml_entry(message) {
            Some(("Name", name)) => self.described = Some(name.into()),
            Some(("Node", node)) if node.contains('/') && self.described.is_some() => {
                let pod = self.described.take().unwrap_or_default();
                self.client = Workload::named(&pod).client();
                self.logs = Place { node: node.split('/').next().map(Into::into), pod: Some(pod.into()) };
            }
            _ => {}
        }
    }

    /// Rewrites `value: X` under `name: N` as `N=X`, `- X` under `key:` as `key: X`, and some keys as `parent.key`.
    fn name_value(&mut self, line: &mut Line) {
        let variable = self.variable.take();
        match yaml_entry(&line.message) {
            Some(("name", name)) => self.variable = Some(unquote(name).into()),
            Some(("value", value)) if variable.is_some() => {
                line.message = format!("{}={}", variable.unwrap_or_default(), unquote(value))
            }
            Some((key, _)) if self.open_key.as_ref().is_some_and(|parent| needs_parent(parent, key)) => {
                line.message = format!("{}.{}", self.open_key.take().unwrap_or_default(), line.message)
            }
            Some((key, value)) => self.open_key = matches!(value, "" | "[" | "|" | ">" | "|-").then(|| key.into()),
            None => {
                let is_list_of_ranges =
                    |key: &&String| contains_any(key, &["CIDR", "Cidr", "ubnets", "cidr", "udiences", "clusterDNS"]);
                if let Some(key) =
                    self.open_key.as_ref().filter(is_list_of_ranges).filter(|_| line.message.starts_with(['-', '"']))
                {
                    line.message = format!("{key}: {}", unquote(line.message.trim_start_matches("- ")));
                }
            }
        }
    }
}

fn needs_parent(parent: &str, key: &str) -> bool {
    matches!((parent, key), ("proxy" | "kubeProxy", "disabled" | "enabled") | ("ingress", "hostname"))
}
