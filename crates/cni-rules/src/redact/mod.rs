//! Makes a paste safe to share, and keeps what a diagnosis needs.

mod addresses;
mod credentials;
mod names;
pub mod stand_ins;
pub mod texts;
