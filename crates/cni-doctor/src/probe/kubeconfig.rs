//! The node's own kubeconfigs: the CNI's and the kubelet's.

use super::node::Root;
use crate::evidence::Evidence;
use anyhow::{Context, Result};
use base64::{Engine, engine::general_purpose::STANDARD};
use cni_rules::{Address, Content};
use kube::config::Kubeconfig;
use secrecy::ExposeSecret;
use std::{
    fs,
    path::{Path, PathBuf},
};

const CNI_FOLDERS: [&str; 4] = [
    "/etc/cni/net.d",
    "/etc/cni/net.d/multus.d",
    "/var/lib/rancher/k3s/agent/etc/cni/net.d",
    "/var/snap/microk8s/current/args/cni-network",
];
const KUBELET_FILES: [&str; 6] = [
    "/etc/kubernetes/kubelet.conf",
    "/var/lib/kubelet/kubeconfig",
    "/var/lib/rancher/rke2/agent/kubelet.kubeconfig",
    "/var/lib/rancher/k3s/agent/kubelet.kubeconfig",
    "/var/lib/k0s/kubelet.conf",
    "/var/snap/microk8s/current/credentials/kubelet.config",
];

#[derive(Clone)]
pub struct File {
    pub path: PathBuf,
    pub server: Address,
    /// PEM. Empty when the file names none.
    pub authority: Vec<u8>,
    pub token: Option<String>,
    /// PEM: a client's certificate and its key. It is used for the handshake, and never recorded.
    pub identity: Option<Vec<u8>>,
}

/// The CNI's kubeconfigs, then the kubelet's. A file that the user named must be usable; any other may be a gap.
pub fn find(root: &Root, given: Option<&Path>, out: &mut Evidence) -> Result<Vec<File>> {
    let named = given.map(|path| load(root, path, path).with_context(|| format!("cannot use {}", path.display())));
    let mut files = Vec::from_iter(named.transpose()?);
    let in_folder = |folder: &'static str| {
        let names = fs::read_dir(root.file(folder.as_ref())).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = names.map(|entry| Path::new(folder).join(entry.file_name())).collect();
        paths.retain(|path| path.to_string_lossy().ends_with("kubeconfig"));
        paths.sort();
        paths
    };
    let of_cni = CNI_FOLDERS.into_iter().filter(|_| given.is_none()).flat_map(in_folder);
    for path in of_cni.chain(KUBELET_FILES.map(Into::into)).filter(|path| root.file(path).exists()) {
        match load(root, &path, &root.file(&path)) {
            Ok(file) => files.push(file),
            Err(error) => {
                let reason = error.root_cause().to_string();
                out.gap(&format!(
                    "{} could not be read: {}.",
                    path.display(),
                    reason.lines().next().unwrap_or_default()
                ));
            }
        }
    }
    for file in &files {
        let lines = std::iter::once(format!("server: https://{}", file.server))
            .chain(file.token.iter().map(|token| format!("token: {token}")));
        out.add(Content::File(file.path.display().to_string()), lines);
    }
    Ok(files)
}

/// `path` is its name on the node, and `found_at` where it lies for us. Credential plugins are not run.
fn load(root: &Root, path: &Path, found_at: &Path) -> Result<File> {
    let config = Kubeconfig::from_yaml(&fs::read_to_string(found_at)?)?;
    let read = |data: Option<&str>, file: &Option<String>| match (data, file) {
        (Some(data), _) => Ok::<_, anyhow::Error>(STANDARD.decode(data.trim())?),
        (None, Some(file)) => Ok(fs::read(root.file(&path.with_file_name("").join(file)))?),
        (None, None) => Ok(Vec::new()),
    };
    let context = config
        .contexts
        .iter()
        .find(|context| Some(&context.name) == config.current_context.as_ref())
        .and_then(|context| context.context.as_ref());
    let cluster = config.clusters.iter().find(|cluster| context.is_none_or(|context| context.cluster == cluster.name));
    let cluster = cluster.and_then(|cluster| cluster.cluster.as_ref()).context("it names no cluster")?;
    let user = config
        .auth_infos
        .iter()
        .find(|user| context.is_none_or(|context| context.user.as_ref() == Some(&user.name)))
        .and_then(|user| user.auth_info.as_ref());
    let user = user.cloned().unwrap_or_default();
    let token = read(None, &user.token_file).map(|token| String::from_utf8_lossy(&token).into_owned())?;
    let token = user.token.as_ref().map_or(token.as_str(), ExposeSecret::expose_secret).trim();
    let certificate = read(user.client_certificate_data.as_deref(), &user.client_certificate)?;
    let key = read(user.client_key_data.as_ref().map(ExposeSecret::expose_secret), &user.client_key)?;
    Ok(File {
        path: path.into(),
        server: cluster.server.as_deref().and_then(Address::parse).context("it names no server")?,
        authority: read(cluster.certificate_authority_data.as_deref(), &cluster.certificate_authority)?,
        token: Some(token.into()).filter(|_| !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic())),
        identity: (!key.is_empty()).then(|| [certificate, key].join(&b'\n')),
    })
}
