//! What the roles of Calico, Canal and Flannel need, by version.

use crate::model::{AccessRequest, Role, RoleKind, Rule, Version};

/// Verbs, then resources as `RESOURCE[/SUBRESOURCE][.GROUP]`; `.crd` stands for Calico's CRD group.
type Needs = &'static [(&'static str, &'static str)];

const NODE: Needs = &[
    ("get list watch", "pods nodes namespaces services"),
    ("list watch", "serviceaccounts endpointslices.discovery.k8s.io networkpolicies.networking.k8s.io"),
    ("get", "configmaps"),
    ("patch", "pods/status nodes/status"),
    (
        "get list watch",
        "ippools.crd felixconfigurations.crd clusterinformations.crd bgpconfigurations.crd bgppeers.crd ipamblocks.crd",
    ),
    (
        "get list watch",
        "globalnetworkpolicies.crd globalnetworksets.crd networkpolicies.crd networksets.crd hostendpoints.crd",
    ),
    ("create update", "ippools.crd felixconfigurations.crd clusterinformations.crd"),
];
const CALICO_IPAM: Needs = &[("get list create update delete", "blockaffinities.crd ipamblocks.crd ipamhandles.crd")];
const FROM_3_26: Needs = &[("get list watch", "bgpfilters.crd")];
const BY_3_32: Needs = &[("get list watch", "tiers.crd stagednetworkpolicies.crd stagedglobalnetworkpolicies.crd")];
const PLUGIN: Needs = &[("get", "pods nodes namespaces"), ("patch", "pods/status")];
const FLANNEL: Needs = &[("get", "pods"), ("list watch", "nodes"), ("patch", "nodes/status")];

#[derive(Default)]
pub struct Profile {
    pub fits: Option<String>,
    pub lacks: Vec<String>,
}

/// The account for which calico-node of this version requests the CNI's token. Canal always asks for `canal`.
pub fn calico_account_for(version: &str) -> Option<&'static str> {
    let version = Version::parse(version).filter(|version| version.major == 3)?;
    match (version.minor, version.patch) {
        (26.., _) => Some("calico-cni-plugin"),
        (24.., _) | (23, 2..) => Some("calico-node"),
        _ => None,
    }
}

/// What the role of an older release lacks for this one, besides its rule for tokens.
pub fn lacks_for(role: &Role, version: &str) -> Vec<String> {
    let minor = Version::parse(version).map_or(0, |version| version.minor);
    lacking(role, &[if minor >= 26 { FROM_3_26 } else { &[] }, if minor >= 32 { BY_3_32 } else { &[] }])
}

/// The accounts that the role may make tokens for: `None` without such a rule, empty for any account.
pub fn token_rule_names(role: &Role) -> Option<Vec<&str>> {
    let request =
        AccessRequest { subresource: Some("token".into()), ..AccessRequest::new("", "create", "serviceaccounts") };
    let rules: Vec<&Rule> =
        role.rules.iter().filter(|rule| rule.misses(&request).iter().all(|field| *field == "resourceNames")).collect();
    let is_open = rules.iter().any(|rule| rule.names.is_empty());
    (!rules.is_empty())
        .then(|| rules.iter().filter(|_| !is_open).flat_map(|rule| rule.names.iter().map(String::as_str)).collect())
}

pub fn profile(role: &Role) -> Option<Profile> {
    let name = role.name.rsplit(':').next().unwrap_or_default();
    let simple = |fits: &str, needs: Needs| {
        let lacks = lacking(role, &[needs]);
        Profile { fits: lacks.is_empty().then(|| fits.into()), lacks }
    };
    let profile = match name {
        _ if role.kind == RoleKind::Namespaced => return None,
        "calico-cni-plugin" => simple("Calico and Canal v3.26 and later", PLUGIN),
        "flannel" | "kube-flannel" => simple("Flannel, alone or in Canal", FLANNEL),
        "calico-node" | "canal" => calico_node(role),
        _ => return None,
    };
    // What an excerpt lacks may only be cut off.
    Some(if role.is_whole { profile } else { Profile { lacks: Vec::new(), ..profile } })
}

