//! Who reaches which of the API's addresses, and what those addresses are.

use super::{Case, cluster::Target};
use crate::{
    facts::Grounds,
    model::{Attempt, Client, Failure, Health, Outcome, Range, Setting, Stage, Workload},
    net::{Address, is_virtual_interface, parse_ip},
    observed::Seen,
};

/// VirtualBox and QEMU give every guest this address on its NAT interface.
const NAT_GUEST: &str = "10.0.2.15";

pub fn derive(case: &mut Case<'_>) {
    offer_addresses(case);
    let (seen, cluster) = (case.seen, case.cluster);
    let is_own_or_success = |attempt: &&Seen<Attempt>| {
        attempt.failure().is_none_or(|failure| failure.stage() != Stage::Connect)
            || cluster.node_of(&attempt.place).is_some_and(|node| cluster.is_control_plane(&node))
    };
    let others = seen.attempts.iter().filter(|attempt| cluster.concerns_api(attempt)).filter(is_own_or_success);
    case.subject.failures.iter().for_each(|attempt| note_attempt(case, attempt, true));
    others.for_each(|attempt| note_attempt(case, attempt, false));
    judge_endpoint(case);
    let port = case.values.get("endpoint_port").and_then(|port| port.parse().ok()).unwrap_or(6443);
    if let Some(rule) = seen.blocked_ports.iter().find(|rule| rule.what == port) {
        case.facts.offer("firewall.api-port", "closed", Grounds::of(rule));
    }
    for pod in cluster
        .pods
        .values()
        .filter(|pod| pod.workload == Workload::ApiServer && matches!(pod.health, Health::Failing | Health::CannotPull))
    {
        case.facts.offer("api.listening", "no", Grounds::of(pod).stated());
    }
    judge_override(case);
    judge_http_proxy(case);
}

fn offer_addresses(case: &mut Case<'_>) {
    let cluster = case.cluster;
    let targets = || case.subject.failures.iter().filter_map(|failure| failure.target.as_ref());
    let dialled = targets().find(|target| cluster.classify(target) == Target::ClusterIp).and_then(Address::ip);
    if let Some(ip) = dialled.or(cluster.cluster_ip()) {
        case.values.offer("cluster_ip", ip);
        case.values.offer("cluster_ip_port", Address::new(&ip.to_string(), 443));
    }
    let direct = targets().find(|target| !matches!(cluster.classify(target), Target::ClusterIp | Target::Loopback));
    let listed = cluster.endpoints.first().map(|endpoint| &endpoint.what);
    let endpoint = if case.facts.is("target", &["address", "name"]) { direct.or(listed) } else { listed.or(direct) };
    if let Some(endpoint) = endpoint {
        case.values.offer("endpoint", endpoint);
        case.values.offer("endpoint_ip", &endpoint.host);
        case.values.offer("endpoint_port", endpoint.port);
    }
}

