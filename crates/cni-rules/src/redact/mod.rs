//! Makes a paste safe to share, and keeps what a diagnosis needs.

mod addresses;
mod credentials;
mod names;

use crate::{
    Doctor,
    text::{RawLine, decode::LineSplitter, unwrap::unwrap},
};
use addresses::Addresses;
use names::Names;

/// Removes secrets from each text, and gives stand-ins to host names, account ids and public addresses.
///
/// The stand-ins agree across the texts. Colours, quoting and wrapping are undone, as the engine does when it reads.
/// A binary input becomes an empty text.
pub fn redact(texts: &[&[u8]]) -> Vec<String> {
    let mut doctor = Doctor::new();
    for (index, text) in texts.iter().enumerate() {
        doctor.feed(&index.to_string(), text);
        doctor.close(&index.to_string());
    }
    let seen = doctor.seen();
    let texts: Vec<Vec<String>> = texts.iter().map(|text| credentials::remove(&lines_of(text), seen)).collect();
    let (mut names, mut addresses) = (Names::new(seen), Addresses::default());
    for line in texts.iter().flatten() {
        credentials::rewrite_around_tokens(line, &mut |text| {
            names.learn(text);
            addresses.learn(text);
            String::new()
        });
    }
    let disguise = |line: &String| {
        credentials::rewrite_around_tokens(line, &mut |text| names.replace(&addresses.replace(text))) + "\n"
    };
    texts.iter().map(|lines| lines.iter().map(disguise).collect()).collect()
}

/// Removes secrets as [`redact`] does, and keeps names and addresses.
pub fn remove_secrets(text: &[u8]) -> String {
    let mut doctor = Doctor::new();
    doctor.feed("text", text);
    doctor.close("text");
    credentials::remove(&lines_of(text), doctor.seen()).into_iter().map(|line| line + "\n").collect()
}

/// A secret that was wrapped over lines has to be whole before it can be recognised.
fn lines_of(bytes: &[u8]) -> Vec<String> {
    let mut raw = Vec::new();
    let mut take = |line: crate::text::decode::SplitLine<'_>| RawLine::each_in(&line, |line| raw.push(line));
    let mut splitter = LineSplitter::default();
    splitter.feed(bytes, &mut take);
    splitter.finish(&mut take);
    unwrap(raw).into_iter().map(|line| line.text).collect()
}
