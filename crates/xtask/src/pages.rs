//! A plain page for each cause, which a search engine and a browser without WASM can read.

use crate::run::{Run, command};
use anyhow::{Context, Result};
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd, html::push_html};
use pulldown_cmark_escape::escape_html;
use serde_json::Value;
use std::fs;

const FOLDER: &str = "dist/causes";

pub fn write() -> Result<()> {
    let causes: Vec<Value> = serde_json::from_str(&explain(&["--format", "json"])?)?;
    fs::create_dir_all(FOLDER)?;
    for cause in &causes {
        let id = field(cause, "id");
        let body = html_of(&explain(&[&id, "--format", "markdown"])?);
        let lead = "<p class=\"notice\">Other causes can give the same messages. <a href=\"../index.html\">Paste your logs to see which is yours.</a></p>";
        let body = body.replacen("</h1>", &format!("</h1>{lead}"), 1);
        let description = escaped(cause["messages"][0].as_str().unwrap_or_default());
        fs::write(format!("{FOLDER}/{id}.html"), page(&field(cause, "title"), &description, &body))?;
    }
    let layer = |causes: &[Value]| {
        let item =
            |cause: &Value| format!("<li><a href=\"{}.html\">{}</a></li>\n", field(cause, "id"), field(cause, "title"));
        format!(
            "<h2>{}</h2>\n<ul>\n{}</ul>\n",
            field(&causes[0], "layer_title"),
            causes.iter().map(item).collect::<String>()
        )
    };
    let list: String = causes.chunk_by(|one, next| one["layer"] == next["layer"]).map(layer).collect();
    let description = "Why a Kubernetes node is NotReady, will not join, or leaves pods without a network.";
    Ok(fs::write(
        format!("{FOLDER}/index.html"),
        page("All causes", description, &format!("<h1>All causes</h1>\n{list}")),
    )?)
}

/// Without the rules of whoever builds.
fn explain(arguments: &[&str]) -> Result<String> {
    let mut explain = command("target/debug/cni-doctor");
    explain
        .env_remove("CNI_DOCTOR_RULES")
        .env("XDG_CONFIG_HOME", FOLDER)
        .arg("explain")
        .args(arguments)
        .text()
        .context("`cni-doctor explain` failed")
}

fn escaped(text: &str) -> String {
    let mut html = String::new();
    escape_html(&mut html, text).map_or(String::new(), |()| html)
}

fn field(cause: &Value, name: &str) -> String {
    escaped(cause[name].as_str().unwrap_or_default())
}

/// The Markdown is meant for a ticket, so its headings begin one level down, and its addresses are no links.
fn html_of(markdown: &str) -> String {
    let raised = |level: HeadingLevel| HeadingLevel::try_from(level as usize - 1).unwrap_or(level);
    let events = Parser::new(markdown).map(|event| match event {
        Event::Start(Tag::Heading { level, id, classes, attrs }) => {
            Event::Start(Tag::Heading { level: raised(level), id, classes, attrs })
        }
        Event::End(TagEnd::Heading(level)) => Event::End(TagEnd::Heading(raised(level))),
        Event::Code(url) if url.starts_with("https://") && url.matches('/').count() > 3 && !url.contains(' ') => {
            Event::InlineHtml(format!("<a href=\"{0}\" rel=\"noreferrer\">{0}</a>", escaped(&url)).into())
        }
        other => other,
    });
    let mut html = String::new();
    push_html(&mut html, events);
    html
}

fn page(title: &str, description: &str, body: &str) -> String {
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'self'; img-src data:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="description" content="{description}">
<title>{title} | cni-doctor</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="../style.css">
</head>
<body>
<header><span class="brand">cni-doctor</span><nav aria-label="Site"><a href="../index.html">Diagnose</a><a href="index.html">All causes</a></nav></header>
<main><article class="reading">
{body}</article></main>
</body>
</html>
"#
    )
}
