//! What a command that people run as root must not do.

use crate::{
    fix::{BACKUP, FixRule},
    pattern,
    template::template_parts,
    yaml::Mistake,
};

/// The ways in which a fix could do harm that it gives no way back from.
pub fn dangers_in(fix: &FixRule) -> Vec<Mistake> {
    let Some(command) = &fix.command else { return Vec::new() };
    // A pod's controller makes it anew.
    let text = command.replace("delete pod", "restart pod").replace("2>/dev/null", "").replace(">/dev/null", "");
    let replaces = pattern!(
        r"(?m)(^|[\s;(|&])(rm|mv|truncate|shred|(sed|yq) -i|helm (upgrade|uninstall)|Remove-Item|Move-Item|Set-Content|kubeadm (reset|certs renew)|kubectl [^|\n]*\b(replace|patch|edit|set env|set image|delete))\s"
    )
    .is_match(&text);
    let changes = pattern!(
        r#"(?m)(^|[\s;(|&])(tee|dd|cp|ln|swapoff|sysctl -w|update-alternatives|ethtool -K|Copy-Item|ip6?tables\S* [^|\n]*-[AIFDXP]|nft (add|insert|delete|flush)|ip [^|\n]*\b(add|del|delete|flush|replace|set)|kubectl [^|\n]*\b(apply|scale|taint|label|annotate|drain)|(aws|az|gcloud|eksctl|talosctl) [^|\n]*\b(delete|reset|patch|update|modify)\S*)\s|\s>>? ?["'/]"#
    )
    .is_match(&text);
    let keeps_a_copy = template_parts(command).iter().any(|(_, name)| *name == Some(BACKUP));
    let has_sealed_blank = pattern!(r"(?s)<<-?\s*['\x22].*\{\{[a-z_]+\}\}").is_match(command);
    let dangers = [
        (
            (replaces || changes) && fix.undo.is_none(),
            "the command deletes or changes something, so the fix needs `undo`",
        ),
        (replaces && !keeps_a_copy, "the command deletes or overwrites, so it must first keep a copy in `{{backup}}`"),
        (
            has_sealed_blank,
            "no variable can stand in for a placeholder in a quoted here-document; leave its mark unquoted",
        ),
    ];
    let found = dangers.into_iter().filter(|(is_found, _)| *is_found);
    found.map(|(_, message)| Mistake { line: command.line, message: message.into() }).collect()
}

/// A check may start a throwaway pod or try a setting out, and is then no proof to run before all else.
pub fn only_reads(command: &str) -> bool {
    !pattern!(r"kubectl [^|\n]*\b(run|debug) |ethtool -K").is_match(command)
}