fn note_attempt(case: &mut Case<'_>, attempt: &Seen<Attempt>, is_own: bool) {
    let Some(target) = &attempt.target else { return };
    let cluster = case.cluster;
    let result = match attempt.outcome {
        Outcome::Failed(Failure::Proxy | Failure::Dns | Failure::Reset) => return,
        Outcome::Failed(failure) if failure.stage() == Stage::Connect => failure.id(),
        Outcome::Failed(failure) if failure.stage() == Stage::Vague => return,
        // An open port says nothing of packets that are too large.
        Outcome::PortOpen if case.facts.is("error", &["handshake-timeout"]) => return,
        _ => "ok",
    };
    let is_ok = result == "ok";
    let kind = cluster.classify(target);
    if cluster.node_of(&attempt.place).is_some_and(|node| cluster.is_control_plane(&node))
        && kind != Target::ClusterIp
        && attempt.client != Client::Pod
    {
        let is_local = kind == Target::Loopback && attempt.client != Client::KubeProxy
            || kind == Target::Endpoint && cluster.endpoints.len() == 1;
        match result {
            "ok" => case.facts.offer("api.listening", "yes", Grounds::of(attempt)),
            "refused" => case.facts.offer(
                "api.listening",
                "no",
                Grounds::of(attempt).stated_unless(is_local && kind == Target::Loopback),
            ),
            _ => {}
        }
        if is_ok && (kind == Target::Endpoint || kind == Target::OtherIp && cluster.endpoints.is_empty()) {
            case.facts.offer("endpoint.from-control-plane", "ok", Grounds::of(attempt));
        }
    }
    if is_ok
        && kind != Target::Loopback
        && attempt.client == Client::Person
        && case.tie(&attempt.place, true).is_none()
        && case.values.get("endpoint") == Some(&target.to_string())
    {
        case.facts.offer("api.listening", "yes", Grounds::of(attempt).stated());
    }
    let grounds = if is_own { Some(Grounds::of(attempt)) } else { case.here(attempt, is_ok).filter(|_| is_ok) };
    let Some(grounds) = grounds else { return };
    // The node also fails there, and this success did not come after: it may be from before the fault.
    let is_contradicted = |failure: &Seen<Attempt>| {
        failure.client != Client::Pod
            && failure.target == attempt.target
            && failure.failure().is_some_and(|own| own.stage() == Stage::Connect && own != Failure::Proxy)
            && failure.last.source == attempt.last.source
            && failure.last.line > attempt.last.line
    };
    if is_ok && attempt.client == Client::Person && case.subject.failures.iter().any(is_contradicted) {
        return;
    }
    let is_dialled = case.values.get("target") == Some(&target.to_string());
    match kind {
        Target::ClusterIp if attempt.client == Client::Unknown || attempt.client == Client::Pod => {}
        Target::ClusterIp => case.facts.offer(
            "cluster-ip.from-node",
            if is_ok { "ok" } else { "fails" },
            grounds.stated_unless(is_ok || attempt.client == Client::Person),
        ),
        _ if attempt.client == Client::Pod || kind == Target::Loopback => {}
        // Its kubeconfig names another server, which says nothing of the endpoint.
        Target::OtherIp if attempt.client == Client::KubeProxy && !is_ok && !cluster.endpoints.is_empty() => {}
        Target::Endpoint if is_ok && !is_dialled && case.facts.is("target", &["address"]) => {
            case.facts.offer("api.other-address", "yes", grounds)
        }
        _ if is_dialled || kind == Target::Endpoint => case.facts.offer("endpoint.from-node", result, grounds),
        _ if !is_ok => {
            case.facts.offer("endpoint.from-node", result, grounds.stated_unless(cluster.endpoints.is_empty()))
        }
        Target::Name => case.facts.offer("api.by-name", "yes", grounds),
        _ if cluster.endpoints.is_empty() && case.facts.is("target", &["cluster-ip"]) => {
            case.facts.offer("endpoint.from-node", "ok", grounds.stated())
        }
        _ => case.facts.offer(
            "api.other-address",
            "yes",
            grounds.saying(format!("The node reaches the API at another address, {target}.")),
        ),
    }
    if is_ok && !matches!(kind, Target::ClusterIp | Target::Loopback) {
        case.values.offer("api_host", &target.host);
        case.values.offer("api_port", target.port);
    }
}

