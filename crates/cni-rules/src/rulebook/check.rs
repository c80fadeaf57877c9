//! Finds the mistakes in rule files: at build time for ours, at load time for a user's.

use super::schema::{self, Atom, Book, CauseRule, Condition, FoundIn, QuestionRule, RuleFile, Signal};
use crate::{
    pattern::Pattern,
    yaml::{self, Flaw},
};
use serde_json::{Map, Value};
use serde_path_to_error::Segment;
use std::collections::HashSet;

const PLACES: [&str; 4] = ["node", "control-plane", "kubectl", "cloud"];

pub struct Mistake {
    pub message: String,
    /// Leads from the top of its file to its line.
    pub trail: Vec<Step>,
}

pub enum Step {
    Line(usize),
    /// On to the next line that holds this word.
    Word(String),
    /// On to this item of the list that begins below.
    Item(usize),
}

/// The file, and the same as a JSON document that `RuleFile` reads directly.
pub fn parse_file(text: &str) -> Result<(RuleFile, Value), Mistake> {
    let at_line = |line, message| Mistake { message, trail: vec![Step::Line(line)] };
    let mut fields = match yaml::parse(text) {
        (_, Some(Flaw::Syntax { line, message })) => return Err(at_line(line, message)),
        (_, Some(Flaw::Past(limit))) => return Err(at_line(1, limit.message())),
        (Value::Object(fields), None) => fields,
        _ => return Err(at_line(1, "a rule file is a YAML mapping".into())),
    };
    let of_format = |message| Mistake { message, trail: vec![Step::Word("format:".into())] };
    match fields.remove("format").and_then(|format| format.as_u64()) {
        Some(schema::FORMAT) => {}
        Some(other) => return Err(of_format(format!("this release reads `format: {}`, not {other}", schema::FORMAT))),
        None => return Err(of_format(format!("the file needs `format: {}`", schema::FORMAT))),
    }
    let mut document: Map<String, Value> = ["cluster_facts", "node_facts", "signals", "questions"]
        .into_iter()
        .filter_map(|key| fields.remove_entry(key))
        .collect();
    if !fields.is_empty() {
        document.insert("cause".into(), fields.into());
    }
    let document = Value::Object(document);
    let file = serde_path_to_error::deserialize(&document).map_err(|error| {
        let steps = error.path().iter().filter_map(|segment| match segment {
            Segment::Map { key } if key != "cause" => Some(Step::Word(format!("{key}:"))),
            Segment::Seq { index } => Some(Step::Item(*index)),
            _ => None,
        });
        Mistake { message: error.inner().to_string(), trail: steps.collect() }
    })?;
    Ok((file, document))
}

/// The rule that a mistake is in.
pub struct Owner {
    name: String,
    /// Text on the line where it begins.
    anchor: String,
}

impl Owner {
    pub fn fact(id: &str) -> Self {
        Self { name: format!("fact `{id}`"), anchor: format!("{id}:") }
    }

    fn with_id(kind: &str, id: &str) -> Self {
        Self { name: format!("{kind} `{id}`"), anchor: format!("id: {id}") }
    }

    fn signal(signal: &Signal) -> Self {
        Self {
            name: format!("signal {:?}", signal.keys),
            anchor: signal.keys.first().map_or("keys:", String::as_str).into(),
        }
    }

    /// `word` is what is wrong, as the file spells it.
    pub fn mistake(&self, word: &str, problem: &str) -> Mistake {
        let trail = [&self.anchor, word].map(|word| Step::Word(word.into())).into();
        Mistake { message: format!("{}: {problem}", self.name), trail }
    }
}

pub fn mistakes(book: &Book) -> Vec<Mistake> {
    let mut found = Vec::new();
    let mut check = |owner, rule: &mut dyn FnMut(&mut Check<'_>)| rule(&mut Check { book, owner, found: &mut found });
    for (id, fact) in &book.facts {
        check(Owner::fact(id), &mut |check| fact.values.iter().for_each(|(_, sentence)| check.template(sentence)));
    }
    for signal in &book.signals {
        check(Owner::signal(signal), &mut |check| check.signal(signal));
    }
    let mut ids = HashSet::new();
    for question in &book.questions {
        check(Owner::with_id("question", &question.id), &mut |check| {
            check.question(question);
            check.require(ids.insert(("question", &question.id)), &question.id, "the id is used twice");
        });
    }
    for cause in &book.causes {
        check(Owner::with_id("cause", &cause.id), &mut |check| {
            check.cause(cause);
            check.require(ids.insert(("cause", &cause.id)), &cause.id, "the id is used twice");
        });
    }
    found
}

struct Check<'a> {
    book: &'a Book,
    owner: Owner,
    found: &'a mut Vec<Mistake>,
}

