//! The install script, against a folder of release files.

use cni_doctor_tests::{binary::capture, root};
use std::{fs, process::Command};

#[test]
fn it_installs_only_what_matches_its_checksum() {
    let folder = tempfile::tempdir().unwrap();
    let sh = |script: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-ec", script]).current_dir(&folder).env("INSTALL", root().join("release/install.sh"));
        capture(shell.env("CNI_DOCTOR_URL", format!("file://{}", folder.path().display())), b"")
    };
    fs::write(folder.path().join("cni-doctor"), "#!/bin/sh\necho cni-doctor 9.9\n").unwrap();
    let sound = sh(
        r#"for name in linux-amd64 linux-arm64 darwin-amd64 darwin-arm64; do tar -czf cni-doctor-$name.tar.gz cni-doctor; done
        { sha256sum *.gz || shasum -a 256 *.gz; } >SHA256SUMS; CNI_DOCTOR_BIN="$PWD/my bin" sh "$INSTALL""#,
    );
    assert!(sound.code == 0 && sound.stdout.starts_with("Installed cni-doctor 9.9"), "{}", sound.stderr);
    let spoilt = sh(r#"for file in *.gz; do echo >>$file; done; CNI_DOCTOR_BIN=$PWD/other sh "$INSTALL""#);
    assert!(spoilt.code == 1 && spoilt.stderr.contains("checksum") && !folder.path().join("other").exists());
}
