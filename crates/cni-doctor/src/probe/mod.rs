//! `cni-doctor probe`: looks at this node, then tries the way to the API server stage by stage. It changes nothing.

mod dial;
mod kubeconfig;
mod node;
mod own;

use crate::{args::Probe, evidence::Evidence};
use anyhow::{Context, Result, ensure};
use cni_rules::Address;
use dial::Dial;
use futures::future::join_all;
use kubeconfig::File;
use node::Root;
pub use node::run_in_node;

const MOST_ADDRESSES: usize = 16;

pub fn run(args: &Probe) -> Result<u8> {
    ensure!(
        cfg!(target_os = "linux"),
        "`probe` works on Linux nodes only; on Windows, use `cni-doctor script --shell powershell`"
    );
    Evidence::gather("probe", &args.gather, async |out| gather(args, out).await)
}

async fn gather(args: &Probe, out: &mut Evidence) -> Result<()> {
    let address = |text: &String| {
        let address = Address::parse(text).filter(|address| !address.host.contains(char::is_whitespace));
        address.with_context(|| format!("`{text}` is no address; write HOST:PORT"))
    };
    let given = args.server.iter().map(address).collect::<Result<Vec<_>>>()?;
    let name = args.node.clone().unwrap_or_else(node::host_name);
    ensure!(
        name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte)),
        "`{name}` is no node name"
    );
    out.node = Some(name.clone());
    let root = Root::find();
    out.progress("Looking at the node");
    match root.describe(&name).await {
        Ok(text) => out.add_sections(&text),
        Err(reason) => {
            out.gap(&format!("The node's routes, rules and journal were not read, as its shell failed: {reason}."))
        }
    }
    let files = kubeconfig::find(&root, args.kubeconfig.as_deref(), out)?;
    let others = given.into_iter().chain(out.doctor().api_addresses());
    let mut dials = plan(&files, others);
    if dials.is_empty() {
        out.gap("Nothing was dialled: neither a kubeconfig nor a proxy rule on this node names the API server. Give its address with --server.");
    }
    if dials.len() > MOST_ADDRESSES {
        out.gap(&format!("Only {MOST_ADDRESSES} of {} addresses were dialled.", dials.len()));
        dials.truncate(MOST_ADDRESSES);
    }
    out.progress("Calling the API server");
    let kubelet =
        dials.iter().find(|dial| dial.is_own && dial.file.as_ref().is_some_and(|file| file.identity.is_some()));
    let (results, own) = futures::join!(join_all(dials.iter().map(Dial::run)), own::read(kubelet, &name));
    for (dial, result) in dials.iter().zip(results) {
        match result {
            Ok(dialled) => out.add(dial.content(), [dialled.to_line()]),
            Err(error) => {
                out.gap(&format!("The attempt on {} failed in a way that no rule knows: {error}.", dial.server))
            }
        }
    }
    own.into_iter().for_each(|(content, lines)| out.add(content, lines));
    Ok(())
}

/// Each file's own server with its credentials, then every other address with none.
fn plan(files: &[File], others: impl Iterator<Item = Address>) -> Vec<Dial> {
    let own = |file: &File| Dial { server: file.server.clone(), file: Some(file.clone()), is_own: true };
    let mut dials: Vec<Dial> = files.iter().map(own).collect();
    for server in others {
        // A call with no credentials shows the way alone, apart from whatever a file gets wrong.
        if dials.iter().all(|dial| dial.is_own || dial.server != server) {
            dials.push(Dial { server, file: None, is_own: false });
        }
    }
    dials
}
