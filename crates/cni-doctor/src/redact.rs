//! `cni-doctor redact`: texts to standard output, or a bundle to a folder or an archive.

use crate::{args::Redact, exit::TROUBLE, input, output};
use anyhow::{Context, Result, bail, ensure};
use cni_bundle::{Format, Sink};
use cni_rules::{Redacted, Source};
use std::{
    fs,
    path::{Component, Path, PathBuf},
};

const LARGEST_FILE: usize = 32 << 20;
const LARGEST_BUNDLE: usize = 512 << 20;

/// The stand-ins depend on all of the text, so it is held whole.
#[derive(Default)]
struct Files {
    texts: Vec<(String, Source, Vec<u8>)>,
    bytes: usize,
    left_out: Vec<String>,
}

impl Sink for Files {
    fn open(&mut self, name: &str, source: &Source) {
        self.texts.push((name.into(), source.clone(), Vec::new()));
    }

    fn feed(&mut self, _: &str, bytes: &[u8]) {
        if let Some((.., text)) =
            self.texts.last_mut().filter(|(.., text)| text.len() <= LARGEST_FILE && self.bytes <= LARGEST_BUNDLE)
        {
            self.bytes += bytes.len();
            text.extend(bytes);
        }
    }

    fn close(&mut self, name: &str) {
        if self.texts.pop_if(|(.., text)| text.len() > LARGEST_FILE || self.bytes > LARGEST_BUNDLE).is_some() {
            let (file, bundle) = (LARGEST_FILE >> 20, LARGEST_BUNDLE >> 20);
            self.note_gap(&format!("{name} is past the redactor's limit of {file} MB for a file or {bundle} MB in all; cut out the part to share."));
        }
    }

    fn note_gap(&mut self, message: &str) {
        self.left_out.push(message.into());
    }
}

pub fn run(args: &Redact) -> Result<u8> {
    let mut files = Files::default();
    input::feed(&mut files, &args.paths)?;
    let is_given = |name: &str| name == "stdin" || args.paths.iter().any(|path| path == Path::new(name));
    if args.output.is_none() && files.texts.iter().any(|(name, ..)| !is_given(name)) {
        bail!("a folder or an archive needs --output, with a new folder, a .tar.gz or a .zip");
    }
    let names: Vec<String> = files.texts.iter().map(|(name, ..)| within(name, &args.paths)).collect();
    let texts =
        names.iter().zip(&files.texts).map(|(name, (_, source, text))| (name.as_str(), source.clone(), &text[..]));
    let Redacted { files: results, key } = cni_rules::redact_bundle(&texts.collect::<Vec<_>>());
    let mut redacted = Vec::new();
    for ((name, text), (given, ..)) in results.into_iter().zip(&files.texts) {
        match text {
            Ok(text) => redacted.push((name, text)),
            Err(reason) => files.left_out.push(format!("{given} was not redacted. {reason}")),
        }
    }
    match &args.output {
        None if !files.left_out.is_empty() => bail!("{}", files.left_out.join("\n")),
        None => output::print(&joined(&redacted))?,
        Some(path) => write(path, &redacted).with_context(|| format!("cannot write {}", path.display()))?,
    }
    if let Some(path) = &args.key {
        output::save(
            path,
            key.iter().map(|(stand_in, real)| format!("{stand_in}\t{real}\n")).collect::<String>().as_bytes(),
        )?;
    }
    files.left_out.iter().for_each(|message| output::warn(&format!("left out: {message}")));
    Ok(if files.left_out.is_empty() { 0 } else { TROUBLE })
}

/// A file's path from the folder or archive that was given, with no step that leads out.
fn within(name: &str, given: &[PathBuf]) -> String {
    let path = Path::new(name);
    let top = given.iter().find(|top| path.starts_with(top));
    let skipped =
        top.map_or(0, |top| top.components().count().saturating_sub(usize::from(given.len() > 1 || top == path)));
    let steps = path.components().skip(skipped).filter(|step| matches!(step, Component::Normal(_)));
    let steps: Vec<_> = steps.map(|step| step.as_os_str().to_string_lossy()).collect();
    steps.join("/").trim_end_matches(".gz").into()
}

fn joined(files: &[(String, String)]) -> String {
    match files {
        [(_, only)] => only.clone(),
        _ => files
            .iter()
            .map(|(name, text)| format!("# file: {}\n{text}", output::printable(name)))
            .collect::<Vec<_>>()
            .join("\n"),
    }
}

fn write(path: &Path, files: &[(String, String)]) -> Result<()> {
    ensure!(!path.exists(), "it exists already");
    let mut names = std::collections::HashSet::new();
    let distinct = |(index, (name, text)): (usize, &(String, String))| {
        (if names.insert(name.clone()) { name.clone() } else { format!("{name}.{index}") }, text.clone())
    };
    let files: Vec<_> = files.iter().enumerate().map(distinct).collect();
    if let Some(format) = Format::of(&path.to_string_lossy()) {
        return output::save(path, &format.pack(&files)?);
    }
    for (name, text) in files {
        let file = path.join(name);
        file.parent().into_iter().try_for_each(fs::create_dir_all)?;
        fs::write(file, text)?;
    }
    Ok(())
}
