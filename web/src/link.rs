//! The page's address. Its fragment carries a format version, and answers or a cause's id: never a paste or a value from one.

use cni_rules::Answers;

const LACKS_EVIDENCE: &str = "/without-evidence";

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    /// The sender's report may also rest on evidence, which no link holds.
    Diagnose {
        answers: Answers,
        lacks_evidence: bool,
    },
    Causes,
    Cause(String),
    /// From a later release, or mangled.
    Unknown,
}

impl Link {
    pub fn parse(fragment: &str) -> Self {
        let lacks_evidence = fragment.ends_with(LACKS_EVIDENCE);
        let parts: Vec<&str> = fragment.trim_end_matches(LACKS_EVIDENCE).trim_start_matches('#').split('/').collect();
        match parts[..] {
            [""] | ["v1"] => Self::Diagnose { answers: Answers::new(), lacks_evidence },
            ["v1", "causes"] => Self::Causes,
            ["v1", "causes", id] if is_id(id) => Self::Cause(id.into()),
            ["v1", "answers", list] => {
                let mut answers = Answers::new();
                for pair in list.split(',') {
                    let Some((question, option)) =
                        pair.split_once('=').filter(|(question, option)| is_id(question) && is_id(option))
                    else {
                        return Self::Unknown;
                    };
                    answers.set(question, option);
                }
                Self::Diagnose { answers, lacks_evidence }
            }
            _ => Self::Unknown,
        }
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Diagnose { answers, lacks_evidence } => {
                let pairs = shareable(answers);
                let is_whole = !lacks_evidence && pairs.len() == answers.iter().count();
                let (start, end) =
                    (if pairs.is_empty() { "" } else { "/answers/" }, if is_whole { "" } else { LACKS_EVIDENCE });
                format!("#v1{start}{}{end}", pairs.join(","))
            }
            Self::Causes => "#v1/causes".into(),
            Self::Cause(id) => format!("#v1/causes/{id}"),
            Self::Unknown => "#v1".into(),
        }
    }

    /// Whether these answers would give this link.
    pub fn stands_for(&self, others: &Answers) -> bool {
        matches!(self, Self::Diagnose { answers, .. } if shareable(answers) == shareable(others))
    }
}

/// An id that ends in `@NODE` names a node from the paste, and a pasted answer means nothing without it.
fn shareable(answers: &Answers) -> Vec<String> {
    let pairs = answers.iter().filter(|(question, option)| is_id(question) && *option != Answers::PASTED);
    pairs.map(|(question, option)| format!("{question}={option}")).collect()
}

fn is_id(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_of_version_1_keep_their_meaning() {
        let mut answers = Answers::new();
        answers.set("error", "timeout");
        answers.set("caller", "cni");
        for (fragment, link) in [
            ("#v1", Link::Diagnose { answers: Answers::new(), lacks_evidence: false }),
            ("#v1/without-evidence", Link::Diagnose { answers: Answers::new(), lacks_evidence: true }),
            ("#v1/answers/error=timeout,caller=cni", Link::Diagnose { answers, lacks_evidence: false }),
            ("#v1/causes", Link::Causes),
            ("#v1/causes/api-behind-l7", Link::Cause("api-behind-l7".into())),
        ] {
            assert_eq!(Link::parse(fragment), link);
            assert_eq!(link.fragment(), fragment);
        }
    }

    #[test]
    fn a_link_holds_nothing_from_a_paste_and_says_so() {
        let mut answers = Answers::new();
        answers.set("proxy-pod@worker-7", "running");
        answers.set("route", Answers::PASTED);
        answers.set("scope", "one");
        assert_eq!(
            Link::Diagnose { answers, lacks_evidence: false }.fragment(),
            "#v1/answers/scope=one/without-evidence"
        );
    }

    #[test]
    fn other_fragments_are_not_guessed_at() {
        for fragment in ["#v2/answers/error=timeout", "#v1/answers/error", "#v1/causes/<b>"] {
            assert_eq!(Link::parse(fragment), Link::Unknown);
        }
    }
}
