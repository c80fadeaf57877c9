//! Adds the user's answers to the facts of the subjects that they are about.

use super::{
    answers::{Answers, UNKNOWN, is_about_node, set_option},
    questions,
    weigh::weigh,
};
use crate::{
    derive::{case::Case, facts::Grounds},
    model::{Bearing, Fact, Strength, fact},
    report::{Answered, Evidence, Problem},
    text::secrets::quote,
    timeline::subjects::{Standing, Trouble},
};
use cni_rulebook::{OptionRule, QuestionRule};

pub fn apply_answers(
    answers: &Answers,
    cases: &mut [Case<'_>],
    has_several_nodes: bool,
    problems: &mut Vec<Problem>,
) -> Vec<Answered> {
    let book = cases[0].facts.book;
    let is_open = |case: &&Case<'_>| book.causes.iter().all(|cause| !weigh(cause, &case.facts).settles());
    let is_failing = |case: &&Case<'_>| case.standing == Standing::Failing;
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
            // A node that is only listed beside the failure may not be the failing one.
            None => {
                !has_several_nodes && case.subject.standing != Standing::Beside
                    || !is_about_node(question, &case.facts)
                    || case.subject.key == default_node
            }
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
            .named(&atom.fact)
            .filter(|fact| fact.strength == Strength::Shown && fact.value != atom.values[0])?;
        // A definite error refines a vague symptom.
        let is_refinement =
            atom.fact == fact::Client::ID || atom.fact == fact::Error::ID && case.subject.trouble == Trouble::General;
        fact.evidence.first().filter(|evidence| evidence.line > 0 && !is_refinement).cloned()
    });
    let evidence = [Evidence { source: "answer".into(), line: 0, text: text.clone() }];
    let Some(line) = contradicted else {
        set_option(&mut case.facts, option, &evidence);
        return attribute_error(case, option);
    };
    let problem = Problem {
        message: format!("Your answer contradicts this line, so neither confirms anything: {text}"),
        evidence: Some(line),
    };
    if !problems.contains(&problem) {
        problems.push(problem);
    }
    option.sets.iter().for_each(|atom| {
        case.facts.set_named(&atom.fact, &atom.values[0], Grounds::new(Strength::Stated, evidence.to_vec()))
    });
}

/// A pasted error that might have been anyone's is firm once the user says whose it is.
fn attribute_error(case: &mut Case<'_>, option: &OptionRule) {
    let says_whose = option.sets.iter().any(|atom| atom.fact == fact::Client::ID);
    let stray = case.failure().filter(|failure| says_whose && failure.bearing == Bearing::Unattributed);
    if let Some((failure, error)) = stray.and_then(|failure| Some((failure, failure.error()?)))
        && case.facts.get::<fact::Error>().is_some_and(|known| known.value == error)
    {
        case.facts.set_named(fact::Error::ID, error, Grounds::new(Strength::Shown, vec![failure.evidence.clone()]));
    }
}
