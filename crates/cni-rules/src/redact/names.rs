//! Stand-ins for host names and cloud account ids.

use crate::{
    model::{Address, Order},
    observed::all::Observed,
    read::knowledge::built_in,
    text::{
        clean::flatten,
        envelope,
        scan::{after, contains_any},
    },
    timeline::cluster::is_named_as_control_plane,
};
use cni_rulebook::{Groups, pattern};
use std::{
    collections::{HashMap, HashSet},
    net::IpAddr,
};

/// Last labels that make a dotted word a host name, as opposed to a file or a Go identifier.
const TOP_LEVEL: &str = "com net org io local internal lan corp home dev cloud ai co app edu gov info biz tech xyz intra priv private localdomain \
                         test example de uk cn fr nl ru jp br au ca ch se eu us it es kr at be dk fi nz za mil int pl cz pt tr ua vn tw hk sg lab site online";
/// Names that belong to Kubernetes and its projects, not to the user.
const PUBLIC: &str = "k8s.io kubernetes.io cluster.local projectcalico.org tigera.io cilium.io antrea.io cncf.io istio.io cattle.io rancher.io k3s.io rke2.io \
                      coreos.com weave.works x-k8s.io clastix.io k0sproject.io docker.io quay.io gcr.io ghcr.io github.com githubusercontent.com golang.org \
                      sts.amazonaws.com kubevirt.io";
/// Labels that say what a host is, not whose.
const GENERIC: &str = "api apiserver kubernetes k8s kube cluster svc default proxy registry oidc eks ec2 compute amazonaws azmk8s hcp elb dkr ecr s3 www \
                       localhost node worker master server agent host ubuntu debian control controller control-plane example root admin user \
                       git name status none nil null true false failed for and the not version redacted iam gserviceaccount system localdomain \
                       kubernetes-admin kube-apiserver kube-system ip6-localhost ip6-loopback";

#[derive(Default)]
pub struct Names {
    /// By lower-case label. A node's name is replaced wherever it stands; other labels only within a host name.
    labels: HashMap<String, (String, bool)>,
    accounts: HashMap<String, String>,
    /// In lower case.
    hosts: HashSet<String>,
}

