//! Finds the cluster as kubectl does, where the client library differs from it.

use crate::args::Cluster;
use anyhow::{Context, Result};
use cni_rules::Address;
use kube::{
    Config,
    config::{KubeConfigOptions, Kubeconfig, KubeconfigError},
};
use std::{env, process::Command};

/// The client's settings, and its server.
pub async fn load(args: &Cluster) -> Result<(Config, Address)> {
    let (mut config, names_proxy) = find(args).await?;
    let server = Address::parse(&config.cluster_url.to_string()).context("the kubeconfig names no server")?;
    // `HTTPS_PROXY` never applies to one's own machine.
    config.proxy_url = config.proxy_url.filter(|_| names_proxy || !server.is_loopback());
    Ok((config, server))
}

/// Also says whether the file itself names a proxy.
async fn find(args: &Cluster) -> Result<(Config, bool)> {
    let file = match &args.kubeconfig {
        Some(path) => {
            Kubeconfig::read_from(path).with_context(|| format!("cannot use the kubeconfig {}", path.display()))?
        }
        None => match usual_files() {
            Ok(file) => file,
            Err(error) => {
                let in_pod = Config::incluster().ok().filter(|_| args.context.is_none()).map(|config| (config, false));
                return in_pod.ok_or(error).context("cannot load a kubeconfig; set KUBECONFIG or give --kubeconfig");
            }
        },
    };
    let names_proxy =
        file.clusters.iter().filter_map(|named| named.cluster.as_ref()).any(|cluster| cluster.proxy_url.is_some());
    let options = KubeConfigOptions { context: args.context.clone(), ..KubeConfigOptions::default() };
    Ok((Config::from_custom_kubeconfig(file, &options).await.context("cannot use the kubeconfig")?, names_proxy))
}

/// A file in `KUBECONFIG` that does not exist is passed over.
fn usual_files() -> Result<Kubeconfig, KubeconfigError> {
    let listed = env::var_os("KUBECONFIG").unwrap_or_default();
    let present: Vec<_> = env::split_paths(&listed).filter(|path| path.exists()).collect();
    if present.is_empty() {
        return Kubeconfig::read();
    }
    present.iter().try_fold(Kubeconfig::default(), |merged, path| merged.merge(Kubeconfig::read_from(path)?))
}

/// The library refuses an empty entry in `NO_PROXY`, and a process cannot safely change its own environment.
/// So where there is one, this runs the command again without it, and returns the exit code.
pub fn run_with_tidy_no_proxy() -> Result<Option<u8>> {
    let tidy = |name: &'static str| {
        let list = env::var(name).ok()?;
        let entries: Vec<&str> = list.split(',').map(str::trim).filter(|entry| !entry.is_empty()).collect();
        Some((name, entries.join(","))).filter(|(_, tidied)| *tidied != list)
    };
    let changes: Vec<_> = ["NO_PROXY", "no_proxy"].into_iter().filter_map(tidy).collect();
    if changes.is_empty() {
        return Ok(None);
    }
    let status = Command::new(env::current_exe()?).args(env::args_os().skip(1)).envs(changes).status()?;
    Ok(Some(status.code().and_then(|code| code.try_into().ok()).unwrap_or(crate::exit::INTERRUPTED)))
}
