//! Kubernetes objects, as documents, descriptions and tables.

pub mod crowd;
pub mod describe;
pub mod documents;
mod flat_yaml;
pub mod kubectl;
pub mod messages;
mod objects;
pub mod tables;
