//! A team's own rule files.

use crate::args::OwnRules;
use anyhow::{Context, Result, bail};
use cni_rules::Rules;
use std::{
    env, fs,
    path::{Path, PathBuf},
};
use walkdir::WalkDir;

/// The flag, then the variable, then the usual folder if there is one.
fn folder(own: &OwnRules) -> Option<PathBuf> {
    let variable = |name: &str| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let settings = variable("XDG_CONFIG_HOME").or_else(|| Some(env::home_dir()?.join(".config")));
    let usual = settings
        .map(|folder| folder.join("cni-doctor/rules"))
        .filter(|folder| folder.read_dir().is_ok_and(|mut files| files.next().is_some()));
    own.folder.clone().or_else(|| variable("CNI_DOCTOR_RULES")).or(usual)
}

pub fn load(own: &OwnRules) -> Result<Rules> {
    let Some(folder) = &folder(own) else { return Ok(Rules::built_in()) };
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
