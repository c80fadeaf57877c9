//! Stand-ins for public addresses that keep which address lies in which range.
//!
//! A bit is kept only where the addresses in the paste part ways, and is otherwise 0. So two stand-ins share a prefix
//! exactly as long as the originals did, and the rest is lost. The last 8 bits stay, as they tell a ClusterIP.

use cni_rulebook::pattern;
use ipnet::IpNet;
use std::{collections::BTreeSet, net::IpAddr};

const KEPT_BITS: u32 = 8;

#[derive(Default)]
pub struct Addresses {
    v4: BTreeSet<u128>,
    v6: BTreeSet<u128>,
}

impl Addresses {
    pub fn learn(&mut self, text: &str) {
        each_public(text, |net| {
            match net.addr() {
                IpAddr::V4(ip) => self.v4.insert(u32::from(ip).into()),
                IpAddr::V6(ip) => self.v6.insert(ip.into()),
            };
            net.addr()
        });
    }

    pub fn all(&self) -> impl Iterator<Item = IpAddr> {
        let v4 = self.v4.iter().map(|ip| IpAddr::V4((*ip as u32).into()));
        v4.chain(self.v6.iter().map(|ip| IpAddr::V6((*ip).into())))
    }

    pub fn replace(&self, text: &str) -> String {
        each_public(text, |net| match net.addr() {
            // 240.0.0.0/4 is reserved, and 3fff::/16 holds the range for documentation.
            IpAddr::V4(ip) => IpAddr::V4((stand_in(u32::from(ip).into(), &self.v4, 24, 240, 15) as u32).into()),
            IpAddr::V6(ip) => IpAddr::V6(stand_in(ip.into(), &self.v6, 112, 0x3ff0, 15).into()),
        })
    }
}

/// The bits from `head_shift` up are numbered from `first_head`; those below follow the rule above.
fn stand_in(address: u128, known: &BTreeSet<u128>, head_shift: u32, first_head: u128, heads: u128) -> u128 {
    let head_of = |address: u128| address >> head_shift;
    let next_head = |head: &u128| known.range((head + 1) << head_shift..).next().map(|next| head_of(*next));
    let lower_heads = std::iter::successors(known.first().map(|first| head_of(*first)), next_head)
        .take_while(|head| *head < head_of(address))
        .count();
    let mut result = (first_head + lower_heads as u128 % heads) << head_shift | address & ((1 << KEPT_BITS) - 1);
    for bit in (KEPT_BITS..head_shift).filter(|bit| address >> bit & 1 == 1) {
        let other_branch = (address >> bit ^ 1) << bit;
        if known.range(other_branch..other_branch + (1 << bit)).next().is_some() {
            result |= 1 << bit;
        }
    }
    result
}

fn each_public(text: &str, mut stand_in: impl FnMut(IpNet) -> IpAddr) -> String {
    if !text.contains(['.', ':', '_']) {
        return text.into();
    }
    // An address may follow an escape such as `%2F` or `\n` with no gap, and BIRD writes one with underscores.
    let written = pattern!(
        r"(?i)(%[0-9a-f]{2}|\\[nt]|_|\b)((?:\d{1,3}\.){3}\d{1,3}\b|(?:\d{1,3}_){3}\d{1,3}\b|[23][0-9a-f]{3}(?::[0-9a-f]{0,4}){2,7}|[23][0-9a-f]{3}(?:_[0-9a-f]{0,4}){2,7})"
    );
    written.replace(text, |found| {
        let written = found.get(2);
        let address =
            if written.ends_with(':') && !written.ends_with("::") { &written[..written.len() - 1] } else { written };
        let is_version =
            text[..found.range(2).start].trim_end().ends_with("ersion:") || found.after().starts_with("-microsoft");
        match [".", ":"].iter().find_map(|mark| address.replace('_', mark).parse::<IpAddr>().ok()) {
            Some(ip) if is_public(ip) && !is_version => {
                let stand_in = stand_in(ip.into()).to_string();
                let stand_in = if address.contains('_') { stand_in.replace(['.', ':'], "_") } else { stand_in };
                format!("{}{stand_in}{}", found.get(1), &written[address.len()..])
            }
            _ => found.get(0).into(),
        }
    })
}

fn is_public(ip: IpAddr) -> bool {
    let IpAddr::V4(ip) = ip else { return true };
    let [first, second, ..] = ip.octets();
    let is_shared = first == 100 && second & 0xc0 == 64 || first == 198 && second & 0xfe == 18;
    !(ip.is_private() || ip.is_loopback() || ip.is_link_local() || is_shared || first == 0 || first >= 224)
}