fn judge_endpoint(case: &mut Case<'_>) {
    let (seen, cluster) = (case.seen, case.cluster);
    let dialled = case.subject.failures.iter().filter_map(|failure| Some(failure.with(failure.target.clone()?)));
    let dialled: Vec<_> = dialled
        .filter(|target| matches!(cluster.classify(target), Target::OtherIp | Target::Endpoint))
        .take(20)
        .collect();
    let said = seen
        .values
        .iter()
        .filter(|value| value.0 == "endpoint_ip")
        .map(|value| value.with(Address::new(&value.1, 6443)));
    if let Some(endpoint) =
        cluster.endpoints.iter().cloned().chain(dialled).chain(said).find(|endpoint| endpoint.host == NAT_GUEST)
    {
        case.facts.offer("endpoint.nat-guest", "yes", Grounds::of(&endpoint).stated());
    }
    let of_nodes = cluster.nodes.values().filter(|node| node.control_plane).map(|node| node.with(node.ips.clone()));
    let servers = cluster.pods.values().filter(|pod| pod.workload == Workload::ApiServer);
    let of_pods = servers.map(|pod| pod.with(Vec::from_iter(pod.ip)));
    let planes: Vec<_> = of_nodes.chain(of_pods).filter(|ips| !ips.is_empty()).collect();
    for endpoint in &cluster.endpoints {
        let Some(ip) = endpoint.ip() else { continue };
        let is_on_plane = |interface: &&Seen<crate::model::Interface>| {
            cluster.node_of(&interface.place).is_some_and(|node| cluster.is_control_plane(&node))
        };
        let owners: Vec<_> = seen
            .interfaces
            .iter()
            .filter(|interface| interface.address.addr() == ip && !is_virtual_interface(&interface.name))
            .collect();
        let own_key = case.subject.key.as_ref().filter(|key| !cluster.is_control_plane(key));
        if let Some(own) =
            owners.iter().find(|owner| own_key.is_some() && cluster.node_of(&owner.place).as_ref() == own_key)
        {
            let grounds = Grounds::of(endpoint)
                .and(own)
                .stated_unless(owners.len() > 1 || case.facts.is_shown("endpoint.from-node"));
            case.facts.offer("endpoint.owner", "this-node", grounds);
        }
        let plane_interfaces: Vec<_> = seen
            .interfaces
            .iter()
            .filter(is_on_plane)
            .filter(|interface| {
                !is_virtual_interface(&interface.name) && interface.address.addr().is_ipv4() == ip.is_ipv4()
            })
            .collect();
        let advertised = || seen.setting(Setting::AdvertiseAddress);
        if let Some(bridge) =
            seen.interfaces.iter().find(|interface| interface.address.addr() == ip).filter(|_| owners.is_empty())
        {
            let detail =
                format!("The endpoint {ip} is the address of `{}`, which other machines cannot reach.", bridge.name);
            case.facts.offer("endpoint.owner", "hidden", Grounds::of(endpoint).and(bridge).stated().saying(detail));
        } else if let Some(flag) = advertised()
            .next()
            .filter(|_| cluster.endpoints.len() == 1 && advertised().all(|flag| flag.1 != endpoint.host))
        {
            case.facts.offer("endpoint.owner", "nobody", Grounds::of(endpoint).and(flag).stated());
        } else if let Some(owner) = owners.iter().find(|owner| is_on_plane(owner)) {
            let has_other = plane_interfaces.iter().any(|other| other.name != owner.name);
            case.facts.offer(
                "endpoint.owner",
                if has_other { "one-of-several" } else { "control-plane" },
                Grounds::of(endpoint).and(owner).stated_unless(has_other),
            );
        } else if let Some(node) = planes.iter().find(|node| node.contains(&ip)) {
            case.facts.offer("endpoint.owner", "control-plane", Grounds::of(endpoint).and(node).stated());
        } else if let Some(grounds) =
            plane_interfaces.first().map(|interface| Grounds::of(interface)).or(planes.first().map(Grounds::of))
        {
            // It may be a second interface, or another control plane that the paste does not show.
            case.facts.offer("endpoint.owner", "nobody", grounds.and(endpoint).stated());
        }
        if let Some(range) = seen.ranges_of(Range::Pod).find(|range| range.1.contains(&ip)) {
            case.facts.offer(
                "endpoint.in-pod-cidr",
                "yes",
                Grounds::of(endpoint)
                    .and(range)
                    .saying(format!("The endpoint {ip} lies in the pod range {}.", range.1)),
            );
            super::addressing::draw_overlap(case, ("Pod range", &range.1), ("API endpoint", &ip.into()));
        }
    }
}

