//! A 403 against the pasted policy, and Calico's role against its version.

use super::{
    gap::{GapKind, find_gap},
    grant::{can_i_arguments, for_every_object, grant, is_in_upstream_role, revocation},
    profile::{calico_account_for, lacks_for, profile, token_rule_names},
};
use crate::{
    derive::{case::Case, facts::Grounds},
    model::{
        AccessRequest, Existence, Failure, Grantee, Health, Listing, Object, Placeholder, Role, Setting, Stage,
        fact::{self, Client, Cni},
    },
    observed::seen::Seen,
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
        for name in request.name.iter() {
            case.values.offer(Placeholder::ServiceAccount, name);
            case.values.offer(Placeholder::RequestedAccount, name);
        }
        let namespace = request.namespace.as_deref();
        namespace
            .or(case.values.get(Placeholder::CniNamespace))
            .map(str::to_owned)
            .into_iter()
            .for_each(|namespace| case.values.offer(Placeholder::Namespace, namespace));
        return;
    }
    describe_request(case, request, &grounds);
    let Some(gap) = find_gap(request, case.seen, &case.cluster.policy) else { return };
    gap.role_name.iter().for_each(|name| case.values.offer(Placeholder::Role, name));
    gap.allowed_names.iter().for_each(|name| case.values.offer(Placeholder::AllowedAccount, name));
    let is_other_version = gap.allowed_names.iter().any(|name| CALICO_ACCOUNTS.contains(&name.as_str()))
        && case.facts.is(fact::DeniedCalicoAccount::Yes);
    let value = match gap.kind {
        GapKind::Role => fact::RbacGap::Role,
        GapKind::Binding => fact::RbacGap::Binding,
        GapKind::Name if is_other_version => fact::RbacGap::CalicoName,
        GapKind::Name | GapKind::Rule => fact::RbacGap::Rule,
        GapKind::Granted => fact::RbacGap::Granted,
    };
    case.facts.offer(value, Grounds { strength: gap.strength, evidence: vec![gap.evidence], detail: Some(gap.detail) });
}

/// No request is seen to be denied, and the CNI's RBAC objects look wrong.
fn judge_without_denial(case: &mut Case<'_>) {
    let (seen, cluster) = (case.seen, case.cluster);
    if case.subject.stage().is_some_and(|stage| stage != Stage::Permission) {
        return;
    }
    let is_in_use = |role: &str| {
        seen.objects.iter().any(|object| object.kind == Object::BOUND_ROLE && object.name == role)
            || seen.bindings.iter().any(|binding| binding.role == role)
    };
    for gone in seen.objects.iter().filter(|object| matches!(object.existence, Existence::NotFound)) {
        let value = match gone.kind.as_str() {
            _ if case.cluster.cast.cni_in(&gone.name).is_none()
                || case.failure().is_none() && !is_in_use(&gone.name) =>
            {
                continue;
            }
            "clusterrole" => fact::RbacGap::Role,
            "clusterrolebinding" => fact::RbacGap::Binding,
            _ => continue,
        };
        let detail = format!("The {} `{}` does not exist.", gone.kind, gone.name);
        case.values.offer(Placeholder::Role, &gone.name);
        case.facts.offer(value, Grounds::of(gone).stated_unless(is_in_use(&gone.name)).saying(detail));
    }
    find_unbound_role(case);
    for pod in cluster.pods.values().filter(|pod| pod.health == Health::Failing).take(MOST_GRANTS) {
        let (true, Some(namespace)) = (pod.workload.is_cni(), &pod.namespace) else { continue };
        let mut bindings =
            cluster.policy.bindings.iter().filter(|binding| {
                cluster.cast.cni_in(&binding.name).is_some_and(|named| named.cni == pod.workload.cni)
            });
        let is_elsewhere = |subject: &Grantee| matches!(subject, Grantee::ServiceAccount { namespace: Some(other), .. } if other != namespace);
        if let Some(binding) = bindings.clone().next()
            && bindings.all(|binding| binding.subjects.iter().all(is_elsewhere))
        {
            let detail =
                format!("The CNI runs in `{namespace}`, and the binding `{}` names no account there.", binding.name);
            case.values.offer(Placeholder::Role, &binding.role);
            case.values.offer(Placeholder::Namespace, namespace);
            case.facts.offer(fact::RbacGap::Binding, Grounds::of(binding).and(pod).stated().saying(detail));
        }
    }
}

