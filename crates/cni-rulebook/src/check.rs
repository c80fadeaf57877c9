//! Finds the mistakes in a rule file that show without running it.

use crate::{
    book::Book,
    cause::{CauseRule, Expectation},
    component::Part,
    condition::{Atom, Condition, Variant},
    file::RuleFile,
    fix::{ANY_PLATFORM, BACKUP, FixRule},
    layer::LayerRule,
    pattern,
    question::QuestionRule,
    safety::dangers_in,
    signal::{FoundIn, SHORTEST_KEY, Signal},
    template::template_parts,
    word::Word,
    yaml::Mistake,
};
use std::collections::BTreeSet;
use strum::VariantNames;

const KINDS: [&str; 2] = ["cure", "workaround"];
const PLACES: [&str; 4] = ["node", "control-plane", "kubectl", "cloud"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rigour {
    /// Every rule must carry its own proof.
    BuiltIn,
    /// Proof is welcome, and the facts that the readers hold as enums are closed.
    User,
}

/// `ids` holds the kinds and ids of the rules in the files before it.
pub fn mistakes_in(
    file: &RuleFile,
    book: &Book,
    rigour: Rigour,
    ids: &mut BTreeSet<(&'static str, Word)>,
) -> Vec<Mistake> {
    let mut check = Check { book, rigour, ids, rule: String::new(), found: Vec::new() };
    for (id, values, _) in file.facts() {
        check.rule = format!("fact `{id}`");
        values.for_each(|(value, sentence)| check.fact_value(id, value, sentence));
    }
    check.rule = "`healthy`".into();
    file.healthy.iter().for_each(|atom| check.atom(atom));
    check.rule = "`lasting`".into();
    file.lasting
        .iter()
        .for_each(|id| check.require(book.facts.contains_key(id.as_str()), id.line, &format!("unknown fact `{id}`")));
    check.rule = "`defaults`".into();
    file.defaults.iter().for_each(|defaults| check.conditions([&defaults.condition]));
    check.rule = "`inferences`".into();
    for inference in &file.inferences {
        inference.condition.visit(&mut |atom| check.atom(atom));
        check.conditions([&inference.unless]);
        check.sets(&inference.sets);
    }
    check.rule = "`closed_places`".into();
    file.closed_places.iter().for_each(|place| check.conditions([&place.condition, &place.unless]));
    for variable in &file.variables {
        check.rule = format!("variable `{}`", variable.name);
        variable.find.iter().for_each(|command| check.template(command));
    }
    for set in &file.fix_sets {
        check.begin("set of fixes", &set.id);
        set.fixes.iter().for_each(|fix| check.fix(fix));
    }
    for way in &file.ways_in {
        check.rule = format!("way in `{}`", way.name);
        check.conditions([&way.condition, &way.unless]);
        check.script(&way.command, &[]);
    }
    for component in &file.components {
        check.begin("component", &component.id);
        component.cni.iter().for_each(|cni| check.value("cni", cni));
        component.log.iter().for_each(|log| check.template(log));
    }
    for symptom in &file.symptoms {
        check.begin("symptom", &symptom.id);
        check.template(&symptom.text);
        check.conditions([&symptom.condition, &symptom.unless]);
        symptom.may_hide.keys().for_each(|layer| check.known_layer(layer));
    }
    file.layers.iter().for_each(|layer| check.layer(layer));
    file.signals.iter().for_each(|signal| check.signal(signal));
    file.questions.iter().for_each(|question| check.question(question));
    file.cause.iter().for_each(|cause| check.cause(cause));
    check.found
}

struct Check<'a> {
    book: &'a Book,
    rigour: Rigour,
    ids: &'a mut BTreeSet<(&'static str, Word)>,
    /// The rule that is being checked, as a message names it.
    rule: String,
    found: Vec<Mistake>,
}

