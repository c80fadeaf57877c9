//! The files of a release.

use crate::run::{Run, cargo, command, say};
use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use std::{fs, io::Write, path::Path};

const FOLDER: &str = "target/packages";
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A name, a mode and the content.
type Entry = (String, u32, Vec<u8>);

pub fn build(target: Option<String>, repository: Option<String>) -> Result<()> {
    let target =
        target.or_else(|| command("rustc").args(["--print", "host-tuple"]).text()).context("rustc names no target")?;
    let os = ["linux", "darwin", "windows"]
        .into_iter()
        .find(|os| target.contains(os))
        .context("the target's system is not one that is released")?;
    let arch = if target.starts_with("aarch64") { "arm64" } else { "amd64" };
    say(&format!("Building cni-doctor for {target}"));
    // macOS links its own library whatever is asked.
    let flags = if os == "darwin" { "-Cstrip=symbols" } else { "-Cstrip=symbols -Ctarget-feature=+crt-static" };
    cargo("rustc --release --locked -p cni-doctor --bin cni-doctor --target")
        .args([&target, "--"])
        .args(flags.split(' '))
        .run()?;
    package(Path::new(&format!("target/{target}/release")), os, arch)?;
    index(repository)
}

fn package(built: &Path, os: &str, arch: &str) -> Result<()> {
    let name = if os == "windows" { "cni-doctor.exe" } else { "cni-doctor" };
    let binary = (name.to_owned(), 0o755, fs::read(built.join(name))?);
    let licences = ["LICENSE-MIT", "LICENSE-APACHE"].map(|name| Ok((name.to_owned(), 0o644, fs::read(name)?)));
    let files = licences.into_iter().chain([Ok(binary.clone())]).collect::<Result<Vec<_>>>()?;
    fs::create_dir_all(FOLDER)?;
    fs::write(format!("{FOLDER}/cni-doctor-{os}-{arch}.tar.gz"), gzip(&tar(&files)?)?)?;
    if os == "linux" {
        fs::write(format!("{FOLDER}/cni-doctor-image-{arch}.tar"), image(binary, arch)?)?;
    }
    Ok(())
}

/// An OCI archive with nothing but the binary. The node's own programs are under `/host`.
fn image(binary: Entry, arch: &str) -> Result<Vec<u8>> {
    let layer = tar(&[(format!("bin/{}", binary.0), binary.1, binary.2)])?;
    let mut files: Vec<Entry> = Vec::new();
    let mut blob = |kind: &str, bytes: Vec<u8>| -> Value {
        let (sum, size) = (sha256(&bytes), bytes.len());
        files.push((format!("blobs/sha256/{sum}"), 0o644, bytes));
        json!({"mediaType": format!("application/vnd.oci.image.{kind}"), "digest": format!("sha256:{sum}"), "size": size})
    };
    let config = json!({
        "architecture": arch,
        "os": "linux",
        "config": {"Env": ["PATH=/bin"], "Cmd": ["cni-doctor", "probe"]},
        "rootfs": {"type": "layers", "diff_ids": [format!("sha256:{}", sha256(&layer))]},
    });
    let (config, layer) = (blob("config.v1+json", config.to_string().into()), blob("layer.v1.tar+gzip", gzip(&layer)?));
    let manifest = json!({"schemaVersion": 2, "mediaType": "application/vnd.oci.image.manifest.v1+json", "config": config, "layers": [layer]});
    let mut manifest = blob("manifest.v1+json", manifest.to_string().into());
    manifest["annotations"] = json!({"io.containerd.image.name": format!("localhost/cni-doctor:{VERSION}"), "org.opencontainers.image.ref.name": VERSION});
    let heads = [
        ("index.json", json!({"schemaVersion": 2, "manifests": [manifest]})),
        ("oci-layout", json!({"imageLayoutVersion": "1.0.0"})),
    ];
    files.extend(heads.map(|(name, value)| (name.into(), 0o644, value.to_string().into())));
    tar(&files)
}

/// Without a repository, the files name a server on this machine, so that they can be tried.
pub fn index(repository: Option<String>) -> Result<()> {
    let home = repository.map(|repository| format!("https://github.com/{repository}"));
    let url =
        home.as_ref().map_or("http://127.0.0.1:8000".into(), |home| format!("{home}/releases/download/v{VERSION}"));
    let mut names = fs::read_dir(FOLDER)?
        .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
        .collect::<Result<Vec<_>>>()?;
    names.retain(|name| name.starts_with("cni-doctor-") && name.contains(".tar"));
    names.sort();
    ensure!(!names.is_empty(), "{FOLDER} holds no archive; run `cargo xtask release`");
    let (mut sums, mut platforms) = (String::new(), String::new());
    for name in names {
        let sum = sha256(&fs::read(format!("{FOLDER}/{name}"))?);
        sums += &format!("{sum}  {name}\n");
        if let Some((os, arch)) =
            name["cni-doctor-".len()..].strip_suffix(".tar.gz").and_then(|platform| platform.split_once('-'))
        {
            let bin = if os == "windows" { "cni-doctor.exe" } else { "cni-doctor" };
            platforms += &format!(
                "    - selector: {{matchLabels: {{os: {os}, arch: {arch}}}}}\n      uri: {url}/{name}\n      sha256: {sum}\n      bin: {bin}\n"
            );
        }
    }
    let krew = format!(
        "apiVersion: krew.googlecontainertools.github.com/v1alpha2\nkind: Plugin\nmetadata:\n  name: cni-doctor\nspec:\n  version: v{VERSION}\n  \
         homepage: {}\n  shortDescription: Find why a node or its pod network fails\n  description: |\n    \
         Names why a node will not join, stays NotReady or leaves pods without a\n    network, with the evidence and the fix. It only reads.\n  platforms:\n{platforms}",
        home.as_ref().unwrap_or(&url)
    );
    let script = fs::read_to_string("release/install.sh")?.replace("@URL@", &url);
    for (name, text) in [("SHA256SUMS", sums), ("krew.yaml", krew), ("install.sh", script)] {
        fs::write(format!("{FOLDER}/{name}"), text)?;
    }
    say(&format!("Wrote {FOLDER}, to be published at {url}"));
    Ok(())
}

fn tar(files: &[Entry]) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, mode, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(*mode);
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(0);
        archive.append_data(&mut header, name, &bytes[..])?;
    }
    Ok(archive.into_inner()?)
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    packer.write_all(bytes)?;
    Ok(packer.finish()?)
}

fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}
