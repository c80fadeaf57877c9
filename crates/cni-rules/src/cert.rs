//! Certificates, from DER, from what OpenSSL, curl and kubeadm print, and from the redactor's summaries.

use crate::{
    net::parse_ip,
    text::{after, first_word, shell::Command},
    time,
};
use std::{
    hash::{DefaultHasher, Hash, Hasher},
    net::IpAddr,
};
use x509_cert::{
    der::Decode,
    ext::pkix::{SubjectAltName, name::GeneralName},
    name::Name,
};

/// Opens the summary that stands for a certificate in a redacted paste.
pub const SUMMARY: &str = "certificate/1(";

#[derive(Clone, Debug, Default, Hash)]
pub struct Certificate {
    /// The distinguished name, or the name that kubeadm lists it under.
    pub subject: String,
    pub issuer: Option<String>,
    /// `None` when they were not shown.
    pub names: Option<Vec<String>>,
    pub not_before: Option<i64>,
    pub not_after: Option<i64>,
    /// What the tool that printed it said, which holds for the time of the paste.
    pub reported_expired: Option<bool>,
    /// Tells one key from another within a paste.
    pub key_id: Option<String>,
}

impl Certificate {
    pub fn from_der(der: &[u8]) -> Result<Self, String> {
        let certificate = x509_cert::Certificate::from_der(der).map_err(|error| error.to_string())?;
        let body = certificate.tbs_certificate();
        let name = |name: &GeneralName| match name {
            GeneralName::DnsName(name) => Some(name.to_string()),
            GeneralName::IpAddress(bytes) => {
                let v4 = <[u8; 4]>::try_from(bytes.as_bytes()).map(IpAddr::from);
                v4.or_else(|_| <[u8; 16]>::try_from(bytes.as_bytes()).map(IpAddr::from)).ok().map(|ip| ip.to_string())
            }
            _ => None,
        };
        let alternatives = body.get_extension::<SubjectAltName>().ok().flatten();
        let seconds = |time: x509_cert::time::Time| time.to_unix_duration().as_secs().try_into().ok();
        let mut key = DefaultHasher::new();
        body.subject_public_key_info().subject_public_key.raw_bytes().iter().for_each(|byte| byte.hash(&mut key));
        Ok(Self {
            subject: show_name(body.subject()),
            issuer: Some(show_name(body.issuer())),
            names: Some(alternatives.map_or(Vec::new(), |(_, names)| names.0.iter().filter_map(name).collect())),
            not_before: seconds(body.validity().not_before),
            not_after: seconds(body.validity().not_after),
            reported_expired: None,
            key_id: Some(format!("{:08x}", key.finish() >> 32)),
        })
    }

    pub fn summary(&self) -> String {
        let plain = |text: &str| text.replace(|c: char| c.is_control() || ";()\"'\\".contains(c), "_");
        let fields = [
            ("subject", Some(self.subject.clone())),
            ("issuer", self.issuer.clone()),
            ("names", self.names.as_ref().map(|names| names.join(","))),
            ("from", self.not_before.map(time::show)),
            ("to", self.not_after.map(time::show)),
            ("id", self.key_id.clone()),
        ];
        let fields: Vec<String> =
            fields.iter().filter_map(|(key, value)| Some(format!("{key}={}", plain(value.as_ref()?)))).collect();
        format!("{SUMMARY}{})", fields.join(";"))
    }

    pub fn from_summaries(text: &str) -> impl Iterator<Item = Self> {
        text.split(SUMMARY).skip(1).take(20).filter_map(|rest| {
            let fields = rest.split_once(')')?.0;
            let field = |key: &str| fields.split(';').find_map(|field| field.strip_prefix(key)?.strip_prefix('='));
            Some(Self {
                subject: field("subject")?.into(),
                issuer: field("issuer").map(Into::into),
                names: field("names")
                    .map(|names| names.split(',').filter(|name| !name.is_empty()).map(Into::into).collect()),
                not_before: field("from").and_then(time::rfc3339),
                not_after: field("to").and_then(time::rfc3339),
                reported_expired: None,
                key_id: field("id").map(Into::into),
            })
        })
    }

    pub fn is_kubelet_client(&self) -> bool {
        self.subject.contains("system:node:") || self.subject.contains("kubelet-client-")
    }

    pub fn is_api_servers(&self) -> bool {
        self.names.iter().flatten().any(|name| name.starts_with("kubernetes.default"))
    }

    pub fn is_authority(&self) -> bool {
        self.issuer.as_ref() == Some(&self.subject)
    }

    pub fn has_expired(&self, at: i64) -> bool {
        self.reported_expired.unwrap_or(self.not_after.is_some_and(|end| end < at))
    }

    /// `None` when its names were not shown.
    pub fn covers(&self, host: &str) -> Option<bool> {
        let matches = |name: &String| match name.strip_prefix("*.") {
            Some(domain) => host.split_once('.').is_some_and(|(_, rest)| rest.eq_ignore_ascii_case(domain)),
            None => name.eq_ignore_ascii_case(host) || parse_ip(name).is_some_and(|ip| Some(ip) == parse_ip(host)),
        };
        self.names.as_ref().map(|names| names.iter().any(matches))
    }
}

