//! The kubeadm cluster of two real nodes that `tests/lab/cluster.sh` makes.

use crate::{
    binary::{self, Output, capture},
    support::{root, tool},
};
use std::{fs, path::Path, process::Command};

pub const CONTROL_PLANE: &str = "cp-1";
pub const WORKER: &str = "worker-1";
pub const GATEWAY: &str = "gw";

pub struct Cluster {
    state: tempfile::TempDir,
}

impl Cluster {
    /// `None`, loudly, where it cannot run.
    pub fn up() -> Option<Self> {
        tool("LAB_BIN").and(tool("LAB_PACKAGES"))?;
        let cluster = Self { state: tempfile::Builder::new().prefix("lab").tempdir().unwrap() };
        fs::create_dir(cluster.folder().join("bin")).unwrap();
        fs::copy(binary::path(), cluster.folder().join("bin/cni-doctor")).unwrap();
        cluster.step(&["up"]).unwrap_or_else(|said| panic!("{said}"));
        Some(cluster)
    }

    /// Every host's working folder.
    pub fn folder(&self) -> &Path {
        self.state.path()
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.folder().join(file)).unwrap_or_default()
    }

    fn run(&self, arguments: &[&str]) -> Output {
        capture(Command::new(root().join("tests/lab/cluster.sh")).args(arguments).env("LAB_STATE", self.folder()), b"")
    }

    /// A command of `cluster.sh`.
    ///
    /// # Errors
    /// All that it printed.
    pub fn step(&self, arguments: &[&str]) -> Result<String, String> {
        let output = self.run(arguments);
        if output.code == 0 {
            Ok(output.stdout)
        } else {
            Err(format!("{arguments:?}\n{}{}", output.stdout, output.stderr))
        }
    }

    pub fn try_sh(&self, host: &str, script: &str) -> Output {
        self.run(&["on", host, "sh", "-c", script])
    }

    pub fn sh(&self, host: &str, script: &str) -> String {
        self.step(&["on", host, "sh", "-ec", script]).unwrap_or_else(|said| panic!("{said}"))
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.run(&["down"]);
    }
}
