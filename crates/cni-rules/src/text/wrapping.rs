//! Finds the width at which a text was wrapped, and how.

use super::{
    envelope::opens_as_error,
    prose,
    raw::RawLine,
    rows::is_rest_of_row,
    scan::first_word,
    secrets::must_stay_apart,
    shape::{begins_record, is_aligned, is_listing_row, is_output_of, is_plainly_rest_of, is_rest_of, looks_whole},
};

pub const NARROWEST: usize = 40;
pub const WIDEST: usize = 260;
const WIDEST_WORD_WRAP: usize = 140;
const MAIL_WIDTHS: std::ops::RangeInclusive<usize> = 72..=78;
const USUAL_WIDTHS: [usize; 8] = [72, 78, 79, 80, 100, 120, 132, 160];

#[derive(Clone, Copy, PartialEq)]
pub enum Wrapping {
    /// Cut at this column, wherever in a word that fell, as a terminal does.
    AtColumn(usize),
    /// Broken between words to fit this width, as an editor or a mail program does.
    AtWords { width: usize, cuts_long_words: bool },
}

/// For each line. Where the whole text has no one width, each block between blank lines may have its own.
pub fn of_each(lines: &[RawLine], spacing: u32) -> Vec<Option<Wrapping>> {
    const FEWEST_LINES: usize = 3;
    if let Some(wrapping) = find(lines, spacing) {
        return vec![Some(wrapping); lines.len()];
    }
    let blocks = lines.chunk_by(|line, next| next.number - line.number <= spacing);
    let of_block =
        |block: &[RawLine]| (FEWEST_LINES..lines.len()).contains(&block.len()).then(|| find(block, spacing))?;
    blocks.flat_map(|block| vec![of_block(block); block.len()]).collect()
}

fn find(lines: &[RawLine], spacing: u32) -> Option<Wrapping> {
    let widest =
        |counts: &dyn Fn(&RawLine) -> bool| lines.iter().filter(|line| counts(line)).map(|line| line.width).max();
    let of_all = widest(&|_| true).filter(|_| lines.len() > 1)?;
    // Chatter may have been added after the wrapping, and a word that is too long may have been left whole.
    let of_messages = || {
        let has_room = |line: &RawLine| line.width < NARROWEST || USUAL_WIDTHS.contains(&line.width);
        widest(&|line| line.text.trim().contains(' ') && (has_room(line) || !prose::is_remark(line.text.trim())))
    };
    let of_words = widest(&|line| line.text.trim().contains(' ')).filter(|width| *width < of_all);
    let around_long_words = of_words
        .and_then(|width| wrapping_at(width, lines, spacing))
        .filter(|found| matches!(found, Wrapping::AtWords { .. }));
    as_mail(lines, spacing)
        .or(around_long_words)
        .or_else(|| wrapping_at(of_all, lines, spacing))
        .or_else(|| wrapping_at(of_messages().filter(|width| *width < of_all)?, lines, spacing))
}

/// No line of several words is wider than mail is, and one of them plainly goes on in the next.
fn as_mail(lines: &[RawLine], spacing: u32) -> Option<Wrapping> {
    let widest = lines.iter().filter(|line| line.text.trim().contains(' ')).map(|line| line.width).max()?;
    let width = Some(widest.max(*MAIL_WIDTHS.start())).filter(|width| MAIL_WIDTHS.contains(width))?;
    let mut pairs = adjacent(lines, spacing);
    let is_broken = pairs.clone().any(|(line, next)| {
        is_rest_of_row(&line.text, next) || did_not_fit(line.width, next, width) && is_plainly_rest_of(&line.text, next)
    });
    // Words seldom end at the last column, and a cut always does.
    let is_cut = lines.iter().filter(|line| line.width == width).count() > 2
        && !pairs.any(|(line, next)| line.width < width && did_not_fit(line.width, next, width) && !looks_whole(next));
    let cuts_long_words = lines.iter().all(|line| line.width <= width);
    (is_broken && !is_cut).then_some(Wrapping::AtWords { width, cuts_long_words })
}

fn adjacent(lines: &[RawLine], spacing: u32) -> impl Iterator<Item = (&RawLine, &str)> + Clone {
    let pairs = lines.windows(2).filter(move |pair| pair[1].number - pair[0].number <= spacing);
    pairs.map(|pair| (&pair[0], pair[1].text.as_str()))
}

fn wrapping_at(width: usize, lines: &[RawLine], spacing: u32) -> Option<Wrapping> {
    if !(NARROWEST..=WIDEST).contains(&width) {
        return None;
    }
    let pairs = || adjacent(lines, spacing);
    let full: Vec<_> =
        pairs().filter(|(line, _)| line.width == width).map(|(line, next)| (&*line.text, next)).collect();
    // Rows of a table and lines of base64 are also all of one length.
    let cuts: Vec<_> = full.iter().filter(|(line, next)| can_be_cut(line, next)).collect();
    let is_pem = matches!(width, 64 | 76) && full.iter().all(|(line, _)| !line.trim().contains(' '));
    let fragments = cuts.iter().filter(|(_, next)| !looks_whole(next)).count();
    let soft_breaks: Vec<_> = pairs()
        .filter(|(line, next)| line.width < width && !line.text.ends_with(' ') && did_not_fit(line.width, next, width))
        .filter(|(line, next)| !next.starts_with([' ', '{']) && !looks_whole(next) && !is_aligned(&line.text, next))
        .collect();
    let keeps_a_space = cuts.iter().any(|(line, next)| line.ends_with(' ') || next.starts_with(' '));
    // A terminal leaves no line short that goes on.
    let is_proven = pairs().any(|(line, next)| line.width + 1 < width && is_rest_of_row(&line.text, next));
    let is_apparent = !keeps_a_space
        && soft_breaks.len() * 3 > fragments
        && soft_breaks.iter().any(|(line, next)| is_rest_of(&line.text, next));
    if width <= WIDEST_WORD_WRAP && (is_proven && cuts.is_empty() || is_apparent) {
        return Some(Wrapping::AtWords { width, cuts_long_words: lines.iter().all(|line| line.width <= width) });
    }
    let is_plausible = fragments >= 3 - usize::from(width > 100) && cuts.len() * 10 >= full.len() * 8
        || USUAL_WIDTHS.contains(&width)
            && cuts.iter().any(|(line, next)| !looks_whole(next) && !opens_as_error(next) && !is_output_of(line, next))
        || width >= USUAL_WIDTHS[0] && cuts.iter().any(|(line, next)| is_rest_of(line, next));
    (is_plausible && !is_pem).then_some(Wrapping::AtColumn(width))
}

/// The step between the numbers of adjacent lines: 2 in a paste that has a blank line after each.
pub fn spacing(lines: &[RawLine]) -> u32 {
    let steps = || lines.windows(2).map(|pair| pair[1].number - pair[0].number);
    if steps().all(|step| step % 2 == 0) { 2 } else { 1 }
}

/// Whether the next line may be the rest of one that fills the width.
pub fn can_be_cut(line: &str, next: &str) -> bool {
    !(begins_record(next)
        || must_stay_apart(&line[line.ceil_char_boundary(line.len().saturating_sub(WIDEST))..], next)
        || is_listing_row(line) && is_listing_row(next)
        || is_aligned(line, next))
}

pub fn did_not_fit(length: usize, next: &str, width: usize) -> bool {
    length + 1 + first_word(next).len() > width
}
