//! Checks the built-in rules, compiles them to JSON and to Rust names, and keeps the modules in their order.

mod layering;
mod vocabulary;

use cni_rulebook::{Book, Rigour};
use serde_json::Value;
use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build");
    println!("cargo::rerun-if-changed=src");
    let mut mistakes = layering::upward_imports()?;
    match cni_rulebook::load(&Book::default(), cni_rule_files::FILES.iter().copied(), Rigour::BuiltIn) {
        Ok(book) => {
            let out = PathBuf::from(env::var("OUT_DIR")?);
            let mut compiled = serde_json::to_value(&book)?;
            drop_defaults(&mut compiled);
            let json = compiled.to_string();
            // A field that has no default fails here, and not at a user's start.
            serde_json::from_str::<Book>(&json)?;
            fs::write(out.join("rules.json"), json)?;
            fs::write(out.join("facts.rs"), vocabulary::facts(&book))?;
            fs::write(out.join("placeholders.rs"), vocabulary::placeholders(&book))?;
        }
        Err(found) => mistakes.extend(found),
    }
    mistakes.iter().for_each(|mistake| println!("cargo::error={}", mistake.replace('\n', " ")));
    Ok(())
}

/// Most optional fields are absent, false or empty, and every start would parse them.
fn drop_defaults(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|_, field| {
                !(field.is_null() || *field == false || field.as_array().is_some_and(Vec::is_empty))
            });
            fields.values_mut().for_each(drop_defaults);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_defaults),
        _ => {}
    }
}
