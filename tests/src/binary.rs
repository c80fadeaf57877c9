//! Runs the real `cni-doctor`.

use std::{
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
};

pub struct Output {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn path() -> PathBuf {
    let own = std::env::current_exe().unwrap();
    let built = own.ancestors().skip(1).take(2).map(|folder| folder.join("cni-doctor")).find(|path| path.is_file());
    built.expect("cni-doctor is not built; run `cargo xtask test`")
}

pub fn run(arguments: &[&str], stdin: impl AsRef<[u8]>) -> Output {
    capture(Command::new(path()).args(arguments), stdin.as_ref())
}

pub fn capture(command: &mut Command, stdin: &[u8]) -> Output {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A program may exit without reading its input.
        scope.spawn(move || pipe.write_all(stdin));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Output { code: output.status.code().unwrap_or(-1), stdout: text(&output.stdout), stderr: text(&output.stderr) }
}

impl Output {
    pub fn json<T: serde::de::DeserializeOwned>(&self) -> T {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {}{}", self.stdout, self.stderr))
    }
}
