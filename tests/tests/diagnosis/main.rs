//! `cni-rules` through its public API.

mod bystanders;
mod cases;
mod certificates;
mod corpus;
mod properties;
mod questions;
mod rbac;
mod readers;
mod redaction;
mod tokens;
mod wording;
