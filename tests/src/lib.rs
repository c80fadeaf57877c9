//! What the tests of the whole product share.

pub mod binary;
pub mod browser;
pub mod cases;
pub mod inputs;
pub mod lab;
pub mod large;
pub mod mess;
mod support;
pub mod user;

pub use support::*;
