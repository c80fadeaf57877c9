//! Files, folders and standard input.

use anyhow::{Context, Result};
use cni_bundle::{Bundle, Format, Sink};
use indicatif::{ProgressBar, ProgressStyle};
use std::{
    fs::File,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};
use walkdir::WalkDir;

/// Less than this is read before a progress bar could be seen.
const WORTH_A_BAR: u64 = 20 << 20;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// No paths at all mean standard input.
fn or_stdin(paths: &[PathBuf]) -> Vec<PathBuf> {
    if paths.is_empty() && io::stdin().is_terminal() {
        crate::output::warn("reading standard input; paste, then press Ctrl-D");
    }
    if paths.is_empty() { vec!["-".into()] } else { paths.to_vec() }
}

pub fn feed(sink: &mut dyn Sink, paths: &[PathBuf]) -> Result<()> {
    for path in or_stdin(paths) {
        if is_stdin(&path) {
            Bundle::new(sink).read_stream("stdin", io::stdin().lock()).context("cannot read standard input")?;
        } else if path.is_dir() {
            feed_folder(sink, &path);
        } else {
            feed_file(&mut Bundle::new(sink), &path).with_context(|| format!("cannot read {}", shown(&path)))?;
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
fn feed_folder(sink: &mut dyn Sink, folder: &Path) {
    let mut bundle = Bundle::folder(sink);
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

/// What a folder holds, in order, without hidden files.
pub fn entries_of(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.file_name().is_some_and(|name| !name.to_string_lossy().starts_with('.')));
    paths.sort();
    Ok(paths)
}

/// How many of the paths, or of one folder's entries, may each be a cluster's bundle.
pub fn bundles_in(paths: &[PathBuf]) -> usize {
    let is_archive = |path: &PathBuf| Format::of(&path.to_string_lossy()).is_some();
    let entries = if let [folder] = paths { entries_of(folder).unwrap_or_default() } else { paths.to_vec() };
    // One bundle has files of its own beside its folders.
    let has_only_bundles = entries.iter().all(|path| path.is_dir() || is_archive(path));
    entries.iter().filter(|path| is_archive(path) || has_only_bundles).count()
}

/// A token may have been given in place of a path.
pub fn shown(path: &Path) -> String {
    let name = path.to_string_lossy();
    if name.starts_with("eyJ") {
        "a token given as an argument (pipe it in, or save it to a file)".into()
    } else {
        name.into()
    }
}
