//! Kubernetes objects, whole or in part, from a parsed document.

use super::{
    kubectl,
    messages::{Holding, Objects, messages_in},
};
use crate::{
    model::{
        Address, Attempt, Binding, DaemonSet, Existence, Health, Lenient, Node, Object, Outcome, Pod, PublicKey, Range,
        Role, Setting, Stage, Token, fact, parse_ip, ranges_in, time,
    },
    observed::{all::Observed, seen::At},
    read::{logs::audit, section::Section},
    streams::line::Line,
    text::scan::{after, contains_any, first_word},
};
use serde_json::Value;

/// `is_whole` says that the document parsed to its end.
pub fn read(
    section: &Section<'_>,
    span: &[Line],
    document: &Value,
    is_whole: bool,
    held: &mut Objects,
    seen: &mut Observed,
) {
    let is_rule = |value: &Value| !value["verbs"].is_null() || !value["apiGroups"].is_null();
    let as_role;
    let items = match document {
        Value::Array(items) if items.iter().any(is_rule) => {
            as_role = [serde_json::json!({ "rules": items })];
            &as_role[..]
        }
        _ if is_rule(document) => {
            as_role = [serde_json::json!({ "rules": [document] })];
            &as_role[..]
        }
        Value::Array(items) => items,
        _ if document["items"].is_array() => document["items"].items(),
        _ => std::slice::from_ref(document),
    };
    let mut rest = span;
    let mut holding = None;
    for (index, item) in items.iter().enumerate() {
        let name = item["metadata"]["name"].text();
        let names_it = |line: &Line| {
            line.message.len() < 400
                && line.message.contains("name")
                && line.message.trim_end_matches([',', '"']).ends_with(name)
        };
        if items.len() > 1 && !name.is_empty() {
            rest = &rest[rest.iter().take(5000).position(names_it).unwrap_or_default()..];
        }
        let kind = kind_of(item, document["kind"].text());
        let found = Found { section, lines: rest, item, name, is_whole: is_whole || index + 1 < items.len() };
        if !rest.is_empty() && found.read(&kind, seen).is_some() {
            seen.formats.insert("YAML or JSON objects");
        }
        // An audit event is a log's line, and an excerpt may be anything.
        if rest.is_empty() || name.is_empty() && item["involvedObject"].is_null() || !item["requestURI"].is_null() {
            continue;
        }
        holding = Some(match kind.as_str() {
            "CustomResourceDefinition" => Holding::Schema,
            "Node" => Holding::Node,
            _ => Holding::Object,
        });
        held.messages.extend(messages_in(item, &kind, rest, section.cast));
        if found.is_whole
            && item["apiVersion"].is_string()
            && item["metadata"]["uid"].is_null()
            && item["status"].is_null()
        {
            seen.formats.insert("YAML or JSON objects");
            seen.manifests.add(kind, found.at(name));
        }
    }
    let index_of = |line: &Line| section.lines.element_offset(line).unwrap_or_default();
    held.spans.extend(
        holding.zip(span.first()).map(|(holding, first)| (index_of(first)..index_of(first) + span.len(), holding)),
    );
}

/// Items of a dump have no `kind`, and excerpts have lost it.
fn kind_of(item: &Value, list_kind: &str) -> String {
    let has = |path: &str| item.pointer(path).is_some();
    let shapes = [
        ("/roleRef", if has("/metadata/namespace") { "RoleBinding" } else { "ClusterRoleBinding" }),
        ("/rules/0/verbs", if has("/metadata/namespace") { "Role" } else { "ClusterRole" }),
        ("/rules/0/apiGroups", "ClusterRole"),
        ("/status/nodeInfo", "Node"),
        ("/involvedObject", "Event"),
        ("/spec/names/plural", "CustomResourceDefinition"),
        ("/spec/containers", "Pod"),
        ("/status/desiredNumberScheduled", "DaemonSet"),
        ("/spec/clusterIP", "Service"),
        ("/subsets", "Endpoints"),
        ("/addressType", "EndpointSlice"),
        ("/keys/0/kty", "JWKS"),
        ("/kty", "JWK"),
        ("/jwks_uri", "Discovery"),
        ("/iss", "Claims"),
        ("/kubernetes.io/serviceaccount", "Claims"),
    ];
    let named = Some(item["kind"].text())
        .filter(|kind| !kind.is_empty())
        .or(list_kind.strip_suffix("List").filter(|kind| !kind.is_empty()));
    named.or_else(|| shapes.iter().find(|(path, _)| has(path)).map(|(_, kind)| *kind)).unwrap_or_default().into()
}

