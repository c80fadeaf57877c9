//! Every check, in the order that fails soonest.

use crate::{
    run::{Run, cargo, command, say},
    site,
    tools::{self, WASM_TARGET, WasmTools},
};
use anyhow::{Context, Result};

/// `only` holds arguments for `cargo test`; with any, the linters are left out.
pub fn run(only: &[String]) -> Result<()> {
    if only.is_empty() {
        lint()?;
    }
    cargo("build --workspace --exclude cni-doctor-fuzz --locked --bins").run()?;
    site::build()?;
    site::check_size()?;
    let mut test = cargo("test --workspace --exclude cni-doctor-fuzz --locked --no-fail-fast");
    test.args(only).envs(tools::test_tools()?);
    let lab = tools::lab()?;
    test.envs(lab.iter().flatten().cloned());
    say("Running the tests");
    test.run()?;
    if lab.is_none() {
        say("SKIPPED: THE LAB DID NOT RUN. It needs root on Linux. Only its recorded verdicts were checked.");
    }
    Ok(())
}

pub fn lab(faults: &[String]) -> Result<()> {
    let tools = tools::lab()?.context("the lab needs root on Linux")?;
    cargo("build --locked").run()?;
    let wanted = if faults.is_empty() { "all".into() } else { faults.join(",") };
    cargo("test -p cni-doctor-tests --locked --test lab -- --nocapture closed_loop")
        .envs(tools)
        .env("LAB_FAULTS", wanted)
        .run()
}

fn lint() -> Result<()> {
    tools::rust_components()?;
    say("Checking the format");
    cargo("fmt --all --check").run()?;
    say("Running clippy for this machine");
    cargo("clippy --workspace --all-targets --locked -- --deny warnings").run()?;
    say("Running clippy for WASM");
    let packages = "clippy -p cni-doctor-web -p cni-doctor-worker -p cni-rules -p cni-rulebook -p cni-bundle --all-targets --locked --target";
    WasmTools::find()?
        .command("cargo")?
        .args(packages.split(' '))
        .args([WASM_TARGET, "--", "--deny", "warnings"])
        .run()?;
    say("Linting the shell scripts, the style sheet and the workflows");
    let scripts = command("git")
        .args(["ls-files", "*.sh", ".ci/run", "tests/lab/node/calico"])
        .text()
        .context("git lists no script")?;
    command(tools::program("shellcheck", "shellcheck")?)
        .args(["--external-sources", "--source-path=SCRIPTDIR"])
        .args(scripts.lines())
        .run()?;
    command(tools::program("biome", "biome")?).args(["lint", "--error-on-warnings", "public"]).run()?;
    command(tools::program("actionlint", "actionlint")?).run()
}
