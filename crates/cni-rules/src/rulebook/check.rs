//! Finds the mistakes in rule files: at build time for ours, at load time for a user's.

use super::schema::{self, Atom, Book, CauseRule, Condition, FoundIn, QuestionRule, RuleFile, Signal};
use crate::{
    pattern::Pattern,
    yaml::{self, Flaw},
};
use serde::Deserialize;
use serde_json::{Map, Value};
use std::{collections::HashSet, fmt};

const PLACES: [&str; 4] = ["node", "control-plane", "kubectl", "cloud"];

/// The file, and the same as a JSON document that `RuleFile` reads directly.
pub fn parse_file(text: &str) -> Result<(RuleFile, Value), String> {
    let mut fields = match yaml::parse(text) {
        (_, Some(Flaw::Syntax { line, message })) => return Err(format!("line {line}: {message}")),
        (_, Some(Flaw::Past(limit))) => return Err(limit.message()),
        (Value::Object(fields), None) => fields,
        _ => return Err("a rule file is a YAML mapping".into()),
    };
    match fields.remove("format").and_then(|format| format.as_u64()) {
        Some(schema::FORMAT) => {}
        Some(other) => return Err(format!("this release reads `format: {}`, not {other}", schema::FORMAT)),
        None => return Err(format!("the file needs `format: {}`", schema::FORMAT)),
    }
    let mut document: Map<String, Value> = ["cluster_facts", "node_facts", "signals", "questions"]
        .into_iter()
        .filter_map(|key| fields.remove_entry(key))
        .collect();
    if !fields.is_empty() {
        document.insert("cause".into(), fields.into());
    }
    let document = Value::Object(document);
    Ok((RuleFile::deserialize(&document).map_err(|error| error.to_string())?, document))
}

#[derive(Clone, Default)]
pub struct Mistake {
    pub owner: String,
    /// Text on the line where the owner begins.
    pub anchor: String,
    pub problem: String,
}

impl Mistake {
    pub fn of_fact(id: &str, problem: String) -> Self {
        Self { owner: format!("fact `{id}`"), anchor: format!("{id}:"), problem }
    }

    fn of(kind: &str, id: &str) -> Self {
        Self { owner: format!("{kind} `{id}`"), anchor: format!("id: {id}"), problem: String::new() }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.owner, self.problem)
    }
}

pub fn mistakes(book: &Book) -> Vec<Mistake> {
    let mut check = Check { book, current: Mistake::default(), found: Vec::new() };
    for (id, fact) in &book.facts {
        check.current = Mistake::of_fact(id, String::new());
        fact.values.iter().for_each(|(_, sentence)| check.template(sentence));
    }
    book.signals.iter().for_each(|signal| check.signal(signal));
    let mut ids = HashSet::new();
    for question in &book.questions {
        check.question(question);
        check.require(ids.insert(("question", &question.id)), "the id is used twice");
    }
    for cause in &book.causes {
        check.cause(cause);
        check.require(ids.insert(("cause", &cause.id)), "the id is used twice");
    }
    check.found
}

struct Check<'a> {
    book: &'a Book,
    /// Whose any mistake found now is.
    current: Mistake,
    found: Vec<Mistake>,
}

