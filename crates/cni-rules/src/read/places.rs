//! Which node or pod the lines that follow are from, when words or a heading say so.

use super::context::{CONTROL_PLANE, FAILING_NODE, HEALTHY_NODE, SOME_POD};
use crate::{
    model::Cni,
    observed::Place,
    text::{after, contains_any, first_word},
};

/// The pod whose log follows, in a `cluster-info dump`, from `kubectl logs ds/NAME`, or from `tail` on several files.
pub fn announced_pod(message: &str) -> Option<&str> {
    if let Some(rest) = message.strip_prefix("==== START logs for container ") {
        return first_word(after(rest, " of pod ")?).rsplit('/').next();
    }
    if message.starts_with("Found ") {
        return after(message, " pods, using pod/");
    }
    message.strip_prefix("==> ")?.strip_suffix(".log <==")?.rsplit('/').next()?.split_once('_').map(|(pod, _)| pod)
}

/// Reads "on the master", "from a pod", "on worker-2" and the like. The last such phrase counts.
pub fn place_in_words(lower: &str) -> Option<Place> {
    let words: Vec<&str> =
        lower.split(' ').map(|word| word.trim_matches([':', ',', '.', '`', '(', ')', ';'])).collect();
    let on_node = |name: &str| Some(Place { node: Some(name.into()), pod: None });
    let last_sentence = lower.trim_end_matches('.').rsplit(". ").next().unwrap_or_default().split(' ').count();
    (words.len().saturating_sub(last_sentence)..words.len())
        .rev()
        .filter(|index| ["on", "from", "inside", "in"].contains(&words[*index]))
        .find_map(|index| {
            let phrase = &words[index + 1..words.len().min(index + 7)];
            let has = |wanted: &[&str], reach: usize| phrase.iter().take(reach).any(|word| wanted.contains(word));
            let is_host = |word: &&&str| {
                word.starts_with(|c: char| c.is_ascii_lowercase())
                    && word.ends_with(|c: char| c.is_ascii_digit())
                    && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
                    && contains_any(word, &["-", "node", "worker", "master"])
                    && Cni::named_in(word).is_none()
            };
            let is_machine = has(&["node", "nodes", "worker", "workers", "host", "machine", "agent"], 3);
            if let Some(host) = phrase.iter().take(2).find(is_host).filter(|_| words[index] != "in") {
                on_node(host)
            } else if has(&["master", "control", "control-plane", "controlplane"], 2) && words[index] != "in" {
                on_node(CONTROL_PLANE)
            } else if has(&["healthy", "working", "good", "another", "other"], 2) && is_machine
                || is_machine && has(&["where", "that"], 4) && has(&["works"], 6)
            {
                on_node(HEALTHY_NODE)
            } else if has(&["pod", "container"], 3)
                && has(&["a", "any", "the"], 1)
                && !lower.contains("log")
                && words[index] != "on"
            {
                Some(Place { node: None, pod: Some(SOME_POD.into()) })
            } else if is_machine && has(&["the", "that", "this", "same"], 1) && words[index] != "in" {
                on_node(FAILING_NODE)
            } else {
                None
            }
        })
}
