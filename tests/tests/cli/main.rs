//! The real binary.

mod commands;
mod terminal;