impl Check<'_> {
    fn require(&mut self, holds: bool, mistake: &str) {
        if !holds {
            self.found.push(Mistake { problem: mistake.into(), ..self.current.clone() });
        }
    }

    fn one_of(&mut self, field: &str, value: &str, allowed: &[&str]) {
        self.require(allowed.contains(&value), &format!("`{field}` is `{value}`; use one of {}", allowed.join(", ")));
    }

    fn id(&mut self, id: &str) {
        let plain = !id.is_empty() && id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        self.require(plain, &format!("the id `{id}` may hold only a-z, 0-9 and -"));
    }

    fn value(&mut self, fact: &str, value: &str) {
        match self.book.facts.get(fact) {
            Some(rule) => {
                self.one_of(fact, value, &rule.values.iter().map(|(value, _)| value.as_str()).collect::<Vec<_>>())
            }
            None => self.require(false, &format!("unknown fact `{fact}`")),
        }
    }

    fn atom(&mut self, atom: &Atom) {
        atom.values.iter().for_each(|value| self.value(&atom.fact, value));
    }

    fn sets(&mut self, atoms: &[Atom]) {
        for atom in atoms {
            self.atom(atom);
            self.require(atom.values.len() == 1, "`sets` takes one value for each fact");
        }
    }

    fn conditions(&mut self, conditions: [&Option<Condition>; 2]) {
        conditions.into_iter().flatten().for_each(|condition| condition.visit(&mut |atom| self.atom(atom)));
    }

    fn template(&mut self, template: &str) {
        for name in schema::template_parts(template).into_iter().filter_map(|(_, name)| name) {
            self.require(schema::VALUES.contains(&name), &format!("unknown value `{{{{{name}}}}}`"));
        }
    }

    fn command(&mut self, command: &str, run_on: &str, shell: Option<&str>) {
        self.template(command);
        self.one_of("run_on", run_on, &PLACES);
        self.one_of("shell", shell.unwrap_or("sh"), &["sh", "powershell"]);
    }

    fn signal(&mut self, signal: &Signal) {
        let anchor = signal.keys.first().map_or("keys:", String::as_str).into();
        self.current = Mistake { owner: format!("signal {:?}", signal.keys), anchor, problem: String::new() };
        let shortest = if signal.found_in == FoundIn::Messages { schema::SHORTEST_KEY } else { 2 };
        let has_keys = !signal.keys.is_empty() && signal.keys.iter().all(|key| key.len() >= shortest);
        self.require(has_keys, &format!("it needs keys of {shortest} or more characters"));
        self.sets(&signal.sets);
        signal.symptom.iter().for_each(|error| self.value("error", error));
        signal.client.iter().chain(&signal.success).for_each(|client| self.value("client", client));
        for lazy in signal.pattern.iter().chain(&signal.unless) {
            match Pattern::new(&lazy.source) {
                Ok(pattern) => {
                    pattern.group_names().for_each(|name| self.one_of("a group's name", name, schema::VALUES))
                }
                Err(error) => self.require(false, &error.to_string()),
            }
        }
    }

    fn question(&mut self, question: &QuestionRule) {
        self.current = Mistake::of("question", &question.id);
        self.id(&question.id);
        self.template(&question.text);
        self.require(question.effort > 0.0, "`effort` must be above 0");
        self.require(question.options.len() >= 2, "it needs two or more options");
        self.conditions([&question.condition, &question.unless]);
        question.kubectl.iter().for_each(|command| self.template(command));
        for command in &question.commands {
            self.conditions([&command.condition, &None]);
            self.command(&command.command, &command.run_on, command.shell.as_deref());
        }
        let mut ids = HashSet::from(["unknown", "pasted"]);
        for option in &question.options {
            self.id(&option.id);
            self.require(ids.insert(&option.id), &format!("the option `{}` is taken", option.id));
            self.require(option.usual.is_none_or(|usual| usual > 0.0), "`usual` must be above 0");
            self.template(&option.text);
            self.sets(&option.sets);
        }
    }

    fn cause(&mut self, cause: &CauseRule) {
        self.current = Mistake::of("cause", &cause.id);
        self.id(&cause.id);
        self.one_of("layer", &cause.layer, &schema::LAYERS);
        let clauses = [&cause.confirmed, &cause.likely, &cause.hints].into_iter().flatten();
        let mut weights =
            clauses.filter_map(|clause| clause.times).chain(cause.errors.values().copied()).chain([cause.common]);
        self.require(
            weights.all(|weight| weight > 0.0 && weight <= 1000.0),
            "weights must be above 0 and at most 1000",
        );
        self.require(cause.hints.iter().all(|hint| hint.times.is_some()), "each hint needs `times`");
        self.require(cause.fixes.iter().any(|fix| fix.kind == "cure"), "it needs a fix of kind `cure`");
        cause.errors.keys().for_each(|error| self.value("error", error));
        cause.visit_atoms(&mut |atom| self.atom(atom));
        for explained in &cause.explains {
            let known = *explained != cause.id && self.book.causes.iter().any(|other| other.id == *explained);
            self.require(known, &format!("`explains` names `{explained}`, which is no other cause"));
        }
        for fix in &cause.fixes {
            self.one_of("kind", &fix.kind, &["cure", "workaround"]);
            self.conditions([&fix.condition, &fix.unless]);
            self.template(&fix.text);
            self.template(&fix.risk);
            if let Some(command) = &fix.command {
                self.command(command, fix.run_on.as_deref().unwrap_or_default(), fix.shell.as_deref());
            }
        }
        self.command(&cause.verify.command, &cause.verify.run_on, cause.verify.shell.as_deref());
        self.template(&cause.verify.expect);
    }
}
