//! One question at a time, on a terminal.

use crate::{
    args::{Diagnose, Format},
    exit::INTERRUPTED,
    input, output, own_rules,
    prompt::{self, Typed},
};
use anyhow::Result;
use cni_rules::{
    Answers, Doctor, Shell, Timestamp,
    report::{Cause, Confidence, Question, Report, Status},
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

pub fn run(args: &Diagnose) -> Result<u8> {
    let mut doctor = Doctor::with_rules(own_rules::load(&args.report.rules)?).recording();
    if !args.paths.is_empty() {
        input::feed(&mut doctor, &args.paths)?;
    }
    let (mut step, mut earlier) = (Step { answers: doctor.saved_answers(), doctor }, Vec::new());
    output::print("Nothing that you type or paste leaves this machine.\n")?;
    loop {
        let report = step.doctor.report(&step.answers, step.now());
        output::save_case(&args.saving, &step.doctor, &step.answers, step.now())?;
        let Some(question) = &report.next_question else { return finish(step, args) };
        output::print(&introduction(&report, question, earlier.is_empty()))?;
        let typed = match prompt::ask("> ")? {
            Typed::Text(text) => text,
            Typed::End => return finish(step, args),
            Typed::Interrupt => return Ok(INTERRUPTED),
        };
        let before = step.clone();
        let name = format!("paste {}", earlier.len() + 1);
        let option = typed.trim().parse::<usize>().ok().and_then(|number| question.options.get(number.checked_sub(1)?));
        match (typed.trim(), option) {
            (_, Some(option)) => step.answers.set(&question.id, &option.id),
            ("q", _) => return finish(step, args),
            ("", _) if report.status == Status::Diagnosed => return finish(step, args),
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
    fn now(&self) -> Timestamp {
        self.doctor.saved_time().unwrap_or_else(Timestamp::now)
    }

    fn add_output(&mut self, name: &str, question: &Question, output: &str) {
        if output.trim().is_empty() {
            return;
        }
        self.doctor.feed(name, question.transcript(output).as_bytes());
        // An output that does not settle its question is not asked for again.
        let next = self.doctor.report(&self.answers, self.now()).next_question;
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

/// Asks for the node's name where the fix needs it, and shows the report.
fn finish(mut step: Step, args: &Diagnose) -> Result<u8> {
    loop {
        let report = step.doctor.report(&step.answers, step.now());
        let fix = report.lead().and_then(Cause::first_fix);
        if fix.is_some_and(|fix| fix.variables.iter().any(|variable| variable.name == "NODE"))
            && let Typed::Text(name) = prompt::ask("The failing node's name, or Enter to leave it open: ")?
            && !name.trim().is_empty()
        {
            step.doctor.supply("node", name.trim()).unwrap_or_else(|flaw| output::warn(&flaw));
            continue;
        }
        if !matches!(args.report.format, Format::Text) || args.report.full {
            return output::report(&report, &args.report);
        }
        // Nobody should have to answer again to add a flag.
        let brief = report
            .to_brief(output::width(), output::rows(), true)
            .replace("Add --full", "Scroll up")
            .replace("--full", "the report above");
        output::print(&format!(
            "\n{}\n{}\n{brief}",
            report.to_text(output::width(), true),
            "-".repeat(output::width())
        ))?;
        return Ok(report.status.exit_code());
    }
}
