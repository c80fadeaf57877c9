//! The fixes and checks that fit the user's platform.

use super::script::{self, Purpose};
use crate::{
    derive::{case::Case, facts::Facts, values::Values},
    model::{Fact, Order, Placeholder, Strength, fact},
    report::{Fix, Undo, Verify},
};
use cni_rulebook::{Book, CauseRule, Condition, FixRule, QuestionRule, VerifyRule, Word, only_reads};

/// Each fix with its kind for this cause, the cures first. `is_wanted` judges a cause's condition on a shared set.
fn rules_of<'b>(
    cause: &'b CauseRule,
    book: &'b Book,
    is_wanted: impl Fn(Option<&Condition>, Option<&Condition>) -> bool,
) -> Vec<(&'b FixRule, &'b Word)> {
    let mut rules: Vec<_> = cause.fixes.iter().map(|fix| (fix, &fix.kind)).collect();
    for shared in
        cause.shared_fixes.iter().filter(|shared| is_wanted(shared.condition.as_ref(), shared.unless.as_ref()))
    {
        let sets = book.fix_sets.iter().filter(|set| set.id == shared.id);
        rules.extend(sets.flat_map(|set| &set.fixes).map(|fix| (fix, &shared.kind)));
    }
    // A fix that is made from the input fits it best.
    rules.order_by_key(|(fix, kind)| (**kind != "cure", fix.needs.is_empty()));
    rules
}

pub fn depends_on_platform(cause: &CauseRule, book: &Book) -> bool {
    rules_of(cause, book, |_, _| true).iter().any(|(fix, _)| !fix.is_for_any_platform())
}

/// Until the platform is known, kubeadm's fixes stand in, marked as such.
pub fn fixes(cause: &CauseRule, case: &Case<'_>) -> Vec<Fix> {
    let (facts, book) = (&case.facts, case.facts.book);
    let platform = facts.value::<fact::Distro>();
    let install = facts.value::<fact::CniInstall>();
    let fits = |(fix, _): &(&FixRule, &Word)| {
        let assumed = platform.unwrap_or(fact::Distro::Kubeadm).value();
        (fix.is_for_any_platform() || fix.platforms.iter().any(|name| *name == assumed))
            && (fix.installs.is_empty()
                || install.is_none_or(|own| fix.installs.iter().any(|name| *name == own.value())))
            && fix.needs.iter().all(|name| case.values.named(name).is_some())
            && facts.permit(fix.condition.as_ref(), fix.unless.as_ref())
    };
    let describe = |(rule, kind): (&FixRule, &Word)| {
        let fix = fix(rule, kind, &case.values);
        let applies_to = scope(rule, platform.is_none(), install.is_none(), false, book);
        match rule.run_on.as_ref().filter(|run_on| !is_open(run_on, rule.shell.as_deref(), facts)) {
            None => Some((Fix { applies_to, ..fix }, true)),
            // Its words still hold where its command cannot be run, and no other cure can.
            Some(_) if rule.shell.is_none() && rule.is_for_any_platform() && rule.condition.is_none() => Some((
                Fix {
                    command: None,
                    run_on: None,
                    undo: None,
                    variables: Vec::new(),
                    has_blanks: false,
                    tried: false,
                    ..fix
                },
                false,
            )),
            Some(_) => None,
        }
    };
    let fitting: Vec<(Fix, bool)> = rules_of(cause, book, |condition, unless| facts.permit(condition, unless))
        .into_iter()
        .filter(fits)
        .filter_map(describe)
        .collect();
    let has_cure = fitting.iter().any(|(fix, is_whole)| *is_whole && fix.kind == "cure");
    let mut fixes: Vec<Fix> =
        fitting.into_iter().filter(|(_, is_whole)| *is_whole || !has_cure).map(|(fix, _)| fix).collect();
    fixes.order_by_key(|fix| (fix.kind != "cure", fix.command.is_none()));
    fixes
}

/// For the catalogue. A fix that needs the input has no command there.
pub fn all_fixes(cause: &CauseRule, book: &Book) -> Vec<Fix> {
    let describe = |(rule, kind): (&FixRule, &Word)| {
        let shown = if rule.needs.is_empty() {
            rule
        } else {
            &FixRule { command: None, run_on: None, undo: None, ..rule.clone() }
        };
        Fix { applies_to: scope(rule, true, true, true, book), ..fix(shown, kind, &Values::new(book)) }
    };
    rules_of(cause, book, |_, _| true).into_iter().map(describe).collect()
}

fn is_open(run_on: &str, shell: Option<&str>, facts: &Facts<'_>) -> bool {
    let mut places =
        facts.book.closed_places.iter().filter(|place| place.run_on == run_on && place.shell == shell.unwrap_or("sh"));
    !places.any(|place| facts.permit(place.condition.as_ref(), place.unless.as_ref()))
}

fn fix(rule: &FixRule, kind: &str, values: &Values<'_>) -> Fix {
    let shell = rule.shell.as_deref();
    let script = rule.command.as_ref().map(|command| script::write(command, shell, Purpose::Fix, values));
    let (command, variables) = script.map(|script| (script.text, script.variables)).unzip();
    let variables = variables.unwrap_or_default();
    let undo = rule.undo.as_ref().map(|undo| {
        let script = undo.command.as_ref().map(|command| script::write(command, shell, Purpose::Undo, values));
        let (command, variables) = script.map(|script| (script.text, script.variables)).unzip();
        Undo { text: values.fill(&undo.text), command, variables: variables.unwrap_or_default() }
    });
    Fix {
        kind: kind.into(),
        title: rule.title.as_ref().map(ToString::to_string),
        text: values.fill(&rule.text),
        applies_to: None,
        has_blanks: !variables.is_empty(),
        variables,
        command,
        undo,
        run_on: rule.run_on.as_deref().map(|run_on| place(run_on, shell, values)),
        shell: shell.unwrap_or("sh").into(),
        risk: values.fill(&rule.risk),
        tried: rule.tried,
    }
}

