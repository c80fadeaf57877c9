//! Hands a section to each reader.

use super::{knowledge::Knowledge, section::Section};
use crate::{
    model::{Attempt, Firmness, Setting, UnknownError, fact},
    observed::{
        all::{MOST_CLAIMS, Observed},
        seen::{At, Seen},
    },
    read::{
        credentials::blobs,
        host::{clocks, settings, state},
        kube::{
            describe, documents, kubectl,
            messages::{Holding, Objects},
            tables,
        },
        logs::{api_errors, signals},
        net::{dials, firewall, probes, proxy_rules, routes},
    },
    streams::{
        line::{Kind, Line},
        source::{EVIDENCE_VERSION, GAP},
    },
    text::{
        envelope::{self, Level},
        scan::contains_any,
        stance,
    },
};
use std::collections::BTreeMap;

pub fn read_section(section: &Section<'_>, rules: &Knowledge, seen: &mut Observed) {
    let is_all_log = section.heading.is_none() && section.lines.iter().all(|line| line.kind == Kind::Log);
    let is_probe = probes::read(section, seen);
    let objects = if is_all_log { Objects::default() } else { documents::read(section, seen) };
    let mut unknown: BTreeMap<u64, &Line> = BTreeMap::new();
    let in_text = section.lines.iter().enumerate().map(|(index, line)| (line, objects.holding(index)));
    let free = section.heading.into_iter().chain(&objects.messages).map(|line| (line, None));
    for (line, holder) in free.chain(in_text) {
        let is_known = read_line(section, line, holder, rules, seen) || is_probe && line.kind != Kind::Log;
        if line.firmness != Firmness::Log && !line.is_error() {
            continue;
        }
        // A stranger's logger may give no level.
        let is_calm = !line.is_error() && (line.writer.value.is_known() || !line.message.contains("failed"));
        seen.advance(line.when, is_calm);
        if line.is_error() && !is_known && !kubectl::is_not_found(&line.message) {
            let last = unknown.entry(line.when.stream).or_insert(line);
            *last = if line.level >= last.level { line } else { last };
        }
    }
    unknown.into_values().for_each(|line| note_unknown_error(section, line, seen));
    blobs::read(section, seen);
    if is_all_log {
        return;
    }
    describe::read(section, seen);
    tables::read(section, seen);
    kubectl::read(section, seen);
    routes::read(section, seen);
    proxy_rules::read(section, seen);
    firewall::read(section, seen);
    state::read(section, seen);
    clocks::read(section, seen);
}

/// Returns whether a rule knows the line.
fn read_line(
    section: &Section<'_>,
    line: &Line,
    holder: Option<Holding>,
    rules: &Knowledge,
    seen: &mut Observed,
) -> bool {
    match line.kind {
        _ if holder == Some(Holding::Schema) => return true,
        Kind::Ignored => return true,
        Kind::Gap => {
            seen.gaps.add(line.message[GAP.len()..].into(), At::bare(section.source, 0));
            // The version needs no storage, so a server that gives it and then hangs is reachable.
            if contains_any(&line.message, &["context deadline exceeded", "the server gave no answer in"])
                && seen.setting(Setting::ServerVersion).next().is_some()
            {
                seen.state(fact::ApiHangs::Yes, section.at(line));
                seen.attempts.add(Attempt::showing(fact::Client::Unknown, fact::Error::Broken), section.at(line));
                return true;
            }
        }
        Kind::Log => drop(seen.formats.insert("log lines")),
        _ if dials::read(section, line, seen) => return true,
        _ if is_newer_evidence(&line.message) => {
            let gap = "A later release of cni-doctor saved this evidence, and this one may not understand all of it.";
            seen.gaps.add(gap.into(), section.at(line).on_node(None));
        }
        _ => {}
    }
    if seen.claims.len() < MOST_CLAIMS && holder.is_none() && !line.is_sample && line.is_wording() {
        seen.claims.add(stance::claims_in(&line.message), section.at(line));
    }
    let hits = rules.keys().find(&line.message, line.kind == Kind::Log && !section.whole);
    // The messages in an object are read apart, each with its own node and time.
    let is_setting = holder.is_some();
    let reading = signals::read(section, line, &hits.signals, is_setting, &rules.book, seen);
    let may_be_api_error = !reading.settles && !is_setting && line.kind != Kind::Command;
    let is_api_error = may_be_api_error && api_errors::read(section, line, &hits.api_errors, seen);
    if !line.is_foreign() {
        settings::read(section, line, &hits.settings, holder == Some(Holding::Node), seen);
    }
    reading.understood || is_api_error || is_setting
}

fn note_unknown_error(section: &Section<'_>, line: &Line, seen: &mut Observed) {
    const OF_THE_API: [&str; 10] =
        ["watch", "list *", "sync", "token", "auth", "dial tcp", "timeout", "timed out", "x509", "connect"];
    let error = UnknownError {
        is_fatal: line.level == Level::Fatal,
        may_be_of_api: contains_any(&line.message.to_ascii_lowercase(), &OF_THE_API),
        is_of_kubernetes: envelope::is_klog(&line.message) || line.speaks_of_kubernetes(),
    };
    let Some(stream) = seen.advance(line.when, false) else { return };
    let outlasts = |known: &Seen<UnknownError>| known.is_fatal && !error.is_fatal || known.last.line > line.when.line;
    if !stream.unknown_error.as_ref().is_some_and(outlasts) {
        stream.unknown_error = Some(Seen::new(error, section.at(line)));
    }
}

/// `collect -o` and `probe -o` begin their files with their format's name and version.
fn is_newer_evidence(message: &str) -> bool {
    let version = ["cni-doctor-collect/", "cni-doctor-probe/"].iter().find_map(|name| message.strip_prefix(name));
    version.and_then(|version| version.parse::<u32>().ok()).is_some_and(|version| version > EVIDENCE_VERSION)
}
