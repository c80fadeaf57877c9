//! Roles and bindings, and how one rule or subject matches a request.

use super::request::AccessRequest;
use crate::model::json::Lenient;
use serde_json::Value;
use std::{collections::BTreeMap, fmt};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rule {
    pub verbs: Vec<String>,
    pub groups: Vec<String>,
    pub resources: Vec<String>,
    pub names: Vec<String>,
    pub urls: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum RoleKind {
    #[default]
    Cluster,
    Namespaced,
    /// All that one user may do, from `auth can-i --list`. The role's name is the user's.
    Effective,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct Role {
    pub kind: RoleKind,
    pub name: String,
    pub namespace: Option<String>,
    pub rules: Vec<Rule>,
    pub labels: BTreeMap<String, String>,
    /// Set for a source manifest whose rules the aggregation controller will overwrite.
    pub aggregates: Option<Vec<Vec<Requirement>>>,
    /// It was read to its end, so a rule that it lacks is absent.
    pub is_whole: bool,
}

/// One term of a label selector.
#[derive(Clone, Debug, Hash)]
pub struct Requirement {
    key: String,
    operator: String,
    values: Vec<String>,
}

#[derive(Clone, Debug, Hash)]
pub struct Binding {
    pub name: String,
    /// `None` for a ClusterRoleBinding.
    pub namespace: Option<String>,
    pub role: String,
    pub role_is_namespaced: bool,
    pub subjects: Vec<Grantee>,
}

#[derive(Clone, Debug, Hash)]
pub enum Grantee {
    User(String),
    Group(String),
    ServiceAccount { namespace: Option<String>, name: String },
}

impl Rule {
    /// The fields of this rule that do not match the request. None means that it allows it.
    pub fn misses(&self, request: &AccessRequest) -> Vec<&'static str> {
        let has = |list: &[String], wanted: &str| list.iter().any(|item| item == "*" || item == wanted);
        let mut fields = vec![("verbs", has(&self.verbs, &request.verb))];
        if let Some(url) = &request.url {
            let covers = |allowed: &String| {
                allowed == url || allowed.ends_with('*') && url.starts_with(allowed.trim_end_matches('*'))
            };
            fields.push(("nonResourceURLs", self.urls.iter().any(covers)));
        } else {
            let any_parent = request
                .subresource
                .as_ref()
                .is_some_and(|subresource| self.resources.contains(&format!("*/{subresource}")));
            let name = request.name.clone().unwrap_or_default();
            fields.extend([
                ("apiGroups", has(&self.groups, &request.api_group)),
                ("resources", has(&self.resources, &request.full_resource()) || any_parent),
                ("resourceNames", self.names.is_empty() || self.names.contains(&name)),
            ]);
        }
        fields.into_iter().filter(|(_, matches)| !matches).map(|(field, _)| field).collect()
    }

    pub fn allows(&self, request: &AccessRequest) -> bool {
        self.misses(request).is_empty()
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields = [
            ("apiGroups", &self.groups),
            ("resources", &self.resources),
            ("resourceNames", &self.names),
            ("nonResourceURLs", &self.urls),
            ("verbs", &self.verbs),
        ];
        let shown: Vec<String> =
            fields.iter().filter(|(_, list)| !list.is_empty()).map(|(key, list)| format!("{key}: {list:?}")).collect();
        write!(f, "{{{}}}", shown.join(", "))
    }
}

impl Role {
    /// The role, and what is wrong with its rules.
    pub fn from_object(object: &Value, namespace: Option<String>) -> (Self, Vec<String>) {
        let metadata = &object["metadata"];
        let mut flaws = Vec::new();
        if !object["rules"].is_array() && !object["rules"].is_null() {
            flaws.push("`rules` is not a list".to_owned());
        }
        let read_rule = |(index, rule): (usize, &Value)| {
            let required: &[&str] =
                if rule["nonResourceURLs"].is_null() { &["verbs", "apiGroups", "resources"] } else { &["verbs"] };
            let broken = required.iter().find(|key| rule[**key].items().is_empty());
            flaws.extend(broken.map(|key| format!("rule {} has no list of `{key}`", index + 1)));
            let list = |key: &str| rule[key].texts();
            Rule {
                verbs: list("verbs"),
                groups: list("apiGroups"),
                resources: list("resources"),
                names: list("resourceNames"),
                urls: list("nonResourceURLs"),
            }
        };
        let is_exported = ["uid", "resourceVersion", "creationTimestamp"].iter().any(|key| !metadata[key].is_null());
        let selectors = object["aggregationRule"]["clusterRoleSelectors"].as_array().filter(|_| !is_exported);
        let role = Self {
            kind: if namespace.is_some() { RoleKind::Namespaced } else { RoleKind::Cluster },
            name: metadata["name"].text().into(),
            namespace,
            rules: object["rules"].items().iter().enumerate().map(read_rule).collect(),
            labels: labels(&metadata["labels"]),
            aggregates: selectors.map(|selectors| selectors.iter().map(requirements).collect()),
            is_whole: true,
        };
        (role, flaws)
    }

    pub fn is_selected_by(&self, selector: &[Requirement]) -> bool {
        selector.iter().all(|term| {
            let value = self.labels.get(&term.key);
            match term.operator.as_str() {
                "In" => value.is_some_and(|value| term.values.contains(value)),
                "NotIn" => value.is_none_or(|value| !term.values.contains(value)),
                "Exists" => value.is_some(),
                "DoesNotExist" => value.is_none(),
                _ => false,
            }
        })
    }
}

fn labels(map: &Value) -> BTreeMap<String, String> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
    // `collect` would bring a sort of its own into the site.
    let mut labels = BTreeMap::new();
    labels.extend(map.as_object().into_iter().flatten().map(|(key, value)| (key.clone(), text(value))));
    labels
}

