//! Go's dial, TLS, 401 and 403 errors, whichever program wraps them.

use super::{
    Section,
    context::{Kind, Line},
};
use crate::{
    model::{Attempt, Client, Cni, Failure, Outcome, Stage},
    net::{Address, parse_ip},
    observed::Observed,
    rbac::AccessRequest,
    text::{after, contains_any, first_word, prose, starts_with_any},
};

/// Each phrase with what it means, the most telling first.
const PHRASES: [(&str, Failure); 44] = [
    ("proxyconnect tcp", Failure::Proxy),
    (": Proxy Authentication Required", Failure::Proxy),
    ("dial tcp: lookup ", Failure::Dns),
    ("no such host", Failure::Dns),
    ("x509: certificate is valid for", Failure::MissingName),
    ("x509: certificate is not valid for any names", Failure::MissingName),
    ("x509: cannot validate certificate for", Failure::MissingName),
    ("certificate signed by unknown authority", Failure::UnknownAuthority),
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
    ("connect: operation not permitted", Failure::NoRoute),
    ("connection reset by peer", Failure::Reset),
    (": Service Unavailable", Failure::Proxy),
    (": Forbidden", Failure::Proxy),
    (": Bad Gateway", Failure::Proxy),
    (": Gateway Timeout", Failure::Proxy),
    ("\": EOF", Failure::Reset),
    ("dial tcp ", Failure::Timeout),
    ("Get \"https://", Failure::Timeout),
    ("Get https://", Failure::Timeout),
    ("Post \"https://", Failure::Timeout),
    ("Post https://", Failure::Timeout),
];

pub fn keys() -> impl Iterator<Item = &'static str> {
    PHRASES.iter().map(|(phrase, _)| *phrase)
}

/// The same errors arise on the way to these, which are not the API.
const OTHER_SERVERS: [&str; 16] = [
    "pull",
    "registry",
    "webhook",
    "etcd",
    "probe failed",
    "scrape",
    "TLS handshake error from",
    "UnauthorizedOperation",
    "docker.io",
    ":10250",
    "Unable to authenticate the request",
    "error dialing backend",
    "APIService",
    // gRPC's wording, which the API server does not speak.
    "transport: authentication handshake",
    "Error checking version",
    "unauthorized: authentication required",
];

/// Returns whether the line was about the API. `found` holds the indexes of the keys in it.
pub fn read(section: &Section<'_>, line: &Line, found: &[usize], seen: &mut Observed) -> bool {
    if found.is_empty() {
        return false;
    }
    // Weave falls back to localhost:8080, which always fails and means nothing.
    let message = line.message.split("; trying with fallback").next().unwrap_or_default();
    let Some(mut attempt) = parse(message, found, line.client) else { return false };
    let is_probe_output = section.runs(super::probes::PROGRAMS).is_some() && !line.is_error
        || starts_with_any(message, &["\"message\"", "\"reason\""]);
    // kubectl words a manifest that it cannot download as it does the API server.
    let is_download = section.runs(&["kubectl"]).and_then(|command| command.flag(&["-f", "-k"])).is_some_and(|url| {
        Address::parse(url).zip(attempt.target.as_ref()).is_some_and(|(manifest, target)| manifest.host == target.host)
    });
    let is_advice = line.kind == Kind::Remark
        && prose::statements(message).is_empty()
        && (attempt.target.is_none() || !message.trim_end().ends_with('?'));
    if line.is_sample || is_advice || is_download || is_probe_output && section.command.is_some() {
        return true;
    }
    let is_cnis_request =
        |request: &AccessRequest| ["pods", "namespaces", "networkpolicies"].contains(&request.resource.as_str());
    match attempt.client {
        Client::Person if line.place.is_on_pod_network() && section.command.is_some_and(|command| command.in_pod) => {
            attempt.client = Client::Pod
        }
        // kube-proxy asks for none of these, so something else has its credentials.
        Client::KubeProxy if attempt.denied.as_deref().is_some_and(is_cnis_request) => {
            attempt.client = Client::CniAgent
        }
        _ => {}
    }
    let command_names =
        || section.command.and_then(|command| command.words.iter().find_map(|word| Cni::named_in(word)));
    attempt.cni = Cni::named_in(message).or_else(command_names).filter(|_| line.client != Client::Kubelet);
    // A dial error that is cut off before its reason is most often a timeout.
    let is_cut_off = attempt.failure() == Some(Failure::Timeout)
        && !contains_any(message, &["o timeout", "Timeout", "timed out", "deadline", "respond", "waiting"]);
    let is_anonymous_probe = attempt.outcome == Outcome::Passed(Stage::Connect);
    seen.formats.insert("API errors");
    seen.attempts.add(attempt, section.at(line).stated_unless(!is_cut_off && !is_anonymous_probe));
    true
}

fn parse(message: &str, found: &[usize], client: Client) -> Option<Attempt> {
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
    if goes_on || is_stray_status || is_fallback || !is_about_api(message, url, target.as_ref(), failure) {
        return None;
    }
    if failure == Failure::CertExpired && message.contains(" is before ") {
        failure = Failure::CertNotYetValid;
    }
    let mut attempt = Attempt::new(client, Outcome::Failed(failure), target);
    attempt.resolved = dialled
        .and_then(|address| address.ip())
        .filter(|_| attempt.target.as_ref().is_some_and(|target| target.ip().is_none()));
    match failure {
        Failure::Forbidden => read_denial(message, &mut attempt)?,
        Failure::AccountMissing => attempt.denied = Some(Box::new(missing_account(message)?)),
        Failure::MissingName => read_names(message, &mut attempt),
        _ => {}
    }
    Some(attempt)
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

fn is_about_api(message: &str, url: Option<&str>, target: Option<&Address>, failure: Failure) -> bool {
    const API_PATHS: [&str; 8] = ["api/", "api?", "apis", "version", "cacerts", "v1-k3s", "v1-rke2", "openapi"];
    let path = url.and_then(|url| url.splitn(4, '/').nth(3)).unwrap_or_default();
    if message.contains("APIService") {
        return false;
    }
    if path == "api"
        || starts_with_any(path, &API_PATHS)
        || url.is_none() && contains_any(message, &[":443/api", ":6443/api"])
    {
        return true;
    }
    if failure == Failure::Forbidden {
        return true;
    }
    let names_api = contains_any(
        message,
        &[
            "apiserver",
            "APIServer",
            "API server",
            "api-server",
            "ClusterInformation",
            "to the server",
            "datastore",
            "CNI kubeconfig",
            "ailed to list *",
        ],
    );
    let is_health_check = path.is_empty() || starts_with_any(path, &["healthz", "livez", "readyz"]);
    is_health_check
        && !contains_any(message, &OTHER_SERVERS)
        && match target {
            Some(target) => target.looks_like_api() || names_api && !target.is_loopback() && target.port != 53,
            // Typed by hand, a short error often comes without its address.
            None => {
                names_api
                    || failure.stage() != Stage::Connect
                    || failure == Failure::HandshakeTimeout
                    || message.len() < 40
            }
        }
}

/// `None` for a refusal that is admission control's doing, not a matter of access.
fn read_denial(message: &str, attempt: &mut Attempt) -> Option<()> {
    let denial = pattern!(
        r#"(?:"([^" ]*)" is forbidden: )?User "([^"]+)" cannot ([a-z]+) (?:resource "([^"]+)"(?: in API group "([^"]*)")?|path "([^"]+)"|([a-z./]+))(?: in the namespace "([^"]+)")?"#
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
    let request =
        AccessRequest { resource: "serviceaccounts".into(), name: Some(name.into()), ..AccessRequest::default() };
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
