//! One address, stage by stage: TCP, TLS, token, permission.

use super::kubeconfig::File;
use crate::go_words;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use rustls::{
    ClientConfig, ClientConnection, RootCertStore, StreamOwned,
    pki_types::{CertificateDer, ServerName, pem::PemObject},
};
use serde_json::{Value, json};
use std::{
    fmt,
    io::{self, ErrorKind, Read, Write},
    net::{TcpStream, ToSocketAddrs},
    sync::Arc,
    time::Duration,
};

const STAGE_TIME: Duration = Duration::from_secs(4);
const LARGEST_ANSWER: u64 = 1 << 16;

#[derive(Clone, PartialEq)]
pub struct Server {
    pub host: String,
    pub port: u16,
}

pub struct Dial {
    pub server: Server,
    /// The name that its certificate must hold.
    pub name: String,
    /// Whose CA and token are used.
    pub file: Option<File>,
    /// The file itself names this server, so a certificate that it refuses is a fault.
    pub is_own: bool,
}

impl Server {
    pub fn parse(text: &str) -> Option<Self> {
        // Calico writes IPv4 addresses in brackets too.
        let uri: http::Uri = format!("https://{}", text.trim_start_matches("https://")).parse().ok()?;
        Some(Self { host: uri.host()?.trim_matches(['[', ']']).into(), port: uri.port_u16().unwrap_or(443) })
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.host.contains(':') {
            write!(f, "[{}]:{}", self.host, self.port)
        } else {
            write!(f, "{}:{}", self.host, self.port)
        }
    }
}

impl Dial {
    /// Tells the engine whose request this repeats.
    pub fn command(&self) -> String {
        let file =
            self.file.as_ref().filter(|_| self.is_own).map(|file| format!(" --kubeconfig {}", file.path.display()));
        format!("cni-doctor probe --server {}{}", self.server, file.unwrap_or_default())
    }

    /// The furthest stage that passed, or the failure.
    pub fn run(&self) -> Vec<String> {
        let server = &self.server;
        match self.stages() {
            Ok(stage) => vec![format!("probe/1: {server} passed {stage}")],
            Err(reason) => vec![format!("probe/1: Get \"https://{server}/api\": {reason}")],
        }
    }

    fn stages(&self) -> Result<&'static str, String> {
        let first = match self.connect() {
            Err(reason)
                if reason.starts_with("x509")
                    && (!self.is_own || self.file.as_ref().is_none_or(|file| file.authority.is_empty())) =>
            {
                return Ok("handshake");
            }
            other => other?,
        };
        // Only a verified connection gets this far, so the token goes to no other.
        let Some(token) = self
            .file
            .as_ref()
            .and_then(|file| file.token.as_deref())
            .filter(|token| token.bytes().all(|byte| byte.is_ascii_graphic()))
        else {
            return Ok("tls");
        };
        let (status, _) = self.exchange(first, token, "GET /api", "")?;
        match (status, self.is_own) {
            (401, true) => return Err("Unauthorized".into()),
            (200 | 403, _) => {}
            _ => return Ok("tls"),
        }
        // Every CNI plugin reads the pod that it sets up. A review is only a question, and stores nothing.
        let review = json!({"spec": {"resourceAttributes": {"verb": "get", "resource": "pods"}}}).to_string();
        let (_, answer) = self.exchange(
            self.connect()?,
            token,
            "POST /apis/authorization.k8s.io/v1/selfsubjectaccessreviews",
            &review,
        )?;
        let claims = token
            .split('.')
            .nth(1)
            .and_then(|claims| serde_json::from_slice::<Value>(&URL_SAFE_NO_PAD.decode(claims).ok()?).ok())
            .unwrap_or_default();
        match (answer["status"]["allowed"].as_bool(), claims["sub"].as_str()) {
            (Some(true), _) => Ok("permission"),
            (Some(false), Some(user)) if self.is_own => {
                let reason =
                    answer["status"]["reason"].as_str().map(|reason| format!(": {reason}")).unwrap_or_default();
                Err(format!(
                    "pods is forbidden: User \"{user}\" cannot get resource \"pods\" in API group \"\" at the cluster scope{reason}"
                ))
            }
            _ => Ok("token"),
        }
    }

    fn connect(&self) -> Result<StreamOwned<ClientConnection, TcpStream>, String> {
        let server = &self.server;
        let address =
            (server.host.as_str(), server.port).to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
        let address = address.ok_or(format!("dial tcp: lookup {}: no such host", server.host))?;
        let mut socket = TcpStream::connect_timeout(&address, STAGE_TIME)
            .map_err(|error| format!("dial tcp {address}: {}", words(&error)))?;
        socket
            .set_read_timeout(Some(STAGE_TIME))
            .and(socket.set_write_timeout(Some(STAGE_TIME)))
            .map_err(|error| words(&error))?;
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(
            self.file.iter().flat_map(|file| CertificateDer::pem_slice_iter(&file.authority)).flatten(),
        );
        #[allow(
            deprecated,
            reason = "ring lacks post-quantum key exchange, but needs no C toolchain beyond cc, and kube uses it too"
        )]
        let versions = ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into())
            .with_safe_default_protocol_versions();
        let config = versions.map_err(|error| error.to_string())?.with_root_certificates(roots).with_no_client_auth();
        let name = ServerName::try_from(self.name.clone()).map_err(|error| error.to_string())?;
        let mut connection = ClientConnection::new(Arc::new(config), name).map_err(|error| error.to_string())?;
        while connection.is_handshaking() {
            connection.complete_io(&mut socket).map_err(|error| match error.kind() {
                ErrorKind::WouldBlock | ErrorKind::TimedOut => "net/http: TLS handshake timeout".into(),
                _ => words(&error),
            })?;
        }
        Ok(StreamOwned::new(connection, socket))
    }

    /// HTTP/1.0, so that the answer is not chunked and ends with the connection.
    fn exchange(
        &self,
        mut stream: impl Read + Write,
        token: &str,
        request: &str,
        body: &str,
    ) -> Result<(u16, Value), String> {
        let head = format!(
            "{request} HTTP/1.0\r\nHost: {}\r\nAuthorization: Bearer {token}\r\nContent-Type: application/json\r\nContent-Length: {}",
            self.server,
            body.len()
        );
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).map_err(|error| words(&error))?;
        let mut answer = Vec::new();
        if let Some(error) = stream.take(LARGEST_ANSWER).read_to_end(&mut answer).err().filter(|_| answer.is_empty()) {
            return Err(words(&error));
        }
        let answer = String::from_utf8_lossy(&answer);
        let status = answer.split(' ').nth(1).and_then(|status| status.parse().ok()).unwrap_or_default();
        Ok((
            status,
            answer.split_once("\r\n\r\n").and_then(|(_, body)| serde_json::from_str(body).ok()).unwrap_or_default(),
        ))
    }
}

fn words(error: &io::Error) -> String {
    go_words::describe(error).unwrap_or_else(|| error.to_string())
}
