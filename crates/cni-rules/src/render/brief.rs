//! A report on one screen: the verdict, the line that shows it, the one thing to do now, and its check.

use super::{
    block::Block::{self, Aside, Command, Heading, Item, Quote, Text, Title},
    outline::{quote, run, sh},
    terminal,
};
use crate::report::{Cause, Confidence, Evidence, Fix, Question, Report, Status, Verify};

const USUAL_ROWS: usize = 24;
const MOST_LISTED: usize = 3;

/// What gives way, in this order, until the rest fits. A command is shown whole, with its text and its risk, or not at all.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Room {
    Ample,
    ShortQuote,
    NoCheckCommand,
    OnlyTheFix,
    NoFixCommand,
    NeitherCommand,
}

/// `rows` is a screen's height. Where there is no screen, the fix's command stays whatever its length.
pub fn report(report: &Report, width: usize, rows: Option<usize>) -> Vec<Block> {
    use Room::{Ample, NeitherCommand, NoCheckCommand, NoFixCommand, OnlyTheFix, ShortQuote};
    let height = |line: &str| line.chars().count().div_ceil(width.max(1)).max(1);
    // The shell's prompt takes the last row.
    let fits = |blocks: &Vec<Block>| {
        terminal::render(blocks, width, false).lines().map(height).sum::<usize>()
            < rows.unwrap_or_default().max(USUAL_ROWS)
    };
    let last = if rows.is_some() { NeitherCommand } else { OnlyTheFix };
    let rooms = [Ample, ShortQuote, NoCheckCommand, OnlyTheFix, NoFixCommand].into_iter().filter(|room| *room < last);
    rooms.map(|room| draft(report, width, room)).find(fits).unwrap_or_else(|| draft(report, width, last))
}

fn draft(report: &Report, width: usize, room: Room) -> Vec<Block> {
    let cut = |line: &Evidence| shortened(line, width.saturating_sub(12) * if room == Room::Ample { 2 } else { 1 });
    let mut blocks = vec![Title(report.summary.clone())];
    let lead = report.lead();
    if let Some(cause) = lead {
        let nodes = cause.nodes_in_words().map(|nodes| format!(", {nodes}")).unwrap_or_default();
        let sentence = cause.shown_by.as_ref().filter(|_| room != Room::OnlyTheFix).map_or("", |shown| &shown.what);
        blocks.push(Text(format!("`{}`{nodes}. {sentence}", cause.id)));
        blocks.extend(cause.key_line().filter(|line| line.line > 0).map(cut));
        let others = report
            .causes
            .iter()
            .skip(1)
            .filter(|other| other.confidence == Confidence::Confirmed && other.explained_by.is_none());
        blocks.extend(others.map(|other| Text(format!("Also confirmed: {} (`{}`).", other.title, other.id))));
    } else {
        blocks.extend(
            report.causes.iter().take(1).flat_map(|cause| cause.evidence.first()).filter(|line| line.line > 0).map(cut),
        );
        let ids: Vec<&str> = report.causes.iter().take(MOST_LISTED).map(|cause| cause.id.as_str()).collect();
        blocks.extend((!ids.is_empty()).then(|| Text(format!("Open: `{}`.", ids.join("`, `")))));
        blocks.extend(report.working.iter().take(MOST_LISTED).map(|sign| Item(sign.what.clone())));
        let other_faults = report.out_of_scope.iter().take(MOST_LISTED).filter(|_| report.status == Status::OutOfScope);
        blocks.extend(other_faults.flat_map(|fault| [cut(&fault.evidence), Text(fault.advice.clone())]));
    }
    // With a cause named, an error that no rule knows is a detail.
    let problems =
        report.problems.iter().filter(|problem| lead.is_none() || !problem.message.contains("no rule knows"));
    for problem in problems.take(MOST_LISTED) {
        blocks.push(Item(problem.message.clone()));
        blocks.extend(problem.evidence.iter().filter(|line| lead.is_none() && !line.text.is_empty()).map(cut));
    }
    match (lead, &report.next_question, report.checklist.first()) {
        (Some(cause), ..) => blocks.extend(steps(cause, room)),
        (_, Some(question), _) => blocks.extend(ask(question, room)),
        (.., Some(check)) => blocks.extend(look_for(check)),
        _ if report.status == Status::NoFault => {
            blocks.push(Aside(format!("Not covered: {}.", report.not_covered.join(", "))))
        }
        _ => {}
    }
    let rest = match lead {
        Some(cause) if cause.proof.is_none() && room == Room::OnlyTheFix => {
            "the check, the undo, other fixes and all the evidence"
        }
        Some(_) => "every fix with its undo, and all the evidence",
        None => "the whole report",
    };
    blocks.push(Aside(format!("Add --full for {rest}.")));
    blocks
}

