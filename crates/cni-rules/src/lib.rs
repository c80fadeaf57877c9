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

// Each module may import only those above it, and the build fails otherwise. The blank lines keep rustfmt from sorting them.
pub mod report;

mod model;

mod text;

mod observed;

mod streams;

mod read;

mod timeline;

mod derive;

mod explain;

mod diagnose;

mod render;

mod redact;

mod front;

pub use diagnose::answers::Answers;
pub use explain::upgrade::Target;
pub use front::{
    doctor::Doctor,
    rules::{Error, Rules},
    saved::{Names, SavedCase, SavedText},
    script::{Shell, script, state_script},
};
pub use jiff::Timestamp;
pub use model::{AccessRequest, Address, Dialled, Failure, Outcome, Stage};
pub use redact::texts::{Redacted, Unredactable, redact, redact_bundle, remove_secrets};
pub use streams::source::{Content, EVIDENCE_VERSION, GAP, Source};