fn calico_node(role: &Role) -> Profile {
    let names = token_rule_names(role);
    let allows = |account: &str| names.as_ref().is_some_and(|names| names.is_empty() || names.contains(&account));
    let is_canal = names.as_ref().is_some_and(|names| names.contains(&"canal")) || role.name.ends_with("canal");
    let has = |needs: Needs| lacking(role, &[needs]).is_empty();
    let mut lacks =
        lacking(role, &[NODE, if is_canal || names.as_ref().is_none_or(Vec::is_empty) { &[] } else { CALICO_IPAM }]);
    let (old, new) = if is_canal {
        (allows("canal"), allows("canal") && has(FROM_3_26))
    } else {
        (allows("calico-node"), allows("calico-cni-plugin"))
    };
    let newest = if has(BY_3_32) {
        "v3.32"
    } else {
        "some release before v3.32 (that one also needs tiers and staged policies)"
    };
    let versions = match (old, new) {
        (true, true) => format!("v3.23.3 to {newest}"),
        (true, false) => format!("{} to v3.25", if is_canal { "v3.23.3" } else { "v3.23.2" }),
        (false, true) => format!("v3.26 to {newest}"),
        (false, false) => {
            lacks.insert(0, "`create` on `serviceaccounts/token` for the CNI's account, needed from v3.23.2".into());
            "before v3.23.2".into()
        }
    };
    if new && !old {
        lacks.extend(lacking(role, &[FROM_3_26]));
    }
    Profile { fits: Some(format!("{} {versions}", if is_canal { "Canal" } else { "Calico" })), lacks }
}

fn lacking(role: &Role, needs: &[Needs]) -> Vec<String> {
    let mut lacks = Vec::new();
    for (verbs, resources) in needs.iter().copied().flatten() {
        for resource in resources.split(' ').map(|resource| resource.replace(".crd", ".crd.projectcalico.org")) {
            let (target, subresource) = resource
                .split_once('/')
                .map_or((resource.as_str(), None), |(target, subresource)| (target, Some(subresource)));
            let is_denied = |verb: &&str| {
                let request =
                    AccessRequest { subresource: subresource.map(Into::into), ..AccessRequest::new("", verb, target) };
                !role.rules.iter().any(|rule| rule.allows(&request))
            };
            let denied: Vec<&str> = verbs.split(' ').filter(is_denied).collect();
            if !denied.is_empty() {
                lacks.push(format!("`{}` on `{resource}`", denied.join(", ")));
            }
        }
    }
    lacks
}

/// Grants that no CNI needs and that would let its node take over the cluster.
pub fn too_wide(role: &Role) -> Vec<String> {
    let may =
        |verb: &str, target: &str| role.rules.iter().any(|rule| rule.allows(&AccessRequest::new("", verb, target)));
    let has_wildcard =
        |list: fn(&Rule) -> &Vec<String>| role.rules.iter().any(|rule| list(rule).iter().any(|item| item == "*"));
    let findings = [
        (
            token_rule_names(role).is_some_and(|names| names.is_empty()),
            "It may create a token for any ServiceAccount: the rule has no `resourceNames`.",
        ),
        (may("get", "secrets") || may("list", "secrets"), "It may read every Secret."),
        (has_wildcard(|rule| &rule.verbs), "A rule allows every verb (`*`)."),
        (has_wildcard(|rule| &rule.resources), "A rule covers every resource (`*`)."),
        (
            may("impersonate", "users")
                || may("escalate", "clusterroles.rbac.authorization.k8s.io")
                || may("bind", "clusterroles.rbac.authorization.k8s.io"),
            "It may raise its own rights.",
        ),
    ];
    findings.into_iter().filter(|(found, _)| *found).map(|(_, finding)| finding.into()).collect()
}
