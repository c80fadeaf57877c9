//! Calls to the API, and the symptoms that stand beside them.

use super::{
    address::Address,
    fact::{self, Client, Cni, Fact},
};
use crate::model::rbac::request::AccessRequest;
use serde::{Deserialize, Serialize};
use std::{net::IpAddr, sync::Arc};
use strum::{EnumString, IntoStaticStr};

/// How a call failed. Where several occur in one stage, the earliest here tells the most.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumString, IntoStaticStr, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Failure {
    Proxy,
    Dns,
    Unreachable,
    HandshakeTimeout,
    NoRoute,
    /// The node's own kernel refuses to send.
    NotPermitted,
    Timeout,
    Refused,
    /// Something answers, and not with TLS.
    NotTls,
    Reset,
    MissingName,
    UnknownAuthority,
    CertNotYetValid,
    CertExpired,
    NoToken,
    Unauthorized,
    AccountMissing,
    Forbidden,
}

/// How far a call got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Connect,
    Tls,
    Token,
    Permission,
}

impl Failure {
    pub fn stage(self) -> Stage {
        match self {
            _ if self <= Self::Reset => Stage::Connect,
            _ if self <= Self::CertExpired => Stage::Tls,
            Self::NoToken | Self::Unauthorized => Stage::Token,
            _ => Stage::Permission,
        }
    }

    /// Its value of the fact `error`. A packet that the kernel will not send has the causes of one with no route.
    pub(crate) fn error(self) -> &'static str {
        if self == Self::NotPermitted { Self::NoRoute } else { self }.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Failed(Failure),
    /// This stage and those before it worked.
    Passed(Stage),
    /// The port accepted a connection; nothing larger was sent.
    PortOpen,
    /// A symptom that the rules declare, by its id.
    #[serde(skip)]
    Symptom(Arc<str>),
}

impl Outcome {
    /// For a value of the fact `error`.
    pub(crate) fn of_error(id: &str) -> Self {
        id.parse().map_or_else(|_| Self::Symptom(id.into()), Self::Failed)
    }
}

/// A call that a collector made itself.
#[derive(Serialize, Deserialize)]
pub struct Dialled {
    pub server: String,
    pub outcome: Outcome,
    /// The error as the system or the server gave it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub error: String,
    /// The names in a certificate that was refused.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
    /// The request that a review of access denied.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub denied: Option<AccessRequest>,
    /// The answer's `Date` header.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
}

impl Dialled {
    pub(crate) const MARK: &str = "dial/1: ";

    pub fn new(server: &Address, outcome: Outcome) -> Self {
        Self { server: server.to_string(), outcome, error: String::new(), names: Vec::new(), denied: None, date: None }
    }

    /// The line that the engine reads back.
    pub fn to_line(&self) -> String {
        format!("{}{}", Self::MARK, serde_json::to_string(self).unwrap_or_default())
    }
}

/// How sure it is that an error was met on a node's way to the API.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Bearing {
    #[default]
    Sure,
    /// It counts once its target proves to be the API's address.
    IfToEndpoint,
    /// It names neither who met it nor where, so it counts only for want of anything firmer.
    Unattributed,
    /// Someone's kubectl, which may be a laptop with troubles of its own.
    Kubectl,
}

/// One call to the API, or a symptom.
#[derive(Clone, Debug, Hash)]
pub struct Attempt {
    pub client: Client,
    pub outcome: Outcome,
    pub target: Option<Address>,
    /// The address that the target's name resolved to.
    pub resolved: Option<IpAddr>,
    pub denied: Option<Box<AccessRequest>>,
    /// The names in the certificate that was refused.
    pub certificate_names: Vec<String>,
    pub cni: Option<Cni>,
    pub bearing: Bearing,
    /// A collector made it, so it is later than any log.
    pub is_live: bool,
    /// The program stopped over it.
    pub is_fatal: bool,
}

impl Attempt {
    pub fn new(client: Client, outcome: Outcome, target: Option<Address>) -> Self {
        Self {
            client,
            outcome,
            target,
            resolved: None,
            denied: None,
            certificate_names: Vec::new(),
            cni: None,
            bearing: Bearing::Sure,
            is_live: false,
            is_fatal: false,
        }
    }

    pub fn showing(client: Client, error: fact::Error) -> Self {
        Self::new(client, Outcome::of_error(error.value()), None)
    }

    /// Only the port or the name suggests that the target is no API server.
    pub fn doubted_if(self, is_doubtful: bool) -> Self {
        Self { bearing: if is_doubtful { Bearing::IfToEndpoint } else { self.bearing }, ..self }
    }

    /// `None` for a symptom, as for a success.
    pub fn failure(&self) -> Option<Failure> {
        if let Outcome::Failed(failure) = self.outcome { Some(failure) } else { None }
    }

    /// The stage at which the call failed.
    pub fn stage(&self) -> Option<Stage> {
        self.failure().map(Failure::stage)
    }

    /// Its value of the fact `error`; `None` for a success.
    pub fn error(&self) -> Option<&str> {
        match &self.outcome {
            Outcome::Failed(failure) => Some(failure.error()),
            Outcome::Symptom(id) => Some(id),
            Outcome::Passed(_) | Outcome::PortOpen => None,
        }
    }

    pub fn shows(&self, error: fact::Error) -> bool {
        self.error() == Some(error.value())
    }

    pub fn is_success(&self) -> bool {
        self.error().is_none()
    }
}

/// A line that looks like an error, and that no rule knows.
#[derive(Clone, Copy)]
pub struct UnknownError {
    pub is_fatal: bool,
    /// Its words suggest a call to the API.
    pub may_be_of_api: bool,
    /// It has the form or the words of a Kubernetes program.
    pub is_of_kubernetes: bool,
}
