//! The commands that work on files.

use crate::{
    args::{self, CanI, Diagnose, Explain, OwnRules, PlainFormat},
    exit::TROUBLE,
    input, output,
};
use anyhow::{Context, Result, anyhow, bail};
use cni_rules::{AccessRequest, Answers, Doctor, Rules, report};
use std::path::PathBuf;

pub fn diagnose(args: &Diagnose) -> Result<u8> {
    let mut doctor = Doctor::with_rules(input::rules(&args.report.rules)?);
    input::feed(&mut doctor, &args.paths)?;
    let mut answers = Answers::new();
    args.answer.iter().for_each(|(question, option)| answers.set(question, option));
    let report = doctor.report(&answers, args.clock.now());
    let code = output::report(&report, &args.report)?;
    if report.answered.len() < answers.iter().count() {
        output::warn("an `--answer` was not understood; the report's problems say which");
        return Ok(TROUBLE);
    }
    Ok(code)
}

pub fn token(args: &args::Token) -> Result<u8> {
    let mut doctor = Doctor::new();
    input::feed(&mut doctor, &args.paths)?;
    let report = doctor.report(&Answers::new(), args.clock.now());
    match args.format {
        PlainFormat::Json => output::json(
            &serde_json::json!({ "schema": report::SCHEMA, "tokens": report.tokens, "problems": report.problems }),
        )?,
        PlainFormat::Text => {
            output::print(
                &report.tokens.iter().map(|token| token.to_text(output::width(), true)).collect::<Vec<_>>().join("\n"),
            )?;
            output::problems(&report.problems);
        }
    }
    if report.tokens.is_empty() {
        bail!(
            "the input holds no token that can be read. A token begins with `eyJ`; a kubeconfig, a Secret or decoded claims will do too"
        );
    }
    Ok(report.tokens.iter().any(|token| token.reason.is_some()).into())
}

pub fn can_i(args: CanI) -> Result<u8> {
    let mut doctor = Doctor::new();
    input::feed(&mut doctor, &args.paths)?;
    let mut request = AccessRequest::new(&args.user, &args.verb, &args.target);
    request.groups = args.groups;
    request.subresource = args.subresource.filter(|subresource| !subresource.is_empty());
    request.namespace = args.namespace.filter(|namespace| !namespace.is_empty());
    let access = doctor.can_i(&request);
    let grant = access.grant.map(|grant| format!("\nThe narrowest grant:\n\n{grant}\n")).unwrap_or_default();
    output::print(&format!("{}\n{}\n{grant}", if access.allowed { "yes" } else { "no" }, access.reason))?;
    output::problems(&access.problems);
    Ok((!access.allowed).into())
}

pub fn explain(args: &Explain) -> Result<u8> {
    let causes = input::rules(&args.rules)?.causes();
    let is_json = matches!(args.format, PlainFormat::Json);
    let Some(id) = &args.cause else {
        if is_json {
            return output::json(&causes).map(|()| 0);
        }
        let layer = |causes: &[report::CauseInfo]| {
            let rows: String = causes.iter().map(|cause| format!("  {:34}{}\n", cause.id, cause.title)).collect();
            format!("{}: {}\n{rows}", causes[0].layer, causes[0].layer_title)
        };
        output::print(&causes.chunk_by(|one, next| one.layer == next.layer).map(layer).collect::<Vec<_>>().join("\n"))?;
        return Ok(0);
    };
    let Some(cause) = causes.iter().find(|cause| cause.id == *id) else {
        let similar: Vec<&str> =
            causes.iter().map(|cause| cause.id.as_str()).filter(|known| known.contains(id.as_str())).collect();
        let hint = if similar.is_empty() {
            "`cni-doctor explain` lists them".into()
        } else {
            format!("similar ids: {}", similar.join(", "))
        };
        bail!("there is no cause `{id}`; {hint}");
    };
    if is_json { output::json(cause) } else { output::print(&cause.to_text(output::width(), true)) }?;
    Ok(0)
}

pub fn redact(paths: &[PathBuf]) -> Result<u8> {
    let paths = input::or_stdin(paths);
    let texts = paths.iter().map(|path| input::read_whole(path)).collect::<Result<Vec<_>>>()?;
    let redacted = cni_rules::redact(&texts.iter().map(Vec::as_slice).collect::<Vec<_>>())
        .map_err(|flaw| anyhow!("{} was not redacted. {flaw}", paths[flaw.index].display()))?;
    output::print(&redacted.join("\n"))?;
    Ok(0)
}

pub fn rules(command: &args::Rules) -> Result<u8> {
    output::print(&match command {
        args::Rules::Check { dir } => {
            let rules = if dir.is_some() {
                input::rules(&OwnRules { folder: dir.clone() })?
            } else {
                Rules::built_in_with_samples()?
            };
            let samples = rules.prove().context("the rules have mistakes")?;
            format!(
                "The rules are sound: {} causes.\nSamples and examples that were run: {samples}.\n",
                rules.causes().len()
            )
        }
        args::Rules::Tree { dir, depth } => {
            input::rules(&OwnRules { folder: dir.clone() })?.decision_tree((*depth).into())
        }
    })?;
    Ok(0)
}
