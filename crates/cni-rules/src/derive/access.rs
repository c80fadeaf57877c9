//! A 403 against the pasted policy, and Calico's role against its version.

use super::Case;
use crate::{
    facts::Grounds,
    model::{Client, Cni, Existence, Failure, Health, Object, Setting, Stage, Workload},
    rbac::{AccessRequest, GapKind, Subject, calico_account_for, can_i_arguments, find_gap, grant, token_rule_names},
};

const CALICO_ACCOUNTS: [&str; 2] = ["calico-node", "calico-cni-plugin"];
const MOST_GRANTS: usize = 10;

pub fn derive(case: &mut Case<'_>) {
    judge_calico_role(case);
    let Some((denial, request)) =
        case.subject.failures.iter().find_map(|failure| Some((failure, failure.denied.as_deref()?)))
    else {
        return judge_without_denial(case);
    };
    let grounds = Grounds::of(denial);
    if denial.failure() == Some(Failure::AccountMissing) {
        for (value, name) in ["service_account", "requested_account"].into_iter().zip(request.name.iter().cycle()) {
            case.values.offer(value, name);
        }
        let namespace =
            crate::text::after(&denial.evidence.text, "namespaces/").and_then(|rest| rest.split('/').next());
        namespace
            .or(case.values.get("cni_namespace"))
            .map(str::to_owned)
            .into_iter()
            .for_each(|namespace| case.values.offer("namespace", namespace));
        return;
    }
    describe_request(case, request, &grounds);
    let Some(gap) = find_gap(request, case.seen, &case.cluster.policy) else { return };
    gap.role_name.iter().for_each(|name| case.values.offer("role", name));
    gap.allowed_names.iter().for_each(|name| case.values.offer("allowed_account", name));
    let is_other_version = gap.allowed_names.iter().any(|name| CALICO_ACCOUNTS.contains(&name.as_str()))
        && case.facts.is("denied.calico-account", &["yes"]);
    let value = match gap.kind {
        GapKind::Role => "role",
        GapKind::Binding => "binding",
        GapKind::Name if is_other_version => "calico-name",
        GapKind::Name | GapKind::Rule => "rule",
        GapKind::Granted => "granted",
    };
    case.facts.offer(
        "rbac.gap",
        value,
        Grounds { strength: gap.strength, evidence: vec![gap.evidence], detail: Some(gap.detail) },
    );
}

/// No request is seen to be denied, and the CNI's RBAC objects look wrong.
fn judge_without_denial(case: &mut Case<'_>) {
    let (seen, cluster) = (case.seen, case.cluster);
    if !matches!(case.subject.stage, Stage::Vague | Stage::Permission) {
        return;
    }
    let is_in_use = |role: &str| {
        seen.objects.iter().any(|object| object.kind == Object::BOUND_ROLE && object.name == role)
            || seen.bindings.iter().any(|binding| binding.role == role)
    };
    for gone in seen.objects.iter().filter(|object| matches!(object.existence, Existence::NotFound)) {
        let value = match gone.kind.as_str() {
            _ if Cni::named_in(&gone.name).is_none() || case.failure().is_none() && !is_in_use(&gone.name) => continue,
            "clusterrole" => "role",
            "clusterrolebinding" => "binding",
            _ => continue,
        };
        let detail = format!("The {} `{}` does not exist.", gone.kind, gone.name);
        case.values.offer("role", &gone.name);
        case.facts.offer("rbac.gap", value, Grounds::of(gone).stated().saying(detail));
    }
    for pod in cluster.pods.values().filter(|pod| pod.health == Health::Failing).take(MOST_GRANTS) {
        let (Workload::Cni(cni), Some(namespace)) = (pod.workload, &pod.namespace) else { continue };
        let mut bindings = cluster.policy.bindings.iter().filter(|binding| Cni::named_in(&binding.name) == Some(cni));
        let is_elsewhere = |subject: &Subject| matches!(subject, Subject::ServiceAccount { namespace: Some(other), .. } if other != namespace);
        if let Some(binding) = bindings.clone().next()
            && bindings.all(|binding| binding.subjects.iter().all(is_elsewhere))
        {
            let detail =
                format!("The CNI runs in `{namespace}`, and the binding `{}` names no account there.", binding.name);
            case.values.offer("role", &binding.role);
            case.values.offer("namespace", namespace);
            case.facts.offer("rbac.gap", "binding", Grounds::of(binding).and(pod).stated().saying(detail));
        }
    }
}

