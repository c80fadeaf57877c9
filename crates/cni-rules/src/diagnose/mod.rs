//! From facts to a report: weighs the causes, settles the status and picks the next question. It names no cause or product.

mod answering;
pub mod answers;
pub mod background;
mod compare;
pub mod conclude;
pub mod describe;
mod findings;
mod path;
mod questions;
pub mod remedy;
pub mod script;
pub mod tree;
pub mod weigh;
