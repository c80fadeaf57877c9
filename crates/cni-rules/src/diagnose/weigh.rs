//! How one cause stands against the facts of one subject.

use crate::{
    facts::Facts,
    model::{Failure, Stage},
    observed::Strength,
    report::Confidence,
    rulebook::schema::{CauseRule, Clause},
};

const CONFIRMED: f64 = 300.0;
const CONFIRMED_IN_WORDS: f64 = 40.0;
const LIKELY: f64 = 15.0;
/// For evidence against a cause that is too weak to rule it out.
const DOUBTED: f64 = 0.03;
/// A hint below this casts doubt on the cause, which then stands one step lower.
const SPEAKS_AGAINST: f64 = 0.045;

#[derive(Clone)]
pub enum Weight<'b> {
    /// With the clause that rules it out; none when the error itself does.
    RuledOut(Option<&'b Clause>),
    /// It does not fit the symptom, but the symptom is only someone's word.
    SetAside,
    Open {
        confidence: Confidence,
        score: f64,
        clauses: Vec<&'b Clause>,
    },
}

impl Weight<'_> {
    pub fn score(&self) -> f64 {
        if let Self::Open { score, .. } = self { *score } else { 0.0 }
    }

    pub fn confidence(&self) -> Option<Confidence> {
        if let Self::Open { confidence, .. } = self { Some(*confidence) } else { None }
    }
}

pub fn weigh<'b>(cause: &'b CauseRule, facts: &Facts<'_>) -> Weight<'b> {
    let Some(fit) = fit_to_error(cause, facts) else {
        return if facts.is_shown("error") { Weight::RuledOut(None) } else { Weight::SetAside };
    };
    let mut score = cause.common * fit;
    let mut is_doubted = fit <= DOUBTED;
    for clause in &cause.ruled_out {
        match facts.holds(clause) {
            Some(Strength::Shown) => return Weight::RuledOut(Some(clause)),
            Some(Strength::Stated) => {
                score *= DOUBTED;
                is_doubted = true;
            }
            None => {}
        }
    }
    let holding = |clauses: &'b [Clause]| {
        clauses.iter().filter_map(|clause| Some((clause, facts.holds(clause)?))).collect::<Vec<_>>()
    };
    let (confirming, likely, hints) = (holding(&cause.confirmed), holding(&cause.likely), holding(&cause.hints));
    is_doubted |= hints.iter().any(|(hint, _)| hint.times < Some(SPEAKS_AGAINST));
    let firmest = confirming.iter().map(|(_, strength)| *strength).max();
    let likeliest = likely
        .iter()
        .map(|(clause, _)| clause.times.unwrap_or(LIKELY))
        .chain(firmest.map(|_| CONFIRMED_IN_WORDS))
        .reduce(f64::max);
    let (confidence, factor) = match (firmest, likeliest) {
        (Some(Strength::Shown), _) => (if is_doubted { Confidence::Likely } else { Confidence::Confirmed }, CONFIRMED),
        (_, Some(factor)) => (if is_doubted { Confidence::Possible } else { Confidence::Likely }, factor),
        _ => (Confidence::Possible, 1.0),
    };
    score *= factor * hints.iter().filter_map(|(hint, _)| hint.times).product::<f64>();
    let speaking_for =
        hints.into_iter().filter(|(hint, _)| hint.times > Some(1.0) && confidence != Confidence::Confirmed);
    let decisive = confirming
        .into_iter()
        .filter(|(_, strength)| Some(*strength) == firmest)
        .chain(likely.into_iter().filter(|_| confidence != Confidence::Confirmed));
    Weight::Open { confidence, score, clauses: decisive.chain(speaking_for).map(|(clause, _)| clause).collect() }
}

/// How typical the subject's error is of this cause; `None` when the cause cannot produce it.
fn fit_to_error(cause: &CauseRule, facts: &Facts<'_>) -> Option<f64> {
    let Some(error) = facts.get("error") else { return Some(1.0) };
    if let Some(fit) = cause.errors.get(error.value) {
        return Some(*fit);
    }
    let stage_of = |id: &str| Failure::from_id(id).map(Failure::stage);
    match Failure::from_id(error.value)? {
        // A kubelet that cannot register, or a plugin that cannot finish, narrows it to the causes that say so.
        Failure::NotRegistered | Failure::SandboxStuck => Some(0.1),
        failure if failure.stage() == Stage::Vague => Some(0.5),
        // The kernel words one fault in several ways.
        failure if failure.stage() == Stage::Connect => {
            cause.errors.keys().any(|id| stage_of(id) == Some(Stage::Connect)).then_some(DOUBTED)
        }
        _ => None,
    }
}
