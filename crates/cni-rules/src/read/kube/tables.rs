//! kubectl's tables, row by row, so that a lost header or collapsed spaces do not matter.

use super::{kubectl, objects};
use crate::{
    model::{
        Address, Binding, DaemonSet, Existence, Grantee, Health, Listing, Node, Object, Pod, Range, Setting, fact,
        parse_ip, ranges_in,
    },
    observed::all::Observed,
    read::section::Section,
    streams::line::Line,
    text::scan::contains_any,
};

pub fn read(section: &Section<'_>, seen: &mut Observed) {
    let mut header: Option<&Line> = None;
    let mut whole_tables: Vec<(&str, &Line)> = Vec::new();
    for line in section.output() {
        let words: Vec<&str> = words_of(&line.message);
        if matches!(words[0].trim_end_matches(['↑', '↓']), "NAME" | "NAMESPACE") {
            header = Some(line);
            continue;
        }
        if words[0].starts_with("arn:") && line.message.contains(" system:node:") {
            seen.formats.insert("configuration");
            seen.settings.add((Setting::MappedRole, words[0].into()), section.at(line));
        }
        let columns = header.map_or("", |header| header.message.as_str());
        let row = Row { section, line, columns };
        // The name is first, or second after a namespace.
        let understood = (0..words.len().min(2)).any(|skip| {
            let namespace =
                words[..skip].first().map(|word| (*word).to_owned()).or_else(|| kubectl::namespace_of(section.command));
            row.read(namespace, words[skip].rsplit('/').next().unwrap_or_default(), &words[skip + 1..], seen).is_some()
        });
        if understood {
            seen.formats.insert("kubectl output");
            // A header is lost to grep, so a table that has one, and the system's pods or every namespace, is probably whole.
            let kind = match header.filter(|_| columns.contains("READY")) {
                Some(_) if columns.contains("DESIRED") => columns.starts_with("NAMESPACE").then_some("daemonset"),
                Some(_) => contains_any(&line.message, &["kube-scheduler", "coredns", "kube-dns"]).then_some("pod"),
                None => None,
            };
            whole_tables
                .extend(kind.zip(header).filter(|(kind, _)| whole_tables.iter().all(|(known, _)| known != kind)));
        }
    }
    let is_excerpt = || section.output().any(|line| contains_any(&line.message, &["...", "…"]));
    // The command, where there is one, says what was listed.
    if !whole_tables.is_empty() && !is_excerpt() && section.runs(&["kubectl"]).is_none_or(|command| !command.has("get"))
    {
        for (kind, header) in whole_tables {
            let namespace = (!header.message.starts_with("NAMESPACE")).then(|| "kube-system".into());
            let listing = Listing { kind: kind.into(), namespace, matching: None };
            seen.listings.add(listing, section.at(header).on_node(None).stated());
        }
    }
}

/// In kubectl's order. k9s adds a dot for port forwards, and some releases put the restarts before the status.
fn words_of(row: &str) -> Vec<&str> {
    let mut words: Vec<&str> = row.split(' ').take(32).collect();
    if let Some(dot) = words.iter().skip(1).position(|word| ["●", "Ⓕ"].contains(word)) {
        words.remove(dot + 1);
        if words.len() > dot + 3 && words[dot + 2].parse::<u32>().is_ok() {
            words.swap(dot + 2, dot + 3);
        }
    }
    words
}

struct Row<'a> {
    section: &'a Section<'a>,
    line: &'a Line,
    columns: &'a str,
}

