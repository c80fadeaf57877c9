//! The authorizer: which roles a user holds, and whether one of their rules allows a request.

use crate::{
    model::{AccessRequest, Binding, Grantee, Order, Role, RoleKind, Rule},
    observed::{all::Observed, seen::Seen},
};
use std::collections::HashMap;

type RoleKey<'a> = (Option<&'a str>, &'a str);

pub struct Policy<'a> {
    /// Every version of each role, in the order that they were read.
    roles: HashMap<RoleKey<'a>, Vec<&'a Seen<Role>>>,
    /// The last version of each binding.
    pub bindings: Vec<&'a Seen<Binding>>,
}

impl<'a> Policy<'a> {
    pub fn new(seen: &'a Observed) -> Self {
        let mut roles: HashMap<RoleKey<'a>, Vec<_>> = HashMap::new();
        for role in seen.roles.iter().filter(|role| role.kind != RoleKind::Effective) {
            roles.entry((role.namespace.as_deref(), &role.name)).or_default().push(role);
        }
        let last: HashMap<_, _> = seen
            .bindings
            .iter()
            .enumerate()
            .map(|(index, binding)| ((&binding.namespace, &binding.name), index))
            .collect();
        let is_last = |(index, binding): &(usize, &Seen<Binding>)| {
            binding.name.is_empty() || last[&(&binding.namespace, &binding.name)] == *index
        };
        Self { roles, bindings: seen.bindings.iter().enumerate().filter(is_last).map(|(_, binding)| binding).collect() }
    }

    /// The versions of the role that a binding refers to.
    pub fn versions(&self, binding: &'a Binding) -> &[&'a Seen<Role>] {
        let namespace = binding.namespace.as_deref().filter(|_| binding.role_is_namespaced);
        let is_valid = namespace.is_some() || !binding.role_is_namespaced;
        self.roles.get(&(namespace, binding.role.as_str())).filter(|_| is_valid).map_or(&[], Vec::as_slice)
    }

    /// A role's rules once the aggregation controller has run.
    pub fn rules(&self, role: &'a Role) -> Vec<&'a Rule> {
        let mut reached = vec![role];
        let mut next = 0;
        while let Some(selectors) = reached.get(next).map(|role| role.aggregates.as_deref().unwrap_or_default()) {
            next += 1;
            let candidates =
                self.roles.values().filter(|_| !selectors.is_empty()).filter_map(|versions| versions.last());
            let mut selected: Vec<&Role> = candidates
                .map(|candidate| &candidate.what)
                .filter(|candidate| {
                    candidate.kind == RoleKind::Cluster
                        && selectors.iter().any(|selector| candidate.is_selected_by(selector))
                })
                .filter(|candidate| reached.iter().all(|known| known.name != candidate.name))
                .collect();
            selected.order_by(|one, other| one.name.cmp(&other.name));
            reached.extend(selected);
        }
        reached.into_iter().filter(|role| role.aggregates.is_none()).flat_map(|role| &role.rules).collect()
    }

    /// The bindings that apply to the request's user, in its scope.
    pub fn bindings_for(&self, request: &AccessRequest) -> Vec<&'a Seen<Binding>> {
        let groups = groups_of(request);
        let names_group = |binding: &Binding| {
            binding.subjects.iter().any(|subject| matches!(subject, Grantee::Group(group) if groups.contains(group)))
        };
        self.bindings
            .iter()
            .copied()
            .filter(|binding| {
                binding.reaches_scope_of(request) && (binding.names_user(request) || names_group(binding))
            })
            .collect()
    }

    pub fn allowing_binding(&self, request: &AccessRequest) -> Option<&'a Seen<Binding>> {
        let allows = |binding: &&'a Seen<Binding>| {
            self.versions(binding).last().is_some_and(|role| self.rules(role).iter().any(|rule| rule.allows(request)))
        };
        self.bindings_for(request).into_iter().find(allows)
    }
}

fn groups_of(request: &AccessRequest) -> Vec<String> {
    let mut groups = request.groups.clone();
    if let Some((namespace, _)) = request.account() {
        groups.extend(["system:serviceaccounts".into(), format!("system:serviceaccounts:{namespace}")]);
    }
    groups.push(
        if request.user == "system:anonymous" { "system:unauthenticated" } else { "system:authenticated" }.into(),
    );
    groups
}
