//! What a rule that refuses a port stands in the way of.

use super::{case::Case, facts::Grounds, values::is_plain};
use crate::model::{
    Placeholder,
    fact::{self, FirewallShuts},
};

pub fn judge_blocked_ports(case: &mut Case<'_>) {
    let api_port = case.values.get(Placeholder::EndpointPort).and_then(|port| port.parse().ok()).unwrap_or(6443);
    for rule in case.seen.blocked_ports.iter() {
        let is_here = case.subject.key.is_some() && case.cluster.key_at(&rule.place) == case.subject.key;
        let shut = match rule.port {
            // No API server listens on a worker.
            port if port == api_port
                && is_here
                && rule.is_outgoing == Some(false)
                && case.facts.is(fact::NodeRole::Worker) =>
            {
                continue;
            }
            port if port == api_port => None,
            10250 if rule.is_outgoing != Some(true) => Some(FirewallShuts::Kubelet),
            4789 | 8472 | 6081 | 51820 | 51871 if is_tunnels(rule.port, case) => Some(FirewallShuts::Tunnel),
            179 => Some(FirewallShuts::Bgp),
            5473 => Some(FirewallShuts::Typha),
            _ => continue,
        };
        if shut == Some(FirewallShuts::Tunnel) {
            case.values.offer(Placeholder::OverlayPort, rule.port.to_string());
        }
        match shut {
            None if rule.is_outgoing == Some(true) => {
                if let Some(grounds) = case.here(rule, false) {
                    case.facts.offer(fact::FirewallApiPort::Closed, grounds.clone());
                    case.facts.offer(FirewallShuts::Api, grounds);
                }
            }
            None => case.facts.offer(fact::FirewallApiPort::Closed, Grounds::of(rule)),
            Some(shut) => case.here(rule, false).into_iter().for_each(|grounds| case.facts.offer(shut, grounds)),
        }
        let is_safe = |words: &&String| words.split(' ').all(|word| is_plain(word.trim_start_matches('-')));
        // With two such rules, either cause's fix would remove the first.
        let is_only = case.seen.blocked_ports.iter().filter(|other| other.place == rule.place).count() == 1;
        if let Some(words) = rule.rule.as_ref().filter(is_safe).filter(|_| is_here && is_only) {
            case.values.set_composed(Placeholder::BlockingRule, words.clone());
        }
    }
}

/// Whether the node has a device that uses this port unless it is told otherwise.
fn is_tunnels(port: u16, case: &Case<'_>) -> bool {
    let devices: &[&str] = match port {
        4789 => &["vxlan.calico"],
        8472 => &["flannel.1", "cilium_host"],
        6081 => &["antrea-gw0", "ovn"],
        _ => &["wireguard.cali", "flannel-wg", "cilium_wg"],
    };
    let mut interfaces =
        case.seen.interfaces.iter().map(|own| &own.name).chain(case.seen.routes.iter().map(|route| &route.interface));
    case.seen.routes.is_empty() || interfaces.any(|name| devices.iter().any(|device| name.starts_with(device)))
}