/// The CNI runs, and no binding in the whole list gives anyone its role. That strikes at its next request.
fn find_unbound_role(case: &mut Case<'_>) {
    let seen = case.seen;
    let is_whole = |listing: &&Seen<Listing>| listing.kind == "clusterrolebinding" && listing.matching.is_none();
    let Some(listing) = seen.listings.iter().find(is_whole).filter(|_| !seen.bindings.is_empty()) else { return };
    let is_running = |role: &Role| {
        let cni = case.cluster.cast.cni_in(&role.name).and_then(|named| named.cni);
        cni.is_some() && case.cluster.pods.values().any(|pod| pod.workload.cni == cni)
    };
    let is_unbound = |role: &Role| seen.bindings.iter().all(|binding| binding.role != role.name);
    if let Some(role) = seen.roles.iter().find(|role| profile(role).is_some() && is_running(role) && is_unbound(role)) {
        let detail = format!("No binding gives the role `{}` to any account.", role.name);
        case.values.offer(Placeholder::Role, &role.name);
        case.facts.offer(fact::RbacGap::Binding, Grounds::of(role).and(listing).saying(detail));
    }
}

fn describe_request(case: &mut Case<'_>, request: &AccessRequest, grounds: &Grounds) {
    let account = request.account();
    case.values.offer(Placeholder::User, &request.user);
    if let Some((namespace, name)) = account {
        case.values.offer(Placeholder::Namespace, namespace);
        case.values.offer(Placeholder::ServiceAccount, name);
    }
    let is_service_watch = ["services", "endpoints", "endpointslices"].contains(&request.resource.as_str());
    let is_cni_resource = request.is_token_request()
        || ["calico", "cilium", "antrea", "cni.cncf", "k8s.aws"].iter().any(|part| request.api_group.contains(part))
        || request.resource == "networkpolicies";
    let kind = match request.resource.as_str() {
        _ if request.is_token_request() => fact::DeniedRequest::Token,
        _ if is_service_watch => fact::DeniedRequest::Services,
        "leases" | "csinodes" | "certificatesigningrequests" | "csidrivers" | "runtimeclasses" => {
            fact::DeniedRequest::NodeOwn
        }
        "nodes" | "pods" | "namespaces" | "clusterinformations" => fact::DeniedRequest::Basic,
        _ => fact::DeniedRequest::Other,
    };
    case.facts.set(kind, grounds.clone().saying(format!("`{}` was denied {request}.", request.user)));
    let is_cni = matches!(case.client(), Client::CniAgent | Client::CniPlugin) || is_cni_resource;
    if is_cni {
        case.facts.offer(fact::DeniedCni::Yes, grounds.clone());
    }
    let identity = match account {
        _ if request.user == "system:anonymous" => fact::DeniedIdentity::Anonymous,
        _ if request.user.starts_with("system:node:")
            || ["kubelet", "nodeclient"].iter().any(|name| request.user.starts_with(name)) =>
        {
            fact::DeniedIdentity::Node
        }
        Some((_, "default")) => fact::DeniedIdentity::DefaultAccount,
        Some((_, "kube-proxy")) | None if is_cni => fact::DeniedIdentity::OtherComponent,
        _ => fact::DeniedIdentity::Own,
    };
    case.facts.set(
        identity,
        // Any user who is not known to be another's passes for the CNI's own.
        grounds
            .clone()
            .stated_unless(identity != fact::DeniedIdentity::Own || case.cluster.cast.cni_in(&request.user).is_some())
            .saying(format!("The request was made as `{}`.", request.user)),
    );
    if let Some(name) = request.name.as_deref().filter(|_| request.is_token_request()) {
        case.values.offer(Placeholder::RequestedAccount, name);
        if CALICO_ACCOUNTS.contains(&name) {
            case.facts.set(fact::DeniedCalicoAccount::Yes, grounds.clone());
        }
    }
    if let Some(gone) = case.seen.objects.iter().find(|object| {
        object.kind == "serviceaccount"
            && Some(&object.name) == request.name.as_ref()
            && matches!(object.existence, Existence::NotFound)
    }) {
        case.facts.offer(fact::AccountMissing::Yes, Grounds::of(gone));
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
    let mut due: Vec<AccessRequest> = Vec::new();
    for request in requests {
        let widest = [for_every_object(request), (*request).clone()]
            .into_iter()
            .find(|request| is_in_upstream_role(request, case.facts.book));
        due.extend(widest.filter(|request| !due.contains(request)));
    }
    let due: Vec<&AccessRequest> = due.iter().collect();
    grant(&due).into_iter().for_each(|command| case.values.set_composed(Placeholder::Grant, command));
    revocation(&due).into_iter().for_each(|command| case.values.set_composed(Placeholder::Revoke, command));
    requests
        .first()
        .and_then(|request| can_i_arguments(request))
        .into_iter()
        .for_each(|arguments| case.values.set_composed(Placeholder::CanI, arguments));
}

/// With no error pasted, the role and the images alone show whether the token request will be denied.
fn judge_calico_role(case: &mut Case<'_>) {
    let seen = case.seen;
    let roles: Vec<_> = seen
        .roles
        .iter()
        .filter(|role| role.name == "calico-node" || role.name.is_empty() && token_rule_names(role).is_some())
        .collect();
    let is_canal = case.facts.is(Cni::Canal)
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
    let namespace = case
        .values
        .get(Placeholder::CniNamespace)
        .unwrap_or(if case.facts.is(fact::CalicoInstall::Operator) { "calico-system" } else { "kube-system" });
    let user = format!("system:serviceaccount:{namespace}:{}", if is_canal { "canal" } else { "calico-node" });
    let request = AccessRequest {
        subresource: Some("token".into()),
        namespace: Some(namespace.into()),
        ..AccessRequest::new(&user, "create", &format!("serviceaccounts/{wanted}"))
    };
    let is_denied = case.subject.failures.iter().any(|failure| failure.denied.is_some());
    let has_token_rule = token_rule_names(role).is_some_and(|names| names.is_empty() || names.contains(&wanted));
    let is_whole = role.is_whole && profile(role).is_some_and(|profile| profile.lacks.is_empty());
    if let Some(lack) = lacks_for(role, &version.1).first().filter(|_| is_whole && has_token_rule && !is_denied) {
        let detail = format!("Calico {} needs {lack}, and the role is an older release's, which lacks it.", version.1);
        return case.facts.offer(fact::CalicoRole::OtherVersion, grounds.saying(detail));
    }
    // A denial speaks for itself, and another role may supply the rule.
    if is_denied || case.cluster.policy.allowing_binding(&request).is_some() {
        return;
    }
    match token_rule_names(role) {
        Some(names) if names.is_empty() || names.contains(&wanted) => {}
        Some(names) if names.iter().any(|name| CALICO_ACCOUNTS.contains(name)) => {
            case.values.offer(Placeholder::RequestedAccount, wanted);
            case.values.offer(Placeholder::AllowedAccount, names[0]);
            let detail = format!(
                "Calico {} requests a token for `{wanted}`, and the role allows `{}`.",
                version.1,
                names.join("`, `")
            );
            case.facts.offer(fact::CalicoRole::OtherVersion, grounds.saying(detail));
        }
        _ if role.is_whole => {
            case.values.offer(Placeholder::User, &user);
            case.values.offer(Placeholder::RequestedAccount, wanted);
            offer_grant(case, &[&request]);
            case.facts.offer(
                fact::CalicoRole::NoTokenRule,
                grounds.saying(format!(
                    "Calico {} requests a token for `{wanted}`, and no rule of the role allows it.",
                    version.1
                )),
            );
        }
        _ => {}
    }
}