fn is_in(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

impl Names {
    pub fn new(seen: &Observed) -> Self {
        let mut names = Self::default();
        let of_pods = seen.pods.iter().filter_map(|pod| pod.place.node_name());
        let of_tokens = seen.tokens.iter().filter_map(|token| Some(token.node.as_ref()?.name.as_str()));
        let hosts = seen
            .hosts
            .keys()
            .map(|host| &**host)
            .chain(seen.nodes.iter().map(|node| node.name.as_str()))
            .chain(of_pods)
            .chain(of_tokens);
        for host in hosts.filter(|host| host.parse::<std::net::IpAddr>().is_err()) {
            names.add(host.split('.').next().unwrap_or(host), true);
        }
        names
    }

    pub fn learn(&mut self, text: &str) {
        // The engine skips most lines of a long journal, and their hosts with them.
        if envelope::is_log(text.as_bytes())
            && let Some((host, _)) = envelope::host_and_program(&flatten(&text[..text.floor_char_boundary(400)]))
            && host.parse::<IpAddr>().is_err()
        {
            self.add(host.split('.').next().unwrap_or(host), true);
        }
        words(text).filter(|word| has_known_ending(word)).for_each(|host| self.add_host(host));
        if contains_any(text, &["://", "lookup ", "DNS:", "@"]) {
            let placed = pattern!(r"(?:https?://(?:[^\s/@]*@)?|lookup |DNS:|[\w.]@)([A-Za-z0-9][\w.-]*)");
            // A Go module's version and an image's digest also follow an `@`.
            let is_host = |found: &Groups<'_>| {
                !pattern!(r"^(v\d|sha256|if\d|NONE)|\.(service|socket|timer)\.?$").is_match(found.get(1))
                    && (!found.get(0).contains('@') || found.get(1).contains('.'))
            };
            placed.all(text).filter(is_host).for_each(|found| self.add_host(found.get(1).trim_end_matches('.')));
        }
        let listed = after(text, "certificate is valid for ")
            .and_then(|rest| rest.split(['"', '\\']).next())
            .unwrap_or_default();
        let names = listed.split(", ").filter_map(|name| name.trim_start_matches("not ").split(' ').next());
        let hosts_line = text.split_whitespace().next().filter(|first| {
            first.parse::<IpAddr>().is_ok()
                && !text.contains(['/', '<', '='])
                && !contains_any(text, &[" dev ", " via "])
        });
        let entry = || text.split('#').next().unwrap_or(text).split_whitespace();
        let of_hosts_line = entry()
            .skip(1)
            .filter(|word| hosts_line.is_some() && word.starts_with(char::is_lowercase) && entry().count() < 5);
        for host in names.chain(of_hosts_line).take(200) {
            self.add_host(host);
            // An alias that is too short to be known by itself.
            let is_alias = hosts_line.is_some() && entry().any(|other| other.starts_with(&format!("{host}.")));
            if is_alias {
                self.add_own(host);
            }
        }
        if contains_any(text, &["ode", "i-0", "eases/", "ostname", "OSTNAME", "Linux ", "%3D"]) {
            let node = pattern!(
                r#"(?i)(?:system:node:|\bnodes?[ =]\\*"|"node": ?\{"name": ?"|node_?name\\*"?[:=] ?\\*"?|/(?:csi)?nodes/|kube-node-lease/leases/|name%3D|hostname(?:-override)?\\*"? ?[:=] ?\\*"?|^Linux )([a-z0-9][\w.-]+)|\b(i-0[0-9a-f]{16})\b"#
            );
            node.all(text).for_each(|found| {
                self.add([found.get(1), found.get(2)].concat().split('.').next().unwrap_or_default(), true)
            });
        }
        if contains_any(
            text,
            &[
                "@",
                "gce://",
                "gke_",
                "projects/",
                "-project",
                "subscription",
                "esourceGroups/",
                "esource-group",
                "esourcegroups/",
            ],
        ) {
            let owner = pattern!(
                r"(?i)(?:gce://|gke_|projects/|--project[ =]|subscriptions/|subscription_?id\W{1,4}|resourceGroups/|--resource-group[ =])([\w-]{4,})|([\w.+-]+)@[a-z][\w-]*\.[a-z]"
            );
            // A prompt's user is followed by a host and a colon or a folder.
            let is_mail = |found: &Groups<'_>| {
                !pattern!(r"^[\w.-]*(:[~/]| [^ ]*\])|^(ervice|ocket|imer)\b").is_match(found.after())
            };
            for found in owner.all(text).filter(|found| found.get(2).is_empty() || is_mail(found)) {
                [found.get(1), found.get(2)].concat().split(['.', '+', '_']).for_each(|label| self.add_own(label));
            }
        }
        if text.bytes().filter(u8::is_ascii_digit).count() >= 12 {
            for found in
                pattern!(r#"(?:arn:[\w-]+:\w+:[\w-]*:|ccount\w*\W{1,4}|(?:s3://|:s3:::|ucket\W{1,4})(?:[a-z][a-z.-]*-)?)(\d{12})\b|\b(\d{12})\.dkr"#)
                    .all(text)
            {
                let count = self.accounts.len();
                self.accounts.entry([found.get(1), found.get(2)].concat()).or_insert(format!("{:012}", count + 1));
            }
        }
    }

    /// All but its top-level domain. A name with no dot is a machine's.
    fn add_host(&mut self, host: &str) {
        let lower = host.to_ascii_lowercase();
        let is_public = PUBLIC
            .split_whitespace()
            .any(|domain| lower.strip_suffix(domain).is_some_and(|start| start.is_empty() || start.ends_with('.')));
        if is_public
            || lower.starts_with("net.")
            || Address::new(host, 0).is_masked_ip()
            || host.parse::<IpAddr>().is_ok()
        {
            return;
        }
        match lower.rsplit_once('.') {
            Some((labels, _)) => labels.split('.').for_each(|label| self.add(label, label.starts_with("ip-"))),
            None if host.contains(|c: char| c == '-' || c.is_ascii_digit()) || host.len() > 3 => self.add_own(host),
            None => {}
        }
        self.hosts.insert(lower);
    }

    /// A name that is replaced wherever it stands, though it is no node's.
    fn add_own(&mut self, label: &str) {
        self.add(label, false);
        self.labels.get_mut(&label.to_ascii_lowercase()).into_iter().for_each(|known| known.1 = true);
    }

    fn add(&mut self, label: &str, is_node: bool) {
        let label = label.to_ascii_lowercase();
        if let Some(known) = self.labels.get_mut(&label) {
            known.1 |= is_node;
            return;
        }
        let is_region = pattern!(r"^[a-z]{2}-[a-z]+-\d$").is_match(&label);
        let is_placeholder = contains_any(&label, &["your", "replace", "changeme"]);
        let is_product = built_in().cast().cni_in(&label).is_some() && !label.contains(['-', '_'])
            || ["kube-proxy", "k3s", "rke2", "k0s", "microk8s", "talos"].contains(&label.as_str());
        if label.len() < 2
            || is_in(GENERIC, &label)
            || is_in(TOP_LEVEL, &label)
            || is_region
            || is_placeholder
            || is_product
            || label.parse::<u64>().is_ok()
        {
            return;
        }
        // The stand-in keeps what the engine reads from a name.
        let kind = if is_node && is_named_as_control_plane(&label) {
            "control"
        } else if is_node && contains_any(&label, &["worker", "agent"]) {
            "worker"
        } else if is_node {
            "node"
        } else if contains_any(&label, &["api", "kube", "k8s", "control", "master"]) {
            "api"
        } else {
            "name"
        };
        let count = self.labels.len();
        self.labels.entry(label).or_insert((format!("{kind}-x{}", count + 1), is_node)).1 |= is_node;
    }

    pub fn replace(&self, text: &str) -> String {
        let mut out = String::with_capacity(text.len());
        let mut copied = 0;
        for word in words(text) {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            let is_host = word.contains('.') && self.hosts.contains(&word.to_ascii_lowercase());
            out.push_str(&text[copied..start]);
            out.push_str(
                &word.split('.').map(|label| self.replace_label(label, is_host)).collect::<Vec<_>>().join("."),
            );
            copied = start + word.len();
        }
        out + &text[copied..]
    }

    /// Where a node's name begins a longer one.
    pub fn replace_starts(&self, path: &str) -> String {
        let part = |part: &str| {
            let mut starts = part.rmatch_indices(['-', '_']).map(|(end, _)| part.split_at(end));
            let node = |(start, rest): (&str, &str)| {
                Some(self.labels.get(&start.to_ascii_lowercase()).filter(|known| known.1)?.0.clone() + rest)
            };
            starts.find_map(node).unwrap_or(part.into())
        };
        path.split_inclusive(['/', ' ']).map(part).collect()
    }

    pub fn key(&self) -> impl Iterator<Item = (String, String)> {
        let labels = self.labels.iter().map(|(label, (stand_in, _))| (stand_in, label));
        labels
            .chain(self.accounts.iter().map(|(account, stand_in)| (stand_in, account)))
            .map(|(stand_in, real)| (stand_in.clone(), real.clone()))
    }

    /// A node's name may also end a longer one, as in `kube-proxy-NODE`.
    fn replace_label(&self, label: &str, is_in_host: bool) -> String {
        if let Some((account, stand_in)) = label.split('-').find_map(|part| self.accounts.get_key_value(part)) {
            return label.replace(account, stand_in);
        }
        let lower = label.to_ascii_lowercase();
        let starts = std::iter::once(0)
            .chain(label.starts_with("3D").then_some(2))
            .chain(lower.match_indices('-').map(|(dash, _)| dash + 1))
            .take(12);
        let known = |start: usize| {
            self.labels
                .get(&lower[start..])
                .filter(|(_, is_node)| *is_node || is_in_host && start == 0)
                .map(|(name, _)| (start, name))
        };
        let mut found: Vec<_> = starts.filter_map(known).collect();
        found.order_by_key(|(start, _)| !self.labels[&lower[*start..]].1);
        found.first().map_or_else(|| label.into(), |(start, name)| format!("{}{name}", &label[..*start]))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '.' && c != '-')
        .map(|word| word.trim_matches(['.', '-']))
        .filter(|word| !word.is_empty())
}

fn has_known_ending(word: &str) -> bool {
    word.rsplit_once('.').is_some_and(|(_, last)| last.len() <= 11 && is_in(TOP_LEVEL, last))
}
