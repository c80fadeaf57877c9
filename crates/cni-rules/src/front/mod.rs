//! The engine's public face.

pub mod doctor;
mod inputs;
mod proof;
pub mod rules;
pub mod saved;
mod saving;
pub mod script;
