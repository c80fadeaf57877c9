//! Takes lines out of the forms in which mail, Ansible and log stores save them.

use super::{decode::SplitLine, document::parse_json, scan::contains_any};
use crate::model::{Lenient, time};
use serde_json::Value;

/// The fields in which a store or a tool keeps the text, without case.
const TEXT_FIELDS: [&str; 10] =
    ["message", "line", "log", "@message", "textpayload", "_raw", "content", "logmessage", "stdout", "stderr"];

#[derive(Clone, Default)]
pub struct Unpacker {
    form: Form,
    refusal: Option<&'static str>,
    first_line_parts: u32,
}

#[derive(Clone, Default)]
enum Form {
    #[default]
    Plain,
    /// With the column that holds the text.
    Csv(usize),
    /// With the start of a line that a soft break has cut.
    QuotedPrintable(String),
    /// Within Ansible's `stdout_lines`.
    QuotedLines,
}

type Each<'e> = &'e mut dyn FnMut(SplitLine<'_>);

impl Unpacker {
    /// The form that was met and cannot be read, with what to do.
    pub fn refusal(&self) -> Option<&'static str> {
        self.refusal
    }

    /// Whether the line may be skipped as it stands, if it holds no key phrase.
    pub fn is_plain(&self, line: &str) -> bool {
        matches!(self.form, Form::Plain)
            && !(line.starts_with('{') && (line.contains("\"MESSAGE\":[") || line.contains("\"MESSAGE\" : [")))
    }

    pub fn take(&mut self, line: &SplitLine<'_>, each: Each<'_>) {
        if line.number > 1 || self.first_line_parts > 0 {
            let number = line.number.saturating_add(self.first_line_parts.saturating_sub(1));
            return self
                .unpack(line, &mut |text| text.split('\n').for_each(|text| each(SplitLine { text, number, ..*line })));
        }
        // An export, or a file with carriage returns alone, is all one line. Its parts need numbers to have an order.
        let mut number = 0;
        self.unpack(line, &mut |text| {
            for text in text.trim_end_matches('\r').split(['\n', '\r']) {
                number += 1;
                each(SplitLine { text, number, ..*line });
            }
        });
        self.first_line_parts = number;
    }

    fn unpack(&mut self, line: &SplitLine<'_>, give: &mut dyn FnMut(&str)) {
        let body = line.text.trim();
        if matches!(self.form, Form::Plain) && self.opens_form(body, line.number) {
            return;
        }
        match &mut self.form {
            Form::QuotedPrintable(start) => match line.text.trim_end().strip_suffix('=') {
                Some(piece) if start.len() < 1 << 20 => start.push_str(piece),
                _ => {
                    let whole = std::mem::take(start) + line.text.trim_end_matches('\r');
                    let decoded = quoted_printable::decode(&whole, quoted_printable::ParseMode::Robust);
                    give(&decoded.map_or(whole.clone(), |bytes| String::from_utf8_lossy(&bytes).into_owned()));
                }
            },
            Form::Csv(column) => give(fields(body).get(*column).map_or(line.text, String::as_str)),
            Form::QuotedLines => match serde_json::from_str::<String>(body.trim_end_matches(',')) {
                Ok(text) => give(&text),
                // The list's bracket, or the task's brace after it.
                Err(_) if body == "]" => {}
                Err(_) => {
                    self.form = Form::Plain;
                    if !["}", "],"].contains(&body) {
                        give(line.text);
                    }
                }
            },
            Form::Plain => match Self::texts_in(body) {
                texts if texts.is_empty() => give(line.text),
                texts => texts.iter().for_each(|text| give(text)),
            },
        }
    }

    fn opens_form(&mut self, body: &str, number: u32) -> bool {
        let encoding = body
            .get(..26)
            .filter(|name| name.eq_ignore_ascii_case("Content-Transfer-Encoding:"))
            .map(|_| body[26..].trim());
        let column = || {
            fields(body)
                .iter()
                .position(|name| TEXT_FIELDS.contains(&name.to_ascii_lowercase().trim_start_matches("_source.")))
        };
        self.form = match encoding {
            Some(encoding) if encoding.eq_ignore_ascii_case("quoted-printable") => Form::QuotedPrintable(String::new()),
            Some("base64") => {
                self.refusal =
                    Some("This mail has a part in base64, which was not read. Open the mail, and copy its text.");
                return false;
            }
            _ if number == 1 && body.starts_with("{\\rtf") => {
                self.refusal = Some("This is an RTF document, which cannot be read reliably. Save it as plain text.");
                return false;
            }
            _ if body.ends_with("_lines\": [") || body == "\"msg\": [" => Form::QuotedLines,
            _ if number == 1
                && body.len() < 2000
                && body.contains(',')
                && !body.starts_with(['{', '['])
                && let Some(column) = column() =>
            {
                Form::Csv(column)
            }
            _ => return false,
        };
        true
    }

    /// The texts in a line of JSON that is an export or a journal's record. A Kubernetes object and a program's own record have none.
    fn texts_in(body: &str) -> Vec<String> {
        let is_record = body.starts_with('{') && body.contains("\"MESSAGE\"");
        let is_export = || {
            body.starts_with(['[', '{'])
                && body.len() > 40
                && !body.contains("\"apiVersion\":")
                && contains_any(body, &["[{\"", "[[\"", "[ {\"", "[ [\""])
        };
        let of_ansible = || body.find(" => {").filter(|_| body.contains("\"stdout\"")).map(|start| &body[start + 4..]);
        let json = match () {
            () if is_record => body,
            () if is_export() && !body.contains("\"kind\":") && !body.starts_with("{\"level") => body,
            () => of_ansible().unwrap_or_default(),
        };
        let mut texts = Vec::new();
        collect_texts(&parse_json(json).value, &mut texts);
        texts
    }
}

