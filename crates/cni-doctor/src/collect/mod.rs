//! `cni-doctor collect`: what the rules need from a live cluster. It writes nothing and reads no Secret.

mod api;
mod kubeconfig;
mod logs;
mod nodes;
mod pod;
mod setup;
mod trim;
mod write;

use crate::{
    args::{Cluster, Collect},
    evidence::Evidence,
    failed_call::failed,
};
use anyhow::Result;
use api::{Api, Failure};
use cni_rules::{Content, Rules};
pub use kubeconfig::run_with_tidy_no_proxy;
use std::time::Duration;
use trim::text;

pub fn run(args: &Collect) -> Result<u8> {
    if let Some(code) = run_with_tidy_no_proxy()? {
        return Ok(code);
    }
    Evidence::gather("collect", &args.gather, async |out| {
        tokio::time::timeout(Duration::from_secs(args.timeout), gather(args, out)).await.unwrap_or_else(|_| {
            out.gap(&format!("Time ran out after {} s. Allow more with --timeout, or choose a --node.", args.timeout));
            Ok(())
        })
    })
}

/// The cluster's accounts, roles and bindings, as evidence.
pub fn rbac(cluster: &Cluster) -> Result<String> {
    Evidence::of("collect", Rules::built_in(), async |out| setup::read_rbac(&Api::connect(cluster).await?, out).await)
}

async fn gather(args: &Collect, out: &mut Evidence) -> Result<()> {
    out.progress("Calling the API server");
    let api = Api::connect(&args.cluster).await?;
    if !greet(&api, out).await {
        return Ok(());
    }
    let chosen = nodes::survey(&api, args.node.as_deref(), out).await?;
    // The server remembers its last check of etcd for a moment, so this comes after any call that hangs.
    read_readiness(&api, out).await;
    out.progress("Reading roles and settings");
    setup::read(&api, out).await;
    out.progress("Reading logs");
    logs::read(&api, &chosen, out).await;
    Ok(())
}

/// Returns whether the server can be used at all.
async fn greet(api: &Api, out: &mut Evidence) -> bool {
    let dialled = match api.object("/version").await {
        Ok(version) => {
            out.add(Content::Answer("/version".into()), [format!("Server Version: {}", text(&version["gitVersion"]))]);
            None
        }
        Err(Failure::Unreachable(dialled)) => Some(*dialled),
        Err(Failure::Refused { status: 401, message }) => {
            Some(failed(&api.server, cni_rules::Failure::Unauthorized, &message))
        }
        Err(failure @ Failure::Hung) => Some(failed(&api.server, cni_rules::Failure::Timeout, &failure.to_string())),
        Err(failure) => {
            out.gap(&format!("The server's version could not be read: {failure}"));
            None
        }
    };
    if let Some(dialled) = dialled {
        out.add(Content::Dial { kubeconfig: None }, [dialled.to_line()]);
        return false;
    }
    true
}

async fn read_readiness(api: &Api, out: &mut Evidence) {
    const READINESS: &str = "/readyz?verbose";
    match api.text(READINESS).await {
        Ok(checks) | Err(Failure::Refused { status: 500, message: checks }) => {
            let telling = checks.lines().filter(|check| check.starts_with("[-]") || check.starts_with("[+]etcd "));
            out.add(Content::Answer(READINESS.into()), telling);
        }
        Err(failure) => out.gap(&format!("{READINESS} could not be read: {failure}")),
    }
}
