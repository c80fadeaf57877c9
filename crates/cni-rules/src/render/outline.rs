//! What a report says, and in which order.

use super::block::Block::{self, Aside, Command, Heading, Item, Quote, Text, Title};
use crate::report::{
    Cause, CauseInfo, Certificate, Confidence, Evidence, Fix, HopState, Question, Report, Role, Status, Token,
    Variable, Verify,
};

const MOST_OPEN: usize = 5;

pub fn report(report: &Report) -> Vec<Block> {
    let mut blocks = vec![Title(report.summary.clone())];
    blocks.extend(path(report));
    let working = report.working.iter().flat_map(|sign| [Item(sign.what.clone()), quote(&sign.evidence)]);
    section(&mut blocks, "Seen to work", working.collect());
    // With no cause to show, an error that no rule knows is the finding.
    if report.causes.is_empty() {
        section(&mut blocks, "Not understood", problems(report));
    }
    let (found, open): (Vec<&Cause>, Vec<&Cause>) =
        report.causes.iter().partition(|cause| cause.confidence != Confidence::Possible);
    // One cause is spelled out for each group of nodes; its rivals and consequences are listed.
    let is_lead = |(index, cause): &(usize, &&Cause)| {
        cause.explained_by.is_none()
            && (cause.confidence == Confidence::Confirmed
                || found[..*index].iter().all(|earlier| earlier.subjects != cause.subjects))
    };
    let (leads, rest): (Vec<_>, Vec<_>) = found.iter().enumerate().partition(is_lead);
    leads.iter().for_each(|(_, lead)| blocks.extend(cause(lead)));
    let others: Vec<&Cause> = rest.iter().map(|(_, cause)| **cause).chain(open).collect();
    if !others.is_empty() && !report.path.is_empty() {
        blocks.extend(others[0].evidence.iter().filter(|_| leads.is_empty()).map(quote));
        blocks.push(Heading(if leads.is_empty() { "Open causes" } else { "Also" }.into()));
        blocks.extend(others.iter().take(MOST_OPEN).map(|cause| {
            let standing = cause
                .explained_by
                .as_ref()
                .map_or(cause.confidence.as_str().into(), |reason| format!("follows from `{reason}`"));
            Item(format!("{} (`{}`, {standing})", cause.title, cause.id))
        }));
        blocks.extend(
            (others.len() > MOST_OPEN).then(|| Aside(format!("And {} more, less likely.", others.len() - MOST_OPEN))),
        );
    }
    if let Some(comparison) = &report.comparison {
        section(
            &mut blocks,
            &format!("Beside {}, which works", comparison.sound),
            comparison.in_words().into_iter().map(Item).collect(),
        );
    }
    blocks.extend(report.next_question.iter().flat_map(question));
    let answers =
        report.answered.iter().map(|answered| Item(format!("{} {}", answered.question.text, answered.in_words())));
    section(&mut blocks, "Answers given", answers.collect());
    section(&mut blocks, "Checklist, most useful first", report.checklist.iter().flat_map(check).collect());
    section(
        &mut blocks,
        "A fault of another kind",
        report.out_of_scope.iter().flat_map(|fault| [quote(&fault.evidence), Text(fault.advice.clone())]).collect(),
    );
    blocks.extend(report.tokens.iter().flat_map(token));
    blocks.extend(report.certificates.iter().flat_map(certificate));
    blocks.extend(report.roles.iter().flat_map(role));
    section(&mut blocks, "Ruled out", ruled_out(report));
    let harmless = report
        .harmless
        .iter()
        .flat_map(|line| [Quote { place: String::new(), text: line.text.clone() }, Text(line.why.clone())]);
    section(&mut blocks, "Harmless", harmless.collect());
    let history = report.history.iter().flat_map(|past| {
        [quote(&past.evidence), Text(past.ended.clone())].into_iter().chain(past.ended_by.iter().map(quote))
    });
    section(&mut blocks, "History: errors that are over", history.collect());
    if !report.causes.is_empty() {
        section(&mut blocks, "Problems with the input", problems(report));
    }
    let recognised =
        (!report.recognised.is_empty()).then(|| Aside(format!("Recognised: {}.", report.recognised.join(", "))));
    section(&mut blocks, "Input", recognised.into_iter().collect());
    blocks.extend(
        (report.status == Status::NoFault)
            .then(|| Aside(format!("Not covered by this input: {}.", report.not_covered.join(", ")))),
    );
    blocks
}

