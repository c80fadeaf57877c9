//! `can-i` and our grants, against the server's own authorizer.

use cni_doctor_tests::{
    binary, inputs,
    lab::{Lab, RBAC},
    wait_for,
};
use cni_rules::{AccessRequest, Doctor};
use fastrand::Rng;
use serde_json::{Value, json};

const NAMESPACES: [&str; 3] = ["default", "kube-system", "kube-public"];
const VERBS: [&str; 5] = ["get", "list", "create", "patch", "GET"];
const GROUPS: [&str; 3] = ["", "apps", "crd.projectcalico.org"];
const RESOURCES: [&str; 3] = ["pods", "serviceaccounts", "ippools"];
const NAMES: [&str; 3] = ["a", "b", "*"];
const URLS: [&str; 5] = ["/metrics", "/metrics/slis", "/logs", "/logsx", "/healthz"];

fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())].clone()
}

fn some(rng: &mut Rng, choices: &[&str], extra: &[&str]) -> Value {
    let all = [choices, extra].concat();
    (0..rng.usize(1..4)).map(|_| pick(rng, &all)).collect()
}

fn rule(rng: &mut Rng, is_cluster_wide: bool) -> Value {
    if is_cluster_wide && rng.u8(..6) == 0 {
        return json!({"verbs": some(rng, &VERBS, &["*"]), "nonResourceURLs": some(rng, &URLS, &["/metrics/*", "/logs*", "*"])});
    }
    let resources = some(rng, &RESOURCES, &["*", "*/status", "pods/*", "pods/status", "serviceaccounts/token"]);
    let names = if rng.u8(..3) == 0 { some(rng, &NAMES, &[]) } else { json!([]) };
    json!({"verbs": some(rng, &VERBS, &["*"]), "apiGroups": some(rng, &GROUPS, &["*"]), "resources": resources, "resourceNames": names})
}

fn subject(rng: &mut Rng, is_namespaced: bool) -> Value {
    let namespace = pick(rng, &NAMESPACES);
    match rng.u8(..12) {
        0..3 => json!({"kind": "User", "name": format!("user-{}", rng.u8(..6))}),
        3 => json!({"kind": "User", "name": format!("system:serviceaccount:{namespace}:account-{}", rng.u8(..3))}),
        4..6 => json!({"kind": "Group", "name": format!("team-{}", rng.u8(..3))}),
        6 => {
            json!({"kind": "Group", "name": pick(rng, &[format!("system:serviceaccounts:{namespace}"), "system:serviceaccounts".into(), "system:authenticated".into()])})
        }
        7 | 8 if is_namespaced => json!({"kind": "ServiceAccount", "name": format!("account-{}", rng.u8(..3))}),
        _ => json!({"kind": "ServiceAccount", "namespace": namespace, "name": format!("account-{}", rng.u8(..3))}),
    }
}

/// Source manifests, some aggregated and some that refer to roles that do not exist.
fn policy(rng: &mut Rng) -> Vec<Value> {
    let mut objects = Vec::new();
    for index in 0..14 {
        let rules = |rng: &mut Rng, is_cluster_wide| {
            (0..rng.usize(1..5)).map(|_| rule(rng, is_cluster_wide)).collect::<Value>()
        };
        let mut role = json!({"kind": "ClusterRole", "metadata": {"name": format!("role-{index}"), "labels": {"tier": format!("t{}", index / 3)}}, "rules": rules(rng, true)});
        match index {
            11 => role["aggregationRule"] = json!({"clusterRoleSelectors": [{"matchLabels": {"tier": "t0"}}]}),
            13 => {
                role["aggregationRule"] = json!({"clusterRoleSelectors": [{"matchExpressions": [{"key": "tier", "operator": "In", "values": ["t3"]}]}]})
            }
            _ => {}
        }
        objects.extend([role, json!({"kind": "Role", "metadata": {"name": format!("role-{}", index / 3), "namespace": NAMESPACES[index % 3]}, "rules": rules(rng, false)})]);
    }
    for index in 0..50 {
        let is_namespaced = index >= 18;
        let (kind, count) = if is_namespaced && rng.bool() { ("Role", 6) } else { ("ClusterRole", 15) };
        objects.push(json!({
            "kind": if is_namespaced { "RoleBinding" } else { "ClusterRoleBinding" },
            "metadata": {"name": format!("binding-{index}"), "namespace": is_namespaced.then(|| pick(rng, &NAMESPACES))},
            "roleRef": {"kind": kind, "name": format!("role-{}", rng.u8(..count))},
            "subjects": [subject(rng, is_namespaced), subject(rng, is_namespaced)],
        }));
    }
    objects
}

fn collection(object: &Value) -> String {
    let namespace = object["metadata"]["namespace"]
        .as_str()
        .map(|namespace| format!("/namespaces/{namespace}"))
        .unwrap_or_default();
    format!("{RBAC}{namespace}/{}s", object["kind"].as_str().unwrap().to_ascii_lowercase())
}

