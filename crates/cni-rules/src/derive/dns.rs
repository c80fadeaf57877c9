//! Whether pods are sent to the cluster's DNS Service.

use super::{case::Case, facts::Grounds};
use crate::model::{Placeholder, Setting, fact::ClusterDnsAddress, parse_ip};

pub fn derive(case: &mut Case<'_>) {
    let seen = case.seen;
    // A link-local address is that of a cache on the node.
    let is_service = |address: &str| parse_ip(address).is_some() && !address.starts_with("169.254.");
    let given = seen.setting(Setting::ClusterDns).find(|given| is_service(&given.1));
    let Some((given, first)) = given.zip(seen.setting(Setting::DnsService).next()) else { return };
    match seen.setting(Setting::DnsService).find(|service| service.1 == given.1) {
        Some(service) => case.facts.offer(ClusterDnsAddress::Right, Grounds::of(given).and(service)),
        None => {
            case.values.offer(Placeholder::DnsServiceIp, &first.1);
            let detail = format!("The kubelet gives pods {}, and the DNS Service is at {}.", given.1, first.1);
            case.facts.offer(ClusterDnsAddress::Differs, Grounds::of(given).and(first).saying(detail));
        }
    }
}
