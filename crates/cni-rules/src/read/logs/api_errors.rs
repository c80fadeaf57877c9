//! Go's dial, TLS, 401 and 403 errors, whichever program wraps them.

use super::attribution::{Met, bearing_of};
use crate::{
    model::{AccessRequest, Address, Attempt, Bearing, Failure, Outcome, Owner, Part, Stage, fact::Client, parse_ip},
    observed::{all::Observed, seen::At},
    read::{net::probes, section::Section},
    streams::line::{Kind, Line},
    text::{
        envelope::Level,
        scan::{after, contains_any, first_word, starts_with_any},
        stance::{Stance, stance_on},
    },
};
use cni_rulebook::pattern;

/// Each phrase with what it means, the most telling first.
const PHRASES: [(&str, Failure); 53] = [
    ("proxyconnect tcp", Failure::Proxy),
    (": Proxy Authentication Required", Failure::Proxy),
    ("dial tcp: lookup ", Failure::Dns),
    ("no such host", Failure::Dns),
    ("x509: certificate is valid for", Failure::MissingName),
    ("x509: certificate is not valid for any names", Failure::MissingName),
    ("x509: cannot validate certificate for", Failure::MissingName),
    ("certificate signed by unknown authority", Failure::UnknownAuthority),
    ("certificate is not trusted", Failure::UnknownAuthority),
    ("remote error: tls: bad certificate", Failure::UnknownAuthority),
    ("remote error: tls: unknown certificate", Failure::UnknownAuthority),
    ("certificate has expired or is not yet valid", Failure::CertExpired),
    ("TLS handshake timeout", Failure::HandshakeTimeout),
    (" is forbidden", Failure::Forbidden),
    ("forbidden: User", Failure::Forbidden),
    ("\" cannot create resource", Failure::Forbidden),
    ("\" cannot list resource", Failure::Forbidden),
    ("\" cannot get resource", Failure::Forbidden),
    ("does not allow access to the requested resource", Failure::Forbidden),
    ("serviceaccounts \"", Failure::AccountMissing),
    ("Unauthorized", Failure::Unauthorized),
    ("connection is unauthorized", Failure::Unauthorized),
    ("asked for the client to provide credentials", Failure::Unauthorized),
    ("network is unreachable", Failure::Unreachable),
    ("to an unreachable network", Failure::Unreachable),
    ("no route to host", Failure::NoRoute),
    ("connection refused", Failure::Refused),
    (" was refused - did", Failure::Refused),
    ("actively refused it", Failure::Refused),
    ("i/o timeout", Failure::Timeout),
    ("connection timed out", Failure::Timeout),
    ("Client.Timeout exceeded", Failure::Timeout),
    ("while waiting for connection", Failure::Timeout),
    ("context deadline exceeded", Failure::Timeout),
    ("did not properly respond after", Failure::Timeout),
    ("connect: operation not permitted", Failure::NotPermitted),
    ("connect: permission denied", Failure::NotPermitted),
    ("http2: client connection lost", Failure::Timeout),
    ("remote error: tls: internal error", Failure::Reset),
    ("remote error: tls: unrecognized name", Failure::Reset),
    ("server gave HTTP response to HTTPS client", Failure::NotTls),
    ("first record does not look like a TLS handshake", Failure::NotTls),
    ("connection reset by peer", Failure::Reset),
    (": Service Unavailable", Failure::Proxy),
    (": Forbidden", Failure::Proxy),
    (": Bad Gateway", Failure::Proxy),
    (": Gateway Timeout", Failure::Proxy),
    (": EOF", Failure::Reset),
    ("dial tcp ", Failure::Timeout),
    ("Get \"https://", Failure::Timeout),
    ("Get https://", Failure::Timeout),
    ("Post \"https://", Failure::Timeout),
    ("Post https://", Failure::Timeout),
];

pub fn keys() -> impl Iterator<Item = &'static str> {
    PHRASES.iter().map(|(phrase, _)| *phrase)
}

