//! Points a mistake at its file and line. Parsed YAML keeps no positions, so this follows the mistake's trail through the text.

use super::check::{Mistake, Step};
use crate::text::indent_of;

/// The mistake as a message, placed in the first of the files where its trail begins.
pub fn place(files: &[(&str, &str)], mistake: &Mistake) -> String {
    let placed = files.iter().find_map(|(name, text)| {
        let lines: Vec<&str> = text.lines().collect();
        let mut steps = mistake.trail.iter();
        let start = steps.next().map_or(Some(0), |step| follow(&lines, 0, step)).or((files.len() == 1).then_some(0))?;
        let line = steps.fold(start, |line, step| follow(&lines, line, step).unwrap_or(line));
        Some(format!("{name}: line {}: {}", line + 1, mistake.message))
    });
    placed.unwrap_or_else(|| mistake.message.clone())
}

/// The index of the line that a step leads to from the line `start`.
fn follow(lines: &[&str], start: usize, step: &Step) -> Option<usize> {
    let mut rest = lines.iter().enumerate().skip(start).filter(|(_, line)| !line.trim_start().starts_with('#'));
    let found = match step {
        Step::Line(number) => return Some(number.saturating_sub(1)),
        Step::Word(word) => rest.find(|(_, line)| holds_whole(line, word)),
        Step::Item(index) => {
            let is_item = |line: &str| line.trim_start().starts_with("- ");
            let indent = indent_of(rest.clone().nth(1).filter(|(_, line)| is_item(line))?.1);
            rest.skip(1).filter(|(_, line)| is_item(line) && indent_of(line) == indent).nth(*index)
        }
    };
    found.map(|(index, _)| index)
}

fn holds_whole(line: &str, word: &str) -> bool {
    let is_part = |c: char| c.is_alphanumeric() || "-_".contains(c);
    line.match_indices(word)
        .any(|(at, _)| !line[..at].ends_with(is_part) && !line[at + word.len()..].starts_with(is_part))
}