fn problems(report: &Report) -> Vec<Block> {
    let blocks = report.problems.iter().flat_map(|problem| {
        std::iter::once(Item(problem.message.clone()))
            .chain(problem.evidence.iter().filter(|line| !line.text.is_empty()).map(quote))
    });
    blocks.collect()
}

fn section(blocks: &mut Vec<Block>, heading: &str, content: Vec<Block>) {
    if !content.is_empty() {
        blocks.push(Heading(heading.into()));
        blocks.extend(content);
    }
}

pub fn quote(evidence: &Evidence) -> Block {
    let place =
        if evidence.line == 0 { evidence.source.clone() } else { format!("{}:{}", evidence.source, evidence.line) };
    Quote { place, text: evidence.text.clone() }
}

pub fn sh(command: &str) -> Block {
    Command { text: command.into(), shell: "sh".into() }
}

fn path(report: &Report) -> Option<Block> {
    let mark = |state| match state {
        HopState::Good => "ok",
        HopState::Failed => "FAILS",
        HopState::Unknown => "?",
    };
    let hops: Vec<String> = report.path.iter().map(|hop| format!("{}:{}", hop.label, mark(hop.state))).collect();
    (!hops.is_empty()).then(|| Aside(hops.join(" → ")))
}

fn cause(cause: &Cause) -> Vec<Block> {
    let nodes = cause.nodes_in_words().map(|nodes| format!(", {nodes}")).unwrap_or_default();
    let mut blocks = vec![
        Heading(format!("`{}` ({}{nodes})", cause.id, cause.confidence.as_str())),
        Text(cause.explanation.clone()),
        Heading("Evidence".into()),
    ];
    blocks.extend(cause.because.iter().cloned().map(Item));
    blocks.extend(cause.evidence.iter().map(quote));
    blocks.extend(cause.proof.iter().flat_map(|proof| look("Check this before any fix", proof)));
    blocks.extend(remedy(&cause.fixes, &cause.verify, &cause.references));
    blocks
}

fn remedy(fixes: &[Fix], verify: &Verify, references: &[String]) -> Vec<Block> {
    let mut blocks = Vec::new();
    for (index, fix) in fixes.iter().enumerate() {
        blocks.extend([Heading(fix.heading(&fixes[..index])), Text(fix.text.clone())]);
        if let Some(command) = &fix.command {
            blocks.extend(run(fix.run_on.as_deref().unwrap_or_default(), &fix.variables));
            blocks.push(Command { text: command.clone(), shell: fix.shell.clone() });
        }
        blocks.push(Aside(fix.risk_in_words()));
        if let Some(undo) = &fix.undo {
            blocks.push(Aside(format!("To undo: {}", undo.text)));
            blocks.extend(undo.command.iter().map(|text| Command { text: text.clone(), shell: fix.shell.clone() }));
        }
    }
    blocks.extend(look("Verify", verify));
    section(&mut blocks, "References", references.iter().map(|url| Item(format!("`{url}`"))).collect());
    blocks
}

fn look(heading: &str, check: &Verify) -> Vec<Block> {
    let opening = [Heading(heading.into()), Text(check.expect.clone())];
    opening.into_iter().chain(run(&check.run_on, &check.variables)).chain([sh(&check.command)]).collect()
}

/// Where to run the command that follows, and what to set first.
pub fn run(place: &str, variables: &[Variable]) -> Vec<Block> {
    let set = variables.iter().map(|variable| Item(variable.in_words()));
    set.chain([Aside(format!("Run {place}:"))]).collect()
}

fn check(question: &Question) -> Vec<Block> {
    let mut blocks = vec![Text(question.text.clone())];
    if let (Some(command), Some(run_on)) = (&question.command, &question.run_on) {
        blocks.extend(run(run_on, &question.variables).into_iter().chain([sh(command)]));
    }
    blocks
}

