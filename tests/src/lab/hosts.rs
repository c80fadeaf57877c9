//! Four hosts in network namespaces of their own, with no link to this machine's network.
//!
//! ```text
//! cp 192.168.10.10 -- gw -- 192.168.20.11 worker -- 10.244.1.5 pod
//! ```

use crate::binary::{Output, capture};
use std::{
    collections::HashMap,
    fs::{self, File},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

#[derive(Clone, Copy)]
pub enum Host {
    ControlPlane,
    Gateway,
    Worker,
    Pod,
}

const ALL: [Host; 4] = [Host::ControlPlane, Host::Gateway, Host::Worker, Host::Pod];

impl Host {
    pub fn name(self) -> &'static str {
        ["cp-1", "gw", "worker-1", "pod"][self as usize]
    }
}

pub struct Hosts {
    folder: tempfile::TempDir,
    tools: PathBuf,
    processes: HashMap<&'static str, Child>,
}

impl Hosts {
    pub fn up(tools: PathBuf) -> Self {
        let hosts = Self {
            folder: tempfile::Builder::new().prefix("lab").tempdir().unwrap(),
            tools,
            processes: HashMap::new(),
        };
        let [cp, gw, worker, pod] = ALL.map(|host| hosts.namespace(host));
        let mut script = String::new();
        for (host, namespace) in ALL.iter().zip([&cp, &gw, &worker, &pod]) {
            let etc = hosts.path(*host, "/etc");
            fs::create_dir_all(etc.parent().unwrap()).unwrap();
            // Each host has its own /etc, without this machine's Kubernetes files and with a resolver that is not there.
            script += &format!(
                "ip netns add {namespace}; ip -n {namespace} link set lo up; cp -a /etc {0}; rm -rf {0}/kubernetes {0}/cni {0}/resolv.conf
                 echo 'nameserver 127.0.0.1' > {0}/resolv.conf; mkdir -p {0}/kubernetes/manifests {0}/cni/net.d {0}/sysctl.d\n",
                etc.display()
            );
        }
        for (one, port, address, other, other_port, other_address) in [
            (&cp, "eth0", "192.168.10.10/24", &gw, "lan0", "192.168.10.1"),
            (&worker, "eth0", "192.168.20.11/24", &gw, "lan1", "192.168.20.1"),
            (&pod, "eth0", "10.244.1.5/24", &worker, "cni0", "10.244.1.1"),
        ] {
            script += &format!(
                "ip -n {one} link add {port} type veth peer name {other_port} netns {other}
                 ip -n {one} addr add {address} dev {port}; ip -n {other} addr add {other_address}/24 dev {other_port}
                 ip -n {one} link set {port} up; ip -n {other} link set {other_port} up; ip -n {one} route add default via {other_address}\n"
            );
        }
        succeed(Command::new("sh").args(["-ec", &script]), "");
        // The gateway drops what it has no route for, as an upstream router would.
        hosts.sh(Host::Gateway, "ip route add 10.244.1.0/24 via 192.168.20.11; ip route add blackhole default; sysctl -w net.ipv4.ip_forward=1");
        hosts.sh(Host::Worker, "sysctl -w net.ipv4.ip_forward=1");
        hosts
    }

    fn namespace(&self, host: Host) -> String {
        format!("{}-{}", self.folder.path().file_name().unwrap().display(), host.name())
    }

    /// The folder that all hosts share. It is also their working folder.
    pub fn shared(&self) -> &Path {
        self.folder.path()
    }

    /// Where a host's file under `/etc` lies on this machine.
    pub fn path(&self, host: Host, file: &str) -> PathBuf {
        self.shared().join(host.name()).join(file.trim_start_matches('/'))
    }

    fn command(&self, host: Host, script: &str) -> Command {
        let enter = format!(
            "echo {} > /proc/sys/kernel/hostname; mount --bind {} /etc; mount -t tmpfs tmpfs /run\n{script}",
            host.name(),
            self.path(host, "/etc").display()
        );
        let built = crate::binary::path().with_file_name("");
        let mut command = Command::new("/usr/bin/env");
        command
            .args(["ip", "netns", "exec", &self.namespace(host), "unshare", "--uts", "--mount", "sh", "-ec", &enter])
            .current_dir(self.shared());
        // Nothing is inherited, so no proxy variable is.
        command
            .env_clear()
            .env("PATH", format!("{}:{}:/usr/sbin:/usr/bin:/sbin:/bin", self.tools.display(), built.display()));
        command.env("HOME", self.shared()).env("TMPDIR", self.shared()).env("KUBECONFIG", "/etc/kubernetes/admin.conf");
        command
    }

    pub fn try_sh(&self, host: Host, script: &str) -> Output {
        capture(&mut self.command(host, script), b"")
    }

    pub fn sh(&self, host: Host, script: &str) -> String {
        succeed(&mut self.command(host, script), script)
    }

    /// Starts a process, in place of any of the same name. It logs to `NAME.log` in the shared folder.
    pub fn start(&mut self, name: &'static str, host: Host, command: &str) {
        self.stop(name);
        let log = File::create(self.shared().join(format!("{name}.log"))).unwrap();
        let child = self
            .command(host, &format!("exec {command}"))
            .stdin(Stdio::null())
            .stdout(log.try_clone().unwrap())
            .stderr(log)
            .spawn()
            .unwrap();
        self.processes.insert(name, child);
    }

    pub fn stop(&mut self, name: &str) {
        if let Some(mut child) = self.processes.remove(name) {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

fn succeed(command: &mut Command, script: &str) -> String {
    let output = capture(command, b"");
    assert_eq!(output.code, 0, "{script}\n{}{}", output.stdout, output.stderr);
    output.stdout
}

impl Drop for Hosts {
    fn drop(&mut self) {
        self.processes.keys().copied().collect::<Vec<_>>().into_iter().for_each(|name| self.stop(name));
        for host in ALL {
            let _ = Command::new("ip").args(["netns", "del", &self.namespace(host)]).status();
        }
    }
}
