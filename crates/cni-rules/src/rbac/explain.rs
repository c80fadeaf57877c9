//! Why a request was denied, and a role laid out for reading.

use super::{AccessRequest, Binding, Policy, Role, RoleKind, Rule, grant, profile};
use crate::{
    model::Existence,
    observed::{Observed, Seen, Strength},
    report::{self, Access, Evidence, RoleRow},
    secrets::quote,
};

const VERBS: [&str; 7] = ["get", "list", "watch", "create", "update", "patch", "delete"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GapKind {
    /// A binding refers to a role that does not exist.
    Role,
    /// No binding gives the user the role.
    Binding,
    /// A rule would match but for its `resourceNames`.
    Name,
    Rule,
    /// The role allows it, and no binding was pasted.
    Granted,
}

pub struct Gap<'a> {
    pub kind: GapKind,
    pub strength: Strength,
    pub detail: String,
    pub evidence: Evidence,
    pub role: Option<&'a Seen<Role>>,
    pub role_name: Option<&'a str>,
    pub allowed_names: Vec<String>,
}

impl<'a> Gap<'a> {
    fn new<T>(kind: GapKind, from: &Seen<T>, detail: &str) -> Self {
        Self {
            kind,
            strength: from.strength,
            detail: quote(detail),
            evidence: from.evidence.clone(),
            role: None,
            role_name: None,
            allowed_names: Vec::new(),
        }
    }
}

/// `None` when too little of the policy was pasted to tell.
pub fn find_gap<'a>(request: &AccessRequest, seen: &'a Observed, policy: &Policy<'a>) -> Option<Gap<'a>> {
    let is_listed =
        |kind: &str| seen.listings.iter().find(|listing| listing.kind == kind && listing.matching.is_none());
    let is_gone = |kind: &str, name: &str| {
        seen.objects.iter().find(|object| {
            object.kind == kind && matches!(object.existence, Existence::NotFound) && is_related(name, &object.name)
        })
    };
    let account = request.account().map_or(request.user.as_str(), |(_, name)| name);
    let own: Vec<_> = policy.bindings_for(request).into_iter().filter(|binding| binding.names_user(request)).collect();
    if let Some(binding) = own.iter().find(|binding| {
        policy.versions(binding).is_empty()
            && (is_gone("clusterrole", &binding.role).is_some()
                || is_listed("clusterrole").is_some() && !binding.role_is_namespaced && !seen.roles.is_empty())
    }) {
        let detail =
            format!("The binding `{}` refers to the role `{}`, which does not exist.", binding.name, binding.role);
        return Some(Gap { role_name: Some(&binding.role), ..Gap::new(GapKind::Role, binding, &detail) });
    }
    let of_role = |roles: Vec<&'a Seen<Role>>| gap_in_roles(request, &roles, policy);
    let effective: Vec<_> = seen
        .roles
        .iter()
        .filter(|role| role.kind == RoleKind::Effective && [request.user.as_str(), ""].contains(&role.name.as_str()))
        .collect();
    let bound: Vec<_> = own.iter().flat_map(|binding| policy.versions(binding)).copied().collect();
    if !bound.is_empty() {
        let is_partial = own.iter().any(|binding| policy.versions(binding).is_empty());
        let gap = of_role(bound).filter(|gap| gap.kind != GapKind::Granted);
        return gap.map(|gap| if is_partial { Gap { strength: Strength::Stated, ..gap } } else { gap });
    }
    let related: Vec<_> =
        seen.roles.iter().filter(|role| role.kind != RoleKind::Effective && is_related(account, &role.name)).collect();
    if own.is_empty() {
        if let Some(gone) = is_gone("clusterrole", account) {
            return Some(Gap {
                strength: Strength::Stated,
                ..Gap::new(GapKind::Role, gone, &format!("The role `{}` does not exist.", gone.name))
            });
        }
        let role_name = related.first().map(|role| role.name.as_str());
        let meant = |binding: &&&Seen<Binding>| {
            binding.names_user(request) || is_related(account, &binding.role) || is_related(account, &binding.name)
        };
        if let Some(binding) = policy.bindings.iter().find(meant) {
            let why = if binding.names_user(request) { "only within its own namespace" } else { "to another subject" };
            let detail = format!(
                "The binding `{}` gives the role `{}` {why}, and none gives it to `{}` here.",
                binding.name, binding.role, request.user
            );
            return Some(Gap { role_name: Some(&binding.role), ..Gap::new(GapKind::Binding, binding, &detail) });
        }
        let detail = format!("No binding names `{}`.", request.user);
        let is_shown_by = |matching: &Option<String>| matching.as_ref().is_none_or(|text| account.contains(text));
        let listing = seen.listings.iter().find(|listing| {
            listing.kind == "clusterrolebinding"
                && is_shown_by(&listing.matching)
                && (listing.matching.is_some() || !seen.bindings.is_empty())
        });
        let absent = is_gone("clusterrolebinding", account).map(|gone| Gap::new(GapKind::Binding, gone, &detail));
        if let Some(gap) = absent.or(listing
            .filter(|_| !seen.bindings.is_empty())
            .map(|listing| Gap::new(GapKind::Binding, listing, &detail)))
        {
            return Some(Gap { role_name, ..gap });
        }
    }
    if let Some(list) = effective.last() {
        let is_default = |rule: &Rule| {
            rule.resources
                .iter()
                .all(|resource| resource.starts_with("selfsubject") || resource.starts_with("clustertrustbundles"))
        };
        return if list.rules.iter().all(is_default) {
            let gap = Gap::new(GapKind::Binding, list, "The account has only the rights that every user has.");
            Some(Gap { strength: Strength::Stated, ..gap })
        } else {
            of_role(vec![list]).filter(|gap| gap.kind != GapKind::Granted)
        };
    }
    let is_only_role = related.is_empty() && seen.roles.len() == 1 && own.is_empty();
    let gap = of_role(if is_only_role { seen.roles.iter().collect() } else { related })?;
    Some(if is_only_role { Gap { strength: Strength::Stated, ..gap } } else { gap })
}

