//! What is known about one subject, and what a rule's condition makes of it.

use crate::{
    model::{Fact, Strength, fact},
    observed::seen::Seen,
    report::Evidence,
    text::secrets::quote,
};
use cni_rulebook::{Atom, Book, Clause, Condition};
use std::{collections::HashMap, rc::Rc};

#[derive(Clone)]
pub struct Held<'b> {
    pub value: &'b str,
    pub strength: Strength,
    pub evidence: Rc<[Evidence]>,
    /// Says it with the user's values, in place of the rule's general sentence.
    pub detail: Option<Rc<str>>,
}

#[derive(Clone)]
pub struct Facts<'b> {
    pub book: &'b Book,
    known: HashMap<&'b str, Held<'b>>,
    /// For each of the book's causes, how many times likelier the paste's wording makes it. Empty with no such wording.
    pub likeness: Rc<[f64]>,
}

/// The grounds for a fact.
#[derive(Clone)]
pub struct Grounds {
    pub strength: Strength,
    pub evidence: Vec<Evidence>,
    pub detail: Option<String>,
}

impl Grounds {
    pub fn new(strength: Strength, evidence: Vec<Evidence>) -> Self {
        Self { strength, evidence, detail: None }
    }

    pub fn of<T>(seen: &Seen<T>) -> Self {
        Self::new(seen.strength, vec![seen.evidence.clone()])
    }

    /// As firm as the weaker of the two.
    pub fn and<T>(mut self, seen: &Seen<T>) -> Self {
        self.evidence.push(seen.evidence.clone());
        self.at_most(seen.strength)
    }

    pub fn at_most(self, strength: Strength) -> Self {
        Self { strength: self.strength.min(strength), ..self }
    }

    pub fn stated(self) -> Self {
        self.at_most(Strength::Stated)
    }

    pub fn stated_unless(self, shown: bool) -> Self {
        if shown { self } else { self.stated() }
    }

    pub fn saying(self, detail: String) -> Self {
        Self { detail: Some(quote(&detail)), ..self }
    }
}

impl<'b> Facts<'b> {
    pub fn new(book: &'b Book) -> Self {
        Self { book, known: HashMap::new(), likeness: Rc::default() }
    }

