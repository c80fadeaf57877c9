//! What curl, wget, nc, telnet, openssl and Test-NetConnection say, tied to the address that they were given.

use super::{lookups, ping};
use crate::{
    model::{
        Address, Attempt, Failure, Outcome, Owner, Part, Stage,
        fact::{self, Client},
        parse_ip,
    },
    observed::{all::Observed, seen::At},
    read::section::Section,
    streams::line::{Kind, Line},
    text::{
        scan::{after, contains_any, first_word, starts_with_any},
        shell::Command,
    },
};
use cni_rulebook::pattern;

pub const PROGRAMS: &[&str] = &["curl", "wget", "nc", "ncat", "netcat", "telnet", "Test-NetConnection", "tnc"];

/// Returns whether the section held a probe.
pub fn read(section: &Section<'_>, seen: &mut Observed) -> bool {
    ping::read(section, seen);
    if lookups::read(section, seen) {
        return true;
    }
    read_verification(section, seen);
    let command = section.runs(PROGRAMS);
    // Over UDP, nc takes silence for success.
    let is_udp =
        |word: &String| word.starts_with('-') && !word.starts_with("--") && word.contains('u') || word == "--udp";
    if section.runs(&["nc", "ncat", "netcat"]).is_some_and(|command| command.words.iter().any(is_udp)) {
        return true;
    }
    let mut probe = Probe { command, target: command.and_then(target_of), ..Probe::default() };
    let mut found = false;
    for line in section.lines.iter().filter(|line| !line.is_sample && matches!(line.kind, Kind::Text | Kind::Remark)) {
        if let Some(target) = target_in(&line.message).filter(|_| line.kind == Kind::Text) {
            if probe.verdict.is_some()
                && probe.target.as_ref().is_some_and(|known| known.ip().is_some() && *known != target)
            {
                found |= probe.finish(section, seen);
                probe = Probe::default();
            }
            probe.resolved = target.ip();
            probe.target.get_or_insert(target);
        }
        probe.take(line);
    }
    found | probe.finish(section, seen)
}

#[derive(Default)]
struct Probe<'a> {
    command: Option<&'a Command>,
    target: Option<Address>,
    resolved: Option<std::net::IpAddr>,
    verdict: Option<(Outcome, &'a Line)>,
    said_hello: bool,
    answered_as_api: bool,
    last: Option<&'a Line>,
}

impl<'a> Probe<'a> {
    fn take(&mut self, line: &'a Line) {
        let Some(target) = &self.target else { return };
        let lower = line.message[..line.message.floor_char_boundary(500)].to_ascii_lowercase();
        let has = |parts: &[&str]| contains_any(&lower, parts);
        let verifies = self.command.is_some_and(|command| command.mentions("--cacert"));
        let has_token = self.command.is_some_and(|command| command.mentions("Bearer"));
        if line.kind == Kind::Remark {
            // Only a hang has no output of its own to paste.
            if self.verdict.is_none()
                && self.command.is_some()
                && has(&["hangs", "times out", "timed out"])
                && !has(&["if "])
            {
                self.verdict = Some((Outcome::Failed(Failure::Timeout), line));
            }
            return;
        }
        self.last = Some(line);
        let is_status = starts_with_any(&lower, &["< http/", "http/"])
            || has(&["\"code\": ", "\"code\":4", "awaiting response... ", "returned error: "]);
        let is_api_answer = ["ok", "pong"].contains(&lower.as_str())
            || has(&[
                "\"gitversion\"",
                "system:anonymous",
                "\"kind\": \"status\"",
                "\"kind\":\"status\"",
                "audit-id:",
                "check passed",
                "\"apiversions\"",
            ]);
        self.answered_as_api |= is_api_answer;
        self.said_hello |= has(&["client hello"]);
        let failed = Outcome::Failed;
        let outcome = if let Some(outcome) = stop_in(&lower, verifies, self.said_hello) {
            outcome
        } else if has_token && (is_status && has(&["401"]) || has(&["\"unauthorized\""])) {
            failed(Failure::Unauthorized)
        } else if is_api_answer
            || is_status && !has(&["connection established"])
            || has(&["sent an http request to an https server"])
            || ["200", "401", "403", "unauthorized"].contains(&lower.as_str())
        {
            Outcome::Passed(if verifies { Stage::Tls } else { Stage::Connect })
        } else if has(&["succeeded!", "connected to ", ") open", "tcptestsucceeded : true", "... connected"])
            || lower.ends_with(&format!("{} open", target.port))
        {
            Outcome::PortOpen
        } else {
            return;
        };
        // The first failure is the specific one; later lines sum it up less exactly.
        match self.verdict.clone() {
            Some((Outcome::Failed(_), _)) => {}
            Some((Outcome::Passed(_), _))
                if ![Failure::Unauthorized, Failure::Proxy].map(failed).contains(&outcome) => {}
            _ => self.verdict = Some((outcome, line)),
        }
    }

