//! What a CNI's next release will be denied under the present roles.

use crate::{
    model::{AccessRequest, Grantee, Rule, Version},
    observed::all::Observed,
    report::{Denial, SCHEMA, Upgrade},
    text::secrets::quote,
    timeline::policy::Policy,
};
use serde::Deserialize;
use serde_json::json;
use std::collections::BTreeMap;

const RELEASES: [(&str, &str); 4] = [
    ("calico", include_str!("../../releases/calico.yaml")),
    ("canal", include_str!("../../releases/canal.yaml")),
    ("cilium", include_str!("../../releases/cilium.yaml")),
    ("flannel", include_str!("../../releases/flannel.yaml")),
];

/// What a release's manifest grants to its accounts.
pub struct Target {
    name: String,
    requests: Vec<AccessRequest>,
    /// The table of a release does not know where it is installed.
    may_move: bool,
}

#[derive(Deserialize)]
struct Releases {
    namespace: String,
    versions: Vec<String>,
    accounts: BTreeMap<String, Vec<Row>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Row {
    verbs: String,
    group: String,
    resources: String,
    names: String,
    from: String,
    until: String,
}

impl Target {
    /// Each product with the releases that are known.
    pub fn known() -> Vec<(&'static str, Vec<String>)> {
        RELEASES.iter().map(|(product, table)| (*product, parse(table).versions)).collect()
    }

    /// The known release with the same minor version.
    ///
    /// # Errors
    /// The product or its version is not known.
    pub fn release(product: &str, version: &str) -> Result<Self, String> {
        let found = RELEASES.iter().find(|(name, _)| name.eq_ignore_ascii_case(product));
        let (product, table) =
            found.ok_or_else(|| quote(&format!("`{product}` is none of calico, canal, cilium and flannel")))?;
        let (releases, wanted) = (parse(table), minor(version));
        let release = releases.versions.iter().find(|own| minor(own) == wanted).ok_or_else(|| {
            quote(&format!(
                "{product} {version} is not known; give its manifest instead. Known: {}",
                releases.versions.join(", ")
            ))
        })?;
        let words = |text: &str| text.split_whitespace().map(Into::into).collect();
        let mut requests = Vec::new();
        for (account, rows) in &releases.accounts {
            for row in rows
                .iter()
                .filter(|row| minor(&row.from) <= wanted && minor(&row.until).is_none_or(|until| Some(until) >= wanted))
            {
                let rule = Rule {
                    verbs: words(&row.verbs),
                    groups: vec![row.group.clone()],
                    resources: words(&row.resources),
                    names: words(&row.names),
                    urls: Vec::new(),
                };
                requests.extend(requests_of(&rule, &user(&releases.namespace, account), None));
            }
        }
        Ok(Self { name: format!("{product} v{release}"), requests, may_move: true })
    }

    pub(crate) fn of_manifest(name: &str, seen: &Observed) -> Result<Self, String> {
        let (policy, mut requests) = (Policy::new(seen), Vec::new());
        for binding in &policy.bindings {
            let rules = policy.versions(binding).last().map(|role| policy.rules(role)).unwrap_or_default();
            for subject in &binding.subjects {
                let Grantee::ServiceAccount { namespace, name } = subject else { continue };
                let Some(namespace) = namespace.as_ref().or(binding.namespace.as_ref()) else { continue };
                requests.extend(
                    rules.iter().flat_map(|rule| requests_of(rule, &user(namespace, name), binding.namespace.as_ref())),
                );
            }
        }
        if requests.is_empty() {
            return Err(quote(&format!(
                "{name} grants nothing to a ServiceAccount. Give the whole manifest, or what `helm template` prints"
            )));
        }
        Ok(Self { name: quote(name), requests, may_move: false })
    }