/// Whether a role or binding is named for this account. Canal's account holds Calico's role.
fn is_related(account: &str, name: &str) -> bool {
    let is_affixed = |long: &str, short: &str| {
        let suffix = long.strip_prefix(short).or_else(|| long.strip_prefix("system:")?.strip_prefix(short));
        suffix.is_some_and(|suffix| ["", "-role", "-clusterrole", "-binding", "-rolebinding", "-sa"].contains(&suffix))
    };
    is_affixed(name, account)
        || is_affixed(account, name)
        || account == "canal" && ["calico-node", "canal-calico", "calico"].contains(&name)
}

fn gap_in_roles<'a>(request: &AccessRequest, roles: &[&'a Seen<Role>], policy: &Policy<'a>) -> Option<Gap<'a>> {
    let allows = |role: &&'a Seen<Role>| policy.rules(role).iter().any(|rule| rule.allows(request));
    // Two versions of one role are alternatives: the one that denies agrees with the error.
    let has_denying_twin = |role: &&'a Seen<Role>| roles.iter().any(|other| other.name == role.name && !allows(other));
    if let Some(role) = roles.iter().find(|role| allows(role) && !has_denying_twin(role)) {
        let gap = Gap::new(GapKind::Granted, role, &format!("The role `{}` allows {request}.", role.name));
        return Some(Gap { strength: Strength::Stated, role: Some(role), role_name: Some(&role.name), ..gap });
    }
    let denying = roles.iter().filter(|role| !allows(role));
    let (role, rule) = denying
        .map(|role| (*role, nearest(request, policy.rules(role))))
        .min_by_key(|(_, rule)| rule.map_or(usize::MAX, |rule| distance(rule, request)))?;
    let is_name = rule.is_some_and(|rule| rule.misses(request) == ["resourceNames"]);
    let mut detail = describe_miss(request, rule);
    if roles.iter().any(|other| other.name == role.name && allows(other)) {
        detail.push_str(&format!(
            " The paste holds different versions of `{}`; this is the one that agrees with the error.",
            role.name
        ));
    }
    let gap = Gap::new(if is_name { GapKind::Name } else { GapKind::Rule }, role, &detail);
    Some(Gap {
        strength: if role.is_whole || is_name { role.strength } else { Strength::Stated },
        role: Some(role),
        role_name: Some(role.name.as_str()).filter(|_| role.kind != RoleKind::Effective),
        allowed_names: rule.filter(|_| is_name).map(|rule| rule.names.clone()).unwrap_or_default(),
        ..gap
    })
}

/// A rule for the right resource is nearer than one with the right verb.
fn distance(rule: &Rule, request: &AccessRequest) -> usize {
    let is_kin = rule.resources.iter().any(|resource| resource.split('/').next() == Some(&request.resource));
    let cost = |field: &&str| match *field {
        "resourceNames" => 2,
        "verbs" | "apiGroups" => 3,
        _ if is_kin => 4,
        _ => 7,
    };
    rule.misses(request).iter().map(cost).sum()
}

fn nearest<'r>(request: &AccessRequest, rules: Vec<&'r Rule>) -> Option<&'r Rule> {
    rules.into_iter().min_by_key(|rule| distance(rule, request))
}

fn describe_miss(request: &AccessRequest, rule: Option<&Rule>) -> String {
    let Some(rule) = rule else { return format!("No rule comes near {request}.") };
    let misses = rule.misses(request);
    let name = request.name.as_deref().unwrap_or_default();
    let trap = match misses[..] {
        ["resourceNames"] if rule.names.iter().any(|name| name == "*") => {
            " In `resourceNames`, `*` is a literal name.".into()
        }
        ["resourceNames"] if name.is_empty() => {
            " This request carries no name, so a rule with names never matches it.".into()
        }
        ["resourceNames"] => format!(" Requested: `{name}`. Allowed: `{}`.", rule.names.join("`, `")),
        ["resources"] if rule.resources.iter().any(|resource| resource.ends_with("/*")) => {
            " `RESOURCE/*` is not a wildcard.".into()
        }
        ["resources"] if rule.resources.contains(&request.resource) => {
            " A resource does not cover its subresources.".into()
        }
        _ => String::new(),
    };
    format!("No rule allows {request}. The nearest, `{rule}`, misses on `{}`.{trap}", misses.join("` and `"))
}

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

/// `None` for a role that is neither a CNI's, nor concerned by the denial, nor asked for.
pub fn explain_role(
    role: &Seen<Role>,
    denial: Option<(&AccessRequest, &Gap<'_>)>,
    is_wanted: bool,
) -> Option<report::Role> {
    const MOST_ROWS: usize = 200;
    let profile = profile::profile(role);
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
    let too_wide = profile.as_ref().map(|_| profile::too_wide(role)).unwrap_or_default();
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