fn query(rng: &mut Rng) -> Value {
    let namespace = pick(rng, &NAMESPACES);
    let (user, mut groups) = match rng.u8(..20) {
        0 => ("system:anonymous".into(), vec!["system:unauthenticated".to_owned()]),
        1..9 => (format!("user-{}", rng.u8(..7)), vec!["system:authenticated".into()]),
        _ => (
            format!("system:serviceaccount:{namespace}:account-{}", rng.u8(..4)),
            ["system:authenticated", "system:serviceaccounts", &format!("system:serviceaccounts:{namespace}")]
                .map(Into::into)
                .into(),
        ),
    };
    groups.extend(
        (rng.u8(..3) == 0)
            .then(|| if rng.u8(..30) == 0 { "system:masters".into() } else { format!("team-{}", rng.u8(..4)) }),
    );
    if rng.u8(..8) == 0 {
        return json!({"user": user, "groups": groups, "nonResourceAttributes": {"verb": pick(rng, &VERBS), "path": pick(rng, &URLS)}});
    }
    let attributes = json!({
        "verb": pick(rng, &VERBS), "group": pick(rng, &GROUPS), "resource": pick(rng, &RESOURCES), "subresource": pick(rng, &["", "", "", "status", "token"]),
        "name": pick(rng, &["", "a", "b", "c"]), "namespace": pick(rng, &["", "default", "kube-system", "kube-public"]),
    });
    json!({"user": user, "groups": groups, "resourceAttributes": attributes})
}

/// The authorizer follows writes with a lag, and sees each kind's in order.
fn await_authorizer(lab: &Lab, mark: &str) {
    for (role, binding, namespace) in
        [("ClusterRole", "ClusterRoleBinding", None), ("Role", "RoleBinding", Some("default"))]
    {
        let name = format!("sentinel-{mark}-{}", role.to_ascii_lowercase());
        let metadata = json!({"name": name, "namespace": namespace});
        let role = json!({"kind": role, "metadata": metadata, "rules": [{"apiGroups": [""], "resources": ["pods"], "verbs": ["get"]}]});
        let binding = json!({"kind": binding, "metadata": metadata, "roleRef": {"kind": role["kind"], "name": name}, "subjects": [{"kind": "User", "name": name}]});
        [role, binding].iter().for_each(|object| drop(lab.post(&collection(object), object)));
        wait_for("the authorizer", 60, || {
            lab.allows(&json!({"user": name, "resourceAttributes": {"verb": "get", "resource": "pods", "namespace": "default"}})).then_some(())
        });
    }
}

fn doctor_of(text: &str) -> Doctor {
    let mut doctor = Doctor::new();
    doctor.feed("policy", text.as_bytes());
    doctor
}

fn can_i_binary(spec: &Value, file: &std::path::Path) -> bool {
    let request = inputs::request(spec);
    let suffix = |mark: &str, part: &str| if part.is_empty() { String::new() } else { format!("{mark}{part}") };
    let target = request.url.unwrap_or(
        [request.resource, suffix(".", &request.api_group), suffix("/", &request.name.unwrap_or_default())].concat(),
    );
    let mut arguments = vec!["can-i", &request.verb, &target, "--as", &request.user, "-f", file.to_str().unwrap()];
    let flags = request
        .groups
        .iter()
        .map(|group| ["--as-group", group])
        .chain(request.subresource.iter().map(|name| ["--subresource", name]))
        .chain(request.namespace.iter().map(|name| ["-n", name]));
    arguments.extend(flags.flatten());
    binary::run(&arguments, "").code == 0
}

