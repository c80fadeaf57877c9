//! One question at a time, on a terminal.

use crate::{INTERRUPTED, args::Format, output};
use anyhow::{Context, Result};
use cni_rules::{
    Answers, Doctor, Timestamp,
    report::{Confidence, Question, Report},
};
use inquire::{InquireError, Select};
use std::io::{self, Read};

const PASTE: &str = "Paste output instead";
const BACK: &str = "Go back";
const STOP: &str = "Stop and show the report";

/// What the user did about one question.
struct Step {
    question: String,
    option: Option<String>,
    paste: String,
}

pub fn run() -> Result<u8> {
    let mut steps: Vec<Step> = Vec::new();
    loop {
        let report = diagnose(&steps);
        let Some(question) = &report.next_question else { return finish(&report) };
        // The paste did not settle it, so it is not asked again.
        if let Some(step) = steps.last_mut().filter(|step| step.question == question.id && step.option.is_none()) {
            step.option = Some(Answers::PASTED.into());
            continue;
        }
        output::print(&introduction(&report, question, steps.is_empty()))?;
        let mut choices: Vec<&str> =
            question.options.iter().map(|option| option.text.as_str()).chain([PASTE]).collect();
        choices.extend([BACK, STOP].into_iter().filter(|_| !steps.is_empty()));
        let prompt = Select::new(&question.text, choices)
            .with_page_size(20)
            .with_help_message("arrows to move, type to filter, Enter to choose, Esc to go back");
        match prompt.raw_prompt() {
            Ok(choice) if choice.value == STOP => return finish(&report),
            Ok(choice) if choice.value == PASTE => {
                let paste = read_paste()?;
                let paste = if steps.is_empty() { paste } else { question.transcript(&paste) };
                steps.push(Step { question: question.id.clone(), option: None, paste });
            }
            Ok(choice) if choice.value != BACK => {
                steps.push(Step {
                    question: question.id.clone(),
                    option: Some(question.options[choice.index].id.clone()),
                    paste: String::new(),
                });
            }
            Ok(_) | Err(InquireError::OperationCanceled) => drop(steps.pop()),
            Err(InquireError::OperationInterrupted) => return Ok(INTERRUPTED),
            Err(error) => {
                return Err(error)
                    .context("cannot ask questions on this terminal; use `cni-doctor diagnose --answer` instead");
            }
        }
    }
}

fn diagnose(steps: &[Step]) -> Report {
    let (mut doctor, mut answers) = (Doctor::new(), Answers::new());
    for (index, step) in steps.iter().enumerate() {
        doctor.feed(&format!("paste {}", index + 1), step.paste.as_bytes());
        step.option.iter().for_each(|option| answers.set(&step.question, option));
    }
    doctor.report(&answers, Timestamp::now())
}

fn introduction(report: &Report, question: &Question, is_first: bool) -> String {
    let mut text = String::from("\n");
    if let Some(cause) = report.causes.first().filter(|cause| cause.confidence != Confidence::Possible) {
        text += &format!("So far, {}: {}.\n\n", cause.confidence.as_str(), cause.title);
    }
    if is_first {
        text += "Nothing that you type or paste leaves this machine.\n";
    }
    text += &format!("{}\n", question.why);
    if let (Some(command), Some(run_on)) = (&question.command, &question.run_on) {
        text += &format!("To find out, run {run_on}:\n\n    {command}\n\n");
    }
    text.extend(question.kubectl.iter().map(|command| format!("Or with kubectl alone:\n\n    {command}\n\n")));
    text.extend(
        question
            .ways_in
            .iter()
            .filter(|_| question.kubectl.is_none())
            .map(|way| format!("Way in ({}): {}\n", way.name, way.command)),
    );
    text
}

fn read_paste() -> Result<String> {
    output::print("Paste, then press Enter and Ctrl-D (Ctrl-Z on Windows):\n")?;
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).context("cannot read the paste")?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn finish(report: &Report) -> Result<u8> {
    output::print("\n")?;
    output::report(report, Format::Text)
}
