//! `cargo xtask`: builds, serves, tests and measures cni-doctor, and installs what that needs.

mod check;
mod measure;
mod pages;
mod release;
mod run;
mod serve;
mod site;
mod tools;

use clap::Parser;
use std::{env, path::Path};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Write the site to dist/, and the same as one file to target/cni-doctor.html
    Build,
    /// Build the site and serve it on loopback
    Serve {
        #[arg(long, default_value_t = 8080)]
        port: u16,
    },
    /// Build a static binary and its archive into target/packages, and for Linux an image; then do as `index`
    Release {
        /// This machine's by default
        #[arg(long)]
        target: Option<String>,
        #[arg(long, value_name = "OWNER/NAME", env = "GITHUB_REPOSITORY")]
        repository: Option<String>,
    },
    /// Write the checksums, the install script and the krew manifest for what is in target/packages
    Index {
        /// Where on GitHub the files will be published
        #[arg(long, value_name = "OWNER/NAME", env = "GITHUB_REPOSITORY")]
        repository: Option<String>,
    },
    /// Run every check: linters, tests, browser tests and the lab
    Test {
        /// Run only `cargo test` with these arguments, such as `--test browser`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        only: Vec<String>,
    },
    /// Take every fault of the lab round its loop, or those named
    Lab { faults: Vec<String> },
    /// Measure speed and memory beside ripgrep, in Chromium and against a mock API server
    Bench {
        /// Any of `files`, `limits`, `browser` and `collect`; all by default
        parts: Vec<String>,
    },
    /// Fuzz each parser and the redactor
    Fuzz {
        /// Seconds for each target
        #[arg(long, default_value_t = 300)]
        seconds: u32,
        /// All by default
        targets: Vec<String>,
    },
}

fn main() -> anyhow::Result<()> {
    let task = Task::parse();
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?;
    match task {
        Task::Build => site::build_with_cli(),
        Task::Release { target, repository } => release::build(target, repository),
        Task::Index { repository } => release::index(repository),
        Task::Serve { port } => site::build_with_cli().and_then(|()| serve::serve(port)),
        Task::Test { only } => check::run(&only),
        Task::Lab { faults } => check::lab(&faults),
        Task::Bench { parts } => measure::bench(&parts),
        Task::Fuzz { seconds, targets } => measure::fuzz(seconds, &targets),
    }
}
