//! Reads YAML into the rules' types, each text with its line.
//!
//! The site goes by way of JSON, which it reads anyway, and so knows the lines of syntax errors only. A reader of
//! YAML for each type would be a tenth of its size.

use serde::de::DeserializeOwned;
use serde_saphyr::{DefaultMessageFormatter, DuplicateKeyPolicy, MessageFormatter};

pub struct Mistake {
    /// 0 where it is not known.
    pub line: u64,
    pub message: String,
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Mistake> {
    let options = serde_saphyr::options! {
        strict_booleans: true,
        with_snippet: false,
        duplicate_keys: DuplicateKeyPolicy::LastWins,
    };
    serde_saphyr::from_str_with_options(text, options).map_err(|error| Mistake {
        line: error.location().map_or(1, |place| place.line()),
        message: DefaultMessageFormatter.format_message(&error).into(),
    })
}

#[cfg(not(target_arch = "wasm32"))]
mod form {
    pub use serde_saphyr::Spanned as Placed;

    pub type Text = String;

    pub fn line_of<T>(placed: &Placed<T>) -> u64 {
        placed.referenced.line()
    }

    pub fn text_of(text: Text) -> String {
        text
    }
}

#[cfg(target_arch = "wasm32")]
mod form {

    #[derive(serde::Deserialize)]
    #[serde(transparent)]
    pub struct Placed<T> {
        pub value: T,
    }

    /// YAML takes a number or `true` for a text where one is expected.
    pub type Text = serde_json::Value;

    pub fn line_of<T>(_: &Placed<T>) -> u64 {
        0
    }

    pub fn text_of(text: Text) -> String {
        if let Text::String(text) = text { text } else { text.to_string() }
    }
}

pub use form::{Placed, Text, line_of, text_of};

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Mistake> {
    #[cfg(not(target_arch = "wasm32"))]
    return parse(text);
    #[cfg(target_arch = "wasm32")]
    serde_json::from_str(&parse::<Text>(text)?.to_string())
        .map_err(|error| Mistake { line: 0, message: error.to_string().split(" at line ").take(1).collect() })
}
