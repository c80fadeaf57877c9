//! Service account tokens: their claims, and the API server's verdict on them.

mod explain;
mod judge;
mod key;

pub use explain::explain;
pub use judge::{Judgement, judge};
pub use key::PublicKey;

use crate::{
    json::{Brackets, Lenient, decode_base64},
    limits,
    secrets::SIGNATURE_REMOVED,
};
use serde_json::Value;

pub const LEGACY_ISSUER: &str = "kubernetes/serviceaccount";

#[derive(Clone, Debug, Default, Hash)]
pub struct Token {
    pub algorithm: String,
    pub key_id: Option<String>,
    /// `header.claims`, as it was signed. Empty for claims that someone has already decoded.
    pub signed: String,
    pub signature: Signature,
    /// The claims stop halfway, so one that is absent may only be lost.
    pub is_cut: bool,
    /// It stands in a kubeconfig, so it is what a plugin on the host presents.
    pub in_cni_file: bool,
    pub issuer: Option<String>,
    pub subject: String,
    pub audiences: Vec<String>,
    pub issued_at: Option<i64>,
    pub not_before: Option<i64>,
    pub expires: Option<i64>,
    pub warn_after: Option<i64>,
    pub namespace: String,
    pub account: Option<Owner>,
    pub pod: Option<Owner>,
    pub secret: Option<Owner>,
    pub node: Option<Owner>,
}

#[derive(Clone, Default, Hash)]
pub enum Signature {
    #[default]
    Absent,
    Present(String),
    /// The redactor checked it before it took it out.
    WasValid(bool),
}

impl std::fmt::Debug for Signature {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Signature")
    }
}

#[derive(Clone, Debug, Hash)]
pub struct Owner {
    pub name: String,
    pub uid: String,
}

impl Token {
    /// `Ok(None)` for base64 that is some other JSON.
    pub fn parse(text: &str) -> Result<Option<Self>, &'static str> {
        let mut parts = text.split('.');
        let (header_text, claims_text, signature) =
            (parts.next().unwrap_or_default(), parts.next(), parts.next().unwrap_or_default());
        let (header, header_is_whole) = decode_json(header_text).unwrap_or_default();
        if !header["iss"].is_null() || !header["aud"].is_null() {
            return Ok(Self::from_claims(&header).map(|token| Self { is_cut: !header_is_whole, ..token }));
        }
        let Some(claims_text) = claims_text.filter(|claims| !claims.is_empty()) else {
            return if header_text.starts_with("eyJhbGci") {
                Err("it ends within or just after its header, before the claims")
            } else {
                Ok(None)
            };
        };
        if !header_is_whole || !header["alg"].is_string() {
            return Err("its header, the part before the first dot, is not JSON with an `alg`");
        }
        let broken_claims = "its claims, the part between the dots, are not JSON with an issuer, subject or audience";
        let (claims, is_whole) = decode_json(claims_text).ok_or(broken_claims)?;
        let token = Self::from_claims(&claims).ok_or(broken_claims)?;
        Ok(Some(Self {
            algorithm: header["alg"].text().into(),
            key_id: header["kid"].as_str().filter(|id| !id.is_empty()).map(Into::into),
            signed: format!("{header_text}.{claims_text}"),
            signature: match signature.strip_prefix(SIGNATURE_REMOVED) {
                Some(verdict @ ("-valid" | "-invalid")) => Signature::WasValid(verdict == "-valid"),
                None if !signature.is_empty() && is_whole => Signature::Present(signature.into()),
                _ => Signature::Absent,
            },
            is_cut: !is_whole,
            ..token
        }))
    }

    pub fn from_claims(claims: &Value) -> Option<Self> {
        let private = &claims["kubernetes.io"];
        if ["iss", "sub", "aud", "kubernetes.io"].iter().all(|claim| claims[claim].is_null()) {
            return None;
        }
        let legacy = |key: &str| claims[format!("kubernetes.io/serviceaccount/{key}")].text();
        let owner = |name: &str, uid: &str| (!name.is_empty()).then(|| Owner { name: name.into(), uid: uid.into() });
        let bound = |key: &str| owner(private[key]["name"].text(), private[key]["uid"].text());
        let seconds = |value: &Value| value.as_f64().map(|seconds| seconds.clamp(-1e13, 1e13) as i64);
        Some(Self {
            issuer: claims["iss"].as_str().map(Into::into),
            subject: claims["sub"].text().into(),
            audiences: claims["aud"].texts(),
            issued_at: seconds(&claims["iat"]),
            not_before: seconds(&claims["nbf"]),
            expires: seconds(&claims["exp"]),
            warn_after: seconds(&private["warnafter"]),
            namespace: private["namespace"].as_str().unwrap_or(legacy("namespace")).into(),
            account: bound("serviceaccount")
                .or_else(|| owner(legacy("service-account.name"), legacy("service-account.uid"))),
            pod: bound("pod"),
            secret: bound("secret").or_else(|| owner(legacy("secret.name"), "")),
            node: bound("node"),
            ..Self::default()
        })
    }

    pub fn is_legacy(&self) -> bool {
        self.issuer.as_deref() == Some(LEGACY_ISSUER)
    }

    /// Whether it belongs to an account of Calico or Canal.
    pub fn is_calicos(&self) -> bool {
        self.account
            .as_ref()
            .is_some_and(|account| ["calico-node", "calico-cni-plugin", "canal"].contains(&account.name.as_str()))
    }

    /// The token that calico-node requests for the CNI binary.
    pub fn is_calico_cni_token(&self) -> bool {
        self.is_calicos()
            && self.expires.is_some()
            && self.pod.is_none()
            && self.secret.is_none()
            && self.node.is_none()
    }
}

/// The value, and whether it was whole.
fn decode_json(base64: &str) -> Option<(Value, bool)> {
    let text = String::from_utf8_lossy(&decode_base64(base64)).into_owned();
    let mut brackets = Brackets::default();
    let is_whole = brackets.take(&text);
    let value = (brackets.deepest <= limits::NESTING).then(|| brackets.parse(&text).ok()).flatten();
    value.filter(Value::is_object).map(|value| (value, is_whole))
}