/// Returns whether the line was about the API. `found` holds the indexes of the keys in it.
pub fn read(section: &Section<'_>, line: &Line, found: &[usize], seen: &mut Observed) -> bool {
    if found.is_empty() {
        return false;
    }
    // Weave falls back to localhost:8080, which always fails and means nothing.
    let message = line.message.split("; trying with fallback").next().unwrap_or_default();
    let Some((mut attempt, phrase, url)) = parse(message, found, line.client()) else { return false };
    let lead = message.split(phrase).next().unwrap_or_default();
    let Some(bearing) = bearing_of(&Met { message, lead, url, attempt: &attempt }, line, section.cast) else {
        return note_other_subject(section, line, &attempt, seen);
    };
    let is_probe_output = section.runs(probes::PROGRAMS).is_some() && !line.is_error()
        || starts_with_any(message, &["\"message\"", "\"reason\""]);
    // kubectl words a manifest that it cannot download as it does the API server.
    let is_download = section.runs(&["kubectl"]).and_then(|command| command.flag(&["-f", "-k"])).is_some_and(|url| {
        Address::parse(url).zip(attempt.target.as_ref()).is_some_and(|(manifest, target)| manifest.host == target.host)
    });
    let is_unmeant = line.kind == Kind::Remark
        && match stance_on(message, lead.len()..lead.len() + phrase.len()) {
            Stance::Claim | Stance::Past | Stance::Presumed => false,
            Stance::Question => attempt.target.is_none(),
            Stance::Unreal | Stance::Elsewhere | Stance::Denial => true,
        };
    // A collector that may not read something has met no fault of the node's.
    let is_collectors = line.kind == Kind::Gap && attempt.stage() != Some(Stage::Connect);
    if line.is_sample || is_unmeant || is_download || is_collectors || is_probe_output && section.command.is_some() {
        return true;
    }
    let is_cnis_request =
        |request: &AccessRequest| ["pods", "namespaces", "networkpolicies"].contains(&request.resource.as_str());
    let of_user = attempt.denied.as_ref().and_then(|request| Some(section.cast.named(request.account()?.1)));
    let is_in_pod = section.command.is_some_and(|command| command.in_pod) && line.place.is_on_pod_network;
    match attempt.client {
        // kubectl dials the ClusterIP only from within a pod.
        Client::Person
            if is_in_pod || attempt.target.as_ref().is_some_and(Address::looks_like_cluster_ip) && !attempt.is_live =>
        {
            attempt.client = if line.writer.value.is_cni() { Client::CniAgent } else { Client::Pod }
        }
        // kube-proxy asks for none of these, so something else has its credentials.
        Client::KubeProxy if attempt.denied.as_deref().is_some_and(is_cnis_request) => {
            attempt.client = Client::CniAgent
        }
        Client::Person | Client::Unknown if let Some(user) = of_user.filter(|user| user.is_ours()) => {
            attempt.client = user.client()
        }
        _ => {}
    }
    let command_names = || section.command.and_then(|command| section.cast.cni_in(&command.words.join(" ")));
    let named = section.cast.cni_in(message).or_else(command_names).and_then(|owner| owner.cni);
    attempt.cni = named.or(line.owner.cni).filter(|_| line.client() != Client::Kubelet);
    attempt.bearing =
        if attempt.client == Client::Pod && bearing == Bearing::Kubectl { Bearing::Sure } else { bearing };
    attempt.is_fatal = line.level == Level::Fatal;
    // A dial error that is cut off before its reason is most often a timeout.
    let is_cut_off = attempt.failure() == Some(Failure::Timeout)
        && !contains_any(message, &["o timeout", "Timeout", "timed out", "deadline", "respond", "waiting"]);
    let is_anonymous_probe = attempt.outcome == Outcome::Passed(Stage::Connect);
    seen.formats.insert("API errors");
    let is_firm = !is_cut_off && !is_anonymous_probe && bearing != Bearing::Unattributed;
    seen.attempts.add(attempt, section.at(line).stated_unless(is_firm));
    // Until its target is known to be the API, it is an error like any other.
    bearing != Bearing::IfToEndpoint
}

