//! Tokens, certificates and roles, decoded.

use crate::{
    command,
    parts::{each, folded, list, paragraph, words},
    picture::per_mille,
};
use cni_rules::report::{Certificate, CheckResult, Moment, Report, Role, RoleRow, Token};
use leptos::prelude::*;

pub fn all(report: &Report) -> AnyView {
    let has_nearest = report.roles.iter().any(|role| role.nearest.is_some());
    view! {
        {each(&report.tokens, |one| token(one, report.tokens.len() <= 2))}
        {each(&report.certificates, certificate)}
        {each(&report.roles, |one| role(one, one.nearest.is_some() || !has_nearest && report.roles.len() == 1))}
    }
    .into_any()
}

fn token(token: &Token, is_open: bool) -> AnyView {
    let checks = list("checks", &token.checks, |check| {
        let class = match check.result {
            CheckResult::Passed => "good",
            CheckResult::Failed => "failed",
            _ => "unknown",
        };
        let supply =
            check.command.clone().map(|text| command::shown("To check it, paste the output of", move || text.clone()));
        view! { <strong class=class>{format!("{}: {}. ", check.id, check.result.as_str())}</strong>{words(&check.detail)}{supply} }.into_any()
    });
    let claims = each(&token.claims, |claim| term(&claim.name, &claim.value, &claim.meaning));
    let content = view! {
        {paragraph("", &token.summary)}
        {each(&token.notes, |note| paragraph("notice", note))}
        {timeline(&token.timeline)}
        {paragraph("hint", &format!("The API server's checks, in its order, at {}:", token.judged_at))}
        {checks}
        <dl class="claims">{claims}</dl>
    };
    let verdict = token
        .reason
        .as_ref()
        .map_or(token.verdict.replace("unknown", "no check fails"), |reason| format!("rejected on its {reason}"));
    folded(&format!("Token on line {}: {verdict}", token.evidence.line), is_open, content.into_any())
}

fn term(name: &str, value: &str, meaning: &str) -> AnyView {
    view! { <div><dt>{name.to_owned()}</dt><dd><code>{value.to_owned()}</code>" "<span class="hint">{words(meaning)}</span></dd></div> }.into_any()
}

/// One row for each moment, since labels along one axis would collide.
fn timeline(moments: &[Moment]) -> AnyView {
    let [first, .., last] = moments else { return ().into_any() };
    let at =
        |seconds: i64| ((seconds - first.unix_seconds) * 988 / (last.unix_seconds - first.unix_seconds).max(1)) as u32;
    let time_of =
        |label: &str| moments.iter().find(|moment| moment.label == label).map(|moment| at(moment.unix_seconds));
    let (start, end) = (time_of("issued").unwrap_or(0), time_of("expires").unwrap_or(988));
    let row = |moment: &Moment| {
        view! {
            <div class="range">
                <span>{moment.label.clone()}" "<code>{moment.time.clone()}</code></span>
                <div class="track" aria-hidden="true">
                    <div class="life" style:left=per_mille(start) style:width=per_mille(end.saturating_sub(start) + 12)></div>
                    <div style:left=per_mille(at(moment.unix_seconds)) style:width=per_mille(12)></div>
                </div>
            </div>
        }
        .into_any()
    };
    view! { <div class="timeline">{each(moments, row)}</div> }.into_any()
}

fn certificate(certificate: &Certificate) -> AnyView {
    let terms = each(certificate.fields(), |(label, value)| term(label, &value, ""));
    let content = view! { {list("", &certificate.findings, |finding| words(finding))}<dl class="claims">{terms}</dl> };
    folded(&format!("Certificate `{}`", certificate.subject), false, content.into_any())
}

fn role(role: &Role, is_open: bool) -> AnyView {
    let content = view! {
        {role.nearest.as_ref().map(|nearest| paragraph("", nearest))}
        {list("", role.findings(), |finding| words(&finding))}
        <div class="scroll" tabindex="0" role="group" aria-label=format!("Rules of {}", role.name)>
            <table>
                <thead><tr><th scope="col">"Resource"</th>{each(&role.verbs, |verb| view! { <th scope="col">{verb.clone()}</th> }.into_any())}</tr></thead>
                <tbody>{each(&role.rows, |row| role_row(row, &role.verbs))}</tbody>
            </table>
        </div>
    };
    folded(&format!("Role `{}` on line {}", role.name, role.evidence.line), is_open, content.into_any())
}

fn role_row(row: &RoleRow, verbs: &[String]) -> AnyView {
    let cell = |verb: &String| {
        let is_allowed = row.allowed.iter().any(|allowed| allowed == verb || allowed == "*");
        let (class, text) = if row.missing.contains(verb) {
            ("missing", "missing")
        } else if is_allowed {
            ("good", "yes")
        } else {
            ("", "")
        };
        view! { <td class=class>{text}</td> }.into_any()
    };
    let names = (!row.names.is_empty())
        .then(|| view! { <span class="hint">{format!(" named {}", row.names.join(", "))}</span> });
    view! { <tr><th scope="row"><code>{row.resource.clone()}</code>{names}</th>{each(verbs, cell)}</tr> }.into_any()
}