/// The common name and organisations, which are all that Kubernetes reads. The parser's own form needs a table of every OID.
fn show_name(name: &Name) -> String {
    let parts = name.iter().filter_map(|part| {
        let key = match part.oid.as_bytes() {
            [0x55, 4, 3] => "CN",
            [0x55, 4, 10] => "O",
            _ => return None,
        };
        Some(format!("{key}={}", String::from_utf8_lossy(part.value.value())))
    });
    parts.collect::<Vec<_>>().join(",")
}

/// Each certificate that the lines describe, with the index of its most telling line.
pub fn from_tool_output<'t>(
    lines: impl Iterator<Item = &'t str>,
    command: Option<&Command>,
) -> Vec<(usize, Certificate)> {
    let file = command.and_then(|command| command.flag(&["-in"])).unwrap_or_default();
    let mut found = Vec::new();
    let mut open: Option<(usize, Certificate)> = None;
    for (index, line) in lines.enumerate() {
        if let Some(certificate) = kubeadm_row(line) {
            found.push((index, certificate));
            continue;
        }
        // A loop over files may print each name first.
        let (label, line) = line.find(" notAfter=").map_or(("", line), |start| (&line[..start], &line[start + 1..]));
        let line = line.trim_start_matches("* ");
        let value = |keys: &[&str]| {
            keys.iter().find_map(|key| line.strip_prefix(key)).map(|value| value.trim_start_matches([' ', ':']))
        };
        let mut certificate = Certificate { subject: label.into(), ..Certificate::default() };
        if let Some(subject) = value(&["Subject: ", "subject=", "subject: "]).filter(|subject| subject.contains("CN")) {
            certificate.subject = subject.replace(" = ", "=");
        } else if let Some(issuer) = value(&["Issuer: ", "issuer=", "issuer: "]).filter(|issuer| issuer.contains("CN"))
        {
            certificate.issuer = Some(issuer.replace(" = ", "="));
        } else if let Some(start) = value(&["Not Before", "notBefore=", "start date:"]) {
            certificate.not_before = time::spelled_out(start);
        } else if let Some(end) = value(&["Not After", "notAfter=", "expire date:"]) {
            certificate.not_after = time::spelled_out(end);
        } else if value(&["DNS:", "IP Address:"]).is_some_and(|rest| !rest.is_empty())
            && !line.starts_with("DNS: ")
            && !line.starts_with("IP Address: ")
        {
            let names = line.split(", ").filter_map(|entry| match after(entry, "DNS:") {
                // An address given as a DNS name matches nothing, so it keeps its label.
                Some(name) if crate::net::parse_ip(name).is_some() => Some(entry),
                name => name.or(after(entry, "IP Address:")),
            });
            certificate.names = Some(names.filter_map(|name| name.split_whitespace().next()).map(Into::into).collect());
        } else {
            continue;
        }
        let is_telling = certificate.not_after.is_some() || certificate.names.is_some();
        match &mut open {
            Some((line, known)) if !repeats_field(known, &certificate) => {
                *line = if is_telling { index } else { *line };
                merge(known, certificate);
            }
            _ => found.extend(open.replace((index, certificate))),
        }
    }
    found.extend(open);
    found.retain(|(_, certificate)| certificate.not_after.is_some() || certificate.names.is_some());
    found
        .iter_mut()
        .filter(|(_, certificate)| certificate.subject.is_empty())
        .for_each(|(_, certificate)| certificate.subject = file.into());
    found
}

fn repeats_field(known: &Certificate, new: &Certificate) -> bool {
    let shown = |c: &Certificate| {
        [!c.subject.is_empty(), c.issuer.is_some(), c.names.is_some(), c.not_before.is_some(), c.not_after.is_some()]
    };
    shown(known).into_iter().zip(shown(new)).any(|(old, new)| old && new)
}

fn merge(known: &mut Certificate, new: Certificate) {
    known.subject.push_str(&new.subject);
    known.issuer = known.issuer.take().or(new.issuer);
    known.names = known.names.take().or(new.names);
    known.not_before = known.not_before.or(new.not_before);
    known.not_after = known.not_after.or(new.not_after);
}

/// `apiserver   Dec 30, 2025 23:36 UTC   <invalid>   ca   no`
fn kubeadm_row(line: &str) -> Option<Certificate> {
    let (name, rest) = line.split_once(' ')?;
    let (date, rest) = rest
        .split_once(" UTC ")
        .filter(|(date, _)| time::is_month(first_word(date).as_bytes()) && date.contains(", "))?;
    let not_after = time::spelled_out(&format!("{date} UTC"));
    Some(Certificate {
        subject: name.into(),
        not_after,
        reported_expired: Some(rest.starts_with("<invalid>")),
        ..Certificate::default()
    })
}
