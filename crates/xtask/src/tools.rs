//! Finds each tool, or installs it: by the ordinary route first, and into a cache folder where possible.

use crate::run::{Run, cargo, command, is_root_on_linux, say};
use anyhow::{Context, Result, bail};
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
/// The compiler and its WASM library must be of one release, and conda-forge has no such pair before this one.
const CONDA_RUST: [&str; 2] = ["rust=1.96", "rust-std-wasm32-unknown-unknown=1.96"];
const CLUSTER: [&str; 8] = [
    "kubernetes-server=1.34",
    "kubernetes-client=1.34",
    "kubernetes-node=1.34",
    "etcd",
    "runc",
    "cni-plugins",
    "coredns",
    "jq",
];
const AXE: &str = "axe-core@4.14.1";

pub fn cache() -> Result<PathBuf> {
    let base = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
    let cache = env::var_os("CNI_DOCTOR_TOOLS").map(PathBuf::from).or(base.map(|base| base.join("cni-doctor-tools")));
    let cache = cache.context("there is no home folder; set CNI_DOCTOR_TOOLS to a folder for tools")?;
    fs::create_dir_all(&cache)?;
    Ok(std::path::absolute(cache)?)
}

/// The `bin` folder of a conda-forge environment in the cache.
fn conda(name: &str, program: &str, packages: &[&str]) -> Result<PathBuf> {
    let prefix = cache()?.join(name);
    if !prefix.join("bin").join(program).exists() {
        let manager = ["micromamba", "mamba", "conda"].into_iter().find_map(|manager| which::which(manager).ok());
        let manager = manager.with_context(|| {
            format!("{program} is missing; install it, or install micromamba so that it can be fetched")
        })?;
        say(&format!("Installing {} from conda-forge into {}", packages.join(", "), prefix.display()));
        command(manager)
            .args(["create", "--quiet", "--yes", "--channel", "conda-forge", "--prefix"])
            .arg(&prefix)
            .args(packages)
            .run()?;
    }
    Ok(prefix.join("bin"))
}

fn system_packages(packages: &[&str]) -> Result<()> {
    if which::which("apt-get").is_err() {
        bail!("install these with your package manager: {}", packages.join(", "));
    }
    say(&format!("Installing {} with apt-get", packages.join(", ")));
    let apt = || {
        let mut apt = command(if is_root_on_linux() { "env" } else { "sudo" });
        apt.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]);
        apt
    };
    apt().arg("update").run()?;
    apt().args(["install", "--yes", "--no-install-recommends"]).args(packages).run()
}

pub fn cargo_install(package: &str, program: &str, version: &str) -> Result<PathBuf> {
    let root = cache()?.join(format!("{program}-{version}"));
    if !root.join("bin").join(program).exists() {
        say(&format!("Building {package} {version} into {}; this takes a few minutes", root.display()));
        cargo(&format!("install {package} --version {version} --bin {program} --debug --root")).arg(&root).run()?;
    }
    Ok(root.join("bin"))
}

/// A program from `PATH`, or else from conda-forge.
pub fn program(name: &str, package: &str) -> Result<PathBuf> {
    which::which(name).or_else(|_| Ok(conda(package, name, &[package])?.join(name)))
}

/// A program from `PATH`, or else from the system's packages.
pub fn system_program(names: &[&str], package: &str) -> Result<PathBuf> {
    let find = || names.iter().find_map(|name| which::which(name).ok());
    if find().is_none() {
        system_packages(&[package])?;
    }
    find().with_context(|| format!("{} is still not on PATH", names[0]))
}

pub fn rust_components() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cargo(&format!("{subcommand} --version")).text().is_none() {
            say(&format!("Installing {component} with rustup"));
            command("rustup").args(["component", "add", component]).run()?;
        }
    }
    Ok(())
}

/// Folders to put first on `PATH` to build for the browser.
pub struct WasmTools(Vec<PathBuf>);

impl WasmTools {
    pub fn find() -> Result<Self> {
        let mut folders: Vec<PathBuf> = wasm_compiler()?.into_iter().collect();
        if which::which("trunk").is_err() || which::which("wasm-opt").is_err() {
            folders.push(conda("trunk", "trunk", &["trunk", "binaryen"]).or_else(|_| {
                system_program(&["wasm-opt"], "binaryen")?;
                cargo_install("trunk", "trunk", "0.21.14")
            })?);
        }
        let version = locked_version("wasm-bindgen")?;
        if command("wasm-bindgen").arg("--version").text().is_none_or(|found| !found.ends_with(&version)) {
            folders.insert(0, cargo_install("wasm-bindgen-cli", "wasm-bindgen", &version)?);
        }
        Ok(Self(folders))
    }

