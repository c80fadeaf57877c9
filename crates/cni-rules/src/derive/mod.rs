//! Computes the facts about each subject that no line states: ranges, routes, certificates, tokens and access.

mod addressing;
pub mod all;
pub mod case;
mod cni;
mod context;
mod detours;
mod dns;
mod endpoint;
pub mod facts;
mod firewall;
mod identity;
mod proxy;
pub mod rbac;
mod reach;
mod routes;
pub mod tls;
pub mod token;
mod topics;
pub mod values;
