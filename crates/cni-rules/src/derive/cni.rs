//! Which CNI this is, whether it is installed, and what is left of an earlier one.

use super::Case;
use crate::{
    facts::Grounds,
    model::{Client, Cni, Health, Workload},
    observed::Strength,
};

pub fn identify_cni(case: &mut Case<'_>) {
    let pods = || case.cluster.pods.values().filter_map(|pod| Some((cni_of(pod.workload)?, *pod)));
    let sets = || case.seen.daemon_sets.iter().filter_map(|set| Some((cni_of(set.workload)?, set)));
    for (cni, grounds) in pods()
        .map(|(cni, pod)| (cni, Grounds::of(pod)))
        .chain(sets().map(|(cni, set)| (cni, Grounds::of(set))))
        .take(200)
    {
        case.facts.offer("cni", cni.id(), grounds);
    }
    if let Some((cni, failure)) = case.subject.failures.iter().find_map(|failure| Some((failure.cni?, failure))) {
        // Canal's messages say Calico.
        if !(cni == Cni::Calico && case.facts.is("cni", &["canal"])) {
            case.facts.set("cni", cni.id(), Grounds::of(failure));
        }
    }
    let own = case.facts.get("cni").and_then(|fact| Cni::from_id(fact.value));
    let is_agent = |name: &str| !crate::text::contains_any(name, &["operator", "typha", "controller"]);
    let named = sets().map(|(cni, set)| (cni, set.name.as_str(), &set.namespace));
    let of_pods = pods().map(|(cni, pod)| (cni, pod.name.rsplit_once('-').map_or("", |(set, _)| set), &pod.namespace));
    if let Some((_, name, namespace)) = named.chain(of_pods).find(|(cni, name, _)| Some(*cni) == own && is_agent(name))
    {
        case.values.offer("cni_daemonset", name);
        // The operator installs into a namespace of its own.
        if let Some(cni) =
            case.facts.get("cni").filter(|_| name == "calico-node" && namespace.as_deref() == Some("kube-system"))
        {
            case.facts.offer("calico.install", "manifest", Grounds::new(Strength::Stated, cni.evidence.to_vec()));
        }
        namespace.iter().for_each(|namespace| case.values.offer("cni_namespace", namespace));
    }
}

pub fn judge_cni_presence(case: &mut Case<'_>) {
    let (seen, cluster) = (case.seen, case.cluster);
    let running: Vec<Cni> = cluster
        .pods
        .values()
        .map(|pod| pod.workload)
        .chain(seen.daemon_sets.iter().map(|set| set.workload))
        .filter_map(cni_of)
        .collect();
    let is_whole = |listing: &&crate::observed::Seen<crate::model::Listing>| {
        ["pod", "daemonset"].contains(&listing.kind.as_str())
            && listing.matching.is_none()
            && listing.namespace.as_ref().is_none_or(|name| name == "kube-system")
    };
    // Operators install their CNI outside kube-system.
    let listing = seen
        .listings
        .iter()
        .filter(is_whole)
        .map(|listing| Grounds::of(listing).stated_unless(listing.namespace.is_none()))
        .max_by_key(|grounds| grounds.strength);
    let is_built_in = case.facts.is("distro", &["k3s", "gke", "aks", "openshift"]);
    for pod in cluster.pods.values().filter(|pod| cni_of(pod.workload).is_some_and(|cni| !cni.is_add_on())) {
        let is_ready = pod.health == Health::Ready;
        let grounds = case
            .tie(&pod.place, is_ready)
            .map_or(Grounds::of(pod).stated(), |strength| Grounds::of(pod).at_most(strength));
        case.facts.offer("cni.pods", if is_ready { "ready" } else { "failing" }, grounds);
        case.facts.offer("cni.installed", "yes", Grounds::of(pod));
    }
    seen.daemon_sets
        .iter()
        .filter(|set| cni_of(set.workload).is_some())
        .for_each(|set| case.facts.offer("cni.installed", "yes", Grounds::of(set)));
    if let Some(grounds) = listing.clone().filter(|_| running.iter().all(|cni| cni.is_add_on()) && !is_built_in) {
        case.facts.offer("cni.installed", "no", grounds);
    }
    let belongs = |cni: Cni| {
        running.iter().any(|own| {
            *own == cni
                || [*own, cni].contains(&Cni::Canal)
                    && [*own, cni].iter().any(|one| matches!(one, Cni::Calico | Cni::Flannel))
        })
    };
    let files: Vec<(Cni, Grounds)> =
        seen.cni_configs.iter().filter_map(|file| Some((file.what, case.here(file, false)?))).collect();
    let called = case
        .subject
        .failures
        .iter()
        .filter(|failure| failure.client == Client::CniPlugin)
        .filter_map(|failure| Some((failure.cni?, Grounds::of(failure))));
    let spans_namespaces = seen.listings.iter().filter(is_whole).any(|listing| listing.namespace.is_none());
    let has_own_namespace = |cni: Cni| matches!(cni, Cni::Calico | Cni::Flannel);
    let would_show = |cni: Cni| !running.is_empty() || spans_namespaces || listing.is_some() && !has_own_namespace(cni);
    for (cni, grounds) in files
        .iter()
        .cloned()
        .chain(called)
        .filter(|(cni, _)| would_show(*cni) && !belongs(*cni) && (!is_built_in || *cni != Cni::Flannel))
    {
        let mut grounds = grounds.at_most(listing.as_ref().map_or(Strength::Stated, |listing| listing.strength));
        grounds.evidence.extend(listing.iter().flat_map(|listing| listing.evidence.clone()));
        case.facts.offer(
            "cni.leftover",
            "yes",
            grounds.saying(format!("The node still uses {}'s configuration, and no pod of it runs.", cni.id())),
        );
    }
    let mut main_files = files.iter().filter(|(cni, _)| !cni.is_add_on());
    if let Some((_, grounds)) = main_files.next().and_then(|(first, _)| main_files.find(|(other, _)| other != first)) {
        case.facts.offer(
            "cni.leftover",
            "yes",
            grounds.clone().stated().saying("The node holds the configuration of two CNIs.".into()),
        );
    }
}

