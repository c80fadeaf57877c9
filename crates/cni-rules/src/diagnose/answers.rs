//! The user's answers, and what they add to the facts.

use super::{questions, weigh::weigh};
use crate::{
    derive::{Case, Standing},
    facts::{Facts, Grounds},
    observed::Strength,
    report::{Answered, Confidence, Evidence, Problem},
    rulebook::schema::{OptionRule, QuestionRule},
    secrets::quote,
};
use serde::{Deserialize, Serialize};

pub const UNKNOWN: &str = "unknown";

/// Answers to questions, in the order that they were given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answers(Vec<(String, String)>);

impl Answers {
    /// Stands for an option when the user gave the command's output instead, so that the question is not asked again.
    pub const PASTED: &str = "pasted";

    pub fn new() -> Self {
        Self::default()
    }

    /// Answers a question by its id and an option's, or changes the answer.
    pub fn set(&mut self, question: &str, option: &str) {
        match self.0.iter_mut().find(|(known, _)| known == question) {
            Some((_, known)) => *known = option.into(),
            None => self.0.push((question.into(), option.into())),
        }
    }

    pub fn remove(&mut self, question: &str) {
        self.0.retain(|(known, _)| known != question);
    }

    /// Each question's id with its option's.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&str, &str)> {
        self.0.iter().map(|(question, option)| (question.as_str(), option.as_str()))
    }
}

pub fn set_option(facts: &mut Facts<'_>, option: &OptionRule, evidence: &[Evidence]) {
    for atom in &option.sets {
        facts.set(&atom.fact, &atom.values[0], Grounds::new(Strength::Shown, evidence.to_vec()));
    }
}

pub fn is_about_node(question: &QuestionRule, facts: &Facts<'_>) -> bool {
    question
        .options
        .iter()
        .flat_map(|option| &option.sets)
        .any(|atom| facts.book.facts.get(&atom.fact).is_some_and(|fact| fact.of_node))
}

pub fn apply(
    answers: &Answers,
    cases: &mut [Case<'_>],
    has_several_nodes: bool,
    problems: &mut Vec<Problem>,
) -> Vec<Answered> {
    let book = cases[0].facts.book;
    let is_open = |case: &&Case<'_>| {
        book.causes.iter().all(|cause| weigh(cause, &case.facts).confidence() != Some(Confidence::Confirmed))
    };
    let is_failing = |case: &&Case<'_>| case.subject.standing == Standing::Failing;
    // An answer that names no node is about the first that the paste leaves open.
    let default_node = answers
        .iter()
        .next()
        .and_then(|_| cases.iter().filter(is_failing).find(is_open))
        .unwrap_or(&cases[0])
        .subject
        .key
        .clone();
    let mut given = Vec::new();
    for (id, option_id) in answers.iter() {
        let (question_id, node) = id.split_once('@').map_or((id, None), |(question, node)| (question, Some(node)));
        let question = book.questions.iter().find(|question| question.id == question_id);
        let option = question.and_then(|question| question.options.iter().find(|option| option.id == option_id));
        let mut complain = |message: String| problems.push(Problem { message: quote(&message), evidence: None });
        let Some(question) = question else {
            complain(format!("There is no question `{question_id}`, so its answer was not used."));
            continue;
        };
        if option.is_none() && ![UNKNOWN, Answers::PASTED].contains(&option_id) {
            let known: Vec<&str> = question.options.iter().map(|option| option.id.as_str()).collect();
            complain(format!(
                "The question `{question_id}` has no option `{option_id}`; it takes {} or {UNKNOWN}.",
                known.join(", ")
            ));
            continue;
        }
        let is_meant = |case: &Case<'_>| match node {
            Some(node) => case.subject.key.as_deref() == Some(node),
            None => !has_several_nodes || !is_about_node(question, &case.facts) || case.subject.key == default_node,
        };
        let Some(first) = cases.iter().position(is_meant) else {
            complain(format!(
                "No failing node is named `{}`, so the answer to `{question_id}` was not used.",
                node.unwrap_or_default()
            ));
            continue;
        };
        for (case, option) in cases.iter_mut().filter(|case| is_meant(case)).filter_map(|case| Some((case, option?))) {
            add_answer(case, question, option, problems);
        }
        given.push((first, question, id, option_id));
    }
    cases.iter_mut().for_each(Case::assume_defaults);
    let answered = |(case, rule, id, option): (usize, &QuestionRule, &str, &str)| {
        let mut question = questions::render(rule, &cases[case], false);
        question.id = quote(id);
        Answered { question, option: option.into() }
    };
    given.into_iter().map(answered).collect()
}

fn add_answer(case: &mut Case<'_>, question: &QuestionRule, option: &OptionRule, problems: &mut Vec<Problem>) {
    let text = format!("{} {}", case.values.fill(&question.text), case.values.fill(&option.text));
    let contradicted = option.sets.iter().find_map(|atom| {
        let fact = case
            .facts
            .get(&atom.fact)
            .filter(|fact| fact.strength == Strength::Shown && fact.value != atom.values[0])?;
        // A definite error refines a vague symptom.
        let is_refinement =
            atom.fact == "client" || atom.fact == "error" && case.subject.stage == crate::model::Stage::Vague;
        fact.evidence.first().filter(|evidence| evidence.line > 0 && !is_refinement).cloned()
    });
    let evidence = [Evidence { source: "answer".into(), line: 0, text: text.clone() }];
    let Some(line) = contradicted else { return set_option(&mut case.facts, option, &evidence) };
    let problem = Problem {
        message: format!("Your answer contradicts this line, so neither confirms anything: {text}"),
        evidence: Some(line),
    };
    if !problems.contains(&problem) {
        problems.push(problem);
    }
    option.sets.iter().for_each(|atom| {
        case.facts.set(&atom.fact, &atom.values[0], Grounds::new(Strength::Stated, evidence.to_vec()))
    });
}
