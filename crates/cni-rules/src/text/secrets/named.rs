//! Secrets that are known by the name that they are given: a key, a variable or a flag.

use super::shapes::{REMOVED, is_masked};
use crate::text::scan::{contains_any, first_word};
use cni_rulebook::pattern;

const PASSWORDS: [&str; 5] = ["password", "passwd", "passphrase", "_pwd", "psk"];
const OTHERS: [&str; 11] = [
    "secret",
    "token",
    "key",
    "key-data",
    "key_id",
    "auth",
    "credential",
    "credentials",
    "creds",
    "tokenstring",
    "_pw",
];

/// What people write of a token or a key, in place of its value.
const STATES: [&str; 10] =
    ["expired", "invalid", "valid", "missing", "none", "empty", "revoked", "present", "enabled", "disabled"];

/// Saves the patterns on most log lines.
pub fn may_name_secret(lower: &str) -> bool {
    contains_any(lower, &["pass", "secret", "token", "key", "pw", "auth", "cred", "psk"])
}

fn is_password(name: &str) -> bool {
    let lower = name.to_ascii_lowercase();
    // Not `bypass`, nor a test's `PASS`.
    PASSWORDS.iter().any(|end| lower.ends_with(end))
        || ["_pass", "-pass", ".pass"].iter().any(|end| lower.ends_with(end)) && lower != "proxy_pass"
        || name.ends_with("Pass")
        || name == "pass"
}

pub fn names_secret(name: &str) -> bool {
    let lower = name.to_ascii_lowercase();
    let is_other_key = ["key", "topologykey", "aws-auth"].contains(&lower.as_str());
    let is_path = lower.ends_with("/token") || lower.starts_with("automount");
    is_password(name) || OTHERS.iter().any(|end| lower.ends_with(end)) && !is_other_key && !is_path
}

/// Whether the value of a secret's name is something other than the secret: a reference, a switch or a blank.
pub fn is_no_secret(name: &str, value: &str) -> bool {
    let is_path =
        value.starts_with(['/', '~']) && value[1..].contains('/') || value.starts_with("./") || value.contains(":\\");
    let is_state = !is_password(name) && STATES.contains(&value.to_ascii_lowercase().as_str());
    let is_count = name == "pass" && value.len() <= 3 && value.parse::<u16>().is_ok();
    value.is_empty()
        || is_count
        || is_state
        || is_masked(value)
        || ["$(", "${", "{{"].iter().any(|start| value.starts_with(start))
        || ["true", "false", "{", "{}", "[]", "[", "|", "|-", ">", ">-", "\\", "null", "nil"].contains(&value)
        || value.starts_with('<') && value.contains('>')
        || !is_password(name)
            && (is_path && !name.to_ascii_lowercase().contains("secret")
                || value.starts_with(['[', '<'])
                || value.starts_with("10.")
                || value.len() < 4)
}

pub fn mask_assignments(text: &str) -> String {
    let assignment = pattern!(
        r#"(?i)([\w./-]*(?:pass|password|passwd|passphrase|pwd?|psk|secret|token|key|key-data|key_id|auth|creds|credentials?))(\\*["']{0,2}\s*[:=]\s*|\\*["'],\s*|["']?\s+(?:is |\\ )?)"#
    );
    let (mut out, mut copied) = (String::new(), 0);
    for found in assignment.all(text) {
        let (name, separator, start) = (found.get(1), found.get(2), found.range(0).end);
        if found.range(0).start < copied {
            continue;
        }
        let lead = &text[..found.range(0).start];
        let is_entry = lead.trim_start_matches([' ', '-', '#', '+']).trim_start_matches("export ").is_empty();
        let value = extent(&text[start..], name, separator, lead, is_entry);
        let value = start + value.start..start + value.end;
        if is_secret(
            name,
            separator,
            &text[value.clone()],
            is_entry && text[value.end..].trim_matches([' ', '"', '\'', ',']).is_empty(),
        ) {
            out.extend([&text[copied..value.start], REMOVED]);
            copied = value.end;
        }
    }
    out + &text[copied..]
}

