//! Reads from the API server. The only verb here is GET.

use super::kubeconfig;
use crate::{args::Cluster, failed_call, table};
use anyhow::{Context, Result};
use cni_rules::{Address, Dialled};
use http::{StatusCode, header};
use hyper::body::Bytes;
use kube::{Client, client::Body};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use std::{cell::Cell, fmt, time::Duration};
use tokio::time::{sleep, timeout};

/// Requests that are under way together.
pub const AT_ONCE: usize = 4;
const CONNECT_TIME: Duration = Duration::from_secs(8);
const REQUEST_TIME: Duration = Duration::from_secs(10);
const PAGE_SIZE: usize = 500;
const RETRIES: usize = 5;
const LONGEST_WAIT_SECONDS: u64 = 30;

pub struct Api {
    client: Client,
    pub server: Address,
    /// Once a call has hung, the next would too.
    has_hung: Cell<bool>,
}

pub enum Failure {
    Refused { status: u16, message: String },
    Unreachable(Box<Dialled>),
    Hung,
    NotTried,
    Other(String),
}

#[derive(Deserialize)]
struct Page<T> {
    #[serde(default)]
    metadata: Value,
    items: Option<Vec<T>>,
}

impl Api {
    pub async fn connect(args: &Cluster) -> Result<Self> {
        let (mut config, server) = kubeconfig::load(args).await?;
        (config.connect_timeout, config.default_retry) = (Some(CONNECT_TIME), false);
        let client = Client::try_from(config).context("cannot use the kubeconfig's credentials")?;
        Ok(Self { client, server, has_hung: Cell::new(false) })
    }

    /// For a log or a health check, which need no storage and so are tried whatever else has hung.
    pub async fn text(&self, path: &str) -> Result<String, Failure> {
        Ok(String::from_utf8_lossy(&self.send(path, "*/*").await?).into_owned())
    }

    pub async fn object(&self, path: &str) -> Result<Value, Failure> {
        parse(&self.get(path, "*/*").await?)
    }

    pub async fn rows(&self, path: &str) -> Result<Vec<String>, Failure> {
        Ok(table::rows(&parse(&self.get(&format!("{path}&includeObject=None"), table::ACCEPT).await?)?))
    }

    /// Reads page by page, and holds only what `keep` makes of each item.
    pub async fn list<T: DeserializeOwned, U>(
        &self,
        path: &str,
        mut keep: impl FnMut(T) -> Option<U>,
    ) -> Result<Vec<U>, Failure> {
        let first = format!("{path}{}limit={PAGE_SIZE}", if path.contains('?') { '&' } else { '?' });
        let (mut kept, mut path) = (Vec::new(), first.clone());
        loop {
            let page: Page<T> = parse(&self.get(&path, "*/*").await?)?;
            kept.extend(page.items.into_iter().flatten().filter_map(&mut keep));
            let Some(token) = page.metadata["continue"].as_str().filter(|token| !token.is_empty()) else {
                return Ok(kept);
            };
            path =
                format!("{first}&continue={}", form_urlencoded::byte_serialize(token.as_bytes()).collect::<String>());
        }
    }

    async fn get(&self, path: &str, accept: &str) -> Result<Bytes, Failure> {
        if self.has_hung.get() {
            return Err(Failure::NotTried);
        }
        self.send(path, accept)
            .await
            .inspect_err(|failure| self.has_hung.update(|has| has || matches!(failure, Failure::Hung)))
    }

    async fn send(&self, path: &str, accept: &str) -> Result<Bytes, Failure> {
        let mut retries = 0..RETRIES;
        loop {
            let exchange = async {
                let request = http::Request::get(path).header(header::ACCEPT, accept).body(Body::empty());
                let (head, body) = self.client.send(request.map_err(kube::Error::HttpError)?).await?.into_parts();
                Ok::<_, kube::Error>((head, body.collect_bytes().await?))
            };
            let (head, body) = timeout(REQUEST_TIME, exchange).await.map_err(|_| Failure::Hung)?.map_err(|error| {
                failed_call::classify(&self.server, &error)
                    .map_or_else(Failure::Other, |dialled| Failure::Unreachable(dialled.into()))
            })?;
            if head.status.is_success() {
                return Ok(body);
            }
            let asked = head.headers.get(header::RETRY_AFTER).and_then(|seconds| seconds.to_str().ok()?.parse().ok());
            let may_retry =
                head.status == StatusCode::TOO_MANY_REQUESTS || head.status.is_server_error() && asked.is_some();
            if !may_retry || retries.next().is_none() {
                return refusal(head.status, &body);
            }
            sleep(Duration::from_secs(asked.unwrap_or(1).min(LONGEST_WAIT_SECONDS))).await;
        }
    }
}

fn refusal(code: StatusCode, body: &[u8]) -> Result<Bytes, Failure> {
    let status: Value = serde_json::from_slice(body).unwrap_or_default();
    // A page's token has lapsed, and the server gives one to go on from.
    if let Some(token) = status["metadata"]["continue"].as_str().filter(|_| code == StatusCode::GONE) {
        return Ok(json!({"metadata": {"continue": token}}).to_string().into());
    }
    let message = match status["message"].as_str() {
        Some(message) => message.into(),
        // The server's list of its checks.
        None if body.starts_with(b"[") => String::from_utf8_lossy(body).into_owned(),
        None => code.to_string(),
    };
    Err(Failure::Refused { status: code.as_u16(), message })
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Failure> {
    serde_json::from_slice(body)
        .map_err(|error| Failure::Other(format!("the answer is not the JSON of that kind: {error}")))
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused { message, .. } | Self::Other(message) => f.write_str(message),
            Self::Unreachable(dialled) => write!(f, "{}: {}", dialled.server, dialled.error),
            Self::Hung => write!(f, "the server gave no answer in {} s", REQUEST_TIME.as_secs()),
            Self::NotTried => f.write_str("an earlier call hung"),
        }
    }
}
