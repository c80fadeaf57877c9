//! The narrowest grant that RBAC can express for a denied request.

use crate::{derive::values::is_plain, model::AccessRequest};
use cni_rulebook::{Book, UpstreamRule};

/// Whether the makers of the account's component grant it this. Nothing else is ours to propose.
pub fn is_in_upstream_role(request: &AccessRequest, book: &Book) -> bool {
    let lists = |words: &str, wanted: &str| words.split(' ').any(|word| word == wanted);
    let allows = |rule: &UpstreamRule| {
        lists(&rule.verbs, &request.verb)
            && rule.group == request.api_group
            && (lists(&rule.resources, &request.full_resource()) || lists(&rule.resources, "*"))
            && rule.names.as_ref().is_none_or(|names| request.name.as_ref().is_some_and(|name| lists(names, name)))
    };
    let account = request.account().map_or(request.user.as_str(), |(_, name)| name);
    let mut roles = book.upstream_roles.iter().filter(|role| role.accounts.iter().any(|own| *own == account));
    roles.any(|role| role.rules.iter().any(allows))
}

/// A CNI's next such request is about another pod or node, so a grant for this one alone would cure nothing.
pub fn for_every_object(request: &AccessRequest) -> AccessRequest {
    let is_one_of_many = ["pods", "nodes", "namespaces"].contains(&request.resource.as_str())
        || ["calico", "cilium"].iter().any(|maker| request.api_group.contains(maker));
    if is_one_of_many { AccessRequest { name: None, namespace: None, ..request.clone() } } else { request.clone() }
}

/// The command that takes [`grant`] back.
pub fn revocation(requests: &[&AccessRequest]) -> Option<String> {
    let delete = |request: &&AccessRequest| match request.namespace.as_ref().filter(|_| request.url.is_none()) {
        Some(namespace) => format!("kubectl -n {namespace} delete role,rolebinding {}", object_name(request)),
        None => format!("kubectl delete clusterrole,clusterrolebinding {}", object_name(request)),
    };
    grant(requests).map(|_| requests.iter().map(delete).collect::<Vec<_>>().join("\n"))
}

/// A command that applies a role and a binding for each request. `None` if a value is unsafe, or would act as a wildcard.
pub fn grant(requests: &[&AccessRequest]) -> Option<String> {
    let documents: Option<Vec<String>> =
        requests.iter().map(|request| is_usable(request).then(|| manifest(request))).collect();
    Some(format!(
        "kubectl apply -f - <<'EOF'\n{}EOF",
        documents.filter(|documents| !documents.is_empty())?.join("---\n")
    ))
}

/// The arguments of `kubectl auth can-i` that repeat the request.
pub fn can_i_arguments(request: &AccessRequest) -> Option<String> {
    let part = |prefix: &str, value: Option<&str>| {
        value.filter(|value| !value.is_empty()).map(|value| format!("{prefix}{value}")).unwrap_or_default()
    };
    let target = request.url.clone().unwrap_or_else(|| {
        [request.resource.clone(), part(".", Some(&request.api_group)), part("/", request.name.as_deref())].concat()
    });
    let scope = if request.namespace.is_none() && request.url.is_none() {
        " --all-namespaces".into()
    } else {
        part(" -n ", request.namespace.as_deref())
    };
    let subresource = part(" --subresource=", request.subresource.as_deref());
    is_usable(request).then(|| format!("{} {target}{subresource}{scope} --as {}", request.verb, request.user))
}

fn is_usable(request: &AccessRequest) -> bool {
    let optional = [&request.subresource, &request.name, &request.namespace, &request.url].into_iter().flatten();
    let target = [&request.resource, &request.api_group].into_iter().filter(|value| !value.is_empty());
    [&request.user, &request.verb].into_iter().chain(optional).chain(target).all(|value| is_plain(value))
}

fn manifest(request: &AccessRequest) -> String {
    let namespace = request.namespace.as_ref().filter(|_| request.url.is_none());
    let kind = if namespace.is_some() { "Role" } else { "ClusterRole" };
    let name = object_name(request);
    let metadata = format!(
        "metadata:\n  name: {name}\n{}",
        namespace.map(|namespace| format!("  namespace: \"{namespace}\"\n")).unwrap_or_default()
    );
    // These two requests carry no name, so a rule with one would never match.
    let can_be_named =
        request.subresource.is_some() || !["create", "deletecollection"].contains(&request.verb.as_str());
    let names = request
        .name
        .as_ref()
        .filter(|_| can_be_named)
        .map(|name| format!("  resourceNames: [\"{name}\"]\n"))
        .unwrap_or_default();
    let target = match &request.url {
        Some(url) => format!("- nonResourceURLs: [\"{url}\"]\n"),
        None => {
            format!("- apiGroups: [\"{}\"]\n  resources: [\"{}\"]\n{names}", request.api_group, request.full_resource())
        }
    };
    let subject = match request.account() {
        Some((namespace, name)) => {
            format!("- kind: ServiceAccount\n  name: \"{name}\"\n  namespace: \"{namespace}\"\n")
        }
        None => format!("- kind: User\n  apiGroup: rbac.authorization.k8s.io\n  name: \"{}\"\n", request.user),
    };
    format!(
        "apiVersion: rbac.authorization.k8s.io/v1\nkind: {kind}\n{metadata}rules:\n{target}  verbs: [\"{}\"]\n---\n\
         apiVersion: rbac.authorization.k8s.io/v1\nkind: {kind}Binding\n{metadata}\
         roleRef:\n  apiGroup: rbac.authorization.k8s.io\n  kind: {kind}\n  name: {name}\nsubjects:\n{subject}",
        request.verb
    )
}

/// Differs for each request, so that a second grant does not replace the first.
fn object_name(request: &AccessRequest) -> String {
    let who = request.account().map_or(request.user.as_str(), |(_, name)| name);
    let words = format!("{who}-{}-{}", request.verb, request.url.clone().unwrap_or_else(|| request.full_resource()))
        .to_ascii_lowercase();
    let readable: String = words.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '-' }).take(80).collect();
    // FNV-1a, which gives the same name on every platform and in every release.
    let hash = format!("{} {request}", request.user)
        .bytes()
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{}-{:06x}", readable.trim_start_matches('-'), hash >> 8)
}
