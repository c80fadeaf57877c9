//! Puts the user's values into texts and commands, and lets through only what no shell gives a meaning.

use crate::rulebook::schema::{self, template_parts};
use std::collections::BTreeMap;

#[derive(Clone, Default)]
pub struct Values(BTreeMap<&'static str, String>);

/// Safe as one word, bare or in quotes, in POSIX shells and PowerShell, and never taken for a flag.
pub fn is_plain(value: &str) -> bool {
    let is_bracketed_ip =
        value.starts_with('[') && crate::net::Address::parse(value).is_some_and(|address| address.ip().is_some());
    let allowed = |byte: u8| {
        byte.is_ascii_alphanumeric() || b"._:/=+-@".contains(&byte) || is_bracketed_ip && b"[]".contains(&byte)
    };
    let is_secret = value.len() >= 20 && crate::secrets::mask(value, crate::secrets::Blobs::Shorten) != value;
    (1..=300).contains(&value.len()) && !value.starts_with(['-', '@', '=']) && value.bytes().all(allowed) && !is_secret
}

impl Values {
    /// Keeps the first plain value offered for a name.
    pub fn offer(&mut self, name: &str, value: impl ToString) {
        let value = value.to_string();
        // A Windows path appears only in sentences and in single quotes.
        if !self.0.contains_key(name)
            && (is_plain(&value) || name == "missing_file" && is_plain(&value.replace('\\', "/")))
        {
            self.set_composed(name, value);
        }
    }

    /// For text that the engine built from plain values.
    pub fn set_composed(&mut self, name: &str, value: String) {
        let name = schema::VALUES.iter().find(|known| **known == name).expect("a value that the rule format declares");
        self.0.insert(name, value);
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// An unknown value becomes `<its-name>`.
    pub fn fill(&self, template: &str) -> String {
        let mut out = String::with_capacity(template.len());
        for (text, name) in template_parts(template) {
            out.push_str(text);
            match name.map(|name| (name, self.get(name))) {
                Some((_, Some(value))) => out.push_str(value),
                Some(("can_i", None)) => out.push_str("<verb> <resource> --as <user>"),
                Some((name, None)) => out.extend(["<", &name.replace('_', "-"), ">"]),
                None => {}
            }
        }
        out
    }
}

/// Whether a command still has a `<blank>` to fill in.
pub fn has_blanks(command: &str) -> bool {
    let is_name = |name: &str| {
        !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
    };
    command.split('<').skip(1).any(|rest| rest.split_once('>').is_some_and(|(name, _)| is_name(name)))
}
