//! Which CNI this is, whether it is installed, and what is left of an earlier one.

use super::{case::Case, facts::Grounds};
use crate::{
    model::{
        Fact, Health, Listing, Owner, Part, Placeholder, Strength,
        fact::{self, Client, Cni, Distro},
    },
    observed::seen::Seen,
    timeline::cluster::key_of,
};

pub fn identify_cni(case: &mut Case<'_>) {
    let pods = || case.cluster.pods.values().filter_map(|pod| Some((cni_of(pod.workload)?, *pod)));
    let sets = || case.seen.daemon_sets.iter().filter_map(|set| Some((cni_of(set.workload)?, set)));
    let listed =
        pods().map(|(cni, pod)| (cni, Grounds::of(pod))).chain(sets().map(|(cni, set)| (cni, Grounds::of(set))));
    listed.take(200).for_each(|(cni, grounds)| case.facts.offer(cni, grounds));
    if let Some((cni, failure)) = case.subject.failures.iter().find_map(|failure| Some((failure.cni?, failure))) {
        // Canal's messages say Calico.
        if !(cni == Cni::Calico && case.facts.is(Cni::Canal)) {
            case.facts.set(cni, Grounds::of(failure));
        }
    }
    let own = case.facts.value::<Cni>();
    let named = sets().map(|(_, set)| (set.workload, set.name.as_str(), &set.namespace));
    let of_pods =
        pods().map(|(_, pod)| (pod.workload, pod.name.rsplit_once('-').map_or("", |(set, _)| set), &pod.namespace));
    if let Some((_, name, namespace)) =
        named.chain(of_pods).find(|(agent, ..)| agent.cni == own && agent.part == Part::CniAgent)
    {
        case.values.offer(Placeholder::CniDaemonset, name);
        // The operator installs into a namespace of its own.
        let is_by_manifest = name == "calico-node" && namespace.as_deref() == Some("kube-system");
        if let Some(cni) = case.facts.get::<Cni>().filter(|_| is_by_manifest) {
            case.facts.offer(fact::CalicoInstall::Manifest, Grounds::new(Strength::Stated, cni.evidence.to_vec()));
        }
        namespace.iter().for_each(|namespace| case.values.offer(Placeholder::CniNamespace, namespace));
    }
}

