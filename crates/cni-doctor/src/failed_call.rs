//! Names the way in which a call of our own failed.

use cni_rules::{Address, Dialled, Failure, Outcome};
use rustls::CertificateError;
use std::{
    error::Error,
    io::{self, ErrorKind},
};

pub fn failed(server: &Address, failure: Failure, error: &str) -> Dialled {
    Dialled { error: error.into(), ..Dialled::new(server, Outcome::Failed(failure)) }
}

/// # Errors
/// The error's own words, when it is of no kind that the rules know.
pub fn classify(server: &Address, error: &(dyn Error + 'static)) -> Result<Dialled, String> {
    let chain = || std::iter::successors(Some(error), |error| cause_of(*error));
    let words = chain().last().map(ToString::to_string).unwrap_or_default();
    if let Some(rustls::Error::InvalidCertificate(flaw)) = chain().find_map(|error| error.downcast_ref()) {
        let failure = of_certificate(flaw).ok_or(&words)?;
        return Ok(Dialled { names: names_in(flaw), ..failed(server, failure, &words) });
    }
    let failure = chain().filter_map(|error| error.downcast_ref()).find_map(of_socket).ok_or(&words)?;
    Ok(failed(server, failure, &words))
}

/// An I/O error's `source` skips the error that it wraps.
fn cause_of<'e>(error: &'e (dyn Error + 'static)) -> Option<&'e (dyn Error + 'static)> {
    match error.downcast_ref::<io::Error>().and_then(io::Error::get_ref) {
        Some(wrapped) => Some(wrapped),
        None => error.source(),
    }
}

fn of_socket(error: &io::Error) -> Option<Failure> {
    Some(match error.kind() {
        ErrorKind::TimedOut => Failure::Timeout,
        ErrorKind::ConnectionRefused => Failure::Refused,
        ErrorKind::HostUnreachable => Failure::NoRoute,
        ErrorKind::NetworkUnreachable => Failure::Unreachable,
        ErrorKind::PermissionDenied => Failure::NotPermitted,
        ErrorKind::ConnectionReset | ErrorKind::UnexpectedEof | ErrorKind::BrokenPipe => Failure::Reset,
        _ if error.to_string().contains("failed to lookup address") => Failure::Dns,
        _ => return None,
    })
}

fn of_certificate(flaw: &CertificateError) -> Option<Failure> {
    Some(match flaw {
        CertificateError::NotValidForName | CertificateError::NotValidForNameContext { .. } => Failure::MissingName,
        CertificateError::Expired | CertificateError::ExpiredContext { .. } => Failure::CertExpired,
        CertificateError::NotValidYet | CertificateError::NotValidYetContext { .. } => Failure::CertNotYetValid,
        CertificateError::UnknownIssuer | CertificateError::BadSignature => Failure::UnknownAuthority,
        // A self-signed certificate. rustls has no variant for it.
        CertificateError::Other(other) if other.to_string().contains("CaUsedAsEndEntity") => Failure::UnknownAuthority,
        _ => return None,
    })
}

fn names_in(flaw: &CertificateError) -> Vec<String> {
    let CertificateError::NotValidForNameContext { presented, .. } = flaw else { return Vec::new() };
    // rustls lists them as `DnsName("a")` and `IpAddress(b)`.
    presented
        .iter()
        .filter_map(|name| name.split(['(', ')']).nth(1))
        .map(|name| name.trim_matches('"').into())
        .collect()
}