/// Where the value stands in what follows its name.
fn extent(rest: &str, name: &str, separator: &str, lead: &str, is_entry: bool) -> std::ops::Range<usize> {
    if let Some(quote) = pattern!(r#"^(?:\\+"|""\b|"|')"#).groups(rest).map(|found| found.get(0)) {
        let body = &rest[quote.len()..];
        let is_end = |(at, _): &(usize, &str)| quote.starts_with('\\') || !body[..*at].ends_with('\\');
        return quote.len()..quote.len() + body.match_indices(quote).find(is_end).map_or(body.len(), |(at, _)| at);
    }
    let has_next_field = pattern!(r"[\s,]\s*[\w.-]+[=:]|\s--?\w").is_match(rest);
    let is_phrase = is_entry && (is_password(name) || name.ends_with("token"))
        || is_password(name) && separator.starts_with(':') && first_word(rest).contains(|c: char| c.is_ascii_digit());
    if is_phrase && separator.contains([':', '=']) && !has_next_field {
        return 0..rest.split(" #").next().unwrap_or(rest).trim_end().len();
    }
    let word = rest.split([' ', '"']).next().unwrap_or(rest).trim_end_matches('\\');
    // In a URL or a list of fields, the next field begins with its name.
    let end =
        pattern!(r"[&,;][\w.-]+[=:]|\\n").groups(word).filter(|_| !is_entry || lead.is_empty() && word.contains('='));
    0..end.map_or(word.trim_end_matches([',', ';', '\'']).len(), |found| found.range(0).start)
}

/// `is_whole_line` says that the line holds only the name and the value, as in a file of settings.
fn is_secret(name: &str, separator: &str, value: &str, is_whole_line: bool) -> bool {
    let is_flag = name.contains("--");
    let is_long_key = name.eq_ignore_ascii_case("key") && value.len() >= 60 && !value.contains('/');
    if !names_secret(name) && !is_long_key || is_no_secret(name, value) || separator.contains(',') && !is_flag {
        return false;
    }
    let is_word = value.trim_end_matches([':', '.', ']', ')', ',']).bytes().all(|byte| byte.is_ascii_alphabetic());
    if is_flag {
        !value.starts_with("--")
    } else if !separator.contains([':', '=']) {
        (is_password(name) || name.contains('_'))
            && (!is_word || is_whole_line && name.contains('_'))
            && !value.starts_with(['/', '-', '(', '`'])
    } else {
        // After `token:` in a sentence comes a word, as in `failed to create token: serviceaccounts`.
        let noun = name.strip_prefix("v1.").unwrap_or(name).to_ascii_lowercase();
        let is_bare = ["token", "secret", "credentials"].contains(&noun.as_str());
        is_whole_line || !(is_word && value.len() < 16 && separator.starts_with(':') && is_bare)
    }
}

/// A variable whose name and value are fields of their own, as in `Name:DB_PASSWORD,Value:…`.
pub fn mask_pairs(text: &str) -> String {
    let text = pattern!(r#"(?i)(name[\\"]*\s*[:=][\s\\"']*([\w.-]+)[\\"']*[,\s]+[\\"]*value[\\"]*\s*[:=]\s*)(\\+".*?\\+"|"(?:[^"\\]|\\.)*"|'[^']*'|.*?,ValueFrom|[^\s}]*)"#)
        .replace(text, |found| format!("{}{}", found.get(1), masked_value(found.get(2), found.get(3))));
    pattern!(r#"(?i)([{,]\s*"value":\s*)("(?:[^"\\]|\\.)*")(,\s*"name":\s*"([\w.-]+)")"#)
        .replace(&text, |found| format!("{}{}{}", found.get(1), masked_value(found.get(4), found.get(2)), found.get(3)))
}

fn masked_value(name: &str, written: &str) -> String {
    let value = written.trim_end_matches(",ValueFrom").trim_matches(['"', '\'', '\\']);
    if names_secret(name) && !is_no_secret(name, value) { written.replacen(value, REMOVED, 1) } else { written.into() }
}
