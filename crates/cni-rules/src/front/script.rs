//! The read-only scripts for a node on which nothing can be installed.

const STATE: &str = include_str!("scripts/state.sh");
const CALLS: &str = include_str!("scripts/calls.sh");
const MASK: &str = include_str!("scripts/mask.sh");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shell {
    Sh,
    PowerShell,
}

/// A script to paste into a node's shell. Its output holds no secret, and is evidence for a diagnosis.
pub fn script(shell: Shell) -> String {
    if shell == Shell::PowerShell {
        return include_str!("scripts/node.ps1").into();
    }
    let lines = [STATE, CALLS, MASK].into_iter().flat_map(str::lines).filter(|line| !line.contains("# shellcheck"));
    let body: String = lines.flat_map(|line| [line, "\n"]).collect();
    format!(
        "sh <<'CNI_DOCTOR' # CNI_DOCTOR_SCRIPT\n\
         # Reads this node's state for cni-doctor, and calls its API server. It changes nothing. Run it as root.\n\
         {body}{{ echo cni-doctor-script/1; state; calls; echo 'source/1: {{}}'; }} </dev/null 2>/dev/null | mask\n\
         CNI_DOCTOR\n"
    )
}

/// The part that only looks at the node, for `sh -c`. `NODE` may hold the node's name. Its output is not yet masked.
pub fn state_script() -> String {
    format!("{STATE}state")
}