    pub fn named(&self, id: &str) -> Option<&Held<'b>> {
        self.known.get(id)
    }

    pub fn get<F: Fact>(&self) -> Option<&Held<'b>> {
        self.named(F::ID)
    }

    pub fn value<F: Fact>(&self) -> Option<F> {
        self.get::<F>()?.value.parse().ok()
    }

    pub fn is<F: Fact>(&self, value: F) -> bool {
        self.is_any(&[value])
    }

    pub fn is_any<F: Fact>(&self, values: &[F]) -> bool {
        self.value().is_some_and(|own| values.contains(&own))
    }

    pub fn is_shown<F: Fact>(&self) -> bool {
        self.is_named_shown(F::ID)
    }

    pub fn is_named_shown(&self, id: &str) -> bool {
        self.named(id).is_some_and(|fact| fact.strength == Strength::Shown)
    }

    pub fn offer<F: Fact>(&mut self, value: F, grounds: Grounds) {
        self.offer_named(F::ID, value.value(), grounds);
    }

    pub fn set<F: Fact>(&mut self, value: F, grounds: Grounds) {
        self.set_named(F::ID, value.value(), grounds);
    }

    pub fn forget<F: Fact>(&mut self) {
        self.known.remove(F::ID);
    }

    /// What was shown is now only stated, and what was stated is forgotten.
    pub fn weaken(&mut self, id: &str) {
        match self.known.get_mut(id) {
            Some(held) if held.strength == Strength::Shown => held.strength = Strength::Stated,
            _ => drop(self.known.remove(id)),
        }
    }

    /// Keeps the firmer evidence, and between equals the value that the rules list first.
    pub fn offer_named(&mut self, id: &str, value: &str, grounds: Grounds) {
        let rank = |value: &str| {
            self.book.facts.get(id).and_then(|rule| rule.values.iter().position(|(known, _)| known == value))
        };
        let is_better = |old: &Held<'_>| (old.strength, rank(value)) < (grounds.strength, rank(old.value));
        if self.named(id).is_none_or(is_better) {
            self.set_named(id, value, grounds);
        }
    }

    pub fn set_named(&mut self, id: &str, value: &str, grounds: Grounds) {
        let declared = self
            .book
            .facts
            .get_key_value(id)
            .and_then(|(id, rule)| Some((id, rule.values.iter().find(|(known, _)| known == value)?)));
        if let Some((id, (value, _))) = declared {
            let Grounds { strength, evidence, detail } = grounds;
            self.known.insert(id, Held { value, strength, evidence: evidence.into(), detail: detail.map(Into::into) });
        }
    }

    /// The template of the sentence that states a known fact.
    pub fn sentence(&self, id: &str) -> Option<&'b str> {
        self.book.sentence(id, self.named(id)?.value)
    }

    /// True, false or unknown, counting only facts that are at least this firm.
    pub fn test(&self, condition: &Condition, firmness: Strength) -> Option<bool> {
        let decide = |parts: &[Condition], decisive: bool| {
            let mut result = Some(!decisive);
            for part in parts {
                match self.test(part, firmness) {
                    Some(value) if value == decisive => return Some(decisive),
                    Some(_) => {}
                    None => result = None,
                }
            }
            result
        };
        match condition {
            Condition::Is(Atom { fact, values, .. }) => self
                .named(fact)
                .filter(|fact| fact.strength >= firmness)
                .map(|fact| values.iter().any(|value| value == fact.value)),
            Condition::All(parts) => decide(parts, false),
            Condition::Any(parts) => decide(parts, true),
            Condition::Not(inner) => self.test(inner, firmness).map(|value| !value),
        }
    }

    /// Whether a condition is true on what is shown.
    pub fn shows(&self, condition: &Condition) -> bool {
        self.test(condition, Strength::Shown) == Some(true)
    }

    /// How firmly a clause holds, if it does.
    pub fn holds(&self, clause: &Clause) -> Option<Strength> {
        if !self.permit(Some(&clause.condition), clause.unless.as_ref()) {
            return None;
        }
        let is_shown = self.shows(&clause.condition) || self.shows_all_but_the_symptom(&clause.condition);
        Some(if is_shown { Strength::Shown } else { Strength::Stated })
    }

    /// A user who says that DNS fails, or that a node is NotReady, is taken at their word.
    fn shows_all_but_the_symptom(&self, condition: &Condition) -> bool {
        let symptom = self.get::<fact::Error>().filter(|error| self.book.symptom(error.value).is_some());
        if symptom.is_none() || self.is(fact::Error::Broken) {
            return false;
        }
        let mut ids = Vec::new();
        self.support(condition, true, &mut ids);
        ids.retain(|id| *id != fact::Error::ID);
        !ids.is_empty() && ids.iter().all(|id| self.is_named_shown(id))
    }

    /// Whether an `if` and an `unless`, either of which may be absent, let something through.
    pub fn permit(&self, condition: Option<&Condition>, unless: Option<&Condition>) -> bool {
        let is_true = |condition: &Condition| self.test(condition, Strength::Stated) == Some(true);
        condition.is_none_or(is_true) && !unless.is_some_and(is_true)
    }

    /// The lines on which a true condition rests.
    pub fn grounds_of(&self, condition: &Condition) -> Grounds {
        let mut ids = Vec::new();
        self.support(condition, true, &mut ids);
        let evidence = ids.iter().filter_map(|id| self.named(id)).flat_map(|fact| fact.evidence.to_vec()).collect();
        Grounds::new(Strength::Shown, evidence).stated_unless(self.shows(condition))
    }

    /// The facts that give a condition the wanted truth.
    pub fn support<'c>(&self, condition: &'c Condition, wanted: bool, found: &mut Vec<&'c str>) {
        if self.test(condition, Strength::Stated) != Some(wanted) {
            return;
        }
        match condition {
            Condition::Is(atom) if !found.contains(&atom.fact.as_str()) => found.push(&atom.fact),
            Condition::Is(_) => {}
            Condition::All(parts) | Condition::Any(parts) => {
                parts.iter().for_each(|part| self.support(part, wanted, found))
            }
            Condition::Not(inner) => self.support(inner, !wanted, found),
        }
    }
}
