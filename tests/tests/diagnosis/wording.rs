//! What a report's title and sentences do where no rule knows them.

use cni_doctor_tests::{diagnose, inputs::TIMEOUT, verdict};
use cni_rules::report::Confidence;

fn ranking(paste: &str) -> Vec<(String, Confidence)> {
    diagnose(paste).causes.into_iter().map(|cause| (cause.id, cause.confidence)).collect()
}

fn place_of(cause: &str, paste: &str) -> usize {
    ranking(paste).iter().position(|(id, _)| id == cause).unwrap_or(usize::MAX)
}

const SYMPTOM: &str = "Pods cannot reach pods on other nodes.";

#[test]
fn shared_words_move_a_cause_up_and_make_none_likely() {
    let paste = format!("{SYMPTOM}\nWe notice it in the throughput of a git clone.");
    assert!(place_of("overlay-mtu-wrong", &paste) < place_of("overlay-mtu-wrong", SYMPTOM));
    assert!(ranking(&paste).iter().all(|(_, confidence)| *confidence == Confidence::Possible));
}

#[test]
fn words_that_are_denied_or_of_another_cluster_move_nothing() {
    for aside in ["We have no git.", "On our other cluster we notice the throughput of a git clone."] {
        assert_eq!(ranking(&format!("{SYMPTOM}\n{aside}")), ranking(SYMPTOM), "{aside}");
    }
}

#[test]
fn shared_words_do_not_reorder_the_causes_of_a_failed_call() {
    assert_eq!(ranking(&format!("We notice it in the throughput of a git clone.\n{TIMEOUT}")), ranking(TIMEOUT));
}

#[test]
fn a_title_is_read_as_words_with_or_without_its_tag() {
    for tag in ["", "[BUG] ", "[Question]: "] {
        assert_eq!(verdict(&diagnose(format!("{tag}kube-proxy crashes constantly"))), "kube-proxy-not-running likely");
    }
}

#[test]
fn a_topic_is_found_within_a_chinese_sentence() {
    let symptom = "The node is NotReady.";
    let paste = format!("{symptom}\n我们发现这台机器的磁盘有一些问题");
    assert!(place_of("node-resources-exhausted", &paste) < place_of("node-resources-exhausted", symptom));
}
