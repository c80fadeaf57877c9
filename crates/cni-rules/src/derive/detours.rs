//! Settings that send a request somewhere else: an address given to the CNI, or an HTTP proxy.

use super::{Case, cluster::Target};
use crate::{
    facts::Grounds,
    model::{Failure, Setting},
    net::{Address, parse_ip},
};

const BLANK_MARKS: [char; 4] = ['<', '$', '{', '%'];

pub fn judge_override(case: &mut Case<'_>) {
    let (seen, cluster) = (case.seen, case.cluster);
    let dialled = case.values.get("target_host").map(str::to_ascii_lowercase);
    let is_placeholder = |host: &str| {
        host.contains(BLANK_MARKS)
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
        if is_placeholder(&setting.1) && !setting.1.contains(BLANK_MARKS) {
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

pub fn judge_http_proxy(case: &mut Case<'_>) {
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