    fn finish(&self, section: &Section<'a>, seen: &mut Observed) -> bool {
        let Some(target) = &self.target else { return false };
        let stopped_at = |failure| self.last.map(|line| (Outcome::Failed(failure), line));
        let is_interrupted = self.last.is_some_and(|line| {
            contains_any(&line.message, &["Trying ", "^C", "Connecting to ", "Client hello", "CApath"])
        });
        let verdict = match self.verdict.clone() {
            Some((Outcome::PortOpen, _)) if self.said_hello && is_interrupted => stopped_at(Failure::HandshakeTimeout),
            None if is_interrupted => stopped_at(Failure::Timeout),
            verdict => verdict,
        };
        let Some((outcome, line)) = verdict else { return false };
        let mut at = At { owner: Owner::playing(Part::Person), ..section.at(line) };
        let quoted = section
            .heading
            .filter(|_| self.command.is_some())
            .map(|heading| format!("{} … {}", heading.text.trim(), line.text.trim()));
        at.text = quoted.as_deref().unwrap_or(at.text);
        at.place = section.heading.filter(|_| self.command.is_some()).unwrap_or(line).place.clone();
        seen.formats.insert("probes");
        if matches!(target.port, 10249 | 10256) {
            seen.state(
                if outcome == Outcome::Failed(Failure::Refused) {
                    fact::ProxyProcess::Absent
                } else {
                    fact::ProxyProcess::Running
                },
                at.stated(),
            );
            return true;
        }
        let client = if at.place.is_on_pod_network { Client::Pod } else { Client::Person };
        let mut attempt = Attempt::new(client, outcome, Some(target.clone()));
        attempt.resolved = self.resolved.filter(|_| target.ip().is_none());
        seen.attempts.add(attempt.doubted_if(!target.looks_like_api() && !self.answered_as_api), at);
        true
    }
}

/// How far a call got, by the words with which it stopped. `verifies` says that it was given the right CA.
pub fn stop_in(lower: &str, verifies: bool, said_hello: bool) -> Option<Outcome> {
    let has = |parts: &[&str]| contains_any(lower, parts);
    let failed = Outcome::Failed;
    Some(
        if has(&[
            "connect tunnel failed",
            "from proxy after connect",
            "could not resolve proxy",
            "proxy tunneling failed",
            "x-squid-error",
        ]) {
            failed(Failure::Proxy)
        } else if has(&["could not resolve", "unable to resolve host", "name or service not known", "bad address"]) {
            failed(Failure::Dns)
        } else if has(&["no alternative certificate subject name", "subjectaltname does not match"]) && verifies {
            failed(Failure::MissingName)
        } else if has(&["problem: certificate has expired"]) {
            failed(Failure::CertExpired)
        } else if has(&["problem: certificate is not yet valid"]) {
            failed(Failure::CertNotYetValid)
        } else if has(&["ssl certificate problem", "curl: (60)", "cannot verify"]) {
            if verifies { failed(Failure::UnknownAuthority) } else { Outcome::Passed(Stage::Connect) }
        } else if has(&["network is unreachable"]) {
            failed(Failure::Unreachable)
        } else if has(&["no route to host"]) {
            failed(Failure::NoRoute)
        } else if has(&["connection refused"]) {
            failed(Failure::Refused)
        } else if has(&["ssl connection timeout"]) {
            failed(Failure::HandshakeTimeout)
        } else if has(&[
            "timed out",
            "timeout was reached",
            "curl: (28)",
            "connection timeout",
            "ncat: timeout",
            "tcptestsucceeded : false",
        ]) {
            failed(if said_hello { Failure::HandshakeTimeout } else { Failure::Timeout })
        } else if has(&["reset by peer", "ssl_error_syscall", "unexpected eof"]) {
            failed(Failure::Reset)
        } else if has(&["couldn't connect to server", "could not connect to server"]) {
            // curl hides the reason. A refusal is prompt, and the kernel gives up on a neighbour after three seconds.
            let waited = after(lower, " after ").and_then(|rest| first_word(rest).parse::<u32>().ok());
            failed(if waited.is_some_and(|millis| millis > 2500) { Failure::NoRoute } else { Failure::Refused })
        } else {
            return None;
        },
    )
}

