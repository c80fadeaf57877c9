//! Tells a person's words from a program's.

use super::scan::{contains_any, first_word, starts_with_any, yaml_entry};
use cni_rulebook::pattern;

const PERSONAL: [&str; 19] = [
    "i", "i'm", "i've", "i'd", "we", "we're", "we've", "my", "our", "me", "thanks", "hi", "hello", "hey", "here's",
    "anyone", "it's", "that's", "fyi",
];
const COMMON: [&str; 46] = [
    "the", "a", "an", "is", "are", "was", "were", "and", "but", "it", "this", "that", "these", "after", "when", "with",
    "from", "then", "here", "below", "above", "has", "have", "do", "does", "you", "your", "should", "will", "would",
    "still", "also", "so", "on", "of", "shows", "says", "works", "fails", "gives", "runs", "since", "only", "all",
    "same", "there",
];
/// Sentences that programs print.
const MACHINE: [&str; 31] = [
    "iptables v",
    "UP ",
    "RX ",
    "TX ",
    "inet ",
    "dial/1: ",
    "curl/1: ",
    "The kubelet of ",
    "probe/1: ",
    "Unable to ",
    "unable to ",
    "The connection to the server",
    "Error from server",
    "error: ",
    "Error: ",
    "Error ",
    "Failed to ",
    "failed to ",
    "Warning ",
    "Normal ",
    "* ",
    "curl",
    "Get ",
    "Post ",
    "x509: ",
    "No resources",
    "The following",
    "error execution",
    "Defaulted ",
    "[",
    "\"",
];

pub fn is_printed(message: &str) -> bool {
    starts_with_any(message, &MACHINE)
}

pub fn is_remark(message: &str) -> bool {
    if message.starts_with("# note:") {
        return true;
    }
    // Scripts other than Latin are a person's: these programs write English.
    if message.chars().take(40).filter(|c| c.is_alphabetic() && *c >= '\u{370}').count() >= 4
        && !message.contains(['{', '='])
    {
        return true;
    }
    if is_printed(message) || message.len() > 2000 || !message.contains(' ') {
        return false;
    }
    // What a person says comes before any message that they quote.
    let own = message.split(['"', '`']).next().unwrap_or_default();
    let own = own.split(": ").next().filter(|lead| lead.split(' ').count() > 2).unwrap_or(own);
    let (personal, common) = count_words(own);
    let is_entry = yaml_entry(message).is_some_and(|(key, _)| key.starts_with(|c: char| c.is_ascii_lowercase()));
    let is_heading = message.ends_with(':') && (common >= 1 || contains_any(message, &[" log:", " logs:", " output:"]));
    !is_entry && !own.contains("--comment") && (personal >= 1 || common >= 2 || is_heading)
}

/// A few words, perhaps after a tag such as `[BUG]`, and not a message, an entry or a table's row.
pub fn may_be_title(text: &str) -> bool {
    const LONGEST: usize = 200;
    let tag = pattern!(r"(?i)^\[(bug|question|help|issue|support)[^\]]*\]:? *").groups(text);
    let text = &text[tag.map_or(0, |tag| tag.range(0).end)..];
    text.len() <= LONGEST
        && text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.split(' ').filter(|word| word.starts_with(|c: char| c.is_ascii_lowercase())).count() >= 2
        && !first_word(text).contains('=')
        && !contains_any(text.trim_end(), &[": ", "=\"", "  ", "\t"])
}

/// Whether a line that begins with a program's name goes on as a sentence.
pub fn continues_as_sentence(text: &str) -> bool {
    let (personal, common) = count_words(text.split(['"', '\'', '#', '|']).next().unwrap_or_default());
    let is_shorthand = text.starts_with("ip a") && common == 1;
    personal + common > 0 && !is_shorthand
}

fn count_words(text: &str) -> (usize, usize) {
    let words = || text.split(' ').map(|word| word.trim_end_matches([',', '.', ':', '!', '?']));
    let count = |list: &[&str]| {
        words().filter(|word| word.len() <= 6 && list.iter().any(|known| known.eq_ignore_ascii_case(word))).count()
    };
    (count(&PERSONAL), count(&COMMON))
}

/// Whether a remark says that what follows is an example, not something that happened.
pub fn introduces_sample(lower: &str) -> bool {
    contains_any(
        lower,
        &[
            "should see",
            "should get",
            "should return",
            "should look",
            "should print",
            "should give",
            "should show",
            "should answer",
            "for example",
            "example output",
            "expected output",
            "would look",
            "you will see",
            "you'll see",
            "would see",
            "a good ",
            "prints this",
            "prints something",
            "a healthy ",
            "on my cluster",
            "for reference",
            "for comparison",
        ],
    )
}