fn fields(line: &str) -> Vec<String> {
    let record = csv::ReaderBuilder::new()
        .has_headers(false)
        .buffer_capacity(line.len().max(1))
        .from_reader(line.as_bytes())
        .into_records()
        .next();
    record.and_then(Result::ok).map(|record| record.iter().map(Into::into).collect()).unwrap_or_default()
}

fn collect_texts(value: &Value, texts: &mut Vec<String>) {
    match value {
        Value::Object(_) if !value["MESSAGE"].is_null() => texts.push(journal_line(value)),
        Value::Object(fields) => {
            let own = fields
                .iter()
                .filter(|(key, _)| TEXT_FIELDS.contains(&key.to_ascii_lowercase().as_str()))
                .filter_map(|(_, text)| text.as_str());
            let count = texts.len();
            texts.extend(own.map(Into::into));
            if texts.len() == count {
                fields.values().for_each(|field| collect_texts(field, texts));
            }
        }
        // Loki pairs each line with its time in nanoseconds.
        Value::Array(items) => match &items[..] {
            [Value::String(time), Value::String(text), ..] if time.len() == 19 && time.parse::<u64>().is_ok() => {
                texts.push(text.clone())
            }
            _ => items.iter().for_each(|item| collect_texts(item, texts)),
        },
        _ => {}
    }
}

/// As `journalctl -o short-iso` prints it. The journal gives a message with colours in it as a list of bytes.
fn journal_line(record: &Value) -> String {
    let bytes: Vec<u8> = record["MESSAGE"].items().iter().filter_map(|byte| byte.as_u64()?.try_into().ok()).collect();
    let message = record["MESSAGE"].as_str().map_or_else(|| String::from_utf8_lossy(&bytes), Into::into);
    let micros = record["__REALTIME_TIMESTAMP"].text().parse::<i64>().ok();
    match (micros, record["_HOSTNAME"].as_str(), record["SYSLOG_IDENTIFIER"].as_str()) {
        (Some(micros), Some(host), Some(program)) => {
            format!("{} {host} {program}: {message}", time::show(micros / 1_000_000))
        }
        _ => message.into(),
    }
}