impl Check<'_> {
    fn require(&mut self, holds: bool, line: u64, problem: &str) {
        if !holds {
            self.found.push(Mistake { line, message: format!("{}: {problem}", self.rule) });
        }
    }

    fn require_of_built_in(&mut self, holds: bool, line: u64, problem: &str) {
        self.require(holds || self.rigour == Rigour::User, line, problem);
    }

    fn begin(&mut self, kind: &'static str, id: &Word) {
        self.rule = format!("{kind} `{id}`");
        self.id(id);
        let is_new = self.ids.insert((kind, id.clone()));
        self.require(is_new, id.line, "the id is used twice");
    }

    fn id(&mut self, id: &Word) {
        let plain = !id.is_empty() && id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        self.require(plain, id.line, &format!("the id `{id}` may hold only a-z, 0-9 and -"));
    }

    fn one_of(&mut self, field: &str, value: &Word, allowed: &[&str]) {
        let problem = format!("`{field}` is `{value}`; use one of {}", allowed.join(", "));
        self.require(allowed.contains(&value.as_str()), value.line, &problem);
    }

    /// A text that is printed as it stands.
    fn plain(&mut self, field: &str, text: &Word) {
        self.require(template_parts(text).len() == 1, text.line, &format!("`{field}` takes no placeholder"));
    }

    fn template(&mut self, template: &Word) {
        for name in template_parts(template).into_iter().filter_map(|(_, name)| name) {
            let problem = format!("unknown value `{{{{{name}}}}}`");
            self.require(self.book.placeholders.contains(name), template.line, &problem);
        }
    }

    fn value(&mut self, fact: &str, value: &Word) {
        match self.book.facts.get(fact) {
            Some(rule) => {
                self.one_of(fact, value, &rule.values.iter().map(|(value, _)| value.as_str()).collect::<Vec<_>>())
            }
            None => self.require(false, value.line, &format!("unknown fact `{fact}`")),
        }
    }

    fn fact_value(&mut self, fact: &Word, value: &Word, sentence: &Word) {
        self.template(sentence);
        if self.rigour == Rigour::User && (*fact == "error" || *fact == "client") {
            let instead = if *fact == "error" { "under `symptoms`" } else { "into a fact of your own" };
            let is_old = self.book.facts[fact.as_str()].values.iter().all(|(_, known)| *sentence != known.as_str());
            self.require(is_old, value.line, &format!("it takes no new value, so put `{value}` {instead}"));
        }
    }

    fn atom(&mut self, atom: &Atom) {
        atom.values.iter().for_each(|value| self.value(&atom.fact, &Word::new(value, atom.line)));
    }

    fn sets(&mut self, atoms: &[Atom]) {
        for atom in atoms {
            self.atom(atom);
            self.require(atom.values.len() == 1, atom.line, "`sets` takes one value for each fact");
        }
    }

    fn conditions<const COUNT: usize>(&mut self, conditions: [&Option<Condition>; COUNT]) {
        conditions.into_iter().flatten().for_each(|condition| condition.visit(&mut |atom| self.atom(atom)));
    }

    /// Whatever the input may leave open needs a variable, unless the rule `needs` it.
    fn script(&mut self, command: &Word, needs: &[Word]) {
        self.template(command);
        for name in template_parts(command).into_iter().filter_map(|(_, name)| name) {
            let is_supplied =
                name == BACKUP || self.book.variable(name).is_some() || needs.iter().any(|need| *need == name);
            self.require_of_built_in(is_supplied, command.line, &format!("`{name}` needs an entry under `variables`"));
        }
        let has_blank = pattern!(r"<[a-z][\w.-]*>").is_match(command);
        self.require_of_built_in(!has_blank, command.line, "write a `{{variable}}` in place of a `<blank>`");
    }

    fn command(&mut self, command: &Word, needs: &[Word], run_on: &Word, shell: Option<&Word>) {
        self.script(command, needs);
        self.one_of("run_on", run_on, &PLACES);
        shell.into_iter().for_each(|shell| self.one_of("shell", shell, &["sh", "powershell"]));
    }

    fn known_layer(&mut self, layer: &Word) {
        self.one_of("layer", layer, &self.book.layers.iter().map(|layer| layer.id.as_str()).collect::<Vec<_>>());
    }

    fn layer(&mut self, layer: &LayerRule) {
        self.begin("layer", &layer.id);
        self.plain("title", &layer.title);
        layer.before.iter().for_each(|next| self.known_layer(next));
        let Some(step) = &layer.step else { return };
        self.conditions([&step.bypassed, &step.fails, &step.unreached]);
        step.works.visit(&mut |atom| self.atom(atom));
        for Variant { condition, text } in step.label.iter().chain(&step.value) {
            self.conditions([condition]);
            self.template(text);
        }
    }

    fn signal(&mut self, signal: &Signal) {
        let name = signal.name();
        self.rule = format!("signal `{name}`");
        signal.id.iter().for_each(|id| self.begin("signal", id));
        let shortest = if signal.found_in == FoundIn::Messages { SHORTEST_KEY } else { 2 };
        let has_keys = !signal.keys.is_empty() && signal.keys.iter().all(|key| key.len() >= shortest);
        self.require(has_keys, name.line, &format!("it needs keys of {shortest} or more characters"));
        self.require(signal.id.is_some() || signal.says.is_none(), name.line, "`says` needs an `id`");
        let is_proven = signal.id.is_some() && !signal.matches.is_empty() && !signal.ignores.is_empty();
        self.require_of_built_in(is_proven, name.line, "it needs `id`, `matches` and `ignores`");
        self.require_of_built_in(signal.found_in.is_words() || !signal.from.is_empty(), name.line, "it needs `from`");
        signal.from.iter().for_each(|part| self.one_of("from", part, &[Part::VARIANTS, &["any"]].concat()));
        self.sets(&signal.sets);
        signal.says.iter().for_each(|sentence| self.template(sentence));
        signal.symptom.iter().for_each(|error| self.value("error", error));
        signal.client.iter().chain(&signal.success).for_each(|client| self.value("client", client));
        for pattern in signal.pattern.iter().chain(&signal.unless) {
            pattern
                .compile()
                .as_ref()
                .err()
                .into_iter()
                .for_each(|flaw| self.require(false, pattern.source.line, flaw));
        }
    }

    fn question(&mut self, question: &QuestionRule) {
        self.begin("question", &question.id);
        self.plain("why", &question.why);
        self.template(&question.text);
        self.require(question.effort > 0.0, question.id.line, "`effort` must be above 0");
        self.require(question.options.len() >= 2, question.id.line, "it needs two or more options");
        self.conditions([&question.condition, &question.unless]);
        question.kubectl.iter().for_each(|command| self.script(command, &[]));
        for command in &question.commands {
            self.conditions([&command.condition]);
            self.command(&command.command, &[], &command.run_on, command.shell.as_ref());
        }
        let mut taken = vec!["unknown", "pasted"];
        for option in &question.options {
            let line = option.id.line;
            self.id(&option.id);
            self.require(!taken.contains(&option.id.as_str()), line, &format!("the option `{}` is taken", option.id));
            self.require(option.usual.is_none_or(|usual| usual > 0.0), line, "`usual` must be above 0");
            self.template(&option.text);
            self.sets(&option.sets);
            taken.push(&option.id);
        }
        question.when_healthy.iter().for_each(|option| self.one_of("when_healthy", option, &taken));
        let has_sample = question.options.iter().any(|option| !option.samples.is_empty());
        let problem = "an option needs a sample of the command's output";
        self.require_of_built_in(has_sample || question.commands.is_empty(), question.id.line, problem);
    }

    fn cause(&mut self, cause: &CauseRule) {
        self.begin("cause", &cause.id);
        self.plain("title", &cause.title);
        self.plain("explanation", &cause.explanation);
        self.known_layer(&cause.layer);
        cause.errors.keys().for_each(|error| self.value("error", error));
        cause.visit_atoms(&mut |atom| self.atom(atom));
        for explained in &cause.explains {
            let known = *explained != cause.id && self.book.causes.iter().any(|other| other.id == *explained);
            self.require(known, explained.line, &format!("`explains` names `{explained}`, which is no other cause"));
        }
        for hop in &cause.kubelet_path {
            self.known_layer(&hop.layer);
            hop.value.iter().for_each(|value| self.template(value));
        }
        self.weights(cause);
        self.remedy(cause);
        self.proof(cause);
    }

    fn weights(&mut self, cause: &CauseRule) {
        const RANGE: &str = "weights must be above 0 and at most 1000";
        let is_weight = |weight: f64| weight > 0.0 && weight <= 1000.0;
        self.require(is_weight(cause.common), cause.id.line, RANGE);
        self.require(cause.reported >= 0.0, cause.id.line, "`reported` cannot be below 0");
        for word in &cause.mentions {
            self.require(word.len() >= 2, word.line, "a word in `mentions` needs 2 or more characters");
        }
        cause.errors.iter().for_each(|(error, weight)| self.require(is_weight(*weight), error.line, RANGE));
        let lists = [
            ("ruled_out", &cause.ruled_out),
            ("confirmed", &cause.confirmed),
            ("likely", &cause.likely),
            ("hints", &cause.hints),
        ];
        for (field, clause) in lists.iter().flat_map(|(field, list)| list.iter().map(move |clause| (*field, clause))) {
            let mut line = None;
            clause.condition.visit(&mut |atom| line = line.or(Some(atom.line)));
            let line = line.unwrap_or(cause.id.line);
            match (field, clause.times) {
                ("hints", None) => self.require(false, line, "each hint needs `times`"),
                ("likely" | "hints", Some(times)) => self.require(is_weight(times), line, RANGE),
                (_, times) => self.require(times.is_none(), line, &format!("`times` has no effect under `{field}`")),
            }
        }
    }

    fn remedy(&mut self, cause: &CauseRule) {
        self.require(cause.fixes.iter().any(|fix| fix.kind == "cure"), cause.id.line, "it needs a fix of kind `cure`");
        let is_always_shown = |fix: &FixRule| {
            fix.kind == "cure"
                && fix.is_for_any_platform()
                && fix.installs.is_empty()
                && fix.needs.is_empty()
                && fix.condition.is_none()
                && fix.unless.is_none()
        };
        self.require_of_built_in(
            cause.fixes.iter().any(is_always_shown),
            cause.id.line,
            "one cure must hold everywhere, if only in words",
        );
        cause.fixes.iter().for_each(|fix| self.fix(fix));
        for shared in &cause.shared_fixes {
            self.one_of(
                "shared_fixes",
                &shared.id,
                &self.book.fix_sets.iter().map(|set| set.id.as_str()).collect::<Vec<_>>(),
            );
            self.one_of("kind", &shared.kind, &KINDS);
            self.conditions([&shared.condition, &shared.unless]);
        }
        for verify in std::iter::once(&cause.verify).chain(&cause.verify_instead) {
            self.conditions([&verify.condition]);
            self.command(&verify.command, &verify.needs, &verify.run_on, verify.shell.as_ref());
            self.template(&verify.expect);
        }
    }

    fn fix(&mut self, fix: &FixRule) {
        self.one_of("kind", &fix.kind, &KINDS);
        self.require_of_built_in(
            fix.title.is_some() && !fix.platforms.is_empty(),
            fix.kind.line,
            "a fix needs `title` and `platforms`",
        );
        fix.title.iter().for_each(|title| self.plain("title", title));
        fix.platforms.iter().filter(|name| **name != ANY_PLATFORM).for_each(|name| self.value("distro", name));
        fix.installs.iter().for_each(|name| self.value("cni.install", name));
        self.conditions([&fix.condition, &fix.unless]);
        self.template(&fix.text);
        self.template(&fix.risk);
        if let Some(command) = &fix.command {
            self.command(
                command,
                &fix.needs,
                fix.run_on.as_ref().unwrap_or(&Word::new("", command.line)),
                fix.shell.as_ref(),
            );
        } else if let Some(word) = fix.run_on.as_ref().or(fix.shell.as_ref()) {
            self.require(false, word.line, "a fix with `run_on` or `shell` needs a `command`");
        }
        if let Some(undo) = &fix.undo {
            self.template(&undo.text);
            undo.command.iter().for_each(|command| self.script(command, &fix.needs));
        }
        // A user's rule still loads, and `rules check` refuses it.
        dangers_in(fix).iter().for_each(|danger| self.require_of_built_in(false, danger.line, &danger.message));
    }

    fn proof(&mut self, cause: &CauseRule) {
        let has_example = |is_near_miss: bool| {
            cause.examples.iter().any(|example| (example.expect == Expectation::Absent) == is_near_miss)
        };
        let is_proven = has_example(false) && has_example(true) && !cause.interviews.is_empty();
        self.require_of_built_in(is_proven, cause.id.line, "it needs an example, a near miss and an interview");
        let is_sourced = !cause.messages.is_empty() && !cause.references.is_empty();
        self.require_of_built_in(is_sourced, cause.id.line, "it needs `messages` and `references`");
        for (id, option) in cause.interviews.iter().flat_map(|interview| &interview.answers) {
            match self.book.questions.iter().find(|question| question.id == *id) {
                Some(question) => {
                    let options: Vec<&str> = question.options.iter().map(|option| option.id.as_str()).collect();
                    self.one_of(id, option, &[&options[..], &["unknown"]].concat());
                }
                None => self.require(false, id.line, &format!("unknown question `{id}`")),
            }
        }
    }
}
