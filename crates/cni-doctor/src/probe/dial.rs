//! One address, stage by stage: TCP, TLS, credentials, permission.

use super::kubeconfig::File;
use crate::failed_call::{classify, failed};
use cni_rules::{Address, Content, Dialled, Failure, Outcome, Stage};
use http::{HeaderName, Request, Response, StatusCode, header};
use http_body_util::{BodyExt, Limited};
use hyper::client::conn::http1;
use hyper_util::rt::TokioIo;
use rustls::{
    ClientConfig, RootCertStore,
    pki_types::{CertificateDer, PrivateKeyDer, ServerName, pem::PemObject},
};
use serde_json::Value;
use std::{error::Error, sync::Arc, time::Duration};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpStream,
    time::timeout,
};
use tokio_rustls::{TlsConnector, client::TlsStream};

pub const STAGE_TIME: Duration = Duration::from_secs(4);
const LARGEST_ANSWER: usize = 1 << 20;
/// Every CNI plugin reads the pod that it sets up. One that may is told that there is no such pod.
const SOME_POD: &str = "/api/v1/namespaces/kube-system/pods/cni-doctor-probe";

pub struct Dial {
    pub server: Address,
    /// Whose CA and credentials are used.
    pub file: Option<File>,
    /// The file itself names this server, so a certificate that it refuses is a fault.
    pub is_own: bool,
}

type AnyError = Box<dyn Error + Send + Sync>;

/// A failure of a known kind, or else its words.
type Stop = Result<Box<Dialled>, String>;

impl Dial {
    /// Tells the engine whose request this repeats.
    pub fn content(&self) -> Content {
        Content::Dial { kubeconfig: self.file.as_ref().map(|file| file.path.display().to_string()) }
    }

    /// The furthest stage that passed, or the failure.
    ///
    /// # Errors
    /// The words of a failure of no known kind.
    pub async fn run(&self) -> Result<Dialled, String> {
        let file = self.file.as_ref();
        let may_verify = file.is_some_and(|file| !file.authority.is_empty());
        let has_token = file.is_some_and(|file| file.token.is_some());
        let passed = |stage: Stage| Dialled::new(&self.server, Outcome::Passed(stage));
        let answer = match self.ask(if has_token { SOME_POD } else { "/api" }, "application/json").await {
            Ok(answer) => answer,
            Err(stop) => {
                let dialled = *stop?;
                let is_of_certificate =
                    matches!(dialled.outcome, Outcome::Failed(failure) if failure.stage() == Stage::Tls);
                return Ok(if is_of_certificate && !may_verify { passed(Stage::Connect) } else { dialled });
            }
        };
        let status: Value = serde_json::from_str(answer.body()).unwrap_or_default();
        let refused = |failure| failed(&self.server, failure, status["message"].as_str().unwrap_or_default());
        let dialled = match answer.status() {
            _ if !has_token && file.is_none_or(|file| file.identity.is_none()) => passed(Stage::Tls),
            StatusCode::UNAUTHORIZED => refused(Failure::Unauthorized),
            StatusCode::FORBIDDEN => refused(Failure::Forbidden),
            StatusCode::NOT_FOUND if status["details"]["kind"] == "pods" => passed(Stage::Permission),
            StatusCode::OK => passed(Stage::Token),
            _ => passed(Stage::Tls),
        };
        let date = answer.headers().get(header::DATE).and_then(|date| date.to_str().ok());
        Ok(Dialled { date: date.map(Into::into), ..dialled })
    }

    pub async fn ask(&self, path: &str, accept: &str) -> Result<Response<String>, Stop> {
        let socket =
            self.within(Failure::Timeout, TcpStream::connect((self.server.host.as_str(), self.server.port))).await?;
        let stream = self.within(Failure::HandshakeTimeout, self.shake_hands(socket)).await?;
        // Only a verified connection gets this far, so the token goes to no other.
        let token = self.file.as_ref().and_then(|file| file.token.as_deref());
        let headers = token.map(|token| (header::AUTHORIZATION, format!("Bearer {token}")));
        let headers: Vec<_> = headers.into_iter().chain([(header::ACCEPT, accept.into())]).collect();
        let answer = timeout(STAGE_TIME, get(stream, &self.server, path, &headers)).await;
        // The way works, and the server is slow.
        let answer = answer.map_err(|_| Ok(Dialled::new(&self.server, Outcome::Passed(Stage::Tls)).into()))?;
        answer.map_err(|error| classify(&self.server, &*error).map(Box::new))
    }

    /// Runs one stage. `if_late` is what it means when its time runs out.
    async fn within<T>(
        &self,
        if_late: Failure,
        stage: impl Future<Output = Result<T, impl Into<AnyError>>>,
    ) -> Result<T, Stop> {
        let late = |_| Ok(failed(&self.server, if_late, "no answer in time").into());
        timeout(STAGE_TIME, stage)
            .await
            .map_err(late)?
            .map_err(|error| classify(&self.server, &*error.into()).map(Box::new))
    }

    async fn shake_hands(&self, socket: TcpStream) -> Result<TlsStream<TcpStream>, AnyError> {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(
            self.file.iter().flat_map(|file| CertificateDer::pem_slice_iter(&file.authority)).flatten(),
        );
        #[allow(
            deprecated,
            reason = "ring lacks post-quantum key exchange, but needs no C toolchain beyond cc, and kube uses it too"
        )]
        let versions = ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into())
            .with_safe_default_protocol_versions()?;
        let trusting = versions.with_root_certificates(roots);
        let config = match self.file.as_ref().and_then(|file| file.identity.as_ref()) {
            Some(pem) => trusting.with_client_auth_cert(
                CertificateDer::pem_slice_iter(pem).take(1).flatten().collect(),
                PrivateKeyDer::from_pem_slice(pem)?,
            )?,
            None => trusting.with_no_client_auth(),
        };
        let name = ServerName::try_from(self.server.host.clone())?;
        Ok(TlsConnector::from(Arc::new(config)).connect(name, socket).await?)
    }
}

pub async fn get(
    stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
    server: &Address,
    path: &str,
    headers: &[(HeaderName, String)],
) -> Result<Response<String>, AnyError> {
    let (mut sender, connection) = http1::handshake(TokioIo::new(stream)).await?;
    tokio::spawn(connection);
    let request = Request::get(path).header(header::HOST, server.to_string());
    let request = headers.iter().fold(request, |request, (name, value)| request.header(name, value));
    let (head, body) = sender.send_request(request.body(String::new())?).await?.into_parts();
    let body = Limited::new(body, LARGEST_ANSWER).collect().await?.to_bytes();
    Ok(Response::from_parts(head, String::from_utf8_lossy(&body).into_owned()))
}
