//! The commands that explain a token, a request, a cause or the rules.

use crate::{
    args::{self, CanI, Explain, Format, OwnRules, PlainFormat},
    input, output, own_rules,
};
use anyhow::{Context, Result, anyhow, bail};
use cni_rules::{AccessRequest, Answers, Doctor, Rules, Timestamp, report};

pub fn token(args: &args::Token) -> Result<u8> {
    let mut doctor = Doctor::with_rules(own_rules::load(&OwnRules::default())?);
    input::feed(&mut doctor, &args.paths)?;
    let report = doctor.report(&Answers::new(), args.clock.now.or(doctor.saved_time()).unwrap_or_else(Timestamp::now));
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
    let mut request = AccessRequest::new(&args.user, &args.verb.unwrap_or_default(), &args.target.unwrap_or_default());
    request.groups = args.groups;
    request.subresource = args.subresource.filter(|subresource| !subresource.is_empty());
    request.namespace = args.namespace.filter(|namespace| !namespace.is_empty());
    let is_json = matches!(args.format, PlainFormat::Json);
    if args.list {
        let rules = doctor.rights_of(&request);
        let none = format!("No binding applies to `{}` in this scope.", output::printable(&args.user));
        return if is_json {
            output::json(&rules)
        } else {
            output::print(&(if rules.is_empty() { none } else { rules.join("\n") } + "\n"))
        }
        .map(|()| 0);
    }
    let access = doctor.can_i(&request);
    let grant = access.grant.as_ref().map(|grant| format!("\nThe narrowest grant:\n\n{grant}\n")).unwrap_or_default();
    let text = format!("{}\n{}\n{grant}", if access.allowed { "yes" } else { "no" }, access.reason);
    if is_json { output::json(&access) } else { output::print(&text) }?;
    output::problems(&access.problems);
    Ok((!access.allowed).into())
}

pub fn explain(args: &Explain) -> Result<u8> {
    let causes = own_rules::load(&args.rules)?.causes();
    let is_json = matches!(args.format, Format::Json);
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
    let cause = cause_named(&causes, id)?;
    match args.format {
        Format::Json => output::json(cause),
        Format::Markdown => output::print(&cause.to_markdown()),
        Format::Text => output::print(&cause.to_text(output::width(), true)),
    }
    .map(|()| 0)
}

pub fn cause_named<'c>(causes: &'c [report::CauseInfo], id: &str) -> Result<&'c report::CauseInfo> {
    causes.iter().find(|cause| cause.id == id).ok_or_else(|| {
        let similar: Vec<&str> =
            causes.iter().map(|cause| cause.id.as_str()).filter(|known| known.contains(id)).collect();
        let hint = if similar.is_empty() {
            "`cni-doctor explain` lists them".into()
        } else {
            format!("similar ids: {}", similar.join(", "))
        };
        anyhow!("there is no cause `{id}`; {hint}")
    })
}

pub fn rules(command: &args::Rules) -> Result<u8> {
    output::print(&match command {
        args::Rules::Check { dir } => {
            let rules = if dir.is_some() {
                own_rules::load(&OwnRules { folder: dir.clone() })?
            } else {
                Rules::built_in_with_samples()?
            };
            let samples = rules.prove().context("the rules have mistakes")?;
            format!(
                "The rules are sound: {} causes.\nSamples and examples that were run: {samples}.\n",
                rules.causes().len()
            )
        }
        args::Rules::Facts(own) => {
            let rules = own_rules::load(own)?;
            let facts = rules.book().facts.iter();
            facts
                .flat_map(|(id, fact)| {
                    fact.values.iter().map(move |(value, sentence)| format!("{id}={value}  {sentence}\n"))
                })
                .collect()
        }
        args::Rules::Tree { dir, depth } => {
            own_rules::load(&OwnRules { folder: dir.clone() })?.decision_tree((*depth).into())
        }
    })?;
    Ok(0)
}
