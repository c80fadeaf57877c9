//! The site: a page that holds the user's input, and a worker that runs `cni-rules` on it.

mod link;
pub mod page;
mod protocol;
pub mod worker;
