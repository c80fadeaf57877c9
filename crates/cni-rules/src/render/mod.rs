//! A report as text for a terminal or as Markdown. Both are drawn from one outline.

mod markdown;
mod outline;
mod terminal;

use crate::report::{CauseInfo, Report, Token};

enum Block {
    Title(String),
    Heading(String),
    /// Words, with `code` in backticks.
    Text(String),
    /// Less important words.
    Aside(String),
    Item(String),
    /// The user's own line, with where it stands.
    Quote {
        place: String,
        text: String,
    },
    Command {
        text: String,
        shell: String,
    },
}

impl Report {
    /// Wraps at `width` columns. `colour` adds ANSI styles.
    pub fn to_text(&self, width: usize, colour: bool) -> String {
        terminal::render(&outline::report(self), width, colour)
    }

    /// For a ticket. What came from the input stays text.
    pub fn to_markdown(&self) -> String {
        markdown::render(&outline::report(self))
    }
}

impl CauseInfo {
    /// See [`Report::to_text`].
    pub fn to_text(&self, width: usize, colour: bool) -> String {
        terminal::render(&outline::cause_info(self), width, colour)
    }
}

impl Token {
    /// See [`Report::to_text`].
    pub fn to_text(&self, width: usize, colour: bool) -> String {
        terminal::render(&outline::token(self), width, colour)
    }
}
