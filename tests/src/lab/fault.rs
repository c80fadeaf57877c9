//! The faults in `tests/lab/faults`.

use crate::support::root;
use std::fs;

pub struct Fault {
    /// Its cause's id, and after a dot what sets it apart from another fault with that cause.
    pub name: String,
    /// The title of the fix that is run.
    pub fix: String,
    /// Assignments of the variables that only the user can know.
    pub variables: Vec<String>,
    /// What the fix's text says to do after its command, with kubectl.
    pub afterwards: Vec<String>,
}

impl Fault {
    pub fn cause(&self) -> &str {
        self.name.split('.').next().unwrap()
    }
}

pub fn faults() -> Vec<Fault> {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let path = entry.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        let field = |mark: &str| {
            text.lines().filter_map(|line| line.strip_prefix(mark)).map(Into::into).collect::<Vec<String>>()
        };
        Fault {
            name: path.file_stem().unwrap().display().to_string(),
            fix: field("# fix: ").concat(),
            variables: field("# set: "),
            afterwards: field("# then: "),
        }
    };
    let mut faults: Vec<Fault> = fs::read_dir(root().join("tests/lab/faults")).unwrap().map(read).collect();
    faults.sort_by(|one, other| one.name.cmp(&other.name));
    faults
}
