//! Prompts and the commands after them.

use super::{prose, scan::starts_with_any};

const PROGRAMS: [&str; 72] = [
    "kubectl",
    "k",
    "kc",
    "oc",
    "microk8s.kubectl",
    "microk8s",
    "k3s",
    "k0s",
    "kubectl.exe",
    "helm",
    "kubeadm",
    "eksctl",
    "aws",
    "az",
    "gcloud",
    "kops",
    "talosctl",
    "calicoctl",
    "cilium",
    "curl",
    "curl.exe",
    "wget",
    "nc",
    "ncat",
    "telnet",
    "ping",
    "ping6",
    "nslookup",
    "dig",
    "getent",
    "Test-NetConnection",
    "tnc",
    "ip",
    "route",
    "ifconfig",
    "netstat",
    "ss",
    "iptables",
    "ip6tables",
    "nft",
    "ipvsadm",
    "sysctl",
    "crictl",
    "docker",
    "ps",
    "pgrep",
    "ls",
    "cat",
    "grep",
    "tail",
    "journalctl",
    "systemctl",
    "timedatectl",
    "date",
    "openssl",
    "firewall-cmd",
    "ufw",
    "env",
    "printenv",
    "lsmod",
    "ssh",
    "export",
    "update-alternatives",
    "md5sum",
    "sha1sum",
    "sha256sum",
    "hostname",
    "dmesg",
    "tcpdump",
    "ansible",
    "chronyc",
    "nerdctl",
];

#[derive(Clone, Debug, Default)]
pub struct Command {
    /// The words before the first pipe, without `sudo` or a wrapper such as `kubectl exec POD --`.
    pub words: Vec<String>,
    /// What follows the first pipe, unless it lets everything through.
    pub pipeline: Option<String>,
    /// The machine or pod that it ran on.
    pub host: Option<String>,
    pub in_pod: bool,
}

/// What stands before a command.
pub struct Prompt<'t> {
    host: Option<&'t str>,
    in_pod: bool,
    /// Empty after a bare prompt.
    pub command: &'t str,
}

pub fn prompt(line: &str) -> Option<Prompt<'_>> {
    let line = line.trim();
    // Most lines of a long input are parts of a document.
    if line.starts_with(['"', '{', '}', ']']) {
        return None;
    }
    let anonymous = |command| Some(Prompt { host: None, in_pod: false, command });
    if let Some(rest) = line.strip_prefix("PS ").or(line.strip_prefix("C:\\")) {
        return anonymous(rest.split_once('>')?.1.trim());
    }
    if line.starts_with("$ ") || line.starts_with("% ") || line.starts_with("❯ ") || line == "$" {
        return anonymous(line.split_once(' ').map_or("", |(_, command)| command.trim()));
    }
    if let Some(rest) = line.strip_prefix("➜ ").or(line.strip_prefix("~ ").filter(|rest| is_bare_command(rest))) {
        let starts = rest.match_indices(' ').map(|(space, _)| &rest[space + 1..]);
        return std::iter::once(rest).chain(starts).find(|command| is_bare_command(command)).and_then(anonymous);
    }
    if let Some(rest) = line.strip_prefix(['#', '$']).map(str::trim_start) {
        return is_bare_command(rest).then_some(rest).and_then(anonymous);
    }
    if let Some(rest) = line.strip_prefix("/ #").or(line.strip_prefix("/ $")) {
        return Some(Prompt { host: None, in_pod: true, command: rest.trim() });
    }
    named_prompt(line).or_else(|| is_bare_command(line).then_some(line).and_then(anonymous))
}

/// A line of the shell's `history`, without its number.
pub fn from_history(line: &str) -> Option<&str> {
    let (number, command) = line.split_once("  ")?;
    number.parse::<u32>().ok().map(|_| command.trim()).filter(|command| is_bare_command(command))
}

/// The API's answers end without a newline, so the next prompt follows them on the same line.
pub fn output_before_prompt(line: &str) -> Option<(&str, &str)> {
    let body = line.trim_start();
    let output = ["ok", "pong", "}", "200", "401", "403"].into_iter().find(|output| body.starts_with(output))?;
    let rest = &body[output.len()..];
    let is_clear = !output.starts_with(char::is_alphabetic) || starts_with_any(rest, &["[", "root@"]);
    (is_clear && rest.contains('@') && named_prompt(rest).is_some()).then(|| line.split_at(line.len() - rest.len()))
}

