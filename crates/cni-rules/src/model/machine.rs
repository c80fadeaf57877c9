//! What a machine or a component is set up with.

use super::origin::Owner;
use ipnet::IpNet;

#[derive(Clone, Debug, Hash)]
pub struct Route {
    pub destination: IpNet,
    pub interface: String,
    /// A `blackhole`, `unreachable` or `prohibit` route.
    pub discards: bool,
    /// It comes from a whole routing table, not from a filtered or single look-up.
    pub in_whole_table: bool,
}

/// A firewall's rule that refuses a port.
#[derive(Clone, Debug, Hash)]
pub struct BlockedPort {
    pub port: u16,
    /// `None` where its chain does not tell.
    pub is_outgoing: Option<bool>,
    /// As `iptables -S` spells it, from the chain's name on.
    pub rule: Option<String>,
}

/// A file in the folder of CNI configurations.
#[derive(Clone, Debug, Hash)]
pub struct CniFile {
    pub plugin: Owner,
    /// Where the command names the folder.
    pub path: Option<String>,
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
    /// A ServiceCIDR that was added beside the first.
    AddedService,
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
    Override(OverrideForm),
    /// The namespace of the ConfigMap `kubernetes-services-endpoint`.
    OverrideNamespace,
    /// `server:` in a kubeconfig.
    Server,
    ProxyServer,
    /// The resolver that the kubelet gives to pods.
    ClusterDns,
    /// The ClusterIP of the cluster's DNS.
    DnsService,
    HttpsProxy,
    NoProxy,
    /// The name of a Secret whose legacy token the server has marked as invalid.
    InvalidatedSecret,
    /// An issuer from the API server's flags, all of which it accepts.
    Issuer,
    /// The issuer in the discovery document, which names only the first.
    DiscoveredIssuer,
    Audience,
    /// An IAM role in aws-auth.
    MappedRole,
    AccessEntryRole,
    /// The IAM role that a node really has.
    NodeRole,
    CalicoVersion,
    ProxyVersion,
    ServerVersion,
    CaFingerprint,
    /// A signing key file's name and checksum, with a space between.
    SigningKeyChecksum,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OverrideForm {
    /// A setting that takes a host alone.
    Host,
    Url,
    /// `KUBERNETES_SERVICE_HOST` as a process has it, where every pod is given the ClusterIP.
    Environment,
}
