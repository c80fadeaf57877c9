//! One question at a time, on a terminal.

use crate::{
    args::Reporting,
    exit::INTERRUPTED,
    input, output,
    prompt::{self, Typed},
};
use anyhow::Result;
use cni_rules::{
    Answers, Doctor, Shell, Timestamp,
    report::{Confidence, Question, Report, Status},
};
use std::path::PathBuf;

const SCRIPT: &str = "Run one script on the node, which settles most causes";
const HOW_TO_RUN: &str = "Paste the script above into a root shell on the failing node, and bring back what it prints. It only \
    reads, and prints no secret. For Windows, see `cni-doctor script --shell powershell`.";
const HOW_TO_ANSWER: &str = "Type a number, paste output, or give a file's path. Or: s script, p paste up to Ctrl-D, b back, q stop and report.";

/// All that is known at one point, so that the user can go back to it.
#[derive(Clone)]
struct Step {
    doctor: Doctor,
    answers: Answers,
}

pub fn run(doctor: Doctor) -> Result<u8> {
    let (mut step, mut earlier) = (Step { doctor, answers: Answers::new() }, Vec::new());
    output::print("Nothing that you type or paste leaves this machine.\n")?;
    loop {
        let report = step.doctor.report(&step.answers, Timestamp::now());
        let Some(question) = &report.next_question else { return finish(report) };
        output::print(&introduction(&report, question, earlier.is_empty()))?;
        let typed = match prompt::ask("> ")? {
            Typed::Text(text) => text,
            Typed::End => return finish(report),
            Typed::Interrupt => return Ok(INTERRUPTED),
        };
        let before = step.clone();
        let name = format!("paste {}", earlier.len() + 1);
        let option = typed.trim().parse::<usize>().ok().and_then(|number| question.options.get(number.checked_sub(1)?));
        match (typed.trim(), option) {
            (_, Some(option)) => step.answers.set(&question.id, &option.id),
            ("q", _) => return finish(report),
            ("", _) if report.status == Status::Diagnosed => return finish(report),
            ("b", _) => {
                step = earlier.pop().unwrap_or(step);
                continue;
            }
            ("s", _) => {
                output::print(&format!("\n{}\n{}\n", cni_rules::script(Shell::Sh), wrap(HOW_TO_RUN, "")))?;
                step.doctor.feed(&name, prompt::read_to_end()?.as_bytes());
            }
            ("p", _) => step.add_output(&name, question, &prompt::read_to_end()?),
            (short, _) if short.len() <= 2 && !short.contains('.') && short != "no" => {
                output::warn(&format!("`{short}` is none of the choices"));
                continue;
            }
            (path, _) if !path.contains('\n') && PathBuf::from(path).exists() => {
                if let Err(error) = input::feed(&mut step.doctor, &[path.into()]) {
                    output::warn(&format!("{error:#}"));
                }
            }
            _ => step.add_output(&name, question, &typed),
        }
        earlier.push(before);
    }
}

impl Step {
    fn add_output(&mut self, name: &str, question: &Question, output: &str) {
        if output.trim().is_empty() {
            return;
        }
        self.doctor.feed(name, question.transcript(output).as_bytes());
        // An output that does not settle its question is not asked for again.
        let next = self.doctor.report(&self.answers, Timestamp::now()).next_question;
        if question.command.is_some() && next.is_some_and(|next| next.id == question.id) {
            self.answers.set(&question.id, Answers::PASTED);
        }
    }
}

fn introduction(report: &Report, question: &Question, is_first: bool) -> String {
    let mut lines = vec![String::new()];
    if let Some(cause) = report.causes.first().filter(|cause| cause.confidence != Confidence::Possible) {
        lines.push(wrap(&format!("So far, {}: {}.\n", cause.confidence.as_str(), cause.title), ""));
    }
    lines.push(wrap(&format!("? {}", question.text), "  "));
    lines.push(wrap(&format!("  {}", question.why), "  "));
    if let (Some(command), Some(run_on)) = (&question.command, &question.run_on) {
        lines.extend(question.variables.iter().map(|variable| wrap(&format!("  {}", variable.in_words()), "  ")));
        lines.push(format!("  To find out, run {run_on}:\n\n    {command}\n"));
    }
    lines.extend(question.kubectl.iter().map(|command| format!("  Or with kubectl alone:\n\n    {command}\n")));
    let ways = question.ways_in.iter().filter(|_| question.kubectl.is_none());
    lines.extend(ways.map(|way| format!("  Way in ({}):\n    {}", way.name, way.command)));
    lines.extend((is_first && report.status != Status::Diagnosed).then(|| format!("   s  {SCRIPT}")));
    let options = question.options.iter().zip(1..);
    lines.extend(options.map(|(option, number)| wrap(&format!("  {number:2}  {}", option.text), "      ")));
    lines.push(wrap(HOW_TO_ANSWER, ""));
    // With a cause confirmed, the rest only asks how it came about.
    lines.extend((report.status == Status::Diagnosed).then(|| "Enter alone shows the fix.".into()));
    lines.join("\n") + "\n"
}

fn wrap(text: &str, indent: &str) -> String {
    let options = textwrap::Options::new(output::width().max(40)).subsequent_indent(indent);
    textwrap::fill(text, options.break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation))
}

/// The fix and the verdict are what should be left on the screen.
fn finish(mut report: Report) -> Result<u8> {
    report.ruled_out.clear();
    report.next_question = None;
    output::print("\n")?;
    let code = output::report(&report, &Reporting::default())?;
    output::print(&format!("\n{}\n", wrap(&report.summary, "")))?;
    Ok(code)
}
