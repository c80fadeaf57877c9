//! Says a network or TLS error as a Go client would, since that is the wording that the rules and the user know.

use rustls::CertificateError;
use std::io::{Error, ErrorKind};

pub fn describe(error: &Error) -> Option<String> {
    if let Some(rustls::Error::InvalidCertificate(flaw)) = error.get_ref().and_then(|inner| inner.downcast_ref()) {
        return Some(format!("x509: {}", certificate(flaw)));
    }
    if let Some(inner) = error.get_ref().and_then(|inner| inner.downcast_ref()) {
        return describe(inner);
    }
    let words = match error.kind() {
        ErrorKind::TimedOut | ErrorKind::WouldBlock => "i/o timeout",
        ErrorKind::ConnectionRefused => "connect: connection refused",
        ErrorKind::HostUnreachable => "connect: no route to host",
        ErrorKind::NetworkUnreachable => "connect: network is unreachable",
        ErrorKind::PermissionDenied => "connect: operation not permitted",
        ErrorKind::ConnectionReset | ErrorKind::UnexpectedEof | ErrorKind::BrokenPipe => "connection reset by peer",
        _ if error.to_string().contains("failed to lookup address") => "no such host",
        _ => return None,
    };
    Some(words.into())
}

fn certificate(flaw: &CertificateError) -> String {
    match flaw {
        CertificateError::NotValidForNameContext { expected, presented } => {
            // rustls lists them as `DnsName("a")` and `IpAddress(b)`.
            let names: Vec<&str> = presented
                .iter()
                .filter_map(|name| name.split(['(', ')']).nth(1))
                .map(|name| name.trim_matches('"'))
                .collect();
            format!("certificate is valid for {}, not {}", names.join(", "), expected.to_str())
        }
        CertificateError::NotValidForName => "certificate is not valid for any names".into(),
        CertificateError::Expired | CertificateError::ExpiredContext { .. } => {
            "certificate has expired or is not yet valid".into()
        }
        CertificateError::NotValidYet | CertificateError::NotValidYetContext { .. } => {
            "certificate has expired or is not yet valid: current time is before its start".into()
        }
        CertificateError::UnknownIssuer | CertificateError::BadSignature => {
            "certificate signed by unknown authority".into()
        }
        other => other.to_string(),
    }
}
