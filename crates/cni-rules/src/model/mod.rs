//! The typed things that readers report. Nothing here knows where a text came from.

mod address;
mod attempt;
mod certificate;
pub mod fact;
mod json;
mod key;
pub mod limits;
mod machine;
mod objects;
mod order;
mod origin;
mod placeholder;
mod rbac;
pub mod time;
mod token;
mod version;
mod when;

pub use address::*;
pub use attempt::*;
pub use certificate::*;
pub use fact::Fact;
pub use json::*;
pub use key::*;
pub use limits::Limit;
pub use machine::*;
pub use objects::*;
pub use order::Order;
pub use origin::*;
pub use placeholder::*;
pub use rbac::{objects::*, request::*};
pub use token::*;
pub use version::*;
pub use when::*;