impl Row<'_> {
    fn read(&self, namespace: Option<String>, name: &str, rest: &[&str], seen: &mut Observed) -> Option<()> {
        let at = || self.section.at(self.line).on_node(None);
        if !name.starts_with(|c: char| c.is_ascii_lowercase() || c.is_ascii_digit()) || name.ends_with(':') {
            return None;
        }
        let number = |word: &str| word.parse::<u64>().ok();
        match (name, rest) {
            ("kubernetes", _)
                if namespace.as_ref().is_some_and(|namespace| {
                    namespace != "default"
                        && (self.columns.starts_with("NAMESPACE")
                            || kubectl::namespace_of(self.section.command).is_some()
                            || self.line.message.starts_with(&format!("{namespace} kubernetes ")))
                }) =>
            {
                return None;
            }
            ("kubernetes", ["ClusterIP", ip, ..]) => seen.cluster_ips.add(parse_ip(ip)?, at()),
            (_, ["ClusterIP", ip, _, ports, ..] | [ip, "<none>", ports, ..])
                if ports.starts_with("53/") && name.ends_with("dns") =>
            {
                seen.settings.add((Setting::DnsService, parse_ip(ip)?.to_string()), at());
            }
            ("kubernetes", ["IPv4" | "IPv6", port, ips, ..]) => {
                let endpoints =
                    ips.split(',').filter_map(|ip| Some(Address::new(&parse_ip(ip)?.to_string(), port.parse().ok()?)));
                objects::add_endpoints(endpoints.collect(), ips.starts_with('<'), at(), seen);
            }
            ("kubernetes", [first, ..]) if first.contains('/') && ranges_in(first).next().is_some() => {
                ranges_in(first).for_each(|net| seen.ranges.add((Range::Service, net), at()));
            }
            ("kubernetes", [first, ..])
                if *first == "<none>" || first.contains(':') || self.columns.contains("ENDPOINTS") =>
            {
                let endpoints = first.split(',').filter_map(Address::parse).filter(|address| address.ip().is_some());
                objects::add_endpoints(endpoints.collect(), !first.contains(':'), at(), seen);
            }
            (_, [ready, status, rest @ ..])
                if ready.contains('/') && status.starts_with(|c: char| c.is_ascii_uppercase()) =>
            {
                let (ready, all) = ready.split_once('/').and_then(|(ready, all)| number(ready).zip(number(all)))?;
                let after_age = rest.iter().position(|word| *word == "<none>" || word.matches(['.', ':']).count() >= 2);
                let node = after_age.and_then(|ip| rest.get(ip + 1)).filter(|node| !node.starts_with('<'));
                let pod = Pod {
                    name: name.into(),
                    workload: self.section.cast.of_workload(name, namespace.as_deref()),
                    namespace,
                    health: Health::from_status(status, ready == all),
                    restarted: rest.first().is_some_and(|restarts| *restarts != "0"),
                    ip: after_age.and_then(|ip| parse_ip(rest[ip])),
                };
                objects::add_pod(pod, None, at().on_node(node.copied()), seen);
            }
            (_, [status, rest @ ..]) if matches!(status.split(',').next(), Some("Ready" | "NotReady" | "Unknown")) => {
                let version = rest.iter().position(|word| word.starts_with("v1."))?;
                let ips = rest[version..].iter().take(2).filter_map(|word| parse_ip(word)).collect();
                let control_plane = rest.first().is_some_and(|roles| contains_any(roles, &["control", "master"]));
                if control_plane {
                    seen.settings.add((Setting::ServerVersion, rest[version].into()), at().stated());
                }
                // A node that has stopped reporting shows as NotReady. `Unknown` means that it has no such condition at all.
                let ready = (!status.starts_with("Unknown")).then(|| status.starts_with("Ready"));
                seen.nodes.add(
                    Node { name: name.into(), ready, heartbeat: None, control_plane, ips },
                    at().on_node(Some(name)),
                );
                seen.objects.add(present("node", None, name), at());
            }
            (_, [desired, current, ready, updated, available, ..])
                if [current, updated, available].iter().all(|word| number(word).is_some()) =>
            {
                let (desired, ready) = (Some(number(desired)?), Some(number(ready)?));
                seen.daemon_sets.add(
                    DaemonSet { name: name.into(), namespace, workload: self.section.cast.named(name), desired, ready },
                    at(),
                );
            }
            (_, [role, rest @ ..]) if role.starts_with("ClusterRole/") || role.starts_with("Role/") => {
                seen.objects.add(present(Object::BOUND_ROLE, None, role.rsplit('/').next()?), at());
                seen.bindings.add(self.binding(namespace, name, role, rest)?, at());
            }
            (_, [_, ..])
                if self.columns.contains("SECRETS") && number(rest[0]).is_some()
                    || self.lists("serviceaccount") && rest.len() <= 2 =>
            {
                seen.objects.add(present("serviceaccount", namespace, name), at());
            }
            (_, [kind, ..]) if self.lists("secret") && (kind.contains('/') || *kind == "Opaque") => {
                seen.objects.add(present("secret", namespace, name), at())
            }
            (_, [_, hosts, ..]) if self.columns.contains("CLASS HOSTS") => {
                let is_for_api =
                    contains_any(&self.line.message, &["api", "kamaji", "k0smotron", "vcluster", "control-plane"]);
                let is_asked = self
                    .section
                    .command
                    .is_some_and(|command| ["kamaji", "tenant", "tcp"].iter().any(|word| command.mentions(word)));
                if (is_for_api || is_asked) && hosts.contains('.') {
                    seen.state(fact::ApiIngress::Yes, at().stated());
                }
            }
            _ => return None,
        }
        Some(())
    }

    fn lists(&self, kind: &str) -> bool {
        let arguments = self.section.runs(&["kubectl"]).map(|command| command.arguments()).unwrap_or_default();
        matches!(arguments.as_slice(), ["get", listed, ..] if kubectl::kind_named(listed) == kind)
            && !self.line.message.contains(": ")
    }

    /// `-o wide` lists users, groups and accounts in columns that are mostly empty, so their shapes tell them apart.
    fn binding(&self, namespace: Option<String>, name: &str, role: &str, rest: &[&str]) -> Option<Binding> {
        let (role_kind, role_name) = role.split_once('/')?;
        let subjects =
            rest.iter().skip(1).map(|word| word.trim_end_matches(',')).flat_map(|word| match word.split_once('/') {
                Some((namespace, name)) => {
                    vec![Grantee::ServiceAccount { namespace: Some(namespace.into()), name: name.into() }]
                }
                None => vec![Grantee::User(word.into()), Grantee::Group(word.into())],
            });
        let is_wide = rest.len() > 1 || self.columns.contains("SERVICEACCOUNTS");
        let is_namespaced = role_kind == "Role" || self.lists("rolebinding") || self.columns.starts_with("NAMESPACE");
        is_wide.then(|| Binding {
            name: name.into(),
            namespace: is_namespaced.then(|| namespace.unwrap_or("default".into())),
            role: role_name.into(),
            role_is_namespaced: role_kind == "Role",
            subjects: subjects.collect(),
        })
    }
}

fn present(kind: &str, namespace: Option<String>, name: &str) -> Object {
    Object {
        kind: kind.into(),
        namespace,
        name: name.into(),
        existence: Existence::Present { uid: None, deleted_at: None },
    }
}
