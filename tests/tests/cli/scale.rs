//! Large clusters. `cargo xtask bench` takes them to Kubernetes' limits.

use cni_doctor_tests::{diagnose, large, verdict};

#[test]
fn a_long_list_of_pods_is_whole_in_every_form_and_keeps_the_row_that_matters() {
    for (form, paste) in large::pod_lists(6000) {
        let report = diagnose(&paste);
        let lead = report.lead().map(|cause| cause.id.as_str());
        assert_eq!((lead, report.is_partial), (Some("kube-proxy-missing"), false), "{form}: {:?}", report.problems);
        let with_proxy = diagnose(paste.replace("web-7c65d6cfc9-05990", "kube-proxy-x7k2p"));
        assert!(with_proxy.lead().is_none_or(|cause| cause.id != "kube-proxy-missing"), "{form}");
    }
}

#[test]
fn among_thousands_of_failing_nodes_the_one_that_differs_is_diagnosed() {
    let report = diagnose(large::failing_nodes(3000));
    assert_eq!((verdict(&report).as_str(), report.is_partial), ("cert-missing-san confirmed", false));
    assert_eq!((report.causes[0].subjects.len(), report.causes[1].subjects.len()), (1, 2999));
}

#[test]
fn a_repeated_error_lasts_until_its_last_line() {
    let line = |minute: usize, text: &str| format!("Jan 15 10:{minute:02}:00 w1 kubelet[7]: {text}\n");
    let failure = "E0115 10:00:00.000001 7 kubelet_node_status.go:96] \"Unable to register node with API server\" err=\"Unauthorized\"";
    let log = |failing: usize| -> String {
        (0..12_000)
            .map(|index| {
                line(
                    index / 200,
                    if index < failing && index % 2 == 0 {
                        failure
                    } else {
                        "I0115 10:00:00.000001 7 kubelet.go:1] \"SyncLoop\""
                    },
                )
            })
            .collect()
    };
    assert!(diagnose(log(11_900)).history.is_empty() && !diagnose(log(6000)).history.is_empty());
}

#[test]
fn a_host_that_first_shows_late_in_a_journal_gets_a_stand_in() {
    let line =
        |host: &str| format!("Jun 03 10:11:52 {host} kubelet[1]: I0603 10:11:52.400822 1 kubelet.go:1] \"SyncLoop\"\n");
    let journal = line("w-0").repeat(5000) + &line("ledger-7") + &line("w-0").repeat(100);
    assert!(!cni_rules::redact(&[journal.as_bytes()]).unwrap()[0].contains("ledger"));
}
