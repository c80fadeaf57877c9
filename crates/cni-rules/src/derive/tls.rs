//! Certificates, against the time and the address that was dialled.

use super::{Case, Cluster, Subject};
use crate::{
    cert::Certificate,
    facts::Grounds,
    model::{Failure, Setting, Stage},
    net::Address,
    observed::Seen,
    report,
    secrets::quote,
    time,
};

/// The latest clock that was pasted, since a certificate may have lapsed only since then.
fn time_of_paste(cluster: &Cluster<'_>) -> i64 {
    cluster.seen.clocks.iter().map(|clock| clock.seconds).max().unwrap_or(cluster.now)
}

pub fn derive(case: &mut Case<'_>) {
    let (seen, at) =
        (case.seen, case.failure().and_then(|failure| failure.last.time).unwrap_or(time_of_paste(case.cluster)));
    let host = case.values.get("target_host").map(str::to_owned);
    for certificate in seen.certificates.iter() {
        let fact = if certificate.is_kubelet_client() { "cert.kubelet" } else { "cert.control-plane" };
        let Some(grounds) = (if certificate.is_kubelet_client() {
            case.here(certificate, false)
        } else {
            Some(Grounds::of(certificate))
        }) else {
            continue;
        };
        // The kubelet keeps the certificates that it has replaced.
        let replaces = |other: &Seen<Certificate>| {
            other.is_kubelet_client() && other.place == certificate.place && other.not_after > certificate.not_after
        };
        if certificate.is_kubelet_client() && seen.certificates.iter().any(replaces) {
            continue;
        }
        if certificate.has_expired(at) {
            // An old paste's certificate may have lapsed only since.
            let is_sure = certificate.reported_expired == Some(true)
                || case.subject.stage != Stage::Connect && (case.failure().is_none() || case.facts.is_shown("error"));
            let end = certificate.not_after.map(time::show).unwrap_or_default();
            case.facts.offer(
                fact,
                "expired",
                grounds
                    .stated_unless(is_sure)
                    .saying(format!("The certificate `{}` expired at {end}.", name_of(certificate))),
            );
        } else if certificate.not_after.is_some() {
            case.facts.offer(fact, "valid", grounds.stated());
        }
        if let Some((host, covers)) = host
            .as_ref()
            .and_then(|host| Some((host, certificate.covers(host)?)))
            .filter(|_| certificate.is_api_servers())
        {
            let detail =
                format!("The API server's certificate {} {host}.", if covers { "lists" } else { "does not list" });
            case.facts.offer(
                "cert.lists-target",
                if covers { "yes" } else { "no" },
                Grounds::of(certificate).saying(detail),
            );
        }
    }
    let authorities = seen
        .certificates
        .iter()
        .filter(|certificate| certificate.is_authority())
        .filter_map(|ca| Some(ca.with((ca.subject.as_str(), ca.key_id.as_deref()?))));
    let prints: Vec<_> = authorities
        .chain(seen.setting(Setting::CaFingerprint).map(|print| print.with(("", print.1.as_str()))))
        .take(50)
        .collect();
    let is_comparable = |one: (&str, &str), other: (&str, &str)| one.0 == other.0 && one.1.len() == other.1.len();
    if let Some((one, other)) = prints
        .iter()
        .flat_map(|one| prints.iter().map(move |other| (one, other)))
        .find(|(one, other)| is_comparable(one.what, other.what) && one.1 != other.1)
    {
        case.facts.offer("cert.ca-differs", "yes", Grounds::of(one).and(other));
    }
    let Some(refusal) = case
        .subject
        .failures
        .iter()
        .find(|failure| failure.failure() == Some(Failure::MissingName) && !failure.certificate_names.is_empty())
    else {
        return;
    };
    let is_service_address = |name: &String| Address::new(name, 443).looks_like_cluster_ip();
    let names = &refusal.certificate_names;
    // Go lists only the names of the kind that was dialled, and an API server's always include its Service's.
    let is_api = names.iter().any(is_service_address);
    case.facts.offer(
        "cert.presented",
        if is_api { "api" } else { "foreign" },
        Grounds::of(refusal).stated_unless(is_api),
    );
}

fn name_of(certificate: &Certificate) -> &str {
    if certificate.subject.is_empty() { "(unnamed)" } else { &certificate.subject }
}

pub fn explain_certificates(cluster: &Cluster<'_>, subjects: &[Subject]) -> Vec<report::Certificate> {
    let dialled = subjects.iter().flat_map(|subject| &subject.failures).find_map(|failure| failure.target.as_ref());
    let now = time_of_paste(cluster);
    let explain = |certificate: &Seen<Certificate>| {
        let validity = match (certificate.not_before, certificate.not_after) {
            _ if certificate.has_expired(now) => Some("It has expired.".to_owned()),
            (Some(start), _) if start > now => Some("It is not valid yet.".into()),
            (_, Some(end)) if end < now => Some("It was valid when it was listed, and has expired since.".into()),
            (_, end) => end.map(|end| format!("It is valid for another {}.", time::show_span(end - now))),
        };
        let is_serving =
            certificate.names.as_ref().is_some_and(|names| !names.is_empty()) && !certificate.is_authority();
        let coverage = dialled.filter(|_| is_serving).map(|target| {
            let verb = if certificate.covers(&target.host) == Some(true) { "covers" } else { "does not cover" };
            quote(&format!("It {verb} {}, which was dialled.", target.host))
        });
        report::Certificate {
            evidence: certificate.evidence.clone(),
            subject: quote(name_of(certificate)),
            issuer: certificate.issuer.as_deref().map(quote),
            names: certificate.names.iter().flatten().take(100).map(|name| quote(name)).collect(),
            not_before: certificate.not_before.map(time::show),
            not_after: certificate.not_after.map(time::show),
            findings: validity.into_iter().chain(coverage).collect(),
        }
    };
    cluster.seen.certificates.iter().map(explain).collect()
}
