//! What the collectors may and may not do, and what they find beyond the closed loop's single faults.

use cni_doctor_tests::{
    binary,
    lab::{CONTROL_PLANE, Cluster, GATEWAY, Lab, WORKER, turn},
    root, verdict, wait_for,
};
use cni_rules::report::{Confidence, Report, Status};
use serde_json::{Value, json};
use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    time::Instant,
};

fn run(cluster: &Cluster, host: &str, command: &str) -> Report {
    cluster.try_sh(host, &format!("{command} --format json")).json()
}

fn has_problem(report: &Report, words: &str) -> bool {
    report.problems.iter().any(|problem| problem.message.contains(words))
}

fn named(report: &Report) -> Vec<&str> {
    report
        .causes
        .iter()
        .filter(|cause| cause.confidence != Confidence::Possible)
        .map(|cause| cause.id.as_str())
        .collect()
}

#[test]
fn collect_needs_only_the_documented_role_writes_nothing_and_reads_no_secret() {
    let Some(lab) = Lab::up() else { return };
    lab.on_control_plane(
        "kubectl create serviceaccount cni-doctor; cp super-admin.conf reader.conf
         kubectl --kubeconfig reader.conf config set-credentials reader --token \"$(kubectl create token cni-doctor)\"
         kubectl --kubeconfig reader.conf config set-context --current --user reader",
    );
    let collect = || -> Report {
        let command = format!("{} collect --kubeconfig reader.conf --format json || true", binary::path().display());
        serde_json::from_str(&lab.on_control_plane(&command)).unwrap()
    };
    assert!(has_problem(&collect(), "Pods could not be read"));

    lab.on_control_plane(&format!("kubectl apply -f {}", root().join("docs/collect-role.yaml").display()));
    lab.on_control_plane(
        "kubectl create clusterrolebinding reader --clusterrole cni-doctor-collect --serviceaccount default:cni-doctor",
    );
    // More failing nodes than are sampled, and more objects than fit a page.
    for index in 0..510 {
        lab.post("/api/v1/nodes", &json!({"metadata": {"name": format!("extra-{index}")}, "status": {"conditions": [{"type": "Ready", "status": "False"}]}}));
    }
    let report = collect();
    assert!(
        report.problems.len() == 1 && has_problem(&report, "510 nodes fail, and a sample of 10"),
        "{:?}",
        report.problems
    );

    let events: Vec<Value> = lab.read("audit.log").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(events.iter().any(|event| event["requestURI"].as_str().unwrap().contains("continue=")));
    assert!(events.iter().all(
        |event| (event["verb"] == "get" || event["verb"] == "list") && event["objectRef"]["resource"] != "secrets"
    ));
}

/// One cluster serves for all, since it takes a minute to make.
#[test]
fn on_real_nodes() {
    let _turn = turn();
    let Some(cluster) = Cluster::up() else { return };
    let checks: [fn(&Cluster); 6] = [
        probe_sends_no_token_to_a_stranger_and_says_what_needs_root,
        probe_sees_the_node_from_a_debug_pod,
        faults_that_strike_at_the_next_restart_are_reported,
        a_sound_node_shows_what_sets_the_failing_one_apart,
        a_cluster_info_dump_gives_the_cause_and_node_in_every_form,
        a_frozen_etcd_is_named_within_half_a_minute,
    ];
    let fails = |check: &&fn(&Cluster)| {
        let has_failed = catch_unwind(AssertUnwindSafe(|| check(&cluster))).is_err();
        has_failed.then(|| cluster.step(&["restore"])).is_some()
    };
    assert_eq!(checks.iter().filter(fails).count(), 0);
}

fn probe_sends_no_token_to_a_stranger_and_says_what_needs_root(cluster: &Cluster) {
    // A server with a certificate of its own making prints whatever it is sent.
    cluster.sh(GATEWAY, "openssl req -x509 -newkey rsa:2048 -nodes -keyout other.key -subj /CN=impostor -addext subjectAltName=IP:192.168.20.1 -days 1 -out other.crt");
    cluster.sh(
        WORKER,
        "sed s/10.96.0.1:443/192.168.20.1:6443/ /etc/cni/net.d/calico-kubeconfig > /etc/cni/net.d/other-kubeconfig",
    );
    let heard = std::thread::scope(|scope| {
        let impostor = scope.spawn(|| {
            cluster.try_sh(GATEWAY, "sleep 9 | timeout 9 openssl s_server -accept 6443 -cert other.crt -key other.key")
        });
        wait_for("the impostor", 30, || cluster.sh(GATEWAY, "ss -ltn").contains(":6443").then_some(()));
        for command in
            ["cni-doctor probe -o probe.txt", "cni-doctor script | sh | tee script.txt | cni-doctor diagnose"]
        {
            let report = run(cluster, WORKER, command);
            assert!(
                report.causes.iter().take(3).any(|cause| cause.id == "cert-unknown-authority"),
                "{command}: {}",
                report.to_markdown()
            );
        }
        impostor.join().unwrap()
    });
    assert!(heard.stderr.contains("alert") && !heard.stdout.contains("Bearer"), "{}{}", heard.stdout, heard.stderr);
    let token = cluster.sh(WORKER, "rm /etc/cni/net.d/other-kubeconfig; grep token: /etc/cni/net.d/calico-kubeconfig");
    for saved in ["probe.txt", "script.txt"].map(|file| cluster.read(file)) {
        assert!(saved.contains("signature-removed") && !saved.contains(&token.trim()[token.trim().len() - 40..]));
    }

    cluster.sh(WORKER, "cp bin/cni-doctor /run/");
    let as_nobody =
        run(cluster, WORKER, "cd /; setpriv --reuid 65534 --regid 65534 --clear-groups /run/cni-doctor probe");
    assert!(has_problem(&as_nobody, "need root") && has_problem(&as_nobody, "calico-kubeconfig could not be read"));
    assert!(as_nobody.recognised.contains(&"routes".into()));
    let without_tools =
        run(cluster, WORKER, "unshare -m sh -c 'mount -t tmpfs none /usr/sbin; exec \"$0\" \"$@\"' cni-doctor probe");
    assert!(has_problem(&without_tools, "Neither iptables-save nor nft") && !has_problem(&without_tools, "root"));
}