/// A denial names whom it is about. Any other error is left to be quoted as unknown.
fn note_other_subject(section: &Section<'_>, line: &Line, attempt: &Attempt, seen: &mut Observed) -> bool {
    let is_denial = attempt.denied.as_ref().is_some_and(|request| !request.user.is_empty()) && line.kind != Kind::Gap;
    if is_denial {
        let advice = "The API server was reached, and denies an application or a person, not a node or its CNI. \
                      `cni-doctor can-i` shows which rule is missing.";
        seen.formats.insert("API errors");
        seen.out_of_scope.add(advice.into(), At { owner: Owner::playing(Part::Application), ..section.at(line) });
    }
    is_denial
}

/// The attempt, the phrase that says how it failed, and the request's URL.
fn parse<'m>(message: &'m str, found: &[usize], client: Client) -> Option<(Attempt, &'static str, Option<&'m str>)> {
    let is_present = |(phrase, failure): &(&str, Failure)| {
        after(message, phrase).is_some_and(|rest| {
            *failure != Failure::AccountMissing
                || rest.split_once('"').is_some_and(|(_, rest)| rest.starts_with(" not found"))
        })
    };
    let (phrase, mut failure) = found.iter().map(|index| PHRASES[*index]).find(is_present)?;
    let before = message.split(phrase).next().unwrap_or_default();
    let url = request_url(before).or_else(|| request_url(message));
    let dialled = dialled_address(message).filter(|_| failure != Failure::Proxy);
    let target = url.and_then(Address::parse).or(dialled.clone());
    // Go gives a proxy's refusal as its bare status text, straight after the URL.
    let follows_url = before.rsplit(' ').next().is_some_and(|word| word.contains("://") || word.contains("/api"));
    let is_stray_status =
        (phrase.starts_with(": ") || phrase.ends_with("EOF")) && !phrase.contains("Proxy") && !follows_url;
    // A request's URL counts by itself only where the paste breaks off at it.
    let goes_on = phrase.ends_with("://")
        && after(message, phrase).is_some_and(|rest| rest.trim_end_matches(['.', '…', ' ']).contains(' '));
    // Other programs fall back to this port when they have no kubeconfig. An old kube-proxy may be set to use it.
    let is_fallback = target.as_ref().is_some_and(|target| target.port == 8080 && target.is_loopback())
        && client != Client::KubeProxy;
    // A reason that is there in full and is none of ours, such as too many open files, is no timeout that was cut off.
    let has_other_reason = phrase == "dial tcp "
        && pattern!(r"dial tcp \S+ (\w+: )?[a-z]+ [a-z]+ [a-z]+[^>]*$").is_match(message)
        && !message.ends_with('…');
    if goes_on || has_other_reason || is_stray_status || is_fallback {
        return None;
    }
    if failure == Failure::CertExpired && message.contains(" is before") {
        failure = Failure::CertNotYetValid;
    }
    let mut attempt = Attempt::new(client, Outcome::Failed(failure), target);
    attempt.resolved = dialled
        .and_then(|address| address.ip())
        .filter(|_| attempt.target.as_ref().is_some_and(|target| target.ip().is_none()));
    attempt.is_live = message.starts_with("probe/1: ");
    match failure {
        Failure::Forbidden => read_denial(message, &mut attempt)?,
        Failure::AccountMissing => attempt.denied = Some(Box::new(missing_account(message)?)),
        Failure::MissingName => read_names(message, &mut attempt),
        _ => {}
    }
    Some((attempt, phrase, url))
}

/// The last URL, preferring one that follows an HTTP method.
fn request_url(text: &str) -> Option<&str> {
    let starts = text
        .rmatch_indices("://")
        .take(8)
        .map(|(at, _)| text[..at].trim_end_matches(|c: char| c.is_ascii_lowercase()).len());
    let follows_method = |start: &usize| {
        ["Get", "Post", "Put", "Patch", "Delete", "Head"]
            .iter()
            .any(|method| text[..*start].trim_end_matches(['"', ' ']).ends_with(method))
    };
    let is_field = |start: &usize| {
        ["host=", "url=", "ipAddr=", "server="].iter().any(|key| text[..*start].trim_end_matches('"').ends_with(key))
    };
    let start = starts.clone().find(follows_method).or_else(|| starts.clone().find(is_field))?;
    text[start..].split(['"', ' ']).next().map(|url| url.trim_end_matches(':'))
}

