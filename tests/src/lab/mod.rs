//! A real cluster, and a lone API server to serve as an oracle. See `docs/lab.md`.

mod cluster;
mod control_plane;
mod fault;
mod host;

pub use cluster::{CONTROL_PLANE, Cluster, GATEWAY, WORKER};
pub use control_plane::{Lab, RBAC, shift_times};
pub use fault::{Fault, faults};
pub use host::turn;