/// `user@host:dir$`, `[user@host dir]#`, `user@host dir %`, `host:~ #`, `host$` and `bash-5.1#`.
fn named_prompt(line: &str) -> Option<Prompt<'_>> {
    let line = line.strip_prefix('(').and_then(|rest| rest.split_once(") ")).map_or(line, |(_, rest)| rest);
    let sign = line.bytes().take(120).position(|byte| matches!(byte, b'$' | b'#' | b'%'))?;
    let (head, command) = (line[..sign].trim_matches(['[', ']', ' ']), &line[sign + 1..]);
    if head.split(' ').count() > 2
        || head.contains(['"', '=', '{'])
        || !(command.is_empty() || command.starts_with(' ') || is_bare_command(command))
    {
        return None;
    }
    let machine = head.split([':', ' ']).next()?;
    let host = match machine.split_once('@') {
        Some((_, host)) => Some(host),
        None if starts_with_any(head, &["bash-", "sh-", "~"]) => None,
        None if head.contains(":~") || head.contains(":/") && !head.contains("://") => Some(machine),
        None if machine == head && is_bare_command(command.trim()) => Some(machine),
        None => return None,
    };
    if host.is_some_and(|host| {
        host.is_empty() || !host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte))
    }) {
        return None;
    }
    Some(Prompt { host, in_pod: host.is_some_and(is_pod_name), command: command.trim() })
}

/// A debugging image's name, or one that ends as a Deployment's pods do.
pub fn is_pod_name(host: &str) -> bool {
    let mut parts = host.rsplit('-');
    let is_generated = |part: Option<&str>, lengths: std::ops::RangeInclusive<usize>| {
        part.is_some_and(|part| {
            lengths.contains(&part.len()) && part.bytes().all(|byte| b"bcdfghjklmnpqrstvwxz2456789".contains(&byte))
        })
    };
    starts_with_any(
        host,
        &["netshoot", "busybox", "dnsutils", "tmp-shell", "nettest", "curl", "multitool", "network-multitool"],
    ) || host.split('-').any(|part| part == "pod")
        || is_generated(parts.next(), 5..=5) && is_generated(parts.next(), 8..=10)
}

fn is_bare_command(text: &str) -> bool {
    let text = text.strip_prefix("sudo ").unwrap_or(text);
    let (first, rest) = text.split_once(' ').unwrap_or((text, ""));
    let program = first.strip_prefix('/').and_then(|path| path.rsplit('/').next()).unwrap_or(first);
    let is_known = PROGRAMS.contains(&program)
        || starts_with_any(program, &["iptables-", "ip6tables-"]) && !program.ends_with(':');
    // `iptables v1.8.9 (legacy)`, `ip daddr ...` and `cilium 3 3 3` are output.
    let is_output = starts_with_any(
        rest.trim_start(),
        &["v1", "v2", "daddr ", "saddr ", "failed ", "error", "version v", "version 1"],
    ) || ["cilium", "k3s", "k0s", "docker", "microk8s", "aws", "ssh"].contains(&program)
        && !rest.starts_with(|c: char| c.is_ascii_lowercase() || c == '-');
    let stands_alone =
        !rest.is_empty() || program.len() > 3 && !["kubectl", "kubeadm", "iptables", "helm", "curl"].contains(&program);
    is_known && stands_alone && !is_output && !prose::continues_as_sentence(text)
}

impl Command {
    pub fn parse(text: &str) -> Self {
        Self::new(&Prompt { host: None, in_pod: false, command: text })
    }

    pub fn new(prompt: &Prompt<'_>) -> Self {
        let (mut words, pipeline) = split_words(prompt.command);
        let keeps_all =
            cni_rulebook::pattern!(r"^\s*([jy]q( -[cCMPS]+)* '?\.'?|cat|less( -\w+)?|more|column -t|sort|tee \S+)\s*$");
        let pipeline = pipeline.filter(|filter| !keeps_all.is_match(filter));
        let mut command =
            Self { words: Vec::new(), pipeline, host: prompt.host.map(Into::into), in_pod: prompt.in_pod };
        for _ in 0..4 {
            let is_prefix = |word: &String| {
                ["sudo", "time", "timeout", "-E", "chroot", "/host"].contains(&word.as_str())
                    || word.contains('=')
                    || word.parse::<u32>().is_ok()
            };
            command.words = words.into_iter().skip_while(is_prefix).collect();
            command.name_program();
            match command.unwrap_remote() {
                Some(inner) if inner.len() == 1 => words = split_words(&inner[0]).0,
                Some(inner) => words = inner,
                None => break,
            }
        }
        command
    }

    fn name_program(&mut self) {
        if matches!(self.program(), "microk8s" | "k3s" | "k0s")
            && self.words.get(1).is_some_and(|word| matches!(word.as_str(), "kubectl" | "kc" | "crictl"))
        {
            self.words.remove(0);
        }
        if let Some(first) = self.words.first_mut() {
            *first = match first.rsplit('/').next().unwrap_or_default().trim_end_matches(".exe") {
                "k" | "kc" | "oc" | "microk8s.kubectl" => "kubectl".into(),
                other => other.into(),
            };
        }
    }

