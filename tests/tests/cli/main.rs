//! The real binary.

mod bundles;
mod collect;
mod commands;
mod fixes;
mod limits;
mod promises;
mod rules;
mod script;
mod structure;
mod terminal;
