//! The node's state, as the script's own checks show it.

use cni_rules::Address;
use std::{
    fs,
    path::{Path, PathBuf},
    process::Stdio,
    time::Duration,
};
use tokio::{process::Command, time::timeout};

const TIME_ALLOWED: Duration = Duration::from_secs(20);
/// Where `kubectl debug node` puts the node's files.
const HOST: &str = "/host";

/// The node's root folder.
pub struct Root(PathBuf);

impl Root {
    pub fn find() -> Self {
        let is_debug_pod = ["etc", "proc", "var/lib"].iter().all(|folder| Path::new(HOST).join(folder).is_dir());
        Self(if is_debug_pod { HOST } else { "/" }.into())
    }

    /// Where a file of the node's lies. A link's target is the node's too.
    pub fn file(&self, path: &Path) -> PathBuf {
        let within = |path: &Path| self.0.join(path.strip_prefix("/").unwrap_or(path));
        let target = fs::read_link(within(path)).ok().filter(|target| target.is_absolute());
        within(target.as_deref().unwrap_or(path))
    }

    /// # Errors
    /// Why the node's shell could not be run.
    pub async fn describe(&self, node: &str) -> Result<String, String> {
        let is_own = self.0 == Path::new("/");
        let program = if is_own { "sh".into() } else { std::env::current_exe().map_err(|error| error.to_string())? };
        let mut command = Command::new(program);
        command.args([if is_own { "-c" } else { "in-node" }, &cni_rules::state_script()]);
        command.env("NODE", node).stdin(Stdio::null()).kill_on_drop(true);
        let output = timeout(TIME_ALLOWED, command.output()).await.map_err(|_| "it took too long")?;
        let output = output.map_err(|error| error.to_string())?;
        if output.stdout.is_empty() {
            return Err(String::from_utf8_lossy(&output.stderr).trim().into());
        }
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}

/// Becomes the node's own shell. Our image has no `chroot` program, nor any other.
#[cfg(unix)]
pub fn run_in_node(script: &str) -> anyhow::Result<u8> {
    use std::os::unix::{fs::chroot, process::CommandExt};
    chroot(HOST)?;
    // In a chroot, systemctl otherwise answers nothing.
    let settings = [("SYSTEMD_IGNORE_CHROOT", "1"), ("PATH", "/usr/local/sbin:/usr/local/bin:/usr/bin:/bin")];
    Err(std::process::Command::new("/bin/sh").args(["-c", script]).current_dir("/").envs(settings).exec().into())
}

#[cfg(not(unix))]
pub fn run_in_node(_: &str) -> anyhow::Result<u8> {
    anyhow::bail!("`probe` works on Linux nodes only")
}

pub fn host_name() -> String {
    fs::read_to_string("/proc/sys/kernel/hostname").map_or("this-node".into(), |name| name.trim().into())
}

/// The address on which every kubelet says whether it is healthy.
pub fn health_address() -> Address {
    Address::new("127.0.0.1", 10248)
}
