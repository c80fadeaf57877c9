//! Host firewalls: iptables and nftables filters, firewalld and ufw.

use crate::{
    model::{BlockedPort, fact, ranges_in},
    observed::all::Observed,
    read::section::Section,
    text::scan::{after, contains_any, first_word, starts_with_any},
};
use cni_rulebook::pattern;

pub fn read(section: &Section<'_>, seen: &mut Observed) {
    let has_api_exception = section.output().any(|line| {
        // A rule for some sources may leave out the failing node.
        let is_for_some = ranges_in(&line.message).any(|sources| sources.prefix_len() > 0);
        line.message.contains("6443")
            && !is_for_some
            && !contains_any(&line.message, &["DROP", "REJECT", "DENY", "drop", "reject"])
    });
    let mut chain = "";
    for line in section.output() {
        let message = line.message.as_str();
        if let Some(rest) = ["Chain ", "chain ", "-A "].iter().find_map(|marker| message.strip_prefix(marker)) {
            chain = first_word(rest);
        }
        let refuses = contains_any(message, &["-j DROP", "-j REJECT", " DENY", " reject", "REJECT ", "DROP "])
            || message.ends_with(" drop");
        let is_catch_all = starts_with_any(
            message,
            &["-A INPUT -j REJECT", "-A INPUT -j DROP", "-P INPUT DROP", ":INPUT DROP", "Chain INPUT (policy DROP"],
        ) || message.contains("reject-with")
            && port_of(message).is_none()
            && !chain.is_empty()
            && !is_of_kubernetes(chain)
            && !message.contains("KUBE")
            && !chain.eq_ignore_ascii_case("forward");
        let is_ufw_on = message == "Status: active";
        let is_firewalld_zone = message.starts_with("ports:")
            && section
                .output()
                .take(50)
                .any(|other| other.message.contains("(active)") || other.message.starts_with("services:"));
        if refuses
            && !is_of_kubernetes(chain)
            && !message.contains("KUBE-")
            && let Some(port) = port_of(message)
        {
            seen.formats.insert("firewall rules");
            let is_outgoing =
                ["input", "output"].iter().position(|name| chain.eq_ignore_ascii_case(name)).map(|index| index == 1);
            let rule =
                message.strip_prefix("-A ").filter(|_| section.command.is_none_or(|command| !command.mentions("ip6")));
            // An earlier rule may let the nodes in, and shut out only strangers.
            let has_exception = section.output().take_while(|other| !std::ptr::eq(*other, line)).any(|other| {
                other.message.ends_with("-j ACCEPT")
                    && port_of(&other.message).map_or(other.message.contains(" -s "), |own| own == port)
            });
            let at = section.at(line).stated_unless(!has_exception);
            seen.blocked_ports.add(BlockedPort { port, is_outgoing, rule: rule.map(Into::into) }, at);
        } else if is_catch_all || is_ufw_on || is_firewalld_zone {
            seen.formats.insert("firewall rules");
            seen.state(fact::FirewallActive::Yes, section.at(line));
            seen.state(
                if has_api_exception { fact::FirewallApiPort::Open } else { fact::FirewallApiPort::Closed },
                section.at(line).stated(),
            );
        } else if starts_with_any(
            message,
            &[
                "-P FORWARD DROP",
                ":FORWARD DROP",
                "Chain FORWARD (policy DROP",
                "-A FORWARD -j REJECT",
                "-A FORWARD -j DROP",
            ],
        ) || chain == "forward" && refuses
        {
            seen.formats.insert("firewall rules");
            // Docker sets this policy on healthy nodes too, where the CNI adds exceptions.
            seen.state(fact::PodForwardDropped::Yes, section.at(line).stated());
            let has_dropped = pattern!(r"DROP (\[[1-9]|[1-9]\w* packets)").is_match(message);
            if has_dropped
                && !section
                    .output()
                    .any(|rule| rule.message.starts_with("-A FORWARD") && !rule.message.contains("KUBE-"))
            {
                seen.state(fact::PodForwardPolicyBites::Yes, section.at(line));
            }
        } else if message == "Status: inactive" {
            seen.formats.insert("firewall rules");
            seen.state(fact::FirewallActive::No, section.at(line));
        }
    }
    if let Some((command, line)) = section
        .runs(&["systemctl", "firewall-cmd"])
        .zip(section.output().find(|line| contains_any(&line.message, &["active", "running", "/tcp"])))
        && (command.mentions("firewall") || command.mentions("ufw"))
    {
        let is_off = contains_any(&line.message, &["inactive", "not running"]);
        seen.formats.insert("firewall rules");
        seen.state(if is_off { fact::FirewallActive::No } else { fact::FirewallActive::Yes }, section.at(line));
    }
}

fn is_of_kubernetes(chain: &str) -> bool {
    starts_with_any(chain, &["KUBE", "cali", "CILIUM", "WEAVE", "FLANNEL", "DOCKER"])
}

fn port_of(rule: &str) -> Option<u16> {
    let named = ["--dport ", "--dports ", "dpt:", "dport "].iter().find_map(|marker| after(rule, marker));
    named.or(rule.contains(" DENY").then_some(rule))?.split([' ', '/', ',']).next()?.parse().ok()
}