pub fn judge_cni_presence(case: &mut Case<'_>) {
    let (seen, cluster) = (case.seen, case.cluster);
    // A removed CNI's pods may never finish terminating.
    let pods = || cluster.pods.values().filter(|pod| pod.health != Health::Gone);
    let workloads = pods().map(|pod| pod.workload).chain(seen.daemon_sets.iter().map(|set| set.workload));
    let running: Vec<Owner> = workloads.filter(|workload| workload.is_cni()).collect();
    let is_whole = |listing: &&Seen<Listing>| {
        ["pod", "daemonset"].contains(&listing.kind.as_str())
            && listing.matching.is_none()
            && !cluster.is_pod_list_cut
            && listing.namespace.as_ref().is_none_or(|name| name == "kube-system")
    };
    // Operators install their CNI outside kube-system.
    let listings = seen.listings.iter().filter(is_whole);
    let listing = listings
        .map(|listing| Grounds::of(listing).stated_unless(listing.namespace.is_none()))
        .max_by_key(|grounds| grounds.strength);
    let is_built_in = case.facts.is_any(&[Distro::K3s, Distro::Gke, Distro::Aks, Distro::Openshift]);
    for pod in pods().filter(|pod| pod.workload.is_cni() && !pod.workload.is_chained) {
        let is_ready = pod.health == Health::Ready;
        let grounds = case.here(pod, is_ready).unwrap_or(Grounds::of(pod).stated());
        case.facts.offer(if is_ready { fact::CniPods::Ready } else { fact::CniPods::Failing }, grounds);
        case.facts.offer(fact::CniInstalled::Yes, Grounds::of(pod));
    }
    for set in seen.daemon_sets.iter().filter(|set| set.workload.is_cni()) {
        case.facts.offer(fact::CniInstalled::Yes, Grounds::of(set));
    }
    // A manifest may hold one DaemonSet for each processor or system, of which most want no pod.
    let mut sets =
        seen.daemon_sets.iter().filter(|set| set.workload.part == Part::CniAgent && !set.workload.is_chained);
    if let Some(set) = sets.clone().next().filter(|_| sets.all(|set| set.desired == Some(0))) {
        case.facts.offer(fact::CniPodState::Absent, Grounds::of(set));
    }
    find_node_without_agent(case);
    // A list of known names proves no absence, and a pod with an address of its own proves some CNI.
    let served = cluster.pods.values().find(|pod| pod.workload.part == Part::AddOn && pod.health == Health::Ready);
    // It may be a CNI that has since been removed.
    let is_served_here = !case.facts.is(fact::CniConfig::Empty);
    if let Some(pod) = served.filter(|_| is_served_here && running.iter().all(|own| own.is_chained)) {
        case.facts.offer(
            fact::CniInstalled::Yes,
            Grounds::of(pod).stated().saying("Pods have addresses, so some CNI is at work.".into()),
        );
    } else if let Some(grounds) = listing.clone().filter(|_| running.iter().all(|own| own.is_chained) && !is_built_in) {
        let has_stranger = case.facts.is(fact::CniStrangerListed::Yes);
        case.facts.offer(fact::CniInstalled::No, grounds.stated_unless(!has_stranger && served.is_none()));
    }
    let belongs = |cni: Cni| {
        running.iter().filter_map(|own| own.cni).any(|own| {
            own == cni
                || [own, cni].contains(&Cni::Canal)
                    && [own, cni].iter().any(|one| matches!(one, Cni::Calico | Cni::Flannel))
        })
    };
    let files: Vec<(Owner, Grounds)> =
        seen.cni_configs.iter().filter_map(|file| Some((file.plugin, case.here(file, false)?))).collect();
    let by_plugin = case.subject.failures.iter().filter(|failure| failure.client == Client::CniPlugin);
    let called = by_plugin.filter_map(|failure| Some((failure.cni?, Grounds::of(failure))));
    let spans_namespaces = seen.listings.iter().filter(is_whole).any(|listing| listing.namespace.is_none());
    let has_own_namespace = |cni: Cni| matches!(cni, Cni::Calico | Cni::Flannel);
    let would_show = |cni: Cni| !running.is_empty() || spans_namespaces || listing.is_some() && !has_own_namespace(cni);
    let used = files.iter().filter_map(|(file, grounds)| Some((file.cni?, grounds.clone()))).chain(called);
    for (cni, grounds) in
        used.filter(|(cni, _)| would_show(*cni) && !belongs(*cni) && (!is_built_in || *cni != Cni::Flannel))
    {
        let mut grounds = grounds.at_most(listing.as_ref().map_or(Strength::Stated, |listing| listing.strength));
        grounds.evidence.extend(listing.iter().flat_map(|listing| listing.evidence.clone()));
        let detail = format!("The node still uses {}'s configuration, and no pod of it runs.", cni.value());
        case.facts.offer(fact::CniLeftover::Yes, grounds.saying(detail));
    }
    let mut stale =
        seen.cni_configs.iter().filter(|file| !file.plugin.is_chained && case.tie(&file.place, false).is_some());
    let stale = stale.find(|file| !running.is_empty() && file.plugin.cni.is_some_and(|cni| !belongs(cni)));
    stale
        .and_then(|file| file.path.as_ref())
        .into_iter()
        .for_each(|path| case.values.offer(Placeholder::OldCniConfig, path));
    let mut main_files = files.iter().filter(|(file, _)| !file.is_chained);
    if let Some((_, grounds)) =
        main_files.next().and_then(|(first, _)| main_files.find(|(other, _)| other.cni != first.cni))
    {
        let detail = "The node holds the configuration of two CNIs.".into();
        case.facts.offer(fact::CniLeftover::Yes, grounds.clone().stated().saying(detail));
    }
}

/// The CNI has a DaemonSet, and the whole list of the node's pods has none of it. On Windows it may be a service.
fn find_node_without_agent(case: &mut Case<'_>) {
    let (cluster, Some(key)) = (case.cluster, &case.subject.key) else { return };
    let is_agent = |workload: Owner| workload.part == Part::CniAgent && !workload.is_chained;
    let is_nodes = |list: &&Seen<Listing>| {
        list.kind == "pod" && list.namespace.is_none() && list.matching.as_deref().map(key_of).as_ref() == Some(key)
    };
    let set = case.seen.daemon_sets.iter().find(|set| is_agent(set.workload));
    let has_agent = cluster
        .pods
        .values()
        .any(|pod| is_agent(pod.workload) && cluster.node_of_pod(pod).is_none_or(|own| own == key));
    let is_not_ready = cluster.nodes.get(key).is_some_and(|node| node.ready == Some(false));
    if let Some((list, set)) = case.seen.listings.iter().find(is_nodes).zip(set)
        && !has_agent
        && is_not_ready
        && !case.facts.is(fact::Os::Windows)
    {
        case.facts.offer(
            fact::CniPodState::Absent,
            Grounds::of(set).and(list).stated_unless(case.facts.is(fact::CniConfig::Empty)),
        );
    }
}

fn cni_of(workload: Owner) -> Option<Cni> {
    workload.cni.filter(|_| workload.is_cni())
}
