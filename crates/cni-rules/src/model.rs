//! The typed things that readers report.

use crate::{net::Address, rbac::AccessRequest};
use ipnet::IpNet;
use std::net::IpAddr;

/// An enum whose variants are also values of a fact in the rules.
macro_rules! named {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $id:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name { $($(#[$variant_doc])* $variant,)* }

        impl $name {
            pub fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)* }
            }

            pub fn from_id(id: &str) -> Option<Self> {
                match id { $($id => Some(Self::$variant),)* _ => None }
            }
        }
    };
}

named! {
    /// Who called the API. Where several fail on one node, the earliest here speaks for them.
    Client {
        Kubelet = "kubelet",
        /// The CNI's own pod, on the host's network.
        CniAgent = "cni-agent",
        /// The CNI binary, which the runtime starts with a kubeconfig from the host.
        CniPlugin = "cni-plugin",
        /// A pod on the pod network.
        Pod = "pod",
        KubeProxy = "kube-proxy",
        Unknown = "unknown",
        /// A person's kubectl, curl or the like.
        Person = "person",
        ControlPlane = "control-plane",
    }
}

named! {
    /// How a call failed. Where several occur in one stage, the earliest here tells the most.
    Failure {
        Proxy = "proxy",
        Dns = "dns",
        Unreachable = "unreachable",
        HandshakeTimeout = "handshake-timeout",
        NoRoute = "no-route",
        Timeout = "timeout",
        Refused = "refused",
        Reset = "reset",
        MissingName = "missing-name",
        UnknownAuthority = "unknown-authority",
        CertNotYetValid = "cert-not-yet-valid",
        CertExpired = "cert-expired",
        NoToken = "no-token",
        Unauthorized = "unauthorized",
        AccountMissing = "account-missing",
        Forbidden = "forbidden",
        NotRegistered = "not-registered",
        NotReady = "not-ready",
        SandboxStuck = "sandbox-stuck",
        Broken = "broken",
    }
}

/// How far a call got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stage {
    Connect,
    Tls,
    Token,
    Permission,
    /// A symptom that does not say.
    Vague,
}

impl Failure {
    pub fn stage(self) -> Stage {
        match self {
            _ if self <= Self::Reset => Stage::Connect,
            _ if self <= Self::CertExpired => Stage::Tls,
            Self::NoToken | Self::Unauthorized => Stage::Token,
            Self::AccountMissing | Self::Forbidden => Stage::Permission,
            _ => Stage::Vague,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Failed(Failure),
    /// This stage and those before it worked.
    Passed(Stage),
    /// The port accepted a connection; nothing larger was sent.
    PortOpen,
}

/// One call to the API, or a symptom that stands for a failed one.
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
    /// Only the port suggests otherwise, so it counts once the target proves to be the endpoint.
    pub doubtful: bool,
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
            doubtful: false,
        }
    }

    pub fn symptom(client: Client, failure: Failure) -> Self {
        Self::new(client, Outcome::Failed(failure), None)
    }

    pub fn failure(&self) -> Option<Failure> {
        match self.outcome {
            Outcome::Failed(failure) => Some(failure),
            _ => None,
        }
    }
}

named! {
    Cni {
        Canal = "canal",
        Calico = "calico",
        Cilium = "cilium",
        Flannel = "flannel",
        AwsVpc = "aws-vpc-cni",
        Antrea = "antrea",
        KubeRouter = "kube-router",
        Weave = "weave",
        Multus = "multus",
        Istio = "istio-cni",
    }
}

impl Cni {
    /// The CNI that a pod, file or message is named after.
    pub fn named_in(text: &str) -> Option<Self> {
        const NAMES: [(&str, Cni); 13] = [
            ("multus", Cni::Multus),
            ("Multus", Cni::Multus),
            ("istio-cni", Cni::Istio),
            ("canal", Cni::Canal),
            ("calico", Cni::Calico),
            ("ClusterInformation", Cni::Calico),
            ("cilium", Cni::Cilium),
            ("flannel", Cni::Flannel),
            ("aws-node", Cni::AwsVpc),
            ("10-aws", Cni::AwsVpc),
            ("antrea", Cni::Antrea),
            ("router", Cni::KubeRouter),
            ("weave", Cni::Weave),
        ];
        let named = |(name, cni): &&(&str, Cni)| {
            text.contains(name)
                && (*cni != Cni::KubeRouter || text.contains("kube-router") || text.contains("kuberouter"))
        };
        NAMES.iter().find(named).map(|(_, cni)| *cni)
    }

    /// Multus and Istio's plugin run beside a CNI, not instead of one.
    pub fn is_add_on(self) -> bool {
        matches!(self, Self::Multus | Self::Istio)
    }
}

/// The part that a pod or DaemonSet plays, going by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Workload {
    Cni(Cni),
    KubeProxy,
    ApiServer,
    /// CoreDNS and other pods that need the API through the pod network.
    ClusterService,
    Other,
}

