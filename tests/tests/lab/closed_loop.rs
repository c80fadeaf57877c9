//! Break the lab, gather the evidence, run the fix that the report prints, and see it work.

use cni_doctor_tests::{
    lab::{
        Cluster,
        Host::{ControlPlane, Worker},
        MANIFEST, RBAC, shift_times,
    },
    verdict, wait_for,
};
use cni_rules::{
    Rules,
    report::{Report, Status},
};
use serde_json::{Value, json};

type Step = fn(&mut Cluster);

const NOTHING: Step = |_| {};

/// Each cause, how to inject it, and what to tidy up once its fix has worked.
const FAULTS: [(&str, Step, Step); 18] = [
    ("token-expired", |cluster| forge(cluster, "sa", |_, claims| shift_times(claims, -90_000)), NOTHING),
    (
        "token-issuer-mismatch",
        |cluster| forge(cluster, "sa", |_, claims| claims["iss"] = "https://old.example".into()),
        NOTHING,
    ),
    ("token-audience-mismatch", |cluster| forge(cluster, "sa", |_, claims| claims["aud"] = json!(["old"])), NOTHING),
    (
        "token-signing-key-mismatch",
        |cluster| forge(cluster, "other", |header, _| header["kid"] = "old".into()),
        NOTHING,
    ),
    ("token-owner-gone", recreate_account, NOTHING),
    ("cert-unknown-authority", trust_another_authority, NOTHING),
    (
        "rbac-permission-missing",
        |cluster| edit_rules(cluster, "calico-cni-plugin", |rules| rules[0]["resources"] = json!(["nodes"])),
        |cluster| {
            edit_rules(cluster, "calico-cni-plugin", |rules| rules[0]["resources"] = json!(["pods", "nodes"]));
        },
    ),
    ("rbac-binding-wrong", |cluster| restart_after(cluster, "kubectl delete clusterrolebinding calico-node"), NOTHING),
    ("rbac-token-create-missing", drop_token_rule, NOTHING),
    (
        "service-account-missing",
        |cluster| restart_after(cluster, "kubectl -n kube-system delete serviceaccount calico-cni-plugin"),
        NOTHING,
    ),
    (
        "api-override-wrong",
        |cluster| {
            restart_after(
                cluster,
                &format!("{SET_ENV} KUBERNETES_SERVICE_HOST=192.168.10.99 KUBERNETES_SERVICE_PORT=6443"),
            )
        },
        |cluster| {
            restart_after(cluster, &format!("{SET_ENV} KUBERNETES_SERVICE_HOST- KUBERNETES_SERVICE_PORT-"));
        },
    ),
    (
        "service-cidr-unrouted",
        |cluster| on_worker(cluster, "ip route add 192.168.10.0/24 via 192.168.20.1; ip route del default"),
        |cluster| {
            on_worker(cluster, "ip route add default via 192.168.20.1; ip route del 10.96.0.0/12");
        },
    ),
    ("pod-network-broken", |cluster| on_worker(cluster, "sysctl -w net.ipv4.ip_forward=0"), NOTHING),
    ("kube-proxy-rules-failed", |cluster| on_worker(cluster, "nft flush ruleset"), NOTHING),
    ("kube-proxy-cannot-reach-api", misdirect_proxy, NOTHING),
    ("kube-proxy-missing", remove_proxy, NOTHING),
    (
        "api-port-blocked",
        |cluster| {
            restart_after(
                cluster,
                "iptables -A INPUT -i eth0 -p tcp --syn --dport 6443 -j REJECT --reject-with icmp-host-prohibited",
            )
        },
        NOTHING,
    ),
    ("advertise-address-unroutable", advertise_second_interface, NOTHING),
];

const SET_ENV: &str = "kubectl -n kube-system set env daemonset/calico-node";

fn restart_after(cluster: &Cluster, script: &str) {
    cluster.lab.on_control_plane(script);
    cluster.restart_cni();
}

fn on_worker(cluster: &Cluster, script: &str) {
    cluster.lab.hosts.sh(Worker, script);
    cluster.restart_cni();
}

fn plugin_token(cluster: &Cluster) -> String {
    cluster.lab.mint("kube-system", "calico-cni-plugin", &json!({"expirationSeconds": 86_400}))
}

fn forge(cluster: &Cluster, key: &str, change: fn(&mut Value, &mut Value)) {
    cluster.write_cni_kubeconfig("10.96.0.1:443", "ca.crt", &cluster.lab.forge(&plugin_token(cluster), key, change));
}

fn recreate_account(cluster: &mut Cluster) {
    cluster.write_cni_kubeconfig("10.96.0.1:443", "ca.crt", &plugin_token(cluster));
    cluster.lab.on_control_plane(
        "for verb in delete create; do kubectl -n kube-system $verb serviceaccount calico-cni-plugin; done",
    );
}

