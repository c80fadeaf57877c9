//! From bytes to clean lines and parsed documents: everything that undoes how a paste was wrapped.

pub mod clean;
pub mod decode;
pub mod document;
pub mod envelope;
pub mod exports;
pub mod likeness;
mod long_list;
pub mod margins;
pub mod prose;
pub mod raw;
mod rows;
pub mod scan;
pub mod secrets;
pub mod shape;
pub mod shell;
pub mod stance;
pub mod unwrap;
pub mod utf;
mod wrapping;