fn dialled_address(message: &str) -> Option<Address> {
    if let Some(rest) = after(message, "lookup ") {
        return Some(Address::new(first_word(rest).trim_end_matches(':'), 443));
    }
    let rest = ["dial tcp ", "connection to the server ", "->"].iter().find_map(|marker| after(message, marker))?;
    Address::parse(first_word(rest)).filter(|_| first_word(rest).contains(['.', '[', ':']))
}

/// `None` for a refusal that is admission control's doing, not a matter of access.
pub fn read_denial(message: &str, attempt: &mut Attempt) -> Option<()> {
    let denial = pattern!(
        r#"(?:"([^" ]*)" is forbidden: )?User "([^" ]+)" cannot ([a-z]+) (?:resource "([^"]+)"(?: in API group "([^"]*)")?|path "([^"]+)"|([a-z0-9./]*[a-z0-9]))(?: in the namespace "([^"]+)")?"#
    );
    let Some(found) = denial.groups(message) else {
        return contains_any(
            message,
            &["does not allow access", "forbidden: User", "is unauthorized", "is not allowed to modify"],
        )
        .then_some(());
    };
    if found.get(2) == "system:anonymous" && !found.get(6).is_empty() {
        attempt.outcome = Outcome::Passed(Stage::Connect);
        return Some(());
    }
    // The line is cut off within the resource's name. Only one subresource of a ServiceAccount can be created.
    let named = match found.get(7) {
        "resource" if message.contains("create resource \"serviceaccounts/") => "serviceaccounts/token",
        cut if !cut.is_empty() && "resource".starts_with(cut) => return Some(()),
        whole => whole,
    };
    let (old_resource, old_group) = named.split_once('.').unwrap_or((named, ""));
    let whole = if old_resource.is_empty() { found.get(4) } else { old_resource };
    let (resource, subresource) = whole.split_once('/').unwrap_or((whole, ""));
    let some = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    attempt.denied = Some(Box::new(AccessRequest {
        user: found.get(2).into(),
        groups: Vec::new(),
        verb: found.get(3).into(),
        api_group: if old_group.is_empty() { found.get(5) } else { old_group }.into(),
        resource: resource.into(),
        subresource: some(subresource),
        name: some(found.get(1)),
        namespace: some(found.get(8)),
        url: some(found.get(6)),
    }));
    Some(())
}

/// The request behind `serviceaccounts "NAME" not found`, when a token was being asked for.
fn missing_account(message: &str) -> Option<AccessRequest> {
    let name = after(message, "serviceaccounts \"")?.split('"').next()?;
    let namespace = after(message, "namespaces/").and_then(|rest| rest.split('/').next()).map(Into::into);
    let request = AccessRequest {
        resource: "serviceaccounts".into(),
        name: Some(name.into()),
        namespace,
        ..AccessRequest::default()
    };
    (contains_any(message, &["token", "Token"]) && !message.contains("bearer token")).then_some(request)
}

fn read_names(message: &str, attempt: &mut Attempt) {
    const MOST_NAMES: usize = 100;
    let listed = after(message, "certificate is valid for ").and_then(|rest| rest.split_once(", not "));
    let wanted = listed
        .map(|(_, wanted)| wanted)
        .or_else(|| after(message, "wanted to match "))
        .or_else(|| after(message, "validate certificate for "));
    attempt.certificate_names =
        listed.map_or(Vec::new(), |(names, _)| names.split(", ").take(MOST_NAMES).map(Into::into).collect());
    if let (None, Some(wanted)) = (&attempt.target, wanted) {
        let host = first_word(wanted).trim_end_matches(['"', ',', '.', ')']);
        let as_cluster_ip = Address::new(host, 443);
        attempt.target = Some(if parse_ip(host).is_none() || as_cluster_ip.looks_like_cluster_ip() {
            as_cluster_ip
        } else {
            Address::new(host, 6443)
        });
    }
}