    /// The inner command of `ssh HOST ...` and of `kubectl exec|run|debug ... -- ...`.
    fn unwrap_remote(&mut self) -> Option<Vec<String>> {
        let arguments = self.arguments();
        if self.program() == "ssh" && arguments.len() > 1 {
            let position = self.words.iter().position(|word| word == arguments[0])?;
            self.host = arguments[0].rsplit('@').next().map(Into::into);
            return Some(self.words[position + 1..].to_vec());
        }
        if matches!(self.program(), "sh" | "bash") && self.has("-c") {
            return self.words.last().map(|script| vec![script.clone()]);
        }
        // Older kubectl needed no `--` after the pod's name.
        let pod = arguments.get(1).filter(|_| arguments[0] == "exec" && arguments.len() > 2);
        let position = |wanted: &str| self.words.iter().position(|word| word == wanted);
        let dashes = position("--").or_else(|| position(pod?)).filter(|_| self.program() == "kubectl")?;
        let target = arguments.get(1).copied().unwrap_or_default().to_owned();
        self.in_pod = !target.starts_with("node/");
        self.host = target.rsplit('/').next().map(Into::into);
        Some(self.words[dashes + 1..].to_vec())
    }

    pub fn program(&self) -> &str {
        self.words.first().map_or("", String::as_str)
    }

    pub fn has(&self, word: &str) -> bool {
        self.words.iter().any(|own| own == word)
    }

    pub fn mentions(&self, part: &str) -> bool {
        self.words.iter().chain(&self.pipeline).any(|word| word.contains(part))
    }

    /// The value of a flag, given as `--flag value` or `--flag=value`.
    pub fn flag(&self, names: &[&str]) -> Option<&str> {
        self.words.iter().enumerate().find_map(|(index, word)| match word.split_once('=') {
            Some((name, value)) if names.contains(&name) => Some(value),
            _ => self.words.get(index + 1).map(String::as_str).filter(|_| names.contains(&word.as_str())),
        })
    }

    /// The words that are neither the program, a flag nor a common flag's value.
    pub fn arguments(&self) -> Vec<&str> {
        const TAKE_A_VALUE: [&str; 19] = [
            "-n",
            "--namespace",
            "-o",
            "--output",
            "-c",
            "--container",
            "-l",
            "--selector",
            "--kubeconfig",
            "--context",
            "--server",
            "--as",
            "--as-group",
            "--field-selector",
            "--image",
            "--tail",
            "--subresource",
            "--sort-by",
            "--since",
        ];
        let takes_value = |flag: &str| match self.program() {
            "kubectl" => TAKE_A_VALUE.contains(&flag),
            "ssh" => ["-i", "-p", "-l", "-J", "-o"].contains(&flag),
            _ => false,
        };
        let pairs = self.words.iter().zip(self.words.iter().skip(1));
        pairs
            .filter(|(before, word)| !word.starts_with('-') && !takes_value(before))
            .map(|(_, word)| word.as_str())
            .collect()
    }

    /// Whether the output, had it held `text`, would show it: it is unfiltered, or filtered for part of that text.
    pub fn would_show(&self, text: &str) -> bool {
        self.pipeline.is_none()
            || self.grep_terms().iter().any(|term| text.to_ascii_lowercase().contains(&term.to_ascii_lowercase()))
    }

    /// The alternatives that the output was filtered for, when nothing else narrowed it.
    pub fn grep_terms(&self) -> Vec<String> {
        let (words, next) = split_words(self.pipeline.as_deref().unwrap_or_default());
        let narrows = next.is_some_and(|next| !starts_with_any(next.trim_start(), &["wc", "grep -v grep"]));
        if narrows
            || !words.first().is_some_and(|program| program.ends_with("grep"))
            || words.iter().any(|word| word == "-v")
        {
            return Vec::new();
        }
        let terms = words
            .iter()
            .skip(1)
            .filter(|word| !word.starts_with('-') && word.parse::<u32>().is_err())
            .flat_map(|word| word.split('|'));
        terms.map(|term| term.replace(['\\', '[', ']', '^'], "")).filter(|term| !term.is_empty()).collect()
    }
}

/// The words of the first simple command, and the text after a pipe that follows it.
fn split_words(text: &str) -> (Vec<String>, Option<String>) {
    const MOST_WORDS: usize = 200;
    let mut words = vec![String::new()];
    let mut quote = None;
    let mut pipeline = None;
    for (offset, c) in text.char_indices() {
        match (quote, c) {
            (None, '\'' | '"') => quote = Some(c),
            (Some(open), _) if open == c => quote = None,
            (None, '|') if !text[offset..].starts_with("||") => {
                pipeline = Some(text[offset + 1..].to_owned());
                break;
            }
            (None, '|' | ';') => break,
            (None, '&') if text[offset..].starts_with("&&") => break,
            (None, '#') if words.last().is_some_and(String::is_empty) => break,
            (None, ' ') if words.len() >= MOST_WORDS => break,
            (None, ' ') if words.last().is_some_and(|word| !word.is_empty()) => words.push(String::new()),
            (None, ' ') => {}
            _ => words.last_mut().into_iter().for_each(|word| word.push(c)),
        }
    }
    words.retain(|word| !word.is_empty() && word != "\\" && !word.starts_with("2>"));
    (words, pipeline)
}
