//! The calls that `probe`, `collect` and the script made themselves.

use super::probes::stop_in;
use crate::{
    model::{
        Address, Attempt, Dialled, Failure, Outcome, Stage,
        fact::{self, Client},
        time,
    },
    observed::all::Observed,
    read::logs::api_errors::read_denial,
    read::section::Section,
    streams::line::Line,
    text::{
        clean::flatten,
        scan::{after, first_word},
    },
};

/// The API server allows a token's times to be out by as many seconds.
const CLOCK_TOLERANCE: i64 = 60;

/// Returns whether the line records one.
pub fn read(section: &Section<'_>, line: &Line, seen: &mut Observed) -> bool {
    let recorded = line.text.trim().strip_prefix(Dialled::MARK).and_then(|json| serde_json::from_str(json).ok());
    let verifies = section.command.is_some_and(|command| command.words.len() > 2);
    let dialled =
        recorded.or_else(|| of_script(&line.message, verifies)).or_else(|| passed_in_first_format(&line.message));
    let Some(dialled) = dialled else { return false };
    let offset = dialled
        .date
        .as_deref()
        .and_then(time::spelled_out)
        .zip(line.when.time.exact())
        .map(|(server, own)| server - own);
    if let Some(offset) = offset {
        seen.state(
            if offset.abs() > CLOCK_TOLERANCE { fact::Clock::Skewed } else { fact::Clock::Right },
            section.at(line),
        );
    }
    let client = match line.writer.value {
        _ if line.place.is_on_pod_network => Client::Pod,
        writer if writer.is_known() => writer.client(),
        _ => Client::Person,
    };
    let mut attempt = Attempt {
        denied: dialled.denied.map(Box::new),
        certificate_names: dialled.names,
        cni: section.command.and_then(|command| section.cast.cni_in(&command.words.join(" "))?.cni),
        is_live: true,
        ..Attempt::new(client, dialled.outcome, Address::parse(&dialled.server))
    };
    if attempt.failure() == Some(Failure::Forbidden) && attempt.denied.is_none() {
        read_denial(&flatten(&dialled.error), &mut attempt);
    }
    seen.formats.insert("probes");
    seen.attempts.add(attempt, section.at(line));
    true
}

/// `probe/1: ADDRESS passed STAGE`. That format gives a failure in Go's words, which are read like any other.
fn passed_in_first_format(message: &str) -> Option<Dialled> {
    let (address, stage) = message.strip_prefix("probe/1: ")?.split_once(" passed ")?;
    let outcome = match stage {
        "tcp" => Outcome::PortOpen,
        "handshake" => Outcome::Passed(Stage::Connect),
        "tls" => Outcome::Passed(Stage::Tls),
        "token" => Outcome::Passed(Stage::Token),
        _ => Outcome::Passed(Stage::Permission),
    };
    Some(Dialled::new(&Address::parse(address)?, outcome))
}

/// `curl/1: URL [anonymous] WORDS`, where the words are those of curl's own lines that tell how the call ended.
fn of_script(message: &str, verifies: bool) -> Option<Dialled> {
    let rest = message.strip_prefix("curl/1: ")?;
    let (server, words) = (Address::parse(first_word(rest))?, &rest[first_word(rest).len()..]);
    let lower = words.to_ascii_lowercase();
    let outcome = match after(&lower, "< http/").and_then(|rest| rest.split(' ').nth(1)) {
        Some(_) if lower.starts_with(" anonymous") => {
            Outcome::Passed(if verifies { Stage::Tls } else { Stage::Connect })
        }
        Some("401") => Outcome::Failed(Failure::Unauthorized),
        Some("403") => Outcome::Failed(Failure::Forbidden),
        Some("404") if lower.contains("not found") => Outcome::Passed(Stage::Permission),
        Some("200") => Outcome::Passed(Stage::Token),
        Some(_) => Outcome::Passed(Stage::Tls),
        None => stop_in(&lower, verifies, lower.contains("client hello"))?,
    };
    let date =
        lower.find("< date: ").map(|start| words[start..].split(' ').skip(2).take(6).collect::<Vec<_>>().join(" "));
    Some(Dialled { error: words.into(), date, ..Dialled::new(&server, outcome) })
}
