//! The formats in which reports, causes and tokens are printed.

use super::{brief, markdown, outline, terminal};
use crate::report::{CauseInfo, Report, Token};

impl Report {
    /// Wraps at `width` columns. `colour` adds ANSI styles.
    pub fn to_text(&self, width: usize, colour: bool) -> String {
        terminal::render(&outline::report(self), width, colour)
    }

    /// Only the verdict and the next step, within a screen of so many `rows`.
    pub fn to_brief(&self, width: usize, rows: Option<usize>, colour: bool) -> String {
        terminal::render(&brief::report(self, width, rows), width, colour)
    }

    /// For a ticket. What came from the input stays text.
    pub fn to_markdown(&self) -> String {
        markdown::render(&outline::report(self))
    }
}

impl CauseInfo {
    pub fn to_markdown(&self) -> String {
        markdown::render(&outline::cause_info(self))
    }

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