impl Check<'_> {
    fn require(&mut self, holds: bool, word: &str, problem: &str) {
        if !holds {
            self.found.push(self.owner.mistake(word, problem));
        }
    }

    fn one_of(&mut self, field: &str, value: &str, allowed: &[&str]) {
        let problem = format!("`{field}` is `{value}`; use one of {}", allowed.join(", "));
        self.require(allowed.contains(&value), value, &problem);
    }

    /// A text that is printed as it stands.
    fn plain(&mut self, field: &str, text: &str) {
        for name in schema::template_parts(text).into_iter().filter_map(|(_, name)| name) {
            self.require(false, &format!("{{{{{name}}}}}"), &format!("`{field}` takes no placeholder"));
        }
    }

    fn id(&mut self, id: &str) {
        let plain = !id.is_empty() && id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        self.require(plain, id, &format!("the id `{id}` may hold only a-z, 0-9 and -"));
    }

    fn value(&mut self, fact: &str, value: &str) {
        match self.book.facts.get(fact) {
            Some(rule) => {
                self.one_of(fact, value, &rule.values.iter().map(|(value, _)| value.as_str()).collect::<Vec<_>>())
            }
            None => self.require(false, fact, &format!("unknown fact `{fact}`")),
        }
    }

    fn atom(&mut self, atom: &Atom) {
        atom.values.iter().for_each(|value| self.value(&atom.fact, value));
    }

    fn sets(&mut self, atoms: &[Atom]) {
        for atom in atoms {
            self.atom(atom);
            self.require(atom.values.len() == 1, &atom.fact, "`sets` takes one value for each fact");
        }
    }

    fn conditions(&mut self, conditions: [&Option<Condition>; 2]) {
        conditions.into_iter().flatten().for_each(|condition| condition.visit(&mut |atom| self.atom(atom)));
    }

    fn template(&mut self, template: &str) {
        for name in schema::template_parts(template).into_iter().filter_map(|(_, name)| name) {
            let word = format!("{{{{{name}}}}}");
            self.require(schema::VALUES.contains(&name), &word, &format!("unknown value `{word}`"));
        }
    }

    fn command(&mut self, command: &str, run_on: &str, shell: Option<&str>) {
        self.template(command);
        self.one_of("run_on", run_on, &PLACES);
        self.one_of("shell", shell.unwrap_or("sh"), &["sh", "powershell"]);
    }

    fn signal(&mut self, signal: &Signal) {
        let shortest = if signal.found_in == FoundIn::Messages { schema::SHORTEST_KEY } else { 2 };
        let has_keys = !signal.keys.is_empty() && signal.keys.iter().all(|key| key.len() >= shortest);
        self.require(has_keys, "keys:", &format!("it needs keys of {shortest} or more characters"));
        self.sets(&signal.sets);
        signal.symptom.iter().for_each(|error| self.value("error", error));
        signal.client.iter().chain(&signal.success).for_each(|client| self.value("client", client));
        for lazy in signal.pattern.iter().chain(&signal.unless) {
            match Pattern::new(&lazy.source) {
                Ok(pattern) => {
                    pattern.group_names().for_each(|name| self.one_of("a group's name", name, schema::VALUES))
                }
                Err(error) => self.require(false, lazy.source.trim_start_matches("(?i)"), &error.to_string()),
            }
        }
    }

    fn question(&mut self, question: &QuestionRule) {
        self.plain("why", &question.why);
        self.id(&question.id);
        self.template(&question.text);
        self.require(question.effort > 0.0, "effort:", "`effort` must be above 0");
        self.require(question.options.len() >= 2, "options:", "it needs two or more options");
        self.conditions([&question.condition, &question.unless]);
        question.kubectl.iter().for_each(|command| self.template(command));
        for command in &question.commands {
            self.conditions([&command.condition, &None]);
            self.command(&command.command, &command.run_on, command.shell.as_deref());
        }
        let mut ids = HashSet::from(["unknown", "pasted"]);
        for option in &question.options {
            self.id(&option.id);
            self.require(ids.insert(&option.id), &option.id, &format!("the option `{}` is taken", option.id));
            self.require(option.usual.is_none_or(|usual| usual > 0.0), "usual:", "`usual` must be above 0");
            self.template(&option.text);
            self.sets(&option.sets);
        }
    }

    fn cause(&mut self, cause: &CauseRule) {
        self.plain("title", &cause.title);
        self.plain("explanation", &cause.explanation);
        self.id(&cause.id);
        self.one_of("layer", &cause.layer, &schema::LAYERS);
        let clauses = cause.likely.iter().chain(&cause.hints);
        let mut weights =
            clauses.filter_map(|clause| clause.times).chain(cause.errors.values().copied()).chain([cause.common]);
        self.require(
            weights.all(|weight| weight > 0.0 && weight <= 1000.0),
            "common:",
            "weights must be above 0 and at most 1000",
        );
        self.require(cause.hints.iter().all(|hint| hint.times.is_some()), "hints:", "each hint needs `times`");
        for (field, clauses) in [("ruled_out", &cause.ruled_out), ("confirmed", &cause.confirmed)] {
            let has_no_weight = clauses.iter().all(|clause| clause.times.is_none());
            self.require(has_no_weight, &format!("{field}:"), &format!("`times` has no effect under `{field}`"));
        }
        self.require(cause.fixes.iter().any(|fix| fix.kind == "cure"), "fixes:", "it needs a fix of kind `cure`");
        cause.errors.keys().for_each(|error| self.value("error", error));
        cause.visit_atoms(&mut |atom| self.atom(atom));
        for explained in &cause.explains {
            let known = *explained != cause.id && self.book.causes.iter().any(|other| other.id == *explained);
            self.require(known, explained, &format!("`explains` names `{explained}`, which is no other cause"));
        }
        for fix in &cause.fixes {
            self.one_of("kind", &fix.kind, &["cure", "workaround"]);
            self.conditions([&fix.condition, &fix.unless]);
            self.template(&fix.text);
            self.template(&fix.risk);
            if let Some(command) = &fix.command {
                self.command(command, fix.run_on.as_deref().unwrap_or_default(), fix.shell.as_deref());
            } else if let Some(word) = fix.run_on.as_ref().or(fix.shell.as_ref()) {
                self.require(false, word, "a fix with `run_on` or `shell` needs a `command`");
            }
        }
        self.command(&cause.verify.command, &cause.verify.run_on, cause.verify.shell.as_deref());
        self.template(&cause.verify.expect);
    }
}