impl Workload {
    pub fn named(name: &str) -> Self {
        let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
        if name.starts_with("kube-proxy") || name.starts_with("windows-kube-proxy") {
            Self::KubeProxy
        } else if name.starts_with("kube-apiserver") {
            Self::ApiServer
        } else if has(&["coredns", "kube-dns", "kube-controllers", "metrics-server", "calico-apiserver"]) {
            Self::ClusterService
        } else if has(&["helm-install", "envoy", "termination-handler", "csi-", "test"]) {
            Self::Other
        } else {
            Cni::named_in(name).map_or(Self::Other, Self::Cni)
        }
    }

    pub fn client(self) -> Client {
        match self {
            Self::Cni(_) => Client::CniAgent,
            Self::KubeProxy => Client::KubeProxy,
            Self::ApiServer => Client::ControlPlane,
            Self::ClusterService => Client::Pod,
            Self::Other => Client::Unknown,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Health {
    Ready,
    /// Its sandbox or containers are still being made.
    Creating,
    Pending,
    CannotPull,
    Failing,
    /// Finished or on its way out, which says nothing either way.
    Gone,
}

impl Health {
    /// From kubectl's STATUS column, or a container's reason for waiting.
    pub fn from_status(status: &str, all_ready: bool) -> Self {
        match status {
            "Running" if all_ready => Self::Ready,
            "ContainerCreating" => Self::Creating,
            "Pending" => Self::Pending,
            "Completed" | "Succeeded" | "Terminating" | "Evicted" => Self::Gone,
            _ if status.contains("Image") => Self::CannotPull,
            _ => Self::Failing,
        }
    }
}

/// Its node, where known, is in the observation's place.
#[derive(Clone, Debug, Hash)]
pub struct Pod {
    pub name: String,
    pub namespace: Option<String>,
    pub workload: Workload,
    pub health: Health,
    pub restarted: bool,
    pub ip: Option<IpAddr>,
}

#[derive(Clone, Debug, Hash)]
pub struct DaemonSet {
    pub name: String,
    pub namespace: Option<String>,
    pub workload: Workload,
    pub desired: Option<u64>,
    pub ready: Option<u64>,
}

#[derive(Clone, Debug, Hash)]
pub struct Node {
    pub name: String,
    pub ready: Option<bool>,
    pub control_plane: bool,
    pub ips: Vec<IpAddr>,
}

/// A list that is plainly complete, so that what it lacks is absent.
#[derive(Clone, Debug, Hash)]
pub struct Listing {
    /// Singular and lower case, as in `serviceaccount`.
    pub kind: String,
    /// `None` for all namespaces.
    pub namespace: Option<String>,
    /// The list was filtered to lines that hold this text.
    pub matching: Option<String>,
}

/// Something that a token can belong to or a binding can name.
#[derive(Clone, Debug, Hash)]
pub struct Object {
    /// Singular and lower case.
    pub kind: String,
    pub namespace: Option<String>,
    pub name: String,
    pub existence: Existence,
}

impl Object {
    /// The kind for a role that a table of bindings refers to. Without `-o wide`, such a table tells nothing else.
    pub const BOUND_ROLE: &str = "bound role";
}

#[derive(Clone, Debug, Hash)]
pub enum Existence {
    NotFound,
    Present { uid: Option<String>, deleted_at: Option<i64> },
}

#[derive(Clone, Debug, Hash)]
pub struct Route {
    pub destination: IpNet,
    pub interface: String,
    /// A `blackhole`, `unreachable` or `prohibit` route.
    pub discards: bool,
    /// It comes from a whole routing table, not from a filtered or single look-up.
    pub in_whole_table: bool,
}

#[derive(Clone, Debug, Hash)]
pub struct Clock {
    pub seconds: i64,
    /// An abbreviation such as `CST` has no sure offset, so the reading compares only with others in that zone.
    pub unknown_zone: Option<String>,
}

#[derive(Clone, Debug, Hash)]
pub struct Interface {
    pub name: String,
    pub address: IpNet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Range {
    Service,
    Pod,
    /// One node's share of the pod range.
    NodePods,
    /// What kube-proxy takes the pod range to be.
    ProxyPods,
    Node,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setting {
    AdvertiseAddress,
    /// The API address that a CNI was told to use instead of the ClusterIP.
    Override,
    /// The namespace of the ConfigMap `kubernetes-services-endpoint`.
    OverrideNamespace,
    /// `server:` in a kubeconfig.
    Server,
    ProxyServer,
    ClusterDns,
    HttpsProxy,
    NoProxy,
    /// An issuer from the API server's flags, all of which it accepts.
    Issuer,
    /// The issuer in the discovery document, which names only the first.
    DiscoveredIssuer,
    Audience,
    MappedRole,
    /// The IAM role that a node really has.
    NodeRole,
    CalicoVersion,
    ProxyVersion,
    ServerVersion,
    CaFingerprint,
    /// A signing key file's name and checksum, with a space between.
    SigningKeyChecksum,
}
