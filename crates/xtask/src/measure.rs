//! The long runs, which are no part of `cargo xtask test`.

use crate::{
    run::{Run, cargo, command, say},
    site, tools,
};
use anyhow::Result;
use std::fs;

const FUZZ_TARGETS: [&str; 5] = ["paste", "credentials", "redact", "archive", "rules"];

pub fn bench(parts: &[String]) -> Result<()> {
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    say("Building the release binary");
    cargo("build --release --locked").run()?;
    cargo("build --workspace --locked --bins --exclude cni-doctor-fuzz").run()?;
    let mut bench = command("target/debug/bench");
    bench
        .args(parts)
        .env("RIPGREP", tools::system_program(&["rg"], "ripgrep")?)
        .env("JQ", tools::system_program(&["jq"], "jq")?)
        .env("GNU_TIME", tools::system_program(&["gtime", "time"], "time")?);
    if is_wanted("browser") {
        site::build()?;
        bench.envs(tools::test_tools()?);
    }
    bench.run()
}

pub fn fuzz(seconds: u32, targets: &[String]) -> Result<()> {
    let program = tools::cargo_install("cargo-fuzz", "cargo-fuzz", "0.13.2")?.join("cargo-fuzz");
    let all = FUZZ_TARGETS.map(String::from);
    for target in if targets.is_empty() { &all[..] } else { targets } {
        let seeds = match target.as_str() {
            "paste" | "redact" => "tests/cases",
            "rules" => "rules/causes/node",
            _ => "fuzz/seeds",
        };
        let corpus = format!("fuzz/corpus/{target}");
        fs::create_dir_all(&corpus)?;
        say(&format!("Fuzzing {target} for {seconds} s"));
        // With no sanitizer it runs on stable Rust, and our crates forbid unsafe code.
        let run =
            ["run", "--sanitizer", "none", "--debug-assertions", "--codegen-units", "16", target, &corpus, seeds, "--"];
        command(&program)
            .args(run)
            .args([&format!("-max_total_time={seconds}"), "-max_len=6000", "-timeout=10", "-rss_limit_mb=1024"])
            .run()?;
    }
    Ok(())
}
