//! Inputs that several tests build.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde_json::{Value, json};
use std::io::Write;

pub const TIMEOUT: &str = r#"2026-01-15 11:00:00.000 [FATAL][1] cni-installer/install.go 478: Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": dial tcp 10.96.0.1:443: i/o timeout"#;
pub const ISSUER: &str = "https://kubernetes.default.svc.cluster.local";
pub const OWN_RULE: &str = "format: 1
node_facts: {egress-gateway: [{down: The gateway is down.}]}
signals: [{keys: ['egress gateway unreachable'], sets: [egress-gateway=down], symptom: broken}]
id: egress-gateway-down
layer: endpoint
title: The egress gateway is down
explanation: All calls to the API pass it.
common: 1
errors: {broken: 1}
confirmed: [{if: egress-gateway=down}]
fixes: [{kind: cure, text: Start it., risk: None.}]
verify: {run_on: kubectl, command: kubectl get nodes, expect: All are Ready.}
";
pub const OWN_RULES_LINE: &str =
    "Jan 15 11:00:00 w1 kubelet[7]: E0115 11:00:00.000001 7 hook.go:1] egress gateway unreachable";
/// Markup, terminal escapes and shell syntax.
pub const HOSTILE: &str = "<img src=x onerror=alert(1)>[x](http://evil.example)**b**`$(touch pwned)`;rm -rf ~\u{1b}]0;t\u{7}\u{1b}[2J\u{9b}\u{202e}";

/// Calico's CNI token, lapsed a day before `NOW`.
pub fn expired_claims() -> Value {
    json!({
        "aud": [ISSUER], "iss": ISSUER, "iat": 1_768_300_000, "nbf": 1_768_300_000, "exp": 1_768_386_400,
        "sub": "system:serviceaccount:kube-system:calico-cni-plugin",
        "kubernetes.io": {"namespace": "kube-system", "serviceaccount": {"name": "calico-cni-plugin", "uid": "0c9d3c5e-1111-4222-8333-444455556666"}},
    })
}

/// Seeded bytes in place of a signature or a key.
pub fn random_bytes(length: usize) -> Vec<u8> {
    let mut rng = fastrand::Rng::with_seed(length as u64);
    std::iter::repeat_with(|| rng.u8(..)).take(length).collect()
}

pub fn signature() -> String {
    URL_SAFE_NO_PAD.encode(random_bytes(256))
}