fn describe_request(case: &mut Case<'_>, request: &AccessRequest, grounds: &Grounds) {
    let account = request.account();
    case.values.offer("user", &request.user);
    if let Some((namespace, name)) = account {
        case.values.offer("namespace", namespace);
        case.values.offer("service_account", name);
    }
    let is_service_watch = ["services", "endpoints", "endpointslices"].contains(&request.resource.as_str());
    let is_cni_resource = request.is_token_request()
        || ["calico", "cilium", "antrea", "cni.cncf", "k8s.aws"].iter().any(|part| request.api_group.contains(part))
        || request.resource == "networkpolicies";
    let kind = match request.resource.as_str() {
        _ if request.is_token_request() => "token",
        _ if is_service_watch => "services",
        "leases" | "csinodes" | "certificatesigningrequests" | "csidrivers" | "runtimeclasses" => "node-own",
        "nodes" | "pods" | "namespaces" | "clusterinformations" => "basic",
        _ => "other",
    };
    case.facts.set("denied.request", kind, grounds.clone().saying(format!("`{}` was denied {request}.", request.user)));
    let is_cni = matches!(case.client(), Client::CniAgent | Client::CniPlugin) || is_cni_resource;
    if is_cni {
        case.facts.offer("denied.cni", "yes", grounds.clone());
    }
    let identity = match account {
        _ if request.user == "system:anonymous" => "anonymous",
        _ if request.user.starts_with("system:node:")
            || ["kubelet", "nodeclient"].iter().any(|name| request.user.starts_with(name)) =>
        {
            "node"
        }
        Some((_, "default")) => "default-account",
        Some((_, "kube-proxy")) | None if is_cni => "other-component",
        _ => "own",
    };
    case.facts.set(
        "denied.identity",
        identity,
        // Any user who is not known to be another's passes for the CNI's own.
        grounds
            .clone()
            .stated_unless(identity != "own" || Cni::named_in(&request.user).is_some())
            .saying(format!("The request was made as `{}`.", request.user)),
    );
    if let Some(name) = request.name.as_deref().filter(|_| request.is_token_request()) {
        case.values.offer("requested_account", name);
        if CALICO_ACCOUNTS.contains(&name) {
            case.facts.set("denied.calico-account", "yes", grounds.clone());
        }
    }
    if let Some(gone) = case.seen.objects.iter().find(|object| {
        object.kind == "serviceaccount"
            && Some(&object.name) == request.name.as_ref()
            && matches!(object.existence, Existence::NotFound)
    }) {
        case.facts.offer("account.missing", "yes", Grounds::of(gone));
    }
    let requests: Vec<&AccessRequest> = case
        .subject
        .failures
        .iter()
        .filter_map(|failure| failure.denied.as_deref())
        .filter(|other| other.user == request.user)
        .collect();
    let distinct: Vec<&AccessRequest> = requests
        .iter()
        .enumerate()
        .take(500)
        .filter(|(index, one)| !requests[..*index].contains(one))
        .map(|(_, one)| *one)
        .take(MOST_GRANTS)
        .collect();
    offer_grant(case, &distinct);
}

/// The first request is the one to verify with.
fn offer_grant(case: &mut Case<'_>, requests: &[&AccessRequest]) {
    grant(requests).into_iter().for_each(|command| case.values.set_composed("grant", command));
    requests
        .first()
        .and_then(|request| can_i_arguments(request))
        .into_iter()
        .for_each(|arguments| case.values.set_composed("can_i", arguments));
}

/// With no error pasted, the role and the images alone show whether the token request will be denied.
fn judge_calico_role(case: &mut Case<'_>) {
    let seen = case.seen;
    let roles: Vec<_> = seen
        .roles
        .iter()
        .filter(|role| role.name == "calico-node" || role.name.is_empty() && token_rule_names(role).is_some())
        .collect();
    let is_canal = case.facts.is("cni", &["canal"])
        || roles.iter().any(|role| token_rule_names(role).is_some_and(|names| names.contains(&"canal")));
    let versions: Vec<_> = seen
        .setting(Setting::CalicoVersion)
        .filter_map(|version| Some((version, calico_account_for(&version.1)?)))
        .take(50)
        .collect();
    let (Some((version, wanted)), Some(role)) = (versions.last().copied(), roles.last()) else { return };
    let is_unambiguous = roles.len() == 1 && versions.iter().all(|(_, account)| *account == wanted);
    let wanted = if is_canal { "canal" } else { wanted };
    let grounds = Grounds::of(role).and(version).stated_unless(is_unambiguous);
    let namespace = case.values.get("cni_namespace").unwrap_or(if case.facts.is("calico.install", &["operator"]) {
        "calico-system"
    } else {
        "kube-system"
    });
    let user = format!("system:serviceaccount:{namespace}:{}", if is_canal { "canal" } else { "calico-node" });
    let request = AccessRequest {
        subresource: Some("token".into()),
        namespace: Some(namespace.into()),
        ..AccessRequest::new(&user, "create", &format!("serviceaccounts/{wanted}"))
    };
    // A denial speaks for itself, and another role may supply the rule.
    if case.subject.failures.iter().any(|failure| failure.denied.is_some())
        || case.cluster.policy.allowing_binding(&request).is_some()
    {
        return;
    }
    match token_rule_names(role) {
        Some(names) if names.is_empty() || names.contains(&wanted) => {}
        Some(names) if names.iter().any(|name| CALICO_ACCOUNTS.contains(name)) => {
            case.values.offer("requested_account", wanted);
            case.values.offer("allowed_account", names[0]);
            let detail = format!(
                "Calico {} requests a token for `{wanted}`, and the role allows `{}`.",
                version.1,
                names.join("`, `")
            );
            case.facts.offer("calico.role", "other-version", grounds.saying(detail));
        }
        _ if role.is_whole => {
            case.values.offer("user", &user);
            case.values.offer("requested_account", wanted);
            offer_grant(case, &[&request]);
            case.facts.offer(
                "calico.role",
                "no-token-rule",
                grounds.saying(format!(
                    "Calico {} requests a token for `{wanted}`, and no rule of the role allows it.",
                    version.1
                )),
            );
        }
        _ => {}
    }
}
