//! Joins the names of each node, orders what was seen, and decides what is current.

mod alike;
mod captures;
pub mod cluster;
pub mod endings;
pub mod health;
mod latest;
mod listed;
pub mod policy;
pub mod present;
pub mod several;
pub mod subjects;
