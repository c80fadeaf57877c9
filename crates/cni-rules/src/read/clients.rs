//! Works out which program a message comes from.

use super::context::{Kind, Line};
use crate::{
    model::{Client, Cni, Workload},
    text::{
        contains_any,
        shell::{self, Command},
        starts_with_any,
    },
};
use aho_corasick::{AhoCorasick, AhoCorasickKind};
use std::sync::LazyLock;

/// Wording that gives a client away, the surest first.
const MARKS: [(Client, &[&str]); 7] = [
    (
        Client::CniPlugin,
        &[
            "plugin type=",
            "for sandbox",
            "networkPlugin cni",
            "Multus:",
            "PodSandbox",
            "pod sandbox",
            "sandbox container",
            "CNI request failed",
            "Error adding network",
            "Error deleting network",
            "error getting ClusterInformation: ",
        ],
    ),
    (
        Client::KubeProxy,
        &[
            "service-proxy-name",
            "proxier.go",
            "pkg/proxy",
            "server_others.go",
            "Failed to retrieve node info",
            ":kube-proxy\"",
            "ProxyServer",
            " Proxier",
            "kube-proxy running",
        ],
    ),
    (
        Client::CniAgent,
        &[
            "cni-installer",
            "token_watch",
            "CNI kubeconfig",
            "startup.go",
            "subsys=",
            "connection to apiserver",
            "Connected to apiserver",
            "SubnetManager",
            "ipamd",
            "IPAM",
            "weave",
            "kube-peers",
            "contacting APIServer",
            "antrea-agent",
            "Error running agent",
            "kube-router",
            "felix/",
            "k8s api-server",
            "datastore - retry",
            "to the datastore",
        ],
    ),
    (
        Client::Pod,
        &[
            "plugin/kubernetes",
            "plugin/ready",
            "coredns",
            "CoreDNS",
            "Calico datastore",
            "initialize datastore",
            "Error getting cluster information config",
            "kube-controllers",
        ],
    ),
    (
        Client::ControlPlane,
        &[
            "leases/kube-controller-manager",
            "leases/kube-scheduler",
            "system:kube-scheduler",
            "system:kube-controller-manager",
        ],
    ),
    (
        Client::Kubelet,
        &[
            "kubelet.go",
            "kubelet_node_status",
            "pkg/kubelet",
            "kube-node-lease",
            "register node",
            "/cacerts",
            "Remotedialer",
            "configmaps/cluster-info",
            "certificatesigningrequests",
            "csinodes",
            "ensure lease exists",
            "ensure node lease",
            "updating node status",
        ],
    ),
    (
        Client::Person,
        &[
            "Unable to connect to the server",
            "The connection to the server",
            "You must be logged in",
            "memcache.go:2",
            "Error from server",
        ],
    ),
];

static SEARCH: LazyLock<(AhoCorasick, Vec<usize>)> = LazyLock::new(|| {
    let marks = MARKS.iter().enumerate().flat_map(|(rank, (_, marks))| marks.iter().map(move |mark| (*mark, rank)));
    let (marks, ranks): (Vec<_>, Vec<_>) = marks.unzip();
    (
        AhoCorasick::builder().kind(Some(AhoCorasickKind::ContiguousNFA)).build(marks).expect("a few short phrases"),
        ranks,
    )
});