    pub fn command(&self, program: &str) -> Result<Command> {
        let path =
            env::join_paths(self.0.iter().cloned().chain(env::split_paths(&env::var_os("PATH").unwrap_or_default())))?;
        let mut command = command(which::which_in(program, Some(&path), ".")?);
        // Its own target folder, because two compilers would each rebuild what the other built.
        command.env("PATH", path).env("CARGO_TARGET_DIR", std::path::absolute("target/wasm")?);
        Ok(command)
    }
}

/// `None` when the compiler on `PATH` can build for WASM.
fn wasm_compiler() -> Result<Option<PathBuf>> {
    let has_target = || {
        command("rustc")
            .args(["--print", "target-libdir", "--target", WASM_TARGET])
            .text()
            .is_some_and(|folder| Path::new(&folder).exists())
    };
    if !has_target() && !cache()?.join("wasm/bin/rustc").exists() {
        say("Adding the WASM target with rustup");
        if command("rustup").args(["target", "add", WASM_TARGET]).run().is_err() {
            say("rustup could not add it; taking a compiler that has it from conda-forge");
        }
    }
    if has_target() { Ok(None) } else { conda("wasm", "rustc", &CONDA_RUST).map(Some) }
}

fn locked_version(package: &str) -> Result<String> {
    let lock = fs::read_to_string("Cargo.lock")?;
    let version = lock
        .lines()
        .skip_while(|line| *line != format!("name = \"{package}\""))
        .nth(1)
        .and_then(|line| line.split('"').nth(1));
    version.map(Into::into).with_context(|| format!("Cargo.lock has no {package}"))
}

/// The variables that tell the tests where the browsers and the terminal are.
pub fn test_tools() -> Result<Vec<(&'static str, PathBuf)>> {
    Ok(vec![
        ("CHROMIUM", system_program(&["chromium", "google-chrome", "chromium-browser"], "chromium")?),
        ("CHROMEDRIVER", system_program(&["chromedriver"], "chromium-driver")?),
        (
            "FIREFOX",
            system_program(&["firefox-esr", "firefox"], "firefox-esr").or_else(|_| program("firefox", "firefox"))?,
        ),
        ("GECKODRIVER", program("geckodriver", "geckodriver")?),
        ("AXE_SCRIPT", axe()?),
        ("SHELLCHECK_BIN", program("shellcheck", "shellcheck")?),
        ("PWSH_BIN", program("pwsh", "powershell")?),
        ("TMUX_BIN", system_program(&["tmux"], "tmux")?),
    ])
}

fn axe() -> Result<PathBuf> {
    let prefix = cache()?.join(AXE);
    let script = prefix.join("node_modules/axe-core/axe.min.js");
    if !script.exists() {
        say(&format!("Installing {AXE} with npm into {}", prefix.display()));
        let npm = program("npm", "nodejs")?;
        let path = env::join_paths(
            npm.parent().map(Into::into).into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap_or_default())),
        )?;
        command(npm)
            .env("PATH", path)
            .args(["install", "--silent", "--ignore-scripts", "--no-audit", "--prefix"])
            .arg(&prefix)
            .arg(AXE)
            .run()?;
    }
    Ok(script)
}

/// The variables that tell the lab where its programs are. `None` where it cannot run.
pub fn lab() -> Result<Option<[(&'static str, PathBuf); 2]>> {
    if !is_root_on_linux() {
        return Ok(None);
    }
    let needed = [
        ("ip", "iproute2"),
        ("iptables", "iptables"),
        ("nft", "nftables"),
        ("conntrack", "conntrack"),
        ("curl", "curl"),
        ("openssl", "openssl"),
        ("sysctl", "procps"),
        ("journalctl", "systemd"),
        ("unshare", "util-linux"),
    ];
    let missing: Vec<&str> =
        needed.into_iter().filter(|(program, _)| which::which(program).is_err()).map(|(_, package)| package).collect();
    if !missing.is_empty() {
        system_packages(&missing)?;
    }
    let programs = conda("cluster", "kubelet", &CLUSTER)?;
    Ok(Some([("LAB_BIN", programs), ("LAB_PACKAGES", unpacked(&["containerd", "busybox-static"])?)]))
}

/// Debian's packages in the cache. Installed, containerd would run on this machine itself.
fn unpacked(packages: &[&str]) -> Result<PathBuf> {
    let folder = cache()?.join("lab-packages");
    if !folder.exists() {
        say(&format!("Unpacking {} into {}", packages.join(", "), folder.display()));
        let work = cache()?.join("lab-downloads");
        fs::create_dir_all(&work)?;
        let script = "apt-get -qq update; apt-get -qq download \"$@\"; for deb in *.deb; do dpkg -x \"$deb\" root; rm \"$deb\"; done";
        command("sh").current_dir(&work).args(["-ec", script, "sh"]).args(packages).run()?;
        fs::rename(work.join("root"), &folder)?;
    }
    Ok(folder)
}
