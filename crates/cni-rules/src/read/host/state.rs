//! The node's own state: processes, containers, CNI files, kernel settings and variables.

use crate::{
    model::{
        Attempt, CniFile, Fact, Setting,
        fact::{self, Client},
    },
    observed::{all::Observed, seen::At},
    read::section::Section,
    text::{
        scan::{after, contains_any, first_word},
        shell::Command,
    },
};

pub fn read(section: &Section<'_>, seen: &mut Observed) {
    read_processes(section, seen);
    read_cni_files(section, seen);
    read_short_answers(section, seen);
}

fn read_processes(section: &Section<'_>, seen: &mut Observed) {
    let is_container_list = |command: &&Command| command.has("ps") || command.has("containers");
    let Some(command) = section
        .runs(&["ps", "pgrep"])
        .or(section.runs(&["crictl", "docker", "nerdctl", "talosctl"]).filter(is_container_list))
    else {
        return read_sockets(section, seen);
    };
    let Some(at) = section.lacking() else { return };
    seen.formats.insert("processes");
    read_program(section, command, &at, "kube-proxy", [fact::ProxyProcess::Running, fact::ProxyProcess::Absent], seen);
    read_program(section, command, &at, "kube-apiserver", [fact::ApiListening::Yes, fact::ApiListening::No], seen);
}

fn read_program<F: Fact>(
    section: &Section<'_>,
    command: &Command,
    at: &At<'_>,
    program: &str,
    [yes, no]: [F; 2],
    seen: &mut Observed,
) {
    let is_program =
        |word: &str| word.rsplit('/').next() == Some(program) || word.starts_with(&format!("k8s_{program}_"));
    let mut rows = section
        .output()
        .filter(|line| line.message.split(' ').any(is_program) && !contains_any(&line.message, &["grep ", "no kube-"]));
    let is_asked_for = command
        .words
        .iter()
        .chain(&command.grep_terms())
        .any(|word| word.len() > 3 && program.contains(word.trim_start_matches("--name=")));
    let is_full_list = command.pipeline.is_none()
        && command.arguments().len() <= 1
        && section.output().count() > 2
        && program == "kube-proxy";
    // pgrep prints only what it found, though perhaps not its name.
    if command.program() == "pgrep"
        && is_asked_for
        && command.pipeline.is_some()
        && rows.clone().next().is_none()
        && !section.lines.is_empty()
    {
        return;
    }
    if let Some(row) = rows.clone().find(|line| !line.message.contains("Exited")) {
        seen.state(yes, section.at(row));
    } else if let Some(row) = rows.next() {
        seen.state(no, section.at(row));
        seen.attempts.add(Attempt::showing(Client::Unknown, fact::Error::Broken), section.at(row));
    } else if is_asked_for && (program == "kube-proxy" || !is_on_worker(at)) || is_full_list {
        seen.state(no, at.clone().stated_unless(is_asked_for || command.program() != "ps"));
    }
}

/// No API server is expected there.
fn is_on_worker(at: &At<'_>) -> bool {
    at.place.node_name().is_some_and(|name| contains_any(name, &["worker", "agent"]))
}

fn read_sockets(section: &Section<'_>, seen: &mut Observed) {
    let Some(command) = section.runs(&["ss", "netstat", "lsof"]).filter(|command| !command.mentions("-r")) else {
        return;
    };
    let listener = section
        .output()
        .find(|line| line.message.contains("LISTEN") && contains_any(&line.message, &[":6443 ", "kube-apiserver"]));
    match (listener, section.lacking()) {
        (Some(line), _) => seen.state(fact::ApiListening::Yes, section.at(line)),
        (None, Some(at)) if (command.mentions("6443") || command.mentions("apiserver")) && !is_on_worker(&at) => {
            seen.state(fact::ApiListening::No, at)
        }
        _ => return,
    }
    seen.formats.insert("processes");
}

fn read_cni_files(section: &Section<'_>, seen: &mut Observed) {
    let listing = section.runs(&["ls", "ll", "tree", "find", "talosctl"]).filter(|command| command.mentions("net.d"));
    let words = listing
        .filter(|command| command.program() == "ls")
        .iter()
        .flat_map(|command| &command.words)
        .collect::<Vec<_>>();
    let folder = words
        .iter()
        .map(|word| word.trim_end_matches('/'))
        .find(|word| word.starts_with('/') && word.ends_with("net.d"));
    let mut any = false;
    for line in section.output().filter(|line| listing.is_some() || line.message.starts_with("-rw")) {
        for file in line.message.split(' ').filter(|word| word.ends_with(".conflist") || word.ends_with(".conf")) {
            any = true;
            seen.formats.insert("CNI files");
            let path = folder.map(|folder| format!("{folder}/{file}")).filter(|_| !file.contains('/'));
            if let Some(plugin) = section.cast.cni_in(file) {
                seen.cni_configs.add(CniFile { plugin, path }, section.at(line));
            }
            seen.state(fact::CniConfig::Present, section.at(line));
        }
    }
    if let Some(at) = section
        .lacking()
        .filter(|_| listing.is_some_and(|command| command.pipeline.is_none() && !command.mentions("multus.d")) && !any)
    {
        seen.formats.insert("CNI files");
        seen.state(fact::CniConfig::Empty, at);
    }
}

/// Outputs that mean nothing without their command.
fn read_short_answers(section: &Section<'_>, seen: &mut Observed) {
    let (Some(command), Some(at)) = (section.command, section.lacking()) else { return };
    let answer = section.output().next().map_or("", |line| line.message.as_str());
    match command.program() {
        "cat" if command.mentions("ip_forward") && ["0", "1"].contains(&answer) => {
            seen.state(if answer == "0" { fact::PodForwarding::Off } else { fact::PodForwarding::On }, at)
        }
        "cat" if command.mentions("bridge-nf-call-iptables") && answer == "0" => {
            seen.state(fact::PodBridgeFilter::Off, at)
        }
        "lsmod" if command.grep_terms().iter().any(|term| term == "br_netfilter") && answer.is_empty() => {
            seen.state(fact::PodBridgeFilter::Off, at)
        }
        "env" | "printenv" if command.would_show("https_proxy") && answer.is_empty() => {
            return seen.state(fact::HttpProxy::Unset, at.stated());
        }
        "aws" if command.has("get-caller-identity") || command.has("get-instance-profile") => {
            for line in section.output() {
                let arn = after(&line.message, "arn:")
                    .map(|rest| first_word(rest).trim_end_matches(['"', ',']))
                    .filter(|arn| arn.contains("role/"));
                arn.into_iter()
                    .for_each(|arn| seen.settings.add((Setting::NodeRole, format!("arn:{arn}")), section.at(line)));
            }
            return;
        }
        _ => return,
    }
    seen.formats.insert("node settings");
}
