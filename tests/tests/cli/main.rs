//! The real binary.

mod bundles;
mod collect;
mod commands;
mod fixes;
mod install;
mod jobs;
mod limits;
mod mcp;
mod promises;
mod rules;
mod saved;
mod scale;
mod script;
mod structure;
mod terminal;
