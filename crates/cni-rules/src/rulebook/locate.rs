//! Points a mistake at its file and line. Parsed YAML keeps no positions, so this looks for the words that it quotes.

use super::check::Mistake;

/// A mistake in the rules as a whole, placed in the file that holds its owner.
pub fn among(files: &[(&str, &str)], mistake: &Mistake) -> String {
    let holder = files.iter().find_map(|(name, text)| Some((name, text, line_of(text, &mistake.anchor, 0)?)));
    match holder {
        Some((name, text, owner)) => {
            format!("{name}: line {}: {mistake}", quoted_line(text, &mistake.problem, owner) + 1)
        }
        None => mistake.to_string(),
    }
}

/// A mistake that stopped one file from being read.
pub fn within(name: &str, text: &str, problem: &str) -> String {
    if problem.starts_with("line ") {
        format!("{name}: {problem}")
    } else {
        format!("{name}: line {}: {problem}", quoted_line(text, problem, 0) + 1)
    }
}

/// A problem names its field first and the wrong value second, and the value is the rarer of the two.
fn quoted_line(text: &str, problem: &str, owner: usize) -> usize {
    let wrong_part = problem.split(", expected").next().unwrap_or(problem);
    let quoted: Vec<&str> = wrong_part.split(['`', '"']).skip(1).step_by(2).take(2).collect();
    quoted.iter().rev().find_map(|word| line_of(text, word, owner)).unwrap_or(owner)
}

/// The index of the first line from `start` on that holds `word` whole.
fn line_of(text: &str, word: &str, start: usize) -> Option<usize> {
    let is_part = |c: char| c.is_alphanumeric() || "-_".contains(c);
    let holds = |line: &str| {
        line.match_indices(word)
            .any(|(at, _)| !line[..at].ends_with(is_part) && !line[at + word.len()..].starts_with(is_part))
    };
    text.lines().enumerate().skip(start).find(|(_, line)| holds(line)).map(|(index, _)| index)
}
