//! The ways in which a paste gets mangled on its way to us.

use fastrand::Rng;
use serde_json::json;

pub type Mess = fn(&str, &mut Rng) -> Vec<u8>;

pub const KINDS: [(&str, Mess); 20] = [
    ("CRLF", |text, _| text.replace('\n', "\r\n").into()),
    ("a BOM", |text, _| format!("\u{feff}{text}").into()),
    ("UTF-16", utf16),
    ("colour codes", |text, rng| {
        each_line(text, |line| line.split(' ').map(|word| colour(word, rng)).collect::<Vec<_>>().join(" "))
    }),
    ("non-breaking spaces", |text, rng| {
        text.chars().map(|c| if c == ' ' && rng.bool() { '\u{a0}' } else { c }).collect::<String>().into()
    }),
    ("curly quotes", |text, rng| text.chars().map(|c| curl(c, rng)).collect::<String>().into()),
    ("quoting", |text, rng| prefixed(text, ["> ", "> > "][rng.usize(..2)])),
    ("fences", |text, rng| format!("```{}\n{text}\n```\n", ["", "console", "yaml"][rng.usize(..3)]).into()),
    ("indentation", |text, rng| prefixed(text, ["  ", "    ", "\t"][rng.usize(..3)])),
    ("blank lines", |text, _| text.replace('\n', "\n\n").into()),
    ("terminal wrapping", wrap),
    ("a mail program's wrapping", wrap_at_words),
    ("chatter", chatter),
    ("a CI log's times", |text, _| prefixed(text, "2026-01-15T11:42:19.1861350Z ")),
    ("cat -n", |text, _| {
        text.lines().zip(1..).map(|(line, number)| format!("{number:6}\t{line}\n")).collect::<String>().into()
    }),
    ("quoted-printable", |text, _| {
        [
            b"Content-Transfer-Encoding: quoted-printable\r\n\r\n".as_slice(),
            &quoted_printable::encode(text.replace('\n', "\r\n") + "\r\n"),
        ]
        .concat()
    }),
    ("stdout_lines", |text, _| {
        format!("ok: [w1] => {:#}", json!({"stdout_lines": text.lines().collect::<Vec<_>>()})).into()
    }),
    ("corrected typing", |text, _| text.replace("kubectl", "kuxx\u{8}\u{1b}[K\u{8} \u{8}bectl").into()),
    ("zeros first", |text, _| [&[0; 5000], text.as_bytes()].concat()),
    ("carriage returns alone", |text, _| text.replace('\n', "\r").into()),
];

/// The forms in which a log store gives out log lines.
pub const EXPORTS: [(&str, Mess); 4] = [
    ("CSV", |text, _| {
        [
            b"\"Time\",\"Line\"\r\n".as_slice(),
            &each_line(text, |line| format!("\"2026-01-15T11:42:19Z\",\"{}\"", line.replace('"', "\"\""))),
        ]
        .concat()
    }),
    ("a JSON array", |text, _| {
        json!(text.lines().map(|line| json!({"line": line, "timestamp": "1"})).collect::<Vec<_>>()).to_string().into()
    }),
    ("Loki's answer", |text, _| {
        let values: Vec<_> = text.lines().map(|line| ["1768477339000000000", line]).collect();
        json!({"status": "success", "data": {"result": [{"stream": {}, "values": values}]}}).to_string().into()
    }),
    ("a journal's bytes", |text, _| {
        each_line(text, |line| json!({"MESSAGE": format!("\u{1b}[31m{line}").as_bytes()}).to_string())
    }),
];

fn each_line(text: &str, change: impl FnMut(&str) -> String) -> Vec<u8> {
    text.lines().map(change).map(|line| line + "\n").collect::<String>().into()
}

fn prefixed(text: &str, prefix: &str) -> Vec<u8> {
    each_line(text, |line| format!("{prefix}{line}"))
}

fn utf16(text: &str, rng: &mut Rng) -> Vec<u8> {
    let to_bytes = if rng.bool() { u16::to_le_bytes } else { u16::to_be_bytes };
    format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(to_bytes).collect()
}

fn colour(word: &str, rng: &mut Rng) -> String {
    if rng.u8(..4) == 0 { format!("\u{1b}[1;3{}m{word}\u{1b}[0m\u{1b}[K", rng.u8(..8)) } else { word.into() }
}

fn curl(c: char, rng: &mut Rng) -> char {
    match c {
        '"' => ['“', '”'][rng.usize(..2)],
        '\'' => ['‘', '’'][rng.usize(..2)],
        _ => c,
    }
}

fn wrap(text: &str, rng: &mut Rng) -> Vec<u8> {
    let width = [80, 100, 120, 132][rng.usize(..4)];
    each_line(text, |line| {
        line.chars().collect::<Vec<_>>().chunks(width).map(String::from_iter).collect::<Vec<_>>().join("\n")
    })
}

fn wrap_at_words(text: &str, rng: &mut Rng) -> Vec<u8> {
    let options = textwrap::Options::new([72, 76, 78][rng.usize(..3)])
        .break_words(false)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit);
    each_line(text, |line| textwrap::fill(line, &options))
}

fn chatter(text: &str, rng: &mut Rng) -> Vec<u8> {
    let before = [
        "Hi all, has anyone seen this before?",
        "Hello team,\nsorry for the long paste. Here is what I have:",
        "**What happened**",
    ];
    let after = [
        "Thanks in advance!",
        "Any ideas? I have been at this since the morning.",
        "Cheers,\nSam\n\nSent from my phone",
    ];
    format!("{}\n\n{text}\n\n{}\n", before[rng.usize(..3)], after[rng.usize(..3)]).into()
}
