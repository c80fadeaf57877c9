//! Builds the site, and the same as one file.

use crate::{
    pages,
    run::{Run, cargo, say},
    tools::WasmTools,
};
use anyhow::{Context, Result, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use sha2::{Digest, Sha256};
use std::{fs, io::Write};

const SINGLE_FILE: &str = "target/cni-doctor.html";
const OFFLINE_COPY: &str = "cni-doctor.html";
const BEFORE_TYPING: [&str; 4] = ["index.html", "style.css", "app.js", "app_bg.wasm"];
const MOST_KB: usize = 1200;
const MOST_KB_BEFORE_TYPING: usize = 200;

pub fn build_with_cli() -> Result<()> {
    cargo("build --locked").run()?;
    build()
}

/// The debug build of the command line must be current: it writes the causes' pages.
pub fn build() -> Result<()> {
    let tools = WasmTools::find()?;
    say("Building the site into dist/");
    // trunk runs offline, so that it takes its helpers from PATH.
    tools.command("cargo")?.args(["fetch", "--locked"]).run()?;
    // Panic messages would otherwise carry the builder's own paths.
    let home = std::env::var_os("CARGO_HOME")
        .map(Into::into)
        .or_else(|| Some(std::env::home_dir()?.join(".cargo")))
        .unwrap_or_default();
    let remap = format!("--remap-path-prefix={}=", home.join("registry/src").display());
    // trunk takes only `true` or `false` in this variable.
    tools
        .command("trunk")?
        .env_remove("NO_COLOR")
        .env("CARGO_ENCODED_RUSTFLAGS", remap)
        .args(["build", "--locked"])
        .run()?;
    let page = fs::read_to_string("dist/index.html")?;
    let script = between(&page, "<script type=\"module\">", "</script>")?;
    fs::write("dist/index.html", page.replace("SCRIPT_HASH;", &format!("{};", hash(script))))?;
    fs::write(SINGLE_FILE, single_file(&page, script)?)?;
    fs::copy(SINGLE_FILE, format!("dist/{OFFLINE_COPY}"))?;
    pages::write()?;
    say(&format!("Wrote dist/, and the whole site as one file to {SINGLE_FILE}"));
    Ok(())
}

fn between<'t>(text: &'t str, start: &str, end: &str) -> Result<&'t str> {
    let found = text.split_once(start).and_then(|(_, rest)| rest.split_once(end));
    found.map(|(inner, _)| inner).with_context(|| format!("dist/index.html has no `{start}`"))
}

/// How a Content-Security-Policy names an inline script or style.
fn hash(inline: &str) -> String {
    format!("'sha256-{}'", STANDARD.encode(Sha256::digest(inline)))
}

fn single_file(page: &str, start_up: &str) -> Result<String> {
    let embed = |name: &str| {
        Ok(format!(
            "<script type=\"text/plain\" id=\"{name}\">{}</script>",
            STANDARD.encode(fs::read(format!("dist/{name}"))?)
        ))
    };
    let files = ["app_bg.wasm", "engine.js", "engine_bg.wasm"].into_iter().map(embed).collect::<Result<String>>()?;
    let bytes = "Uint8Array.from(atob(document.getElementById(\"app_bg.wasm\").textContent), (c) => c.charCodeAt(0))";
    let (_, on_failure) = start_up.split_once("start()").context("the start-up script in Trunk.toml has changed")?;
    let script = format!("{}\n__wbg_init({{module_or_path: {bytes}}}){on_failure}", fs::read_to_string("dist/app.js")?);
    let style = fs::read_to_string("dist/style.css")?;
    let policy = format!(
        "default-src 'none'; script-src 'wasm-unsafe-eval' {}; worker-src blob:; style-src {}; img-src data:; base-uri 'none'; form-action 'none'",
        hash(&script),
        hash(&style)
    );
    let style_link = format!("<link rel=\"stylesheet\"{}>", between(page, "<link rel=\"stylesheet\"", ">")?);
    let page = page
        .replace(between(page, "Content-Security-Policy\" content=\"", "\"")?, &policy)
        .replace(between(page, "FILE</code>.</p>", "</main>")?, "\n")
        .replace("</body>", &format!("{files}</body>"));
    Ok(page.replace(&style_link, &format!("<style>{style}</style>")).replace(start_up, &script))
}

pub fn check_size() -> Result<()> {
    let (mut total, mut before_typing) = (0, 0);
    for entry in fs::read_dir("dist")? {
        let entry = entry?;
        // The page loads neither.
        if entry.file_name() == OFFLINE_COPY || entry.file_name() == "causes" {
            continue;
        }
        let mut packer = brotli::CompressorWriter::new(Vec::new(), 4096, 11, 24);
        packer.write_all(&fs::read(entry.path())?)?;
        let size = packer.into_inner().len();
        total += size;
        before_typing += if BEFORE_TYPING.iter().any(|name| entry.file_name() == *name) { size } else { 0 };
    }
    say(&format!(
        "With Brotli the site is {} KB, and {} KB before the user can type",
        total.div_ceil(1000),
        before_typing.div_ceil(1000)
    ));
    ensure!(
        total <= MOST_KB * 1000 && before_typing <= MOST_KB_BEFORE_TYPING * 1000,
        "the limits are {MOST_KB} KB and {MOST_KB_BEFORE_TYPING} KB"
    );
    Ok(())
}
