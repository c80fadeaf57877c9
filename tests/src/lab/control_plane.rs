//! A lone API server with its etcd, and calls to it.

use super::host::{Host, turn};
use crate::{
    inputs::ISSUER,
    support::{tool, wait_for},
};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use jsonwebtoken::{Algorithm, EncodingKey};
use serde_json::{Value, json};
use std::{
    fs,
    io::{Read, Write},
    os::unix::net::UnixStream,
    sync::MutexGuard,
};

pub const RBAC: &str = "/apis/rbac.authorization.k8s.io/v1";

pub struct Lab {
    pub host: Host,
    _turn: MutexGuard<'static, ()>,
}

impl Lab {
    /// `None`, loudly, where it cannot run.
    pub fn up() -> Option<Self> {
        let tools = tool("LAB_BIN")?;
        let turn = turn();
        let mut lab = Self { host: Host::up(tools), _turn: turn };
        lab.make_credentials();
        let etcd = "etcd --data-dir=etcd --listen-client-urls=http://127.0.0.1:2379 --advertise-client-urls=http://127.0.0.1:2379 --listen-peer-urls=http://127.0.0.1:2380";
        lab.host.start("etcd", etcd);
        lab.host.start("proxy", "kubectl proxy --unix-socket=api.sock --disable-filter");
        lab.start_server();
        let controllers =
            "serviceaccount-controller,serviceaccount-token-controller,clusterrole-aggregation-controller";
        let manager = format!(
            "kube-controller-manager --kubeconfig=super-admin.conf --controllers={controllers} --leader-elect=false --secure-port=0 \
             --service-account-private-key-file=sa.key --root-ca-file=ca.crt --flex-volume-plugin-dir=volumes --kube-api-qps=500"
        );
        lab.host.start("manager", &manager);
        wait_for("the default account", 120, || lab.get("/api/v1/namespaces/default/serviceaccounts/default"));
        Some(lab)
    }

    fn make_credentials(&self) {
        // With no version in its configuration, kubeadm would look one up on the internet.
        self.on_control_plane(
            "printf 'apiVersion: kubeadm.k8s.io/v1beta4\\nkind: ClusterConfiguration\\nkubernetesVersion: %s\\n' \"$(kubeadm version -o short)\" > kubeadm.yaml
             echo 'networking: {serviceSubnet: 10.96.0.0/12, podSubnet: 10.244.0.0/16}' >> kubeadm.yaml
             echo \"certificatesDir: $PWD\" >> kubeadm.yaml
             for phase in 'certs ca' 'certs apiserver' 'kubeconfig super-admin --kubeconfig-dir .'; do kubeadm init phase $phase --config kubeadm.yaml; done
             for key in sa other; do openssl genrsa -out $key.key 2048; done
             openssl genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256 -out curve.key
             for key in sa curve; do openssl pkey -in $key.key -pubout -out $key.pub; done
             printf 'apiVersion: audit.k8s.io/v1\\nkind: Policy\\nrules: [{level: Metadata, users: [\"system:serviceaccount:default:cni-doctor\"]}]' > audit.yaml",
        );
    }

    fn start_server(&mut self) {
        let command = format!(
            "kube-apiserver --advertise-address=192.168.10.10 --etcd-servers=http://127.0.0.1:2379 --service-cluster-ip-range=10.96.0.0/12 \
             --authorization-mode=Node,RBAC --client-ca-file=ca.crt --tls-cert-file=apiserver.crt --tls-private-key-file=apiserver.key \
             --service-account-issuer={ISSUER} --service-account-key-file=sa.pub --service-account-key-file=curve.pub \
             --service-account-signing-key-file=sa.key --audit-policy-file=audit.yaml --audit-log-path=audit.log"
        );
        self.host.start("kube-apiserver", &command);
        wait_for("the API server", 180, || {
            self.get("/readyz").and(self.get("/api/v1/namespaces/default/services/kubernetes"))
        });
    }

    pub fn on_control_plane(&self, script: &str) -> String {
        self.host.sh(script)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.host.folder().join(file)).unwrap_or_default()
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::write(self.host.folder().join(file), text).unwrap();
    }

    /// A request as cluster admin, through `kubectl proxy` on a socket file: the only way in from outside.
    pub fn call(&self, method: &str, path: &str, body: &Value) -> Result<Value, String> {
        let kind = if method == "PATCH" { "merge-patch+json" } else { "json" };
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let request = format!(
            "{method} {path} HTTP/1.0\r\nHost: localhost\r\nContent-Type: application/{kind}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        let mut answer = String::new();
        let socket = UnixStream::connect(self.host.folder().join("api.sock"));
        socket
            .and_then(|mut socket| {
                socket.write_all(request.as_bytes()).and_then(|()| socket.read_to_string(&mut answer))
            })
            .map_err(|error| error.to_string())?;
        let (head, body) = answer.split_once("\r\n\r\n").unwrap_or_default();
        if head.get(9..10) == Some("2") { Ok(serde_json::from_str(body).unwrap_or_default()) } else { Err(answer) }
    }

    pub fn get(&self, path: &str) -> Option<Value> {
        self.call("GET", path, &Value::Null).ok()
    }

    pub fn post(&self, path: &str, body: &Value) -> Value {
        self.call("POST", path, body).unwrap_or_else(|error| panic!("{path} {body}: {error}"))
    }

    pub fn patch(&self, path: &str, body: &Value) {
        self.call("PATCH", path, body).unwrap_or_else(|error| panic!("{path} {body}: {error}"));
    }

    /// What is not there is no error.
    pub fn delete(&self, path: &str) {
        let _ = self.call("DELETE", path, &json!({"gracePeriodSeconds": 0}));
    }

    /// The server's own decision on a SubjectAccessReview's `spec`.
    pub fn allows(&self, spec: &Value) -> bool {
        self.post("/apis/authorization.k8s.io/v1/subjectaccessreviews", &json!({"spec": spec}))["status"]["allowed"]
            == true
    }

    pub fn mint(&self, namespace: &str, account: &str, spec: &Value) -> String {
        self.post(&format!("/api/v1/namespaces/{namespace}/serviceaccounts/{account}/token"), &json!({"spec": spec}))["status"]["token"].as_str().unwrap().into()
    }

    /// A real token with its header and claims changed, and signed again with `sa`, `other` or `curve`.
    pub fn forge(&self, token: &str, key: &str, change: impl FnOnce(&mut Value, &mut Value)) -> String {
        let part = |index| {
            serde_json::from_slice::<Value>(&URL_SAFE_NO_PAD.decode(token.split('.').nth(index).unwrap()).unwrap())
                .unwrap()
        };
        let (mut header, mut claims) = (part(0), part(1));
        change(&mut header, &mut claims);
        let pem = self.read(&format!("{key}.key"));
        let (key, algorithm) = match key {
            "curve" => (EncodingKey::from_ec_pem(pem.as_bytes()), Algorithm::ES256),
            _ => (EncodingKey::from_rsa_pem(pem.as_bytes()), Algorithm::RS256),
        };
        header["alg"] = json!(algorithm);
        let signed = [header, claims].map(|part| URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
        format!("{signed}.{}", jsonwebtoken::crypto::sign(signed.as_bytes(), &key.unwrap(), algorithm).unwrap())
    }
}

/// Moves a token's times by so many seconds.
pub fn shift_times(claims: &mut Value, seconds: i64) {
    for claim in ["iat", "nbf", "exp"] {
        claims[claim] = (claims[claim].as_i64().unwrap() + seconds).into();
    }
}