fn trust_another_authority(cluster: &mut Cluster) {
    cluster.lab.on_control_plane("openssl req -x509 -key other.key -subj /CN=kubernetes -days 1 -out other.crt");
    cluster.write_cni_kubeconfig("10.96.0.1:443", "other.crt", &plugin_token(cluster));
}

fn edit_rules(cluster: &Cluster, role: &str, edit: fn(&mut Vec<Value>)) {
    let path = format!("{RBAC}/clusterroles/{role}");
    let mut rules = cluster.lab.get(&path).unwrap()["rules"].as_array().unwrap().clone();
    edit(&mut rules);
    cluster.lab.patch(&path, &json!({"rules": rules}));
}

fn drop_token_rule(cluster: &mut Cluster) {
    edit_rules(cluster, "calico-node", |rules| drop(rules.remove(0)));
    cluster.restart_cni();
}

fn misdirect_proxy(cluster: &mut Cluster) {
    restart_after(
        cluster,
        "kubectl -n kube-system get configmap kube-proxy -o yaml | sed 's#server: .*#server: https://127.0.0.1:6443#' | kubectl replace -f -",
    );
    cluster.reboot_proxy();
}

fn remove_proxy(cluster: &mut Cluster) {
    restart_after(cluster, "kubectl -n kube-system delete daemonset kube-proxy --cascade=background");
    cluster.reboot_proxy();
}

fn advertise_second_interface(cluster: &mut Cluster) {
    let second = "ip link add eth1 type veth peer name eth2; ip addr add 172.31.5.15/24 dev eth1; ip link set eth1 up";
    restart_after(
        cluster,
        &format!("{second}; sed -i 's/--advertise-address=.*/--advertise-address=172.31.5.15/' {MANIFEST}"),
    );
    cluster.reboot_proxy();
}

/// `collect` on the control plane and `probe` on the worker, joined.
fn examine(cluster: &Cluster) -> Report {
    let hosts = &cluster.lab.hosts;
    for (host, command) in
        [(ControlPlane, "cni-doctor collect -o collect.txt"), (Worker, "cni-doctor probe -o probe.txt")]
    {
        let output = hosts.try_sh(host, command);
        assert!(output.code < 2, "{command}: {}{}", output.stdout, output.stderr);
    }
    hosts.try_sh(ControlPlane, "cni-doctor diagnose collect.txt probe.txt --format json").json()
}

fn assert_healthy(cluster: &mut Cluster, when: &str) {
    wait_for(&format!("the requests to succeed {when}"), 90, || cluster.reconcile().then_some(()));
    let report = examine(cluster);
    assert_eq!(
        report.status,
        Status::NoFault,
        "{when}\n{}\n{}",
        report.to_text(160, false),
        cluster.lab.read("probe.txt")
    );
}

#[test]
fn each_printed_fix_cures_its_fault() {
    let tried: Vec<String> = Rules::built_in()
        .causes()
        .into_iter()
        .flat_map(|cause| vec![cause.id; cause.fixes.iter().filter(|fix| fix.tried).count()])
        .collect();
    assert!(
        tried.len() == FAULTS.len() && FAULTS.iter().all(|(id, ..)| tried.iter().any(|tried| tried == id)),
        "{tried:?}"
    );
    let Some(mut cluster) = Cluster::up() else { return };
    assert_healthy(&mut cluster, "at the start");
    for (cause, inject, tidy) in FAULTS {
        inject(&mut cluster);
        wait_for(&format!("a request to fail with {cause}"), 30, || (!cluster.reconcile()).then_some(()));
        let report = examine(&cluster);
        let evidence = || format!("{}\n{}", report.to_text(160, false), cluster.lab.read("probe.txt"));
        assert_eq!(
            (report.causes[0].id.as_str(), report.causes[0].subjects.as_slice()),
            (cause, &["worker-1".to_owned()][..]),
            "{}",
            evidence()
        );
        let fix = report.causes[0]
            .fixes
            .iter()
            .find(|fix| fix.tried && !fix.has_blanks)
            .unwrap_or_else(|| panic!("{}", evidence()));
        let host = if fix.run_on.as_ref().unwrap().contains("worker-1") { Worker } else { ControlPlane };
        cluster.lab.hosts.sh(host, fix.command.as_ref().unwrap());
        assert_healthy(&mut cluster, &format!("after the fix for {cause}"));
        println!("cured: {}", verdict(&report));
        tidy(&mut cluster);
        wait_for("the lab to settle", 90, || cluster.reconcile().then_some(()));
    }
    cluster.proxy_mode = "nftables";
    cluster.reboot_proxy();
    assert_healthy(&mut cluster, "in nftables mode");
    assert!(cluster.lab.read("probe.txt").contains("goto service-"));
}
