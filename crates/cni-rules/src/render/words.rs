//! What every front end says of a report's parts, and which of them comes first.

use crate::report::{
    Answered, Cause, Certificate, CheckResult, Comparison, Confidence, Evidence, FailingNodes, Fix, Question, Report,
    Role, Status, Variable,
};

impl Status {
    /// The exit code of `cni-doctor diagnose`.
    pub fn exit_code(self) -> u8 {
        match self {
            Self::NoFault => 0,
            Self::Diagnosed | Self::Narrowing | Self::OutOfScope => 1,
            Self::Unrecognised => 2,
        }
    }
}

impl Confidence {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Confirmed => "confirmed",
            Self::Likely => "likely",
            Self::Possible => "possible",
        }
    }
}

impl CheckResult {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::NotChecked => "not checked",
        }
    }
}

impl Report {
    /// The first cause, unless it is only possible.
    pub fn lead(&self) -> Option<&Cause> {
        self.causes.first().filter(|cause| cause.confidence != Confidence::Possible)
    }
}

impl Fix {
    pub fn risk_in_words(&self) -> String {
        format!("Risk: {}{}", self.risk, if self.tried { "" } else { " Not tried in our lab." })
    }

    /// Fixes are alternatives, so one that follows `earlier` ones of its kind says "Or".
    pub fn heading(&self, earlier: &[Self]) -> String {
        let kind = match self.kind.as_str() {
            kind if earlier.iter().any(|other| other.kind == kind) => "Or",
            "cure" => "Cure",
            _ => "Workaround",
        };
        let scope = self.applies_to.as_ref().map(|names| format!(" ({names})")).unwrap_or_default();
        format!("{kind}{scope}{}", self.title.as_ref().map(|title| format!(": {title}")).unwrap_or_default())
    }
}

impl Variable {
    pub fn in_words(&self) -> String {
        let find = self.find.as_ref().map(|command| format!(" See `{command}`.")).unwrap_or_default();
        format!("Set `{}` to {}.{find}", self.name, self.means)
    }
}

impl Comparison {
    /// A sentence or two for each difference, and then for each thing that is shared.
    pub fn in_words(&self) -> Vec<String> {
        let Self { failing, sound, .. } = self;
        let apart = self.differences.iter().map(|difference| match &difference.on_sound {
            Some(other) => format!("On {failing}: {} On {sound}: {other}", difference.on_failing),
            None => format!("Only on {failing}: {}", difference.on_failing),
        });
        apart.chain(self.shared.iter().map(|shared| format!("On both, so it counts for less: {shared}"))).collect()
    }
}

impl Cause {
    /// The one to do now: the first that is a command, even if it only works round the fault.
    pub fn first_fix(&self) -> Option<&Fix> {
        self.fixes.iter().find(|fix| fix.command.is_some()).or(self.fixes.first())
    }

    pub fn key_line(&self) -> Option<&Evidence> {
        self.shown_by.as_ref().map(|shown| &shown.evidence).or(self.evidence.first())
    }

    /// What follows its title in a verdict.
    pub fn latency(&self) -> &'static str {
        if self.is_latent { " Nothing is seen to fail yet; it may at the next restart or request." } else { "" }
    }

    /// Where it is, as in `on a, b` or `on 40 nodes`. `None` when the input names no node.
    pub fn nodes_in_words(&self) -> Option<String> {
        nodes_in_words(&self.subjects)
    }
}

impl FailingNodes {
    /// See [`Cause::nodes_in_words`].
    pub fn in_words(&self) -> Option<String> {
        nodes_in_words(&self.names)
    }
}

fn nodes_in_words(names: &[String]) -> Option<String> {
    const MOST_NAMED: usize = 6;
    match names.len() {
        0 => None,
        1..=MOST_NAMED => Some(format!("on {}", names.join(", "))),
        count => Some(format!("on {count} nodes")),
    }
}

impl Certificate {
    /// The label and value of each field that is known, besides the subject.
    pub fn fields(&self) -> Vec<(&'static str, String)> {
        let names = Some(self.names.join(", ")).filter(|names| !names.is_empty());
        let fields =
            [("issuer", &self.issuer), ("names", &names), ("from", &self.not_before), ("until", &self.not_after)];
        fields.into_iter().filter_map(|(label, value)| Some((label, value.clone()?))).collect()
    }
}

impl Role {
    /// What it fits, lacks and grants too widely, a sentence for each.
    pub fn findings(&self) -> Vec<String> {
        let fits = self.fits.iter().map(|fits| format!("It fits {fits}."));
        fits.chain(self.lacks.iter().map(|lack| format!("It lacks {lack}.")))
            .chain(self.too_wide.iter().map(|finding| format!("Too wide: {finding}")))
            .collect()
    }
}

impl Question {
    /// The command's output as a terminal would show it, ready to `feed`.
    pub fn transcript(&self, output: &str) -> String {
        match &self.prompt {
            Some(prompt) => format!("{prompt}\n{}\n$\n", output.trim_end()),
            None => output.to_owned(),
        }
    }
}

impl Answered {
    pub fn in_words(&self) -> &str {
        let chosen = self.question.options.iter().find(|choice| choice.id == self.option);
        chosen.map_or("The output was pasted", |choice| &choice.text)
    }
}