    /// One for each verb, resource and name.
    pub fn requests(&self) -> &[AccessRequest] {
        &self.requests
    }
}

fn parse(table: &str) -> Releases {
    serde_saphyr::from_str(table).expect("a test reads every table")
}

fn minor(version: &str) -> Option<(u64, u64)> {
    Version::parse(version).map(|version| (version.major, version.minor))
}

fn user(namespace: &str, account: &str) -> String {
    format!("system:serviceaccount:{namespace}:{account}")
}

fn requests_of(rule: &Rule, user: &str, namespace: Option<&String>) -> Vec<AccessRequest> {
    let names: Vec<_> = if rule.names.is_empty() { vec![None] } else { rule.names.iter().cloned().map(Some).collect() };
    let mut requests = Vec::new();
    for (group, target) in rule.groups.iter().flat_map(|group| rule.resources.iter().map(move |target| (group, target)))
    {
        let (resource, subresource) =
            target.split_once('/').map_or((target.as_str(), None), |(resource, part)| (resource, Some(part.into())));
        let request = |(name, verb): (&Option<String>, &String)| AccessRequest {
            api_group: group.clone(),
            subresource: subresource.clone(),
            name: name.clone(),
            namespace: namespace.cloned(),
            ..AccessRequest::new(user, verb, resource)
        };
        requests.extend(names.iter().flat_map(|name| rule.verbs.iter().map(move |verb| (name, verb))).map(request));
    }
    requests
}

pub fn check(target: &Target, seen: &Observed) -> Result<Upgrade, String> {
    let policy = Policy::new(seen);
    if policy.bindings.is_empty() {
        return Err("the cluster's RBAC holds no binding. Export it with `kubectl get clusterroles,clusterrolebindings,roles,rolebindings,serviceaccounts -A -o yaml`".into());
    }
    let bound = || {
        policy.bindings.iter().flat_map(|binding| &binding.subjects).filter_map(|subject| match subject {
            Grantee::ServiceAccount { namespace, name } => Some((namespace.as_deref()?, name.as_str())),
            _ => None,
        })
    };
    let is_targets =
        |name: &str| target.requests.iter().any(|request| request.account().is_some_and(|own| own.1 == name));
    let home = bound().find(|(_, name)| target.may_move && is_targets(name)).map(|(namespace, _)| namespace);
    let mut denied: Vec<Denial> = Vec::new();
    for request in &target.requests {
        let Some((namespace, name)) = request.account() else { continue };
        let namespace = home.unwrap_or(namespace);
        if policy.allowing_binding(&AccessRequest { user: user(namespace, name), ..request.clone() }).is_some() {
            continue;
        }
        let denial = Denial {
            account: quote(&format!("{namespace}/{name}")),
            verbs: Vec::new(),
            api_group: quote(&request.api_group),
            resource: quote(&request.full_resource()),
            name: request.name.as_deref().map(quote),
            namespace: request.namespace.as_deref().map(quote),
        };
        let index = denied
            .iter()
            .position(|known| Denial { verbs: Vec::new(), ..known.clone() } == denial)
            .unwrap_or(denied.len());
        denied.extend((index == denied.len()).then_some(denial));
        let verb = quote(&request.verb);
        if !denied[index].verbs.contains(&verb) {
            denied[index].verbs.push(verb);
        }
    }
    denied.sort_by(|one, other| (&one.account, &one.namespace).cmp(&(&other.account, &other.namespace)));
    let listed = || {
        seen.objects
            .iter()
            .filter(|object| object.kind == "serviceaccount")
            .filter_map(|object| Some((object.namespace.as_deref()?, object.name.as_str())))
    };
    let exists = |account: &String| bound().chain(listed()).any(|own| account.split_once('/') == Some(own));
    let mut missing_accounts: Vec<String> =
        denied.iter().map(|denial| denial.account.clone()).filter(|account| !exists(account)).collect();
    missing_accounts.dedup();
    let change = (!denied.is_empty()).then(|| change(&target.name, &missing_accounts, &denied));
    Ok(Upgrade { schema: SCHEMA, target: target.name.clone(), missing_accounts, denied, change, problems: Vec::new() })
}

/// A manifest that adds what is denied and changes nothing that is there. Each value is quoted as JSON, which YAML reads.
fn change(target: &str, missing_accounts: &[String], denied: &[Denial]) -> String {
    let parts = |account: &str| {
        account.split_once('/').map(|(namespace, name)| (json!(namespace), json!(name))).unwrap_or_default()
    };
    let account = |account: &String| {
        let (namespace, name) = parts(account);
        format!("apiVersion: v1\nkind: ServiceAccount\nmetadata: {{name: {name}, namespace: {namespace}}}\n")
    };
    let file = target.rsplit(['/', '\\']).next().unwrap_or_default().to_ascii_lowercase();
    let release = file.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    let role = |denials: &[Denial]| {
        let (namespace, name) = parts(&denials[0].account);
        let own = json!(format!("{}-for-{}", name.as_str().unwrap_or_default(), release.trim_matches('-')));
        let scope = denials[0].namespace.as_ref().map(|scope| format!(", namespace: {}", json!(scope)));
        let kind = if scope.is_some() { "Role" } else { "ClusterRole" };
        let head = |kind: &str| {
            format!(
                "apiVersion: rbac.authorization.k8s.io/v1\nkind: {kind}\nmetadata: {{name: {own}{}}}\n",
                scope.as_deref().unwrap_or_default()
            )
        };
        let rule = |denial: &Denial| {
            let names =
                denial.name.as_ref().map(|name| format!(", resourceNames: {}", json!([name]))).unwrap_or_default();
            format!(
                "- {{apiGroups: {}, resources: {}{names}, verbs: {}}}\n",
                json!([denial.api_group]),
                json!([denial.resource]),
                json!(denial.verbs)
            )
        };
        format!(
            "{}rules:\n{}---\n{}roleRef: {{apiGroup: rbac.authorization.k8s.io, kind: {kind}, name: {own}}}\nsubjects: [{{kind: ServiceAccount, name: {name}, namespace: {namespace}}}]\n",
            head(kind),
            denials.iter().map(rule).collect::<String>(),
            head(&format!("{kind}Binding"))
        )
    };
    let roles =
        denied.chunk_by(|one, next| (&one.account, &one.namespace) == (&next.account, &next.namespace)).map(role);
    missing_accounts.iter().map(account).chain(roles).collect::<Vec<_>>().join("---\n")
}
