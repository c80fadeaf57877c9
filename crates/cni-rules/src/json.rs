//! Forgiving access to parsed documents: what is absent reads as empty.

use serde_json::Value;

pub trait Lenient {
    fn text(&self) -> &str;
    fn items(&self) -> &[Value];
    /// A list of strings, or one string as a list of one.
    fn texts(&self) -> Vec<String>;
}

impl Lenient for Value {
    fn text(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    fn items(&self) -> &[Value] {
        self.as_array().map_or(&[], Vec::as_slice)
    }

    fn texts(&self) -> Vec<String> {
        match self {
            Value::String(text) => vec![text.clone()],
            _ => self
                .items()
                .iter()
                .map(|item| if item.is_number() { item.to_string() } else { item.text().to_owned() })
                .collect(),
        }
    }
}

/// Decodes base64 in either alphabet, with or without padding, up to the first character that cannot be part of it.
pub fn decode_base64(text: &str) -> Vec<u8> {
    use base64::{
        Engine, alphabet,
        engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig},
    };
    const LENIENT: GeneralPurpose = GeneralPurpose::new(
        &alphabet::URL_SAFE,
        GeneralPurposeConfig::new()
            .with_decode_allow_trailing_bits(true)
            .with_decode_padding_mode(DecodePaddingMode::Indifferent),
    );
    let url_safe = |byte| match byte {
        b'+' => b'-',
        b'/' => b'_',
        other => other,
    };
    let mut letters: Vec<u8> =
        text.bytes().map(url_safe).take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).collect();
    if letters.len() % 4 == 1 {
        letters.pop();
    }
    LENIENT.decode(letters).unwrap_or_default()
}

/// Follows the brackets of a JSON text that arrives in pieces, and may never be finished.
#[derive(Default)]
pub struct Brackets {
    open: Vec<u8>,
    in_string: bool,
    escaped: bool,
    /// Bytes seen so far.
    length: usize,
    /// The last point at which closing the open brackets gives valid JSON.
    last_whole: usize,
    pub deepest: usize,
    pub values: usize,
}

impl Brackets {
    /// Returns true when the outermost bracket closes.
    pub fn take(&mut self, text: &str) -> bool {
        for byte in text.bytes() {
            self.length += 1;
            match byte {
                _ if self.escaped => self.escaped = false,
                b'\\' if self.in_string => self.escaped = true,
                b'"' => self.in_string = !self.in_string,
                _ if self.in_string => {}
                b'{' | b'[' => {
                    self.open.push(if byte == b'{' { b'}' } else { b']' });
                    self.deepest = self.deepest.max(self.open.len());
                    self.values += 1;
                    self.last_whole = self.length;
                }
                b'}' | b']' => {
                    self.open.pop();
                    self.last_whole = self.length;
                    if self.open.is_empty() {
                        return true;
                    }
                }
                b',' => {
                    self.values += 1;
                    self.last_whole = self.length - 1;
                }
                _ => {}
            }
        }
        false
    }

    pub fn in_string(&self) -> bool {
        self.in_string
    }

    /// Parses the text that was taken, dropping an unfinished last value.
    pub fn parse(&self, text: &str) -> Result<Value, serde_json::Error> {
        let mut whole = text.as_bytes()[..self.last_whole].to_vec();
        whole.extend(self.open.iter().rev());
        serde_json::from_slice(&whole)
    }
}