fn judge_override(case: &mut Case<'_>) {
    let (seen, cluster) = (case.seen, case.cluster);
    let dialled = case.values.get("target_host").map(str::to_ascii_lowercase);
    let is_placeholder = |host: &str| {
        host.contains(['<', '$', '{', '%'])
            || crate::text::contains_any(&host.to_ascii_lowercase(), &["api_server", "replace", "changeme", "your"])
    };
    if let Some(failure) =
        case.failure().filter(|failure| failure.target.as_ref().is_some_and(|target| is_placeholder(&target.host)))
    {
        // The program itself could not resolve it, so nobody blanked it out afterwards.
        case.facts.offer(
            "override",
            "placeholder",
            Grounds::of(failure)
                .stated_unless(failure.failure() == Some(Failure::Dns) && !failure.evidence.text.contains('<')),
        );
        return;
    }
    for setting in seen.setting(Setting::Override) {
        let told = || format!("The CNI is told to reach the API at `{}`.", setting.1);
        // A blank in brackets or an unexpanded variable is a gap in the paste. A guide's own word is more likely real.
        if is_placeholder(&setting.1) && !setting.1.contains(['<', '$', '{', '%']) {
            case.facts.offer("override", "placeholder", Grounds::of(setting).stated().saying(told()));
        }
        let Some(address) = Address::parse(&setting.1).filter(|_| !is_placeholder(&setting.1)) else { continue };
        let takes_host_alone = crate::text::contains_any(&setting.evidence.text, &["SERVICE_HOST", "ServiceHost"]);
        let is_dialled = dialled.as_ref() == Some(&address.host);
        // The port is set apart from the host.
        let mut whole = case
            .subject
            .failures
            .iter()
            .filter_map(|failure| failure.target.as_ref())
            .chain(cluster.endpoints.iter().map(|endpoint| &endpoint.what));
        let kind = cluster.classify(whole.find(|other| other.host == address.host).unwrap_or(&address));
        let is_own_variable = setting.evidence.text.contains("KUBERNETES_SERVICE_HOST=");
        let (value, grounds) = match kind {
            _ if takes_host_alone && setting.1.contains("://") => ("not-the-api", Grounds::of(setting).stated()),
            // Every pod is given the ClusterIP in this variable.
            Target::ClusterIp if is_own_variable => continue,
            Target::ClusterIp => ("cluster-ip", Grounds::of(setting)),
            Target::Loopback if is_dialled => ("not-the-api", Grounds::of(setting).stated()),
            Target::OtherIp if is_dialled && !cluster.endpoints.is_empty() => (
                "not-the-api",
                Grounds::of(setting)
                    .and(&cluster.endpoints[0])
                    .stated_unless(case.facts.is("api.other-address", &["yes"])),
            ),
            _ if is_dialled => ("dialled", Grounds::of(setting)),
            _ if case.facts.is("target", &["cluster-ip"]) => ("ignored", Grounds::of(setting).stated()),
            Target::Name => ("name", Grounds::of(setting)),
            _ => ("set", Grounds::of(setting).stated_unless(kind == Target::Endpoint)),
        };
        case.facts.offer("override", value, grounds.saying(told()));
    }
    let right = if case.facts.is("calico.install", &["operator"]) {
        &["tigera-operator"][..]
    } else {
        &["kube-system", "tigera-operator"]
    };
    if let Some(place) = seen
        .setting(Setting::OverrideNamespace)
        .next()
        .filter(|_| !seen.setting(Setting::OverrideNamespace).any(|place| right.contains(&place.1.as_str())))
    {
        case.facts.set("override", "wrong-namespace", Grounds::of(place));
    }
}

fn judge_http_proxy(case: &mut Case<'_>) {
    let Some(proxy) = case.seen.setting(Setting::HttpsProxy).find_map(|proxy| case.here(proxy, false)) else { return };
    let Some(host) = case.values.get("target_host").or(case.values.get("cluster_ip")).map(str::to_owned) else {
        return case.facts.offer("http-proxy", "set", proxy);
    };
    let covers = |entry: &str| {
        let by_range =
            entry.parse::<ipnet::IpNet>().ok().zip(parse_ip(&host)).is_some_and(|(range, ip)| range.contains(&ip));
        let domain = entry.trim_start_matches(['*', '.']);
        entry == "*" || by_range || host == domain || !domain.is_empty() && host.ends_with(&format!(".{domain}"))
    };
    let mut entries = case.seen.setting(Setting::NoProxy).filter(|entry| case.tie(&entry.place, false).is_some());
    match (entries.clone().find(|entry| covers(&entry.1)), entries.next()) {
        (Some(entry), _) => case.facts.offer("http-proxy", "exempt", proxy.and(entry).stated()),
        _ if case.facts.is("target", &["loopback"]) => {}
        (None, entry) => {
            let grounds = entry.map_or(proxy.clone(), |entry| proxy.and(entry));
            case.facts.offer(
                "http-proxy",
                "intercepts",
                grounds.saying(format!("`HTTPS_PROXY` is set, and `NO_PROXY` does not cover {host}.")),
            );
        }
    }
}
