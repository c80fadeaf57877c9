//! The answer to `can-i`, and roles laid out for reading.

use crate::{
    derive::rbac::{
        gap::{Gap, GapKind, describe_miss, find_gap, nearest},
        grant::grant,
        profile::{profile, too_wide},
    },
    model::{AccessRequest, Order, Role, RoleKind, Rule},
    observed::{all::Observed, seen::Seen},
    report::{self, Access, RoleRow},
    text::secrets::quote,
    timeline::{cluster::Cluster, policy::Policy, subjects::Subject},
};

const VERBS: [&str; 7] = ["get", "list", "watch", "create", "update", "patch", "delete"];

/// Takes what was read as the whole policy.
pub fn can_i(request: &AccessRequest, seen: &Observed, policy: &Policy<'_>) -> Access {
    let answer = |allowed, reason: String| Access {
        allowed,
        reason: quote(&reason),
        grant: grant(&[request]).filter(|_| !allowed),
        problems: Vec::new(),
    };
    if request.groups.iter().any(|group| group == "system:masters") {
        return answer(true, "The group `system:masters` may do anything.".into());
    }
    if let Some(binding) = policy.allowing_binding(request) {
        return answer(true, format!("The binding `{}` of the role `{}` allows it.", binding.name, binding.role));
    }
    let listed = seen
        .roles
        .iter()
        .filter(|role| role.kind == RoleKind::Effective && role.name == request.user)
        .flat_map(|role| &role.rules);
    if listed.clone().any(|rule| rule.allows(request)) {
        return answer(true, "The pasted `auth can-i --list` allows it.".into());
    }
    let bindings = policy.bindings_for(request);
    let rules: Vec<&Rule> = bindings
        .iter()
        .filter_map(|binding| policy.versions(binding).last())
        .flat_map(|role| policy.rules(role))
        .chain(listed)
        .collect();
    let mut reason = if bindings.is_empty() && rules.is_empty() {
        format!("No binding applies to `{}` in this scope.", request.user)
    } else {
        describe_miss(request, nearest(request, rules.clone()))
    };
    if let Some(binding) = bindings.iter().find(|binding| policy.versions(binding).is_empty()) {
        reason.push_str(&format!(
            " The binding `{}` refers to the role `{}`, which is not in the files.",
            binding.name, binding.role
        ));
    }
    if let Some(meant) = misspelt(request, &rules) {
        return Access { grant: None, ..answer(false, format!("{reason} Did you mean `{meant}`?")) };
    }
    let is_calico_name = |name: &String| ["calico-node", "calico-cni-plugin"].contains(&name.as_str());
    let is_skew = request.is_token_request()
        && request.name.as_ref().is_some_and(is_calico_name)
        && nearest(request, rules)
            .is_some_and(|rule| rule.misses(request) == ["resourceNames"] && rule.names.iter().any(is_calico_name));
    if is_skew {
        reason.push_str(
            " No grant is offered: the role is of another Calico version than this request (`rbac-version-skew`).",
        );
        return Access { grant: None, ..answer(false, reason) };
    }
    answer(false, reason)
}

/// What was probably meant, where a denial's spelling was given or a group left out.
fn misspelt(request: &AccessRequest, rules: &[&Rule]) -> Option<String> {
    const SUBRESOURCES: [&str; 9] =
        ["token", "status", "exec", "log", "eviction", "scale", "proxy", "approval", "finalizers"];
    const CORE: &str = "pods nodes namespaces services endpoints events configmaps secrets serviceaccounts";
    if let Some(name) =
        request.name.as_deref().filter(|name| SUBRESOURCES.contains(name) && request.subresource.is_none())
    {
        return Some(format!("{}/NAME --subresource {name}", request.resource));
    }
    let has_no_group = request.api_group.is_empty() && !CORE.split(' ').any(|core| core == request.resource);
    let kin = rules.iter().filter(|rule| has_no_group && rule.resources.contains(&request.resource));
    let group = kin.flat_map(|rule| &rule.groups).find(|group| !["", "*"].contains(&group.as_str()))?;
    Some(format!("{}.{group}", request.resource))
}

