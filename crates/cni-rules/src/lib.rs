//! Says why a Kubernetes node or its CNI cannot reach the API server.
//!
//! Text, answers and a time go in; a [`Report`](report::Report) comes out. The crate has no I/O, clock or randomness.
//!
//! ```
//! use cni_rules::{Answers, Doctor, Timestamp, report::Status};
//!
//! let mut doctor = Doctor::new();
//! doctor.feed("install-cni.log", b"Post \"https://10.96.0.1:443/api/v1/x\": dial tcp 10.96.0.1:443: connect: network is unreachable");
//!
//! let mut answers = Answers::new();
//! assert_eq!(doctor.report(&answers, Timestamp::UNIX_EPOCH).status, Status::Narrowing);
//!
//! answers.set("route", "none");
//! let report = doctor.report(&answers, Timestamp::UNIX_EPOCH);
//! assert_eq!((report.status, report.causes[0].id.as_str()), (Status::Diagnosed, "service-cidr-unrouted"));
//! ```

#[macro_use]
mod pattern;

mod cert;
mod derive;
mod diagnose;
mod doctor;
mod facts;
mod json;
mod limits;
mod model;
mod net;
mod observed;
mod order;
mod rbac;
mod read;
mod redact;
mod render;
pub mod report;
mod rulebook;
mod secrets;
mod template;
mod text;
mod time;
mod token;
mod yaml;

pub use diagnose::Answers;
pub use doctor::Doctor;
pub use jiff::Timestamp;
pub use rbac::AccessRequest;
pub use redact::{redact, remove_secrets};
pub use rulebook::Rules;

/// Whether a pod or DaemonSet of this name is one that the rules read: a CNI, kube-proxy, the API server or cluster DNS.
pub fn is_network_workload(name: &str) -> bool {
    model::Workload::named(name) != model::Workload::Other
}

/// Mistakes in rule files, one on each line.
#[derive(Debug)]
pub struct Error(String);

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
