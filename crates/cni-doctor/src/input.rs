//! Files, folders and standard input.

use crate::args::OwnRules;
use anyhow::{Context, Result, bail};
use cni_bundle::Bundle;
use cni_rules::{Doctor, Rules};
use indicatif::{ProgressBar, ProgressStyle};
use std::{
    fs::{self, File},
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
};
use walkdir::WalkDir;

/// Less than this is read before a progress bar could be seen.
const WORTH_A_BAR: u64 = 20 << 20;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// No paths at all mean standard input.
pub fn or_stdin(paths: &[PathBuf]) -> Vec<PathBuf> {
    if paths.is_empty() && io::stdin().is_terminal() {
        crate::output::warn("reading standard input; paste, then press Ctrl-D");
    }
    if paths.is_empty() { vec!["-".into()] } else { paths.to_vec() }
}

pub fn feed(doctor: &mut Doctor, paths: &[PathBuf]) -> Result<()> {
    for path in or_stdin(paths) {
        let name = path.to_string_lossy();
        if is_stdin(&path) {
            Bundle::new(doctor).read_stream("stdin", io::stdin().lock()).context("cannot read standard input")?;
        } else if path.is_dir() {
            feed_folder(doctor, &path);
        } else {
            feed_file(&mut Bundle::new(doctor), &path).with_context(|| format!("cannot read {name}"))?;
        }
    }
    Ok(())
}

fn feed_file(bundle: &mut Bundle<'_>, path: &Path) -> io::Result<()> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    let name = path.to_string_lossy();
    if !metadata.is_file() {
        return bundle.read_stream(&name, file);
    }
    if metadata.len() < WORTH_A_BAR {
        return bundle.read_file(&name, file);
    }
    let style = ProgressStyle::with_template("Reading {bytes}/{total_bytes} {wide_bar} {eta}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(metadata.len()).with_style(style);
    let result = bundle.read_file(&name, bar.wrap_read(file));
    bar.finish_and_clear();
    result
}

/// Links are not followed: a bundle's own point at files that are read anyway, and others could lead out of it.
fn feed_folder(doctor: &mut Doctor, folder: &Path) {
    let mut bundle = Bundle::folder(doctor);
    for entry in WalkDir::new(folder).sort_by_file_name() {
        match entry {
            Ok(entry) if entry.file_type().is_file() => {
                if let Err(error) = feed_file(&mut bundle, entry.path()) {
                    bundle.note_gap(&format!("{} could not be read: {error}.", entry.path().display()));
                }
            }
            Ok(_) => {}
            Err(error) => bundle.note_gap(&format!("Part of {} could not be read: {error}.", folder.display())),
        }
    }
}

/// For the redactor, whose stand-ins depend on all of the text.
pub fn read_whole(path: &Path) -> Result<Vec<u8>> {
    const LARGEST: u64 = 32 << 20;
    let mut bytes = Vec::new();
    let source: io::Result<Box<dyn Read>> =
        if is_stdin(path) { Ok(Box::new(io::stdin())) } else { File::open(path).map(|file| Box::new(file) as _) };
    source
        .and_then(|source| source.take(LARGEST + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    if bytes.len() as u64 > LARGEST {
        bail!("{} is past the redactor's limit of {} MB; cut out the part to share", path.display(), LARGEST >> 20);
    }
    Ok(bytes)
}

pub fn rules(own: &OwnRules) -> Result<Rules> {
    let Some(folder) = &own.folder else { return Ok(Rules::built_in()) };
    let files = rule_files(folder)?;
    let files = files.iter().map(|(name, text)| (name.as_str(), text.as_str()));
    // A copy of the built-in rules takes their place, so that work on them needs no build.
    let is_whole = folder.join("cluster/layers.yaml").is_file();
    if is_whole { Rules::from_files(files) } else { Rules::built_in().with_files(files) }
        .context("the rules have mistakes")
}

fn rule_files(folder: &Path) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        let path = entry.with_context(|| format!("cannot read the rules in {}", folder.display()))?.into_path();
        if path.extension().is_some_and(|extension| extension == "yaml" || extension == "yml") {
            let text = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
            files.push((path.display().to_string(), text));
        }
    }
    if files.is_empty() {
        bail!("{} holds no .yaml file", folder.display());
    }
    Ok(files)
}