fn cni_of(workload: Workload) -> Option<Cni> {
    if let Workload::Cni(cni) = workload { Some(cni) } else { None }
}

pub fn assume_defaults(case: &mut Case<'_>) {
    let is_operator = case.facts.is("calico.install", &["operator"]);
    let (namespace, name, selector, kubeconfig) = match case.facts.get("cni").and_then(|fact| Cni::from_id(fact.value))
    {
        Some(Cni::Calico) => (
            if is_operator { "calico-system" } else { "kube-system" },
            "calico-node",
            "k8s-app=calico-node",
            "calico-kubeconfig",
        ),
        Some(Cni::Canal) => (
            "kube-system",
            if case.facts.is("distro", &["rke2"]) { "rke2-canal" } else { "canal" },
            "k8s-app=canal",
            "calico-kubeconfig",
        ),
        Some(Cni::Cilium) => ("kube-system", "cilium", "k8s-app=cilium", ""),
        Some(Cni::Flannel) => ("kube-flannel", "kube-flannel-ds", "app=flannel", ""),
        Some(Cni::AwsVpc) => ("kube-system", "aws-node", "k8s-app=aws-node", ""),
        Some(Cni::Antrea) => ("kube-system", "antrea-agent", "component=antrea-agent", ""),
        Some(Cni::KubeRouter) => ("kube-system", "kube-router", "k8s-app=kube-router", ""),
        Some(Cni::Weave) => ("kube-system", "weave-net", "name=weave-net", ""),
        Some(Cni::Multus) => ("kube-system", "kube-multus-ds", "app=multus", "multus.d/multus.kubeconfig"),
        Some(Cni::Istio) => ("istio-system", "istio-cni-node", "k8s-app=istio-cni-node", "ZZZ-istio-cni-kubeconfig"),
        None => ("", "", "", ""),
    };
    let values = &mut case.values;
    values.offer("cni_namespace", namespace);
    values.offer("cni_daemonset", name);
    values.offer("cni_selector", selector);
    if !kubeconfig.is_empty() {
        values.offer("cni_kubeconfig", format!("/etc/cni/net.d/{kubeconfig}"));
    }
    values.offer(
        "endpoint_port",
        if case.facts.is("distro", &["eks", "gke", "aks", "kops"]) {
            443
        } else if case.facts.is("distro", &["microk8s"]) {
            16443
        } else {
            6443
        },
    );
    values.offer("api_port", values.get("endpoint_port").unwrap_or_default().to_owned());
}
