//! Rows of tables that were broken between words. The padding at each break is lost, so a row's length tells nothing.

use super::{prose, scan::first_word, shape::begins_record};
use cni_rulebook::pattern;

/// The table that the last line belongs to.
#[derive(Clone, Copy, Default)]
pub struct Table {
    /// The cells of its header; 0 where it has none.
    columns: usize,
    is_in_header: bool,
    /// The cells of the row so far.
    cells: usize,
    /// Where the second cell of each row begins.
    second: Option<usize>,
}

fn cells(text: &str) -> usize {
    text.split("  ").filter(|cell| !cell.trim().is_empty()).count()
}

fn second_cell(text: &str) -> Option<usize> {
    let gap = text.trim_end().find("  ")?;
    Some(text.len() - text[gap..].trim_start().len())
}

fn is_in_capitals(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_uppercase())
        && text.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b' ' | b'-' | b'(' | b')'))
}

/// Whether the line opens with a cell that no table has in its first column.
pub fn is_rest_of_row(row: &str, next: &str) -> bool {
    let is_padded = row.trim().contains("  ");
    if row.starts_with("Destination  ") || pattern!(r" U[GH]* +\d+ +\d+ +\d+$").is_match(row) {
        return is_padded && !next.contains(['.', ':']) && next.len() < 16;
    }
    if is_padded && is_in_capitals(row) || ["NAME", "NAMESPACE", "ARN"].contains(&row) {
        return is_in_capitals(next) && !begins_record(next);
    }
    (is_padded || !row.trim().contains(' '))
        && !next.starts_with(' ')
        && !begins_record(next)
        && pattern!(
            r"^(\d+/\d+ |<none>|\[[\w/*. -]*\](  |$)|\(\d\w+ ago\)|ago\)|(\d+[smhd])+  |(Cluster)?Role/|(Running|Pending|Error|Completed|CrashLoopBackOff|ContainerCreating|Init:\S+|Ready|NotReady)  )"
        )
        .is_match(next)
}

/// Whether the line is a name whose padding reached the margin, so that the second cell opens the next.
pub fn begins_row(line: &str, next: &str) -> bool {
    !line.contains(' ') && pattern!(r"^(\d+/\d+|(Cluster)?Role/\S+)( |$)").is_match(next)
}

impl Table {
    /// After a line that begins a row, or anything else.
    pub fn begin(self, line: &str) -> Self {
        let is_header =
            ["NAME", "NAMESPACE", "Resources", "CONTAINER", "ARN"].contains(&first_word(line)) && !line.contains(':');
        let columns = if is_header { cells(line) } else { self.columns };
        match second_cell(line) {
            second if is_header => Self { columns, is_in_header: true, cells: columns, second },
            second if second == self.second || second.is_none() && !line.contains(' ') => {
                Self { is_in_header: false, cells: cells(line), ..self }
            }
            second => Self { cells: cells(line), second, ..Self::default() },
        }
    }

    pub fn extend(self, line: &str) -> Self {
        let cells = self.cells + cells(line);
        Self { cells, columns: if self.is_in_header { cells } else { self.columns }, ..self }
    }

    /// The row so far is a namespace.
    pub fn awaits_name(&self) -> bool {
        self.cells == 1
    }

    pub fn is_row_over(&self, next: &str) -> bool {
        let is_aligned = second_cell(next).is_some() && second_cell(next) == self.second;
        // With no header to go by, a name and its padding begin a row.
        let is_named = self.columns == 0 && next.starts_with(|c: char| c.is_ascii_lowercase()) && next.contains("    ");
        is_named
            || is_aligned && !next.starts_with(['[', '<'])
            || self.columns > 0 && !self.is_in_header && self.cells >= self.columns
    }

    /// Whether the row lacks the cells that the line has.
    pub fn awaits(&self, next: &str) -> bool {
        self.cells + cells(next) <= self.columns + 1
            && self.cells < self.columns
            && !(next.starts_with(' ') || begins_record(next) || prose::is_remark(next))
    }
}