fn question(question: &Question) -> Vec<Block> {
    let mut blocks = vec![Heading("Next question".into())];
    blocks.extend(check(question));
    blocks.extend(question.kubectl.iter().flat_map(|command| [Aside("Or with kubectl alone:".into()), sh(command)]));
    if question.kubectl.is_none() {
        blocks.extend(
            question.ways_in.iter().flat_map(|way| [Aside(format!("Way in ({}):", way.name)), sh(&way.command)]),
        );
    }
    let how = if question.command.is_some() { "Add the output to the input, or answer with:" } else { "Answer with:" };
    blocks.extend([Aside(question.why.clone()), Text(how.into())]);
    blocks.extend(
        question
            .options
            .iter()
            .map(|option| Item(format!("`--answer {}={}`  {}", question.id, option.id, option.text))),
    );
    blocks
}

/// Causes that are ruled out for the same reason share an item.
fn ruled_out(report: &Report) -> Vec<Block> {
    let mut groups: Vec<(&str, Vec<&str>)> = Vec::new();
    for cause in &report.ruled_out {
        match groups.iter_mut().find(|(because, _)| *because == cause.because) {
            Some((_, ids)) => ids.push(&cause.id),
            None => groups.push((&cause.because, vec![&cause.id])),
        }
    }
    groups.into_iter().map(|(because, ids)| Item(format!("Not `{}`. {because}", ids.join("`, `")))).collect()
}

pub fn token(token: &Token) -> Vec<Block> {
    let verdict = match (token.verdict.as_str(), &token.reason) {
        (_, Some(reason)) => format!("rejected on its {reason}"),
        ("accepted", _) => "accepted".into(),
        _ => "no check fails, but some could not be made".into(),
    };
    let mut blocks = vec![
        Heading(format!("Token at {}:{}: {verdict}", token.evidence.source, token.evidence.line)),
        Text(token.summary.clone()),
    ];
    blocks.extend(token.notes.iter().cloned().map(Text));
    blocks.extend(
        token.claims.iter().map(|claim| Item(format!("{}: `{}` ({})", claim.name, claim.value, claim.meaning))),
    );
    blocks.push(Text(format!("Checks in the API server's order, at {}:", token.judged_at)));
    for check in &token.checks {
        let says = check.server_says.as_ref().map(|says| format!(" The server logs `{says}`.")).unwrap_or_default();
        blocks.push(Item(format!("{}: {}. {}{says}", check.id, check.result.as_str(), check.detail)));
        blocks.extend(check.command.as_deref().map(sh));
    }
    blocks
}

fn certificate(certificate: &Certificate) -> Vec<Block> {
    let items = certificate.fields().into_iter().map(|(label, value)| Item(format!("{label}: `{value}`")));
    std::iter::once(Heading(format!("Certificate `{}`", certificate.subject)))
        .chain(items)
        .chain(certificate.findings.iter().cloned().map(Item))
        .collect()
}

fn role(role: &Role) -> Vec<Block> {
    let name = if role.name.is_empty() { "(unnamed)" } else { &role.name };
    let mut blocks = vec![Heading(format!("Role `{name}` at {}:{}", role.evidence.source, role.evidence.line))];
    blocks.extend(role.nearest.iter().cloned().map(Item));
    blocks.extend(role.findings().into_iter().map(Item));
    if blocks.len() == 1 {
        blocks.extend(role.rows.iter().map(|row| Item(format!("`{}`: {}", row.resource, row.allowed.join(", ")))));
    }
    blocks
}

pub fn cause_info(cause: &CauseInfo) -> Vec<Block> {
    let mut blocks = vec![
        Title(cause.title.clone()),
        Aside(format!("`{}`, layer {}", cause.id, cause.layer)),
        Text(cause.explanation.clone()),
    ];
    section(&mut blocks, "Messages", cause.messages.iter().map(|message| Item(format!("`{message}`"))).collect());
    blocks.extend(remedy(&cause.fixes, &cause.verify, &cause.references));
    blocks
}