/// The platforms, ways of installing and products that a fix is for, each spelt as its fact's sentence spells it.
fn scope(
    rule: &FixRule,
    with_platforms: bool,
    with_installs: bool,
    with_products: bool,
    book: &Book,
) -> Option<String> {
    let spelt = |fact: &str, value: &str| {
        let sentence = book.sentence(fact, value)?;
        let start = sentence.to_ascii_lowercase().replace(' ', "-").find(value)?;
        sentence.get(start..start + value.len())
    };
    let mut groups: Vec<Vec<&str>> = Vec::new();
    for (is_named, fact, values) in
        [(with_platforms, fact::Distro::ID, &rule.platforms), (with_installs, fact::CniInstall::ID, &rule.installs)]
    {
        groups.push(values.iter().filter(|_| is_named).filter_map(|value| spelt(fact, value)).collect());
    }
    if let Some(condition) = rule.condition.as_ref().filter(|_| with_products) {
        condition.visit(&mut |atom| {
            let is_product = book.facts.get(&atom.fact).is_some_and(|fact| fact.is_lasting);
            groups
                .push(atom.values.iter().filter(|_| is_product).filter_map(|value| spelt(&atom.fact, value)).collect());
        });
    }
    let groups: Vec<String> = groups.iter().filter(|names| !names.is_empty()).map(|names| names.join(", ")).collect();
    (!groups.is_empty()).then(|| groups.join("; "))
}

pub fn verify(cause: &CauseRule, case: &Case<'_>) -> Verify {
    let fits = |rule: &&VerifyRule| {
        case.facts.permit(rule.condition.as_ref(), None)
            && rule.needs.iter().all(|name| case.values.named(name).is_some())
            && is_open(&rule.run_on, rule.shell.as_deref(), &case.facts)
    };
    cause
        .verify_instead
        .iter()
        .chain([&cause.verify])
        .find(fits)
        .map_or_else(|| whole_cluster(case), |rule| check(rule, &case.values))
}

fn whole_cluster(case: &Case<'_>) -> Verify {
    look("cni-doctor collect", "kubectl", None, "It exits 0 once no node or network pod fails.".into(), &case.values)
}

pub fn check(rule: &VerifyRule, values: &Values<'_>) -> Verify {
    look(&rule.command, &rule.run_on, rule.shell.as_deref(), values.fill(&rule.expect), values)
}

fn look(command: &str, run_on: &str, shell: Option<&str>, expect: String, values: &Values<'_>) -> Verify {
    let script = script::write(command, shell, Purpose::Look, values);
    Verify { command: script.text, variables: script.variables, run_on: place(run_on, shell, values), expect }
}

/// The check that would confirm the cause, or else the one that fails while it is there.
pub fn proof(cause: &CauseRule, case: &Case<'_>) -> Verify {
    let facts = &case.facts;
    let asked = facts
        .book
        .questions
        .iter()
        .filter(|question| facts.permit(question.condition.as_ref(), question.unless.as_ref()));
    let settling = asked.filter_map(|question| {
        let command = question.commands.iter().find(|command| facts.permit(command.condition.as_ref(), None))?;
        Some((settling_order(cause, question, case).filter(|_| only_reads(&command.command))?, question, command))
    });
    match settling.min_by_key(|(order, ..)| *order) {
        Some((_, question, check)) => {
            look(&check.command, &check.run_on, check.shell.as_deref(), case.values.fill(&question.text), &case.values)
        }
        None => {
            let check = Some(verify(cause, case)).filter(|check| only_reads(&check.command));
            Verify {
                expect: "It fails while the fault is there.".into(),
                ..check.unwrap_or_else(|| whole_cluster(case))
            }
        }
    }
}

/// Where the question's fact stands among those that the cause's confirmation still needs.
pub fn settling_order(cause: &CauseRule, question: &QuestionRule, case: &Case<'_>) -> Option<usize> {
    let facts = &case.facts;
    let mut needed = Vec::new();
    for clause in cause.confirmed.iter().filter(|clause| {
        facts.test(&clause.condition, Strength::Shown) != Some(false) && facts.permit(None, clause.unless.as_ref())
    }) {
        clause
            .condition
            .visit(&mut |atom| needed.extend((!facts.is_named_shown(&atom.fact)).then_some(atom.fact.as_str())));
    }
    needed.iter().position(|fact| {
        question.options.iter().filter_map(|option| option.sets.first()).any(|atom| atom.fact == *fact)
    })
}

/// Where to run a command, in words.
pub fn place(run_on: &str, shell: Option<&str>, values: &Values<'_>) -> String {
    let rights = if shell == Some("powershell") { "in an administrator's PowerShell" } else { "as root" };
    match (run_on, values.get(Placeholder::Node)) {
        ("node", node) => format!("on {}, {rights}", node.unwrap_or("the failing node")),
        ("control-plane", _) => format!("on a control-plane node, {rights}"),
        ("cloud", _) => "with your cloud's command line".into(),
        _ => "wherever kubectl works".into(),
    }
}
