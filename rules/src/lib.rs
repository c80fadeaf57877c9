//! The rule files of cni-doctor. `cni-rules` checks and compiles them when it is built.

/// Each file's path and its YAML.
pub const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