#[test]
fn can_i_agrees_with_the_server_on_6000_generated_queries() {
    let Some(lab) = Lab::up() else { return };
    let export = |format: &str| {
        lab.on_control_plane(&format!("kubectl get clusterroles,clusterrolebindings,roles,rolebindings -A -o {format}"))
    };
    let built_in = export("json");
    let mut allowed = 0;
    for seed in 0..6 {
        let rng = &mut Rng::with_seed(seed);
        let objects = policy(rng);
        objects.iter().for_each(|object| drop(lab.post(&collection(object), object)));
        let rules_of = |index: u8| {
            lab.get(&format!("{RBAC}/clusterroles/role-{index}")).unwrap()["rules"]
                .as_array()
                .cloned()
                .unwrap_or_default()
        };
        let has_gathered = |whole, parts: &[u8]| {
            let (whole, parts): (_, Vec<Value>) =
                (rules_of(whole), parts.iter().flat_map(|part| rules_of(*part)).collect());
            whole.iter().all(|rule| parts.contains(rule)) && parts.iter().all(|rule| whole.contains(rule))
        };
        wait_for("aggregation", 60, || (has_gathered(11, &[0, 1, 2]) && has_gathered(13, &[9, 10, 11])).then_some(()));
        await_authorizer(&lab, &seed.to_string());
        let exported = export(if seed % 2 == 0 { "yaml" } else { "json" });
        lab.write("policy", &exported);
        let sources: String = objects.iter().map(|object| format!("{object}\n")).collect();
        let doctors = [doctor_of(&exported), doctor_of(&format!("{built_in}\n{sources}"))];
        let mut verdicts = Vec::new();
        for index in 0..1000 {
            let spec = query(rng);
            let expected = lab.allows(&spec);
            assert_eq!(
                doctors.each_ref().map(|doctor| doctor.can_i(&inputs::request(&spec)).allowed),
                [expected; 2],
                "seed {seed}: {spec}"
            );
            assert!(
                index >= 10 || can_i_binary(&spec, &lab.host.folder().join("policy")) == expected,
                "seed {seed}: {spec}"
            );
            allowed += usize::from(expected);
            // The recorded policy leaves out the built-in roles, which grant a few URLs.
            verdicts.extend(
                (index < 400 && spec["nonResourceAttributes"]["path"] != "/healthz")
                    .then(|| json!({"spec": spec, "allowed": expected})),
            );
        }
        if seed == 0 {
            crate::record(
                "access-verdicts.json",
                &json!({"policy": {"kind": "List", "items": objects}, "queries": verdicts}),
            );
        }
        objects.iter().for_each(|object| {
            lab.delete(&format!("{}/{}", collection(object), object["metadata"]["name"].as_str().unwrap()))
        });
    }
    println!("{allowed} of 6000 allowed");
    assert!((1500..=4500).contains(&allowed), "{allowed} of 6000 allowed");
}

#[test]
fn each_grant_allows_the_denied_request_and_not_its_neighbours() {
    let Some(lab) = Lab::up() else { return };
    let denials = [
        r#"serviceaccounts "plugin" is forbidden: User "system:serviceaccount:kube-system:a" cannot create resource "serviceaccounts/token" in API group "" in the namespace "kube-system""#,
        r#"pods is forbidden: User "system:serviceaccount:kube-system:b" cannot list resource "pods" in API group "" in the namespace "default""#,
        r#"nodes "worker-1" is forbidden: User "system:serviceaccount:kube-system:c" cannot patch resource "nodes/status" in API group "" at the cluster scope"#,
        r#"ippools.crd.projectcalico.org is forbidden: User "system:serviceaccount:default:d" cannot create resource "ippools" in API group "crd.projectcalico.org" at the cluster scope"#,
        r#"configmaps "123" is forbidden: User "sam@example.com" cannot get resource "configmaps" in API group "" in the namespace "default""#,
        r#"forbidden: User "system:serviceaccount:default:f" cannot get path "/metrics""#,
    ];
    let parts = regex::Regex::new(r#"(?:"([^"]*)" is )?forbidden: User "(.*?)" cannot (\w+) (?:path "(.*)"|resource "(\w+)/?(\w*)" in API group "(.*?)"(?: in the namespace "(.*)")?)"#).unwrap();
    for (index, denial) in denials.into_iter().enumerate() {
        let found = parts.captures(denial).unwrap();
        let part = |group| found.get(group).map_or("", |part| part.as_str());
        let (key, attributes) = match part(4) {
            "" => (
                "resourceAttributes",
                json!({"verb": part(3), "resource": part(5), "subresource": part(6), "group": part(7), "name": part(1), "namespace": part(8)}),
            ),
            path => ("nonResourceAttributes", json!({"verb": part(3), "path": path})),
        };
        let spec = json!({"user": part(2), key: attributes});
        assert!(!lab.allows(&spec));
        let some = |group| Some(part(group).to_owned()).filter(|text| !text.is_empty());
        let target = some(4).unwrap_or(format!("{}.{}", part(5), part(7)).trim_end_matches('.').into());
        let mut request = AccessRequest::new(part(2), part(3), &target);
        (request.name, request.subresource, request.namespace) = (some(1), some(6), some(8));
        lab.on_control_plane(&Doctor::new().can_i(&request).grant.unwrap());
        await_authorizer(&lab, &index.to_string());
        assert!(lab.allows(&spec), "{denial}");
        // A request with no name or namespace can only be granted for all of them.
        let can_differ = |field: &&String| attributes[field] != "" || !["name", "namespace"].contains(&field.as_str());
        for field in attributes.as_object().unwrap().keys().filter(can_differ) {
            let mut neighbour = spec.clone();
            neighbour[key][field] = "other".into();
            assert!(!lab.allows(&neighbour), "{neighbour}");
        }
        assert!(!lab.allows(&json!({"user": format!("{}x", part(2)), key: attributes})));
    }
}
