//! Tokens, certificates and roles, laid out for reading.

pub mod access;
pub mod certificate;
pub mod token;
pub mod upgrade;