fn target_of(command: &Command) -> Option<Address> {
    let words = || command.words.iter().skip(1).map(String::as_str);
    if matches!(command.program(), "curl" | "wget") {
        let is_bare_address =
            |word: &&str| Address::parse(word).is_some_and(|address| address.ip().is_some() || address.is_loopback());
        let url = words().rev().find(|word| word.starts_with("https://")).or_else(|| words().find(is_bare_address))?;
        return match url.contains("$KUBERNETES_SERVICE_HOST") || url.contains("${KUBERNETES_SERVICE_HOST}") {
            true => Some(Address::new("kubernetes.default", 443)),
            false => Address::parse(url).filter(|address| !address.host.contains(['<', '$'])),
        };
    }
    let host = words().position(|word| !word.starts_with('-') && word.parse::<u32>().is_err())?;
    let port = words().skip(host).find_map(|word| word.parse().ok());
    let host = words().nth(host)?;
    port.map_or_else(|| Address::parse(host), |port| Some(Address::new(host, port)))
}

/// The address in a line that names what is being dialled.
fn target_in(message: &str) -> Option<Address> {
    if let Some(rest) = message.strip_prefix("* Trying ").or(message.strip_prefix("Trying ")) {
        let address = first_word(rest).trim_end_matches(['.', '^', 'C']);
        return address
            .rsplit_once(':')
            .filter(|(host, _)| parse_ip(host).is_some())
            .and_then(|(host, port)| Some(Address::new(host, port.parse().ok()?)));
    }
    if !starts_with_any(
        message,
        &["* ", "curl: ", "nc: ", "Connection to ", "Ncat: ", "Connecting to ", "WARNING: TCP connect"],
    ) {
        return None;
    }
    let named = pattern!(
        r"(?:onnect(?:ed|ing|ion)?(?: to)?) \(?\[?([\w.:-]*?[\w])\]?(?: \([^)]*\))?(?: port | : | |:)(\d+)\b(?:[^.:\w]|[.:] |\.?$|\.\.\.)"
    );
    named.groups(message).and_then(|found| Some(Address::new(found.get(1), found.get(2).parse().ok()?)))
}

/// `openssl s_client`, when it was given the CA that the client trusts.
fn read_verification(section: &Section<'_>, seen: &mut Observed) {
    let command = section.runs(&["openssl"]).filter(|command| command.has("-CAfile"));
    let Some(target) = command.and_then(|command| Address::parse(command.flag(&["-connect"])?)) else { return };
    for line in section.output() {
        let outcome = match after(&line.message, "Verify return code: ").map(first_word) {
            Some("0") => Outcome::Passed(Stage::Tls),
            Some("9") => Outcome::Failed(Failure::CertNotYetValid),
            Some("10") => Outcome::Failed(Failure::CertExpired),
            Some("7" | "18" | "19" | "20" | "21") => Outcome::Failed(Failure::UnknownAuthority),
            _ => continue,
        };
        seen.formats.insert("probes");
        let attempt = Attempt::new(Client::Person, outcome, Some(target.clone()));
        seen.attempts.add(attempt.doubted_if(!target.looks_like_api()), section.at(line));
    }
}
