//! What a file's path in a known support bundle says about its node and its command.

/// The engine's name for a node that is known to be the failing one, though not by name.
const THE_NODE: &str = "failing-node";

/// A file's name without extensions, and the command whose output it holds.
const COMMANDS: [(&[&str], &str); 12] = [
    (&["iptables-save", "iptablessave", "iptables-save--c", "ipv4_tables"], "iptables-save"),
    (&["iptables-legacy-save", "iptables-legacy-save--c"], "iptables-legacy-save"),
    (&["iptables-nft-save", "iptables-nft-save--c"], "iptables-nft-save"),
    (&["ip-route", "iproute", "ip-route-table", "ip--4-r", "ipv4_route"], "ip route"),
    (&["ip-route-v6", "ip6route", "ipv6route", "ip--6-r", "ipv6_route"], "ip -6 route"),
    (&["psa"], "crictl ps -a"),
    (&["ps"], "ps aux"),
    (&["date"], "date"),
    (&["journalctl-kubelet", "kubelet"], "journalctl -u kubelet"),
    (&["kube-proxy", "crictl-logs-kube-proxy"], "cat kube-proxy.log"),
    (&["cni"], "cat cni.log"),
    (&["ipamd", "crictl-logs-kube-flannel", "journalctl_calico_node"], "cat cni-agent.log"),
];

/// Folders that only a collector run on one node makes.
const NODE_FOLDERS: [&str; 11] = [
    "diagnostics",
    "networking",
    "systeminfo",
    "journald",
    "systemlogs",
    "var_log",
    "kubelet",
    "ipamd",
    "sysctls",
    "crictl",
    "run-host",
];

/// Files that hold only the collector's own log, or the errors of a read that failed.
const NOISE: [&str; 5] =
    ["cilium-sysdump.log", "collector-output.log", "-logs-errors.log", "-stderr.txt", "analysis.json"];

#[derive(Default)]
pub struct Hint {
    pub node: Option<String>,
    pub command: Option<String>,
}

/// `None` for a file that is not worth reading.
pub fn hint(path: &str) -> Option<Hint> {
    let parts: Vec<&str> = path.split(['/', '\\']).collect();
    let (file, folders) = parts.split_last()?;
    if NOISE.iter().any(|noise| file.ends_with(noise)) {
        return None;
    }
    let stem = file.split('.').next().unwrap_or_default();
    let node = node(folders);
    let known = COMMANDS.iter().find(|(names, _)| names.contains(&stem)).map(|(_, command)| (*command).to_owned());
    let command = match (pod(folders, file), agent_pod(folders)) {
        (Some(pod), _) => Some(format!("kubectl logs {pod}")),
        // The agent shares its node's network, so the output is that node's.
        (None, Some(agent)) => return Some(Hint { node: Some(format!("pod/{agent}")), command: known }),
        _ => known,
    };
    Some(Hint { node, command })
}

fn node(folders: &[&str]) -> Option<String> {
    // Rancher's collector names its folder `<host>-YYYY-MM-DD_HH_MM_SS`.
    let rancher_host = folders.iter().rev().find_map(|folder| {
        let (host, time) = folder.split_at_checked(folder.len().checked_sub(20)?)?;
        time.bytes()
            .zip(b"-0000-00-00_00_00_00")
            .all(|(byte, shape)| if *shape == b'0' { byte.is_ascii_digit() } else { byte == *shape })
            .then_some(host)
    });
    let is_cluster_wide = folders.contains(&"kubectl") || folders.last() == Some(&"podlogs");
    match folders {
        _ if is_cluster_wide => None,
        [.., "host-collectors", node, _] | [.., "nodes", node] | [.., "nodes", node, _] => Some((*node).into()),
        _ if rancher_host.is_some() => rancher_host.map(Into::into),
        _ => folders.iter().rev().take(3).any(|folder| NODE_FOLDERS.contains(folder)).then(|| THE_NODE.into()),
    }
}

/// The pod whose log this is. The name may still end in its container's, which the engine trims against the pod list.
fn pod<'p>(folders: &[&'p str], file: &'p str) -> Option<&'p str> {
    const NAMESPACES: [&str; 4] = ["kube-system-", "calico-system-", "kube-flannel-", "tigera-operator-"];
    let is_log = file.ends_with(".log");
    match folders {
        [.., pod] if file == "logs.txt" => Some(pod),
        [.., "pods", "logs", _, pod] => Some(pod),
        [.., "podlogs"] => Some(
            NAMESPACES
                .iter()
                .find_map(|namespace| file.strip_prefix(namespace))
                .unwrap_or(file)
                .trim_end_matches("-previous"),
        ),
        // `<namespace>_<pod>_<uid>/<container>/<n>.log` and `<pod>_<namespace>_<container>-<id>.log`, as the kubelet keeps them.
        [.., folder, _]
            if is_log && folder.matches('_').count() == 2 && file.starts_with(|c: char| c.is_ascii_digit()) =>
        {
            folder.split('_').nth(1)
        }
        _ if is_log && file.matches('_').count() == 2 => file.split('_').next(),
        [.., "nodes", _, _] if is_log => file.split('.').next(),
        _ if is_log => file.strip_prefix("logs-"),
        _ => None,
    }
}

fn agent_pod<'p>(folders: &[&'p str]) -> Option<&'p str> {
    folders.iter().rev().find_map(|folder| folder.strip_prefix("cilium-bugtool-"))
}
