//! Checks the built-in rules and compiles them to JSON, which loads faster than YAML.

#![allow(dead_code, reason = "the modules are shared with the library, which uses the rest")]

#[path = "src/rulebook/check.rs"]
mod check;
#[path = "src/limits.rs"]
mod limits;
#[path = "src/pattern.rs"]
mod pattern;
#[path = "src/rulebook/schema.rs"]
mod schema;
#[path = "src/yaml.rs"]
mod yaml;

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let mut book = schema::Book::default();
    let mut documents = Vec::new();
    let mut mistakes = Vec::new();
    for (path, text) in cni_rule_files::FILES {
        match check::parse_file(text) {
            Ok((file, document)) => {
                book.add(file);
                documents.push(document);
            }
            Err(mistake) => mistakes.push(format!("{path}: {}", mistake.message)),
        }
    }
    if mistakes.is_empty() {
        mistakes.extend(check::mistakes(&book).into_iter().map(|mistake| mistake.message));
    }
    for mistake in mistakes {
        println!("cargo::error={}", mistake.replace('\n', " "));
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("rules.json"), serde_json::to_vec(&documents)?)?;
    Ok(())
}
