//! From bytes to clean, classified lines: everything that undoes how a paste was wrapped.

pub mod clean;
pub mod decode;
pub mod envelope;
pub mod prose;
mod shape;
pub mod shell;
pub mod unwrap;
mod wrapping;

/// A line that is not blank, with its number in the original.
#[derive(Clone)]
pub struct RawLine {
    pub number: u32,
    pub text: String,
    /// The columns that it took before it was cleaned, quoting included.
    pub width: usize,
}

impl RawLine {
    pub fn new(number: u32, original: &str, text: String) -> Self {
        let shown = if original.contains('\u{1b}') || !original.is_ascii() && original.contains('␛') {
            &text
        } else {
            original
        };
        Self { number, width: shown.chars().count(), text }
    }

    /// The cleaned lines in a line of input. A lone carriage return also ends one.
    pub fn each_in(line: &decode::SplitLine<'_>, mut each: impl FnMut(Self)) {
        let text = str::from_utf8(line.bytes).map_or_else(|_| String::from_utf8_lossy(line.bytes), Into::into);
        for piece in text.split('\r') {
            Some(clean::clean(piece))
                .filter(|text| !text.is_empty())
                .into_iter()
                .for_each(|text| each(Self::new(line.number, piece, text)));
        }
    }
}

pub fn indent_of(text: &str) -> usize {
    text.len() - text.trim_start_matches(' ').len()
}

pub fn contains_any(text: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| text.contains(part))
}

pub fn starts_with_any(text: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| text.starts_with(part))
}

/// The text that follows the first `marker`.
pub fn after<'t>(text: &'t str, marker: &str) -> Option<&'t str> {
    // Most markers are absent, and `contains` says so without building a searcher.
    text.contains(marker).then(|| text.split_once(marker)).flatten().map(|(_, rest)| rest)
}

pub fn first_word(text: &str) -> &str {
    text.split_whitespace().next().unwrap_or_default()
}

/// The key and value of a line such as `key: value` or `- "key": value`.
pub fn yaml_entry(text: &str) -> Option<(&str, &str)> {
    let text = text.trim().trim_start_matches("- ").trim_start();
    let (key, value) = text.split_once(": ").or_else(|| text.strip_suffix(':').map(|key| (key, "")))?;
    let key = key.trim_matches('"');
    let plain = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._/-:".contains(&byte));
    plain.then(|| (key, value.trim()))
}

pub fn unquote(text: &str) -> &str {
    text.trim().trim_end_matches(',').trim_matches(['"', '\'', '`'])
}