pub fn rights_of(request: &AccessRequest, policy: &Policy<'_>) -> Vec<String> {
    let roles = policy.bindings_for(request).into_iter().filter_map(|binding| policy.versions(binding).last());
    roles.flat_map(|role| policy.rules(role).into_iter().map(|rule| quote(&format!("{}: {rule}", role.name)))).collect()
}

/// `None` for a role that is neither a CNI's, nor concerned by the denial, nor asked for.
fn explain_role(
    role: &Seen<Role>,
    denial: Option<(&AccessRequest, &Gap<'_>)>,
    is_wanted: bool,
) -> Option<report::Role> {
    const MOST_ROWS: usize = 200;
    let profile = profile(role);
    if profile.is_none() && denial.is_none() && !is_wanted {
        return None;
    }
    let mut rows: Vec<RoleRow> = Vec::new();
    let mut row = |resource: String, names: &[String], verbs: &[String], is_missing: bool| {
        let (resource, names): (_, Vec<String>) =
            (quote(&resource), names.iter().take(20).map(|name| quote(name)).collect());
        let known = rows
            .iter()
            .position(|row| row.resource == resource && (row.names == names || is_missing && row.names.is_empty()));
        let index = known.unwrap_or_else(|| {
            rows.insert(
                if is_missing { 0 } else { rows.len() },
                RoleRow { resource, names, allowed: Vec::new(), missing: Vec::new() },
            );
            if is_missing { 0 } else { rows.len() - 1 }
        });
        let list = if is_missing { &mut rows[index].missing } else { &mut rows[index].allowed };
        let new: Vec<String> =
            verbs.iter().take(20).map(|verb| quote(verb)).filter(|verb| !list.contains(verb)).collect();
        list.extend(new);
    };
    let qualified = |resource: &str, group: &str| {
        if group.is_empty() { resource.to_owned() } else { format!("{resource} ({group})") }
    };
    let cells = role.rules.iter().flat_map(|rule| {
        let resources =
            rule.groups.iter().flat_map(|group| rule.resources.iter().map(|resource| qualified(resource, group)));
        resources.chain(rule.urls.iter().cloned()).map(move |resource| (resource, rule))
    });
    cells.take(MOST_ROWS).for_each(|(resource, rule)| row(resource, &rule.names, &rule.verbs, false));
    if let Some((request, _)) = denial.filter(|(_, gap)| gap.kind != GapKind::Granted) {
        let resource = request.url.clone().unwrap_or_else(|| qualified(&request.full_resource(), &request.api_group));
        row(resource, request.name.as_slice(), std::slice::from_ref(&request.verb), true);
    }
    let mut verbs: Vec<String> = VERBS.map(Into::into).into();
    for verb in rows.iter().flat_map(|row| row.allowed.iter().chain(&row.missing)) {
        if !verbs.contains(verb) && verb != "*" && verbs.len() < 16 {
            verbs.push(verb.clone());
        }
    }
    let too_wide = profile.as_ref().map(|_| too_wide(role)).unwrap_or_default();
    let profile = profile.unwrap_or_default();
    Some(report::Role {
        evidence: role.evidence.clone(),
        name: quote(&role.name),
        verbs,
        rows,
        fits: profile.fits,
        lacks: profile.lacks,
        too_wide,
        nearest: denial.map(|(_, gap)| gap.detail.clone()),
    })
}

pub fn explain_roles(cluster: &Cluster<'_>, subjects: &[Subject]) -> Vec<report::Role> {
    const MOST_SHOWN: usize = 12;
    const FEW: usize = 3;
    let seen = cluster.seen;
    let requests =
        subjects.iter().filter_map(|subject| subject.failures.iter().find_map(|failure| failure.denied.as_deref()));
    let gaps: Vec<_> = requests
        .take(MOST_SHOWN)
        .filter_map(|request| Some((request, find_gap(request, seen, &cluster.policy)?)))
        .collect();
    let explained = seen.roles.iter().filter_map(|role| {
        let denial = gaps.iter().find(|(_, gap)| gap.role.is_some_and(|own| std::ptr::eq(own, role)));
        explain_role(role, denial.map(|(request, gap)| (*request, gap)), seen.roles.len() <= FEW)
    });
    let mut roles: Vec<_> = explained.take(MOST_SHOWN).collect();
    roles.order_by_key(|role| role.nearest.is_none());
    roles
}