/// `expected` is what the command or remark above the line implies.
pub fn of_message(message: &str, program: Option<&str>, expected: Client) -> Client {
    let (search, ranks) = &*SEARCH;
    let marked =
        search.find_overlapping_iter(message).map(|found| ranks[found.pattern()]).min().map(|rank| MARKS[rank].0);
    let by_program = match program.unwrap_or_default() {
        "kubelet" | "k3s" | "rke2" | "hyperkube" | "microk8s.daemon-kubelite" => Client::Kubelet,
        "apiserver" | "kube-controller-manager" | "kube-scheduler" => Client::ControlPlane,
        name => Workload::named(name).client(),
    };
    match marked {
        // A CNI may have been given kube-proxy's credentials.
        Some(Client::KubeProxy) if expected == Client::CniPlugin => expected,
        // kube-proxy does not dial the ClusterIP, so this line is a neighbour's.
        None if expected == Client::KubeProxy && message.contains(".1:443") && !message.contains("reflector.go") => {
            by_program
        }
        // A kubelet only passes on what the plugin told it, and names other pods in passing.
        Some(client @ (Client::CniPlugin | Client::KubeProxy))
            if expected != Client::Pod || message.contains("andbox") =>
        {
            client
        }
        _ if by_program != Client::Unknown => by_program,
        Some(client @ Client::CniAgent) if expected != Client::Pod => client,
        Some(Client::Person)
            if matches!(expected, Client::CniAgent | Client::Pod | Client::KubeProxy)
                && message.starts_with("Error from") =>
        {
            Client::Person
        }
        _ if expected != Client::Unknown => expected,
        _ => marked.unwrap_or(Client::Unknown),
    }
}

pub fn of_command(command: &Command, pod: Option<&str>) -> Client {
    if let Some(pod) = pod {
        // An application's Deployment is on the pod network. An operator's often is not.
        let is_application = (command.mentions("deploy") || shell::is_pod_name(pod))
            && !contains_any(pod, &["operator", "controller", "typha", "proxy"]);
        return match Workload::named(pod) {
            Workload::Other if is_application => Client::Pod,
            workload => workload.client(),
        };
    }
    let about = match command.program() {
        "kubectl" => command.flag(&["--kubeconfig"]).unwrap_or_default().to_owned(),
        "journalctl" | "cat" | "tail" | "head" | "less" | "grep" | "crictl" | "docker" | "systemctl" | "cni-doctor" => {
            command.words.join(" ")
        }
        "kubeadm" if command.has("join") => return Client::Kubelet,
        _ => return Client::Unknown,
    };
    if about.contains("cni/net.d") || about.contains("cni.log") {
        Client::CniPlugin
    } else if about.contains("kube-proxy") || about.contains("kubeproxy") {
        Client::KubeProxy
    } else if contains_any(&about, &["kubelet", "k3s-agent", "rke2-agent"]) {
        Client::Kubelet
    } else if about.contains("kube-apiserver") {
        Client::ControlPlane
    } else if Cni::named_in(&about).is_some() || about.contains("cni-agent") {
        Client::CniAgent
    } else {
        Client::Unknown
    }
}

/// The component whose log a remark announces, as in "kube-proxy logs:".
pub fn of_remark(lower: &str) -> Client {
    const REACH: usize = 5;
    let words: Vec<&str> = lower.split([' ', '`', '\'', ',']).filter(|word| !word.is_empty()).collect();
    let announces = |word: &&str| starts_with_any(word, &["log", "says", "shows", "prints", "reports"]);
    let is_announced = |index: &usize| words[index.saturating_sub(REACH)..].iter().take(2 * REACH).any(announces);
    (0..words.len()).rev().filter(is_announced).find_map(|index| of_name(words[index])).unwrap_or(Client::Unknown)
}

pub fn of_name(name: &str) -> Option<Client> {
    Some(if name == "kubelet" { Client::Kubelet } else { Workload::named(name).client() })
        .filter(|client| *client != Client::Unknown)
}

/// In one unbroken log, lines that name no client are from the only client that the others name.
pub fn share_within(passage: &mut [Line]) {
    let mut named =
        passage.iter().filter(|line| line.kind == Kind::Log && line.client != Client::Unknown).map(|line| line.client);
    let Some(client) = named.next().filter(|first| named.all(|other| other == *first)) else { return };
    // kube-proxy never dials the ClusterIP, so such a line is a neighbour's.
    let fits = |line: &Line| client != Client::KubeProxy || !line.message.contains(".1:443");
    for line in passage.iter_mut().filter(|line| line.kind == Kind::Log && line.client == Client::Unknown && fits(line))
    {
        line.client = client;
    }
}
