//! The page's address. Its fragment carries a format version, and answers or a cause's id: never a paste or a value from one.

use cni_rules::Answers;

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Diagnose(Answers),
    Causes,
    Cause(String),
    /// From a later release, or mangled.
    Unknown,
}

impl Link {
    pub fn parse(fragment: &str) -> Self {
        let parts: Vec<&str> = fragment.trim_start_matches('#').split('/').collect();
        match parts[..] {
            [""] | ["v1"] => Self::Diagnose(Answers::new()),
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
                Self::Diagnose(answers)
            }
            _ => Self::Unknown,
        }
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Diagnose(answers) => {
                // An id that ends in `@NODE` names a node from the paste, and a pasted answer means nothing without it.
                let shareable =
                    answers.iter().filter(|(question, option)| is_id(question) && *option != Answers::PASTED);
                let pairs: Vec<String> = shareable.map(|(question, option)| format!("{question}={option}")).collect();
                if pairs.is_empty() { "#v1".into() } else { format!("#v1/answers/{}", pairs.join(",")) }
            }
            Self::Causes => "#v1/causes".into(),
            Self::Cause(id) => format!("#v1/causes/{id}"),
            Self::Unknown => "#v1".into(),
        }
    }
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
            ("#v1", Link::Diagnose(Answers::new())),
            ("#v1/answers/error=timeout,caller=cni", Link::Diagnose(answers)),
            ("#v1/causes", Link::Causes),
            ("#v1/causes/api-behind-l7", Link::Cause("api-behind-l7".into())),
        ] {
            assert_eq!(Link::parse(fragment), link);
            assert_eq!(link.fragment(), fragment);
        }
    }

    #[test]
    fn a_link_holds_nothing_from_a_paste() {
        let mut answers = Answers::new();
        answers.set("proxy-pod@worker-7", "running");
        answers.set("route", Answers::PASTED);
        answers.set("scope", "one");
        assert_eq!(Link::Diagnose(answers).fragment(), "#v1/answers/scope=one");
    }

    #[test]
    fn other_fragments_are_not_guessed_at() {
        for fragment in ["#v2/answers/error=timeout", "#v1/answers/error", "#v1/causes/<b>"] {
            assert_eq!(Link::parse(fragment), Link::Unknown);
        }
    }
}
