//! One row for each format, with the verdict that only its reader can give.

use cni_doctor_tests::{diagnose, inputs::TIMEOUT, verdict};
use cni_rules::report::Status;

fn check(rows: &[(String, &str)]) {
    let wrong: Vec<String> = rows
        .iter()
        .map(|(paste, expected)| (paste, expected, verdict(&diagnose(paste))))
        .filter(|(_, expected, found)| !found.starts_with(*expected))
        .map(|(paste, expected, found)| format!("{paste}\n=> {found}, not {expected}\n"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn after_timeout(text: &str) -> String {
    format!("root@w1:~# crictl logs install-cni\n{TIMEOUT}\n{text}\n")
}

#[test]
fn an_error_is_found_in_every_envelope() {
    let error = r#"Get "https://10.96.0.1:443/api": proxyconnect tcp: dial tcp 10.0.0.9:3128: i/o timeout"#;
    let quoted = serde_json::to_string(error).unwrap();
    let envelopes = [
        format!("E0115 11:00:00.000001       1 main.go:7] \"Failed\" err={quoted}"),
        format!("time=\"2026-01-15T11:00:00Z\" level=error msg=failed error={quoted}"),
        format!("{{\"level\":\"error\",\"msg\":{quoted}}}"),
        format!("Jan 15 11:00:00 w1 kubelet[7]: {error}"),
        format!(
            "2026-01-15T11:00:00.123456789Z stderr P {}\n2026-01-15T11:00:00.123456789Z stderr F {}",
            &error[..40],
            &error[40..]
        ),
        format!("{{\"log\":{},\"stream\":\"stderr\"}}", serde_json::to_string(&format!("err={quoted}\n")).unwrap()),
        format!("TimeCreated : 1/15/2026 11:00:00 AM\nProviderName : kubelet\nMessage : {error}"),
        format!(
            "Warning FailedCreatePodSandBox 1m kubelet rpc error: desc = {}",
            serde_json::to_string(&quoted).unwrap()
        ),
    ];
    check(&envelopes.map(|paste| (paste, "http-proxy-intercepts confirmed")));
}

#[test]
fn every_probe_is_tied_to_its_address_and_host() {
    let probes = [
        "curl -k https://192.168.40.10:6443/\ncurl: (28) Connection timed out after 5001 milliseconds",
        "wget https://192.168.40.10:6443/\nConnecting to 192.168.40.10:6443... failed: Connection timed out.",
        "nc -zv 192.168.40.10 6443\nnc: connect to 192.168.40.10 port 6443 (tcp) failed: No route to host",
        "telnet 192.168.40.10 6443\nTrying 192.168.40.10...\n^C",
        "Test-NetConnection 192.168.40.10 -Port 6443\nTcpTestSucceeded : False",
    ];
    let firewalls = [
        "iptables -S\n-A INPUT -p tcp -m tcp --dport 6443 -j DROP",
        "iptables -L -n\nChain INPUT (policy ACCEPT)\nREJECT tcp -- 0.0.0.0/0 0.0.0.0/0 tcp dpt:6443",
        "nft list ruleset\nchain input {\ntcp dport 6443 drop",
        "ufw status\nStatus: active\n6443/tcp DENY Anywhere",
        "iptables-save\n-A FORWARD -p tcp --dport 6443 -j REJECT",
    ];
    let paste = |host: &str, probe, firewall| {
        after_timeout(&format!("kubernetes 192.168.40.10:6443 1d\nroot@{host}:~# {probe}\nroot@cp-1:~# {firewall}"))
    };
    let rows = probes
        .iter()
        .zip(firewalls)
        .map(|(probe, firewall)| (paste("w1", probe, firewall), "api-port-blocked confirmed"));
    check(&rows.collect::<Vec<_>>());
    let elsewhere = diagnose(paste("w2", &probes[0], firewalls[0]));
    assert_eq!(elsewhere.causes[0].subjects, ["w2"]);
}

#[test]
fn the_nodes_own_commands_are_read() {
    let unreachable = |text: &str| after_timeout(text).replace("i/o timeout", "connect: network is unreachable");
    check(&[
        (unreachable("root@w1:~# route -n\nDestination Gateway Genmask Flags Metric Ref Use Iface\n192.168.1.0 0.0.0.0 255.255.255.0 U 0 0 0 eth0"), "service-cidr-unrouted confirmed"),
        (unreachable(r#"root@w1:~# ip -j route
[{"dst":"192.168.1.0/24","dev":"eth0"}]"#), "service-cidr-unrouted confirmed"),
        (unreachable("root@w1:~# ip -6 route\nfd00:1::/64 dev eth0 proto kernel metric 256").replace("10.96.0.1", "[fd00:96::1]"), "service-cidr-unrouted confirmed"),
        (after_timeout("root@w1:~# ip addr\n2: eth0: <UP> mtu 1500\n    inet 10.96.0.77/24 scope global eth0"), "service-cidr-overlap likely"),
        (after_timeout("root@w1:~# ipvsadm -Ln\nTCP  10.96.0.1:443 rr\nTCP  10.96.0.10:53 rr\n  -> 10.244.0.2:53 Masq 1 0 0"), "api-endpoint-empty confirmed"),
        (after_timeout("root@w1:~# crictl ps --name kube-proxy\nCONTAINER IMAGE CREATED STATE NAME\n$ kubectl get po\nkube-proxy-w1 1/1 Running 0 2d"), "kube-proxy-stale-static-pod confirmed"),
        (after_timeout("root@w1:~# env | grep -i proxy\nhttps_proxy=http://proxy.example:3128\nno_proxy=localhost"), "http-proxy-intercepts likely"),
        (after_timeout("root@cp-1:~# firewall-cmd --list-all\npublic (active)\n  services: ssh\n  ports: 10250/tcp"), "api-port-blocked likely"),
        ("root@a:~# timedatectl\nUniversal time: Thu 2026-01-15 11:00:00 UTC\nroot@b:~# date\nThu Jan 15 09:00:00 UTC 2026\nerror: Unauthorized".into(), "clock-skew likely"),
    ]);
}

#[test]
fn yaml_without_its_indentation_or_its_end_yields_what_it_can() {
    let denial = r#"serviceaccounts "calico-node" is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot create resource "serviceaccounts/token" in API group "" in the namespace "kube-system""#;
    let role = "kind: ClusterRole\nmetadata:\n  name: calico-node\nrules:\n  - apiGroups: [\"\"]\n    resources:\n      - serviceaccounts/token\n    resourceNames:\n      - calico-cni-plugin\n    verbs:\n      - create\n  - apiGroups: [\"\"]\n    resources: [pods";
    let flat: String = role.lines().map(|line| format!("{}\n", line.trim())).collect();
    check(&[
        (format!("{denial}\n{role}"), "rbac-version-skew confirmed"),
        (format!("{denial}\n{flat}"), "rbac-version-skew confirmed"),
    ]);
}

#[test]
fn kube_proxy_is_not_missed_where_it_has_no_pod_by_design() {
    let pods = "$ kubectl get pods -A\nNAMESPACE NAME READY STATUS RESTARTS AGE\nkube-system calico-node-x7k2p 0/1 Init:Error 3 1m\nkube-system coredns-5d78c9869d-x7k2p 0/1 Pending 0 1m";
    assert_eq!(verdict(&diagnose(after_timeout(pods))), "kube-proxy-missing likely");
    assert!(verdict(&diagnose(format!("It is a k3s cluster.\n{}", after_timeout(pods)))).ends_with("possible"));
}

#[test]
fn an_error_cut_off_at_its_url_and_a_dead_cluster_dns_are_symptoms() {
    let lookup =
        "$ kubectl exec tools nslookup kubernetes.default\n;; connection timed out; no servers could be reached";
    check(&[
        (
            "will try again: [Get https://10.0.0.7:6443/api/v1/namespaces/kube-public/configmaps/cluster-info:".into(),
            "api-port-blocked possible",
        ),
        (format!("kubeadm init --pod-network-cidr=10.100.0.0/16\n{lookup}"), "service-cidr-overlap likely"),
    ]);
}

#[test]
fn an_error_that_no_rule_knows_is_never_no_fault() {
    let report = diagnose(
        "kube-proxy-x7k2p 1/1 Running 0 1d\nE0115 11:00:00.000001 1 thing.go:7] the flux capacitor has stalled",
    );
    assert_eq!(report.status, Status::Narrowing);
    assert_eq!(report.problems[0].evidence.as_ref().unwrap().line, 2);
    assert_eq!(diagnose("a recipe\nfor two").status, Status::Unrecognised);
}

#[test]
fn evidence_from_a_later_release_is_never_no_fault() {
    let status = |version| diagnose(format!("cni-doctor-collect/{version}\nkube-proxy-x7k2p 1/1 Running 0 1d")).status;
    assert_eq!([1, 2, 3].map(status), [Status::NoFault, Status::NoFault, Status::Narrowing]);
}

#[test]
fn a_denial_by_an_api_server_that_was_starting_is_no_fault() {
    let denial = r#"E0115 11:00:00.000001 1 reflector.go:205] "Failed to watch" err="services is forbidden: User \"system:serviceaccount:kube-system:kube-proxy\" cannot watch resource \"services\" in API group \"\" at the cluster scope"#;
    let policy = "kind: ClusterRole\nmetadata: {name: proxier}\nrules: [{apiGroups: [''], resources: [services], verbs: [watch]}]\n---\nkind: ClusterRoleBinding\nmetadata: {name: proxier}\nroleRef: {kind: ClusterRole, name: proxier}\nsubjects: [{kind: ServiceAccount, name: kube-proxy, namespace: kube-system}]";
    let status = |rest: &str| diagnose(format!("{denial}{rest}\nkube-proxy-x7k2p 1/1 Running 0 1d")).status;
    assert_eq!(status("\""), Status::Narrowing);
    assert_eq!(status(" - error from a previous attempt: EOF\""), Status::NoFault);
    assert_eq!(
        status(r#": RBAC: clusterrole.rbac.authorization.k8s.io \"system:discovery\" not found""#),
        Status::NoFault
    );
    assert_eq!(status(&format!("\"\n{policy}")), Status::NoFault);
}

#[test]
fn a_list_of_pods_that_is_cut_short_shows_no_absence() {
    let start = "$ kubectl get pods -n kube-system\nNAME READY STATUS RESTARTS AGE\ncoredns-7c65d6cfc9-b2x7k 0/1 Running 0 3d\netcd-cp-a 1/1 Running 0 3d\n";
    let rules_out = |paste: &str| diagnose(paste).ruled_out.iter().any(|cause| cause.id == "kube-proxy-not-running");
    assert!(!rules_out(start));
    assert!(rules_out(&format!("{start}kube-scheduler-cp-a 1/1 Running 0 3d\n")));
}

#[test]
fn the_dns_service_is_read_from_a_table_with_no_type() {
    let table = "NAME CLUSTER-IP EXTERNAL-IP PORT(S) AGE\nkube-dns 10.96.0.10 <none> 53/UDP,53/TCP 2d";
    check(&[(format!("DNS does not work in pods.\n{table}\n--cluster-dns=10.12.0.10"), "cluster-dns-address-wrong")]);
}

#[test]
fn a_denied_resource_keeps_the_digits_of_its_group() {
    let denial = r#"ingresses.networking.k8s.io is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot list ingresses.networking.k8s.io at the cluster scope"#;
    let reasons = diagnose(denial).causes.iter().flat_map(|cause| cause.because.clone()).collect::<String>();
    assert!(reasons.contains("networking.k8s.io"), "{reasons}");
}
