//! One host in a network namespace of its own, with no link to this machine's network.

use crate::binary::capture;
use std::{
    fs::File,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

pub struct Host {
    folder: tempfile::TempDir,
    tools: PathBuf,
    processes: Vec<Child>,
}

impl Host {
    pub fn up(tools: PathBuf) -> Self {
        let host =
            Self { folder: tempfile::Builder::new().prefix("lab").tempdir().unwrap(), tools, processes: Vec::new() };
        assert!(Command::new("ip").args(["netns", "add", &host.namespace()]).status().unwrap().success());
        // kubeadm and the API server look for a default route.
        host.sh("ip link set lo up; ip link add eth0 type veth peer name eth1; ip addr add 192.168.10.10/24 dev eth0
                 ip link set eth0 up; ip link set eth1 up; ip route add default via 192.168.10.1");
        host
    }

    fn namespace(&self) -> String {
        self.folder.path().file_name().unwrap().display().to_string()
    }

    /// Its working folder.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    fn command(&self, script: &str) -> Command {
        let mut command = Command::new("/usr/bin/env");
        command.args(["ip", "netns", "exec", &self.namespace(), "sh", "-ec", script]).current_dir(self.folder());
        // Nothing is inherited, so no proxy variable is.
        command.env_clear().env("PATH", format!("{}:/usr/sbin:/usr/bin:/sbin:/bin", self.tools.display()));
        command.env("HOME", self.folder()).env("KUBECONFIG", "super-admin.conf");
        command
    }

    pub fn sh(&self, script: &str) -> String {
        let output = capture(&mut self.command(script), b"");
        assert_eq!(output.code, 0, "{script}\n{}{}", output.stdout, output.stderr);
        output.stdout
    }

    /// Starts a process. It logs to `NAME.log` in the working folder.
    pub fn start(&mut self, name: &str, command: &str) {
        let log = File::create(self.folder().join(format!("{name}.log"))).unwrap();
        let mut command = self.command(&format!("exec {command}"));
        self.processes.push(command.stdin(Stdio::null()).stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap());
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        for child in &mut self.processes {
            let _ = child.kill();
            let _ = child.wait();
        }
        let _ = Command::new("ip").args(["netns", "del", &self.namespace()]).status();
    }
}

/// Labs that run side by side would take each other's time, so each test waits its turn.
pub fn turn() -> std::sync::MutexGuard<'static, ()> {
    static TURN: std::sync::Mutex<()> = std::sync::Mutex::new(());
    TURN.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