/// An error says the most at its end.
fn shortened(line: &Evidence, most: usize) -> Block {
    let Quote { place, text } = quote(line) else { unreachable!("it makes a quote") };
    let place = place.rsplit('/').next().unwrap_or_default();
    let skipped = (text.chars().count() + place.len() + 2).saturating_sub(most);
    let rest: String = text.chars().skip(skipped).collect();
    Quote { place: String::new(), text: format!("{place}: {}{rest}", if skipped > 0 { "…" } else { "" }) }
}

fn steps(cause: &Cause, room: Room) -> Vec<Block> {
    let fix = cause.first_fix();
    match &cause.proof {
        Some(proof) => {
            let mut blocks = check("Do now: check this", proof, true);
            let title = fix.and_then(|fix| fix.title.as_deref()).unwrap_or("apply its fix");
            match fix.filter(|_| room <= Room::OnlyTheFix) {
                Some(fix) => blocks.extend(apply("If it is so", fix, room)),
                None => blocks.push(Text(format!("If it is so: {title}."))),
            }
            blocks
        }
        None => {
            let mut blocks = fix.map(|fix| apply("Do now", fix, room)).unwrap_or_default();
            if room != Room::OnlyTheFix {
                blocks.extend(check(
                    "Then check",
                    &cause.verify,
                    room < Room::NoCheckCommand || room == Room::NoFixCommand,
                ));
            }
            blocks
        }
    }
}

fn apply(when: &str, fix: &Fix, room: Room) -> Vec<Block> {
    let scope = fix.applies_to.as_ref().map(|names| format!("; {names}")).unwrap_or_default();
    let mut blocks =
        vec![Heading(format!("{when} ({}{scope}): {}", fix.kind, fix.title.as_deref().unwrap_or_default()))];
    blocks.push(Text(fix.text.clone()));
    match &fix.command {
        Some(command) if room >= Room::NoFixCommand => {
            blocks.push(Text(format!(
                "Its command does not fit this screen: --full prints its {} lines.",
                command.lines().count()
            )));
        }
        command => {
            blocks.extend(command.iter().flat_map(|_| run(fix.run_on.as_deref().unwrap_or_default(), &fix.variables)));
            blocks.extend(command.iter().map(|text| Command { text: text.clone(), shell: fix.shell.clone() }));
            blocks.push(Aside(fix.risk_in_words()));
        }
    }
    blocks
}

fn check(heading: &str, check: &Verify, has_room: bool) -> Vec<Block> {
    if !has_room {
        return vec![Text(format!("{heading}, with the command in --full: {}", check.expect))];
    }
    let variables = check.variables.iter().map(|variable| Item(variable.in_words()));
    let opening = [Heading(format!("{heading}, {}", check.run_on)), Text(check.expect.clone())];
    opening.into_iter().chain(variables).chain([sh(&check.command)]).collect()
}

fn look_for(question: &Question) -> Vec<Block> {
    let mut blocks = vec![Heading(format!("Next question: {}", question.text))];
    if let Some((command, place)) = question.command.as_ref().zip(question.run_on.as_ref()) {
        blocks.extend(run(place, &question.variables).into_iter().chain([sh(command)]));
    }
    blocks
}

fn ask(question: &Question, room: Room) -> Vec<Block> {
    let mut blocks = look_for(question);
    let how = if question.command.is_some() { "Add its output to the input, or answer" } else { "Answer" };
    blocks.push(Text(format!("{how} with `--answer {}=OPTION`:", question.id)));
    if room < Room::NoCheckCommand {
        blocks.extend(question.options.iter().map(|option| Item(format!("{}: {}", option.id, option.text))));
    } else {
        blocks.push(Item(question.options.iter().map(|option| option.id.as_str()).collect::<Vec<_>>().join(", ")));
    }
    blocks
}
