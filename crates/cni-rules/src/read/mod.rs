//! Turns each stream into observations, with one reader for each format. Nothing further down sees text.

pub mod credentials;
mod dispatch;
mod host;
pub mod keys;
pub mod knowledge;
mod kube;
pub mod logs;
mod net;
pub mod reader;
pub mod recording;
mod repeats;
mod section;
mod sieve;