fn probe_sees_the_node_from_a_debug_pod(cluster: &Cluster) {
    cluster.sh(WORKER, "iptables -I INPUT -p udp --dport 4789 -j DROP");
    let output = cluster.sh(
        CONTROL_PLANE,
        "kubectl debug -q node/worker-1 --profile=sysadmin --image=docker.io/calico/node:v3.26.5 -- /host/run/cni-doctor probe --format json >&2
         pod=$(kubectl get pods -o name); kubectl wait --for=jsonpath={.status.phase}=Failed $pod >&2; kubectl logs $pod; kubectl delete $pod >&2",
    );
    let report: Report = serde_json::from_str(&output).unwrap();
    assert_eq!(
        (named(&report), &report.causes[0].subjects[..]),
        (vec!["overlay-port-blocked"], &[WORKER.to_owned()][..])
    );
    assert!(report.problems.is_empty() && report.tokens.len() == 1, "{:?}", report.problems);
    cluster.sh(WORKER, "iptables -D INPUT 1");
}

fn faults_that_strike_at_the_next_restart_are_reported(cluster: &Cluster) {
    cluster.sh(
        CONTROL_PLANE,
        "kubectl delete clusterrolebinding calico-node
         kubectl -n kube-system get configmap kube-proxy -o yaml | sed 's#server: .*#server: https://192.168.10.77:6443#' | kubectl replace -f -",
    );
    let report = run(cluster, CONTROL_PLANE, "cni-doctor collect");
    let mut found = named(&report);
    found.sort_unstable();
    assert_eq!(found, ["kube-proxy-cannot-reach-api", "rbac-binding-wrong"]);
    assert!(report.causes[0].is_latent && report.summary.contains("next restart"));
    cluster.step(&["restore"]).unwrap();
}

fn a_sound_node_shows_what_sets_the_failing_one_apart(cluster: &Cluster) {
    let shared = "iptables -I INPUT -p tcp --dport 179 -j DROP";
    cluster.sh(CONTROL_PLANE, &format!("{shared}; cni-doctor script | sh > good.txt"));
    cluster.step(&["inject", "api-route-shadowed"]).unwrap();
    cluster.sh(WORKER, &format!("{shared}; cni-doctor script | sh > bad.txt"));
    let report = run(cluster, CONTROL_PLANE, "cni-doctor diagnose good.txt bad.txt");
    let words = report.comparison.as_ref().unwrap().in_words().join("\n");
    assert_eq!(verdict(&report), "api-route-shadowed confirmed");
    assert!(words.contains("On cp-1: The node reaches") && words.contains("counts for less: A rule"), "{words}");
    cluster.step(&["restore"]).unwrap();
}

fn a_cluster_info_dump_gives_the_cause_and_node_in_every_form(cluster: &Cluster) {
    cluster.step(&["inject", "service-account-missing"]).unwrap();
    cluster.sh(CONTROL_PLANE, "kubectl cluster-info dump > dump.txt; kubectl cluster-info dump --output-directory dump; kubectl cluster-info dump -o yaml --output-directory yaml; tar czf dump.tgz dump");
    for form in ["dump.txt", "dump", "yaml", "dump.tgz"] {
        let report = run(cluster, CONTROL_PLANE, &format!("cni-doctor diagnose {form}"));
        assert_eq!(verdict(&report), "service-account-missing confirmed", "{form}");
        assert_eq!(report.causes[0].subjects, [WORKER], "{form}");
    }
    cluster.step(&["restore"]).unwrap();
}

fn a_frozen_etcd_is_named_within_half_a_minute(cluster: &Cluster) {
    assert_eq!(run(cluster, CONTROL_PLANE, "cni-doctor collect --node worker-1").status, Status::NoFault);
    cluster.sh(CONTROL_PLANE, "systemctl kill -s STOP etcd");
    let start = Instant::now();
    let report = run(cluster, CONTROL_PLANE, "cni-doctor collect");
    println!("With etcd frozen, collect took {:.1} s.", start.elapsed().as_secs_f64());
    assert!(start.elapsed().as_secs() < 30);
    assert_eq!(verdict(&report), "etcd-unhealthy confirmed");
}