struct Found<'a> {
    section: &'a Section<'a>,
    lines: &'a [Line],
    item: &'a Value,
    name: &'a str,
    is_whole: bool,
}

impl<'a> Found<'a> {
    /// The first nearby line that holds the text, else the one that names the object.
    fn at(&self, text: &str) -> At<'a> {
        const REACH: usize = 400;
        let find =
            |text: &str| self.lines.iter().take(REACH).find(|line| !text.is_empty() && line.message.contains(text));
        self.section.at(find(text).or_else(|| find(self.name)).unwrap_or(&self.lines[0])).on_node(None)
    }

    fn namespace(&self) -> Option<String> {
        self.item["metadata"]["namespace"]
            .as_str()
            .map(Into::into)
            .or_else(|| kubectl::namespace_of(self.section.command))
    }

    fn existence(&self) -> Existence {
        let metadata = &self.item["metadata"];
        Existence::Present {
            uid: metadata["uid"].as_str().map(Into::into),
            deleted_at: time::rfc3339(metadata["deletionTimestamp"].text()),
        }
    }

    fn read(&self, kind: &str, seen: &mut Observed) -> Option<()> {
        let (item, name) = (self.item, self.name);
        let is_api = name == "kubernetes"
            || item["metadata"]["labels"]["kubernetes.io/service-name"] == "kubernetes"
            || name.is_empty() && item["subsets"][0]["ports"][0]["port"] == 6443;
        let is_api = is_api && self.namespace().is_none_or(|namespace| namespace == "default");
        let invalid_since = item["metadata"]["labels"]["kubernetes.io/legacy-token-invalid-since"].as_str();
        if kind == "Secret" && invalid_since.is_some() {
            seen.settings.add((Setting::InvalidatedSecret, name.into()), self.at("legacy-token-invalid-since"));
        }
        if matches!(kind, "ServiceAccount" | "Secret" | "Node") && !name.is_empty() {
            let object = Object {
                kind: kind.to_ascii_lowercase(),
                namespace: self.namespace(),
                name: name.into(),
                existence: self.existence(),
            };
            seen.objects.add(object, self.at(item["metadata"]["uid"].text()));
        }
        match kind {
            "ClusterRole" | "Role" => self.read_role(kind, seen),
            "ClusterRoleBinding" | "RoleBinding" => match Binding::from_object(
                item,
                (kind == "RoleBinding").then(|| self.namespace().unwrap_or("default".into())),
            ) {
                Some(binding) => seen.bindings.add(binding, self.at(name)),
                None => seen
                    .problems
                    .add(format!("The binding `{name}` has no `roleRef.name`, so it was not used."), self.at(name)),
            },
            "Pod" if !name.is_empty() => self.read_pod(seen),
            "Node" => self.read_node(seen),
            "Lease" if self.namespace()? == "kube-node-lease" => self.read_heartbeat(seen)?,
            "DaemonSet" => {
                let (desired, ready) =
                    (item["status"]["desiredNumberScheduled"].as_u64(), item["status"]["numberReady"].as_u64());
                let at = self.at(name).stated_unless(desired.is_some());
                seen.daemon_sets.add(
                    DaemonSet {
                        name: name.into(),
                        namespace: self.namespace(),
                        workload: self.section.cast.named(name),
                        desired,
                        ready,
                    },
                    at,
                );
            }
            "Service" if is_api => {
                seen.cluster_ips.add(parse_ip(item["spec"]["clusterIP"].text())?, self.at("clusterIP"))
            }
            "ServiceCIDR" => {
                let ranges = item["spec"]["cidrs"].items().iter().flat_map(|range| ranges_in(range.text()));
                let kind = if name == "kubernetes" { Range::Service } else { Range::AddedService };
                ranges.for_each(|net| seen.ranges.add((kind, net), self.at(&net.to_string())));
            }
            "Endpoints" | "EndpointSlice" if is_api => self.read_endpoints(seen),
            "Ingress" => {
                let spec = item["spec"].to_string();
                let is_passthrough = item["metadata"]["annotations"].to_string().contains("ssl-passthrough");
                if spec.contains("6443") || spec.contains("\"kubernetes\"") || is_passthrough && spec.contains("api") {
                    seen.state(fact::ApiIngress::Yes, self.at("host").stated());
                }
            }
            "Event" => seen.attempts.add(audit::failure(item, self.section.cast)?, self.at("requestURI")),
            "ConfigMap" => self.read_config_map(seen),
            "TokenReview" if item["status"]["authenticated"] == true => {
                item["status"]["audiences"]
                    .texts()
                    .into_iter()
                    .for_each(|audience| seen.settings.add((Setting::Audience, audience), self.at("audiences")));
                seen.state(fact::TokenAccepted::Yes, self.at("authenticated"));
            }
            "JWKS" | "JWK" => {
                let keys = if kind == "JWK" { std::slice::from_ref(item) } else { item["keys"].items() };
                let set: Vec<String> = item["keys"]
                    .items()
                    .iter()
                    .filter(|_| self.is_whole)
                    .take(100)
                    .map(|key| key["kid"].text().into())
                    .collect();
                for key in keys.iter().filter_map(|key| PublicKey::from_jwk(key, set.clone())) {
                    seen.keys.add(key, self.at("kid"));
                }
            }
            "Discovery" => {
                seen.settings.add((Setting::DiscoveredIssuer, item["issuer"].as_str()?.into()), self.at("issuer"))
            }
            "Claims" => seen.tokens.add(
                Token { is_cut: !self.is_whole, ..Token::from_claims(item)? },
                self.section.at(self.lines.iter().find(|line| line.message.contains("iss")).unwrap_or(&self.lines[0])),
            ),
            "ServiceAccount" | "Secret" | "Config" => {}
            _ => return None,
        }
        Some(())
    }

    fn read_role(&self, kind: &str, seen: &mut Observed) {
        let (mut role, flaws) =
            Role::from_object(self.item, (kind == "Role").then(|| self.namespace().unwrap_or("default".into())));
        role.is_whole = self.is_whole
            && flaws.is_empty()
            && !self.name.is_empty()
            && self.section.command.is_none_or(|command| command.pipeline.is_none());
        for flaw in flaws {
            seen.problems
                .add(format!("The role `{}` is malformed or cut short: {flaw}.", self.name), self.at(self.name));
        }
        let token_names = role
            .rules
            .iter()
            .find(|rule| rule.resources.iter().any(|resource| resource == "serviceaccounts/token"))
            .map(|rule| rule.names.first());
        let named_line = token_names.flatten().and_then(|name| {
            let mut lines = self.lines.iter().take(400).skip_while(|line| !line.message.contains("resourceNames"));
            lines.find(|line| line.message.contains(name.as_str()))
        });
        let at = named_line.map_or_else(
            || self.at(if token_names.is_some() { "serviceaccounts/token" } else { self.name }),
            |line| self.section.at(line).on_node(None),
        );
        seen.formats.insert("RBAC");
        seen.roles.add(role, at);
    }

    fn read_pod(&self, seen: &mut Observed) {
        let status = &self.item["status"];
        let containers = || status["initContainerStatuses"].items().iter().chain(status["containerStatuses"].items());
        let waiting = containers()
            .map(|container| container["state"]["waiting"]["reason"].text())
            .find(|reason| !["", "PodInitializing"].contains(reason));
        let phase = if self.item["metadata"]["deletionTimestamp"].is_string() {
            "Terminating"
        } else {
            status["phase"].as_str().unwrap_or("Completed")
        };
        let all_ready = status["containerStatuses"].items().iter().all(|container| container["ready"] == true);
        let pod = Pod {
            name: self.name.into(),
            namespace: self.namespace(),
            workload: self.section.cast.of_workload(self.name, self.namespace().as_deref()),
            health: Health::from_status(waiting.unwrap_or(phase), all_ready),
            restarted: containers().any(|container| container["restartCount"].as_u64() > Some(0)),
            ip: parse_ip(status["podIP"].text()),
        };
        add_pod(pod, Some(self.existence()), self.at(self.name).on_node(self.item["spec"]["nodeName"].as_str()), seen);
    }

    fn read_node(&self, seen: &mut Observed) {
        let status = &self.item["status"];
        let labels = self.item["metadata"]["labels"].as_object();
        let condition = status["conditions"].items().iter().find(|condition| condition["type"] == "Ready");
        let node = Node {
            name: self.name.into(),
            ready: condition.map(|condition| condition["status"] == "True"),
            heartbeat: condition.and_then(|condition| time::rfc3339(condition["lastHeartbeatTime"].text())),
            control_plane: labels.is_some_and(|labels| {
                labels.keys().any(|key| {
                    contains_any(key, &["node-role.kubernetes.io/control", "node-role.kubernetes.io/master"])
                })
            }),
            ips: status["addresses"]
                .items()
                .iter()
                .filter(|address| address["type"] == "InternalIP")
                .filter_map(|address| parse_ip(address["address"].text()))
                .collect(),
        };
        seen.nodes.add(node, self.at(self.name).on_node(Some(self.name)));
    }

    /// Only a collector says when it read the Lease.
    fn read_heartbeat(&self, seen: &mut Observed) -> Option<()> {
        let (spec, mut at) = (&self.item["spec"], self.at(self.name).on_node(Some(self.name)));
        let renewed = time::rfc3339(spec["renewTime"].text())?;
        if at.when.time.exact()? - renewed > spec["leaseDurationSeconds"].as_i64()? {
            seen.state(fact::KubeletHeartbeat::Stale, at);
            return Some(());
        }
        at.when.time = time::Time::Exact(renewed);
        seen.state(fact::KubeletHeartbeat::Fresh, at.clone());
        let renewal = Attempt::new(fact::Client::Kubelet, Outcome::Passed(Stage::Token), None);
        seen.attempts.add(Attempt { is_live: true, ..renewal }, at);
        Some(())
    }

    fn read_endpoints(&self, seen: &mut Observed) {
        let item = self.item;
        let port = item["ports"][0]["port"]
            .as_u64()
            .or(item["subsets"][0]["ports"][0]["port"].as_u64())
            .and_then(|port| port.try_into().ok())
            .unwrap_or(6443);
        let of_subsets = item["subsets"]
            .items()
            .iter()
            .flat_map(|subset| subset["addresses"].items())
            .map(|address| address["ip"].text());
        let of_slice =
            item["endpoints"].items().iter().flat_map(|endpoint| endpoint["addresses"].items()).map(Lenient::text);
        let ips: Vec<&str> = of_subsets.chain(of_slice).collect();
        let endpoints = ips.iter().filter(|ip| parse_ip(ip).is_some()).map(|ip| Address::new(ip, port)).collect();
        // The addresses come last in an Endpoints object, where a cut would lose them.
        let is_empty = ips.is_empty()
            && self.is_whole
            && item["metadata"]["uid"].is_string()
            && item.get("subsets").is_none_or(|subsets| !subsets.is_null());
        add_endpoints(endpoints, is_empty, self.at(ips.first().unwrap_or(&self.name)), seen);
    }

    fn read_config_map(&self, seen: &mut Observed) {
        let data = &self.item["data"];
        match self.name {
            "kubernetes-services-endpoint" => {
                self.namespace().into_iter().for_each(|namespace| {
                    seen.settings.add((Setting::OverrideNamespace, namespace), self.at("namespace"))
                });
            }
            "kube-proxy" if data["kubeconfig"].is_string() && data["kubeconfig.conf"].is_null() => {
                seen.state(fact::ProxyKubeconfigKey::Eks, self.at("kubeconfig"))
            }
            "kube-proxy" => {
                let server = after(data["kubeconfig.conf"].text(), "server: ").map(first_word);
                server
                    .into_iter()
                    .for_each(|url| seen.settings.add((Setting::ProxyServer, url.into()), self.at("server: ")));
            }
            _ => {}
        }
    }
}

/// `says_none` tells a listing with no address from one whose addresses were blanked out.
pub fn add_endpoints(endpoints: Vec<Address>, says_none: bool, at: At<'_>, seen: &mut Observed) {
    if says_none || !endpoints.is_empty() {
        seen.state(if says_none { fact::EndpointListed::No } else { fact::EndpointListed::Yes }, at.clone());
    }
    endpoints.into_iter().for_each(|endpoint| seen.endpoints.add(endpoint, at.clone()));
}

/// Keeps the pods that can matter. A large cluster has thousands of others.
pub fn add_pod(pod: Pod, existence: Option<Existence>, at: At<'_>, seen: &mut Observed) {
    let existence = existence.unwrap_or(Existence::Present { uid: None, deleted_at: None });
    let object = Object { kind: "pod".into(), namespace: pod.namespace.clone(), name: pod.name.clone(), existence };
    seen.objects.add(object, at.clone().on_node(None));
    if !pod.workload.is_known() && pod.namespace.as_ref().is_some_and(|namespace| namespace == "kube-system") {
        seen.state(fact::CniStrangerListed::Yes, at.clone().on_node(None));
    }
    if pod.workload.is_ours() || pod.health == Health::Creating {
        seen.pods.add(pod, at);
    }
}