fn requirements(selector: &Value) -> Vec<Requirement> {
    let equal = labels(&selector["matchLabels"]).into_iter().map(|(key, value)| Requirement {
        key,
        operator: "In".into(),
        values: vec![value],
    });
    let term = |term: &Value| Requirement {
        key: term["key"].text().into(),
        operator: term["operator"].text().into(),
        values: term["values"].texts(),
    };
    equal.chain(selector["matchExpressions"].items().iter().map(term)).collect()
}

impl Binding {
    pub fn from_object(object: &Value, namespace: Option<String>) -> Option<Self> {
        let subject = |subject: &Value| {
            let name = subject["name"].as_str()?.to_owned();
            match subject["kind"].text() {
                "User" => Some(Grantee::User(name)),
                "Group" => Some(Grantee::Group(name)),
                "ServiceAccount" => Some(Grantee::ServiceAccount {
                    namespace: subject["namespace"].as_str().filter(|text| !text.is_empty()).map(Into::into),
                    name,
                }),
                _ => None,
            }
        };
        Some(Self {
            name: object["metadata"]["name"].text().into(),
            namespace,
            role: object["roleRef"]["name"].as_str()?.into(),
            role_is_namespaced: object["roleRef"]["kind"] == "Role",
            subjects: object["subjects"].items().iter().filter_map(subject).collect(),
        })
    }

    /// Whether it names the user itself, as opposed to one of its groups.
    pub fn names_user(&self, request: &AccessRequest) -> bool {
        self.subjects.iter().any(|subject| match subject {
            Grantee::User(name) => *name == request.user,
            Grantee::ServiceAccount { namespace, name } => namespace
                .as_ref()
                .or(self.namespace.as_ref())
                .is_some_and(|namespace| request.user == format!("system:serviceaccount:{namespace}:{name}")),
            Grantee::Group(_) => false,
        })
    }

    pub fn reaches_scope_of(&self, request: &AccessRequest) -> bool {
        self.namespace.is_none() || request.url.is_none() && self.namespace == request.namespace
    }
}