pub fn token(claims: &Value) -> String {
    format!(
        "{}.{}.{}",
        URL_SAFE_NO_PAD.encode(r#"{"alg":"RS256","kid":"key-1"}"#),
        URL_SAFE_NO_PAD.encode(claims.to_string()),
        signature()
    )
}

/// A paste with `HOSTILE` in a log line, a token's claims, a role's name and a denied user.
pub fn hostile_paste() -> String {
    let mut claims = expired_claims();
    claims["iss"] = HOSTILE.into();
    claims["kubernetes.io"]["serviceaccount"]["name"] = HOSTILE.into();
    let role = json!({"kind": "ClusterRole", "metadata": {"name": HOSTILE}, "rules": [{"apiGroups": [""], "resources": [HOSTILE], "verbs": [HOSTILE]}]});
    let word = HOSTILE.replace(' ', "_");
    let denial = format!(
        r#"pods "{word}" is forbidden: User "system:serviceaccount:kube-system:{word}" cannot get resource "pods" in API group "" in the namespace "{word}""#
    );
    format!(
        "{HOSTILE} {}\n{denial}\n{role}\ntoken: {}\n{word} NotReady <none> 1d v1.30.0\n",
        TIMEOUT.replace("10.96.0.1", &word),
        token(&claims)
    )
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Names are written as they stand, `..` and all.
pub fn tar(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, content) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        if name.len() < 100 {
            header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
            header.set_cksum();
            archive.append(&header, *content).unwrap();
        } else {
            archive.append_data(&mut header, name, *content).unwrap();
        }
    }
    archive.into_inner().unwrap()
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The request in a SubjectAccessReview's `spec`.
pub fn request(spec: &Value) -> cni_rules::AccessRequest {
    let text = |value: &Value| value.as_str().filter(|text| !text.is_empty()).map(str::to_owned);
    let (resource, url) = (&spec["resourceAttributes"], &spec["nonResourceAttributes"]);
    let target = text(&url["path"]).or(text(&resource["resource"])).unwrap();
    let mut request = cni_rules::AccessRequest::new(
        &text(&spec["user"]).unwrap(),
        &text(&url["verb"]).or(text(&resource["verb"])).unwrap(),
        &target,
    );
    request.api_group = text(&resource["group"]).unwrap_or_default();
    (request.subresource, request.name, request.namespace) =
        (text(&resource["subresource"]), text(&resource["name"]), text(&resource["namespace"]));
    // The implicit groups are left for the evaluator to add.
    let is_implicit = |group: &String| group.starts_with("system:serviceaccounts") || group.ends_with("authenticated");
    request.groups =
        spec["groups"].as_array().unwrap().iter().filter_map(text).filter(|group| !is_implicit(group)).collect();
    request
}

/// For each limit, the words that name it and an input that is healthy apart from passing it.
pub fn past_each_limit() -> Vec<(&'static str, Vec<u8>)> {
    let healthy = |rest: String| format!("kube-proxy-x7k2p 1/1 Running 0 1d\n{rest}\n").into_bytes();
    let lines = |count: usize, line: fn(usize) -> String| healthy((0..count).map(line).collect());
    let aliases: String =
        (0..30).map(|level| format!("  a{}: &a{0} [*a{level}, *a{level}, *a{level}]\n", level + 1)).collect();
    let refused_on_its_own_port = |index: usize| {
        format!(
            "Jan 15 10:00:00 w-{index} kubelet[7]: Get \"https://10.0.0.9:{0}/api\": dial tcp 10.0.0.9:{0}: connect: connection refused\n",
            7000 + index
        )
    };
    let entries: Vec<(&str, &[u8])> = vec![("empty", b""); 100_001];
    vec![
        ("line length limit", healthy("x".repeat(5 << 20))),
        ("document size limit", healthy(format!("kind: List\ndata:\n{}", "  key: value\n".repeat(110_000)))),
        ("document size limit", healthy(format!("{{\"kind\": [{}0]}}", "0,".repeat(1_000_000)))),
        ("nesting limit", healthy(format!("{{\"kind\": {}", "[".repeat(100_000)))),
        ("nesting limit", healthy(format!("kind: List\nitems:\n{}x", "- ".repeat(50_000)))),
        ("alias limit", healthy(format!("kind: List\ndata:\n  a0: &a0 [x]\n{aliases}"))),
        ("token length limit", healthy(format!("eyJhbGciOiJSUzI1NiJ9.{}", "eyJh".repeat(9000)))),
        ("fact limit", lines(51_000, |index| format!("10.{}.{}.0/24 dev cali0\n", index / 256, index % 256))),
        ("subject limit", lines(600, refused_on_its_own_port)),
        ("archive entry limit", tar(&entries)),
        ("archive depth limit", (0..8).fold(healthy(String::new()), |inner, _| gzip(&inner))),
        ("archive expansion limit", gzip(&healthy("\n".repeat(40 << 20)))),
    ]
}

/// A manifest that grants what a release's does.
pub fn rbac_of(product: &str, version: &str) -> String {
    let target = cni_rules::Target::release(product, version).unwrap();
    let objects = target.requests().chunk_by(|one, next| one.user == next.user).flat_map(|requests| {
        let (namespace, name) = requests[0].user.trim_start_matches("system:serviceaccount:").split_once(':').unwrap();
        let rule = |request: &cni_rules::AccessRequest| {
            let resource = request.subresource.as_ref().map_or(request.resource.clone(), |part| format!("{}/{part}", request.resource));
            json!({"apiGroups": [request.api_group], "resources": [resource], "verbs": [request.verb], "resourceNames": request.name.as_slice()})
        };
        let (version, role) = ("rbac.authorization.k8s.io/v1", json!({"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": name}));
        [
            json!({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": name, "namespace": namespace}}),
            json!({"apiVersion": version, "kind": "ClusterRole", "metadata": {"name": name}, "rules": requests.iter().map(rule).collect::<Vec<_>>()}),
            json!({"apiVersion": version, "kind": "ClusterRoleBinding", "metadata": {"name": name}, "roleRef": role, "subjects": [{"kind": "ServiceAccount", "name": name, "namespace": namespace}]}),
        ]
    });
    objects.map(|object| format!("{object}\n")).collect()
}
