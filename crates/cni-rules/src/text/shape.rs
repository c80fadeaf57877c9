//! Whether a line looks like the start of something or like the rest of the line before it.

use super::{
    envelope, prose,
    scan::{contains_any, first_word, starts_with_any, yaml_entry},
    shell,
};
use cni_rulebook::pattern;

/// A line that no wrapping is taken to have produced.
pub fn begins_record(text: &str) -> bool {
    // A cut can fall just before the klog line inside a journal line, but not often.
    envelope::is_log(text.as_bytes())
        || shell::prompt(text)
            .is_some_and(|prompt| prompt.command.len() < text.trim().len() || text.starts_with("kubectl "))
        || starts_with_any(
            text.trim_start(),
            &[
                "# note:",
                "-----BEGIN",
                "-----END",
                "NAME ",
                "NAMESPACE ",
                "-A KUBE",
                "==== ",
                "curl: (",
                "source/1: ",
                "dial/1: ",
                "curl/1: ",
                "gap/1: ",
            ],
        )
        || is_event(text)
}

pub fn is_event(text: &str) -> bool {
    let mut words = text.split_whitespace().skip_while(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    matches!(words.next(), Some("Normal" | "Warning"))
        && words.next().is_some_and(|reason| reason.starts_with(|c: char| c.is_ascii_uppercase()))
}

/// A line that reads as complete by itself.
pub fn looks_whole(text: &str) -> bool {
    let is_route = text.starts_with("default via ") || text.split(' ').take(4).skip(1).any(|word| word == "dev");
    let is_sentence = text.starts_with(|c: char| c.is_ascii_uppercase()) && prose::is_remark(text);
    // kubeadm and dmesg open each line with a tag in brackets.
    let is_phase = text.starts_with('[')
        && first_word(text).ends_with(']')
        && !first_word(text).contains(['"', ':'])
        && text.contains(' ')
        && !text.ends_with(']');
    let is_variable = text.split_once('=').is_some_and(|(name, _)| {
        name.contains('_')
            && !name.starts_with('_')
            && name.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_')
    }) && !text.contains(' ');
    begins_record(text)
        || is_listing_row(text)
        || is_route
        || is_sentence
        || is_phase
        || pattern!(r"^\d\d:\d\d:\d\d\.\d+ (IP|ARP|\w+ +(In|Out) )").is_match(text)
        || is_variable
        || text == "ok"
        || starts_with_any(text, &["* ", "- ", "---", "-A ", "# ", "arn:", "WARNING: ", "..."])
        || text.starts_with("  ") && starts_with_any(text.trim_start(), &["- ", "\"", "{", "}", "]", "# ", "-A "])
        || yaml_entry(text)
            .is_some_and(|(key, _)| text.starts_with("  ") || ["kind", "apiVersion", "metadata", "spec"].contains(&key))
}

/// What follows a command is its output if it begins as no word of a command does.
pub fn is_output_of(line: &str, next: &str) -> bool {
    next.starts_with(|c: char| c.is_ascii_uppercase() || "{+".contains(c))
        && !stops_short(line)
        && shell::prompt(line).is_some()
}

pub fn is_listing_row(text: &str) -> bool {
    let is_count = |word: &str| {
        word.split_once('/').is_some_and(|(ready, all)| ready.parse::<u8>().is_ok() && all.parse::<u8>().is_ok())
    };
    let words: Vec<&str> = text.split_whitespace().take(4).collect();
    !text.starts_with(' ')
        && words.len() == 4
        && (words[1..3].iter().any(|word| is_count(word) || ["Ready", "NotReady"].contains(word)) || words[1] == "[]")
}

/// Whether the next line is another row of the same table: its first columns begin where the row's do.
pub fn is_aligned(row: &str, next: &str) -> bool {
    const COMPARED: usize = 2;
    let columns = |text: &str| {
        let starts = text.as_bytes().windows(3).take(200).enumerate();
        let starts = starts.filter(|(_, bytes)| matches!(bytes, [b' ', b' ', last] if *last != b' '));
        starts.map(|(index, _)| index).take(COMPARED).collect::<Vec<_>>()
    };
    let own = columns(row);
    own.len() == COMPARED && own == columns(next)
}

/// What a program says in a sentence, as opposed to a table or a document.
pub fn is_message(text: &str) -> bool {
    envelope::is_log(text.as_bytes())
        || envelope::sounds_like_error(text.trim())
        || is_event(text)
        || contains_any(text, &["kubelet", "Kubelet", "https://", "http://", " IN=", " -j ", " -m ", "rror", "ailed"])
}

/// Whether the text stops where no line would: within quotes or brackets, or after a word that needs another.
pub fn stops_short(text: &str) -> bool {
    let count = |c: char| text.matches(c).count();
    count('"') % 2 == 1 || count('(') > count(')') || count('[') > count(']') || ends_mid_sentence(text)
}

pub fn last_word(text: &str) -> &str {
    text.trim_end().rsplit([' ', '"', '\'']).next().unwrap_or_default()
}

pub fn ends_mid_sentence(text: &str) -> bool {
    const OPEN_WORDS: [&str; 14] =
        ["tcp", "Get", "Post", "to", "User", "cannot", "is", "resource", "in", "API", "group", "the", "i/o", "for"];
    let last_word = last_word(text);
    last_word.ends_with(':') || OPEN_WORDS.contains(&last_word)
}

/// Whether the next line is plainly the rest of this one, which fills its width or nearly so.
pub fn is_rest_of(line: &str, next: &str) -> bool {
    const ENDINGS: [&str; 7] =
        [" timeout", " refused", " Unauthorized", " not found", " exceeded", " host", " directory"];
    if looks_whole(next) || is_aligned(line, next) {
        return false;
    }
    if prose::is_remark(line.trim()) && !envelope::is_log(line.as_bytes()) {
        let opens_oddly = !next.starts_with(|c: char| c.is_ascii_uppercase()) && !next.starts_with("  ");
        let is_word = first_word(next).trim_end_matches([',', '.', '?']).bytes().all(|byte| byte.is_ascii_alphabetic());
        is_word && opens_oddly && !line.trim_end().ends_with(['.', ':', '?', '!']) && !envelope::sounds_like_error(next)
    } else if shell::prompt(line).is_some() {
        stops_short(line) && !line.ends_with(':') || line.matches('\'').count() % 2 == 1
    } else {
        let may_be_rest = !next.starts_with("  ")
            && !envelope::opens_as_error(next)
            && !next.ends_with(':')
            && !ENDINGS.iter().any(|ending| line.ends_with(ending));
        let is_row =
            line.contains("   ") && (next.starts_with('<') || !next.contains(|c: char| c.is_ascii_lowercase()));
        is_row && next.contains(|c: char| c.is_ascii_alphabetic()) && next.len() < line.len() / 2
            || is_message(line) && (may_be_rest || stops_short(line)) && !line.ends_with(['>', '…'])
    }
}

/// As [`is_rest_of`], where nothing but these two lines suggests that the text was wrapped.
pub fn is_plainly_rest_of(line: &str, next: &str) -> bool {
    if next.starts_with(' ') || begins_record(next) {
        false
    } else if shell::prompt(line).is_some() {
        is_rest_of_command(line, next)
    } else if !line.trim().contains(' ') {
        // Go quotes a URL, and gives the reason after it.
        line.len() > 40 && line.ends_with("\":") && next.starts_with(|c: char| c.is_ascii_alphabetic())
    } else if line.starts_with("# note:") {
        !line.ends_with(['.', ':', '?', '!']) && prose::continues_as_sentence(next) || is_rest_of(line, next)
    } else {
        let opens_oddly = next.starts_with(|c: char| c.is_ascii_lowercase() || c == '"') && yaml_entry(next).is_none();
        is_rest_of(line, next) && (opens_oddly || stops_short(line) && !line.ends_with(':') || prose::is_remark(line))
    }
}

/// Whether the next line holds more of the command's words, as opposed to its output.
pub fn is_rest_of_command(command: &str, next: &str) -> bool {
    let is_unquoted = command.matches('\'').count() % 2 == 1 || command.matches('"').count() % 2 == 1;
    let awaits_value =
        pattern!(r"( (\||&&|-[fnjdl]|--as|--kubeconfig|-o|grep( -\w+)?|logs|exec|cat)|^\S*\s*diff \S+)$")
            .is_match(command)
            || command.contains(" curl ") && !command.contains("://") && next.starts_with("https://")
            || shell::prompt(command).is_some_and(|prompt| prompt.command.is_empty()) && next.len() > 40;
    // A filter prints flags and paths too.
    let has_arguments =
        pattern!(r"^(--?[a-z]|/[^\s:]*(\s|$)|\| )|^[\w./:=-]+( +[\w./:=-]+)? +(--?[a-z]|\| )").is_match(next);
    is_unquoted || awaits_value || has_arguments && (!command.contains(" | ") || next.starts_with('|'))
}

/// A long word at the margin, below the indented key or dash that it belongs to. No program prints that.
pub fn is_stranded_value(line: &str, next: &str) -> bool {
    let awaits_value =
        line.starts_with(' ') && line.ends_with(':') || line.trim_start_matches([' ', '<', '>', '+']) == "-";
    awaits_value && next.len() >= 30 && !next.contains(' ') && !next.ends_with(':')
}
