//! The engine's public face.

pub mod doctor;
mod proof;
pub mod rules;
pub mod script;
